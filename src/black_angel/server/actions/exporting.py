"""A table as a save file."""

from sqlalchemy import Connection

from black_angel.engine.saving.format import SeatPart
from black_angel.engine.saving.saves import write_save
from black_angel.server.storage.store import Store
from black_angel.server.table import Table


def export(store: Store, connection: Connection, table: Table) -> str:
    """It has every secret of the game, and no token or chat."""
    seats = [
        SeatPart.model_construct(name=sitter.name, bot=None if sitter.is_person else sitter.kind)
        for sitter in table.sitters
    ]
    return write_save(store.saved(connection, table)._replace(seats=seats))
