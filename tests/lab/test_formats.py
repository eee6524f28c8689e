"""The samples of a researcher's files in tests/fixtures mean what they meant."""

import pytest

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.bots.master.judge import Judge
from black_angel.bots.master.network import load_network
from black_angel.bots.search.node import SearchNode
from black_angel.game import position
from black_angel.lab.leagues import journal
from black_angel.lab.leagues.league import League, Result
from tests.support.fixtures import FIXTURES, fixture_text

# A few units of the network that was shipped with these features.
MASTER = FIXTURES / "master-1.npz"


def forecasts(save):
    state, network = position(Game.loads(fixture_text(f"save-1-{save}.json"))), load_network(MASTER)
    judge = Judge(state.pack, network)
    return network(judge.outcome(SearchNode(state, None, None), 0, judge.after(state)).rows)


def test_masters_weights_give_the_forecasts_that_they_gave():
    assert forecasts("solo") == pytest.approx([27.100, 26.288], abs=1e-3)
    assert forecasts("four-advanced") == pytest.approx([27.070, 32.137, 30.315, 29.938], abs=1e-3)
    game = Game.new(2, 1)
    assert make_bot("master", 1, budget=0, weights=MASTER).choose(game) in game.legal_moves()


def test_a_leagues_folder_gives_its_results_to_a_longer_league(monkeypatch):
    # A folder is only for the release that began it.
    monkeypatch.setattr(journal, "version", lambda _: "0.1.0")
    league = League(("random", "easy"), players=2, deals=2, seed=1, advanced=True)

    results = journal.Journal(FIXTURES / "league-1", league).results()

    assert results == {
        0: Result([7, 107], [0, 1], [False, False]),
        1: Result([96, 14], [1, 0], [False, False]),
    }
