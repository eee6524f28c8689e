import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.company import (
    MARKUP,
    button,
    excuse,
    gather,
    join,
    link_in,
    open_seats,
    say,
    seat_row,
    wait_for_guests,
)
from tests.browser.visitor import PHONE
from tests.server.running import Server


def test_a_guest_is_invited_takes_a_seat_and_sees_the_first_move(desktop, visit):
    host, guest = desktop, visit()
    host.page.goto("/")
    host.page.get_by_role("button", name="Play with friends").click()
    host.page.keyboard.type("Ada")
    host.page.keyboard.press("Enter")
    expect(host.page).to_have_title("Waiting for players · Black Angel")
    expect(host.page.get_by_role("note")).to_contain_text("serve --host")

    join(guest, link_in(host, "Invitation"), "Ben")

    expect(host.prompt).to_be_visible()
    assert "#key=" in link_in(guest, "Your secret link")
    button(guest, "Go to the table").click()
    expect(guest.prompt).to_be_visible()
    assert guest.page.url == host.page.url
    first = host.state()["current_seat"]
    mover, other = (guest, host) if first else (host, guest)
    name = ["Ada", "Ben"][first]
    expect(mover.page).to_have_title("● Your turn · Black Angel")
    expect(other.page).to_have_title(f"{name}\u2019s turn · Black Angel")
    mover.click(f"die:{first}:")
    expect(other.prompt).to_contain_text(f"{name} must use the die")
    expect(other.page.locator("[data-move]")).to_have_count(0)


def test_a_guest_whose_answer_is_lost_still_has_the_seat(server, desktop):
    made = httpx.post(
        f"{server.url}/api/tables", json={"seats": ["human", "open"]}, trust_env=False
    )

    def lose_the_answer(route):
        # Sent from outside the browser, so that no cookie in the answer can reach it.
        request = route.request
        httpx.post(
            request.url, headers=request.all_headers(), content=request.post_data, trust_env=False
        )
        route.abort()

    desktop.page.route("**/seats", lose_the_answer)
    join(desktop, "/tables/{id}#invite={invitation}".format(**made.json()), "Ben")

    expect(desktop.hand).to_be_visible()
    (own,) = desktop.page.request.get("/api/tables").json()
    assert [bool(seat["token"]) for seat in own["seats"]] == [False, True]
    excuse(desktop, "net::ERR_")


@pytest.mark.slow
def test_guests_choose_seats_and_talk_while_they_wait(desktop, visit):
    host, guest, late = desktop, visit(PHONE), visit()
    invitation = wait_for_guests(host, 2)
    join(guest, invitation, "ada")
    expect(guest.page.get_by_role("alert")).to_contain_text("has that name")
    excuse(guest, "409")

    guest.page.reload()
    guest.page.get_by_label("Your name").fill(MARKUP)
    guest.page.get_by_role("radio", name="Seat 3").check()
    button(guest, "Take the seat").click()
    say(guest, "Hello")

    expect(seat_row(host, 2)).to_contain_text(f"{MARKUP} online")
    expect(host.page.get_by_role("log")).to_contain_text(f"{MARKUP} Hello")
    button(host, "Seat a bot").click()
    host.page.get_by_label("Bot", exact=True).select_option("easy")
    button(host, "Seat the bot").click()
    expect(guest.prompt).to_be_visible()
    assert [seat["kind"] for seat in host.state()["seats"]] == ["human", "easy", "human"]
    expect(host.page.locator("img")).to_have_count(0)

    late.page.goto(invitation)
    expect(late.page.get_by_role("alert")).to_contain_text("Every seat is taken")
    expect(late.hand).to_be_hidden()


@pytest.mark.slow
def test_an_invitation_open_in_two_tabs_seats_both(desktop, visit):
    guest = visit()
    invitation = wait_for_guests(desktop, 1)
    other_tab = guest.page.context.new_page()
    other_tab.goto(invitation)
    expect(other_tab.get_by_label("Your name")).to_be_visible()

    join(guest, invitation, "Ben")

    expect(other_tab.get_by_test_id("hand")).to_be_visible()


@pytest.mark.slow
def test_a_secret_link_opens_the_seat_on_another_device_and_leaves_the_address(desktop, visit):
    guest, device = visit(), visit()
    gather(desktop, guest)
    open_seats(guest)
    link = link_in(guest, "Your secret link")
    watching = link_in(guest, "Spectators")
    device.page.goto(watching)
    expect(device.prompt).to_contain_text("You are watching")

    device.page.goto(link)

    card = guest.state(1)["view"]["players"][1]["hand"]["missions"][0]
    expect(device.hand).to_contain_text(card["name"])
    assert device.page.url == watching
    device.page.reload()
    expect(device.hand).to_contain_text(card["name"])


@pytest.mark.slow
def test_links_use_the_public_address_and_are_copied_with_no_clipboard_object(visit, tmp_path):
    with Server(tmp_path, "--public-url", "http://games.example:8642") as server:
        host = visit(url=server.url)
        host.page.add_init_script("delete Navigator.prototype.clipboard")
        invitation = wait_for_guests(host, 1)

        button(host, "Copy").first.click()

        table = host.table
        address = f"http://games.example:8642/tables/{table['id']}"
        assert invitation == f"{address}#invite={table['invitation']}"
        message = host.page.get_by_role("textbox", name="Message")
        message.press("ControlOrMeta+v")
        expect(message).to_have_value(invitation)
        expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
        expect(host.page.get_by_role("note")).to_be_hidden()
        host.page.close()


@pytest.mark.slow
def test_a_passphrase_is_asked_for_once(visit, tmp_path):
    with Server(tmp_path, "--passphrase", "open sesame") as server:
        host = visit(url=server.url)
        page = host.page
        field = page.get_by_label("Passphrase", exact=True)
        page.goto("/")

        page.get_by_test_id("quick-start").click()
        button(host, "Cancel").click()
        page.get_by_test_id("quick-start").click()
        field.fill("abracadabra")
        field.press("Enter")
        expect(page.get_by_role("alert")).to_have_text("That passphrase is wrong.")
        field.fill("open sesame")
        field.press("Enter")
        expect(host.hand).to_be_visible()

        page.goto("/")
        page.get_by_test_id("quick-start").click()
        expect(host.hand).to_be_visible()
        assert len(page.request.get("/api/tables").json()) == 2
        page.close()
    excuse(host, "401")
