"""Draws the icons for a home screen and for alerts from the favicon, into web/icons.

They are kept in the repository, so that building the page needs no renderer.

    python -m scripts.icons
"""

import re
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import find_chromium

WEB = Path(__file__).parents[1] / "web"
SIZES = (180, 192, 512)
BADGE_SIZE = 96


def pictures() -> dict[str, tuple[str, int]]:
    """Returns each picture and its size, by its file's name."""
    favicon = (WEB / "src" / "art" / "favicon.svg").read_text("utf-8")
    [(tile, ground)] = re.findall(r'(<rect [^>]*fill="(#\w+)"/>)', favicon)
    # A full square, with a margin that a phone may cut to any shape.
    inset = favicon.replace("<svg", '<svg x="12" y="12" width="76" height="76"')
    icon = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<rect width="100" height="100" fill="{ground}"/>{inset}</svg>'
    )
    drawings = {f"icon-{size}.png": (icon, size) for size in SIZES}
    # Android's status bar shows only a picture's outline.
    drawings["badge.png"] = favicon.replace(tile, ""), BADGE_SIZE
    return drawings


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        for name, (svg, size) in pictures().items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f'<body style="margin: 0; display: grid">{svg}')
            page.screenshot(path=WEB / "icons" / name, omit_background=True)


if __name__ == "__main__":
    main()
