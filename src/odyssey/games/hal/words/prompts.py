"""What play is waiting for: as everyone is told it, and as the decider is asked."""

from typing import Final

from odyssey.games.hal.rules.abilities import running
from odyssey.games.hal.rules.actions.discard import reveals_discard
from odyssey.games.hal.rules.characters.task import Task
from odyssey.games.hal.rules.steps import (
    ACTING,
    BEING_SCANNED,
    CHOOSING,
    NOBODY,
    OFFERED,
    OVER,
    SHOWING,
    SIFTING,
    SPENDING,
)
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.schema.ids import ENDING_IDS, STEP_IDS, SYSTEM_IDS
from odyssey.games.hal.words.abilities import ability_text, writer
from odyssey.games.hal.words.grammar import capital, counted, listed
from odyssey.games.hal.words.names import ENDING_TEXTS, system_name

_WAITING: Final = {
    "show": "{who} is choosing a card to show.",
    "play": "{who} is choosing a card to play.",
    "pick-scan": "{who} is choosing whom to scan.",
    "pick-target": "{who} is choosing whom to target.",
    "name": "{who} is naming a card to target in {subject}'s hand.",
    "hal-discard": "{who} is choosing a card to lose.",
    "act": "{who} is taking a turn.",
    "spend": "{who} is repairing {system}.",
    "take": "{who} is looking through the discards.",
    "answer": "{who} is deciding whether to give {holder} a card.",
    "scanned": "{who} is choosing a card to lose to the Scan.",
    "sift": "{who} is choosing a card to discard.",
    "give-more": "{who} is deciding whether to give {subject} another card.",
    "offer": "{who} is deciding whether to use an ability.",
    "choose": "{who} is making a choice for an ability.",
    "over-limit": "{who} must discard down to the hand limit.",
}
_PROMPTS: Final = {
    "play": "Play a card, shown or hidden.",
    "pick-scan": "Pick a crew member to scan.",
    "pick-target": "Pick a crew member to target.",
    "name": "Name a card. If {subject} has it, it is discarded.",
    "hal-discard": "Your hand size has dropped. Discard a card, shown or hidden.",
    "take": "Take one card from the discards. Nobody else sees them.",
    "answer": "{holder} asks you for a card. Give one, or decline.",
    "give-more": "Give {subject} another card, or finish.",
}
_CHOOSE: Final = [f"Choose a {thing}." for thing in ("teammate", "space", "door", "system", "card", "card")]
"""By `Picks`."""


def waiting_text(table: Table) -> str:
    """Who is deciding what."""
    if table.step == OVER:
        return ENDING_TEXTS[ENDING_IDS[table.ending]]
    return _filled(_WAITING[STEP_IDS[table.step]], table)


def prompt(table: Table, seat: int) -> str:
    step = STEP_IDS[table.step]
    if step in _PROMPTS:
        return _filled(_PROMPTS[step], table)
    if table.step == SHOWING:
        missing = min(table.rules.shown_cards - len(table.shown), len(table.hidden))
        return "Choose a card to show the crew." if missing == 1 else f"Choose {missing} cards to show the crew."
    if table.step == ACTING:
        return _turn_prompt(bool(table.done), table.draw_count(seat, table.at[seat]) > 0)
    if table.step == SPENDING:
        system = table.repairing
        left = f"{capital(system_name(SYSTEM_IDS[system]))} has {counted(table.malfunctions[system], 'malfunction')}."
        return f"{left} Spend another card, or finish." if table.cards_so_far else f"{left} Spend a repair card."
    if table.step == BEING_SCANNED:
        return f"HAL is scanning you. Choose a card to {'reveal and ' * reveals_discard(table, seat)}discard."
    if table.step in (OFFERED, CHOOSING):
        return _ability_prompt(table, seat, table.agenda[0])
    if table.step == SIFTING:
        return "An ability has you discard a card. Choose any one."
    excess = len(table.hands[seat]) - table.hand_limit(seat)
    return f"Your hand limit is {table.hand_limit(seat)}. Discard {counted(excess, 'card')}."


def _ability_prompt(table: Table, seat: int, task: Task) -> str:
    rules = table.rules
    whose = "Your" if seat == task.holder else f"{rules.names[task.holder]}'s"
    if table.step == OFFERED:
        asks = "Do you use your ability?" if task.ability.is_optional else "Choose how to use your ability."
        return f"{asks} “{ability_text(rules, task.ability)}”"
    step = task.deed().step
    done = writer(rules.edition).option(
        {"cost": {step.term: step.value}} if task.is_paying() else {"do": [{step.term: step.value, "who": step.who}]}
    )
    return f"{_CHOOSE[running.kind_of_choice(task)]} {whose} ability: “{capital(done)}.”"


def _turn_prompt(has_begun: bool, can_draw: bool) -> str:
    if has_begun:
        return "Take an action, or draw or end your turn." if can_draw else "Take an action, or end your turn."
    return "Move, take actions, then draw or end your turn." if can_draw else "Move, take actions, then end your turn."


def _filled(template: str, table: Table) -> str:
    names = table.rules.names
    return template.format(
        who=listed([names[seat] for seat in table.deciders()]),
        subject="" if table.subject == NOBODY else names[table.subject],
        holder=names[table.monolith],
        system=system_name(SYSTEM_IDS[table.repairing]) if table.step == SPENDING else "",
    )
