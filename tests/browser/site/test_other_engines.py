"""The site in Firefox and in WebKit."""

import json
import random

import pytest

from black_angel import Game
from tests.browser.saves import opening, save_of
from tests.browser.test_other_engines import NOTE_ERRORS, TOTALS, browser, controls_of  # noqa: F401
from tests.browser.visitor import MOST_CLICKS, appetite

pytestmark = pytest.mark.slow


def answer(engine, call):
    """Returns what a call to the page's backend gives."""
    engine.run(f"""
        window.answer = null;
        window.blackAngel.{call}.then(
            (value) => (window.answer = {{ value }}),
            (error) => (window.answer = {{ error: String(error) }}),
        );
    """)
    answered = engine.wait_for("return window.answer")
    assert "error" not in answered
    return answered["value"]


def test_a_whole_game_against_a_bot(browser, site_url):  # noqa: F811
    browser.open(site_url)
    browser.wait_for("return !!window.blackAngel")
    browser.run('localStorage.setItem("black-angel:speed", "instant")')
    table = answer(browser, f"importSave({json.dumps(save_of(opening(2)))})")["id"]
    browser.open(f"{site_url}?/tables/{table}")
    browser.run(NOTE_ERRORS)
    chance = random.Random(1)

    for _ in range(MOST_CLICKS):
        if not (controls := controls_of(browser)):
            break
        [index] = chance.choices(range(len(controls)), [*map(appetite, controls)])
        browser.click("[data-move]", index)

    game = Game.loads(answer(browser, f'exportSave("{table}", "0").then((file) => file.text())'))
    assert game.is_over
    assert browser.run(TOTALS) == game.scores()
    assert browser.run("return window.errors") == []
