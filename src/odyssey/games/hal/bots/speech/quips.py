"""A crew bot's banter, on what everyone has just seen. No line is used twice at one table."""

from typing import Final

from odyssey.core.text import Banter
from odyssey.games.hal.bots.policy.outlook import Outlook
from odyssey.games.hal.rules.pieces.ship import POD
from odyssey.games.hal.schema.events import Event

_TO_HAL: Final = ["Nice try, HAL.", "You'll get nothing out of me, HAL.", "Ask your sensors, HAL."]
_THANKS: Final = ["Thanks, {}.", "Much obliged, {}.", "Safely received, {}."]
_RESCUED: Final = ["Thank you, {}. It was getting cramped in here.", "I owe you one, {}."]
_DISCONNECTED: Final = [
    "That's one less thing on your mind, HAL.",
    "Feeling lighter, HAL?",
    "Did you notice that, HAL?",
]
_ONE_TO_GO: Final = ["One more, and we can all get some sleep.", "Nearly there. One more."]
_TARGETED: Final = ["Ouch. I was using that.", "Someone has been listening.", "I'll be wanting that back, HAL."]
_MISSED: Final = ["Wrong, HAL.", "Guess again, HAL."]
_UNGAGGED: Final = ["That's better. Where were we?", "Good to hear your voices again."]
_RESTORED: Final = ["There. Good as new, nearly.", "Working again. You're welcome, HAL."]


def quip(outlook: Outlook) -> Banter | None:
    dialogue = outlook.memory.dialogue
    lines = _TO_HAL if dialogue.is_asked_by_hal else []
    for event in dialogue.unremarked:
        lines = lines or _lines_on(outlook, event)
    unused = [line for line in lines if not any(said.startswith(line[:7]) for said in dialogue.quips)]
    return Banter(unused[dialogue.lines % len(unused)]) if unused else None


def _lines_on(outlook: Outlook, event: Event) -> list[str]:
    table, seat = outlook.table, outlook.seat
    if event["type"] == "give" and event["to"] == seat:
        return [line.format(table.rules.names[event["seat"]]) for line in _THANKS]
    if event["type"] == "open" and event["door"] == "pod" and table.at[seat] == POD and event["seat"] != seat:
        return [line.format(table.rules.names[event["seat"]]) for line in _RESCUED]
    if event["type"] == "target" and event["target"] == seat:
        return _TARGETED if event["hit"] else _MISSED
    if event.get("seat") != seat:
        return []
    if event["type"] == "disconnect":
        return _ONE_TO_GO if event["disconnects"] + 1 == table.rules.disconnects_to_win else _DISCONNECTED
    if event["type"] == "cancel" and event["card"] == "lip-read":
        return _UNGAGGED
    return _RESTORED if event["type"] == "restore" else []
