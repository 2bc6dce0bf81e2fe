"""A crew turn: move, take actions in any order, and draw. Each step is optional (6.1, 6.3)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.actions.catalogue import Catalogue
from odyssey.games.hal.rules.phases.phase import Phase, Side
from odyssey.games.hal.rules.pieces.cards import CREW_CARDS, LOGIC_CARDS, RUN_LENGTH
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.rules.steps import ACTING
from odyssey.games.hal.rules.table import Table


@final
class Acting(Phase):
    def __init__(self, rules: Ruleset, actions: Catalogue) -> None:
        turn: list[Action] = [actions.move, actions.repair, actions.open, actions.cancel, actions.recover]
        turn += [actions.disconnect, actions.draw, actions.end_turn]
        others: list[Action] = [*actions.ask[1:], *actions.give[1:], actions.repair_from_afar, *actions.uses]
        super().__init__(ACTING, "6.1", Side.CREW_TURN, turn + others)
        self._by_seat: list[tuple[Action, ...]] = [
            tuple(turn + _open_to(rules, actions, seat)) for seat in range(len(rules.characters))
        ]

    def legal(self, table: Table, seat: i64) -> list[int]:
        legal: list[int] = []
        for action in self._by_seat[seat]:
            action.list_legal(table, seat, legal)
        return legal

    def rule_for(self, table: Table, action: Action) -> str:
        return action.rule

    def why_not_others(self) -> Why:
        return Why.NOT_YOUR_TURN

    def why_not_now(self, table: Table, seat: i64, action: Action) -> Why:
        return action.out_of_place

    def has_one_answer_for_all_to_see(self, table: Table, seat: i64) -> bool:
        """Try it with one of every card that a hand of this size could make use of."""
        held = len(table.hands[seat])
        if not held or not table.rules.is_usual:
            return not held
        trial = table.copy_table()
        assert isinstance(trial, Table)
        trial.hands[seat].replace((CREW_CARDS if held >= RUN_LENGTH else CREW_CARDS - LOGIC_CARDS).members())
        return len(self.legal(trial, seat)) == 1


def _open_to(rules: Ruleset, actions: Catalogue, seat: int) -> list[Action]:
    """Of the actions that name a seat or need an ability, those that this seat could ever take."""
    found: list[Action] = []
    for teammate in rules.crew_seats:
        if teammate != seat and rules.could_alter(seat, frozenset([Why.CANNOT_ASK.id])):
            found.append(actions.ask[teammate])
        if teammate != seat:
            found.append(actions.give[teammate])
    if rules.could_alter(seat, frozenset(["repair-range", Why.OUT_OF_REACH.id])):
        found.append(actions.repair_from_afar)
    return [*found, *[use for use in actions.uses if use.holder == seat and use.ability.moment]]
