"""The page of strategy, and the ways to it."""

import json

import pytest
from playwright.sync_api import expect

from black_angel.coach.mistakes import FAULTS
from black_angel.game import Game
from tests.browser.measures import serious_violations, small_targets
from tests.browser.saves import save_of
from tests.support.faces import mission
from tests.support.positions import Seat, table
from tests.support.server import ROOT, eventually

pytestmark = pytest.mark.slow

MEASURED = json.loads((ROOT / "web/src/strategy/measured.json").read_text("utf-8"))


def with_pips_wasted() -> Game:
    rich = {(4, 0): (mission("gray", activation="4 vp"), 0)}
    game = table(Seat(dice="gray 3"), players=2, placed=rich, ending="ravagers", turns_left=1).game
    for move in ("die gray 3", "activate strip 4 lane 0", "use", "done", "end-turn"):
        game.play(move)
    return game


def test_the_manual_leads_to_a_measured_lesson_for_each_kind(phone):
    page = phone.page
    page.goto("/rules")
    page.get_by_role("button", name="Contents").tap()
    page.get_by_role("link", name="Strategy").tap()
    for kind in FAULTS:
        found = MEASURED["kinds"][kind]
        cost = page.locator(f"#{kind}").get_by_test_id("strategy-cost")
        expect(cost).to_contain_text(f"{found['loss']} ± {found['margin']} VP")
        expect(cost).to_contain_text("each time" if found["loss"] > found["margin"] else "No clear")
    expect(page.get_by_text(f"on {MEASURED['deals']} deals")).to_be_visible()
    assert serious_violations(page) == []
    assert small_targets(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def follow_a_named_mistake(visitor):
    page = visitor.page
    visitor.load(save_of(with_pips_wasted(), bot="easy"))
    visitor.press(page.get_by_test_id("review-link"))
    eventually(lambda: (review := visitor.review())["done"] == review["total"])
    expect(page.get_by_test_id("judged-turn")).to_be_visible()
    # The kind would give the answer away.
    expect(page.get_by_test_id("mistake-kinds")).to_have_count(0)
    page.get_by_test_id("judged-turn").get_by_role("button", name="Answer").click()
    page.get_by_role("link", name="Wasted pips").click()
    expect(page.locator("#wasted-pips")).to_be_focused()
    expect(page.locator("#wasted-pips")).to_be_in_viewport()


def test_a_named_mistake_leads_to_its_lesson_and_back(desktop):
    follow_a_named_mistake(desktop)
    desktop.page.reload()
    expect(desktop.page.locator("#wasted-pips")).to_be_focused()
    desktop.page.go_back()
    expect(desktop.page.get_by_test_id("judged-turn")).to_be_visible()
