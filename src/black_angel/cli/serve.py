"""`black-angel serve`"""

import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from black_angel.cli.console import fail, messages


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default 8642, or the next free one.")
    ] = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="By default, SQLite in your data folder.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Start the server."""
    # Imported here, as the other commands need no web library.
    from black_angel.server import serving
    from black_angel.server.database import DatabaseError

    def ready(address: str) -> None:
        messages.print(f"Black Angel is at {address} (Ctrl+C stops it)")
        if browser:
            # A text-mode browser would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    try:
        with suppress(KeyboardInterrupt):
            serving.serve(host, port, database, ready)
    except (DatabaseError, serving.ListenError) as error:
        fail(error)
