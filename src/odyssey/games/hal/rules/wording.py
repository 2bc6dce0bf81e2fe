"""Words that views, events, decisions and refusals share. All of them are public."""

from typing import Final

from odyssey.core.result import Result
from odyssey.games.hal.rules.cards import SYSTEM_NAMES
from odyssey.games.hal.rules.ship import SYSTEM_AT
from odyssey.games.hal.rules.table import (
    DISCONNECTED,
    ENDING_IDS,
    HAL,
    NOBODY,
    OVER,
    OVER_LIMIT,
    SHOWING,
    SPENDING,
    USED_DRAW,
    Table,
)

ENDING_RULES: Final = ["8.1", "8.1", "8.2", "8.4"]
ENDING_TEXTS: Final = [
    "HAL wins: life support is terminated.",
    "HAL wins: gravity, memory and comms are all terminated.",
    "The crew win: HAL is disconnected.",
    "HAL wins: the logic cards that are left cannot finish the disconnection.",
]

# By step.
_STEP_RULES: Final = ["3.1", "5.1", "5.4", "5.5", "5.5", "6.9", "6.1", "6.5", "6.8", "7.3", "5.4", "7.3", "3.9"]
_STEP_TEXTS: Final = [
    "{who} is choosing a card to show.",
    "{who} is choosing a card to play.",
    "{who} is choosing whom to scan.",
    "{who} is choosing whom to target.",
    "{who} is naming a card to target in {subject}'s hand.",
    "{who} is choosing a card to lose.",
    "{who} is taking a turn.",
    "{who} is repairing {system}.",
    "{who} is looking through the discards.",
    "{who} is deciding whether to give {holder} a card.",
    "{who} is choosing a card to lose to the Scan.",
    "{who} is choosing a card to discard after drawing.",
    "{who} must discard down to {limit} cards.",
]


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(items: list[str]) -> str:
    if len(items) < 2:
        return items[0] if items else "nothing"
    return f"{', '.join(items[:-1])} and {items[-1]}"


def deciders(table: Table) -> list[int]:
    return [seat for seat in range(table.players) if table.is_deciding(seat)]


def step_rule(table: Table) -> str:
    """The number of the rule that calls for the present decision."""
    if table.step == SHOWING and table.is_setting_up():
        return "1.5"
    if table.step == OVER_LIMIT and table.hals_turn:
        return "2.5"
    if table.step == OVER_LIMIT and table.used & USED_DRAW:
        return "6.10"
    return ENDING_RULES[table.ending] if table.step == OVER else _STEP_RULES[table.step]


def step_text(table: Table) -> str:
    """Who is deciding what."""
    if table.step == OVER:
        return ENDING_TEXTS[table.ending]
    names = table.rules.names
    return _STEP_TEXTS[table.step].format(
        who=listed([names[seat] for seat in deciders(table)]),
        subject="" if table.subject == NOBODY else names[table.subject],
        holder=names[table.monolith],
        system=SYSTEM_NAMES[SYSTEM_AT[table.at[table.monolith]]] if table.step == SPENDING else "",
        limit=table.hand_limit(),
    )


def result_of(ending: int, players: int) -> Result:
    """The crew win or lose together."""
    scores = [int((seat == HAL) != (ending == DISCONNECTED)) for seat in range(players)]
    winners = [seat for seat in range(players) if scores[seat]]
    return Result(winners, scores, ENDING_IDS[ending], ENDING_TEXTS[ending])
