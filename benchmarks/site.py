"""The static site against its targets: its size, its start, a click, and its thinking.

Chromium opens it on loopback, from `python -m http.server`.
"""

import gzip
import json
import shutil
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from typing import Any

import typer
from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from benchmarks.page import DEVICES, STOPWATCH, Click, new_page, play, saved_game, sit
from benchmarks.speed import print_table
from black_angel import Game
from black_angel.bots import make_bot
from black_angel.engine.rules.turns import Turn
from black_angel.game import beginning, position
from black_angel.table.bots import choose_moves
from tests.browser.chromium import find_chromium
from tests.support.server import ROOT, Server
from tests.support.site import built_site, serving

PATIENCE_MS = 300_000
# Pyodide as it is published, in a worker as ours is.
BARE = {
    "index.html": """<script>
        new Worker("worker.js", { type: "module" }).onmessage = () => {
            window.booted = performance.now();
        };
    </script>""",
    "worker.js": """import { loadPyodide } from "./pyodide.mjs";
        await loadPyodide();
        postMessage(0);""",
}
# Starts a solo game and takes a die, each as soon as it can, and notes when the move is shown.
FIRST_MOVE = """
    let stage = 0;
    new MutationObserver(() => {
        const shown = document.querySelector("[data-version]")?.dataset.version;
        const selector = ['[data-testid="quick-start"]', '[data-move^="die:0:"]'][stage];
        const control = selector && document.querySelector(selector);
        if (control) {
            stage++;
            setTimeout(() => control.dispatchEvent(new MouseEvent("click", { bubbles: true })));
        }
        if (shown > 1) window.moved ??= performance.now();
    }).observe(document, { childList: true, subtree: true, attributes: true });
"""
# Times the thinking worker's answers, from the page.
TIME_THINKING = """
    window.thoughts = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
        const start = performance.now();
        if (message.argumentList?.[0]?.value === "bots.choose")
            this.addEventListener("message", ({ data }) => {
                if (data.id === message.id) thoughts.push(performance.now() - start);
            });
        postMessage.call(this, message, ...rest);
    };
"""
FIRST_VERDICT = """async (id) => {
    const start = performance.now();
    while (!(await blackAngel.review(id, "0")).turns.length)
        await new Promise((resume) => setTimeout(resume, 100));
    return performance.now() - start;
}"""


def open_page(context: BrowserContext, address: str, script: str = "") -> Page:
    page = context.new_page()
    page.set_default_timeout(PATIENCE_MS)
    page.add_init_script(script)
    page.goto(address)
    return page


def sit_in_site(page: Page, save: str) -> str:
    table = page.evaluate("(save) => blackAngel.importSave(save)", save)["id"]
    page.locator("[data-testid=quick-start]").wait_for()
    page.goto(f"./?/tables/{table}")
    return str(table)


def sizes(browser: Browser, site: Path, url: str) -> list[list[str]]:
    """Adds up the files that are fetched, each as gzip would send it."""
    context = browser.new_context(service_workers="block")
    fetched: set[Path] = set()
    context.on(
        "request", lambda asked: fetched.add(site / (asked.url.removeprefix(url) or "index.html"))
    )

    def compressed(files: set[Path]) -> int:
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)

    page = open_page(context, url)
    page.wait_for_load_state("networkidle")
    home = compressed({file for file in fetched if site / "engine" not in file.parents})
    context.close()
    everything = compressed({f for f in site.rglob("*") if f.is_file() and f.suffix != ".woff"})
    return [
        ["The home page", f"{home / 1e3:.0f} KB", "", "under 400 KB"],
        ["All that is kept for offline play", f"{everything / 1e6:.2f} MB", "", "under 10 MB"],
    ]


def start(browser: Browser, url: str, bare_url: str, rounds: int) -> list[str]:
    context = browser.new_context(**DEVICES["1440x900"])
    page = open_page(context, url)
    page.get_by_test_id("offline-ready").wait_for()
    page.close()

    def timed(address: str, script: str, mark: str) -> float:
        page = open_page(context, address, script)
        milliseconds = float(
            page.wait_for_function(f"() => window.{mark}", polling=100).json_value()
        )
        page.close()
        return milliseconds

    # The first round only warms the caches.
    _, *pairs = (
        (timed(url, FIRST_MOVE, "moved"), timed(bare_url, "", "booted")) for _ in range(rounds + 1)
    )
    context.close()
    ours, bare = (median(times) / 1000 for times in zip(*pairs, strict=True))
    against = f"{ours / bare:.2f} times a bare Pyodide's {bare:.2f} s"
    return ["From the address to the first move", f"{ours:.2f} s", against, "1.5 times"]


def clicks(browser: Browser, url: str, server_url: str, games: int) -> list[list[str]]:
    """Makes the same clicks in the same solo games, against each backend in turn."""
    made: dict[str, list[Click]] = {url: [], server_url: []}
    for seed in range(games):
        for address in made:
            page = new_page(browser, address, "1440x900")
            page.add_init_script(path=STOPWATCH)
            if address == url:
                page.goto("./")
                page.get_by_test_id("offline-ready").wait_for(timeout=PATIENCE_MS)
                sit_in_site(page, saved_game(1, seed))
            else:
                sit(page, 1, seed)
            made[address] += play(page, False, Random(seed))
            page.context.close()
    ours, theirs = ([c.milliseconds for c in each if c.moved] for each in made.values())
    figures: dict[str, Any] = {
        "median": median,
        "95th percentile": lambda t: quantiles(t, n=20)[-1],
    }
    return [
        [
            f"A move's click, {name}",
            f"{of(ours):.0f} ms",
            f"the server's {of(theirs):.0f} ms",
            "no slower",
        ]
        for name, of in figures.items()
    ]


def compiled_turn(games: int) -> float:
    """Returns the mean seconds of `expert`'s turn here, thought about as at a table."""
    seconds, turns = 0.0, 0
    for seed in range(games):
        game = Game.new(2, f"benchmark {seed}")
        while (seat := game.current_seat) is not None:
            turns += isinstance(position(game).step, Turn)
            began = time.perf_counter()
            moves = choose_moves("expert", game.sample(seat))
            seconds += time.perf_counter() - began
            for move in moves:
                game.play(move)
    return seconds / turns


def turns_in(game: Game) -> int:
    replayed, turns = beginning(game), 0
    for move in game.history():
        turns += isinstance(position(replayed).step, Turn)
        replayed.play(move)
    return turns


def thinking(browser: Browser, url: str, games: int) -> list[list[str]]:
    """Has two experts play with no table drawn, and then asks for reviews of other games."""
    context = browser.new_context(base_url=url, service_workers="block")
    page = open_page(context, url, TIME_THINKING)
    turns, verdicts = 0, []
    for seed in range(games):
        save = json.loads(saved_game(2, seed))
        save["seats"] = [{"name": name, "bot": "expert"} for name in "AB"]
        table = page.evaluate("(save) => blackAngel.importSave(save)", json.dumps(save))["id"]
        while not page.evaluate("(id) => blackAngel.own(id)", table)["is_over"]:
            page.wait_for_timeout(1000)
        export = "async (id) => (await blackAngel.exportSave(id, '-1')).text()"
        turns += turns_in(Game.loads(page.evaluate(export, table)))
    turn = sum(page.evaluate("thoughts")) / turns / 1000
    for seed in range(3 * games):
        game, bot = Game.new(2, f"review {seed}"), make_bot("normal", seed)
        while not game.is_over:
            game.play(bot.choose(game))
        table = page.evaluate("(save) => blackAngel.importSave(save)", game.dumps())["id"]
        verdicts.append(page.evaluate(FIRST_VERDICT, table) / 1000)
        # This stops the rest of the review.
        page.evaluate("(id) => blackAngel.deleteTable(id)", table)
        page.wait_for_timeout(3000 * turn)
    context.close()
    compiled, verdict = compiled_turn(games), mean(verdicts)
    slower = f"{turn / compiled:.1f} times the compiled {compiled:.3f} s"
    return [
        ["`expert`'s turn, mean", f"{turn:.2f} s", slower, "15 times"],
        ["A review's first verdict", f"{verdict:.2f} s", f"{verdict / turn:.1f} turns", "5 turns"],
    ]


def main(games: int = 1, rounds: int = 5) -> None:
    chromium = find_chromium() or sys.exit("no Chromium was found: set BLACK_ANGEL_CHROMIUM")
    with tempfile.TemporaryDirectory() as scratch:
        site = built_site(Path(scratch))
        bare = shutil.copytree(ROOT / "web/node_modules/pyodide", Path(scratch, "bare"))
        for name, text in BARE.items():
            (bare / name).write_text(text, "utf-8")
        with serving(site) as url, serving(bare) as bare_url, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium)
            rows = [*sizes(browser, site, url), start(browser, url, bare_url, rounds)]
            with Server(Path(scratch)) as server:
                rows += clicks(browser, url, server.url, games)
            rows += thinking(browser, url, games)
    print_table("The static site | Measured | Against | Target", rows)


if __name__ == "__main__":
    typer.run(main)
