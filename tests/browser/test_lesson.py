import pytest
from playwright.sync_api import expect

from black_angel.coach.lesson.script import endings, script, steps
from black_angel.content.translator import translator
from tests.browser.company import bearer, excuse
from tests.browser.learner import Learner
from tests.browser.measures import serious_violations
from tests.browser.visitor import DESKTOP, PHONE, Visitor
from tests.server.running import Server

# The spots and the controls that are not in plain sight, or that the lesson's card lies over.
_HIDDEN = """(spots) => {
    const card = document.querySelector('[data-testid="guide"]').getBoundingClientRect();
    const wanted = [
        ...spots.map((spot) => `[data-spot="${spot}"], [data-piece="${spot}"]`),
        ...(document.querySelector('[data-testid="chooser"]') ? [] : ["[data-move].pointed"])
            .filter((selector) => document.querySelector(selector)),
    ];
    return wanted.filter((selector) => {
        const shown = [...document.querySelectorAll(selector)].find((it) => it.checkVisibility());
        if (!shown) return true;
        const box = shown.getBoundingClientRect();
        const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
        const covered = x > card.left && x < card.right && y > card.top && y < card.bottom;
        return covered || y < 0 || y > innerHeight;
    });
}"""


def number_of(move):
    """The step that first asks for this move."""
    return next(n for n, step in enumerate(steps()) if move in [t.move for t in step.tasks])


@pytest.mark.slow
@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_newcomer_finishes_the_lesson_and_plays_on_to_the_end(visit, device):
    visitor = visit(device)
    learner = Learner(visitor).start()
    seen = []

    def look(step):
        if step not in seen:
            seen.append(step)
            # A phone shows one tab, and a piece to press has the first claim on it.
            spots = steps()[step].spots
            shown = spots if device is DESKTOP else [] if steps()[step].tasks else spots[:1]
            learner.page.wait_for_function(f"(spots) => !({_HIDDEN})(spots).length", arg=shown)

    learner.follow(look=look)
    assert seen == list(range(len(steps())))
    assert visitor.state()["played"] == len(script())
    expect(learner.paused).to_be_hidden()
    assert len(visitor.controls()) > 3
    learner.page.reload()
    while not learner.ending.is_visible():
        visitor.click_one_of(visitor.controls())
    reached = endings()[visitor.state()["view"]["voyage"]["ending"]]
    expect(learner.ending).to_contain_text(translator().text(reached.title))
    learner.press("Got it")
    expect(learner.ending).to_be_hidden()
    visitor.play_until()
    expect(visitor.scores).to_be_visible()


def test_only_the_wanted_move_is_lit_and_the_lesson_outlasts_undo_a_reload_and_a_device(visit):
    visitor = visit()
    learner = Learner(visitor).start()
    expect(learner.page.locator("[data-move]")).to_have_count(0)
    learner.follow(until=1)
    learner.page.reload()
    learner.is_at(1)
    learner.press("Back")
    learner.is_at(0)

    die = number_of("die orange 2")
    learner.follow(until=die)
    assert [control["move"] for control in visitor.controls()] == ["die:0:orange:2:orange"]
    learner.page.locator('[data-piece="die:0:gray:3:gray"]').click(force=True)
    expect(learner.page.get_by_role("tooltip")).to_contain_text("Take your orange 2.")
    visitor.undo.click()
    learner.is_at(die - 1)

    table = learner.page.url.rpartition("/")[2]
    token = learner.page.request.get(f"/api/tables/{table}/own").json()["seats"][0]["token"]
    other = Learner(visit(PHONE))
    other.page.goto(f"/tables/{table}#key={token}")
    other.is_at(die - 1)
    other.follow(until=die + 1)
    learner.is_at(die + 1)


@pytest.mark.slow
def test_the_lesson_is_left_and_resumed_even_after_other_moves(desktop):
    learner = Learner(desktop).start()
    page = learner.page
    left_at = number_of("fire row 1 column 1")
    learner.follow(until=left_at)
    learner.press("Leave the lesson")
    expect(desktop.control("done")).to_be_visible()
    learner.press("Hide the lesson")
    page.reload()
    desktop.controls()
    learner.press("Rules and icons")
    learner.press("Resume the lesson")
    learner.is_at(left_at)

    learner.press("Leave the lesson")
    desktop.click("done")
    desktop.undo.click()
    expect(desktop.control("done")).to_be_visible()
    learner.press("Resume")
    learner.is_at(left_at)

    learner.press("Leave the lesson")
    desktop.click("done")
    desktop.click("die:0:gray:1")
    first_table = page.url
    page.reload()
    learner.press("Resume")
    learner.press("Go back to the lesson")
    learner.is_at(left_at)
    assert page.url != first_table
    learner.follow(until=left_at + 1)


@pytest.mark.slow
def test_the_lesson_waits_while_hal_plays(chromium, server):
    visitor = Visitor(chromium, server.url, DESKTOP, speed="slow")
    learner = Learner(visitor).start()
    learner.follow(until=number_of("end-turn"))
    visitor.control("end-turn").click()
    expect(learner.guide).to_contain_text("Watch what happens")
    expect(learner.guide).to_contain_text("Hal bought your gray 3!")
    expect(visitor.control("die:1:orange:3")).to_be_visible()
    visitor.page.context.close()
    assert visitor.errors == []


@pytest.mark.slow
def test_the_lesson_is_followed_with_the_enter_key_alone(desktop):
    learner = Learner(desktop).start()

    def press_enter(_control):
        focused = learner.page.locator("[data-move]:focus, [data-testid=guide-next]:focus")
        expect(focused).to_be_visible()
        learner.page.keyboard.press("Enter")

    learner.follow(until=number_of("die orange 3 from hal"), press=press_enter)


@pytest.mark.slow
@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_lesson_and_the_manual_have_no_serious_violation(visit, device):
    learner = Learner(visit(device)).start()
    page = learner.page
    assert serious_violations(page) == []
    learner.press("Leave the lesson")
    learner.press("Rules and icons")
    expect(page.get_by_test_id("manual")).to_be_visible()
    assert serious_violations(page) == []
    page.goto("/rules")
    page.get_by_role("searchbox").fill("ship")
    assert serious_violations(page) == []


def test_a_double_click_turns_one_step_and_a_task_has_a_way_back(desktop):
    learner = Learner(desktop).start()

    learner.page.get_by_test_id("guide-next").dblclick(delay=100)
    learner.is_at(1)

    first_task = number_of(script()[0])
    learner.follow(until=first_task)
    learner.press("Back")
    learner.is_at(first_task - 1)


def test_going_on_learning_always_opens_a_lesson(desktop):
    learner = Learner(desktop).start()
    page = learner.page
    start = page.get_by_test_id("guided-start")
    first_table = page.url
    learner.follow(until=1)
    learner.press("Leave the lesson")
    learner.press("Hide the lesson")

    page.goto("./")
    expect(start).to_contain_text("Go on learning")
    start.click()
    learner.is_at(1)
    assert page.url == first_table


def test_a_lesson_that_is_finished_can_be_started_again_while_its_game_goes_on(desktop):
    learner = Learner(desktop)
    page = learner.page
    made = page.request.post("/api/tables/guided", data={"moves": len(script())}).json()
    page.goto(f"/tables/{made['id']}")
    expect(learner.guide).to_be_visible()
    learner.follow()

    learner.start().is_at(0)

    assert made["id"] not in page.url


@pytest.mark.slow
def test_an_invited_friend_starts_the_lesson_without_the_passphrase(visit, tmp_path):
    with Server(tmp_path, "--passphrase", "open sesame") as server:
        host, friend = visit(url=server.url), visit(url=server.url)
        request = {"seats": ["open", "open"], "passphrase": "open sesame"}
        made = host.page.request.post("/api/tables", data=request).json()
        friend.page.goto("./")
        friend.page.get_by_test_id("guided-start").click()
        question = friend.page.get_by_role("dialog", name="passphrase")
        expect(question).to_be_visible()
        friend.page.evaluate("history.back()")
        expect(question).to_be_hidden()

        claimed = friend.page.request.post(
            f"/api/tables/{made['id']}/seats",
            data={"name": "Ada"},
            headers=bearer(made["invitation"]),
        )
        assert claimed.ok, claimed.text()
        Learner(friend).start().is_at(0)
        friend.page.close()
    excuse(friend, "401")


def test_the_lesson_survives_a_change_of_layout(desktop):
    page = desktop.page
    page.goto("./")
    page.get_by_role("button", name="Learn to play").click()
    expect(page.get_by_test_id("guide-next")).to_be_visible()

    for device in (PHONE, DESKTOP):
        page.set_viewport_size(device["viewport"])
        expect(page.get_by_role("tab")).to_have_count(4 if device is PHONE else 0)
        expect(page.get_by_test_id("guide-next")).to_be_focused()
