"""A trial of a pack with one mistyped face, as a visitor runs it on either back end."""

import re

from playwright.sync_api import expect

from black_angel.content.loading import standard_text

# A starting tile fires in nearly every game, so a few games are enough to find it.
MISTYPED = re.sub(
    r'(?s)(starting_tiles.*?effect = )"[^"]*"', r'\1"11 vp"', standard_text(), count=1
).replace('name = "Standard"', 'name = "My box"')
# In pure Python, on a busy machine.
GAMES_MS = 180_000


def find_the_mistyped_face(visitor):
    """Opens the pack in the gallery, and tries it until the face shows. Returns the report."""
    page = visitor.page
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": MISTYPED.encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("heading", name="My box")).to_be_visible()
    visitor.press(page.get_by_test_id("try-with-bots"))
    trial = page.get_by_test_id("trial")
    expect(trial.get_by_role("progressbar")).to_be_visible()
    faces = trial.get_by_test_id("trial-faces").get_by_role("button")
    expect(faces).to_contain_text(["Pays about 11 VP when fired"], timeout=GAMES_MS)
    expect(faces).to_contain_text(["Starting tile 1"])
    return trial
