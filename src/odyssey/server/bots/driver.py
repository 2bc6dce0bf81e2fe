"""Making the bots' moves and talk: one task for each table where a bot has something to do.

A bot's move is an ordinary write that names its decision, so however many processes think about it, it is made once.
"""

import asyncio
import random
import time
from collections import Counter
from contextlib import suppress

from odyssey.bots.conversation import LINES_AT_A_TIME, ROUNDS_OF_REPLIES
from odyssey.core.errors import IllegalAction, InvalidInput
from odyssey.core.rng import derive_seed
from odyssey.server.background import Background
from odyssey.server.bots.jobs import Sight, Turn
from odyssey.server.bots.pace import is_secret, pause_for, time_to_think
from odyssey.server.bots.pool import Pool, WorkerFailed
from odyssey.server.encoding import encode
from odyssey.server.metrics import Metrics
from odyssey.server.refusals import Refusal
from odyssey.server.settings import Settings
from odyssey.server.tables import play
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.hall import Hall
from odyssey.server.tables.table import Table

_TALK_PAUSE = 0.6


def sight_of(table: Table, seat: int) -> Sight:
    state, journal = table.state, table.journal
    assert state is not None
    return Sight(
        setup=table.setup.body,
        seat=seat,
        view=encode(state.view(seat)),
        events=journal.heard_by_bot(seat),
        legal_actions=state.legal_actions(seat),
        story=(table.id, seat, journal.undos),
    )


class _Floor:
    """Which bots have a chance to speak: `bots.conversation`, with a pause and a stored line between the chances."""

    def __init__(self) -> None:
        self.waiting: dict[int, int] = {}
        """Each seat that may speak, and how many replies deep the talk then is."""
        self.lines: Counter[int] = Counter()
        """How much each has said since the last move or person's line."""

    def open_to(self, table: Table, depth: int, speaker: int | None = None) -> None:
        for number, seat in enumerate(table.document.seats):
            if seat.bot is not None and number != speaker and depth <= ROUNDS_OF_REPLIES:
                self.waiting.setdefault(number, depth)


class Driver:
    def __init__(self, hall: Hall, pool: Pool, settings: Settings, metrics: Metrics, background: Background) -> None:
        self.driving: dict[str, _Floor] = {}
        self._hall = hall
        self._pool = pool
        self._settings = settings
        self._metrics = metrics
        self._background = background

    def after_change(self, draft: Draft) -> None:
        table = draft.table
        if table.document.status != "playing":
            return
        by_person = any(entry.get("person") or "said" in entry for entry in draft.entries)
        if by_person and any(seat.bot is not None for seat in table.document.seats):
            floor = self.wake(table.id)
            floor.lines.clear()
            floor.open_to(table, 0)
        elif table.document.bots_to_act():
            self.wake(table.id)

    def wake(self, table_id: str) -> _Floor:
        if table_id not in self.driving:
            self.driving[table_id] = _Floor()
            self._background.run(self._drive(table_id))
        return self.driving[table_id]

    async def _drive(self, table_id: str) -> None:
        floor = self.driving[table_id]
        try:
            # After a failure, such as a full disk, the caretaker wakes the table again when its lease runs out.
            with suppress(Refusal):
                async with self._hall.open(table_id) as table:
                    while table.version and table.document.status == "playing":
                        if floor.waiting:
                            await self._hear_next(table, floor)
                        elif to_act := table.document.bots_to_act():
                            await self._take_step(table, floor, to_act[0])
                        else:
                            break
        finally:
            del self.driving[table_id]

    async def _hear_next(self, table: Table, floor: _Floor) -> None:
        number = next(iter(floor.waiting))
        depth = floor.waiting.pop(number)
        seat = table.document.seats[number]
        # A bot that is about to move has its chance to speak then.
        if seat.bot is not None and seat.decision is None and self._may_talk(table, floor, number):
            heard, began = table.journal.count(number), time.time()
            line = await self._ask(table, number, may_talk=True, must_choose=False)
            if isinstance(line, str):
                await self._speak(table, floor, number, line, heard, began, depth)
                floor.waiting.setdefault(number, depth)

    async def _take_step(self, table: Table, floor: _Floor, number: int) -> None:
        seat, state = table.document.seats[number], table.state
        assert state is not None
        heard, began = table.journal.count(number), time.time()
        due = min(seat.asked_at, began) + pause_for(self._settings.pace, seat, state, number)
        choice = await self._ask(table, number, self._may_talk(table, floor, number), must_choose=True)
        if isinstance(choice, str):
            await self._speak(table, floor, number, choice, heard, began, 0)
            return
        legal = state.legal_actions(number)
        if choice is None or choice not in legal:
            # A broken bot must not stop a game between people.
            self._metrics.bot_failures.inc()
            choice = random.choice(legal)
        action = choice
        if due > time.time() and not is_secret(state, number, action):
            await asyncio.sleep(due - time.time())

        def move(draft: Draft) -> bool:
            now = draft.seats[number]
            if now.decision != seat.decision or now.bot != seat.bot:
                return False
            play.make_move(draft, number, action, by_person=False)
            return True

        if await self._hall.change(table, move):
            self._metrics.moves.labels("bot").inc()
            floor.lines.clear()

    def _may_talk(self, table: Table, floor: _Floor, number: int) -> bool:
        assert table.state is not None
        room = table.journal.length < self._settings.limits.table_steps
        return room and floor.lines[number] < LINES_AT_A_TIME and table.state.talk_refusal(number) is None

    async def _ask(self, table: Table, number: int, may_talk: bool, must_choose: bool) -> str | int | None:
        seat = table.document.seats[number]
        # The count keeps a bot that is made again, after a restart, from repeating its random choices.
        seed = derive_seed(table.document.bot_seed, number, seat.decisions)
        seconds = time_to_think(self._settings.pace, seat)
        job = Turn(sight_of(table, number), seat.bot or "", seed, seconds, may_talk, must_choose)
        try:
            answer: str | int | None = await self._pool.run(job)
        except WorkerFailed:
            return None
        return answer

    async def _speak(
        self, table: Table, floor: _Floor, number: int, line: str, heard: int, began: float, depth: int
    ) -> None:
        await asyncio.sleep(max(0.0, began + self._settings.pace * _TALK_PAUSE - time.time()))
        floor.lines[number] += 1

        def say(draft: Draft) -> bool:
            # If anything has happened meanwhile, the line may be out of date, or said already by another process.
            if draft.table.journal.count(number) != heard or draft.seats[number].bot is None:
                return False
            play.say_as_bot(draft, number, line)
            return True

        with suppress(IllegalAction, InvalidInput):
            if await self._hall.change(table, say):
                floor.open_to(table, depth + 1, speaker=number)
