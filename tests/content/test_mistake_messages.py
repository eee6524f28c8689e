"""A pack's mistakes are messages, which need Fluent only once they are put into words."""

import re
import subprocess
import sys
import tomllib
from typing import get_args

import pytest

from black_angel import PackError
from black_angel.content import phrases, short_forms
from black_angel.content.loading import parse_pack, standard_text
from black_angel.content.suggestions import WordKind, unknown
from black_angel.content.translator import LOCALES, languages, translator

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
    kinds = get_args(WordKind)
    assert len({translator().text(unknown(kind, "a", "b")) for kind in kinds}) == len(kinds)


@pytest.mark.parametrize(
    ("phrase", "reasons"),
    [("+".join(map(chr, range(0x4E00, 0x4EC8))), 4), ("\ufdfa" * 150, 1)],
    ids=["many words", "letters that grow when tidied"],
)
def test_the_worst_phrase_can_still_be_worded(phrase, reasons):
    text = standard_text().replace("1 robot or robot move", phrase)
    assert refusal(text).mistakes[0].count("unknown gain") == reasons


@pytest.mark.parametrize(
    ("reader", "typed", "meant"),
    [
        (phrases.read_effect, "2 robts", "robot"),
        (phrases.read_effect, "2 ressources", "resource"),
        (phrases.read_effect, "1 sihp", "ship"),
        (phrases.read_effect, "robotmove", "robot move"),
        (phrases.read_effect, "vp per gren mission in space", "vp per green mission in space"),
        (phrases.read_effect, "2 coins", None),
        (phrases.read_colour, "greey", None),
        (short_forms.hal_half, "repair aclockwise", None),
        (phrases.read_effect, "2 xp", None),
        (phrases.read_effect, "1 tile", None),
        (phrases.read_effect, "3 vp per orange mission", None),
        (phrases.read_effect, "3 vp per red mission in space", None),
        (phrases.read_end_scoring, "2 vp per debri", "vp per debris"),
        (phrases.read_end_scoring, "2 vp per tile", None),
        (phrases.read_end_scoring, "2 vp per ship", None),
        (phrases.read_colour, "red", None),
        (short_forms.hal_half, "repair anticlockwse", "repair anticlockwise"),
        (short_forms.hal_half, "repair", None),
        (lambda typed: short_forms.boost(typed, ()), "unlock gray die", None),
    ],
)
def test_only_a_plain_misspelling_gets_a_suggestion(reader, typed, meant):
    ending = f"; the nearest is '{meant}'$" if meant else "; write one of these[^;]*$"
    with pytest.raises(PackError, match=ending):
        reader(typed)


@pytest.mark.parametrize("language", languages())
def test_each_reason_can_be_worded_in_each_language(language):
    values = {"what": "cost", "colour": "gray", "n": 2, "number": 2, "unknown": "?", "known": "?"}
    values |= dict.fromkeys(["a", "b", "key", "name", "nearest", "written"], "'x'")
    catalogue = (LOCALES / "en" / "pack-check.ftl").read_text("utf-8")
    ids = re.findall(r"(?m)^(pack-(?:unclear|other-[^f]|write|halves|amount-alone)\S*)", catalogue)
    worded = {translator(language).text({"id": id, "args": values}) for id in ids}
    assert len(worded) == len(ids) > 10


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
    assert (ran.stderr, ran.stdout) == ("", "pack-misspelt\n")


def test_a_misspelt_heading_is_not_also_counted_as_too_few():
    [mistake] = refusal(standard_text().replace("[[strips]]", "[[strip]]", 1)).mistakes
    assert "'strips'" in mistake


def test_other_faces_in_everyday_words():
    assert short_forms.end_scoring("2 VP per robot on a workstation") == (
        "2 vp per robot in workstation"
    )
    assert short_forms.end_scoring("2 VP per mission card in hand") == "2 vp per mission in hand"
    assert short_forms.boost("2 VP when you repair", ()) == "vp on repair"
    assert short_forms.action("discover a technology") == "discover"
    assert short_forms.space_hex("gray comets") == "gray comet"
