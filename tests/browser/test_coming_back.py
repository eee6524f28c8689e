import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.company import button, excuse, gather, play_elsewhere, post, say, story
from tests.server.running import Server

pytestmark = pytest.mark.slow


def stop_in_mid_turn(visitor):
    visitor.sit("human")
    visitor.click("die:0:")
    return decision_of(visitor)


def decision_of(visitor):
    controls = visitor.controls()
    log = visitor.page.get_by_role("log")
    return controls, visitor.prompt.text_content(), log.text_content()


def test_a_reload_returns_to_the_same_decision(desktop):
    decision = stop_in_mid_turn(desktop)

    desktop.page.reload()

    assert decision_of(desktop) == decision


def test_the_page_outlives_a_restart_of_the_server(visit, tmp_path):
    with Server(tmp_path) as server:
        visitor = visit(url=server.url)
        decision = stop_in_mid_turn(visitor)
        notice = visitor.page.get_by_role("alert")

        server.stop()
        expect(notice).to_contain_text("Reconnecting")
        server.start()
        expect(notice).to_be_hidden()

        assert decision_of(visitor) == decision
        visitor.page.reload()
        assert decision_of(visitor) == decision
        visitor.undo.click()
        expect(visitor.control("sequence-b")).to_be_visible()
        visitor.page.close()
    excuse(visitor, "net::ERR_")


def test_a_game_is_resumed_and_deleted_from_the_home_page(desktop):
    decision = stop_in_mid_turn(desktop)
    page = desktop.page

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Home", exact=True).click()
    page.get_by_role("link", name="Resume").click()
    assert decision_of(desktop) == decision

    page.goto("/")
    page.get_by_role("button", name="Delete this game").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.get_by_text("None yet")).to_be_visible()


def test_a_stale_move_is_explained_and_the_table_catches_up(desktop):
    page = desktop.page
    # With a silent socket, the page does not hear of a move made elsewhere.
    page.route_web_socket("**/updates*", lambda socket: None)
    desktop.sit("human")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    other_tab.locator('[data-move^="die:0:"]').first.click()
    expect(other_tab.get_by_test_id("prompt")).to_contain_text("use the die")

    desktop.click("sequence-b")

    expect(page.get_by_role("alert")).to_be_visible()
    expect(desktop.prompt).to_contain_text("use the die")
    excuse(desktop, "409")


def test_a_missing_table_says_so(desktop):
    desktop.page.goto("/tables/nowhere")

    expect(desktop.page.get_by_role("alert")).to_contain_text("There is no table here")
    expect(desktop.page.get_by_role("link", name="Home")).to_be_visible()
    excuse(desktop, "404")


def test_a_move_whose_answer_is_lost_applies_once_with_no_error(desktop):
    page = desktop.page
    page.route_web_socket("**/updates*", lambda socket: None)
    desktop.sit("human")
    version = desktop.state()["version"]

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/moves", lose_the_answer, times=1)
    desktop.click("die:0:")

    expect(desktop.prompt).to_contain_text("use the die")
    expect(page.get_by_role("alert")).to_be_hidden()
    assert desktop.state()["version"] == version + 1
    excuse(desktop, "net::ERR_", "409")


def refuse_once(page, path, status, detail=None, **more):
    body = {"json": {"detail": detail, **more}} if detail else {"body": "Bad gateway"}
    page.route(path, lambda route: route.fulfill(status=status, **body), times=1)


def test_passing_faults_are_waited_out_and_lasting_ones_are_told(desktop):
    page, alert = desktop.page, desktop.page.get_by_role("alert")
    refuse_once(page, "**/own", 503, "the database cannot be read")
    desktop.sit("human")

    refuse_once(page, "**/moves", 503, "nothing was changed, as the disk is full")
    desktop.click("die:0:")
    expect(alert).to_have_text("Nothing was changed, as the disk is full.")
    assert desktop.state()["played"] == 0

    refuse_once(page, "**/moves", 502)
    desktop.click("die:0:")
    expect(desktop.prompt).to_contain_text("use the die")
    expect(alert).to_be_hidden()

    refuse_once(page, "**/own", 500, "the server has a fault")
    page.reload()
    expect(alert).to_contain_text("The table cannot be opened")
    damaged = {"id": "refusal-damaged", "args": {"cause": "no snapshot"}}
    refuse_once(page, "**/own", 500, "this game is damaged", reason=damaged)
    button(desktop, "Try again").click()
    expect(alert).to_contain_text("This table is damaged")
    excuse(desktop, "500", "502", "503")


def test_with_no_sockets_the_game_goes_on_and_its_deletion_is_told(desktop):
    page = desktop.page
    page.route_web_socket("**/updates*", lambda socket: socket.close())
    desktop.sit("human")
    before = story(desktop)

    state = desktop.state(0)
    path, token = f"/tables/{state['id']}", desktop.table["seats"][0]["token"]
    post(desktop, f"{path}/moves", token, version=state["version"], move="sequence-b")
    expect(page.get_by_role("log").first).not_to_have_text(before)

    page.request.delete(f"/api{path}")
    expect(page.get_by_role("alert")).to_contain_text("There is no table here")
    excuse(desktop, "404")


def test_a_move_shows_by_its_push_and_a_late_answer_changes_nothing(desktop):
    page = desktop.page
    desktop.sit("human")
    before = story(desktop)
    held = []
    page.route("**/moves", lambda route: held.append((route, route.fetch())), times=1)
    desktop.click("die:0:")
    expect(desktop.prompt).to_contain_text("use the die")
    desktop.undo.click()
    expect(desktop.control("sequence-b")).to_be_visible()

    [(route, answer)] = held
    with page.expect_event("requestfinished", lambda request: request.url.endswith("/moves")):
        route.fulfill(response=answer)

    assert story(desktop) == before
    desktop.click("die:0:")
    expect(desktop.prompt).to_contain_text("use the die")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_seat_in_two_tabs_stays_in_step(desktop):
    desktop.sit("human")
    other_tab = desktop.page.context.new_page()
    other_tab.goto(desktop.page.url)

    desktop.click("die:0:")
    expect(other_tab.get_by_test_id("prompt")).to_contain_text("use the die")
    other_tab.get_by_role("button", name="Undo").click()
    expect(desktop.control("sequence-b")).to_be_visible()
    desktop.click("die:0:")
    desktop.play_until("end-turn")
    desktop.click("end-turn")

    expect(other_tab.get_by_role("log")).to_have_text(story(desktop))
    expect(other_tab.get_by_test_id("hand")).to_have_text(desktop.hand.text_content())


def test_someone_who_was_offline_catches_up_on_moves_and_chat(desktop, visit):
    ada, ben = gather(desktop, visit())
    notice = ben.page.get_by_role("alert")
    ben.page.context.set_offline(True)
    expect(notice).to_contain_text("Reconnecting")
    play_elsewhere(ada)
    button(ada, "Chat").click()
    say(ada, "Your turn")
    expect(ada.page.get_by_role("log", name="Messages")).to_contain_text("Your turn")

    ben.page.context.set_offline(False)

    expect(notice).to_be_hidden()
    expect(ben.control("sequence-b")).to_be_visible()
    expect(button(ben, "Chat: 1 unread")).to_be_visible()
    recap = ben.page.get_by_role("region", name="Since your last move")
    expect(recap).to_contain_text("Ada took")
    excuse(ben, "net::ERR_")


def test_a_socket_that_died_in_its_sleep_is_replaced_on_waking(desktop):
    page = desktop.page
    sockets = []

    def let_the_first_die(socket):
        sockets.append(socket)
        if len(sockets) > 1:
            socket.connect_to_server()

    page.route_web_socket("**/updates*", let_the_first_die)
    page.clock.install()
    desktop.sit("human", "human")
    waiting = page.title()
    state = play_elsewhere(desktop)

    page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    page.clock.fast_forward(5000)

    expect(page).not_to_have_title(waiting)
    assert state["seats"][state["current_seat"]]["name"] in page.title()
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_move_made_while_the_server_is_down_is_sent_when_it_is_back(visit, tmp_path):
    with Server(tmp_path) as server:
        ada, ben = gather(visit(url=server.url), visit(url=server.url))
        version = ada.state()["version"]
        server.stop()

        ada.control("die:0:").click()
        expect(ada.page.get_by_role("alert")).to_contain_text("Reconnecting")
        server.start()

        for person in (ada, ben):
            expect(person.prompt).to_contain_text("must use the die")
            expect(person.page.get_by_role("alert")).to_be_hidden()
        assert ada.state()["version"] == version + 1
        for person in (ada, ben):
            person.page.close()
            excuse(person, "net::ERR_")


def test_the_page_follows_a_server_back_to_its_backup(visit, tmp_path):
    live, backup = tmp_path / "live", tmp_path / "backup"
    live.mkdir()
    with Server(tmp_path, database=f"sqlite:///{live / 'games.sqlite'}") as server:
        visitor = visit(url=server.url)
        visitor.sit("human")
        decision = decision_of(visitor)
        shutil.copytree(live, backup)
        visitor.click("die:0:")

        server.stop()
        shutil.rmtree(live)
        backup.rename(live)
        server.start()

        expect(visitor.control("sequence-b")).to_be_visible()
        assert decision_of(visitor) == decision
        visitor.page.close()
    excuse(visitor, "net::ERR_")


def test_a_tab_over_the_limit_says_so_and_can_try_again(visit, tmp_path):
    with Server(tmp_path, "--limit", "sockets_per_table=2") as server:
        ada, ben = visit(url=server.url), visit(url=server.url)
        gather(ada, ben)
        status = ada.page.get_by_test_id("status-1")
        expect(status).to_have_text("online")
        tab = ada.page.context.new_page()

        tab.goto(ada.page.url)

        expect(tab.get_by_role("alert")).to_contain_text("The limit is 2")
        ben.page.close()
        expect(status).to_have_text("away")
        tab.get_by_role("button", name="Try again").click()
        expect(tab.get_by_test_id("status-1")).to_have_text("away")
        ada.page.close()
        tab.close()
