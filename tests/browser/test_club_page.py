"""A club, from its founding to its standings, as its members and outsiders see it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.measures import clipped_text, serious_violations, small_targets
from tests.browser.visitor import PHONE
from tests.server.running import Server

pytestmark = pytest.mark.slow


def press(visitor, name, role="button"):
    visitor.press(visitor.page.get_by_role(role, name=name, exact=True))


def card(visitor, title):
    return visitor.page.get_by_role("region", name=title, exact=True)


def expect_heading(visitor, title):
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text(title)


def invitation(visitor):
    return visitor.page.get_by_role("textbox", name="Invitation")


def ask_to_found(visitor):
    visitor.page.goto("/")
    press(visitor, "Found a club")
    visitor.page.get_by_label("The club\u2019s name").fill("<b>Thursdays")
    visitor.page.get_by_label("Your name").fill("Ada")
    press(visitor, "Found the club")


def found(visitor):
    """Returns the new club's invitation."""
    ask_to_found(visitor)
    return invitation(visitor).input_value()


def join(visitor, link, name):
    visitor.page.goto(link)
    visitor.page.get_by_label("Your name").fill(name)
    press(visitor, "Join the club")
    expect(card(visitor, "Members")).to_contain_text(name)


def play_out(table, *visitors):
    """Finishes a game through the API. The visitors are in the order of their seats."""
    path, request = f"/api/tables/{table}", visitors[0].page.request
    owned = [visitor.page.request.get(f"{path}/own").json() for visitor in visitors]
    keys = [{"Authorization": f"Bearer {own['seats'][n]['token']}"} for n, own in enumerate(owned)]
    state = request.get(path).json()
    while not state["is_over"]:
        key = keys[state["current_seat"]]
        if not state["moves"]:
            state = request.get(path, headers=key).json()
        move = {"version": state["version"], "move": state["moves"][-1]["move"]}
        state = request.post(f"{path}/moves", data=move, headers=key).json()


def expect_only_refusals(visitor):
    assert all(re.search(r"status of 40[134]", error) for error in visitor.errors)
    visitor.errors.clear()


def test_a_rated_game_goes_from_an_open_table_to_the_standings(visit):
    ada, bo, outsider = visit(), visit(PHONE), visit()
    join(bo, found(ada), "Bo")
    assert "#" not in bo.page.url

    press(ada, "New table")
    ada.page.get_by_label("Title").fill("The cup")
    ada.page.get_by_role("checkbox", name="Rated.").check()
    expect(ada.page.get_by_role("checkbox", name="Hints. Everyone")).to_be_disabled()
    assert serious_violations(ada.page) == []
    press(ada, "Post the table")
    expect_heading(ada, "Waiting for 1 more player")

    outsider.page.goto(invitation(ada).input_value())
    expect(card(outsider, "You are watching")).to_contain_text("only the club\u2019s members")
    expect(outsider.page.get_by_role("link", name="Back to the club")).to_have_count(0)

    bo.page.goto("/")
    bo.press(bo.page.get_by_role("link", name="1 table has a seat for you"))
    expect(card(bo, "Open tables")).to_contain_text("The cup")
    press(bo, "Take a seat")
    expect(bo.prompt).to_be_visible()
    press(bo, "Menu")
    press(bo, "Back to the club", "link")
    expect(card(bo, "Games in play")).to_contain_text("The cup")

    table = ada.page.url
    outsider.page.close()
    ada.page.goto("/")
    play_out(table.rpartition("/")[2], ada, bo)
    expect(card(bo, "Standings").get_by_role("row")).to_have_count(3)
    expect(card(bo, "Results").get_by_role("link", name="Review")).to_be_visible()
    assert serious_violations(bo.page) + small_targets(bo.page) + clipped_text(bo.page) == []
    with bo.page.expect_download() as saving:
        press(bo, "Save the results as CSV")
    assert "The cup" in saving.value.path().read_text("utf-8")

    ada.page.goto(table)
    expect(ada.page.get_by_text("A rematch is not rated.")).to_be_visible()
    press(ada, "Back to the club", "link")
    expect_heading(ada, "<b>Thursdays")


def test_a_member_sits_down_at_a_tables_plain_address(visit):
    ada, bo = visit(), visit(PHONE)
    join(bo, found(ada), "Bo")
    press(ada, "New table")
    ada.page.get_by_role("radio", name="3 players").check()
    press(ada, "Post the table")
    expect_heading(ada, "Waiting for 2 more players")

    bo.page.goto(ada.page.url)
    press(bo, "Take a seat")
    expect(card(ada, "Seats")).to_contain_text("Bo")
    expect(bo.page.get_by_role("button", name="Take a seat")).to_have_count(0)

    press(ada, "Back to the club", "link")
    press(ada, "New table")
    expect(ada.page.get_by_role("radio", name="3 players")).to_be_checked()


def test_a_club_is_run_and_each_outsider_is_told_why(visit):
    ada, bo = visit(), visit(PHONE)
    link = found(ada)
    join(bo, link, "Bo")
    bo.page.goto(link)
    expect(bo.page).to_have_url(link.partition("#")[0])
    expect_heading(bo, "<b>Thursdays")
    expect(bo.page.get_by_role("button", name="Rename the club")).to_have_count(0)

    press(ada, "Rename the club")
    ada.page.get_by_label("The club\u2019s name").fill("Fridays")
    press(ada, "Rename")
    expect_heading(ada, "Fridays")
    press(ada, "New invitation")
    press(ada, "Replace it")
    expect(invitation(ada)).not_to_have_value(link)
    press(ada, "Remove Bo")
    press(ada, "Remove")
    expect_heading(bo, "You are not in this club")
    bo.page.goto(link)
    expect_heading(bo, "This invitation no longer works")

    press(ada, "Leave the club")
    press(ada, "Leave")
    expect(card(ada, "Your clubs")).to_contain_text("Found one")
    bo.page.reload()
    expect_heading(bo, "There is no such club")
    expect_only_refusals(ada)
    expect_only_refusals(bo)


def test_founding_asks_for_the_servers_passphrase(visit, tmp_path):
    with Server(tmp_path, "--passphrase", "spes") as server:
        ada = visit(url=server.url)
        ask_to_found(ada)
        ada.page.get_by_label("Passphrase", exact=True).fill("spes")
        press(ada, "Continue")
        expect(invitation(ada)).to_be_visible()
        ada.page.close()
    expect_only_refusals(ada)
