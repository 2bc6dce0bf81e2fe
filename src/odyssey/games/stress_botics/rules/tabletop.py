"""Everything on the table, and what can be read off it. The modules beside this one change it.

All that is secret is the order of `decks`, and each betabot's `hand`, `program` and `secondary`.
"""

from __future__ import annotations

from typing import Final

from odyssey.core.dealer import Dealer
from odyssey.core.state import State
from odyssey.core.streams import Streams
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.agenda import Task
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.pieces.amounts import NOTHING, Amounts
from odyssey.games.stress_botics.rules.pieces.cards import Objective, Offer
from odyssey.games.stress_botics.rules.pieces.cylindroid import Cylindroid
from odyssey.games.stress_botics.rules.pieces.packed import EMPTY, SmallSet, set_of
from odyssey.games.stress_botics.rules.pieces.planet import Routes
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.rules.steps import Step
from odyssey.games.stress_botics.schema.ids import DECK_IDS

_NO_OFFERS: Final[list[Offer]] = []


class Tabletop(State):
    def __init__(self, game: Dealer[State], rules: Ruleset, streams: Streams, like: Tabletop | None) -> None:
        """A table with nothing shuffled or dealt, or a copy of another."""
        super().__init__(game, rules.players, streams)
        self.rules = rules
        self.bots: list[Betabot] = [
            Betabot(rules, seat, like.bots[seat] if like else None) for seat in range(rules.players)
        ]
        self.decks: list[list[int]] = [deck.copy() for deck in (like.decks if like else rules.full_decks)]
        """Top first."""

        # Where the round has got to
        self.round: int = like.round if like else 0
        self.phase: int = like.phase if like else T.EVENTS
        self.order: list[int] = like.order.copy() if like else list(range(rules.players))
        self.cursor: int = like.cursor if like else 0
        """The place in turn order of whoever is next in this phase."""
        self.pending: list[Step] = like.pending.copy() if like else []
        self.agenda: list[Task] = [task.copy() for task in like.agenda] if like else []
        """The abilities still to be carried out, the one in hand first."""
        self.legal: list[int] = like.legal if like else []
        """The answers to the top step, unless they hang on a hand. Replaced by the referee, never changed."""

        # The planet
        self.event: int = like.event if like else T.NONE
        self.letters: list[int] = like.letters.copy() if like else [0, 1, 2]
        """By sector."""
        self.pressure: int = like.pressure if like else rules.start_pressure
        self.core_side: int = like.core_side if like else 0
        self.core_tick: int = like.core_tick if like else 0
        self.core_lava: int = like.core_lava if like else rules.core_lava
        self.flipped: SmallSet = like.flipped if like else EMPTY
        """The side vaults whose tile has its back up."""
        self.loose: list[tuple[int, ...]] = like.loose.copy() if like else _loose_at_start(rules)
        """The resources lying at each source: tunnels, side vaults, Alphabot's tank and the item board."""
        self.shut: SmallSet = like.shut if like else set_of(list(range(len(rules.lock_ids))))
        """The locks that have not opened."""
        self.routes: Routes = like.routes if like else rules.planet.routes(0, 0, self.locked(), self.shut)
        """The map as it now lies. `redraw_map` keeps it so."""
        self.offers: list[int] = like.offers.copy() if like else [T.NONE] * (T.FIRST_SOLD + len(rules.board_pictures))

        # The ships
        self.ship_steps: list[int] = like.ship_steps.copy() if like else [0] * T.SHIPS
        self.demands: list[int] = like.demands.copy() if like else [ship.demands for ship in rules.ships]
        self.objectives: list[int] = like.objectives.copy() if like else [0] * T.SHIPS
        self.marked: SmallSet = like.marked if like else EMPTY
        """The ships' delivery spaces that have a marker. See `has_marker`."""

        # The console and the cylindroids
        self.hatch: int = like.hatch if like else 0
        self.hatch_open: bool = like.hatch_open if like else True
        self.belt: list[int] = (like.belt if like else rules.belt).copy()
        """The colours still on it, nearest first."""
        self.cylindroids: list[Cylindroid] = like.cylindroids.copy() if like else []
        """The oldest come first."""
        self.boxes: list[int] = like.boxes.copy() if like else []
        self.elite_at: int = like.elite_at if like else T.NONE
        self.elite_hits: int = like.elite_hits if like else 0

        # Alphabot
        self.her_vault: int = like.her_vault if like else T.MAIN
        """The main vault that is played on the console, or T.NONE once she has surfaced."""
        self.her_place: int = like.her_place if like else T.WEST
        self.her_heading: int = like.her_heading if like else T.STRAIGHT
        self.sidestepped: bool = like.sidestepped if like else False
        self.her_shields: int = like.her_shields if like else rules.her_start_shields
        self.aggressive: bool = like.aggressive if like else rules.marker_follows_damage and self.damaged()
        """Her AI marker."""
        self.ai_card: int = like.ai_card if like else T.NONE
        """The last that she resolved, if it has abilities."""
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
        self.picking_up: bool = like.picking_up if like else False
        """Whether the last gain was a pick-up, which the next pick-up then joins (3.5)."""
        self.origin: int = like.origin if like else T.CORE
        """Where a move that has paused began."""
        self.spent: int = like.spent if like else 0
        """Points used by a move that has paused to pick something up."""
        self.pace: int = like.pace if like else 0
        """The speed with which that move began."""
        self.station: int = like.station if like else T.NONE
        """The part of the hull that this Interact has used."""
        self.bill: Amounts = like.bill if like else NOTHING
        self.cargo: tuple[int, ...] = like.cargo if like else ()
        self.shifted: tuple[int, ...] = like.shifted if like else ()
        """In maintenance, the stock of each resource that has had its one move."""

    # Pending decisions

    def push(
        self, kind: int, seat: int, what: int = 0, count: int = 0, source: int = T.SUPPLY, drawn: SmallSet | None = None
    ) -> None:
        self.pending.append(Step(kind, seat, what, count, source, EMPTY if drawn is None else drawn))

    def asked(self) -> Step:
        """The decision that is being made."""
        return self.pending[-1]

    def answered(self) -> Step:
        """Take that decision off the stack."""
        return self.pending.pop()

    def acting_seat(self) -> int:
        """Whose card is in play, or T.NONE."""
        return T.NONE if self.card == T.NONE or not self.pending else self.pending[0].seat

    def new_notes(self) -> list[object]:
        """What has been logged since this table was copied, not yet in words."""
        return self._recent

    # Decks

    def turn_up(self, deck: int) -> int:
        """The top card of a deck that is reshuffled when it runs out. Calm events and kept box cards stay out.

        It is T.NONE only if every box card is being kept.
        """
        cards = self.decks[deck]
        if not cards:
            for card in self.rules.full_decks[deck]:
                is_kept = deck == T.BOX_DECK and any(card in bot.kept for bot in self.bots)
                if not is_kept and (deck != T.EVENT_DECK or not self.rules.events[card].calm):
                    cards.append(card)
            self.shuffle(DECK_IDS[deck], cards)
        return cards.pop(0) if cards else T.NONE

    # The planet

    def locked(self) -> SmallSet:
        """A tunnel is locked while any of its resources are left (8.4)."""
        locked = EMPTY
        for tunnel in range(T.TUNNEL, T.VAULT):
            if self.loose[tunnel]:
                locked = locked.plus(tunnel)
        return locked

    def redraw_map(self) -> None:
        """To be called when the core has turned or flipped, or a lock has gone."""
        self.routes = self.rules.planet.routes(self.core_side, self.core_tick, self.locked(), self.shut)

    def space_of(self, place: int) -> int:
        """The space of the planet that a place is in."""
        return self.her_vault if place >= T.CONSOLE else place

    def sector_of(self, place: int) -> int:
        return self.rules.planet.sectors[self.space_of(place)]

    def side_of(self, place: int) -> int:
        """Which side of a side vault's tile is up."""
        return 1 if self.flipped.has(place) else 0

    def vault_yield(self, place: int, pressure: int) -> Amounts:
        """What an extraction vault's tile shows for a pressure (8.2)."""
        return self.rules.vaults[place - T.VAULT].yields[self.side_of(place)][pressure - 1]

    def offers_at(self, place: int) -> list[Offer]:
        """What a production vault or the flipped core can produce (9.1)."""
        if T.VAULT <= place < T.CONSOLE:
            return self.rules.vaults[place - T.VAULT].offers[self.side_of(place)]
        return self.rules.core_offers if place == T.CORE and self.core_side == 1 else _NO_OFFERS

    def count_loose(self, source: int, resource: int) -> int:
        found = 0
        for lying in self.loose[source]:
            if lying == resource:
                found += 1
        return found

    def add_loose(self, source: int, resource: int) -> None:
        self.loose[source] = tuple(sorted([*self.loose[source], resource]))

    def take_loose(self, source: int, resource: int, count: int) -> None:
        left = list(self.loose[source])
        for _ in range(count):
            left.remove(resource)
        self.loose[source] = tuple(left)

    def betabots_at(self, place: int) -> int:
        found = 0
        for bot in self.bots:
            if bot.at == place:
                found += 1
        return found

    def cylindroids_at(self, place: int) -> int:
        found = 0
        for cylindroid in self.cylindroids:
            if cylindroid.at == place:
                found += 1
        return found

    def free_room(self, place: int) -> int:
        """How many more betabots can stop at a place (2.2, 2.6, 11.1)."""
        if place < T.VAULT or T.ENTRY <= place <= T.HATCH:
            return self.players
        if place < T.CONSOLE:
            return self.rules.vaults[place - T.VAULT].room - self.betabots_at(place)
        if place >= T.CONTROL:
            return (2 if place == T.CONTROL and self.track_full(T.TITANIUM) else 1) - self.betabots_at(place)
        things = self.betabots_at(place) + self.cylindroids_at(place) + (1 if self.elite_at == place else 0)
        for box_at in self.boxes:
            if box_at == place:
                things += 1
        return T.COMBAT_ROOM - things

    # The ships

    def objective_of(self, ship: int) -> Objective:
        return self.rules.objectives[self.objectives[ship]]

    def is_gone(self, ship: int) -> bool:
        return self.ship_steps[ship] >= self.rules.ships[ship].length

    def letter_under(self, ship: int) -> int:
        """The letter that a ship is on, or T.NONE."""
        for letter in range(3):
            if self.rules.ships[ship].steps[letter] == self.ship_steps[ship]:
                return letter
        return T.NONE

    def has_marker(self, ship: int, letter: int) -> bool:
        return self.marked.has(ship * 3 + letter)

    def put_marker(self, ship: int, letter: int) -> None:
        self.marked = self.marked.plus(ship * 3 + letter)

    # Alphabot

    def surfaced(self) -> bool:
        return self.her_vault == T.NONE

    def vaults_reached(self) -> int:
        """By Alphabot. The surface counts as a seventh."""
        return T.MAINS + 1 if self.surfaced() else self.her_vault - T.MAIN + 1

    def damaged(self) -> bool:
        """Whether her tiles are on their damaged side (11.9)."""
        return self.her_shields <= self.rules.her_damaged_at

    def track_full(self, colour: int) -> bool:
        return self.her_batteries[colour] >= self.rules.her_tracks[colour]

    def sheltered(self, bot: Betabot) -> bool:
        """Whether a betabot is on her space or in her hull (7.4)."""
        return bot.at >= T.CONTROL or (bot.at >= T.CONSOLE and bot.at == self.her_place)


def _loose_at_start(rules: Ruleset) -> list[tuple[int, ...]]:
    nothing: tuple[int, ...] = ()
    loose = [nothing] * (T.ITEM_BOARD + len(rules.board_pictures))
    for tunnel in range(len(rules.tunnels)):
        loose[T.TUNNEL + tunnel] = rules.tunnels[tunnel]
    return loose
