import pytest
from playwright.sync_api import expect

from tests.browser.measures import clashes, small_targets
from tests.browser.saves import LONG_NAMES, crowded, deciding, played_until, save_of

HOSTILE = "<img src=x onerror=a()>"

DESKTOPS = [(1280, 720), (1440, 900), (2560, 1080)]
PHONES = [(360, 640), (360, 740), (390, 844), (844, 390), (667, 375)]
TABLETS = [(768, 1024), (1024, 768), (820, 1180), (1180, 820)]


def faults_on_every_tab(visitor, sizes):
    page = visitor.page
    faults = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        for tab in ("Space", "Frigate", "Board", "Players"):
            page.get_by_role("tab", name=tab).dispatch_event("click")
            found = clashes(page) + small_targets(page)
            faults += [f"{width}x{height} {tab}: {fault}" for fault in found]
    return faults


def test_a_hostile_name_stays_text(desktop):
    desktop.sit("human", "human", names=[HOSTILE, HOSTILE[:-1]])
    page = desktop.page
    desktop.click("take-over")
    desktop.click("die:")

    for place in (desktop.prompt, page.get_by_role("log")):
        expect(place).to_contain_text(HOSTILE[:-1])
    expect(page.locator("img")).to_have_count(0)

    page.goto("/")
    expect(page.get_by_role("listitem")).to_contain_text(HOSTILE)
    expect(page.locator("img")).to_have_count(0)


@pytest.mark.parametrize(
    ("players", "hoarder"),
    [(4, 0), *(pytest.param(*other, marks=pytest.mark.slow) for other in [(4, 1), (1, 0)])],
)
def test_the_most_crowded_table_fits_a_desktop(desktop, players, hoarder):
    desktop.load(save_of(crowded(players, hoarder), LONG_NAMES))

    for width, height in DESKTOPS:
        desktop.page.set_viewport_size({"width": width, "height": height})
        assert clashes(desktop.page) == []
    expect(desktop.page.get_by_role("tab")).to_have_count(0)


def test_the_most_crowded_table_fits_the_narrowest_phone(phone):
    phone.load(save_of(crowded(), LONG_NAMES))

    assert faults_on_every_tab(phone, PHONES[:1]) == []


@pytest.mark.slow
@pytest.mark.parametrize(("players", "hoarder"), [(4, 0), (4, 1), (1, 0)])
def test_the_most_crowded_table_fits_phones_and_tablets_either_way_up(phone, players, hoarder):
    phone.load(save_of(crowded(players, hoarder), LONG_NAMES, bot=None))
    if players > 1:
        phone.click("take-over")

    assert faults_on_every_tab(phone, PHONES + TABLETS) == []


def test_a_tablet_shows_two_tabs_and_keeps_one_beside_a_drawer(phone):
    phone.page.set_viewport_size({"width": 1024, "height": 768})
    phone.sit("human")
    open_tabs = phone.page.get_by_role("tab", selected=True)

    phone.click("die:0:")
    expect(open_tabs).to_have_text(["Frigate", "Board"])

    phone.page.get_by_role("button", name="Rules and icons").tap()
    expect(open_tabs).to_have_text(["Frigate"])
    assert clashes(phone.page) == []


def test_an_opponent_opens_to_their_whole_board(desktop):
    desktop.sit("human", "random", names=["Ada", "Ben"])

    desktop.page.get_by_role("button", name="Open Ben\u2019s board").click()

    expect(desktop.page.get_by_role("dialog")).to_contain_text("Storage")


def test_a_phone_turns_to_the_tab_that_holds_the_choice(phone):
    phone.sit("human")
    page = phone.page
    open_tab = page.get_by_role("tab", selected=True)
    expect(open_tab).to_have_text("Board")
    # Hal's dice are pinned in sight, so their tab is not marked.
    expect(page.get_by_test_id("for-sale")).to_be_visible()
    expect(page.get_by_role("tab", name="Players")).not_to_contain_text("holds a choice")
    hal = phone.state(0)["view"]["players"][1]
    page.get_by_role("button", name=f"See Hal: {hal['vp']} VP, orange").tap()
    expect(open_tab).to_have_text("Players")
    expect(page.get_by_role("tab", name="Board")).to_contain_text("holds a choice")

    phone.click("die:0:")

    expect(open_tab).to_have_text("Frigate")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def offering(kind, **options):
    """A die in hand that could go to an action, or else be used in this way."""

    def reached(game):
        return {"action", kind} <= {str(move).split()[0] for move in game.legal_moves()}

    return save_of(played_until(reached, **options))


def test_a_phone_points_out_a_mission_and_a_boost_on_other_tabs(phone):
    for kind, button, tab in [("activate", "Mission", "Space"), ("boost", "boost", "Board")]:
        phone.load(offering(kind, advanced=True))
        phone.page.get_by_role("tab", name="Frigate").tap()
        way = phone.page.get_by_role("button", name=f"Use a {button}")

        way.tap()

        expect(phone.page.get_by_role("tab", selected=True)).to_have_text(tab)
        expect(way).to_have_count(0)


def test_a_phone_shows_where_its_own_mission_lands(phone):
    phone.load(save_of(played_until(lambda game: deciding(game, "place"))))

    phone.click("card:")

    expect(phone.page.get_by_role("tab", selected=True)).to_have_text("Space")


def test_a_phone_plays_several_turns_by_touch(phone):
    phone.sit("human", "human", advanced=True)

    for _ in range(5):
        phone.click("take-over")
        phone.play_until("take-over")

    assert phone.state()["view"]["turn"] > 3
