"""Triggering the end (rule 10.1)."""

from typing import Final

from black_angel.engine.shapes import Ending
from black_angel.engine.state import NOT_ENDING, State

ENDINGS: Final[tuple[Ending | None, ...]] = (None, "spes", "ravagers")


def trigger_end(state: State, ending: int) -> None:
    if state.ending == NOT_ENDING:
        state.ending = ending
        takers = state.turn_takers()
        state.turn_limit = (state.turn // takers + 2) * takers
        name = ENDINGS[ending]
        if state.log is not None and name is not None:
            state.log.append({"kind": "end-triggered", "seat": None, "ending": name})


def is_last_turn(state: State) -> bool:
    return state.turn_limit > 0 and state.turn >= state.turn_limit - state.turn_takers()
