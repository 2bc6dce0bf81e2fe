"""Summaries and verdicts, from made-up outcomes whose right answers are known."""

import json
import random

import pytest

import odyssey
from odyssey.bots.workers.guests import Forfeit
from odyssey.core.parts import Measures, SeatMeasures
from odyssey.lab.arena import Match
from odyssey.lab.comparison import comparison
from odyssey.lab.outcome import Outcome
from odyssey.lab.plan import Arm, Plan
from odyssey.lab.summary import summarize
from odyssey.lab.tally import FORFEIT_CAUSES, Tally, Totals


@pytest.fixture(scope="module")
def arm():
    return Arm.of("three", odyssey.load("2001", players=3), ("random",) * 3)


def outcome(hal_wins, turns=50, scans=0):
    seats = [SeatMeasures({"side": "hal"}, uses={"card": {"scan": scans}})] + [SeatMeasures({"side": "crew"})] * 2
    winners = [0] if hal_wins else [1, 2]
    return Outcome(0, "one" if hal_wins else "other", winners, [], turns, Measures(seats, {}))


def compared(arm, pairs):
    totals = Totals.empty(2)
    for before, after in pairs:
        totals.deals += 1
        totals.arms[0].add(before)
        totals.arms[1].add(after)
        totals.pairs.add_games(1, before, after)
    return comparison(Plan((arm, arm), totals.deals, compared=True), totals)["comparisons"][0]


def test_a_side_of_several_seats_is_one_trial_a_game(arm):
    tally = Tally()
    for game in [outcome(True, 10, scans=4), outcome(False, 20), outcome(False, 60, scans=1)]:
        tally.add(game)
    summary = summarize([arm], tally)
    crew = summary["groups"]["side"]["crew"]
    assert (summary["wins"], summary["reasons"]) == ([1, 2, 2], {"other": 2, "one": 1})
    assert (crew["count"], crew["of"]) == (2, 3)
    assert summary["figures"]["turns"]["median"] == 20
    scan, *unused = summary["uses"]["card"]
    assert (scan["id"], scan["side"], scan["total"], scan["per_winner"], scan["per_loser"]) == (
        "scan",
        "hal",
        5,
        4,
        0.5,
    )
    assert unused and not any(row["total"] for row in unused)


def test_totals_do_not_grow_with_the_games():
    totals, sizes = Totals.empty(1), []
    for game in range(600):
        batch, played = Totals.empty(1), outcome(game % 2, game % 10, game % 3)
        played.forfeit = Forfeit(0, "guest", f"crashed at {game}")
        batch.arms[0].add(played)
        totals.merge(batch)
        sizes.append(sum(map(len, vars(totals.arms[0]).values())))
    assert sizes[-1] == sizes[100]
    assert len(totals.arms[0].forfeits) <= FORFEIT_CAUSES + 1
    assert totals.arms[0].forfeits.total() == 600
    assert Totals.from_json(json.loads(json.dumps(totals.to_json()))) == totals


def test_a_large_change_is_called_real(arm):
    rng = random.Random(1)
    found = compared(arm, [(outcome(rng.random() < 0.3), outcome(rng.random() < 0.6)) for _ in range(300)])
    hal = next(row for row in found["differences"] if row["measure"] == "hal wins")
    assert found["verdict"] == hal["verdict"] == "real"
    assert hal["low"] < 0.3 < hal["high"]


def test_chance_is_seldom_called_real(arm):
    rng = random.Random(2)

    def game():
        return outcome(rng.random() < 0.5, rng.randrange(100))

    verdicts = [compared(arm, [(game(), game()) for _ in range(40)])["verdict"] for _ in range(100)]
    assert verdicts.count("real") <= 8
    assert verdicts.count("none") >= 80


def test_few_games_prove_nothing(arm):
    assert compared(arm, [(outcome(True), outcome(False))] * 10)["verdict"] == "unclear"


def test_a_change_of_length_alone_does_not_claim_a_change_of_winner(arm):
    found = compared(arm, [(outcome(deal % 2, 50), outcome(deal % 2, 60 + deal % 5)) for deal in range(50)])
    assert found["verdict"] == "real"
    assert "No change in who wins" in found["text"]


def test_a_bot_takes_each_side_whole():
    match = Match(odyssey.load("2001", players=3), ["steady", "easy"])
    assert [arm.label for arm in match.arms] == ["easy,easy,easy", "steady,easy,easy", "easy,steady,steady"]
    assert [claim.side for claim in match.claims] == ["hal", "crew"]


def test_without_sides_a_bot_takes_each_seat_in_turn():
    match = Match(odyssey.load("stress-botics", players=3), ["steady", "easy"])
    assert [arm.label for arm in match.arms[1:]] == ["steady,easy,easy", "easy,steady,easy", "easy,easy,steady"]
    assert [len(claim.swaps) for claim in match.claims] == [3]


def test_a_verdict_tells_a_change_of_winner_once(arm):
    found = compared(arm, [(outcome(False), outcome(True))] * 40)
    assert found["verdict"] == "real"
    assert found["text"].count("points") == 1
