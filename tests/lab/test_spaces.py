import importlib
import inspect
import sys
from collections import Counter
from itertools import islice

import numpy as np
import pytest

from black_angel import Game
from black_angel.content.terms import COLOURS
from black_angel.engine.observations.steps import step_row
from black_angel.engine.rules.steps import STEPS
from black_angel.game import position
from black_angel.lab import spaces
from black_angel.lab.environments import rewards
from tests.support.odd_packs import odd_pack
from tests.support.playouts import MODES, decisions, numbered_game


def positions(number, every, pack=None):
    players, advanced, taste = numbered_game(number)
    game = Game.new(players, number, advanced, pack=pack)
    yield from islice(decisions(game, taste, number), 0, None, every)
    yield game


def read(game, seat):
    """An observation's tables, each as a dict of its columns."""
    return {
        name: {column: table[..., n].tolist() for n, column in enumerate(spaces.COLUMNS[name])}
        for name, table in spaces.tables(spaces.observe(game, seat)).items()
    }


@pytest.mark.parametrize("kind", STEPS.values(), ids=STEPS)
def test_every_number_of_a_step_changes_its_row_unless_it_is_shown_elsewhere(kind):
    _seat, *names = inspect.signature(kind).parameters
    zeros = dict.fromkeys(names, 0)
    # Where VP come from changes no play, and the other two have tables of their own.
    for name in zeros.keys() - {"source", "effect", "cells"}:
        assert step_row(kind(0, **{**zeros, name: 1}), 0) != step_row(kind(0, **zeros), 0), name


@pytest.mark.parametrize("number", range(8, 8 + len(MODES)))
def test_an_observation_is_equal_in_games_that_look_the_same_and_masks_are_the_legal_moves(number):
    for game in positions(number, 5):
        for seat in range(game.players):
            sample = game.sample(seat, number)
            assert spaces.observe(game, seat).tobytes() == spaces.observe(sample, seat).tobytes()
            legal = game.legal_moves() if seat == game.current_seat else []
            masked = [spaces.MOVES[action] for action in np.flatnonzero(spaces.mask(game, seat))]
            assert Counter(masked) == Counter(legal)


@pytest.mark.parametrize("number", range(16, 16 + len(MODES)))
def test_an_observation_says_what_the_view_says(number):
    for index, game in enumerate(positions(number, 11)):
        seat = index % game.players
        view, seen, pack = game.view(seat), read(game, seat), position(game).pack
        tiles = [None] + [tile.id for tile in pack.all_tiles]
        cards = {card.key + 1: card.id for card in pack.all_missions}
        seats = seen["players"]["seat"][: len(view["players"])]
        assert seats[: game.players] == [(seat + n) % game.players for n in range(game.players)]
        hexes = [hex for strip in view["space"] for hex in strip["hexes"]]
        for row, player in enumerate(view["players"][other] for other in seats):
            for name in ("vp", "resources", "debris", "ships", "break_room", "robot_supply"):
                assert seen["players"][name][row] == player[name]
            for n, colour in enumerate(COLOURS):
                assert seen["players"][f"workstation_{colour}"][row] == player["workstations"][n]
                held = player["hand_counts"]["missions"][n]
                assert seen["players"][f"missions_{colour}"][row] == held
                ejected = player["places"][n]["missions"]
                assert seen["players"][f"ejected_{colour}"][row] == len(ejected)
                dice = [die["value"] for die in player["dice"] if die["counts_as"] == colour]
                for value in range(4):
                    assert seen["dice"][f"value_{value}"][row][n] == dice.count(value)
                played = [bool(slot) and slot["colour"] == colour for slot in player["slots"]]
                assert seen["slots"][colour][row] == played
            grid = player["grid"]
            assert [tiles[n] for n in seen["grids"]["id"][row]] == [
                c and c["tile"]["id"] for c in grid
            ]
            assert seen["cubes"]["debris"][row] == [bool(c and c["debris"]) for c in grid]
            assert seen["boosts"]["boost_up"][row] == [bool(c and c["boost_up"]) for c in grid]
            for n, hex in enumerate(hexes):
                assert seen["fleets"]["ship"][row][n] == (player["seat"] in hex["ships"])
                owner = hex["mission"] and hex["mission"]["owner"]
                assert seen["missions"][f"owner_{row}"][n] == (owner == player["seat"])
        for n, hex in enumerate(hexes):
            placed = hex["mission"] and hex["mission"]["card"]["id"]
            assert cards.get(seen["missions"]["id"][n]) == placed
            assert seen["hexes"][hex["terrain"]][n] == 1
            assert seen["hexes"]["angel"][n] == hex["angel"]
        hand = [card["id"] for card in view["players"][seat]["hand"]["missions"]]
        assert [cards[n] for n in seen["hand"]["id"] if n] == hand
        assert {cards[n + 1] for n in np.flatnonzero(seen["held"]["held"])} == set(hand)
        display = [offer["tile"] and offer["tile"]["id"] for offer in view["technology"]["display"]]
        assert [tiles[n] for n in seen["display"]["id"]][: len(display)] == display
        assert seen["actions"]["damage"] == [action["damage"] for action in view["actions"]]
        assert seen["sectors"]["mission_deck"] == [s["mission_deck"] for s in view["sectors"]]
        for name in ("advances", "ravager_deck", "ravager_discards", "ravagers_removed"):
            assert seen["game"][name] == view["voyage"][name]
        kinds = [kind for kind, on in seen["decision"].items() if on]
        assert kinds == ([view["decision"]["kind"]] if view["decision"] else [])
        assert (
            seen["taken_die"]["value"]
            == (view["taken_die"] or {"die": {"value": 0}})["die"]["value"]
        )


@pytest.mark.parametrize("number", range(4, 8))
def test_any_pack_fits_the_same_layout(number):
    for game in positions(number, 3, odd_pack(number)):
        observation = spaces.observe(game, 0)
        assert observation.shape == (spaces.SIZE,)
        assert (observation == spaces.observe(game.sample(0, 1), 0)).all()


def test_no_two_decisions_of_a_game_look_alike_to_the_seat_that_takes_them():
    for number in range(len(MODES)):
        seen = [spaces.observe(g).tobytes() for g in positions(number, 1) if not g.is_over]
        assert len(set(seen)) == len(seen) > 30


def test_a_card_is_told_by_what_it_gives_and_a_count_stops_at_255():
    game = Game.new(2, 1)
    position(game).players[0].vp = 300
    card = position(game).players[0].missions[0]
    seen = read(game, 0)
    assert seen["players"]["vp"][0] == 255
    assert seen["hand"]["vp"][0] == max(option.vp for option in card.effect.options)
    assert seen["hand"]["reward_vp"][0] == max(option.vp for option in card.reward.options)
    assert seen["hand"]["options"][0] == len(card.effect.options)


def test_the_text_of_a_table_is_equal_in_games_that_look_the_same():
    for game in positions(5, 40):
        assert game.text(1) == game.sample(1, 0).text(1)
    assert all(card.id in game.text(1) for card in position(game).players[1].missions)


def test_wins_are_split_and_sum_to_nothing():
    *_, game = positions(4, 1000)
    for player, vp in zip(position(game).players, (40, 10, 40), strict=True):
        player.vp = vp
    assert rewards.win(game) == [0.25, -0.5, 0.25]
    assert rewards.lead(game) == [15, -30, 15]


def test_the_end_of_a_game_is_observed_from_a_named_seat():
    *_, game = positions(0, 1000)
    assert not spaces.mask(game).any()
    with pytest.raises(ValueError, match="name the seat"):
        spaces.observe(game)


def test_an_action_is_found_from_its_notation():
    assert str(spaces.MOVES[spaces.action_of("die orange 3")]) == "die orange 3"
    with pytest.raises(ValueError, match="is not a move"):
        spaces.action_of("resign")


@pytest.mark.parametrize(
    ("module", "library", "extra"),
    [
        ("pettingzoo", "gymnasium.spaces", "rl"),
        ("gymnasium", "gymnasium", "rl"),
        ("openspiel", "pyspiel", "openspiel"),
    ],
)
def test_a_missing_extra_gets_its_install_command(monkeypatch, module, library, extra):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"black_angel.lab.{module}", raising=False)
    with pytest.raises(ImportError, match=rf'pip install "\.\[{extra}\]"'):
        importlib.import_module(f"black_angel.lab.{module}")
