"""Leaving and freeing seats, names, other people's links, rematches and who has won."""

import json

import pytest
from playwright.sync_api import expect

from black_angel.game import game_at, position
from tests.browser.company import (
    arrive,
    button,
    excuse,
    finished_game,
    gather,
    join,
    link_in,
    open_seats,
    post,
    seat_row,
    toasts,
    wait_for_guests,
)
from tests.browser.measures import serious_violations, small_targets
from tests.browser.saves import save_of
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.slow


def finished_with(host, guest):
    """Opens a finished game of Ada and Ben for both, and returns Ben's link."""
    save = save_of(finished_game(2), ["Ada", "Ben"], bot=None)
    host.table = post(host, "/tables/import", save=save)
    path = f"/tables/{host.table['id']}"
    link = f"{path}#key={post(host, f'{path}/seats/1/link')['token']}"
    guest.page.goto(link)
    expect(guest.scores).to_be_visible()
    arrive(host)
    return link


def test_a_guest_changes_their_name_leaves_and_joins_again(desktop, phone):
    host, guest = desktop, phone
    invitation = wait_for_guests(host, 2)
    join(guest, invitation, "Bne")

    button(guest, "Rename").tap()
    guest.page.get_by_label("New name").fill("Ben")
    assert small_targets(guest.page) == serious_violations(guest.page) == []
    guest.page.keyboard.press("Enter")
    expect(seat_row(host, 1)).to_contain_text("Ben")

    button(guest, "Leave").tap()
    button(guest, "Leave the table").tap()
    expect(guest.page.get_by_text("None yet")).to_be_visible()
    expect(seat_row(host, 1)).to_contain_text("Free seat")
    join(guest, invitation, "Ben")
    expect(seat_row(host, 1)).to_contain_text("Ben")
    excuse(guest, "403")


def test_the_host_frees_the_last_seat_and_ends_the_invitation(desktop, visit):
    host, eve, ben = desktop, visit(), visit()
    leaked = wait_for_guests(host, 1)
    join(eve, leaked, "Eve")
    expect(host.prompt).to_be_visible()

    open_seats(host)
    button(host, "Free the seat").click()
    button(host, "Free it").click()
    expect(eve.page.get_by_role("heading", level=1)).to_have_text("This link no longer works")
    button(host, "New invitation").click()
    button(host, "Replace it").click()
    expect(host.page.get_by_role("textbox", name="Invitation")).not_to_have_value(leaked)

    eve.page.goto("/")
    join(eve, leaked, "Eve")
    expect(eve.page.get_by_role("alert")).to_be_visible()
    join(ben, link_in(host, "Invitation"), "Ben")
    expect(host.hand).to_be_visible()
    host.page.reload()
    expect(host.hand).to_be_visible()
    excuse(eve, "403")


def test_a_guest_who_reopens_the_invitation_elsewhere_is_not_led_to_a_second_seat(desktop, visit):
    invitation = wait_for_guests(desktop, 2)
    join(visit(), invitation, "Ben")
    expect(seat_row(desktop, 1)).to_contain_text("Ben")
    elsewhere = visit(PHONE)

    elsewhere.page.goto(invitation)
    button(elsewhere, "I am Ben").tap()

    expect(elsewhere.page.get_by_text("Your seat is kept")).to_be_visible()
    expect(button(elsewhere, "Take the seat")).to_have_count(0)
    button(elsewhere, "No, I am new").tap()
    expect(elsewhere.page.get_by_label("Your name")).to_be_focused()


def test_a_host_who_opens_a_guests_new_link_is_asked_first(desktop, visit):
    host, _, cy = gather(desktop, visit(), visit())
    path = f"/tables/{host.table['id']}"
    link = f"{path}#key={post(host, f'{path}/seats/1/link')['token']}"
    question = host.page.get_by_role("dialog", name="Someone else")

    host.page.goto(link)
    expect(question).to_contain_text("seat of Ben")
    button(host, "Cancel").click()
    expect(host.hand).to_be_visible()
    assert host.page.request.get(f"/api{path}/own").json()["seats"][1]["token"] is None

    host.page.goto(link)
    button(host, "Share this screen").click()
    expect(toasts(cy)).to_contain_text("link of Ben was opened")
    expect(host.control("take-over")).to_be_visible()
    excuse(host, "409")


def test_a_rematch_stays_on_offer_until_it_is_declined(desktop, phone):
    host, guest = desktop, phone
    finished_with(host, guest)
    button(host, "Rematch").click()
    expect(host.hand).to_be_visible()

    expect(guest.scores).to_contain_text("Ada offers a rematch")
    guest.page.reload()
    button(guest, "See the table").tap()
    expect(guest.page.get_by_test_id("rematch-offer")).to_contain_text("Ada offers a rematch")
    button(guest, "Decline").tap()

    expect(guest.page.get_by_test_id("rematch-offer")).to_be_hidden()
    expect(toasts(host)).to_contain_text("Ben declined the rematch")
    expect(host.control("sequence-b")).to_be_visible()


def test_a_link_to_a_deleted_game_opens_its_rematch(desktop, visit):
    host, device = desktop, visit()
    guest = visit()
    link = finished_with(host, guest)
    button(host, "Rematch").click()
    expect(host.scores).to_be_hidden()
    guest.page.goto("/")
    expect(guest.page.get_by_text("Ada offers a rematch")).to_be_visible()
    assert host.page.request.delete(f"/api/tables/{host.table['id']}").ok

    device.page.goto(link)

    expect(device.hand).to_be_visible()
    assert device.page.url == host.page.url


def test_whoever_stayed_wins_though_the_resigned_seat_scored_more(desktop):
    game = finished_game(2)
    (leader,) = game.winners()
    names = ["Ada", "Ben"]
    save = json.loads(save_of(game, names, bot=None))
    save["seats"][leader]["resigned"] = True
    desktop.load(json.dumps(save))

    expect(desktop.scores.get_by_role("heading")).to_have_text(f"{names[1 - leader]} wins")
    expect(desktop.scores).to_contain_text(f"{names[leader]} resigned, and cannot win.")
    expect(desktop.scores.get_by_role("columnheader", name=names[leader])).to_contain_text(
        "Resigned"
    )
    desktop.page.goto("/")
    expect(desktop.page.get_by_text(f"{names[1 - leader]} won")).to_be_visible()
    expect(desktop.page.get_by_text("resigned")).to_be_visible()


def test_a_tie_with_hal_says_why_he_wins(desktop):
    game = finished_game(1)
    you, hal = position(game).players
    you.ledger = (you.ledger[0] + hal.vp - you.vp, *you.ledger[1:])
    you.vp = hal.vp
    desktop.load(save_of(game_at(position(game))))

    expect(desktop.scores).to_contain_text("A tie goes to Hal.")
    desktop.page.goto("/")
    expect(desktop.page.get_by_text("Hal won the tie")).to_be_visible()


def test_unticking_hints_takes_the_bulb_away(desktop):
    desktop.page.goto("/")
    desktop.open_form().get_by_role("checkbox", name="Hints").uncheck()
    button(desktop, "Start the game").click()
    expect(desktop.control("sequence-b")).to_be_visible()
    expect(desktop.page.get_by_test_id("hint")).to_have_count(0)


def test_a_long_list_of_games_is_fetched_as_it_is_shown(desktop):
    post(desktop, "/tables/guided", moves=0)
    for _ in range(27):
        post(desktop, "/tables", seats=["human"])
    rows = desktop.page.get_by_role("link", name="Resume")

    desktop.page.goto("/")
    expect(rows).to_have_count(5)
    expect(desktop.page.get_by_test_id("guided-start")).to_contain_text("Go on learning")
    for shown in (25, 28):
        button(desktop, "Show more").click()
        expect(rows).to_have_count(shown)
    expect(button(desktop, "Show more")).to_have_count(0)
    button(desktop, "Show fewer").click()
    expect(rows).to_have_count(5)
