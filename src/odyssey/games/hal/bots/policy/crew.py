"""A crew member's judgement. It reads the public table, the seat's own hand and what the seat has heard, so it works
alike on an observation and inside a sampled world.

A turn goes to the space where most can be done, now and soon after.
"""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.bots.knowledge.hearsay import Hearsay
from odyssey.games.hal.bots.knowledge.journeys import NEVER, Journeys, Timetable
from odyssey.games.hal.bots.policy.deeds import Deeds
from odyssey.games.hal.bots.policy.weights import Style
from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.pieces.packed import NONE
from odyssey.games.hal.rules.pieces.ship import POD
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import ACTING, ANSWERING, GIVING_MORE, SPENDING, TAKING
from odyssey.games.hal.state import HalState

OUT_OF_REACH: Final = -1000.0
_SECOND_PAIR_OF_HANDS: Final = 0.25
"""What is left of a repair's worth once a teammate has undertaken it."""


@final
class Crew:
    def __init__(self, table: HalState, hearsay: Hearsay, journeys: Journeys, style: Style) -> None:
        self.deeds = Deeds(table, hearsay, journeys, style)
        self.cards = self.deeds.cards
        self.errands = [0.0] * len(table.rules.ship.space_ids)
        """What `survey` last found to be done on each space."""
        self.scores = self.errands.copy()
        """What it made of ending the move on each."""
        self.ruled_out: list[int] = []
        """The actions that the seat has agreed not to take."""
        self._trades = self.errands.copy()
        self.table = table
        self.journeys = journeys
        self._style = style
        self.seat: i64 = 1
        self._discounts = [style.patience**turns for turns in range(NEVER)] + [0.0]

    def look(self, table: HalState, hearsay: Hearsay, seat: i64) -> None:
        """Take a seat's place. Everything else is about the last look."""
        self.table = table
        self.seat = seat
        self.deeds.look(table, hearsay, seat)

    def choose(self) -> i64:
        table, actions = self.table, self.table.actions
        step = table.step
        if step == ACTING:
            if self.may(actions.move):
                space = self.survey()
                if space != table.at[self.seat]:
                    return actions.move.number(space)
            return self.act()
        if step == SPENDING:
            return self._spend()
        if step == TAKING:
            return actions.take.number(self.cards.best_of(actions.take.targets(table, self.seat)))
        if step == ANSWERING:
            return self._answer()
        if step == GIVING_MORE:
            is_wanted = self.cards.weigh_gift_to(table.subject) > 0.0
            return actions.give[table.subject].number(self.cards.gift) if is_wanted else actions.finish.number()
        return actions.discard.number(self.cards.worst())

    def survey(self) -> i64:
        """Score every space in reach, and return the best."""
        table, seat, move = self.table, self.seat, self.table.actions.move
        here = table.at[seat]
        self._list_errands()
        in_reach = move.targets(table, seat)
        onward = self.journeys.of(table, seat, self.deeds.can_open())
        room = table.hand_limit(seat) - len(table.hands[seat])
        missing = self.cards.missing()
        best = here
        best_score = OUT_OF_REACH
        for space in range(table.rules.ship.space_count):
            score = OUT_OF_REACH
            is_open = in_reach.has(space) and move.obstacle_to(table, seat, space) is Why.OK
            if space == here or (is_open and self._is_free_to(move.number(space))):
                score = self.errands[space] + self._worth_of_drawing(space, room, missing)
                score += self._worth_of_waiting(space)
                score += self._pull(space, onward)
                if space == POD and not table.opened_doors.has(table.rules.ship.pod_door):
                    score -= self._style.pod_risk
                if score > best_score:
                    best, best_score = space, score
            self.scores[space] = score
        return best

    def act(self) -> i64:
        """The next thing to do on the space where the seat stands, and last of all to draw."""
        actions, deeds = self.table.actions, self.deeds
        here = self.table.at[self.seat]
        if self.may(actions.repair) and deeds.weigh_repair(here) > 0.0 and self._is_free_to(actions.repair.number()):
            return actions.repair.number()
        if (
            (self.may(actions.recover) and self._is_worth_it(deeds.weigh_recover()))
            or (self.may(actions.disconnect) and self._is_worth_it(deeds.weigh_disconnect()))
            or (self.may(actions.cancel) and self._is_worth_it(deeds.weigh_cancel()))
            or self._is_worth_it(deeds.weigh_trade(here))
            or self._is_worth_it(deeds.weigh_open(here))
        ):
            return deeds.action
        draws = self.may(actions.draw) and self._is_free_to(actions.draw.number())
        return actions.draw.number() if draws else actions.end_turn.number()

    def may(self, action: Action) -> bool:
        return action.obstacle(self.table, self.seat) is Why.OK

    def _is_free_to(self, action: i64) -> bool:
        return not self.ruled_out or action not in self.ruled_out

    def _is_worth_it(self, worth: float) -> bool:
        return worth > 0.0 and self._is_free_to(self.deeds.action)

    def _list_errands(self) -> None:
        table, seat, deeds, actions = self.table, self.seat, self.deeds, self.table.actions
        disconnect, recover, cancel = deeds.weigh_disconnect(), deeds.weigh_recover(), deeds.weigh_cancel()
        opens = bool(table.closed_doors) and deeds.can_open()
        summons: i64 = self.cards.hearsay.summons[seat]
        undertaken = self.cards.hearsay.undertaken[seat]
        self._list_trades()
        for space in range(table.rules.ship.space_count):
            worth = deeds.weigh_repair(space) * (_SECOND_PAIR_OF_HANDS if undertaken.has(space) else 1.0)
            worth += self._trades[space] + (deeds.weigh_open(space) if opens else 0.0)
            if disconnect > 0.0 and actions.disconnect.obstacle_at(table, seat, space) is Why.OK:
                worth += disconnect
            if recover > 0.0 and actions.recover.obstacle_at(table, seat, space) is Why.OK:
                worth += recover
            if cancel > 0.0 and actions.cancel.obstacle_at(table, seat, space) is Why.OK:
                worth += cancel
            if space == summons:
                worth += self._style.meeting
            self.errands[space] = worth

    def _list_trades(self) -> None:
        rules, trades = self.table.rules, self._trades
        for space in range(rules.ship.space_count):
            if trades[space] > 0.0:
                trades[space] = 0.0
        for teammate in range(1, rules.players):
            worth = 0.0 if teammate == self.seat else self.deeds.weigh_trade_with(teammate)
            for space in range(rules.ship.space_count if worth > 0.0 else 0):
                if worth > trades[space] and self.deeds.may_trade(teammate, space):
                    trades[space] = worth

    def _pull(self, start: i64, timetable: Timetable) -> float:
        """The best that could be done next from a space. With no errand in sight, that is to draw where most is."""
        best = second = 0.0
        best_draws = self.journeys.best_draws
        for goal in range(self.table.rules.ship.space_count):
            worth = self.errands[goal] if goal != start else 0.0
            if best_draws.has(goal):
                worth += 1.0
            if worth > second:
                away = timetable.turns(start, goal)
                worth *= self._discounts[away if away else 1]
                if worth > best:
                    best, second = worth, best
                elif worth > second:
                    second = worth
        return best + self._style.second_errand * second

    def _worth_of_drawing(self, space: i64, room: i64, missing: i64) -> float:
        count = self.table.draw_count(self.seat, space)
        hope = self._style.draw_for_missing * float(count * missing)
        if count <= room:
            return hope + float(count)
        return hope + float(room) + self._style.draw_into_full_hand * float(count - room)

    def _worth_of_waiting(self, space: i64) -> float:
        """For being within a move of a teammate who holds a card that this seat is gathering."""
        table, plan = self.table, self.cards.plan
        gathered = plan.collects[self.seat]
        worth = 0.0
        for teammate in range(1, table.rules.players if gathered and space != POD else 0):
            has_one = teammate != self.seat and plan.holds[teammate].meets(gathered)
            if has_one and self.journeys.of(table, teammate, False).turns(table.at[teammate], space) <= 1:
                worth += self._style.await_card
        return worth

    def _answer(self) -> i64:
        """Someone who asks without having said for what gets a logic card that this seat is not gathering."""
        cards, asker, actions = self.cards, self.table.monolith, self.table.actions
        if cards.weigh_gift_to(asker) > 0.0:
            return actions.give[asker].number(cards.gift)
        if not cards.hearsay.needs[asker]:
            for card in cards.held.members():
                if cards.is_spare_logic(card):
                    return actions.give[asker].number(card)
        return actions.decline.number()

    def _spend(self) -> i64:
        table, actions = self.table, self.table.actions
        if self.may(actions.finish) and self.deeds.weigh_spending(table.repairing) <= 0.0:
            return actions.finish.number()
        card = self.deeds.card_to_spend(table.repairing)
        return actions.finish.number() if card == NONE else actions.spend.number(card)
