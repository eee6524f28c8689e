import re

import pytest
from playwright.sync_api import expect

from black_angel.content.messages import msg
from black_angel.content.translator import Translator, languages
from tests.browser.saves import save_of
from tests.browser.visitor import DESKTOP, PHONE
from tests.support.positions import Seat, table

CATALOGUES = "**/catalogue-*.json"


def begin_in_the_pseudo_language(page):
    page.add_init_script("""localStorage["black-angel:language"] ??= '"en-XA"'""")


@pytest.mark.parametrize("tag", languages())
def test_the_page_follows_the_browser_and_fetches_only_that_language(visit, tag):
    page = visit({**DESKTOP, "locale": tag}).page
    fetched = []
    page.on("request", lambda r: fetched.extend(re.findall(r"/(\w+-\S+)-\S{8}\.json$", r.url)))

    page.goto("/")
    name = Translator(tag).text(msg("language-name"))
    expect(page.get_by_test_id("language")).to_have_text(name)
    expect(page.locator("html")).to_have_attribute("lang", tag)
    assert fetched == [f"catalogue-{tag}"]

    page.goto("/rules")
    expect(page.locator("#rule-5\\.10")).to_be_attached()
    assert {*fetched} == {f"catalogue-{tag}", f"rules-{tag}"}


@pytest.mark.slow
@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_change_at_the_table_keeps_the_pick_and_is_remembered(visit, device):
    visitor = visit(device)
    page = visitor.page
    begin_in_the_pseudo_language(page)
    visitor.sit("human")
    visitor.click("card:ravager")

    visitor.press(visitor.open_settings().locator("[lang=en]"))
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    page.keyboard.press("Escape")

    expect(page.locator("dialog")).to_have_count(0)
    expect(page.get_by_role("button", name="Menu")).to_be_focused()
    expect(visitor.prompt).to_contain_text("Now choose a slot")
    page.reload()
    expect(page).to_have_title("● Your turn · Black Angel")


# All that the table shows, and says to a screen reader, but for the hint.
WORDING = """() => [...document.querySelectorAll(".layout *")]
    .filter((it) => !it.closest("[data-testid=hint]"))
    .flatMap((it) => [it.ariaLabel, it.title, ...[...it.childNodes].map((node) => node.data)])
    .filter((text) => text?.trim())"""


@pytest.mark.slow
def test_a_change_rewords_the_whole_table_and_keeps_a_chooser_and_a_hint(desktop):
    page = desktop.page
    hint = page.get_by_test_id("hint")
    desktop.load(save_of(table(Seat(dice="gray 1", debris=1), players=1).game))
    desktop.click("die:0:")

    def ask_and_pick():
        page.keyboard.press("h")
        expect(hint.locator("b").first).to_be_visible()
        desktop.click("taken-die")

    ask_and_pick()
    english = hint.text_content()
    desktop.open_settings().locator("[lang=de]").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)

    expect(page.get_by_test_id("chooser")).to_be_visible()
    expect(hint.locator("b").first).to_be_visible()
    expect(hint).not_to_have_text(english)
    in_place = page.evaluate(WORDING)
    page.reload()
    desktop.controls()
    ask_and_pick()
    assert page.evaluate(WORDING) == in_place


def test_a_catalogue_that_cannot_be_fetched_is_told_of_and_loses_nothing(desktop):
    page = desktop.page
    begin_in_the_pseudo_language(page)
    page.route(CATALOGUES, lambda route: route.abort())
    page.goto("/")
    expect(page.get_by_role("alert")).to_contain_text("The game could not be fetched.")
    page.unroute(CATALOGUES)
    page.get_by_role("button", name="Try again").click()
    page.get_by_test_id("language").click()
    page.get_by_role("textbox").fill("Ada")

    page.route(CATALOGUES, lambda route: route.abort())
    page.locator("dialog [lang=en]").click()
    expect(page.get_by_role("alert")).to_contain_text("English")
    page.unroute(CATALOGUES)
    page.locator("dialog [lang=en]").click()

    expect(page.get_by_label("Your name")).to_have_value("Ada")
    desktop.errors[:] = [error for error in desktop.errors if "ERR_FAILED" not in error]
