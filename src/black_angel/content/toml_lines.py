"""Finds the line of each value and heading in a TOML text, which the parser does not tell."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator

Place = tuple[int | str, ...]

STRING = "|".join(
    (
        r'"""(?:\\.|[^\\])*?(?:"{3,5}|\Z)',
        r"'''.*?(?:'{3,5}|\Z)",
        r'"(?:\\.|[^"\\\n])*"?',
        r"'[^'\n]*'?",
    )
)
_TOKEN = re.compile(rf"#[^\n]*|{STRING}|[\w:+-]+|[\[\]{{}}.=,\n]", re.DOTALL)


def lines_of(text: str) -> dict[Place, int]:
    """Returns the line on which each place of a valid text is first written."""
    return _Scanner(text).scan()


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for found in _TOKEN.finditer(text + "\n"):
        if not found[0].startswith("#"):
            yield found[0], line
        line += found[0].count("\n")


class _Scanner:
    def __init__(self, text: str) -> None:
        self.tokens = _tokens(text)
        self.token, self.line = next(self.tokens)
        self.lines: dict[Place, int] = {(): 1}
        # How many entries each [[list]] has had so far.
        self.entries: Counter[Place] = Counter()

    def advance(self) -> None:
        self.token, self.line = next(self.tokens, ("", self.line))

    def skip(self, *tokens: str) -> None:
        while self.token in tokens:
            self.advance()

    def note(self, place: Place) -> Place:
        self.lines.setdefault(place, self.line)
        return place

    def scan(self) -> dict[Place, int]:
        table: Place = ()
        self.skip("\n")
        while self.token:
            if self.token == "[":
                table = self.heading()
            else:
                self.value(self.key(table))
            self.skip("\n")
        return self.lines

    def heading(self) -> Place:
        self.advance()
        is_entry = self.token == "["
        self.skip("[")
        place = self.key(())
        if is_entry:
            self.entries[place] += 1
            place = self.note((*place, self.entries[place] - 1))
        self.skip("]")
        return place

    def key(self, place: Place) -> Place:
        """Reads a key, which may be dotted, and the "=" after it."""
        while self.token not in ("=", "]", ""):
            if self.entries[place]:
                place = (*place, self.entries[place] - 1)
            is_quoted = self.token[0] in "\"'"
            name = tomllib.loads(f"key = {self.token}")["key"] if is_quoted else self.token
            place = self.note((*place, name))
            self.advance()
            self.skip(".")
        self.skip("=")
        return place

    def value(self, place: Place) -> None:
        self.note(place)
        closing = {"[": "]", "{": "}"}.get(self.token)
        self.advance()
        if closing is None:
            # A date or a fraction is several tokens.
            while self.token not in (",", "]", "}", "\n", ""):
                self.advance()
            return
        index = 0
        self.skip("\n")
        while self.token not in (closing, ""):
            self.value((*place, index) if closing == "]" else self.key(place))
            index += 1
            self.skip(",", "\n")
        self.advance()
