"""Plays given moves by clicking, in a puzzle or a second try."""

import re

from playwright.sync_api import expect

from black_angel.coach.puzzles.library import puzzle
from black_angel.game import position
from black_angel.present.offers import offers

# The page takes two quicker taps on one spot for one.
_BETWEEN_TAPS_MS = 450


def task(visitor):
    return visitor.page.get_by_test_id("task")


def posed(visitor):
    """Returns the puzzle that the page has chosen, once it is on the table."""
    expect(task(visitor)).to_have_attribute("data-phase", "task")
    return puzzle(re.search(r"[?&]id=(.+)", visitor.page.url)[1])


def press(visitor, name):
    """Presses a button of the card that sets the task."""
    visitor.press(task(visitor).get_by_role("button", name=name, exact=True))


def version(visitor):
    return visitor.page.locator("[data-version]")


def _click(visitor, name):
    """Clicks a control, which on a phone may be on another tab or behind More."""
    page = visitor.page
    control = page.locator(f'[data-move="{name}"]')
    visitor.controls()
    for way in [*page.get_by_role("tab").all(), page.locator('[data-move="more"]')]:
        if not control.count() and way.count():
            visitor.press(way)
    visitor.press(control.last)


def play_moves(visitor, start, moves):
    """Clicks the pieces of each move. `start` is a game at the position on the table."""
    game, seat = start.copy(), start.current_seat
    expect(task(visitor)).to_be_visible()
    chooser = visitor.page.get_by_test_id("chooser")
    for move in map(str, moves):
        offer = next(offer for offer in offers(position(game)) if offer["move"] == move)
        before = version(visitor).get_attribute("data-version")
        moved = visitor.page.locator(f'[data-version]:not([data-version="{before}"])')
        if visitor.touch:
            visitor.page.wait_for_timeout(_BETWEEN_TAPS_MS)
        for name in [move] if offer["button"] else offer["picks"]:
            _click(visitor, name)
        expect(moved.or_(chooser).first).to_be_attached()
        if not moved.count():
            visitor.press(chooser.locator(f'[data-move="{move}"]'))
            expect(moved).to_be_attached()
        if move in ("end-turn", "sequence-b", "pass"):
            return
        game.play(move)
        while game.current_seat != seat:
            game.play(game.legal_moves()[0])


def step_to_the_end(visitor):
    """Steps through the answer that is being shown. Returns how many moves it had."""
    step = task(visitor).get_by_role("button", name="Next move")
    first = now = int(version(visitor).get_attribute("data-version"))
    while step.get_attribute("aria-disabled") == "false":
        visitor.press(step)
        expect(version(visitor)).to_have_attribute("data-version", str(now := now + 1))
    return now - first
