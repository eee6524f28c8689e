"""Picks a varied set from the candidates, and writes it as the library's files."""

import json
from collections import Counter
from pathlib import Path
from typing import cast

from black_angel.coach.puzzles.library import POSITIONS_FILE, PUZZLES_FILE, grade_of
from black_angel.coach.puzzles.mining.candidates import Candidate
from black_angel.coach.puzzles.mining.grading import Measures, rating_of

# An even spread of grades matters so many times more than one of any other trait.
_GRADE_WEIGHT = 4


def rating(candidate: Candidate) -> int:
    return rating_of(Measures(**candidate["measures"]))


def traits(candidate: Candidate) -> list[str]:
    """Returns what a set should vary in: the grade first, then the mode and the ideas."""
    options = json.loads(candidate["position"])["options"]
    ideas = candidate["ideas"]
    return [
        f"grade {grade_of(rating(candidate))}",
        f"players {options['players']}",
        "variant advanced" if options["advanced"] else "variant base",
        f"use {ideas[0]}",
        *[f"with {idea}" for idea in ideas[1:]],
        # Most candidates have these, so it is a trait to do without.
        *[f"without {idea}" for idea in ("card", "turned-die") if idea not in ideas],
    ]


def select(kept: list[Candidate], candidates: list[Candidate], count: int) -> list[Candidate]:
    """Returns all that are `kept`, and more up to `count`: each time, the one of rarest traits."""
    chosen = {candidate["id"]: candidate for candidate in kept}
    others = {each["id"]: each for each in candidates if each["id"] not in chosen}
    traits_of = {id: traits(each) for id, each in (chosen | others).items()}
    counts = Counter(trait for id in chosen for trait in traits_of[id])

    def novelty(id: str) -> float:
        grade, *rest = (1 / (1 + counts[trait]) for trait in traits_of[id])
        return _GRADE_WEIGHT * grade + sum(rest)

    while others and len(chosen) < count:
        id = max(others, key=novelty)
        chosen[id] = others.pop(id)
        counts.update(traits_of[id])
    return list(chosen.values())


def read_library(folder: Path) -> list[Candidate]:
    if not (folder / PUZZLES_FILE).exists():
        return []
    records = (folder / PUZZLES_FILE).read_text("utf-8").splitlines()
    positions = (folder / POSITIONS_FILE).read_text("utf-8").splitlines()
    return [
        cast(Candidate, json.loads(record) | {"position": position})
        for record, position in zip(records, positions, strict=True)
    ]


def library_files(puzzles: list[Candidate]) -> dict[str, str]:
    """Returns the text of each of the library's files, by its name."""
    records = [
        {name: value for name, value in each.items() if name != "position"}
        | {"rating": rating(each)}
        for each in puzzles
    ]
    return {
        PUZZLES_FILE: "".join(f"{json.dumps(each, separators=(',', ':'))}\n" for each in records),
        POSITIONS_FILE: "".join(f"{each['position']}\n" for each in puzzles),
    }
