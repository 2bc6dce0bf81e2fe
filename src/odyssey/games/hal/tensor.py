"""An observation as a fixed number of floats from 0 to 1, for learning.

In order: the viewer's seat; the turn, the step and what has been used; HAL's cards; the ship; each crew member, with
their latest claims; and the crew's piles, with what this seat has seen discarded since the last reshuffle. Cards are
counted by kind, as a share of that kind's copies, and what the seat cannot see is zero.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import cast

from odyssey.core.game import Game
from odyssey.core.observation import Observation
from odyssey.games.hal.game import HalGame
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.schema.facts import Event, View
from odyssey.games.hal.schema.ids import CREW_CARD_IDS, PART_IDS, STEP_IDS, SYSTEM_IDS
from odyssey.games.hal.schema.view import PilesView

_CARD_CLAIMS = ("have", "lack", "need")
_USUAL_STEPS = [step for step in STEP_IDS if step not in ("give-more", "offer", "choose")]


def size(game: Game) -> int:
    return len(encode(game, game.new_state(0).observe(HAL)))


def _flags(options: Iterable[object], chosen: Sequence[object]) -> list[float]:
    return [float(option in chosen) for option in options]


def _share(count: int, most: int) -> float:
    return min(count / most, 1.0) if most else 0.0


class _Deck:
    def __init__(self, ids: list[str], cards: list[int]) -> None:
        self.size = len(cards)
        self.copies = {card_id: cards.count(card) for card, card_id in enumerate(ids) if card_id}

    def shares(self, cards: list[str] | None) -> list[float]:
        held = Counter(cards or [])
        return [_share(held[card], copies) for card, copies in self.copies.items()]

    def pile_sizes(self, piles: PilesView) -> list[float]:
        return [_share(piles["deck_count"], self.size), _share(piles["discard_count"], self.size)]


def encode(game: Game, observation: Observation) -> list[float]:
    rules = cast(HalGame, game).rules
    view, events = cast(View, observation.view), cast(list[Event], observation.events)
    hal, step, piles = view["hal"], view["step"], view["crew_cards"]
    hals_deck, crews_deck = _Deck(rules.hal_card_ids, rules.hal_cards), _Deck(CREW_CARD_IDS, rules.crew_cards)
    seats = range(game.players)
    has_abilities_of_its_own = not all(character.is_usual for character in rules.everyone.values())
    steps, parts = (STEP_IDS, PART_IDS) if has_abilities_of_its_own else (_USUAL_STEPS, PART_IDS[:-1])
    numbers = [
        *_flags(seats, [observation.seat]),
        float(view["turn"] == "hal"),
        _share(view["opening_turns"], rules.opening_turns),
        *_flags(seats, [view["monolith"]]),
        *_flags(steps, [step["kind"]]),
        *_flags(seats, step["seats"]),
        *_flags(seats, [step["subject"]]),
        *_flags(parts, view["used"]),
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
    for door in rules.ship.door_ids:
        numbers += _flags(("closed", "opened"), [view["doors"][door]])
    claims = _latest_claims(events)
    for member in view["crew"]:
        numbers += _flags(cast(HalGame, game).edition.characters, [member["character"]])
        numbers += _flags(filter(None, rules.ship.space_ids), [member["at"]])
        numbers += [_share(member["hand_count"], 2 * rules.hand_limit), *crews_deck.shares(member["hand"])]
        for card in CREW_CARD_IDS:
            numbers += _flags(_CARD_CLAIMS, [claims.get((member["seat"], card))])
    numbers += crews_deck.pile_sizes(piles)
    numbers += crews_deck.shares(piles["trash"])
    numbers += crews_deck.shares(piles["discard"] or _seen_discarded(events))
    return numbers


def _latest_claims(events: list[Event]) -> dict[tuple[int, str], str]:
    return {
        (event["seat"], event["claim"]["card"]): event["claim"]["kind"]
        for event in events
        if event["type"] == "talk" and "claim" in event and "card" in event["claim"]
    }


def _seen_discarded(events: list[Event]) -> list[str]:
    """The cards that this seat saw go to the crew's discards, and has not seen leave."""
    pile: list[str] = []
    for event in events:
        if event["type"] == "reshuffle" and event["deck"] == "crew":
            pile = []
        elif event["type"] == "recover" and "cards" in event:
            pile = list(event["cards"])
        elif event["type"] in ("recover", "cancel") and "without_card" not in event:
            pile.append(event["type"])
        elif event["type"] == "take" and event.get("card") in pile:
            pile.remove(event["card"])
        elif card := _discarded_in_sight(event):
            pile.append(card)
    return pile


def _discarded_in_sight(event: Event) -> str | None:
    if event["type"] == "scan" or event["type"] == "spend" or (event["type"] == "target" and event["hit"]):
        return event["card"]
    return event.get("card") if event["type"] == "discard" and event["seat"] != HAL else None
