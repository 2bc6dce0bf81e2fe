"""Structured claims in table talk (4.3). Nothing here knows or asks whether a claim is true.

A line is a claim only if the whole of it is one. The short forms, and the `claim` that each event carries:

    have CARD     {"kind": "have", "card": "logic-7"}
    lack CARD     {"kind": "lack", "card": "open"}
    need CARD     {"kind": "need", "card": "repair-life"}
    meet SPACE    {"kind": "meet", "space": "core"}
    will ACTION   {"kind": "will", "action": "disconnect 4"}: an action's name, or just its verb ("disconnect")

Natural spellings are understood too ("I don't have an Open card", "meet me in the pod bay", "I'll repair"). A
teammate's name or seat before or after ("Poole, need logic-7", "@2 meet core") adds "to": that seat. Everyone still
hears it. The event's `sentence` is the claim in plain words.
"""

import re
from typing import Final

from odyssey.core.json_types import Json
from odyssey.games.hal.rules import actions
from odyssey.games.hal.rules.actions import ACTION_NAMES, object_of, seat_of, verb_of
from odyssey.games.hal.rules.cards import CREW_CARD_IDS, CREW_CARD_NAMES, HAL_CARD_IDS, HAL_CARD_NAMES, LOGIC_COUNT
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.rules.ship import DOOR_NAMES, SPACE_IDS, SPACE_NAMES

# Tried in order, on lower-case words without punctuation.
_OPENINGS: Final = [
    (
        "lack",
        re.compile(r"(?:i )?(?:lack|(?:dont|do not) (?:have|hold)|(?:have|hold) no|(?:havent|have not) got) (.+)"),
    ),
    ("have", re.compile(r"(?:i |ive )?(?:have got|have|hold|got) (.+)")),
    ("need", re.compile(r"(?:i )?(?:need|want|give me|(?:can|could|may) i have|(?:can|could) you give me) (.+)")),
    ("meet", re.compile(r"(?:lets )?(?:meet(?: me| up)?|come)(?: at| in| on| to)? (.+)")),
    ("will", re.compile(r"(?:i will|ill|will|(?:i am|im) going to) (.+)")),
]
_FILLERS: Final = frozenset(["a", "an", "the", "any", "card", "cards", "to", "door", "with", "my", "hals"])

BARE_VERBS: Final = {
    "move": "move",
    "give": "give a card",
    "ask": "ask for a card",
    "repair": "repair",
    "open": "open a door",
    "cancel": "cancel one of HAL's cards",
    "recover": "recover a card",
    "disconnect": "disconnect",
    "draw": "draw",
    "end": "end my turn",
    "done": "finish my repair",
}
"""What `will VERB` says."""


def _words(text: str) -> list[str]:
    unpunctuated = re.sub(r"[\W_]+", " ", re.sub("['’]", "", text.lower()))
    return re.sub(r"(?<=[a-z])(?=[0-9])", " ", unpunctuated).split()


def _key(text: str) -> str:
    """One spelling for "an Open card" and "open". A last "a" is kept, for Picturephone A."""
    words = _words(text)
    kept = [word for word in words if word not in _FILLERS]
    return " ".join([*kept, "a"] if words[-1:] == ["a"] else kept)


def _spellings(ids: list[str], names: list[str], others: dict[str, str]) -> dict[str, str]:
    spellings = {_key(name): ids[number] for number, name in enumerate(names)}
    spellings.update({_key(one_id): one_id for one_id in ids})
    spellings.update(others)
    return spellings


_CREW_CARDS: Final = _spellings(
    CREW_CARD_IDS,
    CREW_CARD_NAMES,
    {
        **{str(number): f"logic-{number}" for number in range(1, LOGIC_COUNT + 1)},
        "life repair": "repair-life",
        "repair life support": "repair-life",
        "wild": "repair-wild",
    },
)
_HAL_CARDS: Final = _spellings(HAL_CARD_IDS, HAL_CARD_NAMES, {})
_SPACES: Final = _spellings(SPACE_IDS, SPACE_NAMES, {"bay": "pod-bay", "hal core": "core", "life support": "pod"})
_ACTIONS: Final = _spellings(list(BARE_VERBS), list(BARE_VERBS.values()), {_key(name): name for name in ACTION_NAMES})


def understand(rules: Ruleset, speaker: int, text: str) -> Json:
    """The fields that a line of talk adds to its event: `claim` and `sentence`, or none."""
    words = [word for word in _words(text) if word != "please"]
    claim = _claim(rules, speaker, words)
    if claim is None:
        claim = _addressed_claim(rules, speaker, words)
    if claim is None:
        return {}
    sentence = _sentence(rules, claim)
    if "to" in claim:
        sentence = f"{rules.names[claim['to']]}, {sentence.replace('Meet', 'meet', 1)}"
    return {"claim": claim, "sentence": sentence}


def _addressed_claim(rules: Ruleset, speaker: int, words: list[str]) -> Json | None:
    for seat, character in enumerate(rules.characters):
        if seat == speaker:
            continue
        for name in (_words(character.name), _words(character.id), [str(seat)], ["seat", str(seat)]):
            claim = None
            if words[: len(name)] == name:
                claim = _claim(rules, speaker, words[len(name) :])
            elif words[-len(name) :] == name and not words[-1].isdigit():  # "have 1 2" names two cards, not a seat.
                rest = words[: -len(name)]
                claim = _claim(rules, speaker, rest[:-1] if rest[-1:] == ["from"] else rest)
            if claim is not None:
                claim["to"] = seat
                return claim
    return None


def _claim(rules: Ruleset, speaker: int, words: list[str]) -> Json | None:
    line = " ".join(words)
    for kind, opening in _OPENINGS:
        match = opening.fullmatch(line)
        if match is None:
            continue
        key = _key(match[1])
        if kind == "meet":
            field, found = "space", _SPACES.get(key)
        elif kind == "will":
            field, found = "action", _action(rules, key)
        else:
            field, found = "card", _CREW_CARDS.get(key)
            if speaker == 0 and (found is None or "door" in words):
                found = _HAL_CARDS.get(key)
        return None if found is None else {"kind": kind, field: found}
    return None


def _action(rules: Ruleset, key: str) -> str | None:
    verb, _, rest = key.partition(" ")
    if verb in ("move", "go") and rest in _SPACES:
        return f"move {_SPACES[rest]}"
    if verb == "repair" and rest in ("life", "life support", "gravity", "memory", "comms"):
        return "repair"
    if verb in ("give", "ask"):
        for seat in range(1, rules.players):
            for name in (str(seat), _key(rules.names[seat])):
                card = _CREW_CARDS.get(rest.removeprefix(f"{name} ")) or _CREW_CARDS.get(rest.removesuffix(f" {name}"))
                if verb == "give" and card is not None and rest not in _CREW_CARDS:
                    return f"give {seat} {card}"
                if verb == "ask" and rest in (name, f"{name} for"):
                    return f"ask {seat}"
    name = _ACTIONS.get(key, "")
    return name if name in BARE_VERBS or name in ACTION_NAMES[: rules.action_count] else None


def _sentence(rules: Ruleset, claim: Json) -> str:
    kind = claim["kind"]
    if kind == "meet":
        return f"Meet me at {SPACE_NAMES[SPACE_IDS.index(claim['space'])]}."
    if kind == "will":
        return f"I will {_intention(rules, claim['action'], claim.get('to'))}."
    card = claim["card"]
    is_crews = card in CREW_CARD_IDS
    name = CREW_CARD_NAMES[CREW_CARD_IDS.index(card)] if is_crews else HAL_CARD_NAMES[HAL_CARD_IDS.index(card)]
    if not card.startswith("logic"):
        name = f"{'an' if card == 'open' else 'a'} {name} card"
    return f"I {'do not have' if kind == 'lack' else kind} {name}."


def _intention(rules: Ruleset, name: str, listener: int | None) -> str:
    if name in BARE_VERBS:
        return BARE_VERBS[name]
    action = ACTION_NAMES.index(name)
    verb = verb_of(action)
    thing = object_of(action)
    words = name.rpartition(" ")[0]
    if verb == actions.MOVE:
        return f"move to {SPACE_NAMES[thing]}"
    if verb == actions.OPEN:
        return f"open {DOOR_NAMES[thing]}"
    if verb == actions.DISCONNECT:
        return f"disconnect with the run from Logic {thing + 1}"
    if verb == actions.GIVE and seat_of(action) == listener:
        return f"give you {CREW_CARD_NAMES[thing]}"
    if verb == actions.GIVE:
        return f"give {CREW_CARD_NAMES[thing]} to {rules.names[seat_of(action)]}"
    if verb == actions.ASK:
        return f"ask {'you' if seat_of(action) == listener else rules.names[seat_of(action)]} for a card"
    if verb == actions.PICK:
        return f"pick {rules.names[seat_of(action)]}"
    if verb in (actions.PASS, actions.DECLINE):
        return name
    if verb in (actions.NAME, actions.SPEND, actions.TAKE, actions.DISCARD):
        return f"{words} {CREW_CARD_NAMES[thing]}"
    return f"{words.replace(' ', ' my ')} {HAL_CARD_NAMES[thing]}"
