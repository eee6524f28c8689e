from functools import cache

import pytest

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.coach.hints import hint
from black_angel.coach.review import judge_turn, replay, stops_of, turns_of
from black_angel.engine.moves import SEQUENCE_B, named
from black_angel.engine.rules.sequence_b import Lock
from black_angel.engine.rules.turns import Turn
from black_angel.game import position
from tests.support.advice import prose
from tests.support.faces import mission
from tests.support.positions import Seat, table


@cache
def with_a_blunder():
    """A game of `normal`'s against Hal, but for one Sequence B that throws away good dice."""
    game = Game.new(1, 4)
    bot = make_bot("normal", 1)
    blunder = None
    while not game.is_over:
        pips = sum(die["value"] for die in game.view()["players"][0]["dice"])
        due = isinstance(position(game).step, Turn) and game.advances >= 2 and pips >= 7
        if due and blunder is None:
            blunder = len(game.history())
            game.play(SEQUENCE_B)
        else:
            game.play(bot.choose(game))
    assert blunder is not None
    return game, blunder


@pytest.mark.slow
def test_a_planted_blunder_is_the_costliest_turn_and_every_better_line_is_legal():
    game, blunder = with_a_blunder()
    verdicts = {turn.index: judge_turn(turn.sample, turn.moves) for turn in turns_of(game, 0)}
    assert max(verdicts, key=lambda index: verdicts[index]["cost"]) == blunder
    assert verdicts[blunder]["cost"] > 5
    for index, now in enumerate(replay(game)):
        if index in verdicts:
            verdict, trial = verdicts[index], now.copy()
            assert bool(verdict["cost"]) == bool(verdict["line"]) == bool(prose(verdict["better"]))
            for move in verdict["line"]:
                assert trial.current_seat == 0
                trial.play(move)


def test_a_turn_is_judged_alike_however_the_secrets_lay():
    game, blunder = with_a_blunder()
    turn = next(turn for turn in turns_of(game, 0) if turn.index == blunder)
    true = next(now.copy() for index, now in enumerate(replay(game)) if index == blunder)
    assert turn.sample.view(0) == true.view(0)
    verdict = judge_turn(true, turn.moves)
    assert verdict["cost"] > 5
    assert prose(verdict["played"]).startswith("Sequence B: lose")
    assert judge_turn(turn.sample, turn.moves) == verdict


def test_what_was_chosen_after_a_roll_is_not_judged():
    game = table(Seat(dice="", resources=1), Seat(dice="gray 1")).game
    rolled = game.copy()
    rolled.play(SEQUENCE_B)
    assert isinstance(position(rolled).step, Lock)
    lock, *_, done = rolled.legal_moves()
    assert judge_turn(game, [SEQUENCE_B, lock]) == judge_turn(game, [SEQUENCE_B, done])


def test_a_last_turn_costs_what_it_took_off_the_final_lead():
    rich = {(5, 0): (mission("gray", activation="4 vp"), 0)}
    game = table(Seat(dice="gray 3"), placed=rich, ending="ravagers", turns_left=1).game
    moves = ["die gray 3", "activate strip 5 lane 0", "use", "done", "end-turn"]
    verdict = judge_turn(game, [named(move) for move in moves])
    assert verdict["cost"] == 8
    assert prose(verdict["why"]) == "This way you score 8 VP more."
    assert verdict["line"] == [*moves[:3], "use", "use"]


def test_a_turn_that_followed_the_hints_costs_nothing():
    start = Game.new(1, 9)
    game, then = start.copy(), []
    while position(game).turn == 0:
        given = hint(game, then)
        game.play(given["move"])
        then = given["then"]
    verdict = judge_turn(start, game.history())
    assert (verdict["cost"], verdict["line"]) == (0, [])


def test_turns_and_stops_cover_the_game():
    game = Game.new(3, 1, advanced=True)
    bot = make_bot("random", 1)
    while not game.is_over:
        game.play(bot.choose(game))
    history = game.history()
    stops = dict(stops_of(game))
    assert (min(stops), max(stops)) == (0, len(history))
    assert stops[len(history)].scores() == game.scores()
    for seat in range(3):
        for turn in turns_of(game, seat):
            assert stops[turn.index].view(seat) == turn.sample.view(seat)
            assert turn.moves[0] is history[turn.index]
