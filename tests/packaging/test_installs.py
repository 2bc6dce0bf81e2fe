"""Installed outside the checkout, `odyssey` serves the page and plays a game."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.browser.served import Server
from tests.cli.driving import started

ROOT = Path(__file__).parents[2]


def run(*command, **environment):
    ran = subprocess.run([*map(str, command)], env=os.environ | environment, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


@pytest.fixture
def wheel():
    built = sorted((ROOT / ".work" / "wheel").glob("*.whl"))
    if not built and not os.environ.get("CI"):
        pytest.skip("no wheel has been built: run `make compiled`")
    return built[0]


@pytest.fixture
def away(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.delenv("ODYSSEY_STATIC", raising=False)
    return tmp_path


def check_install(python, home, monkeypatch):
    """Returns what `--version` says. Nothing is on PATH, so Node is not."""
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(sys, "executable", str(python))
    assert Path(run(python, "-c", "import odyssey; print(odyssey.__file__)")).is_relative_to(home)
    for game in ("2001", "stress-botics"):
        played = run(python, "-m", "odyssey.cli", "simulate", game, "--games", 1, "--bots", "easy", "--json")
        assert (json.loads(played)["games"], json.loads(played)["unfinished"]) == (1, 0)
    with Server(home) as server, httpx.Client(base_url=server.url, trust_env=False) as http:
        script = re.search(r'<script[^>]* src="([^"]+)"', http.get("/").text)[1]
        assert "javascript" in http.get(script).headers["content-type"]
        table = server.table("2001", ["human"] * 3)
        while (seen := table.ask(None))["result"] is None:
            seat = seen["waiting"][0]
            decision = table.ask(seat)["decision"]
            table.ask(seat, "POST", "/actions", decision=decision["id"], action=decision["actions"][0]["name"])
        assert table.ask(None, path="/record")["result"]["winners"] == seen["result"]["winners"]
    return run(python, "-m", "odyssey.cli", "--version")


def test_the_wheel_holds_all_that_it_needs(wheel, away, monkeypatch):
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", away / "site", wheel)
    monkeypatch.setenv("PYTHONPATH", str(away / "site"))
    version = check_install(sys.executable, away, monkeypatch)
    assert "compiled" in version or os.environ.get("ODYSSEY_COMPILE") != "1"


@pytest.mark.long
def test_the_wheel_names_every_library_that_it_needs(wheel, away, monkeypatch):
    run(sys.executable, "-m", "venv", away / "venv")
    run(away / "venv/bin/pip", "install", wheel)
    assert run(away / "venv/bin/odyssey", "rules", "2001", "monolith")
    check_install(away / "venv/bin/python", away, monkeypatch)


@pytest.mark.long
def test_a_git_url_installs_on_a_machine_with_no_c_compiler(away, monkeypatch):
    run(sys.executable, "-m", "venv", away / "venv")
    run(away / "venv/bin/pip", "install", f"git+{ROOT.as_uri()}", CC="no-such-cc", ODYSSEY_COMPILE="")
    assert "interpreted" in check_install(away / "venv/bin/python", away, monkeypatch)


@pytest.mark.long
def test_make_run_sets_itself_up_and_serves(away):
    command = ["make", "--silent", "-C", ROOT, "run", f"ARGS=--port 0 --no-browser --db {away / 'tables.db'}"]
    with started(*command, stderr=None) as process:
        url = next(line for line in process.stdout if line.startswith("Odyssey Table is at ")).split()[-1]
        assert "<script" in httpx.get(url, trust_env=False, timeout=90).text


@pytest.mark.parametrize(("missing", "cause"), [("node", "Node 20 or newer"), ("python3", "Python 3.11 or newer")])
def test_a_missing_tool_gets_one_clear_message(missing, cause, tmp_path):
    tools = {"python3": sys.executable, "node": shutil.which("node"), "npm": shutil.which("npm")}
    for name in tools.keys() - {missing}:
        (tmp_path / name).symlink_to(tools[name])
    check = [ROOT / "scripts" / "check-tools.sh", "python3"]
    ran = subprocess.run(check, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr.count("\n")) == (2, 1)
    assert cause in ran.stderr


def test_no_lock_file_records_a_registry():
    assert '"resolved"' not in (ROOT / "web" / "package-lock.json").read_text(encoding="utf-8")
