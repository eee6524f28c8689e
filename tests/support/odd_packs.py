"""Valid packs that nobody would design: costs, choices and moves wherever the format allows."""

from random import Random

from black_angel.content import phrases
from black_angel.content.loading import pack_from_data
from tests.support.faces import COLOURS, HAL_CHART, pack_data

COSTS = ["1 resource", "1 debris", "1 ship", "2 robots", "1 ravager card", "1 tile", "2 tiles"]
GAINS = [
    *("1 resource", "1 resource", "1 debris", "1 ship", "1 robot", "3 vp"),
    *("robot move", "ship move 1", "1 vp per gray mission in space"),
    "2 vp per ejected green mission",
]


def odd_effect(rng):
    choices = {}
    for _ in range(rng.choice([1, 1, 2, 3])):
        cost = sorted(rng.sample(COSTS, rng.choice([0, 1, 1, 1, 2])))
        gain = " + ".join(sorted(rng.sample(GAINS, rng.choice([1, 1, 2, 3]))))
        choices[" + ".join(cost), gain] = None
    return " or ".join(f"{cost} -> {gain}" if cost else gain for cost, gain in choices)


def odd_pack(seed):
    """An even seed gives as few of each component as a pack may have, so that piles run out."""
    rng = Random(seed)
    least = seed % 2 == 0
    actions = rng.sample(sorted(phrases.ACTIONS), 6)
    data = pack_data(
        actions=actions,
        bonuses=[odd_effect(rng) for _ in range(3)],
        starting_tiles=[{"colour": colour, "effect": odd_effect(rng)} for colour in COLOURS],
        tiles=[
            {
                "colour": colour,
                "effect": odd_effect(rng),
                "boost": rng.choice(sorted(phrases.BOOSTS)),
            }
            for colour in COLOURS * (2 if least else 12)
        ],
        advanced_tiles=rng.choices(sorted(phrases.END_SCORINGS), k=3 if least else 20),
        ravagers=[
            {
                "action": rng.randint(1, 2 if least else 6),
                "penalty": rng.choice(sorted(phrases.PENALTIES)),
            }
            for _ in range(17 if least else 60)
        ],
        hal_cards=[
            {"a": "green command", "b": "discover"},
            {"a": "repair clockwise", "b": "orange command"},
        ],
        prices={
            "display": rng.choices([1, 1, 2, 3], k=3 if least else 8),
            "advanced": rng.randint(1, 2),
        },
        hal_chart={name: rng.randint(0, 3) for name in HAL_CHART},
        strips=[{"front": _side(rng), "back": _side(rng)} for _ in range(7 if least else 9)],
        missions=[
            _mission(rng, colour, number)
            for number, colour in enumerate(COLOURS * (4 if least else 40))
        ],
    )
    return pack_from_data(data)


def _side(rng):
    marks = ["", "", "", " comet", " ravager", " ravager ravager comet"]
    return [rng.choice([*COLOURS * 2, "asteroids"]) + rng.choice(marks) for _ in range(5)]


def _mission(rng, colour, number):
    kinds = rng.choice([["activation"], ["neutralization"], ["neutralization", "visitor"]])
    return {
        "name": f"Errand {number:03}",
        "colour": colour,
        "technologies": rng.choices(COLOURS, k=rng.randint(0, 3)),
        **{kind: odd_effect(rng) for kind in ("reward", *kinds)},
    }
