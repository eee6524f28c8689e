"""The short form in which a pack describes its faces, such as "1 robot -> 4 vp", and its meaning.

The readers also take everyday words, which the `everyday_` modules put into the short form.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache, reduce
from typing import TypeVar

from black_angel.content import everyday_faces, terms
from black_angel.content.effects import Goods, Option
from black_angel.content.everyday_effects import Choice, choices_in
from black_angel.content.everyday_words import respelt
from black_angel.content.faces import Action, EndScoring
from black_angel.content.messages import Message, msg
from black_angel.content.pack import PackError
from black_angel.content.suggestions import WordKind, unknown
from black_angel.content.terms import COLOURLESS, COLOURS

T = TypeVar("T")

MAX_AMOUNT = 20
MAX_MOVES = 3
MAX_ICONS = 3
# There is room for the gallery's longest sentence.
MAX_TYPED = 3000
# How many phrases each reader remembers. The editor checks a whole pack at each change.
REMEMBERED = 1024
_MOST_REASONS = 4

NOUNS = ("vp", "resource", "ship", "robot", "ravager", "card", "tile", "move", "mission", "comet")
SYNONYMS = {
    "grey": "gray",
    "blue": "gray",
    "yellow": "orange",
    "and": "+",
    "asteroid": "asteroids",
    "dice": "die",
    "recolor": "recolour",
    "counterclockwise": "anticlockwise",
    **{f"{noun}s": noun for noun in NOUNS},
}

COSTS = {
    "resource": "resources",
    "debris": "debris",
    "ship": "ships",
    "robot": "robots",
    "ravager card": "ravagers",
    "tile": "tiles",
}
GAINS = {
    **{noun: COSTS[noun] for noun in ("resource", "debris", "ship", "robot")},
    "vp": "vp",
    "robot move": "robot_moves",
    **{f"vp per {name} mission in space": f"space {name}" for name in COLOURS},
    **{f"vp per ejected {name} mission": f"ejected {name}" for name in COLOURS},
}

ACTIONS = {
    **{f"{name} command": Action(terms.COMMAND, colour) for colour, name in enumerate(COLOURS)},
    "discover": Action(terms.DISCOVER),
    "repair": Action(terms.REPAIR),
    "destroy": Action(terms.DESTROY),
}

# A boost's kind, and the colour or the action that it shows.
BOOSTS: dict[str, tuple[terms.BoostCode, str]] = {
    **{f"set {name} die": (terms.SET_BOOST, name) for name in COLOURS},
    **{f"recolour {name} die": (terms.RECOLOUR_BOOST, name) for name in COLOURS},
    **{f"lock {name} die": (terms.LOCK_BOOST, name) for name in COLOURS},
    **{f"vp on {name}": (terms.ACTION_BOOST, name) for name in ACTIONS},
}

PENALTIES: dict[str, tuple[terms.PenaltyCode, int]] = {
    "damage next action": (terms.DAMAGE_ACTION, COLOURLESS),
    **{f"damage {name} die": (terms.DAMAGE_DIE, colour) for colour, name in enumerate(COLOURS)},
    "discard mission": (terms.LOSE_MISSION, COLOURLESS),
    "discard ravager card": (terms.LOSE_RAVAGER, COLOURLESS),
    "capture robot": (terms.CAPTURE, COLOURLESS),
}

# The action, whether Hal scans clockwise, and whether he buys only standard tiles.
HAL_HALVES = {
    **{f"{name} command": (f"{name} command", True, False) for name in COLOURS},
    "discover": ("discover", True, False),
    "discover standard only": ("discover", True, True),
    **{f"{name} clockwise": (name, True, False) for name in ("repair", "destroy")},
    **{f"{name} anticlockwise": (name, False, False) for name in ("repair", "destroy")},
}

# "{}" is where a colour may be named.
_ITEMS: dict[str, terms.ItemCode] = {
    "resource": terms.RESOURCES,
    "debris": terms.DEBRIS,
    "ship in storage": terms.STORED_SHIPS,
    "ship in space": terms.FLYING_SHIPS,
    "robot in break room": terms.RESTING_ROBOTS,
    "robot in {}workstation": terms.WORKING_ROBOTS,
    "ravager card": terms.RAVAGER_CARDS,
    "{}mission in hand": terms.HELD_MISSIONS,
    "{}mission in space": terms.OWNED_MISSIONS,
    "ejected {}mission": terms.EJECTED_MISSIONS,
    "{}tile in grid": terms.GRID_TILES,
    # With no colour, since a sale does not ask which ejected tile goes.
    "ejected tile": terms.EJECTED_TILES,
    "advanced tile": terms.ADVANCED_TILES,
    "{}die": terms.DICE,
}
END_SCORINGS: dict[str, tuple[terms.ItemCode, int]] = {
    **{f"vp per {noun.format('')}": (item, COLOURLESS) for noun, item in _ITEMS.items()},
    **{
        f"vp per {noun.format(name + ' ')}": (item, colour)
        for noun, item in _ITEMS.items()
        for colour, name in enumerate(COLOURS)
        if "{}" in noun
    },
}


def tidy(phrase: str) -> str:
    """The phrase in lower case, with single spaces and one spelling of each word."""
    folded = unicodedata.normalize("NFKC", phrase).casefold().replace("→", "->")
    words = re.findall(r"->|[+]|\d+|[^\W\d]+|\S", folded)
    return " ".join(SYNONYMS.get(word, word) for word in words)


def look_up(what: WordKind, phrase: str, table: Mapping[str, T]) -> T:
    """Returns what the table has for a tidied phrase."""
    if phrase not in table:
        raise PackError(unknown(what, phrase, table))
    return table[phrase]


@lru_cache(maxsize=REMEMBERED)
def read_colour(phrase: str) -> int:
    colours: dict[str, int] = {name: colour for colour, name in enumerate(COLOURS)}
    return look_up("colour", respelt(_tidied(phrase)), colours)


@lru_cache(maxsize=REMEMBERED)
def read_effect(phrase: str) -> tuple[Option, ...]:
    choices = choices_in(_tidied(phrase))
    _check_each_part(choices)
    return tuple(map(_option, choices))


@lru_cache(maxsize=REMEMBERED)
def read_end_scoring(phrase: str) -> EndScoring:
    rate, noun = _amount(everyday_faces.end_scoring(_tidied(phrase)))
    item, colour = look_up("counted", noun, END_SCORINGS)
    return EndScoring(rate, item, colour)


@lru_cache(maxsize=REMEMBERED)
def read_hex(phrase: str) -> tuple[int, int, bool]:
    """Its terrain, its number of Ravager icons, and whether it shows a comet."""
    terrain, *marks = everyday_faces.space_hex(_tidied(phrase)).split() or [""]
    kinds = {name: kind for kind, name in enumerate((*COLOURS, "asteroids"))}
    kind = look_up("terrain", terrain, kinds)
    for mark in marks:
        look_up("mark", mark, {"ravager": None, "comet": None})
    if marks.count("ravager") > MAX_ICONS:
        raise PackError(msg("pack-too-many-icons", most=MAX_ICONS))
    return kind, marks.count("ravager"), "comet" in marks


def _tidied(phrase: str) -> str:
    if len(phrase) > MAX_TYPED or len(tidied := tidy(phrase)) > MAX_TYPED:
        raise PackError(msg("pack-text-too-long", most=MAX_TYPED))
    return tidied


def _check_each_part(choices: list[Choice]) -> None:
    """So that one unknown word does not hide the next."""
    alone = [
        *(Choice((part,), ()) for choice in choices for part in choice.paid),
        *(Choice((), (part,)) for choice in choices for part in choice.gained),
    ]
    reasons: list[Message] = []
    for choice in dict.fromkeys(alone):
        try:
            _option(choice)
        except PackError as error:
            reasons += [reason for reason in error.messages if reason not in reasons]
        if len(reasons) == _MOST_REASONS:
            break
    if reasons:
        raise PackError(reduce(lambda a, b: msg("pack-both", first=a, second=b), reasons))


def _option(choice: Choice) -> Option:
    ranges = [re.fullmatch(r"(\d+) ship move (\d+)", gain) for gain in choice.gained]
    flights = tuple(
        hexes for found in ranges if found for hexes in [_number(found[2])] * _number(found[1])
    )
    others = [gain for gain, found in zip(choice.gained, ranges, strict=True) if not found]
    # No part is left that is a ship move. It is in the table to be listed among the gains.
    total = _total("gain", others, {**GAINS, "ship move 2": ""})
    if max(len(flights), total["robot_moves"]) > MAX_MOVES:
        raise PackError(msg("pack-too-many-moves", most=MAX_MOVES))
    per_space = tuple(total[f"space {name}"] for name in COLOURS)
    per_ejected = tuple(total[f"ejected {name}"] for name in COLOURS)
    return Option(
        Goods(**_total("cost", choice.paid, COSTS)) if choice.paid else None,
        Goods(total["resources"], total["debris"], total["ships"], total["robots"]),
        total["vp"],
        total["robot_moves"],
        flights,
        per_space if any(per_space) else (),
        per_ejected if any(per_ejected) else (),
    )


def _total(what: WordKind, parts: Sequence[str], table: Mapping[str, str]) -> Counter[str]:
    total: Counter[str] = Counter()
    for part in parts:
        if not part:
            raise PackError(msg("pack-part-missing", what=what))
        amount, noun = _amount(part)
        if not noun:
            raise PackError(msg("pack-amount-alone", n=amount, what=what))
        field = look_up(what, noun, table)
        total[field] += amount
        if total[field] > MAX_AMOUNT:
            raise PackError(msg("pack-amount-range", most=MAX_AMOUNT))
    return total


def _amount(phrase: str) -> tuple[int, str]:
    first, _, rest = phrase.partition(" ")
    return (_number(first), rest) if first.isdecimal() else (1, phrase)


def _number(digits: str) -> int:
    if len(digits) > 4 or not 1 <= int(digits) <= MAX_AMOUNT:
        raise PackError(msg("pack-amount-range", most=MAX_AMOUNT))
    return int(digits)
