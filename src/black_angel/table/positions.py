"""The positions that a review steps through."""

from dataclasses import dataclass, replace
from typing import Generic

from typing_extensions import TypedDict

from black_angel.content.messages import msg
from black_angel.content.shapes import Said
from black_angel.engine.arguments import legal_move
from black_angel.engine.events import Event
from black_angel.engine.recording import play_recorded
from black_angel.engine.state import State
from black_angel.game import beginning, position
from black_angel.present.forms import Form, LogLine
from black_angel.present.offers import offers
from black_angel.present.scenes import whole_scene
from black_angel.present.shapes import Offer, Phrase
from black_angel.table.errors import Refusal, replaying
from black_angel.table.history import History
from black_angel.table.responses import Responses
from black_angel.table.review import Review, reviewed_seat
from black_angel.table.roles import Role
from black_angel.table.schemas import TableState
from black_angel.table.table import Entry


class Position(TypedDict, Generic[Said, Phrase, LogLine]):
    """A moment of a finished game, and the viewer's move from it if the next was theirs.

    The table offers no moves. Its log has the last move, or all those of a better line.
    """

    table: TableState[Said, Phrase, LogLine]
    next: Offer[Phrase] | None


def position_at(
    history: History,
    role: Role,
    index: int,
    better: int | None,
    review: Review | None,
    form: Form[Said, Phrase, LogLine],
) -> Position[Said, Phrase, LogLine]:
    """Returns the position after `index` moves, and then `better` moves of the review's line."""
    table = history.table
    seat = reviewed_seat(table, role)
    if index > table.played:
        raise Refusal(404, msg("refusal-past-the-end", moves=str(table.played)))
    line = replayed(history, index, better, review)
    state, events, played = line.state, line.events, len(line.events)
    told = range(index + 1 if better else max(played, 1), played + 1)
    entries = [Entry(n, table.version, False, events[n - 1]) for n in told]
    shown = Responses(replace(table, state=state, played=played), entries).in_form(form).state(seat)
    shown["moves"], shown["reasons"], shown["hints"] = [], {}, False
    shown["scenes"] = [whole_scene(last, seat) for last in events[-1:]]
    own = offers(state) if line.next is not None and state.step.seat == seat else []
    made = (form.offer(offer) for offer in own if offer["move"] == line.next)
    return {"table": shown, "next": next(made, None)}


@dataclass(frozen=True)
class Replayed:
    """A position, the events of each move that led to it, and the move that follows, if any."""

    state: State
    events: list[list[Event]]
    next: str | None


def replayed(history: History, index: int, better: int | None, review: Review | None) -> Replayed:
    """Plays `index` moves of the game again, and then `better` moves of the review's line."""
    game = history.game()
    moves = [move.notation for move in game.history()]
    if better is not None:
        moves[index:] = _better_line(review, index)
    played = index + (better or 0)
    if played > len(moves):
        raise Refusal(404, msg("refusal-past-the-line", moves=len(moves) - index))
    state = position(beginning(game))
    with replaying():
        events = [play_recorded(state, legal_move(state, move)) for move in moves[:played]]
    return Replayed(state, events, moves[played] if played < len(moves) else None)


def _better_line(review: Review | None, index: int) -> list[str]:
    for turn in review["turns"] if review else []:
        if turn["index"] == index and turn["line"]:
            return turn["line"]
    raise Refusal(404, msg("refusal-no-better-line"))
