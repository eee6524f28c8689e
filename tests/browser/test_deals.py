"""Shared deals, the daily deal and the voyage, on a server."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.coach.challenges.voyage import challenges
from black_angel.table.daily import daily_game
from tests.browser.company import MARKUP, button, finished_game, link_in, post
from tests.browser.measures import serious_violations, small_targets
from tests.browser.test_pseudo_language import SMALL_PHONE, Proofreader
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.slow


def play_out(visitor, game):
    """Plays the open table's game against Hal as `easy` would, with no page. Returns the score."""
    expect(visitor.prompt).to_be_visible()
    address, bot = visitor.page.url, make_bot("easy", seed=1)
    visitor.page.goto("/healthz")
    path = f"/tables/{address.rpartition('/')[2]}"
    token = visitor.page.request.get(f"/api{path}/own").json()["seats"][0]["token"]
    while not game.is_over:
        move, version = bot.choose(game), 1 + len(game.history())
        post(visitor, f"{path}/moves", token, version=version, move=str(move), patches=True)
        game.play(move)
    visitor.page.goto(address)
    return game.scores()[0]


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name)


def is_fit(visitor):
    return (small_targets(visitor.page), serious_violations(visitor.page)) == ([], [])


def test_a_friend_beats_a_score_from_a_link(desktop, phone):
    game = finished_game(1)
    desktop.load(game.dumps())
    button(desktop, "Share this deal").click()
    pasted = desktop.page.get_by_role("textbox", name="Share this deal")
    expect(pasted).to_have_value(re.compile(f"beat my {game.scores()[0]} on this deal\nhttp"))
    unsigned = pasted.input_value()
    desktop.page.get_by_label("Your name").fill(MARKUP)
    expect(pasted).not_to_have_value(unsigned)
    address = pasted.input_value().split()[-1]

    phone.page.goto(address[:-9])
    expect(phone.page.get_by_role("alert")).to_contain_text("damaged")
    phone.page.goto(address)
    expect(phone.page.get_by_role("heading", level=2)).to_contain_text(f"{MARKUP} scored")
    assert is_fit(phone)
    button(phone, "Play this deal").tap()
    expect(phone.page.get_by_test_id("aim")).to_contain_text(f"To beat: {MARKUP}")
    score = play_out(phone, Game.new(1, seed=1))

    expect(phone.page.get_by_test_id("to-beat")).to_contain_text(f"{score - game.scores()[0]} more")
    button(phone, "Deal it again").tap()
    expect(phone.page.get_by_test_id("aim")).to_have_text(f"To beat: {score} VP")


def test_a_daily_deal_from_the_home_page_to_the_club(visit):
    phone = visit({**PHONE, "timezone_id": "Pacific/Kiritimati"})
    page = phone.page
    club = post(phone, "/clubs", name="Club", member="Ada")
    page.goto("/")
    link(phone, "Today’s deal").tap()  # noqa: RUF001
    page.get_by_role("button", name="Play today").tap()
    expect(page.get_by_test_id("aim")).to_contain_text(re.compile(r"Par \d+"))
    today = page.evaluate("new Date().toLocaleDateString('sv')")
    button(phone, "Hint").tap()
    expect(page.locator(".pointed").first).to_be_visible()
    score = play_out(phone, daily_game(date.fromisoformat(today)))

    expect(page.get_by_test_id("daily-result")).to_contain_text("the par of")
    button(phone, "Share your result").tap()
    _, facts, squares, marks, address = link_in(phone, "Share your result").splitlines()
    assert facts.startswith(f"{score} VP")
    assert (len(squares), marks) == (int(score / 10 + 0.5), "💡 with hints")
    page.goto(address)
    button(phone, "Practise this deal").wait_for()
    assert is_fit(phone)
    button(phone, "Practise this deal").tap()
    expect(page.get_by_test_id("aim")).to_contain_text("practice")
    page.goto(f"/clubs/{club['id']}")
    expect(page.get_by_role("img", name=f"{score} VP, with hints")).to_be_visible()


def test_a_challenge_earns_stars_and_leads_to_the_next(phone):
    page, (first, second, *_) = phone.page, challenges()
    page.goto("/")
    expect(link(phone, "Next challenge")).to_have_attribute("href", re.compile(first.id))
    link(phone, "Next challenge").tap()
    button(phone, "Play this challenge").wait_for()
    assert is_fit(phone)
    button(phone, "Play this challenge").tap()
    page.get_by_test_id("aim").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Goals are judged at the end")
    play_out(phone, first.game())

    stars = page.get_by_test_id("grade").get_by_role("img")
    expect(stars).to_have_accessible_name(re.compile("[123] of 3 stars"))
    earned = stars.get_attribute("aria-label")[0]
    expect(button(phone, "Rematch")).to_have_count(0)
    link(phone, "Next challenge").tap()
    expect(page).to_have_url(re.compile(second.id))
    button(phone, "Close").tap()
    expect(page.get_by_text(f"{earned} of {3 * len(challenges())} stars")).to_be_visible()
    assert is_fit(phone)


def test_the_pages_have_room_for_a_longer_language(visit):
    reader = Proofreader(visit(SMALL_PHONE))
    deal = {"kind": "challenge", "id": challenges()[0].id}
    table = post(reader.visitor, "/deals", deal=deal, to_beat={"name": "Юлия", "score": 81})
    pages = {
        "/daily": "dl",
        "/voyage": "ol button",
        f"/voyage?challenge={deal['id']}": "dialog ol",
        f"/tables/{table['id']}": "[data-testid=aim] .goal",
    }
    for path, last in pages.items():
        reader.page.goto(path)
        reader.page.locator(last).first.wait_for()
        reader.look()
    reader.open("button[data-testid=aim]")

    assert reader.faults == set()
