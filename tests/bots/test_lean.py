"""The bots have weights of their own for the Lean pack, and use them only on it and its copies."""

import pickle

import pytest

from black_angel import Game
from black_angel.bots import best_turns, make_bot
from black_angel.bots.evaluation.network import shipped_network
from black_angel.bots.evaluation.weights import Weights
from black_angel.bots.roster import normal_values
from black_angel.content.loading import parse_pack, shipped_pack, shipped_text

STANDARD = ("normal.json", "expert")
LEAN = ("normal-lean.json", "expert-lean")


def values(bot, pack):
    return [plan.value for plan in best_turns(bot, Game.new(1, 5, pack=pack))]


def renamed(missions):
    """Returns Lean with another name, and with other names for so many of its Missions."""
    return parse_pack(shipped_text("lean").replace('\nname = "', '\nname = "My ', missions + 1))


def with_only(name, hand, network):
    bot = make_bot(name, 1)
    bot.weights = Weights(normal_values(hand))
    if name != "normal":
        bot.predict = shipped_network(network)
    return bot


@pytest.mark.parametrize("name", ["normal", "skilled", "strong"])
def test_a_bot_takes_its_weights_from_the_pack_of_each_game(name):
    bot = pickle.loads(pickle.dumps(make_bot(name, 1)))
    lean = values(bot, shipped_pack("lean"))
    assert lean == values(with_only(name, *LEAN), renamed(30)) == values(bot, renamed(29))
    assert lean != values(bot, renamed(30)) == values(with_only(name, *STANDARD), renamed(30))


@pytest.mark.parametrize("name", ["easy", "amateur"])
def test_a_beginner_has_part_of_what_normal_knows_of_the_pack(name):
    weights = pickle.loads(pickle.dumps(make_bot(name, 1))).weights
    for pack, file in (("standard", STANDARD[0]), ("lean", LEAN[0])):
        seen, known = weights.for_pack(shipped_pack(pack)).values, normal_values(file)
        assert seen["advanced_now"] == known["advanced_now"]
        assert abs(seen["future_cap"]) < abs(known["future_cap"])


def test_weights_from_a_file_are_played_on_lean_too(tmp_path):
    def lean_values(network):
        (tmp_path / "mine.npz").write_bytes(shipped_network(network).to_bytes())
        return values(make_bot("expert", 1, budget=0, weights=tmp_path / "mine.npz"), "lean")

    shipped = values(make_bot("expert", 1, budget=0), "lean")
    assert lean_values("expert") != shipped == lean_values("expert-lean")
