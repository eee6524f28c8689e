"""A league's seatings, and its figures on results whose truth is known."""

import math
from random import Random

import numpy as np
import pytest

from black_angel.game import position
from black_angel.lab.leagues import resampling
from black_angel.lab.leagues.journal import Journal
from black_angel.lab.leagues.league import League, Result, play_fixture
from black_angel.lab.leagues.ratings import fit
from black_angel.lab.leagues.report import report_on


def league(bots, players=2, deals=10, **options):
    return League(tuple(bots), players, deals, 0, **options)


def report(plan, score):
    """The report on games in which `score(deal, place, bot)` is each seat's score."""
    results = {}
    for number in range(plan.games):
        _, deal, seating = plan.fixture(number)
        scores = [score(deal, place, bot) for place, bot in enumerate(seating.bots)]
        wins = [(vp == max(scores)) / scores.count(max(scores)) for vp in scores]
        results[number] = Result(scores, wins, [False] * len(scores))
    return report_on(plan, results)


@pytest.mark.parametrize(
    ("bots", "players", "seatings"),
    [
        ("abc", 2, "ab ac ba bc ca cb"),
        ("abc", 3, "abc acb bac bca cab cba"),
        ("abbb", 4, "abbb babb bbab bbba"),
        ("abb", 2, "ab ba"),
        ("ab", 1, "a b"),
    ],
)
def test_each_deal_is_played_once_in_each_seating(bots, players, seatings):
    plan = league(bots, players, deals=2)
    fixtures = map(plan.fixture, range(plan.games))
    played = [(deal, "".join(seating.bots)) for _, deal, seating in fixtures]
    assert played == [(deal, seating) for deal in (0, 1) for seating in seatings.split()]


def test_the_seatings_of_a_deal_share_it_and_follow_its_turn_order():
    seatings = league("abc", 3).seatings
    deals = [{seating.deal(deal).dumps() for seating in seatings} for deal in range(4)]
    assert len(set.union(*deals)) == sum(map(len, deals)) == 4
    for game in map(seatings[0].deal, range(4)):
        first = position(game).first
        assert seatings[0].seats(game, 0) == [first, (first + 1) % 3, (first + 2) % 3]


def test_bots_that_play_alike_play_the_same_game_in_each_seating():
    plan = league(["tests.cli.bots.twins:One", "tests.cli.bots.twins:Other"])
    one, mirrored, later = (play_fixture(plan.fixture(number))[1] for number in range(3))
    assert one == mirrored != later


def test_ratings_are_those_that_the_results_were_made_from():
    truth = np.array([0, 400, -150, 1200])
    chances = 1 / (1 + 10 ** ((truth[None, :] - truth[:, None]) / 400))
    assert fit(1000 * chances * (1 - np.eye(4))) == pytest.approx(truth, abs=1e-3)


def test_a_bot_that_wins_every_game_has_a_finite_rating_and_an_open_interval():
    found = report(league("bac", deals=50), lambda deal, place, bot: "cba".index(bot))
    best, anchor, worst = found.bots
    assert [bot.name for bot in found.bots] == ["a", "b", "c"]
    assert (found.anchor, anchor.rating, anchor.rating_interval) == ("b", 0, (0, 0))
    assert 400 < best.rating_interval[0] < best.rating < 1500
    assert best.rating_interval[1] is worst.rating_interval[0] is None
    assert worst.rating == pytest.approx(-best.rating)
    # Jeffreys' interval for 50 in 50 starts at 0.951.
    assert best.win_rate_interval == pytest.approx((0.951, 1), abs=0.005)
    assert found.pairing == {"win_rate": None, "mean_score": None}


def test_intervals_count_deals_and_not_games():
    """Each deal's two games have one winner, so 200 games say only as much as 100 would."""
    found = report(league("ab", deals=100), lambda deal, place, bot: (bot == "a") == (deal < 70))
    (pair,) = found.pairs
    assert (pair.bot, pair.meetings, pair.ahead_rate) == ("a", 200, 0.7)
    assert pair.ahead_rate_interval == pytest.approx((0.605, 0.783), abs=0.007)
    gaps = [400 * math.log10(rate / (1 - rate)) for rate in (0.7, 0.605, 0.783)]
    assert [pair.rating_gap, *pair.rating_gap_interval] == pytest.approx(gaps, abs=6)
    saving = found.pairing["win_rate"]
    assert (saving.variance_ratio, saving.games_saved) == (pytest.approx(0.5), -100)


@pytest.mark.parametrize(("bots", "players"), [("ab", 2), ("abc", 2), ("abbb", 4)])
def test_the_saving_is_the_ratio_of_the_variances(bots, players):
    """A place's luck in a deal has three times the variance of the rest, and pairing cancels it."""
    random = Random(1)
    luck = [[random.gauss(0, math.sqrt(3)) for _ in range(players)] for _ in range(600)]
    found = report(
        league(bots, players, deals=600),
        lambda deal, place, bot: luck[deal][place] + random.gauss(0, 1),
    )
    saving = found.pairing["mean_score"]
    low, high = saving.variance_ratio_interval
    assert 3 < low < 4 < high < 5.3
    assert saving.games_saved == round((saving.variance_ratio - 1) * found.games)


def test_about_95_in_100_intervals_hold_the_true_rating(monkeypatch):
    monkeypatch.setattr(resampling, "RESAMPLES", 400)
    random, held = np.random.default_rng(1), 0
    for _ in range(200):
        # The deal itself decides who wins in half of the deals, whichever way round they sit.
        wins = np.where(random.random(40) < 0.5, 1, random.binomial(2, 0.9, 40))
        ahead = np.zeros((40, 2, 2))
        ahead[:, 1, 0], ahead[:, 0, 1] = wins, 2 - wins
        estimate, draws = resampling.ratings(ahead)
        low, high = resampling.middle(draws[:, 1], estimate[1])
        held += low < 400 * math.log10(0.7 / 0.3) < high
    assert 182 <= held <= 198


def test_a_forfeit_comes_last_and_hal_wins_a_tie():
    forfeit = Result([90, 10], [0, 1], [True, False])
    found = report_on(league("ab", deals=1), {0: forfeit, 1: Result([5, 1], [1, 0], [False] * 2)})
    assert [(bot.name, bot.win_rate, bot.forfeits) for bot in found.bots] == [
        ("b", 1, 0),
        ("a", 0, 1),
    ]
    assert found.pairs[0].ahead_rate == 1
    (pair,) = report_on(league("a", 1, deals=1), {0: Result([50, 50], [0], [False])}).pairs
    assert (pair.bot, pair.ahead_rate, pair.mean_lead) == ("Hal", 1, 0)


def kept(folder, plan):
    with Journal(folder, plan) as journal:
        for number in range(plan.games):
            journal.add(number, Result([number, 0], [1.0, 0.0], [False, False]))


def test_a_folder_serves_a_league_with_more_bots_or_fewer_deals(tmp_path):
    kept(tmp_path, league("ab", deals=3))
    results = Journal(tmp_path, league("bca", deals=2)).results()
    assert {number: result.scores[0] for number, result in results.items()} == {
        **{1: 1, 4: 0},
        **{7: 3, 10: 2},
    }


def test_games_are_played_again_when_a_bots_weights_have_changed(tmp_path):
    weights = tmp_path / "weights"
    weights.write_text("early")
    plan = league(["a", "b", f"c={weights}"], deals=1)
    kept(tmp_path, plan)
    assert len(Journal(tmp_path, plan).results()) == 6
    weights.write_text("later")
    assert set(Journal(tmp_path, plan).results()) == {0, 2}


def test_a_folder_of_other_games_is_refused(tmp_path):
    kept(tmp_path, league("ab", deals=1))
    with pytest.raises(ValueError, match="differs in advanced, pack: give the same options"):
        Journal(tmp_path, league("ab", advanced=True, pack="other")).results()
    (tmp_path / "league.jsonl").write_text("my notes\n")
    with pytest.raises(ValueError, match="is not a league's"):
        Journal(tmp_path, league("ab")).results()
