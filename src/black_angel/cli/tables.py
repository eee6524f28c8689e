"""`black-angel tables`"""

import json
from typing import TYPE_CHECKING

from black_angel.cli.console import messages
from black_angel.cli.database import DatabaseUrl, stored_games
from black_angel.cli.options import AsJson

if TYPE_CHECKING:
    from black_angel.table.schemas import OwnTable


def tables(database: DatabaseUrl = None, as_json: AsJson = False) -> None:
    """List the stored tables, the latest played first."""
    # Imported here, as the other commands need no database.
    from black_angel.server.storage.listing import all_tables

    with stored_games(database) as store:
        listed = all_tables(store)
    if as_json:
        print(json.dumps([_facts(table) for table in listed], indent=2))
    elif not listed:
        messages.print("There are no tables.")
    else:
        print(f"{'Table':32}  {'Last played, UTC':16}  {'State':7}  Seats")
        for table in listed:
            print(f"{table.id}  {table.updated:%Y-%m-%d %H:%M}  {_state(table):7}  {_seats(table)}")


def _state(table: "OwnTable") -> str:
    if table.damaged:
        return "damaged"
    return "over" if table.is_over else "playing" if table.started else "waiting"


def _seats(table: "OwnTable") -> str:
    """Returns the title and the names, with a mark on whoever is to move."""
    names = ", ".join(
        seat["name"]
        + ("" if seat["kind"] in ("human", "open") else f" [{seat['kind']}]")
        + (" (to move)" if number == table.current_seat else "")
        for number, seat in enumerate(table.seats)
    )
    return f"{table.options.title}: {names}" if table.options and table.options.title else names


def _facts(table: "OwnTable") -> dict[str, object]:
    options = table.options
    return {
        "id": table.id,
        "state": _state(table),
        "updated": table.updated.isoformat(),
        "seats": [{"name": seat["name"], "kind": seat["kind"]} for seat in table.seats],
        "current_seat": table.current_seat,
        "scores": table.scores,
        "title": options.title if options else "",
        "turn_seconds": options and options.turn_seconds,
        "club": options and options.club,
        "rated": bool(options and options.rated),
    }
