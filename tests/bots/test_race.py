"""The race of options on shared worlds."""

import random

import pytest

import odyssey
from odyssey.bots.expert import expertise
from odyssey.bots.search.guide import Guide
from odyssey.bots.search.race import Race, Stakes
from odyssey.bots.search.tree import Search
from odyssey.core.rng import seeded


def raced(priors, result, most=2000, stakes=None, patience=1.0):
    """Each heat has luck that dwarfs any difference, and that all share."""
    race, rng = Race(priors, stakes or Stakes(), patience), random.Random(1)
    while len(race.running) > 1 and race.heats < most:
        luck = rng.uniform(0.2, 0.8)
        race.record([luck + result(option, rng) for option in race.running])
        race.drop_the_beaten()
    return race


def test_a_small_edge_is_found_through_great_luck_and_against_the_prior():
    race = raced([0.6, 0.3, 0.1], lambda option, rng: [0.0, -0.1, 0.02][option] + rng.gauss(0, 0.01))
    assert race.order() == [2, 0, 1] and race.heats < 50


def test_options_that_make_no_difference_are_left_to_the_prior_and_not_searched_for_long():
    race = raced([0.4, 0.6], lambda option, rng: 0.0)
    assert race.running == [1] and race.heats < 200


def test_twice_the_patience_keeps_an_option_that_is_behind_for_twice_as_long():
    usual, patient = (raced([0.5, 0.5], lambda option, rng: 0.01 * option, patience=one).heats for one in (1.0, 2.0))
    assert patient == pytest.approx(2 * usual, abs=1)


def test_a_race_too_close_to_call_ends_at_its_most_heats():
    stakes = Stakes()
    stakes.most_heats, stakes.surprise = 12.0, 5.0
    race = raced([0.5, 0.5], lambda option, rng: 0.001 * option, stakes=stakes)
    assert (race.heats, race.running) == (12, [1])


def test_one_lucky_heat_decides_nothing():
    assert raced([0.5, 0.5], lambda option, rng: 0.2 * option, most=1).running == [0, 1]


def test_every_option_of_a_heat_is_played_in_the_same_world_and_each_heat_has_its_own():
    class Watching(Guide):
        def sample(self, rng):
            return sampler.sample(rng)

        def take(self, world, option, rng):
            decks.setdefault(option, []).append(tuple(world.position()["crew_cards"]["deck"]))
            world.play(self.seat, option)

    game, decks = odyssey.load("2001"), {}
    sampler, guide = expertise(game, 0).guide(game.new_state(1).observe(0)), Watching(0)
    guide.stakes, guide.plans_ahead, guide.quotes_odds = Stakes(), False, True
    search = Search(guide, seeded(1))
    search.run(5 * len(search.verdicts))
    first, *others = decks.values()
    assert others and all(other == first for other in others) and len(set(first)) == 5
