"""What each asker is told about a table."""

import json
from contextlib import suppress

from black_angel.engine.events import seen_by
from black_angel.engine.offers import offers
from black_angel.engine.story import tell
from black_angel.engine.view import view_of
from black_angel.server.bodies import LogEntry, OwnSeat, OwnTable, Seat, TableState
from black_angel.server.keys import seat_token
from black_angel.server.refusals import Refusal, damage_reported
from black_angel.server.store import Entry, Listing
from black_angel.server.table import Table


def table_state(table: Table, seat: int | None, entries: list[Entry]) -> TableState:
    state = table.state
    with damage_reported():
        log = [
            LogEntry(index=index, lines=tell(state.pack, [seen_by(e, seat) for e in events]))
            for index, events in entries
        ]
    return TableState(
        id=table.id,
        version=table.version,
        seat=seat,
        seats=[Seat(name=sitter.name, kind=sitter.kind) for sitter in table.sitters],
        current_seat=table.current_seat,
        is_over=table.current_seat is None,
        moves=offers(state) if seat is not None and seat == table.current_seat else [],
        can_undo=table.can_undo(seat),
        view=view_of(state, seat),
        played=table.played,
        log=log,
    )


def own_table(listing: Listing, maker: str) -> OwnTable:
    with damage_reported():
        seats = [
            OwnSeat(
                name=sitter.name,
                kind=sitter.kind,
                token=sitter.token and seat_token(maker, listing.id, seat),
            )
            for seat, sitter in enumerate(listing.sitters)
        ]
        summary = json.loads(listing.summary)
        return OwnTable(id=listing.id, seats=seats, updated=listing.updated, **summary)


def own_tables(listings: list[Listing], maker: str) -> list[OwnTable]:
    """One that cannot be read is left out, so that it does not hide the others."""
    tables = []
    for listing in listings:
        with suppress(Refusal):
            tables.append(own_table(listing, maker))
    return tables
