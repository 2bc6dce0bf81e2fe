"""What one clause of a line makes of another: "I have 4, 5 and 6, and I'll disconnect" says with which run."""

from typing import Final

from odyssey.games.hal.schema.claims import Claim
from odyssey.games.hal.talk.reading import nouns
from odyssey.games.hal.talk.reading.gist.sketch import pattern
from odyssey.games.hal.talk.reading.line import Line
from odyssey.games.hal.talk.reading.phrases import STOPS

_EXPLAINS: Final = pattern(
    "(each|every) (turn|round)|for example|before or after|valid|a run is|^do (you|i|we) (need|have) to"
)
_ASKS_THE_RULES: Final = pattern("^(\\S+ ){0,2}(how (do|does|many|can)|what (does|happens)|can i|am i allowed)")
_ELSEWHERE: Final = pattern(
    "dinner|lunch|breakfast|pizza|snacks?|coffee|beer|drinks?|drinking|weekend|tonight|tomorrow|late|bed|traffic|irl",
    "(at|for|from) (work|school)|(this|last|next) game|wifi|internet|browser|screen|page|options|against me",
)
"""In a line with one of these, "the plan" or "stuck" is about something other than the ship."""
_TO_ALL: Final = pattern("(us|we|you) (all|both)|everyone|all of (us|you)")


def settled(line: Line) -> list[Claim]:
    text, claims = " ".join(line.words), line.claims
    if any(claim["kind"] in ("do", "plan", "shall") for claim in claims) and _is_a_lesson(line, text):
        claims = [claim for claim in claims if claim["kind"] not in ("do", "plan", "shall")]
    if _ELSEWHERE.search(text):
        claims = [claim for claim in claims if _names_a_thing(claim) and "last game" not in text]
    claims = [_in_full(line, claim, text) for claim in claims]
    claims = list({tuple(sorted(claim.items())): claim for claim in claims}.values())
    if any(claim["kind"] == "hush" for claim in claims) and "no numbers" in text:
        claims = [claim for claim in claims if claim["kind"] != "lack"]
    return claims


def _names_a_thing(claim: Claim) -> bool:
    return " " in claim.get("action", "") or not {"card", "space", "run", "system"}.isdisjoint(claim)


def _is_a_lesson(line: Line, text: str) -> bool:
    """In an explanation of the rules, "you draw" is no order."""
    if _EXPLAINS.search(text):
        return True
    earlier = line.earlier if "you" in line.words else None
    return earlier is not None and not earlier.claims and bool(_ASKS_THE_RULES.search(earlier.text[:40].lower()))


def _as_a_reply(line: Line, claim: Claim, text: str) -> Claim | None:
    """ "See you there" agrees to a meeting, and "take it" to a request."""
    if claim["kind"] == "meet" and "you there" in text and line.earlier_claims():
        return {"kind": "will", "action": f"move {claim['space']}"}
    if claim["kind"] == "offer" and "take it" in text and line.earlier is not None:
        gift = f"give {line.earlier.seat} {claim['card']}"
        is_asked_for = any((one["kind"], one.get("card")) == ("need", claim["card"]) for one in line.earlier_claims())
        return {"kind": "will", "action": gift} if is_asked_for and gift in line.names.actions else None
    return None


def _in_full(line: Line, claim: Claim, text: str) -> Claim:
    if reply := _as_a_reply(line, claim, text):
        return reply
    verb, _, thing = claim.get("action", "").partition(" ")
    is_for_all = claim["kind"] == "do" and "to" not in claim and "someone" not in line.words and _TO_ALL.search(text)
    if verb == "move" and thing and is_for_all:
        return {"kind": "meet", "space": thing}
    if not verb or thing or "system" in claim or "card" in claim:
        return claim
    if verb == "disconnect" and claim["kind"] in ("will", "shall"):
        held = [other["card"] for other in line.claims if other["kind"] == "have" and line.names.number(other["card"])]
        if lowest := nouns.lowest_of_run(line, held):
            return {**claim, "action": f"disconnect {lowest}"}
    is_one_sentence = STOPS.isdisjoint(line.words[:-1])
    held_for = [
        system for system, card in line.lexicon.repair_cards.items() if {"kind": "have", "card": card} in line.claims
    ]
    if verb == "repair" and claim["kind"] == "will" and is_one_sentence and len(held_for) == 1:
        return {**claim, "system": held_for[0]}
    alike = [
        other
        for other in line.claims
        if (other["kind"], other.get("to")) == (claim["kind"], claim.get("to"))
        and other.get("action", "").startswith(verb)
        and other != claim
    ]
    return alike[0] if alike and is_one_sentence else claim
