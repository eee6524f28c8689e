"""Each legal move as it is made at a table: the pieces to click, and what it is called."""

from black_angel.content.messages import Message, msg, paragraph
from black_angel.engine import moves
from black_angel.engine.moves import Move
from black_angel.engine.player import Player
from black_angel.engine.rules.flow import play
from black_angel.engine.rules.missions import raiding_neighbours, ravagers_drawn
from black_angel.engine.rules.ships import Fly
from black_angel.engine.rules.supplies import show_die
from black_angel.engine.space import NO_HEX, coordinates
from black_angel.engine.state import State
from black_angel.present.labels import label_of
from black_angel.present.nouns import rolled_die
from black_angel.present.pieces import destination, picks
from black_angel.present.previews.preview import preview
from black_angel.present.previews.space import mission_site
from black_angel.present.shapes import Offer
from black_angel.present.shortcuts import goes_without_saying, times_in_a_row

# Moves that have a piece, and a button too.
_BUTTONS = (moves.TURN_DIE, moves.NEW_SHIP, moves.STORE, moves.SELL_EJECTED)

# Kinds of move that a click on their piece may not have meant.
_ASKED_FIRST = ("flip", "boost", "robot-out")

# The kinds of move that complete each kind which can go without saying.
_SEQUELS = {
    "take": ("action", "activate"),
    "ship": ("fly",),
    "new-ship": ("fly",),
    "use": ("sell", "sell-ejected"),
    "cube": ("use",),
}


def offers(state: State) -> list[Offer[Message]]:
    """For the deciding seat alone, since they name the cards in its hand."""
    player = state.players[state.step.seat]
    made = [_offer(state, player, move) for move in state.legal]
    for offer, move in zip(made, state.legal, strict=True):
        if goes_without_saying(state, move):
            offer["sequels"] = _sequels(state, move)
    return made


def _sequels(state: State, first: Move) -> list[Offer[Message]]:
    """Returns the offers that would complete `first`."""
    trial = state.copy()
    play(trial, first)
    player = trial.players[state.step.seat]
    kinds = _SEQUELS[first.kind]
    sequels = [_offer(trial, player, move) for move in trial.legal if move.kind in kinds]
    if first.kind == "take":
        taking = msg("preview-takes-die", die=rolled_die(show_die(first.target)))
        for sequel in sequels:
            told = sequel["preview"]
            if told is not None:
                sequel["preview"] = {**told, "words": paragraph([taking, told["words"]])}
    return sequels


def _offer(state: State, player: Player, move: Move) -> Offer[Message]:
    pieces = picks(state, move)
    step = state.step
    path = state.space.path(step.start(state), move.target) if isinstance(step, Fly) else []
    site = mission_site(state, move)
    placing = site != NO_HEX
    return {
        "move": move.notation,
        "label": label_of(state, player, move),
        "picks": pieces,
        "button": not pieces or move in _BUTTONS or move.kind == "use" or len(path) == 1,
        "ask": move is moves.TURN_DIE or move.kind in _ASKED_FIRST,
        "times": times_in_a_row(state, move),
        "onto": destination(state, move),
        "path": [coordinates(hex) for hex in path],
        "ravagers": ravagers_drawn(state, site) if placing else None,
        "icons": [coordinates(hex) for hex in raiding_neighbours(state, site)] if placing else [],
        "preview": preview(state, player, move),
    }
