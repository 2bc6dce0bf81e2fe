"""Short answers, which mean something only after what was asked: "No", to "Do you have the 9?", is `lack`."""

from typing import Final, Literal

from odyssey.games.hal.schema.claims import Claim, Kind
from odyssey.games.hal.talk.reading.deeds import without_listener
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
        "gotcha, please do, please, okey dokey, very well, bet, makes sense, perfect",
        "no": "no [thanks|thank you|way|can do|sir|chance|luck], nope, [i am] afraid not, "
        "not (really|now|yet|a chance), "
        "never, bad (idea|plan), [i] disagree, (absolutely|definitely) not, [i would] rather not, no no",
        "i do": "i do, me, i have, that is me, that would be me, [right] here, mine, [i] got (it|one), i am, me too",
        "i will": "[i am] on it, i (will|can) [do], can do, [i am] (on my way|coming) [over], leave it (to|with) me, "
        "i got (this|that), [i will] be (right there|there), consider it done, going, heading over",
        "i do not": "[i] do not, not me, i have not, me neither, (neither|nor) do i, not (here|anymore|any more), "
        "nothing [here], none, neither",
        "i will not": "[i] (can|will) not [do that|do it|make it], too far",
    }
)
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
    if answer in ("yes", "agreed") and line.words[start] not in (
        "please",
        "do",
        "let",
        "go",
        "why",
        "will",
        "y",
        "deal",
    ):
        return answer
    is_whole = word in PAUSES or word in ("but", "sorry", "lol", "because", "though", "thanks") or line.sees_seat()
    if answer == "no":
        is_whole = is_whole or line.at_clause_end() or word in ("do", "can", "not", "too", "need", "got", "have")
        is_whole = is_whole or line.words[start] == "nope"
    elif answer is not None and line.peek(-1) not in ("i", "me", "will", "can", "have", "am", "do", "not", "please"):
        is_whole = is_whole or line.at_clause_end()
    if answer is None or not is_whole or (word == "?" and answer != "i do") or (word == ":" and answer == "i do"):
        line.at = start
        return None
    return answer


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
    is_plain = any(answer in (("yes", "agreed") if is_yes else ("no",)) for answer in answers)
    if (kind == "query" and answers == ["agreed"]) or (kind == "query" and "card" not in asked[0] and is_yes):
        return []
    if is_plain and (asked or is_addressed):
        said.append({"kind": "yes" if is_yes else "no"})
    if kind == "need" and len(asked) == 1 and line.earlier is not None:
        card = asked[0]["card"]
        if answers[-1] in ("i do", "i do not"):
            said.append({"kind": "have" if is_yes else "lack", "card": card})
        elif is_yes and (action := f"give {line.earlier.seat} {card}") in line.names.actions:
            said.append({"kind": "will", "action": action})
    elif kind is not None and not (is_yes and len(asked) > 1 and kind in ("query", "offer")):
        implied = (_IF_YES if is_yes else _IF_NO).get(kind)
        said += [_turned(claim, implied) for claim in asked if implied and len(claim) > 1 + ("to" in claim)]
    return [claim for claim in said if not any(_overrides(outright, claim) for outright in line.claims)]


def _turned(claim: Claim, kind: Kind) -> Claim:
    if "space" in claim:
        return {"kind": kind, "action": f"move {claim['space']}"}
    turned = without_listener(claim)
    turned["kind"] = kind
    return turned


def _overrides(outright: Claim, implied: Claim) -> bool:
    if "action" in implied:
        is_withheld = outright["kind"] == "lack" and implied["action"].endswith(f" {outright.get('card')}")
        is_same = (outright.get("action"), outright.get("system")) == (implied["action"], implied.get("system"))
        return is_withheld or is_same
    return "card" in implied and outright.get("card") == implied["card"] and outright["kind"] in ("have", "lack")
