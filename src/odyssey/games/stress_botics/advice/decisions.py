"""A seat's decision in words: a prompt, and each legal action's label, certain effects and warning."""

from typing import Final

from odyssey.core.facts import Choice, Decision
from odyssey.games.stress_botics.advice.cautions import boost_use, caution_for, caution_from
from odyssey.games.stress_botics.advice.details import add_ability, add_outcome, detail_of
from odyssey.games.stress_botics.advice.forecasts import forecast_of
from odyssey.games.stress_botics.advice.trials import Trial, trial_of
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.actions.boost import Boost
from odyssey.games.stress_botics.rules.actions.draw import DrawTwo
from odyssey.games.stress_botics.rules.actions.equip import Buy, Equip
from odyssey.games.stress_botics.rules.actions.load import Load, LoadAll, LoadBattery
from odyssey.games.stress_botics.rules.actions.move import Travel
from odyssey.games.stress_botics.rules.actions.use import option_of
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.referee import Referee
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.details import Detail
from odyssey.games.stress_botics.words import previews
from odyssey.games.stress_botics.words.abilities import item_text
from odyssey.games.stress_botics.words.labels import label
from odyssey.games.stress_botics.words.names import Wording
from odyssey.games.stress_botics.words.prompts import question

_ABOUT_CARDS: Final = (S.DRAW, S.PROGRAM, S.TURN, S.DISCARD)
"""Their labels say all that these do."""


def decision_of(referee: Referee, say: Wording, known: Table, seat: int) -> Decision[Detail]:
    """`known` holds only what the seat knows, and the seat has a decision to make."""
    bot, legal = known.bots[seat], referee.legal(known, seat)
    kind, prompt = question(say, known, bot, [referee.action_of(known, number) for number in legal])
    return {
        "kind": kind,
        "prompt": prompt,
        # Nobody else can tell that a program is full, only that a betabot has no cards at all.
        "forced": len(legal) == 1 and not (kind == "program" and bot.program),
        "actions": [_choice(referee, say, known, bot, number, len(legal) > 1) for number in legal],
    }


def _choice(
    referee: Referee, say: Wording, known: Table, bot: Betabot, number: int, has_others: bool
) -> Choice[Detail]:
    action, target, asked = referee.action_of(known, number), referee.actions.target_of(number), known.asked().kind
    detail = detail_of(known, bot, action, target)
    if action.family == "use":
        add_ability(detail, say, option_of(known, target))
    caution = caution_for(referee, known, bot, action, target)
    lines = _before(say, known, action, target, detail)
    forecast = None
    if asked not in _ABOUT_CARDS:
        trial = trial_of(referee, known, bot.seat, number)
        # A choice of tank is shown with its own effect alone: the next one comes at once, and shows its own.
        forecast = forecast_of(known, trial, through_choices=asked not in (S.GAIN, S.PAY))
        add_outcome(detail, bot.seat, forecast)
        caution = caution or caution_from(forecast, bot.seat, action.family)
        lines += previews.preview(say, bot.seat, forecast) + _after(referee, known, trial, action)
    choice: Choice[Detail] = {
        "name": referee.actions.names[number],
        "label": label(say, known, bot, action, target, detail),
        "detail": detail,
    }
    if lines and lines != [f"{choice['label']}."]:
        choice["preview"] = lines
    if caution and has_others:
        choice["warning"] = previews.warning(bot.seat, caution, forecast)
    return choice


def _before(say: Wording, known: Table, action: Action, target: int, detail: Detail) -> list[str]:
    if isinstance(action, Travel):
        return [previews.way_there(say, detail)]
    if isinstance(action, DrawTwo):
        return [previews.second_card(len(known.decks[target]) > 1)]
    return [item_text(say, target)] if isinstance(action, (Equip, Buy)) else []


def _after(referee: Referee, known: Table, trial: Trial, action: Action) -> list[str]:
    after = trial.table
    if trial.stop or trial.choices:
        return []
    if isinstance(action, Boost):
        return [previews.BOOSTS[boost_use(referee, after)]]
    if isinstance(action, (Load, LoadBattery, LoadAll)):
        return [previews.cargo_is_worth(after.objective_of(known.asked().what).score(after.cargo))]
    return []
