"""The Ravagers that a Mission would draw, and what activating one would give."""

from black_angel.content.sentences import counted, effect_text
from black_angel.engine.dice import counts_as, value_of
from black_angel.engine.moves import DONE, Move
from black_angel.engine.player import Player
from black_angel.engine.rules.missions import (
    CommandedFlight,
    Place,
    can_place,
    free_sites,
    ravagers_drawn,
)
from black_angel.engine.space import NO_HEX
from black_angel.engine.state import NOT_ENDING, State
from black_angel.present.shapes import Preview
from black_angel.present.words import ravagers_text, say, seat_word


def mission_site(state: State, move: Move) -> int:
    """The hex on which the move places a Mission, or allows one to be placed. Else NO_HEX."""
    step = state.step
    if isinstance(step, Place) and move is not DONE:
        return step.hex
    if (
        isinstance(step, CommandedFlight)
        and free_sites(state, counts_as(state.die)) >> move.target & 1
        and can_place(state)
    ):
        return move.target
    return NO_HEX


def of_mission(state: State, move: Move) -> Preview | None:
    site = mission_site(state, move)
    if site == NO_HEX:
        return None
    drawn = ravagers_drawn(state, site)
    ravagers = ravagers_text(drawn)
    if isinstance(state.step, Place):
        reward = effect_text(state.pack.mission(move.target).reward)
        told = f"It takes a robot, and draws {ravagers}. On placing: {reward}."
    else:
        told = f"A Mission here would draw {ravagers}."
    if state.ending == NOT_ENDING and drawn >= len(state.ravager_deck):
        told += " That empties the Ravager deck, and sets off the end."
    return {"words": say(told), "marks": []}


def of_activation(state: State, player: Player, hex: int) -> Preview:
    placed = state.mission_at(hex)
    uses = counted(value_of(state.die), "use", "uses")
    words = say(f"You get {uses}, one for each pip: {effect_text(placed.card.effect)}.")
    if placed.owner != player.seat:
        words += say(" Then its owner, ", seat_word(placed.owner), ", gets one.")
    return {"words": words, "marks": []}
