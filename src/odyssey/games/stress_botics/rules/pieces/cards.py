"""Cards and tiles as the rules read them: the edition's data in numbers. Nothing here changes during play."""

from typing import final

from odyssey.core.abilities.ability import Ability, Option, abilities_of
from odyssey.core.abilities.schema import AbilityData, Clauses
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.pieces.amounts import Amounts, amounts_of
from odyssey.games.stress_botics.schema import pieces, sections, values
from odyssey.games.stress_botics.schema.ids import ACTION_IDS, DECK_IDS, HEADING_IDS, SHIP_IDS, STRESSES_IDS, TERM_IDS
from odyssey.games.stress_botics.schema.language import VOCABULARY
from odyssey.games.stress_botics.schema.vocabulary.occasions import ENTERS_PLAY


def abilities_on(card_id: str, data: pieces.Card) -> list[Ability]:
    """A card with printed text is resolved by hand (15.7)."""
    typed = data.abilities + (_short_forms(data) if isinstance(data, pieces.Item) else [])
    return abilities_of(card_id, typed, VOCABULARY, by_hand=bool(data.text))


def _short_forms(item: pieces.Item) -> list[AbilityData]:
    """The abilities that an item's three plainest keys stand for."""
    found: list[AbilityData] = []
    if item.on_install:
        found.append({"when": ENTERS_PLAY, "do": [{"gain": amounts_of(item.on_install).to_json()}]})
    if item.each_round:
        found.append({"when": "status-check", "do": [{"gain": amounts_of(item.each_round).to_json()}]})
    if item.connect is not None:
        cost, gain = amounts_of(item.connect.cost).to_json(), amounts_of(item.connect.gain).to_json()
        paid: Clauses = {term: amount for term, amount in cost.items()}  # noqa: C416
        found.append({"use": "connect", "cost": paid, "do": [{"gain": gain}]})
    return found


@final
class Offer:
    def __init__(self, data: values.Offer) -> None:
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
    def __init__(self, card_id: str, data: pieces.ActionCard) -> None:
        self.abilities = abilities_on(card_id, data)
        self.name: str = data.name or ""
        self.starting: bool = data.starting
        self.action: int = ACTION_IDS.index(data.action)
        self.boosted: bool = data.boosted
        self.keep: list[Amounts] = [amounts_of(cost) for cost in data.keep]


@final
class EventCard:
    def __init__(self, card_id: str, data: pieces.EventCard, vault_ids: list[str]) -> None:
        self.abilities = abilities_on(card_id, data)
        self.calm: bool = data.calm
        self.ships: list[int] = list(data.ships)
        self.turn: int = 1 if data.core == "clockwise" else -1
        self.pressure: int = data.pressure
        self.produce: list[int] = [TERM_IDS.index(resource) for resource in data.produce]
        self.flip: list[int] = [vault_ids.index(vault) for vault in data.flip]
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
        self.route: list[int] = [self.steps.index(step) for step in sorted(self.steps)]
        """Its letters, in the order in which it passes them."""
        self.stops: tuple[int, ...] = (*sorted(self.steps), self.length)
        """The steps of its letters in that order, then the end orbit."""


def step_reached(step: int, advance: int, stops: tuple[int, ...]) -> int:
    """A ship stops on reaching a letter, or the end orbit (4.8)."""
    for stop in stops:
        if stop > step:
            return min(stop, step + advance)
    return step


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
    def __init__(self, card_id: str, data: pieces.AiCard) -> None:
        self.abilities = abilities_on(card_id, data)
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
    def __init__(self, card_id: str, data: pieces.Item) -> None:
        self.abilities = abilities_on(card_id, data)
        self.advanced: bool = data.advanced
        self.cost = amounts_of(data.cost)
        self.points: int = data.points
        plain = [one for one in self.abilities if one.moment == "connect" and len(one.options) == 1]
        self.connect: Option | None = plain[-1].options[0] if plain else None
        """What `activate` does with it."""


@final
class BoxCard:
    def __init__(self, card_id: str, data: pieces.BoxCard) -> None:
        self.abilities = abilities_on(card_id, data)
        self.gain = amounts_of(data.gain)
        self.is_kept: bool = any(one.trigger != ENTERS_PLAY for one in self.abilities)


@final
class Behaviour:
    """What a kind of cylindroid does in phase 5. The words are the edition's."""

    def __init__(self, data: sections.Behaviour, damage: int, to_alphabot: int) -> None:
        """`damage` holds where the data names none. Unless `to_alphabot` is given, she takes the same."""
        self.range: int = data.range
        self.targets: str = data.targets
        self.damage: int = damage if data.damage is None else data.damage
        self.stress: int = data.stress
        self.hits_alphabot: str = data.hits_alphabot
        self.to_alphabot: int = self.damage if to_alphabot == T.NONE else to_alphabot
        self.steals: str = data.steals
        self.steals_from: str = data.steals_from
        self.walks_toward: str = data.walks_toward
        self.walks: str = data.walks
        self.then: str = data.then
