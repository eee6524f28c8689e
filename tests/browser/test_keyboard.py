from playwright.sync_api import expect

from tests.browser.saves import opening, save_of


def test_the_focus_goes_on_to_each_next_choice(desktop):
    desktop.load(save_of(opening()))
    keyboard = desktop.page.keyboard

    desktop.control("card:ravager").focus()
    keyboard.press("Enter")
    expect(desktop.control("slot:0")).to_be_focused()
    keyboard.press("ArrowDown")
    expect(desktop.control("slot:1")).to_be_focused()
    keyboard.press("Enter")
    expect(desktop.control("cell:4")).to_be_focused()
    keyboard.press("Enter")
    expect(desktop.page.get_by_test_id("chooser").locator("[data-move]").first).to_be_focused()
    keyboard.press("Escape")
    expect(desktop.control("cell:4")).to_be_focused()
    expect(desktop.page.get_by_test_id("announcer")).to_contain_text("You played a Ravager card")

    keyboard.press("Control+z")
    expect(desktop.page.locator('[data-move^="card:"]:focus')).to_have_count(1)
    expect(desktop.page.get_by_test_id("announcer")).to_contain_text("taken back")

    keyboard.press("Shift+ArrowUp")
    expect(
        desktop.page.locator('[data-spot="slot:0:3"], [data-spot="slot:0:4"]').and_(
            desktop.page.locator(":focus")
        )
    ).to_have_count(1)


def press(visitor, key, code, control=False):
    """Types as another layout would: `key` is what is typed, and `code` is the key's place."""
    session = visitor.page.context.new_cdp_session(visitor.page)
    for kind in "keyDown", "keyUp":
        event = {"type": kind, "key": key, "code": code, "modifiers": 2 if control else 0}
        session.send("Input.dispatchKeyEvent", event)


def test_letter_keys_work_with_caps_lock_and_on_any_layout(desktop):
    desktop.load(save_of(opening()))
    bulb = desktop.page.get_by_role("button", name="Hint", exact=True)
    russian_h, russian_z = "\u0440", "\u044f"

    # With Caps Lock, in Russian and on Dvorak, where the key in the place of H types D.
    for key, code in ("H", "KeyH"), (russian_h, "KeyH"), ("h", "KeyJ"):
        press(desktop, key, code)
        expect(bulb).to_have_attribute("aria-pressed", "true")
        press(desktop, "d", "KeyH")
        expect(bulb).to_have_attribute("aria-pressed", "true")
        press(desktop, key, code)
        expect(bulb).to_have_attribute("aria-pressed", "false")

    # The last is AZERTY's.
    for key, code in ("Z", "KeyZ"), (russian_z, "KeyZ"), ("z", "KeyW"):
        desktop.click("die:0:")
        expect(desktop.undo).to_be_enabled()
        press(desktop, key, code, control=True)
        expect(desktop.control("sequence-b")).to_be_visible()


def test_a_drawer_and_a_dialog_take_the_focus_and_give_it_back(desktop):
    desktop.load(save_of(opening()))
    page = desktop.page
    opener = page.get_by_role("button", name="Rules and icons")
    drawer = page.get_by_role("complementary")

    opener.press("Enter")
    expect(page.locator("aside:focus-within")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(drawer).to_have_count(0)
    expect(opener).to_be_focused()

    opener.press("Enter")
    desktop.click("die:0:")
    expect(desktop.prompt).to_contain_text("use the die")
    hand = desktop.hand.bounding_box()
    assert hand["x"] + hand["width"] <= drawer.bounding_box()["x"]

    score = page.get_by_role("button", name="Your score")
    score.press("Enter")
    for key in ["Tab"] * 3 + ["Shift+Tab"] * 4:
        page.keyboard.press(key)
        expect(page.locator("[role=dialog]:focus-within")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(score).to_be_focused()
