"""The claims of a clause about cards, runs or actions, whatever its verb."""

from typing import Final

from odyssey.games.hal.schema.claims import Claim, Kind
from odyssey.games.hal.talk.reading import nouns
from odyssey.games.hal.talk.reading.gist.moods import NOT, OF_ANOTHER, OF_THE_RULES, is_asking, is_idle, stance
from odyssey.games.hal.talk.reading.gist.sketch import Sketch, pattern
from odyssey.games.hal.talk.reading.gist.topics import topic
from odyssey.games.hal.talk.reading.holdings import about, whoever_is_spoken_to

_WANTS: Final = pattern(
    "needs?|wants?|use|useful|like|interested|interest|fancy|care for|takers?|short|missing|good to|help"
)
_OFFER: Final = pattern(
    "up for grabs|to spare|going (spare|begging|free|cheap)|available|takers?|(?<!CARD )yours|good home|for (sale"
    "|trade)|on offer",
    "(free|spare) (to|for)|surplus|to give away|selling|offering|(can|could|happy to|willing to) (give|spare|part"
    "|share|trade)",
    "(i|me) (do not|have no) (need|use|want) ~ (anyone|someone|who|you)|welcome to|help yourself",
    "CARD for (whoever|anyone|you)|i (can|could) (\\S+ ){1,2}(the|my|a|an) CARD|^i do not need my CARD$",
)
_ANY_TAKERS: Final = pattern(
    "(anyone|someone|who|whoever|you) ~ (needs?|wants?|use|like|interested)|(use|useful|good|help) (to|for) (anyone"
    "|you)",
    "up for grabs|yours|to spare|takers|good home",
)
_NEED: Final = pattern(
    "(i|we) ~ (need|needing|want|require|missing|looking|hunting|waiting|desperate|begging|dying|short|after|crave)",
    "necessary|kingdom for|(kill|die|anything|pay|murder) for|(cough|give) up|(fork|hand) (it )?over|wanted|my way",
    "^(NAME )?(please )?\\w+ (me|us) (\\S+ ){0,2}CARD|CARD ~ (?<!came )(to|for) me|(can|could|would|will) (you"
    "|someone|anyone) ~ me",
    "CARD ~ (would|will) ~ (help|complete|finish|nice|great|lovely|perfect|handy|useful|welcome)|in the market"
    "|let me have",
    "CARD (is |are )?(\\S+ )?(missing|needed|short|away)|(missing|misses|hunting|wtb|seeking|chasing|craving) (the "
    "|a |for |me |only )*CARD",
)
_MAY_I_HAVE: Final = pattern(
    "(can|could|may|mind if) i (please )?(\\S+ )?your CARD|(can|could|may) i (steal|nab|snag|pinch|nick|claim) ~ CARD"
)
_LOST: Final = pattern(
    "(lost|took|taken|takes|stole|stolen|ate|nicked|sniped|binned|discarded|spent|used|scanned|rip|bye|goodbye"
    "|(THREAT|HAL|he) (got|hit)) ~ my ~ CARD",
    "cost me ~ CARD|(bye|goodbye|farewell|rip) (\\S+ )?CARD",
    "(there goes|gone from) ~ my hand|had to \\w+ (the|my) CARD|gave (away|up) ~ CARD|never (had|saw|got|drew) ~ CARD",
    "my CARD ~ (gone|dead|lost|taken|stolen|discarded|history|toast|scanned|targeted|sniped|bin|discard|discards)",
    "i ~ (lost|binned|discarded|ditched|dumped|chucked|threw|spent|used|burned|burnt) ~ CARD",
)
_LACK: Final = pattern(
    "(no|not a|not one|not any|neither|zero|without|out of|negative on|nope on) (\\S+ ){0,2}CARD",
    "i ~ (not|never) ~ (have|got|hold|holding|own|drawn|drew|seen|possess) ~ CARD|CARD ~ not ~ (with me|my hand|mine)",
)
_HAVE: Final = pattern(
    "i ~ (have|got|hold|holding|dealt|drew|drawn|pulled|picked|sitting|own|owner|rocking|packing|carrying|keeping"
    "|stuck with|left with|down to|possess|possession|found|received|snagged|scored|grabbed|boast|start with) ~ CARD",
    "CARD ~ (my (hand|hands|pocket|possession|side)|with me|mine|to my name|i (have|got|hold|drew))",
    "(my|opening|starting|current|new|in) (hand|cards|draw) ~ CARD|(gave|dealt|handed|passed|brought) me ~ CARD",
    "i have had ~ CARD|^(\\S+ ){0,2}(topdecked|snagged|scored|rocking|packing|dealt|drew|got|sitting) ~ CARD"
    "|who (\\S+ )?(drew|got) ~ CARD",
    "CARD (secured|acquired|obtained|get|(came|arrived|landed) (to|with) me)|with me ~ CARD|my (\\S+ ){0,4}is ~ CARD",
    "i (am the one with|ended up with|took|kept|saved|nabbed|bagged|landed|start with|carry|control) ~ CARD",
)
_WHO_HAS: Final = pattern(
    "who|whose|which|where|anyone|someone|^any|yours|sign|seen|whereabouts|location",
    "(you|NAME) ~ (have|has|got|hold|holding|hiding|hoarding|sitting|carrying|keeping|own|draw|drew|pick)",
)
_LOST_BY_WHOM: Final = pattern("was|were|had|discard|discarded|lose|lost|threw|waste|wasted|give|gave|use|used")
_IF_YOU_HAVE: Final = pattern("(if|whoever|anyone|whether) ~ (has|have|got|holds?|holding|with|draws?|finds?) ~ CARD")
_IF_I_AM_GIVEN: Final = pattern(
    "if (someone|anyone|you|NAME) (\\S+ )?(gives?|brings?|hands?|pass|passes|gets?) me ~ CARD"
)
_OWN_UP: Final = pattern(
    "speak|shout|say|tell|know|holler|yell|own up|raise|hands up|confess|wondering|wonder|ping|sing out"
)
_NOR_I: Final = pattern(
    "^i (do|have) not$|^i (have|got) (none|zero)|^none (here|for me)|^mine ~ (used|gone)|^same( here)?$"
)
_NO_OWNER: Final = pattern("^any takers|good home$|^up for grabs")
_OF_MINE: Final = pattern("i|me|my|mine|here|with no|^(and )?(no|not|zero|without|negative)")

_AGAINST: Final = pattern(
    "not|no|never|forget|screw|scrap|scratch|ditch|drop|abandon|avoid|against|skip|veto|dead|bad|cursed|trap",
    "(is|are) (off|out)",
    "impossible|terrible|awful|hopeless|doomed|kills|ruins|blocks|breaks|loses|mistake|suicide|risky|nope",
)
_FOR: Final = pattern(
    "plan|run|go (for|with)|going|aim|aiming|best|better|suggest|suggestion|propose|proposal|vote|say|try|THREAT"
    "|option|bet|bust",
    "let us|should|shall|make|build|building|focus|thoughts|way|goal|objective|closest|easiest|doable|possible|next",
    "good|promising|pivot|switch|commit|committing|thinking|team|collect|collecting|push|all in|lock|locking|idea|do",
    "work|working|prefer|new|instead|viable|ticket|calling|declare|series|sequence|towards|toward|fancy|reckon|chase",
    "sense|sound|sounds|close|ours|priority|first|second|last|final|gather|assemble|form|finish|complete|about",
)

_REPAIR: Final = pattern("repair\\w*|reparation|fix|fixing|mend|mending|patch|patching|duct tape|wrench|restore")
_REPAIRS_ANYTHING: Final = pattern("repair\\w*|reparation|(fix|fixing) (anything|something|stuff|things)")
_SEE_TO: Final = pattern(
    "(on|handle|handling|cover|covering|sort|sorting|take|deal|dealing|babysit|tend|save|saving|rescue|tackle|after"
    "|charge|care|do|doing|attention|touch|bother|CARD|off|look|volunteers?|job|task|got|call|claim|please|ignore"
    "|skip|leave|forget) ~ SYSTEM",
    "SYSTEM ~ (duty|job|problem|responsibility|mine|please|priority|asap|urgent)",
)
_DISCONNECT: Final = pattern(
    "disconnect(ing|ion)?|dc|unplug|unplugging|lobotom\\w+|the plug|(shut|switch|turn) (him|HAL) (down|off)"
)
_PLAYS_A_RUN: Final = pattern(
    "(play|playing|dropping|cash|cashing|slamming|dumping|firing|slam|dump|use|using|fire|with|hit|lay) ~ RUN"
)
_OPEN: Final = pattern("open|opening|unlock|unlocking")
_A_DOOR: Final = pattern("DOOR|door|doors|hatch")
_SHUT: Final = pattern("close|closes|closed|closing|shut|shuts|through|behind|past|via|around|near|by|at|is|are")
_RECOVER: Final = pattern(
    "recover(?! from (that|this|it|my))|recovering|retrieve|salvage|dumpster|resurrect|CARD back|back (the |my "
    "|our )?CARD",
    "(from|out of|through|search|dig|raid) (\\S+ )?(discard|discards|bin|trash|pile|rubbish|garbage|graveyard)",
)
_CANCEL: Final = pattern(
    "cancel|cancelling|canceling|CARD ~ THREAT|(rid|kill|zap|nuke|remove|ditch|off|deal|stop) ~ THREAT"
)
_DRAW: Final = pattern(
    "(^|(i|will|to|you|should|just|can|us|me|go|please|NAME|am|not|keep|we|better|only|safely|stop) )(draw|drawing)",
    "(pick up|take|grab|pull|get|fish for|dig for) (\\S+ ){0,2}cards?$",
    "(pick up|take|grab|pull|get) (\\S+ ){0,2}cards? (now|here|this|from the (deck|pile|top))|top ?deck|hit the deck",
)
_END: Final = pattern("(end|ending|finish|finishing|pass|passing|close|wrap up|skip) (my |your |the |this )?turn")
_MEET: Final = pattern(
    "meet|meeting|gather|gathering|party|together|join|rendezvous|huddle|regroup|assemble|convene|reunion|date|rally",
    "everyone|all of (you|us)|all hands|see you|wait (for )?you|waiting (for )?you|find me|come|with me|to me",
    "^all|group|hug|stack|over here",
)
_TO_A_SPACE: Final = pattern(
    "(to|toward|towards|into|for|visit|reach|enter|make) (\\S+ ){0,2}(SPACE|SYSTEM)",
    "(get|getting|hop|jump|go|going|climb|climbing|step|be|me|you|party|everyone) ~ (in|inside) (the )?(SPACE|SYSTEM)",
    "(SPACE|SYSTEM) (run|trip|bound|next|time|for me|here i come|it is|(is|'s) (too far|out of))",
)
_STAYS: Final = pattern("am (\\S+ )?(in|at)|stay|staying|sit|sitting|wait|waiting|remain|remaining|camp|camping|from")
_GIVING: Final = pattern(
    "NAME (\\S+ ){0,2}CARD|CARD ~ (to|for|with) (NAME|you)|(?<!^)\\w+ you (\\S+ ){0,2}CARD|CARD ~ NAME 's way"
)
_TAKING: Final = pattern("ask|asking|from|tell|take|get (?!NAME|you)|have (?!NAME)|keep|hold")


def gist(clause: Sketch, shared: Kind | None) -> list[Claim]:
    """`shared` is the stance of an action to which the clause is joined."""
    if kind := topic(clause):
        return [{"kind": kind}, *(_cards(clause) if kind == "help" else [])]
    return _action(clause, shared) or _run(clause) or _cards(clause) or _meeting(clause)


def _run(clause: Sketch) -> list[Claim]:
    if len(clause.runs) != 1 or is_idle(clause) or clause.has(OF_ANOTHER):
        return []
    lowest = clause.runs[0]
    if clause.has(_AGAINST):
        return [] if is_asking(clause) else [{"kind": "dont", "action": f"disconnect {lowest}"}]
    is_alone = clause.words == ["RUN"] and not clause.line.claims
    return [{"kind": "plan", "run": lowest}] if clause.has(_FOR) or clause.has_question_mark or is_alone else []


def _cards(clause: Sketch) -> list[Claim]:
    line = clause.line
    if not clause.cards and clause.has(_NOR_I):
        asked = [claim for claim in line.claims or line.earlier_claims() if claim["kind"] in ("query", "lack")]
        is_theirs = bool(line.claims) or all(claim["kind"] == "lack" for claim in asked)
        return about(line, "lack", [claim["card"] for claim in asked if "card" in claim and is_theirs])
    if not clause.cards and clause.has(_NO_OWNER) and line.last_cards:
        return about(line, "offer", line.last_cards)
    if clause.words[0] in ("just", "only") and clause.words[-1] == "CARD" and line.claims:
        return about(line, "have", clause.cards) if line.claims[-1]["kind"] == "lack" else []
    if (
        not clause.cards
        and clause.cards_meant
        and clause.line.claims
        and clause.has(_ANY_TAKERS)
        and not clause.has(NOT)
    ):
        return about(clause.line, "offer", clause.cards_meant)
    kind = _about_cards(clause) if clause.cards else None
    return about(clause.line, kind, clause.cards) if kind else []


def _about_cards(clause: Sketch) -> Kind | None:
    if clause.has(_IF_I_AM_GIVEN):
        return "need"
    if clause.has(_IF_YOU_HAVE) and _OWN_UP.search(" ".join(clause.line.words)) and "HAL" not in clause.words:
        return "query"
    if clause.has(_LOST) and not is_asking(clause) and "game" not in clause.words and "if" not in clause.words:
        return "lack"
    if (clause.has(OF_THE_RULES) and not clause.has(_MAY_I_HAVE)) or "why" in clause.words or "HAL" in clause.words:
        return None
    if is_asking(clause) and clause.words[0] != "guess":
        if clause.has(_MAY_I_HAVE) or (clause.has(_NEED) and "i" not in clause.words):
            return "need"
        if clause.has(_WANTS) or clause.has(_OFFER):
            return None if "i" in clause.words[:2] or "we" in clause.words else "offer"
        return (
            "query" if clause.has(_WHO_HAS) and not clause.has(_LOST_BY_WHOM) and "what" not in clause.words else None
        )
    if (is_idle(clause) and clause.words[0] != "guess" and "dealt" not in clause.words) or clause.has(OF_ANOTHER):
        return None
    if clause.has(_LACK) and clause.has(_OF_MINE):
        return "lack"
    if clause.has(_OFFER):
        return "offer"
    if clause.has(NOT):
        return None
    return "need" if clause.has(_NEED) else "have" if clause.has(_HAVE) else None


def _meeting(clause: Sketch) -> list[Claim]:
    is_a_call = len(clause.spaces) == 1 and clause.has(_MEET) and not clause.has(NOT)
    if not is_a_call or is_idle(clause) or clause.has(OF_ANOTHER) or clause.words[0] in ("why", "is", "what", "i"):
        return []
    return [{"kind": "meet", "space": clause.spaces[0]}]


def _action(clause: Sketch, shared: Kind | None) -> list[Claim]:
    deeds = _deeds(clause)
    kind = stance(clause, shared) if deeds else None
    if kind is None or (
        kind == "do" and deeds[0]["action"].startswith("move") and clause.has(_MEET) and "here" not in clause.words
    ):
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
