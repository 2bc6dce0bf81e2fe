"""One crew member's part in the talk: what it has been asked, and what it has already said."""

import re
from typing import Final, final

from odyssey.games.hal.bots.knowledge.meanings import card_in, cards_claimed
from odyssey.games.hal.bots.knowledge.seen_table import CREW_CARD_NUMBERS
from odyssey.games.hal.rules.pieces.packed import EMPTY, Cards
from odyssey.games.hal.rules.steps import HAL, NOBODY
from odyssey.games.hal.schema.claims import Claim, claims_of
from odyssey.games.hal.schema.events import Event, Talked

EVERYONE: Final = -1
_MOST_QUESTIONS: Final = 24
_OF_A_MOVE: Final = re.compile(r"(\bdid|\bwas|\bwere|why'?d)\b(?!.*\b(say|tell|ask|suggest))", re.IGNORECASE)


@final
class Question:
    """A teammate's claim that this seat has heard and not answered. It need not call for an answer."""

    def __init__(self, asker: int, claim: Claim, is_by_name: bool) -> None:
        self.asker = asker
        self.claim = claim
        self.is_by_name = is_by_name
        self.replies: list[Claim] = []
        """What other teammates have claimed since."""
        self.has_reply = False
        self.is_about_a_move = False
        """A `why` that is not about the last thing said."""


@final
class Dialogue:
    """A bot answers every open question in one line, so any line of its own closes them all."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.questions: list[Question] = []
        self.puzzled_by = NOBODY
        """A teammate whose line to this seat was not understood, and who has not been told so."""
        self.is_asked_by_hal = False
        self.hushed_by = NOBODY
        """Who has asked that no cards be named."""
        self.asked: set[tuple[int, int]] = set()
        """Each seat and card that this seat has asked for since the last reshuffle."""
        self.has_called_for_help = False
        self.told: Cards = EMPTY
        """The cards that this seat has claimed since it gained them."""
        self.told_twice: Cards = EMPTY
        self.came_by: dict[int, str] = {}
        """For each card that this seat has gained, the type of the event by which it last did."""
        self.lines = 0
        """Everybody's, so far."""
        self.own_lines_this_turn = 0
        self.last_heard_from = NOBODY
        """The crew member who last did or claimed anything."""
        self.urged: set[str] = set()
        """The systems whose repair somebody has called for or promised, since each was last repaired."""
        self.quips: list[str] = []
        """All of the crew's banter."""
        self.unremarked: list[Event] = []
        """What has happened this turn and last, since any of the crew bantered."""
        self.last_turn: list[Event] = []
        """What this seat has done since its latest turn began."""
        self.was_asked_to: bool = False
        """Whether it had given its word on something that it did then."""
        self.last_said: list[Claim] = []
        """The claims of this seat's last line that had any, unless it has moved since."""
        self._movers: list[int] = []
        """The last two crew members to do anything, the latest first."""
        self._answerer: dict[int, int] = {}
        """By seat: the teammate who last spoke to it by name, since a teammate last moved."""
        self._told_of_puzzle: set[int] = set()
        self._this_turn: list[Event] = []
        self._has_moved = False

    def hear(self, line: Talked) -> None:
        speaker, claims = line["seat"], claims_of(line)
        self.lines += 1
        if speaker == HAL:
            self.is_asked_by_hal |= any(
                one["kind"] == "query" and one.get("to", self.seat) == self.seat for one in claims
            )
        elif line.get("banter"):
            self.unremarked, self._this_turn, self.is_asked_by_hal = [], [], False
            self.quips.append(line["text"])
        else:
            if claims:
                self.last_heard_from = speaker
            elif speaker != self.seat:
                self.unremarked.append(line)
            for claim in claims:
                self._hear_of_secrecy(speaker, claim)
                if "system" in claim and claim["kind"] in ("do", "will"):
                    self.urged.add(claim["system"])
            if speaker == self.seat:
                self._hear_own(claims)
            else:
                self._hear_teammate(line, claims)
            self._answerer.update({claim["to"]: speaker for claim in claims if "to" in claim})

    def _hear_of_secrecy(self, speaker: int, claim: Claim) -> None:
        if claim["kind"] == "hush" and claim.get("to", self.seat) == self.seat:
            self.hushed_by = speaker
        elif claim["kind"] == "speak" or (claim["kind"] == "have" and speaker == self.hushed_by):
            self.hushed_by = NOBODY

    def _hear_own(self, claims: list[Claim]) -> None:
        self._told_of_puzzle.add(self.puzzled_by)
        self.questions, self.puzzled_by = [], NOBODY
        self.own_lines_this_turn += 1
        self.last_said = claims or self.last_said
        for claim in claims:
            claimed = cards_claimed(claim)
            self.told_twice = self.told_twice | (claimed & self.told)
            self.told = self.told | claimed
            if claim["kind"] == "need":
                self.asked.add((claim.get("to", EVERYONE), card_in(claim)))
            elif claim["kind"] == "help":
                self.has_called_for_help = True

    def _hear_teammate(self, line: Talked, claims: list[Claim]) -> None:
        speaker, is_unclear = line["seat"], line.get("unclear_to") == self.seat
        is_about_a_move = _OF_A_MOVE.search(line["text"]) is not None
        for question in self.questions:
            if question.asker != speaker:
                question.replies += claims
                question.has_reply = True
        for claim in claims:
            to = claim.get("to", EVERYONE)
            if claim["kind"] == "why" and to == EVERYONE:
                movers = [mover for mover in self._movers if mover != speaker]
                to = movers[0] if movers else speaker
                to = to if is_about_a_move else self._answerer.get(speaker, to)
            if to in (self.seat, EVERYONE):
                self.questions.append(Question(speaker, claim, to == self.seat))
                self.questions[-1].is_about_a_move = is_about_a_move
            if to == self.seat:
                self._told_of_puzzle.discard(speaker)
        del self.questions[:-_MOST_QUESTIONS]
        if is_unclear and speaker not in self._told_of_puzzle:
            self.puzzled_by = speaker
        elif claims and speaker == self.puzzled_by:
            self.puzzled_by = NOBODY

    def begin_turn(self, seat: int) -> None:
        self.own_lines_this_turn = 0
        self.unremarked, self._this_turn = self._this_turn, []
        self.is_asked_by_hal = False
        # An answer that Lip Read held up for a whole round would only puzzle.
        self.questions = [question for question in self.questions if question.asker != seat]
        if seat == self.puzzled_by:
            self.puzzled_by = NOBODY
        if seat == self.seat:
            self._has_moved = False

    def see(self, seat: int, event: Event, keeps_a_promise: bool) -> None:
        self.unremarked.append(event)
        self._this_turn.append(event)
        if seat == HAL or event["type"] == "deal" or event["type"] == "begin":
            return
        self.last_heard_from = seat
        self._answerer = {asker: other for asker, other in self._answerer.items() if asker == seat}
        self._movers = [seat, *[other for other in self._movers if other != seat][:1]]
        if event["type"] == "repair":
            self.urged.discard(event["system"])
        if event["type"] == "give" and event["to"] == self.seat:
            self._gain([event.get("card", "")], "give")
        if seat != self.seat:
            return
        if not self._has_moved or event["type"] == "scan":
            self.last_turn, self.was_asked_to, self._has_moved = [], False, True
        self.last_turn.append(event)
        self.last_said = []
        self.was_asked_to |= keeps_a_promise
        if event["type"] == "draw":
            self._gain(event.get("cards", []), "draw")
        elif event["type"] == "take":
            self._gain([event.get("card", "")], "take")
        elif event["type"] == "shift" and event["to"] == "hand":
            self._gain(event.get("cards", []), "shift")
        elif event["type"] == "move":
            self.has_called_for_help = False

    def _gain(self, cards: list[str], how: str) -> None:
        for card in cards:
            if card in CREW_CARD_NUMBERS:
                self.came_by[CREW_CARD_NUMBERS[card]] = how
                self.told = self.told.without(CREW_CARD_NUMBERS[card])
                self.told_twice = self.told_twice.without(CREW_CARD_NUMBERS[card])
