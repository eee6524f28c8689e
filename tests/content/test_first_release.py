"""A pack that the first release read has the same source and effect numbers, as saves need."""

import hashlib
from random import Random

from black_angel.content.loading import pack_from_data
from tests.support.faces import pack_data

SPELLINGS = ["orange", "Yellow", "gray", "GREY", "blue", "green"]
GOODS = ["resource", "Resources", "debris", "ship", "ships", "robot", "robots"]
COSTS = [*GOODS, "ravager card", "Ravagers cards", "tile", "tiles"]
GAINS = [*GOODS, "vp", "VPs", "vp per {} mission in space", "vp per ejected {} Missions"]
MOVES = ["robot move", "2 robots moves", "ship move 1", "Ship Moves 02"]
COUNTED = [
    *("resource", "debris", "ships in storage", "ship in space", "robot in break room", "dice"),
    *("robot in {} workstation", "ravager card", "{} mission in hand", "mission in space"),
    *("ejected {} mission", "{} tile in grid", "ejected tile", "advanced tiles", "{} die"),
]


def first_release_data(seed):
    """Returns a pack in the first release's grammar, with its parts in any order and spelling."""
    rng = Random(seed)

    def part(nouns):
        amount = rng.choice(["", "1 ", "2 ", "3", "04 ", "\u0663 "])
        return amount + rng.choice(nouns).format(rng.choice(SPELLINGS))

    def side(nouns, *others):
        parts = [*others, *(part(nouns) for _ in range(rng.choice([1, 1, 2])))]
        return rng.choice(["+", " + ", " and "]).join(rng.sample(parts, len(parts)))

    def choice():
        gains = side(GAINS, *rng.sample(MOVES, rng.choice([0, 0, 1])))
        return side(COSTS) + rng.choice([" -> ", "→"]) + gains if rng.random() < 0.5 else gains

    def effect():
        return " or ".join(choice() for _ in range(rng.choice([0, 1, 1, 2, 3]))) or "Nothing"

    def space_hex():
        marks = rng.sample(["ravager", "Ravagers", "comet", "comet"], rng.randint(0, 3))
        return " ".join([rng.choice([*SPELLINGS, "asteroid"]), *marks])

    data = pack_data()
    for card in data["missions"]:
        card.update(neutralization=effect(), visitor=effect(), reward=effect())
    for face in data["tiles"]:
        verb = rng.choice(["set {} dice", "recolor {} die", "lock {} die", "VP on {} command"])
        face.update(effect=effect(), boost=verb.format(rng.choice(SPELLINGS)))
    data["advanced_tiles"] = [part([f"vp per {noun}"]) for noun in COUNTED]
    data["strips"] = [
        {face: [space_hex() for _ in range(5)] for face in ("front", "back")} for _ in range(7)
    ]
    return data


def meaning(pack):
    def goods(of):
        return of and [of.resources, of.debris, of.ships, of.robots, of.ravagers, of.tiles]

    options = [
        (effect.number, goods(o.cost), goods(o.goods), o.vp, o.robot_moves, o.flights)
        + (o.per_space, o.per_ejected)
        for effect in pack.effects
        for o in effect.options
    ]
    numbers = [(c.effect.number, c.visitor.number, c.reward.number) for c in pack.all_missions]
    return repr((pack.source, options, numbers))


def digest(seeds):
    meanings = "".join(meaning(pack_from_data(first_release_data(seed))) for seed in seeds)
    return hashlib.sha256(meanings.encode()).hexdigest()[:16]


def test_generated_packs_are_read_as_the_first_release_read_them():
    # The digest is from the code of commit 931f433. Never change it.
    assert digest(range(3)) == "83cb952668552a96"
