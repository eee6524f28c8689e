"""The sheet of the cards that have been seen, and the marks on dice at risk."""

from playwright.sync_api import expect

from tests.browser.measures import serious_violations
from tests.browser.saves import save_of
from tests.support.faces import mission
from tests.support.positions import Seat, table


def test_the_decks_tell_what_has_been_seen_and_a_die_says_who_may_take_it(desktop):
    page, sheet = desktop.page, desktop.page.get_by_test_id("seen")
    card = mission("gray", activation="1 vp", name="Deep Mine")
    me = Seat(dice="gray 0, green 3", ships=1, hand=[card])
    game = table(me, players=1, hal="gray 0").game
    desktop.load(save_of(game))
    expect(page.get_by_test_id("risk")).to_have_count(1)
    expect(page.get_by_role("button", name="Your die: green 3. Hal may take it")).to_be_visible()

    for move in ("die gray 0", "action 3", "ship new", f"place {card.id}"):
        game.play(move)
    desktop.load(save_of(game))
    desktop.spot("mission-deck:gray").click()
    expect(sheet.get_by_role("listitem")).to_contain_text(["In space"])
    page.keyboard.press("Escape")

    desktop.spot("hal-deck").click()
    expect(sheet.get_by_role("group", name="Still to come").get_by_role("listitem")).to_have_count(
        1
    )
    assert serious_violations(page) == []
