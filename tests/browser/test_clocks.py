"""Clocks, pauses and nudges, as the people at a table see them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.company import arrive, button, excuse, post, toasts
from tests.browser.measures import clipped_text, serious_violations, small_targets
from tests.browser.visitor import PHONE
from tests.server.running import Server

pytestmark = pytest.mark.slow

HOUR = 3600


@pytest.fixture(scope="module")
def timed(chromium, tmp_path_factory):
    """A server of its own, since its time is moved on."""
    with Server(tmp_path_factory.mktemp("clocks")) as running:
        yield running


def clock(visitor):
    return visitor.page.get_by_test_id("clock")


def note(visitor):
    return visitor.page.get_by_test_id("out-of-time")


def seat_two(host, guest, seconds):
    """Returns whoever is to start, and then the other."""
    host.table = post(
        host, "/tables", seats=["human", "human"], names=["Ada", "Ben"], turn_seconds=seconds
    )
    path = f"/tables/{host.table['id']}"
    token = post(host, f"{path}/seats/1/link")["token"]
    guest.table = post(guest, f"{path}/remember", tokens=[token])
    arrive(host)
    arrive(guest)
    return (guest, host) if host.state()["current_seat"] else (host, guest)


def test_a_player_who_runs_out_of_time_is_told_and_takes_the_seat_back(visit, timed):
    ada, ben = visit(url=timed.url), visit(PHONE, timed.url)
    first, second = seat_two(ada, ben, 8 * HOUR)
    expect(clock(second)).to_have_text(re.compile(r"7h\s*5\dm"))

    timed.pass_time(8 * HOUR)
    expect(toasts(second)).to_contain_text("ran out of time")
    expect(note(first)).to_contain_text("a bot finished that turn")
    first.page.reload()
    expect(note(first)).to_contain_text("a bot finished that turn")

    def run_out():
        if first.state()["clock"]["seat"] is not None:
            timed.pass_time(8 * HOUR)
        first.page.wait_for_timeout(1500)
        return [seat["absent"] for seat in first.state()["seats"]]

    absent = next(seats for seats in (run_out() for _ in range(30)) if any(seats))
    away = (ada, ben)[absent.index(True)]
    expect(note(away)).to_contain_text("A bot is playing for you")
    assert serious_violations(away.page) == []
    away.page.goto("/")
    lead = away.page.get_by_test_id("play-next")
    expect(lead).to_contain_text("A bot is playing for you")
    away.press(lead)
    away.press(button(away, "Take my seat back"))
    expect(note(away)).to_have_count(0)
    assert not away.state()["seats"][absent.index(True)]["absent"]


def test_a_nudge_and_a_pause_reach_the_other_player(visit, timed):
    first, second = seat_two(visit(PHONE, timed.url), visit(PHONE, timed.url), 48 * HOUR)
    second.press(clock(second))
    sheet = second.page.get_by_role("dialog", name="Clock")

    nudge = sheet.get_by_role("button", name="Nudge")
    nudge.click()
    expect(sheet).to_contain_text("Your nudge was sent.")
    expect(toasts(first)).to_contain_text("nudged")
    nudge.click()
    expect(sheet.get_by_role("alert")).to_contain_text("in the last hour")
    excuse(second, "429")

    button(second, "Pause the clock").click()
    expect(sheet).to_contain_text("Your pauses left: 2.")
    expect(clock(first)).to_have_accessible_name("Clock, paused")
    assert serious_violations(second.page) == []
    assert (clipped_text(first.page), small_targets(first.page)) == ([], [])
    button(second, "End the pause").click()
    expect(clock(first)).to_have_accessible_name("Clock")


def test_the_form_keeps_its_clock_which_outlasts_a_restart(visit, timed):
    ada = visit(url=timed.url)
    ada.page.goto("/")
    ada.open_form().get_by_label("Time for each turn").select_option(label="5 minutes")
    button(ada, "Start the game").click()
    expect(clock(ada)).to_have_text(re.compile(r"4:\d\d"))

    ada.page.wait_for_load_state("networkidle")
    timed.stop()
    expect(clock(ada)).to_contain_text("?")
    timed.start()
    expect(clock(ada)).to_have_text(re.compile(r"4:\d\d"))
    excuse(ada, "ERR_CONNECTION", "WebSocket")

    ada.page.goto("/")
    field = ada.open_form().get_by_label("Time for each turn")
    expect(field.locator("option:checked")).to_have_text("5 minutes")
