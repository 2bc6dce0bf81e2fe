"""Bots named on the command line as FILE.py:NAME or MODULE:NAME."""

import json
from pathlib import Path

import pytest

from tests.cli.driving import odyssey

FIRST = """
from helper import FIRST

class Bot:
    def __init__(self, game, seed):
        pass

    def choose(self, observation):
        return observation.legal_actions[FIRST]
"""
TIRES = """
made = []

class Bot:
    def __init__(self, game, seed):
        made.append(seed)

    def choose(self, observation):
        return observation.legal_actions[0] if len(made) == 1 else 1 / 0
"""


def hal_is(name, games):
    return odyssey(
        "simulate", "2001", "--players", 3, "--bots", f"{name},random,random", "--games", games, "--jobs", 1, "--json"
    )


@pytest.mark.parametrize("name", ["My Bots/First_Try.py:Bot", "mine:Bot"])
def test_a_bot_needs_no_packaging_and_can_import_the_files_beside_it(name):
    file = Path("mine.py" if name == "mine:Bot" else name.partition(":")[0])
    file.parent.mkdir(exist_ok=True)
    file.write_text(FIRST, "utf-8-sig", newline="\r\n")
    file.with_name("helper.py").write_text("FIRST = 0")
    summary = hal_is(name, 1).json()
    assert (summary["bots"][0], summary["games"], summary["forfeits"]) == (name, 1, [])


def test_a_file_that_raises_is_named_and_the_finished_games_are_kept():
    Path("tires.py").write_text(TIRES)
    summary = hal_is("tires.py:Bot", 3).json()
    cause = "crashed at tires.py, line 9: ZeroDivisionError: division by zero"
    assert (summary["games"], summary["forfeits"]) == (3, [{"bot": "tires.py:Bot", "cause": cause, "games": 2}])


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("none.py:Bot", "", "none.py cannot be read"),
        ("bad.py", "", "FILE.py:NAME"),
        ("bad.py:Bto", "class Bot: pass", "has no class or function Bto. Did you mean 'Bot'?"),
        ("bad.py:Bot", "\n\nclass Bot(:", "crashed at bad.py, line 3: SyntaxError"),
        pytest.param("bad.py:Bot", "import sys\nsys.exit(4)", "line 2: SystemExit", marks=pytest.mark.long),
        pytest.param("no_such.bots:Bot", "", "there is no module no_such.bots", marks=pytest.mark.long),
    ],
)
def test_a_factory_that_cannot_be_loaded_is_refused_before_any_game(name, text, cause):
    Path("bad.py").write_text(text)
    ran = hal_is(name, 1)
    assert ran.status == 2 and cause in ran.err and not ran.out


def test_the_terminal_keeps_the_game_when_a_bot_fails_and_a_saved_game_starts_no_program():
    Path("breaks.py").write_text(TIRES.replace("made = []", "made = [open('ran', 'w')]"))
    ran = odyssey("play", "2001", "--players", 3, "--seat", "1,2", "--bots", "breaks.py:Bot", "--save", "game.json")
    assert ran.status == 1 and "breaks.py:Bot crashed at breaks.py, line 9" in ran.out
    assert "odyssey play game.json --bots breaks.py:Bot" in ran.out
    Path("ran").unlink()
    ran = odyssey("play", "game.json")
    assert ran.status == 2 and "--bots" in ran.err and not Path("ran").exists()
    assert odyssey("play", "game.json", "--bots", "easy").status == 0
    assert json.loads(Path("game.json").read_text())["seats"][0]["kind"] == "bot:easy"
