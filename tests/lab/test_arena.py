import csv
import os
import shutil
from pathlib import Path

import psutil
import pytest

from tests.cli.driving import COMMAND, finished, odyssey, started
from tests.lab.guest_bots import Raises

RAISING_LINE = Raises.choose.__code__.co_firstlineno + 1


@pytest.fixture
def arena(tmp_path, monkeypatch):
    """Runs the arena with the bots of `guest_bots` installed."""
    shutil.copy(Path(__file__).with_name("guest_bots.py"), tmp_path)
    package = tmp_path / "guest_bots-1.0.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Metadata-Version: 2.1\nName: guest-bots\nVersion: 1.0\n")
    names = ["Noisy", "Raises", "Exits", "Stalls", "Illegal", "Names", "Babbles", "Missing"]
    points = "".join(f"{name.lower()} = guest_bots:{name}\n" for name in names)
    (package / "entry_points.txt").write_text(f"[odyssey.bots]\n{points}")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)

    def play(name, *more):
        match = ["arena", "2001", "--bots", f"{name},random", "--side", "hal", "--games", 2, "--jobs", 1, "--json"]
        with started(*COMMAND, *match, *more) as run:
            ran = finished(run)
            assert not Path("stalled.pid").exists() or not psutil.pid_exists(int(Path("stalled.pid").read_text()))
        assert "Traceback" not in ran.err
        return ran.json()

    return play


def test_a_guest_plays_whole_games_and_its_printing_stays_out_of_the_json(arena):
    standings = arena("noisy")
    assert (standings["games"], standings["forfeits"]) == (4, [])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("raises", f"crashed at guest_bots.py, line {RAISING_LINE}: RuntimeError: lost [31mmy way"),
        ("names", "must give one of the ints in legal_actions"),
        ("exits", "its process ended"),
        ("stalls", "no answer in 1 s"),
        ("illegal", "not a legal action"),
        pytest.param("babbles", "too long", marks=pytest.mark.long),
        pytest.param("missing", "AttributeError", marks=pytest.mark.long),
    ],
)
def test_a_faulty_guest_forfeits_with_a_message(arena, name, cause):
    standings = arena(name, *(["--move-seconds", 1] if name == "stalls" else []))
    assert standings["games"] == 4
    assert sum(forfeit["games"] for forfeit in standings["forfeits"]) == 2
    assert all(forfeit["bot"] == name and cause in forfeit["cause"] for forfeit in standings["forfeits"])
    assert standings["claims"][0]["wins"]["count"] == 0


def test_a_claim_agrees_with_its_games():
    match = ["arena", "2001", "--players", 3, "--bots", "easy,random", "--games", 4, "--jobs", 1]
    standings = odyssey(*match, "--csv", "rows.csv", "--json").json()
    rows = list(csv.DictReader(Path("rows.csv").read_text().splitlines()))

    def wins(line_up, seat):
        return sum(int(row[f"seat{seat}_won"]) for row in rows if row["variant"] == line_up)

    assert len(rows) == standings["games"] == 12
    assert len({(row["deal"], row["seed"]) for row in rows}) == 4
    for claim, line_up, seat in zip(
        standings["claims"], ["easy,random,random", "random,easy,easy"], [0, 1], strict=True
    ):
        assert claim["wins"]["count"] == wins(line_up, seat)
        assert claim["difference"] == pytest.approx((wins(line_up, seat) - wins("random,random,random", seat)) / 4)
    assert "easy in place of random as crew" in odyssey(*match, "--games", 1).out
