"""Playing an action on a copy that holds only what the seat knows, for as long as the outcome is certain."""

from typing import cast

from odyssey.games.hal.rules.actions.move import Move
from odyssey.games.hal.rules.actions.name import Name
from odyssey.games.hal.rules.actions.repair import Spend
from odyssey.games.hal.rules.referee import Referee
from odyssey.games.hal.rules.steps import ACTING, OVER, SIFTING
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
        "hand_limit": known.hand_limit(seat),
        "draw_there": None,
        "could_remove": None,
    }
    if isinstance(action, Name) and _could_hold(known, known.subject, target):
        forecast["hangs_on"] = int(known.subject)
        return forecast
    if isinstance(action, Spend):
        forecast["could_remove"] = int(known.repair_strength(seat, target, known.system_at(seat)))

    after = cast(Table, known.copy_table())
    action.perform(after, seat, target)
    forecast["events"] = [cast(Happened, event.told_to(seat, 0)) for event in after.history()]
    forecast["waits"] = _waits(referee, after)
    forecast["hand_limit"] = after.hand_limit(seat)
    if isinstance(action, Move) and after.step == ACTING and after.at[seat] == target:
        forecast["draw_there"] = min(int(after.draw_count(seat, target)), cards_left(after))
    return forecast


def cards_left(table: Table) -> int:
    """The most that the crew could draw (3.6)."""
    return len(table.crew_deck) + len(table.crew_discard)


def _could_hold(known: Table, member: int, card: int) -> bool:
    return bool(known.hands[member]) and known.crew_trash().count(card) < known.rules.crew_cards.count(card)


def _waits(referee: Referee, after: Table) -> list[Wait]:
    """Which card is discarded makes no difference to the next decision, so this plays on through such a choice."""
    waits: list[Wait] = []
    while after.step != OVER:
        waits.append({"step": STEP_IDS[after.step], "seats": after.deciders()})
        if after.step != SIFTING:
            break
        referee.actions.discard.perform(after, after.decider, after.hands[after.decider].card_at(0))
    return waits
