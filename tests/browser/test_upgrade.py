"""A tab that is left open while the server gets a new build of the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.company import arrive, button, excuse, post
from tests.browser.saves import opening, save_of
from tests.server.running import Server


class Upgrade:
    """Tells the open page that the server's HTML names another script, and counts its reloads."""

    def __init__(self, page):
        self.loads = 0
        self._html = page.request.get("/").text()
        page.route(re.compile(r"//[^/]+/$"), self._answer)
        page.on("request", self._count)

    def _count(self, request):
        self.loads += request.is_navigation_request()

    def _answer(self, route):
        html = self._html
        if not self.loads:
            html = html.replace('.js"', '-upgraded.js"')
        route.fulfill(content_type="text/html", body=html)


@pytest.mark.slow
def test_a_table_reloads_after_an_upgrade_and_keeps_its_move_and_draft(visit, tmp_path):
    with Server(tmp_path) as server:
        ada = visit(url=server.url)
        page, field = ada.page, ada.page.get_by_role("textbox", name="Message")
        ada.table = post(ada, "/tables/import", save=save_of(opening(2), bot=None))
        post(ada, f"/tables/{ada.table['id']}/seats/1/link")
        arrive(ada)
        button(ada, "Chat").click()
        field.fill("Back in a mo")
        page.route("**/moves", lambda route: route.abort())
        ada.control("die:0:").click()

        upgrade = Upgrade(page)
        server.restart()
        expect(page.get_by_role("alert")).to_contain_text("The game has been updated")
        assert upgrade.loads == 0
        with page.expect_event("load"):
            page.unroute("**/moves")

        expect(ada.prompt).to_contain_text("use the die")
        expect(field).to_have_value("Back in a mo")
        expect(page.get_by_role("alert")).to_be_hidden()
        assert (upgrade.loads, ada.state()["played"]) == (1, 1)
        page.close()
    excuse(ada, "net::ERR_")


def test_a_lazily_loaded_part_that_is_gone_reloads_the_page(desktop):
    page = desktop.page
    desktop.sit("human")
    upgrade = Upgrade(page)
    page.route("**/assets/Manual-*", lambda route: route.fulfill(status=404))

    with page.expect_event("load"):
        page.get_by_role("button", name=re.compile("Rules|Help")).first.click()

    expect(desktop.prompt).to_be_visible()
    expect(page.get_by_role("alert")).to_be_hidden()
    assert upgrade.loads == 1
    excuse(desktop, "404")
