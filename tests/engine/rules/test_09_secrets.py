from tests.support.faces import advanced, hal_card, mission, missions, ravager, ravagers, tiles
from tests.support.positions import Seat, table
from tests.support.secrecy import faces_named
from tests.support.tables import IDLE


def seen(t, seat):
    return faces_named([t.game.view(seat), t.game.events(seat)])


def test_9_1_only_its_holder_sees_a_hand_or_a_slot():
    cards = [mission("orange"), ravager(), mission("green"), ravager()]
    t = table(Seat(hand=cards[:2], slots={"row 1": cards[2], "row 2": cards[3]}))
    ids = {card.id for card in cards}
    assert ids <= seen(t, 0)
    assert not ids & (seen(t, 1) | seen(t, None))


def test_9_1_the_colours_of_cards_are_public():
    hand = [mission("orange"), *missions("green", 2), ravager()]
    t = table(Seat(hand=hand, slots={"row 1": mission("gray"), "row 2": ravager()}))
    shown = t.game.view(1)["players"][0]
    assert shown["hand_counts"] == {"missions": [1, 0, 2], "ravagers": 1, "drawn": []}
    assert [slot["colour"] for slot in shown["slots"][:2]] == ["gray", "ravager"]


def test_9_1_of_all_piles_only_the_top_standard_tiles_and_the_sizes_show():
    t = table(
        players=1,
        hal="gray 1",
        hal_cards=[hal_card("discover", "gray command")],
        mission_discards={"gray": missions("gray", 2)},
        ravager_discards=ravagers(3),
        tile_discards={"green": tiles(1, "green")},
        advanced_stack=[advanced()],
    )
    assert seen(t, 0) - set(t.gone) == {stack[-1] for stack in t.tile_stacks}
    view = t.game.view(0)
    assert [sector["mission_discards"] for sector in view["sectors"]] == [0, 2, 0]
    assert [sector["tile_discards"] for sector in view["sectors"]] == [0, 0, 1]
    assert (view["voyage"]["ravager_discards"], view["voyage"]["ravagers_removed"]) == (3, 17)
    assert (view["technology"]["advanced_stack"], view["hal"]["deck"]) == (1, 1)


def test_9_1_cards_that_are_played_drawn_and_discarded_are_told_only_to_their_holder():
    hand, deck = missions("orange", 7), missions("gray", 4)
    t = table(Seat(hand=hand), mission_decks={"gray": deck})
    t.play(f"card {hand[0]} row 1", *IDLE[1:], f"discard {hand[1]}")
    ids = {hand[0].id, hand[1].id, deck[0].id}
    assert faces_named(t.game.events(0)) == ids
    assert faces_named([t.game.events(1), t.game.events(None)]) == set()


def test_9_1_both_sides_of_tiles_and_strips_are_public():
    view = table(display=tiles(1)).game.view()
    tile = view["technology"]["display"][0]["tile"]
    assert (tile["effect"]["text"], tile["boost"]["kind"]) == ("Gain 1 VP.", "lock")
    assert [hex["terrain"] for hex in view["space"][0]["back"]] == ["green"] * 5
