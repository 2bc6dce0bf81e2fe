"""What an expert crew member says. HAL hears every claim, so each is weighed, and some are false."""

from typing import Final

from odyssey.core.rng import Rng
from odyssey.games.hal.bots import speech
from odyssey.games.hal.bots.mind import Outlook
from odyssey.games.hal.bots.runs import in_run
from odyssey.games.hal.rules.cards import CREW_CARD_IDS, LOGIC_CARDS, RUN, TARGET, has, members, run_starts

_HIDDEN_TARGET: Final = 0.15
"""The chance that HAL can play a Target when it shows none."""
_BLUFFS: Final = 0.7
"""How often a finished run is denied in the face of a Target. Always would give it away."""
_RISK: Final = [0.0, 0.5, 2.0, 9.0]
"""What a Target would cost, by the cards of the run that are in this hand."""


def expert_line(outlook: Outlook, rng: Rng) -> str | None:
    if not speech.may_speak(outlook):
        return None
    line = speech.answer(outlook)
    if line is not None:
        return line
    line = _bluff(outlook, rng) or speech.news(outlook, _worth_telling(outlook)) or speech.request(outlook)
    return speech.unsaid(outlook, line)


def _finished_runs(outlook: Outlook) -> int:
    hand = outlook.crew.hand
    return (run_starts(hand.held) & int(hand.plan.starts)) * RUN


def _worth_telling(outlook: Outlook) -> int:
    """The logic cards of which teammates would make more than HAL would."""
    hand = outlook.crew.hand
    threat = (
        1.0 if outlook.table.shown.holds(TARGET) else _HIDDEN_TARGET if TARGET in outlook.table.rules.hal_cards else 0.0
    )
    theirs = int(hand.plan.held & ~hand.held)
    finished = _finished_runs(outlook)
    cards = 0
    for card in members(hand.held & LOGIC_CARDS):
        near = 0b11111 << card >> 2
        gain = 0.5 if has(finished, card) else 1.0 + 2.0 * len(members(theirs & near))
        together = in_run(hand.held, hand.plan.run_of(card)) if has(hand.plan.planned, card) else 0
        if gain > threat * _RISK[together]:
            cards |= 1 << card
    return cards


def _bluff(outlook: Outlook, rng: Rng) -> str | None:
    """Deny the cards of a finished run. It deceives teammates too, but there is nothing left that they could add."""
    if not outlook.table.shown.holds(TARGET) or rng.fraction() >= _BLUFFS:
        return None
    for card in members(_finished_runs(outlook) & outlook.memory.heard.holds[outlook.seat]):
        return f"lack {CREW_CARD_IDS[card]}"
    return None
