"""The table's sounds, as the page hands them to Web Audio."""

from playwright.sync_api import expect

from tests.browser.saves import save_of
from tests.support.positions import Seat, table

# Keeps the page's audio contexts, and counts the sounds that reach a speaker.
LISTEN = """
window.contexts = [];
window.sounds = 0;
window.AudioContext = class extends AudioContext {
    constructor() { super(); contexts.push(this); }
};
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) sounds++;
    return connect.call(this, to);
};
"""

SAVE = save_of(table(Seat(dice="gray 2")).game)


def test_a_move_is_heard_until_the_switch_is_turned_off(desktop):
    page = desktop.page
    page.add_init_script(LISTEN)
    desktop.load(SAVE)
    menu = page.get_by_role("button", name="Menu")
    menu.click()
    page.keyboard.press("Escape")
    page.wait_for_function("() => contexts[0]?.state === 'running'")
    assert page.evaluate("sounds") == 0

    desktop.click("die:")
    page.wait_for_function("() => sounds === 1")

    menu.click()
    page.get_by_label("Table sounds").uncheck()
    page.reload()
    desktop.undo.click()
    desktop.click("die:")
    menu.click()
    expect(page.get_by_label("Table sounds")).not_to_be_checked()
    assert page.evaluate("[contexts.length, sounds]") == [0, 0]


def test_the_game_is_whole_without_web_audio(desktop):
    desktop.page.add_init_script("delete window.AudioContext")
    desktop.load(SAVE)
    desktop.page.get_by_role("button", name="Menu").click()
    switch = desktop.page.get_by_label("Table sounds")
    switch.uncheck()
    switch.check()
    desktop.page.keyboard.press("Escape")

    desktop.click("die:")

    expect(desktop.spot("taken-die")).to_be_visible()
