"""A league's results on disk, a line for each game as it ends, so that the league can resume."""

import json
import sys
from collections.abc import Iterator
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path
from typing import Self

from black_angel.bots.plugins import is_plugin
from black_angel.bots.roster import read_entry
from black_angel.engine.rules.setup import STANDARD_HAL
from black_angel.lab.leagues.league import League, Result, Seating

FILE = "league.jsonl"


def _digest(content: bytes) -> str:
    return blake2b(content, digest_size=8).hexdigest()


def _edition(entry: str) -> str:
    """Returns a digest of the bot's weights and its own module, or "" if it has neither."""
    name, _, weights = read_entry(entry)
    module = sys.modules.get(name.partition(":")[0]) if is_plugin(name) else None
    paths = [Path(path) for path in (weights, getattr(module, "__file__", None)) if path]
    files = [
        file
        for path in paths
        for file in (sorted(path.rglob("*")) if path.is_dir() else [path])
        if file.is_file()
    ]
    return _digest("".join(_digest(file.read_bytes()) for file in files).encode()) if files else ""


class Journal:
    """The games that a folder holds. Its first line has the settings, which they all share.

    A game is known by its deal and its bots, so a league with more of either can use it too.
    Make it after `League.check`, which imports the bots' modules.
    """

    def __init__(self, folder: Path, league: League) -> None:
        self._path = folder / FILE
        self._league = league
        self._editions = {bot: _edition(bot) for bot in league.bots}
        self._settings = {
            "release": version("black-angel"),
            "players": league.players,
            "seed": league.seed,
            "advanced": league.advanced,
            "hal_start": (league.hal_start or STANDARD_HAL) if league.players == 1 else None,
            "pack": league.pack and _digest(league.pack.encode()),
        }

    def results(self) -> dict[int, Result]:
        """Returns the league's games that are here, by number. Raises ValueError."""
        try:
            with self._path.open("rb") as lines:
                self._check(next(lines, b""))
                return dict(self._read(lines))
        except FileNotFoundError:
            return {}

    def __enter__(self) -> Self:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._file = self._path.open("a+b", buffering=0)
        if not self._file.tell():
            self._write(self._settings)
        self._file.seek(-1, 2)
        if self._file.read(1) != b"\n":
            self._file.write(b"\n")
        return self

    def __exit__(self, *_error: object) -> None:
        self._file.close()

    def add(self, number: int, result: Result) -> None:
        _, deal, seating = self._league.fixture(number)
        bots, editions = self._players(seating)
        self._write({"deal": deal, "bots": bots, "editions": editions, **result._asdict()})

    def _write(self, line: object) -> None:
        self._file.write(f"{json.dumps(line)}\n".encode())

    def _players(self, seating: Seating) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return seating.bots, tuple(self._editions[bot] for bot in seating.bots)

    def _check(self, line: bytes) -> None:
        if not line:
            return
        try:
            found = json.loads(line)
            other = [name for name, value in self._settings.items() if found[name] != value]
        except (ValueError, TypeError, KeyError):
            raise ValueError(f"{self._path} is not a league's: give --folder a new one") from None
        if other:
            raise ValueError(
                f"{self._path} holds a league that differs in {', '.join(other)}: "
                "give the same options, or --folder a new one"
            )

    def _read(self, lines: Iterator[bytes]) -> Iterator[tuple[int, Result]]:
        league = self._league
        seatings = {self._players(seating): n for n, seating in enumerate(league.seatings)}
        sizes = [max(2, league.players), league.players, league.players]
        for line in lines:
            try:
                game = json.loads(line)
                seating = seatings[tuple(game["bots"]), tuple(game["editions"])]
                deal = int(game["deal"])
                result = Result(
                    [int(score) for score in game["scores"]],
                    [float(win) for win in game["wins"]],
                    [bool(forfeit) for forfeit in game["forfeits"]],
                )
            except (ValueError, TypeError, KeyError):
                # Other bots' game, or a line that was cut short, whose game is played again.
                continue
            if 0 <= deal < league.deals and [len(part) for part in result] == sizes:
                yield deal * len(seatings) + seating, result
