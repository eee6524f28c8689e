"""The table shows the engine's reasons and previews before anything is played."""

import pytest
from playwright.sync_api import expect

from black_angel.game import position
from tests.browser.saves import crowded, deciding, opening, played_until, save_of
from tests.support.english import offers
from tests.support.positions import Seat, table

pytestmark = pytest.mark.slow

# Gives each thing the focus in turn, and lists those that then say nothing.
_SILENT = """async () => {
    const things = [...document.querySelectorAll(".piece, .explained")];
    const silent = [];
    for (const thing of things) {
        thing.focus();
        await new Promise((resolve) => setTimeout(resolve));
        const said = document.querySelector("[role=tooltip]")?.textContent.trim();
        if (!said) silent.push(thing.outerHTML);
    }
    return { things: things.length, silent };
}"""

# The banner soon goes, so its words are kept as it comes.
_KEEP_THE_BANNER = """() => new MutationObserver(() => {
    window.banner ??= document.querySelector("[data-testid=last-rounds]")?.textContent;
}).observe(document.body, { childList: true, subtree: true })"""


def marked(offer, kind):
    marks = offer["preview"]["marks"] if offer["preview"] else []
    return [mark for mark in marks if mark["kind"] == kind]


def offer_that(game, wanted):
    return next(filter(wanted, offers(position(game))), None)


def marks_on(visitor, piece):
    return visitor.page.locator(f'[data-piece="{piece}"] [data-mark]')


def test_everything_on_the_table_explains_itself_to_the_focus(desktop):
    desktop.load(save_of(crowded(players=1)))
    desktop.page.keyboard.press("Tab")

    found = desktop.page.evaluate(_SILENT)

    assert found["things"] > 100
    assert found["silent"] == []


def test_what_cannot_be_used_gives_the_engines_reason(desktop):
    desktop.load(save_of(opening()))
    desktop.click("die:0:green")
    reason = desktop.state(0)["reasons"]["action:1"]

    desktop.spot("action:1").hover(position={"x": 20, "y": 10})

    expect(desktop.tooltip).to_contain_text(reason)
    expect(desktop.spot("action:1")).to_have_accessible_description(reason)


def test_what_comes_under_a_resting_mouse_explains_itself_once_it_is_pointed_at(desktop):
    desktop.load(save_of(table(Seat(dice="gray 1, gray 2"), players=1).game))
    page = desktop.page
    page.clock.install()
    box = desktop.control("die:0:gray:2").bounding_box()

    desktop.click("die:0:gray:2")
    page.clock.run_for(1000)
    expect(page.locator(".piece:hover")).to_have_count(1)
    page.clock.run_for(1000)
    assert desktop.tooltip.count() == 0

    page.mouse.move(box["x"] + 8, box["y"] + 8)
    expect(desktop.tooltip).to_contain_text("gray 1")


def test_each_slot_shows_the_tiles_that_a_card_would_fire_and_a_long_press_plays_nothing(phone):
    phone.load(save_of(opening()))
    page = phone.page
    before = phone.state()["version"]

    phone.hold(phone.control("card:ravager"))
    expect(phone.tooltip).to_contain_text("every colour")
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)

    phone.click("card:ravager")
    # The starting tiles lie on a diagonal.
    expect(page.get_by_test_id("fires")).to_have_text(["1"] * 6)
    phone.hold(phone.control("slot:1"))
    expect(page.locator("[data-mark]")).to_have_text(["Fires"])
    expect(marks_on(phone, "cell:4")).to_be_visible()
    assert phone.state()["version"] == before


def test_a_push_shows_where_the_tiles_would_go(desktop):
    def ejects(offer):
        return marked(offer, "eject") and marked(offer, "move")

    game = played_until(lambda game: deciding(game, "slide") and offer_that(game, ejects))
    offer = offer_that(game, ejects)
    [ejected], move = marked(offer, "eject"), marked(offer, "move")[0]
    desktop.load(save_of(game))
    page = desktop.page
    goal = page.locator(f'[data-piece="{move["to"]}"]').bounding_box()

    desktop.control(offer["picks"][0]).hover()

    expect(marks_on(desktop, ejected["piece"])).to_have_text("Ejected")
    expect(page.locator("[data-mark=enter]")).to_be_visible()
    assert page.locator(f'[data-piece="{move["piece"]}"]').bounding_box() == goal


def test_a_finger_sees_the_cost_of_sequence_b_and_a_dies_pips_after_damage(phone):
    phone.load(save_of(crowded(players=1)))
    before = phone.state()["version"]

    phone.click("sequence-b")
    chooser = phone.page.get_by_test_id("chooser")
    expect(chooser).to_contain_text("for unused pips")
    expect(marks_on(phone, "die:0:gray:3:gray")).to_have_text("\u22123")
    chooser.get_by_role("button", name="Cancel").tap()
    assert phone.state()["version"] == before

    phone.click("die:0:gray:3")
    for action in (3, 4):
        expect(marks_on(phone, f"action:{action}")).to_have_text("2 pips")
        expect(marks_on(phone, f"stack:{action}")).to_have_text("Strikes")


def test_a_flight_shows_its_path_and_the_ravagers_that_a_mission_would_draw(desktop):
    def draws(offer):
        return offer["ravagers"] and len(offer["path"]) > 1

    game = played_until(lambda game: offer_that(game, draws))
    offer = offer_that(game, draws)
    desktop.load(save_of(game))
    flight = desktop.page.get_by_test_id("flight")

    desktop.control(offer["picks"][0]).hover()

    expect(flight.locator("circle")).to_have_count(len(offer["path"]))
    expect(flight.locator("polygon")).to_have_count(len(offer["icons"]))
    expect(desktop.tooltip).to_contain_text(f"{offer['ravagers']} Ravager")


def test_the_worth_of_tiles_the_score_now_and_the_turns_left_are_shown(desktop):
    def near_the_end(game):
        return game.ending and any(
            score["vp"] for score in game.view(0)["players"][0]["advanced_scores"]
        )

    game = played_until(near_the_end)
    view = game.view(0)
    player = view["players"][0]
    desktop.load(save_of(game))
    page = desktop.page

    worths = [f"{score['vp']} of {score['cap']}" for score in player["advanced_scores"]]
    shown = page.get_by_test_id("worth").all_inner_texts()
    assert sorted(shown) == sorted(worths)
    left = {2: "your last turn", 4: "1 more turn for you"}[view["voyage"]["turns_left"]]
    expect(desktop.spot("voyage")).to_contain_text(left)

    score = page.get_by_role("button", name="Your score")
    expect(score).to_contain_text(f"{player['if_ended']} if it ended now")
    score.click()
    row = page.get_by_role("row").filter(has_text="If it ended now")
    expect(row.get_by_role("cell")).to_have_text([str(p["if_ended"]) for p in view["players"]])


def test_the_end_is_hailed_as_it_is_triggered(desktop):
    def one_advance_to_go(game):
        voyage = game.view(0)["voyage"]
        return deciding(game, "turn") and voyage["advances_to_spes"] - voyage["advances"] == 1

    desktop.load(save_of(played_until(lambda game: not game.ending and one_advance_to_go(game))))
    desktop.page.evaluate(_KEEP_THE_BANNER)
    desktop.click("sequence-b")
    if desktop.control("done").count():
        desktop.click("done")

    assert "Spes is reached" in desktop.page.wait_for_function("() => window.banner").json_value()
