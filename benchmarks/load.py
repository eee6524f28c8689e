"""Many live tables on one server process: how soon a move reaches the other seats.

Every table has a clock, and every turn is sent as an alert.
"""

import asyncio
import gc
import json
import random
import re
import secrets
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles

import aiohttp
import psutil
import typer

from benchmarks.games import SEATS, Script, script_of
from benchmarks.speed import print_table
from tests.support.push import Inbox, PushService
from tests.support.server import Server

# Different games, so that all phases and kinds of move are in the mix.
GAMES = 50
PATIENCE_SECONDS = 30
TURN_SECONDS = 3600
# A push begins with its version. Parsing all of each would load the machine as no one device does.
VERSION = re.compile(r'\{"kind":"move","table":\{"id":"\w+","version":(\d+)')


@dataclass
class Results:
    updates: list[float] = field(default_factory=list)
    answers: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    inboxes: list[Inbox] = field(default_factory=list)


class LiveTable:
    """A table of four people with a socket each, who ask for compression and messages."""

    def __init__(self, http: aiohttp.ClientSession, script: Script, results: Results) -> None:
        self.http = http
        self.script = script
        self.results = results
        self.heard = [0] * SEATS
        # By the version that a move makes: when it was sent, and by which seat.
        self.sent: dict[int, tuple[float, int]] = {}

    async def sit_down(
        self, tasks: asyncio.TaskGroup, service: PushService
    ) -> list[asyncio.Task[None]]:
        table = {"save": self.script.save, "turn_seconds": TURN_SECONDS}
        async with self.http.post("/api/tables/import", json=table) as answer:
            made = await answer.json()
        self.path = f"/api/tables/{made['id']}"
        self.tokens = [seat["token"] for seat in made["seats"]]
        listeners = []
        for seat, token in enumerate(self.tokens):
            await self._subscribe(token, service.inbox())
            socket = await self.http.ws_connect(f"{self.path}/updates", compress=15)
            hello = {"token": token, "since": self.script.played, "wording": "messages"}
            await socket.send_json(hello | {"looking": False})
            self.version = json.loads(await socket.receive_str())["table"]["version"]
            listeners.append(tasks.create_task(self._listen(seat, socket)))
        return listeners

    async def _subscribe(self, token: str, inbox: Inbox) -> None:
        """Gives the seat to a player with a browser of their own, and turns their alerts on."""
        browser = {"Cookie": f"black_angel_maker={secrets.token_urlsafe(32)}"}
        link = {"tokens": [token]}
        async with self.http.post(f"{self.path}/remember", json=link, headers=browser):
            pass
        async with self.http.put("/api/me/alerts", json=inbox.subscription, headers=browser):
            self.results.inboxes.append(inbox)

    async def _listen(self, seat: int, socket: aiohttp.ClientWebSocketResponse) -> None:
        async with socket:
            async for message in socket:
                if found := VERSION.match(message.data):
                    self.heard[seat] += 1
                    when, mover = self.sent[int(found[1])]
                    if seat != mover:
                        self.results.updates.append(time.perf_counter() - when)
        self.results.errors.append(f"a socket closed with {socket.close_code}")

    async def play(self, start: float, interval: float) -> None:
        """Plays the script's moves, and times each from when it was due.

        A slow server therefore cannot hide by slowing the client.
        """
        for number, (seat, move) in enumerate(self.script.moves):
            due = start + number * interval
            await asyncio.sleep(due - time.perf_counter())
            self.sent[self.version + 1] = (due, seat)
            async with self.http.post(
                f"{self.path}/moves",
                json={"version": self.version, "move": move, "patches": True},
                headers={
                    "Authorization": f"Bearer {self.tokens[seat]}",
                    "Black-Angel-Wording": "messages",
                },
            ) as answer:
                await answer.read()
            self.results.answers.append(time.perf_counter() - due)
            self.version += 1


async def run(
    server: Server, service: PushService, tables: int, moves: int, interval: float
) -> tuple[Results, float]:
    """Plays the tables, and returns the results and the share of a core that the server used."""
    chance = random.Random(1)
    scripts = [script_of(seed, seed / GAMES, moves) for seed in range(GAMES)]
    results = Results()
    process = psutil.Process(server.process.pid)
    connector = aiohttp.TCPConnector(limit=0)
    async with (
        aiohttp.ClientSession(server.url, connector=connector, raise_for_status=True) as http,
        asyncio.TaskGroup() as tasks,
    ):
        live = [LiveTable(http, scripts[n % GAMES], results) for n in range(tables)]
        listeners = [task for table in live for task in await table.sit_down(tasks, service)]
        # A collection stops this client for up to 0.2 s, which would be charged to the server.
        gc.disable()
        process.cpu_percent()
        start = time.perf_counter() + 1
        played = await asyncio.gather(
            *(table.play(start + chance.random() * interval, interval) for table in live),
            return_exceptions=True,
        )
        busy = process.cpu_percent() / 100
        results.errors += [repr(error) for error in played if error]
        deadline = time.monotonic() + PATIENCE_SECONDS
        while any(table.heard != [moves] * SEATS for table in live):
            if time.monotonic() > deadline:
                results.errors.append("some updates never came")
                break
            await asyncio.sleep(0.1)
        for listener in listeners:
            listener.cancel()
    return results, busy


def peak_megabytes(pid: int) -> float:
    """Returns a process's peak memory on Linux, and its present memory elsewhere."""
    status = Path(f"/proc/{pid}/status")
    peak = status.exists() and re.search(r"VmHWM:\s*(\d+) kB", status.read_text())
    return (int(peak[1]) * 1024 if peak else psutil.Process(pid).memory_info().rss) / 1e6


def main(tables: int = 500, seconds: int = 120, interval: float = 5.0) -> None:
    """Measures a server under load, with SQLite in a temporary folder and the default limits."""
    with (
        tempfile.TemporaryDirectory() as folder,
        PushService(Path(folder)) as service,
        Server(Path(folder), *service.options, env=service.env) as server,
    ):
        results, busy = asyncio.run(run(server, service, tables, int(seconds / interval), interval))
        megabytes = peak_megabytes(server.process.pid)
        results.errors += server.log.splitlines()[1:]
    updates, alerts = results.updates, sum(len(inbox.pushes) for inbox in results.inboxes)
    times = (median(updates), quantiles(updates, n=100)[-1], max(updates))
    print_table(
        "Tables | Sockets | Moves | Alerts | Median | 99th percentile | Slowest | Errors | "
        "Memory | CPU",
        [
            [
                *(f"{n:,}" for n in (tables, tables * SEATS, len(results.answers), alerts)),
                *(f"{seconds * 1000:.0f} ms" for seconds in times),
                str(len(results.errors)),
                f"{megabytes:.0f} MB",
                f"{busy:.0%}",
            ]
        ],
    )
    print(*results.errors[:10], sep="\n")


if __name__ == "__main__":
    typer.run(main)
