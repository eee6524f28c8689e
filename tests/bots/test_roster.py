import copy
import pickle

import numpy as np
import pytest

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.bots.evaluation.network import load_network
from black_angel.bots.roster import NAMES, bot_from_entry
from black_angel.game import position
from tests.support.odd_packs import odd_pack

# One bot of each class.
KINDS = ["random", "easy", "novice", "normal", "skilled", "trader", "expert", "master"]


def finished(game, bots):
    while (seat := game.current_seat) is not None:
        game.play(bots[seat].choose(game))
    return game


def quick(name, seed):
    return make_bot(name, seed, budget=0) if name in ("expert", "master") else make_bot(name, seed)


@pytest.mark.parametrize("advanced", [False, True])
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_bots_finish_games_with_packs_that_they_have_never_seen(players, advanced):
    seed = 2 * players + advanced
    game = Game.new(players, seed, advanced, pack=odd_pack(seed))
    names = ["expert", "normal", "easy", "random"][:players]
    assert finished(game, [quick(name, seed) for name in names]).ending in ("spes", "ravagers")


@pytest.mark.parametrize("name", KINDS[1:])
def test_a_bot_can_take_over_at_any_decision(name):
    """As in the server, where each run of moves is chosen by a new bot."""
    game = Game.new(2, 3, advanced=True, pack=odd_pack(1))
    chance = make_bot("random", 1)
    kinds = set()
    while not game.is_over:
        kind = position(game).step.name
        if kind not in kinds:
            kinds.add(kind)
            assert quick(name, 0).choose(game) in game.legal_moves()
        game.play(chance.choose(game))
    assert len(kinds) > 10


def test_the_kinds_cover_the_roster():
    assert {type(make_bot(name)) for name in NAMES} == {type(make_bot(name)) for name in KINDS}


def test_a_seeded_bot_is_repeatable():
    games = [finished(Game.new(1, 8), [make_bot("normal", seed)]) for seed in (1, 1)]
    assert games[0].dumps() == games[1].dumps()


@pytest.mark.parametrize("name", KINDS)
def test_a_bot_that_is_copied_or_pickled_between_turns_plays_on_as_it_would_have(name):
    def turn_of(bot, game):
        while str(move := bot.choose(game)) not in ("end-turn", "sequence-b"):
            game.play(move)
        game.play(move)
        return game.history()

    game, bot = Game.new(1, 8), quick(name, 1)
    turn_of(bot, game)
    twins = [copy.deepcopy(bot), pickle.loads(pickle.dumps(bot))]
    played = turn_of(bot, game.copy())
    for twin in twins:
        assert turn_of(twin, game.copy()) == played
        assert (type(twin), twin.chance.used) == (type(bot), bot.chance.used)


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy")])
def test_each_level_outscores_the_one_below(better, worse):
    lead = 0
    for seed in range(4):
        scores = finished(
            Game.new(2, seed), [make_bot(better, seed), make_bot(worse, seed)]
        ).scores()
        lead += scores[0] - scores[1]
    assert lead > 20


def test_a_larger_budget_judges_more_positions():
    judged = []
    for budget in (0, 8000):
        game, bot = Game.new(2, 4), make_bot("expert", 1, budget=budget)
        while position(game).turn < 3:
            game.play(bot.choose(game))
        judged.append(bot.positions + bot.stand_in.positions)
    assert judged[1] > judged[0] + 3000


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (
            lambda: make_bot("hard"),
            "no bot 'hard'; the bots are random, easy, beginner, .*, master",
        ),
        (lambda: make_bot("elite", weights="mine.npz"), "only expert and master take a budget"),
        (lambda: make_bot("normal", budget=5), "only expert and master take a budget"),
        (lambda: make_bot("expert", budget=-1), "budget must be a whole number from 0, not -1"),
        (lambda: make_bot("expert", budget=1.5), "budget must be a whole number"),
        (lambda: make_bot("expert", weights="missing.npz"), "cannot read missing.npz"),
        (lambda: make_bot("easy", seed=1.5), "seed must be"),
        (lambda: bot_from_entry("mine.MyBot", "1"), "your own is written my_module:MyBot"),
        (lambda: bot_from_entry("expert@lots", "1"), "a budget is written expert@100000"),
    ],
)
def test_a_bad_request_names_its_cause(make, message):
    with pytest.raises(ValueError, match=message):
        make()


def test_no_move_is_chosen_after_the_end():
    game = finished(Game.new(1, 1), [make_bot("random", 1)])
    for name in NAMES:
        with pytest.raises(ValueError, match="the game is over"):
            make_bot(name).choose(game)


def test_damaged_weights_are_refused_and_never_unpickled(tmp_path):
    good = vars(load_network(None))
    path = tmp_path / "weights.npz"
    for arrays, message in [
        ({**good, "first": good["first"][1:]}, "does not hold weights for this release"),
        ({"other": np.zeros(3)}, "does not hold weights for this release"),
        ({**good, "bias": good["bias"] * np.nan}, "are not numbers"),
        ({**good, "bias": np.array([object()])}, "is damaged"),
    ]:
        np.savez(path, **arrays)
        with pytest.raises(ValueError, match=message):
            make_bot("expert", weights=path)
    path.write_bytes(load_network(None).to_bytes()[:500])
    with pytest.raises(ValueError, match="is damaged"):
        make_bot("expert", weights=path)


def test_the_shipped_weights_are_under_2_mb():
    assert len(load_network(None).to_bytes()) < 2_000_000
