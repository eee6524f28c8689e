"""A rolled die as a small number: its value, its colour, and the colour that it counts as."""

from typing import Final

NO_DIE: Final = -1
DIE_CODES: Final = 48
FACES: Final[tuple[int, ...]] = (0, 1, 1, 2, 3, 3)


def make_die(colour: int, value: int) -> int:
    return colour << 4 | colour << 2 | value


def value_of(die: int) -> int:
    return die & 3


def colour_of(die: int) -> int:
    return die >> 2 & 3


def counts_as(die: int) -> int:
    return die >> 4


def opposite(die: int) -> int:
    return die ^ 2


def set_to_three(die: int) -> int:
    return die | 3


def recoloured(die: int, colour: int) -> int:
    return colour << 4 | die & 15


def restored(die: int) -> int:
    return recoloured(die, colour_of(die))


def is_die(code: int) -> bool:
    return 0 <= code < DIE_CODES and colour_of(code) < 3


def with_die(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    """Returns the dice with one more, sorted, so that equal compartments are equal tuples."""
    changed = list(dice)
    changed.append(die)
    changed.sort()
    return tuple(changed)
