"""A player is told when a simpler bot has moved for one of the table's bots."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PHONE
from tests.server.running import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def failing(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("failing")
    (folder / "mine.py").write_text("class Mute:\n    def choose(self, game):\n        pass\n")
    with Server(folder, "--bot", "mine:Mute", cwd=folder) as server:
        yield server


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_lone_player_sees_the_notice(visit, failing, device):
    player = visit(device, failing.url)
    failures = failing.log.count("Mute failed")
    player.sit("human", "Mute", names=["Ada", "Bolt"])
    while failing.log.count("Mute failed") == failures:
        player.click_one_of(player.controls())
        player.controls()
    expect(player.page.get_by_test_id("toasts")).to_contain_text(
        "The bot in Bolt's seat (Mute) failed, so a simpler one (normal) moved instead."
    )
