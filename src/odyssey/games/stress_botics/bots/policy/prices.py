"""What things are worth to one betabot just now, in points, given the windows that it is working toward."""

from typing import Final, final

from odyssey.games.stress_botics.bots.knowledge.reach import rounds_left
from odyssey.games.stress_botics.bots.policy.windows import ALPHABOT, Aim, Survey
from odyssey.games.stress_botics.rules import delivery, scoring
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.effects import relief_from, stress_from
from odyssey.games.stress_botics.rules.numbers import Number, Waiver
from odyssey.games.stress_botics.rules.pieces.amounts import Amounts
from odyssey.games.stress_botics.rules.pieces.cards import Offer
from odyssey.games.stress_botics.state import StressBoticsState

_FADES_OVER: Final = 3.0
"""What is only a means to an end loses its worth over this many last rounds."""
_SAFE_SHIELDS: Final = 5


@final
class Demand:
    """The price of one kind of goods falls in steps: the best use for so many, the next best, then the rest."""

    def __init__(self, rest: float) -> None:
        self.best_count = 0
        self.best = 0.0
        self.next_count = 0
        self.next = 0.0
        self.rest = rest

    def add_use(self, count: int, price: float) -> None:
        if count <= 0 or price <= self.rest:
            return
        if price > self.best:
            self.next_count, self.next = self.best_count, self.best
            self.best_count, self.best = count, price
        elif price > self.next:
            self.next_count, self.next = count, price

    def worth(self, count: int) -> float:
        if self.best_count == 0:
            return count * self.rest
        best = min(count, self.best_count)
        following = min(count - best, self.next_count)
        return best * self.best + following * self.next + (count - best - following) * self.rest


@final
class Prices:
    def __init__(self, table: StressBoticsState, bot: Betabot, survey: Survey) -> None:
        """The survey may be of a table earlier in the round: only its choice of windows is read."""
        self.table = table
        self.bot = bot
        self.actions: Catalogue = table.actions
        self.style = style = survey.style
        self.cargo = survey.cargo
        self.first = survey.first
        self.second = survey.second
        self.left = rounds_left(table)
        self.future = min(1.0, self.left / _FADES_OVER)
        """The share of their worth that means to an end still have."""
        cube, trinket = style.cube * self.future, style.trinket * self.future
        self.demands: list[Demand] = [
            Demand(cube if goods < T.CUBES else trinket if goods < T.RESOURCES else 0.0) for goods in range(T.GOODS)
        ]
        for aim in survey.windows:
            if aim.ship != ALPHABOT and aim.wait > 0:
                self._raise_floor(aim.ship, style.other_cargo * aim.chance)
        self.shields_per_point = table.number(bot, Number.SHIELDS_PER_POINT, table.rules.shields_per_point)
        self.stress = 1.0
        planned = 0
        if self.first is not None:
            planned += 1
            self._add_cargo(self.first, style.first_cargo)
            self.stress += style.tight_stress if self._is_tight(self.first) else 0.0
        if self.second is not None:
            planned += 1
            self._add_cargo(self.second, style.second_cargo)
        self._add_secondary(bot.markers - planned)

    def _raise_floor(self, ship: int, share: float) -> None:
        objective = self.table.objective_of(ship)
        for goods in self.cargo.takes[self.table.objectives[ship]]:
            self.demands[goods].rest = max(self.demands[goods].rest, share * objective.points[goods])

    def _add_cargo(self, aim: Aim, share: float) -> None:
        if aim.ship == ALPHABOT:
            return
        objective = self.table.objective_of(aim.ship)
        share *= 0.5 + 0.5 * aim.chance
        for goods in self.cargo.takes[self.table.objectives[aim.ship]]:
            line = objective.line_of[goods]
            others = self.cargo.in_line(self.table, self.bot, aim.ship, line) - self.bot.has(goods)
            self.demands[goods].add_use(objective.up_to[line] - others, share * objective.points[goods])

    def _is_tight(self, aim: Aim) -> bool:
        if aim.ship == ALPHABOT:
            return False
        headroom = delivery.stress_allowed(self.table, self.bot, aim.ship, aim.letter) - self.bot.stress
        return headroom < self.table.rules.automatic_stress + 2

    def _add_secondary(self, markers: int) -> None:
        """For the markers that its plans leave over."""
        bot = self.bot
        if bot.markers == 0:
            return
        secondary = bot.rules.secondaries[bot.secondary]
        share = 1.0 - (1.0 - self.style.secondary) * min(1.0, self.left / (2.0 * _FADES_OVER))
        filled = scoring.parts_filled(bot)
        for part in range(2):
            needs = secondary.needs[part]
            units = 0
            for term in needs.terms:
                units += needs.amounts[term]
            points = secondary.points[part] + (scoring.both_parts_points(self.table, bot) / 2 if markers >= 2 else 0.0)
            if markers <= 0 or (markers == 1 and len(filled) == 1 and not filled.has(part)):
                points *= 0.4
            for term in needs.terms:
                if term < T.GOODS:
                    self.demands[term].add_use(needs.amounts[term], share * points / units)

    def action_of(self, number: int) -> Action:
        """What an action's number means in a turn."""
        action = self.table.referee.phases[S.ACT].action_of(number)
        assert action is not None
        return action

    # Goods

    def gain(self, goods: int, count: int) -> float:
        bot = self.bot
        if goods >= T.BATTERY:
            count = max(0, min(count, bot.battery_room() - len(bot.batteries)))
        elif goods >= T.GAS and not bot.tanks.sealed:
            count = min(count, bot.tanks.room(T.HAZARD, goods))
        elif goods == T.EXO or goods == T.BETA:
            room = 0
            for tank in range(T.HAZARD):
                room += bot.tanks.room(tank, goods)
            count = min(count, room)
        held = bot.has(goods)
        worth = self.demands[goods].worth(held + count) - self.demands[goods].worth(held)
        return worth + self.batteries(len(bot.batteries), count) if goods >= T.BATTERY else worth

    def loss(self, goods: int, count: int) -> float:
        held = self.bot.has(goods)
        worth = self.demands[goods].worth(held) - self.demands[goods].worth(max(0, held - count))
        return worth + self.batteries(len(self.bot.batteries) - count, count) if goods >= T.BATTERY else worth

    def batteries(self, start: int, count: int) -> float:
        """What these places on the track are worth, whatever the colours."""
        rules, style = self.table.rules, self.style
        worth = 0.0
        for level in range(start + 1, start + count + 1):
            worth += style.battery * self.future
            if self.first is not None and level <= delivery.batteries_needed(self.table, self.bot):
                worth += style.needed_battery * (3.0 if self.first.wait <= 1 else 1.0)
            if level == rules.third_card:
                worth += style.third_card * self.future
            if level == rules.fast_from:
                worth += style.fast * self.future
        return worth

    def shields(self, change: int) -> float:
        """The worth of regaining shields or, below 0, of losing them."""
        bot, style = self.bot, self.style
        after = min(bot.full_shields, bot.shields + change)
        worth = 0.0
        for level in range(max(0, min(after, bot.shields)) + 1, max(after, bot.shields) + 1):
            worth += 1.0 / self.shields_per_point
            worth += (style.shield + style.last_shields * max(0, _SAFE_SHIELDS - level)) * self.future
            if level == 1 and self.first is not None and not self.table.waives(bot, Waiver.SHIELD_TO_DELIVER):
                worth += self.first.worth * 0.5
        if change >= 0:
            return worth
        room = (
            len(bot.batteries) if self.table.waives(bot, Waiver.BATTERY_LOSS) else bot.battery_room_with(max(0, after))
        )
        return -worth - self.batteries(room, len(bot.batteries) - room) + min(0, after) * self.stress

    def damage(self, amount: int) -> float:
        return self.shields(-max(0, amount - self.table.number(self.bot, Number.ARMOUR, 0)))

    def calm(self, amount: int) -> float:
        return relief_from(self.table, self.bot, amount) * self.stress

    # Cards

    def card(self, number: int, others: int) -> float:
        """A card in hand for later rounds, beside so many others of its kind."""
        card, style = self.table.rules.cards[number], self.style
        if self.left == 0:
            return 0.0
        if card.action == T.MOVE:
            worth = style.move_card
        elif card.action == T.MINE:
            worth = style.mine_card
        elif card.action == T.CONNECT:
            worth = style.connect_card
            if self.first is not None and others == 0 and 0 < self.first.wait <= 2:
                worth += style.connect_card if card.boosted or self.first.manual else 0.0
        else:
            worth = style.interact_card if self.bot.at >= T.CONSOLE else 0.2 * style.interact_card
        for _ in range(others):
            worth *= style.spare_card
        return worth * style.boosted_card if card.boosted else worth

    def another_card(self, number: int) -> float:
        """One more card in this hand."""
        cards = self.table.rules.cards
        others = 0
        for held in self.bot.hand.cards:
            if cards[held].action == cards[number].action:
                others += 1
        return self.card(number, others) * (1.0 if len(self.bot.hand) < self.table.hand_limit(self.bot) else 0.3)

    # Gains and costs

    def worth(self, gain: Amounts, times: int = 1) -> float:
        worth = 0.0
        for term in gain.terms:
            count = gain.amounts[term] * times
            if term < T.GOODS:
                worth += self.gain(term, count)
            elif term == T.ANY_CUBE or term == T.ANY_BATTERY:
                first = T.CARBON if term == T.ANY_CUBE else T.BATTERY
                worth += max(self.gain(first, count), max(self.gain(first + 1, count), self.gain(first + 2, count)))
            elif term == T.ANY_RESOURCE:
                worth += max([self.gain(resource, count) for resource in range(T.RESOURCES)])
            elif term == T.CARDS:
                worth += count * self.style.draw * self.future
            elif term == T.SHIELDS:
                worth += self.shields(self.table.number(self.bot, Number.SHIELDS_REGAINED, gain.amounts[term]) * times)
            elif term == T.CALM:
                worth += self.calm(count)
            elif term == T.STRESS:
                worth -= stress_from(self.table, self.bot, gain.amounts[term]) * times * self.stress
            else:
                worth += self.damage(count)
        return worth

    def cost(self, cost: Amounts) -> float:
        total = 0.0
        for term in cost.terms:
            count = cost.amounts[term]
            if term < T.GOODS:
                total += self.loss(term, count)
            elif term == T.ANY_CUBE:
                total += count * self._cheapest(0, T.CUBES)
            elif term == T.ANY_RESOURCE:
                total += count * self._cheapest(0, T.RESOURCES)
            elif term == T.ANY_BATTERY:
                total += count * self._cheapest(T.BATTERY, T.GOODS)
            elif term == T.SHIELDS:
                total -= self.shields(-count)
            else:
                total += count * self.stress
        return total

    def _cheapest(self, first: int, end: int) -> float:
        cheapest = -1.0
        for goods in range(first, end):
            if self.bot.has(goods) > 0 and (cheapest < 0.0 or self.loss(goods, 1) < cheapest):
                cheapest = self.loss(goods, 1)
        return max(0.0, cheapest)

    def offer(self, offer: Offer) -> float:
        return self.worth(offer.gain) - self.cost(offer.cost)

    def loose(self, source: int) -> float:
        """All that is lying at a source."""
        worth = 0.0
        for resource in self.table.loose[source]:
            worth += self.gain(resource, 1)
        return worth
