"""A visitor who does what the lesson's card says, and nothing else."""

from playwright.sync_api import expect

# Waits for the lesson to ask for something, and says what: its button, or the ringed control.
_ASKED = """() => {
    const guide = document.querySelector('[data-testid="guide"]');
    if (!guide) return { step: null };
    const ways = [
        '[data-testid="guide-next"]',
        '[data-testid="chooser"] [data-move]',
        "[data-move].pointed",
        '[data-move^="hex:"], [data-move^="ship:"]',
    ];
    const control = ways.find((way) => document.querySelector(way));
    return control && { step: Number(guide.dataset.step), control };
}"""
MOST_PRESSES = 150


class Learner:
    def __init__(self, visitor):
        self.visitor = visitor
        self.page = visitor.page
        self.guide = self.page.get_by_test_id("guide")
        self.ending = self.page.get_by_test_id("guide-ending")
        self.paused = self.page.get_by_test_id("guide-paused")

    def start(self):
        self.page.goto("./")
        self.visitor.press(self.page.get_by_test_id("guided-start"))
        expect(self.guide).to_be_visible()
        return self

    def press(self, name):
        self.visitor.press(self.page.get_by_role("button", name=name))

    def asked(self):
        """The number of the step, and the control that it asks for. Both are None at the end."""
        asked = self.page.wait_for_function(_ASKED).json_value()
        return asked["step"], asked.get("control") and self.page.locator(asked["control"]).first

    def follow(self, until=None, look=lambda step: None, press=None):
        """To the start of a step, or else to the end. `look` is called before each press."""
        for _ in range(MOST_PRESSES):
            step, control = self.asked()
            if step == until:
                return
            look(step)
            (press or self.visitor.press)(control)
        raise AssertionError(f"the lesson never came to step {until}")

    def is_at(self, step):
        expect(self.guide).to_have_attribute("data-step", str(step))
