from collections import Counter

import pytest

from black_angel.bots import make_bot
from black_angel.bots.bot import RandomBot
from black_angel.game import position
from black_angel.intervals import Mean, wilson
from black_angel.lab.tournaments.match import Outcome, play_game
from black_angel.lab.tournaments.standings import Standings
from black_angel.lab.tournaments.tournament import Tournament


def test_each_bot_takes_each_place_in_turn_order_equally_often():
    outcomes = [play_game(Tournament(("random",) * 3, 6, 1), number) for number in range(6)]
    taken = Counter(pair for outcome in outcomes for pair in enumerate(outcome.places))
    assert taken == {(bot, place): 2 for bot in range(3) for place in range(3)}


@pytest.mark.parametrize(("base", "arguments"), [(object, ()), (RandomBot, (b"key",))])
def test_a_bot_is_shown_a_sample_and_never_the_true_game(base, arguments):
    keys = []

    class Spy(base):
        def choose(self, game):
            keys.append(position(game).chance.key)
            assert game.history() == []
            return game.legal_moves()[-1]

    class Watched(Tournament):
        def bot(self, number, index):
            if index:
                return Spy(*arguments)
            # Our own `random` is spared a sample, which must not open a way to the true game.
            bot = make_bot("random", 1)
            bot.choose = Spy(*arguments).choose
            return bot

    tournament = Watched(("spy", "spy"), 1, 1)
    assert play_game(tournament, 0).faults == []
    assert len(set(keys)) == len(keys) > 5
    assert position(tournament.deal(0)).chance.key not in keys


def test_a_bot_that_fails_while_far_ahead_still_cannot_win():
    class Falters:
        bot = make_bot("easy", 1)

        def choose(self, game):
            return None if game.ending else self.bot.choose(game)

    class Rigged(Tournament):
        def bot(self, number, index):
            return super().bot(number, index) if index else Falters()

    outcome = play_game(Rigged(("falters", "random", "random"), 1, 1), 0)
    assert outcome.scores[0] > outcome.scores[2] > outcome.scores[1]
    assert outcome.wins == [0, 0, 1]
    assert [(fault.bot, fault.error[:31]) for fault in outcome.faults] == [
        (0, "IllegalMove: None is not a move")
    ]


def test_standings_split_ties_and_follow_the_order_given():
    standings = Standings(Tournament(("easy", "normal"), 2, 0))
    standings.add(Outcome([0, 1], [0.5, 0.5], [40, 40], "spes"))
    standings.add(Outcome([1, 0], [0.0, 1.0], [30, 50], "ravagers"))
    result = standings.as_json()
    assert result["endings"] == {"spes": 1, "ravagers": 1}
    assert result["win_rate_by_turn_order"] == [0.75, 0.25]
    bots = [(bot["name"], bot["win_rate"], bot["mean_score"]) for bot in result["bots"]]
    assert bots == [("easy", 0.25, 35), ("normal", 0.75, 45)]


def test_intervals_match_their_textbook_values():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    mean = Mean()
    mean.add(2)
    assert mean.interval() is None
    for value in (4, 4, 4, 5, 5, 7, 9):
        mean.add(value)
    assert mean.interval() == pytest.approx((3.5184, 6.4816), abs=1e-4)


def test_each_tournament_deals_its_own_samples():
    keys = []

    class Spy:
        def choose(self, game):
            keys.append(position(game).chance.key)
            return game.legal_moves()[-1]

    class Watched(Tournament):
        def bot(self, number, index):
            return Spy()

    for seed in (1, 2):
        play_game(Watched(("spy",), games=1, seed=seed), 0)
    assert len(set(keys)) == len(keys) > 10
