"""Reads the short phrases in which a pack describes its faces, such as "1 robot -> 4 vp"."""

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, TypeVar

from black_angel.content import terms
from black_angel.content.effects import Goods, Option
from black_angel.content.faces import Action, EndScoring
from black_angel.content.messages import Message, msg
from black_angel.content.pack import PackError
from black_angel.content.quoting import shortened
from black_angel.content.terms import COLOURLESS, COLOURS

T = TypeVar("T")

MAX_AMOUNT = 20
MAX_MOVES = 3
MAX_ICONS = 3
_LONGEST_QUOTED = 1000

# What a word of a pack can be meant as. The catalogues have a message for each, in `pack-unknown`.
WordKind = Literal[
    "key",
    "colour",
    "cost",
    "gain",
    "counted",
    "mark",
    "terrain",
    "action",
    "boost",
    "penalty",
    "half",
]

NOUNS = ("vp", "resource", "ship", "robot", "ravager", "card", "tile", "move", "mission")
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


def nearest(phrase: str, known: Iterable[str]) -> str:
    return difflib.get_close_matches(phrase, list(known), n=1, cutoff=0)[0]


def unknown(what: WordKind, phrase: str, known: Iterable[str]) -> Message:
    written = shortened(repr(phrase), _LONGEST_QUOTED)
    return msg("pack-unknown", what=what, written=written, nearest=repr(nearest(phrase, known)))


def look_up(what: WordKind, phrase: str, table: Mapping[str, T]) -> T:
    phrase = tidy(phrase)
    if phrase not in table:
        raise PackError(unknown(what, phrase, table))
    return table[phrase]


def read_colour(phrase: str) -> int:
    return look_up("colour", phrase, {name: colour for colour, name in enumerate(COLOURS)})


def read_effect(phrase: str) -> tuple[Option, ...]:
    phrase = tidy(phrase)
    choices = f" {phrase} ".split(" or ")
    if len(choices) > terms.MAX_OPTIONS:
        raise PackError(msg("pack-too-many-choices", most=terms.MAX_OPTIONS))
    _check_each_part(choices)
    return tuple(_read_option(choice) for choice in choices)


def read_end_scoring(phrase: str) -> EndScoring:
    rate, noun = _amount(tidy(phrase))
    item, colour = look_up("counted", noun, END_SCORINGS)
    return EndScoring(rate, item, colour)


def read_hex(phrase: str) -> tuple[int, int, bool]:
    """Its terrain, its number of Ravager icons, and whether it shows a comet."""
    terrain, *marks = tidy(phrase).split() or [""]
    kinds = {name: kind for kind, name in enumerate((*COLOURS, "asteroids"))}
    for mark in marks:
        look_up("mark", mark, {"ravager": None, "comet": None})
    if marks.count("ravager") > MAX_ICONS:
        raise PackError(msg("pack-too-many-icons", most=MAX_ICONS))
    return look_up("terrain", terrain, kinds), marks.count("ravager"), "comet" in marks


def _check_each_part(choices: list[str]) -> None:
    """So that one unknown word does not hide the next."""
    reasons: list[Message] = []
    for choice in choices:
        paid, arrow, gained = choice.rpartition("->")
        costs = [f"{part} -> vp" for part in paid.split("+")] if arrow else []
        for part in costs + gained.split("+"):
            try:
                _read_option(part)
            except PackError as error:
                reasons += [reason for reason in error.messages if reason not in reasons]
    if reasons:
        raise PackError(_together(reasons))


def _together(reasons: list[Message]) -> Message:
    """Returns the reasons as one. They are paired by halves, so that many do not nest deeply."""
    half = len(reasons) // 2
    if not half:
        return reasons[0]
    return msg("pack-both", first=_together(reasons[:half]), second=_together(reasons[half:]))


def _read_option(phrase: str) -> Option:
    paid, arrow, gained = phrase.rpartition("->")
    cost = None
    if arrow:
        cost = Goods(**_total("cost", paid.split("+"), COSTS))
    return _option(cost, [] if gained.strip() == "nothing" else gained.split("+"))


def _option(cost: Goods | None, gains: list[str]) -> Option:
    ranges = [re.fullmatch(r"ship move (\d+)", gain.strip()) for gain in gains]
    flights = tuple(_number(found[1]) for found in ranges if found)
    others = [gain for gain, found in zip(gains, ranges, strict=True) if not found]
    total = _total("gain", others, {**GAINS, "ship move 2": ""})
    if max(len(flights), total["robot_moves"]) > MAX_MOVES:
        raise PackError(msg("pack-too-many-moves", most=MAX_MOVES))
    per_space = tuple(total[f"space {name}"] for name in COLOURS)
    per_ejected = tuple(total[f"ejected {name}"] for name in COLOURS)
    return Option(
        cost,
        Goods(total["resources"], total["debris"], total["ships"], total["robots"]),
        total["vp"],
        total["robot_moves"],
        flights,
        per_space if any(per_space) else (),
        per_ejected if any(per_ejected) else (),
    )


def _total(what: WordKind, parts: list[str], table: Mapping[str, str]) -> Counter[str]:
    total: Counter[str] = Counter()
    for part in parts:
        if not part.strip():
            raise PackError(msg("pack-part-missing", what=what))
        amount, noun = _amount(part.strip())
        field = look_up(what, noun, table)
        if not field:
            raise PackError(msg("pack-amount-of-ship-move"))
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
