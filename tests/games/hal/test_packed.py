"""Packed hands, counters and sets behave as plain lists and sets do."""

import random

import pytest

from odyssey.games.hal.rules.events.notes import Kind, Note, pack_cards
from odyssey.games.hal.rules.pieces.packed import EMPTY, NONE, Hand, counters, set_of

KINDS = 31


def held(cards):
    hand = Hand()
    hand.extend(cards)
    return hand


def assert_same(hand, cards):
    assert hand.cards() == cards
    assert (len(hand), bool(hand)) == (len(cards), bool(cards))
    assert hand.kinds().members() == sorted(set(cards))
    assert [hand.count(card) for card in range(KINDS)] == [cards.count(card) for card in range(KINDS)]
    assert [card for card in range(KINDS) if hand.holds(card)] == sorted(set(cards))


@pytest.mark.parametrize("kinds", [[0], [0, 1, 15, 16, 30], range(KINDS)])
@pytest.mark.parametrize("most", [3, 12, 13, 25])
def test_a_hand_is_a_list_of_cards_at_any_size(kinds, most):
    rng = random.Random(most)
    hand, cards = Hand(), []
    for _ in range(15):
        size = rng.choice([0, most, rng.randint(0, most)])
        while len(cards) != size:
            if len(cards) < size:
                cards.append(card := rng.choice(kinds))
                hand.add(card)
            else:
                cards.remove(card := rng.choice(cards))
                hand.remove(card)
            assert_same(hand, cards)


@pytest.mark.parametrize("size", [2, 12, 20])
def test_a_copied_hand_is_independent(size):
    hand = held(list(range(size)))
    twin = hand.copy()
    hand.remove(0)
    twin.add(30)
    assert_same(hand, list(range(1, size)))
    assert_same(twin, [*range(size), 30])
    twin.replace([4, 4])
    assert_same(twin, [4, 4])


def test_counters_do_not_spill_into_each_other():
    rng = random.Random(1)
    numbers = [0] * 7
    packed = counters(numbers)
    for _ in range(300):
        place, number = rng.randrange(7), rng.choice([0, 1, 7, 16, 31])
        packed[place] = numbers[place] = number
        assert [packed[place] for place in range(7)] == numbers
        assert packed.any_after(place) == any(numbers[place + 1 :])


def test_a_set_gives_its_size_and_members():
    rng = random.Random(2)
    sets = [[member] for member in range(61)] + [sorted(rng.sample(range(61), size)) for size in range(1, 62)]
    for members in sets:
        packed = set_of(members)
        assert (len(packed), packed.first(), packed.members()) == (len(members), members[0], members)
        assert (packed - set_of(members[1:])).members() == members[:1]
    assert (len(EMPTY), EMPTY.first(), EMPTY.members()) == (0, NONE, [])


@pytest.mark.parametrize("size", [0, 1, 7, 8, 20])
def test_a_note_keeps_any_number_of_cards(size):
    cards = [19 - place for place in range(size)]
    note = Note(pack_cards(Kind.DREW, 4, held([3, *cards]), 1))
    assert (note.kind, note.seat, note.cards()) == (Kind.DREW, 4, cards)
