import pytest
from playwright.sync_api import expect

from tests.browser.measures import clashes, small_targets
from tests.browser.saves import opening, save_of


def assert_the_sheet_agrees_with_the_server(visitor):
    state = visitor.state()
    assert state["is_over"]
    totals = visitor.scores.get_by_role("row").filter(has_text="Total").get_by_role("cell")
    players = [player for player in state["view"]["players"] if player["role"] != "neutral"]
    expect(totals).to_have_text([str(player["vp"]) for player in players])
    return state


def test_a_solo_game_from_the_quick_start(desktop):
    page = desktop.take_shortcuts().page
    page.goto("./")
    page.get_by_test_id("quick-start").click()
    page.wait_for_url("**/tables/*")

    desktop.play_until()

    state = assert_the_sheet_agrees_with_the_server(desktop)
    expect(desktop.scores).to_contain_text("You win" if state["view"]["winners"] else "Hal wins")
    page.get_by_role("button", name="See the table").click()
    expect(desktop.scores).to_be_hidden()
    page.get_by_role("button", name="Score sheet").click()
    expect(desktop.scores).to_be_visible()


@pytest.mark.slow
def test_a_four_seat_advanced_game_from_the_form(desktop):
    page = desktop.take_shortcuts().page
    names = ["Ada", "Ben", "Marvin", "Deep Thought"]
    page.goto("./")
    desktop.open_form()
    page.get_by_label("4 players").check()
    for n, name in enumerate(names, 1):
        page.get_by_label(f"Name of seat {n}").fill(name)
        page.get_by_label(f"Player of seat {n}").select_option("normal" if n > 2 else "human")
    page.get_by_label("Advanced variant").check()
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/tables/*")

    desktop.play_until()

    state = assert_the_sheet_agrees_with_the_server(desktop)
    assert state["view"]["advanced"]
    for seat in state["view"]["winners"]:
        expect(desktop.scores.get_by_role("heading")).to_contain_text(names[seat])


@pytest.mark.slow
def test_a_whole_game_by_touch_with_every_target_large_enough(phone):
    phone.take_shortcuts().load(save_of(opening(advanced=True)))
    faults = set()

    while controls := phone.controls():
        faults.update(small_targets(phone.page))
        if not any(control["chooser"] for control in controls):
            faults.update(clashes(phone.page))
        phone.click_one_of(controls)

    state = assert_the_sheet_agrees_with_the_server(phone)
    assert state["played"] > 60
    assert faults.union(small_targets(phone.page), clashes(phone.page)) == set()


@pytest.mark.slow
def test_a_whole_game_by_keyboard_alone(desktop):
    desktop.take_shortcuts().load(save_of(opening()))
    page = desktop.page
    page.keyboard.press("ArrowRight")

    while controls := desktop.controls():
        # Only that first key looks for a control: from then on the focus is always on one.
        [focus] = [n for n, control in enumerate(controls) if control["focused"]]
        steps = desktop.choose(controls) - focus
        for _ in range(abs(steps)):
            page.keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")
        page.keyboard.press("Enter")

    state = assert_the_sheet_agrees_with_the_server(desktop)
    assert state["played"] > 60
    expect(page.get_by_role("dialog")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".layout:focus-within")).to_have_count(1)
