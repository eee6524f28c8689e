"""The script that mines puzzles."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from black_angel.coach.puzzles import library
from black_angel.coach.puzzles.mining.selection import library_files, read_library, select, traits

SCRIPT = Path(__file__).parents[2] / "scripts" / "mine_puzzles.py"
SHIPPED = read_library(Path(library.__file__).with_name("data"))


def run(*arguments):
    command = [sys.executable, SCRIPT, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def test_a_small_selection_has_every_grade_and_most_uses_of_the_die():
    chosen = {trait for each in select([], SHIPPED, 15) for trait in traits(each)}
    assert chosen >= {f"grade {grade}" for grade in range(1, 6)}
    assert len([trait for trait in chosen if trait.startswith("use ")]) >= 5


def test_a_selection_keeps_the_library_and_adds_no_puzzle_twice():
    kept = SHIPPED[-5:]
    chosen = select(kept, SHIPPED[-8:] * 2, 20)
    assert chosen[:5] == kept
    assert sorted(each["id"] for each in chosen) == sorted(each["id"] for each in SHIPPED[-8:])
    assert select(kept, SHIPPED, 2) == kept


@pytest.mark.slow
def test_an_interrupted_run_resumes_to_the_same_journal(tmp_path):
    journal = tmp_path / "journal.jsonl"
    arguments = ("--journal", journal, "--library", tmp_path / "library", "--games", 7)
    barren = {"verdicts": ["no choice"], "last_turn": None, "candidate": None}
    done = "".join(f"{json.dumps({'game': f'puzzles 1 {n}'} | barren)}\n" for n in range(6))
    journal.write_text(done, "utf-8")
    assert run(*arguments).returncode == 0
    whole = journal.read_text("utf-8")
    assert json.loads(whole.removeprefix(done))["game"] == "puzzles 1 6"
    journal.write_text(whole[:-50], "utf-8")
    assert run(*arguments).returncode == 0
    assert journal.read_text("utf-8") == whole


@pytest.mark.slow
def test_the_check_names_a_puzzle_whose_best_score_is_wrong(tmp_path):
    right, wrong = sorted(SHIPPED, key=lambda each: each["rating"])[:2]
    for name, text in library_files([right, wrong | {"best": wrong["best"] - 1}]).items():
        (tmp_path / name).write_text(text, "utf-8")
    done = run("--check", "--library", tmp_path)
    assert done.returncode == 1
    assert done.stdout == f"{wrong['id']}: these now differ: best\n1 of 2 puzzles are proved.\n"


@pytest.mark.slow
@pytest.mark.parametrize("text", ["Notes\n", "Notes", '{"game": 1}\n'])
def test_a_file_that_is_no_journal_is_refused_and_left_as_it_was(tmp_path, text):
    notes = tmp_path / "notes.txt"
    notes.write_text(text, "utf-8")
    done = run("--journal", notes, "--library", tmp_path / "library")
    assert "is not a journal" in done.stderr
    assert notes.read_text("utf-8") == text
