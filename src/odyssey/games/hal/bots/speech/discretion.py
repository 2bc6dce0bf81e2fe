"""What an expert crew member says. HAL hears every claim, so each is weighed, and some are false."""

from typing import Final

from odyssey.core.rng import Rng
from odyssey.games.hal.bots.policy.outlook import Outlook
from odyssey.games.hal.bots.policy.run_plan import cards_of_runs
from odyssey.games.hal.bots.speech import lines as speech
from odyssey.games.hal.rules.pieces.cards import LOGIC_CARDS, TARGET, run_starts
from odyssey.games.hal.rules.pieces.packed import EMPTY, Cards
from odyssey.games.hal.schema.ids import CREW_CARD_IDS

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


def _finished_runs(outlook: Outlook) -> Cards:
    hand = outlook.cards
    return cards_of_runs(run_starts(hand.held) & hand.plan.starts)


def _worth_telling(outlook: Outlook) -> Cards:
    """The logic cards of which teammates would make more than HAL would."""
    hand = outlook.cards
    threat = (
        1.0 if outlook.table.shown.holds(TARGET) else _HIDDEN_TARGET if TARGET in outlook.table.rules.hal_cards else 0.0
    )
    theirs = (hand.plan.held - hand.held).members()
    finished = _finished_runs(outlook)
    cards = EMPTY
    for card in (hand.held & LOGIC_CARDS).members():
        near = len([other for other in theirs if abs(other - card) <= 2])
        gain = 0.5 if finished.has(card) else 1.0 + 2.0 * near
        if gain > threat * _RISK[hand.held_of_its_run(card)]:
            cards = cards.plus(card)
    return cards


def _bluff(outlook: Outlook, rng: Rng) -> str | None:
    """Deny the cards of a finished run. It deceives teammates too, but there is nothing left that they could add."""
    if not outlook.table.shown.holds(TARGET) or rng.fraction() >= _BLUFFS:
        return None
    for card in (_finished_runs(outlook) & outlook.memory.hearsay.holds[outlook.seat]).members():
        return f"lack {CREW_CARD_IDS[card]}"
    return None
