"""From a note to the declared event, and who may see which part of it. `words.events` adds the sentence."""

from collections.abc import Callable
from typing import Final, final

from typing_extensions import TypedDict

from odyssey.games.hal.rules.events.notes import Kind, Note
from odyssey.games.hal.rules.pieces.cards import DOOR_CARD, crew_id, crew_ids, is_door_card, is_malfunction
from odyssey.games.hal.rules.pieces.packed import SmallSet
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.rules.steps import HAL, winners_of
from odyssey.games.hal.schema import events
from odyssey.games.hal.schema.events import Happened
from odyssey.games.hal.schema.ids import ENDING_IDS, SYSTEM_IDS
from odyssey.games.hal.schema.vocabulary.questions import SECRET_QUESTIONS


@final
class Fact:
    """`public` is the event as everyone sees it, and `whole` as its witnesses do. Undo never crosses a reveal."""

    def __init__(self, public: Happened, reveals: bool = False) -> None:
        self.public = public
        self.reveals = reveals
        self.whole: Happened | None = None
        self.witnesses: list[int] = []

    def with_secret(self, whole: Happened, witnesses: list[int]) -> "Fact":
        self.whole = whole
        self.witnesses = witnesses
        return self


class Deferred:
    """A note that is too large to pack, and makes its own event."""

    def fact(self, rules: Ruleset) -> Fact:
        raise NotImplementedError


def fact_of(rules: Ruleset, packed: object) -> Fact:
    if isinstance(packed, Deferred):
        return packed.fact(rules)
    if isinstance(packed, Fact):
        return packed
    note = Note(packed)
    return _READERS[note.kind](rules, note)


class _Heading(TypedDict, closed=True):
    n: int
    text: str
    seat: int


def heading(seat: int) -> _Heading:
    """An event gets its number and its sentence later."""
    return {"n": 0, "text": "", "seat": seat}


def by(note: Note) -> _Heading:
    return heading(note.seat)


def _began(rules: Ruleset, note: Note) -> Fact:
    characters = [character.id for character in rules.characters[1:]]
    return Fact({**by(note), "type": "begin", "monolith": note.seat, "characters": characters}, reveals=True)


def _drew(rules: Ruleset, note: Note) -> Fact:
    cards = [note.first] if note.kind == Kind.HAL_DREW else note.cards()
    drew: events.Drew = {**by(note), "type": "deal" if note.kind == Kind.DEALT else "draw", "count": len(cards)}
    whole: events.Drew = {**drew, "cards": rules.hal_ids(cards) if note.seat == HAL else crew_ids(cards)}
    return Fact(drew, reveals=True).with_secret(whole, [note.seat])


def _turn_began(rules: Ruleset, note: Note) -> Fact:
    return Fact({**by(note), "type": "turn", "opening_turns": note.first})


def _reshuffled(rules: Ruleset, note: Note) -> Fact:
    deck: events.Side = "hal" if note.seat == HAL else "crew"
    return Fact({**by(note), "type": "reshuffle", "deck": deck, "count": note.last}, reveals=True)


def _game_ended(rules: Ruleset, note: Note) -> Fact:
    winners = winners_of(note.first, rules.players)
    return Fact({"n": 0, "text": "", "type": "end", "reason": ENDING_IDS[note.first], "winners": winners})


def _showed(rules: Ruleset, note: Note) -> Fact:
    return Fact({**by(note), "type": "show", "card": rules.hal_id(note.first)}, reveals=True)


def _played(rules: Ruleset, note: Note) -> Fact:
    card, hidden = note.first, note.second != 0
    played: events.Played = {
        **by(note),
        "type": "play",
        "card": rules.hal_id(card),
        "from": "hidden" if hidden else "shown",
    }
    if is_malfunction(card):
        played["system"] = SYSTEM_IDS[card]
        played["malfunctions"] = note.third
    elif is_door_card(card):
        played["door"] = rules.ship.door_ids[card - DOOR_CARD]
    return Fact(played, reveals=hidden)


def _passed(rules: Ruleset, note: Note) -> Fact:
    return Fact({**by(note), "type": "pass"}, reveals=True)


def _terminated(rules: Ruleset, note: Note) -> Fact:
    return Fact({**by(note), "type": "terminate", "system": SYSTEM_IDS[note.first]})


def _picked(rules: Ruleset, note: Note) -> Fact:
    card = rules.hal_id(note.second)
    return Fact({**by(note), "type": "pick", "target": note.first, "card": card, "empty": note.third != 0})


def _scanned(rules: Ruleset, note: Note) -> Fact:
    return Fact({**by(note), "type": "scan", "card": crew_id(note.first)}, reveals=True)


def _targeted(rules: Ruleset, note: Note) -> Fact:
    card = crew_id(note.second)
    return Fact({**by(note), "type": "target", "target": note.first, "card": card, "hit": note.third != 0}, True)


def _hal_discarded(rules: Ruleset, note: Note) -> Fact:
    discarded: events.Discarded = {**by(note), "type": "discard", "from": "hidden" if note.second else "shown"}
    whole: events.Discarded = {**discarded, "card": rules.hal_id(note.first)}
    return Fact(discarded).with_secret(whole, [HAL]) if note.second else Fact(whole)


def _moved(rules: Ruleset, note: Note) -> Fact:
    route = rules.ship.shortest_route(note.first, note.second, SmallSet(note.last))
    assert route is not None
    path = [rules.ship.space_ids[space] for space in route.path]
    return Fact({**by(note), "type": "move", "from": path[0], "to": path[-1], "path": path})


def _gave(rules: Ruleset, note: Note) -> Fact:
    gave: events.Gave = {**by(note), "type": "give", "to": note.first}
    whole: events.Gave = {**gave, "card": crew_id(note.second)}
    return Fact(gave, reveals=True).with_secret(whole, [note.seat, note.first])


def _asked(rules: Ruleset, note: Note) -> Fact:
    return Fact({**by(note), "type": "ask", "to": note.first})


def _declined(rules: Ruleset, note: Note) -> Fact:
    return Fact({**by(note), "type": "decline", "to": note.first})


def _began_repair(rules: Ruleset, note: Note) -> Fact:
    return Fact({**by(note), "type": "repair", "system": SYSTEM_IDS[note.first]})


def _spent(rules: Ruleset, note: Note) -> Fact:
    spent: events.Spent = {
        **by(note),
        "type": "spend",
        "card": crew_id(note.first),
        "system": SYSTEM_IDS[note.second],
        "removed": note.third,
        "malfunctions": note.last,
    }
    return Fact(spent, reveals=True)


def _repaired(rules: Ruleset, note: Note) -> Fact:
    return Fact({**by(note), "type": "repaired", "system": SYSTEM_IDS[note.first], "malfunctions": note.second})


def _restored(rules: Ruleset, note: Note) -> Fact:
    return Fact({**by(note), "type": "restore", "system": SYSTEM_IDS[note.first]})


def _opened(rules: Ruleset, note: Note) -> Fact:
    opened: events.Opened = {**by(note), "type": "open", "door": rules.ship.door_ids[note.first]}
    if note.second:
        opened["without_card"] = True
    return Fact(opened, reveals=True)


def _cancelled(rules: Ruleset, note: Note) -> Fact:
    cancelled: events.Cancelled = {**by(note), "type": "cancel", "card": rules.hal_id(note.first)}
    if note.second:
        cancelled["without_card"] = True
    return Fact(cancelled, reveals=True)


def _recovered(rules: Ruleset, note: Note) -> Fact:
    recovered: events.Recovered = {**by(note), "type": "recover", "count": len(note.listed)}
    if note.second:
        recovered["without_card"] = True
    whole: events.Recovered = {**recovered, "cards": crew_ids(sorted(note.listed))}
    return Fact(recovered, reveals=True).with_secret(whole, [note.seat])


def _took(rules: Ruleset, note: Note) -> Fact:
    took: events.Took = {**by(note), "type": "take"}
    whole: events.Took = {**took, "card": crew_id(note.first)}
    return Fact(took).with_secret(whole, [note.seat])


def _disconnected(rules: Ruleset, note: Note) -> Fact:
    disconnected: events.Disconnected = {
        **by(note),
        "type": "disconnect",
        "cards": crew_ids(SmallSet(note.last).members()),
        "disconnects": note.first,
        "size": max(int(rules.hal_hand_size) - note.first, 0),
    }
    return Fact(disconnected, reveals=True)


def _discarded(rules: Ruleset, note: Note) -> Fact:
    discarded: events.Discarded = {**by(note), "type": "discard"}
    whole: events.Discarded = {**discarded, "card": crew_id(note.first)}
    return Fact(discarded).with_secret(whole, [note.seat])


def _ended_turn(rules: Ruleset, note: Note) -> Fact:
    return Fact({**by(note), "type": "end-turn"})


def _placed(rules: Ruleset, note: Note) -> Fact:
    start, end = rules.ship.space_ids[note.first], rules.ship.space_ids[note.second]
    return Fact({**by(note), "type": "move", "from": start, "to": end, "path": [start, end]})


def _used_ability(rules: Ruleset, note: Note) -> Fact:
    ability = rules.characters[note.seat].abilities[note.first]
    used: events.UsedAbility = {
        **by(note),
        "type": "ability",
        "ability": note.first,
        "option": note.last,
        "by_hand": ability.by_hand,
    }
    asked = [ability.counted, *[test.term for test in ability.tests]]
    return Fact(used, reveals=not SECRET_QUESTIONS.isdisjoint(asked))


def _turned_down(rules: Ruleset, note: Note) -> Fact:
    return Fact({**by(note), "type": "turn-down", "ability": note.first})


_READERS: Final[dict[int, Callable[[Ruleset, Note], Fact]]] = {
    Kind.BEGAN: _began,
    Kind.DEALT: _drew,
    Kind.TURN_BEGAN: _turn_began,
    Kind.RESHUFFLED: _reshuffled,
    Kind.GAME_ENDED: _game_ended,
    Kind.DREW: _drew,
    Kind.HAL_DREW: _drew,
    Kind.SHOWED: _showed,
    Kind.PLAYED: _played,
    Kind.PASSED: _passed,
    Kind.TERMINATED: _terminated,
    Kind.PICKED: _picked,
    Kind.SCANNED: _scanned,
    Kind.TARGETED: _targeted,
    Kind.HAL_DISCARDED: _hal_discarded,
    Kind.MOVED: _moved,
    Kind.GAVE: _gave,
    Kind.ASKED: _asked,
    Kind.DECLINED: _declined,
    Kind.BEGAN_REPAIR: _began_repair,
    Kind.SPENT: _spent,
    Kind.REPAIRED: _repaired,
    Kind.RESTORED: _restored,
    Kind.OPENED: _opened,
    Kind.CANCELLED: _cancelled,
    Kind.RECOVERED: _recovered,
    Kind.TOOK: _took,
    Kind.DISCONNECTED: _disconnected,
    Kind.DISCARDED: _discarded,
    Kind.ENDED_TURN: _ended_turn,
    Kind.PLACED: _placed,
    Kind.USED_ABILITY: _used_ability,
    Kind.TURNED_DOWN: _turned_down,
}
