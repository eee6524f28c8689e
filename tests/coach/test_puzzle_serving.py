"""Serving puzzles, to simulated solvers."""

import random
from itertools import pairwise
from statistics import mean

import pytest

from black_angel.coach.puzzles.library import all_puzzles, puzzle
from black_angel.coach.puzzles.serving import (
    FIRST_RATING,
    chance_of_solving,
    next_puzzle,
    solver_rating,
)


def simulate(solves, count):
    tries = []
    for _ in range(count):
        served = next_puzzle(tries)
        tries.append((served.id, solves(served)))
    return tries


def solver_of(strength, seed):
    chance = random.Random(seed)
    return lambda served: chance.random() < chance_of_solving(strength, served.rating)


@pytest.mark.parametrize("strength", [950, 1250, 1550])
def test_a_solver_soon_solves_about_70_percent_and_is_rated_near_their_strength(strength):
    runs = [simulate(solver_of(strength, seed), 50) for seed in range(6)]
    assert 0.62 < mean(solved for tries in runs for _, solved in tries[15:]) < 0.78
    assert abs(mean(map(solver_rating, runs)) - strength) < 80


def test_a_newcomer_starts_with_the_easiest_grade_and_stays_there_while_they_fail():
    assert solver_rating([]) == FIRST_RATING
    assert {puzzle(id).grade for id, _ in simulate(lambda _: False, 15)} == {1}


def test_one_who_solves_everything_climbs_through_the_grades_with_no_repeat():
    served = [puzzle(id) for id, _ in simulate(lambda _: True, 30)]
    assert served[0].grade == served[1].grade == 1
    assert served[-1].grade == 5
    assert len(set(served)) == len(served)


def test_puzzles_in_a_row_seldom_have_the_same_ideas():
    served = [puzzle(id) for id, _ in simulate(solver_of(1100, 1), 40)]
    assert sum(one.ideas == other.ideas for one, other in pairwise(served)) <= 4


def test_unknown_ids_and_second_answers_change_nothing():
    tries = simulate(solver_of(1000, 2), 10)
    noisy = [("gone", True), *tries, *((id, not solved) for id, solved in tries)]
    assert solver_rating(noisy) == solver_rating(tries)
    assert next_puzzle(noisy) == next_puzzle(tries)


def test_when_all_are_tried_the_failed_ones_come_round_in_turn():
    failed = all_puzzles()[5:8]
    tries = [(each.id, each not in failed) for each in all_puzzles()]
    assert next_puzzle(tries) == next_puzzle(tries, after="gone") == failed[0]
    assert [next_puzzle(tries, after=each.id) for each in failed] == [*failed[1:], failed[0]]


def test_nothing_is_left_for_one_who_has_solved_them_all():
    assert next_puzzle([(each.id, True) for each in all_puzzles()]) is None


def test_the_puzzle_just_played_is_not_next_though_its_answer_was_not_stored():
    first = next_puzzle([])
    assert next_puzzle([], after=first.id) not in (first, None)
