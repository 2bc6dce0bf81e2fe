"""`odyssey serve`, `backup` and `restore`."""

import socket
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
import typer
from typer.testing import CliRunner

from odyssey import InvalidInput
from odyssey.cli.backup import backup
from odyssey.cli.restore import restore
from odyssey.cli.serve import serve
from odyssey.server import logs, network
from tests.server.clients import GAMES, create, ok
from tests.server.serving import ServerProcess, ServerThread


@pytest.fixture
def command(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ODYSSEY_DB", "tables.db")
    monkeypatch.setenv("ODYSSEY_PORT", "0")
    monkeypatch.setattr(logs, "write_logs_to_stderr", lambda level: None)
    app = typer.Typer()
    for function in (serve, backup, restore):
        app.command()(function)
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False).output


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--db", "mysql://somewhere/games"], "SQLite file's path or a postgresql"),
        (["--db", ":memory:"], "must be a file"),
        (["--db", "."], "cannot be used"),
        (["--db", "notes.txt"], "not a database"),
        (["--db", "notes.txt/tables.db"], "cannot be made"),
        (["--db", "other.db"], "another program's data"),
        (["--db", "postgresql://host:port/games"], "should read"),
        (["--public-url", "games.example.org"], "--public-url"),
        (["--public-url", "https://example.org/games"], "no path"),
        (["--trusted-proxy", "nginx"], "IP address"),
        (["--limit", "tabels=5"], "Did you mean 'tables'"),
        (["--limit", "tables=0"], "whole number from 1"),
        (["--pace", "nan"], "--pace"),
        (["--key", " "], "--key"),
    ],
    ids=str,
)
def test_a_bad_setting_gets_one_message_and_touches_nothing(command, tmp_path, flags, cause):
    (tmp_path / "notes.txt").write_text("My notes\n" * 100)
    with closing(sqlite3.connect("other.db")) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(InvalidInput, match=cause):
        command("serve", *flags)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_a_port_in_use_is_named(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(InvalidInput, match=f"Port {port} is in use"):
            command("serve", "--port", port)


def test_an_unreachable_database_is_named_without_its_password(command, postgres):
    url = postgres.url("missing").replace("odyssey@", "odyssey:hunter2@")
    with pytest.raises(InvalidInput, match="missing") as refusal:
        command("serve", "--db", url)
    assert "hunter2" not in str(refusal.value)


def test_the_address_to_share_is_a_home_networks(monkeypatch):
    known = {"lo": "127.0.0.1", "docker0": "192.168.0.1", "eth1": "10.1.2.3", "wlan0": "192.168.1.23"}
    adapters = [SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in known.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    everywhere = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 2001))
    assert network.network_url(everywhere) == "http://192.168.1.23:2001"
    assert network.own_url(everywhere) == "http://127.0.0.1:2001"
    assert network.network_url(SimpleNamespace(getsockname=lambda: ("127.0.0.1", 2001))) is None


def test_settings_come_from_the_environment_too(tmp_path):
    env = {"ODYSSEY_PUBLIC_URL": "HTTPS://Games.Example.org:443/", "ODYSSEY_LIMIT": "tables=1 talk-burst=5"}
    with ServerProcess(tmp_path / "new" / "tables.db", env=env) as server:
        assert server.greeting[1] == "Share this address: https://games.example.org\n"
        assert not ok(server.http.get("/api/catalogue"))["loopback_only"]
        create(server, GAMES[0])
        assert server.http.post("/api/lobbies", json={"game": GAMES[0]}).status_code == 429
    assert (tmp_path / "new" / "tables.db").stat().st_mode & 0o077 == 0


def test_backup_and_restore(command, tmp_path):
    with pytest.raises(InvalidInput, match="There is no file"):
        command("backup", "saved.db")
    with ServerThread("tables.db") as server:
        create(server, GAMES[0]).play(20)
    assert command("backup", "saved.db").startswith("Saved 1 table to saved.db")
    assert command("restore", "saved.db", "--db", "copy.db").startswith("Restored 1 table")
    (tmp_path / "cut.db").write_bytes((tmp_path / "saved.db").read_bytes()[:30_000])
    (tmp_path / "empty.db").touch()
    for words, cause in [
        (["backup", "saved.db"], "already exists"),
        (["backup", "nowhere/saved.db"], "cannot be written"),
        (["restore", "saved.db"], "--replace"),
        (["restore", "gone.db", "--db", "new.db"], "There is no file"),
        (["restore", "cut.db", "--db", "new.db"], "malformed"),
        (["restore", "empty.db", "--db", "new.db"], "no Odyssey Table data"),
    ]:
        with pytest.raises(InvalidInput, match=cause):
            command(*words)
    assert not (tmp_path / "new.db").exists()
