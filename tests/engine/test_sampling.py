from functools import cache

import pytest

from black_angel import Game
from black_angel.engine.rules.steps import STEPS
from black_angel.engine.saves.audit import faults
from black_angel.game import game_at, position
from tests.support.checks import snapshot, viewers
from tests.support.faces import advanced, hal_card, mission, missions, ravager, ravagers, tiles
from tests.support.fixtures import fixed_pack
from tests.support.playouts import decisions
from tests.support.positions import Seat, table
from tests.support.tables import IDLE, Table

DECISIONS = sorted(STEPS.keys() - {"advance", "aftermath", "gain", "next-turn"})


@cache
def examples():
    """For each kind of decision, the last that was met in a solo and in a three-seat game."""
    me = Seat(hand=missions("gray", 1), grid={(1, 1): tiles(1)[0]}, boosts=[(1, 1)])
    # Players seldom turn a tile before their card.
    found = {"card": {3: table(me, variant=True).play("flip row 1 column 1").game}}
    for seed in range(16):
        players = (1, 3)[seed % 2]
        game = Game.new(players, seed, advanced=True, pack=fixed_pack())
        for _ in decisions(game, ("missions", "tiles")[seed // 2 % 2], seed):
            found.setdefault(position(game).step.name, {})[players] = game.copy()
    return found


def with_other_secrets(game, seat):
    """Shuffles hidden faces about without the sampler's help."""
    state = position(game).copy()
    for player in state.players:
        if player.seat != seat:
            player.missions = player.missions[::-1]
            count = len(player.ravagers)
            pool = state.removed + state.ravager_deck + player.ravagers
            player.ravagers, rest = pool[:count], pool[count:]
            cut = len(state.removed)
            state.removed, state.ravager_deck = rest[:cut], rest[cut:]
    state.mission_decks = tuple(deck[::-1] for deck in state.mission_decks)
    state.tile_stacks = tuple(stack[-2::-1] + stack[-1:] for stack in state.tile_stacks)
    state.advanced_stack = state.advanced_stack[::-1]
    state.hal_deck = state.hal_deck[::-1]
    state.chance.below(6)
    return game_at(state)


@pytest.mark.parametrize("kind", [*DECISIONS, "over"])
def test_a_sample_depends_only_on_the_view_and_the_seed(kind):
    for game in examples()[kind].values():
        before = game.dumps()
        for seat in viewers(game):
            sample = game.sample(seat, 5)
            assert sample.view(seat) == game.view(seat)
            assert list(faults(position(sample))) == []
            for alike in (game.sample(seat, 6), with_other_secrets(game, seat)):
                assert snapshot(alike) != snapshot(sample)
                assert alike.sample(seat, 5).dumps() == sample.dumps()
        assert game.dumps() == before


@pytest.mark.parametrize("kind", DECISIONS)
def test_a_spectators_sample_plays_to_the_end(kind):
    game = next(iter(examples()[kind].values())).sample(None, 1)
    assert [*decisions(game, "random", 0)][-1].is_over
    assert list(faults(position(game))) == []


def samples(t, seat=0):
    return [Table(t.game.sample(seat, seed)) for seed in range(80)]


def test_a_hidden_mission_may_be_any_hidden_one_of_its_colour():
    hand, slot, deck, discard, mine = (mission("green") for _ in range(5))
    t = table(
        Seat(hand=[mine]),
        Seat(hand=[hand], slots={"row 1": slot}),
        mission_decks={"green": [deck]},
        mission_discards={"green": [discard]},
    )
    dealt = [
        (
            s.seat(1).missions[0],
            s.seat(1).slots["row 1"],
            *s.mission_decks[2],
            *s.mission_discards[2],
        )
        for s in samples(t)
    ]
    for place in zip(*dealt, strict=True):
        assert set(place) == {hand.id, slot.id, deck.id, discard.id}
    assert {s.me.missions[0] for s in samples(t)} == {mine.id}
    assert len({s.me.missions[0] for s in samples(t, None)}) == 5


def test_the_two_missions_being_chosen_between_are_dealt_afresh_for_others():
    t = table(variant=True, mission_decks={"gray": missions("gray", 4)}).play(*IDLE)
    assert len({s.me.drawn[0] for s in samples(t, 1)}) == 4
    assert {tuple(s.me.drawn) for s in samples(t, 0)} == {("gray-1", "gray-2")}


def test_a_hidden_ravager_may_be_any_hidden_one():
    t = table(
        Seat(hand=ravagers(1)),
        Seat(hand=ravagers(1), slots={"row 1": ravager()}),
        ravager_deck=ravagers(1),
        ravager_discards=ravagers(1),
    )
    dealt = [
        (*s.seat(1).ravagers, s.seat(1).slots["row 1"], *s.ravager_deck, *s.ravager_discards)
        for s in samples(t)
    ]
    for place in zip(*dealt, strict=True):
        assert len(set(place)) > 15
        assert set(place) & set(t.removed)
        assert t.me.ravagers[0] not in place


def test_covered_and_discarded_tiles_are_dealt_afresh_under_the_same_top_tile():
    top, *hidden = tiles(4)
    t = table(
        tile_stacks={"orange": [top, *hidden[:2]]},
        tile_discards={"orange": hidden[2:]},
        advanced_stack=[advanced() for _ in range(3)],
    )
    dealt = samples(t)
    assert {s.tile_stacks[0][-1] for s in dealt} == {top.id}
    assert len({tuple(s.tile_stacks[0]) for s in dealt}) == 6
    assert len({tuple(s.advanced_stack) for s in dealt}) == 6


def test_hals_deck_and_discards_are_dealt_afresh():
    cards = [hal_card("discover", "green command") for _ in range(4)]
    me = Seat(dice="gray 0, gray 0, gray 0")
    t = table(me, players=1, hal="orange 0, orange 0", hal_cards=cards).play(*IDLE, *IDLE)
    assert {s.hal_deck[-1] for s in samples(t)} == {"hal-1", "hal-3", "hal-4"}


def test_future_rolls_are_dealt_afresh():
    t = table(Seat(workstations=(1, 0, 0)))
    rolled = {s.play("sequence-b").me.dice for s in samples(t)}
    assert rolled == {"orange 0", "orange 1", "orange 2", "orange 3"}


def test_a_sample_holds_neither_the_true_key_nor_the_history():
    game = examples()["end-turn"][3]
    sample = game.sample(0, 1)
    assert snapshot(game)["key"] not in sample.dumps()
    assert (sample.history(), sample.events(0)) == ([], [])


def test_a_sample_with_no_seed_is_new_each_time():
    game = table().game
    assert game.sample(0).dumps() != game.sample(0).dumps()
