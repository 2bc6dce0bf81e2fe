"""The events that set abilities off. An ability waits until the action in hand is complete (7.4)."""

from typing import Final

from mypy_extensions import i64

from odyssey.core.abilities.ability import MOST_WAITING, takes_in
from odyssey.games.hal.rules.characters.task import Cause, Task
from odyssey.games.hal.rules.pieces.cards import NO_SYSTEM
from odyssey.games.hal.rules.pieces.packed import NONE
from odyssey.games.hal.rules.situation import Seen
from odyssey.games.hal.rules.steps import HAL, NOBODY
from odyssey.games.hal.rules.tabletop import Tabletop
from odyssey.games.hal.schema.language import VOCABULARY


class When:
    GAME_BEGINS: Final = 0
    TURN_BEGINS: Final = 1
    TURN_ENDS: Final = 2
    MOVE: Final = 3
    ARRIVE: Final = 4
    GIVE: Final = 5
    RECEIVE: Final = 6
    REPAIR: Final = 7
    SPEND: Final = 8
    RESTORE: Final = 9
    OPEN: Final = 10
    CANCEL: Final = 11
    RECOVER: Final = 12
    DISCONNECT: Final = 13
    DRAW: Final = 14
    SKIP_DRAW: Final = 15
    DISCARD: Final = 16
    LOOK: Final = 17
    RESHUFFLE: Final = 18
    HAL_TURN_BEGINS: Final = 19
    HAL_WOULD_PLAY: Final = 20
    HAL_PLAYS: Final = 21
    HAL_SHOWS: Final = 22
    MALFUNCTION: Final = 23
    TERMINATE: Final = 24
    DOOR_CLOSES: Final = 25
    PICKED: Final = 26
    SCANNED: Final = 27
    TARGET_HITS: Final = 28
    TARGET_MISSES: Final = 29
    LOSE_CARD: Final = 30
    AFTER_SCAN: Final = 31
    AFTER_TARGET: Final = 32


def set_off(
    table: Tabletop,
    when: i64,
    seat: i64 = HAL,
    card: i64 = NONE,
    hals_card: i64 = NONE,
    system: i64 = NO_SYSTEM,
    door: i64 = NONE,
    left_space: i64 = NONE,
    amount: i64 = 0,
    other: i64 = NOBODY,
) -> None:
    """The arguments are those of a `Cause`, which is made only if some card waits for this event."""
    if table.rules.awaited.has(when):
        set_off_by(table, when, Cause(seat, card, hals_card, system, door, left_space, amount, other))


def set_off_by(table: Tabletop, when: i64, cause: Cause) -> None:
    """An ability's conditions are asked now, and its limit when its turn comes."""
    for reaction in table.rules.reactions[when]:
        holder, ability = reaction.holder, reaction.script.ability
        if cause.seat != HAL and not takes_in(ability.by, holder, cause.seat):
            continue
        if ability.tests and not ability.applies(Seen(table, holder, table.at[holder], cause)):
            continue
        if len(table.agenda) < MOST_WAITING:
            table.agenda.append(Task(holder, reaction.script, cause))
    if table.rules.ending_changes.has(when):
        _let_lapse(table, VOCABULARY.triggers[when].id, NOBODY if cause.seat == HAL else cause.seat)


def _let_lapse(table: Tabletop, trigger: str, seat: i64) -> None:
    """The changes that held until this event have now held for it."""
    for holder in table.rules.crew_seats:
        for ability in table.usages[holder].lasting:
            if ability.ends_with(trigger, holder, seat):
                table.set_usage(holder, table.usages[holder].without(ability))
