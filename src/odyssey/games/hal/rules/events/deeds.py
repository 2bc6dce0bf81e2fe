"""Logging what only abilities do. Most of these are rare, so their note is the declared event itself."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.events.facts import Deferred, Fact, heading
from odyssey.games.hal.rules.pieces.cards import crew_ids
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.schema import events
from odyssey.games.hal.schema.events import Pile, Side, TurnChange
from odyssey.games.hal.schema.ids import SYSTEM_IDS


def _ids(rules: Ruleset, pile: Pile, cards: list[int]) -> list[str]:
    return rules.hal_ids(cards) if "hal" in pile.split("-") else crew_ids(cards)


@final
class _Look(Deferred):
    def __init__(self, seat: i64, pile: Pile, cards: list[int], owner: i64, for_all: bool) -> None:
        self._seat: int = seat
        self._pile: Pile = pile
        self._cards = cards
        self._owner: int = owner
        self._for_all = for_all

    def fact(self, rules: Ruleset) -> Fact:
        look: events.Looked = {**heading(self._seat), "type": "look", "pile": self._pile, "count": len(self._cards)}
        if self._pile == "hand":
            look["owner"] = self._owner
        whole: events.Looked = {**look, "cards": _ids(rules, self._pile, self._cards)}
        if self._for_all:
            whole["type"] = "reveal"
            return Fact(whole, True)
        return Fact(look, True).with_secret(whole, sorted({self._seat, self._owner}))


def looked(table: Table, seat: i64, pile: Pile, cards: list[int], owner: i64, for_all: bool = False) -> None:
    """The `owner` of a hand knows which of its cards were seen. A deck's or a pile's owner is the seat that looks."""
    if table.recording:
        table.note(_Look(seat, pile, cards.copy(), owner, for_all))


def shifted(table: Table, seat: i64, start: Pile, end: Pile, cards: list[int], witnesses: list[int] | None) -> None:
    """With `witnesses` of None, everyone sees the cards."""
    if not table.recording:
        return
    shift: events.Shifted = {**heading(seat), "type": "shift", "from": start, "to": end, "count": len(cards)}
    whole: events.Shifted = {**shift, "cards": _ids(table.rules, start, cards)}
    table.note(Fact(whole, True) if witnesses is None else Fact(shift, True).with_secret(whole, witnesses))


def ordered(table: Table, seat: i64, pile: Pile, card: int, place: int) -> None:
    if table.recording:
        order: events.Ordered = {**heading(seat), "type": "order", "pile": pile, "place": place}
        whole: events.Ordered = {**order, "card": _ids(table.rules, pile, [card])[0]}
        table.note(Fact(order).with_secret(whole, [seat]))


def shuffled(table: Table, seat: i64, deck: Side, discards: int) -> None:
    if table.recording:
        table.note(Fact({**heading(seat), "type": "shuffle", "deck": deck, "count": discards}, True))


def changed_malfunctions(table: Table, seat: i64, system: i64, change: int) -> None:
    if table.recording:
        changed: events.ChangedMalfunctions = {
            **heading(seat),
            "type": "fix" if change < 0 else "damage",
            "system": SYSTEM_IDS[system],
            "count": abs(change),
            "malfunctions": table.malfunctions[system],
        }
        table.note(Fact(changed, reveals=change >= 0))


def announced(table: Table, card: i64, hidden: bool) -> None:
    if table.recording:
        card_id = table.rules.hal_id(card)
        event: events.Announced = {**heading(HAL), "type": "announce", "card": card_id, "from": "shown"}
        if hidden:
            event["from"] = "hidden"
        table.note(Fact(event, reveals=hidden))


def stopped(table: Table, seat: i64, card: i64, was_shown: bool) -> None:
    if table.recording:
        table.note(Fact({**heading(seat), "type": "stop", "card": table.rules.hal_id(card), "was_shown": was_shown}))


def guessed(table: Table, seat: i64, card: i64, hit: bool) -> None:
    if table.recording:
        table.note(Fact({**heading(seat), "type": "guess", "card": table.rules.hal_id(card), "hit": hit}, True))


def changed_turns(table: Table, seat: i64, change: TurnChange) -> None:
    if table.recording:
        table.note(Fact({**heading(seat), "type": "turn-order", "change": change}))
