"""The cards that had been seen in public at any position of a table."""

from black_angel.content.messages import msg
from black_angel.engine.recording import seen_by
from black_angel.present.seen import Seen, seen_in_public
from black_angel.table.errors import Refusal, damage_reported
from black_angel.table.history import History
from black_angel.table.positions import replayed
from black_angel.table.review import Review


def seen_at(history: History, index: int, better: int | None, review: Review | None) -> Seen:
    """Returns what had been seen after `index` moves, and then `better` moves of the review's line.

    The game's own moves are read from the log, so they need not replay under today's rules.
    """
    table = history.table
    if not 0 <= index <= table.played:
        raise Refusal(404, msg("refusal-past-the-end", moves=str(table.played)))
    moves = [entry.events for entry in history.entries[: index + 1]]
    if better is not None:
        moves += replayed(history, index, better, review).events[index:]
    with damage_reported():
        events = [seen_by(event, None) for move in moves for event in move]
        return seen_in_public(table.state.pack, table.state.seats, history.origin, events)
