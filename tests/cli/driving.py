"""Running the `odyssey` command: in this process for speed, or in its own where that is the point."""

import io
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from unittest.mock import patch

import psutil
import pytest

from odyssey.cli.app import run

COMMAND = [sys.executable, "-m", "odyssey.cli"]
GAMES = ["2001", "stress-botics"]
QUICK = ["--bots", "random", "--jobs", "1"]


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """Keep saves and checkpoints out of the real home folder."""
    monkeypatch.chdir(tmp_path)
    for name in ("XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name))
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.delenv("FORCE_COLOR", raising=False)


@dataclass
class Ran:
    status: int
    out: str
    err: str

    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


def odyssey(*arguments, typed=""):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", io.StringIO(typed)):
        status = run([str(argument) for argument in arguments])
    return Ran(status, out.getvalue(), err.getvalue())


@contextmanager
def started(*command, **options):
    """A process in a group of its own, as a shell would start it. It and its children end with the block."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
    # A script's background job ignores Ctrl-C, and its children would inherit that.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: None)
    with subprocess.Popen([str(part) for part in command], start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, 9)


def finished(process):
    out, err = process.communicate(timeout=240)
    return Ran(process.returncode, out, err)


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.01)
    return found


def rows_in(path):
    return path.read_text().count("\n") - 1 if path.exists() else 0


def pool_workers(process):
    return [child for child in psutil.Process(process.pid).children() if "spawn_main" in " ".join(child.cmdline())]
