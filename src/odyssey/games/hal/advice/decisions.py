"""A seat's decision in words: a prompt, and each legal action's label, certain effects and warning."""

from odyssey.core.facts import Choice
from odyssey.games.hal.advice.details import detail_of
from odyssey.games.hal.advice.forecasts import forecast_of
from odyssey.games.hal.rules.actions.discard import reveals_discard
from odyssey.games.hal.rules.referee import Referee
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.schema.details import Detail, HalDecision
from odyssey.games.hal.schema.ids import STEP_IDS
from odyssey.games.hal.words.labels import label
from odyssey.games.hal.words.previews import preview, warning
from odyssey.games.hal.words.prompts import prompt


def decision_of(referee: Referee, known: Table, seat: int) -> HalDecision:
    """`known` holds only what the seat knows, and the seat has a decision to make."""
    phase, legal = referee.phase(known), referee.legal(known, seat)
    return {
        "kind": STEP_IDS[known.step],
        "prompt": prompt(known, seat),
        "rule": phase.rule(known),
        "forced": len(legal) == 1 and phase.has_one_answer_for_all_to_see(known, seat),
        "actions": [_choice(referee, known, seat, number) for number in legal],
    }


def _choice(referee: Referee, known: Table, seat: int, number: int) -> Choice[Detail]:
    actions = referee.actions
    detail = detail_of(known, seat, actions.action_of(number), actions.target_of(number))
    could_draw = known.draw_count(seat, known.at[seat]) > 0
    choice: Choice[Detail] = {
        "name": actions.names[number],
        "label": label(known.rules, STEP_IDS[known.step], detail, could_draw, reveals_discard(known, seat)),
        "detail": detail,
    }
    is_for_an_ability = "character" in detail or bool(known.agenda) or known.interrupted is not None
    forecast = forecast_of(referee, known, seat, number)
    if caution := warning(forecast):
        choice["warning"] = caution
    elif sentences := preview(known.rules, seat, forecast, is_for_an_ability):
        choice["preview"] = sentences
    return choice
