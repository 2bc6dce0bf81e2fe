"""Sampled worlds agree with all that a seat has seen, and rule out nothing else."""

import random
from itertools import permutations

import pytest

from odyssey.bots.expert import expertise
from odyssey.core.observation import Observation
from odyssey.core.rng import seeded
from tests.games.stress_botics.bots.tables import programming
from tests.games.stress_botics.kit import ACTIONS, check_conserved
from tests.games.stress_botics.scenes import Scene, pinned


def worlds(game, observation, count):
    guide, rng = expertise(game, 0).guide(observation), seeded(0)
    return [guide.sample(rng).position() for _ in range(count)]


def cards_of(bot):
    return sorted(bot["hand"] + bot["program"])


@pytest.mark.parametrize("settings", [{"players": 2}, {"players": 4, "variant": "base"}])
@pytest.mark.parametrize("seeds", [1, pytest.param(10, marks=pytest.mark.long)])
def test_a_seat_that_saw_the_whole_game_knows_who_holds_each_card_and_how_the_discards_lie(settings, seeds):
    game = pinned(**settings)
    for seed in range(seeds):
        state, rng, checked_bottoms = game.new_state(seed), random.Random(seed), 0
        while (acting := state.actor()) >= 0:
            state.apply(acting, rng.choice(state.legal_actions(acting)))
            if rng.random() < 0.1:
                truth, seen = state.position(), state.observe(rng.randrange(game.players))
                (world,) = worlds(game, seen, 1)
                assert list(map(cards_of, world["bots"])) == list(map(cards_of, truth["bots"]))
                assert world["used"] == truth["used"]
                shown = {event["card"] for event in seen.events if event["type"] == "discard"}
                for deck in set(ACTIONS) & set(truth["decks"]):
                    for place, card in enumerate(truth["decks"][deck]):
                        if card in shown or place == 0:
                            assert world["decks"][deck][place] == card
                            checked_bottoms += place > 0
        assert checked_bottoms


def test_every_program_that_a_rival_could_have_made_is_sampled():
    game = pinned(2)
    state = game.new_state(3)
    while state.view(0)["pending"]["steps"][-1]["kind"] == "draw":
        state.apply(state.actor(), state.legal_actions(state.actor())[0])
    hand = state.view(1)["bots"][1]["hand"]
    state.apply(1, game.parse_action("ready"))
    sampled = {tuple(world["bots"][1]["program"]) for world in worlds(game, state.observe(0), 900)}
    assert sampled == {program for size in range(3) for program in permutations(hand, size)}


def test_every_secondary_objective_but_the_seats_own_is_sampled_and_no_two_are_alike():
    scene = Scene({"secondary": "keepsakes", "program": ["move-1"]})
    sampled = [[bot["secondary"] for bot in world["bots"]] for world in worlds(scene.game, scene.state.observe(0), 100)]
    assert {one[1] for one in sampled} == set(scene.game.edition.secondaries) - {"keepsakes"}
    assert all(one[0] == "keepsakes" and len(set(one)) == 3 for one in sampled)


def test_the_calm_events_come_first_in_either_order_and_any_other_may_follow():
    game = pinned()
    state = game.new_state(0)
    calm = {name for name, card in game.edition.events.items() if card.calm}
    decks = [world["decks"]["events"] for world in worlds(game, state.observe(0), 150)]
    assert {tuple(deck[:2]) for deck in decks} == set(permutations(calm - {state.view(0)["event"]}))
    assert {deck[2] for deck in decks} == set(game.edition.events) - calm


def test_from_a_position_a_rival_may_hold_any_card_that_is_not_in_sight():
    scene = programming({"hand": ["move-1"]}, {"hand": ["mine-1"]})
    sampled = {cards_of(world["bots"][1])[0] for world in worlds(scene.game, scene.state.observe(0), 150)}
    # The decks' sizes show that the missing card is a Mine.
    assert sampled == set(scene.state.position()["decks"]["mine"][1:]) | {"mine-1"}


def test_a_card_that_a_rival_has_kept_is_in_its_hand_and_not_in_its_program():
    scene = Scene({"program": ["move-1"]}, {"hand": ["connect-1"], "program": ["mine-1", "mine-2"]}, order=[1, 0, 2])
    scene.do("reveal", "keep for shields")
    for world in worlds(scene.game, scene.state.observe(0), 40):
        assert "mine-1" in world["bots"][1]["hand"] and len(world["bots"][1]["program"]) == 1


def test_unknown_events_are_ignored_and_the_view_outranks_events_that_were_taken_back():
    scene = Scene({"program": ["move-1"]}, {"hand": ["mine-1"]})
    seen = scene.state.observe(0)
    stale = [{"type": "draw", "seat": 1, "card": card} for card in ("mine-1", "mine-2", "connect-1", "move-1")]
    stale += [{"type": "discard", "seat": 2, "card": "move-1"}, {"type": "undo", "text": "A move is taken back."}]
    for world in worlds(scene.game, Observation(0, seen.view, stale, seen.legal_actions), 10):
        check_conserved(scene.game, world)
        assert scene.game.from_position(world).view(0) == seen.view
