"""A clause with each thing of the game replaced by its kind: "i will slip NAME the CARD"."""

import re
from typing import Final

from odyssey.games.hal.talk.names import HAL
from odyssey.games.hal.talk.reading import nouns
from odyssey.games.hal.talk.reading.english import COUNTED, PREPOSITIONS
from odyssey.games.hal.talk.reading.lexicon import ANY_PHONE
from odyssey.games.hal.talk.reading.line import Line
from odyssey.games.hal.talk.reading.phrases import PAUSES, any_of, word_set

WORDS: Final[set[str]] = set()
"""Every word of every pattern, none of which is a typo."""

_BEFORE_A_CARD: Final = word_set(
    "the a an my your that this last any no his her some card number says called spare one"
)
_BEFORE_A_NUMBER: Final = word_set("has have got me where bye rip wtb need want holding hold drew")
_AFTER_A_NUMBER: Final = word_set("is to for where secured acquired going would goes")
_AFTER_A_CARD: Final = word_set("card cards ones is are")
_NOT_A_CARD_AFTER: Final = word_set("at on is are it only all take takes in after within score top")
_SUBORDINATES: Final = any_of(
    "if, unless, when, once, until, till, before, after (that|you|i), as soon as, in case, so [that] (i|we"
    "|you) can, as (i|it|he|you)"
)
"""What follows one of these is left out."""
_LEADS_ON: Final = word_set("ok alright fine idea help mind good better up what would")
_ALSO_VERBS: Final = word_set("open cancel recover repair fix rep key logic numbers")


def pattern(*choices: str) -> re.Pattern[str]:
    """Any of these sequences of whole words. In them, " ~ " stands for any words or none."""
    WORDS.update(re.findall(r"[a-z]{3,}", " ".join(choices)))
    either = "|".join(choices).replace(" ~ ", r" (?:\S+ )*?").replace("(", "(?:").replace("(?:?", "(?")
    return re.compile(rf"(?<!\S)(?:{either})(?!\S)")


class Sketch:
    def __init__(self, line: Line, start: int, end: int) -> None:
        self.line = line
        self.cards: list[str] = []
        self.runs: list[int] = []
        self.doors: list[str] = []
        self.systems: list[str] = []
        self.spaces: list[str] = []
        """Those of the systems too."""
        self.threats: list[str] = []
        """HAL's cards, other than doors and malfunctions."""
        self.seats: list[int] = []
        self.words: list[str] = []
        resume, line.at = line.at, start
        while line.at < end and not (
            len(self.words) > 2 and line.sees(_SUBORDINATES) and line.peek(-1) not in _LEADS_ON
        ):
            word = self._thing()
            if word is None:
                word = line.peek()
                line.at += 1
            self.words.append(word)
        line.at = resume
        self.text = " ".join(self.words)
        self.has_pronoun = not {"it", "one", "that", "them"}.isdisjoint(self.words)
        rest = [word for word in line.words[end : end + 6] if word in PAUSES]
        self.has_question_mark = line.peek(end - line.at) == "?" or (rest[:2] == [",", "?"])

    def has(self, words: re.Pattern[str]) -> bool:
        return words.search(self.text) is not None

    def names_a_listener(self) -> bool:
        """Whether one teammate is named, and not as the object of a preposition other than "from"."""
        return len(self.seats) == 1 and ["", *self.words][self.words.index("NAME")] not in PREPOSITIONS - {"from"}

    def _thing(self) -> str | None:
        line = self.line
        if (seat := line.take_seat()) is not None:
            self.seats += [seat] * (seat != HAL)
            return "HAL" if seat == HAL else "NAME"
        if door := line.take(line.lexicon.doors):
            self.doors.append(door)
            return "DOOR"
        if line.peek().isdigit() and (lowest := nouns.run(line)) is not None:
            self.runs.append(lowest)
            return "RUN"
        if self._may_be_a_card() and (listed := nouns.cards(line, pronouns=False) or self._lone_number()):
            self.cards += listed
            return "CARD"
        if system := line.take(line.lexicon.systems):
            self.systems.append(system)
            self.spaces.append(line.names.systems[system]["space"])
            return "SYSTEM"
        if space := line.take(line.lexicon.spaces):
            self.spaces.append(nouns.nearest_phone(line) if space == ANY_PHONE else space)
            return "SPACE"
        if threat := line.take(line.lexicon.hal_cards):
            self.threats.append(threat)
            return "THREAT"
        return None

    def _lone_number(self) -> list[str]:
        """One that the grammar took for a count, because it does not know the next word."""
        line = self.line
        card = next((card for number, card in line.names.logic.items() if str(number) == line.peek()), None)
        if (
            card is None
            or line.peek(-1) in ("have", "has", "got")
            or (line.peek(1).endswith("s") and len(line.peek(1)) > 2 and line.peek(-1) != "the")
        ):
            return []
        line.at += 1
        return [card]

    def _may_be_a_card(self) -> bool:
        """A number, or a card's name that is also a verb, must come after a word such as "the"."""
        line, word = self.line, self.line.peek()
        before = [one for one in self.words[-3:] if one in line.grammar or one in _BEFORE_A_CARD or one.isupper()]
        is_marked = bool(before) and before[-1] in _BEFORE_A_CARD
        if word.isdigit():
            is_counting = line.peek(1) in COUNTED or (bool(before) and before[-1] in _NOT_A_CARD_AFTER | PREPOSITIONS)
            is_subject = not self.words and line.peek(1) in _AFTER_A_NUMBER
            return (is_marked or is_subject or line.peek(-1) in _BEFORE_A_NUMBER) and not is_counting
        if word == "logic" and line.peek(1).isdigit():
            return True
        if line.sees(line.lexicon.crew_cards) is None:
            return False
        return word not in _ALSO_VERBS or line.peek(1) in _AFTER_A_CARD or (is_marked and line.peek(-1) != "that")
