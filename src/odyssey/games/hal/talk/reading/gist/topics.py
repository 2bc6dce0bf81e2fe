"""Claims that have no object, such as "what's the plan?", by the words that go together in them."""

from typing import Final

from odyssey.games.hal.schema.claims import Kind
from odyssey.games.hal.talk.reading.gist.moods import NOT, OF_ANOTHER, PAST, is_asking
from odyssey.games.hal.talk.reading.gist.sketch import Sketch, pattern
from odyssey.games.hal.talk.reading.nouns import particular

_THEY: Final = "(you|anyone|someone|everyone|NAME|we|people|us|who)"
_TELLING: Final = (
    "(nam(e|es|ing)|say(ing)?|tell(ing)?|talk(ing)?|speak(ing)?|shar(e|ing)|announc(e|ing|ements)|reveal(ing)?"
    "|mention(ing)?|list(ing)?|call(ing|outs)?|blab(bing)?|spill(ing)?|chat(ter)?|discuss(ing)?|shout(ing)?"
    "|yap(ping)?|broadcast(ing)?|leak(ing)?|typ(e|ing)|post(ing)?|writ(e|ing)|blurt(ing)?|advertis(e|ing)"
    "|read(ing)? out)"
)
_SECRETS: Final = (
    "(cards?|CARD|numbers?|hands?|logic|names|holdings|details|specifics|what (you|we|they) (have|hold|got|are))"
)

_WHAT_NOW: Final = pattern(
    "(what|where|which) ~ (should|shall|do|can|could|must|am|ought) i ~ (do|doing|go|going|be|help|play|move|head)",
    "(what|where|which) ~ (i (should|must|can|am supposed|am meant|have to|need to)|(want|need|like|have) me"
    "|want from me)",
    "(what|which) ~ (my (\\S+ )?(job|task|move|orders|role|assignment|mission|play|option)|(best|good) ~ for me)",
    "where am i (needed|wanted|useful|best)",
    "(any|awaiting|need|give me|my) (\\S+ )?(orders|instructions|advice|suggestions|guidance|directions)",
    "what (would|do) you (\\S+ )?(do|suggest|recommend|advise)|how ~ i ~ (help|useful|contribute)|point me|boss me",
    "give me (a|some) (job|task)|give me something to do|(anything|something) ~ i (can|should) do|^(orders|advice)$",
)
_WHAT_NEED: Final = pattern(
    f"(any|a) cards? ~ {_THEY} ~ (needs?|wants?|missing)",
    f"(what|which|anything) ~ {_THEY} ~ (needs?|needing|missing|short|wants?|looking for|lacks?|lacking|require|after)",
    f"{_THEY} ~ (needs?|needing|missing|short (of|on)|wants?|looking for|lacking|require) ~ "
    "(anything|something|what|(any|a|some|particular|specific) cards?)",
    "(any|your) (\\S+ )?(requests|needs|wish list|wishlist|shopping list)|(what|which) ~ (missing|needed|lacking)",
    f"(what|which) ~ (would|will) (help|complete|finish) ~ ({_THEY}|your)|^needs$",
)
_WHAT_PLAN: Final = pattern(
    "plans?|strategy|strat|gameplan|intentions?|goal|objective|agenda|tactics?|idea here",
    f"(what|where|which) ~ {_THEY} ~ (intend|intending|planning|aiming|going|up to|heading|off to|doing|thinking"
    "|working|collecting|building|trying|chasing|go for|after|in mind|want to (do|go))",
    f"(what|where) ~ (will|shall|should|do) {_THEY} ~ (do|go|move|play)|who ~ (doing|does|is on|takes) what",
    "(what|which) ~ (run|runs|sequence|series|numbers|3) ~ (we|next|now)|(your|our) next (move|step)",
    "what ~ next for (us|you)|^(any )?ideas$|how ~ we ~ (playing|doing|play|do|win) this",
)
_HAND: Final = pattern(
    f"(what|which) ~ {_THEY} ~ (have|has|got|holds?|holding|packing|carrying|working with|draw|drew|dealt|pick up)",
    "(what|which|how) ~ (your|everyone 's|NAME 's) (\\S+ )?(hands?|cards|numbers)|(anything|something) (good|useful)",
    "(what|which) (cards|numbers|CARD) (have|got) you",
)
_NOT_HANDS: Final = frozenset(["to", "doing", "for", "he", "HAL", "think", "mind", "planned", "plan"])
_SHOW_HANDS: Final = pattern(
    f"({_TELLING}|show|state|declare|report|hear|give me) ~ (your|their|our) (\\S+ )?(hands?|cards|numbers|CARD)",
    f"({_TELLING}|show) ~ what ~ ((you|we) (all )?(have|got|hold|are holding)|your hand)|cards on the table"
    "|sound off|roll call|(hand|card|inventory) check",
)
_WHY: Final = pattern(
    "(why(?! is| does| do | can)|how come|for what|what reason) ~ (you|NAME)(?! not)",
    "(reason|reasoning|logic|thinking) (behind|for)",
    "(what|whatever) ~ (was|were|did) ~ (for|about|thinking|purpose|point)$|what (possessed|made) you",
    "your (reason|reasoning)|(explain|justify) ~ (that|your|move|yourself)|(was|is) there a reason|any reason",
    "(what|wtf|wth) ~ was that|^why (on earth|the \\S+|though|oh why)$",
)
_HUSH: Final = pattern(
    f"(not|no|stop|quit|nobody|never|careful|less|enough|avoid|ban|watch) ~ {_TELLING} ~ {_SECRETS}",
    f"(no|not|less|stop) (more |the |any )?(\\S+ )?{_SECRETS} ~ ({_TELLING}|aloud|out loud|from now)",
    "(keep|stay|be|go|remain|keeping) ~ (quiet|secret|silent|private|vague|mum|hidden|shut|sealed|under wraps"
    "|off the chat|to (yourself|yourselves|ourselves)|down low|close to)",
    "(mouths?|lips|THREAT) (shut|sealed|closed|zipped)|shut (your|the) \\S+|ixnay|mum 's the word|say nothing",
    "(careful|watch|mind) ~ (what you say|your (mouths?|words|tongues?))|(stop|quit) (telling|feeding|helping) (HAL"
    "|him)",
)
_SPEAK: Final = pattern(
    f"(safe|free|ok|fine|clear|can|may|allowed|resume|back to|start) ~ {_TELLING} ~ (again|freely|openly|now"
    f"|{_SECRETS})",
    f"coast is clear|all clear|{_TELLING} (away|freely|openly|what(ever)? you (like|want))|(safe|free"
    f"|ok) to {_TELLING}|no more (secrets|silence)",
    "(silence|ban|embargo|gag order) (is )?(over|lifted|off)|no need to ~ (quiet|whisper|hide|secret)",
)
_HELP: Final = pattern(
    "(i|me) ~ (stuck|trapped|stranded|blocked|imprisoned|marooned|cut off|(locked|shut|sealed|walled|boxed) (in|out"
    "|inside))(?! with| on what| at work| in traffic)",
    "^(still )?(trapped|stranded|stuck)( \\S+)?$|(locked|shut|trapped|sealed) me",
    "(?<!would )(?<!will )(rescue|save|free|help) me(?! \\w+ing| understand| with)|(little|some) help|mayday"
    "|^(\\S+ )?help( \\S+)?$",
    "(let|get|bust|break) me out|i ~ no way out",
)


def topic(clause: Sketch) -> Kind | None:
    if "HAL" in clause.words[:3] and not clause.has(_HELP):
        return None
    is_a_question, is_denied = is_asking(clause), clause.has(NOT)
    if clause.has(_WHY) and (is_a_question or clause.words[0] != "that"):
        return "why"
    if clause.has(_SPEAK) and not is_a_question and (not is_denied or clause.words[0] == "no"):
        return "speak"
    if clause.has(_HUSH) and not (clause.has(PAST) or clause.has(OF_ANOTHER) or clause.words[0] == "i"):
        return "hush"
    if clause.has(_HELP) and not (clause.has(PAST) or (is_denied and "way" not in clause.words)):
        return "help"
    if clause.runs or particular(clause.cards):
        return None
    if clause.has(_WHAT_NEED) and is_a_question and "to" not in clause.words and not clause.has(_WHAT_NOW):
        return "what-need"
    if clause.has(_WHAT_NOW) and not clause.has(PAST):
        return "what-now"
    if (clause.has(_SHOW_HANDS) and not is_denied) or (
        is_a_question and clause.has(_HAND) and _NOT_HANDS.isdisjoint(clause.words)
    ):
        return "query"
    return "what-plan" if is_a_question and clause.has(_WHAT_PLAN) and not clause.has(PAST) else None
