"""Set phrases, each of which is a whole claim. A pattern is matched from the start of a clause."""

import re
from typing import Final

from odyssey.games.hal.schema.claims import Kind

_END: Final = r"(?=[.?,:] |$)"
_SOFT_END: Final = r"(?=[.?,:] |$|(?:now|next|here|then|guys|again|please|this|on|from|so|i|and|or|in|lol|exactly) )"
_WHO: Final = r"(?:you|everyone|anyone|we|people|NAME)(?: all| guys| 2| each| both| else)?"
_SOME: Final = r"(?:[a-z']+ ){0,3}?"
_TELL: Final = (
    r"(?:naming|saying|announcing|listing|telling|revealing|calling(?: out)?|sharing|mentioning|shouting"
    r"|blurting(?: out)?|broadcasting|discussing|talking about|giving away|reading out|typing|leaking|advertising)"
)
_TO_TELL: Final = (
    r"(?:name|say|announce|list|tell|reveal|call(?: out)?|share|mention|shout|broadcast|discuss|talk about|give away)"
)
_SECRETS: Final = (
    r"(?:cards?|numbers?|hands?|logic|names|what (?:you|we) (?:have|hold|got|are holding|need)|anything|everything"
    r"|specifics|out loud|aloud)"
)

_PATTERNS: Final[dict[Kind, list[str]]] = {
    "speak": [
        rf"(?:(?:we|you) (?:can|may)(?! not)|(?:it is |is )?(?:safe|fine|ok|free|clear|good) (?:now )?to|feel free to"
        rf"|go ahead and) {_SOME}(?:{_TO_TELL} {_SOME}{_SECRETS}|(?:talk|speak)(?: (?:freely|openly"
        rf"|again|now|cards)|(?= [.,]| $)))(?: again)? ",
        r"(?:let us )?(?:talk|speak) (?:freely|openly|away) ",
        rf"{_TO_TELL} {_SOME}{_SECRETS} (?:again|freely) ",
        rf"{_TELL} {_SOME}{_SECRETS} is (?:fine|ok|safe) ",
    ],
    "hush": [
        rf"(?:stop|quit|no more|no|enough|avoid|careful(?: about| with)?) (?:with )?{_TELL} (?:{_SOME}{_SECRETS} "
        rf"|{_END})",
        rf"(?:do not|not|never|nobody|let us not|(?:we|you) (?:should|must) not) {_TO_TELL} {_SOME}{_SECRETS} ",
        r"(?:stop|quit|no more|no|less) (?:card |number )?(?:talking|talk|chatter|card names) ",
        r"no (?:more )?(?:numbers|card names|specifics) (?:out loud|aloud|in chat|please|for now|from now) ",
        r"(?:do not|let us not|nobody) (?:talk|speak)(?: so much)? (?!to |like |that )",
        rf"keep {_SOME}(?:secret|quiet|hidden|private|to (?:yourself|yourselves|ourselves)|mouths? shut|it down"
        rf"|it vague|close to) ",
        rf"(?:be|stay|go|keep) (?:quiet|silent) |(?<!so )(?:quiet|silence) (?!in )(?:{_SOFT_END}|everyone |about "
        r"|NAME )",
        r"(?:s+h+|shush|hush|shut up|zip it|radio silence|stfu|loose lips) ",
    ],
    "what-now": [
        r"(?:what|where|which way) (?:else |exactly )?(?:should|shall|do|can|must) i (?:do|go|be|head|move|play"
        r"|focus) ",
        r"(?:what|where) i (?:(?:should|must|can|need to|have to) )?(?:do|go) ",
        r"(?:what|where) (?:do|would) you (?:guys |all )?(?:want|need|like) me ",
        r"what am i (?:supposed|meant) to (?:do|be doing) ",
        rf"(?:tell me |i do not know |not sure |no idea )?(?:what to do|where to go) |where to {_END}",
        rf"(?:what (?:is )?(?:now|next)|now what) {_END}",
        r"what is my (?:best |next )?(?:move|job|play|task) ",
        r"how can i help |any (?:advice|suggestions?|orders|tips|ideas (?:for me|what)) ",
    ],
    "what-need": [
        rf"(?:what|which) {_SOME}(?:do |does |are |is )?{_WHO} (?:still |all )?(?:need|needs|want|missing|looking for"
        rf"|needing|after|waiting for) (?!to |me )",
        r"who (?:still )?needs (?:what|anything|something|(?:a |which |what )?cards?) ",
        r"(?:(?:do |does )?(?:you|anyone|someone) (?:guys )?)?needs? (?:anything|(?:something|any cards?|a card"
        r"|what)(?= \?)) ",
        r"tell me what you need |what (?:cards? )?(?:is|are) (?:missing|needed) |what can i (?:give|bring|get) you ",
    ],
    "query": [
        rf"(?:what|which) {_SOME}(?:do |does |are |is |have |has )?{_WHO} (?:all |still |currently )?(?:have|has|got"
        rf"|hold|holding|having|carrying|sitting on) (?!to |in mind|for (?!me|us)|planned|against|done|been)",
        r"what is in (?:your|everyone 's|NAME 's) hands? |who (?:has|have|is got|got|is holding) (?:what|which) ",
        r"what (?:are|is) (?:your|everyone 's|NAME 's) (?:logic )?(?:cards|numbers|hand) ",
        r"(?:tell|show) (?:me |us )?(?:about )?(?:your (?:logic )?(?:cards|hands?|numbers)|what (?:cards )?you "
        r"(?:have|got|hold)) ",
        r"(?:list|name|share|say|call out|call|announce|read out) your (?:logic )?(?:cards|hands?|numbers) ",
        r"(?:(?:what|which) (?:logic )?(?:cards|numbers|logic)|(?:your )?(?:cards|hands?|numbers))(?= (?:NAME )?\?"
        r"| please) "
        r"|hand check ",
    ],
    "what-plan": [
        rf"what (?:is |are )?{_SOME}(?:plans?|strategy|strat|gameplan|goal|priority) ",
        r"what is (?:the|your|our) (?:next )?(?:move|play|idea) ",
        r"(?:(?:do we have|(?:does )?anyone (?:have|got|has)|who has|got|is there|(?:do )?(?:you|we) (?:have|got)) "
        r"(?:a|any)|any) (?:plans?|strategy) ",
        r"(?:the |your |game )?plans? (?=(?:NAME )?\?)",
        rf"where (?:are |is |do |will |should )?{_WHO} (?:going|heading|off to|go|moving|want to go) ",
        rf"what (?:are |is |will |do |should |shall )?{_WHO} (?:(?:going to|want to|plan to) do|do(?= now| next"
        rf"| [.?,]| $)|doing(?! that)|planning|up to|going for|aiming for|collecting|working on|building|go for) ",
        rf"(?:which|what) (?:logic )?(?:run|runs|sequence|set) (?:{_END}|are |do |should |we |is |shall |next |first "
        rf"|you |now |to )",
    ],
    "why": [
        r"why (?:on earth |the hell |the heck |tf )?(?:did|would|have|are|were) (?:not )?(?:you|NAME) ",
        rf"why not {_END}",
        r"why (?:you|NAME) |how come (?:you |(?=\?))",
        rf"why (?:{_END}|NAME |though |that |there |do (?!not |i |we )|(?:go|move|discard|give|draw|open|waste|the) )",
        rf"what was that (?:for |about |move |{_END}|(?=NAME))|what (?:were you thinking|was the (?:point|idea|reason"
        rf"|thinking)|did you do that for) ",
        rf"explain (?:yourself |that |your |why |please |{_END})",
    ],
    "help": [
        rf"(?<!would )(?<!will )help (?:me |us )?(?:out )?(?:{_END}|please |i |NAME |someone |anyone |guys |help "
        r"|here )",
        r"(?:i )?(?:really )?(?:need|could use|want) (?:some |a little |your |a )?(?:help|rescue|rescuing|assistance"
        r"|hand) (?!to |with |fixing |understanding )",
        r"(?:i am|am|i) (?:still |totally |completely |now |kinda |so |literally |basically )?(?:stuck|trapped"
        r"|stranded|(?:locked|shut|sealed|boxed|walled) (?:in|out|inside)|cut off) (?!with |at work |on (?!the pod))",
        rf"(?:still )?(?:stuck|trapped|stranded|locked) (?:in |at |behind |here |out |inside |between |{_END})",
        r"(?:let|get) me out |(?:save|rescue|free) me |(?:sos|mayday|send help) |(?:i )?can not get out ",
    ],
}
IDIOMS: Final = re.compile(
    "|".join(f"(?P<{kind.replace('-', '_')}>{'|'.join(patterns)})" for kind, patterns in _PATTERNS.items())
)
"""Matched against words with a space after each, in which a teammate's name is NAME."""
KINDS: Final = {kind.replace("-", "_"): kind for kind in _PATTERNS}
WORDS: Final = frozenset(re.findall(r"[a-z]{2,}", " ".join(map(" ".join, _PATTERNS.values()))))
