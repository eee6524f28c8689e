"""Writes features as pieces of bytes, most of which are made once and then shared.

All features are on one scale: a flag is 16, a thing counted is 8, and a VP or a turn is 4.
"""

from typing import Final

FLAG: Final = 16
COUNTED: Final = 8
QUARTERS: Final = 4

_BYTES: Final = [bytes([n]) for n in range(256)]


def put(pieces: list[bytes], amount: int) -> None:
    pieces.append(_BYTES[0 if amount < 0 else 255 if amount > 255 else amount])


def flag(pieces: list[bytes], holds: bool) -> None:
    pieces.append(_BYTES[FLAG if holds else 0])


def put_all(pieces: list[bytes], amounts: list[int]) -> None:
    for amount in amounts:
        put(pieces, amount)


class Ladder:
    """Writes a count as a flag for each of the `rungs` that it reaches."""

    __slots__ = ("pieces", "top")

    def __init__(self, *rungs: int) -> None:
        self.top = rungs[-1]
        self.pieces = [
            bytes([FLAG if count >= rung else 0 for rung in rungs]) for count in range(self.top + 1)
        ]

    def put(self, pieces: list[bytes], count: int) -> None:
        pieces.append(self.pieces[0 if count < 0 else self.top if count > self.top else count])


TO_2: Final = Ladder(1, 2)
TO_3: Final = Ladder(1, 2, 3)
TO_4: Final = Ladder(1, 2, 3, 4)
TO_6: Final = Ladder(1, 2, 3, 4, 5, 6)
TO_12: Final = Ladder(1, 2, 3, 4, 5, 6, 7, 9, 12)
