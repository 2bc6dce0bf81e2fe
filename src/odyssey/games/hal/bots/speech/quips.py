"""A crew bot's banter, on what everyone has just seen or heard. No line is used twice at one table."""

import re
from typing import Final

from odyssey.core.game import game_of
from odyssey.core.text import Banter
from odyssey.games.hal.bots.policy.outlook import Outlook
from odyssey.games.hal.rules.pieces.ship import POD
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.schema.events import Event, Talked
from odyssey.games.hal.talk.part import talk_of
from odyssey.games.hal.talk.voice import longest_stretch

# {} is the teammate concerned.
QUIPS: Final = {
    "asked-by-hal": ["Nice try, HAL.", "You'll get nothing out of me, HAL.", "Ask your sensors, HAL."],
    "given": ["Thanks a lot, {}.", "Much obliged, {}.", "Safely received, {}.", "You're a marvel, {}."],
    "rescued": ["Thank you, {}. It was getting cramped in here.", "I owe you one, {}."],
    "shut-in": ["That was the pod door, wasn't it?", "Very funny, HAL."],
    "disconnected": ["That's one less thing on your mind, HAL.", "Feeling lighter, HAL?", "Did you notice that, HAL?"],
    "one-to-go": ["One more, and we can all get some sleep.", "Nearly there. One more."],
    "targeted": ["Ouch. I was using that.", "Someone has been listening.", "I'll be wanting that back, HAL."],
    "missed": ["Wrong, HAL.", "Guess again, HAL."],
    "ungagged": ["That's better. Where were we?", "Good to hear your voices again."],
    "restored": ["There. Good as new, nearly.", "Working again. You're welcome, HAL."],
    "gravity": ["There goes my coffee.", "Which way was the floor?"],
    "memory": ["What was I saying?", "I knew I should have written things down."],
    "comms": ["Nothing but static out there.", "So much for calling home."],
    "greeted": ["Good to have you aboard, {}.", "Hello, {}. Lovely day for it."],
    "thanked": ["Any time, {}.", "Don't mention it, {}. HAL is listening.", "All part of the service, {}."],
    "praised": ["I have my moments, {}.", "Kind of you to notice, {}."],
    "apologised": ["No harm done, {}. Probably.", "We'll laugh about it on the way home, {}."],
}
_COURTESIES: Final = {
    "greeted": re.compile(r"\W*(hi|hello|hey|good (morning|evening|luck)|gl|glhf)\b"),
    "thanked": re.compile(r".*\b(thanks|thank you|thx|ty|cheers)\b"),
    "praised": re.compile(r".*\b(well (done|played)|(nice|good|great) (one|move|job|work))\b"),
    "apologised": re.compile(r"\W*(sorry|oops|my (bad|fault|mistake))\b"),
}


def quip(outlook: Outlook) -> Banter | None:
    dialogue = outlook.memory.dialogue
    occasions = [("asked-by-hal", HAL)] if dialogue.is_asked_by_hal else []
    occasions += [(_occasion(outlook, event), event["seat"]) for event in dialogue.unremarked if event["type"] != "end"]
    said = "\n".join(dialogue.quips)
    for occasion, seat in occasions:
        if unused := [line for line in QUIPS.get(occasion, []) if longest_stretch(line) not in said]:
            return Banter(
                unused[dialogue.lines % len(unused)].format(talk_of(game_of(outlook.table)).names.familiar(seat))
            )
    return None


def _occasion(outlook: Outlook, event: Event) -> str:
    table, seat = outlook.table, outlook.seat
    if event["type"] == "talk":
        return _courtesy(outlook, event)
    if event["type"] == "give" and event["to"] == seat:
        return "given"
    if event["type"] in ("open", "play") and event.get("door") == "pod" and table.at[seat] == POD:
        return "shut-in" if event["type"] == "play" else "rescued" if event.get("seat") != seat else ""
    if event["type"] == "target" and event["target"] == seat:
        return "targeted" if event["hit"] else "missed"
    if event["type"] == "terminate":
        return event["system"] if table.monolith == seat else ""
    if event.get("seat") != seat:
        return ""
    if event["type"] == "disconnect":
        return "one-to-go" if event["disconnects"] + 1 == table.rules.disconnects_to_win else "disconnected"
    if event["type"] == "cancel" and event["card"] == "lip-read":
        return "ungagged"
    return "restored" if event["type"] == "restore" else ""


def _courtesy(outlook: Outlook, line: Talked) -> str:
    """Thanks and praise that name nobody are for whoever last did or said something."""
    dialogue, text = outlook.memory.dialogue, line["text"].lower()
    courtesy = next((name for name, words in _COURTESIES.items() if words.match(text)), "")
    named = talk_of(game_of(outlook.table)).reader.seats_named(text) if courtesy else []
    if named:
        return courtesy if outlook.seat in named else ""
    return courtesy if courtesy in ("greeted", "apologised") or outlook.seat == dialogue.last_heard_from else ""
