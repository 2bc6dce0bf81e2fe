"""Walking a line clause by clause: who is addressed, what each clause claims, and what is only supposed."""

import re
from typing import Final

from odyssey.games.hal.schema.claims import FIRST_KINDS, Claim, Kind
from odyssey.games.hal.talk.names import HAL
from odyssey.games.hal.talk.reading import answers, idioms
from odyssey.games.hal.talk.reading.deeds import named_action, predicate
from odyssey.games.hal.talk.reading.english import (
    CONDITIONS,
    CUES,
    DOUBTS,
    JOINS,
    OPENERS,
    PREPOSITIONS,
    SOCIAL,
    TAILS,
    VERBS,
)
from odyssey.games.hal.talk.reading.fragments import fragment
from odyssey.games.hal.talk.reading.gist.claims import gist
from odyssey.games.hal.talk.reading.gist.sketch import Sketch
from odyssey.games.hal.talk.reading.leads import Lead
from odyssey.games.hal.talk.reading.line import Line
from odyssey.games.hal.talk.reading.phrases import PAUSES, STOPS, any_of, word_set
from odyssey.games.hal.talk.reading.settling import settled

MOST_CLAIMS: Final = 40
_LONGEST_LEAD: Final = 8
_LONGEST_ECHO: Final = 3
_LONGEST_TO_GUESS: Final = 60
"""In words. A longer line is read by the grammar alone."""
EVERYONE: Final = any_of("everyone [else], all, guys, team, folks, crew, you (all|guys), people, @ (all|everyone)")
_SPOKEN_OF: Final = word_set(
    "has had is was 's needs wants will can could should must might got gave said says did does knows "
    "went took drew lost knew told ran left kept holds thinks"
)
"""After a name, one of these shows that it is the subject, unless "you" or "I" comes next."""
_STARTERS: Final = word_set(
    "i you we anyone someone who let please can could should shall do does did will would what why where which"
)
"""Words that may start a clause with no mark before them."""
_RUNS_ON: Final = word_set("need meet have got go fix going heading fixing give bring come no not stop help")
"""Words that may do so too, once a clause has made its claim."""
_TO_HAL: Final = word_set("i you please buddy pal mate dude bro man my why what how where do are stop")
_ONLY_NAMES_LAST: Final = re.compile(r"[.?] NAME (?:(?:, |and |or )NAME )*\? $")


class Clauses:
    def __init__(self, line: Line) -> None:
        self.line = line
        self.called: int | None = None
        """The first seat that the line calls by name."""
        self._answers: list[answers.Answer] = []
        self._answer_to: list[int] = []
        self._previous: Lead | None = None
        """The lead that a verb after "and" would share."""
        self._is_joined = False
        self._is_supposed = False
        """The next clause is a condition, a wish or hearsay."""
        self._depends = False
        """The sentence began with a condition, so it promises nothing."""
        self._has_claimed = False
        self._skipped = 0
        """How many words of this clause were not understood."""
        self._unread: int | None = 0
        """Where the words begin that no clause has accounted for. None after one that is known to claim nothing."""
        self._stance: Kind | None = None
        """That of the last action in this sentence."""
        self._spaced, self._offsets = self._for_idioms()

    def read(self) -> list[Claim]:
        line = self.line
        if (
            line.peek().isdigit()
            and line.peek(1) in FIRST_KINDS
            and line.peek() in map(str, range(len(line.names.seats)))
        ):
            self._call([int(line.peek())])
            line.at += 1
        while line.at < len(line.words) and len(line.claims) < MOST_CLAIMS:
            start = line.at
            if not (self._mark() or self._answer() or self._vocative() or self._clause()) or line.at == start:
                self._pass_over()
        self._guess()
        self._address_afterwards()
        if not self._answers and (answer := answers.loose_answer(line)):
            self._answers.append(answer)
        if self._answers:
            said = answers.answered(line, self._answers, bool(self._answer_to))
            line.claims[:0] = _addressed(said, self._answer_to)
        return settled(line)[:MOST_CLAIMS]

    def is_social(self) -> bool:
        return "?" not in self.line.words and not SOCIAL.isdisjoint(self.line.words)

    def _for_idioms(self) -> tuple[str, list[int]]:
        line, words, offsets = self.line, [], [0]
        for line.at, word in enumerate(line.words):  # noqa: B020
            words.append("NAME " if word.isalpha() and line.sees_seat() else f"{word} ")
            offsets.append(offsets[-1] + len(words[-1]))
        line.at = 0
        return "".join(words), offsets

    def _mark(self) -> bool:
        """Punctuation or a conjunction, either of which starts a clause."""
        line = self.line
        word = line.peek()
        if (word not in PAUSES and word not in JOINS) or (word == "so" and self._so_is_no_join()):
            return False
        self._guess()
        if word == "?" and line.at <= _LONGEST_ECHO and line.peek(1) and self._only_echoes():
            line.claims.clear()
        line.at += 1
        self._unread = line.at
        if word in STOPS:
            self._previous, self._stance, self._depends = None, None, False
            if line.listeners == [HAL]:
                line.listeners = []
        self._is_joined = word in ("and", "then", "but", "or", "so", "also")
        self._is_supposed = self._is_supposed and word in ("and", "or")
        self._skipped, self._has_claimed = 0, False
        return True

    def _so_is_no_join(self) -> bool:
        """As in "so I can" and "so do I"."""
        line = self.line
        return bool(line.sees(DOUBTS) and line.peek(3) != "not") or line.sees(answers.ANSWERS) is not None

    def _only_echoes(self) -> bool:
        """ "The 7? Not me" asks nothing, if the 7 is what was asked about."""
        line = self.line
        cards = [claim.get("card") for claim in line.claims if claim["kind"] == "query"]
        return bool(cards) and cards == [claim.get("card") for claim in line.earlier_claims()][-len(cards) :]

    def _guess(self, end: int | None = None) -> None:
        """Take the gist of the words that the grammar has passed over."""
        line, start = self.line, self._unread
        end = line.at if end is None else end
        self._unread = None
        if start is None or start >= end or len(line.words) > _LONGEST_TO_GUESS:
            return
        is_joined = line.words[start - 1] in ("and", "then") or line.words[start] == "to"
        clause = Sketch(line, start, end)
        claims = gist(clause, self._stance if is_joined else None)
        if claims and claims[0]["kind"] in ("query", "need", "why", "what-plan") and clause.names_a_listener():
            self._call(clause.seats[:1])
        if self._depends:
            claims = [claim for claim in claims if claim["kind"] not in ("will", "wont")]
        if claims:
            resume, line.at = line.at, end
            self._record(claims, self._listeners_after(claims) if line.peek() == "," else line.listeners)
            line.at = resume

    def _address_afterwards(self) -> None:
        """ "Who has the 3? Poole, Hunter?" asks those two."""
        line = self.line
        if _ONLY_NAMES_LAST.search(self._spaced) and line.claims and not any("to" in claim for claim in line.claims):
            asked = [claim for claim in line.claims if claim["kind"] == line.claims[-1]["kind"]]
            if asked[0]["kind"] not in ("have", "lack", "will", "wont"):
                line.claims[:] = [claim for claim in line.claims if claim not in asked] + _addressed(
                    asked, line.listeners
                )

    def _record(self, claims: list[Claim], listeners: list[int]) -> None:
        self.line.claims += _addressed(claims, listeners)
        self._stance = claims[-1]["kind"] if claims and "action" in claims[-1] else None

    def _answer(self) -> bool:
        line = self.line
        if line.claims or self._skipped or self._is_supposed or line.at > 10 or line.sees(CUES) == "stop":
            return False
        answer = answers.take_answer(line)
        if answer is None:
            return False
        self._answers.append(answer)
        self._unread = start = line.at
        line.accept(",")
        seat = line.take_seat()
        is_called = seat is not None and line.peek() in STOPS
        line.at = start
        if is_called and seat is not None and answers.question(line):
            self._answer_to = [seat]
        elif (line.listeners and line.peek() in STOPS | {","}) or answers.question(line):
            self._answer_to = line.listeners
        return True

    def _vocative(self) -> bool:
        line = self.line
        start = line.at
        if not self._skipped and line.take(EVERYONE):
            if line.peek() in (",", ":") or line.words[start] != "all":
                line.listeners = []
            if line.peek() in (",", ":"):
                return True
            line.at = start
        seats = self._names()
        if not seats:
            return False
        is_marked = line.words[start] == "@"
        is_asking = line.peek(1) in ("you", "i", "we") or (
            line.peek() == "got" and "?" in line.words[line.at : line.at + 7]
        )
        is_subject = self._sees_a_report() and not (is_asking or is_marked)
        is_object = self._skipped > 0 and (
            line.peek() not in PAUSES or line.words[start - 1] in PREPOSITIONS or line.words[start - 1].endswith("ed")
        )
        if is_subject or (seats == [HAL] and line.peek() not in PAUSES | _TO_HAL and not is_marked):
            line.at = start
            return False
        starts_a_clause = line.peek() in _STARTERS and line.words[start - 1] not in PREPOSITIONS
        if (not self._skipped) if seats == [HAL] else (starts_a_clause or not is_object):
            if self._skipped and line.peek() not in PAUSES:
                self._guess(start)
            if not self._skipped or self._unread is None:
                self._unread = line.at
            self._call(seats)
        return True

    def _sees_a_report(self) -> bool:
        """Whether the name just read is followed by what its owner does or did."""
        line, start = self.line, self.line.at
        line.accept("just", "already")
        word, verb = line.peek(), line.sees(VERBS)
        line.at = start
        if word in _SPOKEN_OF or (word.endswith(("ed", "s")) and word not in line.grammar):
            return True
        return verb[1] in ("s", "past") if verb else line.peek() in ("just", "already")

    def _names(self) -> list[int]:
        """ "Poole", or "Poole and Hunter"."""
        line = self.line
        seats: list[int] = []
        while len(seats) < 4:
            start = line.at
            if seats:
                line.accept("and", "or", ",")
            seat = line.take_seat()
            if seat is None or (seats and (seat == HAL or (line.peek() in _SPOKEN_OF and line.peek(1) != "you"))):
                line.at = start
                break
            seats.append(seat)
        return seats

    def _call(self, seats: list[int]) -> None:
        self.line.listeners = [seat for seat in dict.fromkeys(seats) if seat != self.line.speaker]
        self._previous, self._skipped, self._is_supposed = None, 0, False
        if self.called is None and self.line.listeners:
            self.called = self.line.listeners[0]

    def _clause(self) -> bool:
        line = self.line
        word, start = line.peek(), line.at
        may_start = not self._skipped or word in _STARTERS or (self._has_claimed and word in _RUNS_ON)
        if not may_start and not (self._skipped == 1 and word in _RUNS_ON and self._is_an_exclamation(line.peek(-1))):
            return False
        if word == "so" and line.sees(DOUBTS):
            return False
        lead = Lead()
        subject: int | None = None
        for _ in range(_LONGEST_LEAD):
            if self._claims_after(lead, subject, start):
                return True
            before = line.at
            if self._asked_of_teammate(lead) or (lead.subject is None and line.sees_seat()):
                subject = line.take_seat()
                lead.add("other" if subject == HAL else "you")
                lead.is_named = not lead.is_request
                line.accept("to")
            elif lead.subject == "you" and not lead.is_named and (seat := line.take_seat()) is not None:
                line.listeners = [seat]
            elif (line.peek() == "do" and line.peek(-1) == "to") or (
                line.peek() == "to" and lead.is_empty() and line.peek(-1) not in ("try", "go", "come", "not")
            ):
                break
            elif (cue := line.take(CUES)) is None or not lead.add(cue):
                line.at = before
                break
        if line.at == start or (lead.is_empty() and lead.is_negated):
            line.at = start
            return False
        if lead.is_empty() and not lead.is_past:
            return True
        # The verb is none that the grammar knows, but the next may be: "I'll stay here and draw".
        if lead.subject is not None:
            self._previous = lead
        self._skipped += 2
        self._is_supposed |= line.peek(-1) == "not" and line.peek() in ("think", "know", "believe", "sure")
        return True

    def _is_an_exclamation(self, word: str) -> bool:
        return word in SOCIAL or (
            word.isalpha() and word not in self.line.grammar and word not in self.line.lexicon.seats.lengths
        )

    def _asked_of_teammate(self, lead: Lead) -> bool:
        """ "I need Poole to", after which the teammate is the subject."""
        line = self.line
        if line.peek() not in ("need", "want", "like") or line.peek(2) != "to":
            return False
        line.at += 1
        if line.sees_seat():
            lead.subject, lead.modal, lead.is_request = None, None, True
            return True
        line.at -= 1
        return False

    def _claims_after(self, lead: Lead, subject: int | None, start: int) -> bool:
        """Read the rest of a clause whose lead has been read so far."""
        line = self.line
        is_action = False
        claims = self._idiom(lead)
        if claims is None:
            shared = self._shared_lead(lead)
            claims = named_action(line, shared)
            if claims is None and (found := predicate(line, shared)) is not None:
                claims, is_action = found
                lead = shared
        is_bare = (lead.is_empty() and not lead.is_negated) or (
            lead.subject in ("you", "anyone") and lead.modal is None
        )
        if claims is None and is_bare and not lead.is_past and not self._skipped:
            claims = fragment(line)
        if claims is None:
            return False
        if claims and self._skipped and not self._is_supposed:
            self._guess(start)
        if subject not in (None, HAL) and claims and subject is not None:
            line.listeners = [subject]
        elif (
            lead.subject in ("anyone", "who")
            and not (start and line.words[start - 1] in (",", ":") and self._just_called(start))
        ) or line.words[start] in ("anyone", "who", "someone"):
            line.listeners = []
        self._finish(claims, lead, is_action)
        return True

    def _just_called(self, start: int) -> bool:
        return self._spaced[: self._offsets[start - 1]].endswith("NAME ") and not self.line.claims

    def _shared_lead(self, lead: Lead) -> Lead:
        line, previous = self.line, self._previous
        if previous is None or lead.subject is not None or lead.is_request or not self._is_joined:
            return lead
        verb = line.sees(VERBS)
        if verb is None or ("me" in line.words[line.at + 1 : line.at + 2] and previous.subject == "i"):
            return lead
        if verb[0] in ("have", "need", "lack") and previous.subject != "other" and not previous.is_named:
            return lead
        if verb[1] == "ing" and previous.subject != "other" and not previous.is_named:
            return lead
        return previous.continued_by(lead)

    def _idiom(self, lead: Lead) -> list[Claim] | None:
        line = self.line
        match = idioms.IDIOMS.match(self._spaced, self._offsets[line.at])
        if match is None or match.lastgroup is None:
            return None
        kind = idioms.KINDS[match.lastgroup]
        if kind in ("help", "hush", "speak", "query") and (
            lead.subject == "other" or lead.is_past or lead.is_negated or (lead.is_named and not lead.is_inverted)
        ):
            return None
        if (kind == "speak" and lead.is_inverted) or (match.group() == "why not " and not self._follows_a_refusal()):
            return None
        if kind in ("help", "hush") and (
            (lead.subject == "i" and lead.modal is not None) or (lead.subject == "you" and lead.modal == "be")
        ):
            return None
        end = line.at + match.group().count(" ")
        while line.at < end:
            seat = line.take_seat()
            if seat is None:
                line.at += 1
            else:
                line.listeners = [seat]
        if kind == "query" and self._skipped and line.peek() in ("hand", "hands", "cards", "numbers"):
            return None
        if kind == "why" and self._skipped and match.group() in ("why ", "why that ") and "?" not in line.words:
            return None
        is_about_the_page = kind == "help" and ("how" in line.words or "button" in line.words)
        if is_about_the_page or (kind == "what-now" and line.peek() == "with" and line.peek(1) != "my"):
            return []
        if kind == "why":
            # What is asked about is not asserted.
            while line.peek() not in PAUSES and not self._sees_last_name(end):
                line.at += 1
        return [{"kind": kind}]

    def _follows_a_refusal(self) -> bool:
        return not self._answers and answers.is_refusal(self.line.earlier_claims())

    def _sees_last_name(self, earliest: int) -> bool:
        line = self.line
        is_object = line.peek(-1) in PREPOSITIONS and line.at > earliest
        return line.sees_seat() and line.peek(1) in PAUSES and not is_object

    def _finish(self, claims: list[Claim], lead: Lead, is_action: bool) -> None:
        line = self.line
        # The gist has its own view of a supposition, and of "Did anyone draw the 7?".
        unread = self._unread if self._is_supposed or (lead.is_past and lead.subject in ("anyone", "you")) else None
        if self._is_supposed:
            claims = self._supposed(claims)
        elif self._depends:
            claims = [claim for claim in claims if claim["kind"] not in ("will", "wont")]
        if (lead.subject, lead.modal) == ("you", None) and not (lead.is_request or line.listeners or line.claims):
            # "You draw 2 at a picturephone" tells of the rules.
            claims = [claim for claim in claims if claim.get("action") not in ("draw", "recover", "cancel", "move")]
        is_moving = bool(claims) and claims[-1].get("action", "").startswith("move")
        listeners = self._listeners_after(claims)
        self._record(claims, listeners)
        self._unread = line.at if claims else unread
        self._previous = lead if is_action or lead.is_named or lead.subject == "other" else None
        if is_action and lead.subject is None and claims and claims[0]["kind"] == "will":
            self._previous = Lead("i", "will")
        self._is_supposed, self._has_claimed = False, True
        # "Go to the core to disconnect" is two actions, but "I need the 6 to disconnect" is none.
        self._is_joined = is_moving and line.accept("to")
        self._skipped = 0 if self._is_joined or line.peek() not in PREPOSITIONS else 2

    def _supposed(self, claims: list[Claim]) -> list[Claim]:
        """ "I have an Open if anyone needs it" is an offer all the same."""
        line = self.line
        is_going = bool(line.claims) and line.claims[-1]["kind"] == "will" and "move" in line.claims[-1]["action"]
        is_the_purpose = is_going and " so i can " in self._spaced
        if is_the_purpose:
            return [{**claim, "kind": "will"} for claim in claims if "action" in claim]
        return [claim for claim in claims if claim["kind"] == "offer" and line.claims]

    def _listeners_after(self, claims: list[Claim]) -> list[int]:
        """Those addressed, who may be named after the clause: "Do you have the 7, Poole?"."""
        line = self.line
        line.skip(TAILS)
        start = line.at
        # The words that end the clause, as in "draw at a picturephone, Poole", are passed over to find a name.
        if claims and line.peek() in ("at", "in", "for", "with", "on", "about") and not self._passes_to_a_name():
            line.at = start
        is_source = bool(claims) and claims[-1]["kind"] == "need" and line.accept("from", "off")
        if is_source:
            line.accept("you")
        has_comma = line.accept(",")
        seats = self._names()
        line.skip(TAILS, 2)
        is_for_them = bool(claims) and claims[-1]["kind"] not in ("have", "lack", "will", "wont") and not line.listeners
        is_last = line.peek() in STOPS or (line.peek() in PAUSES | JOINS and (not has_comma or is_for_them))
        if seats and (is_source or is_last or (is_for_them and not has_comma and line.peek() in ("i", "we", "if"))):
            self._call(seats)
        else:
            line.at = start
        return line.listeners

    def _passes_to_a_name(self) -> bool:
        line = self.line
        for _ in range(5):
            line.at += 1
            if line.peek() in PAUSES or (line.sees_seat() and line.peek(-1) not in PREPOSITIONS):
                return True
            if line.peek() in JOINS or line.peek() in _STARTERS:
                break
        return False

    def _pass_over(self) -> None:
        line = self.line
        if line.take(CONDITIONS):
            self._depends |= not self._has_claimed and not line.claims
            self._is_supposed, self._skipped = True, 0
        elif line.take(DOUBTS):
            self._is_supposed = True
            self._skipped = 0 if line.peek(-1) == "can" else self._skipped + 2
        elif not line.take(OPENERS) and not line.take(TAILS):
            if line.take_seat() is not None:
                self._previous = Lead("other")
                self._skipped += 1
            else:
                line.at += 1
            self._skipped += 1


def _addressed(claims: list[Claim], listeners: list[int]) -> list[Claim]:
    if not listeners:
        return claims
    addressed = []
    for seat in listeners:
        for claim in claims:
            # HAL takes no orders and answers no questions, so those are only banter.
            if seat != HAL or claim["kind"] in FIRST_KINDS:
                addressed.append(claim.copy())
                addressed[-1]["to"] = seat
    return addressed
