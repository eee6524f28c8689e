import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.company import button, excuse, finished_game, gather, play_elsewhere, post
from tests.browser.measures import serious_violations, small_targets
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.slow


def rows(visitor):
    return visitor.page.get_by_role("region", name="Your games").get_by_role("listitem")


def test_the_games_that_wait_for_you_come_first(desktop, visit):
    ada, ben = gather(desktop, visit())
    play_elsewhere(ada)
    post(ben, "/tables", seats=["human"])
    post(ben, "/tables", seats=["human", "open"])
    finished = post(ben, "/tables/import", save=finished_game(1).dumps())

    ben.page.goto("/")

    expect(rows(ben)).to_contain_text(["Ada", "Hal", "Waiting for 1 player", "Hal won"])
    review = rows(ben).get_by_role("link", name="Review")
    expect(review).to_have_attribute("href", f"/tables/{finished['id']}/review")


def test_a_guest_takes_a_game_off_the_list_and_it_stays_for_the_host(desktop, visit):
    guest = visit()
    gather(desktop, guest)
    guest.page.goto("/")

    button(guest, "Take this game off the list").click()
    button(guest, "Take it off").click()

    expect(guest.page.get_by_text("None yet")).to_be_visible()
    assert desktop.state()["seats"][1]["name"] == "Ben"


def test_a_damaged_game_says_so_and_is_deleted(desktop, server):
    post(desktop, "/tables", seats=["human"])
    damaged = post(desktop, "/tables", seats=["human"])["id"]
    with closing(sqlite3.connect(server.folder / "games.sqlite")) as database, database:
        database.execute("UPDATE tables SET summary = '', snapshot = '' WHERE id = ?", [damaged])
    desktop.page.goto(f"/tables/{damaged}")
    expect(desktop.page.get_by_role("alert")).to_contain_text("This table is damaged")
    excuse(desktop, "500")

    desktop.page.get_by_role("link", name="Home").click()
    expect(rows(desktop)).to_contain_text(["Your turn", "Damaged"])
    button(desktop, "Delete this game").last.click()
    button(desktop, "Delete").click()

    expect(rows(desktop)).to_have_count(1)
    expect(rows(desktop)).to_contain_text("Your turn")


def test_learning_is_resumed_and_not_begun_again(desktop):
    page = desktop.page
    page.goto("/")
    page.get_by_test_id("guided-start").click()
    expect(desktop.prompt).to_be_visible()
    lesson = page.url
    assert desktop.state()["source"] == "guided"

    page.goto("/")
    page.get_by_role("button", name="Go on learning").click()

    expect(page).to_have_url(lesson)


def test_a_file_that_is_no_saved_game_is_refused(desktop):
    desktop.page.goto("/")
    with desktop.page.expect_file_chooser() as chooser:
        button(desktop, "Import a saved game").click()

    chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": b"\xff\x00{"})

    expect(desktop.page.get_by_role("alert")).to_contain_text("save")
    expect(desktop.page.get_by_text("None yet")).to_be_visible()
    excuse(desktop, "422")


def test_the_record_counts_a_finished_game(desktop):
    desktop.table = post(desktop, "/tables", seats=["human"], hal_start=15)
    view = play_elsewhere(desktop)["view"]

    desktop.page.goto("/")

    cells = desktop.page.get_by_role("row", name="Hard Hal").get_by_role("cell")
    expect(cells).to_have_text([f"{len(view['winners'])} of 1", str(view["players"][0]["vp"])])


def test_a_newcomers_home_page_fits_a_laptop(desktop):
    desktop.page.goto("/")
    expect(desktop.page.get_by_text("None yet")).to_be_visible()

    expect(desktop.page.get_by_text("An unofficial edition")).to_be_in_viewport(ratio=1)


def test_the_home_page_sets_no_cookie_that_could_replace_a_first_games(desktop):
    with desktop.page.expect_response("**/api/record"):
        desktop.page.goto("/")
    expect(desktop.page.get_by_text("None yet")).to_be_visible()

    assert desktop.page.context.cookies() == []


def test_the_home_page_and_the_waiting_room_suit_a_small_phone(visit):
    phone = visit({**PHONE, "viewport": {"width": 360, "height": 640}})
    names = ["W" * 24, "M" * 24]
    post(phone, "/tables/import", save=finished_game(4).dumps())
    post(phone, "/tables", seats=["human", "human"], names=names)
    waiting = post(phone, "/tables", seats=["human", "human", "open", "easy"], names=names)

    for path, last in [("/", "Review"), (f"/tables/{waiting['id']}", "Copy")]:
        phone.page.goto(path)
        expect(phone.page.get_by_text(last).first).to_be_visible()
        assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
        assert small_targets(phone.page) == []
        assert serious_violations(phone.page) == []
