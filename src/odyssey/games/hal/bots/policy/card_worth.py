"""What a crew member's cards are worth, to keep and to give."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.bots.chart import POD_DOOR, Chart
from odyssey.games.hal.bots.heard import Heard
from odyssey.games.hal.bots.peril import Peril
from odyssey.games.hal.bots.runs import LOGIC, RUN, RunPlan, in_run
from odyssey.games.hal.bots.style import Style
from odyssey.games.hal.rules.cards import (
    CANCEL_CARD,
    GRAVITY,
    LIFE,
    LOGIC_COUNT,
    OPEN_CARD,
    REPAIR_CARD,
    WILD_REPAIR,
    kinds_in,
)
from odyssey.games.hal.rules.packed import ONE, lowest, size_of
from odyssey.games.hal.rules.ship import DOOR_COUNT, NO_SYSTEM
from odyssey.games.hal.rules.table import Table

NOTHING: Final = -1
_EVERY_DOOR: Final = (1 << DOOR_COUNT) - 1


@final
class Hand:
    def __init__(self, table: Table, heard: Heard, chart: Chart, style: Style) -> None:
        self.plan = RunPlan(chart)
        self.peril = Peril(style)
        self.heard = heard
        self.held: i64 = 0
        self.missing: i64 = 0
        """How many cards of the planned runs nobody has heard of."""
        self.gift: i64 = NOTHING
        """The card that `weigh_gift_to` last chose."""
        self._table = table
        self._style = style
        self._seat: i64 = 1

    def look(self, table: Table, heard: Heard, seat: i64) -> None:
        self._table = table
        self.heard = heard
        self._seat = seat
        self.held = table.hands[seat].kinds
        self.plan.make(table, heard, seat, self.held)
        self.missing = size_of(self.plan.planned & ~self.plan.held & ~heard.discarded)

    def has(self, card: i64) -> bool:
        return self.held >> card & 1 != 0

    def logic_in_pairs(self) -> i64:
        """The cards of the planned runs of which the seat holds two or more."""
        cards: i64 = 0
        starts = self.plan.starts
        while starts:
            first = lowest(starts)
            if in_run(self.held, first) >= 2:
                cards |= RUN << first
            starts &= starts - 1
        return cards

    def worth(self, card: i64, others: i64) -> float:
        """Of a card in this hand, beside so many other copies."""
        table, style = self._table, self._style
        if card < LOGIC_COUNT:
            return self._worth_of_logic(card)
        if card <= WILD_REPAIR:
            return self._worth_of_repair(card)
        if card == OPEN_CARD:
            worth = 0.0 if table.opened_doors == _EVERY_DOOR else style.keep_open
            if table.closed_doors:
                worth += 1.0
            if i64(table.closed_doors) >> POD_DOOR & 1:
                worth += style.keep_for_peril * self.peril.of(table, LIFE, 0)
        elif card == CANCEL_CARD:
            worth = style.cancel_lip_read if table.is_lip_reading() else style.keep_cancel
        else:
            worth = style.keep_recover
        return worth * style.keep_second_copy if others else worth

    def _worth_of_logic(self, card: i64) -> float:
        plan, style = self.plan, self._style
        if not plan.live >> card & 1:
            return 0.0
        if not plan.planned >> card & 1:
            beside = plan.held >> 1 | plan.held << 1
            return style.keep_logic + (1.0 if beside >> card & 1 else 0.0)
        first = plan.run_of(card)
        others = ~(ONE << card)
        base = style.keep_collected if plan.collector(first) == self._seat else style.keep_planned
        return base + float(in_run(self.held & others, first) + in_run(plan.held & others, first))

    def _worth_of_repair(self, card: i64) -> float:
        table, style = self._table, self._style
        character = table.rules.characters[self._seat]
        system = card - REPAIR_CARD
        if card == WILD_REPAIR or character.all_repairs_wild:
            peril = max(self.peril.of(table, LIFE, 0), self.peril.of(table, GRAVITY, 0))
            return style.keep_life_repair + style.keep_for_peril * peril
        worth = style.keep_life_repair if system == LIFE else style.keep_repair
        worth += style.keep_for_peril * self.peril.of(table, system, 0)
        return worth + 0.5 if character.specialty == system else worth - 0.1

    def worst(self) -> i64:
        """The card to discard."""
        cards = self._table.hands[self._seat]
        worst: i64 = NOTHING
        least = 0.0
        rest = self.held
        while rest:
            card = lowest(rest)
            worth = self.worth(card, cards.count(card) - 1)
            if self._is_asked_for(card):
                worth += self._style.give
            if worst == NOTHING or worth < least:
                worst, least = card, worth
            rest &= rest - 1
        return worst

    def best_worth(self, cards: i64) -> float:
        best = self._best_of(cards)
        return 0.0 if best == NOTHING else self.worth(best, self.held >> best & 1)

    def best_discarded(self) -> i64:
        """The card to recover, when the seat is looking through the discards."""
        return self._best_of(kinds_in(self._table.crew_discard))

    def _best_of(self, cards: i64) -> i64:
        best: i64 = NOTHING
        most = -1.0
        while cards:
            card = lowest(cards)
            worth = self.worth(card, self.held >> card & 1)
            if worth > most:
                best, most = card, worth
            cards &= cards - 1
        return best

    def _is_asked_for(self, card: i64) -> bool:
        teammate: i64 = 1
        while teammate < self._table.players:
            if teammate != self._seat and i64(self.heard.needs[teammate]) >> card & 1:
                return True
            teammate += 1
        return False

    def will_part_with(self, card: i64) -> bool:
        """A teammate who asks may have any card that is not part of a finished run."""
        starts = self.held & self.held >> 1 & self.held >> 2 & self.plan.starts
        return self.has(card) and not (starts * RUN) >> card & 1

    def weigh_gift_to(self, teammate: i64) -> float:
        """The worth of the best card to hand to a teammate, which is left in `gift`."""
        table, plan, style = self._table, self.plan, self._style
        best = 0.0
        asked = self.held & i64(self.heard.needs[teammate])
        wanted = asked | self.held & i64(plan.collects[teammate]) & ~i64(self.heard.needs[self._seat]) & LOGIC
        while wanted:
            card = lowest(wanted)
            worth = 0.0
            if asked >> card & 1:
                worth = style.give_last_card + 1.0 if self.will_part_with(card) else 0.0
            else:
                worth = style.give_last_card if in_run(plan.holds[teammate], plan.run_of(card)) == 2 else style.give
            if worth > best:
                best, self.gift = worth, card
            wanted &= wanted - 1
        specialty: i64 = table.rules.characters[teammate].specialty
        if best > 0.0 or specialty == NO_SYSTEM or len(table.hands[teammate]) >= table.hand_limit():
            return best
        if self.has(REPAIR_CARD + specialty) and table.malfunctions[specialty] > 1:
            self.gift = REPAIR_CARD + specialty
            return 0.0 if table.rules.characters[self._seat].specialty == specialty else style.give_repair
        return 0.0
