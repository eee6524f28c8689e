"""A tournament's games as CSV tables, written as they finish. Workers make the rows."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Self

from black_angel.engine.rules.points import SOURCE_NAMES
from black_angel.game import position
from black_angel.lab.tournaments.match import Match, Outcome
from black_angel.lab.tournaments.tournament import Tournament

# Raised when a column is removed or changes its meaning.
LAYOUT = 1
# In the order of writing, so that a game in `games` is whole in the others.
COLUMNS = {
    "moves": ("game", "number", "turn", "seat", "move", "choices", "vp"),
    "players": (
        *("game", "seat", "entry", "bot", "place", "score", "win", "forfeit"),
        *(f"vp_{source.replace('-', '_')}" for source in SOURCE_NAMES),
    ),
    "games": (
        *("game", "seed", "players", "advanced", "hal_start"),
        *("ending", "advances", "turns", "moves", "hal_score"),
    ),
}


@dataclass(frozen=True)
class Record:
    outcome: Outcome
    rows: dict[str, str]


def _text(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def record_game(tournament: Tournament, number: int) -> Record:
    match = Match(tournament, number)
    state = position(match.game)
    moves = []
    for played, move in enumerate(match.decisions()):
        seat = state.step.seat
        vp = state.players[seat].vp
        moves.append((number, played, state.turn, seat, move.notation, len(state.legal), vp))
    outcome = match.outcome()
    forfeited = {fault.bot for fault in outcome.faults}
    players = [
        (
            *(number, seat, entry, tournament.bots[entry], outcome.places[entry]),
            *(outcome.scores[entry], outcome.wins[entry], entry in forfeited),
            *state.players[seat].ledger,
        )
        for entry, seat in enumerate(match.seats)
    ]
    solo = state.seats == 1
    game = (
        *(number, tournament.seed_of(number), state.seats, state.advanced),
        *(state.hal_start if solo else None, outcome.ending, state.advances, state.turn),
        *(len(moves), outcome.scores[1] if solo else None),
    )
    rows = {"moves": _text(moves), "players": _text(sorted(players)), "games": _text([game])}
    return Record(outcome, rows)


class Recorder:
    """A writer of a tournament's games and moves, as CSV.

    `pack` is the text of the pack's file, which is kept so that any game can be replayed.
    """

    def __init__(self, folder: Path, tournament: Tournament, pack: bytes) -> None:
        self._tables = {name: folder / f"{name}.csv" for name in COLUMNS}
        run = {
            "layout": LAYOUT,
            "release": version("black-angel"),
            "bots": tournament.bots,
            "seed": tournament.seed,
        }
        self._notes = {
            folder / "run.json": f"{json.dumps(run)}\n".encode(),
            folder / "pack.toml": pack,
        }
        for path in (*self._tables.values(), *self._notes):
            if path.exists():
                raise ValueError(f"{path} already exists: give --record a new folder")
        self._folder = folder

    def __enter__(self) -> Self:
        self._folder.mkdir(parents=True, exist_ok=True)
        for path, content in self._notes.items():
            path.write_bytes(content)
        with ExitStack() as opened:
            self._files = {
                name: opened.enter_context(path.open("w", encoding="utf-8", newline=""))
                for name, path in self._tables.items()
            }
            self._write({name: _text([columns]) for name, columns in COLUMNS.items()})
            self._opened = opened.pop_all()
        return self

    def __exit__(self, *_error: object) -> None:
        self._opened.close()

    def add(self, record: Record) -> Outcome:
        self._write(record.rows)
        return record.outcome

    def _write(self, rows: dict[str, str]) -> None:
        for name, file in self._files.items():
            file.write(rows[name])
            file.flush()
