import subprocess
import sys
from itertools import count

import numpy as np
import pytest

from black_angel import Game
from black_angel.bots import best_turns, make_bot
from black_angel.bots.master.features.clock import PHASES, WHOLE, Clock
from black_angel.bots.master.features.encoder import FEATURES
from black_angel.bots.master.judge import Judge, lead_of
from black_angel.bots.master.network import load_network
from black_angel.bots.search.node import SearchNode
from black_angel.game import position
from tests.support.faces import mission
from tests.support.odd_packs import odd_pack
from tests.support.positions import Seat, table


def rows_of(judge, state):
    return judge.outcome(SearchNode(state, None, None), 0, judge.after(state)).rows


@pytest.mark.parametrize(("players", "advanced"), [(1, False), (2, True), (3, False), (4, True)])
def test_it_finishes_games_with_packs_that_it_has_never_seen(players, advanced):
    game = Game.new(players, players, advanced, pack=odd_pack(players))
    bots = [make_bot("master", 1, budget=0)] + [make_bot("random", 1)] * 3
    while (seat := game.current_seat) is not None:
        game.play(bots[seat].choose(game))
    assert game.scores()[0] == max(game.scores()[:players])


def test_what_is_kept_between_rows_changes_none_of_them():
    game, bot = Game.new(2, 3, advanced=True, pack=odd_pack(2)), make_bot("random", 1)
    judge = Judge(position(game).pack, load_network(None))
    for number in count():
        state = position(game).copy()
        if game.is_over:
            break
        rows = rows_of(judge, state)
        assert len(rows) == 2 * FEATURES
        if number % 4 == 0:
            assert rows == rows_of(Judge(state.pack, judge.forecast), state)
        game.play(bot.choose(game))
    assert number > 50


def test_a_seats_own_row_holds_no_secret():
    game, bot = Game.new(3, 2, advanced=True), make_bot("easy", 1)
    judge = Judge(position(game).pack, load_network(None))
    seeds = count()
    while (seat := game.current_seat) is not None:
        own = slice(seat * FEATURES, (seat + 1) * FEATURES)
        lookalike = position(game.sample(seat, next(seeds)))
        assert rows_of(judge, lookalike)[own] == rows_of(judge, position(game))[own]
        game.play(bot.choose(game))


@pytest.mark.parametrize(("left", "expected"), [(3, [0, 4, 4]), (6, [4, 8, 8])])
def test_the_turns_left_are_exact_once_the_end_is_triggered(left, expected):
    state = position(table(ending="ravagers", turns_left=left).game)
    clock = Clock(state, state.turn, 0)
    assert [clock.turns(seat) for seat in range(3)] == expected
    shares = [sum(clock.piece(seat)[:PHASES]) for seat in range(3)]
    assert shares == [WHOLE if turns else 0 for turns in expected]


def test_ravagers_that_will_empty_the_deck_end_the_game_already():
    state = position(Game.new(2, 1))
    deck = len(state.ravager_deck)
    assert [Clock(state, 0, arriving).limit for arriving in (deck - 1, deck)] == [0, 4]


def test_the_best_rival_counts_for_more_as_the_end_nears():
    early, late, last = (lead_of([50.0, 30.0, 50.0], 0, turns) for turns in (16.0, 2.0, 0.0))
    assert 10 > early > late > last > 0
    assert lead_of([50.0, 30.0], 0, 9.0) == 20


def test_the_games_last_turn_is_valued_at_the_final_lead():
    placed = {(5, 2): (mission("gray", activation="5 vp"), 0)}
    t = table(Seat(dice="gray 3"), Seat(), placed=placed, ending="ravagers", turns_left=1)
    bot = make_bot("master", 1)
    (turn,) = best_turns(bot, t.game, 1)
    while not t.game.is_over:
        t.game.play(bot.choose(t.game))
    own, *others = t.game.scores()
    assert turn.value == pytest.approx(lead_of([float(own), *map(float, others)], 0, 0.0))
    assert own == 25


@pytest.mark.slow
def test_it_outscores_normal_with_no_trials():
    lead = 0
    for seed in range(3):
        game, bots = (
            Game.new(2, seed),
            [make_bot("master", seed, budget=0), make_bot("normal", seed)],
        )
        while (seat := game.current_seat) is not None:
            game.play(bots[seat].choose(game))
        lead += game.scores()[0] - game.scores()[1]
    assert lead > 20


def test_damaged_weights_are_refused_and_never_unpickled(tmp_path):
    good = load_network(None).layers
    path = tmp_path / "weights.npz"
    for arrays, message in [
        ({**good, "first": good["first"][1:]}, "does not hold master's weights"),
        ({"other": np.zeros(3)}, "does not hold master's weights"),
        ({**good, "third": good["third"] * np.nan}, "are not numbers"),
        ({**good, "third": np.array([object()])}, "is damaged"),
    ]:
        np.savez(path, **arrays)
        with pytest.raises(ValueError, match=message):
            make_bot("master", weights=path)


def test_the_shipped_weights_are_under_2_mb():
    assert len(load_network(None).to_bytes()) < 2_000_000


def test_it_plays_without_numpy_when_it_is_given_a_forecast():
    program = """
import sys
sys.modules["numpy"] = None
from black_angel import Game
from black_angel.bots.master.bot import MasterBot
from black_angel.bots.master.features.encoder import FEATURES
game = Game.new(2, 1)
bot = MasterBot(b"key", lambda rows: [0.0] * (len(rows) // FEATURES), 1500)
assert bot.choose(game) in game.legal_moves()
"""
    subprocess.run([sys.executable, "-c", program], check=True)
