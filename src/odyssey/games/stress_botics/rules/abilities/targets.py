"""Who does a step of an ability."""

from typing import Final

from odyssey.core.abilities.vocabulary import YOU
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.agenda import Task
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.pieces.console import in_range
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.vocabulary.deeds import OF_THE_TABLE, SAME_FOR_EVERY_HOLDER

_CHOSEN: Final = {
    "rival": "each-rival",
    "rival-here": "rivals-here",
    "rival-in-range": "rivals-in-range",
    "rival-in-vault": "rivals-in-vault",
    "rival-in-sector": "rivals-in-sector",
}
"""The holder chooses one of a group, and every such step of the ability then means the same one."""
_OF_THE_TABLE: Final = frozenset([effect.id for effect in OF_THE_TABLE])


def rivals_to_choose_from(table: Table, task: Task) -> list[int]:
    """Empty unless the step in hand waits for that choice."""
    who = task.step().who
    return _group(table, task, _CHOSEN[who]) if who in _CHOSEN and task.rival == T.NONE else []


def actors(table: Table, task: Task) -> list[int]:
    """In turn order."""
    step = task.step()
    if not task.leads and (step.term in _OF_THE_TABLE or step.who in SAME_FOR_EVERY_HOLDER):
        return []
    if step.who == YOU:
        return [task.holder]
    if step.who in _CHOSEN:
        return [] if task.rival == T.NONE else [task.rival]
    if step.who == "that-betabot":
        seat = task.cause.other if task.cause.seat == task.holder else task.cause.seat
        return [] if seat == T.NONE else [seat]
    return _group(table, task, step.who)


def _group(table: Table, task: Task, who: str) -> list[int]:
    return [seat for seat in table.order if _belongs(table, table.bots[task.holder], table.bots[seat], who)]


def _belongs(table: Table, holder: Betabot, bot: Betabot, who: str) -> bool:
    if who == "everyone":
        return True
    if who == "console":
        return bot.at >= T.CONSOLE
    if who == "most-stressed":
        return all(one.stress <= bot.stress for one in table.bots)
    if who == "least-stressed":
        return all(one.stress >= bot.stress for one in table.bots)
    if who == "first" or who == "last":
        return bot.seat == table.order[0 if who == "first" else -1]
    if bot is holder:
        return False
    if who == "rivals-here":
        return bot.at == holder.at
    if who == "rivals-in-vault":
        return table.space_of(bot.at) == table.space_of(holder.at)
    if who == "rivals-in-range" or who == "rivals-beside":
        return in_range(holder.at, bot.at) and (who == "rivals-in-range" or bot.at != holder.at)
    return who == "each-rival" or table.sector_of(bot.at) == table.sector_of(holder.at) != T.NONE
