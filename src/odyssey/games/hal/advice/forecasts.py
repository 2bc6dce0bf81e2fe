"""Playing an action on a copy that holds only what the seat knows, for as long as the outcome is certain."""

from typing import cast

from odyssey.core.events import SPECTATOR, Event
from odyssey.games.hal.rules.actions.move import Move
from odyssey.games.hal.rules.actions.name import Name
from odyssey.games.hal.rules.actions.repair import Spend
from odyssey.games.hal.rules.referee import Referee
from odyssey.games.hal.rules.steps import ACTING, NOBODY, OVER, SIFTING
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.schema.events import Happened
from odyssey.games.hal.schema.forecast import Forecast, Wait
from odyssey.games.hal.schema.ids import STEP_IDS


def forecast_of(referee: Referee, known: Table, seat: int, number: int) -> Forecast:
    action, target = referee.actions.action_of(number), referee.actions.target_of(number)
    forecast: Forecast = {
        "events": [],
        "waits": [],
        "hangs_on": None,
        "is_cut_short": False,
        "hand_limit": known.hand_limit(seat),
        "draw_there": None,
        "could_remove": None,
    }
    if isinstance(action, Name) and _could_hold(known, known.subject, target):
        forecast["hangs_on"] = int(known.subject)
        return forecast
    if isinstance(action, Spend):
        forecast["could_remove"] = int(known.repair_strength(seat, target, known.repairing))

    after = cast(Table, known.copy_table())
    after.is_forecast = True
    action.perform(after, seat, target)
    forecast["events"] = [_certain_part(event) for event in after.history()]
    forecast["is_cut_short"] = _is_cut_short(after)
    forecast["waits"] = _waits(referee, after)
    forecast["hand_limit"] = after.hand_limit(seat)
    if isinstance(action, Move) and after.step == ACTING and after.decider == seat and after.at[seat] == target:
        forecast["draw_there"] = min(after.draw_count(seat, target), after.cards_left_to_draw())
    return forecast


def _certain_part(event: Event) -> Happened:
    """The public part, less any cards that were turned up."""
    told = event.told_to(SPECTATOR, 0)
    if event.type in ("reveal", "shift"):
        told.pop("cards", None)
    return cast(Happened, told)


def _is_cut_short(after: Table) -> bool:
    return after.step != OVER and after.decider == NOBODY


def _could_hold(known: Table, member: int, card: int) -> bool:
    return bool(known.hands[member]) and known.crew_trash().count(card) < known.rules.crew_cards.count(card)


def _waits(referee: Referee, after: Table) -> list[Wait]:
    """Which card is discarded makes no difference to the next decision, so this plays on through such a choice."""
    waits: list[Wait] = []
    while after.step != OVER and not _is_cut_short(after):
        waits.append({"step": STEP_IDS[after.step], "seats": after.deciders()})
        if after.step != SIFTING:
            break
        referee.actions.discard.perform(after, after.decider, after.hands[after.decider].card_at(0))
    return waits
