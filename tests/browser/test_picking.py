import pytest
from playwright.sync_api import expect

from tests.browser.saves import save_of
from tests.support.faces import ravager, tile
from tests.support.positions import Seat, row, table


def test_a_card_is_played_by_clicking_it_and_then_a_slot(desktop):
    desktop.sit("human")
    before = desktop.state()["version"]

    desktop.click("card:ravager")
    expect(desktop.prompt).to_contain_text("Now choose a slot")
    assert desktop.state()["version"] == before

    desktop.click("slot:1")
    assert desktop.state()["view"]["players"][0]["slots"][1]["colour"] == "ravager"


def test_a_pick_can_be_dropped_or_changed(desktop):
    desktop.sit("human")
    page = desktop.page
    before = desktop.state()["version"]
    picked = page.locator("[aria-pressed=true]")

    desktop.click("card:ravager")
    page.keyboard.press("Escape")
    expect(picked).to_have_count(0)

    desktop.click("card:ravager")
    picked.click()
    expect(picked).to_have_count(0)

    desktop.click("card:ravager")
    mission = page.locator('[data-piece^="card:"]').first
    mission.click()
    expect(mission).to_have_attribute("aria-pressed", "true")
    expect(picked).to_have_count(1)
    assert desktop.state()["version"] == before


def test_offers_that_share_their_picks_open_a_chooser(desktop):
    desktop.sit("human")
    desktop.click("card:ravager")
    desktop.click("slot:0")
    before = desktop.state()["version"]

    # Every starting tile offers one thing or another.
    desktop.click("cell:0")
    options = desktop.page.get_by_test_id("chooser").locator("[data-move]")
    expect(options).to_have_count(2)
    options.first.click()

    desktop.controls()
    assert desktop.state()["version"] == before + 1


def test_a_click_on_a_workstation_asks_which_way_the_robot_goes(desktop):
    mine = Seat(hand=(ravager(),), grid=row(1, tile(effect="robot move")), workstations=(1, 1, 1))
    desktop.load(save_of(table(mine).play("card ravager row 1", "fire row 1 column 1").game))

    desktop.click("workstation:gray")
    options = desktop.page.get_by_test_id("chooser").locator("[data-move]")
    expect(options).to_contain_text(["into the gray workstation", "out of the gray workstation"])
    options.first.click()

    expect(desktop.prompt).to_contain_text("use the die")
    assert desktop.state()["view"]["players"][0]["workstations"] == [1, 2, 1]


def test_only_a_boost_that_can_be_used_is_lit_and_another_says_why_not(phone):
    grid = row(1, tile(boost="lock gray die"), tile(boost="set gray die"))
    mine = Seat(dice="gray 1", grid=grid, boosts=((1, 1), (1, 2)))
    phone.load(save_of(table(mine, variant=True).play("die gray 1").game))

    phone.page.get_by_role("button", name="Use a boost").tap()
    expect(phone.page.locator('.lit[data-piece^="cell:"]')).to_have_attribute(
        "data-piece", "cell:1"
    )
    phone.click("cell:0")

    chooser = phone.page.get_by_test_id("chooser")
    expect(chooser).to_contain_text("cannot be used now: it is taken in Sequence B")
    expect(chooser.locator("[data-move]")).to_have_text(["Turn over, without its boost"])


def test_a_double_click_plays_one_move(desktop):
    desktop.sit("human")
    before = desktop.state()["version"]

    # The second click lands on whichever button has taken the first one's place.
    desktop.control("sequence-b").dblclick(delay=150)

    desktop.controls()
    assert desktop.state()["version"] == before + 1


def test_a_mouse_that_lies_still_is_shown_the_cost_of_sequence_b_first(visit):
    # In a narrow window, Sequence B takes the place of End turn.
    desktop = visit({"viewport": {"width": 500, "height": 900}})
    position = table(Seat(dice="gray 0", locker="gray 3"), players=1, hal="green 0")
    desktop.load(save_of(position.play("die gray 0", "action 3").game))
    box = desktop.control("end-turn").bounding_box()
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    desktop.page.mouse.click(*place)
    expect(desktop.control("sequence-b")).to_be_visible()
    before = desktop.state()["version"]

    desktop.page.mouse.click(*place)

    expect(desktop.page.get_by_test_id("chooser")).to_contain_text("for unused pips")
    assert desktop.state()["version"] == before


def test_undo_takes_back_a_die(desktop):
    desktop.sit("human")
    before = desktop.state(0)["view"]
    expect(desktop.undo).to_be_disabled()

    desktop.click("die:0:")
    expect(desktop.prompt).to_contain_text("You must use the die")
    desktop.undo.click()

    expect(desktop.undo).to_be_disabled()
    assert desktop.state(0)["view"] == before


def test_a_hovered_card_shows_its_sentence(desktop):
    desktop.sit("human")
    card = desktop.state(0)["view"]["players"][0]["hand"]["missions"][0]

    desktop.page.locator(f'[data-piece="card:{card["id"]}"]').hover()

    expect(desktop.page.locator("[role=tooltip]")).to_contain_text(card["text"])


def test_every_offer_can_be_begun_and_nothing_else_is_marked(desktop):
    desktop.sit("human", "random", advanced=True)
    picked = desktop.page.locator("[aria-pressed=true], [aria-expanded=true]")

    for _ in range(50):
        controls = desktop.controls()
        if not picked.count():
            offers = desktop.state(0)["moves"]
            firsts = {offer["picks"][0] for offer in offers if offer["picks"]}
            buttons = {offer["move"] for offer in offers if offer["button"]}
            marked = {control["move"] for control in controls}
            assert marked - buttons - {"more"} == firsts - buttons
            assert buttons <= marked or "more" in marked
        desktop.click_one_of(controls)


@pytest.mark.slow
def test_shortcuts_fire_half_a_tile_and_skip_the_only_die_and_the_only_ship(desktop):
    grid = row(1, tile(effect="1 ship or 1 debris"), tile(effect="1 resource or robot move"))
    mine = Seat(dice="gray 2, green 1", hand=(ravager(),), grid=grid, workstations=(1, 1, 1))
    desktop.take_shortcuts().load(save_of(table(mine).play("card ravager row 1").game))
    page = desktop.page

    page.locator('[data-piece="cell:1"] [data-half]').last.click()
    page.locator('[data-half="robot to gray"]').click()
    page.get_by_test_id("chooser").locator("[data-move]").first.click()
    expect(page.locator(".lit[data-piece]")).to_have_count(2)
    desktop.control("action:3").click()
    expect(desktop.control("done")).to_have_text("Command no ship")
    desktop.control("hex:4:2").click()

    expect(desktop.control("end-turn")).to_be_visible()
    view = desktop.state()["view"]
    assert view["players"][0]["workstations"] == [1, 2, 1]
    assert view["taken_die"]["die"]["value"] == 2
    assert view["space"][4]["hexes"][2]["ships"] == [0]
