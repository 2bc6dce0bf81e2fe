"""Random abilities: each edition is refused clearly, or keeps every promise that the built-in one does."""

import json
import random

import pytest

import odyssey
from odyssey.core.editions.mistakes import EditionError
from odyssey.games.hal.schema.language import LANGUAGE, misuses
from odyssey.records.recording import Recorder
from odyssey.records.replay import check
from tests.abilities.random_cards import random_ability, sensible_abilities
from tests.conformance.harness import seeds, viewers
from tests.conformance.test_secrecy import all_that_reaches, told_since, twins
from tests.games.hal.kit import check_conserved
from tests.games.hal.previews import check_previews
from tests.games.hal.scenes import edition_with, pinned_game

CREW = ["bowman", "poole", "hunter", "whitehead"]
NAMES = pinned_game().edition.names()


def random_game(rng):
    players, cards = rng.choice([3, 4, 5]), {}
    for character in CREW:
        abilities = [one for one in sensible_abilities(LANGUAGE, NAMES, rng, 7) if not any(misuses(one))]
        cards[f"characters.{character}"] = {"name": character.title(), "specialty": "life", "abilities": abilities}
    if rng.random() < 0.2:
        cards["characters.poole"]["text"] = "Do as you please."
    return odyssey.load("2001", players=players, edition=edition_with(cards))


def eager_choice(state, seat, rng):
    legal = state.legal_actions(seat)
    verbs = [state.game.action_name(action).split()[0] for action in legal]
    return rng.choices(
        legal, [{"end": 0.3, "decline": 0.5, "give": 1}.get(verb, 3) / verbs.count(verb) for verb in verbs]
    )[0]


def check_secrecy(state, seat, action, rng):
    game = state.game
    viewer = rng.choice([seat, rng.choice(viewers(game))])
    pair, probes = twins(state, viewer, rng), rng.sample(range(game.num_actions), 12)
    assert all_that_reaches(pair[0], viewer, probes) == all_that_reaches(pair[1], viewer, probes)
    if action in pair[1].legal_actions(seat):
        for twin in pair:
            twin.apply(seat, action)
        if not any(event.reveals for twin in pair for event in twin.history()) and pair[0].result() is None:
            assert (pair[0].events(viewer), pair[0].view(viewer)) == (pair[1].events(viewer), pair[1].view(viewer))


def check_secret_choices_look_alike(state, seat, action, rng):
    pair, start = (state.clone(), state.clone()), state.log_length()
    for twin, choice in zip(pair, (action, rng.choice(state.legal_actions(seat))), strict=True):
        twin.apply(seat, choice)
    first, second = pair
    if told_since(first, start, None) == told_since(second, start, None) and first.result() is None:
        is_public_choice = state.game.action_name(action).startswith("choose seat")
        assert is_public_choice or (first.view(None), first.to_act()) == (second.view(None), second.to_act())


def check_saved(state):
    restored = state.game.restore(json.loads(json.dumps(state.snapshot())))
    assert (restored.snapshot(), restored.to_act()) == (state.snapshot(), state.to_act())
    assert [restored.legal_actions(seat) for seat in state.to_act()] == [state.legal_actions(s) for s in state.to_act()]
    check_conserved(state.game, state.position())


def play_and_check(seed, share=0.1):
    """Gives the game, at its end or at the turn limit."""
    rng = random.Random(seed)
    game = random_game(rng)
    recorder = Recorder(game.new_state(seed))
    state = recorder.state
    while state.to_act() and state.turns < game.turn_limit:
        seat = rng.choice(state.to_act())
        action = eager_choice(state, seat, rng)
        is_for_an_ability = bool(state.agenda) or game.action_name(action).startswith("use")
        if rng.random() < share * (2 if is_for_an_ability else 1) * min(1, 40 / (state.turns + 1)):
            check_saved(state)
            check_previews(state, seat, rng)
            check_secrecy(state, seat, action, rng)
            check_secret_choices_look_alike(state, seat, action, rng)
        recorder.apply(seat, action)
    check_saved(state)
    assert all(event["text"] for viewer in viewers(game) for event in state.events(viewer))
    assert check(json.loads(json.dumps(recorder.record(["bot:random"] * game.players))))
    return state


@seeds(2, 30)
def test_random_abilities_play_to_the_end_in_secret_with_true_previews_and_replay(seeds):
    """Abilities can leave HAL no way to win, and a random crew then plays on to the turn limit (8.5)."""
    ends = [play_and_check(seed).result() for seed in seeds]
    assert ends.count(None) <= len(ends) / 4


def test_a_senseless_ability_is_refused_with_its_place():
    rng, refused = random.Random(1), 0
    for _ in range(40):
        ability = random_ability(LANGUAGE, NAMES, rng)
        if any(LANGUAGE.problems([ability], (), NAMES)) or any(misuses(ability)):
            with pytest.raises(EditionError, match=r"characters.poole.abilities\[0\]\S*: \w+ \w+"):
                odyssey.load(
                    "2001",
                    edition=edition_with(
                        {"characters.poole": {"name": "Poole", "specialty": "none", "abilities": [ability]}}
                    ),
                )
            refused += 1
    assert refused
