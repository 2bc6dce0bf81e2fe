import socket
import subprocess
import sys
from pathlib import Path

import pytest

from odyssey.cli.app import COMMANDS
from odyssey.core.build import is_compiled
from tests.cli.driving import odyssey


def test_the_version_names_the_engine():
    ran = odyssey("--version")
    assert ran.status == 0
    assert ("compiled" in ran.out, "interpreted" in ran.out) == (is_compiled(), not is_compiled())


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_and_is_listed(command):
    ran = odyssey(command, "--help")
    assert (ran.status, ran.err) == (0, "")
    assert f"Usage: odyssey {command}" in ran.out
    assert f"  {command} " in odyssey("--help").out


def test_with_no_command_it_serves():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = odyssey("--port", port, "--no-browser")
    assert (ran.status, str(port) in ran.err) == (2, True)


def test_a_light_command_imports_no_heavy_library():
    program = "import sys; from odyssey.cli.app import run; run(['rules', '2001', '1.1']); print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert not {"matplotlib", "scipy", "numpy", "fastapi", "sqlalchemy", "distributed"} & set(imported.split())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulat", "Did you mean 'simulate'"),
        ("simulate", "GAME"),
        ("simulate chess", "no game 'chess'"),
        ("simulate 2001 --colour", "--colour"),
        ("simulate 2001 --players 2", "with bots"),
        ("simulate 2001 --players 0", "not 0"),
        ("simulate 2001 --players four", "--players"),
        ("simulate stress-botics --players 5", "5"),
        ("simulate 2001 --games 0", "--games"),
        ("simulate 2001 --games many", "--games"),
        ("simulate 2001 --jobs 0", "--jobs"),
        ("simulate 2001 --seed 1.5", "--seed"),
        ("simulate 2001 --simulations 0", "--simulations"),
        ("simulate 2001 --bots stedy", "Did you mean 'steady'"),
        ("simulate 2001 --bots easy,easy", "2 bots for 4 seats"),
        ("simulate 2001 --option abilities", "KEY=VALUE"),
        ("simulate 2001 --option abilities=perhaps", "abilities"),
        ("simulate 2001 --option players=3", "no option 'players'"),
        ("simulate 2001 --edition absent.toml", "absent.toml"),
        ("simulate 2001 --edition junk.txt --json", "junk.txt"),
        ("simulate 2001 --report absent/report.html", "no folder absent"),
        ("simulate 2001 --csv .", "it is a folder"),
        ("simulate 2001 --csv same --report same", "a file of their own"),
        ("simulate 2001 --records junk.txt", "Cannot write junk.txt"),
        ("simulate 2001 --checkpoint junk.txt", "not a checkpoint"),
        ("simulate 2001 --scheduler nonsense://", "No Dask scheduler"),
        ("compare 2001", "Name what to compare"),
        ("compare 2001 --sweep hal.hand-size=6", "2 to 20 values"),
        ("compare 2001 --sweep life=5,6", "'hal.cards.life' or 'thresholds.life'"),
        ("compare 2001 --sweep hand-size=5,6", "Did you mean 'hal.hand-size'"),
        ("compare 2001 --sweep hal.hand-size=6,many", "hand-size"),
        ("compare 2001 absent.toml", "absent.toml"),
        ("arena 2001 --bots easy", "different bots"),
        ("arena 2001 --side monolith", "hal and crew"),
        ("arena 2001 --move-seconds nan", "--move-seconds"),
        ("rules chess", "no game 'chess'"),
        ("replay absent.json", "absent.json"),
        ("replay junk.txt --json", "not JSON"),
        ("replay .", "cannot be read"),
        ("hint junk.txt --seat 0", "not JSON"),
        ("play chess", "no game 'chess'"),
        ("play junk.txt", "not JSON"),
        ("play 2001 --seat 9", "no seat '9'"),
        ("play 2001 --bots nobody", "no bot 'nobody'"),
        ("play 2001 --save junk.txt", "exists"),
        ("play 2001 --save absent/game.json", "Cannot write"),
        ("play 2001 --resume", "no unfinished game"),
        ("replay \x1b[2J\udcff.json", "cannot be read"),
    ],
)
def test_bad_input_gets_one_clear_message_and_harms_no_file(line, cause):
    Path("junk.txt").write_text("not what was wanted")
    ran = odyssey(*line.split())
    assert (ran.status, ran.out) == (2, "")
    assert ran.err.startswith("Error: ")
    assert cause in ran.err
    assert len(ran.err.splitlines()) <= 2
    assert "\x1b" not in ran.err
    assert Path("junk.txt").read_text() == "not what was wanted"
