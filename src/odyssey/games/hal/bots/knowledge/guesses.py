"""A quick guess at the cards that a seat cannot see. `worlds` is exact, and far slower."""

from odyssey.core.rng import Rng
from odyssey.games.hal.bots.knowledge.deck_tops import stack
from odyssey.games.hal.bots.knowledge.hearsay import Hearsay
from odyssey.games.hal.rules.pieces.cards import LOGIC_CARDS, SYSTEM_COUNT, UNSEEN
from odyssey.games.hal.state import HalState


def guessed(table: HalState, hearsay: Hearsay, rng: Rng) -> HalState:
    """A copy with no card UNSEEN. Teammates are taken at their word, and to have named all their logic cards."""
    world = table.copy_table()
    world.recording = False
    _deal_the_crews_cards(world, hearsay, rng)
    _deal_hals_cards(world, hearsay, rng)
    return world


def _deal_the_crews_cards(world: HalState, hearsay: Hearsay, rng: Rng) -> None:
    hands = [hand.cards() for hand in world.hands]
    left = _unplaced(world.rules.crew_cards, [world.crew_trash(), world.crew_discard, world.crew_deck, *hands], rng)
    _fill_with(world.crew_deck, hearsay.crew_deck_top, left)
    for seat, hand in enumerate(hands):
        _fill_with(hand, hearsay.holds[seat].members(), left)
    _fill_with(world.crew_discard, hearsay.discarded.members(), left)
    for seat, hand in enumerate(hands):
        _fill_with(hand, [card for card in left if not LOGIC_CARDS.has(card)], left)
        _fill_with(hand, left.copy(), left)
        world.hands[seat].replace(hand)
    rng.shuffle(left)
    _fill_with(world.crew_discard, left.copy(), left)
    _fill_deck(world.crew_deck, hearsay.crew_deck_top, left)


def _deal_hals_cards(world: HalState, hearsay: Hearsay, rng: Rng) -> None:
    hidden = world.hidden.cards()
    played = [system for system in range(SYSTEM_COUNT) for _ in range(world.malfunctions[system])]
    left = _unplaced(world.rules.hal_cards, [world.hal_trash(), played, world.shown.cards(), world.hal_deck], rng)
    _fill_with(world.hal_deck, hearsay.hal_deck_top, left)
    _fill_with(hidden, hearsay.hal_hides, left)
    _fill_with(hidden, left.copy(), left)
    world.hidden.replace(hidden)
    _fill_with(world.hal_discard, left.copy(), left)
    _fill_deck(world.hal_deck, hearsay.hal_deck_top, left)


def _unplaced(cards: list[int], piles: list[list[int]], rng: Rng) -> list[int]:
    left = cards.copy()
    for card in [card for pile in piles for card in pile if card != UNSEEN]:
        left.remove(card)
    rng.shuffle(left)
    return left


def _fill_with(pile: list[int], cards: list[int], left: list[int]) -> None:
    """Put these in place of UNSEEN cards, from the bottom up, as far as they are left."""
    for card in cards:
        if UNSEEN not in pile:
            return
        if card in left:
            left.remove(card)
            pile[pile.index(UNSEEN)] = card


def _fill_deck(deck: list[int], top: list[int], left: list[int]) -> None:
    _fill_with(deck, left.copy(), left)
    stack(deck, top)
