"""Playing in fewer clicks: shortcuts, dragging, Restart turn and Redo."""

import pytest
from playwright.sync_api import expect

from tests.browser.measures import clashes, small_targets
from tests.browser.saves import save_of
from tests.browser.visitor import PHONE
from tests.support.faces import advanced, mission, ravager, tile
from tests.support.positions import Seat, row, table


def me(visitor):
    return visitor.state()["view"]["players"][0]


def with_three_tiles():
    grid = row(1, tile(effect="2 vp"), tile(effect="1 ship or 1 debris"), tile(effect="1 resource"))
    return save_of(table(Seat(hand=(ravager(),), grid=grid)).game)


def test_free_tiles_fire_and_a_lone_choice_opens_and_one_undo_takes_them_back(desktop):
    desktop.take_shortcuts().load(with_three_tiles())
    options = desktop.page.get_by_test_id("chooser").locator("[data-move]")
    desktop.click("card:ravager")
    desktop.click("slot:0")
    expect(options).to_have_count(2)
    assert (me(desktop)["vp"], me(desktop)["resources"]) == (12, 1)

    desktop.undo.click()
    expect(desktop.control("card:ravager")).to_be_visible()
    assert desktop.state()["played"] == 0

    desktop.page.reload()
    desktop.controls()
    desktop.spot("redo").click()
    options.first.click()
    expect(desktop.prompt).to_contain_text("take a die")
    assert (me(desktop)["vp"], me(desktop)["ships"]) == (12, 1)

    for keys, played in [("Control+Backspace", 0), ("Control+y", 3), ("Control+Shift+z", 4)]:
        version = desktop.state()["version"]
        desktop.page.keyboard.press(keys)
        expect(desktop.page.locator(f'[data-version="{version}"]')).to_have_count(0)
        desktop.controls()
        assert desktop.state()["played"] == played
    expect(desktop.spot("redo")).to_be_disabled()


def test_the_settings_turn_the_shortcuts_off_for_good(desktop):
    desktop.take_shortcuts().load(with_three_tiles())
    desktop.open_settings().get_by_label("Shortcuts").uncheck()
    desktop.page.reload()
    desktop.click("card:ravager")
    desktop.click("slot:0")
    expect(desktop.page.locator('[data-move^="cell:"]')).to_have_count(3)


def test_a_turn_ends_by_itself_only_when_nothing_can_be_undone(desktop):
    seat = Seat(dice="gray 0", ships=1, hand=(mission("gray"),))
    position = table(seat).play("die gray 0", "action 3", "ship new")
    desktop.take_shortcuts().load(save_of(position.game, bot=None))
    desktop.click("take-over")
    desktop.click("done")
    expect(desktop.control("end-turn")).to_be_visible()

    desktop.undo.click()
    desktop.click("card:")
    expect(desktop.prompt).to_contain_text("new card")
    assert desktop.state()["current_seat"] == 1


def test_a_mission_is_used_three_times_in_one_tap(phone):
    placed = {(5, 0): (mission("gray", activation="1 ship -> 3 vp"), 0)}
    position = table(Seat(dice="gray 3", ships=4), placed=placed)
    phone.load(save_of(position.play("die gray 3", "activate strip 5 lane 0").game))
    assert small_targets(phone.page) + clashes(phone.page) == []
    phone.click("use x3")
    assert (me(phone)["vp"], me(phone)["ships"]) == (19, 1)


def test_a_card_and_a_die_are_dragged_to_their_places(desktop, phone):
    for visitor in (desktop, phone):
        seat = Seat(dice="gray 1, green 2", hand=(ravager(),))
        visitor.load(save_of(table(seat, damage={1: 1}).game))
        visitor.drag(visitor.control("card:ravager"), visitor.control("slot:0"))
        expect(visitor.prompt).to_contain_text("take a die")
        visitor.drag(visitor.control("die:0:gray"), visitor.control("action:4"))
        expect(visitor.control("damage:1")).to_be_visible()
        assert visitor.state()["played"] == 3


def test_a_mission_that_is_dropped_off_its_hex_is_not_placed(desktop):
    seat = Seat(dice="gray 0", ships=1, hand=(mission("gray"),))
    desktop.load(save_of(table(seat).play("die gray 0", "action 3", "ship new").game))
    played = desktop.state()["played"]
    desktop.drag(desktop.control("card:"), desktop.spot("hex:1:1"))
    desktop.drag(desktop.control("card:"), desktop.spot("hex:3:2"))
    expect(desktop.control("end-turn")).to_be_visible()
    assert desktop.state()["played"] == played + 1


def test_a_die_is_bought_in_one_tap(phone):
    phone.load(save_of(table(Seat(resources=1), Seat(dice="green 3, orange 1")).game))
    assert small_targets(phone.page) + clashes(phone.page) == []
    phone.click("die:1:green:3")
    expect(phone.page.get_by_test_id("for-sale")).to_have_count(0)
    assert phone.state()["view"]["taken_die"]["die"]["value"] == 3


@pytest.mark.slow
def test_a_phone_restarts_and_redoes_without_moving_the_table(phone):
    phone.load(save_of(table(Seat(dice="gray 1", resources=1), Seat(dice="green 3")).game))
    pane = phone.page.get_by_role("main")
    before = pane.bounding_box()
    phone.click("die:0:gray")
    phone.click("action:3")

    phone.spot("restart").tap()
    expect(phone.page.get_by_test_id("for-sale")).to_be_visible()
    assert (phone.state()["played"], pane.bounding_box()) == (0, before)
    assert small_targets(phone.page) + clashes(phone.page) == []

    phone.spot("redo").tap()
    expect(phone.prompt).to_contain_text("use the die")
    assert pane.bounding_box() == before


@pytest.mark.slow
def test_a_phone_uses_a_lone_mission_in_one_tap_and_points_back_to_the_actions(phone):
    placed = {(5, 0): (mission("gray", activation="1 ship -> 3 vp"), 0)}
    position = table(Seat(dice="gray 3", ships=4), placed=placed).play("die gray 3")
    phone.take_shortcuts().load(save_of(position.game))

    phone.page.get_by_role("tab", name="Frigate").tap()
    phone.page.get_by_role("button", name="Use the Mission").tap()
    expect(phone.control("use x3")).to_be_visible()
    expect(phone.page.get_by_role("tab", selected=True)).to_have_text("Space")

    phone.undo.tap()
    phone.page.get_by_role("button", name="Take an action").tap()
    expect(phone.control("action:3")).to_be_visible()


@pytest.mark.slow
def test_a_phone_shows_an_advanced_tile_that_slid_in_by_itself(phone):
    position = table(Seat(dice="orange 3"), advanced_row=(advanced(),))
    phone.load(save_of(position.play("die orange 3", "action 2").game))

    phone.click("advanced:")

    expect(phone.spot("cell:0:6")).to_be_in_viewport()
    expect(phone.page.get_by_role("tab", selected=True)).to_have_text("Board")


@pytest.mark.slow
def test_a_phone_keeps_the_last_turn_in_its_prompt_and_needs_no_recap_of_it(phone):
    phone.sit("human")
    before = phone.page.get_by_test_id("turn-before")
    expect(before).to_have_count(0)
    phone.click("die:0:gray")
    phone.click("action:3")
    phone.click("done")
    phone.click("end-turn")

    expect(before).to_contain_text("Hal")
    phone.page.reload()
    expect(before).to_contain_text("Hal")
    expect(phone.page.get_by_role("region", name="Since your last move")).to_have_count(0)


def test_a_finger_drags_a_mission_to_its_hex(visit):
    tablet = visit({**PHONE, "viewport": {"width": 820, "height": 1180}})
    seat = Seat(dice="gray 0", ships=1, hand=(mission("gray"),))
    tablet.load(save_of(table(seat).play("die gray 0", "action 3", "ship new").game))
    tablet.drag(tablet.control("card:"), tablet.spot("hex:3:2"))
    expect(tablet.control("end-turn")).to_be_visible()
    assert tablet.state()["view"]["space"][3]["hexes"][2]["mission"]


def test_the_focus_goes_to_end_turn_and_not_to_a_boost(desktop):
    seat = Seat(dice="gray 0", grid=row(1, tile()), boosts=[(1, 1)])
    desktop.load(save_of(table(seat, variant=True).play("die gray 0", "action 3").game))
    desktop.page.keyboard.press("ArrowRight")
    expect(desktop.control("end-turn")).to_be_focused()
