"""Whether a click shows its result as soon as it does in another release.

Both releases play the same solo games by the same moves, and take turns a few clicks at a time.
Art, sound and animations are on. The shortcuts are off, so that a click does as much in each.
"""

import sys
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles

import typer
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.page import DEVICES, STOPWATCH, Click, new_page, saved_game, sit, temporary_server
from benchmarks.speed import print_table
from black_angel import Game
from black_angel.bots import make_bot
from tests.browser.chromium import find_chromium

MOVES_A_SLICE = 6
_STILL = "() => document.getAnimations().every((it) => it.effect.getTiming().iterations > 9)"
_NO_SHORTCUTS = "localStorage.setItem('black-angel:shortcuts', 'false')"


def planned(seed: int) -> list[str]:
    """Returns the moves of `normal`'s solo game."""
    game, bot = Game.loads(saved_game(1, seed)), make_bot("normal", seed)
    while not game.is_over:
        game.play(bot.choose(game))
    return [str(move) for move in game.history()]


def controls_for(page: Page, move: str) -> list[str]:
    """Returns what to press for a move, which may differ between releases."""
    [table] = page.request.get("/api/tables").json()
    seat = {"Authorization": f"Bearer {table['seats'][0]['token']}"}
    offers = page.request.get(f"/api/tables/{table['id']}", headers=seat).json()["moves"]
    [offer] = [offer for offer in offers if offer["move"] == move]
    return [move] if offer["button"] else [*offer["picks"], move]


def press(page: Page, name: str, touch: bool) -> Click:
    """Presses a control, which may be behind "More" or on another tab, and returns its time."""
    page.wait_for_selector("[data-move]", state="attached")
    control = page.locator(f'[data-move="{name}"]').last
    if not control.count() and page.locator("[data-move=more]").count():
        page.locator("[data-move=more]").click()
    if not control.count():
        offered = page.eval_on_selector_all(
            "[data-move]", "all => all.map((it) => it.dataset.move)"
        )
        sys.exit(f"{page.url}: none of {offered} is {name}")
    if touch:
        control.tap()
    else:
        control.click()
    return Click(**page.evaluate("window.lastClick"))


def play(page: Page, moves: list[str], touch: bool) -> list[Click]:
    clicks: list[Click] = []
    for move in moves:
        for name in controls_for(page, move):
            clicks.append(press(page, name, touch))
            if clicks[-1].moved:
                break
    # The other page must have the cores to itself.
    page.wait_for_selector("[data-move]", state="attached")
    page.wait_for_function(_STILL)
    return clicks


def one_game(browser: Browser, urls: list[str], seed: int, window: str) -> list[list[Click]]:
    pages = [new_page(browser, url, window) for url in urls]
    for page in pages:
        page.add_init_script(path=STOPWATCH)
        page.add_init_script(_NO_SHORTCUTS)
        sit(page, 1, seed)
        page.wait_for_selector("[data-move]")
        page.evaluate("window.nextPaint()")
    # The last move opens the ending, which the first release lacks.
    moves, order = planned(seed)[:-1], Random(seed)
    clicks: list[list[Click]] = [[] for _ in urls]
    for start in range(0, len(moves), MOVES_A_SLICE):
        for n in order.sample(range(len(urls)), len(urls)):
            part = moves[start : start + MOVES_A_SLICE]
            clicks[n] += play(pages[n], part, "has_touch" in DEVICES[window])
    for page in pages:
        page.context.close()
    return clicks


def row(name: str, clicks: list[Click]) -> list[str]:
    times = [click.milliseconds for click in clicks]
    moves = [click.acknowledged for click in clicks if click.moved]
    figures = (f"{ms:.0f} ms" for ms in (median(times), quantiles(times, n=20)[-1]))
    return [name, str(len(times)), *figures, f"{sum(moves)} of {len(moves)}"]


def race(release: Path, games: int = 1, window: str = "1440x900") -> None:
    """Times the same clicks here and in the release whose `black-angel` command is `release`."""
    chromium = find_chromium() or sys.exit("no Chromium was found: set BLACK_ANGEL_CHROMIUM")
    with ExitStack() as stack:
        urls = [stack.enter_context(temporary_server(command)) for command in (None, release)]
        browser = stack.enter_context(sync_playwright()).chromium.launch(executable_path=chromium)
        played = [one_game(browser, urls, seed, window) for seed in range(games)]
    this, other = ([click for game in played for click in game[n]] for n in (0, 1))
    print_table(
        "Release | Clicks | Median | 95th percentile | Moves acknowledged in the next frame",
        [row("This", this), row("The other", other)],
    )


if __name__ == "__main__":
    typer.run(race)
