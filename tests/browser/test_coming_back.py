from playwright.sync_api import expect

from tests.support.server import Server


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
    # The browser itself reports each connection that was refused.
    visitor.errors = [error for error in visitor.errors if "net::ERR_" not in error]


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
    page.route_web_socket("**/updates", lambda socket: None)
    desktop.sit("human")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    other_tab.locator('[data-move^="die:0:"]').first.click()
    expect(other_tab.get_by_test_id("prompt")).to_contain_text("use the die")

    desktop.click("sequence-b")

    expect(page.get_by_role("alert")).to_be_visible()
    expect(desktop.prompt).to_contain_text("use the die")
    desktop.errors = [error for error in desktop.errors if "409" not in error]


def test_a_missing_table_says_so(desktop):
    desktop.page.goto("/tables/nowhere")

    expect(desktop.page.get_by_role("alert")).to_be_visible()
    expect(desktop.page.get_by_role("link", name="Home")).to_be_visible()
    desktop.errors = [error for error in desktop.errors if "404" not in error]
