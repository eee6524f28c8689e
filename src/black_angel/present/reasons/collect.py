"""Why each piece that the deciding seat might try cannot be used now.

Legality is not decided here: a piece is explained only because no legal move begins with it.
"""

from black_angel.content.messages import Message, msg
from black_angel.engine import moves
from black_angel.engine.rules.ending import is_last_turn
from black_angel.engine.rules.turns import Turn
from black_angel.engine.state import OVER, State
from black_angel.present.pieces import picks
from black_angel.present.reasons import board, dice, frigate, space
from black_angel.present.reasons.situation import Situation

_STRANDED = msg("why-stranded")


def reasons(state: State) -> dict[str, Message]:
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
    kind: str, members: dict[str, Message], offered: set[str], stranding: set[str]
) -> dict[str, Message]:
    unused = {
        piece: _STRANDED if piece in stranding else reason
        for piece, reason in members.items()
        if piece not in offered
    }
    if len(unused) < max(len(members), 2):
        return unused
    # None can be used, so the commonest reason need be sent only once.
    given = list(unused.values())
    usual = max(given, key=given.count)
    return {kind: usual} | {piece: reason for piece, reason in unused.items() if reason != usual}


def _stranding(situation: Situation) -> set[str]:
    """The pieces of moves that are withheld only to keep a die within reach (rule 3.1)."""
    state = situation.state
    if not situation.firing or situation.player.has_die():
        return set()
    withheld = [move for move in state.step.moves(state) if move not in state.legal]
    return {piece for move in withheld for piece in picks(state, move)[:1]}


def _buttons(situation: Situation) -> dict[str, Message]:
    state = situation.state
    if not is_last_turn(state):
        passing = msg("why-pass-not-last-turn")
    elif isinstance(situation.step, Turn):
        passing = msg("why-pass-with-die")
    else:
        passing = msg("why-pass-mid-turn")
    told = {
        moves.SEQUENCE_B: msg("why-sequence-b-mid-turn"),
        moves.PASS: passing,
        moves.TURN_DIE: dice.why_not_turn(situation),
        moves.END_TURN: situation.first,
    }
    return {move.notation: reason for move, reason in told.items() if move not in state.legal}
