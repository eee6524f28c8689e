"""`black-angel replay`, on saves from tables."""

import shutil

import pytest

from black_angel import Game
from black_angel.cli.replay import replay
from black_angel.content import translator
from black_angel.engine.player import BONUS
from black_angel.engine.rules.points import score
from black_angel.engine.saves.format import SeatPart
from black_angel.engine.saves.serialization import write_save
from black_angel.game import game_at, position, saved_of
from tests.cli.command import refusal
from tests.support.playouts import decisions


def finished(players, seed=1):
    *_, game = decisions(Game.new(players, seed), "missions", seed)
    return game


@pytest.fixture
def told(tmp_path, capsys):
    def lines(game, resigned=(), **options):
        names = enumerate(["Ada", "Ben"][: game.players])
        seats = [SeatPart(name=name, bot=None, resigned=n in resigned) for n, name in names]
        (tmp_path / "game.json").write_text(
            write_save(saved_of(game)._replace(seats=seats)), "utf-8"
        )
        replay(tmp_path / "game.json", **options)
        return capsys.readouterr().out.splitlines()

    return lines


def test_a_seat_that_resigned_is_marked_and_never_wins(told):
    game = finished(2)
    [winner] = game.winners()
    marks = [line.split()[-1] for line in told(game, resigned=[winner])[-2:]]
    assert (marks[winner], marks[1 - winner]) == ("(resigned)", "(wins)")


def test_a_tie_is_said_to_go_to_hal(told):
    state = position(finished(1))
    ada, hal = state.players
    score(state, ada, hal.vp - ada.vp, BONUS)
    tied = game_at(state)
    *_, own, hal, tie = told(tied)
    assert (own.split()[1:], hal.split()[1:]) == (["Ada"], ["Hal", "(wins)"])
    assert tie == "A tie goes to Hal."
    assert told(finished(1))[-1] != tie


def test_the_story_is_in_the_language_asked_for(told, tmp_path, monkeypatch):
    shutil.copytree(translator.LOCALES / "en", tmp_path / "eo")
    log = tmp_path / "eo" / "log.ftl"
    log.write_text(log.read_text("utf-8").replace("= rolled", "= ĵetis"), "utf-8")
    monkeypatch.setattr(translator, "LOCALES", tmp_path)
    assert any(line.startswith("Ada ĵetis ") for line in told(Game.new(2, 1), language="eo"))


def test_an_unknown_language_is_refused_with_the_known_ones():
    line = refusal("replay", "game.json", "--language", "../xx")
    assert "there is no language '../xx'; choose one of " in line
