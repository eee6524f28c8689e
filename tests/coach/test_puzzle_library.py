"""The shipped puzzles, and the score of an answer."""

import pytest

from black_angel.coach.puzzles.library import all_puzzles, puzzle, score_of


def test_every_solution_reaches_the_best_score_and_beats_the_greedy_turn_by_3():
    for each in all_puzzles():
        game = each.game()
        for move in each.solution:
            assert game.current_seat == each.seat
            assert score_of(each, game) is None
            game.play(move)
        assert score_of(each, game) == each.best >= each.greedy + 3
        while not game.is_over:
            game.play(game.legal_moves()[0])
            assert score_of(each, game) == each.best
        assert game.scores()[each.seat] == each.best


def test_an_unknown_id_is_a_key_error():
    with pytest.raises(KeyError):
        puzzle("nothing")
