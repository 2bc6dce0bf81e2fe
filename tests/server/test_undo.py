import json
import random

import pytest

import odyssey
from odyssey.records.reading import parse_record
from odyssey.records.replay import check, standing_steps
from odyssey.server.tables import play
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.undo import plan_undo, take_back
from tests.server.clients import ok, refused
from tests.server.planting import mid_turn, moment, one_then_another, plant, seated_draft, two_at_once


def views(party):
    return [seen["view"] for seen in party.everything()]


def standing_moves(party):
    party.abandon()
    record = parse_record(party.host.get("/record").content)
    assert check(record)
    steps = [record["steps"][place] for place in standing_steps(record)]
    return [(step["seat"], step["action"]) for step in steps if "action" in step]


def test_your_own_last_step_is_free_and_no_number_is_used_again(server, game):
    state, (seat, action) = moment(game, mid_turn)
    party = plant(server, state)
    player, before = party.seats[seat], views(party)
    assert not player.table()["undo"]["allowed"]
    known = len(player.events())
    move = player.act(action)
    events, later_id = player.events(), player.table()["decision"]["id"]
    assert player.table()["undo"] == {"allowed": True, "reason": None, "needs_consent": False}

    assert ok(player.post("/undo"))["done"]
    assert views(party) == before
    *kept, undo = player.events()
    assert kept == events
    assert (undo["type"], undo["undone"]) == ("undo", list(range(known + 1, len(events) + 1)))
    assert party.watcher.events()[-1]["type"] == "undo"
    assert player.table()["decision"]["id"] not in (move["decision"], later_id)

    ok(player.post("/actions", **move))  # A late retry must not make the move again.
    refused(player.post("/actions", decision=later_id, action=action), 409)
    assert views(party) == before
    player.act(action)
    assert standing_moves(party) == [(seat, action)]


def test_a_bot_is_not_shown_what_was_undone(server, game):
    state, (seat, action) = moment(game, mid_turn)
    party = plant(server, state)
    party.seats[seat].act(action)
    journal = server.services.hall.tables[party.id].journal
    assert len(journal.heard_by_bot(seat).splitlines()) > len(state.events(seat))
    ok(party.seats[seat].post("/undo"))
    heard = [{"n": n, **json.loads(line)} for n, line in enumerate(journal.heard_by_bot(seat).splitlines(), 1)]
    assert heard == state.events(seat)


def test_once_another_person_has_acted_it_needs_their_consent(server, game):
    state, moves = moment(game, one_then_another)
    party = plant(server, state)
    first, second = (party.seats[seat] for seat, _ in moves)
    third = next(seat for seat in party.seats if seat not in (first, second))
    before = views(party)
    for seat, action in moves:
        party.seats[seat].act(action)
    after = views(party)
    assert first.table()["undo"]["needs_consent"]

    for agree, expected in ((False, after), (True, before)):
        assert not ok(first.post("/undo"))["done"]
        (proposal,) = second.table()["proposals"]
        assert (proposal["kind"], proposal["waiting"]) == ("undo", [moves[1][0]])
        path = f"/proposals/{proposal['id']}"
        for outsider in (third, party.watcher, party.host):
            refused(outsider.post(path, agree=True), 403)
        assert not ok(first.post(path, agree=True))["done"]
        assert views(party) == after
        assert ok(second.post(path, agree=agree))["done"] == agree
        assert views(party) == expected and not first.table()["proposals"]
        refused(second.post(path, agree=True), 409)
    assert standing_moves(party) == []


def test_a_simultaneous_move_by_another_seat_stands(server, game):
    state, moves = moment(game, two_at_once)
    party, expected = plant(server, state), state.clone()
    for seat, action in moves:
        party.seats[seat].act(action)
    (mine, _), (theirs, their_action) = moves
    their_decision = party.seats[theirs].table()["decision"]
    assert ok(party.seats[mine].post("/undo"))["done"]
    expected.apply(theirs, state.game.parse_action(their_action))
    assert views(party) == [expected.view(viewer) for viewer in (0, 1, 2, None)]
    assert party.seats[theirs].table()["decision"] == their_decision
    assert standing_moves(party) == moves[1:]


def test_a_table_can_turn_undo_off(server, game):
    state, (seat, action) = moment(game, mid_turn)
    player = plant(server, state, undo=False).seats[seat]
    player.act(action)
    assert "turned off" in refused(player.post("/undo"), 409)["message"]


def test_with_undo_off_a_card_laid_face_down_still_comes_back_and_nobody_else_knows(server):
    state = odyssey.load("stress-botics", players=2).new_state(1)
    while state.decision(seat := state.to_act()[0])["kind"] != "program":
        state.apply(seat, state.legal_actions(seat)[0])
    party = plant(server, state, undo=False)
    player, rival = party.seats[seat], party.seats[1 - seat]
    before, theirs = player.table(), rival.table()
    player.act(next(move["name"] for move in before["decision"]["actions"] if move["name"].startswith("program")))
    ok(player.post("/undo"))
    assert player.table()["view"] == before["view"]
    assert rival.table() == theirs


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 12))])
def test_after_any_undos_the_game_is_its_standing_moves_and_nothing_revealed_was_undone(game, seed):
    rules, rng = odyssey.load(game, players=3), random.Random(seed)
    draft, _ = seated_draft(rules.new_state(seed))
    table, steps, ids = draft.table, [], []
    while not draft.document.result and len(steps) < 300:
        draft.adopt(draft.as_write())
        steps += [entry["step"] for entry in draft.entries if "step" in entry]
        draft, seat = Draft.of(table), rng.randrange(3)
        if rng.random() < 0.3 and not isinstance(plan := plan_undo(table, seat), str):
            take_back(draft, seat, plan)
        elif actions := table.state.legal_actions(seat):
            ids.append(draft.seats[seat].decision)
            play.answer(draft, seat, ids[-1], rules.action_name(rng.choice(actions)))
        else:
            draft.notice("hint", "Something else happened.")

    standing, expected = standing_steps({"steps": steps}), rules.new_state(seed)
    for place, step in enumerate(steps):
        if "action" in step and place in standing:
            expected.apply(step["seat"], rules.parse_action(step["action"]))
        elif "action" in step:
            assert not any("reveals" in event for event in step["events"])
    assert table.journal.undos > 3 and len(set(ids)) == len(ids)
    assert table.state.snapshot() == expected.snapshot()
    for seat in range(3):
        lines = table.journal.heard_by_bot(seat).splitlines()
        assert [{"n": n, **json.loads(line)} for n, line in enumerate(lines, 1)] == expected.events(seat)
