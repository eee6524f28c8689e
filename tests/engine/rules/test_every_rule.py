"""Each numbered rule has a scenario test and a paragraph in the manual."""

import re
from pathlib import Path

HERE = Path(__file__).parent
RULES_IN_SECTION = (6, 5, 2, 4, 10, 4, 3, 6, 1, 5, 3, 3, 12)
RULES = [
    (str(section), str(rule))
    for section, count in enumerate(RULES_IN_SECTION, 1)
    for rule in range(1, count + 1)
]


def test_each_rule_has_a_test():
    source = "".join(path.read_text("utf-8") for path in HERE.glob("test_*.py"))
    assert set(re.findall(r"^def test_(\d+)_(\d+)_", source, re.MULTILINE)) == set(RULES)


def test_the_manual_has_each_rule_in_order():
    manual = (HERE.parents[2] / "docs" / "rules.md").read_text("utf-8")
    assert re.findall(r"^\*\*(\d+)\.(\d+) ", manual, re.MULTILINE) == RULES
