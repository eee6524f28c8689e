"""Choosing an opponent, and climbing the levels."""

import pytest
from playwright.sync_api import expect

from black_angel.bots.roster import LEVELS, NAMES, STYLES
from tests.browser.measures import serious_violations, small_targets
from tests.browser.saves import save_of
from tests.server.running import Server
from tests.support.positions import Seat, table
from tests.support.server import eventually

pytestmark = pytest.mark.slow

BOT = """
class First:
    def choose(self, game):
        open("asked", "a").close()
        return game.legal_moves()[0]
"""


def values(select, group):
    return select.locator(f'optgroup[label="{group}"] option').evaluate_all(
        "options => options.map((option) => option.value)"
    )


def test_the_form_lists_the_levels_in_order_and_says_how_a_style_plays(phone):
    page = phone.page
    page.goto("/")
    form = phone.open_form()
    second = form.get_by_label("Player of seat 2")
    expect(second.locator('[value="hunter"]')).to_have_text("Hunter: destroys Ravagers")
    assert values(second, "Bots, by level") == list(LEVELS)
    assert values(second, "Bots with a style") == list(STYLES)
    assert [name for name in NAMES if not page.locator(f"symbol#face-{name}").count()] == []

    second.select_option("hunter")
    form.get_by_label("Player of seat 3").select_option("master")

    expect(form.get_by_role("status")).to_contain_text("It destroys Ravagers. About level")
    assert serious_violations(page) == small_targets(page) == []
    form.get_by_role("button", name="Start").tap()
    phone.controls()
    assert [seat["kind"] for seat in phone.state()["seats"]] == ["human", "hunter", "master"]


def test_a_win_leads_to_the_next_level_from_the_table_and_from_home(desktop):
    page = desktop.page
    won = table(Seat(dice="", vp=60), players=2, ending="spes", turns_left=1)
    desktop.load(save_of(won.game, bot="expert"))
    desktop.click("pass")
    above = LEVELS[LEVELS.index("expert") + 1]
    name = f"Next level: the {above} bot"
    expect(page.get_by_role("button", name=name)).to_be_visible()

    page.goto("/")
    page.get_by_role("button", name=name).click()

    desktop.controls()
    assert desktop.state()["seats"][1]["kind"] == above


def test_a_hosts_bot_with_one_of_our_names_is_listed_as_its_own_and_plays(visit, tmp_path):
    (tmp_path / "mine.py").write_text(BOT)
    with Server(tmp_path, "--bot", "master=mine:First", cwd=tmp_path) as server:
        host = visit(url=server.url)
        host.page.goto("/")
        second = host.open_form().get_by_label("Player of seat 2")
        expect(second.locator('[value="master"]')).to_have_text("Bot: master")
        assert values(second, "Bots, by level") == list(LEVELS[:-1])

        assert host.page.request.post("/api/tables", data={"seats": ["master"]}).ok
        eventually((tmp_path / "asked").exists)
        host.page.close()
