"""HAL's judgement, from its own hand, the public table and what it has overheard."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.bots.chart import POD_DOOR, Chart
from odyssey.games.hal.bots.heard import Heard
from odyssey.games.hal.bots.peril import Peril
from odyssey.games.hal.bots.runs import LOGIC, RUN, RunPlan, in_run
from odyssey.games.hal.bots.style import Style
from odyssey.games.hal.rules import actions
from odyssey.games.hal.rules.actions import aimed_at
from odyssey.games.hal.rules.cards import (
    CANCEL_CARD,
    DOOR_CARD,
    GRAVITY,
    LIFE,
    LIP_READ,
    MEMORY,
    OPEN_CARD,
    REPAIR_CARD,
    SCAN,
    SYSTEM_COUNT,
    WILD_REPAIR,
)
from odyssey.games.hal.rules.packed import ONE, lowest, size_of
from odyssey.games.hal.rules.table import AIMING_SCAN, AIMING_TARGET, HAL, NAMING, PLAYING, SHOWING, Table

WINS: Final = 1000.0
KEEP: Final = [3.0, 2.0, 2.0, 2.0, *[1.0] * 6, 3.5, 0.5, 4.0, 5.0]
"""By card: how much HAL would rather hide it than show it, and hold it than discard it."""


@final
class Computer:
    def __init__(self, table: Table, heard: Heard, chart: Chart, style: Style) -> None:
        self.plan = RunPlan(chart)
        self.victim: i64 = 1
        """The seat that `weigh_scan` or `weigh_target` last chose."""
        self.named: i64 = 0
        """The card that `weigh_target_on` last chose."""
        self._table = table
        self._heard = heard
        self._chart = chart
        self._style = style
        self._peril = Peril(style)

    def look(self, table: Table, heard: Heard) -> None:
        self._table = table
        self._heard = heard

    def choose(self) -> i64:
        table = self._table
        step = table.step
        if step == PLAYING:
            return self._play()
        if step == SHOWING:
            return actions.SHOW + self._card_to_show()
        if step == AIMING_SCAN:
            self.weigh_scan()
            return aimed_at(actions.PICK, self.victim)
        if step == AIMING_TARGET:
            self.weigh_target()
            return aimed_at(actions.PICK, self.victim)
        if step == NAMING:
            self.weigh_target_on(table.subject)
            return actions.NAME + self.named
        card = _least_kept(table.shown.kinds | table.hidden.kinds)
        return card + (actions.DISCARD_SHOWN if table.shown.kinds >> card & 1 else actions.DISCARD_HIDDEN)

    def _play(self) -> i64:
        shown = self._table.shown.kinds
        cards = (shown | self._table.hidden.kinds) & ~(ONE << LIP_READ)
        best: i64 = actions.PASS
        most = -WINS
        while cards:
            card = lowest(cards)
            is_shown = shown >> card & 1 != 0
            worth = self.worth(card) + (self._style.play_shown if is_shown else 0.0)
            if worth > most:
                best, most = card + (actions.PLAY_SHOWN if is_shown else actions.PLAY_HIDDEN), worth
            cards &= cards - 1
        return best

    def worth(self, card: i64) -> float:
        """Of playing a card now."""
        if card < SYSTEM_COUNT:
            return self._weigh_malfunction(card)
        if card < SCAN:
            return self._weigh_door(card - DOOR_CARD)
        return self.weigh_scan() if card == SCAN else self.weigh_target()

    def _weigh_malfunction(self, system: i64) -> float:
        table, style = self._table, self._style
        margin: i64 = table.rules.thresholds[system] - table.malfunctions[system]
        if margin == 1 and (system == LIFE or self._systems_left() == 1):
            return WINS
        if margin <= 0:
            return style.play_overkill
        worth = style.play_life if system == LIFE else style.play_system
        worth += style.play_gravity if system == GRAVITY else style.play_memory if system == MEMORY else 0.0
        worth -= style.play_for_peril * self._peril.relief(table, system, -1)
        if system == LIFE or self._systems_left() == 1:
            if table.shown.count(system) + table.hidden.count(system) >= margin:
                worth += style.finish
            elif float(margin) <= style.quiet_margin:
                worth -= style.hold_back
        return worth + style.play_termination if margin == 1 else worth

    def _systems_left(self) -> i64:
        working: i64 = 0
        for system in range(LIFE + 1, SYSTEM_COUNT):
            if not self._table.is_terminated(system):
                working += 1
        return working

    def _weigh_door(self, door: i64) -> float:
        table, style = self._table, self._style
        if door == POD_DOOR:
            trap = style.play_trap if table.is_pod_taken() else 0.0
            return trap + style.play_pod_door * self._peril.of(table, LIFE, 0)
        closed: i64 = table.closed_doors
        delay = self._chart.isolation(closed | ONE << door) - self._chart.isolation(closed)
        return style.play_door + style.play_door_for_delay * float(delay)

    def weigh_scan(self) -> float:
        """A Scan hurts most where the fewest cards can be spared."""
        table, style = self._table, self._style
        best = -1.0
        seat: i64 = 1
        while seat < table.players:
            cards: i64 = len(table.hands[seat])
            logic = size_of(i64(self._heard.holds[seat]) & LOGIC)
            worth = 0.0
            if cards:
                worth = style.play_scan + 1.0 / float(cards - logic if cards > logic else 1)
                worth += style.play_scan_for_logic if logic >= cards else 0.0
            if worth > best:
                best, self.victim = worth, seat
            seat += 1
        return best

    def weigh_target(self) -> float:
        best = -1.0
        victim: i64 = 1
        seat: i64 = 1
        while seat < self._table.players:
            worth = self.weigh_target_on(seat)
            if worth > best:
                best, victim = worth, seat
            seat += 1
        self.victim = victim
        return best

    def weigh_target_on(self, seat: i64) -> float:
        """Name what would break the nearest run, or what the crew need most just now. Failing that, guess."""
        table, style, plan = self._table, self._style, self.plan
        plan.make(table, self._heard, HAL, 0)
        is_life_specialist = table.rules.characters[seat].specialty == LIFE
        self.named = REPAIR_CARD + LIFE if is_life_specialist else OPEN_CARD if table.closed_doors else WILD_REPAIR
        if not table.hands[seat]:
            return 0.0
        best = style.play_target + 0.01 * float(len(table.hands[seat]))
        cards: i64 = self._heard.holds[seat]
        while cards:
            card = lowest(cards)
            worth = style.play_target + self._loss_of(seat, card)
            if worth > best:
                best, self.named = worth, card
            cards &= cards - 1
        return best

    def _loss_of(self, seat: i64, card: i64) -> float:
        table, plan = self._table, self.plan
        if LOGIC >> card & 1:
            if not plan.planned >> card & 1:
                return 0.1
            first = plan.run_of(card)
            cards = in_run(plan.held, first) + in_run(plan.holds[seat], first) - 2
            # The middle card of a run is the hardest to do without.
            middle = 0.2 if (RUN << first) >> card & 0b11 == 0b11 and card != first else 0.0
            return 0.2 + middle + self._style.play_target_for_run * float(cards * (1 + i64(table.disconnects)))
        if card == CANCEL_CARD:
            return 4.0 if table.is_lip_reading() else 0.5
        if card == OPEN_CARD:
            return 3.0 if table.closed_doors else 0.5
        if card == WILD_REPAIR or card == REPAIR_CARD + LIFE:
            return self._style.play_for_peril * self._peril.of(table, LIFE, 0)
        return 0.5

    def _card_to_show(self) -> i64:
        hidden = self._table.hidden.kinds
        if hidden >> LIP_READ & 1 and not self._table.is_lip_reading():
            return LIP_READ
        return _least_kept(hidden)


def _least_kept(cards: i64) -> i64:
    worst = lowest(cards)
    while cards:
        card = lowest(cards)
        if KEEP[card] < KEEP[worst]:
            worst = card
        cards &= cards - 1
    return worst
