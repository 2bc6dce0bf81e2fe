"""How near the ship is to being lost, which both sides weigh."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.bots.policy.weights import Style
from odyssey.games.hal.rules.pieces.cards import COMMS, GRAVITY, LIFE, MEMORY, SYSTEM_COUNT
from odyssey.games.hal.rules.table import Table


@final
class Peril:
    def __init__(self, style: Style) -> None:
        self._style = style

    def relief(self, table: Table, system: i64, removed: i64) -> float:
        """What the crew gain if a system loses so many malfunctions. For one more malfunction, -1 gives the loss."""
        now = self.of(table, system, 0)
        return now - self.of(table, system, removed)

    def overall(self, table: Table) -> float:
        """The three lesser systems share one danger, which counts once."""
        lesser = self.of(table, GRAVITY, 0) + self._hardship(table, MEMORY, 0) + self._hardship(table, COMMS, 0)
        return self.of(table, LIFE, 0) + lesser

    def of(self, table: Table, system: i64, removed: i64) -> float:
        """The peril that a system is part of, if it had so many malfunctions fewer."""
        style = self._style
        if system == LIFE:
            margin = i64(table.rules.thresholds[LIFE]) - i64(table.malfunctions[LIFE]) + removed
            return self._eased(style.life_peril, style.life_easing, margin, _threats(table, LIFE, margin))
        total: i64 = 0
        threats: i64 = 0
        other: i64 = LIFE + 1
        while other < SYSTEM_COUNT:
            margin = i64(table.rules.thresholds[other]) - i64(table.malfunctions[other])
            if other == system:
                margin += removed
            if margin > 0:
                total += margin
                threats += _threats(table, other, margin)
            other += 1
        hardship = self._hardship(table, system, removed)
        return hardship + self._eased(style.systems_peril, style.systems_easing, total, threats)

    def _hardship(self, table: Table, system: i64, removed: i64) -> float:
        margin = table.rules.thresholds[system] - table.malfunctions[system] + removed
        return self._style.termination / float(1 + margin * margin if margin > 0 else 1)

    def _eased(self, peril: float, easing: float, margin: i64, threats: i64) -> float:
        if margin <= 0:
            return peril / (easing * easing)
        while margin > 1:
            peril *= easing
            margin -= 1
        return peril * (1.0 + self._style.shown_threat * float(threats))


def _threats(table: Table, system: i64, margin: i64) -> i64:
    """HAL's shown malfunctions for a system, up to the number that would terminate it."""
    return max(0, min(table.shown.count(system), margin))
