"""Windows' high contrast drops backgrounds and shadows, which the page must make up for."""

from tests.browser.saves import opening, save_of
from tests.browser.visitor import DESKTOP


def style(locator, name, part=None):
    read = "(it, [name, part]) => getComputedStyle(it, part)[name]"
    return locator.first.evaluate(read, [name, part])


def test_pieces_keep_their_colours_and_controls_and_tips_have_edges(visit):
    visitor = visit({**DESKTOP, "forced_colors": "active"})
    visitor.load(save_of(opening()))
    page = visitor.page

    dice = [page.locator(f".die.{colour}") for colour in ("orange", "gray", "green")]
    assert len({style(die, "backgroundImage") for die in dice} - {"none"}) == 3
    assert style(visitor.control("die:0"), "boxShadow", "::after") != "none"
    assert style(visitor.control("sequence-b"), "borderTopStyle") == "solid"

    visitor.control("card:").hover()
    tip = visitor.tooltip.locator("..")
    assert style(tip, "backgroundColor").startswith("rgb(")
    assert style(tip, "borderTopStyle") == "solid"
    assert style(tip.locator(".card .card"), "forcedColorAdjust") == "none"

    page.get_by_role("button", name="Your score").click()
    assert style(page.get_by_role("dialog"), "backgroundColor").startswith("rgb(")
