"""The first visit, the visits with no network, and updates."""

import shutil

import pytest
from playwright.sync_api import expect

from black_angel.bots.roster import NAMES
from tests.browser.company import button, excuse
from tests.browser.measures import serious_violations
from tests.browser.saves import opening, save_of
from tests.browser.visitor import PHONE
from tests.support.server import eventually
from tests.support.site import serving

pytestmark = pytest.mark.slow

TABS = """async () =>
    (await navigator.locks.query()).held.filter(({ name }) => name.endsWith(":tab")).length"""


def install(visitor):
    visitor.home()
    expect(visitor.page.get_by_test_id("offline-ready")).to_be_visible()


def test_after_one_visit_a_whole_game_is_played_and_reviewed_with_no_network(visit, site):
    with serving(site) as url:
        phone = visit(PHONE, url, installs=True)
        page, asked = phone.page, []
        page.context.on("request", lambda request: asked.append(request.url))
        install(phone)
        manifest = page.request.get(page.locator("[rel=manifest]").get_attribute("href")).json()
        assert (manifest["display"], manifest["start_url"]) == ("standalone", "./")
        for icon in manifest["icons"]:
            assert page.request.get(icon["src"]).body().startswith(b"\x89PNG")
        licences = page.request.get("licenses.txt").text()
        phone.leave()
    page.context.set_offline(True)

    phone.home()
    phone.load(save_of(opening(2), bot="normal"))
    page.reload()
    phone.play_until()

    assert phone.state()["is_over"]
    page.get_by_test_id("review-link").tap()
    expect(page.get_by_test_id("moment")).to_be_visible()
    eventually(lambda: phone.review()["turns"])
    page.goto("./?/rules")
    expect(page.get_by_role("searchbox")).to_be_visible()
    assert [address for address in asked if not address.startswith(url)] == []
    for name in ("Pyodide", "PYTHON SOFTWARE FOUNDATION", "pydantic_core", "comlink", "workbox"):
        assert name in licences


def test_the_home_page_works_while_the_engine_loads_and_after_it_has_failed_to(desktop):
    page, held = desktop.page, []
    page.context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    desktop.home()
    expect(page.get_by_test_id("engine-progress")).to_be_visible()
    expect(page.get_by_role("region", name="Your games")).to_contain_text("None yet")
    assert serious_violations(page) == []
    form = desktop.open_form()
    expect(form.get_by_label("Player of seat 2").get_by_role("option")).to_have_count(
        1 + len(NAMES)
    )
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Play with friends").click()
    expect(page.get_by_role("dialog")).to_contain_text("play.py serve")
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.get_by_role("button", name="Play with friends").click()
    expect(page.get_by_role("dialog")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()

    page.get_by_test_id("quick-start").click()
    eventually(lambda: page.wait_for_timeout(20) or held)
    held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")

    page.context.unroute_all()
    page.get_by_test_id("quick-start").click()
    assert desktop.controls()
    excuse(desktop, "net::ERR_", "Failed to fetch")


def test_an_update_waits_for_the_home_page_of_the_only_tab(visit, site, tmp_path):
    copy = shutil.copytree(site, tmp_path / "site")
    with serving(copy) as url:
        visitor = visit(url=url, installs=True)
        page = visitor.page
        install(visitor)
        visitor.sit("human")
        page.evaluate("window.isFirstLoad = true")

        # The next release has another page, and another name for the game's zip.
        (archive,) = copy.glob("engine/game-*.zip")
        (script,) = (p for p in copy.glob("assets/*.js") if archive.name in p.read_text("utf-8"))
        renamed = {
            archive.name: "game-next.zip",
            script.stem: "index-next",
            'revision:"': 'revision:"2',
        }
        for file in (copy / "index.html", copy / "sw.js", *copy.glob("assets/*.js")):
            text = file.read_text("utf-8")
            for old, new in renamed.items() if file.name == "sw.js" else [*renamed.items()][:2]:
                text = text.replace(old, new)
            file.write_text(text, "utf-8")
        archive.rename(archive.with_name("game-next.zip"))
        script.rename(script.with_stem("index-next"))
        registration = "(await navigator.serviceWorker.ready)"
        page.evaluate(f"async () => void await {registration}.update()")
        eventually(lambda: page.evaluate(f"async () => !!{registration}.waiting"))

        # The second worker starts only now, on files that the host no longer has.
        button(visitor, "Hint").click()
        expect(page.get_by_test_id("hint").locator("[tabindex]")).to_be_visible()
        visitor.click("die:0:")
        other = page.context.new_page()
        other.goto("./")
        expect(other.get_by_test_id("offline-ready")).to_be_visible()
        expect(other.get_by_test_id("engine-progress")).to_be_hidden()
        expect(other.locator("script[src*=index-next]")).to_have_count(0)
        other.close()
        eventually(lambda: page.evaluate(TABS) == 1)
        assert page.evaluate("window.isFirstLoad")

        page.go_back()
        expect(page.locator("script[src*=index-next]")).to_have_count(1)
        page.get_by_role("region", name="Your games").get_by_role("link").click()
        visitor.controls()
        assert visitor.state()["played"] == 1
        visitor.leave()
