"""The libraries that the base install leaves out."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ModuleNotFoundError):
    """Its message has the command that installs the extra."""


def missing(module: str | None, extra: str) -> MissingExtra:
    advice = f'In a clone of Black Angel, run: pip install ".[{extra}]"'
    return MissingExtra(f"{module} is not installed. {advice}", name=module)


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Surrounds the imports that an extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise missing(error.name, name) from None
