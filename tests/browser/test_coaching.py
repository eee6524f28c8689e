import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.coach.hints import hint
from black_angel.coach.review import replay
from black_angel.content.translator import translator
from tests.browser.measures import serious_violations, small_targets
from tests.browser.saves import opening, played_until, save_of
from tests.browser.visitor import DESKTOP, PHONE
from tests.server.running import Server
from tests.support.advice import prose
from tests.support.endgames import endgame
from tests.support.fixtures import fixture_text
from tests.support.server import eventually

# A hex is ringed by its own outline.
POINTED = "[data-move].pointed, :has(> svg .aim) [data-move]"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A loaded machine may take longer over a turn than a host would allow."""
    with Server(tmp_path_factory.mktemp("server"), "--limit", "bot_seconds=600") as running:
        yield running


def button(visitor, name):
    return visitor.page.get_by_role("button", name=name, exact=True).first


def open_review(visitor, bot="easy"):
    visitor.load(save_of(endgame(), bot=bot))
    visitor.press(visitor.page.get_by_test_id("review-link"))
    expect(visitor.page.get_by_test_id("moment")).to_be_visible()
    for step in range(visitor.review()["total"]):
        eventually(lambda step=step: visitor.review()["done"] > step)
    expect(visitor.page.get_by_role("status").filter(has_text="complete")).to_be_attached()


def expect_move(visitor, index):
    chart = visitor.page.get_by_role("slider", name="Scores", include_hidden=True)
    expect(chart).to_have_attribute("aria-valuenow", str(index))


@pytest.mark.slow
@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_clicking_what_the_hints_point_at_plays_the_planned_turn(visit, device):
    visitor = visit(device)
    page, game = visitor.page, Game.new(1, 3)
    planned = hint(game)
    visitor.load(save_of(game))
    visitor.press(button(visitor, "Hint"))
    expect(page.get_by_role("status").filter(has_text="The plan:")).to_be_attached()
    for played, move in enumerate([planned["move"], *planned["then"]], 1):
        expect(page.get_by_test_id("why")).to_contain_text(
            translator().words(planned["why"]["sentences"][0])[0]["text"].strip()
        )
        while visitor.state()["played"] < played:
            pointed = page.locator(POINTED).first
            name = pointed.get_attribute("data-move")
            visitor.press(pointed)
            expect(page.locator(f'[data-move="{name}"].pointed')).to_have_count(0)
            visitor.controls()
        game.play(move)
        assert visitor.state(0)["view"] == game.view(0)
    expect(page.locator(POINTED)).to_have_attribute("data-move", "end-turn")
    visitor.click("end-turn")
    expect(page.get_by_test_id("hint")).to_have_count(0)


def test_a_hint_asked_for_by_key_is_read_whole_on_a_small_laptop(visit):
    visitor = visit({"viewport": {"width": 1280, "height": 720}})
    page = visitor.page
    visitor.load(save_of(opening(players=4, advanced=True)))

    page.keyboard.press("h")

    expect(page.locator(POINTED)).to_be_focused()
    expect(visitor.tooltip).to_have_count(0)
    words = page.get_by_test_id("hint").locator("[tabindex]")
    assert words.evaluate("(it) => it.scrollHeight <= it.clientHeight")

    # A tip that is asked for stands clear of the hint.
    visitor.spot("cell:0:4").hover()
    tip, card = visitor.tooltip.bounding_box(), page.get_by_test_id("hint").bounding_box()
    assert tip["y"] >= card["y"] + card["height"] or tip["x"] + tip["width"] <= card["x"]


def test_a_hint_goes_when_another_move_is_played_and_is_not_offered_without_hints(desktop):
    game = Game.new(1, 3)
    game.play(next(move for move in game.legal_moves() if str(move).startswith("die")))
    desktop.load(save_of(game))
    desktop.page.keyboard.press("h")
    expect(desktop.page.locator(POINTED)).to_have_count(1)
    desktop.page.locator('[data-move^="action"]:not(.pointed)').first.click()
    expect(desktop.page.get_by_test_id("hint")).to_have_count(0)
    expect(desktop.page.locator(POINTED)).to_have_count(0)

    desktop.sit("human", "human")
    expect(button(desktop, "Hint")).to_have_count(0)


@pytest.mark.slow
def test_a_hint_labels_the_missions_that_it_speaks_of(desktop):
    def spoken_of(game):
        hexes = [hex for strip in game.view(0)["space"] for hex in strip["hexes"]]
        names = [hex["mission"]["card"]["name"] for hex in hexes if hex["mission"]]
        if len(names) < 3:
            return []
        advice = hint(game)
        told = prose(advice["plan"]) + prose(advice["why"])
        return [name for name in names if name in told]

    game = played_until(spoken_of)
    desktop.load(save_of(game))
    labels = desktop.page.get_by_test_id("mission-name")
    expect(labels).to_have_count(0)
    button(desktop, "Hint").click()
    expect(labels).to_have_text(spoken_of(game))
    button(desktop, "Close the hint").click()
    expect(labels).to_have_count(0)


@pytest.mark.slow
def test_a_review_rings_the_ship_that_is_chosen_next(desktop):
    game = Game.new(1, 3)
    bot = make_bot("easy", seed=3)
    while not game.is_over:
        game.play(bot.choose(game))
    desktop.load(save_of(game))
    played = [str(move) for move in game.history()]
    for ship in ("ship new", "ship strip"):
        index = next(n for n, move in enumerate(played) if move.startswith(ship))
        desktop.page.goto(f"/tables/{desktop.table['id']}/review?move={index}")
        expect(desktop.page.locator(".hex:has(.aim) .ship.lit")).to_have_count(1)


@pytest.mark.slow
def test_a_review_is_stepped_through_and_played_on_from(desktop):
    page = desktop.page
    open_review(desktop)
    review = desktop.review()
    starts = [stop["index"] for stop in review["stops"]]
    for key, index in [
        ("ArrowRight", 1),
        ("ArrowLeft", 0),
        ("ArrowDown", starts[1]),
        ("End", starts[-1]),
        ("ArrowUp", starts[-2]),
        ("Home", 0),
    ]:
        page.keyboard.press(key)
        expect_move(desktop, index)
    chart = page.get_by_role("slider", name="Winning chances")
    across = chart.bounding_box()["width"] * 2 / (len(starts) - 1)
    chart.click(position={"x": across, "y": 10})
    expect_move(desktop, starts[2])
    expect(page.get_by_test_id("standings")).to_contain_text(
        f"{review['stops'][2]['scores'][1]} VP"
    )
    expect(page.locator("[data-move]")).to_have_count(0)

    worst = max(review["turns"], key=lambda turn: turn["cost"])
    expect(page.get_by_test_id("judged-turn").first).to_contain_text(f"{worst['cost']:.1f} VP")
    button(desktop, "Answer").click()
    button(desktop, "See better").click()
    expect_move(desktop, worst["index"])
    button(desktop, "Next move").click()
    expect(page.get_by_test_id("moment")).to_contain_text(f"1 of {len(worst['line'])}")
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("moment")).to_contain_text("Your turn")
    expect(page).to_have_url(re.compile(rf"[?&]move={worst['index']}$"))
    page.reload()
    expect_move(desktop, worst["index"])

    assert serious_violations(page) == []
    button(desktop, "VP by source").click()
    totals = page.get_by_test_id("sources").locator("tfoot td")
    expect(totals).to_have_text([str(vp) for vp in endgame().scores()])

    # In a small window the analysis covers a part of the table, which keeps its size.
    page.set_viewport_size({"width": 1280, "height": 720})
    expect(button(desktop, "Show table")).to_be_visible()
    assert page.locator('[data-spot="voyage"]').bounding_box()["width"] > 700
    page.set_viewport_size(DESKTOP["viewport"])
    expect(button(desktop, "Show table")).to_have_count(0)

    button(desktop, "Analysis").click()
    expect(page.get_by_test_id("sources")).to_have_count(0)
    button(desktop, "Play on from here").click()
    button(desktop, "Play on").click()
    expect(desktop.prompt).to_contain_text("You must")
    then = next(now for index, now in enumerate(replay(endgame())) if index == worst["index"])
    assert desktop.table["id"] not in page.url
    assert desktop.state()["view"] == then.view()


@pytest.mark.slow
def test_on_a_shared_phone_each_person_chooses_their_seat_and_a_spectator_has_none(phone, visit):
    open_review(phone, bot=None)
    assert serious_violations(phone.page) == []
    assert small_targets(phone.page) == []
    button(phone, "Vega").tap()
    expect(button(phone, "Vega")).to_have_attribute("aria-pressed", "true")
    button(phone, "Every turn").tap()
    turns = phone.page.get_by_test_id("judged-turn")
    first, *_ = (stop for stop in phone.review(1)["stops"] if stop["seat"] == 1)
    turns.first.get_by_role("button", name="Round").tap()
    button(phone, "See yours").tap()
    expect(phone.page.get_by_role("complementary", name="Analysis")).to_be_hidden()
    expect(phone.page.get_by_test_id("moment")).to_contain_text("Vega’s turn")  # noqa: RUF001
    expect_move(phone, first["index"])

    spectator = visit()
    spectator.page.goto(f"/tables/{phone.table['id']}/review")
    expect(spectator.page.get_by_test_id("sources")).to_be_visible()
    expect(spectator.page.locator('[data-spot^="card:"]')).to_have_count(0)
    expect(button(spectator, "Play on from here")).to_have_count(0)
    expect(spectator.page.get_by_test_id("learn")).to_have_count(0)


@pytest.mark.slow
def test_a_review_of_the_first_release_is_shown_and_can_be_worked_out_again(visit, tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as database:
        database.executescript(fixture_text("database-3.sql"))
        (stored,) = database.execute("SELECT result FROM reviews WHERE seat = 0").fetchone()
    worst = max(json.loads(stored)["turns"], key=lambda turn: turn["cost"])
    known = json.loads(fixture_text("database-3.json"))["tables"]["finished"]
    with Server(tmp_path, "--limit", "bot_seconds=600") as server:
        visitor = visit(url=server.url)
        page = visitor.page
        page.goto(f"/tables/{known['id']}#key={known['seats'][0]['token']}")
        page.get_by_test_id("review-link").click()
        older, why = page.get_by_test_id("older-review"), page.get_by_test_id("why").first
        expect(older).to_contain_text("older review")
        expect(page.get_by_test_id("learn").or_(button(visitor, "Retry"))).to_have_count(0)
        expect(why).to_contain_text(worst["why"][0]["text"] + worst["why"][1]["text"])

        button(visitor, "Work it out again").click()
        expect(page.get_by_test_id("progress")).to_be_visible()
        page.reload()
        answer = button(visitor, "Answer")
        expect(page.get_by_test_id("progress").or_(answer).first).to_be_visible()
        expect(older).to_have_count(0)
        eventually(answer.is_visible)
        page.get_by_label("Always show the better lines").check()
        expect(why).to_contain_text("This way")
        page.close()
