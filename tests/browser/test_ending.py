"""The end of a game: its scene, the count, the record's marks and the next level."""

from contextlib import closing

import pytest
from playwright.sync_api import expect
from sqlalchemy import text

from black_angel.server.storage.database import open_database
from tests.browser.measures import serious_violations
from tests.browser.saves import save_of
from tests.browser.visitor import DESKTOP, PHONE, Visitor
from tests.support.positions import Seat, table

pytestmark = pytest.mark.slow

# Gives the table's browser a result against Hal on 10, under some table's id.
RECORD = """INSERT INTO results (player, table_id, hal_start, won, score)
SELECT player, :id, 10, :won, :score FROM keys WHERE table_id = :table AND role = 0"""


def last_turn(ending):
    """Seat 0 is far ahead of Hal, and has only to pass."""
    return table(Seat(dice="", vp=60), players=1, ending=ending, turns_left=1)


@pytest.fixture
def witness(chromium, server):
    """Ends a game in a page that has motion, and whose clock stands still unless it is wound."""
    visitors = []

    def end_game(ending, device):
        me = Visitor(chromium, server.url, {**device, "reduced_motion": "no-preference"}, None)
        visitors.append(me)
        me.page.clock.install(time=0)
        me.page.clock.pause_at(3600)
        me.load(save_of(last_turn(ending).game))
        me.press(me.control("pass"))
        while not me.page.get_by_test_id("ending").count():
            me.page.clock.run_for(100)
        return me

    yield end_game
    for me in visitors:
        me.page.context.close()
    assert [error for me in visitors for error in me.errors] == []


def test_the_score_is_counted_after_the_arrival_and_the_winner_told_last(witness):
    me = witness("spes", DESKTOP)
    page = me.page
    scene, total = page.get_by_test_id("ending"), page.locator("tr.total .num").first
    verdict = page.get_by_role("dialog").get_by_role("heading", name="You win")
    expect(scene).to_contain_text("The long voyage is over")
    expect(page.get_by_role("dialog")).to_have_accessible_description("You win")

    page.clock.run_for(4500)
    expect(scene).to_have_attribute("data-phase", "count")
    expect(total).to_have_text("0")
    expect(verdict).to_have_css("opacity", "0")

    page.clock.run_for(5000)
    expect(verdict).to_have_css("opacity", "1")
    expect(total).to_have_text(str(me.state()["view"]["players"][0]["vp"]))

    page.reload()
    expect(me.scores).to_be_visible()
    expect(scene).to_have_count(0)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["key", "tap"])
def test_a_press_skips_to_the_final_scores_and_does_nothing_else(witness, device):
    me = witness("ravagers", device)
    expect(me.page.get_by_test_id("ending")).to_contain_text("Overrun")

    if me.touch:
        me.page.get_by_role("button", name="See the table").tap()
    else:
        me.page.keyboard.press("Escape")

    expect(me.scores).to_contain_text("You win")
    me.page.keyboard.press("Escape")
    expect(me.page.get_by_test_id("ending")).to_have_count(0)


def test_a_first_win_and_a_best_score_are_marked_and_the_next_level_offered(desktop, server):
    page = desktop.page
    desktop.load(save_of(last_turn("spes").game))
    won = desktop.table["id"]
    with closing(open_database(server.database)) as database, database.writing() as connection:
        results = [{"id": won, "won": True, "score": 60}, {"id": "0", "won": False, "score": 53}]
        connection.execute(text(RECORD), [{**result, "table": won} for result in results])

    desktop.click("pass")

    marks = ["Your first win against Standard Hal", "Your best score against Standard Hal, by 7 VP"]
    expect(page.get_by_test_id("milestones").get_by_role("listitem")).to_have_text(marks)
    expect(page.get_by_test_id("ending")).to_have_count(0)
    assert serious_violations(page) == []

    page.get_by_role("button", name="Next level: Hard Hal").click()
    page.wait_for_url(lambda url: won not in url)
    assert desktop.state()["view"]["hal"]["start"] == 15
