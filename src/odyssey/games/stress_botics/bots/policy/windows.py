"""Which delivery windows to work toward. A window is a ship on a letter, or Alphabot at the surface."""

from typing import Final, final

from odyssey.games.stress_botics.bots.knowledge.cargo import EVERY_LINE, CargoWorth
from odyssey.games.stress_botics.bots.knowledge.reach import (
    boostable,
    cards_to_come,
    could_hand_over,
    distance,
    is_acting,
    landing_stress,
    marker_stress,
    moves_for,
    rounds_left,
)
from odyssey.games.stress_botics.bots.policy.style import Style
from odyssey.games.stress_botics.rules import delivery, scoring
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.deliver import delivery_uses
from odyssey.games.stress_botics.rules.actions.reveal import uses_of
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.numbers import Waiver
from odyssey.games.stress_botics.rules.pieces.console import COLUMNS
from odyssey.games.stress_botics.rules.pieces.packed import EMPTY
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table

ALPHABOT: Final = 3
"""In place of a ship."""
_STEPS_A_VAULT: Final = 3
_HER_STEPS_A_ROUND: Final = 0.65
"""At the least, since players hurry her too."""
_FORWARD: Final = 0.85
"""The share of her steps that are not sideways."""
_RIVAL_GAIN: Final = 2.5
"""The points that a rival's load for one ship may grow by in a round."""
_POOR_LOAD: Final = 6.0
_RICH_LOAD: Final = 24.0
"""Between these, a rival grows from unlikely to all but certain to deliver."""


@final
class Aim:
    def __init__(self, ship: int, letter: int, sector: int, wait: int) -> None:
        self.ship = ship
        self.letter = letter
        self.sector = sector
        self.wait = wait
        """Rounds until the window opens."""
        self.manual = False
        """Whether only a manual delivery will do."""
        self.chance = 1.0
        """Of being able to deliver."""
        self.load = 0.0
        """The points that the cargo would score now."""
        self.mined = 0.0
        """The points that could be added in time."""
        self.worth = 0.0
        """After costs and chance."""

    def goal(self) -> int:
        return (T.MANUAL if self.manual else T.AUTOMATIC) + self.sector


def side_effects(table: Table, bot: Betabot, style: Style, ship: int, letter: int) -> float:
    """What a delivery's marker does: the stress that it gives, and its loss to the secondary objective."""
    rules = table.rules
    secondary = rules.secondaries[bot.secondary]
    lost = 0
    if bot.markers == 1:
        lost = max(secondary.points[0], secondary.points[1])
    elif bot.markers == 2:
        lost = min(secondary.points[0], secondary.points[1]) + scoring.both_parts_points(table, bot)
    worth = -style.marker * lost
    if ship != ALPHABOT:
        stresses = rules.ships[ship].stresses[letter]
        theirs = 0
        if stresses != T.YOU:
            for rival in table.bots:
                if rival is not bot:
                    theirs += marker_stress(table, rival)
        own = 0 if stresses == T.OTHERS else marker_stress(table, bot)
        worth += style.spite * (theirs / (table.players - 1)) - own
    return worth


@final
class Survey:
    """Every window that a betabot could still use, and the one or two that it is best to work toward."""

    def __init__(self, table: Table, bot: Betabot, style: Style, cargo: CargoWorth) -> None:
        self.table = table
        self.bot = bot
        self.style = style
        self.cargo = cargo
        self.routes = table.routes_for(bot)
        self.speed = table.speed(bot)
        self.space = table.space_of(bot.at)
        self.landing = landing_stress(table, bot, T.AUTOMATIC)
        """The stress for ending a move on an automatic space."""
        self.reach = 0
        """The points that it could still move this round."""
        self.actions = 0
        self.can_connect = False
        """Whether it could still play a Connect that delivers this round."""
        self._count_means()
        self._loads: list[int] = [T.NONE] * (table.players * T.SHIPS)
        self.windows: list[Aim] = []
        self.first: Aim | None = None
        self.second: Aim | None = None
        if bot.markers > 0:
            for ship in range(T.SHIPS):
                if table.demands[ship] > 0:
                    self._add_ship(ship)
            self._add_alphabot()
            self._choose()

    def _count_means(self) -> None:
        table, bot = self.table, self.bot
        boosts = boostable(table, bot)
        cards = cards_to_come(table, bot)
        moves = 0
        for number in cards:
            card = table.rules.cards[number]
            if card.action == T.MOVE:
                moves += uses_of(table, bot, card)
            elif could_hand_over(table, bot, card, boosts):
                self.can_connect = True
        self.actions = min(len(cards), table.program_limit(bot))
        if is_acting(table, bot):
            uses = table.uses + int(not table.boosted and not table.captive_used and boosts.has(table.doing))
            self.actions += table.uses
            if table.doing == T.MOVE:
                self.reach = uses * self.speed - table.spent
                boosts = EMPTY
            elif table.doing == T.CONNECT and uses >= delivery_uses(table, bot):
                self.can_connect = True
        if moves > 0:
            self.reach += (moves + int(boosts.has(T.MOVE))) * self.speed
        if T.RED in bot.captives and self.actions > 0:
            self.reach += self.speed

    def _add_ship(self, ship: int) -> None:
        table, bot = self.table, self.bot
        taken = 0.0
        for letter in table.rules.ships[ship].route:
            wait = table.rules.ships[ship].steps[letter] - table.ship_steps[ship]
            if wait < 0 or (wait == 0 and table.phase > T.ACTIONS):
                continue
            if not delivery.meets(table, bot, ship, letter, 0, Why.SPACE_MARKED):
                continue
            aim = Aim(ship, letter, table.letters.index(letter), wait)
            contest = self._contest(aim)
            if delivery.meets(table, bot, ship, letter, 0, Why.NO_CARGO_CARD):
                aim.load = float(self._load(bot, ship))
                aim.chance = min(1.0, max(0.15, table.demands[ship] - taken)) * max(0.2, 1.0 - 0.5 * contest)
                self._allow_for_stress(aim)
                self._weigh(aim)
            taken += 0.6 * contest

    def _load(self, bot: Betabot, ship: int) -> int:
        """It is the same at each of a ship's letters, so it is added up once."""
        index = bot.seat * T.SHIPS + ship
        if self._loads[index] == T.NONE:
            self._loads[index] = self.cargo.load(self.table, bot, ship)
        return self._loads[index]

    def _contest(self, aim: Aim) -> float:
        """How many rivals are expected to try for a window, going by their cargo and their places."""
        table = self.table
        contest = 0.0
        for rival in table.bots:
            if rival is self.bot or rival.markers == 0:
                continue
            if not delivery.meets(table, rival, aim.ship, aim.letter, 0, Why.NO_CARGO_CARD):
                continue
            if aim.wait == 0 and table.phase == T.ACTIONS and not rival.program:
                continue
            # The styles and the evaluation are fitted to the printed limit here, even for a rival with a higher one.
            is_over = rival.stress > table.rules.ships[aim.ship].limits[aim.letter]
            if is_over and not table.waives(rival, Waiver.STRESS_LIMIT):
                continue
            far = distance(table.routes_for(rival), table.space_of(rival.at), aim.goal())
            if far > (aim.wait + 2) * table.speed(rival):
                continue
            load = self._load(rival, aim.ship) + _RIVAL_GAIN * min(3, aim.wait)
            keen = min(1.0, max(0.0, (load - _POOR_LOAD) / (_RICH_LOAD - _POOR_LOAD)))
            contest += keen * self.style.rivalry
        return contest

    def _allow_for_stress(self, aim: Aim) -> None:
        table, bot = self.table, self.bot
        headroom = delivery.stress_allowed(table, bot, aim.ship, aim.letter) - bot.stress
        landing = 0 if bot.at == T.MANUAL + aim.sector else landing_stress(table, bot, T.MANUAL)
        if headroom < landing:
            drops = delivery.drops_needed(table, bot, aim.ship, aim.letter, bot.stress + landing)
            aim.chance *= 0.4 if drops == 1 and bot.shields > delivery.drop_shields(table, bot) else 0.0
        if headroom < self.landing:
            aim.manual = True
            aim.chance *= 1.0 if aim.wait == 0 else 0.7
        if aim.wait > 1 and headroom < table.rules.automatic_stress + marker_stress(table, bot):
            aim.chance *= 0.85
        has_shield = delivery.meets(table, bot, aim.ship, aim.letter, 0, Why.NO_SHIELD)
        if not has_shield or len(bot.batteries) < delivery.batteries_needed(table, bot):
            aim.chance *= 0.2 if aim.wait == 0 else 0.7

    def _add_alphabot(self) -> None:
        table = self.table
        if table.delivered_by != T.NONE:
            return
        aim = Aim(ALPHABOT, T.NONE, 2, 0)
        aim.manual = True
        aim.load = float(scoring.alphabot_points(table, self.bot))
        if not table.surfaced():
            steps = (T.MAIN + T.MAINS - table.her_vault) * _STEPS_A_VAULT - COLUMNS[table.her_place - T.CONSOLE]
            pace = float(table.rules.her_base_steps) if table.rules.base else _FORWARD * table.rules.her_mean_steps
            aim.wait = int(steps / max(pace, _HER_STEPS_A_ROUND) + 0.99)
        elif not self._in_reach(aim):
            aim.wait = max(1, moves_for(distance(self.routes, self.space, aim.goal()), self.speed))
        aim.chance = 1.0 if aim.wait == 0 else 1.0 - self.style.rivalry * (1.0 - 1.5 / table.players)
        if aim.wait <= rounds_left(table):
            self._weigh(aim)

    def _in_reach(self, aim: Aim) -> bool:
        """This round. A window that only a manual delivery can reach is marked so."""
        manual = self.can_connect and distance(self.routes, self.space, T.MANUAL + aim.sector) <= self.reach
        far = distance(self.routes, self.space, T.AUTOMATIC + aim.sector)
        if aim.manual or far == 0 or far > self.reach:
            aim.manual = True
            return manual
        return True

    def _weigh(self, aim: Aim) -> None:
        table, style = self.table, self.style
        if aim.wait == 0 and not self._in_reach(aim):
            return
        far = distance(self.routes, self.space, aim.goal())
        if aim.wait > 0:
            spare = self.reach + aim.wait * self.speed * style.stride - far
            aim.chance *= min(1.0, max(0.0, 0.7 + 0.15 * spare))
        if aim.chance <= 0.0:
            return
        effort = max(far / self.speed, 1.0) * style.action
        if aim.ship != ALPHABOT:
            effort = self._plan_mining(aim, effort)
        gain = aim.load + aim.mined + side_effects(table, self.bot, style, aim.ship, aim.letter) - max(1, self.landing)
        aim.worth = aim.chance * gain - effort * (0.5 + 0.5 * aim.chance) - style.patience * aim.wait
        if aim.worth > 0.0:
            self.windows.append(aim)

    def _plan_mining(self, aim: Aim, direct: float) -> float:
        """Finds the best mine to call at on the way. Returns what all the actions would earn elsewhere."""
        table, style, cargo = self.table, self.style, self.cargo
        time = self.actions + aim.wait * style.pace
        room = float(cargo.room(table, self.bot, aim.ship, EVERY_LINE))
        effort = direct
        for mine in range(len(cargo.mines)):
            seam = cargo.seam(table, aim.ship, mine)
            if seam.rate <= style.action:
                continue
            place = cargo.mines[mine]
            moves = moves_for(distance(self.routes, self.space, place), self.speed)
            moves += moves_for(distance(self.routes, place, aim.goal()), self.speed)
            if moves >= time:
                continue
            mining = min(time - moves, cargo.room(table, self.bot, aim.ship, seam.lines) / seam.rate)
            mined = mining * seam.rate
            more = min(time - moves - mining, (room - mined) / style.spill)
            mined += more * style.spill
            cost = (moves + mining + more) * style.action
            if mined - cost > aim.mined - effort:
                aim.mined = mined
                effort = cost
        return effort

    def _choose(self) -> None:
        best = 0.0
        any_letter = self.table.waives(self.bot, Waiver.CARGO_CARD)
        for first in self.windows:
            second: Aim | None = None
            more = 0.0
            if self.bot.markers > 1:
                for later in self.windows:
                    if (
                        later.wait > first.wait
                        and later.ship != first.ship
                        and (any_letter or later.letter != first.letter)
                    ):
                        worth = self._after(first, later)
                        if worth > more:
                            second, more = later, worth
            if first.worth + self.style.later * more > best:
                best = first.worth + self.style.later * more
                self.first, self.second = first, second

    def _after(self, first: Aim, later: Aim) -> float:
        """What a window is worth to a betabot that makes another delivery first."""
        style = self.style
        gap = later.wait - first.wait
        moves = distance(self.routes, first.goal(), later.goal()) / self.speed
        if moves > gap * style.stride + 0.5:
            return 0.0
        in_time = max(0.0, gap * style.pace - moves) * (style.spill + style.action)
        return later.worth - later.chance * 0.6 * max(0.0, later.mined - in_time)
