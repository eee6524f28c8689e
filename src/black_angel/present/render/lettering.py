"""The picture's font, and how much room a text takes in it."""

import re
from base64 import b64encode
from functools import cache
from importlib import resources
from unicodedata import east_asian_width

FONT_FILE = resources.files(__package__).joinpath("data/barlow.ttf")
# A browser finds the first in the picture itself, and a rasteriser finds the second in the file.
FAMILIES = "'Black Angel picture', 'Barlow Semi Condensed SemiBold', 'Arial Narrow', sans-serif"
ELLIPSIS = "\N{HORIZONTAL ELLIPSIS}"

_WIDTHS = {
    **dict.fromkeys(" .,:;'!|ijlI\N{MIDDLE DOT}", 0.23),
    **dict.fromkeys("1frt()-/", 0.34),
    **dict.fromkeys("mwMW%@", 0.73),
}
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


@cache
def font_face() -> str:
    font = b64encode(FONT_FILE.read_bytes()).decode()
    return f"@font-face{{font-family:'Black Angel picture';src:url(data:font/ttf;base64,{font})}}"


def _ems(letter: str) -> float:
    if letter > "\xff":
        return 1 if east_asian_width(letter) in "WF" or letter == ELLIPSIS else 0.7
    return _WIDTHS.get(letter, 0.56 if letter.isupper() else 0.49)


def width_of(words: str, size: float) -> float:
    """Returns about how wide the text is."""
    return size * sum(map(_ems, words))


def cut_to(words: str, size: float, room: float) -> str:
    if width_of(words, size) <= room + 0.01:
        return words
    while words and width_of(words + ELLIPSIS, size) > room:
        words = words[:-1]
    return words.rstrip() + ELLIPSIS


def wrapped(words: str, size: float, room: float) -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and width_of(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def escaped(words: str) -> str:
    """Returns the text as XML, in ASCII so that a file of it is the same in any encoding."""
    plain = _NOT_IN_XML.sub(" ", words).replace("&", "&amp;")
    return (
        plain.replace("<", "&lt;")
        .replace(">", "&gt;")
        .encode("ascii", "xmlcharrefreplace")
        .decode()
    )


def needs_other_fonts(svg: str) -> bool:
    """Returns whether the picture has letters that its own font lacks."""
    letters = {chr(int(number)) for number in re.findall(r"&#(\d+);", svg)}
    return any(letter > "\xff" for letter in letters - {ELLIPSIS})
