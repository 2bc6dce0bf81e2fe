"""HAL's banter: what it is about, and that it tells nothing."""

import random
import re

import pytest

import odyssey
from odyssey.bots.playing import play_out, seat_bots
from odyssey.core.observation import Observation
from odyssey.games.hal.talk.remarks import REMARKS
from tests.games.hal.scenes import HAL, member, scene


def remark(state, bot="steady"):
    return odyssey.bot(bot, state.game).talk(state.observe(HAL))


def is_about(line, topic):
    return any(re.fullmatch(re.sub(r"\\\{\w+\\\}", ".+", re.escape(wording)), line) for wording in REMARKS[topic])


@pytest.fixture(scope="module")
def games():
    game = odyssey.load("2001")
    states = [game.new_state(seed) for seed in range(3)]
    for seed, state in enumerate(states):
        play_out(state, seat_bots(game, ["steady"] * game.players, seed))
    return states


def test_hal_speaks_now_and_then_and_claims_nothing(games):
    for state in games:
        events = state.events(None)
        lines = [event for event in events if event["type"] == "talk" and event["seat"] == HAL]
        crew_turns = sum(event["type"] == "turn" and event["seat"] != HAL for event in events)
        assert crew_turns / 8 <= len(lines) <= crew_turns * 0.7
        assert all(line["banter"] and line["claims"] == [] and len(line["text"]) < 100 for line in lines)
        assert len({line["text"] for line in lines}) == len(lines)


def test_hal_would_say_the_same_knowing_only_what_a_spectator_does():
    game, rng, spoken = odyssey.load("2001"), random.Random(0), 0
    for seed in range(4):
        state, bots = game.new_state(seed), seat_bots(game, ["steady"] * game.players, seed)
        while (seat := state.actor()) >= 0:
            line = bots[HAL].talk(state.observe(HAL))
            assert line == bots[HAL].talk(Observation(HAL, state.view(None), state.events(None), []))
            spoken += line is not None
            for speaker, said in ((HAL, line), (seat, bots[seat].talk(state.observe(seat)) if seat else None)):
                if said:
                    state.say(speaker, said)
            state.apply(seat, bots[seat].choose(state.observe(seat)) if seat else rng.choice(state.legal_actions(HAL)))
    assert spoken > 20


@pytest.mark.parametrize("bot", ["easy", "steady", "expert"])
def test_hals_hidden_cards_change_nothing_that_it_says(bot):
    lines = set()
    for hidden in (["life"] * 3, ["target", "target", "door-pod"], ["lip-read", "scan", "memory"]):
        play = scene("hal", hal={"shown": ["life", "gravity", "comms"], "hidden": hidden})
        play.state.say(1, "HAL, do you have a Target?")
        lines.add(remark(play.state, bot))
    (line,) = lines
    assert is_about(line, "asked-for-cards")


@pytest.mark.parametrize(
    ("said", "topic"),
    [
        ("Open the pod bay doors, HAL", "asked-for-door"),
        ("hal why are you doing this", "asked-why"),
        ("I hate you hal", "insulted"),
        ("hi HAL!", "greeted"),
        ("hal whats in your hand", "asked-for-cards"),
        ("HAL, is it Tuesday?", "asked"),
        ("HAL has a Target", None),
        ("hal closed door 3", None),
        ("Don't tell HAL", None),
    ],
)
def test_hal_answers_whoever_speaks_to_it_once(said, topic):
    state = scene("hal", game=odyssey.load("2001", players=3)).state
    state.say(1, said)
    line = remark(state)
    if topic is None:
        assert line is None
    else:
        assert is_about(line, topic) and "Dave" in line
        state.say(HAL, line)
        assert remark(state) is None


@pytest.mark.parametrize(("held", "topic"), [("logic-7", "told-and-hit"), ("logic-8", "told-and-missed")])
def test_hal_remembers_what_it_was_told(held, topic):
    play = scene("hal", member("core", held), hal={"hidden": ["target", "life", "life"]})
    play.state.say(1, "I have the 7")
    play.do("play hidden target", "pick 1", "name logic-7")
    assert is_about(remark(play.state), topic)


def test_banter_is_no_question_to_answer_and_no_claim():
    state = scene("hal").state
    state.say(2, "Bowman, do you have the 9?")
    state.say(2, "HAL, hello")
    state.say(HAL, remark(state))
    state.say(1, "no")
    assert state.events(None)[-1]["claims"] == [{"kind": "no"}, {"kind": "lack", "card": "logic-9"}]
