"""What the crew have said that they will do and have not yet done, as anyone at the table could follow it."""

from typing import Final, final

from odyssey.games.hal.bots.knowledge.hearsay import NOWHERE, Hearsay
from odyssey.games.hal.bots.knowledge.meanings import (
    card_in,
    covers,
    deed_in,
    destination_in,
    restated,
    run_in,
    verb_of,
)
from odyssey.games.hal.rules.pieces.cards import RUN_LENGTH
from odyssey.games.hal.rules.pieces.packed import NONE, set_of
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.schema.claims import Claim
from odyssey.games.hal.schema.events import Event

# Each is in turns of the seat that spoke.
PROMISE_IS_DUE: Final = 4
_PROMISE_IS_FORGOTTEN: Final = 6
_REFUSAL_LASTS: Final = 1
_PLAN_LASTS: Final = 5


@final
class Word:
    """A claim that somebody has made about what is to come."""

    def __init__(self, seat: int, claim: Claim) -> None:
        self.seat = seat
        self.claim = claim
        self.age = 0
        """The turns that the seat has finished since."""


@final
class Intentions:
    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self.promises: list[Word] = []
        """The `will` claims. Those of the latest line come first."""
        self.refusals: list[Word] = []
        self._runs: list[Word] = []
        """Those proposed and those warned against."""

    def promises_of(self, seat: int) -> list[Word]:
        return [promise for promise in self.promises if promise.seat == seat]

    def hear(self, seat: int, claims: list[Claim]) -> None:
        made: list[Word] = []
        for claim in claims:
            kind = claim["kind"]
            if kind == "will":
                self._withdraw(seat, {"kind": "will", "action": "move"} if verb_of(claim) == "move" else claim)
                self.refusals = [one for one in self.refusals if one.seat != seat or not covers(one.claim, claim)]
                made.append(Word(seat, claim))
            elif kind == "wont":
                self._withdraw(seat, claim)
                self.refusals.append(Word(seat, claim))
            elif kind == "offer" or kind == "lack":
                self._withdraw_gift(seat, card_in(claim))
            if kind in ("plan", "dont") and run_in(claim) != NONE:
                # A new plan replaces any that would use one of the same cards.
                reach = RUN_LENGTH if kind == "plan" else 1
                self._runs = [one for one in self._runs if abs(run_in(one.claim) - run_in(claim)) >= reach]
                self._runs.append(Word(seat, claim))
        self.promises = made + self.promises

    def see(self, seat: int, event: Event) -> None:
        deed = deed_in(event) if self.promises else None
        if deed is not None:
            self.promises = [one for one in self.promises if one.seat != seat or not _is_kept(one.claim, deed)]
        if event["type"] == "move":
            self._withdraw(seat, restated({"kind": "meet", "space": event["from"]}, "will"))

    def end_turn(self, seat: int) -> None:
        self.promises = _aged(self.promises, seat, _PROMISE_IS_FORGOTTEN)
        self.refusals = _aged(self.refusals, seat, _REFUSAL_LASTS)
        self._runs = _aged(self._runs, seat, _PLAN_LASTS)

    def fill_in(self, hearsay: Hearsay) -> None:
        if self._runs:
            hearsay.agreed_runs = set_of([run_in(one.claim) for one in self._runs if one.claim["kind"] == "plan"])
            hearsay.shunned_runs = set_of([run_in(one.claim) for one in self._runs if one.claim["kind"] == "dont"])
        for promise in reversed(self.promises):
            space = destination_in(promise.claim, self._rules.ship)
            if space != NOWHERE and promise.age < PROMISE_IS_DUE:
                hearsay.bound_for[promise.seat] = space
                for teammate in self._rules.crew_seats if "system" in promise.claim else []:
                    if teammate != promise.seat:
                        hearsay.undertaken[teammate] = hearsay.undertaken[teammate].plus(space)

    def _withdraw(self, seat: int, claim: Claim) -> None:
        self.promises = [one for one in self.promises if one.seat != seat or not covers(claim, one.claim)]

    def _withdraw_gift(self, seat: int, card: int) -> None:
        self.promises = [
            one
            for one in self.promises
            if one.seat != seat or verb_of(one.claim) != "give" or card_in(one.claim) != card
        ]


def _is_kept(promise: Claim, deed: Claim) -> bool:
    """A gift that only two seats saw is taken to be the one promised."""
    return covers(promise, deed) or (deed["action"] == "give" and verb_of(promise) == "give")


def _aged(words: list[Word], seat: int, lasts: int) -> list[Word]:
    for word in words:
        word.age += int(word.seat == seat)
    return [word for word in words if word.age < lasts]
