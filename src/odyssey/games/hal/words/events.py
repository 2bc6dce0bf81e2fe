"""The log's sentence for each event. It tells no more than the fields that it is given."""

from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.schema import events
from odyssey.games.hal.words.abilities import ability_sentence
from odyssey.games.hal.words.grammar import capital, counted
from odyssey.games.hal.words.names import (
    ENDING_TEXTS,
    card_name,
    card_names,
    cost_of_losing,
    door_name,
    run_name,
    space_name,
    standing_of,
    system_name,
)


def sentence(rules: Ruleset, event: events.Happened) -> str:
    if event["type"] == "end":
        return ENDING_TEXTS[event["reason"]]
    who = rules.names[event["seat"]]
    if event["type"] == "begin":
        return f"The crew start in the pod bay, and {who} has the monolith."
    if event["type"] == "deal" or event["type"] == "draw":
        return _drew(who, event)
    if event["type"] == "turn":
        more = event["opening_turns"]
        return f"{who}'s turn, with {counted(more, 'more opening turn')} to come." if more else f"{who}'s turn."
    if event["type"] == "reshuffle":
        return f"{who if event['deck'] == 'hal' else 'The crew'}'s discards are shuffled into a new deck."
    if event["type"] == "show":
        shows = f"HAL shows {card_name(event['card'])}."
        return f"{shows} {lip_reading(rules)}" if event["card"] == "lip-read" else shows
    if event["type"] == "play":
        return _played(rules, event)
    if event["type"] == "pass":
        return "HAL has no card to play, and passes."
    if event["type"] == "terminate":
        return termination(rules, event["system"])
    if event["type"] == "pick":
        return _picked(rules.names[event["target"]], event)
    if event["type"] == "scan":
        return f"{who} reveals and discards {card_name(event['card'])}."
    if event["type"] == "target":
        member = rules.names[event["target"]]
        outcome = f"{member} reveals and discards it." if event["hit"] else f"{member} does not have it."
        return f"HAL names {card_name(event['card'])}. {outcome}"
    if event["type"] == "discard":
        if "card" in event:
            return f"{who} discards {card_name(event['card'])}."
        return "HAL discards a hidden card." if event["seat"] == HAL else f"{who} discards a card."
    if event["type"] == "move":
        return f"{who} moves to {space_name(rules, event['to'])}."
    if event["type"] == "give":
        return f"{who} gives {rules.names[event['to']]} {card_name(event['card']) if 'card' in event else 'a card'}."
    if event["type"] == "ask":
        return f"{who} asks {rules.names[event['to']]} for a card."
    if event["type"] == "decline":
        return f"{who} gives {rules.names[event['to']]} nothing."
    if event["type"] == "repair":
        return f"{who} starts to repair {system_name(event['system'])}."
    if event["type"] == "spend":
        removed = counted(event["removed"], "malfunction") if event["removed"] else "nothing"
        return f"{who} spends {card_name(event['card'])} and removes {removed}."
    if event["type"] == "repaired":
        return f"{who} finishes the repair. {standing_of(rules, event['system'], event['malfunctions'])}"
    if event["type"] == "restore":
        return f"{capital(system_name(event['system']))} works again."
    if event["type"] == "open":
        return f"{who} opens {door_name(event['door'])} for good."
    if event["type"] == "cancel":
        return f"{who} cancels HAL's {card_name(event['card'])}."
    if event["type"] == "recover":
        return _recovered(who, event)
    if event["type"] == "take":
        return f"{who} takes {card_name(event['card']) if 'card' in event else 'a card from the discards'}."
    if event["type"] == "disconnect":
        made = f"Disconnect {event['disconnects']} of {rules.disconnects_to_win}"
        return f"{who} trashes {run_name(event['cards'])}: {made}."
    if event["type"] == "end-turn":
        return f"{who} ends the turn without drawing."
    return ability_sentence(rules, event)


def lip_reading(rules: Ruleset) -> str:
    if any(rules.could_alter(seat, frozenset([Why.LIP_READ.id, Why.SILENCED.id])) for seat in rules.crew_seats):
        return "The crew cannot talk or give cards, except as their abilities allow."
    return "The crew cannot talk or give cards."


def termination(rules: Ruleset, system: str) -> str:
    terminated = f"{capital(system_name(system))} is terminated"
    return f"{terminated}." if system == "life" else f"{terminated}: {cost_of_losing(rules, system)}."


def _drew(who: str, event: events.Drew) -> str:
    count = event["count"]
    amount = "a card" if count == 1 else f"{count} cards" if count else "nothing"
    cards = card_names(event["cards"]) if "cards" in event else amount
    return f"{who} is dealt {cards}." if event["type"] == "deal" else f"{who} draws {cards}."


def _played(rules: Ruleset, event: events.Played) -> str:
    if "door" in event:
        return f"HAL plays a {event['from']} card and closes {door_name(event['door'])}."
    plays = f"HAL plays a {event['from']} {card_name(event['card'])}."
    return f"{plays} {standing_of(rules, event['system'], event['malfunctions'])}" if "system" in event else plays


def _picked(member: str, event: events.Picked) -> str:
    picks = f"HAL scans {member}" if event["card"] == "scan" else f"HAL targets {member}"
    return f"{picks}, who has no cards." if event["empty"] else f"{picks}."


def _recovered(who: str, event: events.Recovered) -> str:
    if "without_card" in event:
        looks = f"{who} looks through the discards"
    else:
        looks = f"{who} plays Recover and looks through the discards"
    return f"{looks}: {card_names(event['cards'])}." if "cards" in event else f"{looks}."
