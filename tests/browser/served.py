"""A real `odyssey serve` for a browser to talk to."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass

import httpx

START_SECONDS = 60


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@dataclass
class Table:
    """A table as the server's own answer describes it."""

    server: "Server"
    id: str
    tokens: list
    watch_token: str
    host_token: str
    invites: list | None = None

    def token(self, seat):
        return self.watch_token if seat is None else self.tokens[seat]

    def url(self, seat):
        return f"{self.server.url}/t/{self.id}#{self.token(seat)}"

    def ask(self, seat, method="GET", path="", **body):
        return self.server.ask(method, f"/api/tables/{self.id}{path}", self.token(seat), **body)


class Server:
    def __init__(self, folder, *flags):
        """A flag may hold "{port}"."""
        self.folder = folder
        self.port = free_port()
        self.flags = [flag.format(port=self.port) for flag in flags]
        self.url = f"http://127.0.0.1:{self.port}"
        self._http = httpx.Client(base_url=self.url, trust_env=False, timeout=30)
        self._process = None

    def start(self):
        command = [sys.executable, "-m", "odyssey.cli", "serve", "--no-browser", "--pace", "0", "--alert-host", "none"]
        command += ["--port", str(self.port), "--db", str(self.folder / "tables.db"), *self.flags]
        log = self.folder / "server.log"
        with log.open("a") as output:
            self._process = subprocess.Popen(command, stdout=output, stderr=output, start_new_session=True)
        deadline = time.monotonic() + START_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                if self._http.get("/healthz").status_code == 200:
                    return self
            time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{log.read_text()}")

    def kill(self):
        """SIGKILL, for the server and its bot workers."""
        if self._process is not None:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self._http.close()

    def ask(self, method, path, token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        response = self._http.request(method, path, headers=headers, json=body or None)
        assert response.is_success, f"{method} {path}: {response.status_code} {response.text}"
        return response.json()

    def table(self, game, seats, **setup):
        """A started game. Each seat is "human" or "bot:NAME"; `setup` may hold options, edition and settings."""
        return Table(self, **self.ask("POST", "/api/tables", game=game, seats=seats, **setup))
