import json
import random
import signal
import subprocess
from pathlib import Path

import pytest

from odyssey import load
from odyssey.cli.output import console
from odyssey.cli.saying import kept_claims
from odyssey.records.recording import Recorder, write_record
from tests.cli.driving import COMMAND, finished, odyssey, started

SAVE = Path("game.json")
CREW_TURN = {
    "turn": "crew",
    "monolith": 1,
    "hal": {"shown": ["life", "scan", "door-3"], "hidden": ["life", "target", "comms"]},
    "crew": [{"at": "pod-bay", "hand": ["logic-4", "open"]}, {"at": "core", "hand": ["logic-11"]}],
}


def play_from(position, kinds, typed):
    recorder = Recorder(load("2001", players=3).from_position(position))
    write_record(recorder.record(kinds), SAVE)
    return odyssey("play", SAVE, typed=typed)


def as_bowman(typed, position=CREW_TURN):
    return play_from(position, ["bot:random", "human", "bot:random"], typed)


def steps(key):
    return [step[key] for step in json.loads(SAVE.read_text())["steps"] if key in step]


@pytest.mark.parametrize("game", ["2001", pytest.param("stress-botics", marks=pytest.mark.long)])
def test_a_game_is_played_to_its_end_and_replays(game):
    rng = random.Random(1)
    typed = "".join(f"{rng.randint(1, 4)}\ny\n" for _ in range(5000))
    players = min(load(game).player_counts)
    ran = odyssey("play", game, "--players", players, "--bots", "random", "--seed", 3, "--save", SAVE, typed=typed)
    replayed = odyssey("replay", SAVE)
    ending = json.loads(SAVE.read_text())["result"]["text"]
    assert (ran.status, replayed.status) == (0, 0)
    assert ending in ran.out and ending in replayed.out
    assert "follow the rules" in replayed.out


@pytest.mark.parametrize(
    ("bots", "seated"),
    [("Level-1", ["level-1", "steady", "steady"]), ("level-1,level-2,level-3", ["level-1", "level-2", "level-3"])],
)
def test_one_level_plays_against_you_and_not_beside_you(bots, seated):
    odyssey("play", "2001", "--players", 4, "--seat", 1, "--bots", bots, "--seed", 3, "--save", SAVE, typed="q\n")
    kinds = [seat["kind"] for seat in json.loads(SAVE.read_text())["seats"]]
    assert [kind.removeprefix("bot:") for kind in kinds if kind != "human"] == seated


def test_simultaneous_decisions_are_taken_in_turn_behind_hand_overs():
    ran = odyssey(
        "play", "stress-botics", "--players", 2, "--seat", "all", "--save", SAVE, "--seed", 1, typed="1\n" * 25
    )
    assert ran.status == 0
    assert set(steps("seat")) == {0, 1}
    assert all(f"Hand over to {name}" in ran.out for name in load("stress-botics", players=2).seat_names)
    assert odyssey("replay", SAVE, "--json").json()["checked"]


@pytest.mark.parametrize("line", ["move gravity", " MOVE  Gravity ", "mov grav", "gravity"])
def test_an_action_can_be_typed_by_its_name_or_some_of_its_words(line):
    as_bowman(f"{line}\n")
    assert steps("action") == ["move gravity"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("move core", "(rule 6.2)"),
        ("99", "There is no action 99"),
        ("dance", "There is no action 'dance'"),
        ("move", "That could mean"),
        ("rules 5.6", "Lip Read"),
        ("help", "say TEXT"),
        ("say", "empty"),
    ],
)
def test_other_lines_are_answered_and_change_nothing(line, answer):
    ran = as_bowman(f"{line}\nquit\n")
    assert (ran.status, answer in ran.out) == (0, True)
    assert steps("events") == []


def test_talk_stays_text():
    ran = as_bowman("say [bold red]hi[/] \x1b[2J:smile:\n")
    for out in (ran.out, odyssey("replay", SAVE).out):
        assert "Bowman: “[bold red]hi[/] [2J:smile:”" in out
        assert "\x1b" not in out


def test_a_line_is_shown_as_typed_above_its_reading():
    assert "Bowman: “got 4 n 5”\n  read as: has Logic 4; has Logic 5\n" in as_bowman("say got 4 n 5\n").out


@pytest.mark.parametrize(
    ("answers", "kept"), [([""], "abc"), (["4", "x", "1, 3"], "b"), (["ALL"], ""), (["cancel"], None)]
)
def test_a_wrong_reading_can_be_dropped_at_the_keyboard(answers, kept):
    typed = iter(answers)
    claims = kept_claims(console(), "abc", ["one", "two", "three"], lambda prompt: next(typed))
    assert claims == (kept if kept is None else list(kept))


def test_forbidden_talk_names_its_rule():
    watched = CREW_TURN | {"hal": {"shown": ["lip-read", "scan", "life"]}}
    assert "(rule 4.2)" in as_bowman("say hello\n", watched).out


def test_a_seat_sees_nothing_of_another_hand():
    other = CREW_TURN | {"crew": [CREW_TURN["crew"][0], {"at": "core", "hand": ["recover"]}]}
    assert as_bowman("log\nboard\n").out == as_bowman("log\nboard\n", other).out


def test_nothing_secret_is_shown_until_the_hand_over():
    def screens(hidden):
        position = CREW_TURN | {"hal": {"shown": ["life", "scan", "door-3"], "hidden": hidden}}
        return play_from(position, ["human"] * 3, "\nend\n\n\n").out.split("Hand over to HAL")

    first, second = screens(["life", "target", "comms"]), screens(["memory", "memory", "gravity"])
    assert first[0] == second[0]
    assert first[1] != second[1]


def test_ctrl_c_saves_and_the_game_resumes():
    command = [*COMMAND, "play", "2001", "--bots", "random", "--seed", 1]
    with started(*command, stdin=subprocess.PIPE) as run:
        run.stdin.write("1\nsay still here\n")
        run.stdin.flush()
        while "“still here”" not in (line := run.stdout.readline()):
            assert line
        run.send_signal(signal.SIGINT)
        run.wait(60)
        stopped = finished(run)
    assert (stopped.status, stopped.err) == (130, "")
    assert "The game is saved" in stopped.out
    resumed = odyssey("play", "2001", "--resume", typed="1\n")
    (saved,) = Path("XDG_DATA_HOME").rglob("*.json")
    assert "still here" in resumed.out
    assert odyssey("replay", saved, "--json").json()["actions"] == 2
