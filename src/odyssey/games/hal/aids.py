"""The memory aid: where each logic card could be, from what one seat has seen. Claims are kept apart from facts.

    logic   [{card, places, claimed_by, denied_by, needed_by}], from Logic 1

`places` is [{place, seat, chance}], likeliest first. It has every place that the card could be in: "hand" (with its
`seat`), "deck", "discard" or "trash". The chances take no account of talk, or of which cards players like to keep.
The other three list the seats that say they have the card (or will give it), lack it or need it, true or not.
"""

from typing import Final

from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.observation import Observation
from odyssey.core.rng import seeded
from odyssey.games.hal.bots.belief import Tracker
from odyssey.games.hal.bots.history import DECK, DISCARDS, HAND
from odyssey.games.hal.bots.seen import game_in_view, seen_table
from odyssey.games.hal.rules.cards import CREW_CARD_IDS, LOGIC_COUNT, has
from odyssey.games.hal.rules.state import HalState
from odyssey.games.hal.rules.table import HAL, OVER

_TRACINGS: Final = 8
_LEAST_CHANCE: Final = 0.01
_TRASH: Final = -1


def aids(game: Game, observation: Observation) -> Json:
    table = seen_table(game_in_view(game, observation.view), observation.view)
    chances = _chances(table, observation)
    claims = _standing_claims(observation.events)
    return {
        "logic": [
            {
                "card": card,
                "places": _places(chances[number]),
                **{
                    key: [seat for seat, said in sorted(claims[card].items()) if said == kind]
                    for key, kind in (("claimed_by", "have"), ("denied_by", "lack"), ("needed_by", "need"))
                },
            }
            for number, card in enumerate(CREW_CARD_IDS[:LOGIC_COUNT])
        ]
    }


def _chances(table: HalState, observation: Observation) -> list[dict[int, float]]:
    """For each logic card, its chance by place."""
    piles = {DECK: table.crew_deck, DISCARDS: table.crew_discard}
    piles.update({HAND + seat: hand.cards() for seat, hand in enumerate(table.hands)})
    chances = [
        {_TRASH: 1.0} if has(table.trashed_logic, card) else {place: 1.0 for place in piles if card in piles[place]}
        for card in range(LOGIC_COUNT)
    ]
    if table.step == OVER:
        return chances
    unseen = [card for card in range(LOGIC_COUNT) if not chances[card]]
    tracker = Tracker(table, observation.seat, observation.events, None, False)
    rng = seeded("aids")
    for _ in range(_TRACINGS):
        odds = tracker.traced_afresh(rng).chances()
        for card in unseen:
            for place, chance in enumerate(odds[card]):
                if chance > 0:
                    chances[card][place] = chances[card].get(place, 0.0) + chance / _TRACINGS
    return chances


def _places(chances: dict[int, float]) -> list[Json]:
    names = {_TRASH: "trash", DECK: "deck", DISCARDS: "discard"}
    most = 1.0 if len(chances) == 1 else 1.0 - _LEAST_CHANCE
    return [
        {
            "place": names.get(place, "hand"),
            "seat": None if place in names else place - HAND,
            "chance": min(most, max(_LEAST_CHANCE, round(chance, 2))),
        }
        for place, chance in sorted(chances.items(), key=lambda item: -item[1])
    ]


def _standing_claims(events: list[Json]) -> dict[str, dict[int, str]]:
    """By card and seat, the last thing said, until the seat is seen to gain or lose the card or a draw could have."""
    claims: dict[str, dict[int, str]] = {card: {} for card in CREW_CARD_IDS}
    for event in events:
        kind, seat = event["type"], event.get("seat", HAL)
        claim = event.get("claim", {}) if kind == "talk" and seat != HAL else {}
        if claim.get("card") in claims:
            claims[claim["card"]][seat] = claim["kind"]
        elif claim.get("action", "").split()[:1] == ["give"] and claim["action"].split()[-1] in claims:
            claims[claim["action"].split()[-1]][seat] = "have"
        elif kind == "target" and claims[event["card"]].get(event["target"]) == "have":
            del claims[event["card"]][event["target"]]
        elif kind == "disconnect":
            claims.update({card: {} for card in event["cards"]})
        elif kind in ("scan", "give") and "card" in event:
            claims[event["card"]].pop(seat, None)
            claims[event["card"]].pop(event["to" if kind == "give" else "seat"], None)
        elif kind in ("draw", "take"):
            for said in claims.values():
                if said.get(seat) == "lack":
                    del said[seat]
    return claims
