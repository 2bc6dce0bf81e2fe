"""Clauses with no verb, or with their object first: "no 7", "6 anyone?", "4-5-6 it is", "pod door please"."""

from typing import Final

from odyssey.games.hal.schema.claims import Claim, Kind
from odyssey.games.hal.talk.reading import nouns
from odyssey.games.hal.talk.reading.english import TAILS
from odyssey.games.hal.talk.reading.holdings import about
from odyssey.games.hal.talk.reading.line import Line
from odyssey.games.hal.talk.reading.phrases import PAUSES, STOPS, Phrases, any_of

BEFORE_CARDS: Final[Phrases[Kind]] = Phrases(
    {
        "have": "my (2|3|only) (logic|logic cards|logic card|numbers) (is|are), reporting, [in] [my|opening"
        "|starting|current|new] (hand|cards) [is|are|has|say|read], new card, "
        "look what i (found|drew|got), my (logic|numbers|logic cards) [is|are], mine [is|are], "
        "(me|i) :, all i (have|got|have got) (is|are), what i have is, nothing but, i am (on|with), inventory",
        "lack": "[still] no, zero, 0, not, neither, (hal|he|it) (took|got|scanned|targeted|hit|killed|sniped) my, "
        "there goes my, rip my",
        "need": "(all|what) (i|we) [still|really] (need|want) (is|are), (needed|wanted) :, "
        "[i am] [just|only] (one|1|a) card (short|away) [:]",
        "query": "(anyone|someone|who) [with], any, (what|how) about, where is, where are, any (sign of|luck with), "
        "(has|have) (anyone|you) seen, (anyone|you) seen, "
        "(tell me|let me know|shout|say|speak up) if (you|anyone) (have|has|got|hold)",
        "offer": "here is, free, spare",
    }
)
AFTER_CARDS: Final[Phrases[Kind]] = Phrases(
    {
        "have": "[is|are] [right|over] here, (is|are) (mine|with me), [is|are] in [my] hand, "
        "i (have|got|hold|do have), "
        "(is|are) safe with me, for me",
        "lack": "(is|are) gone, i (do not have|have not [got]|lack|do not), (is|are) not (here|with me|mine)",
        "need": "please, (is|are) (needed|all i need|what i need), needed, wanted, i (need|want), to me, "
        "would (help|be great|be nice|be perfect|be good|be useful)",
        "query": "anyone, where, who [has|have|got] [it], you (have|got)",
        "offer": "[is] (up for grabs|available|going spare), (is|are) yours, for (you|anyone), to spare",
    }
)
BEFORE_RUN: Final[Phrases[Kind]] = Phrases(
    {
        "plan": "[the|my|our|new|next] (plan|goal|target|run|aim) [is|should be] [:], (how|what) about, "
        "i (vote|say|suggest|propose|like|prefer|think) [for], (we|i) (are|am) on",
        "dont": "not, no, never, anything but",
    }
)
AFTER_RUN: Final[Phrases[Kind]] = Phrases(
    {
        "plan": "it is, anyone, (is|as) (the|our|my) (plan|goal|target|run|best bet|best shot|play|way), next, "
        "first, then, "
        "(is|looks|seems|sounds) (good|best|closest|better|easiest), maybe, instead, run, plan",
        "dont": "is (bad|a trap|a bad idea|a mistake)",
    }
)
AFTER_THING: Final[Phrases[Kind]] = Phrases(
    {
        "will": "(is|'s) (mine|on me|my job), to me, i (got|have got) (it|this), i (will|can) (do|fix|take|handle"
        "|open|repair) [it]",
        "do": "[really|urgently] (needs|need) [a|some|urgent] (fixing|repair|repairs|repairing|fix|opening|attention), "
        "(needs to|must|has to|should) (be|get) (fixed|repaired|opened), is (yours|on you|your job)",
    }
)
URGING: Final = any_of("please, now, asap, first, next, quick, fast")
_WHERE_HELD: Final = any_of("for, on, from, around, out, in (my|your|anyone|hand|sight|play|the (house|crew|team))")
_HEADINGS: Final[Phrases[Kind]] = Phrases(
    {
        "have": "hand, cards, holding, holdings, haul",
        "offer": "home, grabs, offer, spare, sale",
        "need": "missing, list",
    }
)
_LEAVE: Final = any_of("leave")


def fragment(line: Line) -> list[Claim] | None:
    start = line.at
    for attempt in (_run, _cards, _thing):
        claims = attempt(line)
        if claims:
            return claims
        line.at = start
    return None


def _run(line: Line) -> list[Claim]:
    is_first = line.at == 0 or line.peek(-1) in STOPS
    kind = line.take(BEFORE_RUN)
    if kind is None and not line.peek().isdigit() and line.peek() not in ("the", "logic"):
        return []
    is_joined = "-" in (line.peek(1), line.peek(2)) or len(line.peek()) > 2
    lowest = nouns.run(line)
    if lowest is None or (kind == "dont" and not is_joined):
        return []
    kind = kind or line.take(AFTER_RUN)
    if kind is None and line.peek() in PAUSES and not line.claims:
        asked = [claim["kind"] for claim in line.earlier_claims()]
        is_proposal = "what-plan" in asked or (not asked and (line.peek() == "?" or (is_joined and is_first)))
        kind = "plan" if is_proposal else None
    if kind is None and line.peek() in PAUSES and line.peek(1) == "that" and line.peek(2) == "is":
        kind = "plan"
    if kind is None and line.claims and line.claims[-1]["kind"] == "dont" and line.at_clause_end():
        kind = "plan"
    if kind == "dont":
        return [{"kind": "dont", "action": f"disconnect {lowest}"}]
    return [{"kind": "plan", "run": lowest}] if kind else []


def _cards(line: Line) -> list[Claim]:
    start = line.at
    kind = line.take(BEFORE_CARDS)
    opening, first = line.words[start : line.at], line.at
    if kind is None and line.peek(-1) == ":":
        kind = _HEADINGS.meanings.get((line.peek(-2),))
    listed = nouns.cards(line, pronouns=kind == "lack" and bool(line.sees(nouns.BETWEEN)))
    if not listed:
        return []
    is_a_system = line.peek(-1).isalpha() and line.peek(-1) in line.lexicon.systems.words() and len(listed) == 1
    said_before = line.claims[-1]["kind"] if line.claims else None
    if kind is not None:
        if opening in (("anyone",), ("someone",), ("who",)) and line.words[first] in (
            "repair",
            "fix",
            "open",
            "cancel",
            "spare",
        ):
            return []
        if is_a_system or not (line.at_clause_end() or line.take(_WHERE_HELD)):
            return []
        if opening in (("not",), ("neither",)) and said_before not in ("have", "lack", "yes", "no"):
            return about(line, "lack", listed) if said_before is None and nouns.cards_asked_about(line) else []
        if opening == ("any",) and said_before == "need":
            return []
        if kind == "lack" and line.peek() != "here" and line.ends_in_question():
            kind = "query"
        return about(line, kind, listed)
    if is_a_system:
        return []
    before_comma = line.at
    line.accept(",")
    kind = line.take(AFTER_CARDS)
    if kind is not None and line.at_clause_end():
        is_others = kind == "lack" and line.peek(-1) == "gone" and line.words[first] != "my"
        return [] if is_others else about(line, kind, listed)
    line.at = before_comma
    if not line.at_clause_end():
        return []
    kind = _kind_left_unsaid(line, listed, line.words[first : line.at], said_before)
    return about(line, kind, listed) if kind else []


def _kind_left_unsaid(line: Line, listed: list[str], words: tuple[str, ...], said_before: Kind | None) -> Kind | None:
    """Cards alone ask for them, answer a question, or add to what was just said."""
    is_a_verb = len(words) == 1 and not words[0].isdigit()
    if line.ends_in_question():
        return None if is_a_verb and words[0] in ("repair", "fix", "logic") else "query"
    asked = [claim["kind"] for claim in line.earlier_claims()]
    if said_before in ("lack", "no"):
        return (
            "have"
            if words[0] in ("just", "only") or line.words[line.at - len(words) - 1] in ("but", "just", "only")
            else None
        )
    if said_before in ("have", "need"):
        return None if is_a_verb else said_before
    if said_before in (None, "yes") and ("what-need" in asked or "query" in asked):
        return "need" if "what-need" in asked else "have"
    is_whole_line = len(words) >= len(line.words) - 1
    numbers = [int(word) for word in words if word.isdigit()]
    is_a_hand = (numbers and numbers == sorted(numbers)) or len(numbers) < len(listed) > 2
    return "have" if is_whole_line and len(listed) > 1 and is_a_hand else None


def _thing(line: Line) -> list[Claim]:
    """A door, a system or a space, and who is to see to it."""
    start = line.at
    is_left = line.take(_LEAVE)
    deed: Claim
    if doors := nouns.doors(line, bare=False):
        deed = {"kind": "do", "action": f"open {doors[0]}"}
    elif (
        line.peek() not in ("on", "at", "in")
        and line.peek(1) != "bay"
        and (systems := nouns.systems(line))
        and line.peek(-1) != "pod"
    ):
        deed = {"kind": "do", "action": "repair", "system": systems[0]}
    else:
        line.at = start
        place = None if line.peek() in ("at", "in", "on", "here", "there", "me") else nouns.space(line)
        if place is None:
            return []
        deed = {"kind": "do", "action": f"move {place}"}
    kind = line.take(AFTER_THING)
    if kind is not None and not deed["action"].startswith("move") and (is_left or line.peek(-2) != "to"):
        deed["kind"] = kind
        return [deed]
    is_urged = bool(line.sees(URGING))
    line.skip(TAILS)
    if is_left or kind is not None or line.peek() not in PAUSES or line.claims:
        return []
    asked = [claim["kind"] for claim in line.earlier_claims()]
    if "what-plan" in asked:
        deed["kind"] = "will"
    elif not ("what-now" in asked or (line.listeners and line.peek() != "?") or (is_urged and line.peek() in STOPS)):
        return []
    return [deed]
