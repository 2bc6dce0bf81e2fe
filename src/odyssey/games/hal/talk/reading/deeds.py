"""Clauses about actions: what follows each verb, and the claims that it makes."""

from collections.abc import Callable
from typing import Final

from odyssey.games.hal.schema.claims import Claim, Kind
from odyssey.games.hal.talk.names import HAL
from odyssey.games.hal.talk.reading import holdings, nouns
from odyssey.games.hal.talk.reading.english import COPULAS, VERBS, Form, Verb
from odyssey.games.hal.talk.reading.leads import Lead
from odyssey.games.hal.talk.reading.lexicon import ANY_REPAIR, UNSAID_IN_ACTIONS
from odyssey.games.hal.talk.reading.line import Line
from odyssey.games.hal.talk.reading.phrases import PAUSES, any_of, word_set

Deeds = list[Claim]
"""Claims whose `kind` is yet to be settled by the lead."""

IT: Final = any_of("it, that [one], this [one], them")
A_DOOR: Final = any_of("door, doors, hatch, way")
SOME_CARDS: Final = any_of(
    "[a|some|more|some more|a few|a couple|new|another|2|3|1|one|2 more|my|your|extra] (card|cards), more, 2, one, "
    "again"
)
SOMETHING: Final = any_of(
    "something, anything, nothing, stuff, things, [a] (card|system), one of (hal 's|hals|his|its|those) [shown] cards"
)
THE_TURN: Final = any_of("[my|your|the] (turn|go)")
THE_ENEMY: Final = any_of("hal, him, it, (this|that|the) (thing|computer|machine)")
DONE: Final = any_of(
    "fixed, repaired, opened, open, unlocked, fixing, repairing, back [up|online], sorted, cancelled, gone"
)
FINISHED: Final = any_of("done, finish my repair")
_CARD_WORDS: Final = word_set("open opens cancel cancels recover recovers repair repairs wild wilds")
_PLAINLY_CANCELS: Final = ("cancel", "cancelling", "canceling")


def _deed(action: str) -> Claim:
    return {"kind": "will", "action": action}


def _repairs(systems: list[str]) -> Deeds:
    return [{"kind": "will", "action": "repair", "system": system} for system in systems]


def _bare(line: Line, verb: str) -> Deeds:
    """A verb alone is an action only if the clause ends there, or goes on to say where, when or with what."""
    if line.peek() in ("and", ",") and line.peek(-2) in PAUSES and _is_a_card_next(line):
        return []
    is_listed = line.peek(-2) in (",", "and") and (line.peek(-3).isdigit() or line.peek(-3) in _CARD_WORDS)
    if is_listed and line.peek(-1) in _CARD_WORDS and not any("action" in claim for claim in line.claims):
        return []
    if line.peek() == "only" and line.peek(1).endswith("s"):
        return []
    is_whole = line.at_clause_end() or line.peek() in ("at", "with", "there", "until")
    return [_deed(verb)] if is_whole or (line.peek() == "in" and line.peek(1) != "a") else []


def _is_a_card_next(line: Line) -> bool:
    """After "recover and", a card shows that both are cards."""
    start = line.at
    line.at += 1
    is_a_card = line.sees(VERBS) is None and bool(nouns.cards(line, pronouns=False))
    line.at = start
    return is_a_card


def _move(line: Line) -> Deeds:
    word = line.peek(-1)
    if (
        word in ("be", "get", "getting", "off", "run", "running", "hit")
        and line.peek() not in ("to", "at", "in", "into", "over", "back", "there")
        and (word != "hit" or line.peek() == "me")
    ):
        return []
    place = nouns.space(line)
    if place is not None:
        start = line.at
        other = nouns.space(line) if line.accept("or") else None
        line.at = line.at if other else start
        return [_deed(f"move {one}") for one in (place, other) if one]
    return _bare(line, "move") if word in ("move", "moving") and line.peek() != "with" else []


def _repair(line: Line) -> Deeds:
    if systems := nouns.systems(line):
        return _repairs(systems)
    if line.take(IT):
        system = line.last_mentioned(line.lexicon.systems)
        return _repairs([system]) if system else _bare(line, "repair")
    system = None if line.take(SOMETHING) else line.last_mentioned(line.lexicon.systems, in_this_line=True)
    deeds = _bare(line, "repair")
    return _repairs([system]) if deeds and system and not line.claims else deeds


def _handle(line: Line) -> Deeds:
    """A verb such as "take care of", whose object says what is to be done."""
    start = line.at
    if systems := nouns.systems(line):
        if line.peek() not in ("card", "cards") and line.words[line.at - 1] not in ("pod",):
            line.accept("repair", "repairs", "covered", "duty")
            return _repairs(systems)
        line.at = start
    if doors := nouns.doors(line, bare=False):
        return [_deed(f"open {door}") for door in doors]
    if line.take(IT) and line.at_clause_end():
        if line.words[start - 1] in ("save", "saving") and not line.last_mentioned(line.lexicon.systems, True):
            return []
        if not line.claims and (door := line.last_mentioned(line.lexicon.doors, in_this_line=True)):
            return [_deed(f"open {door}")]
        asked = [claim for claim in line.claims[-1:] if claim["kind"] in ("wont", "dont")]
        asked = asked or [claim for claim in line.earlier_claims() if claim["kind"] in ("do", "shall")]
        if asked:
            return [without_listener(claim) for claim in asked]
        system = line.last_mentioned(line.lexicon.systems)
        return _repairs([system]) if system and line.words[start - 1] not in ("get", "got", "do", "take") else []
    line.at = start
    line.skip(nouns.ARTICLES, 2)
    if line.at > start and line.accept("door"):
        return _bare(line, "open")
    card = line.take(line.lexicon.hal_cards)
    return [_deed(f"cancel {card}")] if card and line.words[start - 1] in ("handle", "with", "of") else []


def without_listener(claim: Claim) -> Claim:
    plain = claim.copy()
    plain.pop("to", None)
    return plain


def _open(line: Line) -> Deeds:
    word = line.peek(-1)
    if doors := nouns.doors(line, bare=True):
        return [_deed(f"open {door}") for door in doors]
    if line.take(IT) and line.peek() != "door":
        line.accept("up")
        door = line.last_mentioned(line.lexicon.doors)
        return [_deed(f"open {door}")] if door else _bare(line, "open")
    line.skip(nouns.ARTICLES, 2)
    line.take(line.lexicon.spaces)
    if line.take(A_DOOR) or line.accept("anything", "nothing"):
        return [_deed("open")]
    return _bare(line, "open") if word in ("open", "opening") and line.peek() != "with" else []


def _cancel(line: Line) -> Deeds:
    is_plain = line.peek(-1) in _PLAINLY_CANCELS
    if is_plain and line.take(SOMETHING):
        return _bare(line, "cancel")
    start = line.at
    line.skip(nouns.ARTICLES, 3)
    line.accept("shown")
    card = line.take(line.lexicon.hal_cards)
    if card is None:
        line.at = start
        if line.take(IT):
            card = line.last_mentioned(line.lexicon.hal_cards)
            if card is None and line.peek(-1) != "it":
                return []  # "Cancel that" takes back a remark.
    if card is not None and (is_plain or card not in line.names.systems):
        line.accept("card")
        return [_deed(f"cancel {card}")]
    line.skip(nouns.ARTICLES, 1)
    line.accept("card", "door")
    return _bare(line, "cancel") if is_plain else []


def _recover(line: Line) -> Deeds:
    is_plain = line.peek(-1).startswith("recover")
    if listed := nouns.particular(nouns.cards(line)):
        return [{"kind": "will", "action": "recover", "card": card} for card in listed]
    if not line.take(SOMETHING):
        line.take(IT)
    return _bare(line, "recover") if is_plain and line.peek() != "from" else []


def _disconnect(line: Line) -> Deeds:
    line.take(THE_ENEMY)
    lowest = nouns.run(line)
    if lowest is None:
        start = line.at
        line.skip(nouns.RUN_WORDS)
        listed = nouns.cards(line, pronouns=False)
        lowest = line.names.number(listed[0]) if len(listed) == 1 else None
        line.at = line.at if lowest else start
    if f"disconnect {lowest}" in line.names.actions:
        return [_deed(f"disconnect {lowest}")]
    return _bare(line, "disconnect")


def _draw(line: Line) -> Deeds:
    line.take(SOME_CARDS)
    return [_deed("draw")] if line.peek() in ("for", "on", "to") else _bare(line, "draw")


def _end(line: Line) -> Deeds:
    if line.peek(-1) == "turn" or line.take(THE_TURN):
        return [_deed("end")]
    return [_deed("end")] if line.peek(-2) in ("will", "and", "then") and line.peek() in PAUSES else []


def _ask(line: Line) -> Deeds:
    seat = line.listeners[0] if line.listeners and line.accept("you") else line.take_seat()
    if seat is None and line.peek().isdigit():
        line.at += 1
        return [_deed(action)] if (action := f"ask {line.peek(-1)}") in line.names.actions else []
    action = "ask" if seat is None else f"ask {seat}"
    is_for_a_card = line.accept("for") and line.take(holdings.A_CARD)
    is_short_form = line.peek(-2 if seat is None else -3) == "will" and line.peek() in PAUSES
    return [_deed(action)] if (is_for_a_card or is_short_form) and seat != 0 else []


def _use(line: Line) -> Deeds:
    """Playing a card is doing what it does: "use your Open on door 3"."""
    lowest = nouns.run(line)
    if lowest is not None:
        return [_deed(f"disconnect {lowest}")]
    listed = nouns.cards(line)
    if not listed:
        return []
    card = listed[0]
    start = line.at
    is_aimed = line.accept("on", "for", "at", "against", "to")
    if is_aimed and line.peek(-1) == "to" and (verb := line.take(VERBS)):
        is_taken_back = card == "recover" and verb[0] in ("get", "take")
        if deeds := (_recover if is_taken_back else _OBJECTS.get(verb[0], _repair))(line):
            return deeds
    if card == ANY_REPAIR or card in line.names.repairs:
        own = None if card == ANY_REPAIR else line.names.cards[card].get("system")
        return _repairs((nouns.systems(line) if is_aimed else []) or ([own] if own else [])) or [_deed("repair")]
    if card not in ("open", "cancel", "recover"):
        return []
    deeds = {"open": _open, "cancel": _cancel, "recover": _recover}[card](line) if is_aimed else []
    line.at = line.at if deeds else start
    return deeds or [_deed(card)]


_OBJECTS: Final[dict[Verb, Callable[[Line], Deeds]]] = {
    "move": _move,
    "come": _move,
    "repair": _repair,
    "handle": _handle,
    "get": _handle,
    "take": _handle,
    "open": _open,
    "cancel": _cancel,
    "recover": _recover,
    "disconnect": _disconnect,
    "draw": _draw,
    "end": _end,
    "ask": _ask,
    "use": _use,
}


def predicate(line: Line, lead: Lead) -> tuple[list[Claim], bool] | None:
    """The claims of a verb and what follows it, and whether it was an action. None if no such thing starts here."""
    start = line.at
    found = line.take(VERBS)
    if found is None:
        return None
    verb, form = found
    after_verb = line.at
    for attempt, is_action in _ATTEMPTS:
        claims = attempt(line, lead, verb, form)
        if claims is not None:
            # "Fixing gravity is pointless" is a remark.
            is_remark = lead.is_empty() and form == "ing" and line.peek() in COPULAS - {"will"}
            return ([] if is_remark else claims), is_action
        line.at = after_verb
    line.at = start
    return None


def _plan(line: Line, lead: Lead, verb: Verb, form: Form) -> list[Claim] | None:
    is_shared = lead.subject == "we" and verb in ("get", "use", "meet", "give") and not lead.is_negated
    if verb not in ("collect", "avoid", "handle", "move") and not is_shared:
        return None
    lowest = nouns.run(line)
    if lowest is None:
        place = (
            nouns.space(line) if verb == "avoid" and line.peek(-1) not in ("forget", "about", "drop", "skip") else None
        )
        return None if place is None or lead.subject == "i" else [{"kind": "dont", "action": f"move {place}"}]
    if lead.is_past or lead.subject == "other" or (lead.is_named and lead.modal not in ("should", "must")):
        return []
    if lead.is_negated or verb == "avoid":
        return [{"kind": "wont" if lead.subject == "i" else "dont", "action": f"disconnect {lowest}"}]
    return [{"kind": "plan", "run": lowest}]


def _meeting(line: Line, lead: Lead, verb: Verb, form: Form) -> list[Claim] | None:
    if verb not in ("meet", "come"):
        return None
    partner = line.take_seat() if verb == "meet" else None
    if partner is not None and not (line.peek() in ("at", "in") and (line.listeners or lead.subject)):
        line.listeners, partner = [partner], None
    place = nouns.space(line)
    if place is None:
        return None
    stance = lead.stance(form, line.ends_in_question())
    if stance in ("wont", "dont") or (stance in ("will", "shall") and verb == "come") or (stance == "do" and partner):
        return [{"kind": stance, "action": f"move {place}"}]
    is_meeting = stance in ("do", "will", "shall") or (verb == "meet" and lead.subject == "we" and not lead.is_past)
    return [{"kind": "meet", "space": place}] if is_meeting else []


def _wanted_done(line: Line, lead: Lead, verb: Verb, form: Form) -> list[Claim] | None:
    """ "We need gravity fixed", "I need Poole to open door 3", and "I've got gravity"."""
    if verb == "have" and form == "past" and lead.subject == "i" and not lead.is_negated and line.peek(-1) == "got":
        systems = [] if line.peek() in ("a", "an") else nouns.systems(line)
        is_mine = line.accept("covered") or (line.peek() in PAUSES and all("action" in claim for claim in line.claims))
        return _repairs(systems) if systems and is_mine else None
    if verb not in ("need", "get") or lead.is_negated or lead.is_past:
        return None
    start = line.at
    deeds = [_deed(f"open {door}") for door in nouns.doors(line, bare=False)] or _repairs(nouns.systems(line))
    if deeds and line.take(DONE) is not None:
        return _with_stance(deeds, "will" if verb == "get" and lead.subject == "i" else "do")
    line.at = start
    if verb == "need" and line.accept("you", "someone", "everyone") and line.peek() in ("at", "in", "here", "over"):
        place = nouns.space(line)
        return None if place is None else [{"kind": "meet", "space": place}]
    return None


def _cards(line: Line, lead: Lead, verb: Verb, form: Form) -> list[Claim] | None:
    if verb in ("get", "take"):
        start = line.at
        if line.sees(line.lexicon.systems) and not line.sees(line.lexicon.crew_cards):
            return None
        listed = nouns.particular(nouns.cards(line))
        if listed and (line.accept("back") or (line.peek() == "from" and line.peek(2).startswith("discard"))):
            deeds: Deeds = [{"kind": "will", "action": "recover", "card": card} for card in listed]
            return _with_stance(deeds, lead.stance(form, line.ends_in_question()))
        is_handed_on = bool(listed) and line.peek() == "to" and line.peek(1) not in VERBS.lengths
        line.at = start
        if is_handed_on or line.peek() in ("me", "you"):
            return holdings.giving(line, lead, form)
    elif (verb == "use" and not (lead.modal == "can" and ("could" in line.words[max(0, line.at - 4) : line.at]))) or (
        verb == "use" and "on" in line.words[line.at + 2 : line.at + 4]
    ):
        return None
    elif verb == "spare" and line.peek() in ("you", "me"):
        line.at += 1
    elif verb not in ("have", "lack", "need", "spare", "use"):
        return None
    return holdings.holding(line, lead, verb, form)


def _gift(line: Line, lead: Lead, verb: Verb, form: Form) -> list[Claim] | None:
    if verb != "give":
        return None
    start = line.at
    claims = holdings.giving(line, lead, form)
    if claims is None and line.words[start - 1] == "run":
        line.at = start
        return _action(line, lead, "move", form)
    return claims


def _action(line: Line, lead: Lead, verb: Verb, form: Form) -> list[Claim] | None:
    word, start = line.peek(-1), line.at
    deeds = _OBJECTS[verb](line) if verb in _OBJECTS else []
    if not deeds and word == "get":
        line.at = start
        deeds = _move(line)
    if deeds and line.peek(-1) == "here" and lead.subject != "i" and deeds[0]["action"].startswith("move "):
        return [{"kind": "meet", "space": deeds[0]["action"].removeprefix("move ")}]
    if not deeds or (word == "be" and lead.modal != "will") or (word == "on" and lead.subject != "i"):
        return None
    return _with_stance(deeds, lead.stance(form, line.ends_in_question()))


def _with_stance(deeds: Deeds, stance: Kind | None) -> list[Claim]:
    if stance == "what-plan":
        return [{"kind": stance}]
    for deed in deeds:
        deed["kind"] = stance or "will"
    return deeds if stance else []


_ATTEMPTS: Final = [
    (_plan, False),
    (_meeting, True),
    (_wanted_done, False),
    (_cards, False),
    (_gift, True),
    (_action, True),
]


def named_action(line: Line, lead: Lead) -> list[Claim] | None:
    """Any other action by its own name, which is a short form: "will discard logic-7"."""
    if lead.modal != "will" or lead.subject not in (None, "i") or lead.is_inverted:
        return None
    start = line.at
    action = "done" if line.take(FINISHED) and line.peek() in PAUSES else None
    if action is None:
        line.at = start
        if line.peek() in ("move", "give", "open", "cancel", "disconnect", "repair", "recover", "draw", "ask", "end"):
            return None
        while line.peek() not in PAUSES and line.at < start + 7:
            line.at += 1
        action = line.lexicon.actions.get(tuple(w for w in line.words[start : line.at] if w not in UNSAID_IN_ACTIONS))
    if action is None:
        line.at = start
        return None
    if action == "pass" and lead.subject == "i" and line.speaker != HAL:
        action = "end"
    return _with_stance([_deed(action)], lead.stance("base", False))
