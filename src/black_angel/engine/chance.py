"""Every roll and shuffle: a keyed hash of a counter, the same on every platform."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Final, TypeVar

T = TypeVar("T")

KEY_BYTES: Final = 32
_BLOCK: Final = 64


def key_of(seed: int | str) -> bytes:
    text = f"int {seed:x}" if isinstance(seed, int) else f"str {seed}"
    return blake2b(text.encode("utf-8", "surrogatepass"), digest_size=KEY_BYTES).digest()


class Chance:
    """A stream of bytes, of which `used` are spent. `block` caches the current 64."""

    __slots__ = ("block", "key", "used")

    def __init__(self, key: bytes, used: int = 0, block: bytes = b"") -> None:
        self.key = key
        self.used = used
        self.block = block

    def __reduce__(self) -> tuple[object, ...]:
        return Chance, (self.key, self.used)

    def below(self, n: int) -> int:
        """Returns a uniform number from 0 to n - 1, for n up to 256."""
        fair = 256 - 256 % n
        while True:
            used = self.used
            offset = used % _BLOCK
            if not offset or not self.block:
                self.block = blake2b(b"%d" % (used // _BLOCK), key=self.key).digest()
            self.used = used + 1
            byte = self.block[offset]
            if byte < fair:
                return byte % n

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return tuple(order)
