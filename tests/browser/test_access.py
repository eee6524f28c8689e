"""axe-core finds nothing serious on any page, sheet or drawer."""

import pytest
from playwright.sync_api import expect

from black_angel import Game
from black_angel.bots import make_bot
from tests.browser.measures import serious_violations, small_targets
from tests.browser.saves import LONG_NAMES, crowded, opening, save_of
from tests.browser.visitor import DESKTOP, PHONE

either_size = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])


class Audit:
    """Gathers the faults of each view under its name. On a phone, small targets count too."""

    def __init__(self, visitor):
        self.visitor = visitor
        self.faults = []

    def look(self, view):
        page = self.visitor.page
        found = serious_violations(page) + (small_targets(page) if self.visitor.touch else [])
        self.faults += [f"{view}: {fault}" for fault in found]

    def open(self, name, role="dialog"):
        """Presses a button, looks at what it opens, and closes that."""
        page = self.visitor.page
        self.visitor.press(page.get_by_role("button", name=name, exact=True))
        expect(page.get_by_role(role)).to_be_visible()
        page.wait_for_load_state("networkidle")
        self.look(name)
        page.keyboard.press("Escape")
        expect(page.get_by_role(role)).to_have_count(0)


def finished():
    game = Game.new(players=4, seed=1)
    bot = make_bot("random", seed=1)
    while not game.is_over:
        game.play(bot.choose(game))
    return game


def test_the_table(desktop):
    desktop.load(save_of(opening()))

    assert serious_violations(desktop.page) == []


@pytest.mark.slow
@either_size
def test_every_tab_sheet_and_drawer_of_a_table(visit, device):
    visitor = visit(device)
    page = visitor.page
    audit = Audit(visitor)
    visitor.load(save_of(crowded(), LONG_NAMES))

    for tab in page.get_by_role("tab").all():
        tab.tap()
        audit.look(tab.inner_text())
    audit.open(f"Open {LONG_NAMES[1]}\u2019s board")
    audit.open("Rules and icons", "complementary")
    for sheet in ("Score sheet", "Whole log", "Controls", "Seats and links"):
        visitor.press(page.get_by_role("button", name="Menu"))
        if sheet == "Score sheet":
            audit.look("Menu")
        audit.open(sheet)
    visitor.click("die:0:gray:3")
    visitor.click("taken-die")
    audit.look("A chooser")

    visitor.load(save_of(finished()))
    audit.look("Final scores")

    assert audit.faults == []


@pytest.mark.slow
@either_size
def test_every_other_page(visit, device):
    visitor = visit(device)
    page = visitor.page
    audit = Audit(visitor)

    visitor.load(save_of(finished()))
    for path in ("/", "/rules", "/gallery"):
        page.goto(path)
        page.get_by_role("heading").first.wait_for()
        audit.look(path.rpartition("/")[2] or "home")

    page.goto("/")
    visitor.press(page.get_by_test_id("guided-start"))
    page.get_by_test_id("guide").wait_for()
    audit.look("The lesson")

    table = page.request.post("/api/tables", data={"seats": ["human", "open"]}).json()
    page.goto(f"/tables/{table['id']}")
    page.get_by_role("heading").first.wait_for()
    audit.look("The waiting room")

    guest = {"Authorization": f"Bearer {table['invitation']}"}
    visit().page.request.post(
        f"/api/tables/{table['id']}/seats", headers=guest, data={"name": "Ben"}
    )
    page.reload()
    audit.open("Chat", "complementary")

    assert audit.faults == []
