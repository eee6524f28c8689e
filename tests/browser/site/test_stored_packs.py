"""The packs that a player keeps on the static site, and the sample of its format 3."""

import json
from operator import itemgetter

import pytest
from playwright.sync_api import expect

from tests.browser.site.stored import card, open_on, restore
from tests.browser.site.visitor import in_english
from tests.support.fixtures import fixture_text
from tests.support.own_packs import pack_file

pytestmark = pytest.mark.slow

FORMAT_2, FORMAT_3 = (json.loads(fixture_text(f"site-backup-{n}.json")) for n in (2, 3))
RECORDS = ("games", "results", "progress", "packs")


def packs(page, method, *arguments):
    """Calls a method of the page's `PackStore`. A refusal comes back as its status."""
    script = "([method, given]) => blackAngel.packStore[method](...given).catch((e) => e.status)"
    return page.evaluate(script, [method, list(arguments)])


def backup_of(visitor):
    return json.loads(
        visitor.page.evaluate("async () => (await blackAngel.device.backUp()).text()")
    )


def files_in(visitor):
    return sorted(pack["file"] for pack in backup_of(visitor)["packs"])


def test_format_2_gains_packs_which_another_tab_can_neither_miss_nor_overwrite(desktop):
    open_on(desktop, FORMAT_2)
    page = desktop.page
    first, second = (packs(page, "add", pack_file(name)) for name in ("First", "Second"))
    assert packs(page, "add", "[[") == packs(page, "write", first["id"], 1, "[[") == 422
    race = """([id, files]) => Promise.all(
        files.map((file) => blackAngel.packStore.write(id, 1, file).catch((e) => e.status)))"""
    written, refused = page.evaluate(race, [first["id"], [pack_file("A"), pack_file("B")]])
    assert (written["version"], written["name"], refused) == (2, "A", 409)
    assert packs(page, "write", first["id"], 1, pack_file("A")) == written

    page.context.route("**/engine/**", lambda route: None)
    without_python = desktop.other_tab()
    without_python.get_by_test_id("quick-start").wait_for()
    assert packs(without_python, "list") == [written, second]
    assert packs(without_python, "read", first["id"]) == written | {"file": pack_file("A")}
    packs(without_python, "remove", first["id"])

    assert packs(page, "write", first["id"], 2, pack_file("C")) == 404
    assert packs(page, "list") == [second]
    assert backup_of(desktop)["games"] == FORMAT_2["games"]


def test_format_3_opens_whole_and_restoring_it_loses_no_pack(desktop):
    open_on(desktop, FORMAT_3)
    page, stored = desktop.page, backup_of(desktop)
    assert [stored[part] for part in RECORDS] == [FORMAT_3[part] for part in RECORDS]
    for game in FORMAT_3["games"]:
        table = game["table"]
        state = desktop.ask("state", table["id"], "0", 0)
        assert len(state["log"]) == table["played"] + 1
        if game["reviews"]:
            assert desktop.ask("review", table["id"], "0")["turns"]
        if table["undoable"]:
            undone = desktop.ask("undo", table["id"], "0", table["version"], False)
            assert undone["played"] == table["played"] - 1
            assert in_english(undone["view"]["pack"]) == "Ada's box"

    changed, untouched = FORMAT_3["packs"]
    packs(page, "write", changed["id"], changed["version"], pack_file("Changed since"))
    damaged = FORMAT_3 | {"packs": [None, *FORMAT_3["packs"], untouched | {"file": "[["}]}
    restore(desktop, json.dumps(damaged).encode())

    expect(card(desktop)).to_contain_text("It added one pack. 2 packs in it are damaged")
    wanted = sorted([pack_file("Changed since"), changed["file"], untouched["file"]])
    assert files_in(desktop) == wanted
    restore(desktop, json.dumps(FORMAT_3).encode())
    expect(card(desktop).get_by_text("damaged")).to_have_count(0)
    expect(card(desktop)).to_contain_text("The backup is restored")
    assert files_in(desktop) == wanted


def test_the_backup_of_format_3_is_restored_whole_in_a_new_browser(desktop):
    desktop.home()
    restore(desktop, fixture_text("site-backup-3.json").encode())
    expect(card(desktop)).to_contain_text("It added 2 packs")

    restored = backup_of(desktop)

    # A visitor has set a speed already.
    settings = FORMAT_3["settings"] | {"black-angel:speed": "instant"}
    assert restored["settings"].items() >= settings.items()
    for part in ("games", "results", "progress"):
        assert restored[part] == FORMAT_3[part]
    fields = itemgetter("id", "version", "name", "changed", "file")
    assert [*map(fields, restored["packs"])] == [*map(fields, FORMAT_3["packs"])]
