"""The few actions that are worth searching at a decision, the judgement's own choice first."""

from typing import Final, final

from odyssey.games.hal.bots.computer import KEEP, WINS
from odyssey.games.hal.bots.crew import OUT_OF_REACH
from odyssey.games.hal.bots.heard import NOWHERE
from odyssey.games.hal.bots.mind import Outlook
from odyssey.games.hal.rules import actions
from odyssey.games.hal.rules.actions import object_of, verb_of
from odyssey.games.hal.rules.cards import LIP_READ, LOGIC_COUNT, RUN, has
from odyssey.games.hal.rules.table import ACTING, HAL, PLAYING, SHOWING, SPENDING, TAKING, USED_REPAIR

_MOST: Final = 5
_FOR_HINTS: Final = 3
_SMALL_EFFORT: Final = 0.2
"""For the decisions in the middle of a turn, which matter far less than how it begins."""
_CLOSE_MOVE: Final = 10.0
_CLOSE_CARD: Final = 3.0
_POOR: Final = -100.0
"""The score of an action that is listed only to give a hint something to compare with."""


@final
class Shortlist:
    def __init__(self, outlook: Outlook, legal: list[int]) -> None:
        self._outlook = outlook
        choice = outlook.choose()
        scores = self._hals_scores(legal, choice) if outlook.seat == HAL else self._crews_scores(legal, choice)
        rivals = sorted([action for action in scores if action != choice], key=lambda action: -scores[action])
        close = [action for action in rivals if scores[action] > 0.0]
        self.is_settled: bool = not close or self._is_promised()
        table = outlook.table
        opens_a_turn = table.step == PLAYING or (table.step == ACTING and not table.used)
        self.effort: float = 1.0 if opens_a_turn else _SMALL_EFFORT
        self.actions: list[int] = [choice, *rivals[: min(_MOST - 1, max(len(close), _FOR_HINTS - 1))]]

    def _is_promised(self) -> bool:
        """A bot that has agreed to meet a teammate, or to hand over a card, keeps to its plain judgement of when."""
        outlook = self._outlook
        if outlook.seat == HAL or outlook.table.step != ACTING or outlook.table.is_lip_reading():
            return False
        heard = outlook.heard
        return heard.summons[outlook.seat] != NOWHERE or any(
            heard.needs[seat] & outlook.crew.hand.held for seat in range(1, len(heard.needs)) if seat != outlook.seat
        )

    def _hals_scores(self, legal: list[int], choice: int) -> dict[int, float]:
        """Above zero for a real rival to the choice."""
        table, computer, heard = self._outlook.table, self._outlook.computer, self._outlook.heard
        wins = table.hals_turn and verb_of(choice) in (actions.PLAY_SHOWN, actions.PLAY_HIDDEN)
        wins = wins and computer.worth(object_of(choice)) >= WINS
        scores: dict[int, float] = {}
        for action in legal:
            verb, card = verb_of(action), object_of(action)
            if verb == actions.PLAY_HIDDEN and table.shown.holds(card):
                scores[action] = _POOR
            elif verb in (actions.PLAY_SHOWN, actions.PLAY_HIDDEN):
                scores[action] = _POOR if wins else 50.0 + computer.worth(card)
            elif verb == actions.NAME:
                scores[action] = 2.0 if has(heard.holds[table.subject], card) else _POOR + float(card)
            elif verb == actions.PICK:
                scores[action] = 1.0
            else:
                matters = table.step != SHOWING or LIP_READ in (card, object_of(choice))
                scores[action] = (10.0 if matters else _POOR) - KEEP[card]
        return scores

    def _crews_scores(self, legal: list[int], choice: int) -> dict[int, float]:
        table, crew = self._outlook.table, self._outlook.crew
        if table.step == ACTING and not table.used:
            best = crew.scores[crew.survey()]
            here = table.at[self._outlook.seat]
            scores = {
                crew.act() if space == here else actions.MOVE + space: score - best + _CLOSE_MOVE
                for space, score in enumerate(crew.scores)
                if score > OUT_OF_REACH
            }
            if len(scores) > 1:
                return scores
        is_plain = verb_of(choice) in (actions.DISCONNECT, actions.RECOVER)
        is_plain = is_plain or (table.step == SPENDING and not table.used & USED_REPAIR)
        return {
            action: self._crews_score(action, choice) + (_POOR if is_plain else 0.0)
            for action in legal
            if not self._loses(action)
        }

    def _crews_score(self, action: int, choice: int) -> float:
        table, hand = self._outlook.table, self._outlook.crew.hand
        verb, card = verb_of(action), object_of(action)
        if verb == actions.DISCARD:
            least = self._worth(object_of(choice))
            return _CLOSE_CARD + least - self._worth(card) if least > 0.0 else -self._worth(card)
        if verb == actions.TAKE:
            return _CLOSE_CARD + self._worth(card) - self._worth(object_of(choice))
        if verb == actions.GIVE:
            return 1.0 if card < LOGIC_COUNT and has(hand.plan.live & ~hand.logic_in_pairs(), card) else _POOR
        if verb == actions.END:
            return _POOR if table.draw_count(table.decider, table.at[table.decider]) else 2.0
        if verb == actions.SPEND:
            return 2.0 if table.needs_repair(table.at[table.decider]) else _POOR
        return _POOR if verb == actions.ASK else 2.0

    def _worth(self, card: int) -> float:
        outlook = self._outlook
        copies = outlook.table.hands[outlook.seat].count(card)
        is_taking = outlook.table.step == TAKING
        return outlook.crew.hand.worth(card, copies if is_taking else copies - 1)

    def _loses(self, action: int) -> bool:
        table = self._outlook.table
        if verb_of(action) != actions.DISCONNECT:
            return False
        return table.is_dead_end(table.trashed_logic | RUN << object_of(action), table.disconnects + 1)
