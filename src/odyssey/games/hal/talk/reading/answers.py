"""Short answers, which mean something only after what was asked: "No", to "Do you have the 9?", is `lack`."""

import re
from typing import Final, Literal

from odyssey.games.hal.schema.claims import Claim, Kind
from odyssey.games.hal.talk.reading.deeds import without_listener
from odyssey.games.hal.talk.reading.gist.sketch import pattern
from odyssey.games.hal.talk.reading.line import Line
from odyssey.games.hal.talk.reading.phrases import PAUSES, Phrases

Answer = Literal["yes", "agreed", "no", "i do", "i will", "i do not", "i will not"]

ANSWERS: Final[Phrases[Answer]] = Phrases(
    {
        "yes": "yes [please|sir], y, sure [thing|do], of course, absolutely, definitely, certainly, indeed, "
        "affirmative, "
        "correct, you bet, for sure, mhm, uh huh, ofc",
        "agreed": "ok, alright, all right, fine [by me|with me], agreed, [i] agree, deal, roger [that], copy [that], "
        "sounds (good|great|fine|like a plan), (good|great) (idea|plan|call), works for me, that works, you got it, "
        "no problem, will do, go (ahead|for it), do it, let us (do it|do that|go), i am in, why not, understood, "
        "gotcha, please do, please, okey dokey, very well, bet, makes sense, perfect, [that] suits me, i am agree, "
        "you (can|shall|may) have it, wilco, "
        "[permission] granted, approved, acknowledged, righto, righty o",
        "no": "no [thanks|thank you|way|can do|sir|chance|luck], nope, [i am] afraid not, "
        "not (really|now|yet|a chance), "
        "never, bad (idea|plan), [i] disagree, (absolutely|definitely) not, [i would] rather not, no no",
        "i do": "i do, me, i have, that is me, that would be me, [right] here, mine, [i] got (it|one), i am, "
        "me too, i do too, so do i",
        "i will": "[i am] on it, i (will|can) [do], can do, [i am] (on my way|coming) [over], leave it (to|with) me, "
        "i got (this|that), [i will] be (right there|there), consider it done, going, heading over",
        "i do not": "[i] do not, not me, me (not|no), i have not, me neither, (neither|nor) do i, not (here|anymore"
        "|any more), "
        "nothing [here], (fresh|all) out, none, neither",
        "i will not": "[i] (can|will) not [do that|do it|make it], too far",
    }
)
_LOOSELY: Final[dict[Answer, re.Pattern[str]]] = {
    "agreed": pattern("why not|might as well|no (problem|worries|sweat|objections?)|do not mind if|can not argue"),
    "no": pattern(
        "no(?! idea| clue| one)|nope|never",
        "(absolutely|certainly|definitely|afraid|rather|better|sadly|course|hell) not|pass|denied|disagree|veto",
        "forget it|over my|in your dreams|fat chance|(bad|terrible|awful) (idea|plan)",
        "not (happening|possible|this (turn|time|round))|impossible|not think so|^i wish$|wish i (could|did)",
    ),
    "i do not": pattern(
        "i ~ (do|have) not(?! know| care| understand| get it)|(took|nicked|stole|scanned|lost|discarded|binned) it",
        "not (me|mine|here|i|guilty)|empty|it ~ (gone|scanned|discarded)",
    ),
    "i will not": pattern("(can|will) not|busy|not giving|would not|keeping|saving|too far|hands off|do it yourself"),
    "yes": pattern(
        "yes|sure|of course|absolutely|definitely|certainly|indeed|guilty|obviously|naturally|totally|affirmative",
    ),
    "i will": pattern(
        "i (\\S+ )?will|on (it|my way)|coming|yours|take it|i got (you|it|this)|gotchu|as you wish|right away",
        "consider it|doing it|if i must|if you insist",
    ),
    "i do": pattern(
        "i (\\S+ )?(do|have it|got it)|(is|be) me|with me|in my hand|give me|mine|^(\\S+ )?me|still do|dibs",
        "over here|^i want",
    ),
}
"""In the order in which they are tried. Any other word of approval agrees."""
_APPROVAL: Final = pattern(
    "ok|fine|alright|agree|agreed|deal|gladly|happily|pleasure|(go|do) (on|it|ahead|for it)|send it",
    "i am (in|down|game)|(good|great|nice|solid|fine|perfect|excellent|smart) (idea|plan|call|thinking|by me|to me)",
    "(love|like) (it|that)|works|seconded|count me in|roger|copy|aye|sold|lovely|brilliant|(suppose|guess|think) so",
    "right you are|^(good|great|cool|nice|sweet|grand|splendid)( \\.)?$",
)
_IS_GONE: Final = pattern(
    "(took|(hal|he) got|scanned|lost|discarded|used|binned) it|it ~ (gone|scanned|discarded|taken)"
)
_UNDECIDED: Final = pattern(
    "maybe|might(?! as well)|perhaps|possibly|depends|not sure|let me (think|see|check)|we will see|hang on|^wait",
    "^oh no|why(?! not)",
)
_LONGEST_LOOSE_ANSWER: Final = 12
_ASKING: Final[tuple[Kind, ...]] = (
    "query",
    "need",
    "offer",
    "do",
    "meet",
    "shall",
    "plan",
    "dont",
    "hush",
    "will",
    "help",
)
_IF_YES: Final[dict[Kind, Kind]] = {"query": "have", "offer": "need", "do": "will", "meet": "will", "shall": "do"}
_IF_NO: Final[dict[Kind, Kind]] = {"query": "lack", "do": "wont", "meet": "wont", "shall": "dont"}


def take_answer(line: Line) -> Answer | None:
    """An answer at the cursor, unless its words are the start of something longer, as in "no 7"."""
    start = line.at
    answer = line.take(ANSWERS)
    word = line.peek()
    if answer is not None and line.words[start] == "why" and is_refusal(line.earlier_claims()):
        answer = None
    if answer in ("yes", "agreed") and line.words[start] not in (
        "please",
        "do",
        "let",
        "go",
        "why",
        "will",
        "y",
        "deal",
        "i",
    ):
        return answer
    is_whole = word in PAUSES or word in ("but", "sorry", "lol", "because", "though", "thanks") or line.sees_seat()
    if answer == "no":
        is_whole = is_whole or line.at_clause_end() or word in ("do", "can", "not", "too", "need", "got", "have")
        is_whole = (is_whole or line.words[start] == "nope") and line.words[start + 1 : start + 4] != (
            "way",
            "i",
            "can",
        )
    elif answer == "i will not" and word == "no":
        is_whole = True
    elif answer is not None and line.peek(-1) not in ("i", "me", "will", "can", "have", "am", "do", "not", "please"):
        is_whole = is_whole or line.at_clause_end()
    if answer is None or not is_whole or (word == "?" and answer != "i do") or (word == ":" and answer == "i do"):
        line.at = start
        return None
    return answer


def is_refusal(claims: list[Claim]) -> bool:
    """After one, "why not" is a question and no agreement."""
    return any(claim["kind"] in ("wont", "dont", "no") for claim in claims)


def loose_answer(line: Line) -> Answer | None:
    """An answer in other words, such as "god no", to a question that the line has not otherwise taken up."""
    text = " ".join(line.words)
    if line.claims or len(line.words) > _LONGEST_LOOSE_ANSWER or line.words[-1:] == ("?",) or _UNDECIDED.search(text):
        return None
    found = next((answer for answer, words in _LOOSELY.items() if words.search(text)), None)
    found = found or ("agreed" if _APPROVAL.search(text) else None)
    asked = question(line) if found else []
    return found if asked and asked[0]["kind"] not in ("will", "help") else None


def question(line: Line) -> list[Claim]:
    """The claims that an answer is to: the last that call for one, all of one kind."""
    asking = [claim for claim in line.earlier_claims() if claim["kind"] in _ASKING]
    direct = [claim for claim in asking if claim["kind"] not in ("will", "help")] or asking
    return [claim for claim in direct if claim["kind"] == direct[-1]["kind"]]


def answered(line: Line, answers: list[Answer], is_addressed: bool) -> list[Claim]:
    """The `yes` or `no`, and what it implies, apart from anything that the line goes on to say outright."""
    asked = question(line)
    kind = asked[0]["kind"] if asked else None
    is_yes = answers[-1] in ("yes", "agreed", "i do", "i will")
    said: list[Claim] = []
    if not asked and answers[-1] in ("i do", "i do not"):
        said = _likewise(line, "have" if is_yes else "lack")
    if kind == "query" and "card" not in asked[0] and line.words[0] in ("none", "nothing") and not line.claims:
        return [{"kind": "lack", "card": card} for card in line.names.logic.values()]
    if kind in ("do", "shall", "meet"):
        # "Yes, disconnecting" and "Yes, see you there" add nothing to what the answer implies.
        line.claims[:] = [claim for claim in line.claims if not (is_yes and any(_echoes(claim, one) for one in asked))]
    is_plain = any(answer in (("yes", "agreed") if is_yes else ("no",)) for answer in answers)
    if (kind == "query" and answers == ["agreed"]) or (kind == "query" and "card" not in asked[0] and is_yes):
        return []
    if is_plain and (asked or is_addressed):
        said.append({"kind": "yes" if is_yes else "no"})
    if kind == "need" and len(asked) == 1 and line.earlier is not None:
        card = asked[0]["card"]
        if answers[-1] in ("i do", "i do not") or "i do not" in answers or _IS_GONE.search(" ".join(line.words)):
            said.append({"kind": "have" if is_yes else "lack", "card": card})
        elif (action := f"give {line.earlier.seat} {card}") in line.names.actions:
            said.append({"kind": "will" if is_yes else "wont", "action": action})
    elif kind == "plan" and not is_yes:
        said.append({"kind": "dont", "action": f"disconnect {asked[-1]['run']}"})
    elif kind is not None and not (is_yes and len(asked) > 1 and kind in ("query", "offer")):
        implied = (_IF_YES if is_yes else _IF_NO).get(kind)
        said += [_turned(claim, implied) for claim in asked if implied and len(claim) > 1 + ("to" in claim)]
    return [claim for claim in said if not any(_overrides(outright, claim) for outright in line.claims)]


def _likewise(line: Line, kind: Kind) -> list[Claim]:
    """ "Me too" and "Me neither". Only one seat can have a logic card."""
    claims = [without_listener(claim) for claim in line.earlier_claims() if claim["kind"] == kind]
    is_an_echo = not {"too", "so", "neither", "nor"}.isdisjoint(line.words[:3])
    return [claim for claim in claims if is_an_echo and (kind == "lack" or line.names.number(claim["card"]) is None)]


def _turned(claim: Claim, kind: Kind) -> Claim:
    if "space" in claim:
        return {"kind": kind, "action": f"move {claim['space']}"}
    turned = without_listener(claim)
    turned["kind"] = kind
    return turned


def _echoes(outright: Claim, asked: Claim) -> bool:
    if outright["kind"] == "meet":
        return outright["space"] == asked.get("space")
    return outright["kind"] in ("will", "do") and asked.get("action", "").startswith(f"{outright['action']} ")


def _overrides(outright: Claim, implied: Claim) -> bool:
    if "action" in implied:
        is_withheld = outright["kind"] in ("lack", "need") and implied["action"].endswith(f" {outright.get('card')}")
        is_same = (outright.get("action"), outright.get("system")) == (implied["action"], implied.get("system"))
        return is_withheld or is_same
    return "card" in implied and outright.get("card") == implied["card"] and outright["kind"] in ("have", "lack")
