"""A shipped pack is chosen by its name, and a seed's game on it never changes."""

import pickle
from hashlib import blake2b
from pathlib import Path

import pytest

from black_angel import Game, PackError, load_pack
from black_angel.content.loading import SHIPPED, parse_pack, shipped_pack, shipped_text
from black_angel.content.messages import verbatim
from black_angel.content.nouns import mission_name, pack_name
from black_angel.content.translator import languages, translator
from black_angel.game import position


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pack_of(game):
    return position(game).pack


@pytest.mark.parametrize("name", SHIPPED)
def test_a_name_gives_the_shipped_pack_and_so_does_a_save_of_it(name):
    game = Game.new(pack=name)
    copies = [
        Game.new(pack=name.title()),
        Game.loads(game.dumps()),
        pickle.loads(pickle.dumps(game)),
    ]
    assert all(pack_of(each) is shipped_pack(name) for each in (game, *copies))


@pytest.mark.parametrize("name", SHIPPED)
def test_a_file_hides_the_shipped_pack_of_its_name_but_a_folder_does_not(name):
    Path(name).write_text(shipped_text("standard").replace('"Standard"', '"Mine"'), "utf-8")
    assert pack_of(Game.new(pack=name)).name == "Mine"
    Path(name).unlink()
    Path(name).mkdir()
    assert load_pack(name) is shipped_pack(name)


@pytest.mark.parametrize("path", ["./lean", "lean.toml", Path("lean")], ids=repr)
def test_what_is_plainly_a_path_is_never_a_name(path):
    with pytest.raises(PackError, match=r"^cannot read the pack '.*lean.*': [^;]*$"):
        load_pack(path)


def test_a_misspelt_name_is_told_the_names():
    with pytest.raises(PackError, match=r"'laen': .*come with the game are standard and lean$"):
        Game.new(pack="laen")


@pytest.mark.parametrize("language", languages())
def test_leans_names_are_translated_and_fit_on_a_card(language):
    def names(pack):
        return [translator(language).text(mission_name(pack, card)) for card in pack.all_missions]

    lean = shipped_pack("lean")
    assert len({*names(lean), *names(shipped_pack("standard"))}) == 120
    assert max(len(name) for name in names(lean)) <= 17
    assert max(len(word) for name in names(lean) for word in name.split()) <= 11
    own = [lean.name, *(card.name for card in lean.all_missions)]
    assert ([translator(language).text(pack_name(lean)), *names(lean)] == own) == (language == "en")


def test_a_renamed_copy_of_lean_keeps_its_names_as_written():
    pack = parse_pack(shipped_text("lean").replace('"Lean"', '"Mine"'))
    card = pack.all_missions[0]
    assert (pack_name(pack), mission_name(pack, card)) == (verbatim("Mine"), verbatim(card.name))


@pytest.mark.parametrize(
    ("name", "faces", "moves_and_scores"),
    [
        ("standard", "98142ae098d2375a", [266, 21, 7, 7]),
        ("lean", "7001cf4f9d327e55", [253, 10, 11, 16]),
    ],
)
def test_a_shipped_pack_and_a_seeds_game_on_it_never_change(name, faces, moves_and_scores):
    """Seeds, links and the bots' weights all rely on the faces."""
    game = Game.new(3, "fixed", advanced=True, pack=name)
    played = 0
    while moves := game.legal_moves():
        game.play(moves[played % len(moves)])
        played += 1
    digest = blake2b(pack_of(game).source.encode(), digest_size=8).hexdigest()
    assert (digest, [played, *game.scores()]) == (faces, moves_and_scores)
