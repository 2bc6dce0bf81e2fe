from odyssey.core.events import ALL_SEEING, SPECTATOR, Event, event_from_json, tell

EVENTS = [
    Event("give", {"text": "A card changes hands."}, {"card": "open", "text": "An Open changes hands."}, [1, 2]),
    Event("plan", None, {"text": "You plan."}, [1], reveals=True),
    Event("pass", {"text": "A pass."}),
]


def test_a_witness_sees_the_secret_and_others_only_the_public_part():
    assert tell(EVENTS, 2)[0] == {"n": 1, "type": "give", "card": "open", "text": "An Open changes hands."}
    for outsider in (0, SPECTATOR):
        assert tell(EVENTS, outsider)[0] == {"n": 1, "type": "give", "text": "A card changes hands."}


def test_an_unseen_event_leaves_no_gap_in_the_numbers():
    assert [(event["n"], event["type"]) for event in tell(EVENTS, 2)] == [(1, "give"), (2, "pass")]
    assert [event["n"] for event in tell(EVENTS, 1)] == [event["n"] for event in tell(EVENTS, ALL_SEEING)] == [1, 2, 3]


def test_a_stored_event_keeps_its_secrecy_and_its_bar_to_undo():
    stored = [event_from_json(event.to_json()) for event in EVENTS]
    assert [event.reveals for event in stored] == [False, True, False]
    assert all(tell(stored, viewer) == tell(EVENTS, viewer) for viewer in (0, 1, 2, SPECTATOR))
