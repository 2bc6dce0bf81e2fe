"""Where the action cards are, as far as one seat's events tell. Cards are drawn and discarded face up."""

from typing import final

from odyssey.core.json_types import Json
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.ruleset import Ruleset


@final
class CardMemory:
    def __init__(self, rules: Ruleset, events: list[Json]) -> None:
        self.holders: list[int] = [T.NONE] * len(rules.cards)
        """For each card, the seat that was last seen to take it."""
        self.fresh: list[int] = []
        """Cards taken since the programs were made, which therefore cannot be in one."""
        self.discards: list[int] = []
        """Those not drawn since, oldest first. They lie in this order at the bottoms of their decks."""
        numbers = {name: number for number, name in enumerate(rules.card_ids)}
        for event in events:
            kind: str = event["type"]
            if kind == "programmed":
                self.fresh = []
            elif kind in ("deal", "draw", "keep"):
                self._moves(numbers[event["card"]], event["seat"])
            elif kind == "discard":
                self._moves(numbers[event["card"]], T.NONE)

    def _moves(self, card: int, seat: int) -> None:
        self.holders[card] = seat
        if card in self.discards:
            self.discards.remove(card)
        (self.discards if seat == T.NONE else self.fresh).append(card)
