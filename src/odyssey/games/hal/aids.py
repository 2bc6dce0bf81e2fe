"""The memory aid: where each logic card could be, from what one seat has seen and heard. No claim is a certainty."""

from typing import Final, Literal

from odyssey.core.game import Game
from odyssey.core.observation import Observation
from odyssey.core.rng import seeded
from odyssey.games.hal.bots.knowledge.card_memory import Memory
from odyssey.games.hal.bots.knowledge.deck_history import DECK, DISCARDS, HAND, Credit
from odyssey.games.hal.bots.knowledge.meanings import cards_claimed
from odyssey.games.hal.bots.knowledge.seen_table import events_in, seen_table, view_in
from odyssey.games.hal.bots.knowledge.worlds import Tracker, credit_from
from odyssey.games.hal.rules.pieces.cards import LOGIC_COUNT
from odyssey.games.hal.rules.steps import HAL, OVER
from odyssey.games.hal.schema.aids import Aids, LogicAid, Whereabouts
from odyssey.games.hal.schema.claims import claims_of
from odyssey.games.hal.schema.events import Event
from odyssey.games.hal.schema.ids import CREW_CARD_IDS, LOGIC_IDS
from odyssey.games.hal.state import HalState

_TRACINGS: Final = 8
_LEAST_CHANCE: Final = 0.01
_TRASH: Final = -1
_HAD: Final = "had"
"""A claim to a card that the seat may have parted with since. It stands until somebody else claims the card."""
_PILES: Final[dict[int, Literal["deck", "discard", "trash"]]] = {_TRASH: "trash", DECK: "deck", DISCARDS: "discard"}


def aids(game: Game, observation: Observation) -> Aids:
    table, events = seen_table(game, view_in(observation)), events_in(observation)
    memory = Memory(observation.seat, table.rules)
    memory.read(events)
    seen = _chances(table, observation, None)
    heard = _chances(table, observation, credit_from(memory)) if any(memory.claims) else seen
    claims = _standing_claims(events)
    return {"logic": [_entry(card, _places(heard[n], seen[n]), claims[card]) for n, card in enumerate(LOGIC_IDS)]}


def _entry(card: str, places: list[Whereabouts], claims: dict[int, str]) -> LogicAid:
    def saying(*kinds: str) -> list[int]:
        return [seat for seat in sorted(claims) if claims[seat] in kinds]

    return {
        "card": card,
        "places": places,
        "claimed_by": saying("have", _HAD),
        "denied_by": saying("lack"),
        "needed_by": saying("need"),
    }


def _chances(table: HalState, observation: Observation, credit: Credit | None) -> list[dict[int, float]]:
    """For each logic card, its chance by place."""
    piles = {DECK: table.crew_deck, DISCARDS: table.crew_discard}
    piles.update({HAND + seat: hand.cards() for seat, hand in enumerate(table.hands)})
    chances = [
        {_TRASH: 1.0} if table.trashed_logic.has(card) else {place: 1.0 for place in piles if card in piles[place]}
        for card in range(LOGIC_COUNT)
    ]
    if table.step == OVER:
        return chances
    unseen = [card for card in range(LOGIC_COUNT) if not chances[card]]
    tracker = Tracker(table, observation.seat, events_in(observation), credit, False)
    rng = seeded("aids")
    for _ in range(_TRACINGS):
        odds = tracker.traced_afresh(rng).chances()
        for card in unseen:
            for place, chance in enumerate(odds[card]):
                if chance > 0:
                    chances[card][place] = chances[card].get(place, 0.0) + chance / _TRACINGS
    return chances


def _places(heard: dict[int, float], seen: dict[int, float]) -> list[Whereabouts]:
    places = sorted(heard | seen, key=lambda place: -heard.get(place, 0.0))
    most = 1.0 if len(places) == 1 else 1.0 - _LEAST_CHANCE

    def quoted(chance: float) -> float:
        return min(most, max(_LEAST_CHANCE, round(chance, 2)))

    return [
        {
            "place": _PILES.get(place, "hand"),
            "seat": None if place in _PILES else place - HAND,
            "chance": quoted(heard.get(place, 0.0)),
            "without_talk": quoted(seen.get(place, 0.0)),
        }
        for place in places
    ]


def _standing_claims(events: list[Event]) -> dict[str, dict[int, str]]:
    """By card and seat, the last thing said, until the seat is seen to gain or lose the card or a draw could have."""
    claims: dict[str, dict[int, str]] = {card: {} for card in CREW_CARD_IDS}
    for event in events:
        if event["type"] == "talk" and event["seat"] != HAL:
            for claim in claims_of(event):
                if claim["kind"] in ("lack", "need") and claim["card"] in claims:
                    claims[claim["card"]][event["seat"]] = claim["kind"]
                for held in cards_claimed(claim).members():
                    others = claims[CREW_CARD_IDS[held]].items()
                    claims[CREW_CARD_IDS[held]] = {seat: kind for seat, kind in others if kind != _HAD}
                    claims[CREW_CARD_IDS[held]][event["seat"]] = "have"
        elif event["type"] == "target" and claims[event["card"]].get(event["target"]) in ("have", _HAD):
            del claims[event["card"]][event["target"]]
        elif event["type"] == "disconnect":
            claims.update({card: {} for card in event["cards"]})
        elif event["type"] == "scan":
            claims[event["card"]].pop(event["seat"], None)
        elif event["type"] == "give" and "card" in event:
            claims[event["card"]].pop(event["seat"], None)
            claims[event["card"]].pop(event["to"], None)
        elif event["type"] == "give" or event["type"] == "discard":
            for said in claims.values():
                if said.get(event["seat"]) == "have":
                    said[event["seat"]] = _HAD
        elif event["type"] == "draw" or event["type"] == "take":
            for said in claims.values():
                if said.get(event["seat"]) == "lack":
                    del said[event["seat"]]
    return claims
