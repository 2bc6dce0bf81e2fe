import json
import signal
import tomllib
from pathlib import Path

import pytest

import odyssey as library
from odyssey.lab import runner, workers
from odyssey.lab.tally import Tally
from odyssey.lab.tuning.targets import Measure
from tests.cli.driving import QUICK, odyssey

FEW = [*QUICK, "--players", "3", "--games", "4"]
SHORTEST = ["--vary", "thresholds.life=1..4", "--target", "turns=0"]


def tune(*arguments):
    return odyssey("tune", "2001", *FEW, *arguments)


def test_the_shortest_game_has_the_lowest_threshold_and_the_file_holds_only_that():
    found = tune(*SHORTEST, "--out", "tuned.toml", "--json").json()
    assert found["values"] == [{"key": "thresholds.life", "before": 7, "after": 1, "low": 1, "high": 4}]
    assert (found["trials"], found["tried_all"], found["deals"]) == (4, True, 16)
    changes = {"game": "2001", "extends": "built-in", "name": "House edition, tuned", "thresholds": {"life": 1}}
    assert tomllib.loads(Path("tuned.toml").read_text()) == changes
    assert library.load("2001", edition="tuned.toml").edition.thresholds.life == 1


def test_it_says_when_no_value_reaches_the_target_and_warns_of_a_stated_value():
    ran = tune(*SHORTEST)
    assert ran.status == 0
    assert "No values were found that reach every target. The nearest miss it for turns" in ran.out
    assert "thresholds.life is a stated value (rule 2.4)" in ran.err
    assert "life = 1" in ran.out


def test_a_target_within_reach_is_reached_and_a_house_value_brings_no_warning():
    # A crew that plays at random never disconnects HAL.
    ran = tune("--vary", "hal.cards.scan=5..6", "--target", "HAL wins=100%", "--target", "disconnects=0")
    assert "Every target is reached." in ran.out
    assert "Warning" not in ran.err


def test_the_default_target_is_an_even_share_for_each_side():
    sides = tune("--vary", "hal.cards.scan=5..5", "--json").json()["targets"]
    assert {row["measure"]: row["target"] for row in sides} == {"hal wins": 0.5, "crew wins": 0.5}


def test_the_winner_is_confirmed_on_deals_that_the_search_never_played(monkeypatch):
    seeds = {}

    def noting(plan, *others):
        for deal in range(plan.deals):
            seeds.setdefault(len(plan.arms), set()).add(plan.deal_seed(deal))
        return play(plan, *others)

    play = runner.play
    monkeypatch.setattr("odyssey.cli.tune.play", noting)
    monkeypatch.setattr(runner, "play", noting)
    tune(*SHORTEST, "--csv", "games.csv")
    assert len(seeds[1]) == 4 + 12, "every trial shares its deals, and so does every finalist"
    assert len(seeds[2]) == 16
    assert not seeds[1] & seeds[2]
    assert Path("games.csv").read_text().count("\n") == 1 + 2 * 16


def test_unplayable_values_are_skipped_and_a_range_of_nothing_else_is_refused():
    found = tune("--vary", "thresholds.life=-1..1", "--json").json()
    assert (found["trials"], found["unplayable"], found["values"][0]["after"]) == (1, 2, 1)
    refused = tune("--vary", "thresholds.life=-2..0")
    assert refused.status == 2
    assert "None of the values that were tried makes a playable edition" in refused.err


def test_an_owners_box_is_kept_in_the_tuned_file():
    Path("box.toml").write_text('extends = "2001"\nname = "Mine"\n[crew.cards]\ncancel = 3\n')
    tune("--edition", "box.toml", "--vary", "hal.cards.scan=5..5", "--out", "tuned.toml")
    edition = library.load("2001", edition="tuned.toml").setup()["edition"]
    assert (edition["name"], edition["crew"]["cards"]["cancel"], edition["hal"]["cards"]["scan"]) == (
        "Mine, tuned",
        3,
        5,
    )
    assert "would overwrite" in tune("--edition", "box.toml", *SHORTEST, "--out", "box.toml").err


@pytest.mark.parametrize("batches", [3, 14, 50])
def test_a_stopped_search_resumes_to_the_same_result(monkeypatch, request, batches):
    # A shell's background job starts with Ctrl-C ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    search = ["--vary", "hal.cards.scan=2..9", "--vary", "hal.cards.life=8..12", "--trials", "3", "--json"]
    whole = tune(*search).json()
    assert "No stopped search" in tune(*search, "--resume").err
    played, batch = [], workers.play_batch

    def stopping(plan, start, stop):
        if len(played) == batches and stopping.armed:
            stopping.armed = False
            signal.raise_signal(signal.SIGINT)
        played.append((stop - start) * len(plan.arms))
        return batch(plan, start, stop)

    stopping.armed = True
    monkeypatch.setattr("odyssey.lab.workers.play_batch", stopping)
    monkeypatch.setattr(runner, "BATCH_SECONDS", 0)
    stopped = tune(*search)
    assert (stopped.status, "--resume" in stopped.err) == (130, True)
    assert json.loads(tune(*search, "--resume").out) == whole
    assert sum(played) == 3 * 4 + 3 * 12 + 2 * 16, "no game is played twice"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "--vary KEY=LOW..HIGH"),
        (["--vary", "hal.cards.scna=1..3"], "no edition value 'hal.cards.scna'. Did you mean 'hal.cards.scan'"),
        (["--vary", "hal.cards.scan=9..3"], "The range of hal.cards.scan is empty"),
        (["--vary", "hal.cards.scan=3-9"], "such as 3..9"),
        (["--vary", "name=1..2"], "name is not a whole number"),
        (["--vary", "hal.cards.scan=1..2", "--vary", "HAL.cards.Scan=3..4"], "twice"),
        ([*SHORTEST, "--target", "fun=11"], "There is no measure 'fun'"),
        ([*SHORTEST, "--target", "hal=50"], "write it as 0.5 or 50%"),
        ([*SHORTEST, "--target", "hal=nan"], "must be a number"),
        ([*SHORTEST, "--out", "nowhere/tuned.toml"], "there is no folder"),
    ],
)
def test_bad_input_is_refused_by_name_before_any_trial(monkeypatch, arguments, cause):
    monkeypatch.setattr("odyssey.cli.tune.play", pytest.fail)
    ran = tune(*arguments)
    assert (ran.status, cause in ran.err) == (2, True), ran.err


def test_uses_are_read_for_a_whole_game():
    tally = Tally()
    tally.endings["done",] = 2
    tally.seats["", False] = 6
    tally.uses.update({("", "action", "capture", 1, False): 2, ("", "action", "capture", 3, False): 1})
    assert Measure("use", ("action", "capture")).read(tally).value == pytest.approx((1 + 1 + 3) / 2)
