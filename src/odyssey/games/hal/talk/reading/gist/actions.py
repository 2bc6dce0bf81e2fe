"""What a clause claims about an action or a meeting."""

from typing import Final

from odyssey.games.hal.schema.claims import Claim, Kind
from odyssey.games.hal.talk.reading import nouns
from odyssey.games.hal.talk.reading.gist.moods import NOT, OF_ANOTHER, is_idle, stance
from odyssey.games.hal.talk.reading.gist.sketch import Sketch, pattern
from odyssey.games.hal.talk.reading.holdings import whoever_is_spoken_to

_REPAIR: Final = pattern("repair\\w*|reparation|fix|fixing|mend|mending|patch|patching|duct tape|wrench|restore")
_REPAIRS_ANYTHING: Final = pattern("repair\\w*|reparation|(fix|fixing) (anything|something|stuff|things)")
_SEE_TO: Final = pattern(
    "(on|handle|handling|cover|covering|sort|sorting|take|deal|dealing|babysit|tend|save|saving|rescue|tackle|after"
    "|charge|care|do|doing|attention|touch|bother|CARD|off|look|volunteers?|job|task|got|call|claim|please|ignore"
    "|skip|leave|forget) ~ SYSTEM",
    "SYSTEM ~ (duty|job|problem|responsibility|mine|please|priority|asap|urgent)",
)
_DISCONNECT: Final = pattern(
    "disconnect(ing|ion)?|dc|unplug|unplugging|lobotom\\w+|the plug|(shut|switch|turn) (him|HAL) (down|off)",
)
_PLAYS_A_RUN: Final = pattern(
    "(play|playing|dropping|cash|cashing|slamming|dumping|firing|slam|dump|use|using|fire|with|hit|lay) ~ RUN",
)
_OPEN: Final = pattern("open|opening|unlock|unlocking")
_A_DOOR: Final = pattern("DOOR|door|doors|hatch")
_SHUT: Final = pattern(
    "close|closes|closed|closing|shut|shuts|through|behind|past|via|around|near|by|at|is|are|not the"
)
_RECOVER: Final = pattern(
    "recover(?! from (that|this|it|my))|recovering|if i recovered|retrieve|salvage|dumpster|resurrect|CARD back",
    "back (the |my |our )?CARD",
    "(from|out of|through|search|dig|raid) (\\S+ )?(discard|discards|bin|trash|pile|rubbish|garbage|graveyard)",
)
_CANCEL: Final = pattern(
    "cancel|cancelling|canceling|CARD ~ THREAT|(rid|kill|zap|nuke|remove|ditch|off|deal|stop) ~ THREAT",
)
_DRAW: Final = pattern(
    "(^|(i|will|to|you|should|just|can|us|me|go|please|NAME|am|not|keep|we|better|only|safely|stop) )"
    "(draw|drawing)(?! (you|me|a (?!card)\\S+))",
    "(pick up|take|grab|pull|get|fish for|dig for) (\\S+ ){0,2}cards?$",
    "(pick up|take|grab|pull|get) (\\S+ ){0,2}cards? (now|here|this|from the (deck|pile|top))|top ?deck|hit the deck",
)
_END: Final = pattern("(end|ending|finish|finishing|pass|passing|close|wrap up|skip) (my |your |the |this )?turn")
_MEET: Final = pattern(
    "meet|meeting|gather|gathering|party|together|join|rendezvous|huddle|regroup|assemble|convene|reunion|date|rally",
    "everyone|all of (you|us)|all hands|see you|wait (for )?you|waiting (for )?you|find me|come|with me|to me|^all",
    "group|hug|stack|over here",
)
_TO_A_SPACE: Final = pattern(
    "(to|toward|towards|into|for|visit|reach|enter|make) (\\S+ ){0,2}(SPACE|SYSTEM)",
    "(get|getting|hop|jump|go|going|climb|climbing|step|be|me|you|foot|party|everyone) ~ (in|inside) (the "
    "|that )?(SPACE|SYSTEM)",
    "(SPACE|SYSTEM) (run|trip|bound|next|time|for me|here i come|it is|(is|'s) (too far|out of))",
)
_STAYS: Final = pattern(
    "am (\\S+ )?(in|at|near|close|closest|next|by)|stay|staying|sit|sitting|wait|waiting|remain|remaining|camp",
    "camping|from",
)
_GIVING: Final = pattern(
    "NAME (\\S+ ){0,2}CARD|CARD ~ (to|for|with) (NAME|you)|(?<!^)\\w+ you (\\S+ ){0,2}CARD|CARD ~ NAME 's way",
)
_HAS_NO_MEANS: Final = pattern("i (do )?not (have|got)(?! to)|i have (no|not|nothing)")
_TAKING: Final = pattern("ask|asking|from|tell|take|get (?!NAME|you)|have (?!NAME)|keep|hold")


def of_a_meeting(clause: Sketch) -> list[Claim]:
    is_a_call = len(clause.spaces) == 1 and clause.has(_MEET) and not clause.has(NOT)
    if not is_a_call or is_idle(clause) or clause.has(OF_ANOTHER) or clause.words[0] in ("why", "is", "what", "i"):
        return []
    return [{"kind": "meet", "space": clause.spaces[0]}]


def of_an_action(clause: Sketch, shared: Kind | None) -> list[Claim]:
    deeds = _deeds(clause)
    kind = stance(clause, shared) if deeds and not clause.has(_HAS_NO_MEANS) else None
    is_a_summons = kind == "do" and deeds[0]["action"].startswith("move") and clause.has(_MEET)
    if kind is None or (is_a_summons and "here" not in clause.words):
        return []
    for deed in deeds:
        deed["kind"] = kind
    return deeds


def _deed(verb: str, thing: object = None) -> Claim:
    return {"kind": "will", "action": verb if thing is None else f"{verb} {thing}"}


def _deeds(clause: Sketch) -> list[Claim]:
    """The action that a clause speaks of, with a `kind` that is yet to be settled."""
    cards = nouns.particular(clause.cards)
    if clause.has(_DISCONNECT) or (clause.has(_PLAYS_A_RUN) and "go" not in clause.words):
        return [_deed("disconnect", *clause.runs[:1])]
    if clause.has(_RECOVER):
        wanted = [card for card in cards if card != "recover"]
        return [{"kind": "will", "action": "recover", "card": card} for card in wanted] or [_deed("recover")]
    if clause.has(_CANCEL) and (clause.threats or clause.words[-1] in ("cancel", "it", "something")):
        return [_deed("cancel", *clause.threats[:1])]
    if clause.has(_GIVING) and cards and not clause.has(_TAKING):
        return _gifts(clause, cards)
    if clause.has(_REPAIR) or clause.has(_SEE_TO):
        repairs: list[Claim] = [{"kind": "will", "action": "repair", "system": system} for system in clause.systems]
        return repairs or ([_deed("repair")] if clause.has(_REPAIRS_ANYTHING) else [])
    if clause.has(_A_DOOR) and (clause.has(_OPEN) or (clause.doors and not clause.has(_SHUT))):
        return [_deed("open", door) for door in clause.doors] or [_deed("open")]
    if clause.has(_END):
        return [_deed("end")]
    if clause.has(_DRAW) and not cards:
        return [_deed("draw")]
    if clause.has(_TO_A_SPACE) and not clause.has(_STAYS) and not cards:
        return [_deed("move", clause.spaces[-1])]
    return []


def _gifts(clause: Sketch, cards: list[str]) -> list[Claim]:
    line = clause.line
    others = [seat for seat in clause.seats if seat not in line.listeners]
    receiver = others[-1] if others else whoever_is_spoken_to(line) if "you" in clause.words[1:] else None
    actions = [f"give {receiver} {card}" for card in cards]
    is_anothers = receiver != line.speaker and not (receiver in line.listeners and "i" not in clause.words)
    return [_deed(action) for action in actions if action in line.names.actions and is_anothers]
