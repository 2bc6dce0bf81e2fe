"""What Mine gives, and what the hatch gives however it is worked (8.2, 8.3, 8.5)."""

from odyssey.games.stress_botics.rules import effects
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.numbers import Number, Waiver
from odyssey.games.stress_botics.rules.pieces.amounts import NOTHING, Amounts
from odyssey.games.stress_botics.rules.table import Table


def extraction(table: Table, bot: Betabot, place: int) -> Amounts:
    """For a betabot that works an extraction vault, the core, or the hatch from this space of the console."""
    gain = _printed(table, bot, place)
    is_spared = gain.amounts[T.DAMAGE] > 0 and table.waives(bot, Waiver.MINING_DAMAGE)
    return gain.plus(T.DAMAGE, -gain.amounts[T.DAMAGE]) if is_spared else gain


def _printed(table: Table, bot: Betabot, place: int) -> Amounts:
    if place >= T.CONSOLE:
        tile = table.rules.hatches[table.hatch]
        return (tile.gain_on_top if place == T.HATCH else tile.gain).with_more(table.number(bot, Number.HATCH_YIELD, 0))
    if place != T.CORE:
        gain = table.vault_yield(place, table.number(bot, Number.PRESSURE, table.pressure))
        return gain.with_more(table.number(bot, Number.YIELD, 0))
    return table.rules.core_mine if table.core_side else NOTHING.plus(T.LAVA, core_lava(table, bot))


def core_lava(table: Table, bot: Betabot) -> int:
    return min(table.number(bot, Number.CORE_YIELD, table.rules.core_yield), table.core_lava)


def extract(table: Table, bot: Betabot, place: int) -> None:
    """The core gives its own lava, and all else comes from the supply."""
    if place == T.CORE and table.core_side == 0:
        effects.begin_gain(table, bot)
        table.push(S.GAIN, bot.seat, T.LAVA, core_lava(table, bot), T.CORE)
    else:
        effects.give(table, bot.seat, extraction(table, bot, place))
