"""Several people at one table, each in a browser of their own."""

import random
from itertools import count

from playwright.sync_api import expect

from black_angel import Game
from tests.browser.saves import save_of

MARKUP = "<img src=x onerror=a()>"
NAMES = ["Ada", "Ben", "Cy"]


def button(visitor, name):
    return visitor.page.get_by_role("button", name=name, exact=True)


def link_in(visitor, label):
    return visitor.page.get_by_role("textbox", name=label).input_value()


def story(visitor):
    return visitor.page.get_by_role("log").first.text_content()


def excuse(visitor, *expected):
    """The browser itself reports each request that failed or was refused."""
    visitor.errors = [line for line in visitor.errors if not any(text in line for text in expected)]


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def post(visitor, path, token=None, **body):
    answer = visitor.page.request.post(f"/api{path}", data=body, headers=bearer(token))
    assert answer.ok, answer.text()
    return answer.json() if answer.status == 200 else None


def arrive(visitor):
    visitor.page.goto(f"/tables/{visitor.table['id']}")
    expect(visitor.prompt).to_be_visible()


def gather(host, *guests):
    """Seats Ada, Ben and Cy at the same game in every run. Ada, the host, is to start."""
    players = 1 + len(guests)
    deals = (Game.new(players=players, seed=seed) for seed in count())
    game = next(game for game in deals if game.current_seat == 0)
    host.table = post(host, "/tables/import", save=save_of(game, NAMES, bot=None))
    path = f"/tables/{host.table['id']}"
    for seat, guest in enumerate(guests, start=1):
        token = post(host, f"{path}/seats/{seat}/link")["token"]
        guest.table = post(guest, f"{path}/remember", tokens=[token])
    for visitor in (host, *guests):
        arrive(visitor)
    return host, *guests


def wait_for_guests(host, guests):
    """Returns the invitation."""
    host.table = post(host, "/tables", seats=["human"] + ["open"] * guests, names=["Ada"])
    host.page.goto(f"/tables/{host.table['id']}")
    return link_in(host, "Invitation")


def join(guest, invitation, name):
    guest.page.goto(invitation)
    guest.page.get_by_label("Your name").fill(name)
    button(guest, "Take the seat").click()


def play_elsewhere(visitor):
    """Plays the rest of a turn with no page, as on another device. It returns the last state."""
    path = f"/tables/{visitor.table['id']}"
    seat = visitor.page.request.get(f"/api{path}").json()["current_seat"]
    token = visitor.table["seats"][seat]["token"]
    state = visitor.page.request.get(f"/api{path}", headers=bearer(token)).json()
    assert state["moves"]
    while moves := [offer["move"] for offer in state["moves"]]:
        move = next((move for move in moves if move.startswith(("die", "end-turn"))), moves[-1])
        state = post(visitor, f"{path}/moves", token, version=state["version"], move=move)
    return state


def finished_game(players):
    game, chance = Game.new(players=players, seed=1), random.Random(1)
    while not game.is_over:
        game.play(chance.choice(game.legal_moves()))
    return game


def open_seats(visitor):
    button(visitor, "Menu").click()
    button(visitor, "Seats and links").click()
    return visitor.page.get_by_role("dialog", name="Seats and links")


def seat_row(visitor, seat):
    return visitor.page.get_by_role("listitem", name=f"Seat {seat + 1}")


def say(visitor, text):
    visitor.page.get_by_role("textbox", name="Message").fill(text)
    button(visitor, "Send").click()


def toasts(visitor):
    return visitor.page.get_by_test_id("toasts")
