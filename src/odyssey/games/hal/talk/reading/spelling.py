"""From a line as typed to plain words: one case, short forms written out, and slips of the finger mended."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import Final

from odyssey.games.hal.talk.reading.phrases import word_set

_WRITTEN_OUT: Final = {
    "i am": "im i'm iam",
    "i will": "ill i'll imma ima",
    "i have": "ive i've ihave",
    "i would": "id i'd",
    "i need": "ineed",
    "i do not know": "idk dunno",
    "you": "u yu yuo yall y'all youse",
    "you are": "youre you're",
    "you will": "youll you'll",
    "you have": "youve you've",
    "you would": "youd you'd",
    "your": "ur yr",
    "are": "r",
    "we will": "we'll",
    "we are": "we're",
    "we have": "weve we've",
    "we would": "we'd",
    "let us": "lets let's",
    "let me": "lemme",
    "give me": "gimme gimmie",
    "who is": "whos who's",
    "what is": "whats what's wats",
    "what do you": "whatcha whaddya watcha",
    "where is": "wheres where's",
    "why did": "whyd why'd",
    "it is": "its it's",
    "that is": "thats that's",
    "there is": "theres there's",
    "here is": "heres here's",
    "he is": "hes he's shes she's",
    "do not": "dont don't dnt dun donot",
    "does not": "doesnt doesn't",
    "did not": "didnt didn't",
    "have not": "havent haven't",
    "has not": "hasnt hasn't",
    "was not": "wasnt wasn't",
    "is not": "isnt isn't",
    "are not": "arent aren't",
    "am not": "aint ain't",
    "can not": "cant can't cannot",
    "could not": "couldnt couldn't",
    "will not": "wont won't",
    "would not": "wouldnt wouldn't",
    "should not": "shouldnt shouldn't",
    "must not": "mustnt mustn't",
    "going to": "gonna gona gunna finna gna gon",
    "want to": "wanna",
    "got to": "gotta",
    "have to": "hafta",
    "trying to": "tryna",
    "out of": "outta",
    "on my way": "omw otw",
    "come on": "cmon c'mon",
    "no problem": "np",
    "right now": "rn atm",
    "anyone": "anybody any1 ne1 anyon any1s",
    "someone": "somebody some1 sum1 sm1 smb sb",
    "everyone": "everybody every1",
    "nobody": "noone no1",
    "please": "pls plz plez plse pleas plis pliz plss plzz kindly",
    "thanks": "thx ty thanx tnx",
    "sorry": "sry soz srry sory",
    "ok": "👍 👌 okay okey okie k kk oki",
    "percent": "%",
    "giving": "givin",
    "yes": "yse ys yeas yeah yea yep yup yeh yah ye yess yessir aye yas si",
    "nope": "nah naw nop negative",
    "has": "hsa",
    "have": "hav hv haz hve ave haev",
    "need": "ned nead neeed nid",
    "got": "gots gt",
    "give": "giv gib gve",
    "going": "goin goign",
    "go to": "goto",
    "coming": "comin comming",
    "heading": "headin headed",
    "fixing": "fixin",
    "meet": "met meat meetup",
    "open": "opn opne oepn",
    "door": "dor dore",
    "core": "cor",
    "the": "teh da th hte",
    "what": "wat wut wht",
    "who": "hu",
    "why": "wy",
    "where": "wher",
    "with": "w wit wth",
    "and": "n nd an' adn & +",
    "to": "-> => > →",
    "because": "cuz coz cos bc cause",
    "though": "tho",
    "through": "thru",
    "should": "shud shld shoud",
    "could": "cud",
    "can": "cn",
    "will": "wil",
    "help": "halp hlp",
    "stuck": "stuk",
    "next": "nxt",
    "just": "jus",
    "really": "rly rlly realy",
    "doing": "doin",
    "getting": "gettin",
    "holding": "holdin",
    "looking": "lookin",
    "drawing": "drawin",
    "bringing": "bringin",
    "about": "bout abt",
    "probably": "prolly",
    **{str(number): word for number, word in enumerate("two three four five six seven eight nine ten".split(), 2)},  # noqa: SIM905
    "11": "eleven",
    "12": "twelve",
}
_SHORT_FORMS: Final = {short: full.split() for full, shorts in _WRITTEN_OUT.items() for short in shorts.split()}

# Real words that lie one slip from a word of the grammar.
_NO_SLIPS: Final = word_set(
    """cancer comma commas comes combs hunted hunger hunt hunters repaid repeat replay remove discover recovery
    fixed moved opened needed wanted gravy franks frank bowmen meeting heating hearing healing reading holing hiding
    folding winning wining locking liking taking talking walking making mixing fishing drawn drown drew diving living
    moping phony phoned logical login logs lift lie like lives wild wide will mild wilder word form tired tried trail
    pol pool pad pods plant plane plain please planet hate gave save cave wave halve heave gone dine doom poor odor
    start stick stack stock suck tuck bring being brig brink string sting spare space spar drawer collar connect
    connected corer score chore cure care more tore wore sore bore cores coke code cord corn come cope ore hell
    held helm yelp kelp feed seed deed weed nerd meek melt meal mete teem feet bother brother another mother
    through thought though tough anymore someday somehow should shoulder missing messing kissing hissing passing
    pissing losing posing disconnects repairs draws"""
)

_TOKEN: Final = re.compile(
    r"(?:any|some|sum|every|ne|no|sm)1\b|[a-z]+(?:'[a-z]+)?|\d+(?:[.:]\d+|st\b|nd\b|rd\b|th\b)?|[^\W\d_]+"
    r"|[-=]>|(?<=\d) ?[-–] ?(?=\d)|\s[-–]+\s|\.{2,}|[.!?]+|[^\w\s'\"*#`-]"
)
_PLURAL_NUMBER: Final = re.compile(r"(?<=\d)'?s\b")
_STRETCHED: Final = re.compile(r"(.)\1+")
_DRAWN_OUT: Final = re.compile(r"(.)\1\1+")
_LONGEST_WORD: Final = 16


def split(text: str) -> list[str]:
    """Lower-case words and numbers without accents, and the marks between them."""
    if not text.isascii():
        text = re.sub("[’‘´]", "'", text)
        letters = (unicodedata.normalize("NFKD", letter) for letter in text)
        # One letter stays one letter, so that no line grows.
        text = "".join(
            letter[0] if letter != "..." else "," for letter in letters if not unicodedata.combining(letter[0])
        )
    text = _PLURAL_NUMBER.sub("", text.lower()).replace("w/", "with ").replace("`", "'")
    text = text.replace("+1", "agreed", 1) if text.startswith("+1") else text
    return [_mark(token) for token in _TOKEN.findall(text)]


def _mark(token: str) -> str:
    if token[0].isalnum() or token in _SHORT_FORMS or token in ("@", "/", ":"):
        return token
    if "?" in token:
        return "?"
    if token.strip() in ("-", "–"):
        return "-"
    if token == "=":
        return ":"
    return "." if token[0] in ".!;" and not token.startswith("..") else ","


def _without_one_letter(word: str) -> list[str]:
    return [word[:place] + word[place + 1 :] for place in range(1, len(word))]


class Speller:
    def __init__(self, grammar: Iterable[str], nouns: Iterable[str], worth_mending: Iterable[str]) -> None:
        self._nouns = frozenset(nouns)
        self._known = self._nouns.union(grammar, _NO_SLIPS)
        self._slips: dict[str, str] = {}
        """Words with two letters swapped, or one left out."""
        self._long: dict[str, str] = {}
        """Words that are long enough to be known with any one letter wrong, and each of them less a letter."""
        self._unstretched: dict[str, str] = {}
        for word in sorted(worth_mending):
            self._unstretched.setdefault(_STRETCHED.sub(r"\1", word), word)
            if len(word) >= 4:
                for place in range(len(word) - 1):
                    self._slips.setdefault(word[:place] + word[place + 1] + word[place] + word[place + 2 :], word)
            if len(word) >= 5:
                for slip in _without_one_letter(word):
                    self._slips.setdefault(slip, word)
            if len(word) >= 6:
                for slip in [word, *_without_one_letter(word)]:
                    self._long.setdefault(slip, word)

    def words(self, text: str, names: Collection[str] = ()) -> tuple[str, ...]:
        """`names` are players' names, which are left as they are."""
        words: list[str] = []
        for token in split(text):
            if token in names:
                words.append(token)
            elif token in _SHORT_FORMS and token not in self._nouns:
                words += _SHORT_FORMS[token]
            elif token.endswith("'s"):
                words += [token[:-2] if token[:-2] in names else self._mended(token[:-2]), "'s"]
            else:
                mended = self._mended(token.replace("'", ""))
                words += [mended] if mended in self._nouns else _SHORT_FORMS.get(mended, [mended])
        return _joined_up(words)

    def strange_opening(self, text: str) -> str:
        """A line's first word, if it is none that the reader knows."""
        first = next(iter(split(text[:_LONGEST_WORD])), "")
        return "" if first in self._known or first in _SHORT_FORMS else first

    def _mended(self, word: str) -> str:
        if word in self._known or not word.isalpha() or not 2 < len(word) <= _LONGEST_WORD:
            return word
        mended = self._slips.get(word) or self._unstretched.get(_STRETCHED.sub(r"\1", word))
        if mended is None and _DRAWN_OUT.search(word):
            shortened = (_DRAWN_OUT.sub(letters, word) for letters in (r"\1", r"\1\1"))
            mended = next((one for one in shortened if one in self._known or one in _SHORT_FORMS), None)
        if mended is None and len(word) >= 6 and not word.endswith("ed"):
            mended = next((self._long[slip] for slip in [word, *_without_one_letter(word)] if slip in self._long), None)
        return mended or word


_MOTION: Final = word_set("go going heading head come coming move moving way run back")
_AFTER_TO: Final = word_set("the fix go get draw disconnect move give meet me you")


def _joined_up(words: list[str]) -> tuple[str, ...]:
    """Settles the words and marks whose meaning depends on their neighbours."""
    settled: list[str] = []
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        is_between_numbers = before.isdigit() and after.isdigit()
        if word == "-" and not is_between_numbers:
            word = ","
        elif word == "/":
            word = "," if is_between_numbers else "or"
        elif word == "2" and after.isalpha() and after not in ("spaces", "steps", "and"):
            is_infinitive = before in ("need", "have", "want", "got") and after in _AFTER_TO
            word = "to" if before in _MOTION or is_infinitive else word
        elif word in ("prob", "probs"):
            word = "problem" if before == "no" else "probably"
        elif word == "may" and after == "i":
            word = "shall"
        elif word == "ya":
            word = "yes" if before in ("", "oh", "ooh", "ok", "ya", ",") and after not in ("got", "have") else "you"
        elif word == "y" and after in ("did", "you", "would", "are", "?", "though", "tf", "not", "is", "on", "the"):
            word = "why"
        elif word == "one" and before in ("no", "any", "some", "every") and not after.isdigit():
            settled.pop()
            word = "nobody" if before == "no" else f"{before}one"
        if word not in (",", ".") or (settled and settled[-1] not in (",", ".", "?")):
            settled.append(word)
    return tuple(settled)
