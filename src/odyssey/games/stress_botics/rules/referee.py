"""Lists, refuses and plays actions, by asking the phase in hand and the actions themselves."""

from typing import Final, final

from odyssey.games.stress_botics.rules import flow
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.abilities import running
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.bans import BAN_ON, is_banned
from odyssey.games.stress_botics.rules.phases.acting import Acting
from odyssey.games.stress_botics.rules.phases.acting_freely import ActingFreely
from odyssey.games.stress_botics.rules.phases.delivering import Delivering
from odyssey.games.stress_botics.rules.phases.discarding import Discarding
from odyssey.games.stress_botics.rules.phases.discounting import Discounting
from odyssey.games.stress_botics.rules.phases.drawing import Drawing
from odyssey.games.stress_botics.rules.phases.gaining import Gaining
from odyssey.games.stress_botics.rules.phases.installing import Installing
from odyssey.games.stress_botics.rules.phases.loading import Loading
from odyssey.games.stress_botics.rules.phases.maintaining import Maintaining
from odyssey.games.stress_botics.rules.phases.paying import Paying
from odyssey.games.stress_botics.rules.phases.phase import Phase
from odyssey.games.stress_botics.rules.phases.programming import Programming
from odyssey.games.stress_botics.rules.phases.relieving import Relieving
from odyssey.games.stress_botics.rules.phases.resolving import Resolving
from odyssey.games.stress_botics.rules.phases.revealing import Revealing
from odyssey.games.stress_botics.rules.phases.rewarding import Rewarding
from odyssey.games.stress_botics.rules.phases.sealing_fate import SealingFate
from odyssey.games.stress_botics.rules.pieces.hand import is_among
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.rules.table import Table


@final
class Referee:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.actions = actions = Catalogue(rules)
        self.phases: list[Phase] = [
            Drawing(actions),
            Programming(actions),
            Revealing(actions),
            Acting(actions),
            Gaining(actions),
            Paying(actions),
            SealingFate(actions),
            Discounting(actions),
            Installing(actions),
            Rewarding(actions),
            Delivering(actions),
            Relieving(actions),
            Loading(actions),
            Maintaining(actions),
            Discarding(actions),
            Resolving(actions),
            ActingFreely(actions),
        ]
        """By kind of step."""
        self._has_bans = not rules.repertoire.terms.isdisjoint(BAN_ON.values())

    def phase(self, table: Table) -> Phase:
        return self.phases[table.asked().kind]

    def action_of(self, table: Table, number: int) -> Action:
        """What a legal action's number means in the decision in hand."""
        action = self.phase(table).action_of(number)
        assert action is not None
        return action

    def legal(self, table: Table, seat: int) -> list[int]:
        if not table.pending:
            return []
        phase, bot = self.phase(table), table.bots[seat]
        if phase.why_not_deciding(table, bot) is not Why.OK:
            return []
        if not phase.hangs_on_a_hand:
            return table.legal.copy()
        legal: list[int] = []
        phase.list_legal(table, bot, legal)
        return legal

    def allows(self, table: Table, seat: int, number: int) -> bool:
        """For any number at all."""
        if not table.pending:
            return False
        phase = self.phase(table)
        if phase.hangs_on_a_hand:
            return 0 <= number < len(self.actions.names) and self.why_not(table, seat, number) is Why.OK
        return phase.why_not_deciding(table, table.bots[seat]) is Why.OK and is_among(number, table.legal)

    def why_not(self, table: Table, seat: int, number: int) -> Why:
        if not table.pending:
            return Why.GAME_OVER
        phase, bot = self.phase(table), table.bots[seat]
        why = phase.why_not_deciding(table, bot)
        if why is not Why.OK:
            return why
        action = phase.action_of(number)
        if action is None:
            return Why.DECIDE_FIRST
        if self._has_bans and is_banned(table, bot, action):
            return Why.FORBIDDEN
        return phase.why_not(table, bot, action, self.actions.target_of(number))

    def rule_behind(self, table: Table, number: int, why: Why) -> str:
        """The number of the rule that a refusal cites."""
        if why.rule:
            return why.rule
        if why is Why.NOT_YOUR_DECISION:
            return self.phases[table.pending[0].kind].rule
        return (
            self.phase(table).rule
            if why is Why.DECIDE_FIRST
            else self.action_of(table, number).rule_for(table, self.actions.target_of(number), why)
        )

    def play(self, table: Table, seat: int, number: int) -> None:
        """Take a legal action, and run on to the next decision."""
        self.answer(table, seat, number)
        self.run(table)

    def answer(self, table: Table, seat: int, number: int) -> None:
        """Take a legal action, and nothing more."""
        phase = self.phase(table)
        action = phase.action_of(number)
        assert action is not None
        phase.perform(table, table.bots[seat], action, self.actions.target_of(number))

    def run(self, table: Table) -> None:
        """Go on until somebody has a decision to make, or the game is over."""
        while table.phase != T.OVER:
            if not table.pending and not table.agenda:
                if table.lapsing:
                    table.let_lapse()
                flow.next_in_round(table)
            elif not self.settle(table):
                return

    def settle(self, table: Table) -> bool:
        """Resolve the top step if it is no real choice, and say so. Otherwise its answers are left in `table.legal`."""
        if table.lapsing:
            table.let_lapse()
        if running.is_due(table):
            table.push(S.ABILITY, running.decider(table.agenda[0]))
        step = table.asked()
        phase = self.phases[step.kind]
        if phase.hangs_on_a_hand:
            table.legal = _UNLISTED
            return False
        bot = table.bots[step.seat]
        legal: list[int] = []
        table.legal = legal
        phase.list_legal(table, bot, legal)
        if self._has_bans:
            table.legal = legal = [one for one in legal if not is_banned(table, bot, self.action_of(table, one))]
        if not legal:
            phase.go_without(table, bot, table.answered())
        elif len(legal) == 1 and not phase.is_always_asked:
            self.answer(table, step.seat, legal[0])
        else:
            return False
        return True


_UNLISTED: Final[list[int]] = []
