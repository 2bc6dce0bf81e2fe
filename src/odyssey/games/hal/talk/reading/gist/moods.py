"""Whether a clause asks, tells or orders, and whether it is about this table's here and now at all."""

from typing import Final

from odyssey.games.hal.schema.claims import Kind
from odyssey.games.hal.talk.reading.gist.sketch import Sketch, pattern

NOT: Final = pattern(
    "not|no|never|nobody|none|nothing|zero|neither|without|refuse|unable|impossible|quit|alone",
    "leave ~ (shut|closed|be|for (now|later))|ignore|skip (the )?(SYSTEM|DOOR)|forget(?! to)|hold off|(?<!next )stop",
    "too far|out of (my )?(reach|range)",
)
PAST: Final = pattern(
    "did|was|were|(?<!i have )had(?! better)|been(?! dealt| given| handed)|earlier|ago|yesterday|hindsight|once",
    "last (turn|round|game|time|go)|(should|could|would|might) (not )?have(?! (a |an |the |my |your )?CARD)",
)
UNSURE: Final = pattern(
    "maybe|might|perhaps|possibly|wish|hope|hoping|hopefully|(?<!what )if|unless|when|whenever|until|whether|suspect",
    "doubt|bet|imagine|pretend|example|guess|sure (that )?(i|you|NAME|HAL|he)|said|says(?! CARD)|thought|odds",
    "chances|usually|not (think|believe|sure)|so (that )?(i|we|you) can|(HAL|he|she|NAME) (thinks|knows)|someday",
    "tomorrow|would(?! (you|anyone|someone|like|love|rather|be|help|do|kill|complete|finish|make))",
)
OF_THE_RULES: Final = pattern(
    "be (used|played)",
    "how(?! about| come| does RUN)|allowed|legal|rules?|means?|meaning|counts?",
    "(?<!not )works?(?! on| toward| towards| for me| with)|explain|teach|lets? you|difference|happens?",
    "(each|every) (turn|round|time)|always|can i|does (a|the|an)|worth|costs?",
)
OF_ANOTHER: Final = pattern(
    "^(\\S+ )?(HAL|he|she|they)(?! (please|you))",
    "NAME (\\S+ )?(is|'s|has|had|will|can|needs|wants|got|gave|took|holds|drew|\\w+ed|\\w+s)(?! (you|i|we))",
)
_ASKING: Final = pattern(
    "^((?!guess|look|know)\\S+ )?(who|whose|which|what|where|anyone|any)",
    "^(\\S+ )?(do|does|did|has|have|is|are|can|could|would|will|shall|should|may) (you|anyone|someone|NAME|i|we|there)",
    "^(is|does|would|has|could) (one of|(the |a |an |my )?CARD)|do you( NAME)?$|CARD (where|anyone)$",
    "(tell|remind|ask|asking|wondering|wonder|know) ~ (who|what|where|which)|confirm",
)

_SHALL: Final = pattern(
    "(should|shall|do|may) i|(want|need|like|prefer) me to",
    "(ok|alright|fine|mind|good|better|wise|smart) ~ (if i|me to)|is it (ok|fine|alright) to|^if i|worth me",
    "permission to|would it ~ if i|(want|need) me (in|at|on)",
)
_I_WILL: Final = pattern(
    "i (\\S+ )?(will|shall|must|can|should|better|plan|intend|promise|volunteer|refuse|vow|choose|decide|prefer)",
    "i (\\S+ )?(have|need|got|want|would like) to|let me|allow me|watch me|leave ~ to me|for me to|count on me",
    "(i am|am i) (\\S+ )?(\\w+ing|off|about|\\w+ to|on (?!\\d)\\S+)|my (job|turn|plan|move|intention) (is )?(to|is)",
    "i (\\S+ )?(go|make|do|take|use|play|give|move|stay|pass)|from me|for me|my (\\S+ )?(job|problem|task|stop)",
    "^not \\w+ing|CARD (is going|goes) to|(steps?|spaces?|hop) to|dibs|mine|next stop|here i come|my reach|^on",
    "i (\\S+ )?(got|have|have got|call|claim) (the )?(SYSTEM|DOOR)",
    "^(\\S+ )?(going to|will|about to|off to|time for me|can not)|^(?!nothing|anything|something|everything)\\w+ing",
)
_YOU_DO: Final = pattern(
    "(can|could|would|will) (not )?(you|someone|anyone|NAME|we|one of you|everyone)|let us|please",
    "who (can|will|wants)",
    "(you|NAME|someone|anyone|everyone|we) (\\S+ )?(should|must|better|ought|(have|has|need|needs|got) to)",
    "(need|want|like) (you|NAME|someone|anyone|everyone)|you are (on|in charge|up)|your (job|turn to|task|mission)",
    "^(\\S+ )?(someone|everyone|nobody|do not)|(any|a) volunteers?|time to|asap|urgent|urgently|priority",
    "whoever ~ (should|must|can|has to|needs to)|CARD (should|must|needs to|has to) go",
    "(is|'s) (necessary|important|vital|essential|better|best) to|for (the love of \\S+|\\S+ sake)",
)
_DESCRIBES: Final = pattern(
    "is|are|am|'s|has|seems|looks|sucks|feels|nice|good|great|thanks|thank|love|hate|well|rip",
    "^(NAME )?(the|a|an|my|that|this|it|what|so|such|another|i|we|you|\\w+ed|\\w+s)",
)
_STATES: Final = pattern(
    "^\\w+ing ~ (is|are|seems|feels|sucks|takes|costs|would)|i (\\S+ )?(love|hate|like|enjoy)(?! to)",
)


def is_asking(clause: Sketch) -> bool:
    return clause.has_question_mark or clause.has(_ASKING)


def is_idle(clause: Sketch) -> bool:
    """Whether it speaks of the past, of what might be, or of the rules."""
    return clause.has(PAST) or clause.has(UNSURE) or clause.has(OF_THE_RULES)


def stance(clause: Sketch, shared: Kind | None) -> Kind | None:
    """What the clause does with the action in it. `shared` is that of a clause to which it is joined."""
    is_denied = clause.has(NOT)
    is_a_condition = clause.words[0] == "if" and not clause.has_question_mark
    if clause.has(_SHALL) and not (clause.has(PAST) or is_a_condition or "to do" in clause.text):
        return None if clause.words[0] in ("how", "why", "what", "where", "when") else "shall"
    if clause.has_question_mark and clause.words[-2:] == ["for", "me"] and len(clause.words) == 3:
        return "shall"
    if is_idle(clause) or clause.has(_STATES) or "why" in clause.words:
        return None
    if clause.has(_YOU_DO) and "HAL" not in clause.words[:2]:
        return "dont" if is_denied and not is_asking(clause) else "do"
    if clause.has(OF_ANOTHER) or is_asking(clause):
        return None
    if clause.has(_I_WILL):
        return "wont" if is_denied else "will"
    if clause.has(_DESCRIBES):
        return None
    if shared is not None and not is_denied:
        return shared
    is_an_order = bool(clause.line.listeners) or clause.words[0] in ("leave", "ignore", "skip", "forget", "hold")
    return ("dont" if is_denied else "do") if is_an_order else None
