"""Work whose cost is mostly its trip, to a disk or to another process. What is waiting goes on the next trip."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Generic, TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


class Batches(Generic[Item, Outcome]):
    def __init__(
        self,
        work: Callable[[list[Item]], Awaitable[list[Outcome]]],
        is_worth_retrying_alone: Callable[[Exception], bool],
        most_a_trip: int | None = None,
    ) -> None:
        """After an error that one item may have caused, each is tried alone, so that it does not fail the others."""
        self._work = work
        self._is_worth_retrying_alone = is_worth_retrying_alone
        self._most_a_trip = most_a_trip
        self._unfinished: list[tuple[Item, asyncio.Future[Outcome]]] = []
        self._trips: asyncio.Task[None] | None = None

    @property
    def unfinished(self) -> int:
        return len(self._unfinished)

    async def run(self, item: Item) -> Outcome:
        outcome: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._unfinished.append((item, outcome))
        if self._trips is None or self._trips.done():
            self._trips = asyncio.create_task(self._carry_all())
        return await asyncio.shield(outcome)

    async def finish(self) -> None:
        if self._trips is not None:
            await self._trips

    async def abandon(self) -> None:
        if self._trips is not None:
            self._trips.cancel()
            with suppress(asyncio.CancelledError):
                await self._trips
        while self._unfinished:
            self._unfinished.pop()[1].cancel()

    async def _carry_all(self) -> None:
        while self._unfinished:
            # Requests that have arrived already get to join this trip.
            await asyncio.sleep(0)
            batch = self._unfinished[: self._most_a_trip]
            await self._carry(batch)
            del self._unfinished[: len(batch)]

    async def _carry(self, batch: list[tuple[Item, asyncio.Future[Outcome]]]) -> None:
        try:
            outcomes = await self._work([item for item, _ in batch])
        except Exception as error:
            if len(batch) > 1 and self._is_worth_retrying_alone(error):
                for waiting in batch:
                    await self._carry([waiting])
            else:
                for _, future in batch:
                    future.set_exception(error)
        else:
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                future.set_result(outcome)
