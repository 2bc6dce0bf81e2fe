"""Claims, put into sentences that the reader reads back as exactly those claims."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final, Literal

from odyssey.games.hal.schema.claims import BARE_VERBS, Claim, Kind
from odyssey.games.hal.talk.names import Names

# The first wording of each kind is the plainest. {} is the claim's object.
_WORDINGS: Final[dict[Kind, list[str]]] = {
    "have": ["I have {}.", "I've got {}.", "I'm holding {}.", "I hold {}."],
    "lack": ["I do not have {}.", "I don't have {}.", "I haven't got {}.", "I'm not holding {}."],
    "need": ["I need {}.", "I could use {}.", "can I have {}?", "I'm looking for {}."],
    "offer": ["I can give you {}.", "do you want {}?", "I can spare {}.", "could you use {}?"],
    "query": ["do you have {}?", "have you got {}?", "are you holding {}?"],
    "meet": ["meet me at {}.", "let's meet at {}.", "can you meet me at {}?", "join me at {}."],
    "will": ["I will {}.", "I'll {}.", "I intend to {}.", "I plan to {}."],
    "wont": ["I will not {}.", "I won't {}.", "I'm not planning to {}."],
    "shall": ["should I {}?", "shall I {}?", "do you want me to {}?"],
    "do": ["please {}.", "can you {}?", "could you {}?", "you should {}."],
    "dont": ["do not {}.", "please don't {}.", "don't {}."],
    "plan": ["let's go for {}.", "let's collect {}.", "we should aim for {}.", "let's work on {}."],
    "yes": ["yes.", "all right.", "sure.", "okay."],
    "no": ["no.", "sorry, no.", "I'm afraid not."],
    "why": ["why did you do that?", "what was that for?"],
    "what-plan": ["what's the plan?", "what is your plan?"],
    "what-now": ["what should I do?", "where do you want me?"],
    "what-need": ["what do you need?", "which cards do you need?"],
    "help": ["I need help.", "help, I'm stuck!", "I'm trapped."],
    "hush": ["stop naming cards.", "let's not name cards for now.", "keep your cards secret."],
    "speak": ["we can name cards again.", "it's safe to talk now."],
}
_TO_ANYONE: Final[dict[Kind, list[str]]] = {
    "offer": ["I can spare {}.", "does anyone need {}?", "who wants {}?"],
    "query": ["who has {}?", "does anyone have {}?", "has anybody got {}?"],
    "do": ["someone should {}.", "can somebody {}?", "someone needs to {}."],
    "what-need": ["what does everyone need?", "who needs what?"],
}
Occasion = Literal["drawn", "given", "recovered", "discarded", "unable", "apart", "advice"]
OCCASIONS: Final[dict[Occasion, tuple[Kind, list[str]]]] = {
    "drawn": ("have", ["I drew {}.", "I've picked up {}.", "I've found {}.", "I've got {} now.", "I've drawn {}."]),
    "given": ("have", ["I have {} now.", "now I've got {}.", "so now I'm holding {}."]),
    "recovered": ("have", ["I've recovered {}.", "I found {} in the discards."]),
    "discarded": ("lack", ["I had to discard {}.", "I've discarded {}.", "sorry, I had to drop {}."]),
    "unable": ("wont", ["I can't {}.", "I won't be able to {}.", "I'm not able to {}."]),
    "apart": ("offer", ["you can have {} if you come for it.", "I can give you {} if you can reach me."]),
    "advice": ("do", ["you should {}.", "I think you should {}.", "you had better {}."]),
}
"""Wordings for one kind of claim that also tell how it came about."""
_OWNED: Final = {"end": "end {} turn", "done": "finish {} repair"}
_WHOLE_HAND: Final = ["what cards do you have?", "what are you holding?", "what have you got?"]
_LISTED: Final = {"have": "and", "need": "and", "lack": "or", "query": "or", "offer": "or"}
"""The kinds whose cards share a sentence, and the word before the last card."""

_READINGS: Final[dict[Kind, str]] = {
    "have": "has {}",
    "lack": "does not have {}",
    "need": "needs {}",
    "offer": "offers {}",
    "query": "asks about {}",
    "meet": "meet at {}",
    "will": "will {}",
    "wont": "will not {}",
    "shall": "asks whether to {}",
    "do": "please {}",
    "dont": "do not {}",
    "plan": "go for {}",
    "yes": "yes",
    "no": "no",
    "why": "asks why",
    "what-plan": "asks for the plan",
    "what-now": "asks what to do",
    "what-need": "asks what is needed",
    "help": "needs help",
    "hush": "stop naming cards",
    "speak": "name cards freely",
}


def say(names: Names, claims: Sequence[Claim], variety: int = 0, occasions: Sequence[Occasion] = ()) -> str:
    """One line that makes these claims, in this order. Any `variety` gives a wording, and 0 the plainest.

    A `yes` or a `no` needs its `to`. Said in answer to a question, it is read with what it implies as well.
    """
    sentences: list[str] = []
    listener: int | None = None
    for _, grouped in groupby(claims, _sentence_key):
        group = list(grouped)
        to = group[0].get("to")
        sentence = _sentence(names, group, variety, occasions)
        # A name holds for the rest of the line, so it is said when the listener changes.
        if to != listener:
            called = "Everyone" if to is None else names.familiar(to) if variety % 3 == 2 else names.seats[to]
            sentence = f"{called}, {sentence}"
        listener = to
        sentences.append(sentence[0].upper() + sentence[1:])
        variety += bool(variety)
    return " ".join(sentences)


def readings(names: Names, claims: Sequence[Claim]) -> list[str]:
    """Each claim in a few words, such as "to Poole: needs Logic 7". A whole family of cards shares its words."""
    families = {"any logic card": set(names.logic.values()), "any repair card": set(names.repairs)}
    found = []
    for claim in claims:
        alike = {other.get("card") for other in claims if _sentence_key(other) == _sentence_key(claim)}
        whole = (words for words, cards in families.items() if claim.get("card") in cards and cards <= alike)
        family = next(whole, None) if claim["kind"] != "have" else None
        thing = family or _object(names, claim, 0, "the") or "the whole hand"
        words = _READINGS[claim["kind"]].format(thing)
        found.append(f"to {names.seats[claim['to']]}: {words}" if "to" in claim else words)
    return found


def _sentence_key(claim: Claim) -> object:
    return (claim["kind"], claim.get("to")) if claim["kind"] in _LISTED and "card" in claim else claim


def _sentence(names: Names, group: list[Claim], variety: int, occasions: Sequence[Occasion]) -> str:
    first = group[0]
    kind = first["kind"]
    wordings = _WORDINGS[kind] if "to" in first else _TO_ANYONE.get(kind, _WORDINGS[kind])
    if kind == "query" and "card" not in first:
        wordings = _WHOLE_HAND
    last_link = _LISTED.get(kind, "and")
    for occasion in occasions:
        if OCCASIONS[occasion][0] == kind:
            wordings, last_link = OCCASIONS[occasion][1], "and"
    whose = "your" if kind in ("do", "dont") else "my"
    things = [_object(names, claim, variety, whose) for claim in group]
    listed = things[0] if len(things) == 1 else f"{', '.join(things[:-1])} {last_link} {things[-1]}"
    return wordings[variety % len(wordings)].format(listed)


def _object(names: Names, claim: Claim, variety: int, whose: str) -> str:
    if "action" in claim:
        return _deed(names, claim, variety, whose)
    if "card" in claim:
        return _card(names, claim["card"], variety)
    if "space" in claim:
        return names.space(claim["space"])
    return names.run(claim["run"]) if "run" in claim else ""


def _card(names: Names, card_id: str, variety: int) -> str:
    number = names.cards[card_id].get("number")
    return f"the {number}" if number is not None and variety else names.card(card_id)


def _deed(names: Names, claim: Claim, variety: int, whose: str) -> str:
    """An action as the words that follow "I will"."""

    def either(*wordings: str) -> str:
        return wordings[variety // 4 % len(wordings)]

    action = claim["action"]
    verb, _, thing = action.partition(" ")
    if verb == "repair" and "system" in claim:
        return f"{either('repair', 'fix', 'take care of')} {names.system(claim['system'])}"
    if verb == "recover" and "card" in claim:
        return f"recover {_card(names, claim['card'], variety)}"
    if action in BARE_VERBS:
        return _OWNED[action].format(whose) if action in _OWNED else BARE_VERBS[action]
    if verb == "move" and thing in names.spaces:
        return f"{either('move', 'go', 'head', 'go')} to {names.space(thing)}"
    if verb == "open" and thing in names.doors:
        return f"open {names.door(thing)}"
    if verb == "cancel" and thing in names.cards:
        return f"cancel {names.cards[thing]['name']}"
    if verb == "disconnect" and names.is_run(int(thing)):
        return f"disconnect with {names.run(int(thing))}"
    if verb in ("give", "ask"):
        seat, _, card_id = thing.partition(" ")
        is_listener = int(seat) == claim.get("to")
        whom = "you" if is_listener else names.seats[int(seat)]
        if verb == "ask":
            return f"ask {whom} for a card"
        giving, card = either("give", "bring", "pass"), _card(names, card_id, variety)
        return f"{giving} you {card}" if is_listener else f"{giving} {card} to {whom}"
    return action
