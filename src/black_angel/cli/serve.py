"""`black-angel serve`"""

import re
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

import segno
import typer

from black_angel.bots.roster import bot_from_entry
from black_angel.cli.console import fail, messages
from black_angel.cli.database import DatabaseUrl
from black_angel.lab.work.pools import one_thread_each

PASSPHRASE = "BLACK_ANGEL_PASSPHRASE"
CHANNEL = "BLACK_ANGEL_CHANNEL"
# A host's bot may take the name of any other of ours, so that a new one breaks no host's command.
_RESERVED = ("random", "easy", "normal", "expert", "human", "open")


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default 8642, or the next free one.")
    ] = None,
    database: DatabaseUrl = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that players use, for links.")
    ] = None,
    passphrase: Annotated[
        str | None, typer.Option(envvar=PASSPHRASE, help="Needed to make a table.")
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=N", help="Set a limit. It can be repeated.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=MODULE:CLASS", help="Offer a bot of your own at the table."),
    ] = None,
    channel: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar=CHANNEL,
            help="A group's chat, as an Apprise URL. It gets each turn.",
        ),
    ] = None,
    channel_language: Annotated[
        str, typer.Option(metavar="TAG", help="The language of the lines in that chat.")
    ] = "en",
    push_service: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL", help="A push service of your own, whose address is not public."
        ),
    ] = None,
) -> None:
    """Start the server."""
    one_thread_each()
    # Imported here, as the other commands need no web library.
    from black_angel.server import serving
    from black_angel.server.alerts.channel import Channel
    from black_angel.server.limits import Limits
    from black_angel.server.listening import ListenError
    from black_angel.server.settings import Settings
    from black_angel.server.storage.database import DatabaseError

    def ready(addresses: serving.Addresses) -> None:
        messages.print(f"Black Angel is at {addresses.own}/ (Ctrl+C stops it)")
        if addresses.others:
            _show_to_others(addresses.others)
        if browser:
            # A text-mode browser would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[addresses.welcome], daemon=True).start()

    if passphrase is not None and not passphrase.strip():
        fail("the passphrase is empty")
    try:
        settings = Settings(
            address=public_url and _origin(public_url),
            passphrase=passphrase,
            own_bots=dict(map(_own_bot, bot or [])),
            push_services=tuple(map(_push_service, push_service or [])),
            channel=channel,
            channel_language=channel_language,
            limits=Limits.parse(limit or []),
        )
        if channel:
            # So that a mistake is found now, and not at the first turn.
            Channel(channel, channel_language)
    except ValueError as error:
        fail(error)
    try:
        with suppress(KeyboardInterrupt):
            serving.serve(host, port, database, settings, ready)
    except (DatabaseError, ListenError) as error:
        fail(error)


def _origin(url: str) -> str:
    parts = urlsplit(url.lower())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
        raise ValueError("--public-url is like https://games.example.org, with no path")
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"


def _push_service(url: str) -> str:
    parts = urlsplit(url.lower())
    if parts.scheme != "https" or not parts.hostname or parts.path.strip("/"):
        raise ValueError("--push-service is like https://push.example.org:8443, with no path")
    return _origin(url)


def _own_bot(option: str) -> tuple[str, str]:
    """Returns the name and the entry in a `--bot` option. The name defaults to the class's."""
    named = re.fullmatch(r"([\w -]+)=(.+)", option)
    name, entry = (named[1], named[2]) if named else (option.rpartition(":")[2], option)
    if name in _RESERVED or not re.fullmatch(r"[\w -]{1,24}", name):
        raise ValueError(f"--bot needs a short name of its own, as in Mine={entry}")
    # So that a mistake is found now, and not in the middle of a game.
    bot_from_entry(entry, "")
    return name, entry


def _show_to_others(addresses: list[str]) -> None:
    first, *rest = (f"{address}/" for address in addresses)
    messages.print(f"Other devices can open {first}")
    # A console that cannot show the blocks goes without the code.
    with suppress(UnicodeEncodeError):
        segno.make_qr(first).terminal(sys.stderr, compact=True, border=2)
    if rest:
        messages.print(f"If they cannot, try --public-url with one of: {', '.join(rest)}")
