"""An error repeats only a little of what caused it."""

import pytest

from black_angel import Game, PackError, load_pack
from black_angel.content.loading import parse_pack, standard_text
from black_angel.content.phrases import read_effect

LONG = "x" * 20_000


def test_a_packs_text_in_place_of_its_path_is_named_as_such():
    with pytest.raises(PackError, match=r"^a pack is given by its file's path, not by the file's"):
        Game.new(pack=standard_text())


@pytest.mark.parametrize("path", [f"{LONG}/mine.toml", "a\0/mine.toml"], ids=["long", "null"])
def test_a_path_that_cannot_be_one_is_quoted_by_its_ends(path):
    with pytest.raises(PackError, match=r"^cannot read the pack .{,200}mine\.toml': .{,60}$"):
        load_pack(path)


@pytest.mark.parametrize(
    "text",
    [f"[{LONG}]\n[{LONG}]", f"[[{LONG}]]\n[[{LONG.upper()}]]", f"{LONG} = 1", f'name = "{LONG}"'],
    ids=["table twice", "two spellings", "key", "value"],
)
def test_a_long_word_in_a_pack_is_cut_short(text):
    with pytest.raises(PackError) as refused:
        parse_pack(text)
    assert max(map(len, refused.value.mistakes)) < 300


@pytest.mark.parametrize("phrase", ["vp + " * 1000, "\ufdfa" * 400], ids=["long", "grows"])
def test_a_phrase_over_the_limit_is_refused_before_it_is_read(phrase):
    with pytest.raises(PackError, match=r"^it is over the limit of 3,000 characters$"):
        read_effect(phrase)
