"""A person in Bowman's seat talks to crew bots in plain English. Poole is seat 2, and Hunter seat 3."""

import pytest

from tests.games.hal.bots.tables import chosen, lines_said, play_turn, short, talk_it_over
from tests.games.hal.scenes import QUIET_HAND, logic, member, scene

EVERY_BOT = pytest.mark.parametrize("bot", ["easy", "steady", "expert"])
TARGET_SHOWN = {"shown": ["target", "gravity", "scan"], "hidden": ["memory", "comms", "life"]}


def with_poole(at, *hand, **more):
    """Poole's turn, once he has said what he would say unasked."""
    play = scene("crew", member("gravity", "cancel"), member(at, *hand), monolith=2, **more)
    talk_it_over(play, "steady", [2])
    return play


def ask(play, line, bot="steady", seats=(2,)):
    """The claims in the answers, and their text."""
    play.state.say(1, line)
    lines = lines_said(play, bot, list(seats))
    return [short(claim) for one in lines for claim in one["claims"]], " ".join(one["text"] for one in lines)


@EVERY_BOT
@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Who has the 6?", ["@1 have logic-6"]),
        ("Poole, got a 7?", ["@1 lack logic-7"]),
        ("Poole, what cards do you have?", ["@1 have logic-6", "@1 have open"]),
        ("Frank, do you have the 6 or a cancel?", ["@1 have logic-6", "@1 lack cancel"]),
        ("What do you need, Poole?", ["@1 need logic-4", "@1 need logic-5"]),
        ("Poole, need the 5?", ["@1 need logic-5"]),
    ],
)
def test_a_question_is_answered_once(bot, line, answer):
    play = with_poole("core", "open", *logic(6))
    assert ask(play, line, bot)[0] == answer
    assert lines_said(play, bot, [2]) == []


def test_nobody_adds_a_no_once_the_card_is_found():
    play = scene("crew", member("gravity"), member("core", "cancel"), member("core", "open"))
    assert ask(play, "Does anyone have a cancel?", seats=(2, 3))[0] == ["@1 have cancel"]


@EVERY_BOT
@pytest.mark.parametrize(
    ("line", "promise", "turn"),
    [
        ("Poole, go fix gravity", "repair gravity", ["move gravity", "repair", "spend repair-gravity"]),
        ("Poole, open the pod door", "open pod", ["move pod-bay", "open pod"]),
        ("Poole, go to memory", "move memory", ["move memory"]),
        ("Poole, cancel the scan", "cancel scan", ["cancel scan"]),
        ("Poole, give me your open", "give 1 open", ["move gravity", "give 1 open"]),
    ],
)
def test_a_sensible_order_is_taken_and_carried_out(bot, line, promise, turn):
    ship = {"malfunctions": {"gravity": 1}, "doors": {"pod": "closed"}}
    play = with_poole("core", "repair-gravity", "open", "cancel", **ship)
    assert ask(play, line, bot)[0] == [f"@1 will {promise}"]
    played = play_turn(play, bot)
    assert [name for name in played if name in turn] == turn


def test_an_order_two_turns_away_is_remembered():
    play = with_poole("memory", malfunctions={"gravity": 4})
    ask(play, "Poole, meet me at gravity")
    assert play_turn(play, "steady")[0] == "move phone-a"
    play.do("play hidden comms", "end", "play hidden memory")
    assert play_turn(play, "steady")[0] == "move gravity"


def test_a_door_is_opened_to_keep_a_promise():
    play = with_poole("phone-b", "open", doors={"5": "closed", "6": "closed"})
    assert ask(play, "Poole, go to the core")[0] == ["@1 will move core"]
    assert play_turn(play, "steady")[0] == "open 5"


@pytest.mark.parametrize(
    ("line", "answer", "why"),
    [
        ("Poole, open door 1", ["@1 wont open 1", "@1 lack open"], "Open card"),
        ("Poole, fix comms", ["@1 wont repair comms"], "nothing wrong"),
        ("Poole, fix memory", ["@1 wont repair memory"], "isn't up to that job"),
        ("Poole, disconnect with 8-9-10", ["@1 wont disconnect 8"], "too few to finish"),
        ("Poole, go to the core", [], "where I am"),
    ],
)
def test_an_order_that_makes_no_sense_is_refused_with_the_reason(line, answer, why):
    ship = {"crew_cards": {"trash": logic(3, 4, 5)}, "hal": {"hidden": ["memory", "comms"]}}
    play = with_poole("core", *logic(8, 9, 10), doors={"1": "closed"}, malfunctions={"memory": 1}, **ship)
    claims, text = ask(play, line)
    assert claims == answer and why in text


def test_saving_the_ship_comes_before_an_order():
    play = with_poole("gravity", "repair-life", malfunctions={"life": 6})
    assert ask(play, "Poole, go to the core")[0] == ["@1 wont move core", "@1 will repair life"]
    assert play_turn(play, "steady")[:2] == ["move pod", "repair"]


def test_a_bot_says_that_it_has_changed_its_mind_before_it_does_something_else():
    play = scene("hal", member("core"), member("gravity", "repair-life"), monolith=2, malfunctions={"life": 4})
    assert ask(play, "Poole, go to the core")[0] == ["@1 will move core"]
    play.do("play shown life")
    play_turn(play, "steady")
    assert talk_it_over(play, "steady", [2]) == [(2, "wont move core"), (2, "will repair life")]
    assert chosen(play, "steady") == "move pod"


def test_a_promised_card_that_hal_takes_is_owned_up_to():
    play = scene("hal", member("core"), member("gravity", "open"))
    assert ask(play, "Poole, I need an open")[0] == ["@1 will give 1 open"]
    play.do("play hidden target", "pick 2", "name open")
    assert talk_it_over(play, "steady", [2]) == [(2, "lack open")]


@EVERY_BOT
def test_a_bot_keeps_from_what_it_is_asked_not_to_do(bot):
    play = with_poole("core", "repair-gravity", malfunctions={"gravity": 4})
    assert ask(play, "Poole, don't go to gravity", bot)[0] == ["@1 wont move gravity"]
    assert "move gravity" not in play_turn(play, bot)


def test_a_job_for_anyone_goes_to_one_who_can_do_it():
    crew = member("core"), member("pod-bay", "repair-life"), member("pod-bay", "repair-wild")
    play = scene("crew", *crew, malfunctions={"life": 3})
    assert ask(play, "Someone needs to fix life support!", seats=(2, 3))[0] == ["@1 will repair life"]


def test_a_cry_from_the_pod_brings_whoever_has_an_open():
    play = scene("crew", member("pod"), member("gravity", "open"), doors={"pod": "closed"})
    assert ask(play, "Help, I'm stuck in the pod!")[0] == ["@1 will open pod"]


def test_an_agreed_run_is_the_one_gathered():
    crew = member("gravity", *logic(5, 7)), member("core", *logic(4, 6))
    for line, gift in (("I have 5 and 7", None), ("I have 5 and 7. Let's go for 5-6-7", "give 1 logic-6")):
        play = scene("crew", *crew, monolith=2)
        assert ("@1 yes" in ask(play, line)[0]) == (gift is not None)
        assert next((name for name in play_turn(play, "steady") if name.startswith("give")), None) == gift


def test_a_run_that_would_lose_is_argued_against():
    play = with_poole("core", crew_cards={"trash": logic(3, 4, 5)}, hal={"hidden": ["memory", "comms"]})
    for line in ("Let's go for 8-9-10", "I'll disconnect with 8-9-10"):
        claims, text = ask(play, line)
        assert claims == ["@1 dont disconnect 8"] and "too few to finish" in text


def test_a_run_that_is_warned_against_is_not_played():
    play = with_poole("core", *logic(3, 4, 5))
    assert ask(play, "Don't use 3-4-5")[0] == ["@1 wont disconnect 3"]
    assert "disconnect 3" not in play_turn(play, "steady")


@EVERY_BOT
def test_the_plan_that_a_bot_tells_is_the_one_that_it_follows(bot):
    play = with_poole("core", "repair-memory", *logic(1, 2), malfunctions={"memory": 4})
    assert ask(play, "What's the plan?", bot)[0] == ["@1 plan 1", "@1 will repair memory"]
    assert play_turn(play, bot)[:2] == ["move memory", "repair"]


def test_advice_goes_by_what_the_asker_has_said():
    play = with_poole("core")
    assert ask(play, "I have 4, 5 and 6. What should I do?")[0] == ["@1 do disconnect 4"]
    assert ask(with_poole("core", malfunctions={"life": 6}), "What should I do?")[0] == ["@1 do repair life"]


def test_a_bot_explains_its_last_move():
    play = with_poole("gravity", "repair-life", malfunctions={"life": 6})
    assert "first turn is still to come" in ask(play, "Poole, why did you do that?")[1]
    play_turn(play, "steady")
    assert "life support was 1 malfunction from failing" in ask(play, "Poole, why did you do that?")[1]


def test_no_card_is_named_unasked_from_a_hush_until_it_is_lifted():
    play = scene("crew", member("gravity"), member("core", *logic(4, 9)))
    assert ask(play, "Stop naming cards, HAL has a Target")[0] == ["@1 yes"]
    assert ask(play, "We can name cards again")[0] == ["have logic-4", "have logic-9"]


@pytest.mark.parametrize("bot", ["steady", "expert"])
def test_a_finished_run_is_kept_from_a_target(bot):
    play = scene("crew", member("gravity"), member("comms", *logic(4, 5, 6)), hal=TARGET_SHOWN)
    for line in ("hello", "Poole, what do you have?", "Poole, what's the plan?"):
        assert not set("456") & set(ask(play, line, bot)[1])


def test_a_question_held_up_by_lip_read_is_answered_once_it_is_cancelled():
    hal = QUIET_HAND | {"deck": ["lip-read", "life"]}
    play = scene("hal", member("core"), member("core", "open", "cancel"), monolith=2, hal=hal)
    play.state.say(1, "Poole, have you got an open?")
    play.do("play shown gravity", "show lip-read")
    assert lines_said(play, "steady", [2]) == []
    play.do("cancel lip-read", "show life")
    assert talk_it_over(play, "steady", [2]) == [(2, "@1 have open")]


def test_a_bot_says_once_that_it_did_not_understand():
    play = with_poole("core")
    assert "I didn't" in ask(play, "Poole, reticulate the splines")[1]
    assert ask(play, "Poole, frobnicate it")[1] == ask(play, "Lovely weather")[1] == ""
    ask(play, "Poole, got the 7?")
    assert "I didn't" in ask(play, "Poole, frobnicate it")[1]


@EVERY_BOT
def test_hal_is_never_answered_about_cards(bot):
    play = with_poole("core", "open", *logic(6))
    for line in ("Poole, what cards do you have?", "Who has the 6?", "Poole, I need an open", "Poole, go to the pod"):
        play.state.say(0, line)
        assert lines_said(play, bot, [2]) == []


def test_hal_closes_the_door_on_a_journey_that_it_has_overheard():
    hal = {"shown": ["door-3", "comms", "life"], "hidden": ["memory", "comms", "life"]}
    play = scene("hal", member("phone-a"), member("pod-bay"), hal=hal)
    assert chosen(play, "steady") != "play shown door-3"
    play.state.say(1, "I'm going to the core")
    assert chosen(play, "steady") == "play shown door-3"


def test_hal_targets_the_card_that_a_plan_gives_away():
    play = scene("hal", member("core", "open"), member("core", "repair-life"), malfunctions={"life": 4})
    play.state.say(2, "I'll take care of life support")
    play.do("play hidden target")
    assert play_turn(play, "steady")[:2] == ["pick 2", "name repair-life"]


def test_a_bot_calls_once_for_a_repair_that_it_cannot_make_and_a_teammate_takes_it_up():
    crew = member("core"), member("core"), member("gravity", "repair-life")
    play = scene("crew", *crew, monolith=2, malfunctions={"life": 5})
    assert talk_it_over(play, "steady", [2, 3]) == [(2, "do repair life"), (3, "@2 will repair life")]
    assert talk_it_over(play, "steady", [2, 3]) == []


def test_a_bot_points_out_the_run_that_its_card_completes():
    play = scene("crew", member("gravity", *logic(4, 5)), member("core", *logic(6)))
    assert ask(play, "I have 4 and 5")[1].endswith("That makes 4-5-6 between us.")


@pytest.mark.parametrize(
    ("line", "speakers"),
    [("Hello everyone", [2]), ("Thanks, Hunter!", [3]), ("Nice move, Poole", [2]), ("Hello, HAL", []), ("Hmm", [])],
)
def test_a_courtesy_is_returned_by_the_one_it_was_for(line, speakers):
    play = scene("crew", member("gravity"), member("core"), member("core"))
    play.state.say(1, line)
    lines_said(play, "steady", [2, 3])
    assert [event["seat"] for event in play.state.events(None) if event.get("banter")] == speakers


def test_a_why_to_nobody_is_for_the_teammate_who_moved_last_and_is_not_saved_up():
    play = scene("crew", member("gravity"), member("core"), member("core"), monolith=2)
    assert ask(play, "Why?", seats=(2, 3))[1] == ""
    play.do("end")
    assert lines_said(play, "steady", [2, 3]) == []
    play.state.say(1, "Why?")
    assert [line["seat"] for line in lines_said(play, "steady", [2, 3])] == [2]


@pytest.mark.parametrize(
    ("line", "why", "reason"),
    [
        ("Poole, go fix comms", "why?", "isn't up to that job"),
        ("Poole, go fix comms", "why not?", "isn't up to that job"),
        ("Poole, go fix comms", "why not", "isn't up to that job"),
        ("What should I do?", "Poole, why?", "life support is at 6 of 7"),
        ("What should I do?", "Poole, why did you do that?", "first turn is still to come"),
    ],
)
def test_a_why_after_an_answer_is_about_that_answer(line, why, reason):
    play = scene("crew", member("gravity"), member("core"), malfunctions={"life": 6, "comms": 1})
    ask(play, line)
    assert reason in ask(play, why)[1]


def test_advice_that_takes_a_move_is_for_next_turn_once_the_asker_has_moved():
    play = scene("crew", member("gravity"), member("core"), malfunctions={"life": 6})
    assert "next turn" not in ask(play, "What should I do?")[1]
    play.do("move phone-a")
    assert "next turn" in ask(play, "What should I do?")[1]


def test_one_bot_says_that_a_card_asked_about_is_in_the_trash():
    ship = {"crew_cards": {"trash": logic(3, 4, 5)}, "hal": {"hidden": ["memory", "comms"]}}
    play = scene("crew", member("gravity"), member("core"), member("core"), **ship)
    assert ask(play, "Who has the 5?", seats=(2, 3)) == ([], "Bowman, that one is in the trash.")
