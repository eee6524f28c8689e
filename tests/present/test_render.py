"""A game as text and as a picture."""

import re
from xml.etree import ElementTree

import pytest

from black_angel import Game
from black_angel.content.loading import parse_pack, standard_text
from black_angel.game import position
from black_angel.present.render.lettering import needs_other_fonts
from tests.support.checks import snapshot
from tests.support.fixtures import fixture_text
from tests.support.odd_packs import odd_pack
from tests.support.playouts import MODES, decisions
from tests.support.secrecy import faces_named, hidden_from

SVG = "{http://www.w3.org/2000/svg}"


def parsed(game, seat=None):
    return ElementTree.fromstring(game.svg(seat))


def words(picture, *kinds):
    return [node.text or "" for kind in kinds for node in picture.iter(SVG + kind)]


def positions(players, advanced):
    """A few positions of a game, the last among them. Half of the modes have an odd pack."""
    pack = odd_pack(players) if (players + advanced) % 2 else None
    for number, game in enumerate(
        decisions(Game.new(players, 1, advanced, pack=pack), "missions", 1)
    ):
        if number % 70 == 30 or game.is_over:
            yield game


@pytest.mark.parametrize(("players", "advanced"), MODES)
def test_a_picture_has_the_faces_in_play_and_no_secret(players, advanced):
    sizes = set()
    for game in positions(players, advanced):
        for seat in (None, players - 1):
            view, picture = game.view(seat), parsed(game, seat)
            named = faces_named(words(picture, "text", "title"), position(game).pack)
            assert not named & hidden_from(snapshot(game), seat)
            assert faces_named([view["space"], view["actions"], view["players"]]) - named <= (
                faces_named([player["ejected_tiles"] for player in view["players"]])
            )
            twin = game.sample(seat, 1)
            assert (twin.svg(seat), twin.text(seat)) == (game.svg(seat), game.text(seat))
            icons = {f"#{node.get('id')}" for node in picture.iter()}
            assert {node.get("href") for node in picture.iter(f"{SVG}use")} <= icons
            sizes.add((seat, picture.get("viewBox")))
    assert len(sizes) == 2
    assert re.search(r"wins$|share the win$", words(picture, "title")[0])


def test_a_notebook_shows_the_public_view_or_the_seats_that_is_asked_for():
    game = Game.new(2, 1)
    assert game._repr_svg_() == game.svg() != game.svg(0) == game.svg(0)._repr_svg_()
    assert type(game._repr_svg_()) is type(game.svg(0)._repr_svg_()) is str
    assert len(repr(game.svg(0))) < 40
    names = {card.name for card in position(game).players[0].missions}
    assert names <= set(words(parsed(game, 0), "text"))
    assert not any(name in game.svg(seat) for name in names for seat in (None, 1))


@pytest.mark.parametrize("call", [Game.svg, Game.text])
def test_a_seat_that_is_not_at_the_table_is_refused(call):
    with pytest.raises(ValueError, match="seat"):
        call(Game.new(2, 1), 2)


@pytest.mark.parametrize("name", ['<b>"R&D"</b>', "]]>&#60;", "\u661f\u306e\u5e02 \U0001f680"])
def test_a_packs_names_stay_text(name):
    toml = re.sub(r'(?m)^name = "(.*)"', lambda found: f"name = '{name}'", standard_text())
    game = Game.new(1, 1, pack=parse_pack(toml))
    picture = parsed(game, 0)
    assert {name, f"Pack: {name}"} <= set(words(picture, "text"))
    assert not any(len(node) for kind in ("text", "title") for node in picture.iter(SVG + kind))
    assert game.svg(0).isascii()
    assert needs_other_fonts(game.svg(0)) == (not name.isascii())


def test_a_long_name_is_cut_on_its_card_and_whole_under_the_pointer():
    name = "Wide " * 11 + "end"
    toml = re.sub(r'(?m)^name = ".*"', f'name = "{name}"', standard_text())
    picture = parsed(Game.new(1, 1, pack=parse_pack(toml)), 0)
    cut = [line for line in words(picture, "text") if line.startswith("Wide")]
    assert len(cut) == 3
    assert all(line.endswith("\u2026") and len(line) < 30 for line in cut)
    assert sum(name in title for title in words(picture, "title")) == 3


def test_the_text_of_a_saved_game():
    game = Game.loads(fixture_text("save-1-solo.json"))
    assert f"{game.text(0)}\n" == fixture_text("save-1-solo.txt")
