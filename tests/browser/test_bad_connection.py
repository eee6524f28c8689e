"""Moves, chat and other requests that meet a network cut, or get no answer."""

import socket
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.company import (
    arrive,
    bearer,
    button,
    excuse,
    finished_game,
    post,
    say,
    story,
)
from tests.browser.saves import opening, save_of
from tests.support.server import eventually

pytestmark = pytest.mark.slow

# Longer than any request's time limit.
LIMIT_MS = 60_000


@pytest.fixture
def ada(desktop):
    """Ada is to start. Ben has a link, and no page open."""
    desktop.table = post(desktop, "/tables/import", save=save_of(opening(2), bot=None))
    desktop.path = f"/tables/{desktop.table['id']}"
    desktop.token = desktop.table["seats"][0]["token"]
    desktop.alert = desktop.page.get_by_role("alert")
    change_a_seat(desktop)
    desktop.page.clock.install()
    arrive(desktop)
    yield desktop
    excuse(desktop, "net::ERR_", "409")


def change_a_seat(ada):
    post(ada, f"{ada.path}/seats/1/link")


def move_elsewhere(ada, choose):
    state = ada.state(0)
    move = choose([offer["move"] for offer in state["moves"]])
    post(ada, f"{ada.path}/moves", ada.token, version=state["version"], move=move)


def undo_elsewhere(ada):
    post(ada, f"{ada.path}/undo", ada.token, version=ada.state()["version"])


@contextmanager
def cut_off(visitor):
    visitor.page.context.set_offline(True)
    yield
    visitor.page.context.set_offline(False)


def leave_unanswered(visitor, path, arrives=False):
    """Returns a function that waits for the next such request, and then for its time to run out."""
    held = []
    visitor.page.route(path, lambda route: held.append(arrives and route.fetch()), times=1)

    def run_out():
        eventually(lambda: visitor.page.evaluate("0") or held)
        visitor.page.clock.fast_forward(LIMIT_MS)

    return run_out


def lines_of(visitor):
    return visitor.page.get_by_role("log", name="Messages").locator(".line:has(time):has(b)")


def test_a_move_is_made_though_a_seat_changed_during_the_cut(ada):
    with cut_off(ada):
        ada.control("die:0:").click()
        expect(ada.alert).to_contain_text("Reconnecting")
        change_a_seat(ada)

    expect(ada.prompt).to_contain_text("use the die")
    expect(ada.alert).to_be_hidden()
    assert ada.state()["played"] == 1

    with cut_off(ada):
        ada.undo.click()
        expect(ada.alert).to_contain_text("Reconnecting")
        change_a_seat(ada)

    expect(ada.control("sequence-b")).to_be_visible()
    expect(ada.alert).to_be_hidden()
    assert ada.state()["played"] == 0


def test_an_undo_that_arrived_is_not_made_again_after_a_seat_changed(ada):
    for _ in range(2):
        move_elsewhere(ada, lambda moves: next(m for m in moves if m.startswith(("die", "action"))))
    played = ada.state()["played"]
    ada.page.route_web_socket("**/updates*", lambda socket: None)
    arrive(ada)

    def lose_the_answer(route):
        route.fetch()
        change_a_seat(ada)
        route.abort()

    ada.page.route("**/undo", lose_the_answer, times=1)
    ada.undo.click()

    expect(ada.prompt).to_contain_text("use the die")
    ada.controls()
    expect(ada.alert).to_be_hidden()
    assert ada.state()["played"] == played - 1


def test_a_move_says_so_if_a_bot_took_the_seat_during_the_cut(ada):
    with cut_off(ada):
        ada.control("die:0:").click()
        expect(ada.alert).to_contain_text("Reconnecting")
        ada.page.request.put(f"/api{ada.path}/seats/0/bot", data={"bot": "easy"})

    expect(ada.alert).to_have_text("Your move was not made, as a bot is now playing for you.")


@pytest.mark.parametrize("arrives", [False, True])
def test_an_unanswered_line_of_chat_is_posted_once_and_holds_up_no_other(ada, arrives):
    run_out = leave_unanswered(ada, "**/chat", arrives)
    button(ada, "Chat").click()

    for text in ("Hello", "Hello", "Anyone?"):
        say(ada, text)
    expect(ada.page.get_by_text("Sending…").last).to_be_visible()
    run_out()

    expect(ada.page.get_by_text("Sending…")).to_have_count(0)
    expect(lines_of(ada)).to_contain_text(["Hello", "Hello", "Anyone?"])
    expect(lines_of(ada)).to_have_count(3)


def test_an_unsent_line_and_a_draft_outlast_a_reload(ada):
    leave_unanswered(ada, "**/chat")
    field = ada.page.get_by_role("textbox", name="Message")
    button(ada, "Chat").click()
    say(ada, "Hello")
    field.fill("And another th")

    ada.page.reload()

    expect(lines_of(ada)).to_contain_text(["Hello"])
    expect(field).to_have_value("And another th")


def test_a_refused_line_returns_to_the_field_with_the_reason(ada):
    refusal = {"status": 429, "json": {"detail": "the limit is 20 messages a minute"}}
    ada.page.route("**/chat", lambda route: route.fulfill(**refusal), times=1)
    button(ada, "Chat").click()

    say(ada, "Hello")

    expect(ada.alert).to_have_text("The limit is 20 messages a minute.")
    expect(ada.page.get_by_role("textbox", name="Message")).to_have_value("Hello")
    excuse(ada, "429")


def test_an_answer_that_stops_halfway_does_not_disable_its_button(ada):
    ada.page.request.put(f"/api{ada.path}/seats/0/bot", data={"bot": "easy"})
    take_back = button(ada, "Take the seat back")
    with socket.create_server(("127.0.0.1", 0)) as stalling:
        stalling.settimeout(30)
        address = f"http://127.0.0.1:{stalling.getsockname()[1]}/"
        ada.page.route("**/bot", lambda route: route.continue_(url=address), times=1)
        with ada.page.expect_request("**/bot"):
            take_back.click()
        ada.page.evaluate("0")
        connection, _ = stalling.accept()
        with connection, ada.page.expect_response(lambda answer: answer.status == 200):
            connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{")
            ada.page.wait_for_function("() => true")
            ada.page.clock.fast_forward(LIMIT_MS)
            expect(ada.alert).to_have_text("The server did not answer, but is back. Try again.")

    take_back.click()
    expect(take_back).to_be_hidden()


def test_a_hint_asked_for_during_a_cut_comes_after_it(desktop):
    desktop.sit("human")
    alert = desktop.page.get_by_role("alert")

    with cut_off(desktop):
        button(desktop, "Hint").click()
        expect(alert).to_be_visible()

    expect(desktop.page.get_by_test_id("why")).to_be_visible()
    expect(alert).to_be_hidden()
    excuse(desktop, "net::ERR_")


def test_a_review_goes_on_by_itself_after_a_cut(desktop):
    page, alert = desktop.page, desktop.page.get_by_role("alert")
    table = post(desktop, "/tables/import", save=save_of(finished_game(1)))
    page.goto(f"/tables/{table['id']}/review")
    first = story(desktop)

    with cut_off(desktop):
        page.keyboard.press("End")
        expect(alert.first).to_be_visible()

    expect(page.get_by_role("log").first).not_to_have_text(first)
    expect(alert).to_have_count(0)
    page.request.delete(f"/api/tables/{table['id']}", headers=bearer(table["host_token"]))
    page.close()
    excuse(desktop, "net::ERR_", "404")
