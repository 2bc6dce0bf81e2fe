"""What one seat remembers of the talk, and of the cards that bear on it. Built from that seat's events alone."""

from typing import Final, final

from odyssey.core.json_types import Json
from odyssey.core.observation import Observation
from odyssey.games.hal.bots.heard import NOWHERE, Heard, nothing_heard
from odyssey.games.hal.bots.seen import CREW_CARDS, SPACES
from odyssey.games.hal.rules.cards import CANCEL_CARD, LOGIC_CARDS, LOGIC_COUNT, OPEN_CARD, RECOVER_CARD, RUN, has
from odyssey.games.hal.rules.table import HAL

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

    def is_answered_by(self, claim: Json) -> bool:
        if claim.get("to") != self.asker:
            return False
        words = str(claim.get("action") or claim.get("card")).split()
        if self.kind == "meet":
            return words[0] in ("move", "open")
        if words[0] == "disconnect" and len(words) == 2:
            return has(RUN << int(words[1]) - 1, self.thing)
        return CREW_CARDS.get(words[-1]) == self.thing


@final
class Memory:
    def __init__(self, seat: int, players: int) -> None:
        self.seat = seat
        self.heard: Heard = nothing_heard(players)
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
        self._unsettled = [0] * players
        """By seat: the claimed cards that it may since have parted with unseen."""
        self._read: list[Json] = []

    def fits(self, observation: Observation) -> bool:
        """Whether the observation carries on from those already read."""
        return observation.seat == self.seat and observation.events[: len(self._read)] == self._read

    def read(self, events: list[Json]) -> None:
        for place in range(len(self._read), len(events)):
            event = events[place]
            self._read.append(event)
            seat = event.get("seat")
            if not isinstance(seat, int) or not 0 <= seat < self._players:
                continue
            if event["type"] == "talk":
                self._hear(seat, event)
            elif event["type"] == "turn":
                self._begin_turn(seat)
            elif event["type"] == "target":
                self._see_target(event["target"], CREW_CARDS[event["card"]], event["hit"])
            elif event["type"] == "reshuffle" and event["deck"] == "crew":
                self.heard.discarded = 0
                self.asked.clear()
            elif seat != HAL:
                self._see(seat, event["type"], event)

    def _begin_turn(self, seat: int) -> None:
        heard = self.heard
        self.turns_of[seat] += 1
        self.said_this_turn = []
        if self.turns_of[seat] > self._need_ends[seat]:
            heard.needs[seat] = 0
        if self.turns_of[seat] > self._summons_ends[seat]:
            heard.summons[seat] = NOWHERE
        # An answer that Lip Read held up for a whole round would only puzzle.
        if seat != HAL:
            self.requests = [request for request in self.requests if request.asker != seat]

    def _hear(self, seat: int, event: Json) -> None:
        claim: Json = event.get("claim") or {}
        kind = claim.get("kind")
        if seat == self.seat:
            self.said_this_turn.append(event["text"])
            self._note_answer(claim)
        if seat == HAL or kind is None:
            return
        self.claims[seat] += 1
        to: int = claim.get("to", EVERYONE)
        if kind == "meet":
            self._hear_summons(seat, to, SPACES[claim["space"]])
        elif kind == "will":
            self._hear_intention(seat, claim["action"].split())
        elif claim.get("card") in CREW_CARDS:
            self._hear_of_card(seat, to, kind, CREW_CARDS[claim["card"]])

    def _note_answer(self, claim: Json) -> None:
        """Answers are given in order, each addressed to whoever asked."""
        for place, request in enumerate(self.requests):
            if request.is_answered_by(claim):
                del self.requests[: place + 1]
                return

    def _hear_of_card(self, seat: int, to: int, kind: str, card: int) -> None:
        heard = self.heard
        if kind == "have":
            self._take_word(seat, card)
            return
        if has(heard.holds[seat], card) and card < LOGIC_COUNT and seat != self.seat:
            heard.discard(seat, card)
        heard.forget(seat, card)
        if kind == "lack":
            return
        heard.needs[seat] |= 1 << card
        self._need_ends[seat] = self.turns_of[seat] + _NEED_LASTS
        for other in range(1, self._players):
            if other != seat and card < LOGIC_COUNT:
                heard.needs[other] &= ~(1 << card)
        if seat == self.seat:
            self.asked.add((to, card))
        elif to == EVERYONE or to == self.seat:
            self.requests.append(Request("need", seat, card, to == self.seat))

    def _take_word(self, seat: int, card: int) -> None:
        self.heard.place(seat, card)
        self.heard.needs[seat] &= ~(1 << card)
        self._unsettled[seat] &= ~(1 << card)

    def _hear_intention(self, seat: int, words: list[str]) -> None:
        if words[0] == "give" and len(words) == 3:
            self._take_word(seat, CREW_CARDS[words[2]])
        elif words[0] == "disconnect" and len(words) == 2:
            for card in range(int(words[1]) - 1, min(int(words[1]) + 2, LOGIC_COUNT)):
                self._take_word(seat, card)

    def _hear_summons(self, seat: int, to: int, space: int) -> None:
        for called in range(1, self._players):
            if called == to or (to == EVERYONE and called != seat):
                self.heard.summons[called] = space
                self._summoner[called] = seat
                self._summons_ends[called] = self.turns_of[called] + _SUMMONS_LASTS
                if called == self.seat:
                    self.is_called_by_name = to == self.seat
                    self.requests.append(Request("meet", seat, space, to == self.seat))

    def summoner(self) -> int:
        return self._summoner[self.seat]

    def _see_target(self, seat: int, card: int, hit: bool) -> None:
        if hit:
            self._see_discarded(seat, card)
            return
        if has(self.heard.holds[seat] & ~self._unsettled[seat], card):
            self.belied[seat] += 1
        self.heard.forget(seat, card)

    def _see_revealed(self, seat: int, card: int) -> None:
        if has(self.heard.holds[seat], card):
            self.borne_out[seat] += 1
        elif card < LOGIC_COUNT:
            for other in range(1, self._players):
                if has(self.heard.holds[other] & ~self._unsettled[other], card):
                    self.belied[other] += 1

    def _see_discarded(self, seat: int, card: int) -> None:
        self._see_revealed(seat, card)
        self.heard.discard(seat, card)

    def _see(self, seat: int, kind: str, event: Json) -> None:
        heard = self.heard
        if kind == "draw":
            for name in event.get("cards", []):
                self._gain(CREW_CARDS[name], False)
        elif kind == "take" and "card" in event:
            self._gain(CREW_CARDS[event["card"]], True)
        elif kind in ("scan", "spend"):
            self._see_discarded(seat, CREW_CARDS[event["card"]])
        elif kind == "discard":
            self._unsettled[seat] |= heard.holds[seat]
            if "card" in event:
                heard.discarded |= 1 << CREW_CARDS[event["card"]]
        elif kind == "give":
            self._see_gift(seat, event["to"], CREW_CARDS[event["card"]] if "card" in event else -1)
        elif kind == "decline" and event["to"] == self.seat:
            heard.holds[seat] = 0
        elif kind == "cancel":
            self._see_discarded(seat, CANCEL_CARD)
        elif kind == "recover":
            self._see_discarded(seat, RECOVER_CARD)
            if "cards" in event:
                heard.discarded = 0
                for name in event["cards"]:
                    heard.discard(HAL, CREW_CARDS[name])
        elif kind == "open":
            self._see_revealed(seat, OPEN_CARD)
            heard.forget(seat, OPEN_CARD)
        elif kind == "disconnect":
            for name in event["cards"]:
                self._see_discarded(seat, CREW_CARDS[name])
                heard.discarded &= ~(1 << CREW_CARDS[name])

    def _gain(self, card: int, from_discards: bool) -> None:
        """This seat has a card, so whoever claimed it was wrong or has lost it."""
        self.heard.needs[self.seat] &= ~(1 << card)
        if from_discards or card < LOGIC_COUNT:
            self.heard.discarded &= ~(1 << card)
        for other in range(1, self._players):
            if other != self.seat and card < LOGIC_COUNT:
                self.heard.forget(other, card)

    def _see_gift(self, giver: int, receiver: int, card: int) -> None:
        heard = self.heard
        self._unsettled[giver] |= heard.holds[giver]
        for one, other in ((giver, receiver), (receiver, giver)):
            if self._summoner[one] == other:
                heard.summons[one] = NOWHERE
        if card < 0:
            heard.needs[receiver] &= ~heard.holds[giver] & LOGIC_CARDS
        elif receiver == self.seat:
            self._gain(card, False)
            heard.forget(giver, card)
        else:
            heard.forget(giver, card)
            self._take_word(receiver, card)
