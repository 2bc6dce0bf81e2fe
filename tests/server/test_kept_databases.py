"""Every release's database opens through the migrations, shows what it showed, and plays on."""

import json
import shutil

import pytest
import sqlalchemy as sa

from odyssey.records.reading import parse_record
from odyssey.records.replay import check
from odyssey.server.storage import schema
from odyssey.server.storage.copying import back_up, restore
from odyssey.server.storage.opening import connected, locate, prepare
from tests.server.clients import Holder, Party, ok, refused
from tests.server.keep_database import FOLDER, told
from tests.server.serving import ServerThread

KEPT = sorted(FOLDER.glob("*.db"))


def tables_of(kept):
    return json.loads(kept.with_suffix(".json").read_text(encoding="utf-8"))


def test_the_first_release_kept_finished_and_unfinished_games_of_both_titles():
    kinds = {(name.split()[0], table["told"][0]["status"]) for name, table in tables_of(FOLDER / "0.1.0.db").items()}
    assert kinds == {
        (game, status) for game in ("2001", "stress-botics") for status in ("lobby", "playing", "finished")
    }


@pytest.mark.parametrize("moves", [6, pytest.param(10**6, marks=pytest.mark.long)])
@pytest.mark.parametrize("kept", KEPT, ids=lambda kept: kept.stem)
def test_a_kept_database_opens_and_plays_on(kept, db, moves):
    if locate(db).path is None:
        restore(kept, locate(db), replace=False)
    else:
        shutil.copy(kept, db)
    with ServerThread(db) as server:
        for name, table in tables_of(kept).items():
            party = Party(server, table["created"])
            assert told(party) == table["told"], name
            if party.host.table()["status"] == "lobby":
                ok(party.host.post("/lobby/start"))
            party.play(moves)
            if party.host.table()["result"] is None:
                party.abandon()
            record = parse_record(party.host.get("/record").content)
            check(record)
            assert sum("action" in step for step in record["steps"]) > 0, name


@pytest.mark.parametrize("kept", sorted(FOLDER.glob("links/*.db")), ids=lambda kept: kept.stem)
def test_a_releases_half_used_links_still_lead_where_they_did(kept, tmp_path):
    with ServerThread(shutil.copy(kept, tmp_path)) as server:
        parties = {name: Party(server, created) for name, created in tables_of(kept).items()}

        party = parties["invited"]
        invitation = party.holder(party.created["invites"][2])
        assert invitation.join().table()["seat"] == 2
        refused(invitation.post("/join"), 401)
        keys = ok(party.seats[1].post("/token"))
        assert sorted(party.holder(token).table()["seat"] for token in keys["tokens"]) == [0, 1]
        assert party.holder(keys["host_token"]).table()["role"] == "host"

        party = parties["reissuing"]
        invitation = party.holder(party.created["invite"])
        refused(invitation.post("/join"), 409, "not-agreed")
        (request,) = party.seats[2].table()["proposals"]
        assert ok(party.seats[2].post(f"/proposals/{request['id']}", agree=True))["done"]
        assert invitation.join().table()["seat"] == 1
        refused(party.seats[1].get(), 401)

        party = parties["rematched"]
        assert party.watcher.table()["rematch"] == party.created["rematch"]
        at_the_rematch = [Holder(server, party.created["rematch"], seat.token) for seat in party.seats]
        assert [seat.table()["seat"] for seat in at_the_rematch] == [1, 2, 0]

        party = parties["lobby"]
        assert party.seats[0].table()["mine"]["is_host"]
        guest = party.holder(party.created["invite"]).join()
        ok(party.host.post("/lobby/start"))
        assert (guest.table()["seat"], guest.table()["status"]) == (1, "playing")


@pytest.mark.parametrize("through_a_backup", [False, True])
def test_signing_out_at_a_released_rematch_reaches_the_game_before(db, tmp_path, through_a_backup):
    kept = FOLDER / "links" / "0.1.0.db"
    created = tables_of(kept)["rematched"]
    prepare(locate(db), "0001")
    with connected(locate(shutil.copy(kept, tmp_path))) as reading, connected(locate(db)) as writing:
        for table in (schema.setups, schema.tables, schema.entries):
            writing.execute(sa.insert(table), [dict(row) for row in reading.execute(sa.select(table)).mappings()])
        damaged = tables_of(kept)["lobby"]["id"]
        writing.execute(sa.update(schema.tables).where(schema.tables.c.id == damaged).values(document="{"))
        writing.commit()
    if through_a_backup:
        back_up(locate(db), tmp_path / "backup.db")
        db = tmp_path / "backup.db"
    with ServerThread(db) as server:
        party = Party(server, created)
        keys = ok(Holder(server, created["rematch"], party.seats[0].token).post("/token"))
        assert party.holder(keys["token"]).table()["seat"] == 0
        assert party.holder(keys["host_token"]).table()["role"] == "host"
        for old in (party.seats[0], party.host):
            refused(old.get(), 401)
