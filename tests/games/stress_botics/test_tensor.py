"""What Stress Botics' tensors hold, by name."""

import odyssey
from tests.games.stress_botics.scenes import pinned, turn
from tests.research.kit import named, recalled


def test_a_board_is_listed_from_the_viewers_own_seat():
    board = {"at": "core", "stress": 6, "hand": ["move-2"], "tanks": [[], ["lava"]]}
    state = turn("mine-1", board).state
    own, other = (named(state.observe(seat), pinned()) for seat in (0, state.players - 1))
    assert own["bots.at own core"] == other["bots.at +1 core"] == own["turn.card mine-1"] == 1
    assert own["bots.stress own"] == other["bots.stress +1"] == 0.1
    assert [name for name in own if name.startswith("bots.tanks own")] == ["bots.tanks own 2 lava"]
    assert "hand move-2" in own and "hand move-2" not in other


def test_everyone_remembers_the_cards_that_were_dealt_face_up():
    state = odyssey.load("stress-botics", players=2).new_state(1)
    hand = state.view(0)["bots"][0]["hand"]
    assert hand and {name for name in recalled(state, 1) if " +1 " in name} == {
        f"seen.taken +1 {card}" for card in hand
    }
