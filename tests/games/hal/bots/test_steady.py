"""How the plain bots play and talk, from set positions on the pinned edition."""

import pickle

import pytest

import odyssey
from odyssey.bots.conversation import converse
from odyssey.bots.playing import play_out, seat_bots
from odyssey.core.events import Event
from tests.games.hal.bots.tables import chosen, claims_of, play_turn, talk_it_over
from tests.games.hal.scenes import LIP_READ_HAND, QUIET_HAND, logic, member, pinned_game, scene

SENSIBLE = pytest.mark.parametrize("bot", ["steady", "expert"])


@SENSIBLE
def test_a_run_is_taken_to_the_core(bot):
    play = scene("crew", member("gravity", *logic(1, 2, 3)))
    assert play_turn(play, bot)[:2] == ["move core", "disconnect 1"]


@pytest.mark.parametrize("bot", ["easy", "steady", "expert"])
def test_the_disconnect_that_loses_is_never_made(bot):
    hal = {"hidden": ["memory", "comms"]}
    play = scene("crew", member("core", *logic(8, 9, 10)), crew_cards={"trash": logic(3, 4, 5)}, hal=hal)
    assert "disconnect 8" not in play_turn(play, bot)


@SENSIBLE
def test_life_support_is_repaired_before_it_is_lost(bot):
    play = scene("crew", member("gravity", "repair-life", "repair-life"), malfunctions={"life": 6})
    play_turn(play, bot)
    assert play.position["malfunctions"]["life"] == 2


@SENSIBLE
def test_the_last_working_system_is_saved(bot):
    play = scene("crew", member("phone-b", "repair-comms"), malfunctions={"gravity": 4, "memory": 4, "comms": 3})
    assert play_turn(play, bot)[:3] == ["move comms", "repair", "spend repair-comms"]


def test_no_repair_card_is_wasted():
    play = scene("crew", member("pod", "repair-life", "repair-life", "repair-wild"), malfunctions={"life": 2})
    play.do("repair", "spend repair-life")
    assert chosen(play, "steady") == "done"


@SENSIBLE
def test_a_teammate_shut_in_the_pod_is_let_out(bot):
    play = scene("crew", member("gravity", "open"), member("pod"), doors={"pod": "closed"})
    assert play_turn(play, bot)[:2] == ["move pod-bay", "open pod"]


def test_a_door_on_the_way_to_the_core_is_opened():
    play = scene("crew", member("gravity", "open", *logic(1, 2, 3)), doors={"3": "closed", "4": "closed"})
    assert play_turn(play, "steady")[:2] == ["move phone-a", "open 3"]


def test_lip_read_is_cancelled():
    play = scene("crew", member("comms", "cancel"), hal=LIP_READ_HAND)
    assert play_turn(play, "steady")[:2] == ["move pod-bay", "cancel lip-read"]


def test_a_card_lost_to_target_is_recovered():
    play = scene("hal", member("gravity", "recover", *logic(1, 2, 3)))
    play.do("play hidden target", "pick 1", "name logic-2")
    assert play_turn(play, "steady")[:3] == ["move phone-a", "recover", "take logic-2"]


def test_a_scan_costs_a_spare_card_and_not_part_of_a_run():
    play = scene("hal", member("core", "repair-gravity", *logic(4, 5))).do("play shown scan", "pick 1")
    assert chosen(play, "steady") == "discard repair-gravity"


def test_logic_cards_are_named_once_and_other_cards_not_at_all():
    play = scene("crew", member("core", "open", *logic(4, 9)))
    assert talk_it_over(play, "steady", [1]) == [(1, "have logic-4"), (1, "have logic-9")]
    assert talk_it_over(play, "steady", [1]) == []


def test_a_named_card_that_is_discarded_is_taken_back():
    play = scene("crew", member("phone-a", *logic(1, 2, 4, 5, 7, 8)))
    play.state.say(1, "have logic-7")
    play.do("draw", "discard logic-7")
    talk_it_over(play, "steady", [1])
    assert "lack logic-7" in claims_of(play, 1)


@pytest.mark.parametrize("bot", ["easy", "steady", "expert"])
def test_nothing_is_said_under_lip_read(bot):
    play = scene("crew", member("core", *logic(4, 9)), hal=LIP_READ_HAND)
    assert odyssey.bot(bot, play.game).talk(play.state.observe(1)) is None


LAST_CHANCE = {
    "hal": {"shown": ["life", "life", "gravity"], "hidden": ["memory"]},
    "malfunctions": {"life": 5},
    "crew_cards": {"trash": logic(1, 2, 3, 7, 8, 9)},
}


# Early in a game, drawing first is as good as the gift, so the expert is held to it only where delay loses.
@pytest.mark.parametrize(("bot", "ship"), [("steady", {}), ("steady", LAST_CHANCE), ("expert", LAST_CHANCE)])
def test_a_card_is_carried_to_the_teammate_who_claims_the_rest_of_its_run(bot, ship):
    play = scene("crew", member("gravity", *logic(6)), member("core", *logic(4, 5)), **ship)
    play.state.say(2, "have logic-4")
    play.state.say(2, "have logic-5")
    assert play_turn(play, bot)[:2] == ["move core", "give 2 logic-6"]


def test_kaminsky_asks_for_the_card_that_he_is_missing_and_is_given_it():
    play = scene("crew", member("core", *logic(6, 12)), member("core", *logic(4, 5), character="kaminsky"), monolith=2)
    talk_it_over(play, "steady", [1, 2])
    assert play_turn(play, "steady")[:3] == ["ask 1", "give 2 logic-6", "disconnect 4"]


@SENSIBLE
@pytest.mark.parametrize("card", ["logic-7", "open"])
@pytest.mark.parametrize("words", ["Poole, I need {}", "need {}"])
def test_a_person_who_asks_for_a_card_is_answered_and_brought_it(bot, card, words):
    play = scene("crew", member("gravity"), member("core", card), monolith=2)
    play.state.say(1, words.format(card))
    assert talk_it_over(play, bot, [2]) == [(2, f"@1 will give 1 {card}")]
    assert play_turn(play, bot)[:2] == ["move gravity", f"give 1 {card}"]


@pytest.mark.parametrize(
    ("hand", "answer"),
    [(["open"], "@1 lack logic-7"), (logic(7, 8, 9), "@1 wont give 1 logic-7")],
    ids=["lacked", "run"],
)
def test_a_card_that_cannot_be_given_is_refused_once(hand, answer):
    play = scene("crew", member("gravity"), member("core", *hand))
    play.state.say(1, "@2 need logic-7")
    assert talk_it_over(play, "steady", [2])[0] == (2, answer)
    assert (2, answer) not in talk_it_over(play, "steady", [2])


def test_each_of_several_requests_gets_its_own_answer():
    play = scene("crew", member("gravity"), member("core", "open"), member("memory", "cancel"))
    for line in ("@3 need recover", "need open", "@3 need cancel"):
        play.state.say(1, line)
    said = talk_it_over(play, "steady", [2, 3])
    assert said == [(2, "@1 will give 1 open"), (3, "@1 will give 1 cancel"), (3, "@1 lack recover")]


@SENSIBLE
def test_a_person_who_asks_for_a_meeting_is_answered_and_met(bot):
    play = scene("crew", member("gravity"), member("phone-b"), monolith=2)
    play.state.say(1, "Poole, meet me at the core")
    assert talk_it_over(play, bot, [2]) == [(2, "@1 will move core")]
    assert play_turn(play, bot)[0] == "move core"


def test_a_bot_that_is_shut_off_says_why_it_cannot_come():
    play = scene("crew", member("gravity"), member("phone-b"), doors={"5": "closed", "6": "closed"})
    play.state.say(1, "@2 meet core")
    assert talk_it_over(play, "steady", [2]) == [(2, "@1 wont move core")]


def test_a_bot_asks_for_its_last_card_and_calls_a_meeting_when_it_is_far():
    crew = member("phone-a", *logic(4, 5)), member("phone-b", *logic(6), character="hunter")
    play = scene("crew", *crew, doors={"1": "closed"}, malfunctions={"gravity": 4})
    talk_it_over(play, "steady", [1, 2])
    assert claims_of(play, 1)[-2] == "@2 need logic-6"
    assert claims_of(play, 1)[-1].startswith("@2 meet ")
    assert "@1 will give 1 logic-6" in claims_of(play, 2)


def test_a_person_who_says_nothing_is_asked_for_the_missing_card():
    play = scene("crew", member("pod-bay", "open"), member("core", *logic(1, 2)), hal={"deck": ["life"] * 5})
    play.do("end", "play hidden comms")
    for _ in range(4):
        play.do("end", "play hidden life")
    talk_it_over(play, "steady", [2])
    assert "@1 need logic-3" in claims_of(play, 2)


def test_two_seats_that_claim_one_card_do_not_argue_for_ever():
    play = scene("crew", member("core"), member("core", *logic(5)))
    for _ in range(5):
        play.state.say(1, "have logic-5")
        talk_it_over(play, "steady", [2])
    assert claims_of(play, 2) == ["have logic-5"] * 2


@pytest.mark.parametrize("bot", ["steady", "expert"])
@pytest.mark.parametrize(
    ("malfunctions", "card"), [({"life": 6}, "life"), ({"gravity": 4, "memory": 4, "comms": 3}, "comms")]
)
def test_hal_takes_a_win(bot, malfunctions, card):
    assert chosen(scene("hal", malfunctions=malfunctions), bot).endswith(card)


@pytest.mark.parametrize("speaker", [1, 2])
def test_hal_aims_target_by_what_it_hears_even_if_that_is_a_lie(speaker):
    crew = member("phone-a", "open", *logic(1, 5, 9)), member("phone-a", "open", *logic(2, 6, 12))
    play = scene("hal", *crew, hal={"shown": ["comms", "gravity", "scan"]})
    for number in (7, 8, 9):
        play.state.say(speaker, f"have logic-{number}")
    assert play_turn(play, "steady") == ["play hidden target", f"pick {speaker}", "name logic-8"]


def test_hal_shuts_the_pod_door_on_whoever_is_inside():
    play = scene("hal", member("pod"), hal=QUIET_HAND | {"hidden": ["door-pod", "comms", "memory"]})
    assert chosen(play, "steady") == "play hidden door-pod"


@pytest.mark.parametrize("bot", ["easy", "steady", "expert"])
def test_a_new_bot_for_each_decision_plays_as_one_bot_kept_all_game(bot):
    game = pinned_game(4)
    state, kept = game.new_state(5), [odyssey.bot(bot, game, 3, simulations=2) for _ in range(4)]
    while (seat := state.actor()) >= 0 and state.turns < 24:
        seen = state.observe(seat)
        new = pickle.loads(pickle.dumps(kept[seat])) if state.turns == 20 else odyssey.bot(bot, game, 3, simulations=2)
        assert (new.talk(seen), new.choose(seen)) == (kept[seat].talk(seen), kept[seat].choose(seen))
        converse(state, dict(enumerate(kept)), [seat])
        state.apply(seat, kept[seat].choose(state.observe(seat)))


@SENSIBLE
def test_unknown_events_and_hals_own_claims_are_ignored(bot):
    play = scene("crew", member("gravity", *logic(1, 2, 3)))
    play.state.note(Event("weather", {"seat": 2, "card": "rain", "text": "It rains."}))
    play.state.note(Event("notice", {"text": "The clock runs."}))
    play.state.say(0, "have door-3")
    play.state.say(0, "meet pod")
    assert play_turn(play, bot)[0] == "move core"


def test_a_position_may_seat_other_characters_than_the_bots_game():
    play = scene("crew", member(), member("gravity", "cancel", character="whitehead"), monolith=2, hal=LIP_READ_HAND)
    bot = odyssey.bot("steady", pinned_game(3))
    play.do("move phone-a")
    assert play.game.action_name(bot.choose(play.state.observe(2))) == "cancel lip-read"


def test_the_talk_is_no_flood():
    game = pinned_game(5)
    lines = turns = 0
    for seed in range(5):
        state = game.new_state(seed)
        play_out(state, seat_bots(game, ["steady"] * 5, seed))
        lines += sum(event["type"] == "talk" for event in state.events(None))
        turns += state.turns
    assert 0.1 < lines / turns < 1
