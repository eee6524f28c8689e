"""Alerts, from a real server through a push service on loopback to the real service worker.

Only the last step of the journey is ours: DevTools hands the worker what the service decrypted.
"""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import COMMANDS, find_chromium
from tests.browser.company import arrive, button, gather, open_seats, play_elsewhere, post
from tests.browser.measures import serious_violations
from tests.browser.visitor import DESKTOP, PHONE, Visitor
from tests.server.running import Server
from tests.support.push import PushService
from tests.support.server import eventually

pytestmark = pytest.mark.slow

# Gives the page or the worker this subscription, so that no vendor's service is contacted.
SUBSCRIBING = """(given) => {
    const kept = self.localStorage ?? {};
    const present = () => kept.pushKey ? {
        endpoint: given.endpoint,
        options: { applicationServerKey: new Uint8Array(JSON.parse(kept.pushKey)).buffer },
        toJSON: () => given,
        unsubscribe: async () => delete kept.pushKey,
    } : null;
    PushManager.prototype.getSubscription = async () => present();
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        kept.pushKey = JSON.stringify([...applicationServerKey]);
        return present();
    };
}"""
SHOWN = """async () => (await registration.getNotifications()).map(
    ({ title, body, tag, lang, renotify, icon }) => ({ title, body, tag, lang, renotify, icon }))"""
# Chromium forgets a notification if the list is read while it is being put up.
AWAIT_SHOWING = """() => {
    self.showed = false;
    registration.showNotification = (...given) => ServiceWorkerRegistration.prototype
        .showNotification.apply(registration, given).then(() => { self.showed = true; });
}"""
# A browser lets only a true tap move a window, so this notes what the worker asks for.
TAP = """async () => {
    const asked = [];
    clients.openWindow = async (address) => asked.push(["open", address]);
    WindowClient.prototype.focus = async function () { return asked.push(["focus", this.url]); };
    const [notification] = await registration.getNotifications();
    const event = new NotificationEvent("notificationclick", { notification });
    await new Promise((done) => { event.waitUntil = done; dispatchEvent(event); });
    return asked;
}"""
RENEW = """() => new Promise((waitUntil) =>
    dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil })))"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


@pytest.fixture(scope="module")
def whole_chromium(chromium):
    """The headless shell runs the worker, but refuses it every notification."""
    paths = (find_chromium(), *map(shutil.which, COMMANDS))
    path = next((path for path in paths if path and "headless" not in path), None)
    if path is None:
        pytest.skip("notifications need a whole Chromium, and not its headless shell")
    browser = chromium.browser_type.launch(executable_path=path)
    yield browser
    browser.close()


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    with Server(tmp_path_factory.mktemp("alerts"), *service.options, env=service.env) as running:
        yield running


class Subscriber(Visitor):
    def __init__(self, browser, url, inbox, device=DESKTOP):
        super().__init__(browser, url, {**device, "permissions": ["notifications"]})
        self.url, self.inbox, self.context = url, inbox, self.page.context
        self.context.add_init_script(f"({SUBSCRIBING})({json.dumps(inbox.subscription)})")
        self.context.add_init_script('delete localStorage["black-angel:alerts-offered"]')
        self._delivered = 0
        self._registrations = []
        self._blank = self.context.new_page()
        self._tools = self.context.new_cdp_session(self._blank)
        self._tools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda event: self._registrations.extend(event["registrations"]),
        )
        self._tools.send("ServiceWorker.enable")

    @property
    def worker(self):
        return self.context.service_workers[-1]

    def deliver(self, text=None):
        """Hands the worker the next push, and returns the notifications once it has shown one."""
        if text is None:
            text = eventually(lambda: self.inbox.pushes[self._delivered :])[0].text
            self._delivered += 1
        self.worker.evaluate(AWAIT_SHOWING)
        target = {"origin": self.url, "registrationId": self._registrations[-1]["registrationId"]}
        self._tools.send("ServiceWorker.deliverPushMessage", {**target, "data": text})
        eventually(lambda: self.worker.evaluate("self.showed"))
        return self.worker.evaluate(SHOWN)

    def me(self):
        return self.context.request.get("/api/me").json()

    def has_alerts(self):
        return any(device["alerts"] for device in self.me()["devices"])


@pytest.fixture
def ben(whole_chromium, server, service):
    visitor = Subscriber(whole_chromium, server.url, service.inbox())
    yield visitor
    visitor.context.close()
    assert visitor.errors == []


def test_a_turn_reaches_a_closed_page_replaces_the_last_and_leads_to_the_table(desktop, ben):
    ada, _ = gather(desktop, ben)
    address = f"/tables/{ada.table['id']}"
    offer = ben.page.get_by_test_id("alert-offer")
    expect(offer).to_be_visible()
    assert serious_violations(ben.page) == []
    assert ben.context.service_workers == []
    button(ben, "Turn alerts on").click()
    expect(offer).to_contain_text("Alerts arrive even with this page closed")
    ben.page.close()

    play_elsewhere(ada)
    [shown] = ben.deliver()

    assert ben.context.request.get(shown.pop("icon")).headers["content-type"] == "image/png"
    told = {"title": "Black Angel with Ada", "tag": ada.table["id"], "lang": "en", "renotify": True}
    assert shown == told | {"body": "It is your turn."}

    post(ada, f"{address}/nudge", ada.table["seats"][0]["token"])
    assert [shown["body"] for shown in ben.deliver()] == ["Ada is waiting for your turn."]
    assert ben.worker.evaluate(TAP) == [["open", address]]
    eventually(lambda: not ben.worker.evaluate(SHOWN))

    ben.deliver(ben.inbox.pushes[0].text)
    ben.page = ben.context.new_page()
    ben.page.goto(address)
    eventually(lambda: not ben.worker.evaluate(SHOWN))
    ben.page.evaluate(HIDE, True)
    ben.deliver(ben.inbox.pushes[0].text)
    assert ben.worker.evaluate(TAP) == [["focus", ben.url + address]]
    assert ben.page.evaluate("caches.keys()") == []
    assert [shown["title"] for shown in ben.deliver("not JSON")] == ["Black Angel"]


def test_a_hidden_tab_is_alerted_and_the_server_is_kept_in_step(desktop, ben, service):
    ada, _ = gather(desktop, ben)
    sheet = open_seats(ben)
    switch = sheet.get_by_label("Alerts on this device")
    switch.check()
    button(ben, "Send a trial alert").click()
    assert [shown["body"] for shown in ben.deliver()] == ["Alerts reach this device."]
    assert serious_violations(ben.page) == []

    ben.page.evaluate(HIDE, True)
    play_elsewhere(ada)
    assert "It is your turn." in [shown["body"] for shown in ben.deliver()]

    renewed = service.inbox()
    ben.worker.evaluate(SUBSCRIBING, renewed.subscription)
    ben.worker.evaluate(RENEW)
    post(ben, "/me/alerts/trial")
    eventually(renewed.bodies)

    ben.context.request.delete("/api/me/alerts")
    arrive(ben)
    eventually(ben.has_alerts)
    open_seats(ben)
    switch.uncheck()
    eventually(lambda: not ben.has_alerts())
    switch.check()
    expect(sheet).to_contain_text("Alerts arrive even with this page closed")

    ben.context.request.delete("/api/me")
    ben.worker.evaluate(RENEW)
    ben.page.reload()
    ben.page.wait_for_function("() => !localStorage.pushKey")
    assert ben.me()["id"] is None


def test_an_iphone_is_told_of_the_home_screen_and_finds_an_app_to_put_there(visit):
    iphone = visit({**PHONE, "user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0)"})
    iphone.page.add_init_script("delete window.Notification; delete window.PushManager")
    iphone.sit("human")

    sheet = open_seats(iphone)

    expect(sheet.get_by_label("Alerts on this device")).to_be_disabled()
    expect(sheet).to_contain_text("Add to Home Screen")
    expect(sheet.get_by_test_id("alert-switch").get_by_role("link")).to_have_attribute(
        "href", "/me"
    )
    fetch, link = iphone.page.request.get, iphone.page.get_attribute
    manifest = fetch(link("link[rel=manifest]", "href")).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    icons = [link("link[rel=apple-touch-icon]", "href"), *(it["src"] for it in manifest["icons"])]
    assert all(fetch(icon).body().startswith(b"\x89PNG") for icon in icons)
