"""`odyssey tables`, and expiry."""

import shutil
import time

import pytest
import sqlalchemy as sa

from odyssey.server.storage import schema
from odyssey.server.storage.opening import connected, locate
from tests.cli.driving import odyssey
from tests.server.clients import GAMES, Holder, Party, create, ok, open_lobby, quick_start, refused
from tests.server.keep_database import FOLDER
from tests.server.serving import ROOMY, ServerThread, eventually
from tests.server.test_kept_databases import tables_of

GAME = GAMES[0]


@pytest.fixture(autouse=True)
def wide_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")


def tables(db, *words):
    return odyssey("tables", *words, "--db", db)


def listed(db):
    return {row["id"]: row["status"] for row in tables(db, "list", "--json").json()}


def one_of_each(server):
    finished = create(server, GAME)
    finished.abandon()
    return open_lobby(server, GAME)[0], create(server, GAME), finished


def days_pass(monkeypatch, days):
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + days * 24 * 3600)


def test_a_running_server_hears_of_a_reissue_and_a_pruning(db):
    with ServerThread(db) as server:
        party = quick_start(server, GAME, ["me", "friend", "me"], name="Ann")
        with party.seats[2].socket() as socket:
            socket.next()
            ran = tables(db, "reissue", f"{server.url}/t/{party.id}#lost", " ANN ", "--public-url", server.url)
            assert socket.rest()[1] == 4401
        address, _, invite = ran.out.splitlines()[1].partition("#")
        assert address == f"{server.url}/t/{party.id}"
        keys = ok(party.holder(invite).post("/join"))
        assert [party.holder(token).table()["seat"] for token in keys["tokens"]] == [0, 2]
        assert party.holder(keys["host_token"]).table()["role"] == "host"
        refused(party.host.get(), 401)
        assert "Whoever runs the server gave Ann" in party.seats[1].events()[-2]["text"]

        with party.seats[1].socket() as socket:
            socket.next()
            assert tables(db, "prune", party.id.upper()).out.endswith("Deleted 1 table.\n")
            assert socket.rest()[1] == 4401


def test_everyone_at_a_released_database_gets_back_in_with_the_server_stopped(tmp_path):
    db = shutil.copy(FOLDER / "0.1.0.db", tmp_path / "tables.db")
    kept = {name: table["created"] for name, table in tables_of(FOLDER / "0.1.0.db").items()}
    assert set(listed(db)) == {created["id"] for created in kept.values()}
    issued = [
        (created, tables(db, "reissue", created["id"], who, "--json").json())
        for name, created in kept.items()
        if name.startswith("2001")
        for who in [*[seat for seat, token in enumerate(created.get("tokens", [])) if token][:1], "host"]
    ]
    with ServerThread(db) as server:
        for created, link in issued:
            old, new = Party(server, created), Holder(server, link["id"], link["token"])
            if link["seat"] is None:
                assert new.table()["role"] == "host"
                refused(old.host.get(), 401)
            else:
                assert new.join().table()["seat"] == link["seat"]
                refused(old.seats[link["seat"]].get(), 401)


def test_the_hosts_new_key_opens_every_game_of_a_series(server):
    series = [create(server, GAME)]
    for _ in range(2):
        series[-1].abandon()
        series.append(Party(server, series[-1].created | ok(series[-1].host.post("/rematch"))))
    token = tables(server.db, "reissue", series[-1].id, "host", "--json").json()["token"]
    for party in series:
        assert party.holder(token).table()["role"] == "host"
        refused(party.host.get(), 401)
        ok(party.seats[0].get())


def test_a_full_server_says_how_to_make_room_and_pruning_makes_it(tmp_path, monkeypatch):
    db = tmp_path / "tables.db"
    with ServerThread(db, ROOMY | {"tables": 3}) as server:
        lobby, playing, finished = one_of_each(server)
        full = server.http.post("/api/lobbies", json={"game": GAME})
        assert "odyssey tables prune" in refused(full, 429)["message"]
        assert listed(db) == {lobby.id: "lobby", playing.id: "playing", finished.id: "finished"}
        assert tables(db, "prune", "--older-than", 1).out == "Deleted no tables.\n"
        days_pass(monkeypatch, 2)
        assert tables(db, "prune", "--older-than", 1, "--dry-run").out.endswith("Would delete 2 tables.\n")
        assert tables(db, "prune", "--older-than", 1).out.endswith("Deleted 2 tables.\n")
        fresh, _ = open_lobby(server, GAME)
        assert set(listed(db)) == {playing.id, fresh.id}
        tables(db, "prune", "--older-than", 1, "--in-progress")
        assert set(listed(db)) == {fresh.id}


def test_idle_lobbies_and_finished_games_expire_if_asked_with_their_rematches(tmp_path, monkeypatch):
    db = tmp_path / "tables.db"
    with ServerThread(db) as server:
        _, playing, finished = one_of_each(server)
        Party(server, finished.created | ok(finished.host.post("/rematch"))).abandon()
        days_pass(monkeypatch, 8)
        recent, _ = open_lobby(server, GAME)
    with ServerThread(db, expire_days=7):
        eventually(lambda: set(listed(db)) == {playing.id, recent.id})


def test_the_list_holds_no_secret_and_survives_damage_and_strange_names(tmp_path):
    db = tmp_path / "tables.db"
    with ServerThread(db) as server:
        party, broken = quick_start(server, GAME, ["me", "friend", "bot:easy"], name="[red]Zoë"), create(server, GAME)
        ok(party.seats[0].request("PUT", "/notes", json={"text": "my plan"}))
    with connected(locate(str(db))) as connection:
        connection.execute(sa.update(schema.tables).where(schema.tables.c.id == broken.id).values(document="{"))
        connection.commit()
    shown = tables(db, "list").out
    assert "0 [red]Zoë (HAL), 1 Friend 1 (Bowman)" in shown and "damaged" in shown and "my plan" not in shown
    assert "cannot be read" in tables(db, "reissue", broken.id, 0).err
    tables(db, "prune", broken.id)
    assert set(listed(db)) == {party.id}


def test_bad_input_is_named_and_changes_nothing(server, tmp_path):
    party = quick_start(server, GAME, ["me", "friend", "bot:easy"], name="Friend 1")
    rematched = create(server, GAME)
    rematched.abandon()
    next_id = ok(rematched.host.post("/rematch"))["id"]
    for words, cause in [
        (["reissue", party.id], "0 for Friend 1 (HAL), 1 for Friend 1 (Bowman), host"),
        (["reissue", party.id, 2], "No person at this table is '2'"),
        (["reissue", party.id, "friend 1"], "Several people"),
        (["reissue", "nowhere", 0], "There is no table 'nowhere'"),
        (["reissue", rematched.id, 0], next_id),
        (["prune"], "--older-than DAYS"),
        (["prune", party.id, "--older-than", 1], "either"),
        (["prune", "--older-than", "nan"], "from 0 to"),
        (["prune", party.id, "nowhere"], "There is no table 'nowhere'"),
    ]:
        ran = tables(server.db, *words)
        assert (ran.status, ran.out) == (2, "") and cause in ran.err, words
    assert [seat.table()["seat"] for seat in party.seats[:2]] == [0, 1]
    assert "There is no database" in tables(tmp_path / "none.db", "list").err
    assert not (tmp_path / "none.db").exists()
