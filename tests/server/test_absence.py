"""One absent player never kills a game."""

import sqlite3
import time
from contextlib import closing

import odyssey
from odyssey.records.reading import STEP_LIMIT, parse_record
from odyssey.records.replay import check
from odyssey.server.tables import play
from tests.server.clients import create, ok, refused
from tests.server.planting import mid_turn, moment, plant, seated_draft, stored
from tests.server.serving import ServerThread, eventually


def present(table):
    return [seat["present"] for seat in table["seats"]]


def notices(party):
    return [event["what"] for event in party.watcher.events() if event["type"] == "table"]


def test_presence_follows_a_seats_sockets(server, game):
    party = create(server, game)
    with party.watcher.socket() as watching:
        assert present(watching.next()) == [False, False, False]
        with party.seats[1].socket() as first:
            with party.seats[1].socket() as second:
                assert present(first.next()) == present(second.next()) == [False, True, False]
            assert present(watching.next()) == [False, True, False]
        assert present(watching.next()) == [False, False, False]


def test_a_bot_stands_in_until_the_seat_is_taken_back(server, game):
    party = create(server, game)
    away = party.actor()
    number, move = away.table()["seat"], away.first_move()
    refused(away.request("PUT", "/stand-in", json={"bot": "genius"}), 422)
    ok(away.request("PUT", "/stand-in", json={"bot": "random"}))
    table = away.wait_for(lambda table: number not in table["waiting"])
    assert (table["seats"][number]["bot"], table["decision"]) == ("random", None)
    refused(away.post("/actions", decision=move["decision"], action="something else"), 409)
    ok(away.request("DELETE", "/stand-in"))
    while not away.table()["decision"]:
        party.play(1)
    away.act()
    assert notices(party) == ["stand-in", "back"]


def test_abandoning_needs_everyone_who_is_still_playing(server, game):
    party = create(server, game)
    assert not ok(party.seats[0].post("/proposals", kind="abandon"))["done"]
    assert not ok(party.seats[1].post("/proposals", kind="abandon"))["done"]
    assert party.watcher.table()["proposals"][0]["waiting"] == [2]
    ok(party.seats[2].post("/resign"))
    table = party.watcher.table()
    assert (table["result"]["reason"], table["result"]["winners"], table["waiting"]) == ("abandoned", [], [])
    assert check(parse_record(party.host.get("/record").content))


def test_a_game_that_nobody_ends_is_abandoned_while_its_record_can_still_be_opened(game):
    draft = stored(seated_draft(odyssey.load(game, players=3).new_state(1))[0])
    draft.table.journal.length = STEP_LIMIT - 105
    while not draft.document.result:
        seat = draft.document.to_act()[0]
        play.make_move(draft, seat, draft.table.state.legal_actions(seat)[0], by_person=False)
        draft = stored(draft)
    assert draft.document.result["reason"] == "abandoned" and draft.table.journal.length <= STEP_LIMIT


def test_after_a_resignation_a_bot_plays_on_while_any_person_is_left(server, game):
    party = create(server, game, ["human", "human", "bot:random"])
    first, second, _ = party.seats
    ok(first.post("/resign"))
    assert second.table()["seats"][0]["bot"] and second.table()["result"] is None
    refused(first.request("DELETE", "/stand-in"), 409, "resigned")
    refused(first.post("/talk", text="I hold logic-7"), 409, "resigned")
    ok(second.post("/resign"))
    assert first.table()["result"]["reason"] == "resigned"


def test_with_two_players_a_resignation_is_the_others_win(server):
    party = create(server, "stress-botics", ["human", "human"])
    ok(party.seats[0].post("/resign"))
    assert party.watcher.table()["result"]["winners"] == [1]


def test_the_clock_is_for_a_whole_turn_and_undo_buys_no_time(server, game):
    state, (seat, action) = moment(game, mid_turn)
    began = time.time()
    player = plant(server, state, clock=600).seats[seat]
    deadlines = [it["deadline"] for it in player.table()["seats"]]
    assert [deadline is not None for deadline in deadlines] == [number == seat for number in range(3)]
    assert began + 599 < deadlines[seat] < time.time() + 601
    player.act(action)
    ok(player.post("/undo"))
    assert [it["deadline"] for it in player.table()["seats"]] == deadlines


def test_a_clock_runs_out_with_nobody_looking_and_across_a_restart(tmp_path, game):
    state, (seat, _) = moment(game, mid_turn)
    with ServerThread(tmp_path / "tables.db") as first:
        pass
    party = plant(first, state, clock=1)

    def stored_steps():
        with closing(sqlite3.connect(first.db)) as connection:
            query = "SELECT json_extract(body, '$.step.action') IS NOT NULL FROM entries WHERE number > 0"
            return [is_move for (is_move,) in connection.execute(query)]

    with ServerThread(first.db) as second:
        eventually(lambda: any(stored_steps()))
        assert second.metric("odyssey_request_seconds_count") == 0
        clock = next(event for event in party.at(second).watcher.events() if event["type"] == "table")
        assert (clock["what"], clock["seat"]) == ("clock", seat)
