"""Each mistake has the line of its own value, or of the table that lacks it."""

import tomllib

import pytest

from black_angel import PackError
from black_angel.content.loading import parse_pack, standard_text
from black_angel.content.toml_lines import lines_of

TEXT = standard_text() + '\n[editor]\nours = [\n  "gray-1",\n]\n'
CARD = '[[missions]]\nname = "Spice Terraces"\ncolour = "orange"\n'
HAL = '{ a = "discover", b = "gray command" }'


# In the new text, "^" marks the line that the mistake must name.
@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ("format = 1", "^format = 2", "format: this release"),
        ('reward = "4 vp"', "^reward = 6", "reward: it must be text"),
        ('reward = "4 vp"', "^reward = true", "reward: it must be text"),
        ('reward = "4 vp"', "^reward = 1979-05-27 07:32:00.5", "reward: it must be text"),
        ('reward = "4 vp"', "^reward = []", "reward: it must be text"),
        ('reward = "4 vp"', '^reward = """\n4\ncoins"""', "unknown gain"),
        ('reward = "4 vp"', 'reward = "4 vp"\n^"Visitor " = "1 vp"', "only a neutralization"),
        ('reward = "4 vp"', 'reward = "4 vp"\n^Reward = "1 vp"', "is given twice"),
        (CARD, "^[[missions]]\n", "colour: it is missing"),
        (CARD, "^" + CARD.replace("missions", "mission"), "the nearest is 'missions'"),
        (CARD, "^" + CARD.replace("missions", "Missions"), "the order needs one spelling"),
        ("display = [2, 2,", "display = [2, # [one]\n^4,", "display, space 2: it is over"),
        ("display = [2, 2, 2, 1, 1, 1]", "^display = []", "there must be at least 3"),
        ("advanced = 1", "^advanced = 0", "prices, advanced: it must be at least 1"),
        ("debris = 2", "^debris = -2", "hal_chart, debris: it must be at least 0"),
        ("debris = 2", "debris = 2\n^coin = 1", "hal_chart, coin: unknown key 'coin'; write"),
        ("[hal_chart]\nresource = 1", "^[ Hal Chart ]", "hal_chart, resource: it is missing"),
        ("[prices]", "^[price]", "the nearest is 'prices'"),
        ('{ action = 2, penalty = "capture robot" }', "^{ action = 2 }", "penalty: it is missing"),
        ("{ action = 3,", "^{ action = 9,", "action: it is over the limit"),
        (HAL, "^" + HAL.replace("gray", "orange"), "are both orange"),
        (HAL, '^{ a = "Discover technology", b = "Command (orange)" }', "are both orange"),
        ("starting_tiles = [", '^starting_tiles = [{ colour = "gray", effect = "vp" },', "2 are"),
        ('  "gray-1",', '  "gray-1",\n^2,', "editor, ours, entry 2: it must be text"),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_has_its_own_line(old, new, mistake):
    marked = TEXT.replace(old, new, 1)
    line = marked[: marked.index("^")].count("\n") + 1
    with pytest.raises(PackError) as refused:
        parse_pack(marked.replace("^", ""))
    (told,) = refused.value.mistakes
    assert told.startswith((f"line {line}, ", f"line {line}: "))
    assert mistake in told


def test_a_key_that_the_whole_file_lacks_is_given_the_first_line():
    with pytest.raises(PackError, match=r"^line 1, format: it is missing$"):
        parse_pack(TEXT.replace("format = 1", ""))


# Each number is the line on which it stands.
ODD_TOML = r'''a.b . "c.d" = 1 # ] " = 9
'e' = [ [2, 2], [], { f.g = 2, "\u0068" = [
  3 ] },  # ,
  4.0, +4,
]
i = """
j = 9 \"""
[k]"""
2 = 9
[[l]]
[[l.m]]
n = 12
[[l.m]]
n = 14
[[ "l" ]]
[l.o]
n = 17
[[l.m]]
"" = 19'''


def leaves(value, place=()):
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*place, step))
    else:
        yield place, value


def test_lines_are_found_in_any_layout():
    expected = dict(leaves(tomllib.loads(ODD_TOML))) | {("i",): 6, ("l", 1): 15, ("e", 1): 2}
    lines = lines_of(ODD_TOML)
    assert {place: lines[place] for place in expected} == expected
