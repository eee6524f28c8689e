"""No message is missing, unused or malformed, in any language."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from black_angel.content.translator import LOCALES, languages

ROOT = Path(__file__).parents[2]
FUNCTIONS = {"NUMBER", "DATETIME", "FORM", "LIST", "CAPITAL", "INITIAL", "PERSON", "ICON", "TAG"}
READ_BY_THE_BUILD = {
    "language-name",
    "language-note",
    "language-failed-at-start",
    "page-needs-scripts",
    "rules-ruling",
}

every_language = pytest.mark.parametrize("language", languages())


class Uses(Visitor):
    """What one entry of a catalogue refers to."""

    def __init__(self, entry):
        self.variables, self.entries, self.functions, self.marks = set(), set(), set(), set()
        self.visit(entry)
        # Every message is given this one.
        self.variables.discard("form")

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.entries.add(node.id.name)

    def visit_TermReference(self, node):
        self.entries.add(f"-{node.id.name}")

    def visit_FunctionReference(self, node):
        self.functions.add(node.id.name)
        if node.id.name in ("ICON", "TAG"):
            self.marks.add(node.arguments.positional[0].value)
        self.generic_visit(node)


@cache
def parsed(language):
    paths = sorted((LOCALES / language).glob("*.ftl"))
    return [(path.name, e) for path in paths for e in parse(path.read_text("utf-8-sig")).body]


def name_of(entry):
    return f"-{entry.id.name}" if isinstance(entry, ftl.Term) else entry.id.name


@cache
def entries(language):
    found = (entry for _, entry in parsed(language))
    return {name_of(e): Uses(e) for e in found if isinstance(e, ftl.Message | ftl.Term)}


def files_of_messages(language):
    return {e.id.name: file for file, e in parsed(language) if isinstance(e, ftl.Message)}


def variables_of(language, name):
    """Returns those of the message, and of the messages that it refers to."""
    uses = entries(language)[name]
    others = [other for other in uses.entries if not other.startswith("-")]
    return uses.variables.union(*(variables_of(language, other) for other in others))


@cache
def sources():
    python = [*(ROOT / "src").rglob("*.py"), *(ROOT / "src").rglob("*.toml")]
    page = [*(ROOT / "web" / "src").rglob("*.ts"), *(ROOT / "web" / "src").rglob("*.svelte")]
    return {p: p.read_text("utf-8") for p in python + page if not p.name.endswith(".test.ts")}


def python_calls():
    """Yields the id of each message that Python makes, and its arguments if they are named."""
    for path, text in sources().items():
        for node in ast.walk(ast.parse(text)) if path.suffix == ".py" else ():
            is_call = isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
            is_message = is_call and node.func.id in ("msg", "icon_msg")
            if is_message and isinstance(node.args[0], ast.Constant):
                names = {keyword.arg for keyword in node.keywords}
                yield node.args[0].value, None if None in names else names


def page_calls():
    for path, text in sources().items():
        if path.suffix in (".ts", ".svelte"):
            yield from re.findall(r'\b(?:t|msg|iconMsg)\(\s*"([^"]+)"', text)


@every_language
def test_every_entry_is_well_formed(language):
    junk = [(file, e.content) for file, e in parsed(language) if isinstance(e, ftl.Junk)]
    assert junk == []
    named = [e for _, e in parsed(language) if isinstance(e, ftl.Message | ftl.Term)]
    assert [name for name, n in Counter(map(name_of, named)).items() if n > 1] == []
    assert [name_of(entry) for entry in named if entry.value is None] == []
    known = entries(language)
    unknown = {
        name: wrong
        for name, uses in known.items()
        if (wrong := (uses.entries - known.keys()) | (uses.functions - FUNCTIONS))
    }
    assert unknown == {}


def test_every_message_in_the_code_is_in_english_and_gets_its_arguments():
    english = files_of_messages("en")
    assert sorted({*page_calls(), *dict(python_calls())} - english.keys()) == []
    lacking = {
        name: variables_of("en", name) - given
        for name, given in python_calls()
        if given is not None and variables_of("en", name) - given
    }
    assert lacking == {}


def test_python_uses_no_file_that_only_the_page_loads():
    files = files_of_messages("en")
    assert [name for name, _ in python_calls() if files[name].startswith("page-")] == []


def test_no_english_message_is_unused():
    quoted = {name for text in sources().values() for name in re.findall(r'"([\w-]+)"', text)}
    referred_to = {name for uses in entries("en").values() for name in uses.entries}
    assert sorted(entries("en").keys() - quoted - referred_to - READ_BY_THE_BUILD) == []


@every_language
def test_a_language_has_the_messages_of_english_and_uses_all_its_own(language):
    english, own = files_of_messages("en"), files_of_messages(language)
    assert {name: own.get(name) for name in english} == english
    referred_to = {name for uses in entries(language).values() for name in uses.entries}
    assert sorted(entries(language).keys() - english.keys() - referred_to) == []


@every_language
def test_a_message_has_the_values_and_icons_of_english(language):
    given = {}
    for name, arguments in python_calls():
        given[name] = given.get(name, arguments or set()) & (arguments or set())
    wrong = {}
    for name in files_of_messages("en").keys() & entries(language).keys():
        english, own = variables_of("en", name), variables_of(language, name)
        marks = entries("en")[name].marks ^ entries(language)[name].marks
        if difference := (own - english - given.get(name, set())) | marks:
            wrong[name] = difference
    assert wrong == {}
