from itertools import count

import pytest

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.bots.evaluation.features import describe
from black_angel.bots.evaluation.prices import Prices
from black_angel.bots.roster import NAMES, normal_weights
from black_angel.game import position

BOTS = [
    ("random", {}),
    ("easy", {}),
    ("normal", {}),
    ("expert", {"budget": 0}),
    ("master", {"budget": 0}),
]


def play_beside_samples(game, name, options, decisions):
    """One bot sees the true game. Its twin sees a new deal of the secrets at each decision."""
    bots = [make_bot(name, seat, **options) for seat in range(game.players)]
    twins = [make_bot(name, seat, **options) for seat in range(game.players)]
    for number in range(decisions):
        seat = game.current_seat
        if seat is None:
            break
        lookalike = game.sample(seat, number)
        assert lookalike.view(seat) == game.view(seat)
        before = game.dumps()
        move = bots[seat].choose(game)
        assert twins[seat].choose(lookalike) is move
        assert game.dumps() == before
        game.play(move)


@pytest.mark.parametrize(("players", "advanced"), [(1, True), (2, False), (4, True)])
@pytest.mark.parametrize(("name", "options"), BOTS)
def test_two_bots_with_one_seed_agree_in_games_that_look_the_same(name, options, players, advanced):
    decisions = 70 if options else 1000
    play_beside_samples(Game.new(players, 11, advanced), name, options, decisions)


@pytest.mark.parametrize("name", [name for name in NAMES if name not in dict(BOTS)])
def test_every_other_bot_sees_no_secret(name):
    number = NAMES.index(name)
    play_beside_samples(Game.new(1 + number % 4, number, number % 2 == 0), name, {}, 30)


@pytest.mark.parametrize(("name", "budget"), [("expert", 6000), ("master", 1500)])
def test_trials_see_no_secret_either(name, budget):
    game = Game.new(2, 5)
    normal = make_bot("normal", 1)
    while game.advances < 3:
        game.play(normal.choose(game))
    play_beside_samples(game, name, {"budget": budget}, 20)


def test_features_hold_no_secret():
    game = Game.new(3, 2, advanced=True)
    bot = make_bot("easy", 1)
    prices = Prices(position(game).pack, normal_weights())
    seeds = count()
    while (seat := game.current_seat) is not None:
        lookalike = position(game.sample(seat, next(seeds)))
        assert describe(prices, lookalike, seat) == describe(prices, position(game), seat)
        game.play(bot.choose(game))
