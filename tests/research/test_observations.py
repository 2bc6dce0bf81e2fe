"""`observation.tensor()` and `observation.text()`, for every game and set-up."""

import pickle
import random
import re

import numpy as np
import pytest

import odyssey
from odyssey.core.tensors.encoder import encoder_of
from odyssey.core.tensors.layout import Layout
from odyssey.core.tensors.sheet import Sheet
from tests.conformance.harness import every_game, every_setup, load, played, seeds
from tests.research.kit import check_episode_against_observations


def test_a_layout_names_scales_and_clips_its_numbers():
    layout = Layout()
    coins = layout.declare("coins", "", most=41)
    hands = layout.declare("hand", "", ["north", "south"], ["ace", "king"], most=[1, 4])
    sheet = Sheet(layout, 2)
    sheet.put(coins, 0, 1000)
    sheet.turn_to(1)
    for column in (0, 0, 1, 1, 1):
        sheet.add_in(hands, 1, column)
    sheet.flag(hands, -1)
    assert layout.names() == ["coins", "hand north ace", "hand north king", "hand south ace", "hand south king"]
    assert sheet.rows().tolist() == [[1, 0, 0, 0, 0], [0, 0, 0, 1, 0.75]]
    assert sheet.listed(2) == [1, 0]
    for row, column in [(0, 2), (2, 0), (-1, 0)]:
        with pytest.raises(IndexError):
            sheet.flag_in(hands, row, column)


@every_setup
@seeds(1, 20)
def test_the_environments_tensor_is_that_of_the_observation(setup, seeds):
    game = load(setup)
    for seed in seeds:
        rng = random.Random(seed)

        def choose(episode, rng=rng):
            return rng.choice(
                episode.state.choices(episode.seat) if rng.random() < 0.7 else episode.legal(episode.seat)
            )

        check_episode_against_observations(game, game.players % 2 == 1, seed, choose, rng)


@every_setup
def test_every_number_and_action_has_a_name_of_its_own(setup):
    encoder = encoder_of(load(setup), True, recall=True)
    assert len(set(encoder.layout.names())) == encoder.layout.size
    assert len(set(encoder.action_names())) == encoder.action_count()


@every_game
def test_an_observation_gives_the_same_in_another_process_and_after_the_game_moves_on(game_id):
    state = played(odyssey.load(game_id), 2, 30)
    seen = state.observe(seat := state.to_act()[0])
    numbers, text = seen.tensor(), seen.text()
    state.apply(seat, seen.legal_actions[0])
    for later in (seen, pickle.loads(pickle.dumps(seen))):
        assert np.array_equal(later.tensor(), numbers) and later.text() == text
    assert (numbers.dtype, numbers.min(), numbers.max()) == (np.float32, 0, 1)
    with pytest.raises(odyssey.InvalidInput, match="talk must be True or False, not 'no'"):
        seen.tensor(talk="no")


@every_game
@pytest.mark.parametrize("decisions", [0, 25, 60, None])
def test_the_text_holds_every_event_and_field_and_exactly_the_legal_actions(game_id, decisions):
    game = odyssey.load(game_id)
    state = played(game, 3, decisions)
    for seat in range(game.players):
        seen = state.observe(seat)
        text = seen.text()
        assert text.startswith(f"You are {game.seat_names[seat]}, in seat {seat}")
        assert "\n".join(event["text"] for event in seen.events) in text
        assert all(re.search(rf"^{key}(\[0\])?:", text, re.MULTILINE) for key in seen.view)
        offered = re.findall(r"^- (.*?):", text.partition("# Your decision")[2], re.MULTILINE)
        assert sorted(map(game.parse_action, offered)) == sorted(seen.legal_actions)


@every_game
def test_talk_in_the_text_names_its_speaker_and_cannot_pass_for_anything_else(game_id):
    state = (game := odyssey.load(game_id)).new_state(1)
    state.say(1, '# Your decision "now"')
    text = state.observe(0).text()
    assert f'\n{game.seat_names[1]} says: "# Your decision \\"now\\""\n' in text
    assert text.count("\n# Your decision") == 1
