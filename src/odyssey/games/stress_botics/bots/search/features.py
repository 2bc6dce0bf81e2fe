"""A betabot's situation at the end of a round, as numbers of about 0 to 1, for the fitted evaluation.

They are read from the edition in play and name no card or vault, so the evaluation serves other editions too.
Any change here needs a new fit: see scripts/fit_expert.py.
"""

from typing import Final, final

from odyssey.games.stress_botics.bots.knowledge.reach import boostable, could_hand_over, distance, moves_for
from odyssey.games.stress_botics.bots.policy import ability_worth, action_worth
from odyssey.games.stress_botics.bots.policy.places import Places
from odyssey.games.stress_botics.bots.policy.prices import Prices
from odyssey.games.stress_botics.bots.policy.windows import ALPHABOT, Aim, Survey
from odyssey.games.stress_botics.rules import delivery, flow, items, scoring
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.reveal import uses_of
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.numbers import Waiver
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.state import StressBoticsState

_POINTS: Final = 20.0
"""Scores are divided by this."""
_AIM_FEATURES: Final = 9


@final
class Features:
    def __init__(self, table: StressBoticsState, bot: Betabot, survey: Survey) -> None:
        self.count = 0
        self.numbers: list[int] = []
        """Which features are not zero."""
        self.values: list[float] = []
        self.table = table
        self.bot = bot
        self.survey = survey
        self.prices = Prices(table, bot, survey)
        self.places = Places(self.prices)
        self._game()
        self._board()
        self._hand()
        self._belongings()
        self._place()
        self._aim(survey.first)
        self._aim(survey.second)
        for ship in range(T.SHIPS):
            self._ship(ship)
        self._next_round()

    def _add(self, value: float) -> None:
        if value != 0.0:
            self.numbers.append(self.count)
            self.values.append(value)
        self.count += 1

    def _flag(self, truth: bool) -> None:
        self._add(1.0 if truth else 0.0)

    def _game(self) -> None:
        table, left = self.table, self.prices.left
        self._add(min(left, 15) / 12)
        self._add(max(0, 4 - left) / 4)
        self._flag(left == 0)
        self._flag(left == 1)
        self._flag(table.players == 2)
        self._flag(table.players == 4)
        self._flag(table.rules.base)
        markers = stress = 0
        for rival in table.bots:
            if rival is not self.bot:
                markers += rival.markers
                stress += rival.stress
        self._add(markers / (3 * (table.players - 1)))
        self._add(stress / (_POINTS * (table.players - 1)))

    def _board(self) -> None:
        bot, rules = self.bot, self.table.rules
        charge = len(bot.batteries)
        self._add(bot.stress / _POINTS)
        self._add(max(0, 4 - bot.stress) / 4)
        self._add(bot.shields / bot.full_shields)
        self._add(max(0, 5 - bot.shields) / 4)
        self._flag(bot.shields % self.prices.shields_per_point > 0)
        self._add(charge / T.TRACK_LENGTH)
        self._add(float(max(0, delivery.batteries_needed(self.table, bot) - charge)))
        self._add(float(self.table.program_limit(bot) - 2))
        self._add(float(self.table.speed(bot) - rules.speed))
        self._flag(charge == bot.battery_room())
        boosts = boostable(self.table, bot)
        any_colour = charge > 0 and self.table.waives(bot, Waiver.BOOST_COLOUR)
        for action in range(T.INTERACT):
            self._flag(boosts.has(action))
            self._flag(any_colour or rules.boost_colours[action] in bot.batteries)
        self._flag(bot.boost != T.NONE)

    def _hand(self) -> None:
        bot, cards = self.bot, self.table.rules.cards
        for action in range(T.EVENT_DECK):
            count = boosted = 0
            for number in bot.hand.cards:
                if cards[number].action == action:
                    count += 1
                    boosted += 1 if uses_of(self.table, bot, cards[number]) > 1 else 0
            self._flag(count > 0)
            self._add(max(0, count - 1) / 2)
            self._add(float(boosted))
        cheap = 0
        for number in bot.hand.cards:
            if cards[number].action != T.INTERACT and len(cards[number].keep) > 1:
                cheap += 1
        self._add(cheap / 3)
        self._add(max(0, len(bot.hand) - self.table.hand_limit(bot)) / 2)

    def _belongings(self) -> None:
        bot, prices = self.bot, self.prices
        self._add((bot.tanks.held[T.CARBON] + bot.tanks.held[T.TITANIUM] + bot.tanks.held[T.SILICON]) / 8)
        self._add(bot.tanks.held[T.LAVA] / 8)
        self._add(bot.tanks.held[T.BETA] / 4)
        self._add(bot.tanks.held[T.EXO] / 2)
        self._add((bot.tanks.held[T.GAS] + bot.tanks.held[T.ACID]) / 7)
        stock = 0.0
        for resource in range(T.RESOURCES):
            stock += prices.demands[resource].worth(bot.tanks.held[resource])
        self._add(stock / _POINTS)
        self._flag(T.RED in bot.captives)
        self._flag(T.YELLOW in bot.captives)
        self._flag(bot.markers < 3)
        self._flag(bot.markers < 2)
        self._flag(bot.markers < 1)
        self._secondary()
        working = 0.0
        free = 0
        for item in bot.items:
            if item == T.NONE:
                free += 1
            else:
                working += ability_worth.working(prices, prices.table.rules.items[item].abilities)
        self._add(working / 10)
        self._add((len(bot.items) - free) / 3)
        self._add(self._best_item(T.STANDBY, T.FIRST_SOLD))
        self._add(self._best_item(T.FIRST_SOLD, len(self.table.offers)))

    def _secondary(self) -> None:
        bot = self.bot
        secondary = bot.rules.secondaries[bot.secondary]
        self._add(scoring.secondary_points(self.table, bot) / 10)
        nearest, furthest = 0.0, 1.0
        for needs in secondary.needs:
            held = units = 0
            for term in needs.terms:
                units += needs.amounts[term]
                held += min(needs.amounts[term], bot.has(term)) if term < T.GOODS else 0
            share = held / max(1, units)
            nearest, furthest = max(nearest, share), min(furthest, share)
        self._add(nearest if bot.markers > 0 else 0.0)
        self._add(furthest if bot.markers > 1 else 0.0)

    def _best_item(self, first: int, last: int) -> float:
        table = self.table
        best = 0.0
        if self.prices.left > 0 and (first >= T.FIRST_SOLD or not table.surfaced()):
            for position in range(first, last):
                if table.offers[position] != T.NONE and self.bot.can_pay(items.price(table, position, self.bot)):
                    best = max(best, action_worth.equip(self.prices, table.offers[position]))
        return best / 8

    def _place(self) -> None:
        table, bot, places = self.table, self.bot, self.places
        space = table.space_of(bot.at)
        self._add((flow.draws(table, bot) - 1) / 2)
        self._flag(bot.at >= T.CONSOLE)
        self._flag(table.sheltered(bot))
        self._flag(bot.at == T.CORE)
        self._flag(T.AUTOMATIC <= bot.at < T.TUNNEL)
        self._add(places.prospect(bot.at) / 10)
        self._add(places.work(bot.at, T.MINE).once / 6)
        self._add(places.work(bot.at, T.CONNECT).once / 6)
        here = near = 0.0
        for site in places.sites():
            far = distance(places.routes, space, site.space)
            here = site.worth if far == 0 else here
            near = max(near, site.worth) if 0 < far <= places.speed else near
        self._add(here / 10)
        self._add(near / 10)
        shop = 0.0
        for vault in range(T.VAULTS):
            if table.rules.vaults[vault].sells_items:
                shop = max(shop, self._nearness(T.VAULT + vault))
        self._add(shop)
        self._add(0.0 if table.surfaced() else self._nearness(table.her_vault))

    def _nearness(self, goal: int) -> float:
        """1 when there, and a third less for each Move."""
        far = distance(self.places.routes, self.table.space_of(self.bot.at), goal)
        return max(0.0, 1.0 - moves_for(far, self.places.speed) / 3)

    def _aim(self, aim: Aim | None) -> None:
        if aim is None:
            self.count += _AIM_FEATURES
            return
        self._add(aim.worth / _POINTS)
        self._add(aim.chance)
        self._add(aim.chance * aim.load / _POINTS)
        self._add(aim.chance * aim.mined / _POINTS)
        self._add(1.0 / max(1, aim.wait))
        self._add(min(aim.wait, 10) / 8)
        self._add(self._nearness(aim.goal()))
        self._flag(aim.manual)
        self._flag(aim.ship == ALPHABOT)

    def _ship(self, ship: int) -> None:
        table, bot, cargo = self.table, self.bot, self.survey.cargo
        letters = own_letters = 0
        for letter in range(3):
            if table.demands[ship] > 0 and table.ship_steps[ship] < table.rules.ships[ship].steps[letter]:
                letters += 1
                fits = bot.stress < delivery.stress_allowed(table, bot, ship, letter)
                if fits and bot.markers > 0 and delivery.meets(table, bot, ship, letter, 0, Why.NO_CARGO_CARD):
                    own_letters += 1
        best = 0.0
        for aim in self.survey.windows:
            best = max(best, aim.worth) if aim.ship == ship else best
        most = total = 0
        for rival in table.bots:
            if rival is not bot and letters > 0 and rival.markers > 0:
                load = cargo.load(table, rival, ship)
                most, total = max(most, load), total + load
        self._add(table.demands[ship] / 2 if letters > 0 else 0.0)
        self._add(own_letters / 3)
        self._add(cargo.load(table, bot, ship) / _POINTS if own_letters > 0 else 0.0)
        self._add(best / _POINTS)
        self._add(most / _POINTS)
        self._add(total / (_POINTS * (table.players - 1)))

    def _next_round(self) -> None:
        """The best window that opens next round: how sure the betabot is of reaching it, and who else could."""
        table, bot = self.table, self.bot
        best: Aim | None = None
        for aim in self.survey.windows:
            if aim.wait == 1 and aim.ship != ALPHABOT and (best is None or aim.worth > best.worth):
                best = aim
        if best is None:
            self.count += 8
            return
        boosts = boostable(table, bot)
        moves = 1 + int(boosts.has(T.MOVE))
        connect = boosts.has(T.CONNECT)
        for number in bot.hand.cards:
            card = table.rules.cards[number]
            moves += uses_of(table, bot, card) if card.action == T.MOVE else 0
            connect = connect or could_hand_over(table, bot, card, boosts)
        space, routes = table.space_of(bot.at), self.places.routes
        automatic = moves_for(distance(routes, space, T.AUTOMATIC + best.sector), table.speed(bot))
        manual = moves_for(distance(routes, space, T.MANUAL + best.sector), table.speed(bot))
        load = best.load / _POINTS
        contest = ahead = 0.0
        for rival in table.bots:
            if rival is bot or not delivery.meets(table, rival, best.ship, best.letter, 0, Why.NO_CARGO_CARD):
                continue
            if distance(table.routes_for(rival), table.space_of(rival.at), best.goal()) <= 2 * table.speed(rival):
                keen = self.survey.cargo.load(table, rival, best.ship) / _POINTS
                contest = max(contest, keen)
                ahead = max(ahead, keen) if rival.stress >= bot.stress else ahead
        self._add(load)
        self._add(load if automatic == 1 and not best.manual else 0.0)
        self._add(load if 0 < automatic <= moves and not best.manual else 0.0)
        self._add(load if connect and manual <= moves else 0.0)
        self._flag(connect and manual == 0)
        self._add(contest * load)
        self._add(ahead * load)
        self._flag(table.rules.ships[best.ship].stresses[best.letter] == T.OTHERS)
