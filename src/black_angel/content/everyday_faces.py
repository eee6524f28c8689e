"""Puts the phrases that are not effects into the short form, from the gallery's or everyday words.

Each function takes a tidied phrase, and leaves one in the short form as it is. What it does not
understand, it returns as something that the short form does not have.
"""

import re
from collections.abc import Sequence

from black_angel.content import terms
from black_angel.content.everyday_words import (
    COLOUR,
    GAIN,
    NUMBER,
    digits,
    respelt,
    rewrites,
    rewritten,
    words,
)
from black_angel.content.messages import msg
from black_angel.content.pack import PackError

_A = "(?:(?:an?|one|1|the) )?"
_DIE = f"{_A}({COLOUR}) die"
_FROM_HAND = "(?: from (?:your )?hand)?"

_END_SCORING = rewrites(
    ("^at (?:the end(?: of the game)?|game end)(?: [:,])?", ""),
    ("(?:, )?up to (?:this tile ['\u2019] s|its|the) cap$", ""),
    (rf"^(?:{GAIN}|\+)", ""),
    ("vp /", "vp per"),
    ("of yours|your|(?:that )?you (?:own|have)|standard or starting", ""),
    ("in (?:the|an?)|on(?: the| an?)?", "in"),
    ("workstations", "workstation"),
    ("break - room", "break room"),
    ("(ravager card) in hand$|(die) in compartment$|(resource|debris) in storage$", r"\1\2\3"),
)
_ACTION = rewrites(
    ("discover (?:a )?technolog(?:y|ies)", "discover"),
    ("destroy ravager", "destroy"),
    (rf"command (?:\( ({COLOUR}) \)|(?:, )?({COLOUR}))", r"\1\2 command"),
)
_HALF = rewrites(
    (r"[,()]", ""),
    ("standard tile only", "standard only"),
    ("from action 1 up", "clockwise"),
    ("from action 6 down|(?:anti|counter)(?: -)? clockwise", "anticlockwise"),
)
_BOOST = rewrites(
    ("^turn (?:this tile )?over to", ""),
    (f"^set {_DIE}(?: to (?:an? )?(?:3|three))?$", r"set \1 die"),
    (f"^let {_DIE} count as another colou?r(?: this turn)?$", r"recolour \1 die"),
    (f"^recolour {_DIE}$", r"recolour \1 die"),
    (f"^lock {_DIE}(?: for free)?(?: in sequence b)?$", r"lock \1 die"),
    (
        rf"^(?:{GAIN} |\+ )?(?:{terms.ACTION_BOOST_VP} )?vp (?:on|(?:as|when) you(?: take)?)",
        "vp on",
    ),
    (r"^vp on (?:the )?(\w+(?: \w+)?) action$", r"vp on \1"),
)
_NUMBERED_BOOST = re.compile(r"vp on action ([1-6])(?: , (.+))?")
_TRIGGER = re.compile(r"(?:when you take action (\d+) with this card on top ,|action (\d+) ·) ")
_DAMAGED_ACTION = re.compile(r"(?:hits|damages?) action (\d+)|action (\d+) is damaged")
_PENALTY = rewrites(
    ("^(?:damages? (?:the )?next action|(?:the )?next action is damaged)$", "damage next action"),
    (f"^damages? {_DIE}(?: in the supply)?$", r"damage \1 die"),
    (f"^{_DIE}(?: in the supply)? is damaged$", r"damage \1 die"),
    (f"^(?:you )?(?:discard|lose) {_A}mission{_FROM_HAND}$", "discard mission"),
    (f"^(?:you )?(?:discard|lose) {_A}ravager(?: card)?{_FROM_HAND}$", "discard ravager card"),
    (f"^(?:captures?|takes) {_A}robot$", "capture robot"),
    ("^it holds one of your break (?:- )?room robot until it is destroyed$", "capture robot"),
)
_HEX = rewrites(
    ("[,+]|with", ""),
    ("ravager icons?", "ravager"),
    ("(?:a|one|1) comet", "comet"),
    ("asteroids field", "asteroids"),
)
_RAVAGERS = words(f"({NUMBER}) ravager")


def end_scoring(phrase: str) -> str:
    first, space, rest = rewritten(respelt(phrase), _END_SCORING).partition(" ")
    return digits(first) + space + rest


def action(phrase: str) -> str:
    return rewritten(respelt(phrase), _ACTION)


def hal_half(phrase: str) -> str:
    return rewritten(action(phrase), _HALF)


def boost(phrase: str, actions: Sequence[str]) -> str:
    """Returns the short form. An action's number is its place among `actions`."""
    short = rewritten(action(phrase), _BOOST)
    found = _NUMBERED_BOOST.fullmatch(short)
    if not found:
        return short
    if not actions:
        raise PackError(msg("pack-actions-unknown"))
    name = actions[int(found[1]) - 1]
    if found[2] not in (None, name, name.split()[-1]):
        raise PackError(msg("pack-other-action", number=int(found[1]), name=repr(name)))
    return f"vp on {name}"


def penalty(phrase: str, action: int | None) -> str:
    """Returns the short form. Numbers must agree with the card's `action`, if that is known."""
    phrase = respelt(phrase)
    if found := _TRIGGER.match(phrase):
        if action and (found[1] or found[2]) != str(action):
            raise PackError(msg("pack-other-trigger", number=action))
        phrase = phrase[found.end() :]
    if found := _DAMAGED_ACTION.fullmatch(phrase):
        if action and (found[1] or found[2]) != str(action % terms.ACTIONS + 1):
            raise PackError(msg("pack-not-next-action", number=action % terms.ACTIONS + 1))
        return "damage next action"
    return rewritten(phrase, _PENALTY)


def space_hex(phrase: str) -> str:
    return " ".join(_RAVAGERS.sub(_icons, rewritten(respelt(phrase), _HEX)).split())


def _icons(counted: re.Match[str]) -> str:
    count = digits(counted[1])
    return " ravager" * int(count) if len(count) == 1 else counted[0]
