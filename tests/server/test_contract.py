"""The routes that scripts may rely on for ever."""

import json

import pytest

import odyssey
from odyssey.records.reading import parse_record
from odyssey.records.replay import check
from odyssey.server.schemas.table import About
from tests.server.clients import GAMES, Holder, Socket, create, ok, open_socket, refused
from tests.server.planting import near_the_end, plant


def test_a_new_table_has_a_token_for_each_person_and_starts_at_once(server, game):
    party = create(server, game, ["human", "bot:random", " Human "])
    assert set(party.created) == {"id", "tokens", "watch_token", "host_token"}
    assert [token is None for token in party.created["tokens"]] == [False, True, False]
    table = party.actor().table()
    assert table["seat"] in (0, 2) and table["view"] and table["result"] is None
    assert all(action["name"] and action["label"] for action in table["decision"]["actions"])
    assert all(seen["creator_holds_all_seats"] for seen in party.everything())


def test_the_host_sees_only_what_a_spectator_sees(server, game):
    party = create(server, game)
    party.play(10)
    host, watcher = ok(party.host.get(after=0)), ok(party.watcher.get(after=0))
    assert host | {"role": "watcher"} == watcher
    assert (host["seat"], host["decision"]) == (None, None)


def test_views_and_events_are_the_engines_own_to_the_end(server, game):
    state, moves = near_the_end(game)
    party, state = plant(server, state), state.clone()
    for seat, action in moves:
        refused(party.seats[seat].get("/record"), 409)
        assert party.seats[seat].table()["decision"]["actions"] == state.decision(seat)["actions"]
        party.seats[seat].act(action)
        state.apply(seat, state.game.parse_action(action))
    for seat, holder in [*enumerate(party.seats), (None, party.watcher)]:
        table = holder.table()
        assert (table["view"], table["decision"]) == (state.view(seat), None)
        assert table["result"] == state.result().to_json()
        assert table["revealed"] == state.revealed_view()
        assert holder.events() == state.events(seat)
        assert holder.events(after=5) == state.events(seat)[5:]
        assert holder.events(after=10**30) == []
    record = parse_record(party.watcher.get("/record").content)
    assert check(record)
    assert [(step["seat"], step["action"]) for step in record["steps"]] == moves


def test_a_whole_game_against_bots(server):
    failures = server.metric("odyssey_bot_failures_total")
    party = create(server, "2001", ["human", "bot:steady", "bot:easy"])
    party.play()
    record = parse_record(party.host.get("/record").content)
    assert check(record) and record["result"]["winners"]
    assert [seat["kind"] for seat in record["seats"]] == ["human", "bot:steady", "bot:easy"]
    assert server.metric("odyssey_bot_failures_total") == failures


def test_actions_that_are_refused_change_nothing(server, game):
    party = create(server, game)
    actor = party.actor()
    old = actor.act()
    actor = party.actor()
    move, before = actor.first_move(), party.everything()
    legal = {action["name"] for action in actor.table()["decision"]["actions"]}
    illegal = next(name for name in server.services.hall.tables[party.id].game.action_names if name not in legal)
    other = next(seat for seat in party.seats if seat is not actor)

    body = refused(actor.post("/actions", **move | {"action": illegal}), 422, "illegal-action")
    why = ok(actor.post("/why", action=illegal))
    assert (why["allowed"], why["rule"], why["reason"]) == (False, body["rule"], body["message"])
    assert ok(actor.post("/why", action=move["action"]))["allowed"]
    refused(actor.post("/actions", **move | {"action": "fly to jupiter"}), 422)
    refused(actor.post("/actions", decision=old["decision"], action="fly to jupiter"), 409)
    refused(actor.post("/actions", **move | {"decision": move["decision"] + 1000}), 409)
    refused(other.post("/actions", **move), 409)
    for spectator in (party.watcher, party.host):
        refused(spectator.post("/actions", **move), 403)
        refused(spectator.post("/talk", text="Behind you"), 403)
    assert party.everything() == before


ROUTES = [("GET", ""), ("GET", "/events"), ("GET", "/record"), ("POST", "/actions"), ("POST", "/talk"), ("DELETE", "")]


@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_no_token_a_wrong_one_and_an_unknown_table_are_401(server, method, path):
    party, elsewhere = create(server, GAMES[0]), create(server, GAMES[0])
    token = party.seats[0].token
    refused(server.http.request(method, f"/api/tables/{party.id}{path}", params={"token": token}, json={}), 401)
    strangers = [party.holder("wrong"), party.holder(elsewhere.seats[0].token)]
    strangers += [Holder(server, table_id, token) for table_id in ("nosuchtable", "%00", "é" * 300)]
    answers = [refused(stranger.request(method, path, json={}), 401) for stranger in strangers]
    assert all(answer == answers[0] for answer in answers)


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"null",
        b"\xff\xfe\xfd",
        b"[" * 20_000,
        b'{"decision": 100}',
        b'{"decision": true, "action": "pass"}',
        b'{"decision": 100, "action": 7}',
        b'{"decision": NaN, "action": "pass"}',
        b'{"decision": 100, "action": "\\ud800"}',
        b'{"decision": 100, "action": "pass", "\\ud800": 1}',
        b'{"decision": ' + b"9" * 5000 + b', "action": "pass"}',
    ],
    ids=lambda body: repr(body[:40]),
)
def test_a_malformed_body_is_422(server, body):
    actor = create(server, GAMES[0]).actor()
    for holder, status in ((actor, 422), (Holder(server, actor.id, "wrong"), 401)):
        refused(holder.request("POST", "/actions", content=body, headers={"Content-Type": "application/json"}), status)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"game": "chess"}, "chess"),
        ({"seats": []}, "0"),
        ({"seats": ["human"] * 9}, "9"),
        ({"seats": ["human", "human", "alien"]}, "alien"),
        ({"seats": ["human", "human", "bot:genius"]}, "genius"),
        ({"seed": 7}, "seed"),
        ({"options": {"seed": 7}}, "seed"),
        ({"options": {"edition": "edition.toml"}}, "edition"),
        ({"options": {"players": 10**30}}, "option"),
        ({"edition": "edition.toml"}, "edition"),
        ({"edition": 'extends = "edition.toml"'}, "extends"),
        ({"settings": {"clock": 0}}, "clock"),
    ],
    ids=str,
)
def test_a_table_that_cannot_be_made_says_why(server, game, change, named):
    asked = {"game": game, "seats": ["human"] * 3} | change
    assert named in refused(server.http.post("/api/tables", json=asked), 422)["message"]


def test_talk_reaches_everyone_as_typed_and_only_once(server, game):
    party = create(server, game)
    text = "<b>Hello</b> '); DROP TABLE tables; -- Привет 🛰"
    for _ in range(2):
        ok(party.seats[0].post("/talk", text=text, id="line-1"))
    for seen in party.everything():
        assert [(event["seat"], event["text"]) for event in seen["events"] if event["type"] == "talk"] == [(0, text)]
    for bad in ("", " \n ", "x" * 501):
        refused(party.seats[0].post("/talk", text=bad), 422)


def test_talk_that_the_rules_forbid_is_422_with_the_rule(server):
    position = {"turn": "crew", "hal": {"shown": ["lip-read", "life", "scan"]}}
    party = plant(server, odyssey.load("2001", players=3).from_position(position))
    assert refused(party.seats[1].post("/talk", text="meet core"), 422)["rule"] == "4.2"
    assert party.seats[1].table()["talk"]["rule"] == "4.2"
    ok(party.seats[0].post("/talk", text="Quiet, isn't it?"))
    party.abandon()
    ok(party.seats[1].post("/talk", text="At last"))
    assert check(parse_record(party.host.get("/record").content))


def test_the_socket_sends_the_table_as_in_get_on_each_change(server, game):
    party = create(server, game)
    actor = party.actor()
    with actor.socket() as plain, actor.socket(after=0) as with_events:
        assert plain.next() == actor.table()
        events = with_events.next()["events"]
        actor.act()
        assert plain.next() == actor.table()
        ok(actor.post("/talk", text="Your move"))
        assert plain.next() == actor.table()
        assert events + with_events.next()["events"] + with_events.next()["events"] == actor.events()


@pytest.mark.parametrize("hello", ["", "{", "[]", '{"token": 5}', json.dumps({"token": ""}), b"\xff"])
def test_a_malformed_hello_closes_the_socket(server, hello):
    with open_socket(server, create(server, GAMES[0]).id) as connection:
        connection.send(hello)
        assert Socket(connection).rest() == ([], 4422)


def test_the_catalogue_and_a_games_reference(server, game):
    catalogue = ok(server.http.get("/api/catalogue"))
    entry = next(entry for entry in catalogue["games"] if entry["id"] == game)
    assert [len(names) for names in entry["seat_names"].values()] == entry["player_counts"]
    assert (catalogue["loopback_only"], catalogue["share_url"], catalogue["key_needed"]) == (True, None, False)
    about = ok(server.http.get(f"/api/games/{game}", params={"players": 3}))
    assert About.model_validate(about).rulebook[0].number == "1.1"
    assert ok(create(server, game).watcher.get("/about")) == about


def test_unknown_routes_and_methods_answer_in_the_error_shape(server):
    assert ok(server.http.get("/healthz")) == {"ok": True}
    assert "/api/tables/{id}/actions" in ok(server.http.get("/openapi.json"))["paths"]
    refused(server.http.get("/api/nothing"), 404)
    refused(server.http.put("/api/tables"), 405)
