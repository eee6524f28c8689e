"""Remakes docs/table.png: a four-seat game in mid-voyage, with a ship about to fly.

Build the page first, then run `python scripts/screenshots.py`. Bots play a few seeded games, and
the page is shown the fullest position that they reach.
"""

import base64
import struct
import sys
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from playwright.sync_api import Page, sync_playwright

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.engine.game import position
from black_angel.engine.offers import offers
from black_angel.engine.story import tell
from black_angel.server.answers import table_state
from black_angel.server.bodies import LogEntry, TableState
from black_angel.server.table import Sitter, Table

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.browser.chromium import find_chromium  # noqa: E402
from tests.browser.server import Server  # noqa: E402

PICTURE = ROOT / "docs" / "table.png"
WIDTH, HEIGHT = 1440, 900
GAMES = 12
SITTERS = [
    Sitter("human", "Ada", None),
    *(Sitter("normal", name, None) for name in ("Vega", "Rigel", "Lyra")),
]

_PIXELS = """async (png) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
}"""


def flights() -> Iterator[Game]:
    """Each moment at which the first seat flies a ship that could place a Mission."""
    for seed in range(GAMES):
        game = Game.new(players=4, seed=seed)
        bot = make_bot("normal", seed=seed)
        while game.ending is None:
            if game.current_seat == 0 and any(o["ravagers"] for o in offers(position(game))):
                yield game.copy()
            game.play(bot.choose(game))


def fullness(game: Game) -> int:
    view = game.view(0)
    hexes = [hex for strip in view["space"] for hex in strip["hexes"]]
    player = view["players"][0]
    return (
        2 * sum(bool(hex["mission"]) for hex in hexes)
        + sum(bool(action["ravagers"]) for action in view["actions"])
        + sum(cell is not None for cell in player["grid"])
        + len(player["dice"])
        + 2 * min(4, sum(player["hand_counts"]["missions"]))
        + player["vp"] // 5
        - 20 * any(hex["angel"] and hex["mission"] for hex in hexes)
    )


def answer_for(game: Game) -> TableState:
    state = position(game)
    answer = table_state(Table("picture", SITTERS, state, undoable=1), 0, [])
    answer.log = [LogEntry(index=0, lines=tell(state.pack, game.events(0)))]
    return answer


def photograph(page: Page, url: str, answer: TableState) -> bytes:
    own = [{"id": answer.id, "seats": [{"token": "first"}, *[{"token": None}] * 3]}]
    page.route("**/api/tables", lambda route: route.fulfill(json=own))
    page.route("**/api/tables/*", lambda route: route.fulfill(body=answer.model_dump_json()))
    page.route_web_socket("**/changes", lambda socket: None)
    page.goto(f"{url}/tables/{answer.id}", wait_until="networkidle")
    page.locator("[data-move]").first.wait_for()
    return page.screenshot(animations="disabled")


def shrink(page: Page, png: bytes) -> bytes:
    """Rounds each channel to a multiple of four, which cannot be seen and packs far tighter."""
    raw = base64.b64decode(page.evaluate(_PIXELS, base64.b64encode(png).decode()))
    pixels = np.frombuffer(raw, np.uint8).reshape(HEIGHT, WIDTH, 4)[:, :, :3] & 0xFC
    rows = b"".join(b"\0" + row.tobytes() for row in pixels)
    chunks = [
        b"IHDR" + struct.pack(">2I5B", WIDTH, HEIGHT, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(rows, 9),
        b"IEND",
    ]
    return png[:8] + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def main() -> None:
    chromium = find_chromium() or sys.exit("No Chromium was found.")
    answer = answer_for(max(flights(), key=fullness))
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        PICTURE.write_bytes(shrink(page, photograph(page, server.url, answer)))
    print(f"{PICTURE.relative_to(ROOT)}: {PICTURE.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
