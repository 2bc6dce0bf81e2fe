"""A seat's events, read as the trails of the two decks."""

from typing import Final, final

from odyssey.core.json_types import Json
from odyssey.games.hal.bots.seen import CREW_CARDS, HAL_CARDS, UNSEEN
from odyssey.games.hal.bots.trail import CLUE, ENTER, LEAVE, SHUFFLE, SLIP, Place, Step, Trail
from odyssey.games.hal.rules.cards import (
    CANCEL_CARD,
    CREW_CARD_KINDS,
    HAL_CARD_KINDS,
    LIP_READ,
    LOGIC_CARDS,
    LOGIC_COUNT,
    OPEN_CARD,
    RECOVER_CARD,
    SCAN,
    SYSTEM_COUNT,
    TARGET,
    has,
)
from odyssey.games.hal.rules.table import AIMING_SCAN, AIMING_TARGET, BEING_SCANNED, HAL, NAMING, Table

DECK: Final = 0
DISCARDS: Final = 1
HAND: Final = 2
"""Plus the seat."""
IN_SIGHT: Final = -1

# By kind of card (logic, the four repairs, wild, Open, Cancel, Recover): how ready players are to move one.
_DISCARDING: Final = [0.1] * LOGIC_COUNT + [0.6, 1.0, 1.0, 1.0, 0.4, 0.6, 0.6, 0.5]
_GIVING: Final = [3.0] * LOGIC_COUNT + [0.4] * (CREW_CARD_KINDS - LOGIC_COUNT)
_TAKING: Final = [5.0] * LOGIC_COUNT + [0.6, 0.2, 0.2, 0.2, 0.6, 0.5, 0.6, 0.5]


@final
class Credit:
    """What talk does to the odds, by seat."""

    def __init__(self, word: list[float], silence: list[float]) -> None:
        self.word = word
        """For a card that the seat says it has."""
        self.silence = silence
        """For a logic card that it could have named and did not."""


@final
class Log:
    """One deck's steps, as they are read. The viewer's own hand is in sight, and so no part of the trail."""

    def __init__(self, piles: list[list[int]], viewer: int, unseen: list[int], kinds: int) -> None:
        self._places = [Place(len(pile)) for pile in piles]
        self._own = HAND + viewer
        self._unseen = unseen
        self._kinds = kinds
        self._steps: list[Step] = []

    def move(self, origin: int, goal: int, card: int, odds: list[float] | None = None) -> None:
        places = self._places
        if card == UNSEEN:
            self._steps.append(Step(SLIP, places[origin], places[goal]))
            self._steps[-1].odds = odds or []
            return
        if origin != IN_SIGHT and origin != self._own:
            self._steps.append(Step(LEAVE, places[origin], places[origin], card))
        if goal != IN_SIGHT and goal != self._own:
            self._steps.append(Step(ENTER, places[goal], places[goal], card))

    def look(self, place: int, cards: list[int]) -> None:
        for card in cards:
            self.move(place, IN_SIGHT, card)
        for card in cards:
            self.move(IN_SIGHT, place, card)

    def reshuffle(self) -> None:
        self._steps.append(Step(SHUFFLE, self._places[DISCARDS], self._places[DECK]))

    def clue(self, place: int, cards: int, factor: float) -> None:
        if place != self._own:
            self._steps.append(Step(CLUE, self._places[place], self._places[place], cards))
            self._steps[-1].factor = factor

    def trail(self, followed: int) -> Trail | None:
        """Wind back from the present to where the events began. None if they could not have led here."""
        copies = [self._unseen.count(card) for card in range(self._kinds)]
        for step in reversed(self._steps):
            if not _wind_back(step, copies):
                return None
        deck = self._places[DECK]
        opening = [Step(ENTER, deck, deck, card) for card in range(self._kinds) for _ in range(copies[card])]
        room = len(opening)
        for place in self._places[DISCARDS:]:
            for _ in range(place.count):
                room -= 1
                opening.append(Step(SLIP, deck, place))
                opening[-1].room = room
        if room != deck.count:
            return None
        return Trail(self._places, opening + self._steps, self._unseen, self._kinds, followed)


def _wind_back(step: Step, copies: list[int]) -> bool:
    step.room = step.origin.count
    if step.type == SHUFFLE:
        step.origin.count, step.goal.count = step.goal.count, 0
        return step.room == 0
    if step.type in (ENTER, SLIP):
        step.goal.count -= 1
    if step.type in (LEAVE, SLIP):
        step.origin.count += 1
    if step.type in (ENTER, LEAVE):
        copies[step.card] += 1 if step.type == LEAVE else -1
        return step.goal.count >= 0 and copies[step.card] >= 0
    return step.goal.count >= 0


def _without(cards: list[int], seen: list[int]) -> list[int]:
    rest = cards.copy()
    for card in seen:
        rest.remove(card)
    return rest


def _card(event: Json, numbers: dict[str, int]) -> int:
    return numbers[event["card"]] if "card" in event else UNSEEN


def _drawn(event: Json, numbers: dict[str, int]) -> list[int]:
    if "cards" in event:
        return [numbers[card] for card in event["cards"]]
    count: int = event["count"]
    return [UNSEEN] * count


def hals_trail(table: Table, viewer: int, events: list[Json]) -> Trail | None:
    own = table.hidden.cards() if viewer == HAL else []
    played = [system for system in range(SYSTEM_COUNT) for _ in range(table.malfunctions[system])]
    unseen = _without(table.rules.hal_cards, table.shown.cards() + own + played + table.hal_trash())
    log = Log([table.hal_deck, table.hal_discard, [] if own else table.hidden.cards()], viewer, unseen, HAL_CARD_KINDS)
    for event in events:
        kind = event["type"]
        if kind == "spend":
            for _ in range(event["removed"]):
                log.move(IN_SIGHT, DISCARDS, HAL_CARDS[event["system"]])
        elif kind == "cancel":
            log.move(IN_SIGHT, DISCARDS, _card(event, HAL_CARDS))
        elif event.get("seat") == HAL:
            _read_hals_event(log, kind, event)
    if table.step in (AIMING_SCAN, BEING_SCANNED, AIMING_TARGET, NAMING):
        log.look(DISCARDS, [SCAN if table.step in (AIMING_SCAN, BEING_SCANNED) else TARGET])
    return log.trail(0)


def _read_hals_event(log: Log, kind: str, event: Json) -> None:
    if kind in ("deal", "draw"):
        for card in _drawn(event, HAL_CARDS):
            log.move(DECK, HAND, card)
    elif kind == "show":
        log.move(HAND, IN_SIGHT, _card(event, HAL_CARDS))
    elif kind in ("play", "discard"):
        card = _card(event, HAL_CARDS)
        goal = DISCARDS if kind == "discard" or card >= SCAN else IN_SIGHT
        log.move(HAND if event["from"] == "hidden" else IN_SIGHT, goal, card)
    elif kind == "reshuffle":
        log.reshuffle()
    elif kind == "pass":
        log.clue(HAND, (1 << HAL_CARD_KINDS) - 1 & ~(1 << LIP_READ), 0.0)


def crews_trail(table: Table, viewer: int, events: list[Json], credit: Credit | None) -> Trail | None:
    """Without `credit`, only facts count: not talk, nor guesses at what players tend to keep."""
    unseen = _without(table.rules.crew_cards, table.hands[viewer].cards() + table.crew_trash())
    hands = [[] if seat == viewer else hand.cards() for seat, hand in enumerate(table.hands)]
    log = Log([table.crew_deck, table.crew_discard, *hands], viewer, unseen, CREW_CARD_KINDS)
    listener = None if credit is None else _Listener(log, credit, table.players)
    for event in events:
        kind = event["type"]
        if listener is not None:
            listener.hear(kind, event)
        if kind == "target" and event["hit"]:
            log.move(HAND + event["target"], DISCARDS, _card(event, CREW_CARDS))
        elif kind == "target":
            log.clue(HAND + event["target"], 1 << _card(event, CREW_CARDS), 0.0)
        elif event.get("seat") in range(1, table.players):
            _read_crews_event(log, kind, event, credit is not None)
    if table.crew_discard and table.crew_discard[0] != UNSEEN:
        log.look(DISCARDS, table.crew_discard)
    return log.trail(LOGIC_CARDS)


def _read_crews_event(log: Log, kind: str, event: Json, guesses: bool) -> None:
    hand: int = HAND + event["seat"]
    if kind in ("deal", "draw"):
        for card in _drawn(event, CREW_CARDS):
            log.move(DECK, hand, card)
    elif kind in ("scan", "spend", "discard"):
        log.move(hand, DISCARDS, _card(event, CREW_CARDS), _DISCARDING if guesses else None)
    elif kind == "give":
        log.move(hand, HAND + event["to"], _card(event, CREW_CARDS), _GIVING if guesses else None)
    elif kind == "take":
        log.move(DISCARDS, hand, _card(event, CREW_CARDS), _TAKING if guesses else None)
    elif kind == "open":
        log.move(hand, IN_SIGHT, OPEN_CARD)
    elif kind == "disconnect":
        for card in _drawn(event, CREW_CARDS):
            log.move(hand, IN_SIGHT, card)
    elif kind == "cancel":
        log.move(hand, DISCARDS, CANCEL_CARD)
    elif kind == "recover":
        log.move(hand, DISCARDS, RECOVER_CARD)
        if "cards" in event:
            log.look(DISCARDS, _drawn(event, CREW_CARDS))
    elif kind == "reshuffle":
        log.reshuffle()


@final
class _Listener:
    """Turns claims, and the lack of them, into clues. Saying a thing twice makes it no likelier."""

    def __init__(self, log: Log, credit: Credit, players: int) -> None:
        self._log = log
        self._credit = credit
        self._told = [0] * players
        self._denied = [0] * players
        self._has_news = [False] * players
        self._lip_reads = 0

    def hear(self, kind: str, event: Json) -> None:
        seat = event.get("seat")
        if kind == "talk":
            claim: Json = event.get("claim") or {}
            if isinstance(seat, int) and seat != HAL and claim.get("card") in CREW_CARDS:
                self._hear_claim(seat, claim["kind"] == "have", CREW_CARDS[claim["card"]])
        elif event.get("card") == "lip-read" and event.get("from") != "hidden":
            self._lip_reads += 1 if kind == "show" else -1
        elif kind == "scan" or (kind == "target" and event["hit"]):
            self._told[event["seat" if kind == "scan" else "target"]] &= ~(1 << _card(event, CREW_CARDS))
        elif kind in ("deal", "draw", "end-turn") and isinstance(seat, int) and seat != HAL:
            if self._has_news[seat] and self._lip_reads <= 0:
                self._log.clue(HAND + seat, LOGIC_CARDS & ~self._told[seat], self._credit.silence[seat])
                self._has_news[seat] = False
            if kind != "end-turn":
                self._has_news[seat] = True
                self._denied[seat] = 0

    def _hear_claim(self, seat: int, has_it: bool, card: int) -> None:
        if has_it and not has(self._told[seat], card):
            self._log.clue(HAND + seat, 1 << card, self._credit.word[seat])
            for other in range(len(self._told)):
                self._told[other] &= ~(1 << card)
            self._told[seat] |= 1 << card
        elif not has_it and not has(self._denied[seat], card):
            self._log.clue(HAND + seat, 1 << card, 1.0 / self._credit.word[seat])
            self._told[seat] &= ~(1 << card)
            self._denied[seat] |= 1 << card
