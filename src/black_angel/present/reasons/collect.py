"""Why each piece that the deciding seat might try cannot be used now.

Legality is not decided here: a piece is explained only because no legal move begins with it.
"""

from collections import Counter

from black_angel.engine import moves
from black_angel.engine.rules.ending import is_last_turn
from black_angel.engine.rules.turns import Turn
from black_angel.engine.state import OVER, State
from black_angel.present.pieces import picks
from black_angel.present.reasons import board, dice, frigate, space
from black_angel.present.reasons.situation import Situation

_STRANDED = "That would leave you with no resource to buy a die."


def reasons(state: State) -> dict[str, str]:
    """For the deciding seat alone.

    A key is a piece, or a kind of piece ("hex") that stands for those not named, or
    "first>second" for a second pick that the first one bars, or the notation of a button's move.
    """
    if state.step is OVER:
        return {}
    offered = [picks(state, move) for move in state.legal]
    situation = Situation(state, offered)
    told = _buttons(situation) | board.barred_slots(situation)
    stranding = _stranding(situation)
    for part in (board, dice, frigate, space):
        for kind, members in part.KINDS.items():
            told |= _unused(kind, members(situation), situation.first_picks, stranding)
    return told


def _unused(
    kind: str, members: dict[str, str], offered: set[str], stranding: set[str]
) -> dict[str, str]:
    unused = {
        piece: _STRANDED if piece in stranding else reason
        for piece, reason in members.items()
        if piece not in offered
    }
    if len(unused) < max(len(members), 2):
        return unused
    # None can be used, so the commonest reason need be sent only once.
    usual = Counter(unused.values()).most_common(1)[0][0]
    return {kind: usual} | {piece: reason for piece, reason in unused.items() if reason != usual}


def _stranding(situation: Situation) -> set[str]:
    """The pieces of moves that are withheld only to keep a die within reach (rule 3.1)."""
    state = situation.state
    if not situation.firing or situation.player.has_die():
        return set()
    withheld = [move for move in state.step.moves(state) if move not in state.legal]
    return {piece for move in withheld for piece in picks(state, move)[:1]}


def _buttons(situation: Situation) -> dict[str, str]:
    state = situation.state
    if not is_last_turn(state):
        passing = "You may pass only on your last turn of the game."
    elif isinstance(situation.step, Turn):
        passing = "You may pass only with no die of your own, and none that you can buy."
    else:
        passing = "You may pass only at the start of your turn."
    told = {
        moves.SEQUENCE_B: "Sequence B is a whole turn, so it is chosen at the start of yours.",
        moves.PASS: passing,
        moves.TURN_DIE: dice.why_not_turn(situation),
        moves.END_TURN: situation.first,
    }
    return {move.notation: reason for move, reason in told.items() if move not in state.legal}
