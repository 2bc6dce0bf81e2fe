"""A betabot's four tanks and its hazard tank (3.2 to 3.4)."""

from typing import Final, final

from odyssey.games.stress_botics.rules import terms as T

STOCKS: Final = T.TANKS * T.RESOURCES


def stock_of(tank: int, resource: int) -> int:
    """One number for a resource in a tank."""
    return tank * T.RESOURCES + resource


def tank_in(stock: int) -> int:
    return stock // T.RESOURCES


def resource_in(stock: int) -> int:
    return stock % T.RESOURCES


@final
class Tanks:
    def __init__(self, sizes: list[int], bulk: list[int], like: "Tanks | None") -> None:
        """Empty tanks, or a copy of others."""
        self.sizes = sizes
        """Spaces in each tank. Replaced when a card changes them, never changed."""
        self.bulk = bulk
        """Spaces that one of each resource takes."""
        self.sealed: bool = like.sealed if like else False
        """Whether gas and acid may go in any tank."""
        self.lava_proof: bool = like.lava_proof if like else False
        self._stock: list[int] = like._stock.copy() if like else [0] * STOCKS
        self.filled: list[int] = like.filled.copy() if like else [0] * T.TANKS
        """Spaces used, by tank."""
        self.held: list[int] = like.held.copy() if like else [0] * T.RESOURCES
        """By resource, in all tanks together."""

    def copy(self) -> "Tanks":
        return Tanks(self.sizes, self.bulk, self)

    def resize(self, sizes: list[int], bulk: list[int]) -> None:
        """A tank that is now too small keeps what it has."""
        self.sizes, self.bulk = sizes, bulk
        for tank in range(T.TANKS):
            self.filled[tank] = sum([self.count(tank, resource) * bulk[resource] for resource in range(T.RESOURCES)])

    def first_with(self, resource: int) -> int:
        """The first tank that holds any of a resource that is held."""
        tank = 0
        while self.count(tank, resource) == 0:
            tank += 1
        return tank

    def most_held(self, kinds: int) -> int:
        """Of the cubes or of all resources, the first kind that there is most of, or T.NONE."""
        most = T.CARBON
        for resource in range(kinds):
            if self.held[resource] > self.held[most]:
                most = resource
        return most if self.held[most] > 0 else T.NONE

    def count(self, tank: int, resource: int) -> int:
        return self._stock[stock_of(tank, resource)]

    def add(self, tank: int, resource: int, change: int) -> None:
        """Put resources in a tank, or take them out, with no melt."""
        # Compiled, `+=` on a list's item goes through boxed arithmetic.
        self._stock[stock_of(tank, resource)] = self.count(tank, resource) + change
        self.filled[tank] = self.filled[tank] + change * self.bulk[resource]
        self.held[resource] = self.held[resource] + change

    def suits(self, tank: int, resource: int) -> bool:
        """Gas and acid go in the hazard tank, and nothing else does (3.2)."""
        return (tank == T.HAZARD or self.sealed) if resource >= T.GAS else tank != T.HAZARD

    def room(self, tank: int, resource: int) -> int:
        """How many more of a resource the tank can take."""
        free = self.sizes[tank] - self.filled[tank]
        return free // self.bulk[resource] if free > 0 and self.suits(tank, resource) else 0

    def fits(self, resource: int) -> bool:
        for tank in range(T.TANKS):  # noqa: SIM110
            if self.room(tank, resource) > 0:
                return True
        return False

    def would_melt(self, tank: int, resource: int) -> bool:
        """Whether putting this resource in the tank starts a melt (3.4)."""
        if self.lava_proof or resource == T.EXO:
            return False
        if resource == T.LAVA:
            return self.filled[tank] > self.count(tank, T.LAVA) + self.count(tank, T.EXO) * self.bulk[T.EXO]
        return self.count(tank, T.LAVA) > 0

    def fits_without_melting(self, resource: int) -> bool:
        for tank in range(T.TANKS):  # noqa: SIM110
            if self.room(tank, resource) > 0 and not self.would_melt(tank, resource):
                return True
        return False

    def melt(self, tank: int) -> int:
        """All but exomatter becomes lava, one for one (3.4). Returns how much did."""
        melted = 0
        for resource in range(T.RESOURCES):
            if resource != T.LAVA and resource != T.EXO:
                count = self.count(tank, resource)
                self.add(tank, resource, -count)
                melted += count
        self.add(tank, T.LAVA, melted)
        return melted
