"""An observation as a fixed number of floats from 0 to 1, for learning.

In order: the viewer's seat; the turn, the step and what has been used; HAL's cards; the ship; each crew member, with
their latest claims; and the crew's piles, with what this seat has seen discarded since the last reshuffle. Cards are
counted by kind, as a share of that kind's copies, and what the seat cannot see is zero.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import cast

from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.observation import Observation
from odyssey.games.hal.game import HalGame
from odyssey.games.hal.rules.cards import CREW_CARD_IDS, HAL_CARD_IDS, SYSTEM_IDS
from odyssey.games.hal.rules.ship import DOOR_IDS, SPACE_IDS
from odyssey.games.hal.rules.table import HAL, STEP_IDS, USED_IDS

_CARD_CLAIMS = ("have", "lack", "need")


def size(game: Game) -> int:
    return len(encode(game, game.new_state(0).observe(HAL)))


def _flags(options: Iterable[object], chosen: Sequence[object]) -> list[float]:
    return [float(option in chosen) for option in options]


def _share(count: int, most: int) -> float:
    return min(count / most, 1.0) if most else 0.0


class _Deck:
    def __init__(self, ids: list[str], cards: list[int]) -> None:
        self.size = len(cards)
        self.copies = {card_id: cards.count(card) for card, card_id in enumerate(ids)}

    def shares(self, cards: list[str] | None) -> list[float]:
        held = Counter(cards or [])
        return [_share(held[card], copies) for card, copies in self.copies.items()]

    def pile_sizes(self, piles: Json) -> list[float]:
        return [_share(piles["deck_count"], self.size), _share(piles["discard_count"], self.size)]


def encode(game: Game, observation: Observation) -> list[float]:
    rules = cast(HalGame, game).rules
    view = observation.view
    hal, step, piles = view["hal"], view["step"], view["crew_cards"]
    hals_deck, crews_deck = _Deck(HAL_CARD_IDS, rules.hal_cards), _Deck(CREW_CARD_IDS, rules.crew_cards)
    seats = range(game.players)
    numbers = [
        *_flags(seats, [observation.seat]),
        float(view["turn"] == "hal"),
        _share(view["opening_turns"], rules.opening_turns),
        *_flags(seats, [view["monolith"]]),
        *_flags(STEP_IDS, [step["kind"]]),
        *_flags(seats, step["seats"]),
        *_flags(seats, [step["subject"]]),
        *_flags(USED_IDS, view["used"]),
        float(view["silenced"]),
        _share(view["disconnects"], rules.disconnects_to_win),
        *hals_deck.shares(hal["shown"]),
        *hals_deck.shares(hal["hidden"]),
        _share(hal["hidden_count"], rules.hal_hand_size),
        *hals_deck.pile_sizes(hal),
    ]
    for system, system_id in enumerate(SYSTEM_IDS):
        state = view["systems"][system_id]
        numbers += [_share(state["malfunctions"], rules.hal_cards.count(system)), float(state["terminated"])]
    for door in DOOR_IDS:
        numbers += _flags(("closed", "opened"), [view["doors"][door]])
    claims = _latest_claims(observation.events)
    for member in view["crew"]:
        numbers += _flags(cast(HalGame, game).edition.characters, [member["character"]])
        numbers += _flags(SPACE_IDS, [member["at"]])
        numbers += [_share(member["hand_count"], 2 * rules.hand_limit), *crews_deck.shares(member["hand"])]
        for card in CREW_CARD_IDS:
            numbers += _flags(_CARD_CLAIMS, [claims.get((member["seat"], card))])
    numbers += crews_deck.pile_sizes(piles)
    numbers += crews_deck.shares(piles["trash"])
    numbers += crews_deck.shares(piles["discard"] or _seen_discarded(observation.events))
    return numbers


def _latest_claims(events: list[Json]) -> dict[tuple[int, str], str]:
    return {
        (event["seat"], event["claim"]["card"]): event["claim"]["kind"]
        for event in events
        if "card" in event.get("claim", ())
    }


def _seen_discarded(events: list[Json]) -> list[str]:
    """The cards that this seat saw go to the crew's discards, and has not seen leave."""
    pile: list[str] = []
    for event in events:
        kind = event["type"]
        if kind == "reshuffle" and event["deck"] == "crew":
            pile = []
        elif kind == "recover" and "cards" in event:
            pile = list(event["cards"])
        elif kind in ("recover", "cancel"):
            pile.append(kind)
        elif kind == "take" and event.get("card") in pile:
            pile.remove(event["card"])
        elif "card" in event and (kind in ("scan", "spend") or event.get("hit") or _is_crew_discard(event)):
            pile.append(event["card"])
    return pile


def _is_crew_discard(event: Json) -> bool:
    return bool(event["type"] == "discard" and event["seat"] != HAL)
