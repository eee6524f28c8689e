"""`black-angel export`"""

import sys
from contextlib import closing
from typing import Annotated

import typer

from black_angel.cli.console import fail
from black_angel.cli.serve import DatabaseUrl


def export(
    table: Annotated[str, typer.Argument(help="The table's id, as in its address.")],
    database: DatabaseUrl = None,
) -> None:
    """Print a stored game as a save, finished or not, with all its secrets."""
    # Imported here, as the other commands need no database.
    from black_angel.server.actions import exporting
    from black_angel.server.refusals import Refusal
    from black_angel.server.storage.database import DatabaseError, open_database
    from black_angel.server.storage.store import Store

    try:
        with (
            closing(open_database(database, create=False)) as opened,
            opened.reading() as connection,
        ):
            store = Store(opened)
            sys.stdout.write(exporting.export(store, connection, store.read(connection, table)[0]))
    except (DatabaseError, Refusal) as error:
        fail(error)
