"""Reading a line of talk as claims. The same line in the same setting always reads the same way."""

from functools import lru_cache
from typing import Final, NamedTuple

from odyssey.games.hal.schema.claims import Claim
from odyssey.games.hal.talk.names import Names
from odyssey.games.hal.talk.reading import answers, deeds, english, fragments, holdings, idioms, nouns
from odyssey.games.hal.talk.reading.clauses import Clauses
from odyssey.games.hal.talk.reading.gist import sketch
from odyssey.games.hal.talk.reading.lexicon import Lexicon
from odyssey.games.hal.talk.reading.line import Line, Setting
from odyssey.games.hal.talk.reading.phrases import Cursor, Phrases, word_set
from odyssey.games.hal.talk.reading.spelling import Speller, split

_TABLES: Final = [
    table
    for module in (english, nouns, holdings, deeds, fragments, answers)
    for table in vars(module).values()
    if isinstance(table, Phrases)
]
_GRAMMAR: Final = frozenset(
    english.JOINS.union(english.PREPOSITIONS, english.COPULAS, idioms.WORDS, *(table.words() for table in _TABLES))
)
_WORTH_MENDING: Final = word_set(
    """have need give bring meet open door repair cancel recover disconnect draw going heading moving fixing repairing
    opening drawing recovering disconnecting anyone someone everyone please logic should what where which plan cards
    card help stuck trapped holding looking missing with want dont cant does yes no nope sure ok the and you who why
    naming stop will somebody anybody everybody anything something"""
)
_SHORTEST_NICKNAME: Final = 3


class Reading(NamedTuple):
    claims: list[Claim]
    unclear_to: int | None
    """A seat that the line calls by name, to no purpose that was understood."""


@lru_cache(maxsize=64)
def _players(names: tuple[str | None, ...], opening: str) -> Phrases[int]:
    """Players by their whole names, or by a first name that only one of them has, or by a line's `opening` of it."""
    table: Phrases[int] = Phrases()
    phrases = [tuple(word for word in split(name or "") if word[0].isalnum()) for name in names]
    firsts = [phrase[:1] for phrase in phrases]
    for seat, phrase in enumerate(phrases):
        if phrase and not phrase[0].isdigit() and phrases.count(phrase) == 1:
            table.add(phrase, seat)
            if firsts.count(phrase[:1]) == 1:
                table.add(phrase[:1], seat)
    shortened = [seat for seat, first in enumerate(firsts) if first and first[0].startswith(opening)]
    if len(opening) >= _SHORTEST_NICKNAME and len(shortened) == 1:
        table.add((opening,), shortened[0])
    return table


class Reader:
    def __init__(self, names: Names) -> None:
        self._lexicon = lexicon = Lexicon(names)
        nouns_in_full = {
            word
            for things in (names.spaces, names.systems, names.cards, names.characters)
            for thing in things.values()
            for word in split(f"{thing['name']} {thing.get('first_name') or ''}")
        }
        self._speller = Speller(_GRAMMAR | sketch.WORDS, lexicon.words(), _WORTH_MENDING | nouns_in_full | {"phone"})

    def read(self, speaker: int, text: str, setting: Setting | None = None) -> Reading:
        setting = setting or Setting()
        players = _players(tuple(setting.players), self._speller.strange_opening(text) if setting.players else "")
        words = self._speller.words(text, players.words())
        clauses = Clauses(Line(words, self._lexicon, speaker, setting, players, _GRAMMAR, self._speller.words))
        claims = clauses.read()
        return Reading(claims, None if claims or clauses.is_social() else clauses.called)

    def seats_named(self, text: str) -> list[int]:
        """By their characters' names, anywhere in a line."""
        cursor, seats = Cursor(self._speller.words(text)), []
        while cursor.peek():
            seat = cursor.take(self._lexicon.seats)
            if seat is None:
                cursor.at += 1
            else:
                seats.append(seat)
        return seats
