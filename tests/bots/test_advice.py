import pickle

import pytest

from black_angel import Game
from black_angel.bots import best_turns, make_bot
from tests.support.faces import mission
from tests.support.positions import Seat, table

BOTS = [("normal", None), ("strong", None), ("trader", None), ("expert", 3000), ("master", 1500)]
each = pytest.mark.parametrize(("name", "budget"), BOTS)


@each
def test_the_first_turn_is_the_one_that_the_bot_plays_and_all_are_legal(name, budget):
    game, bot = Game.new(2, 7), make_bot(name, 1, budget=budget)
    before = game.dumps(), pickle.dumps(bot.chance)
    # A style's narrow plan has fewer turns.
    count = 3 if name == "trader" else 5
    turns = best_turns(bot, game, count)
    assert (game.dumps(), pickle.dumps(bot.chance)) == before
    assert len({turn.moves for turn in turns}) == count
    for turn in turns:
        trial = game.copy()
        for move in turn.moves:
            trial.play(move)
    for move in turns[0].moves:
        assert bot.choose(game) is move
        game.play(move)


@each
def test_games_that_look_the_same_get_the_same_advice(name, budget):
    game, bot = Game.new(3, 4, advanced=True), make_bot(name, 1, budget=budget and 0)
    assert best_turns(bot, game) == best_turns(bot, game.sample(game.current_seat, 9))


@each
def test_values_differ_by_the_vp_at_stake(name, budget):
    placed = {(5, 2): (mission("gray", activation="5 vp"), 0)}
    me = Seat(dice="gray 2, gray 3")
    game = table(me, Seat(dice=""), placed=placed, ending="ravagers", turns_left=1).game
    best, *others = best_turns(make_bot(name, 1, budget=budget), game, 20)
    assert [str(move) for move in best.moves][:2] == ["die gray 3", "activate strip 5 lane 2"]
    assert best.value - max(turn.value for turn in others) == pytest.approx(5, abs=0.5)


@each
def test_there_is_advice_at_every_decision_of_a_turn(name, budget):
    game, bot = Game.new(2, 7), make_bot(name, 1, budget=budget and 0)
    played = None
    while str(played) != "end-turn":
        (turn,) = best_turns(bot, game, 1)
        game.play(played := turn.moves[0])
    assert len(game.history()) > 2


@pytest.mark.parametrize(
    ("name", "count", "message"),
    [
        ("easy", 3, "only normal, the levels above it and the bots with a style rank turns"),
        ("amateur", 3, "only normal, the levels above it and the bots with a style rank turns"),
        ("random", 3, "only normal, the levels above it and the bots with a style rank turns"),
        ("normal", 0, "count must be a whole number from 1, not 0"),
        ("normal", "2", "count must be a whole number"),
    ],
)
def test_a_bad_request_names_its_cause(name, count, message):
    with pytest.raises(ValueError, match=message):
        best_turns(make_bot(name), Game.new(seed=1), count)


def test_there_is_no_advice_after_the_end():
    game, bot = Game.new(1, 1), make_bot("random", 1)
    while not game.is_over:
        game.play(bot.choose(game))
    with pytest.raises(ValueError, match="the game is over"):
        best_turns(make_bot("normal"), game)
