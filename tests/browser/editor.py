"""The pack editor, as an owner uses it."""

from playwright.sync_api import expect


class Editor:
    """It counts its taps."""

    def __init__(self, visitor):
        self.visitor = visitor
        self.page = visitor.page
        self.sheet = self.page.get_by_role("dialog")
        self.sentence = self.page.get_by_test_id("face-sentence")
        self.taps = 0

    def entry(self, face):
        return self.page.locator(f'[data-face="{face}"]').first

    def open(self, face):
        self.taps += 1
        self.visitor.press(self.entry(face).get_by_role("button"))
        expect(self.sheet).to_be_visible()

    def tap(self, *names, within=None):
        """Taps keys of the open sheet. An effect's icons come before the keys of the same name."""
        place = self.sheet.get_by_role("group", name=within, exact=True) if within else self.sheet
        for name in names:
            self.taps += 1
            self.visitor.press(place.get_by_role("button", name=name, exact=True).last)

    def save(self):
        self.tap("Save")
        expect(self.sheet).to_be_hidden()
        self.expect_saved()

    def expect_saved(self):
        expect(self.page.get_by_test_id("saved")).to_have_text("All is saved")

    def expect_entered(self, n):
        expect(self.page.get_by_test_id("entered")).to_have_text(f"{n} of 182 entered")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def enter_a_mission(self, face, vp):
        self.open(face)
        self.tap("Activation", "Pay 1 debris", f"{vp} VP")
        self.save()

    def download(self):
        with self.page.expect_download() as download:
            self.button("Download").click()
        return download.value.path().read_text(encoding="utf-8")


def open_file(page, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a pack file").click()
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": content}
    chooser.value.set_files(file)
