"""`black-angel export`"""

from typing import Annotated

import typer

from black_angel.cli.database import DatabaseUrl, stored_games


def export(
    table: Annotated[str, typer.Argument(help="The table's id, as in its address.")],
    database: DatabaseUrl = None,
) -> None:
    """Print a stored game as a save, finished or not, with all its secrets."""
    with stored_games(database) as store:
        save = store.history(table).save()
    print(save, end="")
