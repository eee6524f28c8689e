"""A visitor to the static site, where the page's own backend stands in for a server's API."""

from black_angel.content.translator import translator
from tests.browser.visitor import Visitor

# Follows a link, as a page load would start Python again.
_FOLLOW = """(href) => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
}"""


def in_english(value):
    """Returns an answer with its messages worded, as a server gives it to a script."""
    if isinstance(value, list):
        return [*map(in_english, value)]
    if not isinstance(value, dict):
        return value
    if "id" in value and value.keys() <= {"id", "args", "icon"}:
        return translator().text(value)
    return {key: in_english(part) for key, part in value.items()}


class SiteVisitor(Visitor):
    def home(self):
        self.page.goto("./")
        self.page.get_by_test_id("quick-start").wait_for()

    def ask(self, method, *arguments):
        """Calls a method of the page's `Backend`. A file comes back as its text."""
        script = """async ([method, given]) => {
            const answer = await blackAngel[method](...given);
            return answer instanceof Blob ? answer.text() : answer;
        }"""
        return self.page.evaluate(script, [method, list(arguments)])

    def sit(self, *seats, **options):
        self._open("create", {"seats": list(seats), **options})

    def load(self, save):
        self._open("importSave", save)

    def _open(self, method, request):
        if self.page.url == "about:blank":
            self.home()
        self.table = self.ask(method, request)
        self.page.evaluate(_FOLLOW, f"./?/tables/{self.table['id']}")
        self.controls()

    def state(self, seat=None):
        token = None if seat is None else str(seat)
        return in_english(self.ask("state", self.page.url.rpartition("/")[2], token, 0))

    def review(self, seat=0):
        return self.ask("review", self.table["id"], str(seat))

    def other_tab(self):
        """Opens this page's address in another tab of the same browser."""
        tab = self.page.context.new_page()
        tab.on("pageerror", lambda error: self.errors.append(str(error)))
        tab.goto(self.page.url)
        return tab
