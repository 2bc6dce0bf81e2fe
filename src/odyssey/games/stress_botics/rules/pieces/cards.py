"""Cards and tiles as the rules read them: the edition's data in numbers. Nothing here changes during play."""

from typing import final

from ...schema import pieces, vocabulary
from ...schema.ids import ACTION_IDS, DECK_IDS, HEADING_IDS, SHIP_IDS, STRESSES_IDS, TERM_IDS
from .. import terms as T
from .amounts import Amounts, amounts_of


@final
class Offer:
    def __init__(self, data: vocabulary.Offer) -> None:
        self.cost = amounts_of(data.cost)
        self.gain = amounts_of(data.gain)


@final
class Vault:
    def __init__(self, data: pieces.Vault) -> None:
        self.extracts: bool = data.colour is not None
        self.room: int = 2 if self.extracts else 1
        self.sells_items: bool = data.sells_items
        self.pictures = amounts_of(data.pictures)
        self.yields: list[list[Amounts]] = [
            [amounts_of(one) for one in side.yields] for side in (data.front, data.back)
        ]
        """By side, then by pressure less one."""
        self.offers: list[list[Offer]] = [[Offer(one) for one in side.offers] for side in (data.front, data.back)]


@final
class Hatch:
    def __init__(self, data: pieces.Hatch) -> None:
        self.action: int = ACTION_IDS.index(data.action)
        self.gain = amounts_of(data.gain)
        self.gain_on_top = self.gain.joined(amounts_of(data.on_top))


@final
class Card:
    def __init__(self, data: pieces.ActionCard) -> None:
        self.action: int = ACTION_IDS.index(data.action)
        self.boosted: bool = data.boosted
        self.keep: list[Amounts] = [amounts_of(cost) for cost in data.keep]


@final
class EventCard:
    def __init__(self, data: pieces.EventCard, vault_ids: list[str]) -> None:
        self.calm: bool = data.calm
        self.ships: list[int] = list(data.ships)
        self.turn: int = 1 if data.core == "clockwise" else -1
        self.pressure: int = data.pressure
        self.produce: int = TERM_IDS.index(data.produce)
        self.flip: int = T.NONE if data.flip is None else vault_ids.index(data.flip)
        self.spawns_a: bool = "a" in data.spawn
        self.spawns_b: bool = "b" in data.spawn
        self.hatch_open: bool = data.hatch == "open"


@final
class Ship:
    def __init__(self, data: pieces.Ship, demands: int, base: bool) -> None:
        sooner: int = data.base_shortening if base else 0
        spaces = [data.a, data.b, data.c]
        self.length: int = data.length - sooner
        self.demands = demands
        self.steps: list[int] = [space.step - sooner for space in spaces]
        """This list and the next two are by letter."""
        self.limits: list[int] = [space.limit for space in spaces]
        self.stresses: list[int] = [STRESSES_IDS.index(space.stresses) for space in spaces]


@final
class Objective:
    def __init__(self, data: pieces.Objective) -> None:
        self.ship: int = SHIP_IDS.index(data.ship)
        self.up_to: list[int] = [line.up_to for line in data.lines]
        self.line_of: list[int] = [T.NONE] * T.GOODS
        """For each resource and battery, the line that takes it."""
        self.points: list[int] = [0] * T.GOODS
        for number, line in enumerate(data.lines):
            for goods in line.takes:
                self.line_of[TERM_IDS.index(goods)] = number
                self.points[TERM_IDS.index(goods)] = line.points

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
    def __init__(self, data: pieces.Secondary) -> None:
        self.needs: list[Amounts] = [amounts_of(part.needs) for part in data.parts]
        self.points: list[int] = [part.points for part in data.parts]
        self.both = self.needs[0].joined(self.needs[1])


@final
class AiCard:
    def __init__(self, data: pieces.AiCard) -> None:
        self.deck: int = DECK_IDS.index(data.deck)
        self.betabots = amounts_of(data.betabots)
        self.exposed = amounts_of(data.exposed)
        self.stores = amounts_of(data.stores)
        self.repairs: int = data.repairs
        self.boxes: int = data.boxes
        self.sets_hatch: bool = data.hatch is not None
        self.hatch_open: bool = data.hatch == "open"
        self.heading: int = T.NONE if data.heading is None else HEADING_IDS.index(data.heading)
        self.steps: int = data.steps


@final
class Item:
    def __init__(self, data: pieces.Item) -> None:
        self.advanced: bool = data.advanced
        self.cost = amounts_of(data.cost)
        self.points: int = data.points
        self.perks: dict[str, int] = {str(perk): amount for perk, amount in data.perks.items()}
        self.on_install = amounts_of(data.on_install)
        self.each_round = amounts_of(data.each_round)
        self.connect: Offer | None = None if data.connect is None else Offer(data.connect)
