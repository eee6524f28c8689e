"""Whether a move costs more late in a game, or in a database of many games."""

import secrets
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import mean, median

import httpx
import typer
from sqlalchemy import insert, literal, select

from benchmarks.games import Script, script_of
from benchmarks.speed import print_table
from black_angel.server.storage import schema
from black_angel.server.storage.database import open_database
from tests.support.server import Server

MOVES = 40
GAMES = 5


def seconds_a_move(client: httpx.Client, script: Script) -> float:
    made = client.post("/api/tables/import", json={"save": script.save}).raise_for_status().json()
    start = time.perf_counter()
    for version, (seat, move) in enumerate(script.moves, script.played + 1):
        client.post(
            f"/api/tables/{made['id']}/moves",
            json={"version": version, "move": move},
            headers={"Authorization": f"Bearer {made['seats'][seat]['token']}"},
        ).raise_for_status()
    return (time.perf_counter() - start) / len(script.moves)


def fill(server: Server, client: httpx.Client, games: int) -> None:
    """Fills the database with copies of one whole game, with all its moves."""
    made = client.post("/api/tables/import", json={"save": script_of(0, 1, 0).save}).json()
    with closing(open_database(server.database)) as database:
        for _ in range(games - 1):
            copy = literal(secrets.token_hex(16))
            with database.writing() as connection:
                for table in (schema.tables, schema.moves, schema.keys):
                    table_id, *others = table.c
                    rows = select(copy, *others).where(table_id == made["id"])
                    connection.execute(insert(table).from_select(list(table.c), rows))


def main(stored: int = 10_000, rounds: int = 20) -> None:
    """Times the moves of one client, on an empty database and a full one.

    The client moves as fast as it is answered. The cases take turns, 40 moves at a time.
    """
    with (
        tempfile.TemporaryDirectory() as first,
        tempfile.TemporaryDirectory() as second,
        Server(Path(first)) as empty,
        Server(Path(second)) as full,
        httpx.Client(base_url=empty.url, trust_env=False) as to_empty,
        httpx.Client(base_url=full.url, trust_env=False) as to_full,
    ):
        fill(full, to_full, stored)
        cases = {
            "A game's last moves, with no history stored": (to_empty, 1, False),
            "The same, after its whole history": (to_empty, 1, True),
            f"The same, among {stored:,} whole games": (to_full, 1, True),
            "A game's first moves": (to_empty, 0, True),
        }
        times: dict[str, list[float]] = {name: [] for name in cases}
        for turn in range(rounds):
            for name, (client, progress, history) in cases.items():
                script = script_of(turn % GAMES, progress, MOVES, history)
                times[name].append(seconds_a_move(client, script))
        gigabytes = sum(file.stat().st_size for file in Path(second).iterdir()) / 1e9
    base = next(iter(times.values()))
    rows = [
        [
            name,
            f"{median(seconds) * 1000:.2f} ms",
            f"{median(own / other for own, other in zip(seconds, base, strict=True)):.2f}x",
        ]
        for name, seconds in times.items()
    ]
    print_table("Case | A move | To the first", rows)
    length = mean(script_of(seed, 1, MOVES).played for seed in range(GAMES))
    print(f"A whole history has {length:.0f} moves. The full database has {gigabytes:.2f} GB.")


if __name__ == "__main__":
    typer.run(main)
