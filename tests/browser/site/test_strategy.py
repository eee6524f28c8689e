"""A review's kinds of mistake on the static site, where pages change with no load."""

import pytest

from tests.browser.test_strategy import follow_a_named_mistake

pytestmark = pytest.mark.slow


def test_a_named_mistake_leads_to_its_lesson_and_counts_in_progress(desktop):
    follow_a_named_mistake(desktop)
    (entry,) = desktop.ask("progress")
    assert (entry["kind"], entry["key"]) == ("review", desktop.table["id"])
    assert (entry["turns"], entry["cost"], entry["mistakes"]) == (1, 8, {"wasted-pips": 1})
