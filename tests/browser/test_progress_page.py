"""The page of progress."""

import random
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from black_angel.server.storage import progress
from black_angel.table.progress import ChallengeFinished, GameFinished, GameReviewed, PuzzleTried
from tests.browser.measures import clipped_text, serious_violations, small_targets
from tests.server.running import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


def a_month_of_play():
    chance = random.Random(1)
    for day in range(30):
        when = {"key": str(day), "time": datetime(2026, 3, 1, 12, tzinfo=UTC) + timedelta(day)}
        score, solo = 55 + day + chance.randrange(25), day % 5 > 0
        yield GameFinished(
            **when,
            source="dealt",
            players=1 if solo else 3,
            advanced=False,
            bot=None if solo else "normal",
            hal_start=10 if solo else None,
            won=score > 80,
            score=score,
            best_rival=80,
            sources={"start": 5, "placement": 30, "activation": score - 35},
        )
        mistakes = {"no-mission": 2, "early-roll": day % 2}
        yield GameReviewed(
            **when, turns=15, cost=60 - day - chance.randrange(20), mistakes=mistakes
        )
        yield PuzzleTried(**when, solved=solo)
    yield ChallengeFinished(key="a", challenge="market-day", grade=2)


def faults(page):
    return [*serious_violations(page), *small_targets(page), *clipped_text(page)]


def test_a_finished_game_is_plotted_and_outlives_its_table(desktop):
    page = desktop.page
    page.goto("/")
    page.get_by_role("link", name="Progress").click()
    expect(page.get_by_role("region", name="Scores")).to_contain_text("Finish a game")
    assert faults(page) == []

    table = page.request.post("/api/tables", data={"seats": ["human"]}).json()
    path = f"/api/tables/{table['id']}"
    headers = {"Authorization": f"Bearer {table['seats'][0]['token']}"}
    state = page.request.get(path, headers=headers).json()
    while not state["is_over"]:
        move = {"version": state["version"], "move": state["moves"][-1]["move"]}
        state = page.request.post(f"{path}/moves", data=move, headers=headers).json()
    page.request.delete(path)
    page.reload()

    own, hals = (player["vp"] for player in state["view"]["players"])
    expect(page.get_by_role("region", name="Scores")).to_contain_text(
        f"lost with {own} VP against {hals}"
    )
    expect(page.get_by_role("region", name="Your record")).to_contain_text("0 of 1")


def test_a_month_of_play_reads_on_a_phone_and_by_keyboard(phone, server):
    page = phone.page
    player = page.request.patch("/api/me", data={"name": "Ada"}).json()["id"]
    with server.store() as store, store.database.writing() as connection:
        for entry in a_month_of_play():
            progress.add(connection, player, entry)
    page.goto("/progress")

    expect(page.get_by_test_id("done")).to_contain_text("2 of 48 stars")
    expect(page.get_by_role("link", name="Puzzles")).to_contain_text("24")
    scores = page.get_by_role("slider", name="Scores")
    expect(scores).to_have_attribute("aria-valuenow", "24")
    scores.press("Home")
    scores.press("ArrowRight")
    assert scores.get_attribute("aria-valuetext").startswith("3 Mar 2026: lost")
    assert faults(page) == []

    page.get_by_role("radio", name="3").check()
    expect(scores).to_have_attribute("aria-valuenow", "6")
    expect(page.get_by_role("row", name="Placing Missions")).to_contain_text("30")
    page.get_by_role("link", name="Passed over a Mission 40").click()
    expect(page).to_have_url(f"{server.url}/strategy#no-mission")
