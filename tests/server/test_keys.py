"""A person's keys begin and end together, and what a seat keeps for itself follows them."""

import json

import pytest

from odyssey.server.schemas.play import NOTES_LIMIT
from tests.server.clients import GAMES, Holder, create, ok, open_lobby, quick_start, refused
from tests.server.planting import mid_turn, moment, plant

GAME = GAMES[0]
SECRET = "a-secret-of-enough-length"


def roles(server, table_id, keys):
    tables = [Holder(server, table_id, token).table() for token in [*keys["tokens"], keys["host_token"]]]
    return sorted(table["seat"] for table in tables[:-1]), tables[-1]["role"]


@pytest.mark.parametrize("signs_out_at", [0, 1, 2])
def test_signing_out_moves_every_seat_the_hosts_powers_and_the_rematches(server, signs_out_at):
    party = quick_start(server, GAME, ["me", "friend", "me"])
    first, friend, second = party.seats
    series = [party.id]
    for _ in range(2):
        for holder in (first, friend):
            ok(Holder(server, series[-1], holder.token).post("/proposals", kind="abandon"))
        series.append(ok(Holder(server, series[-1], friend.token).post("/rematch"))["id"])
    keys = ok(Holder(server, series[signs_out_at], second.token).post("/token"))
    for table_id, seats in zip(series, ([0, 2], [0, 1], [1, 2]), strict=True):
        assert roles(server, table_id, keys) == (seats, "host")
        for old in (first, second, party.host):
            assert "signed out" in refused(Holder(server, table_id, old.token).get(), 401)["message"]
        ok(Holder(server, table_id, friend.token).get())


def test_the_hosts_key_alone_gets_no_hand_by_signing_out(server):
    party = quick_start(server, GAME, ["me", "friend", "me"])
    keys = ok(party.host.post("/token"))
    assert keys["tokens"] == [] and party.holder(keys["host_token"]).table()["role"] == "host"
    ok(party.seats[0].get())


@pytest.mark.parametrize("route", ["/join", "/token"])
def test_a_trade_whose_reply_was_lost_is_sent_again_and_by_nobody_else(server, route):
    party = create(server, GAME, ["me", "friend", "me"], "/api/quick-start")
    trader = party.holder(party.created["invites"][1]) if route == "/join" else party.seats[0]
    keys = ok(trader.post(route, secret=SECRET))
    assert ok(trader.post(route, secret=SECRET)) == keys
    for guess in ({}, {"secret": SECRET[::-1]}):
        refused(trader.post(route, **guess), 401)
    ok(party.holder(keys["token"]).post("/token"))
    refused(trader.post(route, secret=SECRET), 401)


def test_a_lobby_seat_is_not_taken_twice_by_a_second_try(server):
    _, invited = open_lobby(server, GAME)
    assert invited.join(secret=SECRET).token == invited.join(secret=SECRET).token
    assert [seat["open"] for seat in invited.table()["seats"]] == [False, True, True]


def test_a_host_who_lost_everything_gets_it_all_back_through_a_friend(server):
    party = quick_start(server, GAME, ["me", "friend", "friend", "me"])
    party.abandon()
    next_id = ok(party.host.post("/rematch"))["id"]
    _, asker, witness, _ = (Holder(server, next_id, seat.token) for seat in party.seats)
    invite = ok(asker.post("/reissue", seat=1))["invite"]
    ok(witness.post("/proposals/1", agree=True))
    keys = ok(Holder(server, next_id, invite).post("/join"))
    assert roles(server, next_id, keys) == ([0, 1], "host")
    assert roles(server, party.id, keys) == ([0, 3], "host")
    for old in (party.seats[0], party.seats[3], party.host):
        refused(old.get(), 401)


def test_a_link_that_does_not_work_says_why(server):
    party, invited = open_lobby(server, GAME)
    leaver, removed = invited.join(), invited.join()
    ok(leaver.post("/lobby/leave"))
    ok(party.host.post("/lobby/fill", seat=1, bot=None))
    game = create(server, GAME, ["me", "friend", "friend"], "/api/quick-start")
    used, superseded = (game.holder(invite) for invite in game.created["invites"][1:])
    used.join()
    ok(game.host.post("/reissue", seat=2))
    for holder, why in [
        (leaver, "You stood up"),
        (removed, "The host removed you"),
        (used, "has been used"),
        (superseded, "A newer invitation"),
        (game.holder(game.seats[0].token[:-1]), "mistyped"),
    ]:
        assert why in refused(holder.get(), 401, "unauthorized")["message"]


def test_a_rematchs_clock_waits_for_each_player_to_arrive(server):
    party = quick_start(server, "2001", ["me", "friend", "friend"], settings={"clock": 600})
    party.abandon()
    next_id = ok(party.seats[0].post("/rematch"))["id"]
    watcher, hal = Holder(server, next_id, party.watcher.token), Holder(server, next_id, party.seats[2].token)
    ok(server.http.post("/api/my-tables", json={"tables": [{"id": next_id, "token": hal.token}]}))
    assert (watcher.table()["waiting"], watcher.table()["seats"][0]["deadline"]) == ([0], None)
    assert hal.table()["seats"][0]["deadline"] is not None


def test_a_deleted_rematch_leaves_no_dead_link(server):
    party = create(server, GAME)
    party.abandon()
    deleted = ok(party.host.post("/rematch"))["id"]
    ok(Holder(server, deleted, party.host.token).request("DELETE"))
    assert party.seats[0].table()["rematch"] is None
    assert ok(party.seats[0].post("/rematch"))["id"] != deleted


def test_a_character_goes_along_with_its_player_when_a_lobby_shrinks(server):
    party, invited = open_lobby(server, "2001", players=4)
    friend = invited.join(seat=3)
    ok(friend.post("/lobby/pick", option="characters", value="whitehead"))
    ok(party.host.request("PATCH", "/lobby", json={"players": 3}))
    table = friend.table()
    assert table["seats"][table["seat"]]["title"] == "Whitehead"


def test_notes_stay_text_and_reach_no_other_seat(server):
    party = create(server, GAME)
    writer, text = party.seats[1], "<b>Poole</b> has the 9\r\n\x00 жук 🛰 ' OR 1=1"
    before = party.everything()
    ok(writer.request("PUT", "/notes", json={"text": text}))
    assert party.everything() == before
    too_long = refused(writer.request("PUT", "/notes", json={"text": "x" * (NOTES_LIMIT + 1)}), 422)
    assert "4000" in too_long["message"]
    writer = party.seats[1] = party.holder(ok(writer.post("/token"))["token"])
    assert [ok(seat.get("/notes"))["text"] for seat in party.seats] == ["", text, ""]
    for unseated in (party.host, party.watcher):
        refused(unseated.get("/notes"), 403)
    party.abandon()
    assert "Poole</b>" not in json.dumps(ok(writer.get("/record")))


def test_a_bookmark_follows_a_seats_moves_and_looks_and_never_goes_back(server, game):
    state, (seat, action) = moment(game, mid_turn)
    party = plant(server, state)
    mover, other = party.seats[seat], party.seats[seat - 1]
    mover.act(action)
    assert ok(mover.get("/bookmark"))["events"] == mover.table()["event_count"]
    assert ok(other.get("/bookmark")) == {"events": 0, "seconds_ago": None}
    before = party.everything()
    for events in (10**9, 1):
        ok(other.request("PUT", "/bookmark", json={"events": events}))
        assert ok(other.get("/bookmark"))["events"] == other.table()["event_count"]
    assert party.everything() == before
