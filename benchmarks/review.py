"""How long a review takes on a real server, and whether its costs tell the bots apart."""

import json
import os
import tempfile
import time
from pathlib import Path
from statistics import fmean, stdev
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import typer

from benchmarks.speed import print_table
from black_angel import Game
from black_angel.bots import make_bot
from black_angel.bots.coaching.review import judge_turn, turns_of
from tests.support.server import ROOT, Server

BUILDS = {"Compiled": {}, "Pure Python": {"PYTHONPATH": str(ROOT / "src")}}
BOTS = ["random", "easy", "normal", "expert"]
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
    """The seconds from the first request to the whole review of seat 0, and its turns."""
    table = ask(f"{server.url}/api/tables/import", body={"save": game.dumps()})
    url, token = f"{server.url}/api/tables/{table['id']}/review", table["seats"][0]["token"]
    start = time.perf_counter()
    while (review := ask(url, token))["done"] < review["total"]:
        if review["problem"]:
            raise RuntimeError(review["problem"])
        time.sleep(POLL_SECONDS)
    return time.perf_counter() - start, len(review["turns"])


def times(games: int) -> None:
    """`easy` seldom plays the expert's turn, so nearly every one must be compared."""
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
    """The four bots sit at one table, and move round it from game to game."""
    found: dict[str, list[float]] = {name: [] for name in BOTS}
    scores: dict[str, list[int]] = {name: [] for name in BOTS}
    for seed in range(games):
        names = BOTS[seed % 4 :] + BOTS[: seed % 4]
        game = played(names, seed)
        for seat, name in enumerate(names):
            found[name] += [judge_turn(t.sample, t.moves)["cost"] for t in turns_of(game, seat)]
            scores[name].append(game.scores()[seat])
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


def main(games: int = 2, judged: int = 4) -> None:
    """Times `games` reviews of each kind, and judges every turn of `judged` games."""
    if games:
        times(games)
    if judged:
        costs(judged)


if __name__ == "__main__":
    typer.run(main)
