"""Presence, chat, and being told that it is your turn."""

import pytest
from playwright.sync_api import expect

from tests.browser.company import (
    MARKUP,
    arrive,
    button,
    gather,
    open_seats,
    play_elsewhere,
    say,
    toasts,
)

# Counts the notes that are played, and keeps the notifications, in a window that has no focus.
# The browser has no push. The table's own sounds are off, which leaves the turn's.
LISTEN = """
localStorage.setItem("black-angel:table-sounds", "false");
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };
window.told = [];
window.Notification = class {
    static permission = "%s";
    static requestPermission = async () => this.permission;
    constructor(title, { body }) { window.told.push(`${title}: ${body}`); }
    close() {}
};
delete window.PushManager;
document.hasFocus = () => false;
"""


@pytest.mark.slow
def test_chat_reaches_the_players_as_text_and_no_spectator(desktop, visit):
    ada, ben, spectator = desktop, visit(), visit()
    gather(ada, ben)
    spectator.table = ada.table
    arrive(spectator)
    button(ada, "Chat").click()
    expect(ada.page.get_by_text("1 spectator")).to_be_visible()

    say(ada, MARKUP)

    expect(toasts(ben)).to_contain_text(f"Ada {MARKUP}")
    assert ben.page.title().startswith("(1) ")
    ben.page.reload()
    button(ben, "Chat: 1 unread").click()
    expect(ben.page.get_by_role("log", name="Messages")).to_contain_text(f"Ada {MARKUP}")
    expect(button(ben, "Chat")).to_be_visible()
    expect(ben.page.locator("img")).to_have_count(0)
    expect(button(spectator, "Chat")).to_have_count(0)
    assert "onerror" not in spectator.page.content()


@pytest.mark.slow
def test_a_seat_shows_whether_its_player_is_connected(desktop, visit):
    ben = visit()
    gather(desktop, ben)
    status = desktop.page.get_by_test_id("status-1")
    expect(status).to_have_text("online")

    ben.page.goto("/")
    expect(status).to_have_text("away")

    arrive(ben)
    expect(status).to_have_text("online")


@pytest.mark.slow
def test_a_turn_is_announced_by_a_sound_and_a_notification_only_if_asked(desktop, visit):
    people = desktop, visit()
    for person in people:
        person.page.add_init_script(LISTEN % "granted")
    ada, ben = gather(*people)
    sheet = open_seats(ben)
    sheet.get_by_label("Play a sound").check()
    sheet.get_by_label("Alerts on this device").check()
    ben.page.wait_for_function("() => told.length === 1 && notes === 2")

    play_elsewhere(ada)

    ben.page.wait_for_function("() => told.length === 2 && notes === 4")
    assert ben.page.evaluate("told[1]") == "Your turn: Black Angel, with Ada"
    expect(ada.page).to_have_title("Ben\u2019s turn · Black Angel")
    play_elsewhere(ben)
    expect(ada.page).to_have_title("● Your turn · Black Angel")
    assert ada.page.evaluate("[notes, told]") == [0, []]


@pytest.mark.slow
def test_a_browser_that_blocks_notifications_says_so_and_solo_has_no_chat(desktop):
    desktop.page.add_init_script(LISTEN % "denied")
    desktop.sit("human")
    expect(button(desktop, "Chat")).to_have_count(0)

    sheet = open_seats(desktop)

    expect(sheet.get_by_label("Alerts on this device")).to_be_disabled()
    expect(sheet).to_contain_text("blocks notifications")


@pytest.mark.slow
def test_whoever_comes_back_is_shown_what_happened_since_their_move(desktop, visit):
    ada, ben = gather(desktop, visit())
    recap = ada.page.get_by_role("region", name="Since your last move")
    play_elsewhere(ada)
    ada.page.goto("/")
    expect(ada.page.get_by_role("listitem")).to_contain_text("Ben\u2019s turn")

    play_elsewhere(ben)

    expect(ada.page).to_have_title("● Your turn (1) · Black Angel")
    ada.page.get_by_role("link", name="Resume").click()
    expect(recap.get_by_test_id("turn").first).to_contain_text("Ben took")
    expect(recap).not_to_contain_text("You took")
    recap.get_by_role("button", name="Enlarge").click()
    expect(ada.page.get_by_role("dialog")).to_contain_text("Ben took")
    ada.page.keyboard.press("Escape")
    ada.click("die:0:")
    expect(recap).to_be_hidden()
