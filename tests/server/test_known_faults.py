"""Faults that other game servers have shipped, each tried here on every game."""

import json
import random
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib import import_module
from pathlib import Path

import odyssey
from odyssey.records.reading import parse_record
from odyssey.records.replay import check
from tests.server.clients import create, ok, refused
from tests.server.planting import a_draw, moment, plant, two_at_once
from tests.server.serving import ServerThread


def kit_for(game):
    return import_module(f"tests.games.{game.folder().name}.kit")


def all_that_is_sent(holder, probes):
    """The bytes of every answer that a viewer can get, but for the table's own id."""
    answers = [holder.get(path) for path in ("", "/events", "/aids", "/record", "/review")]
    answers += [holder.post("/undo"), holder.post("/actions", decision=1, action=probes[0])]
    answers += [holder.post("/why", action=probe) for probe in probes]
    mine = holder.server.http.post("/api/my-tables", json={"tables": [{"id": holder.id, "token": holder.token}]})
    with holder.socket(after=0) as socket:
        sent = [json.dumps(socket.next()), re.sub(r'"created":[\d.]+', "", mine.text)]
    return [text.replace(holder.id, "") for text in sent + [f"{it.status_code} {it.text}" for it in answers]]


def test_no_secret_travels_in_a_side_field(server, game):
    rules, rng = odyssey.load(game, players=3), random.Random(5)
    state = rules.new_state(5)
    for viewer in (0, 1, 2, None):
        for _ in range(14):
            seat = rng.choice(state.to_act())
            state.apply(seat, rng.choice(state.legal_actions(seat)))
        position = state.position()
        other = kit_for(rules).scramble(rules, position, viewer, rng)
        assert other != position
        probes = rng.sample(rules.action_names, 10)
        parties = [plant(server, rules.from_position(it, seed)) for seed, it in enumerate([position, other])]
        holders = [party.host if viewer is None else party.seats[viewer] for party in parties]
        assert all_that_is_sent(holders[0], probes) == all_that_is_sent(holders[1], probes)


def test_the_seed_reaches_no_client_and_no_token_is_stored(server, game):
    party = create(server, game)
    party.play(25)
    holders = [*party.seats, party.watcher, party.host]
    sent = "".join(text for holder in holders for text in all_that_is_sent(holder, ["pass"]))
    sent += json.dumps(party.created) + party.host.get("/about").text + server.http.get("/metrics").text
    table = server.services.hall.tables[party.id]
    seed = table.state.streams.seed
    assert int(seed).bit_length() > 96
    assert seed not in sent and f"{int(seed):x}" not in sent and table.document.bot_seed not in sent
    stored = b"".join(file.read_bytes() for file in Path(server.db).parent.iterdir())
    assert seed.encode() in stored
    assert not any(holder.token.encode() in stored for holder in holders)


def test_no_count_gives_a_secret_away(server, game):
    """Whenever the rules show a viewer nothing new, not a byte that the server sends them changes."""
    state, rng = moment(game, two_at_once)[0].clone(), random.Random(2)
    party = plant(server, state, clock=3600)
    viewers = [0, 1, 2, None]
    decisions = [[], [], []]

    def known():
        return [(state.view(viewer), state.events(viewer), state.to_act()) for viewer in viewers]

    for _ in range(12):
        if state.result():
            break
        seat = rng.choice(state.to_act())
        action = rng.choice(state.legal_actions(seat))
        knew, was_sent = known(), party.everything()
        decisions[seat].append(party.seats[seat].act(state.game.action_name(action))["decision"])
        state.apply(seat, action)
        for viewer, old, new, before, after in zip(viewers, knew, known(), was_sent, party.everything(), strict=True):
            assert viewer == seat or old != new or before == after
            assert [event["n"] for event in after["events"]] == list(range(1, len(new[1]) + 1))
    for seat, ids in enumerate(decisions):
        assert ids == [100 * count + seat for count in range(1, len(ids) + 1)]


def test_secret_programming_and_its_undo_send_a_rival_nothing(server):
    state, ((seat, action), (rival, _)) = moment("stress-botics", two_at_once)
    party = plant(server, state, clock=3600)
    with party.seats[rival].socket(after=0) as socket:
        first = socket.next()
        party.seats[seat].act(action)
        assert ok(party.seats[seat].post("/undo"))["done"]
        party.seats[seat].act(action)
        ok(party.seats[seat].post("/talk", text="Still thinking"))
        second = socket.next()
    assert [event["text"] for event in second["events"]] == ["Still thinking"]
    assert second | {"events": first["events"], "event_count": first["event_count"]} == first


def test_a_refused_socket_receives_no_updates(server, game):
    party = create(server, game)
    old = party.seats[1]
    with party.holder("wrong").socket() as stranger, old.socket() as ended:
        ended.next()
        party.seats[1] = party.holder(ok(old.post("/token"))["token"])
        party.play(3)
        assert stranger.rest() == ([], 4401)
        assert ended.rest() == ([], 4401)
    refused(old.get(), 401)


def test_neither_of_two_simultaneous_moves_is_dropped(server, game):
    state, moves = moment(game, two_at_once)
    party = plant(server, state)
    sent = [(party.seats[seat], party.seats[seat].first_move() | {"action": action}) for seat, action in moves]
    with ThreadPoolExecutor() as threads:
        for response in threads.map(lambda pair: pair[0].post("/actions", **pair[1]), sent):
            ok(response)
    party.abandon()
    steps = ok(party.host.get("/record"))["steps"]
    assert sorted((step["seat"], step["action"]) for step in steps if "action" in step) == moves


def test_a_retry_or_a_double_click_plays_once(server, game):
    party = create(server, game)
    actor = party.actor()
    move = actor.first_move()
    with ThreadPoolExecutor(8) as threads:
        assert set(threads.map(lambda _: actor.post("/actions", **move).status_code, range(8))) == {200}
    party.play(5)
    before = party.everything()
    ok(actor.post("/actions", **move | {"action": f" {move['action'].upper()} "}))
    assert party.everything() == before
    party.abandon()
    ok(actor.post("/actions", **move))
    record = parse_record(party.host.get("/record").content)
    assert check(record) and sum("action" in step for step in record["steps"]) == 6


def test_undo_lets_nobody_peek_at_a_draw(server, game):
    state, ((seat, quiet), (_, draw)) = moment(game, a_draw)
    party = plant(server, state)
    player = party.seats[seat]
    player.act(quiet)
    assert player.table()["undo"]["allowed"]
    player.act(draw)
    before = party.everything()
    assert not player.table()["undo"]["allowed"]
    for holder in party.seats:
        refused(holder.post("/undo"), 409, "cannot-undo")
    assert party.everything() == before


def test_whoever_is_waited_for_has_a_move(server, game):
    party = create(server, game)
    for seed in range(25):
        *seats, watcher = party.everything()
        assert watcher["result"] or watcher["waiting"]
        assert [seen["seat"] for seen in seats if seen["decision"] and seen["decision"]["actions"]] == watcher[
            "waiting"
        ]
        party.play(1, seed)


def test_a_change_of_rules_breaks_no_stored_game(tmp_path, game):
    """The stored moves are made nonsense, as a rules fix might make them. Nothing needs to play them again."""
    with ServerThread(tmp_path / "tables.db") as first:
        live, over = create(first, game), create(first, game)
        for party in (live, over):
            party.play(15)
        over.abandon()
        events, views = over.watcher.events(), [seen["view"] for seen in live.everything()]
    with closing(sqlite3.connect(first.db)) as connection, connection:
        connection.execute("UPDATE entries SET body = json_replace(body, '$.step.action', 'an old action')")
        connection.execute("UPDATE tables SET document = json_set(document, '$.anchor_rules_version', 0)")
        unloadable = "json_set(snapshot, '$.position.old_key', 1)"
        connection.execute(f"UPDATE tables SET snapshot = {unloadable} WHERE id = ?", [over.id])
    with ServerThread(first.db) as second:
        live, over = live.at(second), over.at(second)
        assert [seen["view"] for seen in live.everything()] == views
        assert not any(seen["undo"]["allowed"] for seen in live.everything())
        live.play(5)
        assert over.watcher.events() == events
        assert over.watcher.table()["result"]["reason"] == "abandoned"
        assert len(parse_record(over.watcher.get("/record").content)["steps"]) > 15
