"""The libraries that the base install leaves out."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ModuleNotFoundError):
    """An optional library is not installed. The message has the command that installs it."""


def missing(module: str | None, extra: str) -> MissingExtra:
    advice = f'In a clone of Black Angel, run: pip install ".[{extra}]"'
    return MissingExtra(f"{module} is not installed. {advice}", name=module)


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Turns a failed import in its block into MissingExtra."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise missing(error.name, name) from None
