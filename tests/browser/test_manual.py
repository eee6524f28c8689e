import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from black_angel.engine.rules.steps import STEPS
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
RULES = re.findall(r"^\*\*(\d+\.\d+) ", (ROOT / "docs" / "rules.md").read_text("utf-8"), re.M)

_ICONS = "(uses) => uses.map((use) => use.getAttribute('href'))"
_BROKEN_LINKS = """(links) => links.map((link) => link.hash.slice(1))
    .filter((id) => !document.getElementById(id))"""


def open_icons(page):
    page.get_by_role("button", name="Icons", exact=True).click()
    return page.get_by_test_id("glossary")


def open_chooser(visitor):
    visitor.sit("human")
    for piece in "card:ravager", "slot:0", "cell:0":
        visitor.click(piece)
    expect(visitor.page.get_by_test_id("chooser")).to_be_visible()


def test_the_manual_opens_at_the_decision_and_the_game_goes_on_beside_it(desktop):
    page = desktop.page
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    desktop.sit("human")
    desktop.click("die:0")
    assert not any("Manual" in url for url in fetched)
    page.get_by_role("button", name="Rules and icons").click()
    expect(page.get_by_role("heading", name="4.3 An action Now")).to_be_in_viewport()
    assert any("Manual" in url for url in fetched)
    page.locator("#rule-4\\.3").get_by_role("link", name="7.3").click()
    expect(page.get_by_role("heading", name="7.3 Penalties")).to_be_in_viewport()
    desktop.undo.click()
    expect(desktop.control("sequence-b")).to_be_visible()
    page.get_by_role("button", name="This step").click()
    expect(page.get_by_role("heading", name="3.1 Two sequences Now")).to_be_in_viewport()


def test_the_rules_page_has_every_rule_and_no_broken_link(desktop):
    page = desktop.page
    page.goto("/rules#rule-8.5")
    expect(page.get_by_role("heading", name="8.5 The advance")).to_be_in_viewport()
    assert [text.split()[0] for text in page.locator("h4").all_inner_texts()] == RULES
    links = page.get_by_test_id("manual").locator("a:not([href='/strategy'])")
    assert links.evaluate_all(_BROKEN_LINKS) == []
    expect(page.get_by_role("link", name="Strategy")).to_have_attribute("href", "/strategy")
    cited = open_icons(page).get_by_role("link").all_inner_texts()
    assert set(cited) <= set(RULES)


def test_a_phone_has_contents_and_a_search(visit):
    page = visit(PHONE).page
    page.goto("/rules")
    page.get_by_role("button", name="Contents").tap()
    page.get_by_role("link", name="Solo, against Hal").tap()
    expect(page.get_by_role("heading", name="13.1 Hal")).to_be_in_viewport()
    page.get_by_role("searchbox").fill("COMET  hal")
    expect(page.get_by_role("status")).to_have_text("1 icon and 1 rule")
    expect(page.locator("h4")).to_have_text(["13.9 He commands"])
    page.get_by_role("searchbox").fill("<b>(")
    expect(page.get_by_role("status")).to_contain_text("Nothing was found")


def test_a_phones_manual_covers_a_chooser_and_keeps_the_pick(phone):
    page = phone.page
    chooser = page.get_by_test_id("chooser")
    open_chooser(phone)

    page.get_by_role("button", name="Rules and icons").tap()
    expect(chooser).to_be_hidden()
    page.get_by_role("searchbox").tap()
    page.get_by_role("heading", name="4.1").tap()
    page.get_by_role("button", name="Close").tap()

    expect(chooser).to_be_visible()


def test_a_chooser_follows_its_piece_when_the_manual_opens_beside_the_table(desktop):
    page = desktop.page
    open_chooser(desktop)

    page.get_by_role("button", name="Rules and icons").click()
    page.get_by_role("searchbox").click()

    chooser = page.get_by_test_id("chooser").bounding_box()
    tile = page.locator('[data-piece="cell:0"]').bounding_box()
    assert chooser["x"] < tile["x"] < chooser["x"] + chooser["width"]
    assert chooser["x"] + chooser["width"] <= page.get_by_role("complementary").bounding_box()["x"]


def test_the_glossary_has_every_icon_on_the_faces_of_the_pack(desktop):
    page = desktop.page
    page.goto("/gallery")
    expect(page.get_by_role("heading", name="Standard", exact=True)).to_be_visible()
    drawn = set(page.locator("main section use").evaluate_all(_ICONS))
    # A Mission's picture says nothing that its icons do not, and a terrain has several pictures.
    pictures = re.compile(r"#(scene|land)-|#(planet|station|fleet|asteroids)-[1-9]")
    drawn = {icon for icon in drawn if not pictures.match(icon)}
    assert len(drawn) > 25
    page.goto("/rules")
    glossary = open_icons(page)
    expect(glossary.first).to_be_visible()
    assert drawn - set(glossary.locator("use").evaluate_all(_ICONS)) == set()


def test_each_kind_of_decision_has_rules_to_open_at():
    topics = (ROOT / "web" / "src" / "help" / "topics.ts").read_text("utf-8")
    automatic = {"gain", "aftermath", "advance", "next-turn"}
    assert set(re.findall(r'^  "?([a-z-]+)"?: \[', topics, re.M)) == set(STEPS) - automatic
    assert set(re.findall(r"\d+\.\d+", topics)) <= set(RULES)
