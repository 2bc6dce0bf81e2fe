"""The movements of one deck's unseen cards, and ways of filling in which card made each.

Cards *enter* the unseen places and *leave* them in plain sight, and *slip* between them unseen. A world agrees with
the history if each card that left can be traced back to a card of its kind that entered, with no slip used twice and
no place holding more cards than it did. Cards are traced one at a time, each by its odds given the others. One that
finds its way blocked pushes another out, which is then traced again.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from odyssey.core.rng import Rng
from odyssey.games.hal.rules.pieces.packed import EMPTY, Cards

ENTER: Final = 0
LEAVE: Final = 1
SLIP: Final = 2
SHUFFLE: Final = 3  # All of one place becomes another, which was empty.
CLUE: Final = 4  # Multiplies the odds that some kinds of card are in a place. Zero is a fact.

_PUSH: Final = 1e-9
"""The odds of pushing another card out of the way."""
_SHOVE: Final = 0.03
"""The same for a card that has been pushed out again and again, which also stops heeding mere claims."""
_PATIENCE: Final = 4
_TRACES_PER_CARD: Final = 60


@final
class Place:
    def __init__(self, count: int) -> None:
        self.count: i64 = count
        self.chance = 0.0
        self.cards: list[int] = []
        """What `Trail.deal` last put here."""


@final
class Step:
    def __init__(self, type: int, origin: Place, goal: Place, card: int = -1) -> None:
        self.type: i64 = type
        self.origin = origin
        self.goal = goal
        self.card: i64 = card
        self.about: Cards = EMPTY
        """For a clue: the kinds of card whose odds it multiplies by `factor`."""
        self.factor = 1.0
        self.odds: list[float] = []
        """For a slip: by kind, how ready a card is to be the one that moves."""
        self.room: i64 = 0
        """How many cards stay behind."""
        self.free: i64 = 0
        """How many of those are untraced."""
        self.taken_by: Trace | None = None
        self.share = 0.0
        """While tracing: the chance that a card in `goal` has just come by this step."""


@final
class Trace:
    """One card's way to a step at which it leaves, or to the present."""

    def __init__(self, card: int, end: int) -> None:
        self.card: i64 = card
        self.end: i64 = end
        self.taken: list[Step] = []
        self.stays: list[Step] = []
        self.place: Place | None = None
        """Where it is now, if it is traced to the present."""
        self.tries: i64 = 0


@final
class Trail:
    def __init__(self, places: list[Place], steps: list[Step], unseen: list[int], kinds: int, followed: Cards) -> None:
        """`steps` begin with every place empty. The `followed` kinds are traced to the present, as are those with
        clues; the other `unseen` cards fill what gaps are left.
        """
        self.places = places
        self._steps = steps
        self._entries: list[list[int]] = [[] for _ in range(kinds)]
        self._copies = [0] * kinds
        self._traces: list[Trace] = []
        claimed = EMPTY
        at_large = [0] * kinds
        for time, step in enumerate(steps):
            if step.type == ENTER:
                self._entries[step.card].append(time)
                at_large[step.card] += 1
                self._copies[step.card] = max(self._copies[step.card], at_large[step.card])
            elif step.type == LEAVE:
                at_large[step.card] -= 1
                self._traces.append(Trace(step.card, time))
            elif step.type == CLUE:
                followed = followed | step.about
                claimed = claimed | step.about if step.factor > 1.0 else claimed
        self._open = [Trace(card, len(steps)) for card in unseen if followed.has(card)]
        self._claimed = [trace for trace in self._open if claimed.has(trace.card)]
        self._unclaimed = [trace for trace in self._open if not claimed.has(trace.card)]
        self._all = self._traces + self._open

    def settle(self, rng: Rng) -> bool:
        """Trace every card afresh. False means that no way was found."""
        for step in self._steps:
            step.free = step.room
            step.taken_by = None
        for trace in self._all:
            trace.taken.clear()
            trace.stays.clear()
        # The last goes first, so that nothing that could have gone another way blocks a claimed card.
        return self._trace_all(
            _shuffled(self._unclaimed, rng) + self._traces[::-1] + _shuffled(self._claimed, rng), rng
        )

    def stir(self, rng: Rng) -> bool:
        """Trace again one of the cards that are followed to the present, given all the others."""
        if not self._open:
            return True
        trace = self._open[rng.below(len(self._open))]
        _release(trace)
        return self._trace_all([trace], rng)

    def deal(self, rng: Rng) -> None:
        """Give each place new `cards`: the traced ones, and the rest as chance sends them through the free slips."""
        for place in self.places:
            place.cards = []
        for step in self._steps:
            if step.type == SHUFFLE:
                step.goal.cards, step.origin.cards = step.origin.cards, step.goal.cards
            elif step.taken_by is None:
                if step.type == ENTER:
                    step.goal.cards.append(step.card)
                elif step.type == SLIP:
                    step.goal.cards.append(_pull_card(step.origin.cards, step.odds, rng))
        for trace in self._open:
            if trace.place is not None:
                trace.place.cards.append(trace.card)

    def chances(self) -> dict[int, list[float]]:
        """For each followed kind with one copy, its odds by place, which are zero only where it cannot be.

        This undoes the traces to the present, so `settle` must come before another `deal`.
        """
        for trace in self._open:
            _release(trace)
        chances: dict[int, list[float]] = {}
        for trace in self._open:
            self._spread(trace, self._first_entry(trace), _PUSH, True)
            total = sum([place.chance for place in self.places])
            chances[trace.card] = [place.chance / total for place in self.places]
        return chances

    def _trace_all(self, waiting: list[Trace], rng: Rng) -> bool:
        for trace in self._all:
            trace.tries = 0
        for _ in range(_TRACES_PER_CARD * len(self._all) + 1):
            if not waiting:
                return True
            if not self._trace(waiting.pop(), waiting, rng):
                return False
        return False

    def _first_entry(self, trace: Trace) -> i64:
        """The earliest entry worth considering: the latest of a lone card, and else the first that is unspoken for."""
        entries = self._entries[trace.card]
        first: i64 = entries[0] if entries else trace.end
        is_lone = self._copies[trace.card] == 1
        if is_lone or not trace.tries:
            for time in entries:
                if time < trace.end:
                    first = time
                    if not is_lone and self._steps[time].taken_by is None:
                        break
        return first

    def _trace(self, trace: Trace, waiting: list[Trace], rng: Rng) -> bool:
        is_patient = trace.tries < _PATIENCE
        self._spread(trace, self._first_entry(trace), _PUSH if is_patient else _SHOVE, is_patient)
        trace.tries += 1
        is_open = trace.end == len(self._steps)
        place = self._draw_place(rng) if is_open else self._steps[trace.end].origin
        if place.chance <= 0.0:
            waiting.append(trace)
            return trace.tries == 1
        trace.place = place if is_open else None
        if not is_open:
            self._take(self._steps[trace.end], trace, waiting)
        time = trace.end
        while True:
            time -= 1
            step = self._steps[time]
            if step.goal is place and step.share > 0.0 and rng.fraction() < step.share:
                if step.type != SHUFFLE:
                    self._take(step, trace, waiting)
                if step.type == ENTER:
                    return True
                place = step.origin
            elif step.origin is place and (step.type == SLIP or step.type == LEAVE):
                self._stay(step, trace, waiting, rng)

    def _spread(self, trace: Trace, start: i64, push: float, heeds_claims: bool) -> None:
        """Follow a card's odds of being in each place, from one time to the end of its trace."""
        for place in self.places:
            place.chance = 0.0
        card = trace.card
        time = start
        while time < trace.end:
            step = self._steps[time]
            time += 1
            step.share = 0.0
            origin = step.origin
            arriving = 0.0
            if step.type == ENTER:
                if step.card == card:
                    arriving = 1.0 if step.taken_by is None else push
            elif origin.chance == 0.0:
                continue
            elif step.type == SHUFFLE:
                arriving, origin.chance = origin.chance, 0.0
            elif step.type == CLUE:
                if step.about.has(card) and (heeds_claims or step.factor == 0.0):
                    origin.chance *= step.factor
            else:
                going = 0.0
                if step.taken_by is None:
                    going = step.odds[card] if step.odds else 1.0
                staying = float(step.free)
                each = origin.chance / (going + staying) if going + staying > 0.0 else origin.chance
                if step.type == SLIP:
                    arriving = each * (going if going > 0.0 else push)
                origin.chance = each * (staying if step.free else push if step.room else 0.0)
            if arriving > 0.0:
                step.goal.chance += arriving
                step.share = arriving / step.goal.chance

    def _draw_place(self, rng: Rng) -> Place:
        total = 0.0
        chosen = self.places[0]
        for place in self.places:
            total += place.chance
            if place.chance > 0.0 and rng.fraction() * total < place.chance:
                chosen = place
        return chosen

    def _take(self, step: Step, trace: Trace, waiting: list[Trace]) -> None:
        other = step.taken_by
        if other is not None:
            _release(other)
            waiting.append(other)
        step.taken_by = trace
        trace.taken.append(step)

    def _stay(self, step: Step, trace: Trace, waiting: list[Trace], rng: Rng) -> None:
        if not step.free:
            others = [other for other in self._all if step in other.stays]
            other = others[rng.below(len(others))]
            _release(other)
            waiting.append(other)
        step.free -= 1
        trace.stays.append(step)


def _release(trace: Trace) -> None:
    for step in trace.taken:
        step.taken_by = None
    for step in trace.stays:
        step.free += 1
    trace.taken = []
    trace.stays = []


def _shuffled(traces: list[Trace], rng: Rng) -> list[Trace]:
    order = list(range(len(traces)))
    rng.shuffle(order)
    return [traces[place] for place in order]


def _pull_card(cards: list[int], odds: list[float], rng: Rng) -> int:
    """Remove a card at random. Odds below 1 make a kind that much less likely."""
    place = rng.below(len(cards))
    while odds and rng.fraction() >= odds[cards[place]]:
        place = rng.below(len(cards))
    card = cards[place]
    cards[place] = cards[-1]
    cards.pop()
    return card
