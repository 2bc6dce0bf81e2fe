"""What a clause claims about cards and runs."""

from typing import Final

from odyssey.games.hal.schema.claims import Claim, Kind
from odyssey.games.hal.talk.names import RUN_LENGTH
from odyssey.games.hal.talk.reading.gist.moods import NOT, OF_ANOTHER, OF_THE_RULES, is_asking, is_idle
from odyssey.games.hal.talk.reading.gist.sketch import Sketch, pattern
from odyssey.games.hal.talk.reading.holdings import about
from odyssey.games.hal.talk.reading.lexicon import ANY_REPAIR

_WANTS: Final = pattern(
    "needs?|wants?|use|useful|like|interested|interest|fancy|care for|takers?|short|missing|good to|help",
)
_OFFER: Final = pattern(
    "up for grabs|to spare|going (spare|begging|free|cheap)|available|takers?|(?<!CARD )yours|good home",
    "for (sale|trade)|on offer|(free|spare) (to|for)|surplus|to give away|selling|offering",
    "(can|could|happy to|willing to) (give|spare|part|share|trade)",
    "(i|me) (do not|have no) (need|use|want) ~ (anyone|someone|who|you)|welcome to|help yourself",
    "CARD for (whoever|anyone|you)|i (can|could) (\\S+ ){1,2}(the|my|a|an) CARD|^i do not need my CARD$",
)
_ANY_TAKERS: Final = pattern(
    "(anyone|someone|who|whoever|you) ~ (needs?|wants?|use|like|interested)",
    "(use|useful|good|help) (to|for) (anyone|you)|up for grabs|yours|to spare|takers|good home",
)
_NEED: Final = pattern(
    "lacks me ~ CARD",
    "(i|we) ~ (need|needing|want|require|missing|looking|hunting|waiting|desperate|begging|dying|short|after|crave)",
    "necessary|kingdom for|(kill|die|anything|pay|murder) for|(cough|give) up|(fork|hand) (it )?over|wanted|my way",
    "^(NAME )?(please )?\\w+ (me|us) (\\S+ ){0,2}CARD|CARD ~ (?<!came )(to|for) me",
    "(can|could|would|will) (you|someone|anyone) ~ me",
    "CARD ~ (would|will) ~ (help|complete|finish|nice|great|lovely|perfect|handy|useful|welcome)|in the market",
    "let me have|CARD (is |are )?(\\S+ )?(missing|needed|short|away)",
    "(missing|misses|hunting|wtb|seeking|chasing|craving) (the |a |for |me |only )*CARD",
)
_MAY_I_HAVE: Final = pattern(
    "(can|could|may|mind if) i (please )?(\\S+ )?your CARD",
    "(can|could|may) i (steal|nab|snag|pinch|nick|claim) ~ CARD",
)
_LOST: Final = pattern(
    "^the CARD (got|was|has been) (targeted|scanned|taken|sniped)",
    "(lost|took|taken|takes|stole|stolen|ate|nicked|sniped|binned|discarded|spent|used|scanned|rip|bye|goodbye"
    "|(THREAT|HAL|he) (got|hit)) ~ my ~ CARD",
    "(cost|took|stole) (from )?me ~ CARD|CARD (off|from) me$|there goes my ~ CARD",
    "(bye|goodbye|farewell|rip) (\\S+ )?CARD|(there goes|gone from) ~ my hand|had to \\w+ (the|my) CARD",
    "gave (away|up) ~ CARD|never (had|saw|got|drew) ~ CARD",
    "my CARD ~ (gone|dead|lost|taken|stolen|discarded|history|toast|scanned|targeted|sniped|bin|discard|discards)",
    "i ~ (lost|binned|discarded|ditched|dumped|chucked|threw|spent|used|burned|burnt) ~ CARD",
)
_LACK: Final = pattern(
    "(no|not a|not one|not any|neither|zero|without|out of|negative on|nope on) (\\S+ ){0,2}CARD",
    "i ~ (not|never) ~ (have|got|hold|holding|own|drawn|drew|seen|possess) ~ CARD",
    "CARD ~ not ~ (with me|my hand|mine)",
)
_HAVE: Final = pattern(
    "^(\\S+ ){0,2}picked up ~ CARD",
    "i ~ (have|got|hold|holding|dealt|drew|drawn|pulled|picked|sitting|own|owner|rocking|packing|carrying|keeping"
    "|stuck with|left with|down to|possess|possession|found|received|snagged|scored|grabbed|boast|start with) ~ CARD",
    "CARD ~ (my (hand|hands|pocket|possession|side)|with me|mine|to my name|i (have|got|hold|drew))",
    "(my|opening|starting|current|new|in) (hand|cards|draw) ~ CARD|(gave|dealt|handed|passed|brought) me ~ CARD",
    "i am ~ with (the |a |an |my )?CARD|CARD in hand|owner of ~ CARD|bearing ~ CARD|mine ~ CARD|other one is CARD",
    "i have had ~ CARD|^(\\S+ ){0,2}(topdecked|snagged|scored|rocking|packing|dealt|drew|got|sitting) ~ CARD",
    "who (\\S+ )?(drew|got) ~ CARD|CARD (secured|acquired|obtained|get|(came|arrived|landed) (to|with) me)",
    "with me ~ CARD|my (\\S+ ){0,4}is ~ CARD",
    "i (am the one with|ended up with|took|kept|saved|nabbed|bagged|landed|start with|carry|control) ~ CARD",
)
_WHO_HAS: Final = pattern(
    "who|whose|which|where|anyone|someone|^any|yours|sign|seen|whereabouts|location",
    "(you|NAME) ~ (have|has|got|hold|holding|hiding|hoarding|sitting|carrying|keeping|own|draw|drew|pick)",
)
_LOST_BY_WHOM: Final = pattern("was|were|had|discard|discarded|lose|lost|threw|waste|wasted|give|gave|use|used")
_IF_YOU_HAVE: Final = pattern("(if|whoever|anyone|whether) ~ (has|have|got|holds?|holding|with|draws?|finds?) ~ CARD")
_IF_I_AM_GIVEN: Final = pattern(
    "if (someone|anyone|you|NAME) (\\S+ )?(gives?|brings?|hands?|pass|passes|gets?) me ~ CARD",
)
_OWN_UP: Final = pattern(
    "speak|shout|say|tell|know|holler|yell|own up|raise|hands up|confess|wondering|wonder|ping|sing out",
)
_NOR_I: Final = pattern(
    "^i (do|have) not$|^i (have|got) (none|zero)|^none (here|for me)|^mine ~ (used|gone)|^same( here)?$",
)
_NO_OWNER: Final = pattern("^any takers|good home$|^up for grabs")
_NO_REPAIRS: Final = pattern(
    "nothing (to (repair|fix) (anything |things |stuff )?with|for (repair|repairs|repairing|CARD))"
)
_HOLDS_A_RUN: Final = pattern("RUN (\\S+ )?in (my )?hand")
_OF_MINE: Final = pattern("i|me|my|mine|here|with no|owner|^(and )?(no|not|zero|without|negative)")

_AGAINST: Final = pattern(
    "not|no|never|forget|screw|scrap|scratch|ditch|drop|abandon|avoid|against|skip|veto|dead|bad|cursed|trap",
    "(is|are|RUN) (off|out)|impossible|terrible|awful|hopeless|doomed|kills|ruins|blocks|breaks|loses|mistake",
    "suicide|risky|nope",
)
_FOR: Final = pattern(
    "plan|run|go (for|with)|going|aim|aiming|best|better|suggest|suggestion|propose|proposal|vote|say|try|THREAT",
    "option|bet|bust|let us|should|shall|make|build|building|focus|thoughts|way|goal|objective|closest|easiest",
    "doable|possible|next|good|promising|pivot|switch|commit|committing|thinking|team|collect|collecting|push|all in",
    "lock|locking|idea|do|work|working|prefer|new|instead|viable|ticket|calling|declare|series|sequence|towards",
    "toward|fancy|reckon|chase|sense|sound|sounds|close|ours|priority|first|second|last|final|gather|assemble|form",
    "finish|complete|about",
)


def plain_holdings(clause: Sketch) -> list[Claim]:
    """Two ways of telling of a hand that would otherwise pass for an action or a plan."""
    line = clause.line
    if clause.has(_NO_REPAIRS):
        return about(line, "lack", [ANY_REPAIR])
    if clause.runs and clause.has(_HOLDS_A_RUN) and not is_idle(clause) and not clause.has(OF_ANOTHER):
        return about(line, "have", [line.names.logic[clause.runs[0] + step] for step in range(RUN_LENGTH)])
    return []


def of_a_run(clause: Sketch) -> list[Claim]:
    if len(clause.runs) != 1 or is_idle(clause) or clause.has(OF_ANOTHER):
        return []
    lowest = clause.runs[0]
    if clause.has(_AGAINST):
        return [] if is_asking(clause) else [{"kind": "dont", "action": f"disconnect {lowest}"}]
    is_alone = clause.words == ["RUN"] and not clause.line.claims
    return [{"kind": "plan", "run": lowest}] if clause.has(_FOR) or clause.has_question_mark or is_alone else []


def of_cards(clause: Sketch) -> list[Claim]:
    if not clause.cards:
        return _of_cards_named_before(clause)
    kind = _kind_carried_on(clause) or _kind_of(clause)
    return about(clause.line, kind, clause.cards) if kind else []


def _of_cards_named_before(clause: Sketch) -> list[Claim]:
    """ "Who has the 6? I don't", and "I have an Open, if anyone wants it"."""
    line = clause.line
    if clause.has(_NOR_I):
        asked = [claim for claim in line.claims or line.earlier_claims() if claim["kind"] in ("query", "lack")]
        is_theirs = bool(line.claims) or all(claim["kind"] == "lack" for claim in asked)
        return about(line, "lack", [claim["card"] for claim in asked if "card" in claim and is_theirs])
    is_offered = clause.has_pronoun and bool(line.claims) and clause.has(_ANY_TAKERS) and not clause.has(NOT)
    return about(line, "offer", line.last_cards) if is_offered or clause.has(_NO_OWNER) else []


def _kind_carried_on(clause: Sketch) -> Kind | None:
    """ "No 6, just a lousy 12"."""
    before = clause.line.claims[-1]["kind"] if clause.line.claims else None
    is_the_exception = before == "lack" and clause.words[0] in ("just", "only") and clause.words[-1] == "CARD"
    return "have" if is_the_exception or (clause.words[:2] == ["along", "with"] and not clause.has(NOT)) else None


def _kind_of(clause: Sketch) -> Kind | None:
    words = set(clause.words)
    if clause.has(_IF_I_AM_GIVEN) or (clause.has(_MAY_I_HAVE) and "HAL" not in words):
        return "need"
    if clause.has(_IF_YOU_HAVE) and _OWN_UP.search(" ".join(clause.line.words)) and "HAL" not in words:
        return "query"
    if clause.has(_LOST) and not is_asking(clause) and words.isdisjoint(["game", "if"]):
        return "lack"
    if clause.has(OF_THE_RULES) or not words.isdisjoint(["why", "HAL"]):
        return None
    is_a_boast = clause.words[:2] == ["guess", "who"]
    if is_asking(clause) and not is_a_boast:
        return _kind_asked(clause)
    if (is_idle(clause) and not is_a_boast and "dealt" not in words) or clause.has(OF_ANOTHER):
        return None
    if clause.has(_LACK) and clause.has(_OF_MINE):
        return "lack"
    if clause.has(_OFFER):
        return "offer"
    return None if clause.has(NOT) else "need" if clause.has(_NEED) else "have" if clause.has(_HAVE) else None


def _kind_asked(clause: Sketch) -> Kind | None:
    if clause.has(_NEED) and "i" not in clause.words:
        return "need"
    if clause.has(_WANTS) or clause.has(_OFFER):
        return None if "i" in clause.words or "we" in clause.words else "offer"
    return "query" if clause.has(_WHO_HAS) and not clause.has(_LOST_BY_WHOM) and "what" not in clause.words else None
