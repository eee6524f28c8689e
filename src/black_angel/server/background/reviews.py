"""Works out the reviews of finished games in the background, a turn at a time."""

import asyncio
import logging
from contextlib import suppress

from anyio import to_thread

from black_angel.coach.chart import chances_at, pieces_of
from black_angel.coach.lesson.script import followed
from black_angel.coach.review import PlayedTurn, judge_turn, stops_of, turns_of
from black_angel.game import Game, position, recorded
from black_angel.server.background.jobs import Jobs
from black_angel.server.background.worker_pool import Priority, WorkerPool
from black_angel.server.refusals import Refusal, replaying
from black_angel.server.storage import findings
from black_angel.server.storage.findings import Review, Stop, Whose
from black_angel.server.storage.store import Store

log = logging.getLogger(__name__)

# Spectators share one review, which judges nobody.
_SPECTATOR = -1


class Reviews:
    def __init__(self, store: Store, workers: WorkerPool) -> None:
        self.store = store
        self.workers = workers
        self._jobs = Jobs(self._serve)
        self._problems: dict[Whose, str] = {}

    async def run(self) -> None:
        """Takes up the reviews that were left unfinished, and waits to be cancelled."""
        try:
            with suppress(Refusal):
                for whose in await to_thread.run_sync(self._unfinished):
                    self._jobs.start(whose)
            await asyncio.Event().wait()
        finally:
            await self._jobs.cancel()

    async def look(self, table_id: str, seat: int | None) -> Review:
        """The review so far. Asking sets it going, unless the answer tells of a problem."""
        whose = _whose(table_id, seat)
        review = await to_thread.run_sync(
            lambda: self._read(whose) or self._begin(whose, *self._played(whose))
        )
        if review["done"] < review["total"] and whose not in self._jobs:
            review["problem"] = self._problems.pop(whose, None)
            if review["problem"] is None:
                try:
                    self.workers.check_room(Priority.VIEWER)
                    self._jobs.start(whose)
                except Refusal as refusal:
                    review["problem"] = str(refusal)
        return review

    def better_line(self, table_id: str, seat: int | None, index: int) -> list[str]:
        review = self._read(_whose(table_id, seat))
        for turn in review["turns"] if review else []:
            if turn["index"] == index and turn["line"]:
                return turn["line"]
        raise Refusal(404, "the review has no better line from that position")

    async def _serve(self, whose: Whose) -> None:
        try:
            await self._work(whose)
        except Refusal as refusal:
            if refusal.status != 404:
                self._problems[whose] = str(refusal)
        except TimeoutError:
            self._problems[whose] = f"a turn took over {self.workers.seconds} s to judge"
        except Exception:
            log.exception("A review failed")
            self._problems[whose] = "the server could not judge a turn"

    async def _work(self, whose: Whose) -> None:
        game, turns = await to_thread.run_sync(self._played, whose)
        review = await to_thread.run_sync(self._begin, whose, game, turns)
        while review["done"] < review["total"]:
            if not review["chances"]:
                review["chances"] = await self._chart(game, whose.seat)
            else:
                turn = turns[len(review["turns"])]
                verdict = await self.workers.run(
                    Priority.VIEWER, judge_turn, turn.sample, turn.moves
                )
                review["turns"].append({"index": turn.index, **verdict})
            review["done"] += 1
            if not await to_thread.run_sync(self._add_step, whose, review):
                return

    async def _chart(self, game: Game, seat: int) -> list[list[float]]:
        """Returns the chances at every stop. Each piece is a job of its own, so none is long."""
        viewer = None if seat == _SPECTATOR else seat
        chart = []
        for piece in await to_thread.run_sync(pieces_of, game):
            chart += await self.workers.run(Priority.VIEWER, chances_at, game, viewer, piece)
        return chart

    def _played(self, whose: Whose) -> tuple[Game, list[PlayedTurn]]:
        """The game, and the turns that the person chose, and not a bot or the lesson for them."""
        table_id, seat = whose
        game = self.store.game_of(table_id)
        by_bot = {entry.index for entry in self.store.entries(table_id) if entry.by_bot}
        with replaying():
            recorded(game)
        # The moves tell a guided game, so one that was imported or played on from is known too.
        taught = followed(game.history())
        return game, [
            turn
            for turn in turns_of(game, seat)
            if turn.index + 1 not in by_bot and turn.index + len(turn.moves) > taught
        ]

    def _begin(self, whose: Whose, game: Game, turns: list[PlayedTurn]) -> Review:
        """One that is begun already goes on, unless an earlier release chose other turns."""
        stops = [_stop(index, then) for index, then in stops_of(game)]
        total = 1 + len(turns)
        with self.store.database.writing() as connection:
            self.store.lock(connection, whose.table_id)
            review = findings.read(connection, whose)
            if review is None or review["total"] != total:
                review = Review(
                    stops=stops, chances=[], turns=[], done=0, total=total, problem=None
                )
                findings.replace(connection, whose, review)
        return review

    def _read(self, whose: Whose) -> Review | None:
        with self.store.database.reading() as connection:
            return findings.read(connection, whose)

    def _add_step(self, whose: Whose, review: Review) -> bool:
        with self.store.database.writing() as connection:
            return findings.add_step(connection, whose, review)

    def _unfinished(self) -> list[Whose]:
        with self.store.database.reading() as connection:
            return findings.unfinished(connection)


def _whose(table_id: str, seat: int | None) -> Whose:
    return Whose(table_id, _SPECTATOR if seat is None else seat)


def _stop(index: int, game: Game) -> Stop:
    state = position(game)
    return {
        "index": index,
        "round": (state.turn - game.is_over) // state.turn_takers() + 1,
        "seat": None if game.is_over else state.active,
        "scores": game.scores(),
    }
