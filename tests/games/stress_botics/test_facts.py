"""What is sent has the shapes that are declared."""

import random

import pytest
from pydantic import TypeAdapter

from odyssey.games.stress_botics.rules.events.notes import KINDS, pack, unpack
from odyssey.games.stress_botics.schema import facts
from tests.games.stress_botics.scenes import pinned


def assert_is(kind, value):
    """Pydantic drops a key that is not declared, so the value must also come back whole."""
    assert kind.validate_python(value, strict=True) == value


@pytest.mark.parametrize("options", [{"players": 2, "variant": "base"}, {"players": 3}])
def test_views_and_details_are_as_declared(options):
    game, rng = pinned(**options), random.Random(1)
    view, detail = TypeAdapter(facts.View), TypeAdapter(facts.Detail)
    TypeAdapter(facts.Components).validate_python(game.components(), strict=True)
    state = game.new_state(1)
    while seats := state.to_act():
        if rng.random() < 0.2:
            assert_is(view, state.view(rng.choice([None, seats[0]])))
            for action in state.decision(seats[0])["actions"]:
                assert_is(detail, action["detail"])
        state.apply(seats[0], rng.choice(state.legal_actions(seats[0])))
    assert_is(view, state.view(0))


@pytest.mark.parametrize("number", [-300, -2, -1, 0, 254, 255, 256, 70_000])
@pytest.mark.parametrize("field", range(1, 7))
def test_a_note_gives_back_the_numbers_that_it_was_given(field, number):
    given = [KINDS - 1, 3, 254, 1, -1, 0, 7]
    given[field] = number
    note = unpack(pack(*given))
    assert [note.kind, note.seat, note.what, note.count, note.place, note.detail, note.more] == given
