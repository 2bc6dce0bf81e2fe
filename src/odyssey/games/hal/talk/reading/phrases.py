"""Tables of phrases, and a place in a line's words from which to match them."""

import re
from collections.abc import Iterator, Mapping
from itertools import product
from typing import Final, Generic, TypeVar

Meaning = TypeVar("Meaning")

STOPS: Final = frozenset([".", "?", ""])
"""What ends a sentence. The empty word lies beyond both ends of a line."""
PAUSES: Final = STOPS | {",", ":"}


def expand(patterns: str) -> Iterator[tuple[str, ...]]:
    """The phrases in a list such as "meet [up|me], (go|head) for". Brackets hold choices, optional if square."""
    for pattern in patterns.split(","):
        parts = [
            [*optional.split("|"), ""] if optional else (required or word).split("|")
            for optional, required, word in re.findall(r"\[(.*?)\]|\((.*?)\)|(\S+)", pattern)
        ]
        for choice in product(*parts):
            if phrase := tuple(" ".join(choice).split()):
                yield phrase


class Phrases(Generic[Meaning]):
    def __init__(self, patterns: Mapping[Meaning, str] | None = None) -> None:
        self.meanings: dict[tuple[str, ...], Meaning] = {}
        self.lengths: dict[str, list[int]] = {}
        """The lengths of the phrases that start with each word, longest first."""
        for meaning, pattern in (patterns or {}).items():
            for phrase in expand(pattern):
                self.add(phrase, meaning)

    def add(self, phrase: tuple[str, ...], meaning: Meaning) -> None:
        """A phrase keeps the first meaning that it is given."""
        if phrase and phrase not in self.meanings:
            self.meanings[phrase] = meaning
            self.lengths[phrase[0]] = sorted({len(phrase), *self.lengths.get(phrase[0], [])}, reverse=True)

    def words(self) -> set[str]:
        return {word for phrase in self.meanings for word in phrase}


def any_of(patterns: str) -> Phrases[bool]:
    return Phrases({True: patterns})


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


class Cursor:
    def __init__(self, words: tuple[str, ...]) -> None:
        self.words = words
        self.at = 0

    def peek(self, ahead: int = 0) -> str:
        place = self.at + ahead
        return self.words[place] if 0 <= place < len(self.words) else ""

    def accept(self, *words: str) -> bool:
        """Step over the next word if it is one of these."""
        found = self.peek() in words
        self.at += found
        return found

    def take(self, phrases: Phrases[Meaning]) -> Meaning | None:
        """Step over the longest phrase of the table that starts here, and give its meaning."""
        at = self.at
        if at < len(self.words):
            for length in phrases.lengths.get(self.words[at], ()):
                phrase = self.words[at : at + length]
                if phrase in phrases.meanings:
                    self.at += len(phrase)
                    return phrases.meanings[phrase]
        return None

    def sees(self, phrases: Phrases[Meaning]) -> Meaning | None:
        """The meaning of the phrase that starts here, without stepping over it."""
        at = self.at
        meaning = self.take(phrases)
        self.at = at
        return meaning

    def skip(self, phrases: Phrases[bool], most: int = 5) -> None:
        """The limit keeps the time to read a line in proportion to its length."""
        while most and self.take(phrases):
            most -= 1
