"""A crew member who has been asked for a card gives one, or declines (7.3)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.ask import may_ask
from odyssey.games.hal.rules.actions.catalogue import Catalogue
from odyssey.games.hal.rules.actions.give import obstacle_to_trade_at
from odyssey.games.hal.rules.phases.phase import Phase, Side
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import ANSWERING, Part
from odyssey.games.hal.rules.table import Table


@final
class Answering(Phase):
    def __init__(self, actions: Catalogue) -> None:
        super().__init__(ANSWERING, "7.3", Side.CREW_TURN, [actions.decline, *actions.give[1:]], has_subject=True)

    def has_one_answer_for_all_to_see(self, table: Table, seat: i64) -> bool:
        return not table.hands[seat]

    def decider(self, table: Table) -> i64:
        return table.subject

    def fits(self, table: Table) -> bool:
        asker = table.monolith
        in_reach = obstacle_to_trade_at(table, asker, table.subject, table.at[asker]) is Why.OK
        return table.subject != asker and in_reach and may_ask(table, asker) and not table.is_hushed(asker)

    def follows(self) -> list[int]:
        return [Part.GIVE]
