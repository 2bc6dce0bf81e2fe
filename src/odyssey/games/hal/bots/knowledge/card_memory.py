"""What one seat remembers of the talk, and of the cards that bear on it. Built from that seat's events alone."""

from typing import Final, final

from odyssey.games.hal.bots.knowledge.deck_tops import DeckTop
from odyssey.games.hal.bots.knowledge.dialogue import EVERYONE, Dialogue
from odyssey.games.hal.bots.knowledge.gifts import Gifts
from odyssey.games.hal.bots.knowledge.hearsay import NOWHERE, Hearsay
from odyssey.games.hal.bots.knowledge.intentions import Intentions
from odyssey.games.hal.bots.knowledge.meanings import card_hinted_at, card_in, cards_claimed, destination_in, verb_of
from odyssey.games.hal.bots.knowledge.seen_table import CREW_CARD_NUMBERS
from odyssey.games.hal.rules.pieces.cards import CANCEL_CARD, LOGIC_CARDS, OPEN_CARD, RECOVER_CARD, UNSEEN
from odyssey.games.hal.rules.pieces.packed import EMPTY, NONE, Cards
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.schema.claims import Claim, claims_of
from odyssey.games.hal.schema.events import Event, Looked, Shifted, Talked
from odyssey.games.hal.schema.ids import CREW_CARD_IDS

_NEED_LASTS: Final = 3
"""In turns of the seat that asked."""
_SUMMONS_LASTS: Final = 3
"""In turns of the seat that was called."""


@final
class Memory:
    def __init__(self, seat: int, rules: Ruleset) -> None:
        players = int(rules.players)
        self.rules = rules
        self.seat = seat
        self.hearsay = Hearsay(players)
        """With what only this seat has seen. Its own entry in `holds` is what it has told the table."""
        self.gifts = Gifts()
        self.intentions = Intentions(rules)
        self.dialogue = Dialogue(seat)
        self.claims = [0] * players
        self.borne_out = [0] * players
        """By seat: claims to hold a card that were later shown to be true."""
        self.belied = [0] * players
        self.turns_of = [0] * players
        self.is_called_by_name = False
        """Whether the last call to a meeting was for this seat alone."""
        self._players = players
        self._whose_turn = HAL
        self._need_ends = [0] * players
        self._summons_ends = [0] * players
        self._summoner = [0] * players
        self._unsettled: list[Cards] = [EMPTY] * players
        """By seat: the claimed cards that it may since have parted with unseen."""
        self._read: list[Event] = []
        self._hals_deck = DeckTop("hal", rules.hal_card_ids)
        self._crews_deck = DeckTop("crew", CREW_CARD_IDS)

    def fits(self, seat: int, events: list[Event]) -> bool:
        """Whether a seat's events carry on from those already read."""
        return seat == self.seat and events[: len(self._read)] == self._read

    def read(self, events: list[Event]) -> None:
        for place in range(len(self._read), len(events)):
            event = events[place]
            self._read.append(event)
            if not self.rules.is_usual:
                self._see_what_abilities_show(event)
            if event["type"] == "talk":
                self._hear(event)
            elif event["type"] == "turn":
                self._begin_turn(event["seat"])
            elif event["type"] == "reshuffle" or (event["type"] == "shuffle" and event["count"]):
                if event["deck"] == "crew":
                    self.hearsay.discarded = EMPTY
                    self.dialogue.asked.clear()
            elif event["type"] != "end" and "seat" in event:
                promises = len(self.intentions.promises)
                if event["type"] == "target":
                    self._see_target(event["target"], CREW_CARD_NUMBERS[event["card"]], event["hit"])
                elif event["seat"] != HAL:
                    self._see(event["seat"], event)
                    self.intentions.see(event["seat"], event)
                self.dialogue.see(event["seat"], event, len(self.intentions.promises) < promises)

    def _begin_turn(self, seat: int) -> None:
        self.intentions.end_turn(self._whose_turn)
        self.dialogue.begin_turn(seat)
        self._whose_turn = seat
        self.turns_of[seat] += 1
        if self.turns_of[seat] > self._need_ends[seat]:
            self.hearsay.needs[seat] = EMPTY
        if self.turns_of[seat] > self._summons_ends[seat]:
            self.hearsay.summons[seat] = NOWHERE

    def _hear(self, line: Talked) -> None:
        seat = line["seat"]
        self.dialogue.hear(line)
        if seat == HAL:
            return
        self.intentions.hear(seat, claims_of(line))
        for claim in claims_of(line):
            self.claims[seat] += 1
            self._hear_claim(seat, claim)

    def _hear_claim(self, seat: int, claim: Claim) -> None:
        hearsay, kind, card = self.hearsay, claim["kind"], card_in(claim)
        for claimed in cards_claimed(claim).members():
            self._take_word(seat, claimed)
            self.gifts.forget_seat(seat)
        hinted = card_hinted_at(claim)
        if hinted != NONE and not hearsay.holds[seat].has(hinted):
            hearsay.place(seat, hinted)
            self._unsettled[seat] = self._unsettled[seat].plus(hinted)
        if kind in ("lack", "need") and card != NONE:
            self._hear_of_want(seat, card, kind == "need")
        elif kind == "meet":
            self._hear_summons(seat, claim.get("to", EVERYONE), destination_in(claim, self.rules.ship))
        elif kind == "wont" and verb_of(claim) == "move":
            refused = destination_in(claim, self.rules.ship)
            if refused in (NOWHERE, hearsay.summons[seat]):
                hearsay.summons[seat] = NOWHERE

    def _hear_of_want(self, seat: int, card: int, is_asked_for: bool) -> None:
        hearsay = self.hearsay
        self.gifts.rule_out(seat, card)
        if hearsay.holds[seat].has(card) and LOGIC_CARDS.has(card) and seat != self.seat:
            hearsay.discard(seat, card)
        hearsay.forget(seat, card)
        if is_asked_for:
            if LOGIC_CARDS.has(card):
                hearsay.needs = [cards.without(card) for cards in hearsay.needs]
            hearsay.needs[seat] = hearsay.needs[seat].plus(card)
            self._need_ends[seat] = self.turns_of[seat] + _NEED_LASTS

    def _take_word(self, seat: int, card: int) -> None:
        self.gifts.forget_card(card)
        self.hearsay.place(seat, card)
        self.hearsay.needs[seat] = self.hearsay.needs[seat].without(card)
        self._unsettled[seat] = self._unsettled[seat].without(card)

    def _hear_summons(self, seat: int, to: int, space: int) -> None:
        for called in range(1, self._players):
            if called == to or (to == EVERYONE and called != seat):
                self.hearsay.summons[called] = space
                self._summoner[called] = seat
                self._summons_ends[called] = self.turns_of[called] + _SUMMONS_LASTS
                if called == self.seat:
                    self.is_called_by_name = to == self.seat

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
        self.gifts.forget_seat(seat)

    def _see_revealed(self, seat: int, card: int) -> None:
        if self.hearsay.holds[seat].has(card):
            self.borne_out[seat] += 1
        elif LOGIC_CARDS.has(card):
            for other in range(1, self._players):
                if self._stands_by(other, card):
                    self.belied[other] += 1

    def _see_discarded(self, seat: int, card: int) -> None:
        self.gifts.forget_card(card)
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

    def _see_what_abilities_show(self, event: Event) -> None:
        hearsay = self.hearsay
        self._hals_deck.see(event)
        self._crews_deck.see(event)
        hearsay.hal_deck_top, hearsay.crew_deck_top = self._hals_deck.cards, self._crews_deck.cards
        if event["type"] == "look" or event["type"] == "reveal":
            self._see_look(event)
        elif event["type"] == "shift":
            self._see_shift(event["seat"], event)
        elif event["type"] == "show" or event["type"] == "play" or event["type"] == "guess":
            hearsay.hal_hides = [card for card in hearsay.hal_hides if self.rules.hal_id(card) != event["card"]]

    def _see_look(self, look: Looked) -> None:
        cards = look.get("cards", [])
        if look["pile"] == "hal-hidden" and cards:
            self.hearsay.hal_hides = [self.rules.hal_card_ids.index(name) for name in cards]
        elif look["pile"] == "crew-discard":
            for name in cards:
                self.hearsay.discard(HAL, CREW_CARD_NUMBERS[name])
        elif look["pile"] == "hand" and (look["owner"] != self.seat or look["type"] == "reveal"):
            for name in cards:
                self._take_word(look["owner"], CREW_CARD_NUMBERS[name])

    def _see_shift(self, seat: int, shift: Shifted) -> None:
        hearsay = self.hearsay
        if shift["from"] == "hand":
            self._unsettled[seat] = self._unsettled[seat] | hearsay.holds[seat]
        for card in [CREW_CARD_NUMBERS[name] for name in shift.get("cards", []) if name in CREW_CARD_NUMBERS]:
            if shift["to"] == "hand" and seat == self.seat:
                self._gain(card, shift["from"] == "crew-discard")
            elif shift["to"] == "hand":
                self._take_word(seat, card)
            elif shift["to"] == "crew-discard":
                hearsay.discard(HAL if seat == self.seat or shift["from"] != "hand" else seat, card)
            elif seat != self.seat:
                hearsay.forget(seat, card)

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
            self.gifts.guess(giver, receiver, hearsay.holds)
            hearsay.needs[receiver] = (hearsay.needs[receiver] - hearsay.holds[giver]) & LOGIC_CARDS
        elif receiver == self.seat:
            self._gain(card, False)
            hearsay.forget(giver, card)
        else:
            hearsay.forget(giver, card)
            self._take_word(receiver, card)
