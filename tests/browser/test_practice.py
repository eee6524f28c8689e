"""Second tries in a review, and puzzles."""

import re

import pytest
from playwright.sync_api import expect

from black_angel.coach.review import turns_of
from tests.browser.measures import serious_violations, small_targets
from tests.browser.practising import play_moves, posed, press, step_to_the_end, task
from tests.browser.test_coaching import button, open_review, server  # noqa: F401
from tests.support.endgames import endgame

pytestmark = pytest.mark.slow


def test_mistakes_are_tried_again_with_their_answers_hidden(desktop):
    page, card = desktop.page, task(desktop)
    open_review(desktop)
    mistakes = [turn for turn in desktop.review()["turns"] if turn["cost"] >= 1.5]
    first, *later = mistakes
    turn = next(turn for turn in turns_of(endgame(), 0) if turn.index == first["index"])
    why = page.get_by_test_id("why")
    expect(page.get_by_test_id("learn")).to_contain_text(str(len(mistakes)))
    expect(why).to_have_count(0)

    page.get_by_test_id("learn").click()
    expect(card).to_contain_text(f"Mistake 1 of {len(mistakes)}")
    expect(page.locator(".pointed, [data-spot=hint]")).to_have_count(0)
    play_moves(desktop, turn.sample, turn.moves)
    expect(card).to_contain_text("about as good as your turn")
    expect(card.get_by_text(f"{first['cost']:.1f} VP")).to_have_count(2)
    expect(why).to_have_count(0)
    assert serious_violations(page) == []

    press(desktop, "Try again")
    expect(card).to_have_attribute("data-phase", "task")
    play_moves(desktop, turn.sample, [*first["line"], "end-turn"])
    expect(card).to_contain_text("as good as the master")
    page.reload()
    expect(card).to_contain_text("as good as the master")

    for n, mistake in enumerate(later, 2):
        press(desktop, "Next mistake")
        expect(card).to_contain_text(f"Mistake {n} of")
        if mistake["kinds"]:
            expect(card.get_by_role("link")).to_have_count(0)
            press(desktop, "Give me a clue")
            expect(card.get_by_role("link")).to_have_count(len(mistake["kinds"]))
        press(desktop, "Answer")
        expect(why).to_be_visible()
        assert step_to_the_end(desktop) >= len(mistake["line"])
    press(desktop, "Summary")
    expect(page.get_by_test_id("retry-summary")).to_contain_text(f"1 of {len(mistakes)} put right")
    page.keyboard.press("Escape")
    expect(why).to_have_count(min(3, len(mistakes)))

    button(desktop, "Retry").click()
    expect(card).to_have_attribute("data-phase", "task")
    page.go_back()
    expect(page.get_by_test_id("moment")).to_contain_text("Your turn")


def test_a_puzzle_is_solved_and_the_next_is_given_up(phone):
    page, card = phone.page, task(phone)
    page.goto("/puzzles")
    first = posed(phone)
    expect(card).to_contain_text(f"Goal {first.best} VP")
    assert (serious_violations(page), small_targets(page)) == ([], [])
    play_moves(phone, first.game(), first.solution)
    page.reload()
    expect(card).to_contain_text(f"So far {first.best} VP")
    phone.undo.tap()
    phone.spot("redo").tap()
    phone.control("end-turn").tap()
    expect(card).to_contain_text("Solved!")
    expect(card).to_contain_text(re.compile(r"\(\+\d+\) · Solved 1/1"))

    press(phone, "Next puzzle")
    second = posed(phone)
    assert second != first
    press(phone, "Give up")
    expect(card).to_contain_text("Solved 1/2")
    assert step_to_the_end(phone) == len(second.solution) + 1
    expect(card).to_contain_text(f"So far {second.best} VP")

    press(phone, "Try again")
    expect(card).to_have_attribute("data-phase", "task")
    play_moves(phone, second.game(), [*second.solution, "end-turn"])
    expect(card).to_contain_text("Only your first answer counts.")
    page.reload()
    expect(card).to_contain_text("Solved 1/2")
