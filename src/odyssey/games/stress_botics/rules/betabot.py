"""A betabot's board (section 3), and what can be read off it."""

from typing import Final, final

from odyssey.core.abilities.powers import Powers
from odyssey.core.abilities.usage import UNUSED, Usage
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.pieces.amounts import Amounts
from odyssey.games.stress_botics.rules.pieces.hand import Hand
from odyssey.games.stress_botics.rules.pieces.packed import EMPTY, SmallSet, set_of
from odyssey.games.stress_botics.rules.pieces.repertoire import NO_POWERS
from odyssey.games.stress_botics.rules.pieces.tanks import Tanks
from odyssey.games.stress_botics.rules.ruleset import Ruleset

_EVERY_LETTER: Final = set_of([0, 1, 2])
"""The cargo cards that a betabot starts with (1.5)."""


@final
class Delivery:
    def __init__(self, ship: int, letter: int, cargo: tuple[int, ...], points: int) -> None:
        self.ship = ship
        self.letter = letter
        self.cargo = cargo
        self.points = points


@final
class Betabot:
    def __init__(self, rules: Ruleset, seat: int, like: "Betabot | None") -> None:
        """An empty board, or a copy of another."""
        self.rules = rules
        self.seat = seat
        self.at: int = like.at if like else T.CORE
        self.stress: int = like.stress if like else 0
        self.shields: int = like.shields if like else rules.start_shields
        self.batteries: list[int] = (like.batteries if like else rules.start_batteries).copy()
        """Colours on the track, bottom first."""
        self.boost: int = like.boost if like else T.NONE
        """The colour in the boost slot."""

        self.tanks: Tanks = like.tanks.copy() if like else Tanks(rules.tank_sizes, rules.bulk, None)
        self.melted: SmallSet = like.melted if like else EMPTY
        """The tanks that have had their bonus lava in this gain or this maintenance (3.5)."""

        self.markers: int = like.markers if like else rules.markers
        self.cargo_cards: SmallSet = like.cargo_cards if like else _EVERY_LETTER
        self.deliveries: tuple[Delivery, ...] = like.deliveries if like else ()
        self.captives: list[int] = like.captives.copy() if like else [T.NONE] * T.HOLDS
        self.items: list[int] = like.items.copy() if like else [T.NONE] * rules.item_slots
        self.covered: tuple[int, ...] = like.covered if like else ()
        self.kept: tuple[int, ...] = like.kept if like else ()
        """Its box cards."""
        self.bonus: int = like.bonus if like else 0
        """Points that abilities have given or taken."""
        self.usage: Usage = like.usage if like else UNUSED
        self.powers: Powers = like.powers if like else NO_POWERS
        """What the cards in play do for it. `Table.count_powers` replaces this and the next two."""
        self.full_shields: int = like.full_shields if like else rules.full_shields
        self.rooms: list[int] = like.rooms if like else rules.battery_room
        self.friendly: SmallSet = like.friendly if like else EMPTY
        """The side vaults whose AI token is friendly."""
        self.slot: int = like.slot if like else 0
        """The program slot, and so the tank, of the card in play or else of the next one."""
        self.ready: bool = like.ready if like else False

        # Its secrets
        self.hand: Hand = like.hand.copy() if like else Hand([])
        self.program: list[int] = like.program.copy() if like else []
        self.secondary: int = like.secondary if like else 0

    # Batteries and shields

    def battery_room(self) -> int:
        return self.battery_room_with(self.shields)

    def battery_room_with(self, shields: int) -> int:
        """3.7, 3.8"""
        return self.rooms[min(shields, len(self.rooms) - 1)]

    def has_battery_room(self) -> bool:
        return len(self.batteries) < self.battery_room()

    def remove_battery(self, colour: int) -> None:
        """The highest of that colour leaves the track."""
        position = len(self.batteries) - 1
        while self.batteries[position] != colour:
            position -= 1
        self.batteries.pop(position)

    def is_status_flipped(self) -> bool:
        """3.10"""
        return self.shields <= self.rules.status_shields or 0 <= self.rules.status_stress <= self.stress

    def items_owned(self) -> list[int]:
        return [item for item in self.items if item != T.NONE] + list(self.covered)

    # Costs

    def has(self, goods: int) -> int:
        """How many it has of a resource, or of a battery on its track."""
        if goods < T.RESOURCES:
            return self.tanks.held[goods]
        found = 0
        for colour in self.batteries:
            if colour == goods - T.BATTERY:
                found += 1
        return found

    def lacks(self, cost: Amounts) -> Amounts:
        """What is missing of a cost."""
        lacking = [0] * T.TERMS
        for term in cost.terms:
            lacking[term] = self._short_of(cost, term)
        return Amounts(lacking)

    def can_pay(self, cost: Amounts) -> bool:
        for term in cost.terms:  # noqa: SIM110
            if self._short_of(cost, term) > 0:
                return False
        return True

    def _short_of(self, cost: Amounts, term: int) -> int:
        short = cost.amounts[term]
        if term < T.GOODS:
            short -= self.has(term)
        elif term == T.ANY_CUBE:
            short -= self._spare(cost, 0, T.CUBES)
        elif term == T.ANY_BATTERY:
            short -= self._spare(cost, T.BATTERY, T.GOODS)
        elif term == T.ANY_RESOURCE:
            short -= self._spare(cost, 0, T.RESOURCES) - min(cost.amounts[T.ANY_CUBE], self._spare(cost, 0, T.CUBES))
        elif term == T.SHIELDS:
            short -= self.shields
        else:
            return 0
        return max(0, short)

    def _spare(self, cost: Amounts, first: int, end: int) -> int:
        """How many of these goods it has beyond those that the cost names."""
        spare = 0
        for goods in range(first, end):
            spare += max(0, self.has(goods) - cost.amounts[goods])
        return spare
