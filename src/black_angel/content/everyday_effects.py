"""Cuts an effect in everyday words into choices, and each of those into parts in the short form.

What could be read in two ways is refused. The short form itself has one reading, in which "or"
separates whole choices, each with its own cost.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from black_angel.content import cues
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
from black_angel.content.terms import MAX_OPTIONS

_PAY = "(?:(?:pay|spend|use|sell|discard|trade|exchange|swap|convert|return)s?|give up|give)"
_MOVE = "(?:move|fly)"
_VERB = f"(?:{GAIN}|{_MOVE})"
_GOODS = "(?:resource|debris|ship|robot move|robot)"
_STOP = r"(?:[,;]|(?<!\d )\.|\.(?! \d))"

_PLAINER = rewrites(
    # This "or" is no choice.
    ("(?<=mission in space )(?:that )?you own or have a ship on", ""),
    (f"vp / (?=ejected|{COLOUR})(\\w+)", r"vp per \1"),
    ("(?<=per )your (?=ejected)(\\w+)", r"\1"),
    (f"(ejected {COLOUR} mission) of yours", r"\1"),
    ("^(?:choose(?: (?:one|1)(?: of)? :| one| :)?|either)", ""),
    (f"^({GAIN}|{_PAY}) either", r"\1"),
    # A trade and a move can be declined anyway.
    (f"(?:you )?(?:may|can) ({_PAY}|{_MOVE})", r"\1"),
    (f"you ({_PAY}|{_VERB})", r"\1"),
    (f"(?:{GAIN}|do) nothing|no effect|no reward|none", "nothing"),
    (f"^(?:you )?(?:may|can) ({GAIN} .+?)(?: (?:, )?or nothing)?$", r"\1 , or nothing"),
)
_CHOOSING = words("choose|either")
# Whoever writes these is not writing the short form, and may not know how it reads "or".
_PROSE = words(f"{_PAY}|{GAIN}|(?<!robot )(?<!ship ){_MOVE}|choose|either|(?!\\d){NUMBER}")
_FULL_STOP = words("[.;]")
_OR = words(f"((?:{_STOP} )?(?:or|/))")
_AND = words(rf"((?:{_STOP} )?(?:\+ then|\+ \+|\+|then)|{_STOP})")
# What stands between a cost and its gain: after a verb such as "pay", and with no such verb.
_LINK = words(
    rf"(?:in (?:exchange|return) )?for|into|(?<!up )to|[:=]"
    rf"|(?:{_STOP}|(?:{_STOP} )?(?:\+ then|\+|then))(?= {_VERB} )"
)
_BARE_LINK = words(rf"for|[:=]|to(?= {_VERB} )")
_PAYS, _GAINS, _MOVES, _ACTS = words(_PAY), words(GAIN), words(_MOVE), words(_VERB)
_UNPAYABLE = words(f"vp|{_MOVE}")

_YOURS = "(?:of )?(?:your )?"
_RANGE = rf"(?:(?:of|by) )?(?:up to )?(?P<range>{NUMBER})(?: (?:hex|hexes|spaces?))?"
_ROBOT_MOVE = re.compile(rf"move (?:up to )?(?:({NUMBER}) )?{_YOURS}robot")
_SHIP_MOVES = [
    re.compile(rf"(?:(?P<n>{NUMBER}) )?ship move {_RANGE}(?: each)?"),
    # Plurals are gone by now, so "your ship" could be all of them.
    re.compile(rf"{_MOVE} (?:(?P<n>a|one|1) {_YOURS})?ship {_RANGE}"),
    # Without "each", the ships could share the range.
    re.compile(rf"{_MOVE} (?:up to )?(?P<n>{NUMBER}) {_YOURS}ship {_RANGE} each"),
]
_VAGUE_SHIP_MOVE = re.compile(rf"(?:{NUMBER} )?ship move\b|{_MOVE} (?:\S+ ){{0,5}}ship\b")


class Choice(NamedTuple):
    """The parts of a choice, such as "2 robot". A part that is not understood is as it was."""

    paid: tuple[str, ...]
    gained: tuple[str, ...]


class _Clause(NamedTuple):
    """A choice as it was written, after its `opening`, such as ", or". A free one has no `link`."""

    opening: str
    paid: str
    link: str
    gained: str


def choices_in(phrase: str) -> list[Choice]:
    """Returns the choices of a tidied phrase, or raises PackError if they are not clear."""
    phrase = respelt(cues.without_cues(phrase))
    pieces = ["", *_OR.split(rewritten(phrase, _PLAINER))]
    if len(pieces) > 2 * MAX_OPTIONS:
        raise PackError(msg("pack-too-many-choices", most=MAX_OPTIONS))
    several = len(pieces) > 2
    if ("(" in phrase or "+ / or" in phrase) if several else _CHOOSING.search(phrase):
        raise PackError(msg("pack-unclear-list"))
    clauses: list[_Clause] = []
    for opening, text in zip(pieces[::2], pieces[1::2], strict=True):
        after_paying = bool(clauses and _PAYS.match(clauses[0].paid) and clauses[-1].link)
        clauses.append(_clause(opening, text.strip(), several, after_paying))
    choices = [_choice(clause, several) for clause in clauses]
    is_prose = bool(_PROSE.search(phrase))
    for first, second in pairwise(clauses):
        if _may_share_a_cost(first, second, is_prose):
            raise PackError(msg("pack-unclear-cost"))
        if is_prose and _may_share_a_gain(first, second):
            raise PackError(msg("pack-unclear-list"))
        _check_amount(first, second, is_prose)
    _check_moves(clauses)
    return choices


def _clause(opening: str, text: str, several: bool, after_paying: bool) -> _Clause:
    paid, link, gained = (side.strip() for side in text.partition("->"))
    if link:
        if "->" in gained:
            raise PackError(msg("pack-unclear-cost"))
        _check_one_trade(paid, link, gained)
        return _Clause(opening, paid, link, gained)
    pays = _PAYS.match(text)
    found = (_LINK if pays else _BARE_LINK).search(text)
    if found is None:
        if pays and several:
            raise PackError(msg("pack-unclear-cost"))
        if pays:
            has_gain = _UNPAYABLE.search(text) or " with " in text
            raise PackError(msg("pack-unclear-trade") if has_gain else msg("pack-cost-alone"))
        return _Clause(opening, "", "", text)
    paid, gained = text[: found.start()].strip(), text[found.end() :].strip()
    _check_one_trade(paid, found[0], gained)
    # "1 ship for 1 robot" does not say which is paid.
    is_in_order = pays or after_paying or _ACTS.match(gained) or _UNPAYABLE.search(gained)
    if not is_in_order or _GAINS.match(paid):
        raise PackError(msg("pack-unclear-trade"))
    return _Clause(opening, paid, found[0], gained)


def _check_one_trade(paid: str, link: str, gained: str) -> None:
    """Refuses a free gain beside a trade: "1 robot, then pay 1 ship for 3 VP"."""
    is_broken = _PAYS.search(paid) or _FULL_STOP.search(paid) or " then " in paid
    gain_before = is_broken and not _PAYS.match(paid)
    gain_after = _FULL_STOP.search(gained) and link not in (".", ";", ":")
    if gain_before or gain_after:
        raise PackError(msg("pack-gain-beside-trade"))


def _choice(clause: _Clause, several: bool) -> Choice:
    paid = _listed(clause.paid, several and not _PAYS.match(clause.paid)) if clause.link else []
    gained = _listed(clause.gained.removeprefix("+ "), several)
    return Choice(
        tuple(map(_cost, paid)),
        () if gained == ["nothing"] else tuple(map(_gain, gained)),
    )


def _listed(text: str, beside_or: bool) -> list[str]:
    """Returns the items of a list. Beside "or", commas could separate choices as well as parts."""
    pieces = _AND.split(text)
    joints = pieces[1::2]
    ends_with_and = set(joints[:-1]) == {","} and joints[-1] in ("+", ", +")
    if beside_or and not ends_with_and and not set(joints) <= {"+", "+ +"}:
        raise PackError(msg("pack-unclear-list"))
    return [item.strip() for item in pieces[::2]]


def _may_share_a_cost(first: _Clause, second: _Clause, is_prose: bool) -> bool:
    """Returns whether one of two choices is written as free, but could belong to the other."""
    trade, free = (first, second) if first.link else (second, first)
    if not trade.link or free.link or free.gained == "nothing":
        return False
    if trade.link == "->" and second.opening.endswith("or") and not is_prose:
        return False
    if free is first:
        # "1 ship / 1 debris -> 3 vp"
        is_gain = _GAINS.match(free.gained) or _UNPAYABLE.search(free.gained)
        return not is_gain and not _PAYS.match(trade.paid)
    # "pay 1 ship for 3 VP or 1 robot"
    is_apart = second.opening not in ("or", "/") and trade.link != ":"
    if _GAINS.match(free.gained):
        return bool(_ACTS.match(trade.gained)) and not is_apart
    return not (_MOVES.match(free.gained) and is_apart and not _ACTS.match(trade.gained))


def _may_share_a_gain(first: _Clause, second: _Clause) -> bool:
    """Returns whether "or" could stand within a list: "gain 2 VP and 1 ship or 1 robot"."""
    if second.link or second.opening not in ("or", "/") or second.gained == "nothing":
        return False
    both = f"{first.gained.removeprefix('+ ')} {second.gained.removeprefix('+ ')}"
    return bool(_AND.search(both) and not _ACTS.match(second.gained))


def _check_amount(first: _Clause, second: _Clause, is_prose: bool) -> None:
    """Refuses "gain 2 ships or robots", and "2 vp / debris", which could mean "per"."""
    noun = second.gained.partition(" + ")[0]
    if second.link or not re.fullmatch(_GOODS, noun):
        return
    is_slash = second.opening.endswith("/")
    last = re.search(rf"\b({NUMBER}) {_GOODS}$", first.gained)
    shares_amount = last and digits(last[1]) != "1" and (is_slash or is_prose)
    if shares_amount or (is_slash and first.gained.endswith("vp")):
        raise PackError(msg("pack-unclear-amount", written=repr(noun)))


def _check_moves(clauses: list[_Clause]) -> None:
    """Refuses "move a robot or a ship"."""
    before = ""
    for clause in clauses:
        if clause.link:
            before = ""
        for part in map(str.strip, _AND.split(clause.gained)[::2]):
            if _MOVES.match(before) and re.fullmatch(rf"(?:{NUMBER} )?(?:ship|robot)", part):
                raise PackError(msg("pack-unclear-move", written=repr(part[-40:])))
            before = part


def _cost(part: str) -> str:
    part = _with_digits(_after(_PAYS, part))
    return re.sub(r"\bravager(?: card)?(?: from (?:your )?hand)?$", "ravager card", part)


def _gain(part: str) -> str:
    if _PAYS.match(part) or re.match(r"(?:[-\u2212\u2013]|lose) \w", part):
        raise PackError(msg("pack-unclear-trade"))
    part = _after(_GAINS, part)
    if found := _ROBOT_MOVE.fullmatch(part):
        return f"{digits(found[1] or '1')} robot move"
    for pattern in _SHIP_MOVES:
        if found := pattern.fullmatch(part):
            return f"{digits(found['n'] or '1')} ship move {digits(found['range'])}"
    if _VAGUE_SHIP_MOVE.match(part):
        raise PackError(msg("pack-unclear-range"))
    return _with_digits(part)


def _after(verb: re.Pattern[str], part: str) -> str:
    found = verb.match(part)
    return part[found.end() :].strip() if found else part


def _with_digits(part: str) -> str:
    found = re.fullmatch(rf"({NUMBER}) (?:[x\u00d7] |of your )?(.+)", part)
    return f"{digits(found[1])} {found[2]}" if found else part
