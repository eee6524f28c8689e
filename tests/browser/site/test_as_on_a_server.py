"""Runs the tests of solo play, the shared screen, the lesson and the review against the site.

Those that are left out use links, other devices or the server's own requests.
"""

# ruff: noqa: F401

import pytest

from tests.browser.test_coaching import (
    test_a_hint_asked_for_by_key_is_read_whole_on_a_small_laptop,
    test_a_hint_goes_when_another_move_is_played_and_is_not_offered_without_hints,
    test_a_review_is_stepped_through_and_played_on_from,
)
from tests.browser.test_lesson import (
    test_a_double_click_turns_one_step_and_a_task_has_a_way_back,
    test_a_newcomer_finishes_the_lesson_and_plays_on_to_the_end,
    test_going_on_learning_always_opens_a_lesson,
    test_the_lesson_is_left_and_resumed_even_after_other_moves,
)
from tests.browser.test_shared_screen import (
    test_a_held_or_repeated_key_does_not_take_over,
    test_a_reload_covers_the_hand_again,
    test_the_card_just_drawn_shows_only_when_asked_for,
    test_the_last_move_can_be_undone_from_the_cover,
    test_undo_stays_covered_when_another_was_asked_in_mid_turn,
)
from tests.browser.test_shortcuts import (
    test_free_tiles_fire_and_a_lone_choice_opens_and_one_undo_takes_them_back,
)
from tests.browser.test_whole_games import test_a_solo_game_from_the_quick_start

pytestmark = pytest.mark.slow
