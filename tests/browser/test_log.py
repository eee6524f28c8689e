from playwright.sync_api import expect

from tests.browser.measures import serious_violations
from tests.browser.saves import opening, save_of
from tests.support.faces import tile
from tests.support.positions import Seat, table


def test_a_move_that_ends_a_sentence_is_announced_with_all_of_it(desktop):
    position = table(Seat(dice="orange 3"), players=1, display=[tile()])
    desktop.load(save_of(position.play("die orange 3", "action 2").game))

    desktop.click("display:0")
    desktop.click("slot:0")

    said = desktop.page.get_by_test_id("announcer").locator("p").last
    expect(said).to_have_text("You bought an orange tile and slid it into row 1.")


def rows(visitor):
    return visitor.page.get_by_role("log").get_by_role("button")


def test_a_turn_is_open_while_it_lasts_and_then_opens_by_key_or_click(desktop):
    desktop.load(save_of(opening()))
    page = desktop.page
    turns = page.get_by_test_id("turn")
    before = turns.count()
    desktop.click("die:0:")
    own = turns.nth(before)
    expect(own.get_by_role("listitem")).to_contain_text(["Took "])

    desktop.undo.click()
    expect(turns).to_have_count(before)
    desktop.click("die:0:")
    desktop.play_until("end-turn")
    desktop.click("end-turn")

    expect(rows(desktop).last).to_contain_text("Hal turned his card")
    expect(own.get_by_role("listitem")).to_have_count(0)
    rows(desktop).last.focus()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(own.get_by_role("listitem").last).to_contain_text("Drew ")
    assert serious_violations(page) == []

    desktop.click("card:")
    own.get_by_role("button").click()
    expect(own.get_by_role("listitem")).to_have_count(0)
    expect(page.locator(".piece.picked")).to_have_count(1)


def test_a_name_that_looks_like_you_in_the_readers_language_is_marked(desktop):
    desktop.load(save_of(opening(2), ["Ada", "Y.O.U."]))

    expect(desktop.page.get_by_role("article", name="Y.O.U. (2)")).to_be_visible()
