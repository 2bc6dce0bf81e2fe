"""Making the bots' moves and talk: one task for each table where a bot has something to do.

A bot's move is an ordinary write that names its decision, so however many processes think about it, it is made once.
"""

import asyncio
import random
import time
from collections import Counter
from contextlib import suppress

from odyssey.bots.conversation import LINES_AT_A_TIME, ROUNDS_OF_REPLIES
from odyssey.bots.workers.process import Fault
from odyssey.bots.workers.sights import Sight
from odyssey.bots.workers.turns import Turn
from odyssey.core.errors import IllegalAction, InvalidInput
from odyssey.core.rng import derive_seed
from odyssey.server.background import Background
from odyssey.server.bots.load import Load, urgency_of
from odyssey.server.bots.pace import PAUSES, Timing, is_secret, timing_of
from odyssey.server.bots.pool import Desk, Pool
from odyssey.server.encoding import encode
from odyssey.server.metrics import Metrics
from odyssey.server.refusals import Refusal
from odyssey.server.settings import Settings
from odyssey.server.tables import play
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.hall import Hall
from odyssey.server.tables.people import Seat
from odyssey.server.tables.table import Table

_TALK_PAUSE = 0.6
_MOST_SECRET_STEPS = 50
"""After so many in a row, a bot lets others have its worker."""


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


async def _sleep_until(moment: float) -> None:
    await asyncio.sleep(max(0.0, moment - time.time()))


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
        self._load = Load(pool.size)
        self._settings = settings
        self._metrics = metrics
        self._background = background

    def after_change(self, draft: Draft) -> None:
        table = draft.table
        if table.document.status == "lobby":
            return
        # The move that ends a game gives the bots a last word, but they do not answer talk after it.
        is_playing = table.document.status == "playing"
        by_person = any(entry.get("person") or (is_playing and "said" in entry) for entry in draft.entries)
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
                    while table.version:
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
            # Talk takes a moment and holds up the table's next step, so it goes ahead of the thinking.
            async with self._pool.desk(urgency_of(table)) as desk:
                line = await self._ask(desk, table, number, may_talk=True, seconds=None)
            if isinstance(line, str):
                await self._speak(table, floor, number, line, heard, began, depth)
                floor.waiting.setdefault(number, depth)

    async def _take_step(self, table: Table, floor: _Floor, number: int) -> None:
        """One line of talk, or one move that the table will see, with any secret moves that lead up to it."""
        assert table.state is not None
        timing, urgency = timing_of(self._settings.pace, table.document, table.state, number), urgency_of(table)
        began = time.time()
        due = min(table.document.seats[number].asked_at, began) + timing.pause
        with self._load.step(urgency, searches=timing.thinking > 0):
            # The worker is kept through the secret moves: queueing for each would let others count them.
            async with self._pool.desk(urgency, due) as desk:
                started, heard = time.time(), table.journal.count(number)
                allowed = self._load.allowance(urgency, timing.thinking, self._pool.waiting(urgency))
                self._metrics.bot_waits.labels(urgency.name.lower()).observe(started - began)
                seat, choice = await self._think(desk, table, floor, number, timing, allowed)
            if isinstance(choice, str):
                await self._speak(table, floor, number, choice, heard, began, 0)
            elif choice is not None:
                await _sleep_until(max(due, started + timing.shown_after(allowed, time.time() - started)))
                await self._move(table, floor, number, seat, choice)

    async def _think(
        self, desk: Desk, table: Table, floor: _Floor, number: int, timing: Timing, allowed: float
    ) -> tuple[Seat, str | int | None]:
        """Makes secret moves, and returns the first line or move that is not, with the seat as it then was."""
        started = time.time()
        for taken in range(_MOST_SECRET_STEPS):
            seat, state = table.document.seats[number], table.state
            if not table.version or state is None or number not in table.document.bots_to_act():
                break
            seconds = timing.time_for_next(allowed, time.time() - started, taken)
            if timing.thinking:
                self._metrics.bot_thinking.observe(seconds)
            choice = await self._ask(desk, table, number, taken == 0 and self._may_talk(table, floor, number), seconds)
            if isinstance(choice, str):
                return seat, choice
            # A broken bot must not stop a game between people.
            action = random.choice(state.legal_actions(number)) if choice is None else choice
            if timing.pause == 0 or not is_secret(state, number, action):
                return seat, action
            await self._move(table, floor, number, seat, action)
        return seat, None

    async def _move(self, table: Table, floor: _Floor, number: int, seat: Seat, action: int) -> None:
        def move(draft: Draft) -> bool:
            now = draft.seats[number]
            if now.decision != seat.decision or now.bot != seat.bot:
                return False
            play.make_move(draft, number, action, by_person=False)
            return True

        if await self._hall.change(table, move):
            self._metrics.moves.labels("bot").inc()
            floor.lines.clear()
            if not table.document.bots_to_act():
                # A person should hear the bots' news before deciding.
                floor.open_to(table, 0)

    def _may_talk(self, table: Table, floor: _Floor, number: int) -> bool:
        assert table.state is not None
        was_cut_short = table.document.status == "finished" and table.state.result() is None
        if was_cut_short or not table.document.seats[number].bot_may_talk:
            return False
        room = not table.journal.is_full(self._settings.limits.table_steps)
        return room and floor.lines[number] < LINES_AT_A_TIME and table.state.talk_refusal(number) is None

    async def _ask(
        self, desk: Desk, table: Table, number: int, may_talk: bool, seconds: float | None
    ) -> str | int | None:
        """With `seconds` to think, the bot must choose unless it talks."""
        seat = table.document.seats[number]
        # The seat may have been taken back while it waited for a worker.
        if seat.bot is None or not table.version:
            return None
        # The count keeps a bot that is made again, after a restart, from repeating its random choices.
        seed = derive_seed(table.document.bot_seed, number, seat.decisions)
        job = Turn(sight_of(table, number), seat.bot, seed, may_talk, seconds is not None, seconds or 0.0)
        try:
            return await desk.run(job)
        except Fault:
            self._metrics.bot_failures.inc()
            return None

    async def _speak(
        self, table: Table, floor: _Floor, number: int, line: str, heard: int, began: float, depth: int
    ) -> None:
        await _sleep_until(began + self._settings.pace * PAUSES[table.document.settings.pace] * _TALK_PAUSE)
        floor.lines[number] += 1

        def say(draft: Draft) -> bool:
            # If anything has happened meanwhile, the line may be out of date, or said already by another process.
            if draft.table.journal.count(number) != heard or not draft.seats[number].bot_may_talk:
                return False
            play.say_as_bot(draft, number, line)
            return True

        with suppress(IllegalAction, InvalidInput):
            if await self._hall.change(table, say):
                floor.open_to(table, depth + 1, speaker=number)
