"""How long a person waits for a hint and for a bot's reply, while unwatched bots play."""

import json
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import psutil
import typer

from benchmarks.speed import print_table
from black_angel import Game
from black_angel.bots import make_bot
from tests.support.server import Server

POSITIONS = 4
POLL_SECONDS = 0.005
SETTLING_SECONDS = 1
# Making and deleting the unwatched tables of every slice must not run into a limit.
LIMITS = ("--limit=tables_per_hour=1000000", "--limit=requests_per_minute=1000000")


class Client:
    """A script that plays over HTTP, with no socket."""

    def __init__(self, server: Server) -> None:
        self._connection = HTTPConnection("127.0.0.1", server.port)

    def close(self) -> None:
        self._connection.close()

    def ask(self, method: str, path: str, token: str | None = None, body: object = None) -> Any:
        headers = {"Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        data = None if body is None else json.dumps(body).encode()
        self._connection.request(method, f"/api/tables{path}", data, headers)
        answer = self._connection.getresponse()
        text = answer.read()
        if answer.status >= 400:
            raise RuntimeError(f"{method} {path}: {answer.status} {text.decode()}")
        return json.loads(text) if text else None


def turn_of_a_person(seed: int) -> tuple[str, list[str]]:
    """Returns a save in which a person begins a turn against `easy`, and that turn's moves."""
    game = Game.new(2, seed)
    bot = make_bot("normal", seed)
    while len(game.history()) < 40 or str(game.history()[-1]) != "end-turn":
        game.play(bot.choose(game))
    person = game.current_seat
    save = json.loads(game.dumps())
    save["seats"] = [
        {"name": f"Seat {seat}", "bot": None if seat == person else "easy"} for seat in range(2)
    ]
    moves = []
    while game.current_seat == person:
        move = bot.choose(game)
        game.play(move)
        moves.append(str(move))
    return json.dumps(save), moves


def waits(client: Client, save: str, moves: list[str]) -> tuple[float, float]:
    """Returns the seconds for a hint, and from the turn's last move to the person's next."""
    table = client.ask("POST", "/import", body={"save": save})
    path = f"/{table['id']}"
    token = next(seat["token"] for seat in table["seats"] if seat["token"])
    state = client.ask("GET", path, token)
    start = time.perf_counter()
    client.ask("POST", f"{path}/hint", token, {"version": state["version"]})
    hint = time.perf_counter() - start
    for move in moves:
        start = time.perf_counter()
        play = {"version": state["version"], "move": move}
        state = client.ask("POST", f"{path}/moves", token, play)
    while not state["moves"]:
        time.sleep(POLL_SECONDS)
        state = client.ask("GET", f"{path}?since={state['version']}", token)
    return hint, time.perf_counter() - start


@contextmanager
def unwatched(client: Client, bot: str, count: int, rates: list[float]) -> Iterator[None]:
    """Keeps tables of four bots playing through the block, and notes their moves a second."""
    start = time.perf_counter()
    tables = [client.ask("POST", "", body={"seats": [bot] * 4}) for _ in range(count)]
    time.sleep(SETTLING_SECONDS)
    yield
    states = [client.ask("GET", f"/{table['id']}") for table in tables]
    rates.append(sum(state["played"] for state in states) / (time.perf_counter() - start))
    if all(state["is_over"] for state in states):
        raise RuntimeError("the unwatched games ended within a slice; ask for more --tables")
    for table in tables:
        client.ask("DELETE", f"/{table['id']}", table["host_token"])
    time.sleep(SETTLING_SECONDS)


def megabytes(pid: int) -> float:
    """Returns the resident memory of a process and of all that it has started."""
    server = psutil.Process(pid)
    return sum(each.memory_info().rss for each in [server, *server.children(True)]) / 1e6


def row(what: str, quiet: list[float], loaded: list[float]) -> list[str]:
    ratios = [slow / quick for quick, slow in zip(quiet, loaded, strict=True)]
    highest = quantiles(ratios, n=20, method="inclusive")[-1]
    times = [f"{median(seconds) * 1000:.0f} ms" for seconds in (quiet, loaded)]
    return [what, *times, f"{median(ratios):.1f}x", f"{highest:.1f}x"]


def main(seconds: int = 90, tables: int = 30, bot: str = "expert", workers: int = 0) -> None:
    """Measures a person's wait, with and without tables of bots that nobody watches.

    Quiet and loaded slices alternate, on the same positions. `workers` sets `bot_workers`.
    """
    turns = [turn_of_a_person(seed) for seed in range(POSITIONS)]
    limits = [*LIMITS, f"--limit=bot_workers={workers}"] if workers else LIMITS
    quiet: list[tuple[float, float]] = []
    loaded: list[tuple[float, float]] = []
    rates: list[float] = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), *limits) as server,
        closing(Client(server)) as client,
    ):
        # The first job of all waits for a worker to start.
        waits(client, *turns[0])
        end = time.monotonic() + seconds
        while not loaded or time.monotonic() < end:
            quiet += [waits(client, *turn) for turn in turns]
            with unwatched(client, bot, tables, rates):
                loaded += [waits(client, *turn) for turn in turns]
        memory = megabytes(server.process.pid)
    print_table(
        "A wait for | Quiet | Loaded | Ratio, median | 95th percentile",
        [
            row(what, [pair[n] for pair in quiet], [pair[n] for pair in loaded])
            for n, what in enumerate(("A hint", "`easy`'s reply"))
        ],
    )
    print(f"\n{len(loaded)} pairs. The unwatched tables made {median(rates):.0f} moves a second.")
    print(f"The server and its workers hold {memory:.0f} MB.")


if __name__ == "__main__":
    typer.run(main)
