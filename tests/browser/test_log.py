import re

from playwright.sync_api import expect


def test_gains_and_payments_in_a_row_are_added_up(desktop):
    page = desktop.page
    desktop.sit("human")

    def line(index, verb, icon, n):
        words = [{"text": f", {verb} "}, {"text": "", "icon": icon, "n": n}]
        return {"index": index, "lines": [{"seat": 0, "words": words, "joins": True}]}

    state = desktop.state(0)
    gains = [("gained", "vp", 2), ("gained", "vp", 2), ("gained", "ship", 1)]
    trades = [("paid", "debris", 1), ("gained", "vp", 3)] * 3
    state["log"] += [line(n, *told) for n, told in enumerate(gains + trades, 1)]
    page.route(re.compile(r"\?since="), lambda route: route.fulfill(json=state))
    page.reload()

    last = page.get_by_role("log").locator("p").last
    told = "first , gained 4 and 1 , paid 3 , gained 9 $"
    expect(last).to_contain_text(re.compile(told.replace(" ", r"\s*")))
    for amount in ("4 VP", "1 ship", "3 debris", "9 VP"):
        expect(last.get_by_role("img", name=amount)).to_be_visible()
