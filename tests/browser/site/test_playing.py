"""Pages, tabs and workers."""

import pytest
from playwright.sync_api import expect

from black_angel import Game
from black_angel.content.loading import standard_text
from tests.browser.company import button
from tests.browser.saves import opening, save_of
from tests.support.server import eventually

pytestmark = pytest.mark.slow

# Sends a move for a version that it is given, and says how that went.
PLAY = """([seen, move]) => {
    window.outcome = blackAngel.play(seen, "0", move).then(() => 200, ({ status }) => status);
}"""
# Puts a bot that the site lacks in place of every easy one.
SEAT_UNKNOWN_BOT = """(id) => new Promise((resolve) => {
    indexedDB.open("black-angel").onsuccess = ({ target: { result: database } }) => {
        const tables = database.transaction("tables", "readwrite").objectStore("tables");
        tables.get(id).onsuccess = ({ target: { result: table } }) =>
            tables.put({ ...table, seats: table.seats.replaceAll('"easy"', '"Mute"') });
        tables.transaction.oncomplete = () => resolve(database.close());
    };
})"""


def moves_shown(visitor):
    return [control["move"] for control in visitor.controls()]


def test_going_between_pages_starts_python_only_once(desktop):
    page, workers = desktop.page, []
    page.on("worker", lambda worker: workers.append(worker))
    desktop.sit("human", "human")
    table = page.url
    desktop.click("take-over")

    button(desktop, "Menu").click()
    page.get_by_role("navigation").get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Gallery").click()
    page.get_by_role("navigation", name="Sections").get_by_role("link").last.click()
    page.go_back()
    page.go_back()
    expect(page.get_by_test_id("quick-start")).to_be_enabled()
    page.go_back()

    expect(page).to_have_url(table)
    assert moves_shown(desktop) == ["take-over"]
    expect(desktop.hand).to_be_hidden()
    assert len(workers) == 1


def test_a_killed_tab_returns_to_the_same_decision_and_can_still_undo(desktop):
    desktop.load(save_of(opening()))
    first = moves_shown(desktop)
    desktop.click("die:0:")
    second, address, context = moves_shown(desktop), desktop.page.url, desktop.page.context

    desktop.page.close()
    desktop.page = context.new_page()
    desktop.page.goto(address)

    assert moves_shown(desktop) == second != first
    button(desktop, "Undo").click()
    eventually(lambda: moves_shown(desktop) == first)


def test_of_two_tabs_only_one_moves_and_both_follow_the_bots(desktop):
    desktop.load(save_of(opening(2)))
    tabs = [desktop.page, desktop.other_tab()]
    tabs[1].locator("[data-move]").first.wait_for()
    state = desktop.state(0)
    dice = [offer["move"] for offer in state["moves"] if offer["move"].startswith("die")]

    for tab, move in zip(tabs, dice, strict=False):
        tab.evaluate(PLAY, [{"id": state["id"], "version": state["version"]}, move])

    assert sorted(tab.evaluate("window.outcome") for tab in tabs) == [200, 409]
    expect(desktop.prompt).to_contain_text("use the die")
    desktop.play_until("end-turn")
    desktop.click("end-turn")
    desktop.play_until("sequence-b")
    now = desktop.state(0)
    assert any(entry["by_bot"] for entry in now["log"])
    for tab in tabs:
        expect(tab.locator("[data-version]")).to_have_attribute("data-version", str(now["version"]))
    # Listing the events replays every stored move, and checks where they lead.
    assert Game.loads(desktop.ask("exportSave", now["id"], "0")).events()

    desktop.ask("deleteTable", now["id"])
    expect(tabs[1].get_by_role("alert")).to_contain_text("no table here")


def test_a_busy_thinker_holds_up_no_move_and_dead_workers_are_started_again(desktop):
    page = desktop.page
    desktop.load(save_of(opening(2)))
    eventually(lambda: page.wait_for_timeout(20) or len(page.workers) == 2)
    tables, thinker = page.workers
    button(desktop, "Hint").click()
    expect(page.get_by_test_id("why")).to_be_visible()

    # From now on it never answers.
    thinker.evaluate("void (self.postMessage = () => {})")
    seen = desktop.state(0)
    page.evaluate(
        "([id, at]) => void blackAngel.hint(id, '0', at, [])", [seen["id"], seen["version"]]
    )
    desktop.click("die:0:")
    desktop.undo.click()
    expect(desktop.control("sequence-b")).to_be_visible()
    for worker in (tables, thinker):
        worker.evaluate("void setTimeout(() => close(), 100)")
    eventually(lambda: page.wait_for_timeout(20) or not {tables, thinker} & {*page.workers})

    desktop.click("die:0:")
    desktop.play_until("end-turn")
    desktop.click("end-turn")
    desktop.play_until("sequence-b")
    assert any(entry["by_bot"] for entry in desktop.state(0)["log"])


def test_a_simpler_bot_moves_for_one_that_fails_and_the_player_is_told(desktop):
    desktop.load(save_of(opening(2)))
    desktop.page.evaluate(SEAT_UNKNOWN_BOT, desktop.table["id"])
    desktop.play_until("end-turn")
    desktop.control("end-turn").click()
    expect(desktop.page.get_by_test_id("toasts")).to_have_text(
        "The bot in Vega's seat (Mute) failed, so a simpler one (normal) moved instead."
    )
    assert any(entry["by_bot"] for entry in desktop.state(0)["log"])


def test_a_pack_is_checked_and_played(desktop):
    page = desktop.page
    desktop.home()

    form = desktop.open_form()

    def choose(text):
        file = {"name": "pack.toml", "mimeType": "text/plain", "buffer": text.encode()}
        form.locator("[type=file]").set_input_files(file)

    choose(standard_text().replace("format = 1", "formt = 1"))
    expect(form).to_contain_text("formt")
    choose(standard_text().replace('name = "', 'name = "My own ', 1))
    expect(form).to_contain_text("My own")
    page.get_by_role("button", name="Start the game").click()
    desktop.controls()
    assert desktop.state()["view"]["pack"].startswith("My own")


def test_a_resigned_game_is_finished_and_recorded_and_has_a_rematch(desktop):
    desktop.sit("human")
    first = desktop.page.url
    desktop.ask("resign", desktop.table["id"], "0")
    expect(desktop.scores).to_be_visible()
    desktop.page.get_by_role("button", name="Rematch").first.click()
    expect(desktop.control("sequence-b")).to_be_visible()
    assert desktop.page.url != first
    harder = desktop.ask("nextLevel", desktop.table["id"], "0", {"hal_start": 15})
    assert (harder["hal_start"], harder["is_over"]) == (15, False)

    desktop.ask("deleteTable", desktop.table["id"])
    lost = {"bot": None, "hal_start": 10, "games": 1, "wins": 0, "best": 0}
    assert desktop.ask("record") == [lost]
    assert desktop.ask("record", desktop.table["id"]) == []
