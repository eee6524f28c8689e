"""Works out the reviews of finished games in the background, a step at a time."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

from anyio import to_thread

from black_angel.content.messages import Message, msg
from black_angel.server.storage.reviews import ReviewKey, ReviewStore
from black_angel.server.storage.store import Store
from black_angel.server.workers.jobs import Jobs
from black_angel.server.workers.worker_pool import Priority, WorkerPool
from black_angel.table.errors import Refusal
from black_angel.table.review import Review, Reviewer

log = logging.getLogger(__name__)

R = TypeVar("R")
Arguments = TypeVarTuple("Arguments")


class Reviews:
    def __init__(self, store: Store, workers: WorkerPool) -> None:
        self.stored = ReviewStore(store.database)
        self._store = store
        self._workers = workers
        self._jobs = Jobs(self._serve)
        self._problems: dict[ReviewKey, Message] = {}

    async def run(self) -> None:
        """Takes up the reviews that were left unfinished, and waits to be cancelled."""
        try:
            with suppress(Refusal):
                for key in await to_thread.run_sync(self.stored.unfinished):
                    self._jobs.start(key)
            await asyncio.Event().wait()
        finally:
            await self._jobs.cancel()

    async def look(self, key: ReviewKey, replace_outdated: bool = False) -> Review:
        """Returns the review so far. Asking sets it going, unless the answer tells of a problem."""
        review = await to_thread.run_sync(self.stored.read, key)
        if review is None or (review["outdated"] and replace_outdated):
            _, review = await to_thread.run_sync(self._begin, key)
        if review["done"] < review["total"] and key not in self._jobs:
            review["problem"] = self._problems.pop(key, None)
            if review["problem"] is None:
                try:
                    self._workers.check_room(Priority.VIEWER)
                    self._jobs.start(key)
                except Refusal as refusal:
                    review["problem"] = refusal.reason
        return review

    def _begin(self, key: ReviewKey) -> tuple[Reviewer, Review]:
        reviewer = Reviewer(self._store.history(key.table_id), key.seat)
        return reviewer, self.stored.begin(key, reviewer)

    async def _serve(self, key: ReviewKey) -> None:
        try:
            await self._work(key)
        except Refusal as refusal:
            if refusal.status != 404:
                self._problems[key] = refusal.reason
        except TimeoutError:
            self._problems[key] = msg("refusal-slow-review", seconds=self._workers.seconds)
        except Exception:
            log.exception("A review failed")
            self._problems[key] = msg("refusal-review-failed")

    async def _work(self, key: ReviewKey) -> None:
        reviewer, review = await to_thread.run_sync(self._begin, key)
        while review["done"] < review["total"]:
            review = await reviewer.step(review, self._think)
            progress = reviewer.progress(review)
            if not await to_thread.run_sync(self.stored.add_step, key, review, progress):
                return

    async def _think(self, work: Callable[[*Arguments], R], /, *arguments: *Arguments) -> R:
        return await self._workers.run(Priority.VIEWER, work, *arguments)
