"""A betabot's board (section 3), and what can be read off it."""

from typing import Final, final

from . import terms as T
from .numbers import Number, Waiver
from .pieces.amounts import Amounts
from .pieces.hand import Hand
from .pieces.packed import EMPTY, SmallSet, set_of
from .pieces.tanks import Tanks
from .ruleset import Ruleset

_EVERY_LETTER: Final = set_of([0, 1, 2])
_NO_CHANGES: Final = [0] * (Number.ALPHABOT_POINTS + 1)
_NO_WAIVERS: Final[list[str]] = []
_CHANGING_PERKS: Final = {
    "speed": (Number.SPEED, 1),
    "program": (Number.PROGRAM, 1),
    "hand-limit": (Number.HAND_LIMIT, 1),
    "draw": (Number.DRAW, 1),
    "armour": (Number.ARMOUR, 1),
    "yield": (Number.YIELD, 1),
    "stress-limit": (Number.STRESS_LIMIT, 1),
    "soft-landing": (Number.ARRIVAL_STRESS, -1),
    "easy-keep": (Number.KEEP_STRESS, -1),
}
_WAIVING_PERKS: Final = {
    "drill": Waiver.FORCE_DAMAGE,
    "quick-attack": Waiver.BOOST_TO_ATTACK,
    "sealed-tanks": Waiver.HAZARD_TANK,
}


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
        """The tanks that have melted this turn (3.5)."""

        self.markers: int = like.markers if like else rules.markers
        self.cargo_cards: SmallSet = like.cargo_cards if like else _EVERY_LETTER
        self.deliveries: tuple[Delivery, ...] = like.deliveries if like else ()
        self.captives: list[int] = like.captives.copy() if like else [T.NONE] * T.HOLDS
        self.items: list[int] = like.items.copy() if like else [T.NONE] * rules.item_slots
        self.covered: tuple[int, ...] = like.covered if like else ()
        self.changes: list[int] = like.changes if like else _NO_CHANGES
        """By number, what its working items add to it. Replaced by `count_perks`, never changed."""
        self.waived: list[str] = like.waived if like else _NO_WAIVERS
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
        return self.rules.battery_room[shields]

    def has_battery_room(self) -> bool:
        return len(self.batteries) < self.battery_room()

    def remove_battery(self, colour: int) -> None:
        """The highest of that colour leaves the track."""
        position = len(self.batteries) - 1
        while self.batteries[position] != colour:
            position -= 1
        self.batteries.pop(position)

    def count_perks(self) -> None:
        self.changes = _NO_CHANGES.copy()
        self.waived = []
        for item in self.items:
            if item != T.NONE:
                for perk, amount in self.rules.items[item].perks.items():
                    if perk in _WAIVING_PERKS:
                        self.waived.append(_WAIVING_PERKS[perk])
                    else:
                        number, sign = _CHANGING_PERKS[perk]
                        self.changes[number] += sign * amount
        self.tanks.sealed = Waiver.HAZARD_TANK in self.waived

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
            for cube in range(T.CUBES):
                short -= max(0, self.tanks.held[cube] - cost.amounts[cube])
        elif term == T.SHIELDS:
            short -= self.shields
        else:
            return 0
        return max(0, short)
