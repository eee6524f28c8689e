"""The shipped puzzles, and the score of an answer."""

import random
import subprocess
import sys
import zipfile
import zlib
from collections import Counter
from pathlib import Path

import pytest

import black_angel
from black_angel.coach.puzzles import library
from black_angel.coach.puzzles.library import all_puzzles, puzzle, score_of
from black_angel.coach.puzzles.mining.greedy import greedy_turn, score_at
from black_angel.coach.puzzles.mining.search import solve
from black_angel.coach.puzzles.mining.selection import library_files, read_library
from black_angel.coach.puzzles.positions import id_of
from black_angel.game import position

DATA = Path(library.__file__).with_name("data")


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


@pytest.mark.parametrize("grade", [1, 2, 3, 4, 5])
def test_the_search_proves_a_puzzle_of_each_grade_from_the_solvers_view_alone(grade):
    each = random.Random(grade).choice([each for each in all_puzzles() if each.grade == grade])
    for game in (each.game(), each.game().sample(each.seat, grade)):
        result = solve(position(game))
        assert result.is_proved
        assert result.best == each.best
        assert tuple(map(str, result.line)) == each.solution
        assert score_at(greedy_turn(position(game))) == each.greedy


def test_there_are_enough_puzzles_of_every_grade_and_they_pack_small():
    grades = Counter(each.grade for each in all_puzzles())
    assert grades.total() >= 200
    assert min(grades[grade] for grade in range(1, 6)) >= 20
    assert sum(len(zlib.compress(file.read_bytes(), 9)) for file in DATA.iterdir()) < 150_000


def test_each_id_is_its_positions_own_and_each_rating_follows_from_its_measures():
    stored = read_library(DATA)
    assert [id_of(each["position"]) for each in stored] == [each["id"] for each in stored]
    assert len(stored) == len(all_puzzles())
    assert library_files(stored) == {file.name: file.read_text("utf-8") for file in DATA.iterdir()}


def test_each_game_is_a_fresh_one():
    each = all_puzzles()[0]
    each.game().play(each.solution[0])
    assert each.game().history() == []
    assert each.solution[0] in map(str, each.game().legal_moves())


def test_an_unknown_id_is_a_key_error():
    with pytest.raises(KeyError):
        puzzle("nothing")


@pytest.mark.slow
def test_a_puzzle_opens_from_a_zip_with_no_numpy_and_none_of_the_mining(tmp_path):
    package = Path(black_angel.__file__).parent
    with zipfile.ZipFile(tmp_path / "game.zip", "w") as archive:
        for file in package.rglob("*"):
            if file.suffix in (".py", ".toml", ".jsonl") and file.parent.name != "mining":
                archive.write(file, file.relative_to(package.parent))
    code = """
import sys
sys.path.insert(0, "game.zip")
sys.modules["numpy"] = None
from black_angel.coach.puzzles import serving
first = serving.next_puzzle([])
print("game.zip" in serving.__file__, first.game().current_seat == first.seat)
"""
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.stdout == "True True\n", done.stderr
