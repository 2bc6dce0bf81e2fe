"""What each of the crew's actions would be worth on a space. Whether it is allowed there, the action itself says."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.bots.knowledge.hearsay import Hearsay
from odyssey.games.hal.bots.knowledge.journeys import Journeys
from odyssey.games.hal.bots.policy.card_worth import CardWorth
from odyssey.games.hal.bots.policy.run_plan import in_run
from odyssey.games.hal.bots.policy.weights import Style
from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.actions.ask import may_ask
from odyssey.games.hal.rules.actions.repair import repair_cards
from odyssey.games.hal.rules.pieces.cards import (
    CANCEL_CARD,
    LIFE,
    LIP_READ,
    OPEN_CARD,
    REPAIR_CARD,
    TARGET,
    WILD_REPAIR,
    is_malfunction,
    run_from,
)
from odyssey.games.hal.rules.pieces.packed import NONE, Doors
from odyssey.games.hal.rules.pieces.ship import SYSTEM_AT
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import Part
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.state import HalState


def obstacle_from(table: HalState, seat: i64, action: Action, space: i64) -> Why:
    """What would stop an action if the seat stood on a space."""
    here = table.at[seat]
    table.at[seat] = space
    why = action.obstacle(table, seat)
    table.at[seat] = here
    return why


def lacks_only_the_place(table: HalState, seat: i64, action: Action) -> bool:
    """Whether nothing stops an action, unless it is where the seat stands."""
    why = action.obstacle(table, seat)
    return why is Why.OK or why is action.obstacle_at(table, seat, table.at[seat])


def doors_in_reach_from(table: HalState, seat: i64, space: i64) -> Doors:
    here = table.at[seat]
    table.at[seat] = space
    doors = table.actions.open.targets(table, seat)
    table.at[seat] = here
    return doors


def would_lose(table: Table, lowest: i64) -> bool:
    """Whether a Disconnect with this run would leave too few runs to finish."""
    run = table.run_held(table.monolith, lowest) if table.rules.bends_runs else run_from(lowest)
    return table.is_dead_end(table.trashed_logic | run, table.disconnects + 1)


@final
class Deeds:
    """Each `weigh` method returns the worth of one kind of action, and leaves the action's number in `action`."""

    def __init__(self, table: HalState, hearsay: Hearsay, journeys: Journeys, style: Style) -> None:
        self.cards = CardWorth(table, hearsay, style)
        self.action: i64 = NONE
        self._table = table
        self._journeys = journeys
        self._style = style
        self._seat: i64 = 1

    def look(self, table: HalState, hearsay: Hearsay, seat: i64) -> None:
        self._table = table
        self._seat = seat
        self.cards.look(table, hearsay, seat)

    def weigh_disconnect(self) -> float:
        """Wherever the rules allow it."""
        table, cards = self._table, self.cards
        if len(cards.plan.holds[self._seat]) < 3 and not table.rules.bends_runs:
            return 0.0
        is_last = table.disconnects + 1 == table.rules.disconnects_to_win
        starts = table.actions.disconnect.targets(table, self._seat)
        if not is_last:
            starts = starts - cards.hearsay.shunned_runs
        if starts.meets(cards.plan.starts):
            starts = starts & cards.plan.starts
        for lowest in starts.members():
            if not would_lose(table, lowest) and lacks_only_the_place(table, self._seat, table.actions.disconnect):
                self.action = table.actions.disconnect.number(lowest)
                return self._style.last_disconnect if is_last else self._style.disconnect
        return 0.0

    def weigh_trade_with(self, teammate: i64) -> float:
        """The better of a Give and a request for a card, wherever the rules allow it."""
        table, seat, plan = self._table, self._seat, self.cards.plan
        best = self.cards.weigh_gift_to(teammate)
        if best > 0.0:
            self.action = table.actions.give[teammate].number(self.cards.gift)
        if plan.collects[seat].meets(plan.holds[teammate]) and may_ask(table, seat):
            awaited = (plan.collects[seat] & plan.holds[teammate]).first()
            is_last = in_run(self.cards.held, plan.run_of(awaited)) == 2
            worth = self._style.give_last_card if is_last else self._style.give
            if worth > best:
                best, self.action = worth, table.actions.ask[teammate].number()
        return best

    def may_trade(self, teammate: i64, space: i64) -> bool:
        table, give = self._table, self._table.actions.give[teammate]
        is_near = give.obstacle_at(table, self._seat, space) is Why.OK
        return is_near and obstacle_from(table, self._seat, give, space) is Why.OK

    def weigh_trade(self, space: i64) -> float:
        best = 0.0
        action: i64 = NONE
        for teammate in range(1, self._table.rules.players):
            if teammate != self._seat and self.may_trade(teammate, space):
                worth = self.weigh_trade_with(teammate)
                if worth > best:
                    best, action = worth, self.action
        self.action = action
        return best

    def weigh_repair(self, space: i64) -> float:
        table, seat = self._table, self._seat
        if table.actions.repair.obstacle_at(table, seat, space) is not Why.OK or table.has_used_up(seat, Part.REPAIR):
            return 0.0
        return self.weigh_spending(SYSTEM_AT[space])

    def weigh_spending(self, system: i64) -> float:
        """The most to be gained by spending the best few cards."""
        table, seat = self._table, self._seat
        usable, hand = repair_cards(table, seat, system), table.hands[seat]
        if not hand.holds_any(usable):
            return 0.0
        style, peril, matching = self._style, self.cards.peril, REPAIR_CARD + system
        matches_left = hand.count(matching)
        malfunctions = table.malfunctions[system]
        now = peril.of(table, system, 0)
        removed: i64 = 0
        best = cost = 0.0
        for place in range(len(hand)):
            if usable.has(hand.card_at(place)) and removed < malfunctions:
                removed += table.repair_strength(seat, matching if matches_left > 0 else WILD_REPAIR, system)
                cost += style.repair_cost if matches_left > 0 or system == LIFE else 2.0 * style.repair_cost
                matches_left -= 1
                best = max(best, now - peril.of(table, system, min(removed, malfunctions)) - cost)
        return best

    def card_to_spend(self, system: i64) -> i64:
        """A matching card first, and last of all those that could save life support. NONE if there is none."""
        usable = self.cards.held & repair_cards(self._table, self._seat, system)
        if usable.has(REPAIR_CARD + system):
            return REPAIR_CARD + system
        cheap = usable.without(WILD_REPAIR).without(REPAIR_CARD + LIFE)
        return cheap.first() if cheap else usable.first()

    def can_open(self) -> bool:
        """Whether the seat could open a door that it stood beside."""
        table = self._table
        return self.cards.held.has(OPEN_CARD) or lacks_only_the_place(table, self._seat, table.actions.open)

    def weigh_open(self, space: i64) -> float:
        table, style, closed = self._table, self._style, self._table.closed_doors
        if not closed or obstacle_from(table, self._seat, table.actions.open, space) is not Why.OK:
            return 0.0
        in_reach = doors_in_reach_from(table, self._seat, space)
        best = 0.0
        door = closed.first() if closed.meets(in_reach) else NONE
        while door != NONE:
            if in_reach.has(door):
                if door == table.rules.ship.pod_door:
                    worth = style.open_cost + style.pod_door * self.cards.peril.of(table, LIFE, 0)
                    worth += style.rescue if table.is_pod_taken() else 0.0
                else:
                    saved = self._journeys.isolation(closed) - self._journeys.isolation(closed.without(door))
                    worth = style.door * float(saved)
                worth -= self._share_of(style.open_cost, OPEN_CARD)
                if worth > best:
                    best, self.action = worth, table.actions.open.number(door)
            door = closed.after(door)
        return best

    def weigh_cancel(self) -> float:
        """Wherever the rules allow it."""
        table, style = self._table, self._style
        if not lacks_only_the_place(table, self._seat, table.actions.cancel):
            return 0.0
        best = 0.0
        for place in range(len(table.shown)):
            card = table.shown.card_at(place)
            worth = 0.0
            if card == LIP_READ:
                worth = style.cancel_lip_read
            elif card == TARGET:
                worth = style.cancel_target
            elif is_malfunction(card):
                worth = -self.cards.peril.relief(table, card, -1) * style.shown_threat
            worth -= self._share_of(style.cancel_cost, CANCEL_CARD)
            if worth > best:
                best, self.action = worth, table.actions.cancel.number(card)
        return best

    def weigh_recover(self) -> float:
        """Wherever the rules allow it."""
        table, cards = self._table, self.cards
        if not table.crew_discard or not lacks_only_the_place(table, self._seat, table.actions.recover):
            return 0.0
        gain = cards.worth_of_gaining(cards.best_of(cards.hearsay.discarded)) - self._style.keep_recover
        hope = self._style.recover_unseen * float(cards.missing())
        self.action = table.actions.recover.number()
        return gain + hope if gain > self._style.recover_margin else hope

    def _share_of(self, cost: float, card: i64) -> float:
        """A card costs less to use the more copies are held, and an action that needs none costs nothing."""
        copies = self._table.hands[self._seat].count(card)
        return cost / float(copies) if copies else 0.0
