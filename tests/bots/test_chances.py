import pytest

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.bots.coaching.chances import chances
from black_angel.bots.coaching.review import chances_over
from black_angel.engine.game import position


def finished(players, seed):
    game = Game.new(players, f"unseen {seed}", advanced=seed % 2)
    bots = [make_bot(("easy", "normal")[(seed + n) % 3 > 0], n) for n in range(players)]
    while not game.is_over:
        game.play(bots[game.current_seat].choose(game))
    return game


@pytest.mark.parametrize("players", [1, 2, 4])
def test_chances_use_no_secret_and_rise_with_a_lead(players):
    game = Game.new(players, 2)
    even = chances(game)
    assert len(even) == len(game.scores())
    assert sum(even) == pytest.approx(1)
    assert chances(game.sample(None, 1)) == even
    position(game).players[0].vp += 15
    assert chances(game)[0] > even[0] + 0.1


def test_a_win_of_hals_is_his_at_the_end():
    game, bot = Game.new(1, 1), make_bot("random", 1)
    while not game.is_over:
        game.play(bot.choose(game))
    assert chances(game) == [0, 1]


@pytest.mark.slow
def test_the_shipped_weights_forecast_new_games_better_than_even_chances():
    errors, even_errors = [], []
    for seed in range(8):
        *forecasts, won = chances_over(finished(seed % 4 + 1, seed))
        for forecast in forecasts:
            errors += [(p - share) ** 2 for p, share in zip(forecast, won, strict=True)]
            even_errors += [(1 / len(won) - share) ** 2 for share in won]
    assert sum(errors) < 0.85 * sum(even_errors)
