"""Checks what callers pass to `Game`, and says what is wrong with it."""

import operator
import os
import secrets
from typing import SupportsIndex

from black_angel.content.loading import load_pack, standard_pack
from black_angel.content.pack import Pack
from black_angel.engine.chance import KEY_BYTES, key_of
from black_angel.engine.moves import BY_NOTATION, IllegalMove, Move
from black_angel.engine.state import State

_MOVES_SHOWN = 6


def shown(value: object) -> str:
    text = " ".join(repr(value).split())
    return text if len(text) <= 60 else f"{text[:57]}..."


def whole_number(value: object) -> int | None:
    """Returns the value as an int, or None if it is not one. It takes NumPy's, but no bool."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        return None
    return operator.index(value)


def one_of(name: str, value: object, allowed: tuple[int, ...]) -> int:
    number = whole_number(value)
    if number is None or number not in allowed:
        choices = ", ".join([str(choice) for choice in allowed])
        raise ValueError(f"{name} must be one of {choices}, not {shown(value)}")
    return number


def flag(name: str, value: object) -> bool:
    if isinstance(value, float) or value not in (False, True):
        raise ValueError(f"{name} must be True or False, not {shown(value)}")
    return bool(value)


def seat_in(state: State, seat: object) -> int | None:
    return None if seat is None else one_of("seat", seat, (0, 1, 2, 3)[: state.seats])


def key_from(seed: object) -> bytes:
    if seed is None:
        return secrets.token_bytes(KEY_BYTES)
    if isinstance(seed, str):
        return key_of(seed)
    number = whole_number(seed)
    if number is None:
        raise ValueError(f"seed must be a whole number, text or None, not {shown(seed)}")
    return key_of(number)


def pack_from(pack: object) -> Pack:
    if pack is None:
        return standard_pack()
    if isinstance(pack, Pack):
        return pack
    if isinstance(pack, str | os.PathLike):
        return load_pack(pack)
    raise ValueError(f"pack must be a Pack or the path of a pack file, not {shown(pack)}")


def legal_move(state: State, move: object) -> Move:
    """Returns the legal move that this is or names. Letter case and spacing do not matter."""
    found = BY_NOTATION.get(" ".join(move.lower().split())) if isinstance(move, str) else move
    if isinstance(found, Move) and found in state.legal:
        return found
    name = shown(move.notation if isinstance(move, Move) else move)
    if not state.legal:
        raise IllegalMove(f"{name} cannot be played: the game is over")
    fault = "is not legal now" if isinstance(found, Move) else "is not a move"
    legal = ", ".join([legal.notation for legal in state.legal[:_MOVES_SHOWN]])
    more = len(state.legal) - _MOVES_SHOWN
    rest = f" and {more} more" if more > 0 else ""
    raise IllegalMove(f"{name} {fault}; seat {state.step.seat} may play: {legal}{rest}")
