import pytest

from black_angel.content import phrases
from black_angel.content.effects import Effect
from black_angel.content.face_texts import mission_text, tile_text
from black_angel.content.face_views import show_effect, show_hal_card, show_ravager, show_tile
from black_angel.present import english
from tests.support.english import effect_text
from tests.support.faces import mission, pack_data, plain_pack, ravager, tile


def pack_with(*faces):
    """They come first in their part of the pack."""
    section = faces[0].section
    return plain_pack(**{section: [face.entry for face in faces] + pack_data()[section]})


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        ("nothing", "gain nothing"),
        ("1 vp + 2 ships + 1 resource", "gain 1 resource, 2 ships and 1 VP"),
        ("2 debris or 1 robot move", "gain 2 debris, or gain 1 robot move"),
        ("1 tile + 2 ravager cards -> 9 vp", "pay 2 Ravager cards and 1 tile for 9 VP"),
        ("ship move 1", "gain a ship move of up to 1 hex"),
        ("3 vp per ejected green mission", "gain 3 VP for each of your ejected green Missions"),
        (
            "2 vp per orange mission in space",
            "gain 2 VP for each orange Mission in space that you own or have a ship on",
        ),
    ],
)
def test_an_effect(phrase, text):
    assert effect_text(Effect(0, phrases.read_effect(phrase))) == text


def test_an_effects_icons():
    assert show_effect(Effect(0, phrases.read_effect("2 robots -> 1 vp")), english.text)[
        "options"
    ] == [
        {
            "cost": [{"text": "2 robots", "icon": "robot", "n": 2}],
            "gain": [{"text": "1 VP", "icon": "vp", "n": 1}],
        }
    ]


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (
            mission("orange", "2 vp", ["gray", "green"], activation="1 ship -> 3 vp"),
            "For each pip of an orange die: pay 1 ship for 3 VP. On placing: gain 2 VP."
            " New on the display: gray, then green.",
        ),
        (
            mission("orange", "1 ship", neutralization="8 vp"),
            "When ejected: gain 8 VP. On placing: gain 1 ship.",
        ),
        (
            mission("orange", "1 vp", neutralization="6 vp", visitor="4 vp"),
            "When ejected: gain 6 VP as its owner; gain 4 VP with a ship on it."
            " On placing: gain 1 VP.",
        ),
    ],
    ids=["activation", "single", "multi"],
)
def test_a_mission(card, text):
    assert english.text(mission_text(pack_with(card).missions[0][0])) == text


@pytest.mark.parametrize(
    ("boost", "text"),
    [
        ("set orange die", "set an orange die to 3"),
        ("recolour gray die", "let a gray die count as another colour this turn"),
        ("lock green die", "lock a green die for free in Sequence B"),
        ("vp on repair", "gain 2 VP as you take action 4, Repair"),
    ],
)
def test_a_tile_and_its_boost(boost, text):
    pack = pack_with(tile("orange", "1 robot", boost))
    shown = show_tile(pack, pack.tiles[0][0], english.text)
    assert shown["text"] == "When fired: gain 1 robot."
    assert shown["boost"]["text"] == f"Turn this tile over to {text}."


def test_each_thing_that_an_advanced_tile_can_count_has_its_own_sentence():
    pack = plain_pack(advanced_tiles=[f"2 {phrase}" for phrase in phrases.END_SCORINGS])
    texts = {english.text(tile_text(tile)) for tile in pack.advanced_tiles}
    assert len(texts) == len(phrases.END_SCORINGS)
    assert "At the end: 2 VP for each gray Mission in your hand, up to this tile's cap." in texts


@pytest.mark.parametrize(
    ("penalty", "text"),
    [
        ("damage next action", "action 1 is damaged"),
        ("damage orange die", "an orange die in the supply is damaged"),
        ("discard mission", "you discard a Mission from your hand"),
        ("discard ravager card", "you discard a Ravager card from your hand"),
        ("capture robot", "it holds one of your break-room robots until it is destroyed"),
    ],
)
def test_a_ravager(penalty, text):
    shown = show_ravager(pack_with(ravager(6, penalty)).ravagers[0], english.text)
    assert shown["text"] == f"When you take action 6 with this card on top, {text}."


@pytest.mark.parametrize(
    ("half", "text"),
    [
        ("discover", "Discover technology"),
        ("discover standard only", "Discover technology, standard tiles only"),
        ("repair clockwise", "Repair, from action 1 up"),
        ("repair anticlockwise", "Repair, from action 6 down"),
    ],
)
def test_hals_card(half, text):
    pack = plain_pack(hal_cards=[{"a": half, "b": "green command"}])
    shown = show_hal_card(pack, pack.hal_cards[0], english.text)
    assert (shown["a"]["text"], shown["b"]["text"]) == (text, "Command (green)")
