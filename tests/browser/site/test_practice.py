"""Runs the tests of second tries and puzzles against the site, with no network."""

# ruff: noqa: F401

import pytest

from tests.browser.site.test_offline import install
from tests.browser.test_practice import (
    test_a_puzzle_is_solved_and_the_next_is_given_up,
    test_mistakes_are_tried_again_with_their_answers_hidden,
)
from tests.browser.visitor import DESKTOP, PHONE

pytestmark = pytest.mark.slow


def offline(visit, device):
    visitor = visit(device, installs=True)
    install(visitor)
    visitor.page.context.set_offline(True)
    visitor.page.reload()
    return visitor


@pytest.fixture
def desktop(visit):
    return offline(visit, DESKTOP)


@pytest.fixture
def phone(visit):
    return offline(visit, PHONE)
