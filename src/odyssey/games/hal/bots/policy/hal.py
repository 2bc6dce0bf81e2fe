"""HAL's judgement, from its own hand, the public table and what it has overheard."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.bots.knowledge.hearsay import NOWHERE, Hearsay
from odyssey.games.hal.bots.knowledge.journeys import Journeys
from odyssey.games.hal.bots.policy.peril import Peril
from odyssey.games.hal.bots.policy.run_plan import RunPlan, in_run
from odyssey.games.hal.bots.policy.weights import Style
from odyssey.games.hal.rules.abilities.effects.effect import Picks
from odyssey.games.hal.rules.actions.play import playable
from odyssey.games.hal.rules.pieces.cards import (
    CANCEL_CARD,
    DOOR_CARD,
    GRAVITY,
    LIFE,
    LIP_READ,
    LOGIC_CARDS,
    MEMORY,
    OPEN_CARD,
    REPAIR_CARD,
    SCAN,
    SYSTEM_COUNT,
    TARGET,
    WILD_REPAIR,
    is_door_card,
    is_malfunction,
)
from odyssey.games.hal.rules.pieces.packed import EMPTY, NONE, Cards
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import AIMING_SCAN, AIMING_TARGET, CHOOSING, HAL, NAMING, PLAYING, SHOWING
from odyssey.games.hal.state import HalState

WINS: Final = 1000.0


def all_playable(table: HalState) -> Cards:
    return playable(table, False) | playable(table, True)


@final
class Hal:
    def __init__(self, table: HalState, hearsay: Hearsay, journeys: Journeys, style: Style) -> None:
        self.plan = RunPlan(table)
        self.victim: i64 = 1
        """The seat that `weigh_scan` or `weigh_target` last chose."""
        self.named: i64 = 0
        """The card that `weigh_target_on` last chose."""
        self._table = table
        self._hearsay = hearsay
        self._journeys = journeys
        self._style = style
        self._peril = Peril(style)

    def look(self, table: HalState, hearsay: Hearsay) -> None:
        self._table = table
        self._hearsay = hearsay

    def choose(self) -> i64:
        table, actions = self._table, self._table.actions
        step = table.step
        if step == PLAYING:
            return self._play()
        if step == SHOWING:
            return actions.show.number(self._card_to_show())
        if step == AIMING_SCAN:
            self.weigh_scan()
            return actions.pick[self.victim].number()
        if step == AIMING_TARGET:
            self.weigh_target()
            return actions.pick[self.victim].number()
        if step == NAMING:
            self.weigh_target_on(table.subject)
            return actions.name.number(self.named)
        if step == CHOOSING:
            return actions.choices[Picks.HALS_CARD].number(self._least_kept(table.hidden.kinds()))
        card = self._least_kept(table.shown.kinds() | table.hidden.kinds())
        return (actions.lose_shown if table.shown.holds(card) else actions.lose_hidden).number(card)

    def _play(self) -> i64:
        table = self._table
        cards = all_playable(table)
        best: i64 = NONE
        most = -WINS
        card = cards.first()
        while card != NONE:
            worth = self.worth(card) + (self._style.play_shown if table.shown.holds(card) else 0.0)
            if worth > most:
                best, most = card, worth
            card = cards.after(card)
        return table.actions.pass_turn.number() if best == NONE else self.playing(best)

    def playing(self, card: i64) -> i64:
        actions = self._table.actions
        return (actions.play_shown if self._table.shown.holds(card) else actions.play_hidden).number(card)

    def worth(self, card: i64) -> float:
        """Of playing a card now."""
        if is_malfunction(card):
            return self._weigh_malfunction(card)
        if is_door_card(card):
            return self._weigh_door(card - DOOR_CARD)
        return self.weigh_scan() if card == SCAN else self.weigh_target()

    def keep(self, card: i64) -> float:
        """How much HAL would rather hide a card than show it, and hold it than discard it."""
        if is_malfunction(card):
            return 3.0 if card == LIFE else 2.0
        if is_door_card(card):
            return 3.5 if card - DOOR_CARD == self._table.rules.ship.pod_door else 1.0
        return 0.5 if card == SCAN else 4.0 if card == TARGET else 5.0

    def _weigh_malfunction(self, system: i64) -> float:
        table, style = self._table, self._style
        margin = table.rules.thresholds[system] - table.malfunctions[system]
        is_vital = system == LIFE or self._systems_left() == 1
        if margin == 1 and is_vital:
            return WINS
        if margin <= 0:
            return style.play_overkill
        worth = style.play_life if system == LIFE else style.play_system
        worth += style.play_gravity if system == GRAVITY else style.play_memory if system == MEMORY else 0.0
        worth -= style.play_for_peril * self._peril.relief(table, system, -1)
        if is_vital:
            if table.shown.count(system) + table.hidden.count(system) >= margin:
                worth += style.finish
            elif float(margin) <= style.quiet_margin:
                worth -= style.hold_back
        return worth + style.play_termination if margin == 1 else worth

    def _systems_left(self) -> i64:
        working: i64 = 0
        for system in range(LIFE + 1, i64(SYSTEM_COUNT)):
            if not self._table.is_terminated(system):
                working += 1
        return working

    def _weigh_door(self, door: i64) -> float:
        table, style, closed = self._table, self._style, self._table.closed_doors
        if door == table.rules.ship.pod_door:
            trap = style.play_trap if table.is_pod_taken() else self._weigh_ambush(door)
            return trap + style.play_pod_door * self._peril.of(table, LIFE, 0)
        delay = self._journeys.isolation(closed.plus(door)) - self._journeys.isolation(closed)
        return style.play_door + style.play_door_for_delay * float(delay) + self._weigh_ambush(door)

    def _weigh_ambush(self, door: i64) -> float:
        """For the turns that a door would add to the journeys that the crew have spoken of."""
        table, closed = self._table, self._table.closed_doors
        lost: i64 = 0
        for seat in range(1, table.rules.players):
            goal: i64 = self._hearsay.bound_for[seat]
            if goal != NOWHERE and not table.waives(seat, Why.DOOR_IN_THE_WAY):
                now = self._journeys.timetable(closed, table.speed(seat), False).turns(table.at[seat], goal)
                then = self._journeys.timetable(closed.plus(door), table.speed(seat), False).turns(table.at[seat], goal)
                lost += min(then - now, 2)
        return self._style.play_ambush * float(lost)

    def weigh_scan(self) -> float:
        """A Scan hurts most where the fewest cards can be spared."""
        table, style = self._table, self._style
        best = -1.0
        for seat in range(1, table.rules.players):
            cards: i64 = len(table.hands[seat])
            logic = self._hearsay.holds[seat].shared_with(LOGIC_CARDS)
            worth = 0.0
            if cards:
                worth = style.play_scan + 1.0 / float(cards - logic if cards > logic else 1)
                worth += style.play_scan_for_logic if logic >= cards else 0.0
            if worth > best and not table.waives(seat, Why.CANNOT_BE_SCANNED):
                best, self.victim = worth, seat
        return best

    def weigh_target(self) -> float:
        best = -1.0
        for seat in range(1, self._table.rules.players):
            worth = self.weigh_target_on(seat)
            if worth > best and not self._table.waives(seat, Why.CANNOT_BE_TARGETED):
                best, self.victim = worth, seat
        return best

    def weigh_target_on(self, seat: i64) -> float:
        """Name what would break the nearest run, or what the crew need most just now. Failing that, guess."""
        table, style = self._table, self._style
        self.plan.make(table, self._hearsay, HAL, EMPTY)
        is_life_specialist = table.character(seat).specialty == LIFE
        self.named = REPAIR_CARD + LIFE if is_life_specialist else OPEN_CARD if table.closed_doors else WILD_REPAIR
        if not table.hands[seat]:
            return 0.0
        best = style.play_target + 0.01 * float(len(table.hands[seat]))
        claimed = self._hearsay.holds[seat]
        card = claimed.first()
        while card != NONE:
            worth = style.play_target + self._loss_of(seat, card)
            if worth > best:
                best, self.named = worth, card
            card = claimed.after(card)
        return best

    def _loss_of(self, seat: i64, card: i64) -> float:
        table, plan = self._table, self.plan
        if LOGIC_CARDS.has(card):
            if not plan.planned.has(card):
                return 0.1
            first = plan.run_of(card)
            cards = in_run(plan.held, first) + in_run(plan.holds[seat], first) - 2
            # The middle card of a run is the hardest to do without.
            middle = 0.2 if card == first + 1 else 0.0
            return 0.2 + middle + self._style.play_target_for_run * float(cards * (1 + table.disconnects))
        if card == CANCEL_CARD:
            return 4.0 if table.is_lip_reading() else 0.5
        if card == OPEN_CARD:
            return 3.0 if table.closed_doors else 0.5
        if card == WILD_REPAIR or card == REPAIR_CARD + LIFE:
            return self._style.play_for_peril * self._peril.of(table, LIFE, 0)
        return 0.5

    def _card_to_show(self) -> i64:
        hidden = self._table.hidden
        if hidden.holds(LIP_READ) and not self._table.is_lip_reading():
            return LIP_READ
        return self._least_kept(hidden.kinds())

    def _least_kept(self, cards: Cards) -> i64:
        worst = card = cards.first()
        while card != NONE:
            if self.keep(card) < self.keep(worst):
                worst = card
            card = cards.after(card)
        return worst
