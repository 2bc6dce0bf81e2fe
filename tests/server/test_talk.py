"""Reading a line before it is said, and storing the claims that its speaker kept."""

from odyssey.records import replay
from odyssey.records.reading import parse_record
from tests.server.clients import create, ok, quick_start, refused
from tests.server.serving import ServerThread

FOUR, FIVE = ({"kind": "have", "card": f"logic-{number}"} for number in (4, 5))


def lines(holder):
    return [event for event in holder.events() if event["type"] == "talk"]


def test_a_line_can_be_read_without_being_said(server):
    party = create(server, "2001")
    before = party.everything()
    reading = ok(party.seats[1].post("/talk/reading", text="I have 4 and 5"))
    assert reading == {"claims": [FOUR, FIVE], "readings": ["has Logic 4", "has Logic 5"]}
    assert party.everything() == before
    refused(party.watcher.post("/talk/reading", text="I have 4"), 403)
    assert "limit is 500" in refused(party.seats[1].post("/talk/reading", text="4" * 501), 422)["message"]


def test_only_the_kept_claims_are_stored_and_hal_sees_them(server):
    party = create(server, "2001")
    bowman = party.seats[1]
    ok(bowman.post("/talk", text="I have 4 and 5"))
    ok(bowman.post("/talk", text="I have 4 and 5", claims=[FIVE]))
    ok(bowman.post("/talk", text="I have 4 and 5", claims=[]))
    assert "logic-13" in refused(bowman.post("/talk", text="hm", claims=[FOUR | {"card": "logic-13"}]), 422)["message"]
    assert [line["claims"] for line in lines(party.seats[0])] == [[FOUR, FIVE], [FIVE], []]

    party.abandon()
    record = parse_record(bowman.get("/record").content)
    assert replay.check(record)
    for events in (replay.story(record), replay.resume(record).state.events(0)):
        assert [event["claims"] for event in events if event["type"] == "talk"] == [[FOUR, FIVE], [FIVE], []]


def test_an_answer_finds_its_question_after_a_restart(tmp_path):
    with ServerThread(tmp_path / "tables.db") as first:
        party = quick_start(first, "2001", ["me", "friend", "friend"])
        ok(party.seats[1].post("/talk", text="friend 2, do you have the 9?"))
    with ServerThread(tmp_path / "tables.db") as second:
        poole = party.at(second).seats[2]
        ok(poole.post("/talk", text="nope"))
        assert [line["claims"] for line in lines(poole)] == [
            [{"kind": "query", "card": "logic-9", "to": 2}],
            [{"kind": "no"}, {"kind": "lack", "card": "logic-9"}],
        ]


def test_talk_in_a_game_without_claims_is_only_chat(server):
    seat = create(server, "stress-botics").seats[0]
    assert ok(seat.post("/talk/reading", text="I have 4")) == {"claims": [], "readings": []}
    assert "has no claims" in refused(seat.post("/talk", text="I have 4", claims=[FOUR]), 422)["message"]


def test_a_lesson_reads_a_line_too(server):
    response = server.http.post("/api/lessons/2001/crew/reading", json={"moves": [], "text": "I have 4 and 5"})
    assert ok(response)["claims"] == [FOUR, FIVE]
