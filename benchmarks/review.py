"""How long a review takes, whether its costs tell the bots apart, and whether they are fair."""

import json
import os
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import typer

from benchmarks.speed import print_table
from black_angel import Game
from black_angel.bots import make_bot
from black_angel.coach.hints import hint
from black_angel.coach.mistakes import FAULTS
from black_angel.coach.review import Verdict, judge_turn, replay, turns_of
from black_angel.game import position
from tests.support.server import ROOT, Server

BUILDS = {"Compiled": {}, "Pure Python": {"PYTHONPATH": str(ROOT / "src")}}
BOTS = ["easy", "normal", "expert", "master"]
POLL_SECONDS = 0.2


def played(names: list[str], seed: int, advanced: bool = False) -> Game:
    game = Game.new(len(names), f"review {seed}", advanced)
    bots = [make_bot(name, seat) for seat, name in enumerate(names)]
    while (seat := game.current_seat) is not None:
        game.play(bots[seat].choose(game))
    return game


def ask(url: str, token: str | None = None, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    request = Request(url, data, {"Content-Type": "application/json"})
    if token:
        request.add_header("Authorization", f"Bearer {token}")
    with build_opener(ProxyHandler({})).open(request) as answer:
        return json.load(answer)


def reviewing(server: Server, game: Game) -> tuple[float, int]:
    """Returns the seconds from the first request to the whole review of seat 0, and its turns."""
    table = ask(f"{server.url}/api/tables/import", body={"save": game.dumps()})
    url, token = f"{server.url}/api/tables/{table['id']}/review", table["seats"][0]["token"]
    start = time.perf_counter()
    while (review := ask(url, token))["done"] < review["total"]:
        if review["problem"]:
            raise RuntimeError(review["problem"])
        time.sleep(POLL_SECONDS)
    return time.perf_counter() - start, len(review["turns"])


def times(games: int) -> None:
    """Times reviews of `easy`'s games, which are slow as few of its turns are the hint's."""
    rows = []
    for build, variables in BUILDS.items():
        with (
            tempfile.TemporaryDirectory() as folder,
            Server(Path(folder), env=os.environ | variables) as server,
        ):
            for players, advanced in ((1, False), (2, False), (4, False), (4, True)):
                finished = (played(["easy"] * players, seed, advanced) for seed in range(games))
                seconds, turns = zip(*(reviewing(server, game) for game in finished), strict=True)
                mode = f"{players}, advanced" if advanced else str(players)
                spent = [f"{fmean(seconds):.1f} s", f"{max(seconds):.1f} s"]
                rows.append([build, mode, f"{fmean(turns):.0f}", *spent])
    print_table("Build | Players | Turns judged | A review, mean | Longest", rows)


def costs(games: int) -> None:
    """Measures the VP that reviews charge each bot. The four share a table, and rotate seats."""
    verdicts: dict[str, list[Verdict]] = {name: [] for name in BOTS}
    scores: dict[str, list[int]] = {name: [] for name in BOTS}
    for seed in range(games):
        names = BOTS[seed % 4 :] + BOTS[: seed % 4]
        game = played(names, seed)
        for seat, name in enumerate(names):
            verdicts[name] += [judge_turn(t.sample, t.moves) for t in turns_of(game, seat)]
            scores[name].append(game.scores()[seat])
    found = {name: [verdict["cost"] for verdict in verdicts[name]] for name in BOTS}
    rows = [
        [
            f"`{name}`",
            str(len(turns)),
            f"{fmean(turns):.1f} ± {1.96 * stdev(turns) / len(turns) ** 0.5:.1f}",
            f"{turns.count(0) / len(turns):.0%}",
            f"{fmean(scores[name]):.0f}",
        ]
        for name, turns in found.items()
    ]
    print_table("Bot | Turns | Mean cost in VP | Turns that cost nothing | Mean final VP", rows)
    kinds(verdicts)


def kinds(verdicts: dict[str, list[Verdict]]) -> None:
    """Counts each kind of mistake in each bot's turns that cost something."""
    counts = [
        Counter[str](
            kind for v in judged if v["cost"] for kind in [*map(str, v["kinds"])] or ["none"]
        )
        for judged in verdicts.values()
    ]
    rows = [[kind, *(str(count[kind]) for count in counts)] for kind in (*FAULTS, "none")]
    print_table(" | ".join(["Kind", *verdicts]), rows)


def following_hints(seed: int) -> Game:
    """Returns a game in which seat 0 makes every hinted move, against `normal` or Hal.

    From game to game it keeps to each plan, asks afresh at some moves, or asks afresh at all.
    """
    game = Game.new(seed % 4 + 1, f"hinted {seed}", seed // 4 % 2)
    rng, rival, afresh = Random(seed), make_bot("normal", seed), (0, 0.3, 1)[seed % 3]
    plan: list[str] = []
    while (seat := game.current_seat) is not None:
        if seat == 0:
            given = hint(game, [] if rng.random() < afresh else plan)
            game.play(given["move"])
            plan = given["then"]
        else:
            game.play(rival.choose(game))
    return game


def hinted(games: int) -> None:
    found = [
        [judge_turn(turn.sample, turn.moves)["cost"] for turn in turns_of(following_hints(seed), 0)]
        for seed in range(games)
    ]
    turns = [cost for game in found for cost in game]
    counts = [games, sum(map(any, found)), len(turns), sum(map(bool, turns)), max(turns)]
    print_table("Games by hints | Charged | Turns | Charged | Most VP", [[*map(str, counts)]])


def after_better_lines() -> Iterator[Game]:
    """Yields the real game as each better line leaves it, for the turns of `easy` bots."""
    for seed in count():
        game = played(["easy"] * (seed % 4 + 1), seed, bool(seed // 4 % 2))
        starts = [now.copy() for now in replay(game)]
        for turn in turns_of(game, 0):
            line = judge_turn(turn.sample, turn.moves)["line"]
            # What follows a roll cannot be planned.
            if line and line != ["sequence-b"]:
                for move in line:
                    starts[turn.index].play(move)
                yield starts[turn.index]


def whole(lines: int) -> None:
    """Counts the better lines that end while their player is still in the middle of the action."""
    short = sum(
        game.current_seat == position(game).active == 0
        and str(game.legal_moves()[0]) != "end-turn"
        and position(game).step.record()[0] != "turn"
        for game in islice(after_better_lines(), lines)
    )
    print_table("Better lines | That stop short", [[str(lines), str(short)]])


def main(games: int = 2, judged: int = 4, by_hints: int = 0, lines: int = 0) -> None:
    """Times `games` reviews of each kind, and judges every turn of `judged` games.

    It can also review games that were played `by_hints`, and play out so many better `lines`.
    """
    for run, amount in ((times, games), (costs, judged), (hinted, by_hints), (whole, lines)):
        if amount:
            run(amount)


if __name__ == "__main__":
    typer.run(main)
