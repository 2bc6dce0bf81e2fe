"""Real servers on loopback: in a thread, which is quick, or as a process that can be killed."""

import asyncio
import os
import socket
import subprocess
import sys
import threading
import time

import httpx

from odyssey.server import network
from odyssey.server.running import make_server
from odyssey.server.settings import Limits, Settings

PATIENCE = 90
"""Seconds to wait for what must happen. It is long only so that a busy machine fails no test."""

ROOMY = {"stranger_burst": 10**9, "create_burst": 10**9, "request_burst": 10**9, "talk_burst": 10**9}


def eventually(check):
    deadline = time.monotonic() + PATIENCE
    while not (found := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


class Served:
    db: str
    url: str
    http: httpx.Client

    def _reach(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, verify=False)

    def metric(self, name):
        lines = self.http.get("/metrics").text.splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(name))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self.http.close()


class ServerThread(Served):
    def __init__(self, db, limits=ROOMY, send_buffer=None, **settings):
        self.db = str(db)
        listener = network.listen("127.0.0.1", 0)
        if send_buffer:  # Left alone, the system holds megabytes for a reader before the server feels it.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, send_buffer)
        self._started = threading.Event()
        settings = Settings(
            db=self.db, limits=Limits(**limits), **{"pace": 0, "workers": 1, "alert_hosts": ()} | settings
        )
        self._server = make_server(settings, self._ready)
        self.services = self._server.config.app.state.services
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._reach(network.own_url(listener))
        self._thread.start()
        assert self._started.wait(PATIENCE)

    def _ready(self):
        self._loop = asyncio.get_running_loop()
        self._started.set()

    def wake_bots(self, table_id):
        self._loop.call_soon_threadsafe(self.services.driver.wake, table_id)

    def stop(self):
        self._server.should_exit = True
        self._thread.join(PATIENCE)
        assert not self._thread.is_alive()


def serve_command(*flags):
    return [sys.executable, "-m", "odyssey.cli", "serve", "--no-browser", *map(str, flags)]


def plain_environment(**more):
    return {name: value for name, value in os.environ.items() if not name.startswith("ODYSSEY_")} | more


class ServerProcess(Served):
    """`odyssey serve`. Started again, it takes the same port."""

    def __init__(self, db, *flags, log=subprocess.DEVNULL, env=None):
        self.db = str(db)
        self.port = 0
        self._flags = ["--db", db, "--pace", 0, "--alert-host", "none", *flags]
        self._popen = {"stdout": subprocess.PIPE, "stderr": log, "text": True, "env": plain_environment(**env or {})}
        self._reach(self.start())

    def start(self):
        self.process = subprocess.Popen(serve_command("--port", self.port, *self._flags), **self._popen)
        self.greeting = [self.process.stdout.readline() for _ in range(3)]
        assert self.greeting[0].startswith("Odyssey Table is at "), "the server did not start"
        url = self.greeting[0].split()[-1]
        self.port = int(url.rpartition(":")[2])
        return url

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def stop(self):
        self.process.terminate()
        status = self.process.wait(PATIENCE)
        self.process.stdout.close()
        return status
