import pytest
from playwright.sync_api import expect

HOSTILE = "<img src=x onerror=a()>"

_OUT_OF_SIGHT = """() => [...document.querySelectorAll("button")].filter((button) => {
    const { left, top, right, bottom } = button.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
}).map((button) => button.ariaLabel)"""


def test_a_hostile_name_stays_text(desktop):
    desktop.sit("human", "human", names=[HOSTILE, HOSTILE[:-1]])
    page = desktop.page
    desktop.click("take-over")
    desktop.click("die:")

    for place in (desktop.prompt, page.get_by_role("log")):
        expect(place).to_contain_text(HOSTILE[:-1])
    expect(page.locator("img")).to_have_count(0)

    page.goto("/")
    expect(page.get_by_role("listitem")).to_contain_text(HOSTILE)
    expect(page.locator("img")).to_have_count(0)


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (2560, 1080), (1024, 768)])
def test_the_desktop_table_fits_the_window(visit, width, height):
    visitor = visit({"viewport": {"width": width, "height": height}})
    visitor.sit("human", "human", "human", "human")
    visitor.click("take-over")

    assert visitor.page.evaluate(_OUT_OF_SIGHT) == []


def test_an_opponent_opens_to_their_whole_board(desktop):
    desktop.sit("human", "random", names=["Ada", "Ben"])

    desktop.page.get_by_role("button", name="Open Ben\u2019s board").click()

    expect(desktop.page.get_by_role("dialog")).to_contain_text("Storage")


def test_a_phone_turns_to_the_tab_that_holds_the_choice(phone):
    phone.sit("human")
    page = phone.page
    open_tab = page.get_by_role("tab", selected=True)
    expect(open_tab).to_have_text("Board")
    expect(page.get_by_role("tab", name="Players")).to_contain_text("holds a choice")

    phone.click("die:0:")

    expect(open_tab).to_have_text("Frigate")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_phone_plays_several_turns_by_touch(phone):
    phone.sit("human", "human", advanced=True)

    for _ in range(5):
        phone.click("take-over")
        phone.play_until("take-over")

    assert phone.state()["view"]["turn"] > 3


def test_a_long_press_shows_a_piece_without_picking_it(phone):
    phone.sit("human")
    page = phone.page
    box = phone.control("card:ravager").bounding_box()
    finger = page.context.new_cdp_session(page)
    spot = {"x": box["x"] + 20, "y": box["y"] + 20}

    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [spot]})
    expect(page.locator("[role=tooltip]")).to_contain_text("every colour")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    expect(page.locator("[aria-pressed=true]")).to_have_count(0)
