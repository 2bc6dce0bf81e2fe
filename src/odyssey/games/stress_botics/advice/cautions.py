"""Why a person might not mean an action."""

from odyssey.games.stress_botics.advice.forecasts import certainly
from odyssey.games.stress_botics.advice.trials import copy_of
from odyssey.games.stress_botics.rules import delivery
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.actions.attack import Attack
from odyssey.games.stress_botics.rules.actions.boost import Boost
from odyssey.games.stress_botics.rules.actions.deliver import Deliver, DeliverAlphabot
from odyssey.games.stress_botics.rules.actions.keep import DiscardPlayed, Keep
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.referee import Referee
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.forecast import BoostUse, Caution, Forecast


def caution_from(forecast: Forecast, seat: int, family: str) -> Caution | None:
    """From what the action is certain to bring about."""
    if family in ("move", "force"):
        if any(event["type"] == "no-delivery" for event in forecast["events"]):
            return "no-delivery"
        if forecast["deliveries"] and all(price["cargo_cards"] for price in forecast["deliveries"]):
            return "dear-delivery"
    if family in ("store", "store-one", "choose", "pay", "install"):
        return None
    falls_short = certainly(forecast, seat, "no-room") > 0
    if (falls_short or forecast["wasted"]) and certainly(forecast, seat, "pay") > 0:
        return "pays-for-less"
    return "no-room" if falls_short else None


def caution_for(referee: Referee, known: Table, bot: Betabot, action: Action, target: int) -> Caution | None:
    """From what the action gives up."""
    actions = referee.actions
    if action is actions.ready and bot.hand and not bot.program:
        return "no-program"
    if action is actions.reveal and _is_idle(referee, known, bot.seat):
        return "idle-card"
    if action is actions.slot_battery and bot.markers and len(bot.batteries) == delivery.batteries_needed(known, bot):
        return "battery-short"
    if action is actions.send and actions.load_all.number() in known.legal:
        return "could-load-more"
    if action is actions.install and bot.items[target] != T.NONE:
        empty = [slot for slot, item in enumerate(bot.items) if item == T.NONE]
        return "needless-cover" if any(action.number(slot) in known.legal for slot in empty) else None
    if (action is actions.keep or action is actions.discard_played) and not known.captive_used:
        is_untouched = known.uses >= (2 if known.boosted else 1)
        return "unused-card" if is_untouched and _deeds(referee, known) else None
    return None


def boost_use(referee: Referee, boosted: Table) -> BoostUse:
    """From the table as it is after the boost."""
    deeds = _deeds(referee, boosted)
    if any(isinstance(deed, (Deliver, DeliverAlphabot)) for deed in deeds):
        return "deliver"
    if any(isinstance(deed, Attack) for deed in deeds):
        return "attack"
    return "again" if deeds else "nothing"


def _deeds(referee: Referee, table: Table) -> list[Action | None]:
    """What the action of the card in play could do now."""
    found: list[int] = []
    referee.actions.deeds.list_legal(table, table.bots[table.pending[0].seat], found)
    return [referee.phases[S.ACT].action_of(number) for number in found]


def _is_idle(referee: Referee, known: Table, seat: int) -> bool:
    """Whether the next card, boosted if it can be, would offer nothing but its own discarding or keeping."""
    table = copy_of(known)
    referee.play(table, seat, referee.actions.reveal.number())
    for number in table.legal:
        action = referee.action_of(table, number)
        if isinstance(action, Boost):
            boosted = copy_of(table)
            referee.answer(boosted, seat, number)
            if _deeds(referee, boosted):
                return False
        elif not isinstance(action, (Keep, DiscardPlayed)):
            return False
    return True
