"""The public API, and what it says when it is misused."""

import copy
import json
import pickle
import subprocess
import sys

import numpy as np
import pytest

from black_angel import Game, IllegalMove, PackError
from black_angel.content.loading import standard_text
from tests.support.faces import mission, plain_pack
from tests.support.fixtures import RECORDED, fixed_pack, fixture_text
from tests.support.playouts import decisions
from tests.support.positions import Seat, table
from tests.support.tables import IDLE


def under_way():
    return Game.loads(fixture_text("save-1-four-advanced.json"))


@pytest.mark.parametrize("record", RECORDED, ids=lambda record: str(record["scores"]))
def test_a_seed_and_its_moves_give_the_recorded_scores(record):
    game = Game.new(record["players"], record["seed"], record["advanced"], pack=fixed_pack())
    offered = 0
    for move in record["moves"]:
        offered += len(game.legal_moves())
        game.play(move)
    assert (game.is_over, game.current_seat, game.ending) == (True, None, record["ending"])
    assert (game.scores(), offered) == (record["scores"], record["moves_offered"])


def test_the_score_sheet_and_the_events_add_up_to_the_scores():
    *_, game = decisions(Game.new(3, 1), "missions", 1)
    sheets = [sum(item["vp"] for item in player["sheet"]) for player in game.view()["players"]]
    scored = [event for event in game.events() if event["kind"] == "score"]
    told = [5 + sum(event["vp"] for event in scored if event["seat"] == seat) for seat in range(3)]
    assert sheets == told == game.scores()


def test_importing_the_package_loads_no_web_or_numeric_library():
    code = "import sys, black_angel; black_angel.Game.new().view(0); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    loaded = {name.split(".")[0] for name in run.stdout.split()}
    heavy = {"numpy", "torch", "fastapi", "starlette", "uvicorn", "sqlalchemy", "typer", "rich"}
    assert "black_angel" in loaded
    assert not loaded & heavy
    assert "black_angel.present.render" not in run.stdout.split()


def test_each_seed_gives_its_own_game_and_no_seed_a_new_one():
    seeds = [0, 1, -1, 2**200, "1", "", None, None]
    assert len({Game.new(seed=seed).dumps() for seed in seeds}) == len(seeds)
    assert Game.new(seed="spes").dumps() == Game.new(seed="spes").dumps()


def test_numpy_numbers_serve_as_options():
    game = Game.new(np.int64(1), np.uint8(7), np.True_, np.int32(15))
    assert game.dumps() == Game.new(1, 7, True, 15).dumps()
    assert game.view(np.int64(0)) == game.view(0)


def test_a_pack_may_be_given_by_its_path(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(standard_text().replace('name = "Standard"', 'name = "Mine"'), "utf-8")
    assert [Game.new(pack=pack).view()["pack"] for pack in (path, str(path))] == ["Mine", "Mine"]
    with pytest.raises(PackError, match=r"cannot read the pack .*absent"):
        Game.new(pack=tmp_path / "absent.toml")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 0}, "players must be one of 1, 2, 3, 4, not 0"),
        ({"players": 5}, "players must be one of 1, 2, 3, 4, not 5"),
        ({"players": "2"}, "players must be one of 1, 2, 3, 4, not '2'"),
        ({"players": 2.0}, "players must be one of 1, 2, 3, 4, not 2.0"),
        ({"players": True}, "players must be one of 1, 2, 3, 4, not True"),
        ({"players": 1, "hal_start": 7}, "hal_start must be one of 5, 10, 15, 20, not 7"),
        ({"advanced": "no"}, "advanced must be True or False, not 'no'"),
        ({"advanced": 2}, "advanced must be True or False, not 2"),
        ({"seed": 1.5}, "seed must be a whole number, text or None, not 1.5"),
        ({"pack": 3}, "pack must be a Pack or the path of a pack file, not 3"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(ValueError, match="must be") as error:
        Game.new(**options)
    assert str(error.value) == message


@pytest.mark.parametrize("seat", [-1, 1, "0", False])
@pytest.mark.parametrize("method", ["view", "sample", "events"])
def test_a_seat_that_is_not_at_the_table_is_refused(method, seat):
    with pytest.raises(ValueError, match=f"^seat must be one of 0, not {seat!r}$"):
        getattr(Game.new(1, 0), method)(seat)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("end-turn", "'end-turn' is not legal now"),
        ("die gray 3", "'die gray 3' is not legal now"),
        ("proceed", "'proceed' is not a move"),
        ("die\ngray", r"'die\ngray' is not a move"),
        ("", "'' is not a move"),
        ("x" * 999, f"'{'x' * 56}... is not a move"),
        (None, "None is not a move"),
        (0, "0 is not a move"),
        (["sequence-b"], "['sequence-b'] is not a move"),
    ],
    ids=range(9),
)
def test_an_illegal_move_is_explained_and_changes_nothing(move, cause):
    game = table().game
    before = game.dumps()
    with pytest.raises(IllegalMove) as error:
        game.play(move)
    assert str(error.value) == f"{cause}; seat 0 may play: die gray 0, sequence-b"
    assert game.dumps() == before


def test_a_stale_move_is_refused_with_a_short_list_of_legal_ones():
    game = table(Seat(), Seat(dice="green 1", hand=[mission("gray")])).game
    stale = game.legal_moves()[0]
    for move in IDLE:
        game.play(move)
    with pytest.raises(IllegalMove, match=r"^'die gray 0' is not legal now; seat 1 .* and 2 more$"):
        game.play(stale)


def test_no_move_is_played_after_the_end():
    game = table(ending="spes", turns_left=1).play(*IDLE).game
    with pytest.raises(IllegalMove, match=r"^'pass' cannot be played: the game is over$"):
        game.play("pass")


def test_a_notation_may_have_any_case_and_spacing():
    assert table().play("  Die GRAY\t0\n").moves == ["action 3", "action 4"]


def test_changing_what_the_game_returns_changes_nothing():
    game = under_way()
    before = game.dumps(), game.legal_moves(), json.dumps(game.view(0))
    for returned in (game.legal_moves(), game.scores(), game.history(), game.view(0)["players"]):
        returned.clear()
    assert (game.dumps(), game.legal_moves(), json.dumps(game.view(0))) == before


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]
)
def test_games_and_moves_can_be_copied_and_pickled(clone):
    for game in (under_way(), under_way().sample(1, 1), Game.new(2, 0, pack=plain_pack())):
        twin, before = clone(game), game.dumps()
        move = game.legal_moves()[0]
        assert (twin.dumps(), clone(move)) == (before, move)
        twin.play(clone(move))
        assert game.dumps() == before != twin.dumps()


def test_a_pack_and_its_mistakes_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(PackError("a", "b"))).mistakes == ("a", "b")
    pack = plain_pack()
    twin = pickle.loads(pickle.dumps(pack))
    assert Game.new(2, 0, pack=twin).dumps() == Game.new(2, 0, pack=pack).dumps()


@pytest.mark.parametrize(
    ("moves", "final"),
    [(IDLE, [False, False, True]), (["sequence-b"], [True])],
)
def test_a_move_that_draws_or_rolls_is_marked_final(moves, final):
    assert table().play(*moves).happened("move", "final") == final


def test_changing_a_view_spoils_no_later_one():
    game = Game.new(players=2, seed=1)
    before = str(game.view(0))
    view = game.view(0)
    view["players"][0]["hand"]["missions"][0].clear()
    view["sectors"][0]["top_tile"].clear()
    assert str(game.view(0)) == before
