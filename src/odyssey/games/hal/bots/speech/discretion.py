"""Which of its cards a crew bot names. HAL hears every claim, so each is weighed."""

from typing import Final

from odyssey.core.rng import Rng
from odyssey.games.hal.bots.policy.outlook import Outlook
from odyssey.games.hal.bots.policy.run_plan import cards_of_runs
from odyssey.games.hal.rules.pieces.cards import LOGIC_CARDS, TARGET, run_starts
from odyssey.games.hal.rules.pieces.packed import EMPTY, Cards
from odyssey.games.hal.rules.reasons import Why

_HIDDEN_TARGET: Final = 0.15
"""The chance that HAL can play a Target when it shows none."""
_BLUFFS: Final = 0.7
"""How often a finished run is denied in the face of a Target. Always would give it away."""
_RISK: Final = [0.0, 0.5, 2.0, 9.0]
"""What a Target would cost, by the cards of the run that are in this hand."""


def threat(outlook: Outlook) -> float:
    """The chance that HAL could take a card that this seat named."""
    table = outlook.table
    if TARGET not in table.rules.hal_cards or table.waives(outlook.seat, Why.CANNOT_BE_TARGETED):
        return 0.0
    return 1.0 if table.shown.holds(TARGET) else _HIDDEN_TARGET


def is_threatened(outlook: Outlook) -> bool:
    return threat(outlook) == 1.0


def finished_runs(outlook: Outlook) -> Cards:
    return cards_of_runs(run_starts(outlook.cards.held) & outlook.cards.plan.starts)


def safe_to_tell(outlook: Outlook) -> Cards:
    """The plain rule: every logic card, but no finished run in the face of a Target."""
    return LOGIC_CARDS - finished_runs(outlook) if is_threatened(outlook) else LOGIC_CARDS


def worth_telling(outlook: Outlook) -> Cards:
    """The logic cards of which teammates would make more than HAL would."""
    hand, finished = outlook.cards, finished_runs(outlook)
    theirs = (hand.plan.held - hand.held).members()
    cards = EMPTY
    for card in (hand.held & LOGIC_CARDS).members():
        near = len([other for other in theirs if abs(other - card) <= 2])
        gain = 0.5 if finished.has(card) else 1.0 + 2.0 * near
        if gain > threat(outlook) * _RISK[hand.held_of_its_run(card)]:
            cards = cards.plus(card)
    return cards


def worth_denying(outlook: Outlook, rng: Rng) -> Cards:
    """The named cards of a finished run. That deceives teammates too, but there is nothing that they could add."""
    if not is_threatened(outlook) or rng.fraction() >= _BLUFFS:
        return EMPTY
    return finished_runs(outlook) & outlook.memory.hearsay.holds[outlook.seat]
