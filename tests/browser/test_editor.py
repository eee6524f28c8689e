"""An owner enters the faces of their box, and never sees the file."""

import pytest
from playwright.sync_api import expect

from black_angel.content.editing.draft import Draft
from black_angel.content.loading import standard_text
from tests.browser.editor import Editor, open_file
from tests.browser.measures import clipped_text, serious_violations, small_targets
from tests.support.server import Server

pytestmark = pytest.mark.slow


def editor_of(visitor):
    visitor.page.goto("/gallery")
    return Editor(visitor)


def test_a_mission_takes_a_few_taps_and_is_kept_and_played(phone):
    page, editor = phone.page, editor_of(phone)
    said = (
        "For each pip of a gray die: pay 2 robots for 1 resource and 7 VP. "
        "On placing: gain 3 VP. New on the display: green, then orange."
    )

    editor.open("gray-13")
    editor.tap("Activation", "Pay 1 robot", "Pay 1 robot", "Gain 1 resource", "7 VP")
    editor.tap("Placing", "3 VP", "Add a green technology", "Add an orange technology")
    expect(editor.sentence).to_have_text(said)
    assert small_targets(page) + clipped_text(page) + serious_violations(page) == []
    editor.save()
    assert editor.taps <= 12

    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("My box")
    expect(editor.entry("gray-13")).to_contain_text(f"Mission 33 {said}")
    expect(editor.entry("gray-13")).to_contain_text("Entered")
    expect(editor.entry("gray-14")).to_contain_text("Still ours")
    editor.expect_entered(1)

    phone.press(page.get_by_test_id("play-with-this"))
    phone.click_one_of(phone.controls())
    table = page.url.rpartition("/")[2]
    assert page.request.get(f"/api/tables/{table}/pack").json()["missions"][32]["text"] == said


def test_every_kind_of_face_is_entered_and_survives_export_and_import(desktop, visit):
    page, editor = desktop.page, editor_of(desktop)
    hex = editor.sheet.get_by_role("button", name="Back, lane 4")

    editor.open("tile-green-16")
    editor.tap("Gain a ship move of up to 2 hexes", "More", "Or: add another choice", "1 VP")
    editor.tap("Turn this tile over to set an orange die to 3.", "Save and next")
    expect(editor.sheet).to_have_accessible_name("Advanced tile 1")
    editor.tap("More", "die in your compartment", "gray die in your compartment")
    editor.save()
    editor.open("ravager-1")
    editor.tap("6", "Hits a die (green)")
    editor.save()
    editor.open("strip-1")
    for brush, taps in (("asteroids", 1), ("Ravager", 2), ("comet", 1)):
        editor.tap(brush)
        hex.click(click_count=taps)
    editor.tap("Ravager")
    editor.sheet.get_by_role("button", name="Back, lane 0: green, 1 Ravager").click()
    editor.save()
    editor.open("hal-12")
    editor.tap("Command (gray)", within="Half A")
    expect(editor.sheet.get_by_role("alert")).to_contain_text("halves")
    expect(editor.button("Save")).to_be_disabled()
    page.keyboard.press("Escape")
    editor.open("hal-12")
    expect(editor.sheet.get_by_role("alert")).to_contain_text("halves")
    editor.tap("Discover technology", within="Half B")
    editor.tap("Save and next")
    editor.tap("More", within="1 debris")
    editor.tap("Save and next")
    editor.sheet.get_by_role("button", name="Move down").first.click()
    editor.tap("Save and next")
    editor.tap("3", within="Advanced row")
    editor.tap("Less", "Save and next")
    expect(editor.sheet).to_have_accessible_name("Second player")
    editor.tap("Gain 1 ship")
    editor.save()
    editor.expect_entered(9)

    file = editor.download()
    data = Draft.read(file).data
    assert data["tiles"][-1] == {
        "colour": "green",
        "effect": "ship move 3 or 1 vp",
        "boost": "set orange die",
    }
    assert data["advanced_tiles"][0] == "3 vp per gray die"
    assert data["ravagers"][0] == {"action": 6, "penalty": "damage green die"}
    assert data["strips"][0]["back"][4] == "asteroids ravager ravager comet"
    assert data["strips"][0]["back"][0] == "green ravager"
    assert data["hal_cards"][11] == {"a": "gray command", "b": "discover"}
    assert (data["hal_chart"]["debris"], data["actions"][0]) == (3, "discover")
    assert (data["prices"]["advanced"], len(data["prices"]["display"])) == (3, 5)
    assert data["bonuses"][0] == "1 ship"

    friend = editor_of(visit())
    for _ in range(2):
        open_file(friend.page, file.encode())
        expect(friend.page.get_by_text("has no mistakes")).to_be_visible()
        friend.expect_entered(9)
    assert friend.download() == file
    assert len(friend.page.request.get("/api/my-packs").json()) == 1
    expect(page.get_by_role("navigation", name="Packs")).to_contain_text("9 of 182 entered")

    friend.enter_a_mission("gray-1", 2)
    open_file(friend.page, file.encode())
    friend.expect_entered(9)
    friend.button("Choose the players").click()
    namesakes = friend.page.get_by_label("Pack of cards").locator("option", has_text="My box")
    expect(namesakes).to_contain_text(["My box · 9 of 182", "My box · 10 of 182"])


def test_a_face_that_is_left_half_done_is_neither_entered_nor_lost(desktop):
    page, editor = desktop.page, editor_of(desktop)
    questions = []
    page.on("dialog", lambda question: (questions.append(question.type), question.accept()))
    editor.open("orange-8")
    editor.tap("Pay 1 ship")
    page.keyboard.press("Escape")
    expect(editor.entry("orange-8")).to_contain_text("Not saved")
    editor.open("orange-9")
    editor.tap("Pay 1 tile")
    page.reload()
    expect(editor.entry("orange-9")).to_contain_text("Not saved")
    assert (questions, page.request.get("/api/my-packs").json()) == (["beforeunload"], [])

    editor.open("orange-9")
    expect(editor.sentence).to_contain_text("pay 1 tile for nothing")
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(editor.sentence).to_contain_text("When ejected")
    editor.tap("Save")
    expect(page.get_by_test_id("saved")).to_have_text("Not saved: Mission 8")
    page.reload()
    editor.button("Enter the next").click()
    expect(editor.sentence).to_contain_text("pay 1 ship for nothing")
    editor.tap("Cancel")
    expect(editor.entry("orange-8")).to_contain_text("Still ours")
    editor.expect_saved()
    editor.expect_entered(1)


def test_a_face_is_copied_and_changes_are_undone_even_after_a_reload(desktop):
    page, editor = desktop.page, editor_of(desktop)
    editor.open("orange-1")
    editor.tap("Gain 1 ship", "Gain 1 robot", "Undo the last tap", "Copy", "Save and next")
    expect(editor.sheet).to_have_accessible_name("Mission 2")
    editor.tap("9 VP", "Cancel")
    editor.open("green-1")
    editor.tap("Paste")
    editor.save()
    pasted = "For each pip of a green die: gain 1 ship. On placing: gain 5 VP."
    expect(editor.entry("green-1")).to_contain_text(pasted)
    expect(editor.entry("orange-2")).to_contain_text("Spice Terraces")
    editor.expect_entered(2)

    page.reload()
    editor.expect_entered(2)
    page.keyboard.press("Control+z")
    expect(page.get_by_test_id("saved")).to_have_text("Undone: Mission 41")
    expect(editor.entry("green-1")).to_contain_text("Trophy Hunt")
    editor.expect_entered(1)
    editor.button("Redo").click()
    expect(editor.entry("green-1")).to_contain_text(pasted)


def test_two_tabs_and_a_cut_in_the_network_lose_no_face(desktop):
    page, editor = desktop.page, editor_of(desktop)
    editor.enter_a_mission("orange-1", 1)
    (stored,) = page.request.get("/api/my-packs").json()
    path = f"/api/my-packs/{stored['id']}"
    other = Draft.read(page.request.get(path).json()["file"])
    other = other.edited("orange-2", other.forms["orange-1"])
    assert page.request.put(path, data={"version": stored["version"], "file": other.text()}).ok

    page.route("**/api/packs/edit", lambda route: route.abort())
    editor.open("orange-3")
    editor.tap("3 VP", "Save")
    expect(page.get_by_test_id("saved")).to_have_text("Not saved yet")
    page.unroute("**/api/packs/edit")

    editor.expect_saved()
    editor.expect_entered(3)
    assert page.request.get(path).json()["entered"] == 3
    assert all("ERR_FAILED" in error or "409" in error for error in desktop.errors)
    desktop.errors.clear()


def test_packs_are_offered_in_the_form_with_their_latest_faces_until_deleted(desktop):
    page, editor = desktop.page, editor_of(desktop)
    name = "<b>Boîte</b>"

    def played():
        desktop.controls()
        return page.request.get(f"/api/tables/{page.url.rpartition('/')[2]}/pack").json()

    page.get_by_role("button", name="Lean").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Lean")
    editor.button("Start my own").click()
    expect(editor.sheet.get_by_role("textbox")).to_be_focused()
    page.keyboard.type(name)
    page.keyboard.press("Enter")
    editor.expect_saved()
    editor.expect_entered(0)

    page.goto("/")
    form = desktop.open_form()
    form.get_by_text("Solo", exact=True).click()
    expect(form.get_by_label("Pack of cards").locator("option")).to_have_text(
        ["Standard", "Lean", name]
    )
    form.get_by_label("Pack of cards").select_option(label=name)
    editor.button("Start the game").click()
    lean = page.request.get("/api/packs/lean").json()
    assert played() == {**lean, "name": name}

    page.goto("/gallery")
    editor.enter_a_mission("orange-1", 11)
    page.goto("/")
    page.get_by_test_id("quick-start").click()
    assert "1 debris for 11 VP" in played()["missions"][0]["text"]

    page.goto("/gallery")
    editor.button("Delete").click()
    editor.button("Delete the pack").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Standard")
    assert editor.download() == standard_text()
    page.goto("/")
    expect(page.get_by_test_id("quick-start")).not_to_contain_text("pack")
    desktop.open_form().get_by_label("Pack of cards").select_option("lean")
    editor.button("Start the game").click()
    assert played() == lean


def test_a_pack_that_waits_for_the_passphrase_outlasts_a_reload(visit, tmp_path):
    with Server(tmp_path, "--passphrase", "open sesame") as server:
        desktop = visit(url=server.url)
        page, editor = desktop.page, editor_of(desktop)
        asked = page.get_by_label("Passphrase", exact=True)
        editor.open("orange-1")
        editor.tap("8 VP", "Save")
        asked.press("Escape")
        expect(page.get_by_role("alert")).to_contain_text("only with its passphrase")
        assert "8 vp" in editor.download()

        page.on("dialog", lambda question: question.accept())
        page.reload()
        asked.fill("open sesame")
        asked.press("Enter")

        editor.expect_saved()
        expect(editor.entry("orange-1")).to_contain_text("gain 8 VP")
        page.goto("about:blank")
    assert all("401" in error for error in desktop.errors)
    desktop.errors.clear()
