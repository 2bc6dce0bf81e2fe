"""A PostgreSQL server of our own, in a temporary folder, for tests and benchmarks."""

import fcntl
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg

_USUAL_PLACES = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)


class NoPostgres(Exception):
    pass


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _find():
    on_path = [Path(found).resolve().parent for found in [shutil.which("initdb")] if found]
    usual = [folder for pattern in _USUAL_PLACES for folder in sorted(Path("/").glob(pattern), reverse=True)]
    return next((folder for folder in on_path + usual if (folder / "postgres").exists()), None)


def _install_commands():
    as_root = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if shutil.which("apt-get"):
        quietly = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        return [[*quietly, "update"], [*quietly, "install", "-y", "--no-install-recommends", "postgresql"]]
    if shutil.which("dnf"):
        return [[*as_root, "dnf", "install", "-y", "postgresql-server"]]
    return [["brew", "install", "postgresql@17"]] if shutil.which("brew") else []


def programs():
    """The folder of PostgreSQL's programs, which are installed first if they are missing and that is possible."""
    if found := _find():
        return found
    complaint = "there is no apt-get, dnf or brew"
    # Test processes run side by side, and a package manager runs only once at a time.
    with (Path(tempfile.gettempdir()) / f"odyssey-postgres-{os.geteuid()}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for command in [] if _find() else _install_commands():
            try:
                complaint = subprocess.run(command, capture_output=True, text=True, timeout=600).stderr[-300:]
            except (OSError, subprocess.TimeoutExpired) as error:
                complaint = str(error)
    if found := _find():
        return found
    raise NoPostgres(f"PostgreSQL is not installed, and could not be: {complaint.strip()}")


class Postgres:
    def __init__(self):
        self._programs = programs()
        self._folder = Path(tempfile.mkdtemp(prefix="odyssey-postgres-"))
        self._process = None
        self._as_owner = {"cwd": self._folder}
        self.port = free_port()
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)
            self._as_owner |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

    def __enter__(self):
        options = ["-D", "data", "-U", "odyssey", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run([self._programs / "initdb", *options], check=True, capture_output=True, **self._as_owner)
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def url(self, name):
        return f"postgresql://odyssey@127.0.0.1:{self.port}/{name}"

    def empty_database(self):
        """The one database, emptied: making a new one each time takes hundreds of files."""
        with psycopg.connect(self.url("postgres")) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url("postgres")

    def start(self):
        command = [self._programs / "postgres", "-D", "data", "-p", str(self.port), "-h", "127.0.0.1", "-k", ""]
        log = self._folder / "log"
        with log.open("a") as output:
            self._process = subprocess.Popen(command, stdout=output, stderr=output, **self._as_owner)
        deadline = time.monotonic() + 120
        while True:
            try:
                return psycopg.connect(self.url("postgres")).close()
            except psycopg.OperationalError:
                assert self._process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.05)

    def crash(self):
        """Stop at once with no checkpoint, so that the next start recovers from the write-ahead log."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()
