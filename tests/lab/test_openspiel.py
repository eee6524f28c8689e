import json
import pickle
from random import Random

import pytest

from black_angel.engine.moves import RAVAGER_KEY
from black_angel.engine.saves.snapshot import snapshot_of
from black_angel.game import position
from black_angel.lab.spaces import MOVES
from tests.support.playouts import MODES
from tests.support.secrecy import faces_named, hidden_from

pytestmark = pytest.mark.slow


@pytest.fixture
def load():
    import pyspiel

    import black_angel.lab.openspiel  # noqa: F401

    return lambda **parameters: pyspiel.load_game("python_black_angel", parameters)


def after(game, actions, seed=1):
    state, random = game.new_initial_state(), Random(seed)
    while len(state.history()) < actions and not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
    return state


def known(state, player):
    return (
        state.observation_string(player),
        state.observation_tensor(player),
        state.information_state_string(player),
        state.information_state_tensor(player),
    )


@pytest.mark.parametrize(("players", "advanced"), MODES)
def test_it_passes_openspiels_own_test(load, players, advanced):
    import pyspiel

    game = load(players=players, advanced=advanced)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_chance_is_explicit_so_a_history_settles_the_game(load):
    import pyspiel

    game = load(players=3)
    assert game.get_type().chance_mode == pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC
    state, again = after(game, 10_000), pickle.loads(pickle.dumps(game)).new_initial_state()
    for action in state.history():
        again.apply_action(action)
    assert (str(again), again.returns()) == (str(state), state.returns())
    assert sum(state.returns()) == 0
    assert str(after(game, 8, seed=1)) != str(after(game, 8, seed=2))


@pytest.mark.parametrize("actions", [3, 8, 40, 120])
def test_a_resample_keeps_what_the_player_knows_and_nothing_else(load, actions):
    state = after(load(players=3, advanced=True), actions)
    for player in range(3):
        one, other = (state.resample_from_infostate(player, Random(n).random) for n in (1, 2))
        assert known(one, player) == known(other, player) == known(state, player)
        assert len({str(one), str(other), str(state)}) == 3
        assert one.current_player() == state.current_player()
        assert str(one.clone()) == str(pickle.loads(pickle.dumps(one))) == str(one)
        if not state.is_chance_node():
            # What it deals does not depend on the true secrets.
            twice = other.resample_from_infostate(player, Random(1).random)
            assert str(twice) == str(one)
            assert one.history() == []
            assert "\n" not in one.information_state_string((player + 1) % 3)


def test_no_string_names_a_face_that_the_player_has_not_seen(load):
    state, random = after(load(players=2, advanced=True), 8), Random(1)
    seen = set()
    while not state.is_terminal():
        hidden = hidden_from(snapshot_of(position(state.game)), 0)
        shown = faces_named(json.loads(state.observation_string(0)))
        assert not shown & hidden
        seen |= shown
        state.apply_action(random.choice(state.legal_actions()))
    remembered = state.information_state_string(0)
    assert "1: card ?" in remembered
    assert "1: keep ?" in remembered
    assert set() < faces_named(remembered) <= seen


def test_two_cards_of_one_colour_look_alike_only_to_the_rival(load):
    game = load(players=2)
    for actions in range(9, 200):
        state = after(game, actions)
        plays = [
            action
            for action in state.legal_actions()
            if MOVES[action].kind == "card" and MOVES[action].target != RAVAGER_KEY
        ]
        alike = [
            a for a in plays if str(MOVES[a]).startswith("card green") and MOVES[a].detail == 0
        ]
        if len(alike) > 1:
            break
    mover = state.current_player()
    one, other = state.child(alike[0]), state.child(alike[1])
    assert known(one, 1 - mover) == known(other, 1 - mover)
    assert all(a != b for a, b in zip(known(one, mover), known(other, mover), strict=True))


def test_an_information_state_forgets_nothing_however_often_it_is_read(load):
    game = load(players=2)
    state, before = after(game, 8), ""
    for action in after(game, 100).history()[8:]:
        state = state.child(action)
        now = state.information_state_string(1)
        assert now.startswith(before + "\n" * bool(before))
        before = now
    assert known(state, 1) == known(after(game, 100), 1)


def test_information_set_mcts_plays_a_whole_game_against_one_of_our_bots():
    from benchmarks.ismcts import play

    win, own, rivals = play("easy", simulations=3, seed=1)
    assert (win, own < rivals) == (0, True)


def test_bad_parameters_are_refused(load):
    with pytest.raises(ValueError, match="players must be one of"):
        load(players=5)
