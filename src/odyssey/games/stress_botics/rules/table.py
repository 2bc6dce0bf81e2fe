"""Everything on the table, and what can be read off it. The modules beside this one change it.

All that is secret is the order of `decks`, and each betabot's `hand`, `program` and `secondary`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from odyssey.core.state import State
from odyssey.core.streams import Streams

from . import terms as T
from .betabot import Betabot
from .box import Box
from .notes import Kind, Note
from .pieces import Effect
from .routes import Routes
from .steps import Step

if TYPE_CHECKING:
    from odyssey.core.game import Game


class Table(State):
    def __init__(self, game: Game, box: Box, streams: Streams, like: Table | None) -> None:
        """A table with nothing shuffled or dealt, or a copy of another."""
        super().__init__(game, box.players, streams)
        self.box = box
        self.bots: list[Betabot] = [
            Betabot(box, seat, like.bots[seat] if like else None) for seat in range(box.players)
        ]
        self.decks: list[list[int]] = [deck.copy() for deck in (like.decks if like else box.full_decks)]
        """Top first."""

        # Where the round has got to
        self.round: int = like.round if like else 0
        self.phase: int = like.phase if like else T.EVENTS
        self.order: list[int] = like.order.copy() if like else list(range(box.players))
        self.cursor: int = like.cursor if like else 0
        """The place in turn order of whoever is next in this phase."""
        self.pending: list[Step] = like.pending.copy() if like else []
        self.legal: list[int] = like.legal if like else []
        """The answers to the top step, unless they hang on a hand. Replaced by `flow.run`, never changed."""

        # The planet
        self.event: int = like.event if like else T.NONE
        self.letters: list[int] = like.letters.copy() if like else [0, 1, 2]
        """By sector."""
        self.pressure: int = like.pressure if like else box.start_pressure
        self.core_side: int = like.core_side if like else 0
        self.core_tick: int = like.core_tick if like else 0
        self.core_lava: int = like.core_lava if like else box.core_lava
        self.flipped: int = like.flipped if like else 0
        """A bit for each side vault."""
        self.loose: list[tuple[int, ...]] = like.loose.copy() if like else _loose_at_start(box)
        """The resources lying at each source: tunnels, side vaults, Alphabot's tank and the item board."""
        self.offers: list[int] = like.offers.copy() if like else [T.NONE] * (T.FIRST_SOLD + len(box.board_pictures))

        # The ships
        self.ship_steps: list[int] = like.ship_steps.copy() if like else [0] * T.SHIPS
        self.demands: list[int] = like.demands.copy() if like else [ship.demands for ship in box.ships]
        self.objectives: list[int] = like.objectives.copy() if like else [0] * T.SHIPS
        self.marked: int = like.marked if like else 0
        """A bit, at ship * 3 + letter, for each delivery space with a marker."""

        # The console and the cylindroids
        self.hatch: int = like.hatch if like else 0
        self.hatch_open: bool = like.hatch_open if like else True
        self.belt: list[int] = (like.belt if like else box.belt).copy()
        """The colours still on it, nearest first."""
        self.cylindroids: list[int] = like.cylindroids.copy() if like else []
        """Each is place * 4 + kind. The oldest come first."""
        self.boxes: list[int] = like.boxes.copy() if like else []
        self.elite_at: int = like.elite_at if like else T.NONE
        self.elite_hits: int = like.elite_hits if like else 0

        # Alphabot
        self.her_vault: int = like.her_vault if like else T.MAIN
        """The main vault that is played on the console, or T.NONE once she has surfaced."""
        self.her_place: int = like.her_place if like else T.WEST
        self.her_heading: int = like.her_heading if like else T.STRAIGHT
        self.sidestepped: bool = like.sidestepped if like else False
        self.her_shields: int = like.her_shields if like else box.her_start_shields
        self.her_batteries: list[int] = like.her_batteries.copy() if like else [0] * T.CUBES
        self.delivered_by: int = like.delivered_by if like else T.NONE

        # The turn in progress
        self.card: int = like.card if like else T.NONE
        self.doing: int = like.doing if like else T.MOVE
        """The card's action, or then a captive's."""
        self.uses: int = like.uses if like else 0
        """How often it can still be done. What needs a boost takes two."""
        self.boosted: bool = like.boosted if like else False
        self.captive_used: bool = like.captive_used if like else False
        self.origin: int = like.origin if like else T.CORE
        self.spent: int = like.spent if like else 0
        """Points used by a move that has paused to pick something up."""
        self.pace: int = like.pace if like else 0
        """The speed with which that move began."""
        self.station: int = like.station if like else T.NONE
        """The part of the hull that this Interact has used."""
        self.bill: Effect = like.bill if like else box.nothing
        self.cargo: tuple[int, ...] = like.cargo if like else ()
        self.shifted: tuple[int, ...] = like.shifted if like else ()
        """In maintenance, tank * 8 + resource for each resource that has had its one move."""

    def log(self, kind: Kind, a: int = 0, b: int = 0, c: int = 0, d: int = 0) -> None:
        """Note an event, with its fields in the order in which `kind` names them."""
        if self.recording:
            self.note(Note(kind, a, b, c, d))

    def push(self, kind: int, seat: int, what: int = 0, count: int = 0, source: int = T.SUPPLY) -> None:
        self.pending.append(Step(kind, seat, what, count, source))

    def turn_up(self, deck: int) -> int:
        """The top card of a deck that is reshuffled when it runs out. The calm events come only once."""
        cards = self.decks[deck]
        if not cards:
            for card in self.box.full_decks[deck]:
                if deck != T.EVENT_DECK or not self.box.events[card].calm:
                    cards.append(card)
            self.shuffle(T.DECK_IDS[deck], cards)
        return cards.pop(0)

    # The planet

    def layout(self) -> int:
        """The core's tick and side, and a bit for each unlocked tunnel, in one number."""
        unlocked = (0 if self.loose[T.TUNNEL] else 1) | (0 if self.loose[T.TUNNEL + 1] else 2)
        return self.core_tick << 3 | self.core_side << 2 | unlocked

    def routes(self) -> Routes:
        return self.box.planet.routes(self.layout())

    def space_of(self, place: int) -> int:
        """The space of the planet that a place is in."""
        return self.her_vault if place >= T.CONSOLE else place

    def sector_of(self, place: int) -> int:
        return self.box.planet.sectors[self.space_of(place)]

    def side_of(self, place: int) -> int:
        """Which side of a side vault's tile is up."""
        return self.flipped >> (place - T.VAULT) & 1

    def betabots_at(self, place: int) -> int:
        found = 0
        for bot in self.bots:
            if bot.at == place:
                found += 1
        return found

    def cylindroids_at(self, place: int) -> int:
        found = 0
        for cylindroid in self.cylindroids:
            if cylindroid >> 2 == place:
                found += 1
        return found

    def free_room(self, place: int) -> int:
        """How many more betabots can stop at a place (2.2, 2.6, 11.1)."""
        if place < T.VAULT or T.ENTRY <= place <= T.HATCH:
            return self.players
        if place < T.CONSOLE:
            return self.box.vaults[place - T.VAULT].room - self.betabots_at(place)
        if place >= T.CONTROL:
            return (2 if place == T.CONTROL and self.track_full(T.TITANIUM) else 1) - self.betabots_at(place)
        things = self.betabots_at(place) + self.cylindroids_at(place) + (1 if self.elite_at == place else 0)
        for box_at in self.boxes:
            if box_at == place:
                things += 1
        return T.COMBAT_ROOM - things

    # Alphabot

    def surfaced(self) -> bool:
        return self.her_vault == T.NONE

    def damaged(self) -> bool:
        """Whether her tiles are on their damaged side, and her AI marker on aggressive (11.9)."""
        return self.her_shields <= self.box.her_damaged_at

    def track_full(self, colour: int) -> bool:
        return self.her_batteries[colour] >= self.box.her_tracks[colour]

    def sheltered(self, bot: Betabot) -> bool:
        """Whether a betabot is on her space or in her hull (7.4)."""
        return bot.at >= T.CONTROL or (bot.at >= T.CONSOLE and bot.at == self.her_place)


def in_range(one: int, other: int) -> bool:
    """Whether two places are the same or, on the console, adjacent (8.6). Nothing reaches into or out of the hull."""
    if one >= T.CONTROL or other >= T.CONTROL:
        return False
    if one < T.CONSOLE or other < T.CONSOLE:
        return one == other
    rows = T.ROWS[one - T.CONSOLE] - T.ROWS[other - T.CONSOLE]
    columns = T.COLUMNS[one - T.CONSOLE] - T.COLUMNS[other - T.CONSOLE]
    return rows * rows + columns * columns <= 1


def _loose_at_start(box: Box) -> list[tuple[int, ...]]:
    nothing: tuple[int, ...] = ()
    loose = [nothing] * (T.ITEM_BOARD + len(box.board_pictures))
    for tunnel in range(len(box.tunnels)):
        loose[T.TUNNEL + tunnel] = box.tunnels[tunnel]
    return loose
