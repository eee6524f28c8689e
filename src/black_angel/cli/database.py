"""The `--database` option, and the store that it names."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from black_angel.cli.console import fail

if TYPE_CHECKING:
    from black_angel.server.storage.store import Store

DATABASE = "BLACK_ANGEL_DATABASE"

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar=DATABASE,
        help="postgresql://... or a SQLite file. By default, one in your data folder.",
    ),
]


@contextmanager
def stored_games(database: str | None) -> Iterator["Store"]:
    """Opens a database that exists, and turns any failure into one line."""
    # Imported here, as the other commands need no database.
    from black_angel.server.stopping import OrderlyStop
    from black_angel.server.storage.database import DatabaseError
    from black_angel.server.storage.store import Store
    from black_angel.table.errors import Refusal

    try:
        with OrderlyStop() as stop, stop.database(database, create=False) as opened:
            yield Store(opened)
    except (DatabaseError, Refusal) as error:
        fail(error)
