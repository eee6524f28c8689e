"""The browser's Back closes what is open, and then leaves the page at the next press."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.saves import opening, save_of
from tests.support.endgames import endgame

pytestmark = pytest.mark.slow


def come_from_home(visitor, game):
    visitor.page.goto("/")
    visitor.load(save_of(game))


def button(visitor, name):
    return visitor.page.get_by_role("button", name=name).first


def back(visitor):
    visitor.page.evaluate("history.back()")


def expect_back_to_leave(visitor):
    """Once the page has stepped off the entries of what it closed, one press is enough."""
    visitor.page.wait_for_function("!history.state")
    back(visitor)
    expect(visitor.page.get_by_test_id("quick-start")).to_be_visible()


def test_back_closes_a_sheet_and_then_the_manual_under_it(phone):
    come_from_home(phone, opening())
    manual, sheet = phone.page.get_by_test_id("manual"), phone.page.get_by_role("dialog")
    button(phone, "Rules and icons").tap()
    button(phone, "Menu").tap()
    button(phone, "Whole log").tap()
    expect(sheet).to_be_visible()

    back(phone)
    expect(sheet).to_be_hidden()
    expect(manual).to_be_visible()
    back(phone)
    expect(manual).to_be_hidden()
    expect(phone.prompt).to_be_visible()

    expect_back_to_leave(phone)


def test_closing_by_other_means_and_reloading_leave_no_entry_behind(desktop):
    come_from_home(desktop, opening())
    page = desktop.page
    for _ in range(2):
        button(desktop, "Rules and icons").click()
        button(desktop, "Your score").click()
        page.keyboard.press("Escape")
        button(desktop, "Close").click()
    for _ in range(2):
        button(desktop, "Rules and icons").click()
        button(desktop, "Your score").click()
        page.wait_for_function("history.state?.layers === 2")
        page.reload()
        desktop.controls()

    expect_back_to_leave(desktop)


def test_a_link_in_a_sheet_leaves_no_entry_and_a_review_keeps_its_place(phone):
    come_from_home(phone, endgame())
    page = phone.page
    page.get_by_test_id("review-link").tap()
    button(phone, "Show table").tap()
    button(phone, "Analysis").tap()
    page.keyboard.press("End")
    expect(page).to_have_url(re.compile(r"move=[1-9]"))
    address = page.url

    back(phone)
    expect(button(phone, "Analysis")).to_have_attribute("aria-expanded", "false")
    expect(page).to_have_url(address)
    back(phone)
    expect(phone.scores).to_be_visible()
    back(phone)
    expect(phone.scores).to_be_hidden()

    expect_back_to_leave(phone)
