"""A puzzle and a second try, with no network."""

import pytest
from playwright.sync_api import expect

from black_angel.coach.review import turns_of
from tests.browser.practising import play_moves, posed, task
from tests.browser.saves import save_of
from tests.browser.site.test_offline import install
from tests.browser.visitor import PHONE
from tests.support.endgames import endgame

pytestmark = pytest.mark.slow


def test_a_puzzle_is_solved_and_a_mistake_retried_while_the_review_is_at_work(visit):
    phone = visit(PHONE, installs=True)
    page = phone.page
    install(phone)
    phone.leave()
    page.context.set_offline(True)
    page.goto("./?/puzzles")
    puzzle = posed(phone)
    play_moves(phone, puzzle.game(), [*puzzle.solution, "end-turn"])
    expect(task(phone)).to_contain_text("Solved 1/1")
    assert [(entry["key"], entry["solved"]) for entry in phone.ask("progress")] == [
        (puzzle.id, True)
    ]

    phone.load(save_of(endgame()))
    page.get_by_test_id("review-link").tap()
    page.get_by_test_id("learn").tap()
    mistake = next(turn for turn in phone.review()["turns"] if turn["cost"] >= 1.5)
    turn = next(turn for turn in turns_of(endgame(), 0) if turn.index == mistake["index"])
    play_moves(phone, turn.sample, turn.moves)
    expect(task(phone).get_by_text(f"{mistake['cost']:.1f} VP")).to_have_count(2)
    assert len(phone.ask("tables", 0, 10)) == 1
