"""In a pseudo-language that is 40% longer, no text is left in English or lacks room.

Its letters are all accented, and the players here have Cyrillic names, so any Latin letter on the
page has not come through a catalogue.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.learner import Learner
from tests.browser.measures import clashes, clipped_text, english_text
from tests.browser.saves import opening, save_of
from tests.support.endgames import endgame
from tests.support.server import Server

pytestmark = pytest.mark.slow

NAMES = ["Юлия", "Борис", "Лидия", "Фёдор"]
SMALL_PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SMALL_DESKTOP = {"viewport": {"width": 1280, "height": 720}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A loaded machine may take longer over a turn than a host would allow."""
    with Server(tmp_path_factory.mktemp("server"), "--limit", "bot_seconds=600") as running:
        yield running


class Proofreader:
    """A visitor's page in the pseudo-language, and the faults seen on it so far."""

    def __init__(self, visitor):
        self.visitor = visitor
        self.page = visitor.page
        self.faults = set()
        self.page.add_init_script("""localStorage.setItem("black-angel:language", '"en-XA"')""")

    def look(self, overlaps=False):
        self.faults.update(clipped_text(self.page), english_text(self.page))
        if overlaps:
            self.faults.update(clashes(self.page))

    def look_at_every_tab(self):
        for tab in self.page.get_by_role("tab").all():
            tab.dispatch_event("click")
            self.look()


@pytest.fixture(params=[SMALL_PHONE, SMALL_DESKTOP], ids=["360x740", "1280x720"])
def reader(visit, request):
    proofreader = Proofreader(visit(request.param))
    yield proofreader
    assert not proofreader.faults, "\n".join(sorted(proofreader.faults))


@pytest.mark.parametrize(("players", "advanced"), [(1, False), (4, True)])
def test_a_whole_game(reader, players, advanced):
    visitor = reader.visitor
    visitor.load(save_of(opening(players, advanced), NAMES))
    expect(reader.page.locator("html")).to_have_attribute("lang", "en-XA")
    while controls := visitor.controls():
        reader.look(overlaps=not any(control["chooser"] for control in controls))
        visitor.click_one_of(controls)
    reader.look()
    reader.page.keyboard.press("Escape")
    reader.look_at_every_tab()


def test_the_lesson(reader):
    learner = Learner(reader.visitor).start()
    learner.follow(look=lambda _step: reader.look())
    expect(learner.guide).to_have_count(0)


def test_a_hint_and_a_review(reader):
    visitor, page = reader.visitor, reader.page
    visitor.load(save_of(opening(2), NAMES))
    visitor.press(visitor.spot("hint"))
    expect(page.get_by_test_id("why")).to_be_attached()
    reader.look()

    visitor.load(save_of(endgame(), NAMES))
    visitor.press(page.get_by_test_id("review-link"))
    expect(page.get_by_test_id("moment")).to_be_visible()
    reader.look()
    expect(page.get_by_test_id("progress")).to_have_count(0, timeout=120_000)
    for key in ["ArrowDown", "ArrowDown", "b", "ArrowRight", "Escape", "End"]:
        page.keyboard.press(key)
        reader.look()
    reader.look_at_every_tab()


def test_the_pages_around_a_game(reader):
    visitor, page = reader.visitor, reader.page
    made = page.request.post("/api/tables", data={"seats": ["human", "open"], "names": NAMES[:1]})
    visitor.load(save_of(endgame(), NAMES))
    for address in ("/", "/gallery", f"/tables/{made.json()['id']}"):
        page.goto(address)
        page.wait_for_load_state("networkidle")
        expect(page.get_by_role("heading").first).to_be_visible()
        reader.look()
