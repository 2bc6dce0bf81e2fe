"""What one seat remembers of the talk, and of the cards that bear on it. Built from that seat's events alone."""

from typing import Final, final

from odyssey.games.hal.bots.knowledge.hearsay import NOWHERE, Hearsay
from odyssey.games.hal.bots.knowledge.seen_table import CREW_CARD_NUMBERS
from odyssey.games.hal.rules.pieces.cards import CANCEL_CARD, LOGIC_CARDS, OPEN_CARD, RECOVER_CARD, UNSEEN, run_from
from odyssey.games.hal.rules.pieces.packed import EMPTY, Cards
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.schema.events import Event, Talked
from odyssey.games.hal.talk.claims import Claim, claims_of

EVERYONE: Final = -1
_NEED_LASTS: Final = 3
"""In turns of the seat that asked."""
_SUMMONS_LASTS: Final = 3
"""In turns of the seat that was called."""


@final
class Request:
    """A teammate's `need` or `meet` that this seat has not yet answered."""

    def __init__(self, kind: str, asker: int, thing: int, is_personal: bool) -> None:
        self.kind = kind
        self.asker = asker
        self.thing = thing
        self.is_personal = is_personal

    def is_answered_by(self, claim: Claim) -> bool:
        if claim.get("to") != self.asker:
            return False
        words = str(claim.get("action") or claim.get("card")).split()
        if self.kind == "meet":
            return words[0] in ("move", "open")
        if words[0] == "disconnect" and len(words) == 2:
            return run_from(int(words[1]) - 1).has(self.thing)
        return CREW_CARD_NUMBERS.get(words[-1]) == self.thing


@final
class Memory:
    def __init__(self, seat: int, rules: Ruleset) -> None:
        players = int(rules.players)
        self.rules = rules
        self.seat = seat
        self.hearsay = Hearsay(players)
        """With what only this seat has seen. Its own entry in `holds` is what it has told the table."""
        self.asked: set[tuple[int, int]] = set()
        """Each seat and card that this seat has asked for since the last reshuffle."""
        self.requests: list[Request] = []
        self.claims = [0] * players
        self.borne_out = [0] * players
        """By seat: claims to hold a card that were later shown to be true."""
        self.belied = [0] * players
        self.turns_of = [0] * players
        self.said_this_turn: list[str] = []
        """This seat's own lines, since any turn began."""
        self.is_called_by_name = False
        """Whether the last call to a meeting was for this seat alone."""
        self._players = players
        self._need_ends = [0] * players
        self._summons_ends = [0] * players
        self._summoner = [0] * players
        self._unsettled: list[Cards] = [EMPTY] * players
        """By seat: the claimed cards that it may since have parted with unseen."""
        self._read: list[Event] = []

    def fits(self, seat: int, events: list[Event]) -> bool:
        """Whether a seat's events carry on from those already read."""
        return seat == self.seat and events[: len(self._read)] == self._read

    def read(self, events: list[Event]) -> None:
        for place in range(len(self._read), len(events)):
            event = events[place]
            self._read.append(event)
            if event["type"] == "talk":
                self._hear(event)
            elif event["type"] == "turn":
                self._begin_turn(event["seat"])
            elif event["type"] == "target":
                self._see_target(event["target"], CREW_CARD_NUMBERS[event["card"]], event["hit"])
            elif event["type"] == "reshuffle" and event["deck"] == "crew":
                self.hearsay.discarded = EMPTY
                self.asked.clear()
            elif event["type"] != "end" and event.get("seat", HAL) != HAL:
                self._see(event["seat"], event)

    def _begin_turn(self, seat: int) -> None:
        self.turns_of[seat] += 1
        self.said_this_turn = []
        if self.turns_of[seat] > self._need_ends[seat]:
            self.hearsay.needs[seat] = EMPTY
        if self.turns_of[seat] > self._summons_ends[seat]:
            self.hearsay.summons[seat] = NOWHERE
        # An answer that Lip Read held up for a whole round would only puzzle.
        if seat != HAL:
            self.requests = [request for request in self.requests if request.asker != seat]

    def _hear(self, line: Talked) -> None:
        seat = line["seat"]
        if seat == self.seat:
            self.said_this_turn.append(line["text"])
        for claim in claims_of(line) if seat != HAL else []:
            if seat == self.seat:
                self._note_answer(claim)
            self.claims[seat] += 1
            to = claim.get("to", EVERYONE)
            if claim["kind"] == "meet":
                self._hear_summons(seat, to, self.rules.ship.space_ids.index(claim["space"]))
            elif claim["kind"] == "will":
                self._hear_intention(seat, claim["action"].split())
            elif claim["kind"] in ("have", "lack", "need") and claim["card"] in CREW_CARD_NUMBERS:
                self._hear_of_card(seat, to, claim["kind"], CREW_CARD_NUMBERS[claim["card"]])

    def _note_answer(self, claim: Claim) -> None:
        """Answers are given in order, each addressed to whoever asked."""
        for place, request in enumerate(self.requests):
            if request.is_answered_by(claim):
                del self.requests[: place + 1]
                return

    def _hear_of_card(self, seat: int, to: int, kind: str, card: int) -> None:
        hearsay = self.hearsay
        if kind == "have":
            self._take_word(seat, card)
            return
        if hearsay.holds[seat].has(card) and LOGIC_CARDS.has(card) and seat != self.seat:
            hearsay.discard(seat, card)
        hearsay.forget(seat, card)
        if kind == "lack":
            return
        if LOGIC_CARDS.has(card):
            hearsay.needs = [cards.without(card) for cards in hearsay.needs]
        hearsay.needs[seat] = hearsay.needs[seat].plus(card)
        self._need_ends[seat] = self.turns_of[seat] + _NEED_LASTS
        if seat == self.seat:
            self.asked.add((to, card))
        elif to == EVERYONE or to == self.seat:
            self.requests.append(Request("need", seat, card, to == self.seat))

    def _take_word(self, seat: int, card: int) -> None:
        self.hearsay.place(seat, card)
        self.hearsay.needs[seat] = self.hearsay.needs[seat].without(card)
        self._unsettled[seat] = self._unsettled[seat].without(card)

    def _hear_intention(self, seat: int, words: list[str]) -> None:
        if words[0] == "give" and len(words) == 3:
            self._take_word(seat, CREW_CARD_NUMBERS[words[2]])
        elif words[0] == "disconnect" and len(words) == 2:
            for card in (run_from(int(words[1]) - 1) & LOGIC_CARDS).members():
                self._take_word(seat, card)

    def _hear_summons(self, seat: int, to: int, space: int) -> None:
        for called in range(1, self._players):
            if called == to or (to == EVERYONE and called != seat):
                self.hearsay.summons[called] = space
                self._summoner[called] = seat
                self._summons_ends[called] = self.turns_of[called] + _SUMMONS_LASTS
                if called == self.seat:
                    self.is_called_by_name = to == self.seat
                    self.requests.append(Request("meet", seat, space, to == self.seat))

    def summoner(self) -> int:
        return self._summoner[self.seat]

    def _stands_by(self, seat: int, card: int) -> bool:
        """Whether the seat has claimed a card, and cannot have parted with it since."""
        return self.hearsay.holds[seat].has(card) and not self._unsettled[seat].has(card)

    def _see_target(self, seat: int, card: int, hit: bool) -> None:
        if hit:
            self._see_discarded(seat, card)
            return
        if self._stands_by(seat, card):
            self.belied[seat] += 1
        self.hearsay.forget(seat, card)

    def _see_revealed(self, seat: int, card: int) -> None:
        if self.hearsay.holds[seat].has(card):
            self.borne_out[seat] += 1
        elif LOGIC_CARDS.has(card):
            for other in range(1, self._players):
                if self._stands_by(other, card):
                    self.belied[other] += 1

    def _see_discarded(self, seat: int, card: int) -> None:
        self._see_revealed(seat, card)
        self.hearsay.discard(seat, card)

    def _see(self, seat: int, event: Event) -> None:
        hearsay = self.hearsay
        if event["type"] == "draw":
            for name in event.get("cards", []):
                self._gain(CREW_CARD_NUMBERS[name], False)
        elif event["type"] == "take" and "card" in event:
            self._gain(CREW_CARD_NUMBERS[event["card"]], True)
        elif event["type"] == "scan" or event["type"] == "spend":
            self._see_discarded(seat, CREW_CARD_NUMBERS[event["card"]])
        elif event["type"] == "discard":
            self._unsettled[seat] = self._unsettled[seat] | hearsay.holds[seat]
            if "card" in event:
                hearsay.discarded = hearsay.discarded.plus(CREW_CARD_NUMBERS[event["card"]])
        elif event["type"] == "give":
            self._see_gift(seat, event["to"], CREW_CARD_NUMBERS[event["card"]] if "card" in event else UNSEEN)
        elif event["type"] == "decline" and event["to"] == self.seat:
            hearsay.holds[seat] = EMPTY
        elif event["type"] == "cancel" and not event.get("without_card"):
            self._see_discarded(seat, CANCEL_CARD)
        elif event["type"] == "recover":
            if not event.get("without_card"):
                self._see_discarded(seat, RECOVER_CARD)
            if "cards" in event:
                hearsay.discarded = EMPTY
                for name in event["cards"]:
                    hearsay.discard(HAL, CREW_CARD_NUMBERS[name])
        elif event["type"] == "open" and not event.get("without_card"):
            self._see_revealed(seat, OPEN_CARD)
            hearsay.forget(seat, OPEN_CARD)
        elif event["type"] == "disconnect":
            for name in event["cards"]:
                self._see_discarded(seat, CREW_CARD_NUMBERS[name])
                hearsay.discarded = hearsay.discarded.without(CREW_CARD_NUMBERS[name])

    def _gain(self, card: int, from_discards: bool) -> None:
        """This seat has a card, so whoever claimed it was wrong or has lost it."""
        hearsay = self.hearsay
        hearsay.needs[self.seat] = hearsay.needs[self.seat].without(card)
        if from_discards or LOGIC_CARDS.has(card):
            hearsay.discarded = hearsay.discarded.without(card)
        for other in range(1, self._players):
            if other != self.seat and LOGIC_CARDS.has(card):
                hearsay.forget(other, card)

    def _see_gift(self, giver: int, receiver: int, card: int) -> None:
        hearsay = self.hearsay
        self._unsettled[giver] = self._unsettled[giver] | hearsay.holds[giver]
        for one, other in ((giver, receiver), (receiver, giver)):
            if self._summoner[one] == other:
                hearsay.summons[one] = NOWHERE
        if card == UNSEEN:
            hearsay.needs[receiver] = (hearsay.needs[receiver] - hearsay.holds[giver]) & LOGIC_CARDS
        elif receiver == self.seat:
            self._gain(card, False)
            hearsay.forget(giver, card)
        else:
            hearsay.forget(giver, card)
            self._take_word(receiver, card)
