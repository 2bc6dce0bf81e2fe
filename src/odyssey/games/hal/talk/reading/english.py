"""The words of the grammar that are the same in every edition."""

from typing import Final, Literal

from odyssey.games.hal.talk.reading.phrases import Phrases, any_of, word_set

Verb = Literal[
    "have", "lack", "need", "spare", "get", "take", "give", "meet", "come", "move", "repair", "handle", "open",
    "cancel", "recover", "disconnect", "draw", "end", "ask", "use", "collect", "avoid",
]  # fmt: skip
Form = Literal["base", "ing", "s", "past"]

VERBS: Final[Phrases[tuple[Verb, Form]]] = Phrases(
    {
        ("have", "base"): "have, hold, own, possess, carry, have got, (have|got) myself, have (in|on) [my] hand",
        ("have", "s"): "has, holds, has got",
        ("have", "ing"): "holding [on to|onto], having, carrying, sitting (on|with), keeping, hanging (on to|onto)",
        (
            "have",
            "past",
        ): "got, [got|been] dealt, been (sitting on|holding), started with, "
        "drew, drawn, picked up, pulled, found, received, recovered, got back",
        ("lack", "base"): "lack, [all|fresh|clean] out of, (ran|run) out of, without",
        ("lack", "past"): "lost, discarded, dropped, tossed, had to (discard|drop|toss), threw away",
        ("need", "base"): "need, want, require, miss, seek, (like|love), (kill|die) for, do with, search [for], "
        "look for, wait for, appreciate",
        ("need", "s"): "needs, wants",
        ("need", "ing"): "needing, missing, (looking|waiting|searching|hunting|fishing|hoping|asking|desperate) for, "
        "waiting on, short [of|on], after, in need of, lf, lacking, wanting, seeking, searching, requesting",
        ("spare", "base"): "spare, offer, part with, give (away|up), donate, share",
        ("spare", "ing"): "offering, giving away",
        ("get", "base"): "get, grab, borrow, fetch, receive",
        ("get", "ing"): "getting, grabbing",
        ("take", "base"): "take",
        ("take", "ing"): "taking",
        ("give", "base"): "give, bring, pass, hand, send, deliver, toss, slide, throw, lend, trade, drop off, run, "
        "slip, feed,  chuck, gift, loan, ferry, transfer, sling",
        (
            "give",
            "ing",
        ): "giving, bringing, passing, handing, sending, delivering, slipping, feeding, sliding, lending, tossing",
        ("meet", "base"): "(meet|gather|regroup|rendezvous|assemble|converge|rally) [up] [with] [me|us|you], "
        "(join|find|see|catch) (me|us|you), (group|link) up [with me], wait [for] (me|you|us), get together, meeting",
        ("meet", "ing"): "waiting for you, meeting you",
        ("come", "base"): "come",
        ("come", "ing"): "coming",
        ("move", "base"): "go, move, head, run, walk, rush, hurry, get, return, travel, reach, make it, enter, be, "
        "hop, jump, swing by, make (my|your) way, make for, get (yourself|myself), proceed, step, dash, sprint, hit",
        ("move", "ing"): "going, moving, heading, running, walking, rushing, returning, getting, off, en route, "
        "on (my|the) way, making my way, entering, hopping, leaving for",
        ("repair", "base"): "(repair|fix|mend|patch|restore|rep|heal) [up], (do|make) (a|the|some) (repair|repairs)",
        ("repair", "ing"): "(repairing|fixing|mending|patching|restoring) [up]",
        ("handle", "base"): "handle, take care of, deal with, cover, sort [out], do, look after, see to, tackle, "
        "save, clear, work on, get on, focus [on], help (with|on), prioritize, prioritise, attend to",
        ("handle", "ing"): "handling, taking care of, dealing with, covering, sorting [out], doing, on, saving",
        ("open", "base"): "(open|unlock|reopen|unblock|pop|crack) [up]",
        ("open", "ing"): "(opening|unlocking|reopening) [up]",
        ("cancel", "base"): "cancel, get rid of, kill, remove, nuke, knock out, take out",
        ("cancel", "ing"): "cancelling, canceling, killing, removing, getting rid of",
        ("recover", "base"): "recover, retrieve, (get|take|bring) back, (fish|dig) [out|up|for], salvage",
        ("recover", "ing"): "recovering, retrieving, (fishing|digging) (out|up)",
        ("disconnect", "base"): "disconnect, dc, disco, unplug, pull the plug, (do|make) (a|the) disconnect, cash in",
        ("disconnect", "ing"): "disconnecting, dcing, unplugging",
        ("draw", "base"): "draw, (take|get|grab|pick up) [some|more] cards",
        ("draw", "ing"): "drawing",
        ("end", "base"): "end, (finish|pass|skip) (my|your|the) turn",
        ("end", "ing"): "ending, (finishing|passing) [my] turn",
        ("ask", "base"): "ask",
        ("use", "base"): "use, play, spend, burn, waste, trash",
        ("use", "ing"): "using, playing, spending, burning",
        ("collect", "base"): "(go|aim|try|shoot|push|play) for, go (with|after), collect, build, make, try, target, "
        "complete, finish, (stick|start) (with|to), switch to, concentrate on, put together, commit to, chase, "
        "aim [at]",
        ("collect", "ing"): "(going|aiming|trying|shooting|saving) for, going (with|after), collecting, building, "
        "making, working (on|towards|toward), focusing on, gathering, switching to, chasing, targeting, thinking",
        (
            "avoid",
            "base",
        ): "avoid, scrub, forget [about], skip, scrap, abandon, drop, stay (away from|out of|off), give up on",
    }
)

Cue = Literal[
    "i", "you", "we", "anyone", "who", "nobody", "other",
    "do", "be", "will", "would", "can", "should", "must", "wish", "past", "not",
    "let us", "let me", "me to", "you to", "someone to", "suggest", "stop", "please", "maybe", "filler",
]  # fmt: skip

_ASIDES: Final = (
    "just, also, still, now, already, only, really, actually, currently, finally, definitely, totally, even, "
    "then, first, next, quickly, honestly, literally, basically, urgently, desperately, badly, seriously, "
    "right now, for now, (next|this) (turn|round|time|go), on (my|your) [next] (turn|go), asap, btw, fyi, "
    "by (any|the) (chance|way), by chance, either, both, again, soon, immediately, instead, after that, at least"
)
CUES: Final[Phrases[Cue]] = Phrases(
    {
        "i": "i, me, myself, all i",
        "you": "you [guys|all|two|2|both|lot|people], everyone [else], all of you",
        "we": "we [all|both]",
        "anyone": "(anyone|someone) [else|here|nearby|near|close|closer|out there], "
        "(any|one|either) of (you|us) [guys|2], "
        "whoever is (closest|nearest|close|near|free|nearby|closer), whoever can",
        "who": "who [else|here|of you|among you], which (of|one of) (you|us), who is it that, who the (hell|heck)",
        "nobody": "nobody, none of (you|us)",
        "other": "he, she, they, it, that, this, there, which, these, those",
        "do": "do, does, have, has",
        "be": "am, are, is, be, 's",
        "will": "will, "
        "(going|about|planning|plan|intend|trying|try|ready|happy|glad|off|promise|aim|hoping|willing) to, "
        "planning on, on my way to, (heading|moving|coming|running) [over|out] to, volunteer to, my plan is [to]",
        "would": "would",
        "can": "can, could, may, able to",
        "should": "should, shall, ought to, [had] better",
        "must": "must, (need|needs|have|has|got|have got) to, need, (it is|its) time to, time to",
        "wish": "(want|wants|like|love|prefer|care) to, want, rather, mind",
        "past": "did, was, were, had, used to, (should|could|would|must) have been, tried to, forgot to, wanted to",
        "not": "not, never, no longer, unable to, no way, no",
        "let us": "let us [all|both]",
        "let me": "let me, allow me to",
        "me to": "(want|need|like) me to",
        "you to": "(need|want|like|asking|ask|begging|telling) you [guys|all] to",
        "someone to": "(need|want|like) (someone|anyone|one of you) [else] to, need (someone|help) [to]",
        "suggest": "(how|what) about, why do not, why not, i (suggest|say|vote|propose|recommend) [that], any chance, "
        "it would be (great|good|nice|helpful) if, (is it|it is) possible [that|to], (it is|is) (best|better) to",
        "stop": "stop, quit, no (need|point) [to|in], no more, do not bother",
        "please": "please, keep, do not forget to, (make|be) sure (to|you), remember to, feel free to, go ahead and, "
        "help [me] [to], (hurry|hurry up) and",
        "maybe": "maybe, might, perhaps, possibly, hopefully, (thinking|thought) (of|about)",
        "filler": f"{_ASIDES}, (go|come|try) [and], happen to, i (think|guess|reckon|believe|suppose|swear), "
        "probably, gladly, happily, so, kinda, all, sadly, unfortunately, certainly, surely, sure, to, start, simply",
    }
)

OPENERS: Final = any_of(
    "ok, so, well, hey, hi, hello, yo, oh, ah, um, uh, hmm, hm, right, alright, all right, look, listen, guys, team, "
    "folks, crew, friends, people, gang, sorry, thanks, thank you, lol, haha, ugh, wait, anyway, btw, fyi, fine, "
    "cool, damn, oops, quick, hurry [up], come on, yes, nope, dear, excuse me, (good|bad) news, heads up, "
    "for the record, just so you know, my (friend|friends), dude, bro, man, mate, omg, wow, yay, tbh, sure, meanwhile"
)
TAILS: Final = any_of(
    f"{_ASIDES}, please, too, as well, [over] here, at all, though, yet, anymore, any more, at all, left, for (me"
    "|us|you), myself, "
    "sorry, thanks, thank you, lol, haha, guys, mate, buddy, man, bro, dude, [my] friend, team, ok, maybe, perhaps, "
    "in [my|your|their] (hand|hands), (on|with) (me|you), at the moment, so far, today, later, quick, fast, tbh, "
    "sadly, unfortunately, already, handy, or not, or what, right, pretty please, real quick, for sure, anyway"
)
JOINS: Final = word_set("and but or then so because since plus also although though while except")
CONDITIONS: Final = any_of(
    "if, unless, when, once, whenever, as soon as, until, till, in case, assuming, whoever, after"
)
DOUBTS: Final = any_of(
    "guess who, wish, hope, hoping, how, what, where, whether, before, said, says, say, saying, thinks, think, "
    "thought, "
    "suppose, imagine, pretend, doubt, bet, claimed, claims, not sure, do not (know|think), so [that] (i|we|you) can, "
    "like, as if, why, wonder, suspects, knows, believes, every time, everytime, last (game|time), next game"
)
"""What follows one of these in a clause is not asserted."""

DETERMINERS: Final = any_of(
    "the, a, an, any, my, your, that, this, some, another, both, spare, extra, one more, a (couple|pair|few) [of], "
    "just, only, also, still, already, now, currently, even, either, neither, those, these, number, card, cards, "
    "lovely, shiny, lonely, "
    "damn, stupid, bloody, single, other, last, missing, a copy of, one of (the|your|my), lots of, plenty of, like, "
    "(kind|sort|type) of, cards of, "
    "(one|card|something) (that says|which says|called|saying|marked|named), one of (those|these), (2|3) of"
)
COUNTED: Final = word_set(
    """cards more new turns turn rounds moves spaces steps malfunctions malfunction damage hits of logic logics
    minutes minute mins min seconds second secs sec hours times things out runs disconnects doors repairs x"""
)
"""A number before one of these is a count."""
PREPOSITIONS: Final = word_set("to at in on into with from for of by near than about toward towards behind past like")
COPULAS: Final = word_set("is was are were 's has needs would will isnt seems looks takes costs means does")
"""A thing before one of these is the subject of a clause of its own."""
SOCIAL: Final = word_set(
    """thanks thank nice good great well sorry hi hello hey lol haha gg wp love genius legend hero cheers bravo
    awesome welcome bye brilliant wow rip lmao"""
)
