"""What is known of the published components, and what every shipped pack must keep."""

from collections import Counter

import pytest

from black_angel.content import terms
from black_angel.content.face_texts import tile_text
from black_angel.content.loading import SHIPPED, shipped_pack, standard_pack
from black_angel.present import english
from tests.support.english import effect_text


@pytest.fixture(params=SHIPPED)
def pack(request):
    return shipped_pack(request.param)


def sells(card, goods):
    return any(
        option.cost and getattr(option.cost, goods) and option.vp for option in card.effect.options
    )


def test_counts(pack):
    assert [len(cards) for cards in pack.missions] == [20, 20, 20]
    assert [len(tiles) for tiles in pack.tiles] == [16, 16, 16]
    assert [tile.colour for tile in pack.starting_tiles] == [0, 1, 2]
    assert (len(pack.advanced_tiles), len(pack.ravagers)) == (16, 30)
    assert (len(pack.strip_faces), len(pack.hal_cards), len(pack.bonuses)) == (14, 12, 3)


def test_the_values_that_the_manual_gives(pack):
    assert [(action.kind, action.colour) for action in pack.actions] == [
        (kind, colour) for colour in range(3) for kind in (terms.COMMAND, colour)
    ]
    prices = {"Standard": ((2, 2, 2, 1, 1, 1), 1), "Lean": ((2, 1, 1, 1, 1, 1), 2)}
    assert (pack.display_prices, pack.advanced_price) == prices[pack.name]
    chart, goods = pack.hal_chart, pack.hal_chart.goods
    assert (goods.resources, goods.ships, goods.robots) == (1, 1, 1)
    assert (goods.debris, goods.ravagers, goods.tiles, chart.advanced) == (2, 2, 2, 4)
    assert (chart.robot_move, chart.ship_move) == (0, 0)


def test_known_activation_missions(pack):
    activations = [card for card in pack.all_missions if card.activation]
    gray = [card for card in activations if card.colour == terms.GRAY]
    assert "gain 1 resource and 1 VP" in [effect_text(card.effect) for card in gray]
    assert any(sells(card, "robots") for card in gray)
    for goods in ("tiles", "ships", "ravagers"):
        assert any(sells(card, goods) for card in activations)


def test_known_neutralization_missions(pack):
    neutralizations = [card for card in pack.all_missions if not card.activation]
    options = [option for card in neutralizations for option in card.effect.options]
    assert (3, 0, 0) in [option.per_space for option in options]
    assert (0, 0, 3) in [option.per_ejected for option in options]
    assert {card.colour for card in neutralizations if card.visitor} == {0, 1, 2}


def test_most_placement_rewards_are_vp_and_some_are_ships(pack):
    rewards = [card.reward.options[0] for card in pack.all_missions]
    assert sum(reward.vp > 0 for reward in rewards) > len(rewards) / 2
    assert any(reward.goods.ships for reward in rewards)


def test_missions_have_their_own_names_and_one_or_two_icons_in_even_colours(pack):
    names = [card.name for card in pack.all_missions]
    assert [(a, b) for a in names for b in names if a in b] == [(name, name) for name in names]
    assert {len(card.technologies) for card in pack.all_missions} == {1, 2}
    icons = Counter(colour for card in pack.all_missions for colour in card.technologies)
    assert max(icons.values()) - min(icons[colour] for colour in range(3)) <= 3


def test_known_standard_tiles(pack):
    tiles = [tile for tiles in pack.tiles for tile in tiles]
    texts = [effect_text(tile.effect) for tile in tiles]
    assert "gain 1 ship, or gain a ship move of up to 2 hexes" in texts
    options = [option for tile in tiles for option in tile.effect.options]
    for goods in ("robots", "resources", "debris"):
        assert any(getattr(option.goods, goods) for option in options)
    assert any(option.vp for option in options)
    assert any(option.robot_moves for option in options)


@pytest.mark.parametrize("colour", range(3))
def test_each_colour_has_four_of_each_boost(pack, colour):
    assert Counter(tile.boost.kind for tile in pack.tiles[colour]) == dict.fromkeys(range(4), 4)


def test_known_advanced_tiles(pack):
    assert any(
        "2 VP for each debris" in english.text(tile_text(tile)) for tile in pack.advanced_tiles
    )
    assert sum(tile.end_scoring.item == terms.RAVAGER_CARDS for tile in pack.advanced_tiles) >= 2


def test_each_action_has_each_penalty_in_the_standard_pack():
    assert sorted((card.action, card.penalty) for card in standard_pack().ravagers) == [
        (action, penalty) for action in range(6) for penalty in range(5)
    ]


def test_ravagers_are_even_in_actions_penalties_and_the_colours_of_damaged_dice(pack):
    assert Counter(card.action for card in pack.ravagers) == dict.fromkeys(range(6), 5)
    assert Counter(card.penalty for card in pack.ravagers) == dict.fromkeys(range(5), 6)
    colours = [card.die_colour for card in pack.ravagers if card.penalty == terms.DAMAGE_DIE]
    assert sorted(colours) == [0, 0, 1, 1, 2, 2]


def test_hals_cards_have_each_ordered_pair_of_colours_twice_and_every_action(pack):
    pairs = Counter(tuple(half.colour for half in card.halves) for card in pack.hal_cards)
    assert pairs == {(a, b): 2 for a in range(3) for b in range(3) if a != b}
    halves = [half for card in pack.hal_cards for half in card.halves]
    assert {half.action for half in halves} == set(range(6))
    assert {half.clockwise for half in halves} == {half.standard_only for half in halves}
    assert {half.clockwise for half in halves} == {True, False}


def test_strips(pack):
    faces = pack.strip_faces
    assert any(face.terrain[2] == terms.ASTEROIDS for face in faces)
    assert any(face.terrain.count(colour) > 1 for face in faces for colour in range(3))
    assert max(face.terrain.count(terms.ASTEROIDS) for face in faces) <= 2
    assert {sum(face.comets) for face in faces} == {1}


def test_no_faces_in_a_row_can_wall_the_board_off(pack):
    """Tries every row that can be laid, tracking the lanes that a ship from the rear can reach."""
    masks = [face.lanes_of[terms.ASTEROIDS] for face in pack.strip_faces]
    rows = {(frozenset(), frozenset(range(5)))}
    for _ in range(7):
        rows = {
            (used | {number // 2}, onward(lanes, mask))
            for used, lanes in rows
            for number, mask in enumerate(masks)
            if number // 2 not in used
        }
        assert all(lanes for _, lanes in rows)


def onward(lanes, asteroids):
    """The lanes of the next strip that can be reached without ever flying back."""
    clear = {lane for lane in range(5) if not asteroids >> lane & 1}
    inward = {lane + 1 if lane < 2 else lane - 1 for lane in lanes if lane != 2}
    reached = clear & (lanes | inward)
    for _ in range(4):
        reached |= clear & {lane + side for lane in reached for side in (-1, 1)}
    return frozenset(reached)
