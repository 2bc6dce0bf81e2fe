"""A forecast, as short sentences for the seat that would take the action."""

from typing import Final

from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.rules.triggers import When
from odyssey.games.hal.schema import events
from odyssey.games.hal.schema.forecast import Forecast, Wait
from odyssey.games.hal.words.events import lip_reading, sentence, termination
from odyssey.games.hal.words.grammar import capital, counted, listed
from odyssey.games.hal.words.names import door_name, out_of_threshold, system_name

_NEXT_COMES: Final = {
    "pick-scan": "You then pick a crew member, who must discard a card of their choice if they have any.",
    "pick-target": "You pick a crew member and name a card. If they have it, they discard it.",
}


def warning(forecast: Forecast) -> str:
    """For an action that a person is asked to confirm (6.11, 8.4), or else nothing."""
    for event in forecast["events"]:
        if event["type"] == "end" and event["reason"] == "no-sequence":
            return "The logic cards left after this could never finish the disconnection. HAL would win at once."
        if event["type"] == "spend" and not event["removed"] and not event["malfunctions"]:
            return f"{capital(system_name(event['system']))} has no malfunctions left, so this card would be wasted."
    return ""


def preview(rules: Ruleset, seat: int, forecast: Forecast, is_for_an_ability: bool) -> list[str]:
    """What an ability does is put in the log's own words."""
    told = forecast["events"]
    own = next((place for place, event in enumerate(told) if event["type"] in ("ability", "announce")), len(told))
    own = 0 if is_for_an_ability else own
    said = [_foreseen(rules, seat, event, forecast) for event in told[:own]]
    said += [sentence(rules, event) for event in told[own:] if _is_news(event, is_for_an_ability)]
    if forecast["is_cut_short"]:
        said.append("What follows depends on cards that you cannot see.")
    said += [_awaited(rules, seat, wait, forecast) for wait in forecast["waits"]]
    draw, unknown = forecast["draw_there"], forecast["hangs_on"]
    if draw is not None:
        said.append(f"You can draw {counted(draw, 'card')} there." if draw else "You draw nothing there.")
    if unknown is not None:
        said.append(f"It hits only if {rules.names[unknown]} holds one.")
    return list(filter(None, said))


def _is_news(event: events.Happened, is_for_an_ability: bool) -> bool:
    if event["type"] == "ability":
        return not (event["by_hand"] and is_for_an_ability)
    return event["type"] not in ("turn", "turn-down")


def _foreseen(rules: Ruleset, seat: int, event: events.Happened, forecast: Forecast) -> str:
    """Nothing is said of what the action's label already says."""
    if event["type"] == "end":
        if seat == HAL and seat in event["winners"]:
            return "You win."
        return "HAL is disconnected, and the crew win." if seat in event["winners"] else sentence(rules, event)
    if event["type"] == "show" and event["card"] == "lip-read":
        return lip_reading(rules)
    if event["type"] == "play" and "system" in event:
        count = out_of_threshold(rules, event["system"], event["malfunctions"])
        return f"{capital(system_name(event['system']))} goes to {count}."
    if event["type"] == "play" and "door" in event:
        return f"{capital(door_name(event['door']))} closes, and the card is trashed."
    if event["type"] == "terminate":
        return termination(rules, event["system"])
    if event["type"] == "pick" and event["empty"]:
        return "That hand is empty: there is no card to lose."
    if event["type"] == "target" and not event["hit"]:
        return f"{rules.names[event['target']]} cannot have that card: it will miss."
    if event["type"] == "spend":
        return _spent(event, forecast["could_remove"] or 0)
    if event["type"] == "shift":
        return sentence(rules, event)
    if event["type"] == "restore":
        return f"{capital(system_name(event['system']))} works again."
    if event["type"] == "open" and "without_card" in event:
        return f"{capital(door_name(event['door']))} stays open for good."
    if event["type"] == "open":
        return "Your Open card is trashed, and the door stays open for good."
    if event["type"] == "cancel":
        return "HAL discards it, and refills its hand."
    if event["type"] == "recover" and "without_card" not in event:
        return "You discard Recover."
    if event["type"] == "disconnect" and event["disconnects"] < rules.disconnects_to_win:
        return f"The run is trashed, and HAL's hand size drops to {event['size']}."
    return ""


def _spent(event: events.Spent, could_remove: int) -> str:
    removes = f"It removes {counted(event['removed'], 'malfunction')}, leaving {event['malfunctions']}."
    return f"{removes} It could have removed {could_remove}." if event["removed"] < could_remove else removes


def _awaited(rules: Ruleset, seat: int, wait: Wait, forecast: Forecast) -> str:
    step, is_yours = wait["step"], seat in wait["seats"]
    who = listed([rules.names[other] for other in wait["seats"]])
    if step == "over-limit" and is_yours:
        return f"You must then discard down to {forecast['hand_limit']}."
    if step == "over-limit":
        return f"{who} must then discard down to the hand limit."
    if step == "sift":
        return "You then discard any one card." if is_yours else f"{who} then discards any one card."
    if step == "offer":
        return "You then decide on your ability." if is_yours else f"{who} then decides on an ability."
    if step == "choose":
        return "You then make a choice." if is_yours else f"{who} then makes a choice."
    if step == "take" and is_yours:
        return "You then take a card from the discards."
    if step == "show" and not is_yours:
        return "HAL then shows a card."
    if step in _NEXT_COMES and not is_yours:
        return "HAL then picks a crew member."
    if step in _NEXT_COMES and rules.awaited.has(When.PICKED):
        return "You then pick a crew member. An ability may answer that."
    return _NEXT_COMES.get(step, "")
