import re

from playwright.sync_api import expect

from tests.browser.saves import played_until, save_of
from tests.support.faces import tile
from tests.support.positions import Seat, table


def test_gains_and_payments_in_a_row_are_added_up(desktop):
    page = desktop.page
    desktop.sit("human")

    def line(index, verb, icon, n):
        words = [{"text": f", {verb} "}, {"text": "", "icon": icon, "n": n}]
        return {"index": index, "lines": [{"seat": 0, "words": words, "joins": True}]}

    state = desktop.state(0)
    gains = [("gained", "vp", 2), ("gained", "vp", 2), ("gained", "ship", 1)]
    trades = [("paid", "debris", 1), ("gained", "vp", 3)] * 3
    state["log"] += [line(n, *told) for n, told in enumerate(gains + trades, 1)]
    page.route(re.compile(r"\?since="), lambda route: route.fulfill(json=state))
    page.reload()

    last = page.get_by_role("log").locator("p").last
    told = "first , gained 4 and 1 , paid 3 , gained 9 $"
    expect(last).to_contain_text(re.compile(told.replace(" ", r"\s*")))
    for amount in ("4 VP", "1 ship", "3 debris", "9 VP"):
        expect(last.get_by_role("img", name=amount)).to_be_visible()


def test_the_log_keeps_its_last_paragraphs_as_a_game_goes_on(desktop):
    desktop.load(save_of(played_until(lambda game: game.advances == 2, players=4)))
    paragraphs = desktop.page.get_by_role("log").locator("p")
    oldest = paragraphs.first.text_content()

    for _ in range(3):
        desktop.play_until("end-turn")
        desktop.click("end-turn")
    kept = paragraphs.all_text_contents()
    desktop.page.reload()
    desktop.controls()

    assert oldest not in kept
    assert 14 <= len(kept) < 22
    assert kept[-14:] == paragraphs.all_text_contents()


def test_a_move_that_ends_a_sentence_is_announced_with_all_of_it(desktop):
    position = table(Seat(dice="orange 3"), players=1, display=[tile()])
    desktop.load(save_of(position.play("die orange 3", "action 2").game))

    desktop.click("display:0")
    desktop.click("slot:0")

    said = desktop.page.get_by_test_id("announcer").locator("p").last
    expect(said).to_have_text("You bought an orange tile for row 1.")
