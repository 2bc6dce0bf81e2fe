"""One suite for both databases."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from odyssey import InvalidInput
from odyssey.records.reading import parse_record
from odyssey.records.replay import check
from odyssey.server.storage import queries, schema
from odyssey.server.storage.copying import back_up, restore
from odyssey.server.storage.opening import connected, locate, prepare
from odyssey.server.storage.queries import Write
from tests.server.clients import GAMES, create, ok, refused
from tests.server.planting import mid_turn, moment, near_the_end, plant, two_at_once
from tests.server.serving import ServerThread, eventually


def run_sql(db, statement, **values):
    with connected(locate(db)) as connection:
        result = connection.execute(sa.text(statement), values)
        rows = result.all() if result.returns_rows else None
        connection.commit()
    return rows


def test_the_migrations_make_the_schema_even_when_run_at_once(db):
    database = locate(db)
    with ThreadPoolExecutor() as threads:
        list(threads.map(prepare, [database] * 3))
    with connected(database) as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []


def test_each_version_has_one_winner_and_a_loser_writes_nothing(db):
    prepare(locate(db))

    def attempt(write):
        with connected(locate(db)) as connection:
            won = queries.write(connection, write)
            connection.commit()
        return won

    assert attempt(Write("t", 1, "s", "first", snapshot="a", anchor="a", entries=["start"], setup_body="{}"))
    rivals = [Write("t", 2, "s", name, snapshot=name, first_entry=1, entries=[name, name]) for name in "wxyz"]
    with ThreadPoolExecutor() as threads:
        (winner,) = [write.document for write, won in zip(rivals, threads.map(attempt, rivals), strict=True) if won]
    with connected(locate(db)) as connection:
        assert queries.read(connection, "t", 0) == queries.Stored(
            2, "s", winner, winner, "a", 3, ["start", *winner * 2]
        )
        assert queries.read(connection, "t", 2).entries == [winner]
        queries.delete(connection, "t")
        assert [connection.execute(sa.select(table)).all() for table in schema.metadata.sorted_tables] == [[]] * 6


def test_a_due_table_is_claimed_once(db):
    prepare(locate(db))
    with connected(locate(db)) as connection:
        for name, wake_at in (("due", 100.125), ("later", 900.0), ("never", None)):
            queries.write(connection, Write(name, 1, "s", "{}", wake_at=wake_at, setup_body="{}"))
        due = queries.due(connection, 500)
        assert [queries.claim(connection, due, 503) for _ in range(2)] == [["due"], []]
        assert queries.due(connection, 1000) == {"due": 503, "later": 900}


def test_a_restart_keeps_a_half_made_turn_and_its_undo(db, game):
    state, (seat, action) = moment(game, mid_turn)
    with ServerThread(db) as first:
        party = plant(first, state)
        move = party.seats[seat].act(action)
        ok(party.seats[seat].post("/talk", text="Back in a moment", id="1"))
        before = party.everything()
    with ServerThread(db) as second:
        party = party.at(second)
        ok(party.seats[seat].post("/actions", **move))
        ok(party.seats[seat].post("/talk", text="Back in a moment", id="1"))
        assert party.everything() == before
        ok(party.seats[seat].post("/undo"))
        assert party.seats[seat].table()["view"] == state.view(seat)
        before = party.everything()
    with ServerThread(db) as third:
        assert party.at(third).everything() == before


def test_two_processes_need_no_sticky_routing(db, game):
    state, moves = moment(game, two_at_once)
    with ServerThread(db) as one, ServerThread(db) as two:
        party = plant(one, state)
        sides = [party, party.at(two)]
        assert sides[0].everything() == sides[1].everything()
        with sides[1].watcher.socket() as far, sides[0].watcher.socket() as near:
            sent = [(seat, party.seats[seat].first_move() | {"action": action}) for seat, action in moves]
            posts = [(side.seats[seat], move) for seat, move in sent for side in sides]
            with ThreadPoolExecutor() as threads:
                for response in threads.map(lambda post: post[0].post("/actions", **post[1]), posts):
                    ok(response)
            for turn in range(6):
                sides[turn % 2].play(1, seed=turn)
                assert sides[0].everything() == sides[1].everything()
            ok(party.seats[0].post("/talk", text="Can you hear me?"))
            latest = party.watcher.table()
            assert far.until(lambda table: table == latest) == near.until(lambda table: table == latest)
        assert one.metric("odyssey_moves_total") + two.metric("odyssey_moves_total") == 8

        with sides[1].seats[0].socket() as ended:
            ended.next()
            renewed = party.holder(ok(party.seats[0].post("/token"))["token"])
            assert ended.rest()[1] == 4401
        assert renewed.at(two).table()["seat"] == 0


def test_two_processes_make_each_bot_move_and_each_timeout_once(db):
    state, _ = near_the_end(GAMES[0], moves=60)
    with ServerThread(db) as one, ServerThread(db) as two:
        timed = create(one, GAMES[0], settings={"clock": 1})
        party = plant(one, state, bots=dict.fromkeys(range(3), "random"))
        for server in (one, two):  # Both think about every move, as they would if a lease had been lost.
            server.wake_bots(party.id)
        party.watcher.wait_for(lambda table: table["result"])
        record = parse_record(party.host.at(two).get("/record").content)
        assert check(record)
        timed.watcher.wait_for(lambda table: all(seat["bot"] for seat in table["seats"]))
        assert sorted(event["seat"] for event in timed.watcher.events() if event.get("what") == "clock") == [0, 1, 2]


def test_presence_is_shared_and_a_dead_processes_share_expires(postgres):
    db = postgres.empty_database()
    with ServerThread(db) as one, ServerThread(db) as two:
        party = create(one, GAMES[0])
        with party.watcher.at(two).socket() as watching:
            with party.seats[1].socket():
                watching.until(lambda table: table["seats"][1]["present"])
            watching.until(lambda table: not table["seats"][1]["present"])
            run_sql(db, "INSERT INTO presence VALUES (:id, 'dead', 4, :soon)", id=party.id, soon=time.time() + 1)
            if party.watcher.at(two).table()["seats"][2]["present"]:
                watching.until(lambda table: table["seats"][2]["present"])
                watching.until(lambda table: not table["seats"][2]["present"])
            eventually(lambda: not run_sql(db, "SELECT * FROM presence"))


@pytest.mark.parametrize("revision", ["9999", "a1b2c3"])
def test_a_newer_database_is_refused_untouched(db, revision):
    prepare(locate(db))
    run_sql(db, "UPDATE alembic_version SET version_num = :revision", revision=revision)
    path = locate(db).path
    before = path and path.read_bytes()
    with pytest.raises(InvalidInput, match="newer Odyssey Table"):
        prepare(locate(db))
    assert before == (path and path.read_bytes())
    assert run_sql(db, "SELECT version_num FROM alembic_version") == [(revision,)]


DAMAGE = [
    "UPDATE tables SET document = '{\"broken' WHERE id = :id",
    "UPDATE tables SET snapshot = '{\"position\": 7}' WHERE id = :id",
    "UPDATE tables SET snapshot = NULL WHERE id = :id",
    "UPDATE entries SET body = '[]' WHERE table_id = :id AND number = 1",
    "DELETE FROM entries WHERE table_id = :id AND number = 1",
]


def test_a_corrupt_table_stops_no_other(db, game):
    with ServerThread(db) as first:
        sound, *broken = [create(first, game) for _ in range(1 + len(DAMAGE))]
        for party in broken:
            party.play(2)
    for party, damage in zip(broken, DAMAGE, strict=True):
        run_sql(db, damage, id=party.id)
    run_sql(db, "UPDATE tables SET wake_at = 1")
    with ServerThread(db, key="club") as second:
        for party in broken:
            refused(party.at(second).seats[0].get(), 500, "table-damaged")
        sound.at(second).play(3)
        held = [{"id": party.id, "token": party.host.token} for party in (broken[0], sound)]
        found = ok(second.http.post("/api/my-tables", json={"tables": held}))["tables"]
        assert [it["error"] for it in found] == ["table-damaged", None]
        ok(broken[0].at(second).holder("club").request("DELETE"))
        refused(broken[0].at(second).host.get(), 401)


def test_a_backup_of_either_database_restores_into_the_other(db, postgres, tmp_path):
    file = tmp_path / "backup.db"
    target = str(tmp_path / "restored.db") if locate(db).path is None else postgres.empty_database()
    with ServerThread(db) as source:
        parties = [create(source, game) for game in GAMES]
        for party in parties:
            party.play(8)
        before = [party.everything() for party in parties]
        assert back_up(locate(db), file) == len(parties)
    assert file.stat().st_mode & 0o077 == 0
    saved = file.read_bytes()
    assert restore(file, locate(target), replace=False) == len(parties)
    with ServerThread(target) as restored:
        assert [party.at(restored).everything() for party in parties] == before
        for party in parties:
            party.at(restored).play(3)
    with pytest.raises(InvalidInput, match="already holds 2"):
        restore(file, locate(target), replace=False)
    restore(file, locate(target), replace=True)
    with ServerThread(target) as restored:
        assert [party.at(restored).everything() for party in parties] == before
    assert file.read_bytes() == saved
