"""Someone at a browser, who knows only what the page shows."""

import random
from typing import Any, Self

from playwright.sync_api import Browser, BrowserContext, Locator

# What the page shows of something that can be clicked.
Control = dict[str, Any]

# Only a hang should outlast it. One wait may cover a whole game of bots, on a busy machine.
PATIENCE_MS = 120_000
MOST_CLICKS = 3000

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

# Waits until there is something to click, or the game is over.
_CONTROLS = """() => {
    if (document.querySelector('[data-testid="final-scores"]')) return [];
    const controls = [...document.querySelectorAll("[data-move]")].map((control) => ({
        move: control.dataset.move,
        label: control.textContent,
        focused: control === document.activeElement,
        chooser: !!control.closest('[data-testid="chooser"]'),
    }));
    return controls.length ? controls : null;
}"""


# The sky is the only empty `div` in the body.
_SHRINK_THE_SKY = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`body > div:empty {
        background-size: 8px !important;
        background-repeat: no-repeat !important;
    }`);
    document.adoptedStyleSheets = [sheet];
}"""


def appetite(control: Control) -> float:
    """Uniform clicks would play Sequence B at every other turn, and never place a Mission."""
    move = control["move"]
    if control["chooser"] or "would draw" in control["label"]:
        return 30
    if move == "sequence-b":
        return 0.02
    if move == "done":
        return 0.1
    return 3 if move.startswith("hex:") and "Mission" in control["label"] else 1


def _centre(locator: Locator) -> tuple[float, float]:
    box = locator.bounding_box()
    assert box is not None
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _store(context: BrowserContext, script: str) -> None:
    """Runs a script as each page opens, except a blank one, which has no storage."""
    context.add_init_script(f'if (location.href !== "about:blank") {{ {script} }}')


class Visitor:
    def __init__(
        self, browser: Browser, url: str, device: dict[str, Any], speed: str | None = "instant"
    ) -> None:
        """With no `speed`, others' turns play out as they do for someone who has set none."""
        context = browser.new_context(base_url=url, **{"reduced_motion": "reduce", **device})
        if speed:
            _store(context, f'localStorage.setItem("black-angel:speed", "{speed}")')
        # Most tests go move by move. `take_shortcuts` gives the setting that a player starts with.
        _store(context, 'localStorage["black-angel:shortcuts"] ??= "false"')
        # A whole Chromium is offered alerts, over the table.
        _store(context, 'localStorage["black-angel:alerts-offered"] = "true"')
        context.set_default_timeout(PATIENCE_MS)
        self.touch = device.get("has_touch", False)
        self.random = random.Random(1)
        self.errors: list[str] = []
        self.page = page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "console", lambda line: self.errors.append(line.text) if line.type == "error" else None
        )
        self.prompt = page.get_by_test_id("prompt")
        self.hand = page.get_by_test_id("hand")
        self.scores = page.get_by_test_id("final-scores")
        self.tooltip = page.locator("[role=tooltip]")
        self.undo = page.get_by_role("button", name="Undo")

    def take_shortcuts(self) -> Self:
        """Turns the shortcuts on. Call it before the first page is opened."""
        _store(
            self.page.context,
            'if (!localStorage.began) localStorage["black-angel:shortcuts"] = "true";'
            "localStorage.began = true",
        )
        return self

    def shrink_the_sky(self) -> Self:
        """Has the backdrop drawn small, since its filters are a sixth of a page's load."""
        self.page.context.add_init_script(_SHRINK_THE_SKY)
        return self

    def leave(self) -> None:
        """Leaves the page. Call it before its server stops, as a page may fetch at any time."""
        self.page.goto("about:blank")

    def open_form(self) -> Locator:
        """Opens the home page's form for a new game."""
        self.press(self.page.get_by_test_id("new-game"))
        return self.page.get_by_role("dialog")

    def open_settings(self) -> Locator:
        """Opens the settings from a table's menu, in any language."""
        self.press(self.page.locator('button[aria-expanded]:has(use[href="#menu"])'))
        self.press(self.page.get_by_test_id("settings"))
        return self.page.get_by_role("dialog")

    def sit(self, *seats: str, **options: object) -> None:
        """Makes a table and opens it."""
        self._open("/api/tables", {"seats": seats, **options})

    def load(self, save: str) -> None:
        """Opens a saved game, so that it is the same game in every run."""
        self._open("/api/tables/import", {"save": save})

    def _open(self, route: str, body: dict[str, object]) -> None:
        answer = self.page.request.post(route, data=body)
        assert answer.ok, answer.text()
        self.table = answer.json()
        self.page.goto(f"/tables/{self.table['id']}")
        self.controls()

    def state(self, seat: int | None = None) -> Any:
        """What the server tells a seat of the open table."""
        path = "/api/tables/" + self.page.url.rpartition("/")[2]
        token = None if seat is None else self.table["seats"][seat]["token"]
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.page.request.get(path, headers=headers).json()

    def review(self, seat: int = 0) -> Any:
        """Returns the seat's review of the table that was made last, as far as it has come."""
        headers = {"Authorization": f"Bearer {self.table['seats'][seat]['token']}"}
        return self.page.request.get(
            f"/api/tables/{self.table['id']}/review", headers=headers
        ).json()

    def controls(self) -> list[Control]:
        return [*self.page.wait_for_function(_CONTROLS).json_value()]

    def control(self, start: str) -> Locator:
        return self.page.locator(f'[data-move^="{start}"]').first

    def press(self, locator: Locator) -> None:
        if self.touch:
            locator.tap()
        else:
            locator.click()

    def drag(self, source: Locator, target: Locator) -> None:
        """Drags by mouse or by finger. The target is found once the piece has been lifted."""
        x, y = _centre(source)
        device = self.page.context.new_cdp_session(self.page)

        def send(stage: int, x: float, y: float) -> None:
            if self.touch:
                kind = ("touchStart", "touchMove", "touchEnd")[stage]
                points = [{"x": x, "y": y}] if stage < 2 else []
                device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            else:
                self.page.mouse.move(x, y)
                if stage != 1:
                    (self.page.mouse.up if stage else self.page.mouse.down)()

        send(0, x, y)
        send(1, x, y - 20)
        target.wait_for()
        end = _centre(target)
        for stage in (1, 2):
            send(stage, *end)
        device.detach()

    def hold(self, locator: Locator) -> None:
        """Keeps a finger on it until it explains itself."""
        locator.scroll_into_view_if_needed()
        x, y = _centre(locator)
        point = {"x": x, "y": y}
        finger = self.page.context.new_cdp_session(self.page)
        finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        self.tooltip.wait_for()
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def spot(self, name: str) -> Locator:
        return self.page.locator(f'[data-spot="{name}"]')

    def click(self, start: str) -> None:
        """Clicks the first control whose `data-move` starts so, and waits for the answer."""
        self.press(self.control(start))
        self.controls()

    def choose(self, controls: list[Control]) -> int:
        [index] = self.random.choices(range(len(controls)), [*map(appetite, controls)])
        return index

    def click_one_of(self, controls: list[Control]) -> None:
        self.press(self.page.locator("[data-move]").nth(self.choose(controls)))

    def play_until(self, wanted: str | None = None) -> None:
        """Clicks until a control with this `data-move` shows, or else to the end of the game."""
        for _ in range(MOST_CLICKS):
            controls = self.controls()
            if not controls or wanted in [control["move"] for control in controls]:
                return
            self.click_one_of(controls)
        raise AssertionError(f"still playing after {MOST_CLICKS} clicks")
