import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import find_chromium
from tests.browser.visitor import DESKTOP, PATIENCE_MS, PHONE, Visitor
from tests.support.server import Server

NO_CHROMIUM = (
    "no Chromium was found: install Chromium, Chrome or Edge, "
    "or run `python -m playwright install chromium`, or set BLACK_ANGEL_CHROMIUM to one's path"
)
# A test's page is too short-lived to repay most optimising, which is half of the cost of its start.
OPTIMISE_LESS = "--js-flags=--wasm-tiering-budget=2000000000 --no-opt"

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def chromium():
    path = find_chromium()
    if path is None and os.environ.get("CI"):
        pytest.fail(NO_CHROMIUM)
    if path is None:
        pytest.skip(NO_CHROMIUM)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[OPTIMISE_LESS])
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def server(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def visit(chromium, server):
    """Opens browsers with no cookies. An error in the console of any of them fails the test."""
    visitors = []

    def open_browser(device=DESKTOP, url=server.url):
        visitors.append(Visitor(chromium, url, device).shrink_the_sky())
        return visitors[-1]

    yield open_browser
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def desktop(visit):
    return visit()


@pytest.fixture
def phone(visit):
    return visit(PHONE)
