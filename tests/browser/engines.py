"""Drives the system's Firefox and WebKit, which Playwright cannot: it needs builds of its own.

Their drivers are imported late, as only the slow suite's environment has them.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.support.server import PATIENCE_SECONDS, eventually

WIDTH, HEIGHT = 1440, 900
# Otherwise a new profile calls on Mozilla's servers.
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


class MissingBrowser(Exception):
    """The message says what to install."""


class Engine:
    """What the tests ask of a browser. `run` takes the body of a function."""

    def __init__(self, open_address, address, run, screenshot):
        self.open = open_address
        self.address = address
        self.run = run
        self.screenshot = screenshot

    def wait_for(self, script):
        return eventually(lambda: self.run(script))

    def click(self, selector, index=0):
        """Clicks with the browser's own pointer, so it fails on what is hidden or covered."""
        self.run(f"return document.querySelectorAll({json.dumps(selector)})[{index}]").click()


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None or sys.platform != "linux":
        raise MissingBrowser("it needs Firefox on Linux; on Debian: apt install firefox-esr")
    from marionette_driver.marionette import Marionette

    port = _free_port()
    profile = folder / "profile"
    profile.mkdir()
    settings = {**QUIET_FIREFOX, "marionette.port": port}
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items()]
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with _running(command, port, folder, MOZ_REMOTE_SETTINGS_DEVTOOLS="1"):
        driver = Marionette("127.0.0.1", port=port)
        driver.start_session(timeout=PATIENCE_SECONDS)
        try:
            driver.set_window_rect(width=WIDTH, height=HEIGHT)
            yield Engine(
                driver.navigate,
                driver.get_url,
                lambda script: driver.execute_script(script, sandbox=None),
                lambda: driver.screenshot(format="binary", full=False),
            )
        finally:
            driver.delete_session()


@contextmanager
def webkit(folder):
    browser = min(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), default=None)
    if not (browser and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        packages = "webkit2gtk-driver xvfb xauth dbus-x11"
        raise MissingBrowser(f"it needs WebKitGTK on Linux; on Debian: apt install {packages}")
    from selenium.webdriver import Remote, WebKitGTKOptions

    port = _free_port()
    screen = ["xvfb-run", "--auto-servernum", f"--server-args=-screen 0 {WIDTH}x{HEIGHT}x24"]
    command = [*screen, "dbus-run-session", "WebKitWebDriver", f"--port={port}"]
    options = WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    with (
        _running(command, port, folder, LIBGL_ALWAYS_SOFTWARE="1"),
        Remote(f"http://127.0.0.1:{port}", options=options) as driver,
    ):
        driver.set_window_rect(0, 0, WIDTH, HEIGHT)
        yield Engine(
            driver.get,
            lambda: driver.current_url,
            driver.execute_script,
            driver.get_screenshot_as_png,
        )


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def _running(command, port, folder, **variables):
    """Runs a program that listens on the port. At the end it is stopped, with all its children."""
    log = folder / "browser.log"
    with log.open("wb") as output:
        environment = os.environ | {"HOME": str(folder), "TMPDIR": str(folder), **variables}
        process = psutil.Popen(command, stdout=output, stderr=subprocess.STDOUT, env=environment)

    def listens():
        assert process.poll() is None, log.read_text(errors="replace")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        eventually(listens)
        yield
    finally:
        family = [process]
        with suppress(psutil.NoSuchProcess):
            family += process.children(recursive=True)
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.terminate()
        psutil.wait_procs(family, timeout=5)
