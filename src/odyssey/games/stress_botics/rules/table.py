"""The table, with each of the rules' numbers and conditions as the cards in play make it for one betabot (15.1)."""

from __future__ import annotations

from odyssey.core.abilities.ability import Ability
from odyssey.core.abilities.usage import UNUSED
from odyssey.core.dealer import Dealer
from odyssey.core.state import State
from odyssey.core.streams import Streams
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.agenda import NO_CAUSE, Task
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.numbers import Number, Waiver
from odyssey.games.stress_botics.rules.pieces.console import in_range
from odyssey.games.stress_botics.rules.pieces.packed import EMPTY
from odyssey.games.stress_botics.rules.pieces.planet import Routes
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.rules.situation import Seen
from odyssey.games.stress_botics.rules.tabletop import Tabletop


class Table(Tabletop):
    def __init__(self, game: Dealer[State], rules: Ruleset, streams: Streams, like: Table | None) -> None:
        super().__init__(game, rules, streams, like)
        self.awaited: set[str] = like.awaited if like else set()
        """The triggers that some card in play waits for. Replaced by `count_powers`, never changed."""
        self.lapsing: tuple[Task, ...] = like.lapsing if like else ()
        """The changes that end with the event in hand. None is left when a decision is asked for."""

    # The cards in play

    def abilities_of(self, bot: Betabot) -> list[Ability]:
        """15.2"""
        rules = self.rules
        held = rules.board_rules.copy()
        if self.event != T.NONE:
            held += rules.events[self.event].abilities
        if self.ai_card != T.NONE:
            held += rules.ai_cards[self.ai_card].abilities
        for item in bot.items:
            if item != T.NONE:
                held += rules.items[item].abilities
        for item in bot.covered:
            held += [ability for ability in rules.items[item].abilities if ability.points]
        for box in bot.kept:
            held += rules.box_cards[box].abilities
        return held + rules.cards[self.card].abilities if bot.seat == self.acting_seat() else held

    def count_powers(self) -> None:
        """To be called when a card with abilities comes or goes, or a change that lasts begins or ends."""
        held, lasting = [self.abilities_of(bot) for bot in self.bots], [bot.usage.lasting for bot in self.bots]
        self.awaited = {ability.trigger for abilities in held for ability in abilities}
        self.awaited.update([ability.until for abilities in lasting for ability in abilities])
        for bot in self.bots:
            powers = self.rules.repertoire.powers(bot.seat, held, lasting)
            if powers is not bot.powers:
                bot.powers = powers
                self._refit(bot)

    def _refit(self, bot: Betabot) -> None:
        rules, tanks = self.rules, bot.tanks
        tanks.sealed, tanks.lava_proof = self.waives(bot, Waiver.HAZARD_TANK), self.waives(bot, Waiver.MELTING)
        each = self.number(bot, Number.TANK_SIZE, rules.tank_sizes[0])
        sizes = [self.number(bot, Number.TANK_1_SIZE + tank, each) for tank in range(T.HAZARD)]
        sizes.append(self.number(bot, Number.HAZARD_SIZE, rules.tank_sizes[T.HAZARD]))
        bulk = rules.bulk.copy()
        bulk[T.BETA] = self.number(bot, Number.BETA_SIZE, bulk[T.BETA])
        bulk[T.EXO] = self.number(bot, Number.EXO_SIZE, bulk[T.EXO])
        if sizes != tanks.sizes or bulk != tanks.bulk:
            tanks.resize(sizes, bulk)
        bot.full_shields = self.number(bot, Number.FULL_SHIELDS, rules.full_shields)
        bot.rooms = [self.number(bot, Number.BATTERY_ROOM, room) for room in rules.battery_room]

    def let_lapse(self) -> None:
        """The changes that held until an event have now held for it."""
        for task in self.lapsing:
            self.bots[task.holder].usage = self.bots[task.holder].usage.without(task.ability)
        self.lapsing = ()
        self.count_powers()

    def end_period(self, period: str) -> None:
        """Limits start afresh, and changes that lasted for the turn or the round end."""
        for bot in self.bots:
            if bot.usage is not UNUSED:
                lasted = len(bot.usage.lasting)
                bot.usage = bot.usage.after_the(period)
                if len(bot.usage.lasting) < lasted:
                    self.count_powers()

    # What they make of the rules

    def number(self, bot: Betabot, number: int, usual: int) -> int:
        """One of the rules' numbers, as it is for this betabot."""
        if not bot.powers.changes_any:
            return usual
        if bot.powers.varies(number):
            return bot.powers.number_in(Seen(self, bot, NO_CAUSE), number, usual)
        return bot.powers.number(number, usual)

    def waives(self, bot: Betabot, waiver: str) -> bool:
        """Whether a card frees this betabot from a condition."""
        return bot.powers.may_waive(waiver) and bot.powers.waives(Seen(self, bot, NO_CAUSE), waiver)

    def speed(self, bot: Betabot) -> int:
        """3.9, 3.10"""
        is_fast = len(bot.batteries) >= self.rules.fast_from
        return self.number(bot, Number.SPEED, self.rules.speed + (1 if is_fast else 0))

    def program_limit(self, bot: Betabot) -> int:
        """3.9"""
        charge = len(bot.batteries)
        limit = 4 if charge >= self.rules.fourth_card else 3 if charge >= self.rules.third_card else 2
        return self.number(bot, Number.PROGRAM, limit)

    def hand_limit(self, bot: Betabot) -> int:
        """12.4"""
        rules = self.rules
        limit = rules.stressed_hand_limit if bot.stress >= rules.stressed_from else rules.hand_limit
        return self.number(bot, Number.HAND_LIMIT, limit)

    def reaches(self, bot: Betabot, place: int) -> bool:
        """Whether a place is within the range of a betabot's attack (8.6)."""
        return in_range(bot.at, place, self.number(bot, Number.RANGE, 1) if bot.at >= T.CONSOLE else 1)

    def routes_for(self, bot: Betabot) -> Routes:
        if self.waives(bot, Waiver.LOCKS):
            return self.rules.planet.routes(self.core_side, self.core_tick, EMPTY, EMPTY)
        return self.routes

    def has_room_for(self, bot: Betabot, place: int) -> bool:
        """Whether a betabot may stop at a place, where it may already be."""
        return self.free_room(place) >= (0 if place == bot.at else 1) or self.waives(bot, Waiver.FULL_SPACE)
