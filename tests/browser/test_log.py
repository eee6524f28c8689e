from playwright.sync_api import expect

from tests.browser.saves import save_of
from tests.support.faces import tile
from tests.support.positions import Seat, table


def test_a_move_that_ends_a_sentence_is_announced_with_all_of_it(desktop):
    position = table(Seat(dice="orange 3"), players=1, display=[tile()])
    desktop.load(save_of(position.play("die orange 3", "action 2").game))

    desktop.click("display:0")
    desktop.click("slot:0")

    said = desktop.page.get_by_test_id("announcer").locator("p").last
    expect(said).to_have_text("You bought an orange tile for row 1.")
