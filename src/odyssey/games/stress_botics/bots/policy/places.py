"""What each place offers a betabot: on arriving, for its cards, and as somewhere to end the round."""

from typing import Final, final

from odyssey.games.stress_botics.bots.knowledge.reach import distance, landing_stress, moves_for
from odyssey.games.stress_botics.bots.policy import ability_worth, action_worth
from odyssey.games.stress_botics.bots.policy.prices import Prices
from odyssey.games.stress_botics.bots.policy.windows import Aim
from odyssey.games.stress_botics.rules import cylindroids, delivery, flow
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.effects import stress_from
from odyssey.games.stress_botics.rules.numbers import Number, Waiver
from odyssey.games.stress_botics.rules.pieces.console import in_range
from odyssey.games.stress_botics.schema.ids import DOING_IDS

_UNKNOWN: Final = -1000.0
_LOOK_AHEAD: Final = 3
"""The actions for which a vault's yield is reckoned."""


@final
class Work:
    """The best that one kind of card can do at one place."""

    def __init__(self) -> None:
        self.once = 0.0
        self.twice = 0.0
        """With a boost."""
        self.again = 0.0
        """The share of that left for a second card."""


_NO_WORK: Final[list[Work | None]] = [None] * T.PLACES


@final
class Site:
    """Somewhere worth working in later rounds."""

    def __init__(self, space: int, worth: float, onward: int) -> None:
        self.space = space
        self.worth = worth
        self.onward = onward
        """The Moves from there to the next window."""


@final
class Places:
    """Good until the table changes. Each figure is worked out when it is first needed."""

    def __init__(self, prices: Prices) -> None:
        self.prices = prices
        self.table = prices.table
        self.bot = prices.bot
        self.routes = prices.table.routes_for(prices.bot)
        self.speed = prices.table.speed(prices.bot)
        first = prices.first
        self.heading: Aim | None = prices.second if first is not None and first.wait == 0 else first
        """The window to be near at the end of the round."""
        self._work: list[list[Work | None] | None] = [None] * len(DOING_IDS)
        """By action, then by place."""
        self._arrivals: list[float] = [_UNKNOWN] * T.PLACES
        self._prospects: list[float] = [_UNKNOWN] * T.PLACES
        self._sites: list[Site] | None = None

    def work(self, place: int, doing: int) -> Work:
        by_place = self._work[doing]
        if by_place is None:
            by_place = self._work[doing] = _NO_WORK.copy()
        found = by_place[place]
        if found is None:
            # The rules say what a betabot could do where it is, so it stands there for a moment.
            bot = self.bot
            at, stress = bot.at, bot.stress
            bot.at = place
            bot.stress += 0 if place == at else self._landing(place)
            found = by_place[place] = self._work_here(doing)
            bot.at, bot.stress = at, stress
        return found

    def _work_here(self, doing: int) -> Work:
        prices = self.prices
        actions: list[int] = []
        prices.actions.deeds.list_possible(self.table, self.bot, doing, 2, actions)
        work = Work()
        best = T.NONE
        runner_up = 0.0
        for action in actions:
            worth = action_worth.worth(prices, action)
            if action_worth.uses_needed(prices, action) == 2:
                work.twice = max(work.twice, worth)
            elif worth > work.once:
                runner_up, work.once, best = work.once, worth, action
            else:
                runner_up = max(runner_up, worth)
        if best != T.NONE:
            second = max(runner_up * 0.6, action_worth.again(prices, best, work.once))
            work.again = prices.style.repeat * min(1.0, second / work.once) if work.twice < work.once * 3.0 else 0.0
            work.twice = max(work.twice, work.once + second)
        return work

    def _landing(self, place: int) -> int:
        return landing_stress(self.table, self.bot, place)

    def arrival(self, place: int) -> float:
        """What ending a move there brings at once."""
        worth = self._arrivals[place]
        if worth == _UNKNOWN:
            worth = -float(self._landing(place))
            if T.AUTOMATIC <= place < T.TUNNEL:
                worth += self._automatic_delivery(place)
            elif T.VAULT <= place < T.CONSOLE:
                worth += self.prices.loose(place) + self._meeting(place)
            self._arrivals[place] = worth
        return worth

    def _automatic_delivery(self, place: int) -> float:
        table, bot = self.table, self.bot
        letter = table.letters[place - T.AUTOMATIC]
        best = _UNKNOWN
        stress = bot.stress
        bot.stress += self._landing(place)
        for ship in range(T.SHIPS):
            if delivery.can_deliver(table, bot, ship, letter):
                best = max(best, action_worth.deliver(self.prices, ship, letter))
        bot.stress = stress
        return 0.0 if best == _UNKNOWN else best

    def _meeting(self, place: int) -> float:
        """Comparing AI with a betabot that is there already (7.8)."""
        for other in self.table.bots:
            if other.at == place and other is not self.bot:
                if self.table.waives(self.bot, Waiver.COMPARING) or self.table.waives(other, Waiver.COMPARING):
                    continue
                theirs = other.friendly.has(place)
                if self.bot.friendly.has(place):
                    return self.prices.calm(1) if theirs else -stress_from(self.table, self.bot, 1) * self.prices.stress
                return 0.0 if theirs else self.prices.damage(1)
        return 0.0

    def prospect(self, place: int) -> float:
        """The worth of ending the round there."""
        worth = self._prospects[place]
        if worth == _UNKNOWN:
            worth = self._danger(place) + ability_worth.upkeep(self.prices, place)
            if self.prices.left > 0:
                worth += self._draws(place) * self.prices.style.draw + self._way_on(self.table.space_of(place))
            self._prospects[place] = worth
        return worth

    def _draws(self, place: int) -> int:
        at, self.bot.at = self.bot.at, place
        count = flow.draws(self.table, self.bot)
        self.bot.at = at
        return count

    def _danger(self, place: int) -> float:
        """What the cylindroids and the elite would do to it there."""
        table, bot, rules = self.table, self.bot, self.table.rules
        if place < T.VAULT:
            return 0.0
        at, bot.at = bot.at, place
        is_exposed = cylindroids.can_harm(table, bot)
        bot.at = at
        if not is_exposed:
            return 0.0
        threats = [(cylindroid.kind, cylindroid.at) for cylindroid in table.cylindroids]
        if table.elite_at != T.NONE:
            threats.append((T.ELITE, table.elite_at))
        damage, lost = 0, 0.0
        for kind, where in threats:
            how = rules.behaviours[kind]
            if how.targets != "nobody" and in_range(place, where, how.range):
                damage += cylindroids.damage_to(table, bot, kind)
                lost += stress_from(table, bot, how.stress) * self.prices.stress
                if how.steals != "nothing" and how.steals_from == "betabots" and not table.waives(bot, Waiver.THEFT):
                    lost += self.prices.style.cube
        return (self.prices.damage(damage) if damage > 0 else 0.0) - lost

    def moves_to_window(self, space: int) -> int:
        aim = self.heading
        if aim is None:
            return 0
        far = distance(self.routes, space, aim.goal())
        if far == 0:
            # An automatic space must be left and entered again.
            return 0 if aim.manual else 2
        return moves_for(far, self.speed)

    def _way_on(self, space: int) -> float:
        """The best of going straight to the next window and of working somewhere on the way."""
        style, aim = self.prices.style, self.heading
        wait = self.prices.left if aim is None else aim.wait
        onward = style.travel * (1.0 if wait < 3 else style.far_travel)
        direct = self.moves_to_window(space)
        best = -onward * direct
        for site in self.sites():
            if site.worth - onward * site.onward <= best or site.onward >= wait * style.pace:
                # However near it is, it is not worth the way on, or there is no time to work there.
                continue
            far = distance(self.routes, space, site.space)
            moves = moves_for(far, self.speed)
            time = min(1.0, (wait * style.pace - moves - site.onward) / _LOOK_AHEAD)
            if time > 0.0:
                best = max(best, time * site.worth - style.travel * (moves + 0.05 * far) - onward * site.onward)
        if aim is not None and direct > wait:
            best -= aim.worth * min(1.0, style.late * (direct - wait) * (direct - wait))
        return best

    def sites(self) -> list[Site]:
        if self._sites is None:
            self._sites = []
            style = self.prices.style
            self._add_site(
                T.CORE, max(action_worth.extracting(self.prices, T.CORE, _LOOK_AHEAD), self._workshop(T.CORE))
            )
            if not self.table.surfaced():
                self._add_site(self.table.her_vault, style.console)
            for place in range(T.TUNNEL, T.VAULT):
                self._add_site(place, self.prices.loose(place))
            for place in range(T.VAULT, T.CONSOLE):
                worth = (
                    self._vault(place) if self.table.rules.vaults[place - T.VAULT].extracts else self._workshop(place)
                )
                blocked = self.table.cylindroids_at(place) > 0 and not self.table.waives(self.bot, Waiver.BLOCKED_VAULT)
                self._add_site(place, worth * (0.4 if blocked else 1.0))
        return self._sites

    def _add_site(self, space: int, worth: float) -> None:
        if self._sites is not None and worth > self.prices.style.action:
            self._sites.append(Site(space, worth * self.prices.style.horizon, self.moves_to_window(space)))

    def _vault(self, place: int) -> float:
        """The pressure is about as likely to rise, to fall or to stay."""
        table = self.table
        yields = table.rules.vaults[place - T.VAULT].yields[table.side_of(place)]
        pressure = table.number(self.bot, Number.PRESSURE, table.pressure)
        worth = 0.0
        for change in range(-1, 2):
            worth += self.prices.worth(yields[min(3, max(0, pressure - 1 + change))], _LOOK_AHEAD)
        return worth / 3.0

    def _workshop(self, place: int) -> float:
        best = 0.0
        for offer in self.table.offers_at(place):
            if self.bot.can_pay(offer.cost):
                best = max(best, self.prices.offer(offer))
        best *= self.prices.style.workshop
        if place != T.CORE and self.table.rules.vaults[place - T.VAULT].sells_items:
            best = max(best, self.work(place, T.CONNECT).once * self.prices.style.workshop)
        return best
