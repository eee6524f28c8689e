import re

from playwright.sync_api import expect


def test_gains_in_a_row_are_added_up(desktop):
    page = desktop.page
    desktop.sit("human")

    def gain(index, icon, n):
        words = [{"text": ", gained "}, {"text": "", "icon": icon, "n": n}]
        return {"index": index, "lines": [{"seat": 0, "words": words, "joins": True}]}

    state = desktop.state(0)
    state["log"] += [gain(1, "vp", 2), gain(2, "vp", 2), gain(3, "ship", 1)]
    page.route(re.compile(r"\?since="), lambda route: route.fulfill(json=state))
    page.reload()

    last = page.get_by_role("log").locator("p").last
    expect(last).to_contain_text(re.compile(r"first\s*, gained\s*4\s*and\s*1\s*$"))
    expect(last.get_by_role("img", name="4 VP")).to_be_visible()
    expect(last.get_by_role("img", name="1 ship")).to_be_visible()
