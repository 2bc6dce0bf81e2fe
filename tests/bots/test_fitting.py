"""The trainer, on a toy whose answers are known, and each game's part in it."""

import random
from pathlib import Path

import pytest

import odyssey
from odyssey.bots.fits import Fit, Instinct, built_in_fit, fitted, network_from, refit_folder
from odyssey.bots.fitting.evaluation import fit_evaluation
from odyssey.bots.fitting.instinct import fit_instinct
from odyssey.bots.fitting.styles import fit_style
from odyssey.bots.fitting.training import Dilemma, Mixed, Moment, Plan, Story, training_for

SMALL = {
    "scale": 2,
    "layers": [
        {"weights": [[2, -2, 0, 4], [18, 18, 18, 18], [2, 0, -2, 1]], "biases": [0, 1, 6, -2]},
        {"weights": [[2], [20], [200], [2000]], "biases": [1]},
    ],
    "doubts": [5.0],
}


class Toy:
    """Each seat holds card 0 or card 1 for two moments. Card 1 is worth 6 more, or wins four games in five."""

    def __init__(self, predicts_chance=False):
        self.plan = Plan(2, (8,), predicts_chance, games=0, rehearsals=4, trace=0.5)
        self.first_styles, self.shares = {"side": {"reach": 1.0, "share": 0.5}}, {"share"}

    def trial(self, side, weights, seed):
        return -0.1 * abs(weights["reach"] - 3) + 0.1 * weights["share"]

    def stories(self, styles, seed):
        rng = random.Random(seed)
        cards = [rng.randrange(2) for _ in range(2)]
        if self.plan.predicts_chance:
            return [Story([Moment([card], [1.0])] * 2, float(rng.random() < (0.5, 0.8)[card])) for card in cards]
        return [Story([Moment([card], [1.0], standing=2.0)] * 2, 2 + 6 * card + rng.gauss(0, 1)) for card in cards]


def test_the_network_computes_rectified_sums():
    assert network_from(SMALL).output([0, 2], [1.0, 2.0]) == 0.5 + 3 * 1 + 0 * 10 + 1 * 100 + 2 * 1000


@pytest.mark.parametrize(("predicts_chance", "expected"), [(False, [0, 6]), (True, [0, 1.39])])
def test_the_evaluation_learns_what_is_still_to_come_or_its_log_odds(predicts_chance, expected):
    stored = fit_evaluation(Toy(predicts_chance), Fit({}, SMALL), 3000, print)
    assert [network_from(stored).output_for_facts([card]) for card in (0, 1)] == pytest.approx(expected, abs=0.3)
    assert stored["doubts"] == ([] if predicts_chance else [2.0])


def test_an_instinct_learns_which_answer_each_situation_calls_for_through_the_luck():
    class Doors(Toy):
        """Answer 0 is a hundredth better in situation 0, and answer 1 in situation 1. Luck is five times that."""

        def drill(self, styles, instinct, seed):
            rng = random.Random(seed)
            return self.stories(styles, seed)[0], [
                Dilemma([[2 * at], [2 * at + 1]], [rng.gauss(0.5 + 0.01 * (at == one), 0.05) for one in (0, 1)])
                for at in (0, 1)
            ]

    toy = Doors(predicts_chance=True)
    toy.plan = toy.plan._replace(cues=4)
    weights = fit_instinct(toy, Fit({}, SMALL), 3000, print).weights
    assert weights[0] > weights[1] + 1 and weights[3] > weights[2] + 1


def test_a_short_practice_of_hals_instinct_goes_on_from_the_one_that_it_has():
    game = odyssey.load("2001")
    fit = built_in_fit(game)
    practised = fit_instinct(Mixed([training_for(game)], 0), fit, 40, print)
    assert practised.weights != fit.instinct.weights
    assert practised.weights == pytest.approx(fit.instinct.weights, abs=0.2)


def test_a_refit_keeps_its_instinct(tmp_path, monkeypatch):
    monkeypatch.setattr("odyssey.bots.fits.user_data_path", lambda *_, **__: tmp_path)
    game = odyssey.load("2001")
    Fit({}, SMALL, Instinct.rounded([0.254, -1.0], SMALL)).save(refit_folder(game))
    assert fitted(game).instinct.weights == [0.25, -1.0]


def test_a_style_moves_to_its_best_weights_and_a_share_stays_below_one():
    found = fit_style(Toy(), "side", {"reach": 1.0, "share": 0.5}, 2000, print)
    assert found["reach"] == pytest.approx(3, abs=0.6) and 0.5 < found["share"] < 1


def test_a_style_that_is_no_better_is_not_kept():
    best = {"reach": 3.0, "share": 0.95}
    assert fit_style(Toy(), "side", best, 100, print) is best


@pytest.mark.parametrize("game_id", ["2001", "stress-botics"])
def test_each_game_plays_stories_for_the_network_that_it_carries(game_id):
    game = odyssey.load(game_id)
    training, fit = training_for(game), built_in_fit(game)
    assert training.plan.inputs == fit.network.inputs and set(training.first_styles) == set(fit.styles)
    refitted = fit_evaluation(training, fit, 1, print)
    assert network_from(refitted).output_for_facts([0]) == pytest.approx(fit.network.output_for_facts([0]), abs=0.2)


def test_a_game_of_2001_stored_by_the_first_version_gets_the_fit_to_its_own_edition():
    released = Path(__file__).parent.parent / "fixtures/editions/0.1.0-final/2001.toml"
    from_file = odyssey.load("2001", edition=released)
    stored = odyssey.load("2001", players=5, edition=from_file.setup()["edition"] | {"name": "House edition"})
    assert fitted(stored) is fitted(from_file) is not built_in_fit(from_file)


def test_editions_that_are_fitted_together_share_the_games_and_repeat_none():
    class Named(Toy):
        def stories(self, styles, seed):
            return [(self, seed)]

    one, other = Named(), Named()
    first, second = ([Mixed([one, other], run).stories({}, seed)[0] for seed in range(40)] for run in (0, 1))
    assert [edition for edition, _ in first] == [one, other] * 20
    assert len({*first, *second}) == 80


def test_a_refit_serves_only_the_edition_that_it_was_made_for(tmp_path, monkeypatch):
    monkeypatch.setattr("odyssey.bots.fits.user_data_path", lambda *_, **__: tmp_path)
    own = {"extends": "built-in", "scoring": {"alphabot": 40}}
    Fit({"betabot": {"pace": 3.0}}, SMALL).save(refit_folder(odyssey.load("stress-botics", edition=own)))
    assert fitted(odyssey.load("stress-botics", 2, own)).styles == {"betabot": {"pace": 3.0}}
    assert fitted(game := odyssey.load("stress-botics")) is built_in_fit(game)
