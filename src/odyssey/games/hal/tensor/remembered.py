"""The fields that a seat keeps from its events. They hold what it saw, and nothing that it might infer.

Each class lists the `kinds` of note whose events it reads, so that the rest are never described.
"""

from typing import final

from odyssey.core.tensors.layout import Layout
from odyssey.core.tensors.marks import Mark, one_fewer, one_more, wipe
from odyssey.games.hal.bots.knowledge.seen_table import CREW_CARD_NUMBERS
from odyssey.games.hal.rules.events.notes import Kind
from odyssey.games.hal.rules.pieces.packed import set_of
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.schema.events import Happened
from odyssey.games.hal.schema.ids import CREW_CARD_IDS
from odyssey.games.hal.tensor.decks import Decks
from odyssey.games.hal.tensor.seen import crew_seats


def _seen_discarded(event: Happened) -> list[str]:
    """The crew's cards that the event shows going to their discards."""
    if event["type"] == "scan" or event["type"] == "spend" or (event["type"] == "target" and event["hit"]):
        return [event["card"]]
    if event["type"] == "recover" or event["type"] == "cancel":
        return [] if "without_card" in event else [event["type"]]
    if event["type"] == "discard" and event["seat"] != HAL and "card" in event:
        return [event["card"]]
    return event.get("cards", []) if event["type"] == "shift" and event["to"] == "crew-discard" else []


def _seen_taken_back(event: Happened) -> list[str]:
    if event["type"] == "take" and "card" in event:
        return [event["card"]]
    return event.get("cards", []) if event["type"] == "shift" and event["from"] == "crew-discard" else []


def _is_shuffle_of(deck: str, event: Happened) -> bool:
    return (event["type"] == "reshuffle" or event["type"] == "shuffle") and event["deck"] == deck


@final
class Discards:
    def __init__(self, layout: Layout, decks: Decks) -> None:
        about = "The crew's cards that the viewer saw discarded, and has not seen leave the pile"
        field = layout.declare("discards", about, CREW_CARD_IDS, most=decks.crews_copies)
        self._wiped = wipe(field)
        self._added = {card: one_more(field, 0, column) for card, column in CREW_CARD_NUMBERS.items()}
        self._taken = {card: one_fewer(field, 0, column) for card, column in CREW_CARD_NUMBERS.items()}
        self.kinds = set_of(
            [Kind.RESHUFFLED, Kind.SCANNED, Kind.TARGETED, Kind.SPENT, Kind.CANCELLED, Kind.TOOK, Kind.DISCARDED]
        )

    def marks(self, event: Happened) -> list[Mark]:
        if _is_shuffle_of("crew", event):
            return [self._wiped]
        if event["type"] == "recover" and "cards" in event:
            return [self._wiped] + [self._added[card] for card in event["cards"]]
        added = [self._added[card] for card in _seen_discarded(event)]
        return added + [self._taken[card] for card in _seen_taken_back(event)]


@final
class Sightings:
    def __init__(self, layout: Layout, rules: Ruleset, decks: Decks) -> None:
        crew, hals, copies = crew_seats(rules), decks.hals.labels, decks.crews_copies
        self._hals = hals
        self._played = layout.declare(
            "seen.hal", "HAL's cards seen to leave its hand since its deck was shuffled", hals, most=decks.hals_copies
        )
        self._gifts = layout.declare("seen.gifts", "How often each crew seat has given to each", crew, crew, most=8)
        self._refusals = layout.declare("seen.refusals", "How often each has declined each", crew, crew, most=8)
        self._given = layout.declare(
            "seen.given", "The cards seen given to each seat, and not seen given on", crew, CREW_CARD_IDS, most=copies
        )
        self._missed = layout.declare("seen.missed", "The cards that a Target missed in each hand", crew, CREW_CARD_IDS)
        self.kinds = set_of(
            [Kind.RESHUFFLED, Kind.PLAYED, Kind.CANCELLED, Kind.HAL_DISCARDED, Kind.GAVE, Kind.DECLINED, Kind.TARGETED]
        )

    def marks(self, event: Happened) -> list[Mark]:
        if _is_shuffle_of("hal", event):
            return [wipe(self._played)]
        if event["type"] == "play" or event["type"] == "cancel" or (event["type"] == "discard" and "from" in event):
            return [one_more(self._played, 0, self._hals.index(event["card"]))] if "card" in event else []
        if event["type"] == "target" and not event["hit"]:
            return [one_more(self._missed, event["target"] - 1, CREW_CARD_NUMBERS[event["card"]])]
        if event["type"] == "decline":
            return [one_more(self._refusals, event["seat"] - 1, event["to"] - 1)]
        if event["type"] != "give":
            return []
        giver, receiver = event["seat"] - 1, event["to"] - 1
        marks = [one_more(self._gifts, giver, receiver)]
        if "card" in event:
            card = CREW_CARD_NUMBERS[event["card"]]
            marks += [one_fewer(self._given, giver, card), one_more(self._given, receiver, card)]
        return marks
