"""A betabot's board (section 3), and what can be read off it."""

from typing import final

from . import terms as T
from .box import Box
from .pieces import Effect


@final
class Delivery:
    def __init__(self, ship: int, letter: int, cargo: tuple[int, ...], points: int) -> None:
        self.ship = ship
        self.letter = letter
        self.cargo = cargo
        self.points = points


@final
class Betabot:
    def __init__(self, box: Box, seat: int, like: "Betabot | None") -> None:
        """An empty board, or a copy of another."""
        self.box = box
        self.seat = seat
        self.at: int = like.at if like else T.CORE
        self.stress: int = like.stress if like else 0
        self.shields: int = like.shields if like else box.start_shields
        self.batteries: list[int] = (like.batteries if like else box.start_batteries).copy()
        """Colours on the track, bottom first."""
        self.boost: int = like.boost if like else T.NONE
        """The colour in the boost slot."""

        self.stock: list[int] = like.stock.copy() if like else [0] * (T.TANKS * T.RESOURCES)
        """Counts, at tank * T.RESOURCES + resource. Change it only through `add`."""
        self.filled: list[int] = like.filled.copy() if like else [0] * T.TANKS
        self.held: list[int] = like.held.copy() if like else [0] * T.RESOURCES
        self.melted: int = like.melted if like else 0
        """A bit for each tank that has melted this turn (3.5)."""

        self.markers: int = like.markers if like else box.markers
        self.cargo_cards: int = like.cargo_cards if like else 0b111
        """A bit for each letter."""
        self.deliveries: tuple[Delivery, ...] = like.deliveries if like else ()
        self.captives: list[int] = like.captives.copy() if like else [T.NONE] * T.HOLDS
        self.items: list[int] = like.items.copy() if like else [T.NONE] * box.item_slots
        self.covered: tuple[int, ...] = like.covered if like else ()
        self.perks: list[int] = like.perks if like else box.no_perks
        """The sum of its working items' perks. Replaced by `count_perks`, never changed."""
        self.friendly: int = like.friendly if like else 0
        """A bit for each side vault whose AI token is friendly."""
        self.slot: int = like.slot if like else 0
        """The program slot, and so the tank, of the card in play or else of the next one."""
        self.ready: bool = like.ready if like else False

        # Its secrets
        self.hand: list[int] = like.hand.copy() if like else []
        self.program: list[int] = like.program.copy() if like else []
        self.secondary: int = like.secondary if like else 0

    # Batteries and shields

    def battery_room(self) -> int:
        return self.box.battery_room[self.shields]

    def program_limit(self) -> int:
        charge = len(self.batteries)
        limit = 4 if charge >= self.box.fourth_card else 3 if charge >= self.box.third_card else 2
        return min(T.PROGRAM_SLOTS, limit + self.perks[T.MORE_PROGRAM])

    def speed(self) -> int:
        fast = 1 if len(self.batteries) >= self.box.fast_from else 0
        return self.box.speed + fast + self.perks[T.MORE_SPEED]

    def hand_limit(self) -> int:
        box = self.box
        limit = box.stressed_hand_limit if self.stress >= box.stressed_from else box.hand_limit
        return limit + self.perks[T.MORE_HAND]

    def count_perks(self) -> None:
        perks = [0] * T.PERKS
        for item in self.items:
            if item != T.NONE:
                for perk in range(T.PERKS):
                    perks[perk] += self.box.items[item].perks[perk]
        self.perks = perks

    # Tanks

    def count(self, tank: int, resource: int) -> int:
        return self.stock[tank * T.RESOURCES + resource]

    def add(self, tank: int, resource: int, change: int) -> None:
        """Put resources in a tank, or take them out, with no melt."""
        # Compiled, `+=` on a list's item goes through boxed arithmetic.
        self.stock[tank * T.RESOURCES + resource] = self.count(tank, resource) + change
        self.filled[tank] = self.filled[tank] + change * self.box.sizes[resource]
        self.held[resource] = self.held[resource] + change

    def room(self, tank: int, resource: int) -> int:
        """How many of a resource the tank can take (3.2)."""
        if resource >= T.GAS:
            if tank != T.HAZARD and self.perks[T.SEALED_TANKS] == 0:
                return 0
        elif tank == T.HAZARD:
            return 0
        return (self.box.tank_sizes[tank] - self.filled[tank]) // self.box.sizes[resource]

    def fits(self, resource: int) -> bool:
        for tank in range(T.TANKS):  # noqa: SIM110
            if self.room(tank, resource) > 0:
                return True
        return False

    def would_melt(self, tank: int, resource: int) -> bool:
        """Whether putting this resource in the tank starts a melt (3.4)."""
        if resource == T.LAVA:
            return self.filled[tank] > self.count(tank, T.LAVA) + self.count(tank, T.EXO) * self.box.sizes[T.EXO]
        return resource != T.EXO and self.count(tank, T.LAVA) > 0

    # Costs

    def has(self, goods: int) -> int:
        """How many it has of a resource, or of a battery on its track."""
        if goods < T.RESOURCES:
            return self.held[goods]
        found = 0
        for colour in self.batteries:
            if colour == goods - T.BATTERY:
                found += 1
        return found

    def can_pay(self, cost: Effect) -> bool:
        for term in cost.terms:
            amount = cost.amounts[term]
            if term < T.GOODS:
                if self.has(term) < amount:
                    return False
            elif term == T.ANY_CUBE:
                for cube in range(T.CUBES):
                    amount -= self.held[cube] - cost.amounts[cube]
                if amount > 0:
                    return False
            elif term == T.SHIELDS and self.shields < amount:
                return False
        return True
