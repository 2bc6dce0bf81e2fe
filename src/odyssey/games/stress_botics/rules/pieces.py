"""Cards and tiles as the rules read them: the edition's data in numbers. Nothing here changes during play."""

from typing import Any, final

from . import terms as T


@final
class Effect:
    """A gain or a cost."""

    def __init__(self, amounts: list[int]) -> None:
        self.amounts = amounts
        """How much of each term."""
        self.terms: list[int] = [term for term in range(T.TERMS) if amounts[term] > 0]

    def plus(self, term: int, change: int) -> "Effect":
        amounts = self.amounts.copy()
        amounts[term] += change
        return Effect(amounts)

    def to_json(self) -> dict[str, int]:
        return {T.TERM_IDS[term]: self.amounts[term] for term in self.terms}


def effect(amounts: Any) -> Effect:
    """From a table such as {"carbon": 2}."""
    return Effect([amounts.get(name, 0) for name in T.TERM_IDS])


@final
class Offer:
    def __init__(self, data: Any) -> None:
        self.cost = effect(data.cost)
        self.gain = effect(data.gain)


@final
class Vault:
    def __init__(self, data: Any) -> None:
        self.extracts: bool = data.colour is not None
        self.room: int = 2 if self.extracts else 1
        self.sells_items: bool = data.sells_items
        self.pictures = effect(data.pictures)
        self.yields: list[list[Effect]] = [[effect(one) for one in side.yields] for side in (data.front, data.back)]
        """By side, then by pressure less one."""
        self.offers: list[list[Offer]] = [[Offer(one) for one in side.offers] for side in (data.front, data.back)]


@final
class Hatch:
    def __init__(self, data: Any) -> None:
        self.action: int = T.ACTION_IDS.index(data.action)
        self.gain = effect(data.gain)
        more = effect(data.on_top)
        self.gain_on_top = Effect([self.gain.amounts[term] + more.amounts[term] for term in range(T.TERMS)])


@final
class Card:
    def __init__(self, data: Any) -> None:
        self.action: int = T.ACTION_IDS.index(data.action)
        self.boosted: bool = data.boosted
        self.keep: list[Effect] = [effect(cost) for cost in data.keep]


@final
class EventCard:
    def __init__(self, data: Any, vault_ids: list[str]) -> None:
        self.calm: bool = data.calm
        self.ships: list[int] = list(data.ships)
        self.turn: int = 1 if data.core == "clockwise" else -1
        self.pressure: int = data.pressure
        self.produce: int = T.TERM_IDS.index(data.produce)
        self.flip: int = T.NONE if data.flip is None else vault_ids.index(data.flip)
        self.spawns_a: bool = "a" in data.spawn
        self.spawns_b: bool = "b" in data.spawn
        self.hatch_open: bool = data.hatch == "open"


@final
class Ship:
    def __init__(self, data: Any, demands: int, base: bool) -> None:
        sooner: int = data.base_shortening if base else 0
        spaces = [data.a, data.b, data.c]
        self.length: int = data.length - sooner
        self.demands = demands
        self.steps: list[int] = [space.step - sooner for space in spaces]
        """This list and the next two are by letter."""
        self.limits: list[int] = [space.limit for space in spaces]
        self.stresses: list[int] = [T.STRESSES_IDS.index(space.stresses) for space in spaces]


@final
class Objective:
    def __init__(self, data: Any) -> None:
        self.ship: int = T.SHIP_IDS.index(data.ship)
        self.up_to: list[int] = [line.up_to for line in data.lines]
        self.line_of: list[int] = [T.NONE] * T.GOODS
        """For each resource and battery, the line that takes it."""
        self.points: list[int] = [0] * T.GOODS
        for number, line in enumerate(data.lines):
            for goods in line.takes:
                self.line_of[T.TERM_IDS.index(goods)] = number
                self.points[T.TERM_IDS.index(goods)] = line.points

    def room_for(self, goods: int, cargo: tuple[int, ...]) -> int:
        """How many more of this resource or battery the ship takes, on top of the cargo."""
        line = self.line_of[goods]
        if line == T.NONE:
            return 0
        room = self.up_to[line]
        for loaded in cargo:
            if self.line_of[loaded] == line:
                room -= 1
        return room

    def score(self, cargo: tuple[int, ...]) -> int:
        points = 0
        for goods in cargo:
            points += self.points[goods]
        return points


@final
class Secondary:
    def __init__(self, data: Any) -> None:
        self.needs: list[Effect] = [effect(part.needs) for part in data.parts]
        self.points: list[int] = [part.points for part in data.parts]
        self.both = Effect([self.needs[0].amounts[term] + self.needs[1].amounts[term] for term in range(T.TERMS)])


@final
class AiCard:
    def __init__(self, data: Any) -> None:
        self.deck: int = T.DECK_IDS.index(data.deck)
        self.betabots = effect(data.betabots)
        self.exposed = effect(data.exposed)
        self.stores = effect(data.stores)
        self.repairs: int = data.repairs
        self.boxes: int = data.boxes
        self.sets_hatch: bool = data.hatch is not None
        self.hatch_open: bool = data.hatch == "open"
        self.heading: int = T.NONE if data.heading is None else T.HEADING_IDS.index(data.heading)
        self.steps: int = data.steps


@final
class Item:
    def __init__(self, data: Any) -> None:
        self.advanced: bool = data.advanced
        self.cost = effect(data.cost)
        self.points: int = data.points
        self.perks: list[int] = [data.perks.get(name, 0) for name in T.PERK_IDS]
        self.on_install = effect(data.on_install)
        self.each_round = effect(data.each_round)
        self.connect: Offer | None = None if data.connect is None else Offer(data.connect)
