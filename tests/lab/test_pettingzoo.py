import pickle
import re
from random import Random

import pytest

from black_angel import Game
from black_angel.lab.environments.frames import frame_of
from tests.support.playouts import MODES

# PettingZoo exempts its own masked games from these two warnings by name.
pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)"),
]


@pytest.fixture
def env():
    from black_angel.lab.pettingzoo import env

    return env


def play_out(table, seed=0):
    """Each agent's total reward, as `last` gave it, and its final info."""
    random = Random(seed)
    totals, infos = dict.fromkeys(table.possible_agents, 0), {}
    for agent in table.agent_iter():
        observation, reward, terminated, truncated, infos[agent] = table.last()
        totals[agent] += reward
        legal = observation["action_mask"].nonzero()[0]
        table.step(None if terminated or truncated else random.choice(legal))
    return list(totals.values()), infos


@pytest.mark.parametrize(("players", "advanced"), MODES)
def test_it_passes_pettingzoos_own_tests(env, players, advanced):
    from pettingzoo.test import api_test, seed_test

    api_test(env(players=players, advanced=advanced), num_cycles=400)
    seed_test(lambda: env(players=players, advanced=advanced))


def test_it_is_in_pettingzoos_registry(env):
    from pettingzoo import make

    assert make("aec", "black_angel_v1", players=3).possible_agents == env(3).possible_agents


def test_it_renders_in_every_mode(env, capsys):
    from pettingzoo.test import render_test

    render_test(env)
    assert re.search(r"^Seat \d must ", capsys.readouterr().out, re.MULTILINE)


def test_frames_show_the_deciding_seats_view_and_keep_their_size_to_the_end(env):
    table = env(players=2, render_mode="rgb_array")
    table.reset(seed=1)
    first = table.render()
    assert (first == frame_of(table.game.svg(table.game.current_seat))).all()
    play_out(table)
    last = table.render()
    assert first.shape == last.shape == (1388, 1280, 3)
    assert (first != last).any()


def test_a_seed_deals_the_engines_game_and_settles_the_next(env):
    one, other = env(1, True, hal_start=15), env(1, True, hal_start=15)
    for table in (one, other):
        table.reset(seed=7)
        assert table.game.dumps() == Game.new(1, 7, True, 15).dumps()
        table.reset()
    assert one.game.dumps() == other.game.dumps() != Game.new(1, 7, True, 15).dumps()


@pytest.mark.parametrize("reward", ["win", "lead", "score"])
def test_rewards_add_up_to_the_result(env, reward):
    table = env(2, reward=reward)
    table.reset(seed=3)
    start = table.game.scores()
    totals, infos = play_out(table)
    gains = [end - began for end, began in zip(table.game.scores(), start, strict=True)]
    (winner,) = table.game.winners()
    expected = {
        "win": [1 if seat == winner else -1 for seat in (0, 1)],
        "lead": [gains[0] - gains[1], gains[1] - gains[0]],
        "score": gains,
    }
    assert totals == expected[reward]
    assert infos["player_1"]["scores"] == table.game.scores()


def test_an_illegal_action_ends_the_game_as_pettingzoos_wrapper_does_and_reset_is_sound(env):
    from pettingzoo.utils.wrappers import TerminateIllegalWrapper

    ours, theirs, fresh = env(3), TerminateIllegalWrapper(env(3), -1), env(3)
    ends = []
    for table in (ours, theirs):
        table.reset(seed=2)
        offender = table.agent_selection
        table.step(table.last()[0]["action_mask"].argmin())
        ends.append((dict(table.terminations), dict(table.truncations), play_out(table)[0]))
    assert ends[0] == ends[1]
    assert ends[0][2] == [-(agent == offender) for agent in ours.possible_agents]
    ours.reset(seed=4)
    fresh.reset(seed=4)
    assert play_out(ours) == play_out(fresh)


@pytest.mark.parametrize("action", [-1, 1984, 2.0, None, "done"])
def test_what_is_not_an_action_is_refused_and_changes_nothing(env, action):
    table = env()
    table.reset(seed=1)
    with pytest.raises(ValueError, match="an action is a number from 0 to 1983"):
        table.step(action)
    assert table.game.history() == []
    assert not any(table.terminations.values())


def test_it_can_be_sent_to_another_process_in_mid_game(env):
    table = env(2)
    table.reset(seed=1)
    table.step(table.last()[0]["action_mask"].argmax())
    assert play_out(pickle.loads(pickle.dumps(table))) == play_out(table)


def test_bad_options_and_calls_out_of_order_are_refused(env):
    for options in ({"players": 5}, {"reward": "fun"}, {"render_mode": "film"}):
        with pytest.raises(ValueError, match="must be"):
            env(**options)
    with pytest.raises(AttributeError, match="before reset"):
        env().last()
