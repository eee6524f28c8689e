"""The systems that are too old for Node, which builds the page. No other library needs as much."""

import platform
import struct

OLDEST_MACOS = (13, 5)
OLDEST_GLIBC = (2, 28)
# What a Python that was built for an older macOS is told on any from 11 on.
_HIDDEN_MACOS = (10, 16)


def unmet_need() -> str | None:
    """Returns why the game cannot be built here, or None if nothing is known against it."""
    macos = platform.mac_ver()[0]
    if macos and _numbers(macos) < OLDEST_MACOS and _numbers(macos) != _HIDDEN_MACOS:
        return f"it needs macOS {_dotted(OLDEST_MACOS)} or later, and this is {macos}"
    library, version = platform.libc_ver()
    if library == "glibc" and _numbers(version) < OLDEST_GLIBC:
        return (
            f"it needs a Linux with glibc {_dotted(OLDEST_GLIBC)} or later, and this has {version}"
        )
    if struct.calcsize("P") < 8:
        return "it needs a 64-bit Python, and this one is 32-bit"
    return None


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split(".")[:2])


def _dotted(version: tuple[int, int]) -> str:
    return ".".join(map(str, version))
