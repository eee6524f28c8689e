"""The game in Firefox and in WebKit, which is Safari's engine."""

import base64
import json
import os
import random
from contextlib import ExitStack

import httpx
import pytest

from black_angel import Game
from tests.browser import engines
from tests.browser.saves import save_of
from tests.browser.visitor import _CONTROLS, MOST_CLICKS, appetite
from tests.server.running import Server
from tests.support.server import eventually

pytestmark = pytest.mark.slow

NOTE_ERRORS = """
    window.errors = [];
    console.error = (...parts) => window.errors.push(parts.join(" "));
    addEventListener("error", (event) => window.errors.push(event.message));
    addEventListener("unhandledrejection", (event) => window.errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => window.errors.push(event.blockedURI));
"""
TOTALS = """
    const rows = [...document.querySelectorAll('[data-testid="final-scores"] tr')];
    const total = rows.find((row) => row.textContent.includes("Total"));
    return [...total.querySelectorAll("td")].map((cell) => Number(cell.textContent));
"""
SHOW_ONLY_THE_SKY = """
    const all = [...document.body.querySelectorAll("*")];
    const sky = all.find((element) => getComputedStyle(element).backgroundImage.includes("/sky"));
    if (!sky) return false;
    for (const element of all) if (!element.contains(sky)) element.style.display = "none";
    return true;
"""
# Gives the most pixels in a row, along any row or column, at which the colour jumps.
MEASURE_EDGES = """
    const { width, height } = picture;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d");
    context.drawImage(picture, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const jump = (a, b) =>
        Math.max(...[0, 1, 2].map((part) => Math.abs(data[4 * a + part] - data[4 * b + part])));
    let longest = 0;
    const [rows, columns] = [[height, width, width, 1], [width, 1, height, width]];
    for (const [lines, across, length, along] of [rows, columns])
        for (let line = 1; line < lines; line++)
            for (let step = 0, run = 0; step < length; step++) {
                const pixel = line * across + step * along;
                run = jump(pixel, pixel - across) > 30 ? run + 1 : 0;
                longest = Math.max(longest, run);
            }
    const inTheBlueCloud = Math.floor(height / 3) * width + Math.floor(width / 2);
    return { longest, blue: data[4 * inTheBlueCloud + 2] };
"""


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in ("firefox", "webkit")
    ],
)
def browser(request, tmp_path_factory):
    with ExitStack() as stack:
        start = getattr(engines, request.param)
        try:
            engine = stack.enter_context(start(tmp_path_factory.mktemp(request.param)))
        except engines.MissingBrowser as missing:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(missing))
        yield engine


def new_solo_table(browser, origin):
    """Returns the id of a table that the browser hosts. It is the same game in every run."""
    browser.open(f"{origin}/")
    body = json.dumps({"save": save_of(Game.new(players=1, seed=1))})
    options = {"method": "POST", "headers": {"Content-Type": "application/json"}, "body": body}
    browser.run(f"""
        localStorage.setItem("black-angel:speed", "instant");
        fetch("/api/tables/import", {json.dumps(options)})
            .then((answer) => answer.json())
            .then((table) => (window.made = table.id));
    """)
    return browser.wait_for("return window.made")


def controls_of(browser):
    """Waits for something to click. At the end of the game there is nothing."""
    script = f"const controls = ({_CONTROLS})(); return controls && {{ controls }}"
    return browser.wait_for(script)["controls"]


def test_a_whole_game(browser, own_server):
    table = new_solo_table(browser, own_server.url)
    browser.open(f"{own_server.url}/tables/{table}")
    browser.run(NOTE_ERRORS)
    chance = random.Random(1)

    for _ in range(MOST_CLICKS):
        if not (controls := controls_of(browser)):
            break
        [index] = chance.choices(range(len(controls)), [*map(appetite, controls)])
        browser.click("[data-move]", index)

    state = httpx.get(f"{own_server.url}/api/tables/{table}", trust_env=False).json()
    assert state["is_over"]
    assert state["played"] > 60
    assert browser.run(TOTALS) == [player["vp"] for player in state["view"]["players"]]
    assert browser.run("return window.errors") == []


def test_games_at_localhost_join_those_at_the_usual_address(browser, own_server):
    localhost = f"http://localhost:{own_server.port}"
    tables = [new_solo_table(browser, origin) for origin in (own_server.url, localhost)]

    browser.open(f"{localhost}/api/welcome")

    eventually(lambda: browser.address() == f"{own_server.url}/")
    for table in tables:
        assert browser.wait_for(f"""return !!document.querySelector('a[href="/tables/{table}"]')""")


def test_the_sky_has_no_seams(browser, own_server):
    browser.open(f"{own_server.url}/")
    browser.wait_for(SHOW_ONLY_THE_SKY)

    def is_drawn_without_seams():
        source = f"data:image/png;base64,{base64.b64encode(browser.screenshot()).decode()}"
        browser.run(f"window.picture = new Image(); window.picture.src = '{source}'")
        browser.wait_for("return window.picture.complete")
        edges = browser.run(f"const picture = window.picture; {MEASURE_EDGES}")
        return edges["blue"] > 100 and edges["longest"] < 100

    # WebKit paints a tile at a time, so an early picture has edges that a seam would keep.
    assert eventually(is_drawn_without_seams)
