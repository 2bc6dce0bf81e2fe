"""The answers to what a card can ask. `schema.vocabulary.questions` has the words for each."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from odyssey.core.abilities.ability import Situation
from odyssey.core.abilities.vocabulary import Value
from odyssey.games.hal.rules.characters.naming import crew_cards_named, hals_cards_named
from odyssey.games.hal.rules.characters.task import Cause
from odyssey.games.hal.rules.pieces.cards import (
    COMMS,
    GRAVITY,
    LIFE,
    LOGIC_CARDS,
    MEMORY,
    NO_SYSTEM,
    REPAIR_CARDS,
    SYSTEM_COUNT,
)
from odyssey.games.hal.rules.pieces.packed import EMPTY, NONE, Cards, Seats, Spaces
from odyssey.games.hal.rules.pieces.ship import SYSTEM_AT, SYSTEM_SPACES
from odyssey.games.hal.rules.steps import HAL, Part
from odyssey.games.hal.rules.tabletop import Tabletop
from odyssey.games.hal.schema.ids import SYSTEM_IDS


@final
class Seen(Situation):
    """The table from one crew member's place, as if they stood on `space`."""

    def __init__(self, table: Tabletop, seat: i64, space: i64, cause: Cause) -> None:
        self.table = table
        self.seat = seat
        self.space = space
        self.cause = cause

    def holds(self, condition: str, value: Value) -> bool:
        if isinstance(value, list):
            return NAMING_CONDITIONS[condition](self, value)
        return PLAIN_CONDITIONS[condition](self)

    def count(self, thing: str) -> int:
        return COUNTS[thing](self)

    def here(self) -> Spaces:
        return EMPTY.plus(self.space)

    def nearby(self) -> Spaces:
        return self.table.nearby(self.space)

    def teammates_on(self, spaces: Spaces) -> Seats:
        return self.table.crew_on(spaces).without(self.seat)

    def finds(self, characters: list[str], spaces: Spaces) -> bool:
        return any(self.table.character(seat).id in characters for seat in self.teammates_on(spaces).members())

    def is_own_turn(self) -> bool:
        return not self.table.hals_turn and self.table.monolith == self.seat

    def has_done(self, part: i64) -> bool:
        return self.is_own_turn() and self.table.done[part] > 0

    def has_acted(self) -> bool:
        return any(self.has_done(part) for part in range(Part.GIVE, Part.ABILITY + 1) if part != Part.DRAW)

    def is_at_specialty(self) -> bool:
        return SYSTEM_AT[self.space] == self.table.character(self.seat).specialty != NO_SYSTEM

    def malfunctions(self, system: i64) -> int:
        return 0 if system == NO_SYSTEM else self.table.malfunctions[system]

    def usual_draw(self) -> int:
        rules = self.table.rules
        return (rules.draws_without_comms if self.table.is_terminated(COMMS) else rules.draws)[self.space]

    def would_terminate(self) -> bool:
        system = self.cause.system
        return system != NO_SYSTEM and self.table.malfunctions[system] + 1 == self.table.rules.thresholds[system]

    def happened_on(self, spaces: Spaces) -> bool:
        """An event happens at its door, at its system, or where its crew member is."""
        cause, ship = self.cause, self.table.rules.ship
        if cause.door != NONE:
            return any(ship.doors_beside(space).has(cause.door) for space in spaces.members())
        if cause.system != NO_SYSTEM:
            return spaces.has(SYSTEM_SPACES[cause.system])
        return cause.seat != HAL and spaces.has(self.table.at[cause.seat])


def _is_among(card: i64, cards: Cards) -> bool:
    return card != NONE and cards.has(card)


NAMING_CONDITIONS: Final[dict[str, Callable[[Seen, list[str]], bool]]] = {
    "at": lambda seen, ids: seen.table.rules.ship.space_ids[seen.space] in ids,
    "near": lambda seen, ids: seen.nearby().meets(seen.table.rules.ship.spaces_named(ids)),
    "with": lambda seen, ids: seen.finds(ids, seen.here()),
    "beside": lambda seen, ids: seen.finds(ids, seen.nearby()),
    "terminated": lambda seen, ids: any(seen.table.is_terminated(SYSTEM_IDS.index(system)) for system in ids),
    "shown": lambda seen, ids: seen.table.shown.holds_any(hals_cards_named(ids)),
    "holds": lambda seen, ids: seen.table.hands[seen.seat].holds_any(crew_cards_named(ids)),
    "card": lambda seen, ids: _is_among(seen.cause.card, crew_cards_named(ids)),
    "hals-card": lambda seen, ids: _is_among(seen.cause.hals_card, hals_cards_named(ids)),
    "system": lambda seen, ids: seen.cause.system != NO_SYSTEM and SYSTEM_IDS[seen.cause.system] in ids,
}
PLAIN_CONDITIONS: Final[dict[str, Callable[[Seen], bool]]] = {
    "at-phone": lambda seen: seen.table.rules.ship.is_phone(seen.space),
    "at-system": lambda seen: SYSTEM_AT[seen.space] != NO_SYSTEM,
    "at-specialty": lambda seen: seen.is_at_specialty(),
    "alone": lambda seen: not seen.teammates_on(seen.here()),
    "your-turn": lambda seen: seen.is_own_turn(),
    "hals-turn": lambda seen: seen.table.hals_turn,
    "monolith": lambda seen: seen.table.monolith == seen.seat,
    "moved": lambda seen: seen.has_done(Part.MOVE),
    "acted": lambda seen: seen.has_acted(),
    "gave": lambda seen: seen.has_done(Part.GIVE),
    "repaired": lambda seen: seen.has_done(Part.REPAIR),
    "disconnected": lambda seen: seen.has_done(Part.DISCONNECT),
    "was-hidden": lambda seen: seen.cause.amount > 0,
    "would-terminate": lambda seen: seen.would_terminate(),
    "cleared": lambda seen: seen.malfunctions(seen.cause.system) == 0,
    "here": lambda seen: seen.happened_on(seen.here()),
    "nearby": lambda seen: seen.happened_on(seen.nearby()),
}
COUNTS: Final[dict[str, Callable[[Seen], int]]] = {
    "cards-in-hand": lambda seen: len(seen.table.hands[seen.seat]),
    "logic-in-hand": lambda seen: seen.table.hands[seen.seat].count_among(LOGIC_CARDS),
    "repairs-in-hand": lambda seen: seen.table.hands[seen.seat].count_among(REPAIR_CARDS),
    "teammates": lambda seen: seen.table.players - 2,
    "teammates-here": lambda seen: len(seen.teammates_on(seen.here())),
    "teammates-nearby": lambda seen: len(seen.teammates_on(seen.nearby())),
    "teammates-at-phones": lambda seen: len(seen.teammates_on(seen.table.rules.ship.phones)),
    "malfunctions": lambda seen: sum(seen.malfunctions(system) for system in range(SYSTEM_COUNT)),
    "malfunctions-here": lambda seen: seen.malfunctions(SYSTEM_AT[seen.space]),
    "life-malfunctions": lambda seen: seen.malfunctions(LIFE),
    "gravity-malfunctions": lambda seen: seen.malfunctions(GRAVITY),
    "memory-malfunctions": lambda seen: seen.malfunctions(MEMORY),
    "comms-malfunctions": lambda seen: seen.malfunctions(COMMS),
    "terminated-systems": lambda seen: sum(seen.table.is_terminated(system) for system in range(SYSTEM_COUNT)),
    "closed-doors": lambda seen: len(seen.table.closed_doors),
    "closed-doors-here": lambda seen: len(seen.table.closed_doors & seen.table.rules.ship.doors_beside(seen.space)),
    "opened-doors": lambda seen: len(seen.table.opened_doors),
    "shown-malfunctions": lambda seen: seen.table.shown.count_among(hals_cards_named(["malfunction"])),
    "draw-here": lambda seen: seen.usual_draw(),
    "disconnects": lambda seen: seen.table.disconnects,
    "deck": lambda seen: len(seen.table.crew_deck),
    "discards": lambda seen: len(seen.table.crew_discard),
    "cards-spent": lambda seen: seen.cause.amount,
    "removed": lambda seen: seen.cause.amount,
}
