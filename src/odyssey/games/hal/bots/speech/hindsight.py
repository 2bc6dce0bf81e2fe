"""Explaining one's last move, by what everyone saw of it."""

from odyssey.core.game import game_of
from odyssey.games.hal.bots.policy.outlook import Outlook
from odyssey.games.hal.bots.speech import asides
from odyssey.games.hal.bots.speech.remarks import Remark
from odyssey.games.hal.schema.events import Event
from odyssey.games.hal.schema.ids import SYSTEM_IDS
from odyssey.games.hal.talk.part import talk_of
from odyssey.games.hal.words.grammar import counted


def explanation(outlook: Outlook) -> Remark:
    dialogue = outlook.memory.dialogue
    if not dialogue.last_turn:
        return Remark([], [asides.NO_TURN_YET])
    reasons = [reason for event in dialogue.last_turn if (reason := _reason_for(outlook, event, dialogue.last_turn))]
    has_drawn_only = not reasons and not any(event["type"] == "move" for event in dialogue.last_turn)
    if dialogue.was_asked_to and not has_drawn_only:
        reasons.insert(0, "I was keeping my word.")
    return Remark([], reasons[:2] or [_without_an_errand(dialogue.last_turn)])


def _reason_for(outlook: Outlook, event: Event, turn: list[Event]) -> str:
    rules = outlook.table.rules
    if event["type"] == "repair":
        spent = [one for one in turn if one["type"] == "spend"]
        system = SYSTEM_IDS.index(event["system"])
        before = spent[0]["malfunctions"] + spent[0]["removed"] if spent else outlook.table.malfunctions[system]
        margin = rules.thresholds[system] - before
        name = talk_of(game_of(outlook.table)).names.system(event["system"])
        if margin <= 0:
            return f"{name} was down, and we're better off with it working."
        return f"{name} was {counted(margin, 'malfunction')} from failing."
    if event["type"] == "disconnect":
        return "a finished run is safest once it's played."
    if event["type"] == "give":
        return f"that card was more use to {rules.names[event['to']]} than to me."
    if event["type"] == "ask":
        return f"I was hoping that {rules.names[event['to']]} had a card for me."
    if event["type"] == "open":
        return f"{talk_of(game_of(outlook.table)).names.door(event['door'])} was in our way."
    if event["type"] == "cancel":
        is_gag = event["card"] == "lip-read"
        return "Lip Read had us gagged." if is_gag else "that was the worst of the cards that HAL was showing."
    if event["type"] == "recover":
        return "I was hoping to find something useful in the discards."
    return "that was the card that I would miss least." if event["type"] == "scan" else ""


def _without_an_errand(turn: list[Event]) -> str:
    drawn = sum(event["count"] for event in turn if event["type"] == "draw")
    if drawn:
        return f"it was worth {counted(drawn, 'card')}, and I saw no better use for the turn."
    has_moved = any(event["type"] == "move" for event in turn)
    return "it put me in a better place for what comes next." if has_moved else "I saw nothing better to do."
