"""What the static site's build leaves out of its Python."""

import re
from fnmatch import filter as matching

import pytest

from build_hooks.site_bytecode import NOT_IN_THE_SITE, UNUSED, compiled
from tests.support.server import ROOT

SOURCE = b'''"""A module."""
class Empty:
    """A class."""
def check(value):
    """A function."""
    assert value, "kept"
'''


def test_our_code_loses_its_docstrings_and_keeps_its_assertions():
    names = {}
    exec(compiled("black_angel/sample.py", SOURCE), names)
    assert [names.get("__doc__"), names["Empty"].__doc__, names["check"].__doc__] == [None] * 3
    with pytest.raises(AssertionError, match="kept"):
        names["check"](False)


def test_no_import_of_ours_names_what_is_left_out_even_within_a_function():
    source = ROOT / "src"
    ours = {path.relative_to(source).as_posix() for path in source.glob("black_angel/**/*.py")}
    shipped = ours.difference(*(matching(ours, pattern) for pattern in NOT_IN_THE_SITE))
    text = "\n".join((source / name).read_text("utf-8") for name in shipped)
    imported = re.findall(r"(?m)^ *(?:from ([\w.]+) import|import ([\w.]+))", text)
    paths = {"".join(groups).replace(".", "/") for groups in imported}
    files = [path + ending for path in paths for ending in (".py", "/__init__.py")]
    assert "tomllib.py" in files
    assert [file for pattern in UNUSED for file in matching(files, pattern)] == []
