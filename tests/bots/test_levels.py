"""The levels' bots. `benchmarks.levels` measures how often they are beaten."""

import pytest

import odyssey
from odyssey.bots.levels import LEVELS, Opponent
from tests.conformance.harness import played
from tests.games.hal.scenes import logic, member, scene

NAMES = [level.bot for level in LEVELS]


class Saying:
    def __init__(self, answer):
        self.answer = answer

    def choose(self, observation):
        return self.answer


@pytest.mark.parametrize(("skill", "least", "most"), [(0, 0, 0), (-0.25, 30, 70), (-1, 200, 200), (1, 400, 400)])
def test_a_skill_is_the_share_of_decisions_that_lapse_or_are_searched(skill, least, most):
    state = played(odyssey.load("2001"), 1, 0)
    bots = [Opponent(seed, Saying(1), Saying(0), Saying(2), [skill]) for seed in range(200)]
    assert least <= sum(bot.choose(state.observe(0)) for bot in bots) <= most


@pytest.mark.parametrize("name", NAMES)
def test_hal_takes_a_win_at_every_level(name):
    play = scene("hal", hal={"shown": ["life", "scan", "gravity"]}, malfunctions={"life": 6})
    chosen = {odyssey.bot(name, play.game, seed).choose(play.state.observe(0)) for seed in range(12)}
    assert {play.game.action_name(action).split()[-1] for action in chosen} == {"life"}


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("at", ["core", "phone-a"])
def test_the_crew_take_a_win_at_every_level(name, at):
    for seed in range(12):
        trash = {"crew_cards": {"trash": logic(1, 2, 3, 4, 5, 6)}, "hal": {"hidden": ["comms"]}}
        play = scene("crew", member(at, *logic(7, 8, 9)), **trash)
        bot = odyssey.bot(name, play.game, seed)
        while play.to_act == [1]:
            play.state.apply(1, bot.choose(play.state.observe(1)))
        assert play.state.result() is not None and 1 in play.state.result().winners
