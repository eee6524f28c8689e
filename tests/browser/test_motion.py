"""The page's clock stands still here unless a test winds it, so nothing depends on real time."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.saves import opening, save_of
from tests.browser.visitor import DESKTOP, PHONE, Visitor
from tests.support.faces import hal_card, mission, missions, tile
from tests.support.positions import Seat, row, table
from tests.support.server import eventually
from tests.support.tables import IDLE

pytestmark = pytest.mark.slow

# Until every likeness of a move has been made.
SET_OFF_MS = 110
GLANCE_MS = 150

# For each likeness of a kind, the spots that its middle is on as it sets off and as it lands.
_WAYS = """([kind, spots]) => {
    const middle = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    };
    const spotAt = ([x, y]) => spots.find((name) => {
        const spot = document.querySelector(`[data-spot="${name}"]`);
        return spot && Math.hypot(middle(spot)[0] - x, middle(spot)[1] - y) < 3;
    });
    return [...document.querySelectorAll(`[data-ghost="${kind}"]`)].map((ghost) => {
        const [flight] = ghost.getAnimations();
        return [0, flight.effect.getComputedTiming().endTime - 1].map((time) => {
            flight.currentTime = time;
            return spotAt(middle(ghost)) ?? null;
        });
    });
}"""


class Watcher(Visitor):
    def __init__(self, browser, url, device, speed, motion):
        super().__init__(browser, url, {**device, "reduced_motion": motion}, speed)
        page = self.page
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        self.caption = page.get_by_test_id("caption")
        self.skip = page.get_by_role("button", name="Skip")
        self.moves = page.locator("[data-move]")
        self.ghosts = page.locator("[data-ghost]")

    def open(self, position, *bots):
        save = json.loads(position.game.dumps())
        if bots:
            save["seats"] = [{"name": f"Seat {n}", "bot": bot} for n, bot in enumerate(bots)]
        self.load(json.dumps(save))
        self.freeze()
        return self

    def freeze(self):
        """Whatever sets off stays in the air."""
        browser = self.page.context.new_cdp_session(self.page)
        browser.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def move(self, *picks):
        """Clicks through one move, and draws the first frames of its result."""
        layer = self.page.locator("[data-version]")
        version = layer.get_attribute("data-version")
        for pick in picks:
            self.press(self.control(pick))
        expect(layer).not_to_have_attribute("data-version", version)
        self.page.clock.run_for(SET_OFF_MS)

    def watch(self):
        """Each caption until there is something to click, with how long it stayed."""
        told = {}
        while not self.moves.count():
            text = " ".join(" ".join(self.caption.all_inner_texts()).split())
            told[text] = told.get(text, 0) + GLANCE_MS
            self.page.clock.run_for(GLANCE_MS)
        return told

    def ways(self, kind, *spots):
        return self.page.evaluate(_WAYS, [kind, spots])

    def spot(self, name):
        return self.page.locator(f'[data-spot="{name}"]')


@pytest.fixture
def watch(chromium, server):
    watchers = []

    def open_table(position, *bots, device=DESKTOP, speed=None, motion="no-preference"):
        watchers.append(Watcher(chromium, server.url, device, speed, motion))
        return watchers[-1].open(position, *bots)

    yield open_table
    for watcher in watchers:
        watcher.page.context.close()
    assert [error for watcher in watchers for error in watcher.errors] == []


def before_hal():
    """He will place a Mission worth 2 VP, which draws a Ravager."""
    return table(
        Seat(locker="gray 0"),
        players=1,
        hal="green 2",
        hal_cards=[hal_card("green command", "discover")],
        mission_decks={"green": [mission("green", "2 vp"), *missions("green", 3)]},
        hexes={(0, 0): "green", (0, 1): "gray ravager"},
    ).play("die gray 0", "action 3")


def before_bots():
    return table(Seat(locker="gray 0")).play("die gray 0", "action 3")


def assert_in_order(told, *phrases):
    captions = iter(told)
    for phrase in phrases:
        assert any(phrase in caption for caption in captions), (phrase, list(told))


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_hals_turn_plays_a_step_at_a_time_and_moves_only_if_it_may(watch, motion):
    me = watch(before_hal(), motion=motion)
    me.move("end-turn")

    assert me.state()["view"]["players"][1]["vp"] == 12
    expect(me.spot("vp:1")).to_have_text("10")
    expect(me.page.get_by_role("log")).not_to_contain_text("Hal")
    assert me.moves.count() == 0

    told = me.watch()

    assert_in_order(told, "You drew", "turned his card", "action 5", "placed", "landed on action")
    assert sum(told.values()) < 4500
    expect(me.spot("vp:1")).to_have_text("12")
    expect(me.caption).to_be_hidden()
    flown = me.ghosts.evaluate_all("(all) => all.map((ghost) => ghost.dataset.ghost)")
    assert set(flown) >= {"die", "mission", "vp", "ravager"} if motion != "reduce" else not flown


@pytest.mark.parametrize("by", ["button", "key", "click"])
def test_hals_turn_can_be_cut_short_and_that_plays_nothing(watch, by):
    me = watch(before_hal())
    me.move("end-turn")
    version = me.state()["version"]

    if by == "button":
        me.skip.click()
    elif by == "key":
        me.page.keyboard.press("Enter")
    else:
        me.spot("locker:0").click(force=True)

    expect(me.control("locker:0")).to_be_visible()
    expect(me.spot("vp:1")).to_have_text("12")
    expect(me.skip).to_be_hidden()
    assert me.state()["version"] == version


def test_the_speed_is_set_in_the_menu_and_remembered(watch):
    me = watch(before_hal())
    took = []
    for speed in ("Slow", "Fast", "Instant"):
        me.page.get_by_role("button", name="Menu").click()
        me.page.get_by_label(speed).check()
        me.open(before_hal()).move("end-turn")
        took.append(sum(me.watch().values()))

    assert took[0] > 3 * took[1] > took[2] == 0
    assert me.ghosts.count() == 0


def test_bots_wait_their_turn_to_be_shown(watch):
    me = watch(before_bots(), None, "easy", "easy")
    me.move("end-turn")
    eventually(lambda: me.state()["current_seat"] == 0)

    assert me.moves.count() == 0
    expect(me.page.get_by_role("log")).not_to_contain_text("Seat 1")
    assert_in_order(me.watch(), "You drew", "Seat 1 ", "Seat 2 ")


def test_a_hidden_tab_keeps_no_queue(watch):
    me = watch(before_bots(), None, "easy", "easy")
    me.move("end-turn")

    me.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")

    expect(me.control("locker:0")).to_be_visible()


def test_a_hand_is_covered_while_a_bot_plays_on_to_the_next_person(watch):
    position = table(Seat(locker="gray 0", hand=missions("gray", 1)))
    me = watch(position.play("die gray 0", "action 3"), None, "easy", None)
    me.click("take-over")
    me.move("end-turn")

    expect(me.page.get_by_test_id("covered-hand")).to_be_visible()
    expect(me.hand).to_be_hidden()
    expect(me.page.locator("body")).not_to_contain_text("Errand")
    me.page.clock.run_for(600)
    expect(me.caption).to_contain_text("Seat 1")


def test_a_friends_move_is_not_held_behind_a_bots(watch):
    me = watch(before_bots(), None, "easy", "easy")
    path = f"/api/tables/{me.table['id']}"
    me.move("end-turn")
    state = eventually(lambda: (state := me.state(0))["moves"] and state)

    # The same seat on another device: a person's move that this page did not make.
    headers = {"Authorization": f"Bearer {me.table['seats'][0]['token']}"}
    [locked] = [offer["move"] for offer in state["moves"] if offer["picks"] == ["locker:0"]]
    move = {"version": state["version"], "move": locked}
    assert me.page.request.post(f"{path}/moves", headers=headers, data=move).ok

    expect(me.control("action:3")).to_be_visible()


def test_a_click_lands_during_a_flight_and_undo_flies_back(watch):
    me = watch(table(Seat(dice="orange 2, gray 1"), players=1))
    ends = "die:0:orange:2:orange", "taken-die", "emblem:2"

    me.move("die:0:orange:2")
    assert me.ways("die", *ends) == [[None, "taken-die"]]
    expect(me.spot("taken-die").locator(".die")).to_be_hidden()
    me.move("action:2")
    assert me.ways("die", *ends) == [["taken-die", "emblem:2"]]

    me.undo.click()
    expect(me.control("action:2")).to_be_visible()
    me.page.clock.run_for(SET_OFF_MS)
    assert me.ways("die", *ends) == [["emblem:2", "taken-die"]]


def test_a_tile_pushes_its_row_and_the_last_is_ejected_on_a_scaled_stage(watch):
    seat = Seat(dice="orange 3", grid=row(1, tile(), tile("gray"), tile("green")))
    position = table(seat, players=1, display=[tile()]).play("die orange 3", "action 2")
    me = watch(position, device={"viewport": {"width": 1280, "height": 720}})

    me.move("display:0")
    assert me.ways("tile", "display:0", "carried-tile") == [["display:0", "carried-tile"]]
    me.move("slot:0")

    ways = me.ways("tile", "cell:0:0", "cell:0:2", "ejected-tiles:0")
    assert ways == [[None, "cell:0:0"], ["cell:0:2", "ejected-tiles:0"]]
    pushed = me.spot("cell:0:1").locator(".tile").bounding_box()
    assert pushed == pytest.approx(me.spot("cell:0:0").bounding_box(), abs=1)


def test_sequence_b_rolls_and_then_the_rear_strip_leaves(watch):
    me = watch(table(players=1))
    strips = me.page.locator(".strip")

    me.move("sequence-b")
    supplies = [f"supply:{colour}" for colour in ("orange", "gray", "green")]
    assert [start for start, _ in me.ways("die", *supplies)] == [None, *supplies]
    expect(strips).to_have_count(5)

    me.page.clock.run_for(1000)
    expect(me.caption).to_contain_text("The Black Angel advanced")
    expect(strips).to_have_count(6)
    expect(me.spot("hex:0:0")).to_have_count(1)
    me.skip.click()
    expect(strips).to_have_count(5)


def test_a_phone_turns_to_the_action_and_pieces_fly_to_other_tabs(watch):
    me = watch(before_hal(), device=PHONE)
    me.move("end-turn")
    assert me.ways("mission", "tab:frigate", "tab:board") == [["tab:frigate", "tab:board"]]

    tabs = []
    while not me.moves.count():
        tab = me.page.get_by_role("tab", selected=True).inner_text()
        tabs += [tab] * (tab not in tabs[-1:])
        me.page.clock.run_for(GLANCE_MS)
    assert tabs == ["Space", "Frigate", "Space", "Frigate"]


def test_a_review_flies_a_step_either_way_and_lands_at_once_after_a_jump(watch):
    position = table(
        Seat(locker="gray 0"), players=1, hal="gray 1", ending="ravagers", turns_left=2
    )
    me = watch(position.play(*IDLE))
    me.page.goto(f"/tables/{me.table['id']}/review")
    me.freeze()

    def step(name, die_is_out):
        me.page.get_by_role("button", name=name, exact=True).click()
        expect(me.spot("die:0:gray:0:gray")).to_have_count(0 if die_is_out else 1)
        me.page.clock.run_for(SET_OFF_MS)

    step("Next move", die_is_out=True)
    step("Previous move", die_is_out=False)
    assert [end for _, end in me.ways("die", "die:0:gray:0:gray")] == [None, "die:0:gray:0:gray"]
    step("End", die_is_out=True)
    assert me.ghosts.count() == 0


def test_a_whole_game_in_real_time_leaves_nothing_in_the_air(chromium, server):
    me = Visitor(chromium, server.url, {**DESKTOP, "reduced_motion": "no-preference"}, "fast")
    with me.page.context:
        me.load(save_of(opening(advanced=True)))

        me.play_until()

        expect(me.page.locator("[data-ghost]")).to_have_count(0)
        expect(me.page.locator(".strip")).to_have_count(5)
        assert me.errors == []
