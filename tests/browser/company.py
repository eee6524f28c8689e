"""Several people at one table, each in a browser of their own."""

import random

from playwright.sync_api import expect

from black_angel import Game

MARKUP = "<img src=x onerror=a()>"


def button(visitor, name):
    return visitor.page.get_by_role("button", name=name, exact=True)


def link_in(visitor, label):
    return visitor.page.get_by_role("textbox", name=label).input_value()


def story(visitor):
    return visitor.page.get_by_role("log").first.text_content()


def excuse(visitor, *expected):
    """The browser itself reports each request that failed or was refused."""
    visitor.errors = [line for line in visitor.errors if not any(text in line for text in expected)]


def post(visitor, path, token=None, **body):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    answer = visitor.page.request.post(f"/api{path}", data=body, headers=headers)
    assert answer.ok, answer.text()
    return answer.json() if answer.status == 200 else None


def arrive(visitor):
    visitor.page.goto(f"/tables/{visitor.table['id']}")
    expect(visitor.prompt).to_be_visible()


def gather(host, *guests):
    """Seats Ada, Ben and so on, and returns them from the one who starts."""
    seats = ["human"] + ["open"] * len(guests)
    host.table = post(host, "/tables", seats=seats, names=["Ada"])
    host.seat, host.name = 0, "Ada"
    for guest, name in zip(guests, ["Ben", "Cy"], strict=False):
        path = f"/tables/{host.table['id']}/seats"
        guest.table = post(guest, path, host.table["invitation"], name=name)
        guest.seat, guest.name = guest.table["seat"], name
    everyone = [host, *guests]
    for visitor in everyone:
        arrive(visitor)
    first = host.state()["current_seat"]
    return everyone[first:] + everyone[:first]


def play_elsewhere(visitor, seat=None):
    """Plays the rest of a turn with no page, as on another device."""
    seat = visitor.seat if seat is None else seat
    path = f"/tables/{visitor.table['id']}/moves"
    state = visitor.state(seat)
    assert state["current_seat"] == seat
    while state["current_seat"] == seat:
        moves = [offer["move"] for offer in state["moves"]]
        move = next((move for move in moves if move.startswith(("die", "end-turn"))), moves[-1])
        token = visitor.table["seats"][seat]["token"]
        state = post(visitor, path, token, version=state["version"], move=move)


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
