"""A crew member's judgement. It reads the public table, the seat's own hand and what the seat has heard, so it works
alike on an observation and inside a sampled world.

Each kind of action has a worth on each space. A turn goes to the space where most can be done, now and soon after.
"""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.bots.chart import NEVER, POD_DOOR, Chart
from odyssey.games.hal.bots.hand import NOTHING, Hand
from odyssey.games.hal.bots.heard import Heard
from odyssey.games.hal.bots.runs import RUN, in_run
from odyssey.games.hal.bots.style import Style
from odyssey.games.hal.rules import actions
from odyssey.games.hal.rules.actions import aimed_at
from odyssey.games.hal.rules.cards import (
    CANCEL_CARD,
    LIFE,
    LIP_READ,
    OPEN_CARD,
    RECOVER_CARD,
    REPAIR_CARD,
    SYSTEM_COUNT,
    TARGET,
    WILD_REPAIR,
)
from odyssey.games.hal.rules.packed import ONE, lowest
from odyssey.games.hal.rules.ship import CORE, DOOR_COUNT, NO_SYSTEM, PHONE_A, PHONE_B, POD, SPACE_COUNT, SYSTEM_AT
from odyssey.games.hal.rules.table import (
    ACTING,
    ANSWERING,
    SPENDING,
    TAKING,
    USED_CANCEL,
    USED_DISCONNECT,
    USED_GIVE,
    USED_OPEN,
    USED_RECOVER,
    USED_REPAIR,
    Table,
)

OUT_OF_REACH: Final = -1000.0


@final
class Crew:
    """Each `weigh` method returns the worth of one kind of action, and leaves the action itself in `action`."""

    def __init__(self, table: Table, heard: Heard, chart: Chart, style: Style) -> None:
        self.hand = Hand(table, heard, chart, style)
        self.scores = [0.0] * SPACE_COUNT
        """What `survey` last made of ending the move on each space."""
        self._table = table
        self._chart = chart
        self._style = style
        self._seat: i64 = 1
        self.action: i64 = NOTHING
        self.errands = [0.0] * SPACE_COUNT
        self._discounts = [style.patience**turns for turns in range(NEVER)] + [0.0]

    def look(self, table: Table, heard: Heard, seat: i64) -> None:
        """Take a seat's place. Everything else is about the last look."""
        self._table = table
        self._seat = seat
        self.hand.look(table, heard, seat)

    def choose(self) -> i64:
        table = self._table
        step = table.step
        if step == ACTING:
            if not table.used:
                space = self.survey()
                if space != table.at[self._seat]:
                    return actions.MOVE + space
            return self.act()
        if step == SPENDING:
            return self._spend()
        if step == TAKING:
            return actions.TAKE + self.hand.best_discarded()
        if step == ANSWERING:
            return self._answer()
        return actions.DISCARD + self.hand.worst()

    def survey(self) -> i64:
        """Score every space in reach, and return the best."""
        table, seat = self._table, self._seat
        here: i64 = table.at[seat]
        speed: i64 = table.speed(seat)
        errands = self.errands
        self._list_errands()
        walk = self._chart.turns(table.closed_doors, speed, False)
        onward = self._chart.turns(table.closed_doors, speed, self.hand.has(OPEN_CARD))
        best = here
        best_score = OUT_OF_REACH
        space: i64 = 0
        while space < SPACE_COUNT:
            score = OUT_OF_REACH
            if space == here or (walk[here * SPACE_COUNT + space] == 1 and not (space == POD and table.is_pod_taken())):
                score = errands[space] + self._worth_of_drawing(space) + self._worth_of_waiting(space)
                score += self._pull(space, onward)
                if space == POD and not i64(table.opened_doors) >> POD_DOOR & 1:
                    score -= self._style.pod_risk
                if score > best_score:
                    best, best_score = space, score
            self.scores[space] = score
            space += 1
        return best

    def act(self) -> i64:
        """The next thing to do on the space where the seat stands, and last of all to draw."""
        table = self._table
        space: i64 = table.at[self._seat]
        used: i64 = table.used
        if not used & USED_REPAIR and self.weigh_repair(space) > 0.0:
            return actions.REPAIR
        if space == POD:
            return actions.END
        if not used & USED_RECOVER and (space == PHONE_A or space == PHONE_B) and self.weigh_recover() > 0.0:  # noqa: SIM109
            return actions.RECOVER
        if not used & USED_DISCONNECT and space == CORE and self.weigh_disconnect() > 0.0:
            return self.action
        if not used & USED_CANCEL and table.may_cancel_at(self._seat, space) and self.weigh_cancel() > 0.0:
            return self.action
        if not used & USED_GIVE and self.weigh_gift(space) > 0.0:
            return self.action
        if not used & USED_OPEN and self.weigh_open(space) > 0.0:
            return self.action
        return actions.DRAW if table.draw_count(self._seat, space) else actions.END

    def _list_errands(self) -> None:
        table, seat = self._table, self._seat
        cancel = self.weigh_cancel()
        recover = self.weigh_recover()
        summons = self.hand.heard.summons[seat]
        space: i64 = 0
        while space < SPACE_COUNT:
            worth = self.weigh_repair(space)
            if space != POD:
                worth += self.weigh_gift(space) + self.weigh_open(space)
            if space == CORE:
                worth += self.weigh_disconnect()
            elif space == PHONE_A or space == PHONE_B:  # noqa: SIM109 (quicker when compiled)
                worth += recover
            if cancel > 0.0 and table.may_cancel_at(seat, space):
                worth += cancel
            if space == summons:
                worth += self._style.meeting
            self.errands[space] = worth
            space += 1

    def _pull(self, start: i64, turns: list[int]) -> float:
        """The best that could be done next from a space. With no errand in sight, that is to draw at a picturephone."""
        best = second = 0.0
        goal: i64 = 0
        while goal < SPACE_COUNT:
            worth = self.errands[goal] if goal != start else 0.0
            if goal == PHONE_A or goal == PHONE_B:  # noqa: SIM109 (quicker when compiled)
                worth += 1.0
            if worth > second:
                away: i64 = turns[start * SPACE_COUNT + goal]
                worth *= self._discounts[away if away else 1]
                if worth > best:
                    best, second = worth, best
                elif worth > second:
                    second = worth
            goal += 1
        return best + self._style.second_errand * second

    def _worth_of_drawing(self, space: i64) -> float:
        table, seat = self._table, self._seat
        count: i64 = table.draw_count(seat, space)
        room: i64 = table.hand_limit() - len(table.hands[seat])
        hope = self._style.draw_for_missing * float(count * self.hand.missing)
        if count <= room:
            return hope + float(count)
        return hope + float(room) + self._style.draw_into_full_hand * float(count - room)

    def _worth_of_waiting(self, space: i64) -> float:
        """For being within a move of a teammate who holds a card that this seat is gathering."""
        table, plan = self._table, self.hand.plan
        awaited = i64(plan.collects[self._seat]) & plan.held & ~self.hand.held
        worth = 0.0
        teammate: i64 = 1
        while awaited and space != POD and teammate < table.players:
            if i64(plan.holds[teammate]) & awaited:
                turns = self._chart.turns(table.closed_doors, table.speed(teammate), False)
                if turns[i64(table.at[teammate]) * SPACE_COUNT + space] <= 1:
                    worth += self._style.await_card
            teammate += 1
        return worth

    def weigh_disconnect(self) -> float:
        table, held = self._table, self.hand.held
        starts = held & held >> 1 & held >> 2 & self.hand.plan.live & (self.hand.plan.live >> 2)
        if starts & self.hand.plan.starts:
            starts &= self.hand.plan.starts
        while starts:
            first = lowest(starts)
            if not table.is_dead_end(table.trashed_logic | RUN << first, table.disconnects + 1):
                self.action = actions.DISCONNECT + first
                is_last = table.disconnects + 1 == table.rules.disconnects_to_win
                return self._style.last_disconnect if is_last else self._style.disconnect
            starts &= starts - 1
        return 0.0

    def weigh_gift(self, space: i64) -> float:
        """The best Give, or Kaminsky's request, on a space."""
        table, seat, plan = self._table, self._seat, self.hand.plan
        best = 0.0
        teammate: i64 = 0
        while teammate + 1 < table.players:
            teammate += 1
            if table.at[teammate] != space or teammate == seat or table.is_lip_reading():
                continue
            worth = self.hand.weigh_gift_to(teammate)
            if worth > best:
                best, self.action = worth, aimed_at(actions.GIVE, teammate) + self.hand.gift
            awaited = i64(plan.collects[seat]) & i64(plan.holds[teammate])
            if awaited and table.rules.characters[seat].may_ask:
                is_last = in_run(self.hand.held, plan.run_of(lowest(awaited))) == 2
                worth = self._style.give_last_card if is_last else self._style.give
                if worth > best:
                    best, self.action = worth, aimed_at(actions.ASK, teammate)
        return best

    def _answer(self) -> i64:
        """Someone who asks without having said for what gets a logic card that this seat is not gathering."""
        hand, asker = self.hand, self._table.monolith
        if hand.weigh_gift_to(asker) > 0.0:
            return aimed_at(actions.GIVE, asker) + hand.gift
        spare = hand.held & hand.plan.live & ~hand.logic_in_pairs()
        if spare and not hand.heard.needs[asker]:
            return aimed_at(actions.GIVE, asker) + lowest(spare)
        return actions.DECLINE

    def weigh_repair(self, space: i64) -> float:
        """The most to be gained by spending the best few cards, of which `action` is the first."""
        table, seat = self._table, self._seat
        system: i64 = SYSTEM_AT[space]
        if system == NO_SYSTEM or not table.malfunctions[system]:
            return 0.0
        usable = self.hand.held & i64(table.repair_cards(seat, system))
        if not usable:
            return 0.0
        style, peril, cards = self._style, self.hand.peril, table.hands[seat]
        matching = REPAIR_CARD + system
        strength: i64 = table.rules.specialty_repair if table.rules.characters[seat].specialty == system else 1
        strong = cards.count(matching)
        left: i64 = table.malfunctions[system]
        now = peril.of(table, system, 0)
        removed: i64 = 0
        best = cost = 0.0
        for place in range(len(cards)):
            if not usable >> cards.card_at(place) & 1 or removed >= left:
                continue
            removed += strength if strong > 0 else 1
            cost += style.repair_cost if strong > 0 or system == LIFE else 2.0 * style.repair_cost
            strong -= 1
            gain = now - peril.of(table, system, removed if removed < left else left) - cost
            if gain > best:
                best = gain
        others = usable & ~(ONE << WILD_REPAIR | ONE << REPAIR_CARD + LIFE)
        self.action = actions.SPEND + (matching if usable >> matching & 1 else lowest(others if others else usable))
        return best

    def _spend(self) -> i64:
        table = self._table
        gain = self.weigh_repair(table.at[self._seat])
        return self.action if gain > 0.0 or not table.used & USED_REPAIR else actions.DONE

    def weigh_open(self, space: i64) -> float:
        table, style = self._table, self._style
        closed: i64 = table.closed_doors
        doors = closed & i64(table.rules.doors_beside[space])
        if not doors or not self.hand.has(OPEN_CARD):
            return 0.0
        best = 0.0
        door: i64 = 0
        while door < DOOR_COUNT:
            if doors >> door & 1:
                if door == POD_DOOR:
                    worth = style.open_cost + style.pod_door * self.hand.peril.of(table, LIFE, 0)
                    worth += style.rescue if table.is_pod_taken() else 0.0
                else:
                    saved = self._chart.isolation(closed) - self._chart.isolation(closed & ~(ONE << door))
                    worth = style.door * float(saved)
                worth -= style.open_cost / float(table.hands[self._seat].count(OPEN_CARD))
                if worth > best:
                    best, self.action = worth, actions.OPEN + door
            door += 1
        return best

    def weigh_cancel(self) -> float:
        if not self.hand.has(CANCEL_CARD):
            return 0.0
        table, style = self._table, self._style
        best = 0.0
        for place in range(len(table.shown)):
            card = table.shown.card_at(place)
            worth = 0.0
            if card == LIP_READ:
                worth = style.cancel_lip_read
            elif card == TARGET:
                worth = style.cancel_target
            elif card < SYSTEM_COUNT:
                worth = -self.hand.peril.relief(table, card, -1) * style.shown_threat
            worth -= style.cancel_cost / float(table.hands[self._seat].count(CANCEL_CARD))
            if worth > best:
                best, self.action = worth, actions.CANCEL + card
        return best

    def weigh_recover(self) -> float:
        hand = self.hand
        if not hand.has(RECOVER_CARD) or not self._table.crew_discard:
            return 0.0
        gain = hand.best_worth(hand.heard.discarded) - self._style.keep_recover
        hope = self._style.recover_unseen * float(hand.missing)
        return gain + hope if gain > self._style.recover_margin else hope
