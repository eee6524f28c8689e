"""Works out the reviews of finished games in the background, and stores them a turn at a time.

A step is stored only onto the step before it, so it counts once even if two processes take it.
"""

import asyncio
import json
import logging
from contextlib import suppress

from anyio import to_thread
from sqlalchemy import ColumnElement, Connection, insert, select, update
from typing_extensions import TypedDict

from black_angel.bots.review import (
    PlayedTurn,
    Verdict,
    chances_over,
    judge_turn,
    stops_of,
    turns_of,
)
from black_angel.engine.game import Game, position, recorded
from black_angel.server.background.thinkers import Thinkers
from black_angel.server.lesson.script import followed
from black_angel.server.refusals import Refusal, damage_reported, replaying
from black_angel.server.storage.database import now
from black_angel.server.storage.rows import json_text
from black_angel.server.storage.schema import reviews
from black_angel.server.storage.store import Store

log = logging.getLogger(__name__)

# Spectators share one review, which judges nobody.
_SPECTATOR = -1

Key = tuple[str, int]


class Stop(TypedDict):
    """The position after `index` moves, as `seat`'s turn begins. The last is the game's end."""

    index: int
    round: int
    seat: int | None
    scores: list[int]


class JudgedTurn(Verdict):
    """A turn that began after `index` moves."""

    index: int


class Findings(TypedDict):
    """`chances` is empty at first, and then has each player's chance of winning at each stop."""

    stops: list[Stop]
    chances: list[list[float]]
    turns: list[JudgedTurn]


class Review(Findings):
    """It is complete when `done` reaches `total`. `problem` says why it has stopped short."""

    done: int
    total: int
    problem: str | None


class Reviews:
    def __init__(self, store: Store, thinkers: Thinkers) -> None:
        self.store = store
        self.thinkers = thinkers
        self._tasks: dict[Key, asyncio.Task[None]] = {}
        self._problems: dict[Key, str] = {}

    async def run(self) -> None:
        """Takes up the reviews that were left unfinished, and waits to be cancelled."""
        try:
            with suppress(Refusal):
                for key in await to_thread.run_sync(self._unfinished):
                    self._wake(key)
            await asyncio.Event().wait()
        finally:
            tasks = list(self._tasks.values())
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def look(self, table_id: str, seat: int | None) -> Review:
        """The review so far. Asking sets it going, unless the answer tells of a problem."""
        key = _key(table_id, seat)
        review = await to_thread.run_sync(self._open, key)
        if review["done"] < review["total"] and key not in self._tasks:
            review["problem"] = self._problems.pop(key, None)
            if review["problem"] is None:
                try:
                    self.thinkers.check_room()
                    self._wake(key)
                except Refusal as refusal:
                    review["problem"] = str(refusal)
        return review

    def better_line(self, table_id: str, seat: int | None, index: int) -> list[str]:
        with self.store.database.reading() as connection:
            review = _read(connection, _key(table_id, seat))
        for turn in review["turns"] if review else []:
            if turn["index"] == index and turn["line"]:
                return turn["line"]
        raise Refusal(404, "the review has no better line from that position")

    def _wake(self, key: Key) -> None:
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._serve(key))

    async def _serve(self, key: Key) -> None:
        try:
            await self._work(key)
        except Refusal as refusal:
            if refusal.status != 404:
                self._problems[key] = str(refusal)
        except TimeoutError:
            self._problems[key] = f"a turn took over {self.thinkers.seconds} s to judge"
        except Exception:
            log.exception("A review failed")
            self._problems[key] = "the server could not judge a turn"
        finally:
            del self._tasks[key]

    async def _work(self, key: Key) -> None:
        review = await to_thread.run_sync(self._open, key)
        game, turns = await to_thread.run_sync(self._played, key)
        while review["done"] < review["total"]:
            if not review["chances"]:
                review["chances"] = await self.thinkers.run_in_turn(chances_over, game)
            else:
                turn = turns[len(review["turns"])]
                verdict = await self.thinkers.run_in_turn(judge_turn, turn.sample, turn.moves)
                review["turns"].append({"index": turn.index, **verdict})
            review["done"] += 1
            if not await to_thread.run_sync(self._store_step, key, review):
                return

    def _played(self, key: Key) -> tuple[Game, list[PlayedTurn]]:
        """The game, and the turns that the person chose, and not a bot or the lesson for them."""
        table_id, seat = key
        game = self.store.game_of(table_id)
        by_bot = {entry.index for entry in self.store.entries(table_id) if entry.by_bot}
        with replaying():
            recorded(game)
        taught = followed(game.history()) if self.store.open(table_id).source == "guided" else 0
        return game, [
            turn
            for turn in turns_of(game, seat)
            if turn.index + 1 not in by_bot and turn.index + len(turn.moves) > taught
        ]

    def _open(self, key: Key) -> Review:
        with self.store.database.reading() as connection:
            review = _read(connection, key)
        if review is not None:
            return review
        table_id, seat = key
        game, turns = self._played(key)
        stops = [_stop(index, then) for index, then in stops_of(game)]
        findings: Findings = {"stops": stops, "chances": [], "turns": []}
        row = {"done": 0, "total": 1 + len(turns), "result": json_text(findings), "updated": now()}
        with self.store.database.writing() as connection:
            self.store.lock(connection, table_id)
            if _read(connection, key) is None:
                connection.execute(insert(reviews).values(table_id=table_id, seat=seat, **row))
        return self._open(key)

    def _store_step(self, key: Key, review: Review) -> bool:
        """False if another process has got there first, or the table has been deleted."""
        findings = Findings(stops=review["stops"], chances=review["chances"], turns=review["turns"])
        step = update(reviews).where(_is(key), reviews.c.done == review["done"] - 1)
        step = step.values(done=review["done"], result=json_text(findings), updated=now())
        with self.store.database.writing() as connection:
            return connection.execute(step).rowcount > 0

    def _unfinished(self) -> list[Key]:
        rows = select(reviews.c.table_id, reviews.c.seat).where(reviews.c.done < reviews.c.total)
        with self.store.database.reading() as connection:
            return [(row.table_id, row.seat) for row in connection.execute(rows)]


def _key(table_id: str, seat: int | None) -> Key:
    return table_id, _SPECTATOR if seat is None else seat


def _is(key: Key) -> ColumnElement[bool]:
    return (reviews.c.table_id == key[0]) & (reviews.c.seat == key[1])


def _read(connection: Connection, key: Key) -> Review | None:
    row = connection.execute(select(reviews).where(_is(key))).first()
    if row is None:
        return None
    with damage_reported():
        findings: Findings = json.loads(row.result)
        return {**findings, "done": row.done, "total": row.total, "problem": None}


def _stop(index: int, game: Game) -> Stop:
    state = position(game)
    return {
        "index": index,
        "round": (state.turn - game.is_over) // state.turn_takers() + 1,
        "seat": None if game.is_over else state.active,
        "scores": game.scores(),
    }
