"""What the host and the players can do to a table, besides moving."""

import pytest
from playwright.sync_api import expect

from black_angel import Game
from tests.browser.company import (
    arrive,
    button,
    excuse,
    finished_game,
    gather,
    link_in,
    open_seats,
    play_elsewhere,
    post,
    seat_row,
    toasts,
)
from tests.browser.measures import serious_violations, small_targets
from tests.browser.saves import opening, save_of

pytestmark = pytest.mark.slow


def heading(visitor):
    return visitor.page.get_by_role("heading", level=1)


def test_a_reissued_link_replaces_the_old_one_and_everyone_is_told(desktop, visit):
    host, ben, cy = desktop, visit(), visit()
    gather(host, ben, cy)
    open_seats(ben)
    old = link_in(ben, "Your secret link")
    open_seats(host)

    seat_row(host, 1).get_by_role("button", name="New link").click()
    button(host, "Replace the link").click()

    expect(toasts(cy)).to_contain_text("new link for Ben")
    expect(heading(ben)).to_have_text("This link no longer works")
    button(ben, "Watch the game").click()
    expect(ben.prompt).to_contain_text("You are watching")
    ben.page.goto(old)
    expect(heading(ben)).to_have_text("This link no longer works")
    ben.page.goto(link_in(host, "new link"))
    expect(ben.hand).to_be_visible()
    ben.page.goto("/")
    ben.page.goto(old)
    expect(ben.hand).to_be_visible()
    excuse(ben, "403")


def test_a_bot_stands_in_until_the_seat_is_taken_back(desktop, visit):
    host, ben = desktop, visit()
    gather(host, ben)
    play_elsewhere(host)
    open_seats(host)

    seat_row(host, 1).get_by_role("button", name="Hand to a bot").click()
    host.page.get_by_label("Bot", exact=True).select_option("easy")
    button(host, "Seat the bot").click()

    expect(seat_row(host, 1)).to_contain_text("bot stands in")
    expect(host.page).to_have_title("● Your turn · Black Angel")
    button(ben, "Take the seat back").click()
    expect(seat_row(host, 1)).to_contain_text("online")
    play_elsewhere(host)
    expect(ben.control("sequence-b")).to_be_visible()


def test_resigning_is_confirmed_and_a_bot_plays_on(desktop, visit):
    ada, ben = gather(desktop, visit())
    open_seats(ada)
    button(ada, "Resign").click()
    ada.page.keyboard.press("Enter")
    expect(button(ada, "Resign for good")).to_be_hidden()
    assert not ada.state()["seats"][0]["resigned"]

    button(ada, "Resign").click()
    button(ada, "Resign for good").click()

    expect(toasts(ben)).to_contain_text("Ada resigned")
    expect(ben.page.get_by_test_id("status-0")).to_have_text("resigned")
    expect(ben.control("sequence-b")).to_be_visible()
    expect(button(ada, "Take the seat back")).to_have_count(0)


def test_a_table_with_others_is_not_exported_and_its_deletion_is_told(desktop, visit):
    host, ben = desktop, visit()
    gather(host, ben)
    open_seats(ben)
    expect(button(ben, "Delete the table")).to_have_count(0)
    open_seats(host)
    for person in (host, ben):
        expect(button(person, "Export to a file")).to_be_disabled()

    button(host, "Delete the table").click()
    button(host, "Delete for good").click()

    expect(heading(ben)).to_have_text("There is no table here")
    expect(host.page.get_by_text("None yet")).to_be_visible()


def test_a_rematch_is_offered_to_the_others(desktop, visit):
    host, guest = desktop, visit()
    host.table = post(host, "/tables/import", save=finished_game(2).dumps())
    path = f"/tables/{host.table['id']}"
    guest.page.goto(f"{path}#key={post(host, f'{path}/seats/1/link')['token']}")
    arrive(host)
    expect(button(host, "Rematch")).to_be_visible()

    button(guest, "Rematch").click()

    expect(toasts(host)).to_contain_text("offers a rematch")
    button(host, "Join the rematch").click()
    for person in (host, guest):
        expect(person.scores).to_be_hidden()
        expect(person.hand).to_be_visible()
    assert host.page.url == guest.page.url
    assert not host.page.url.endswith(path)


@pytest.mark.parametrize("players", [1, 2])
def test_a_game_is_exported_and_imported_in_another_browser(desktop, visit, players):
    desktop.load(save_of(opening(players), bot=None))
    if players > 1:
        desktop.click("take-over")
    desktop.click("die:0:")
    open_seats(desktop)
    with desktop.page.expect_download() as download:
        button(desktop, "Export to a file").click()
    file = download.value.path()
    assert Game.loads(file.read_text("utf-8")).view(None) == desktop.state()["view"]

    other = visit()
    other.page.goto("/")
    with other.page.expect_file_chooser() as chooser:
        button(other, "Import a saved game").click()
    chooser.value.set_files(file)

    expect(other.prompt).to_contain_text("must use the die")
    assert other.state()["view"] == desktop.state()["view"]
    assert other.page.url != desktop.page.url


def test_the_seats_the_chat_and_the_recap_suit_a_phone(phone, visit):
    ada, ben = gather(visit(), phone)
    play_elsewhere(ada)
    ben.page.reload()
    expect(ben.page.get_by_role("region", name="Since your last move")).to_be_visible()

    for opening_it in (lambda: None, button(ben, "Chat").tap, lambda: open_seats(ben)):
        opening_it()
        assert small_targets(ben.page) == []
        assert serious_violations(ben.page) == []
