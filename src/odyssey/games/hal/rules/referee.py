"""Listing, refusing and playing actions, by asking the phase in hand and the actions themselves."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions.catalogue import Catalogue
from odyssey.games.hal.rules.phases.acting import Acting
from odyssey.games.hal.rules.phases.aiming import Aiming
from odyssey.games.hal.rules.phases.answering import Answering
from odyssey.games.hal.rules.phases.being_scanned import BeingScanned
from odyssey.games.hal.rules.phases.choosing import Choosing
from odyssey.games.hal.rules.phases.giving_more import GivingMore
from odyssey.games.hal.rules.phases.naming import Naming
from odyssey.games.hal.rules.phases.offered import Offered
from odyssey.games.hal.rules.phases.over import Over
from odyssey.games.hal.rules.phases.over_limit import OverLimit
from odyssey.games.hal.rules.phases.phase import Phase
from odyssey.games.hal.rules.phases.playing import Playing
from odyssey.games.hal.rules.phases.showing import Showing
from odyssey.games.hal.rules.phases.shrinking import Shrinking
from odyssey.games.hal.rules.phases.sifting import Sifting
from odyssey.games.hal.rules.phases.spending import Spending
from odyssey.games.hal.rules.phases.taking import Taking
from odyssey.games.hal.rules.pieces.cards import SCAN, TARGET
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.rules.steps import HAL, OVER
from odyssey.games.hal.rules.table import Table


@final
class Referee:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.actions = actions = Catalogue(rules)
        self.phases: list[Phase] = [
            Showing(actions),
            Playing(actions),
            Aiming(actions, SCAN),
            Aiming(actions, TARGET),
            Naming(actions),
            Shrinking(actions),
            Acting(rules, actions),
            Spending(actions),
            Taking(actions),
            Answering(actions),
            BeingScanned(actions),
            Sifting(actions),
            GivingMore(actions),
            Offered(actions),
            Choosing(actions),
            OverLimit(actions),
            Over(),
        ]
        """By step."""

    def phase(self, table: Table) -> Phase:
        return self.phases[table.step]

    def legal(self, table: Table, seat: i64) -> list[int]:
        """In rising order."""
        return self.phase(table).legal(table, seat) if table.is_deciding(seat) else []

    def why_not(self, table: Table, seat: i64, number: i64) -> Why:
        if not table.is_deciding(seat):
            return self.phase(table).why_not_others()
        action = self.actions.action_of(number)
        if not action.steps.has(table.step):
            return self.phase(table).why_not_now(table, seat, action)
        return action.why_not(table, seat, self.actions.target_of(number))

    def rule_behind(self, table: Table, seat: i64, number: i64, why: Why) -> str:
        """The number of the rule that a refusal cites."""
        phase = self.phase(table)
        if not table.is_deciding(seat):
            return why.rule or phase.rule(table)
        return why.rule or phase.rule_for(table, self.actions.action_of(number))

    def play(self, table: Table, seat: i64, number: i64) -> None:
        self.actions.action_of(number).perform(table, seat, self.actions.target_of(number))


def obstacle_to_talk(table: Table, seat: i64) -> Why:
    """The crew cannot communicate while HAL shows Lip Read, until the game is over (4.1 to 4.3)."""
    if seat != HAL and table.step != OVER and table.is_lip_reading() and not table.waives(seat, Why.SILENCED):
        return Why.SILENCED
    return Why.OK
