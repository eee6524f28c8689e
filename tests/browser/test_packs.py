import re

import pytest
from playwright.sync_api import expect

from black_angel.content.loading import standard_text
from tests.browser.editor import open_file

pytestmark = pytest.mark.slow

JAPANESE = "星間交易"
MARKUP = "<img src=x onerror=a()>"
CROWDED = " or ".join(
    f"{n} vp + 20 ships + 20 robots + 20 debris + 20 vp per gray mission in space"
    for n in range(11, 15)
)


def renamed(pack, mission):
    """The standard pack under another name, with every Mission named alike but for a number."""
    names = iter([pack, *(f"{mission} {n}" for n in range(1, 61))])
    return re.sub(r'(?m)^name = ".*"', lambda _: f'name = "{next(names)}"', standard_text())


def test_the_gallery_shows_every_face_with_its_sentence(desktop):
    page = desktop.page
    pack = page.request.get("/api/packs/standard").json()
    page.goto("/")
    page.get_by_role("link", name="Gallery").click()

    def entries(label):
        return page.locator(f'li[aria-label^="{label} "]')

    for label, faces in {
        "Mission": pack["missions"],
        "Starting tile": pack["starting_tiles"],
        "Tile": pack["tiles"],
        "Advanced tile": pack["advanced_tiles"],
        "Ravager": pack["ravagers"],
        "Action": pack["actions"],
        "Hal\u2019s card": [card["b"] for card in pack["hal_cards"]],
    }.items():
        expect(entries(label)).to_contain_text([face["text"] for face in faces])
    expect(entries("Tile")).to_contain_text([tile["boost"]["text"] for tile in pack["tiles"]])
    expect(entries("Strip").locator("li")).to_contain_text(
        [lane["terrain"] for strip in pack["strips"] for lane in strip["front"] + strip["back"]]
    )
    expect(page.locator("#hals-chart li")).to_contain_text(
        [f"He scores {word['n']} VP" for word in pack["hal_chart"]]
    )
    expect(page.locator("#prices")).to_contain_text(f"costs {pack['advanced_price']} pip")
    expect(page.locator("#bonuses li")).to_contain_text([b["text"] for b in pack["bonuses"]])

    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.path().read_text(encoding="utf-8") == standard_text()


def test_a_pack_from_notepad_is_drawn_as_text_and_played(desktop):
    page = desktop.page
    name = JAPANESE + MARKUP
    page.goto("/")
    desktop.open_form().get_by_text("Solo", exact=True).click()

    open_file(page, renamed(MARKUP, name).replace("\n", "\r\n").encode("utf-16"))
    page.get_by_role("button", name="See its faces").click()
    expect(page.locator('[aria-label="Mission 60"]')).to_contain_text(f"{name} 60")
    expect(page.locator("img")).to_have_count(0)
    page.get_by_role("button", name="Close").last.click()
    page.get_by_role("button", name="Start the game").click()

    expect(desktop.hand).to_contain_text(name)
    desktop.play_until("end-turn")
    desktop.click("end-turn")
    page.get_by_test_id("turn").get_by_role("button", name=re.compile("^You ")).last.click()
    expect(page.get_by_role("log")).to_contain_text(name)
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("navigation")).to_contain_text(f"Pack: {MARKUP}")
    expect(page.locator("img")).to_have_count(0)

    page.get_by_role("link", name="Gallery").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)


def test_the_quick_start_plays_the_last_pack_until_it_is_put_away(desktop):
    page = desktop.page
    quick_start = page.get_by_test_id("quick-start")
    page.goto("/")
    desktop.open_form()
    open_file(page, renamed("Mine", JAPANESE).encode())
    page.get_by_role("button", name="Start the game").click()
    expect(desktop.hand).to_contain_text(JAPANESE)

    page.goto("/")
    expect(quick_start).to_contain_text("pack: Mine")
    quick_start.click()
    expect(desktop.hand).to_contain_text(JAPANESE)

    page.goto("/")
    expect(desktop.open_form().get_by_role("group", name="Pack")).to_contain_text("Mine")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Use the standard pack").click()
    expect(quick_start).to_have_text("Play solo against Hal Standard Hal")


def test_a_bad_pack_lists_its_mistakes_and_can_be_mended(desktop, tmp_path):
    page = desktop.page
    start = page.get_by_role("button", name="Start the game")
    file = tmp_path / "mine.toml"
    text = renamed("Mine", MARKUP)
    page.goto("/")
    desktop.open_form().get_by_label("Name of seat 1").fill("Ada")

    file.write_text(text.replace("\nreward =", "\nrewrad =", 2), encoding="utf-8")
    page.get_by_role("group", name="Pack").locator("[type=file]").set_input_files(file)
    mistakes = page.get_by_label("Mistakes").get_by_role("listitem")
    expect(mistakes).to_contain_text([f"Mission {n} '{MARKUP} {n}', rewrad" for n in (1, 2)])
    expect(start).to_be_disabled()

    file.write_text(text.rpartition("[[missions]]")[0], encoding="utf-8")
    page.get_by_role("group", name="Pack").locator("[type=file]").set_input_files(file)
    expect(page.get_by_label("Warnings")).to_contain_text("the pack has 19")
    expect(start).to_be_enabled()
    expect(page.get_by_label("Name of seat 1")).to_have_value("Ada")


def test_long_names_and_crowded_effects_fit_a_phone(phone):
    page = phone.page
    text = renamed("W" * 60, "W" * 57)
    for key in ("activation", "reward", "effect"):
        text = re.sub(rf'\b{key} = "[^"]*"', f'{key} = "{CROWDED}"', text, count=4)
    page.goto("/gallery")

    open_file(page, text.encode())

    expect(page.get_by_role("heading", level=1)).to_have_text("W" * 60)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
