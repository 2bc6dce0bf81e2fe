"""The cards that a seat knows to be on top of a deck, because an ability showed them or put them there."""

from typing import final

from odyssey.games.hal.rules.pieces.cards import UNSEEN
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.schema.events import Event, Pile, Side


@final
class DeckTop:
    def __init__(self, side: Side, ids: list[str]) -> None:
        self.cards: list[int] = []
        """Top first, with UNSEEN for any that lies above a known one."""
        self._side = side
        self._pile: Pile = "hal-deck" if side == "hal" else "crew-deck"
        self._ids = ids

    def see(self, event: Event) -> None:
        if event["type"] == "draw" and self.cards and (event["seat"] == HAL) == (self._side == "hal"):
            self.cards = self.cards[event["count"] :]
        elif (event["type"] == "look" or event["type"] == "reveal") and event["pile"] == self._pile:
            seen = self._numbers(event.get("cards", []))
            self.cards = seen + self.cards[len(seen) :]
        elif event["type"] == "shift" and event["from"] == self._pile:
            self.cards = self.cards[event["count"] :]
        elif event["type"] == "shift" and event["to"] == self._pile:
            self.cards = (self._numbers(event.get("cards", [])) or [UNSEEN] * event["count"]) + self.cards
        elif event["type"] == "order" and event["pile"] == self._pile:
            self._order(event["place"], self._ids.index(event["card"]) if "card" in event else UNSEEN)
        elif event["type"] == "shuffle" and event["deck"] == self._side:
            self.cards = []

    def next_off(self, count: int) -> list[int]:
        return (self.cards + [UNSEEN] * count)[:count]

    def _numbers(self, cards: list[str]) -> list[int]:
        return [self._ids.index(card) for card in cards]

    def _order(self, place: int, card: int) -> None:
        above = self.next_off(place)
        if card == UNSEEN or card not in above:
            above = [UNSEEN] * place
        above.remove(card if card in above else UNSEEN)
        self.cards = [*above, card, *self.cards[place:]]


def stack(deck: list[int], top: list[int]) -> None:
    """Bring the known cards of a shuffled deck to their places."""
    placed: list[tuple[int, int]] = []
    for place, card in enumerate(top[: len(deck)]):
        if card in deck:
            deck.remove(card)
            placed.append((place, card))
    for place, card in placed:
        deck.insert(max(len(deck) - place, 0), card)
