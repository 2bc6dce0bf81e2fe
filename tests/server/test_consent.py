"""Nobody's hand, seat or game is given away without the agreement that it needs."""

import time

import pytest

import odyssey
from odyssey.records.reading import parse_record
from odyssey.records.replay import check, story
from odyssey.records.review import review
from odyssey.server.tables import absence, consent, play, requests
from odyssey.server.tables.people import Viewer
from tests.server.clients import GAMES, create, ok, open_lobby, quick_start, refused
from tests.server.planting import mid_turn, moment, one_then_another, plant, seated_draft, stored
from tests.server.serving import ServerThread

TALKING_GAME = "2001"
DAY = 24 * 3600


def answer(holder, agree=True):
    (proposal,) = holder.table()["proposals"]
    return ok(holder.post(f"/proposals/{proposal['id']}", agree=agree))["done"]


def bots(party):
    return [bool(seat["bot"]) for seat in party.watcher.table()["seats"]]


def waited_on(server, game, **settings):
    """A table that waits for one seat: the party, that seat's number, and the two others."""
    state, (seat, _) = moment(game, mid_turn)
    party = plant(server, state, **settings)
    return party, seat, [holder for number, holder in enumerate(party.seats) if number != seat]


def test_a_lost_link_is_reissued_by_consent_which_ends_the_old_token(server, game):
    party = quick_start(server, game, ["me", "friend", "friend"])
    _, lost, other = party.seats
    refused(party.watcher.post("/reissue", seat=1), 403)
    with lost.socket() as socket:
        socket.next()
        asked = ok(party.host.post("/reissue", seat=1))
        invited = party.holder(asked["invite"])
        assert not asked["done"]
        refused(invited.post("/join"), 409, "not-agreed")
        assert invited.table()["view"] == party.watcher.table()["view"]
        (proposal,) = other.table()["proposals"]
        assert proposal["waiting"] == [2] and lost.table()["proposals"][0]["may_refuse"]
        assert not answer(party.host) and not answer(party.seats[0])
        assert answer(other)
        assert socket.rest()[1] == 4401
    assert "a new one was issued" in refused(lost.get(), 401)["message"]
    assert invited.join().table()["seat"] == 1
    assert "reissued" in [event.get("what") for event in party.watcher.events()]


def test_a_list_of_voters_that_empties_is_not_consent(server):
    party = quick_start(server, GAMES[0], ["me", "friend", "friend"])
    invited = party.holder(ok(party.host.post("/reissue", seat=1))["invite"])
    ok(party.seats[2].post("/resign"))
    refused(invited.post("/join"), 409, "not-agreed")
    again = ok(party.host.post("/reissue", seat=1))
    refused(party.holder(again["invite"]).post("/join"), 409, "not-agreed")
    assert party.seats[1].table()["seat"] == 1


def test_a_host_cannot_get_round_consent_by_replacing_the_voters(server):
    party = quick_start(server, GAMES[0], ["me", "friend", "friend"])
    assert not ok(party.host.post("/reissue", seat=1))["done"]
    ok(party.seats[2].request("PUT", "/stand-in"))
    assert not ok(party.host.post("/reissue", seat=1))["done"]
    assert party.seats[1].table()["proposals"][0]["waiting"] == [2]


def test_a_host_cannot_take_the_seat_of_a_lone_friend(server):
    party = quick_start(server, GAMES[0], ["me", "friend", "me"])
    asked = ok(party.host.post("/reissue", seat=1))
    assert not asked["done"] and not answer(party.seats[0]) and not answer(party.seats[1], agree=False)
    refused(party.holder(asked["invite"]).post("/join"), 401)
    assert party.seats[1].table()["seat"] == 1


@pytest.mark.parametrize("host", ["never sat", "sat and left", "started at once"])
def test_a_host_who_sat_down_as_a_guest_is_not_their_own_witness(server, host):
    if host == "started at once":
        party = quick_start(server, GAMES[0], ["friend", "friend", "bot:random"])
        host_as_guest, friend, _ = party.seats
    else:
        party, invited = open_lobby(server, GAMES[0])
        if host == "sat and left":
            ok(party.host.join().post("/lobby/leave"))
        host_as_guest, friend = invited.join(), invited.join()
        ok(party.host.post("/lobby/start"))
    asked = ok(party.host.post("/reissue", seat=1))
    assert not answer(host_as_guest)
    refused(party.holder(asked["invite"]).post("/join"), 409, "not-agreed")
    assert friend.table()["seat"] == 1


def test_two_witnesses_are_enough_for_a_host_with_no_seat(server):
    party = quick_start(server, GAMES[0], ["friend"] * 3)
    ok(party.host.post("/reissue", seat=1))
    assert not answer(party.seats[0]) and answer(party.seats[2])


@pytest.mark.parametrize(("third", "seat"), [("me", 2), ("friend", 2), ("friend", 0)])
def test_a_new_link_that_needs_nobodys_agreement_is_announced(server, third, seat):
    party = create(server, GAMES[0], ["me", "me", third], "/api/quick-start")
    assert ok(party.host.post("/reissue", seat=seat))["done"]
    told = party.watcher.events()[-1]
    assert (told["what"], told["seat"]) == ("reissued", seat)


def test_a_seat_is_replaced_only_while_the_game_waits_on_it(server, game):
    party, seat, (asker, other) = waited_on(server, game)
    refused(asker.post("/proposals", kind="replace", seat=other.table()["seat"]), 409, "not-waited-for")
    assert not ok(asker.post("/proposals", kind="replace", seat=seat))["done"]
    party.seats[seat].act(moment(game, mid_turn)[1][1])
    assert asker.table()["proposals"] == [] and not any(bots(party))


def test_those_who_are_here_can_give_an_absent_seat_to_a_bot(server, game):
    party, seat, (asker, other) = waited_on(server, game)
    assert not ok(asker.post("/proposals", kind="replace", seat=seat))["done"]
    assert answer(other) and bots(party) == [number == seat for number in range(3)]
    ok(party.seats[seat].request("DELETE", "/stand-in"))
    assert not any(bots(party))


def test_a_player_is_not_replaced_on_one_persons_word(server, game):
    party, seat, (asker, other) = waited_on(server, game)
    ok(other.post("/resign"))
    assert not ok(asker.post("/proposals", kind="replace", seat=seat))["done"]
    assert not answer(party.seats[seat], agree=False) and not bots(party)[seat]


@pytest.mark.parametrize(
    ("clock", "story", "patience"),
    [
        (None, "ask", 5 * 60),
        (3 * DAY, "ask", 3 * DAY),
        (600, "pause ask", DAY),
        (600, "ask pause", DAY),
        (3 * DAY, "pause ask", 3 * DAY),
        (None, "rematch ask", DAY),
        (600, "rematch ask", DAY),
        (3 * DAY, "rematch ask arrive", 3 * DAY),
        (600, "reissue ask", DAY),
    ],
)
def test_a_request_for_a_stand_in_that_nobody_answers_acts_as_a_clock(clock, story, patience):
    state, (seat, _) = moment(GAMES[0], mid_turn)
    draft = stored(seated_draft(state, clock=clock)[0])
    began = draft.now
    for step in story.split():
        match step:
            case "ask":
                requests.replace(draft, (seat + 1) % 3, seat)
            case "pause":
                absence.set_paused(draft, True)
            case "reissue":
                consent.give_new_link(draft, seat, "an invitation")
            case "rematch" | "arrive":
                draft.document.persons[draft.seats[seat].holder].arrived = step == "arrive"
        draft = stored(draft)
    assert draft.document.proposals[0].expires == pytest.approx(began + patience, abs=30)
    for now, replaced in ((began + patience - 30, False), (began + patience + 30, True)):
        draft.now = now
        consent.settle(draft)
        assert (draft.seats[seat].bot is not None) == replaced


def test_a_friend_who_comes_late_takes_over_from_the_bot(server):
    party = create(server, TALKING_GAME, ["friend", "me", "me"], "/api/quick-start")
    assert ok(party.seats[1].post("/proposals", kind="replace", seat=0))["done"] and bots(party)[0]
    assert party.holder(party.created["invites"][0]).join().table()["seats"][0]["bot"] is None


def test_one_person_cannot_replace_the_others_and_then_undo_or_abandon_unasked(game):
    state, moves = moment(game, one_then_another)
    draft, asker = stored(seated_draft(state)[0]), moves[0][0]
    for seat, action in moves:
        play.answer(draft, seat, draft.seats[seat].decision, action)
        draft = stored(draft)
    others = sorted({0, 1, 2} - {asker})
    for seat in others:
        absence.replace(draft, seat)
    draft = stored(draft)
    draft.now += 365 * 24 * 3600
    assert not requests.undo(draft, asker) and not requests.abandon(draft, asker)
    voters = [Viewer("seat", seat, person=draft.seats[seat].holder) for seat in others]
    assert [consent.vote(draft, voter, draft.document.proposals[-1].id, True) for voter in voters] == [False, True]


def test_someone_who_comes_back_during_a_vote_has_their_say(server):
    party, _, _ = waited_on(server, GAMES[0])
    asker, stayer, returner = party.seats
    ok(returner.request("PUT", "/stand-in"))
    ok(asker.post("/proposals", kind="abandon"))
    ok(returner.request("DELETE", "/stand-in"))
    assert not answer(stayer) and answer(returner)


def test_the_clock_is_paused_and_started_again_by_agreement(server, game):
    party, seat, others = waited_on(server, game, clock=600)
    player = party.seats[seat]
    began, deadline = time.time(), player.table()["seats"][seat]["deadline"]
    for kind in ("pause", "resume"):
        assert not ok(player.post("/proposals", kind=kind))["done"] and not answer(others[0])
        assert player.table()["paused"] == (kind == "resume")
        assert answer(others[1])
        table = player.table()
        assert (table["paused"], table["seats"][seat]["deadline"] is None) == (kind == "pause",) * 2
    assert deadline < table["seats"][seat]["deadline"] < deadline + time.time() - began
    refused(create(server, game).seats[0].post("/proposals", kind="pause"), 409, "no-clock")


@pytest.mark.parametrize("consent_given", ["none", "beforehand", "then"])
def test_a_stand_in_talks_only_if_its_holder_asked_and_is_marked_as_a_bot(server, consent_given):
    state = odyssey.load(TALKING_GAME, players=3).new_state(1)
    while state.to_act() == [0]:
        state.apply(0, state.legal_actions(0)[0])
    party, seat = plant(server, state), state.to_act()[0]
    hal, away, other = party.seats[0], party.seats[seat], party.seats[3 - seat]
    if consent_given == "beforehand":
        ok(away.request("PUT", "/stand-in/talk", json={"allowed": True}))
    if consent_given == "then":
        ok(away.request("PUT", "/stand-in"))
    else:
        ok(hal.post("/proposals", kind="replace", seat=seat))
        assert answer(other)
    ok(other.post("/talk", text="Hello. What does everyone have?"))
    hal.wait_for(lambda table: seat not in table["waiting"])
    if consent_given != "none":
        hal.wait_for(lambda _: any(event["type"] == "talk" and event["seat"] == seat for event in hal.events()))
    ok(away.request("DELETE", "/stand-in"))
    party.abandon()

    record = parse_record(party.host.get("/record").content)
    check(record)
    replay = ok(server.http.post("/api/replays?viewer=spectator", json=record))
    for events in (party.watcher.events(), story(record), replay["events"]):
        marked = [event for event in events if event.get("stand_in")]
        assert {event.get("seat", seat) for event in marked} == {seat}
        assert any(event["type"] != "talk" for event in marked)
        said = [event for event in events if event["type"] == "talk" and event["seat"] == seat]
        assert bool(said) == (consent_given != "none") and all(event in marked for event in said)


def test_a_review_blames_nobody_for_a_stand_ins_moves(server):
    party = create(server, TALKING_GAME)
    for seat in party.seats:
        ok(seat.request("PUT", "/stand-in", json={"bot": "random"}))
    party.watcher.wait_for(lambda table: table["result"] or table["event_count"] > 60)
    if not party.watcher.table()["result"]:
        party.abandon()
    record = parse_record(party.host.get("/record").content)
    assert all(step.get("stand_in") for step in record["steps"] if "action" in step)
    assert review(record, simulations=6, most_decisions=6)["mistakes"] == []


@pytest.mark.parametrize(
    ("game", "seats", "told", "then"),
    [
        ("stress-botics", ["human", "human"], "loses", [1]),
        ("stress-botics", ["human", "bot:random"], "loses", [1]),
        ("2001", ["human", "bot:random", "bot:random"], "ends", []),
        ("2001", ["human", "human", "human"], "bot-plays-on", None),
    ],
)
def test_a_player_is_told_what_resigning_will_do(server, game, seats, told, then):
    player = create(server, game, seats).seats[0]
    assert player.table()["mine"]["resigning"] == told
    ok(player.post("/resign"))
    table = player.table()
    assert (table["result"] and table["result"]["winners"]) == then
    assert bool(table["seats"][0]["bot"]) == (told == "bot-plays-on")


def test_rates_follow_the_seat_and_a_full_log_still_lets_a_table_end(tmp_path):
    limits = {"talk_burst": 6, "talk_a_minute": 1, "table_steps": 5}
    with ServerThread(tmp_path / "tables.db", limits) as server:
        party = quick_start(server, TALKING_GAME, ["friend", "me", "friend"])
        hal, host, talker = party.seats
        for _ in range(2):
            ok(talker.post("/talk", text="Hello"))
        talker = party.holder(ok(talker.post("/token"))["token"])
        for _ in range(3):
            refused(talker.post("/talk", text="Hello"), 409, "log-full")
        refused(talker.post("/talk", text="Hello"), 429)

        ok(host.post("/proposals", kind="replace", seat=0))
        assert answer(talker)
        ok(hal.request("DELETE", "/stand-in"))
        ok(host.post("/proposals", kind="abandon"))
        assert not answer(hal) and answer(talker)
        assert host.table()["result"]["reason"] == "abandoned"
        ok(party.host.request("DELETE"))
