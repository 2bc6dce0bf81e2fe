"""Work whose cost is mostly its trip, to a disk or to another process. All that waits goes on the next trip."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


class Batches(Generic[Item, Outcome]):
    def __init__(
        self, work: Callable[[list[Item]], Awaitable[list[Outcome]]], may_be_one_items: Callable[[Exception], bool]
    ) -> None:
        """After an error that may be one item's, each is tried alone, so that it does not fail the others."""
        self._work = work
        self._may_be_one_items = may_be_one_items
        self._waiting: list[tuple[Item, asyncio.Future[Outcome]]] = []
        self._trips: asyncio.Task[None] | None = None

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    async def run(self, item: Item) -> Outcome:
        outcome: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, outcome))
        if self._trips is None or self._trips.done():
            self._trips = asyncio.create_task(self._carry_all())
        return await asyncio.shield(outcome)

    async def finish(self) -> None:
        if self._trips is not None:
            await self._trips

    async def _carry_all(self) -> None:
        while self._waiting:
            # Requests that have arrived already get to join this trip.
            await asyncio.sleep(0)
            batch, self._waiting = self._waiting, []
            await self._carry(batch)

    async def _carry(self, batch: list[tuple[Item, asyncio.Future[Outcome]]]) -> None:
        try:
            outcomes = await self._work([item for item, _ in batch])
        except Exception as error:
            if len(batch) > 1 and self._may_be_one_items(error):
                for waiting in batch:
                    await self._carry([waiting])
            else:
                for _, future in batch:
                    future.set_exception(error)
        else:
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                future.set_result(outcome)
