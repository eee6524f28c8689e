"""Finds a Chromium for the browser tests."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

COMMANDS = (
    # The same engine with no window around it, which opens a page in half the time.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
)
MACOS_APPS = ("Chromium", "Google Chrome", "Microsoft Edge")
WINDOWS_ROOTS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
WINDOWS_PROGRAMS = (
    "Chromium/Application/chrome.exe",
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)


def find_chromium() -> str | None:
    """BLACK_ANGEL_CHROMIUM, else an installed browser, else the one that Playwright fetched."""
    if chosen := os.environ.get("BLACK_ANGEL_CHROMIUM"):
        return chosen
    for command in COMMANDS:
        if found := shutil.which(command):
            return found
    for path in _usual_places():
        if path.is_file():
            return str(path)
    with sync_playwright() as playwright:
        fetched = playwright.chromium.executable_path
    return fetched if Path(fetched).is_file() else None


def _usual_places() -> list[Path]:
    folders = (Path("/Applications"), Path.home() / "Applications")
    roots = [os.environ[name] for name in WINDOWS_ROOTS if name in os.environ]
    return [
        *(folder / f"{app}.app/Contents/MacOS/{app}" for app in MACOS_APPS for folder in folders),
        *(Path(root, program) for program in WINDOWS_PROGRAMS for root in roots),
    ]
