"""Gathers the commands. With none, it starts the game."""

import errno
import io
import os
import sys
from importlib.metadata import version
from inspect import isbuiltin
from typing import Annotated

import typer

from black_angel.cli.balance import balance
from black_angel.cli.console import complain
from black_angel.cli.database import DATABASE
from black_angel.cli.delete import delete
from black_angel.cli.export import export
from black_angel.cli.league import league
from black_angel.cli.pack import pack
from black_angel.cli.replay import replay
from black_angel.cli.serve import CHANNEL, PASSPHRASE, serve
from black_angel.cli.simulate import simulate
from black_angel.cli.tables import tables
from black_angel.cli.train import train
from black_angel.engine.rules import flow

_FAILURES_TO_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF, errno.EPIPE)

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve)
app.command()(replay)
app.command()(tables)
app.command()(export)
app.command()(delete)
app.command()(simulate)
app.command()(league)
app.command()(train)
app.command()(balance)
app.add_typer(pack, name="pack")


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Black Angel, an unofficial edition. With no command, it opens the game in your browser."""
    if show_version:
        build = "compiled" if isbuiltin(flow.play) else "pure Python"
        print(f"black-angel {version('black-angel')} ({build})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        # Called so, it is given none of its options' variables.
        serve(
            database=os.environ.get(DATABASE) or None,
            passphrase=os.environ.get(PASSPHRASE) or None,
            channel=os.environ.get(CHANNEL) or None,
        )


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name must not stop a command on a console that lacks its letters.
        sys.stdout.reconfigure(errors="replace")
    try:
        status = app(prog_name="black-angel", standalone_mode=False)
        # Left to Python's exit, a failure to write would be reported as a fault of ours.
        print(end="", flush=True)
    except typer.TyperException as error:
        complain(error.format_message())
        status = error.exit_code
    except OSError as error:
        # Each command answers for the files that it opens, which leaves standard output.
        if error.filename is not None or error.errno not in _FAILURES_TO_WRITE:
            raise
        if error.errno != errno.EPIPE:
            complain(f"cannot write the output: {error.strerror}")
        # What is still unwritten goes nowhere, or Python would try it again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    sys.exit(status)
