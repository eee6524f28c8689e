"""At a shared screen, nothing but "Take over" uncovers a hand."""

import pytest
from playwright.sync_api import expect

from tests.browser.company import (
    button,
    excuse,
    link_in,
    open_seats,
    play_elsewhere,
    post,
    seat_row,
    story,
)
from tests.browser.measures import clashes, serious_violations, settle, small_targets
from tests.browser.saves import opening, save_of
from tests.browser.visitor import DESKTOP, PHONE
from tests.support.faces import mission, missions
from tests.support.positions import Seat, table

pytestmark = pytest.mark.slow

NAMES = ["Ada", "Ben", "Cy"]
SIDEWAYS = {**PHONE, "viewport": {"width": 844, "height": 390}}
SITE = (2, 2)

# Notes whether a hand is ever drawn, however briefly.
WATCH_FOR_A_HAND = """() => {
    window.uncovered = false;
    new MutationObserver(() => {
        window.uncovered ||= !!document.querySelector('[data-testid="hand"]');
    }).observe(document.body, { childList: true, subtree: true });
}"""


def sit_together(visitor, **options):
    """Returns the seat that starts, and the other."""
    visitor.sit("human", "human", names=NAMES[:2], **options)
    first = visitor.state()["current_seat"]
    return first, 1 - first


def hand_of(visitor, seat):
    return visitor.state(seat)["view"]["players"][seat]["hand"]["missions"]


def take_over_at(visitor, game):
    visitor.load(save_of(game, NAMES, bot=None))
    visitor.click("take-over")


def visiting_bens_mission():
    """Ada may use it once more. When she stops, Ben is asked for the owner's use."""
    ada = Seat(dice="gray 2", fleet=[SITE], hand=missions("green", 1))
    placed = {SITE: (mission("gray", activation="2 vp"), 1)}
    position = table(ada, placed=placed).play("die gray 2")
    [activation] = [move for move in position.moves if move.startswith("activate")]
    return position.play(activation).game


def before_bens_payout():
    """Ada is asked first whether she pays for her Mission's reward, and then Ben for his."""
    reward = "1 ship -> 8 vp"
    placed = {(0, seat): (mission("gray", neutralization=reward), seat) for seat in (0, 1)}
    return table(Seat(ships=1), Seat(ships=1), placed=placed).play("sequence-b").game


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_at(visitor, point):
    (visitor.page.touchscreen.tap if visitor.touch else visitor.page.mouse.click)(*point)


def assert_no_hand_was_shown(visitor):
    expect(visitor.control("take-over")).to_be_visible()
    settle(visitor.page)
    expect(visitor.control("take-over")).to_be_visible()
    assert not visitor.page.evaluate("uncovered")


def cover_the_hand(visitor):
    button(visitor, "Menu").click()
    visitor.page.get_by_role("navigation").get_by_role("button", name="Cover the hand").click()


def test_a_hand_is_not_even_fetched_until_its_owner_takes_over(desktop):
    tokens = set()
    desktop.page.on("request", lambda request: tokens.add(request.headers.get("authorization")))
    first, second = sit_together(desktop)
    expect(desktop.hand).to_be_hidden()
    assert tokens == {None}

    desktop.click("take-over")
    expect(desktop.prompt).to_contain_text(f"{NAMES[first]} must")
    expect(desktop.hand).to_contain_text(hand_of(desktop, first)[0]["name"])

    desktop.play_until("take-over")
    expect(desktop.prompt).to_contain_text(f"{NAMES[second]} must")
    shown = desktop.page.content()
    for card in hand_of(desktop, first) + hand_of(desktop, second):
        assert f"card:{card['id']}" not in shown
    assert f"Bearer {desktop.table['seats'][second]['token']}" not in tokens

    desktop.click("take-over")
    expect(desktop.hand).to_contain_text(hand_of(desktop, second)[0]["name"])


def test_a_reload_covers_the_hand_again(desktop):
    sit_together(desktop)
    desktop.click("take-over")

    desktop.page.reload()

    expect(desktop.control("take-over")).to_be_visible()
    expect(desktop.hand).to_be_hidden()


def test_the_card_just_drawn_shows_only_when_asked_for(desktop):
    first, _ = sit_together(desktop)
    desktop.click("take-over")
    desktop.click(f"die:{first}:")
    desktop.play_until("end-turn")
    held = hand_of(desktop, first)
    desktop.click("end-turn")
    [drawn] = [card for card in hand_of(desktop, first) if card not in held]
    peek = desktop.page.get_by_role("button", name=NAMES[first]).filter(has_text="new card")
    sentence = desktop.page.get_by_text(drawn["text"])

    expect(sentence).to_be_hidden()
    peek.click()
    expect(sentence).to_be_visible()
    expect(desktop.control("take-over")).to_be_hidden()

    desktop.click("pass-screen")
    expect(sentence).to_be_hidden()
    expect(peek).to_be_hidden()
    expect(desktop.hand).to_be_hidden()
    expect(desktop.control("take-over")).to_be_visible()


def test_the_last_move_can_be_undone_from_the_cover(desktop):
    first, _ = sit_together(desktop, advanced=True)
    desktop.click("take-over")
    desktop.click(f"die:{first}:")
    desktop.play_until("end-turn")
    desktop.click("end-turn")

    # Keeping one of the two Missions ends the turn, and reveals nothing new.
    desktop.click("card:")
    expect(desktop.hand).to_be_hidden()
    desktop.page.evaluate(WATCH_FOR_A_HAND)
    desktop.undo.click()

    expect(desktop.prompt).to_contain_text(f"{NAMES[first]} must keep")
    assert_no_hand_was_shown(desktop)
    expect(desktop.page.get_by_role("button", name="new card")).to_be_hidden()
    desktop.click("take-over")
    expect(desktop.hand).to_be_visible()


@pytest.mark.parametrize("game", [visiting_bens_mission, before_bens_payout])
def test_undo_stays_covered_when_another_was_asked_in_mid_turn(desktop, game):
    take_over_at(desktop, game())
    played = desktop.state()["played"]
    desktop.click("done")
    expect(desktop.prompt).to_contain_text("Ben must")
    desktop.page.evaluate(WATCH_FOR_A_HAND)

    desktop.undo.click()

    expect(desktop.prompt).to_contain_text("Ada must")
    assert desktop.state()["played"] == played
    assert_no_hand_was_shown(desktop)


@pytest.mark.parametrize("device", [DESKTOP, PHONE, SIDEWAYS], ids=["desk", "phone", "sideways"])
def test_one_more_tap_where_stop_was_uncovers_nothing(visit, device):
    visitor = visit(device)
    take_over_at(visitor, visiting_bens_mission())
    stop = middle_of(visitor.control("done"))
    visitor.click("done")
    visitor.page.evaluate(WATCH_FOR_A_HAND)
    assert clashes(visitor.page) == []
    assert not visitor.touch or small_targets(visitor.page) == []

    tap_at(visitor, stop)

    assert_no_hand_was_shown(visitor)


def test_take_over_gives_way_to_the_card_that_was_just_pressed(desktop):
    position = table(Seat(locker="gray 0", hand=missions("gray", 6)))
    take_over_at(desktop, position.play("die gray 0", "action 3", "end-turn").game)
    card = desktop.hand.locator("[data-move]").nth(3)
    point = middle_of(card)
    card.click()
    desktop.play_until("take-over")

    expect(desktop.spot("prompt").get_by_role("button", name="Take over")).to_be_visible()
    desktop.page.evaluate(WATCH_FOR_A_HAND)
    tap_at(desktop, point)
    assert_no_hand_was_shown(desktop)


def test_a_held_or_repeated_key_does_not_take_over(desktop):
    keyboard = desktop.page.keyboard
    take_over_at(desktop, visiting_bens_mission())
    desktop.control("done").focus()
    keyboard.down("Enter")
    expect(desktop.control("take-over")).to_be_visible()
    desktop.page.evaluate(WATCH_FOR_A_HAND)

    keyboard.down("Enter")
    keyboard.up("Enter")
    for key in ("Enter", "Space", "Control+z", "Enter", "Space"):
        keyboard.press(key)
        desktop.controls()

    expect(desktop.prompt).to_contain_text("Ada must")
    assert_no_hand_was_shown(desktop)
    assert serious_violations(desktop.page) == []
    keyboard.press("Tab")
    keyboard.press("Enter")
    expect(desktop.hand).to_be_visible()
    expect(desktop.page.locator("[data-move]:focus")).to_have_count(1)


def test_a_hand_is_covered_again_with_its_log_and_hint_even_with_no_connection(desktop):
    page = desktop.page
    first, _ = sit_together(desktop, hints=True)
    # Each draws a card, which their own log names.
    play_elsewhere(desktop)
    play_elsewhere(desktop)
    page.reload()
    desktop.controls()
    public = story(desktop)
    desktop.click("take-over")
    for turn in page.get_by_role("log").first.get_by_role("button").all():
        turn.press("Enter")
    assert any(card["name"] in story(desktop) for card in hand_of(desktop, first))
    button(desktop, "Hint").click()
    expect(page.get_by_test_id("why")).to_be_visible()
    page.context.set_offline(True)

    cover_the_hand(desktop)

    expect(desktop.hand).to_be_hidden()
    expect(page.get_by_test_id("hint")).to_be_hidden()
    for card in hand_of(desktop, first):
        assert card["name"] not in page.content()
    page.context.set_offline(False)
    expect(page.get_by_role("log").first).to_have_text(public)
    desktop.click("take-over")
    expect(desktop.hand).to_contain_text(hand_of(desktop, first)[0]["name"])
    excuse(desktop, "net::ERR_")


def test_a_turn_that_ends_as_the_connection_fails_still_covers_the_hand(desktop):
    take_over_at(desktop, visiting_bens_mission())
    desktop.page.route("**/api/tables/*?since=0", lambda route: route.abort())

    desktop.control("done").click()

    expect(desktop.prompt).to_contain_text("Ben must")
    expect(desktop.hand).to_be_hidden()
    desktop.page.unroute_all()
    desktop.click("take-over")
    expect(desktop.hand).to_be_visible()
    excuse(desktop, "net::ERR_")


def test_the_hand_of_someone_who_resigns_is_covered(desktop):
    take_over_at(desktop, before_bens_payout())
    path, seats = f"/tables/{desktop.table['id']}", desktop.table["seats"]
    # With a bot in every seat, nobody else's turn comes to cover it.
    for seat in (1, 2, 0):
        post(desktop, f"{path}/resign", seats[seat]["token"])

    expect(desktop.page.get_by_test_id("covered-hand")).to_be_visible()
    desktop.page.request.delete(f"/api{path}")
    excuse(desktop, "404")


def test_giving_a_seat_a_link_does_not_uncover_the_hand_that_stays(desktop):
    desktop.load(save_of(opening(2), NAMES, bot=None))
    desktop.page.evaluate(WATCH_FOR_A_HAND)

    post(desktop, f"/tables/{desktop.table['id']}/seats/0/link")

    expect(desktop.prompt).to_contain_text("Your hand stays covered")
    assert_no_hand_was_shown(desktop)
    desktop.press(desktop.control("take-over"))
    expect(desktop.hand).to_contain_text(hand_of(desktop, 1)[0]["name"])


def test_a_spectator_sees_no_hand_and_no_move(desktop, visit):
    desktop.sit("human")
    spectator = visit()
    spectator.page.goto(desktop.page.url)
    expect(spectator.prompt).to_contain_text("You are watching")

    desktop.click("die:0:")

    expect(spectator.prompt).to_contain_text("must use the die")
    expect(spectator.hand).to_be_hidden()
    expect(spectator.page.locator("[data-move]")).to_have_count(0)


def test_one_of_two_people_moves_to_a_device_of_their_own(desktop, visit):
    desktop.load(save_of(opening(2), NAMES, bot=None))
    open_seats(desktop)

    seat_row(desktop, 1).get_by_role("button", name="Give a link").click()
    button(desktop, "Make the link").click()

    ben = visit()
    ben.page.goto(link_in(desktop, "new link"))
    expect(ben.prompt).to_contain_text("Ada must")
    expect(ben.hand).to_be_visible()
    expect(ben.page.get_by_test_id("toasts")).to_contain_text("could see every hand")
    expect(seat_row(desktop, 1)).to_contain_text("online")
    expect(desktop.hand).to_be_hidden()
    desktop.page.keyboard.press("Escape")
    desktop.click("take-over")
    expect(desktop.hand).to_contain_text(hand_of(desktop, 0)[0]["name"])
    expect(desktop.prompt).to_contain_text("You must")
