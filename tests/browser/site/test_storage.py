"""Full storage, backups, saves, and the records of earlier releases."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.company import button
from tests.browser.saves import opening, save_of
from tests.browser.site.stored import card, open_on, restore
from tests.browser.visitor import DESKTOP, Visitor
from tests.support.server import ROOT

pytestmark = pytest.mark.slow

FORMAT_1 = ROOT / "tests/fixtures/site-backup-1.json"
FORMAT_2 = ROOT / "tests/fixtures/site-backup-2.json"
FORBID_STORAGE = """IDBFactory.prototype.open = () => {
    throw new DOMException("The operation is insecure.", "SecurityError");
}"""


def test_a_move_that_cannot_be_stored_is_not_shown_and_nothing_is_lost(desktop):
    page = desktop.page
    desktop.load(save_of(opening()))
    before = desktop.state(0)
    devtools = page.context.new_cdp_session(page)
    origin = {"origin": page.evaluate("location.origin")}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    # The browser counts on room that it has seen for half a minute, unless a write would fill it.
    page.wait_for_timeout(31_000)

    desktop.control("die:0:").click()

    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    assert desktop.state(0) == before
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    desktop.click("die:0:")
    assert desktop.state(0)["played"] == before["played"] + 1


def test_storage_that_is_forbidden_says_so(desktop):
    desktop.page.add_init_script(FORBID_STORAGE)
    desktop.home()
    desktop.page.get_by_test_id("quick-start").click()
    expect(desktop.page.get_by_role("alert").filter(has_text="cannot be used")).to_have_count(2)


def test_format_1_opens_and_its_backup_joins_another_browsers_games(visit):
    old, new = visit(), visit()
    fixture = json.loads(FORMAT_1.read_text("utf-8"))
    open_on(old, fixture)
    old.page.evaluate("localStorage['black-angel:name'] = '\"Ada\"'")
    games, record = old.ask("tables", 0, 20), old.ask("record")
    assert [game["damaged"] for game in games] == [False] * 3
    assert len(record) == 1
    saves = {game["id"]: old.ask("exportSave", game["id"], "-1") for game in games}
    with old.page.expect_download() as download:
        button(old, "Back up everything").click()
    backup = download.value.path().read_bytes()
    expect(card(old).get_by_role("status")).to_contain_text(download.value.suggested_filename)
    with old.page.expect_download() as download:
        button(old, "Export to a file").first.click()
    assert download.value.path().read_text("utf-8") == saves[games[0]["id"]]

    new.home()
    own = new.ask("create", {"seats": ["human"]})
    for wrong, reason in (backup[:-9], "cut short"), (saves[games[0]["id"]].encode(), "one saved"):
        restore(new, wrong)
        expect(card(new).get_by_role("alert")).to_contain_text(reason)
    restore(new, backup)
    expect(card(new)).to_contain_text("added 3 games")
    restore(new, FORMAT_1.read_bytes())
    expect(card(new)).to_contain_text("3 of its games were here already")

    assert new.ask("tables", 0, 20) == [own, *games]
    assert new.ask("record") == record
    assert {table: new.ask("exportSave", table, "-1") for table in saves} == saves
    (reviewed,) = (game["table"]["id"] for game in fixture["games"] if game["reviews"])
    assert new.ask("review", reviewed, "0")["turns"]
    expect(new.open_form().get_by_label("Name of seat 1")).to_have_value("Ada")


def test_format_2_brings_progress_once_and_an_earlier_first_answer_stays(desktop):
    kept = json.loads(FORMAT_2.read_text("utf-8"))["progress"]
    assert len({entry["kind"] for entry in kept}) == 6
    (puzzle,) = (entry["key"] for entry in kept if entry["kind"] == "puzzle")
    desktop.home()
    desktop.page.evaluate("(id) => blackAngel.practice.answerPuzzle(id, null)", puzzle)

    for outcome in ("added 2 games", "2 of its games were here already"):
        restore(desktop, FORMAT_2.read_bytes())
        expect(card(desktop)).to_contain_text(outcome)
        assert desktop.ask("progress") == sorted(kept, key=lambda entry: entry["time"])
    desktop.page.get_by_role("link", name="Progress").click()
    expect(desktop.page.get_by_role("slider")).to_have_count(2)


def test_restoring_a_backup_asks_for_persistent_storage(desktop):
    desktop.home()
    desktop.page.evaluate("void (navigator.storage.persist = async () => sessionStorage.asked = 1)")
    restore(desktop, FORMAT_1.read_bytes())
    expect(card(desktop)).to_contain_text("added 3 games")
    assert desktop.page.evaluate("sessionStorage.asked") == "1"


def test_a_save_goes_to_a_server_and_comes_back(desktop, chromium, server):
    desktop.sit("human", names=["Ada"])
    desktop.click("die:0:")
    hosted = Visitor(chromium, server.url, DESKTOP)
    hosted.load(desktop.ask("exportSave", desktop.table["id"], "0"))
    assert hosted.state(0)["view"] == desktop.state(0)["view"]
    hosted.play_until("sequence-b")

    headers = {"Authorization": f"Bearer {hosted.table['host_token']}"}
    path = f"/api/tables/{hosted.table['id']}/export"
    desktop.load(hosted.page.request.get(path, headers=headers).text())

    for field in ("view", "seats", "played"):
        assert desktop.state(0)[field] == hosted.state(0)[field]
    hosted.page.context.close()
