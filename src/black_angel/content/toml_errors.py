"""Turns the TOML parser's errors, which it gives only as English text, into messages."""

import re
import tomllib

from black_angel.content.messages import Message, msg, verbatim
from black_angel.content.quoting import shortened

_LONGEST_QUOTED = 130
_PLACED = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)
_CURLY_QUOTE = re.compile("[\u2018\u2019\u201c\u201d]")
# By the key of its variant in `pack-toml-cause`, each error. A group is what it quotes of the file.
_CAUSES = {
    "statement": r"Invalid statement",
    "value": r"Invalid value",
    "date": r"Invalid date or datetime",
    "key": r"Invalid initial character for a key part",
    "line-end": r"Expected newline or end of document after a statement",
    "equals": r"Expected '=' after a key in a key/value pair",
    "heading": r"Expected '\]' at the end of a table declaration",
    "list-heading": r"Expected '\]\]' at the end of an array declaration",
    "expected": r"""Expected (['"]\W+['"])""",
    "open-list": r"Unclosed array",
    "open-table": r"Unclosed inline table",
    "open-text": r"Unterminated string",
    "backslash": r"Unescaped '\\' in a string",
    "illegal": r"Illegal character (.+)",
    "invalid": r"Found invalid character (.+)",
    "overwritten": r"Cannot overwrite a value",
    "table-twice": r"Cannot declare (.+) twice",
    "key-twice": r"Duplicate inline table key (.+)",
    "closed": r"Cannot mutate immutable namespace (.+)",
    "redefined": r"Cannot redefine namespace (.+)",
}


def explained(text: str, error: tomllib.TOMLDecodeError) -> Message:
    """Returns why the text is not TOML, and where."""
    placed = _PLACED.fullmatch(str(error))
    said, line, column = placed.groups() if placed else (str(error), None, None)
    if line is None or column is None:
        return msg("pack-not-toml-at-end", cause=_cause(said))
    curly = "yes" if _CURLY_QUOTE.search(text.split("\n")[int(line) - 1]) else "no"
    return msg("pack-not-toml", cause=_cause(said), line=int(line), column=int(column), curly=curly)


def _cause(said: str) -> Message:
    for cause, pattern in _CAUSES.items():
        if found := re.fullmatch(pattern, said):
            written = shortened("".join(found.groups()), _LONGEST_QUOTED)
            return msg("pack-toml-cause", cause=cause, written=written)
    return verbatim(shortened(said, _LONGEST_QUOTED))
