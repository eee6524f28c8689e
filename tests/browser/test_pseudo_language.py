"""In a pseudo-language that is 40% longer, no text is left in English or lacks room.

Its letters are all accented, and the players here have Cyrillic names, so any Latin letter on the
page has not come through a catalogue.
"""

import pytest
from playwright.sync_api import Locator, expect

from tests.browser.company import excuse
from tests.browser.learner import Learner
from tests.browser.measures import clashes, clipped_text, english_text
from tests.browser.saves import opening, save_of
from tests.server.running import Server
from tests.support.endgames import endgame

NAMES = ["Юлия", "Борис", "Лидия", "Фёдор"]
SMALL_PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SMALL_DESKTOP = {"viewport": {"width": 1280, "height": 720}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A loaded machine may take longer over a turn than a host would allow."""
    with Server(tmp_path_factory.mktemp("server"), "--limit", "bot_seconds=600") as running:
        yield running


def button_with(icon):
    return f'button:has(use[href="#{icon}"])'


class Proofreader:
    """A visitor's page in the pseudo-language, and the faults seen on it so far."""

    def __init__(self, visitor):
        self.visitor = visitor
        self.page = visitor.page
        self.faults = set()
        self.page.add_init_script("""localStorage.setItem("black-angel:language", '"en-XA"')""")

    def _find(self, overlaps):
        page = self.page
        return {*clipped_text(page), *english_text(page), *(clashes(page) if overlaps else [])}

    def look(self, overlaps=False):
        """Notes the faults that a second look confirms, as new text takes a frame to be fitted."""
        if found := self._find(overlaps) - self.faults:
            self.faults |= found & self._find(overlaps)

    def open(self, selector):
        self.visitor.press(self.page.locator(selector).first)
        self.look()

    def look_at_every_tab(self):
        for tab in self.page.get_by_role("tab").all():
            tab.dispatch_event("click")
            self.look()


@pytest.fixture(params=[SMALL_PHONE, SMALL_DESKTOP], ids=["360x740", "1280x720"])
def reader(visit, request):
    proofreader = Proofreader(visit(request.param))
    yield proofreader
    assert not proofreader.faults, "\n".join(sorted(proofreader.faults))


def test_planted_faults_are_found(visit):
    reader = Proofreader(visit(SMALL_PHONE))
    reader.page.goto("/")
    expect(reader.page.get_by_test_id("quick-start")).to_be_visible()
    reader.page.evaluate("""() => {
        const plant = (text, css) => {
            const it = document.body.appendChild(document.createElement("p"));
            [it.textContent, it.style.cssText] = [text, `position: fixed; top: 0; ${css}`];
            return it;
        };
        plant("Planted", "").title = "Tip";
        plant("Подпись", "width: 9px; overflow: hidden");
        plant("Имя", "width: 9px; overflow: hidden").dataset.abridged = "";
        plant("Снаружи", "left: -20px").dataset.abridged = "";
    }""")

    reader.look()

    assert reader.faults == {
        "Planted is in English",
        "Tip is in English",
        '"Подпись" in body > p is clipped by p',
        '"Снаружи" in body > p leaves the window',
    }


@pytest.mark.slow
@pytest.mark.parametrize(("players", "advanced"), [(1, False), (4, True)])
def test_a_whole_game(reader, players, advanced):
    visitor = reader.visitor.take_shortcuts()
    visitor.load(save_of(opening(players, advanced), NAMES))
    expect(reader.page.locator("html")).to_have_attribute("lang", "en-XA")
    prompts, clicks = set(), 0
    while controls := visitor.controls():
        prompt = visitor.prompt.text_content()
        if prompt not in prompts or clicks % 3 == 0:
            reader.look(overlaps=not any(control["chooser"] for control in controls))
        prompts.add(prompt)
        visitor.click_one_of(controls)
        clicks += 1
    reader.look()
    reader.page.keyboard.press("Escape")
    reader.look_at_every_tab()


@pytest.mark.slow
def test_the_lesson(reader):
    learner = Learner(reader.visitor).start()
    learner.follow(look=lambda _step: reader.look())
    expect(learner.guide).to_have_count(0)


@pytest.mark.slow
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
    expect(page.get_by_test_id("progress")).to_have_count(0)
    for key in ["ArrowDown", "ArrowDown", "b", "ArrowRight", "Escape", "End"]:
        page.keyboard.press(key)
        reader.look()
    reader.look_at_every_tab()


@pytest.mark.slow
def test_a_shared_screen_and_what_opens_over_it(reader):
    visitor, page = reader.visitor, reader.page
    visitor.load(save_of(opening(4), NAMES, bot=None))
    expect(visitor.control("take-over")).to_be_visible()
    reader.look()
    visitor.click("take-over")

    (visitor.hold if visitor.touch else Locator.hover)(visitor.control("sequence-b"))
    expect(visitor.tooltip).to_be_visible()
    reader.look()
    page.keyboard.press("Escape")

    for icon in ("vp-star", "menu", "grid", "people", "gear"):
        reader.open(button_with("menu") + "[aria-expanded]")
        reader.open(f"nav {button_with(icon)}:not([aria-expanded], [role=tab])")
        expect(page.get_by_role("dialog")).to_be_visible()
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("Escape")

    # The rules are no part of a catalogue, so the manual is turned to its glossary first.
    visitor.press(visitor.spot("help"))
    reader.open("[data-testid=manual] button[aria-pressed]:nth-child(3)")


@pytest.mark.slow
def test_an_invitation_and_the_chat(reader, visit):
    host, page = visit(), reader.page
    seats = {"seats": ["human", "open"], "names": NAMES[:1]}
    table = host.page.request.post("/api/tables", data=seats).json()
    page.goto(f"/tables/{table['id']}#invite={table['invitation']}")
    page.get_by_role("textbox").fill(NAMES[1])
    reader.look()
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text(NAMES[1])
    reader.look()

    page.reload()
    reader.open(button_with("chat"))
    expect(page.locator("aside").get_by_role("log")).to_contain_text(NAMES[1])


@pytest.mark.slow
def test_the_pages_around_a_game(reader):
    visitor, page = reader.visitor, reader.page
    made = page.request.post("/api/tables", data={"seats": ["human", "open"], "names": NAMES[:1]})
    visitor.load(save_of(endgame(), NAMES))
    for address in ("/", "/gallery", f"/tables/{made.json()['id']}", "/tables/0"):
        page.goto(address)
        page.wait_for_load_state("networkidle")
        expect(page.get_by_role("heading").first).to_be_visible()
        reader.look()
    page.goto("/")
    reader.open("[data-testid=new-game]")
    excuse(visitor, "404")
