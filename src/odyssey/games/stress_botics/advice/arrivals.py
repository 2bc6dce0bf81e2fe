"""When each ship will be on its letters, from the event cards that have not been seen yet."""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import Final

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.pieces.cards import step_reached
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.aids import Arrival

_HORIZON: Final = 40
"""Rounds ahead for which arrivals are worked out."""

Cards = tuple[int, ...]
"""How many event cards advance a ship by 0, 1, 2 and 3."""

Whereabouts = tuple[dict[int, float], ...]
"""For this round and each to come, the chance that a ship is on each step."""


def whereabouts(table: Table, ship: int) -> Whereabouts:
    rules = table.rules

    def tally(cards: list[int], calm: bool) -> Cards:
        advances = Counter(
            1 if rules.base else rules.events[card].ships[ship] for card in cards if rules.events[card].calm == calm
        )
        return tuple(advances[advance] for advance in range(4))

    unseen, stops = table.decks[T.EVENT_DECK], rules.ships[ship].stops
    full = tally(rules.full_decks[T.EVENT_DECK], False)
    return _whereabouts(table.ship_steps[ship], stops, tally(unseen, True), tally(unseen, False), full)


@lru_cache(maxsize=512)
def _whereabouts(step: int, stops: tuple[int, ...], calm: Cards, deck: Cards, full: Cards) -> Whereabouts:
    """`stops` are the letters, then the end orbit."""
    worlds = {(step, calm, deck): 1.0}
    rounds = [{step: 1.0}]
    while len(rounds) <= _HORIZON and min(rounds[-1]) < stops[-1]:
        after: dict[tuple[int, Cards, Cards], float] = defaultdict(float)
        for (at, calm_left, deck_left), chance in worlds.items():
            pile = calm_left if any(calm_left) else deck_left if any(deck_left) else full
            for advance, cards in enumerate(pile):
                if cards:
                    rest = (*pile[:advance], cards - 1, *pile[advance + 1 :])
                    reached = step_reached(at, advance, stops)
                    world = (reached, rest, deck_left) if any(calm_left) else (reached, calm_left, rest)
                    after[world] += chance * cards / sum(pile)
        worlds = after
        steps: dict[int, float] = defaultdict(float)
        for world, chance in worlds.items():
            steps[world[0]] += chance
        rounds.append(dict(steps))
    return tuple(rounds)


def arrival(now: int, step: int, ahead: Whereabouts) -> Arrival | None:
    """The rounds in which a ship could first be on a step that it has not passed."""
    arrived = [sum(chance for at, chance in steps.items() if at >= step) for steps in ahead]
    first_there = {now + wait: arrived[wait] - (arrived[wait - 1] if wait else 0) for wait in range(len(arrived))}
    possible = [number for number, chance in first_there.items() if chance > 1e-9]
    if not possible:
        return None
    return {"earliest": possible[0], "likely": max(possible, key=first_there.__getitem__), "latest": possible[-1]}
