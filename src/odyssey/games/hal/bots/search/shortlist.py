"""The few actions that are worth searching at a decision, the judgement's own choice first."""

from typing import Final, final

from odyssey.games.hal.bots.knowledge.hearsay import NOWHERE
from odyssey.games.hal.bots.policy.crew import OUT_OF_REACH
from odyssey.games.hal.bots.policy.deeds import would_lose
from odyssey.games.hal.bots.policy.hal import WINS
from odyssey.games.hal.bots.policy.outlook import Outlook
from odyssey.games.hal.bots.policy.trials import special_actions
from odyssey.games.hal.rules.actions.ask import Ask
from odyssey.games.hal.rules.actions.give import Give
from odyssey.games.hal.rules.actions.pick import Pick
from odyssey.games.hal.rules.actions.play import Play
from odyssey.games.hal.rules.actions.use import Use
from odyssey.games.hal.rules.pieces.cards import LIP_READ
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import ACTING, HAL, PLAYING, SHOWING, SPENDING, TAKING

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
        self.is_settled: bool = not close or outlook.is_bound() or self._is_awaited()
        self.second_bests: list[int] = [] if self.is_settled else close[: _MOST - 1]
        table = outlook.table
        opens_a_turn = table.step == PLAYING or (table.step == ACTING and not table.done)
        self.effort: float = 1.0 if opens_a_turn else _SMALL_EFFORT
        self.actions: list[int] = [choice, *rivals[: min(_MOST - 1, max(len(close), _FOR_HINTS - 1))]]

    def _is_awaited(self) -> bool:
        """A bot that has been called to a meeting, or asked for a card, keeps to its plain judgement of when."""
        outlook = self._outlook
        if outlook.seat == HAL or outlook.table.step != ACTING or outlook.table.is_lip_reading():
            return False
        needs = outlook.hearsay.needs
        return outlook.hearsay.summons[outlook.seat] != NOWHERE or any(
            needs[seat].meets(outlook.cards.held) for seat in range(1, len(needs)) if seat != outlook.seat
        )

    def _hals_scores(self, legal: list[int], choice: int) -> dict[int, float]:
        """Above zero for a real rival to the choice."""
        table, hal, actions = self._outlook.table, self._outlook.hal, self._outlook.table.actions
        chosen = actions.target_of(choice)
        wins = isinstance(actions.action_of(choice), Play) and hal.worth(chosen) >= WINS
        scores: dict[int, float] = {}
        for number in legal:
            action, card = actions.action_of(number), actions.target_of(number)
            if action is actions.play_hidden and table.shown.holds(card):
                scores[number] = _POOR
            elif isinstance(action, Play):
                scores[number] = _POOR if wins else 50.0 + hal.worth(card)
            elif action is actions.name:
                scores[number] = 2.0 if self._outlook.hearsay.holds[table.subject].has(card) else _POOR + float(card)
            elif isinstance(action, Pick):
                scores[number] = 1.0
            else:
                matters = table.step != SHOWING or LIP_READ in (card, chosen)
                scores[number] = (10.0 if matters else _POOR) - hal.keep(card)
        return scores

    def _crews_scores(self, legal: list[int], choice: int) -> dict[int, float]:
        table, crew, actions = self._outlook.table, self._outlook.crew, self._outlook.table.actions
        if table.step == ACTING and not table.done and crew.may(actions.move):
            best = crew.scores[crew.survey()]
            here = table.at[self._outlook.seat]
            scores: dict[int, float] = {
                crew.act() if space == here else actions.move.number(space): score - best + _CLOSE_MOVE
                for space, score in enumerate(crew.scores)
                if score > OUT_OF_REACH
            }
            scores |= dict.fromkeys(special_actions(table, self._outlook.seat), _CLOSE_MOVE / 2)
            if len(scores) > 1:
                return scores
        is_plain = actions.action_of(choice) in (actions.disconnect, actions.recover)
        is_plain = is_plain or (table.step == SPENDING and not table.cards_so_far)
        return {
            number: self._crews_score(number, choice) + (_POOR if is_plain else 0.0)
            for number in legal
            if self._is_thinkable(number)
        }

    def _is_thinkable(self, number: int) -> bool:
        table = self._outlook.table
        action = table.actions.action_of(number)
        if action is table.actions.disconnect:
            return not would_lose(table, table.actions.target_of(number))
        return not (isinstance(action, Use) and action.ability.by_hand)

    def _crews_score(self, number: int, choice: int) -> float:
        table, seat, actions = self._outlook.table, self._outlook.seat, self._outlook.table.actions
        action, card = actions.action_of(number), actions.target_of(number)
        if action is actions.discard:
            least = self._worth(actions.target_of(choice))
            return _CLOSE_CARD + least - self._worth(card) if least > 0.0 else -self._worth(card)
        if action is actions.take:
            return _CLOSE_CARD + self._worth(card) - self._worth(actions.target_of(choice))
        if isinstance(action, Give):
            return 1.0 if self._outlook.cards.is_spare_logic(card) else _POOR
        if action is actions.end_turn:
            return _POOR if actions.draw.obstacle(table, seat) is Why.OK else 2.0
        if action is actions.spend:
            return 2.0 if table.malfunctions[table.repairing] else _POOR
        return _POOR if isinstance(action, Ask) else 2.0

    def _worth(self, card: int) -> float:
        table = self._outlook.table
        copies = table.hands[self._outlook.seat].count(card)
        return self._outlook.cards.worth(card, copies > (0 if table.step == TAKING else 1))
