"""A turn in progress, written out and read back. All of it is public, so views and positions share this."""

from odyssey.games.hal.rules.steps import GIVING_MORE, OVER, PLAYING, SPENDING, Part
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.schema.ids import PART_IDS
from odyssey.games.hal.schema.view import UnderWay


def parts_done(table: Table) -> list[str]:
    return [part_id for part, part_id in enumerate(PART_IDS) for _ in range(table.done[part])]


def under_way(table: Table) -> UnderWay:
    """Whatever the step and the parts done do not tell."""
    more: UnderWay = {}
    if table.step == OVER:
        return more
    if table.turn_is_spent != _seems_spent(table):
        more["turn_is_spent"] = table.turn_is_spent
    if table.cards_so_far != _seeming_cards_so_far(table):
        more["cards_so_far"] = table.cards_so_far
    return more


def take_up(table: Table, more: UnderWay) -> None:
    """The reverse of `under_way`, for a table whose step and parts done are already set."""
    table.turn_is_spent = more.get("turn_is_spent", _seems_spent(table))
    table.cards_so_far = more.get("cards_so_far", _seeming_cards_so_far(table))


def _seems_spent(table: Table) -> bool:
    return table.step != PLAYING if table.hals_turn else table.done[Part.DRAW] > 0


def _seeming_cards_so_far(table: Table) -> int:
    return int(table.step == GIVING_MORE or (table.step == SPENDING and table.done[Part.REPAIR] > 0))
