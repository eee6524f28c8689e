"""Changed copies of tuples. The state holds no list, so its copies can share every pile."""

from typing import TypeVar

T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def add(counts: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    changed = list(counts)
    changed[index] += amount
    return tuple(changed)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    changed = list(items)
    changed.remove(item)
    return tuple(changed)
