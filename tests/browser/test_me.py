"""One player on several devices: their link, settings and devices, and the host's link."""

import pytest
from playwright.sync_api import expect

from tests.browser.company import button, excuse, gather, link_in, open_seats, post
from tests.browser.measures import clipped_text, serious_violations, small_targets
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.slow


def player(visitor):
    return visitor.page.request.get("/api/me").json()


def name_field(visitor):
    return visitor.page.get_by_role("textbox", name="Your name")


def rename(visitor, name):
    name_field(visitor).fill(name)
    name_field(visitor).press("Enter")


def paste(visitor, link):
    visitor.page.get_by_role("textbox", name="Link to open").fill(link)
    button(visitor, "Open").click()


def faults(page):
    return [*serious_violations(page), *small_targets(page), *clipped_text(page)]


def test_a_link_brings_games_and_settings_to_a_phone_until_it_is_deleted(desktop, phone):
    post(desktop, "/tables", seats=["human", "open"])
    desktop.page.goto("/")
    desktop.page.get_by_role("link", name="Get my link").click()
    rename(desktop, "Ada")
    assert player(desktop)["id"] is None
    button(desktop, "Make my link").click()
    link = link_in(desktop, "Your personal link")
    assert "language" not in player(desktop)["settings"]

    post(phone, "/tables", seats=["human"])
    phone.page.goto(link)
    expect(phone.page.get_by_text("This link belongs to Ada.")).to_be_visible()
    assert "#" not in phone.page.url
    phone.page.reload()
    expect(phone.page.get_by_text("This device has 1 game, which is kept.")).to_be_visible()
    assert (player(phone)["id"], faults(phone.page)) == (None, [])
    button(phone, "Yes, this is me").click()
    expect(name_field(phone)).to_have_value("Ada")
    assert faults(phone.page) == []
    paste(phone, link)
    expect(phone.page.get_by_text("That is your own link")).to_be_visible()

    with phone.page.expect_response(lambda answer: answer.request.method == "PATCH") as sent:
        rename(phone, "Zoé")
    assert sent.value.request.post_data_json == {"name": "Zoé", "settings": {}}
    button(phone, "Replace my link").click()
    button(phone, "Replace it").click()
    expect(button(phone, "Hide my link")).to_be_visible()
    desktop.page.evaluate("dispatchEvent(new Event('visibilitychange'))")
    expect(name_field(desktop)).to_have_value("Zoé")
    expect(desktop.page.get_by_text("this one cannot show it")).to_be_visible()
    paste(desktop, link)
    expect(desktop.page.get_by_role("alert")).to_contain_text("may have been replaced")
    excuse(desktop, "403")

    button(phone, "Delete yourself").click()
    button(phone, "Delete me for good").click()
    expect(name_field(phone)).to_have_value("")
    assert player(desktop)["id"] is player(phone)["id"] is None


def test_the_hosts_devices_outlast_their_link_until_they_are_signed_out(visit):
    host, ben, second, stranger = visit(), visit(), visit(PHONE), visit()
    gather(host, ben)
    post(second, "/me/devices", link=post(host, "/me/link")["link"])
    second.page.goto(host.page.url)
    open_seats(host)
    old = link_in(host, "Your secret link")
    stranger.page.goto(old)
    expect(stranger.hand).to_be_visible()
    second.controls()

    button(host, "Replace this link").click()
    button(host, "Replace it").click()

    expect(stranger.page.get_by_role("heading", level=1)).to_have_text("This link no longer works")
    expect(host.page.get_by_role("textbox", name="Your secret link")).not_to_have_value(old)
    for device, other, name in ((second, host, "Zoé"), (host, second, "Ida")):
        device.page.keyboard.press("Escape")
        device.open_settings()
        rename(device, name)
        device.page.keyboard.press("Escape")
        expect(other.page.locator("body")).to_contain_text(name)

    host.page.goto("/me")
    button(host, "Sign out").last.click()
    host.page.get_by_role("checkbox", name="Replace my link too").check()
    link = player(host)["link"]
    button(host, "Sign it out").click()
    expect(second.page.get_by_role("heading", level=1)).to_have_text("This device is signed out")
    assert player(host)["link"] != link
    button(host, "Sign out").click()
    expect(host.page.get_by_text("This is your only device.")).to_be_visible()
    for visitor in (host, second, stranger):
        excuse(visitor, "403")
