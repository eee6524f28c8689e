"""Remakes the README's pictures: docs/table.png on a desktop, and docs/phone.png in three tabs.

Build the page first, then run `python scripts/screenshots.py`. Bots play a few seeded games of
four, and the page opens the fullest position in which a ship is about to fly.
"""

import base64
import struct
import sys
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from playwright.sync_api import Page, sync_playwright

from black_angel import Game
from black_angel.bots import make_bot
from black_angel.game import position
from black_angel.present.offers import offers

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.browser.chromium import find_chromium  # noqa: E402
from tests.browser.saves import save_of  # noqa: E402
from tests.support.server import Server  # noqa: E402

Pixels = NDArray[np.uint8]

GAMES = 3
GUTTER = 24

_PIXELS = """async (png) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
}"""


def flights() -> Iterator[Game]:
    """Yields each position in which the first seat flies a ship that could place a Mission."""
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


def photograph(page: Page) -> Pixels:
    """Takes a screenshot. The browser decodes it, so that no imaging library is needed."""
    png = page.screenshot(animations="disabled")
    width, height = struct.unpack(">2I", png[16:24])
    raw = base64.b64decode(page.evaluate(_PIXELS, base64.b64encode(png).decode()))
    return np.frombuffer(raw, np.uint8).reshape(height, width, 4)[:, :, :3]


def photograph_tabs(page: Page, *tabs: str) -> Pixels:
    parts: list[Pixels] = []
    for tab in tabs:
        page.get_by_role("tab", name=tab).click()
        pixels = photograph(page)
        parts += [np.zeros((len(pixels), GUTTER, 3), np.uint8), pixels]
    return np.hstack(parts[1:])


def write(name: str, pixels: Pixels) -> None:
    """Writes the picture, with each channel rounded to a multiple of four.

    That cannot be seen, and makes the file far smaller.
    """
    height, width, _ = pixels.shape
    rows = b"".join(b"\0" + row.tobytes() for row in pixels & 0xFC)
    chunks = [
        b"IHDR" + struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(rows, 9),
        b"IEND",
    ]
    png = b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
    (ROOT / "docs" / name).write_bytes(png)
    print(f"docs/{name}: {len(png) // 1000} KB")


def main() -> None:
    chromium = find_chromium() or sys.exit("No Chromium was found.")
    save = save_of(max(flights(), key=fullness), bot="normal")
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(base_url=server.url, viewport={"width": 1440, "height": 900})
        table = page.request.post("/api/tables/import", data={"save": save}).json()
        page.goto(f"/tables/{table['id']}", wait_until="networkidle")
        page.locator("[data-move]").first.wait_for()
        write("table.png", photograph(page))
        page.set_viewport_size({"width": 390, "height": 844})
        write("phone.png", photograph_tabs(page, "Space", "Frigate", "Board"))


if __name__ == "__main__":
    main()
