"""`black-angel delete`"""

from typing import Annotated

import typer

from black_angel.cli.console import fail, messages
from black_angel.cli.database import DatabaseUrl, stored_games


def delete(
    table: Annotated[str | None, typer.Argument(help="The table's id, as in its address.")] = None,
    idle_days: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=100_000, help="Delete every table not played for so many days."
        ),
    ] = None,
    database: DatabaseUrl = None,
) -> None:
    """Delete a stored table, or all the idle ones, for good."""
    if (table is None) == (idle_days is None):
        fail("give either a table's id or --idle-days")
    # Imported here, as the other commands need no tables.
    from black_angel.table.changes import Change, Delete

    with stored_games(database) as store:
        if idle_days is not None:
            messages.print(f"Tables deleted: {store.delete_idle(idle_days)}")
        elif table is not None:
            store.write(Change(Delete(table)))
