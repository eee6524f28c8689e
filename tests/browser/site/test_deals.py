"""Shared deals, the daily deal and the voyage, with no server and no network."""

import re

import pytest
from playwright.sync_api import expect

from black_angel import Game
from tests.browser.company import button, finished_game
from tests.browser.site.test_offline import install
from tests.support.site import serving

pytestmark = pytest.mark.slow

START_TWICE = """async (deal) => {
    const tables = await Promise.all([1, 2].map(() => blackAngel.deals.start({ deal })));
    return tables.map(({ id, options }) => [id, options.practice]);
}"""


def test_known_deals_are_played_offline(visit, site):
    with serving(site) as url:
        desktop = visit(url=url, installs=True)
        install(desktop)
        desktop.leave()
    page = desktop.page
    page.context.set_offline(True)
    desktop.home()

    # tests/table/test_deals.py has the same par.
    assert page.evaluate("blackAngel.deals.par('2020-02-29')") == 55
    deal = {"kind": "daily", "date": page.evaluate("new Date().toLocaleDateString('sv')")}
    first, second = page.evaluate(START_TWICE, deal)
    assert first == second == [first[0], False]
    desktop.ask("hint", first[0], "0", 1, [])
    desktop.ask("deleteTable", first[0])
    assert [entry["kind"] for entry in desktop.ask("progress")] == ["daily", "hint"]
    assert [practice for _, practice in page.evaluate(START_TWICE, deal)] == [True, True]

    page.get_by_role("link", name="Next challenge").click()
    button(desktop, "Play this challenge").click()
    expect(page.get_by_test_id("aim").get_by_role("listitem")).to_have_count(3)

    desktop.load(finished_game(1).dumps())
    button(desktop, "Share this deal").click()
    pasted = page.get_by_role("textbox", name="Share this deal")
    expect(pasted).to_have_value(re.compile("#deal="))
    page.goto(pasted.input_value().split()[-1])
    button(desktop, "Play this deal").click()
    expect(page.get_by_test_id("aim")).to_contain_text("To beat")
    assert desktop.state(0)["view"]["players"] == Game.new(1, seed=1).view(0)["players"]
