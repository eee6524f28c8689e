"""Gathers the commands. With none, it starts the game."""

import os
import sys
from importlib.metadata import version
from inspect import isbuiltin
from typing import Annotated

import typer

from black_angel.cli.balance import balance
from black_angel.cli.console import messages
from black_angel.cli.database import DATABASE
from black_angel.cli.delete import delete
from black_angel.cli.export import export
from black_angel.cli.pack import pack
from black_angel.cli.replay import replay
from black_angel.cli.serve import PASSPHRASE, serve
from black_angel.cli.simulate import simulate
from black_angel.cli.train import train
from black_angel.engine.rules import flow

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve)
app.command()(replay)
app.command()(export)
app.command()(delete)
app.command()(simulate)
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
            database=os.environ.get(DATABASE) or None, passphrase=os.environ.get(PASSPHRASE) or None
        )


def main() -> None:
    try:
        sys.exit(app(prog_name="black-angel", standalone_mode=False))
    except typer.TyperException as error:
        messages.print(f"black-angel: {error.format_message()}")
        sys.exit(error.exit_code)
