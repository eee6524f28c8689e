"""The actions and observations that every environment shares. It needs no extra."""

import os
from functools import lru_cache
from typing import Any, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import NDArray

from black_angel.content.pack import Pack
from black_angel.engine.arguments import one_of, shown, whole_number
from black_angel.engine.moves import BY_NOTATION, Move
from black_angel.engine.observations.layout import SIZE, TABLES, VERSION
from black_angel.engine.observations.observer import Observer
from black_angel.game import Game, position

__all__ = ["COLUMNS", "MOVES", "SIZE", "VERSION", "action_of", "mask", "observe", "tables"]

PackChoice = Pack | os.PathLike[str] | str | None
Number = TypeVar("Number", bound=np.generic)

# Action n is MOVES[n], in every mode and with every pack.
MOVES: tuple[Move, ...] = tuple(BY_NOTATION.values())
ACTIONS = {move: action for action, move in enumerate(MOVES)}
COLUMNS = {name: tuple(table.columns) for name, table in TABLES.items()}

observer_for = lru_cache(maxsize=32)(Observer)


def action_of(move: Move | str) -> int:
    """Returns the action that plays a move, or its notation."""
    if str(move) not in BY_NOTATION:
        raise ValueError(f"{shown(move)} is not a move")
    return ACTIONS[BY_NOTATION[str(move)]]


def move_of(action: Any) -> Move:
    # Agents mostly give NumPy's integers, which `whole_number` is slow to recognise.
    number = int(action) if isinstance(action, np.integer) else whole_number(action)
    if number is None or not 0 <= number < len(MOVES):
        raise ValueError(f"an action is a number from 0 to {len(MOVES) - 1}, not {shown(action)}")
    return MOVES[number]


def observe(game: Game, seat: SupportsIndex | None = None) -> NDArray[np.uint8]:
    """Returns what the seat may see, as numbers. By default it is the seat that decides now."""
    state = position(game)
    row = observer_for(state.pack).observe(state, _seat(game, seat))
    return np.frombuffer(bytearray(row), np.uint8)


def mask(game: Game, seat: SupportsIndex | None = None) -> NDArray[np.int8]:
    """Returns 1 for each legal action. All are 0 for a seat that does not decide now."""
    legal = bytearray(len(MOVES))
    if seat is None or _seat(game, seat) == game.current_seat:
        for move in position(game).legal:
            legal[ACTIONS[move]] = 1
    return np.frombuffer(legal, np.int8)


def _seat(game: Game, seat: SupportsIndex | None) -> int:
    chosen = game.current_seat if seat is None else seat
    if chosen is None:
        raise ValueError("nobody decides in a game that is over, so name the seat to observe")
    return one_of("seat", chosen, (0, 1, 2, 3)[: game.players])


def tables(observation: NDArray[Number]) -> dict[str, NDArray[Number]]:
    """Returns the tables in an observation or a batch, by name, as NumPy views.

    `COLUMNS` names each one's last axis.
    """
    if observation.shape[-1:] != (SIZE,):
        raise ValueError(f"an observation has {SIZE} numbers, not the shape {observation.shape}")
    found = {}
    start = 0
    for name, table in TABLES.items():
        part = observation[..., start : start + table.size]
        found[name] = part.reshape(observation.shape[:-1] + table.shape)
        start += table.size
    return found
