"""From a note to the declared event, and who may see it. An event gets its number and its sentence later."""

from collections.abc import Callable
from typing import Final

from odyssey.games.stress_botics.rules.events.notes import Kind, Note
from odyssey.games.stress_botics.rules.events.readers import (
    abilities,
    alphabot,
    betabots,
    cards,
    cylindroids,
    deeds,
    deliveries,
    rounds,
)
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.schema.events import Happened
from odyssey.games.stress_botics.schema.events.abilities import Look
from odyssey.games.stress_botics.schema.events.cards import TakeBack

_READERS: Final[dict[int, Callable[[Ruleset, Note], Happened]]] = {
    **rounds.READERS,
    **cards.READERS,
    **betabots.READERS,
    **deeds.READERS,
    **deliveries.READERS,
    **alphabot.READERS,
    **cylindroids.READERS,
    **abilities.READERS,
}
_REVEALING: Final = frozenset(
    [
        Kind.DEAL,
        Kind.SECONDARY,
        Kind.ROUND,
        Kind.GAME_OVER,
        Kind.DRAW,
        Kind.PROGRAMMED,
        Kind.REVEAL,
        Kind.OPEN_BOX,
        Kind.OFFER,
        Kind.AI_CARD,
        Kind.HER_VAULT,
        Kind.LOOK,
        Kind.NEW_HATCH,
        Kind.BOX_CARD,
    ]
)


def fact_of(rules: Ruleset, note: Note) -> Happened:
    """The event as the seat that it concerns sees it."""
    return _READERS[note.kind](rules, note)


def public_part(event: Happened) -> Happened | None:
    """The event as the others see it, or None if they are not told that anything happened."""
    if event["type"] == "secondary" or event["type"] == "program":
        return None
    if event["type"] == "take-back":
        unseen: TakeBack = {
            "n": 0,
            "text": "",
            "type": "take-back",
            "seat": event["seat"],
            "slot": event["slot"],
        }
        return unseen
    if event["type"] == "look":
        glance: Look = {"n": 0, "text": "", "type": "look", "seat": event["seat"], "deck": event["deck"]}
        return glance
    return event


def reveals(note: Note) -> bool:
    """Whether it shows something that was hidden. Neither undo nor a preview goes past such a note."""
    return note.kind in _REVEALING
