"""A pack's mistakes are messages, which need Fluent only once they are put into words."""

import subprocess
import sys
import tomllib
from typing import get_args

import pytest

from black_angel import PackError
from black_angel.content import phrases
from black_angel.content.loading import parse_pack, standard_text
from black_angel.content.translator import translator

BAD_TOML = [
    "?",
    "a = Mine",
    "a = 2023-02-30",
    "a.? = 1",
    "a = 1 2",
    "a",
    "[a\n",
    "[[a]\n",
    "a = 'b",
    "a = [1 2]",
    "a = {b = 1 c}",
    'a = "b',
    r'a = "C:\games"',
    'a = "b\n',
    "a = 'b\n'",
    "a = 1\na = 2",
    "[a]\n[a]",
    "a = {b = 1, b = 2}",
    "a = []\n[[a]]",
    "[a.b]\n[a]\nb.c = 1",
    "\n" * 2000 + " " * 2000 + "?",
]


def refusal(text):
    with pytest.raises(PackError) as refused:
        parse_pack(text)
    return refused.value


@pytest.mark.parametrize("text", BAD_TOML, ids=lambda text: text.strip())
def test_the_toml_parsers_error_comes_from_the_catalogue(text):
    with pytest.raises(tomllib.TOMLDecodeError) as parsers:
        tomllib.loads(text)
    error = refusal(text)
    assert error.messages[0]["args"]["cause"]["id"] == "pack-toml-cause"
    assert str(error) == f"the pack is not TOML: {parsers.value}"


def test_a_rare_error_of_the_toml_parser_is_quoted():
    assert "Invalid hex value (at line 1" in str(refusal(r'a = "\uXXXX"'))


def test_each_kind_of_unknown_word_has_its_own_message():
    kinds = get_args(phrases.WordKind)
    assert len({translator().text(phrases.unknown(kind, "a", "b")) for kind in kinds}) == len(kinds)


@pytest.mark.parametrize(
    ("phrase", "unknown"),
    [("+".join(map(chr, range(0x4E00, 0x4EC8))), 200), ("\ufdfa" * 400, 1)],
    ids=["many words", "letters that grow when tidied"],
)
def test_the_worst_phrase_can_still_be_worded(phrase, unknown):
    text = standard_text().replace("1 robot or robot move", phrase)
    assert refusal(text).mistakes[0].count("unknown gain") == unknown


def test_a_pack_is_checked_without_fluent():
    program = """
import sys
sys.modules["fluent"] = sys.modules["babel"] = None
from black_angel import PackError
from black_angel.content.loading import parse_pack, standard_text
try:
    parse_pack(standard_text().replace("1 robot or robot move", "1 rbot"))
except PackError as error:
    print(error.messages[0]["args"]["reason"]["id"])
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (ran.stderr, ran.stdout) == ("", "pack-unknown\n")
