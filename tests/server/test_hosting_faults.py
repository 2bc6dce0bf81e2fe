"""What goes wrong around a server: damaged and replaced files, full disks, PostgreSQL's settings and proxies."""

import asyncio
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import psutil
import psycopg
import pytest
import sqlalchemy as sa
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from odyssey import InvalidInput
from odyssey.records.reading import SIZE_LIMIT, parse_record
from odyssey.server.running import make_server
from odyssey.server.settings import Settings
from odyssey.server.storage import schema
from odyssey.server.storage.copying import back_up, restore
from odyssey.server.storage.opening import connected, locate, prepare
from odyssey.server.tables import journal
from tests.server.clients import GAMES, Party, create, ok, refused
from tests.server.keep_database import FOLDER, told
from tests.server.serving import ServerProcess, ServerThread
from tests.server.test_kept_databases import tables_of

RELEASED = FOLDER / "0.1.0.db"


def first(db, statement, patient=False):
    engine = locate(str(db)).engine(patient=patient)
    with engine.connect() as connection:
        found = connection.exec_driver_sql(statement).scalar()
    engine.dispose()
    return found


def test_a_damaged_database_gets_no_backup_and_the_message_says_why(tmp_path):
    db = Path(shutil.copy(RELEASED, tmp_path / "tables.db"))
    with closing(sqlite3.connect(db)) as connection:
        query = "SELECT (rootpage - 1) * page_size FROM sqlite_master, pragma_page_size WHERE name = 'entries'"
        (offset,) = connection.execute(query).fetchone()
    with db.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 200)
    with pytest.raises(InvalidInput, match=r"tables\.db is damaged \(.+\), and no backup was made"):
        back_up(locate(str(db)), tmp_path / "backup.db")
    assert not list(tmp_path.glob("*backup*"))


def test_a_backup_moved_over_a_killed_servers_file_is_not_mixed_with_the_old_log(tmp_path):
    db, backup, wal = (tmp_path / name for name in ("tables.db", "backup.db", "tables.db-wal"))
    with ServerThread(db) as server:
        party = create(server, GAMES[0])
        before = party.everything()
        back_up(locate(str(db)), backup)
        party.play(8)
        left_behind = wal.read_bytes()
    wal.write_bytes(left_behind)
    backup.replace(db)
    with ServerThread(db) as server:
        assert party.at(server).everything() == before
    assert first(db, "PRAGMA integrity_check") == "ok"
    assert [kept.read_bytes() for kept in tmp_path.glob("*.replaced-*")] == [left_behind]


def test_a_file_swapped_under_a_live_server_keeps_both_databases_whole(tmp_path):
    db, older, aside = (tmp_path / name for name in ("tables.db", "older.db", "aside.db"))
    with ServerThread(db) as server:
        party = create(server, GAMES[0])
        before = party.everything()
    shutil.copy(db, older)
    with ServerThread(db) as server:
        party.at(server).play(8)
        after = party.at(server).everything()
        db.rename(aside)
        older.rename(db)
        refused(server.http.get("/healthz"), 503)
    for file, expected in ((db, before), (aside, after)):
        with ServerThread(file) as server:
            assert party.at(server).everything() == expected


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's file size, which only Linux can.")
def test_a_server_with_a_full_disk_is_not_ready(tmp_path):
    with ServerProcess(tmp_path / "tables.db") as server:
        process = psutil.Process(server.process.pid)
        room = process.rlimit(psutil.RLIMIT_FSIZE)
        ok(server.http.get("/healthz"))
        process.rlimit(psutil.RLIMIT_FSIZE, (1, room[1]))
        assert "disk" in refused(server.http.get("/healthz"), 503)["message"]
        process.rlimit(psutil.RLIMIT_FSIZE, room)
        ok(server.http.get("/healthz"))


@pytest.mark.parametrize("limit", [200_000, pytest.param(SIZE_LIMIT, marks=pytest.mark.long)])
def test_a_table_that_is_filled_with_long_talk_still_ends_and_gives_a_record_that_opens(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(journal, "SIZE_LIMIT", limit)
    with ServerThread(tmp_path / "tables.db", {"talk_burst": 10_000, "request_burst": 10_000}) as server:
        party = create(server, "2001")
        while (answer := party.seats[1].post("/talk", text="🚀ж" * 250)).status_code == 200:
            pass
        refused(answer, 409, "log-full")
        party.play(3)
        party.abandon()
        record = party.watcher.get("/record").content
    assert limit / 2 < len(record) < limit and parse_record(record)


def test_sqlite_flushes_past_the_drives_cache(tmp_path):
    assert [first(tmp_path / "tables.db", f"PRAGMA {name}") for name in ("fullfsync", "synchronous")] == [1, 2]


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_postgresql_in_any_encoding_keeps_every_letter(postgres, encoding, tmp_path):
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {encoding} ENCODING '{encoding}' TEMPLATE template0")
    db, line = postgres.url(encoding.lower()), "é \\é Привет 🚀"
    with ServerThread(db) as server:
        party = create(server, GAMES[0])
        ok(party.seats[1].post("/talk", text=line))
    back_up(locate(db), tmp_path / "backup.db")
    for where in (db, tmp_path / "backup.db"):
        with ServerThread(where) as server:
            assert party.at(server).seats[1].events()[-1]["text"] == line


def test_libpqs_keywords_name_a_database_and_never_a_file(postgres, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    postgres.empty_database()
    database = locate(f"password='hunter 2://' host=127.0.0.1 port = {postgres.port} user=odyssey dbname=postgres")
    prepare(database)
    assert first(postgres.url("postgres"), "SELECT version_num FROM alembic_version") == schema.REVISION
    assert str(database) == postgres.url("postgres") and "hunter" not in repr(database)
    with pytest.raises(InvalidInput, match="should read") as refusal:
        locate("host=127.0.0.1 password=hunter two")
    assert "two" not in str(refusal.value) and not list(tmp_path.iterdir())
    assert locate("./user=me.db").path == tmp_path / "user=me.db"


@pytest.mark.parametrize("scheme", ["postgresql", "Postgres", "postgresql+psycopg"])
def test_a_url_reads_as_libpq_reads_it(scheme):
    parameters = locate(f"{scheme}://me:a/b%40c@one:1,two:2/games?sslmode=require").parameters
    expected = {"user": "me", "password": "a/b@c", "host": "one,two", "port": "1,2", "dbname": "games"}
    assert parameters == expected | {"sslmode": "require"}


def test_the_operators_options_and_our_timeouts_both_hold(postgres, monkeypatch):
    db = postgres.empty_database()
    settings = "SELECT current_setting('search_path') || ' ' || current_setting('statement_timeout')"
    assert first(f"{db}?options=-csearch_path%3Dclub", settings) == "club 15s"
    monkeypatch.setenv("PGOPTIONS", "-c search_path=club")
    assert (first(db, settings), first(db, settings, patient=True)) == ("club 15s", "club 0")
    monkeypatch.setenv("PGOPTIONS", "-c search_path=club -c statement_timeout=1min")
    assert first(db, settings) == "club 1min"


def test_the_releases_postgresql_database_backs_up_and_migrates(postgres, tmp_path):
    db = postgres.empty_database()
    restore(RELEASED, locate(db), replace=False)
    with connected(locate(db)) as connection:
        connection.execute(sa.text("DROP TABLE push_keys, probe; UPDATE alembic_version SET version_num = '0001'"))
        connection.commit()
    assert back_up(locate(db), tmp_path / "backup.db") == len(tables_of(RELEASED))
    assert first(db, "SELECT version_num FROM alembic_version") == "0001"
    with ServerThread(db) as server:
        ok(server.http.get("/healthz"))
        for table in tables_of(RELEASED).values():
            assert told(Party(server, table["created"])) == table["told"]
    assert first(db, "SELECT version_num FROM alembic_version") == schema.REVISION


@pytest.mark.parametrize(
    ("peer", "trusted"), [("127.0.0.1", True), ("::ffff:127.0.0.1", True), ("::ffff:127.0.0.2", False)]
)
def test_a_proxy_is_trusted_by_a_listener_on_both_families(tmp_path, peer, trusted):
    settings = Settings(db=str(tmp_path / "tables.db"), trusted_proxies=("127.0.0.1/32",))
    config = make_server(settings, lambda: None).config
    scope = {"type": "http", "client": (peer, 1), "headers": [(b"x-forwarded-for", b"127.9.9.9")]}

    async def nothing(*_):
        pass

    asyncio.run(ProxyHeadersMiddleware(nothing, config.forwarded_allow_ips)(scope, None, None))
    assert scope["client"][0] == ("127.9.9.9" if trusted else peer)
