"""A pack is entered face by face, and is a sound pack file at every stage."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from black_angel import Game, PackError
from black_angel.content.editing.draft import Draft, copy_of, shipped_draft
from black_angel.content.editing.palette import palette
from black_angel.content.editing.preview import preview
from black_angel.content.face_views import show_pack
from black_angel.content.loading import SHIPPED, parse_pack, shipped_pack, standard_text
from black_angel.content.messages import as_message
from black_angel.content.schema import is_one_line
from black_angel.present import english
from tests.support.generated_packs import SEEDED, packs

MINE = copy_of("standard", "Mine", {})
ACTIONS = MINE.record.actions
TRADE = [{"cost": [{"icon": "tile", "n": 2}], "gain": [{"icon": "vp", "n": 7}]}]

names = st.text(min_size=1, max_size=60).map(str.strip).filter(lambda s: s and is_one_line(s))


def mission(**fields):
    return {**MINE.forms["gray-1"], **fields}


def shown(draft):
    return show_pack(draft.pack, english.text)


def reasons(form, colour="gray"):
    return [english.text(reason) for reason in preview(form, colour, ACTIONS)["mistakes"]]


@settings(SEEDED, max_examples=12)
@given(packs(), names, st.data())
def test_a_pack_is_unchanged_by_export_and_import(pack, name, data):
    draft = Draft.checked(json.loads(pack.source))
    ours = data.draw(st.sets(st.sampled_from(sorted(draft.places))))
    draft = Draft.checked({**draft.data, "name": name, "editor": {"ours": sorted(ours)}})
    for face, title in (("gray-1", name), ("gray-2", "")):
        draft = draft.edited(face, {**draft.forms[face], "name": title}, face in ours)

    again = Draft.read(draft.text())

    assert (again.forms, set(again.ours)) == (draft.forms, ours)
    assert again.text() == draft.text()
    assert parse_pack(draft.text()).source == draft.pack.source


@settings(SEEDED, max_examples=4)
@given(packs())
def test_any_face_can_be_entered_from_its_form(pack):
    theirs = Draft.checked(json.loads(pack.source))
    kinds = {theirs.forms[face]["kind"]: face for face in theirs.places if face in MINE.places}
    mine = MINE
    for face in kinds.values():
        mine = mine.edited(face, theirs.forms[face])
    assert [mine.forms[face] for face in kinds.values()] == [
        theirs.forms[face] for face in kinds.values()
    ]


@pytest.mark.parametrize("name", SHIPPED)
def test_a_copy_is_all_ours_and_deals_the_same_game(name):
    copy = Draft.read(copy_of(name, "Mine", {"gray-1": "Minerai"}).text())
    assert len(copy.ours) == len(copy.places) == 182
    assert copy.forms["gray-1"]["name"] == "Minerai"
    games = [Game.new(2, 5, pack=pack) for pack in (copy.pack, shipped_pack(name))]
    for _ in range(60):
        moves = [list(map(str, game.legal_moves())) for game in games]
        assert moves[0] == moves[1]
        for game in games:
            game.play(moves[0][0])
    assert games[0].scores() == games[1].scores()


def test_cards_and_tiles_have_their_ids_from_the_game_however_the_file_orders_them():
    mixed = {key: MINE.data[key][::-1] for key in ("missions", "tiles", "starting_tiles")}
    draft = Draft.checked({**MINE.data, **mixed})
    gallery = shown(draft)
    lists = ("missions", "starting_tiles", "tiles", "advanced_tiles", "ravagers", "hal_cards")
    ids = [face["id"] for name in lists for face in gallery[name]]
    assert [face for face in draft.places if face in ids] == ids
    assert [draft.forms[card["id"]]["name"] for card in gallery["missions"]] == [
        card["name"] for card in gallery["missions"]
    ]


def test_an_entry_is_marked_and_an_undo_makes_it_ours_again():
    entered = MINE.edited("green-3", mission(name="", effect=TRADE))
    card = shown(entered)["missions"][42]
    assert (card["name"], card["colour"]) == ("Mission 43", "green")
    assert card["effect"]["text"] == "Pay 2 tiles for 7 VP."
    assert set(MINE.ours) - set(entered.ours) == {"green-3"}

    undone = entered.edited("green-3", MINE.forms["green-3"], ours=True)
    assert (undone.forms, undone.ours) == (MINE.forms, MINE.ours)


def test_a_face_that_is_the_same_in_the_box_is_entered_as_it_is():
    confirmed = MINE.edited("starting-orange", MINE.forms["starting-orange"])
    assert "starting-orange" not in confirmed.ours
    assert confirmed.pack.source == MINE.pack.source


def test_in_a_typed_file_the_faces_that_differ_from_ours_are_the_entered_ones():
    typed = Draft.read(standard_text().replace('"2 resources -> 6 vp"', '"2 resources -> 7 vp"'))
    assert set(typed.places) - set(typed.ours) == {"orange-3"}


@pytest.mark.parametrize(("face", "form"), [("gray-21", mission()), ("hal-1", mission())])
def test_an_edit_of_no_such_face_is_refused(face, form):
    with pytest.raises(PackError, match="no such face"):
        MINE.edited(face, form)


def test_a_preview_is_the_face_that_the_gallery_then_shows():
    form = mission(effect=TRADE)
    tile = {"kind": "tile", "effect": TRADE, "boost": "vp on repair"}
    order = ACTIONS[::-1]
    entered = MINE.edited("actions", {"kind": "actions", "order": order})
    gallery = show_pack(
        entered.edited("green-1", form).edited("tile-orange-1", tile).pack, as_message
    )

    assert preview(form, "green", order)["mission"] == gallery["missions"][40]
    assert preview(tile, "orange", order)["tile"] == gallery["tiles"][0]


def test_a_preview_has_the_checkers_reasons_and_none_of_its_places():
    halves = {"kind": "hal-card", "a": "orange command", "b": "discover"}
    with pytest.raises(PackError) as refused:
        MINE.edited("hal-7", halves)
    (reason,) = reasons(halves)
    assert str(refused.value) == f"Hal's card 7: {reason}"

    too_much = [{"cost": [], "gain": [{"icon": "vp", "n": 21}]}]
    assert reasons(mission(reward=too_much)) == ["an amount is from 1 to 20"]


def test_every_key_of_the_palette_makes_a_face_that_shows_that_key():
    keys = palette(tuple(ACTIONS))
    for side, offered in (("cost", keys["costs"]), ("gain", keys["gains"])):
        for key in offered:
            form = {"kind": "bonus", "effect": [{"cost": [], "gain": [], side: [key["part"]]}]}
            (option,) = preview(form, "gray", ACTIONS)["bonus"]["options"]
            assert option[side] == [{"text": key["text"], **key["part"]}]
    assert len(keys["costs"]) + len(keys["gains"]) == 19

    standard = shipped_draft("standard")
    gallery = show_pack(standard.pack, as_message)
    for tile in gallery["tiles"]:
        assert keys["boosts"][standard.forms[tile["id"]]["boost"]] == tile["boost"]
    for tile in gallery["advanced_tiles"]:
        assert keys["counts"][standard.forms[tile["id"]]["counts"]] == tile["counts"]
    for card in gallery["hal_cards"]:
        assert keys["halves"][standard.forms[card["id"]]["b"]] == card["b"]
    for card in gallery["ravagers"]:
        key = keys["penalties"][standard.forms[card["id"]]["penalty"]]
        assert (key["penalty"], key["colour"]) == (card["penalty"], card["colour"])
