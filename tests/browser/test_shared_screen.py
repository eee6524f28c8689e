import pytest
from playwright.sync_api import expect

from tests.browser.company import button, link_in, open_seats, seat_row
from tests.browser.saves import opening, save_of

NAMES = ["Ada", "Ben"]


def sit_together(visitor, **options):
    """Returns the seat that starts, and the other."""
    visitor.sit("human", "human", names=NAMES, **options)
    first = visitor.state()["current_seat"]
    return first, 1 - first


def hand_of(visitor, seat):
    return visitor.state(seat)["view"]["players"][seat]["hand"]["missions"]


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

    desktop.click("take-over")
    expect(sentence).to_be_hidden()
    expect(peek).to_be_hidden()


def test_the_last_move_can_be_undone_from_the_cover(desktop):
    first, _ = sit_together(desktop, advanced=True)
    desktop.click("take-over")
    desktop.click(f"die:{first}:")
    desktop.play_until("end-turn")
    desktop.click("end-turn")

    # Keeping one of the two Missions ends the turn, and reveals nothing new.
    desktop.click("card:")
    expect(desktop.hand).to_be_hidden()
    desktop.undo.click()

    expect(desktop.prompt).to_contain_text(f"{NAMES[first]} must keep")
    expect(desktop.hand).to_be_visible()


def test_a_spectator_sees_no_hand_and_no_move(desktop, visit):
    desktop.sit("human")
    spectator = visit()
    spectator.page.goto(desktop.page.url)
    expect(spectator.prompt).to_contain_text("You are watching")

    desktop.click("die:0:")

    expect(spectator.prompt).to_contain_text("must use the die")
    expect(spectator.hand).to_be_hidden()
    expect(spectator.page.locator("[data-move]")).to_have_count(0)


@pytest.mark.slow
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
    expect(desktop.hand).to_contain_text(hand_of(desktop, 0)[0]["name"])
    expect(desktop.prompt).to_contain_text("You must")
