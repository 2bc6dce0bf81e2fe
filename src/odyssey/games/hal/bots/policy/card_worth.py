"""What a crew member's cards are worth, to keep and to give."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.bots.knowledge.hearsay import Hearsay
from odyssey.games.hal.bots.policy.peril import Peril
from odyssey.games.hal.bots.policy.run_plan import RunPlan, in_run
from odyssey.games.hal.bots.policy.weights import Style
from odyssey.games.hal.rules.actions.repair import repair_cards
from odyssey.games.hal.rules.pieces.cards import (
    CANCEL_CARD,
    GRAVITY,
    LIFE,
    LOGIC_CARDS,
    NO_SYSTEM,
    OPEN_CARD,
    REPAIR_CARD,
    REPAIR_CARDS,
    RUN_LENGTH,
    WILD_REPAIR,
)
from odyssey.games.hal.rules.pieces.packed import EMPTY, NONE, Cards
from odyssey.games.hal.rules.table import Table


def repairs_anything(table: Table, seat: i64) -> bool:
    """Whether every repair card serves the seat as a wild."""
    return repair_cards(table, seat, LIFE).covers(REPAIR_CARDS)


@final
class CardWorth:
    def __init__(self, table: Table, hearsay: Hearsay, style: Style) -> None:
        self.plan = RunPlan(table)
        self.peril = Peril(style)
        self.hearsay = hearsay
        self.held: Cards = EMPTY
        self.promised: Cards = EMPTY
        """The cards that the seat needs for what it has said that it will do."""
        self.gift: i64 = NONE
        """The card that `weigh_gift_to` last chose."""
        self._table = table
        self._style = style
        self._seat: i64 = 1

    def look(self, table: Table, hearsay: Hearsay, seat: i64) -> None:
        self._table = table
        self.hearsay = hearsay
        self._seat = seat
        self.held = table.hands[seat].kinds()
        self.plan.make(table, hearsay, seat, self.held)

    def missing(self) -> i64:
        """How many cards of the planned runs nobody has heard of."""
        unheld = self.plan.planned - self.plan.held
        return len(unheld) - unheld.shared_with(self.hearsay.discarded)

    def held_of_its_run(self, card: i64) -> i64:
        """How many cards this hand has of the planned run that a card is in."""
        return in_run(self.held, self.plan.run_of(card)) if self.plan.planned.has(card) else 0

    def is_spare_logic(self, card: i64) -> bool:
        """Whether a card could be part of a win, but is in no run of which this hand has two."""
        return self.plan.live.has(card) and self.held_of_its_run(card) < 2

    def will_part_with(self, card: i64) -> bool:
        """A teammate who asks may have any card that is not part of a finished run."""
        return self.held.has(card) and self.held_of_its_run(card) < RUN_LENGTH

    def worth(self, card: i64, has_another: bool) -> float:
        """Of a card in this hand."""
        table, style = self._table, self._style
        if LOGIC_CARDS.has(card):
            return self._worth_of_logic(card)
        if REPAIR_CARDS.has(card):
            return self._worth_of_repair(card)
        if card == OPEN_CARD:
            worth = 0.0 if table.opened_doors.covers(table.rules.ship.doors) else style.keep_open
            if table.closed_doors:
                worth += 1.0
            if table.closed_doors.has(table.rules.ship.pod_door):
                worth += style.keep_for_peril * self.peril.of(table, LIFE, 0)
        elif card == CANCEL_CARD:
            worth = style.cancel_lip_read if table.is_lip_reading() else style.keep_cancel
        else:
            worth = style.keep_recover
        return worth * style.keep_second_copy if has_another else worth

    def _worth_of_logic(self, card: i64) -> float:
        plan, style = self.plan, self._style
        if not plan.live.has(card):
            return 0.0
        if not plan.planned.has(card):
            has_neighbour = plan.held.has(card + 1) or (card > 0 and plan.held.has(card - 1))
            return style.keep_logic + (1.0 if has_neighbour else 0.0)
        first = plan.run_of(card)
        base = style.keep_collected if plan.collector(first) == self._seat else style.keep_planned
        beside_it = in_run(self.held, first) - i64(self.held.has(card))
        among_the_crew = in_run(plan.held, first) - i64(plan.held.has(card))
        return base + float(beside_it + among_the_crew)

    def _worth_of_repair(self, card: i64) -> float:
        table, style = self._table, self._style
        system = card - REPAIR_CARD
        if card == WILD_REPAIR or repairs_anything(table, self._seat):
            peril = max(self.peril.of(table, LIFE, 0), self.peril.of(table, GRAVITY, 0))
            return style.keep_life_repair + style.keep_for_peril * peril
        worth = style.keep_life_repair if system == LIFE else style.keep_repair
        worth += style.keep_for_peril * self.peril.of(table, system, 0)
        return worth + 0.5 if table.character(self._seat).specialty == system else worth - 0.1

    def worst(self) -> i64:
        """The card to discard."""
        hand = self._table.hands[self._seat]
        worst: i64 = NONE
        least = 0.0
        card = self.held.first()
        while card != NONE:
            worth = self.worth(card, hand.count(card) > 1)
            if self._is_asked_for(card) or (self.promised.has(card) and hand.count(card) == 1):
                worth += self._style.give
            if worst == NONE or worth < least:
                worst, least = card, worth
            card = self.held.after(card)
        return worst

    def best_of(self, cards: Cards) -> i64:
        """The one that this hand would most like to gain, or NONE."""
        best: i64 = NONE
        most = -1.0
        card = cards.first()
        while card != NONE:
            worth = self.worth_of_gaining(card)
            if worth > most:
                best, most = card, worth
            card = cards.after(card)
        return best

    def worth_of_gaining(self, card: i64) -> float:
        return 0.0 if card == NONE else self.worth(card, self.held.has(card))

    def _is_asked_for(self, card: i64) -> bool:
        for teammate in range(1, self._table.rules.players):
            if teammate != self._seat and self.hearsay.needs[teammate].has(card):
                return True
        return False

    def weigh_gift_to(self, teammate: i64) -> float:
        """The worth of the best card to hand to a teammate, which is left in `gift`."""
        table, plan, style = self._table, self.plan, self._style
        best = 0.0
        asked, gathered = self.hearsay.needs[teammate], plan.collects[teammate]
        card = self.held.first() if self.held.meets(asked) or self.held.meets(gathered) else NONE
        while card != NONE:
            worth = 0.0
            if asked.has(card):
                worth = style.give_last_card + 1.0 if self.will_part_with(card) else 0.0
            elif gathered.has(card) and not self.hearsay.needs[self._seat].has(card):
                worth = style.give_last_card if in_run(plan.holds[teammate], plan.run_of(card)) == 2 else style.give
            if worth > best:
                best, self.gift = worth, card
            card = self.held.after(card)
        specialty = table.character(teammate).specialty
        if best > 0.0 or specialty == NO_SYSTEM or not self.held.has(REPAIR_CARD + specialty):
            return best
        if table.malfunctions[specialty] > 1 and len(table.hands[teammate]) < table.hand_limit(teammate):
            self.gift = REPAIR_CARD + specialty
            return 0.0 if table.character(self._seat).specialty == specialty else style.give_repair
        return 0.0
