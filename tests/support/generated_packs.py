"""Generates packs for property tests."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from black_angel.content import phrases
from black_angel.content.effect_phrases import effect_phrase
from black_angel.content.loading import pack_from_data
from black_angel.content.terms import MAX_DISPLAY, MAX_OPTIONS
from tests.support.faces import COLOURS, HAL_CHART

SEEDED = settings(
    derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


def some(strategy, least, most):
    return st.lists(strategy, min_size=least, max_size=most)


def word(table):
    return st.sampled_from(sorted(table))


amount = st.sampled_from([1, 1, 1, 2, 3, phrases.MAX_AMOUNT])


@st.composite
def option(draw):
    def terms(table, least):
        nouns = draw(st.lists(word(table), min_size=least, max_size=2, unique=True))
        return [f"{min(draw(amount), 3 if 'move' in noun else 99)} {noun}" for noun in nouns]

    gains = terms(phrases.GAINS, 1) + [f"ship move {n}" for n in draw(some(amount, 0, 1))]
    gains = draw(st.sampled_from([gains, gains, gains, ["nothing"]]))
    return " -> ".join(" + ".join(side) for side in (terms(phrases.COSTS, 0), gains) if side)


def canonical(phrase):
    return effect_phrase(phrases.read_effect(phrase))


effect = (
    st.lists(option(), min_size=1, max_size=MAX_OPTIONS, unique_by=canonical)
    .map(" or ".join)
    .filter(lambda phrase: len(canonical(phrase)) <= 400)
)
hex = st.tuples(word([*COLOURS, *COLOURS, "asteroids"]), st.integers(0, 3), st.booleans()).map(
    lambda parts: parts[0] + " ravager" * parts[1] + " comet" * parts[2]
)


@st.composite
def packs(draw):
    """A few generated parts, dealt over as many components as the pack is to have."""
    random = draw(st.randoms(use_true_random=True))
    effects = [*draw(some(effect, 1, 6)), "nothing"]
    hexes = draw(some(hex, 1, 6))
    actions = draw(some(st.integers(1, 6), 1, 6))
    missions, tiles, advanced, ravagers = (
        draw(st.sampled_from(counts))
        for counts in ([4, 20, 40], [1, 16], [0, 3, 16], [17, 30, 120])
    )

    def any_of(items):
        return random.choice(sorted(items))

    def mission(colour, number):
        kinds = random.choice([["activation"], ["neutralization"], ["neutralization", "visitor"]])
        return {
            "name": f"Errand {number:03}",
            "colour": colour,
            "technologies": random.choices(COLOURS, k=random.randint(0, 3)),
            **{kind: any_of(effects) for kind in ("reward", *kinds)},
        }

    return pack_from_data(
        {
            "format": 1,
            "name": "Generated",
            "actions": draw(st.permutations(sorted(phrases.ACTIONS))),
            "bonuses": random.choices(effects, k=3),
            "starting_tiles": [{"colour": colour, "effect": any_of(effects)} for colour in COLOURS],
            "tiles": [
                {"colour": colour, "effect": any_of(effects), "boost": any_of(phrases.BOOSTS)}
                for colour in COLOURS * tiles
            ],
            "advanced_tiles": [
                f"{random.randint(1, 20)} {any_of(phrases.END_SCORINGS)}" for _ in range(advanced)
            ],
            "ravagers": [
                {"action": any_of(actions), "penalty": any_of(phrases.PENALTIES)}
                for _ in range(ravagers)
            ],
            "hal_cards": [
                {
                    "a": any_of(["orange command", "discover"]),
                    "b": any_of(["gray command", "destroy clockwise"]),
                }
                for _ in range(random.randint(1, 3))
            ],
            "prices": {
                "display": draw(some(st.integers(1, 3), 3, MAX_DISPLAY)),
                "advanced": random.randint(1, 3),
            },
            "hal_chart": {name: random.randint(0, 20) for name in HAL_CHART},
            "strips": [
                {side: random.choices(hexes, k=5) for side in ("front", "back")} for _ in range(7)
            ],
            "missions": [mission(colour, n) for n, colour in enumerate(COLOURS * missions)],
        }
    )
