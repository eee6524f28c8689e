"""A player's progress: what is added to it, and how it follows them."""

from datetime import UTC, datetime

from black_angel.server.storage import progress
from black_angel.table.progress import PuzzleTried


def test_of_two_entries_with_one_key_the_earlier_is_kept_in_any_order(server):
    first, second = (
        PuzzleTried(key="p", solved=day == 2, time=datetime(2027, 1, day, tzinfo=UTC))
        for day in (1, 2)
    )
    with server.store() as store, store.database.writing() as connection:
        for player, entries in {"ada": (first, second), "ben": (second, first)}.items():
            for entry in entries:
                progress.add(connection, player, entry)
            assert progress.entries_of(connection, player) == [first]
