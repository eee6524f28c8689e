"""How soon a click shows its result, and how much a first visit loads.

A real server and Chromium play whole games on loopback, with the animations on. Each click is made
as soon as its control stands still, so the last move's pieces are often still in the air.
"""

import json
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

import typer
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.speed import print_table
from black_angel import Game
from tests.browser.chromium import find_chromium
from tests.support.server import BLACK_ANGEL, Server

STOPWATCH = Path(__file__).with_name("stopwatch.js")
DEVICES: dict[str, dict[str, Any]] = {
    "1440x900": {"viewport": {"width": 1440, "height": 900}},
    "390x844": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
}
TABLES = {"Against Hal": 1, "Against three bots": 4}
# Uniform clicks would play Sequence B at every other turn, and the table would stay bare.
WEIGHTS = {"sequence-b": 0.02, "done": 0.1}

MOVES = """() => {
    if (document.querySelector('[data-testid="final-scores"], [data-testid="ending"]')) return [];
    const controls = [...document.querySelectorAll("[data-move]")];
    return controls.length ? controls.map((control) => control.dataset.move) : null;
}"""
_LOADED = """() => ["navigation", "resource"]
    .flatMap((kind) => performance.getEntriesByType(kind))
    .reduce((bytes, entry) => bytes + entry.transferSize, 0)"""


@dataclass
class Click:
    milliseconds: float
    moved: bool
    acknowledged: bool


@contextmanager
def temporary_server(command: Path | None = None) -> Iterator[str]:
    """Runs this checkout's server, or that of another `black-angel` command, and gives its URL."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), command=[str(command)] if command else BLACK_ANGEL) as server,
    ):
        yield server.url


def new_page(browser: Browser, url: str, device: str) -> Page:
    context = browser.new_context(base_url=url, reduced_motion="no-preference", **DEVICES[device])
    return context.new_page()


def saved_game(players: int, seed: int) -> str:
    """Returns the save of a new game of one person against bots."""
    save = json.loads(Game.new(players, f"benchmark {seed}").dumps())
    save["seats"] = [
        {"name": f"Seat {seat + 1}", "bot": "normal" if seat else None} for seat in range(players)
    ]
    return json.dumps(save)


def sit(page: Page, players: int, seed: int) -> None:
    """Opens a table in the page. It is imported, as one that the server deals has no seed."""
    answer = page.request.post("/api/tables/import", data={"save": saved_game(players, seed)})
    if not answer.ok:
        sys.exit(f"the server refused the table: {answer.text()}")
    page.goto(f"/tables/{answer.json()['id']}")


def play(page: Page, touch: bool, rng: Random) -> list[Click]:
    clicks = []
    # Nobody clicks a table that is not on the screen yet.
    page.wait_for_function(MOVES, timeout=120_000)
    page.evaluate("window.nextPaint()")
    while moves := page.wait_for_function(MOVES, timeout=120_000).json_value():
        [index] = rng.choices(range(len(moves)), [WEIGHTS.get(move, 1) for move in moves])
        control = page.locator("[data-move]").nth(index)
        if touch:
            control.tap()
        else:
            control.click()
        clicks.append(Click(**page.evaluate("window.lastClick")))
    return clicks


def first_loads(browser: Browser, url: str) -> list[list[str]]:
    """Returns the figures for loading each page in a browser with an empty cache.

    The bytes are those on the wire, headers included.
    """
    rows = []
    for name in ("The home page", "A table of four"):
        page = new_page(browser, url, "1440x900")
        if name == "The home page":
            page.goto("/")
        else:
            sit(page, 4, 0)
            page.wait_for_function(MOVES, timeout=120_000)
        # A font is fetched only once some text needs it.
        page.evaluate("document.fonts.ready")
        page.wait_for_load_state("networkidle")
        rows.append([name, f"{page.evaluate(_LOADED) / 1000:.0f} KB"])
        page.context.close()
    return rows


def whole_games(browser: Browser, url: str, players: int, device: str, games: int) -> list[str]:
    clicks: list[Click] = []
    start = time.perf_counter()
    for seed in range(games):
        page = new_page(browser, url, device)
        page.add_init_script(path=STOPWATCH)
        sit(page, players, seed)
        clicks += play(page, "has_touch" in DEVICES[device], Random(seed))
        page.context.close()
    seconds = (time.perf_counter() - start) / games
    every = [click.milliseconds for click in clicks]
    moves = [click.milliseconds for click in clicks if click.moved]
    times = median(every), quantiles(every, n=20)[-1], quantiles(moves, n=20)[-1]
    return [str(len(clicks)), *(f"{ms:.0f} ms" for ms in times), f"{seconds:.0f} s"]


def page(games: int = 1, window: str | None = None, release: Path | None = None) -> None:
    """Measures the page against its targets: 100 ms at the 95th percentile, and 400 KB to load.

    `release` is another release's `black-angel` command, which then takes turns with this one.
    """
    chromium = find_chromium() or sys.exit("no Chromium was found: set BLACK_ANGEL_CHROMIUM")
    with ExitStack() as stack:
        urls = {"This": stack.enter_context(temporary_server())}
        if release:
            urls["The other"] = stack.enter_context(temporary_server(release))
        browser = stack.enter_context(sync_playwright()).chromium.launch(executable_path=chromium)
        print_table("First load | Compressed", first_loads(browser, urls["This"]))
        rows = [
            [name, device, version, *whole_games(browser, url, players, device, games)]
            for name, players in TABLES.items()
            for device in ([window] if window else DEVICES)
            for version, url in urls.items()
        ]
    times = "Median | 95th percentile | The same, moves only | A game"
    print_table(f"Game | Window | Release | Clicks | {times}", rows)


if __name__ == "__main__":
    typer.run(page)
