"""Clauses about cards: having, lacking, needing, offering and handing over."""

from typing import Final

from odyssey.games.hal.schema.claims import Claim, Kind
from odyssey.games.hal.talk.reading import nouns
from odyssey.games.hal.talk.reading.english import Form, Verb
from odyssey.games.hal.talk.reading.leads import Lead
from odyssey.games.hal.talk.reading.lexicon import ANY_LOGIC
from odyssey.games.hal.talk.reading.line import Line
from odyssey.games.hal.talk.reading.phrases import any_of, word_set

NONE_OF: Final = any_of("no, zero, 0, not [a single|any|one], none of, neither [of], no more")
TO_SPARE: Final = any_of("to (spare|give|offer|trade|share) [away|you], for you, up for grabs, going spare, available")
FOR_ME: Final = any_of("for me, [that] (i|you) (can|could) (have|spare|give me), to (spare|give me)")
A_CARD: Final = any_of("a card, card, cards, something, (my|your|some) cards")
OVER: Final = any_of("over, back, here, along, on, up")
_STARTS_A_CARD: Final = word_set("logic repair open cancel recover")
ANY_GROUP: Final = any_of("neither, none [of them|of those]")


def about(line: Line, kind: Kind, listed: list[str]) -> list[Claim]:
    """One claim a card. One can lack or need any repair card, but "a repair" is too vague to have."""
    if kind == "query" and listed == [ANY_LOGIC]:
        return [{"kind": "query"}]
    each = nouns.each_card(line, listed) if kind in ("lack", "query", "need") else nouns.particular(listed)
    return [{"kind": kind, "card": card} for card in each]


def holding(line: Line, lead: Lead, verb: Verb, form: Form) -> list[Claim] | None:
    """None if no cards follow the verb."""
    word = line.peek(-1)
    is_denied = bool(line.take(NONE_OF))
    is_about_a_job = verb in ("get", "take") and any(claim["kind"] == "do" for claim in line.earlier_claims())
    listed = nouns.cards(line, pronouns=word != "keeping" and not is_about_a_job)
    if not listed and verb == "have" and (line.take(ANY_GROUP) or is_denied) and line.at_clause_end():
        listed, is_denied = nouns.cards_asked_about(line), True
    if not listed:
        return None
    is_question = lead.is_inverted or line.ends_in_question()
    if lead.is_past or lead.subject == "other" or (lead.is_named and not is_question):
        return []
    is_denied = is_denied or lead.is_negated
    if verb == "have":
        kind = _having(line, lead, form, is_question, is_denied)
    elif verb == "lack":
        kind = "lack" if lead.subject in (None, "i") and not (is_question or is_denied or lead.is_unsure) else None
    elif verb == "need":
        is_mere_liking = word in ("like", "love") and lead.modal != "would"
        kind = None if is_denied or is_mere_liking else _needing(line, lead, form, is_question)
    elif is_denied and verb == "spare" and lead.subject in (None, "you") and word in ("away", "up"):
        return [{"kind": "dont", "action": "give"}]
    elif is_denied:
        kind = None
    elif verb == "spare":
        kind = "offer" if lead.subject in (None, "i") and not is_question else "need"
    else:
        kind = _taking(lead, verb, is_question)
    claims = about(line, kind, listed) if kind else []
    if kind == "have" and line.take(TO_SPARE):
        claims += about(line, "offer", listed)
    return claims


def _having(line: Line, lead: Lead, form: Form, is_question: bool, is_denied: bool) -> Kind | None:
    subject = lead.subject
    if (
        lead.modal in ("can", "must", "wish")
        or (lead.modal == "should" and lead.is_inverted)
        or (lead.is_request and subject != "you")
    ):
        if is_denied or form != "base":
            return None
        if subject == "i" and (lead.is_inverted or lead.modal != "can"):
            return "need"
        return "offer" if subject in ("you", "anyone") and lead.modal == "can" and not is_question else None
    if subject in ("anyone", "who") or (is_question and subject in (None, "you", "we")):
        is_asking = is_question or subject == "who" or (form != "s" and not is_denied) or line.words[0] == "anyone"
        return ("need" if line.take(FOR_ME) else "query") if is_asking else None
    if subject == "you":
        # People leave out question marks, and nobody tells another what they hold.
        is_asking = not is_denied and lead.modal in (None, "do") and not lead.is_unsure and line.at_clause_end()
        return "query" if is_asking else None
    if subject == "we" or lead.is_unsure or lead.is_inverted or lead.modal not in (None, "do", "be"):
        return None
    if form == "s" and subject is None:
        return None
    return "lack" if is_denied else "have"


def _needing(line: Line, lead: Lead, form: Form, is_question: bool) -> Kind | None:
    subject = lead.subject
    if subject in ("anyone", "who"):
        return "offer"
    if subject == "you" or (subject is None and is_question and not lead.is_request):
        return "offer" if is_question else None
    if lead.is_inverted or lead.is_unsure or (form == "s" and subject is None):
        return None
    return "need"


def _taking(lead: Lead, verb: Verb, is_question: bool) -> Kind | None:
    """ "Can I get the 7?", "I could use the 7" and "Take my 7"."""
    subject = lead.subject
    if verb == "use":
        if lead.modal != "can":
            return None
        return "offer" if subject in ("you", "anyone", "who") else None if lead.is_inverted else "need"
    if subject == "i" or (subject in (None, "we") and lead.modal is not None):
        is_wanted = lead.is_inverted or lead.modal in ("must", "wish") or verb == "take"
        return "need" if is_wanted else None
    return "offer" if verb == "take" else None


def giving(line: Line, lead: Lead, form: Form) -> list[Claim] | None:
    word = line.peek(-1)
    if line.peek() == ":":
        return None
    line.skip(OVER, 1)
    if line.peek() == "to" and line.peek(1) not in ("the", "a"):
        line.at += 1
    # The short form has the receiver's seat before the card: "will give 2 logic-7".
    is_short_form = word == "give" and lead.modal == "will" and line.peek(1) not in ("and", "to", "card", "cards")
    is_short_form = is_short_form and line.peek(1).isalnum() and (lead.subject is None or not line.peek(1).isdigit())
    receiver = _receiver(
        line, may_be_number=is_short_form and line.peek(1) in _STARTS_A_CARD | set(map(str, line.names.logic))
    )
    line.skip(OVER, 1)
    listed = nouns.cards(line)
    listed = listed if receiver == line.speaker else nouns.particular(listed)
    is_any_card = not listed and bool(line.take(A_CARD))
    line.skip(OVER, 1)
    start = line.at
    if receiver is None and (listed or is_any_card):
        line.accept("to", "for")
        receiver = (
            _receiver(line, may_be_number=line.peek(-1) == "to")
            if line.at > start or line.peek() == "me" or (line.sees_seat() and lead.subject == "i")
            else None
        )
        if receiver is None:
            line.at = start
    if not (
        listed or is_any_card or (word == "give" and receiver is None and lead.modal == "will" and line.at_clause_end())
    ):
        return None
    if word in ("run", "throw", "toss", "trade") and receiver is None:
        return None
    stance = lead.stance(form, line.ends_in_question())
    if stance is None or stance == "what-plan":
        return []
    if not listed:
        return [{"kind": stance, "action": "give"}]
    place = nouns.space(line) if receiver is None and line.peek() == "to" else None
    if place is not None:
        return [{"kind": stance, "action": f"move {place}"}]
    return _handing_over(line, lead, stance, receiver, listed)


_YOU: Final = -1


def _receiver(line: Line, may_be_number: bool) -> int | None:
    if line.accept("me", "us"):
        return line.speaker
    if line.accept("you"):
        return _YOU
    if line.accept("him", "her"):
        return line.last_mentioned(line.lexicon.seats) or _YOU
    word = line.peek()
    if may_be_number and word in map(str, range(1, len(line.names.seats))):
        line.at += 1
        return int(word)
    return line.take_seat()


def _handing_over(line: Line, lead: Lead, stance: Kind, receiver: int | None, listed: list[str]) -> list[Claim]:
    is_mine = stance in ("will", "wont", "shall")
    if stance == "do" and receiver in (None, line.speaker):
        return about(line, "need", listed)
    if stance == "will" and lead.modal == "can":
        return about(line, "offer", listed)
    if receiver in (None, _YOU) and is_mine:
        receiver = whoever_is_spoken_to(line)
    if receiver is None and stance == "will":
        return about(line, "offer", listed)
    actions = [f"give {receiver} {card}" for card in listed]
    return [{"kind": stance, "action": action if action in line.names.actions else "give"} for action in actions]


def whoever_is_spoken_to(line: Line) -> int | None:
    start = line.at
    line.accept(",")
    called = line.take_seat()
    line.at = start
    if called is None and line.listeners:
        called = line.listeners[0]
    if called is None and line.earlier and line.earlier_claims():
        called = line.earlier.seat
    return called
