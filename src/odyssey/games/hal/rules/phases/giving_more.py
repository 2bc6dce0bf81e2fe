"""A crew member whose Give can be of several cards gives another, or finishes (7.3)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.catalogue import Catalogue
from odyssey.games.hal.rules.numbers import Number
from odyssey.games.hal.rules.phases.phase import Phase, Side
from odyssey.games.hal.rules.steps import GIVING_MORE, Part
from odyssey.games.hal.rules.table import Table


@final
class GivingMore(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__(GIVING_MORE, "7.3", Side.CREW_TURN, [actions.finish, *actions.give[1:]], has_subject=True)

    def has_one_answer_for_all_to_see(self, table: Table, seat: i64) -> bool:
        return not table.hands[seat]

    def fits(self, table: Table) -> bool:
        most = table.number(table.monolith, Number.GIVE_CARDS, 1)
        return table.subject != table.monolith and 0 < table.cards_so_far < most

    def follows(self) -> list[int]:
        return [Part.GIVE]
