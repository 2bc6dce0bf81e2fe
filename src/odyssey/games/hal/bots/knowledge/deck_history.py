"""A seat's events, read as the trails of the two decks."""

from typing import Final, final

from odyssey.games.hal.bots.knowledge.card_trail import CLUE, ENTER, LEAVE, SHUFFLE, SLIP, Place, Step, Trail
from odyssey.games.hal.bots.knowledge.deck_tops import DeckTop
from odyssey.games.hal.bots.knowledge.gifts import Gifts
from odyssey.games.hal.bots.knowledge.meanings import card_in, cards_claimed
from odyssey.games.hal.bots.knowledge.seen_table import CREW_CARD_NUMBERS
from odyssey.games.hal.rules.pieces.cards import (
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
    UNSEEN,
)
from odyssey.games.hal.rules.pieces.packed import EMPTY, NONE, Cards, span
from odyssey.games.hal.rules.steps import AIMING_SCAN, AIMING_TARGET, BEING_SCANNED, HAL, NAMING
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.schema.claims import Claim, claims_of
from odyssey.games.hal.schema.events import Drew, Event, Pile, Shifted, Side
from odyssey.games.hal.schema.ids import CREW_CARD_IDS

DECK: Final = 0
DISCARDS: Final = 1
HAND: Final = 2
"""Plus the seat."""
IN_SIGHT: Final = -1

# By kind of card (logic, the four repairs, wild, Open, Cancel, Recover): how ready players are to move one.
_DISCARDING: Final = [0.1] * LOGIC_COUNT + [0.6, 1.0, 1.0, 1.0, 0.4, 0.6, 0.6, 0.5]
_GIVING: Final = [3.0] * LOGIC_COUNT + [0.4] * (CREW_CARD_KINDS - LOGIC_COUNT)
_GIVING_FOR_A_RUN: Final = 30.0
"""For the card that the receiver is known to want. Any other is then no likelier than a repair."""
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

    def __init__(self, side: Side, piles: list[list[int]], viewer: int, unseen: list[int], ids: list[str]) -> None:
        self.side = side
        self.ids = ids
        self.top = DeckTop(side, ids)
        self._places = [Place(len(pile)) for pile in piles]
        self._own = HAND + viewer
        self._unseen = unseen
        self._kinds = len(ids)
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

    def clue(self, place: int, cards: Cards, factor: float) -> None:
        if place != self._own:
            self._steps.append(Step(CLUE, self._places[place], self._places[place]))
            self._steps[-1].about = cards
            self._steps[-1].factor = factor

    def trail(self, followed: Cards) -> Trail | None:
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


def _card(card: str | None, ids: list[str]) -> int:
    return UNSEEN if card is None else ids.index(card)


def _drawn(log: Log, event: Drew) -> list[int]:
    return [log.ids.index(card) for card in event["cards"]] if "cards" in event else log.top.next_off(event["count"])


def _place_of(pile: Pile, seat: int) -> int:
    if pile == "hand" or pile == "hal-hidden":
        return HAND + (seat if pile == "hand" else HAL)
    return DECK if pile.endswith("deck") else DISCARDS if pile.endswith("discard") else IN_SIGHT


def _side_of(pile: Pile) -> Side:
    return "hal" if "hal" in pile.split("-") else "crew"


def _follow_an_ability(log: Log, event: Event) -> None:
    """What only abilities do to a deck."""
    if event["type"] == "shift" and _side_of(event["from"]) == log.side:
        origin, goal = _place_of(event["from"], event["seat"]), _place_of(event["to"], event["seat"])
        for card in _shifted(log, event) if origin != goal else []:
            log.move(origin, goal, card)
    elif (event["type"] == "look" or event["type"] == "reveal") and _side_of(event["pile"]) == log.side:
        cards = [log.ids.index(card) for card in event.get("cards", [])]
        log.look(_place_of(event["pile"], event.get("owner", HAL)), cards)
    elif event["type"] == "shuffle" and event["deck"] == log.side:
        for _ in range(event["count"]):
            log.move(DISCARDS, DECK, UNSEEN)
    log.top.see(event)


def _shifted(log: Log, shift: Shifted) -> list[int]:
    if "cards" in shift:
        return [log.ids.index(card) for card in shift["cards"]]
    return log.top.next_off(shift["count"]) if shift["from"] == f"{log.side}-deck" else [UNSEEN] * shift["count"]


def _see_the_top(log: Log, deck: list[int]) -> None:
    """The cards among which the seat is choosing, or else those that it remembers."""
    seen = [card for card in deck if card != UNSEEN] or [card for card in log.top.cards if card != UNSEEN]
    log.look(DECK, seen)


def hals_trail(table: Table, viewer: int, events: list[Event]) -> Trail | None:
    own = table.hidden.cards() if viewer == HAL else []
    played = [system for system in range(SYSTEM_COUNT) for _ in range(table.malfunctions[system])]
    unseen = _without(table.rules.hal_cards, table.shown.cards() + own + played + table.hal_trash())
    piles = [table.hal_deck, table.hal_discard, [] if own else table.hidden.cards()]
    log = Log("hal", piles, viewer, unseen, table.rules.hal_card_ids)
    for event in events:
        if event["type"] == "pass" and not table.rules.hinders_hal:
            log.clue(HAND, span(0, HAL_CARD_KINDS).without(LIP_READ), 0.0)
        _follow_hals_cards(log, event, log.ids)
        if not table.rules.is_usual:
            _follow_abilities_against_hal(log, event)
            _follow_an_ability(log, event)
    _see_the_top(log, table.hal_deck)
    if table.step in (AIMING_SCAN, BEING_SCANNED, AIMING_TARGET, NAMING) and table.rules.is_usual:
        log.look(DISCARDS, [SCAN if table.step in (AIMING_SCAN, BEING_SCANNED) else TARGET])
    return log.trail(EMPTY)


def _follow_hals_cards(log: Log, event: Event, ids: list[str]) -> None:
    if event["type"] == "spend":
        for _ in range(event["removed"]):
            log.move(IN_SIGHT, DISCARDS, ids.index(event["system"]))
    elif event["type"] == "cancel":
        log.move(IN_SIGHT, DISCARDS, ids.index(event["card"]))
    elif event.get("seat") != HAL:
        return
    elif event["type"] == "deal" or event["type"] == "draw":
        for card in _drawn(log, event):
            log.move(DECK, HAND, card)
    elif event["type"] == "show":
        log.move(HAND, IN_SIGHT, ids.index(event["card"]))
    elif event["type"] == "play":
        card = ids.index(event["card"])
        log.move(
            HAND if event["from"] == "hidden" else IN_SIGHT, DISCARDS if card in (SCAN, TARGET) else IN_SIGHT, card
        )
    elif event["type"] == "discard":
        log.move(HAND if event["from"] == "hidden" else IN_SIGHT, DISCARDS, _card(event.get("card"), ids))
    elif event["type"] == "reshuffle":
        log.reshuffle()


def _follow_abilities_against_hal(log: Log, event: Event) -> None:
    if event["type"] == "fix" or event["type"] == "damage":
        origin, goal = (IN_SIGHT, DISCARDS) if event["type"] == "fix" else (DECK, IN_SIGHT)
        for _ in range(event["count"]):
            log.move(origin, goal, log.ids.index(event["system"]))
    elif event["type"] == "announce" and event["from"] == "hidden":
        log.move(HAND, IN_SIGHT, log.ids.index(event["card"]))
    elif event["type"] == "stop" and event["was_shown"]:
        log.move(IN_SIGHT, DISCARDS, log.ids.index(event["card"]))
    elif event["type"] == "guess" and event["hit"]:
        log.move(HAND, DISCARDS, log.ids.index(event["card"]))
    elif event["type"] == "guess":
        log.clue(HAND, EMPTY.plus(log.ids.index(event["card"])), 0.0)


def crews_trail(table: Table, viewer: int, events: list[Event], credit: Credit | None) -> Trail | None:
    """Without `credit`, only facts count: not talk, nor guesses at what players tend to keep."""
    unseen = _without(table.rules.crew_cards, table.hands[viewer].cards() + table.crew_trash())
    hands = [[] if seat == viewer else hand.cards() for seat, hand in enumerate(table.hands)]
    log = Log("crew", [table.crew_deck, table.crew_discard, *hands], viewer, unseen, CREW_CARD_IDS)
    listener = None if credit is None else _Listener(log, credit, table.players)
    for event in events:
        if listener is not None:
            listener.hear(event)
        _follow_the_crews_cards(log, event, listener)
        if not table.rules.is_usual:
            _follow_an_ability(log, event)
    _see_the_top(log, table.crew_deck)
    if table.crew_discard and table.crew_discard[0] != UNSEEN:
        log.look(DISCARDS, table.crew_discard)
    return log.trail(LOGIC_CARDS)


def _follow_the_crews_cards(log: Log, event: Event, listener: "_Listener | None") -> None:
    guesses = listener is not None
    if event["type"] == "target":
        card = CREW_CARD_NUMBERS[event["card"]]
        if event["hit"]:
            log.move(HAND + event["target"], DISCARDS, card)
        else:
            log.clue(HAND + event["target"], EMPTY.plus(card), 0.0)
    if event["type"] == "end" or event.get("seat", HAL) == HAL:
        return
    hand = HAND + event["seat"]
    if event["type"] == "deal" or event["type"] == "draw":
        for card in _drawn(log, event):
            log.move(DECK, hand, card)
    elif event["type"] == "scan" or event["type"] == "spend" or event["type"] == "discard":
        log.move(hand, DISCARDS, _card(event.get("card"), CREW_CARD_IDS), _DISCARDING if guesses else None)
    elif event["type"] == "give":
        given = _card(event.get("card"), CREW_CARD_IDS)
        odds = None if listener is None else listener.see_gift(event["seat"], event["to"], given)
        log.move(hand, HAND + event["to"], given, odds)
    elif event["type"] == "take":
        log.move(DISCARDS, hand, _card(event.get("card"), CREW_CARD_IDS), _TAKING if guesses else None)
    elif event["type"] == "open" and not event.get("without_card"):
        log.move(hand, IN_SIGHT, OPEN_CARD)
    elif event["type"] == "disconnect":
        for name in event["cards"]:
            log.move(hand, IN_SIGHT, CREW_CARD_NUMBERS[name])
    elif event["type"] == "cancel" and not event.get("without_card"):
        log.move(hand, DISCARDS, CANCEL_CARD)
    elif event["type"] == "recover":
        if not event.get("without_card"):
            log.move(hand, DISCARDS, RECOVER_CARD)
        log.look(DISCARDS, [CREW_CARD_NUMBERS[name] for name in event.get("cards", [])])
    elif event["type"] == "reshuffle":
        log.reshuffle()


@final
class _Listener:
    """Turns claims, and the lack of them, into clues. Saying a thing twice makes it no likelier."""

    def __init__(self, log: Log, credit: Credit, players: int) -> None:
        self._log = log
        self._credit = credit
        self._told: list[Cards] = [EMPTY] * players
        self._denied: list[Cards] = [EMPTY] * players
        self._gifts = Gifts()
        self._has_news = [False] * players
        self._lip_reads = 0
        self._is_hushed = False

    def hear(self, event: Event) -> None:
        if event["type"] == "talk":
            for claim in claims_of(event) if event["seat"] != HAL else []:
                self._hear_of_secrecy(claim)
                for card in cards_claimed(claim).members():
                    self._hear_claim(event["seat"], True, card)
                if claim["kind"] in ("lack", "need") and card_in(claim) != NONE:
                    self._hear_claim(event["seat"], False, card_in(claim))
        elif event.get("card") == "lip-read" and event.get("from") != "hidden":
            self._lip_reads += 1 if event["type"] == "show" else -1
        elif event["type"] == "scan":
            self._see_lost(event["seat"], CREW_CARD_NUMBERS[event["card"]])
        elif event["type"] == "target" and event["hit"]:
            self._see_lost(event["target"], CREW_CARD_NUMBERS[event["card"]])
        elif event["type"] == "disconnect":
            for name in event["cards"]:
                self._gifts.forget_card(CREW_CARD_NUMBERS[name])
                self._told = [cards.without(CREW_CARD_NUMBERS[name]) for cards in self._told]
        elif event["type"] == "deal" or event["type"] == "draw" or event["type"] == "end-turn":
            self._see_turn_end(event["seat"], event["type"] != "end-turn")

    def see_gift(self, giver: int, receiver: int, card: int) -> list[float]:
        """Returns the odds by kind, for a card that was not seen."""
        if card != UNSEEN:
            self._gifts.receivers[card] = receiver
            return _GIVING
        likely = self._gifts.guess(giver, receiver, self._told)
        if likely == NONE:
            return _GIVING
        return [_GIVING_FOR_A_RUN if kind == likely else _GIVING[-1] for kind in range(CREW_CARD_KINDS)]

    def _hear_of_secrecy(self, claim: Claim) -> None:
        """Silence means nothing while it has been asked for."""
        if claim["kind"] in ("hush", "speak"):
            self._is_hushed = claim["kind"] == "hush"

    def _see_lost(self, seat: int, card: int) -> None:
        self._told[seat] = self._told[seat].without(card)
        self._gifts.rule_out(seat, card)

    def _see_turn_end(self, seat: int, has_drawn: bool) -> None:
        """By now the seat has had its chance to name what it last drew."""
        if self._has_news[seat] and self._lip_reads <= 0 and not self._is_hushed:
            self._log.clue(HAND + seat, LOGIC_CARDS - self._told[seat], self._credit.silence[seat])
            self._has_news[seat] = False
        if has_drawn and seat != HAL:
            self._has_news[seat] = True
            self._denied[seat] = EMPTY

    def _hear_claim(self, seat: int, has_it: bool, card: int) -> None:
        if has_it and (not self._told[seat].has(card) or card in self._gifts.receivers):
            self._gifts.forget_card(card)
            self._log.clue(HAND + seat, EMPTY.plus(card), self._credit.word[seat])
            self._told = [cards.without(card) for cards in self._told]
            self._told[seat] = self._told[seat].plus(card)
        elif not has_it and not self._denied[seat].has(card):
            self._log.clue(HAND + seat, EMPTY.plus(card), 1.0 / self._credit.word[seat])
            self._see_lost(seat, card)
            self._denied[seat] = self._denied[seat].plus(card)
