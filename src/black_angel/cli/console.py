"""Messages and progress, which go to standard error so that results can be piped."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import NoReturn

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from black_angel.content.quoting import shortened
from black_angel.lab.extras import MissingExtra
from black_angel.lab.work.pools import WorkError

messages = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)

_LINES_IN_A_LOG = 10
_LONGEST_ERROR = 600


def complain(reason: object) -> None:
    """Prints an error as one line, which stays short whatever input it repeats."""
    line = " ".join(str(reason).splitlines())
    messages.print(f"black-angel: {shortened(line, _LONGEST_ERROR)}")


def fail(reason: object) -> NoReturn:
    complain(reason)
    raise typer.Exit(1)


@contextmanager
def playing(written: Path | None) -> Iterator[None]:
    """Turns a failure in its block into one line, and sends bots' prints to standard error."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (ValueError, WorkError, MissingExtra) as error:
        fail(error)
    except OSError as error:
        path = error.filename or written
        fail(f"cannot write {path}: {error.strerror}" if path else error)


@contextmanager
def progress_bar(label: str, total: int, done: int = 0) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the count so far. In a log, it prints a few lines instead."""
    if messages.is_terminal:
        columns = (label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
        with Progress(*columns, console=messages, transient=True) as progress:
            task = progress.add_task(label, total=total, completed=done)
            yield lambda count: progress.update(task, completed=count)
        return

    def log(count: int) -> None:
        nonlocal done
        if count * _LINES_IN_A_LOG // total > done * _LINES_IN_A_LOG // total:
            messages.print(f"{label}: {count}/{total}")
        done = count

    yield log


def counted(n: int, one: str, many: str) -> str:
    return f"{n} {one if n == 1 else many}"
