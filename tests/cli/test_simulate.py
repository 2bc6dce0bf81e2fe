import csv
import json
import os
import pty
import statistics
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

from tests.cli.driving import COMMAND, GAMES, QUICK, finished, odyssey, started


def rows():
    return list(csv.DictReader(Path("rows.csv").read_text().splitlines()))


@pytest.mark.parametrize("game", GAMES)
def test_the_summary_the_rows_and_the_records_agree(game):
    outputs = ["--records", "saved/games", "--csv", "rows.csv", "--json"]
    summary = odyssey("simulate", game, "--players", 3, "--games", 2, *QUICK, *outputs).json()
    replays = [odyssey("replay", path, "--json").json() for path in sorted(Path("saved/games").iterdir())]
    results = [replay["result"] for replay in replays if replay["checked"]]
    assert (summary["games"], summary["unfinished"], len(results)) == (2, 0, 2)
    assert summary["wins"] == [sum(seat in result["winners"] for result in results) for seat in range(3)]
    assert summary["reasons"] == Counter(result["reason"] for result in results)
    assert [int(row["seat2_score"]) for row in rows()] == [result["scores"][2] for result in results]
    assert summary["figures"]["turns"]["median"] == statistics.median(int(row["turns"]) for row in rows())


def test_a_seed_repeats_and_neighbouring_seeds_share_no_deal():
    def run(seed):
        out = odyssey("simulate", "2001", "--games", 5, "--seed", seed, *QUICK, "--csv", "rows.csv", "--json").out
        return out, {row["seed"] for row in rows()}

    assert run(1) == run(1)
    assert len(run(1)[1] | run(2)[1]) == 10


def test_bots_and_options_are_read_as_people_type_them():
    options = ["--option", " Characters = Bowman, KAMINSKY", "--option", "abilities=False"]
    summary = odyssey("simulate", "2001", "--bots", "Easy, random,RANDOM", *options, "--games", 1, "--json").json()
    assert summary["bots"] == ["easy", "random", "random"]
    assert summary["options"] == {"characters": ["bowman", "kaminsky"], "abilities": False}


def test_several_player_counts_are_pooled_and_also_given_alone():
    summary = odyssey("simulate", "2001", "--players", "all", "--games", 2, *QUICK, "--json").json()
    assert [(part["players"], part["games"]) for part in summary["by_players"]] == [(3, 2), (4, 2), (5, 2)]
    assert [seat["of"] for seat in summary["seats"]] == [6, 6, 6, 4, 2]
    assert summary["wins"][0] == sum(part["wins"][0] for part in summary["by_players"])


def test_characters_can_take_turns():
    run = ["simulate", "2001", "--players", 3, "--rotate-characters", "--games", 8, *QUICK, "--json"]
    summary = odyssey(*run).json()
    games = {name: won["of"] for name, won in summary["groups"]["character"].items()}
    assert games == {"bowman": 8, "poole": 2, "hunter": 2, "whitehead": 2, "kaminsky": 2}
    assert [seat["name"] for seat in summary["seats"]] == ["HAL", "Bowman", None]


def test_saving_games_changes_no_result_and_overwrites_no_other_game():
    run = ["simulate", "2001", "--games", 2, *QUICK, "--json"]
    assert odyssey(*run, "--records", "saved").json() == odyssey(*run).json()
    odyssey(*run, "--records", "saved")
    odyssey(*run, "--records", "saved", "--players", 3)
    assert sorted(json.loads(path.read_text())["players"] for path in Path("saved").iterdir()) == [3, 3, 4, 4]


def test_the_tables_give_intervals_endings_length_and_actions():
    out = odyssey("simulate", "2001", "--games", 3, *QUICK).out
    assert all(words in out for words in ("95% interval", "side crew", "unfinished", "Median", "Action", "move"))


def test_progress_is_drawn_on_a_terminal_and_stays_out_of_the_json():
    screen, terminal = pty.openpty()
    command = [*COMMAND, "simulate", "2001", "--games", 3, *QUICK, "--json"]
    with started(*command, stderr=terminal, env=os.environ | {"TERM": "xterm"}) as run:
        os.close(terminal)
        drawn = b""
        with suppress(OSError):
            while more := os.read(screen, 4096):
                drawn += more
        assert json.loads(finished(run).out)["games"] == 3
    os.close(screen)
    assert b"3/3" in drawn


def test_a_variant_that_changes_nothing_is_identical():
    Path("same.toml").write_text('extends = "2001"\nname = "Same"\n')
    found = odyssey("compare", "2001", "same.toml", "--games", 4, *QUICK, "--json").json()
    assert [variant["edition"] for variant in found["variants"]][1] == "Same"
    assert [(one["baseline"], one["verdict"]) for one in found["comparisons"]] == [("built-in", "identical")]


def test_a_sweep_plays_the_same_deals_with_each_value_and_finds_a_real_change():
    sweep = ["compare", "2001", "--sweep", "Thresholds.Life=7,2", "--games", 30, *QUICK]
    found = odyssey(*sweep, "--csv", "rows.csv", "--json").json()["comparisons"][0]
    turns = next(row for row in found["differences"] if row["measure"] == "turns")
    assert (found["verdict"], turns["verdict"]) == ("real", "real")
    assert turns["high"] < 0
    assert set(Counter(row["seed"] for row in rows()).values()) == {2}


@pytest.mark.parametrize("setting", ["players=3,5", "abilities=true,false"])
def test_a_sweep_can_be_over_an_option_or_the_player_count(setting):
    found = odyssey("compare", "2001", "--sweep", setting, "--games", 2, *QUICK, "--json").json()
    key, values = setting.split("=")
    played = [(variant | variant["options"])[key] for variant in found["variants"]]
    assert played == json.loads(f"[{values}]")


def test_two_sweeps_make_a_grid():
    sweeps = ["--sweep", "thresholds.life=7,5", "--sweep", "abilities=true,false"]
    found = odyssey("compare", "2001", *QUICK, "--games", "2", *sweeps, "--json").json()
    assert [variant["label"] for variant in found["variants"]] == [
        f"thresholds.life={life}, abilities={abilities}" for life in (7, 5) for abilities in ("true", "false")
    ]
    assert [variant["options"]["abilities"] for variant in found["variants"]] == [True, False, True, False]
    assert "twice" in odyssey("compare", "2001", *sweeps[:2], *sweeps[:2]).err
