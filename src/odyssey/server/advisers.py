"""Aids, hints, reviews, replays and balance checks. Each has a worker and a short queue, so none holds up a bot."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from odyssey.bots.workers.process import Fault, Job
from odyssey.bots.workers.sights import Sight
from odyssey.core.json_types import Json
from odyssey.server.batches import Batches
from odyssey.server.bots.jobs import Advice, AidBatch, Replay, Review
from odyssey.server.bots.pool import Pool
from odyssey.server.refusals import conflict, too_many
from odyssey.server.settings import Limits

_AIDS_QUEUE = 200
_AIDS_A_TRIP = 20
_TRIALS_QUEUE = 3
_REVIEW_SECONDS = 900
_REVIEWS_KEPT = 200


class Advisers:
    def __init__(self, limits: Limits) -> None:
        self._queue = limits.advice_queue
        self._aiding = Pool(1, limits.bot_seconds)
        self._aids: Batches[Sight, Any] = Batches(self._aid_all, lambda error: True, _AIDS_A_TRIP)
        self._hinting = Pool(1, limits.bot_seconds)
        self._reviewing = Pool(1, _REVIEW_SECONDS)
        self._replaying = Pool(1, limits.bot_seconds)
        self._trying = Pool(1, limits.bot_seconds)
        self._reviews: dict[str, asyncio.Task[Any]] = {}

    async def aids(self, sight: Sight) -> Any:
        _require_room(self._aids.unfinished, _AIDS_QUEUE)
        return await self._aids.run(sight)

    async def hints(self, job: Advice) -> Any:
        return await self._run(self._hinting, job, self._queue)

    async def replay(self, job: Replay) -> Any:
        return await self._run(self._replaying, job, self._queue)

    async def trial(self, job: Job[object]) -> Any:
        return await self._run(self._trying, job, _TRIALS_QUEUE)

    def has_review(self, table_id: str) -> bool:
        return table_id in self._reviews

    async def review(self, table_id: str, record: Callable[[], Awaitable[Json]]) -> Any:
        """Worked out once, however many ask."""

        async def work() -> Any:
            try:
                return await self._run(self._reviewing, Review(await record()), self._queue)
            except Exception:
                self._reviews.pop(table_id, None)
                raise

        if table_id not in self._reviews:
            if len(self._reviews) >= _REVIEWS_KEPT:
                del self._reviews[next(iter(self._reviews))]
            self._reviews[table_id] = asyncio.create_task(work())
        return await asyncio.shield(self._reviews[table_id])

    async def close(self) -> None:
        reviews = list(self._reviews.values())
        for review in reviews:
            review.cancel()
        await asyncio.gather(*reviews, self._aids.abandon(), return_exceptions=True)
        for pool in (self._aiding, self._hinting, self._reviewing, self._replaying, self._trying):
            pool.close()

    async def _aid_all(self, sights: list[Sight]) -> Any:
        return await _work_out(self._aiding, AidBatch(sights))

    async def _run(self, pool: Pool, job: Job[object], queue: int) -> Any:
        _require_room(pool.jobs, queue)
        return await _work_out(pool, job)


def _require_room(waiting: int, queue: int) -> None:
    if waiting >= queue:
        raise too_many("The server is busy helping others. Try again shortly.", 5)


async def _work_out(pool: Pool, job: Job[object]) -> Any:
    try:
        return await pool.run(job)
    except Fault:
        raise conflict("no-advice", "The server could not work that out for this game.") from None
