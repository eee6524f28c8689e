"""The settings sheet, and what the home page remembers."""

import pytest
from playwright.sync_api import expect

from tests.browser.company import button, excuse, gather, join, link_in, play_elsewhere, post
from tests.browser.measures import clashes, clipped_text, serious_violations, small_targets
from tests.browser.saves import opening, save_of
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.slow

SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 740}}
SMALL_DESKTOP = {"viewport": {"width": 1280, "height": 720}}


def drawn(visitor, symbol):
    return visitor.page.locator(f"symbol#{symbol} path").get_attribute("d")


def test_everyone_sees_the_look_that_a_guest_brings_and_then_changes(desktop, visit):
    ada, ben = desktop, visit()
    table = post(ada, "/tables", seats=["human", "open"], look={"emblem": "heart"})
    ada.page.goto(f"/tables/{table['id']}")
    ben.page.goto("/")
    button(ben, "Settings").click()
    ben.page.get_by_label("Azure").click()
    join(ben, link_in(ada, "Invitation"), "Ben")
    button(ben, "Go to the table").click()
    expect(ada.page.locator("article.azure, section.azure")).to_contain_text("Ben")

    sheet = ben.open_settings()
    expect(sheet.get_by_label("Heart")).to_be_disabled()
    sheet.get_by_label("Aqua").check()
    sheet.get_by_label("Crown").check()
    sheet.get_by_label("Your name").fill("Benedict")
    ben.page.keyboard.press("Escape")

    for visitor in (ada, ben):
        crown = drawn(visitor, "emblem-crown")
        expect(visitor.page.locator("symbol#aqua path")).to_have_attribute("d", crown)
        assert drawn(visitor, "azure") == drawn(visitor, "emblem-heart")
    expect(ada.page.locator("article.aqua, section.aqua")).to_contain_text("Benedict")


def test_a_name_that_is_taken_is_refused_in_the_sheet(desktop, visit):
    ada, _ = gather(desktop, visit())
    sheet = ada.open_settings()

    sheet.get_by_label("Your name").fill("Ben")
    ada.page.keyboard.press("Enter")

    expect(sheet.get_by_role("alert")).to_be_visible()
    assert ada.state()["seats"][0]["name"] == "Ada"
    excuse(ada, "409")


def test_escape_declines_another_players_link(desktop, visit):
    ada, ben = gather(desktop, visit())

    ada.page.goto(f"{ada.page.url}#key={ben.table['seats'][1]['token']}")
    expect(ada.page.get_by_role("dialog")).to_be_visible()
    ada.page.keyboard.press("Escape")

    expect(ada.page.get_by_role("dialog")).to_have_count(0)
    excuse(ada, "409")


def test_the_home_page_leads_to_the_game_in_hand_and_then_to_another_like_it(desktop):
    page = desktop.page
    lead = page.get_by_test_id("play-next")
    page.goto("/")
    form = desktop.open_form()
    for choice in ("Solo", "Extreme", "Advanced variant"):
        form.get_by_label(choice).check()
    button(desktop, "Start the game").click()
    desktop.controls()
    game = page.url

    page.goto("/")
    expect(page.get_by_test_id("quick-start")).to_contain_text("Extreme Hal · advanced variant")
    expect(lead).to_contain_text("Your turn · against Hal")
    lead.click()
    expect(page).to_have_url(game)

    [desktop.table] = page.request.get("/api/tables").json()
    play_elsewhere(desktop)
    page.goto("/")
    expect(lead).to_contain_text("Play again")
    lead.click()
    desktop.controls()
    again, _ = page.request.get("/api/tables").json()
    assert (again["is_over"], again["hal_start"], again["advanced"]) == (False, 20, True)


@pytest.mark.parametrize("device", [SMALL_PHONE, SMALL_DESKTOP], ids=["360x740", "1280x720"])
def test_the_largest_text_is_larger_and_still_fits(visit, device):
    visitor = visit(device)
    page = visitor.page
    visitor.load(save_of(opening(4)))

    def prompt_size():
        size = "(it) => parseFloat(getComputedStyle(it).fontSize)"
        return visitor.prompt.locator("h1, h2, p").first.evaluate(size)

    before = prompt_size()
    visitor.open_settings().get_by_label("Largest").check()
    assert clipped_text(page) + serious_violations(page) == []
    page.keyboard.press("Escape")
    assert prompt_size() > 1.1 * before
    for _ in range(6):
        controls = visitor.controls()
        if not any(control["chooser"] for control in controls):
            assert clipped_text(page) + clashes(page) == []
        visitor.click_one_of(controls)

    for path in ("/rules", "/gallery", "/"):
        page.goto(path)
        page.wait_for_load_state("networkidle")
        assert clipped_text(page) == []
    visitor.open_form()
    assert clipped_text(page) + small_targets(page) + serious_violations(page) == []
