"""A line being read: its words, who says it, and what was said just before."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final, TypeVar

from odyssey.games.hal.schema.claims import Claim
from odyssey.games.hal.talk.reading.english import CUES, JOINS, TAILS, VERBS
from odyssey.games.hal.talk.reading.lexicon import Lexicon
from odyssey.games.hal.talk.reading.phrases import PAUSES, Cursor, Phrases

Found = TypeVar("Found")

_LOOK_BACK: Final = 16
"""How many words back "it" may point."""


@dataclass(frozen=True)
class Earlier:
    """The line that the speaker may be answering."""

    seat: int
    text: str
    claims: Sequence[Claim]


@dataclass(frozen=True)
class Setting:
    """What a listener knows besides the words. All of it is public, and it is looked up only if a line needs it."""

    earlier: Callable[[], Earlier | None] = lambda: None
    place: Callable[[], str | None] = lambda: None
    """The speaker's space."""
    players: Sequence[str | None] = field(default=())
    """The players' own names, by seat."""


class Line(Cursor):
    def __init__(
        self,
        words: tuple[str, ...],
        lexicon: Lexicon,
        speaker: int,
        setting: Setting,
        players: Phrases[int],
        grammar: frozenset[str],
        spell: Callable[[str], tuple[str, ...]],
    ) -> None:
        super().__init__(words)
        self.lexicon = lexicon
        self.names = lexicon.names
        self.speaker = speaker
        self.setting = setting
        self.grammar = grammar
        """Every word that is not a noun."""
        self.listeners: list[int] = []
        self.claims: list[Claim] = []
        self.last_cards: list[str] = []
        """What "it" or "them" would mean, as cards."""
        self._players = players
        self._spell = spell
        self._earlier: list[Earlier | None] = []
        self._earlier_words: tuple[str, ...] | None = None

    @property
    def earlier(self) -> Earlier | None:
        if not self._earlier:
            self._earlier.append(self.setting.earlier())
        return self._earlier[0]

    def earlier_claims(self) -> list[Claim]:
        """Those of the earlier line that were meant for the speaker, or for anyone."""
        claims = self.earlier.claims if self.earlier else []
        return [claim for claim in claims if claim.get("to", self.speaker) == self.speaker]

    def take_seat(self) -> int | None:
        start = self.at
        is_marked = self.peek() == "@" and not self.peek(1).isdigit()
        self.at += is_marked
        seat = self.take(self.lexicon.seats)
        if seat is None:
            seat = self.take(self._players)
            # Someone called Will is told from the verb by the marks around the name.
            is_plain_word = self.at == start + 1 and self.peek(-1) in self.grammar
            if is_plain_word and not (start == 0 and self.peek() in (",", ":")):
                seat = None
        if seat is None:
            self.at = start
        return seat

    def sees_seat(self) -> bool:
        start, word = self.at, self.peek()
        if word not in self.lexicon.seats.lengths and word not in self._players.lengths:
            return False
        seat = self.take_seat()
        self.at = start
        return seat is not None

    def at_clause_end(self) -> bool:
        """Whether nothing that follows could change the meaning of what has been read."""
        word = self.peek()
        if word in PAUSES or word in JOINS or word in ("if", "when", "before", "after", "once", "unless", "which"):
            return True
        return bool(self.sees(TAILS)) or self.sees(CUES) in ("i", "you", "we", "anyone", "who") or self.sees_seat()

    def ends_in_question(self) -> bool:
        """Whether a question mark comes before another clause does."""
        start = self.at
        try:
            for _ in range(8):
                self.skip(TAILS)
                if self.take_seat() is not None:
                    continue
                word = self.peek()
                if word == ",":
                    self.at += 1
                    if not (self.sees_seat() or self.peek() in ("please", "anyone", "maybe", "by", "perhaps")):
                        return False
                elif word in ("anyone", "someone") and self.peek(1) == "?":
                    return True
                elif (
                    word in PAUSES
                    or word in JOINS
                    or (word != "to" and (self.sees(CUES) is not None or self.sees(VERBS) is not None))
                ):
                    return word == "?"
                else:
                    self.at += 1
            return False
        finally:
            self.at = start

    def last_mentioned(self, things: Phrases[Found], in_this_line: bool = False) -> Found | None:
        """The latest of these things to be named, in this line or else in the one before."""
        found = _last_in(self.words[max(0, self.at - _LOOK_BACK) : self.at], things)
        if found is None and not in_this_line and self.earlier:
            if self._earlier_words is None:
                self._earlier_words = self._spell(self.earlier.text[-120:])[-_LOOK_BACK:]
            found = _last_in(self._earlier_words, things)
        return found


def _last_in(words: tuple[str, ...], things: Phrases[Found]) -> Found | None:
    cursor, found, reached = Cursor(words), None, 0
    for place, word in enumerate(words):
        if word in things.lengths and place >= reached:
            cursor.at = place
            found = cursor.take(things) or found
            reached = cursor.at
    return found
