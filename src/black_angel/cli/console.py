"""Messages and progress, which go to standard error so that results can be piped."""

from typing import NoReturn

import typer
from rich.console import Console

messages = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)


def fail(reason: object) -> NoReturn:
    messages.print(f"black-angel: {reason}")
    raise typer.Exit(1)
