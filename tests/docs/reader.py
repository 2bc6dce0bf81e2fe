"""A reader at a shell in an empty folder, who types the manual's commands with loopback for every other machine."""

import os
import pty
import re
import select
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx

from tests.cli.driving import finished, started, wait_for
from tests.docs.manual import ROOT
from tests.server.postgres import free_port
from tests.server.serving import PATIENCE, plain_environment

DATABASE = "postgresql://odyssey@db.example.org/odyssey"

# Every Python process that an example starts loads this first.
LOOPBACK_ONLY = """
import sys

def refuse_other_addresses(event, arguments):
    if event in ("socket.bind", "socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        if arguments[1][0] not in ("127.0.0.1", "::1", "localhost"):
            raise RuntimeError(f"An example tried {event} with {arguments[1]}, which is not loopback.")

sys.addaudithook(refuse_other_addresses)
"""


class Reader(ExitStack):
    """Servers run until the reader's `close`."""

    def __init__(self, home, database=None):
        super().__init__()
        self.folder, site = home / "work", home / "site"
        for name in ("examples", "scripts"):
            shutil.copytree(ROOT / name, self.folder / name)
        site.mkdir()
        (site / "sitecustomize.py").write_text(LOOPBACK_ONLY)
        self._logs = (home / f"{number}.log" for number in range(1000))
        self._stand_ins = {
            DATABASE: database,
            r"192\.168\.1\.1[01]": "127.0.0.1",
            r"--port 200\d": "--port 0",
            r"\b8786\b": str(free_port()),
            r"(fit_expert\.py .*)": r"\1 --effort 0.001",
            r"^pip install \.$": f"pip install --no-index --no-build-isolation --target {site} .",
        }
        environment = plain_environment(
            PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            PYTHONPATH=os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(site)])),
            XDG_DATA_HOME=str(home / "data"),
            XDG_CACHE_HOME=str(home / "cache"),
            DASK_TEMPORARY_DIRECTORY=str(home),
            BROWSER="true",
            ODYSSEY_PORT="0",
            ODYSSEY_WORKERS="1",
        )
        self._options = {"cwd": self.folder, "env": environment}

    def type(self, command):
        if re.search(r"\bodyssey serve\b", command):
            self.serve(command)
        elif command.startswith("odyssey play "):
            self._play(command)
        elif command.startswith("dask "):
            self._start(command, ready="Scheduler at|Registered to")
        else:
            self.run(*self._shell(command))

    def run(self, *command):
        with started(*command, stdin=subprocess.DEVNULL, **self._options) as process:
            ran = finished(process)
        assert ran.status == 0, f"{command}\n{ran.err}"

    def serve(self, command):
        """Returns its address, once it has served the page and made a table as its flags say it should."""
        url = self._start(command, ready=r"Odyssey Table is at (\S+)\n")[1]
        key, public_url = re.search(r"ODYSSEY_KEY=(\S+)", command), re.search(r"--public-url (\S+)", command)
        table = {"game": "2001", "seats": ["human"] * 3}
        with httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, verify=False) as http:
            assert "<script" in http.get("/").text
            assert http.get("/api/catalogue").json()["share_url"] == (public_url and public_url[1])
            if key:
                assert http.post("/api/tables", json=table).status_code == 401
                http.headers["Authorization"] = f"Bearer {key[1]}"
            assert http.post("/api/tables", json=table).status_code == 201
        return url

    def _shell(self, command):
        for printed, stand_in in self._stand_ins.items():
            command = re.sub(printed, stand_in or "", command)
        # libpq is not Python, so a database's address is checked here.
        assert not re.search(r"postgres(ql)?://(?!odyssey@127\.0\.0\.1:)", command), command
        return "bash", "-o", "pipefail", "-c", command

    def _start(self, command, ready):
        log = next(self._logs)
        with log.open("w") as output:
            process = started(*self._shell(command), stdout=output, stderr=output, **self._options)
            process = self.enter_context(process)

        def announced():
            assert process.poll() is None, f"{command}\n{log.read_text()}"
            return re.search(ready, log.read_text())

        return wait_for(announced)

    def _play(self, command):
        """At a terminal: accept each default, take the first action, and quit at the next decision."""
        keyboard, terminal = pty.openpty()
        self.callback(os.close, keyboard)
        self.callback(os.close, terminal)
        moves, screen = ["1", "quit"], b""
        with started(*self._shell(command), stdin=terminal, stderr=subprocess.STDOUT, **self._options) as process:
            while True:
                assert select.select([process.stdout], [], [], PATIENCE)[0], f"{command}\n{screen.decode()}"
                if not (more := os.read(process.stdout.fileno(), 2**16)):
                    break
                screen += more
                if screen.endswith(b"> "):
                    os.write(keyboard, f"{moves.pop(0)}\n".encode())
                elif screen.endswith((b"] ", b"see. ", b"screen. ")):
                    os.write(keyboard, b"\n")
            assert (process.wait(), moves) == (0, []), f"{command}\n{screen.decode()}"
        assert b"The game is saved" in screen
