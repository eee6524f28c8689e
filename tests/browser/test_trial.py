import pytest
from playwright.sync_api import expect

from tests.browser.trials import find_the_mistyped_face

pytestmark = pytest.mark.slow


def test_a_trial_finds_a_mistyped_face_keeps_its_report_and_leads_to_the_face(phone):
    page = phone.page
    page.goto("/gallery")
    trial = find_the_mistyped_face(phone)
    # Compiled, the first games may be over before a finger gets there.
    page.evaluate("document.querySelector('[data-testid=trial] .button.quiet')?.click()")
    state = trial.get_by_test_id("trial-state")
    expect(state).to_contain_text("games played to the end")
    page.keyboard.press("Escape")
    expect(trial).to_be_hidden()

    page.get_by_test_id("try-with-bots").tap()
    expect(state).to_contain_text("games played to the end")
    trial.get_by_role("button", name="Starting tile 1").tap()
    expect(trial).to_be_hidden()
    expect(page.get_by_role("dialog")).to_contain_text("11")
