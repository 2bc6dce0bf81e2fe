"""What only the expert does, and the order of the bots' strength."""

import hashlib
import random

import pytest

import odyssey
from odyssey.bots.advice import hints
from odyssey.bots.conversation import converse
from odyssey.bots.playing import play_out, seat_bots
from odyssey.games.hal.schema.ids import CREW_CARD_IDS, USUAL_SPACE_IDS
from tests.games.hal.bots.tables import chosen, talk_it_over
from tests.games.hal.scenes import edition_with, logic, member, pinned_game, scene

TARGET_SHOWN = {"shown": ["target", "gravity", "scan"], "hidden": ["memory", "comms", "life"]}
TWO_DISCONNECTS = {"crew_cards": {"trash": logic(1, 2, 3, 4, 5, 6)}, "hal": {"hidden": ["comms"]}}


def test_a_pair_is_named_unless_hal_shows_a_target():
    assert len(talk_it_over(scene("crew", member("core", *logic(4, 5))), "expert", [1])) == 2
    assert talk_it_over(scene("crew", member("core", *logic(4, 5)), hal=TARGET_SHOWN), "expert", [1]) == []


def test_a_card_that_a_teammate_can_use_is_named_in_spite_of_a_target():
    play = scene("crew", member("core", *logic(4, 5)), member("core", *logic(6)), hal=TARGET_SHOWN)
    play.state.say(2, "have logic-6")
    assert (1, "have logic-5") in talk_it_over(play, "expert", [1])


def test_a_finished_run_is_sometimes_denied_in_the_face_of_a_target_and_never_announced():
    said = set()
    for seed in range(12):
        play = scene("crew", member("comms", *logic(4, 5, 6)), hal=TARGET_SHOWN)
        play.state.say(1, "have logic-4")
        said.add(tuple(line for _, line in talk_it_over(play, "expert", [1], seed)))
    assert said == {(), ("lack logic-4",)}


def test_hal_terminates_memory_when_it_would_empty_full_hands():
    crew = member("phone-a", *logic(1, 2, 4, 5, 7, 8)), member("phone-a", *logic(3, 6, 9, 10, 11, 12))
    play = scene("hal", *crew, malfunctions={"memory": 3})
    assert chosen(play, "expert") == "play hidden memory"


def test_a_hint_for_the_winning_move_says_so():
    play = scene("crew", member("core", *logic(7, 8, 9)), **TWO_DISCONNECTS)
    best, *others = hints(play.game, play.state.observe(1), simulations=100)
    assert (best["name"], best["chance"], best["reason"]) == ("disconnect 7", 1.0, "It wins the game.")
    assert len(others) == 2


def test_hints_say_what_each_move_is_for():
    play = scene("crew", member("gravity", "repair-life", *logic(1, 2, 3)), malfunctions={"life": 4})
    reasons = {hint["name"]: hint["reason"] for hint in hints(play.game, play.state.observe(1), simulations=200)}
    assert reasons["move core"] == "There you can disconnect with Logic 1, 2 and 3."
    assert reasons["move pod"] == "There you can repair life support."


def reason_for(play, name):
    guide = play.game.part("bots.expert").expertise(play.game, 0).guide(play.state.observe(1))
    return guide.reason(play.game.parse_action(name))


def test_a_hint_says_when_a_move_leads_to_the_win():
    play = scene("crew", member("phone-a", *logic(7, 8, 9)), **TWO_DISCONNECTS)
    assert reason_for(play, "move core") == "There you can disconnect with Logic 7, 8 and 9, and win."


def test_a_discards_reason_tells_its_cost_and_never_reads_as_praise():
    hand = member("core", "repair-memory", "repair-life", *logic(7, 8))
    play = scene("crew", hand, malfunctions={"life": 5}, **TWO_DISCONNECTS)
    assert reason_for(play, "discard repair-memory") == "Memory needs no repair yet."
    assert reason_for(play, "discard repair-life").startswith("You may miss it: life support is")
    assert reason_for(play, "discard logic-7").startswith("It sets back Logic 7, 8 and 9")


def test_every_action_of_a_game_has_a_reason_of_one_line():
    game = odyssey.load("2001", players=5, characters=["bowman", "kaminsky", "hunter", "whitehead"])
    state, bots, verbs = game.new_state(4), seat_bots(game, ["easy"] * 5, 4), set()
    advisor = game.part("bots.expert").expertise(game, 0)
    while (seat := state.actor()) >= 0:
        converse(state, dict(enumerate(bots)), [seat])
        seen = state.observe(seat)
        guide = advisor.guide(seen)
        for action in seen.legal_actions:
            reason = guide.reason(action)
            assert reason[0].isupper() and reason.endswith(".") and len(reason) < 110, reason
            verbs.add(game.action_name(action).split()[0])
        state.apply(seat, bots[seat].choose(seen))
    assert verbs >= {"move", "play", "show", "give", "discard", "draw", "end"}


def test_steady_is_still_the_baseline_that_the_published_figures_were_measured_against():
    """If this fails on purpose, measure the balance and the expert's strength again."""
    story = hashlib.sha256()
    for players in (3, 4, 5):
        game = pinned_game(players)
        state = game.new_state(players)
        play_out(state, seat_bots(game, ["steady"] * players, 0))
        told = [event for event in state.events(1) if "banter" not in event]
        story.update(str([(event["type"], event.get("card"), event.get("to")) for event in told]).encode())
    assert story.hexdigest()[:16] == "b28998c7d47232cd"


def wins(side, bot, rival, games, simulations=None):
    game, won = odyssey.load("2001", players=4), 0
    for seed in range(games):
        state = game.new_state(seed)
        names = [bot, rival, rival, rival] if side == "hal" else [rival, bot, bot, bot]
        play_out(state, seat_bots(game, names, seed, simulations))
        won += (0 if side == "hal" else 1) in state.result().winners
    return won


def test_steady_crew_beat_a_random_hal_and_steady_hal_beats_a_random_crew():
    assert wins("crew", "steady", "random", 10) >= 6
    assert wins("hal", "steady", "random", 10) >= 9


@pytest.mark.long
@pytest.mark.parametrize("side", ["hal", "crew"])
def test_each_bot_beats_the_one_below_it(side):
    assert wins(side, "random", "steady", 400) < wins(side, "easy", "steady", 400) < wins(side, "steady", "steady", 400)
    assert wins(side, "steady", "steady", 150) < wins(side, "expert", "steady", 150, simulations=200)


ODD_EDITIONS = {
    "lone crew": {"hal.opening-turns.1": 1},
    "one run": {"crew.disconnects-to-win": 1, "hal.shown": 6, "crew.starting-hand": 0},
    "four runs": {"crew.disconnects-to-win": 4, "crew.hand-limit": 12, "crew.move": 6, "crew.draw.core": 6},
    "small hands": {"crew.hand-limit": 3, "crew.hand-limit-without-memory": 1, "hal.shown": 1, "thresholds.memory": 1},
    "lip reads": {"hal.cards.lip-read": 20, "crew.cards.cancel": 20, "crew.cards.recover": 0, "hal.cards.target": 0},
}


@pytest.mark.parametrize("name", ODD_EDITIONS)
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 8))])
def test_bots_play_legally_in_odd_editions_whatever_a_person_claims(name, seed):
    players, rng = 2 if name == "lone crew" else 5, random.Random(seed)
    game = odyssey.load("2001", players=players, edition=edition_with(ODD_EDITIONS[name]))
    lines = [f"{kind} {card}" for kind in ("have", "lack", "need") for card in CREW_CARD_IDS]
    lines += [f"meet {space}" for space in USUAL_SPACE_IDS] * 3 + [
        f"will {action}" for action in game.action_names[70:]
    ]
    state = game.new_state(seed)
    bots = seat_bots(game, [rng.choice(["easy", "steady", "expert"]) for _ in range(players)], seed, 2)
    while (seat := state.actor()) >= 0 and state.turns < 40:
        if state.talk_refusal(speaker := rng.randrange(players)) is None:
            state.say(speaker, rng.choice(["", "@0 ", "@1 ", "@2 "]) + rng.choice(lines))
        converse(state, dict(enumerate(bots)), [seat])
        state.apply(seat, bots[seat].choose(state.observe(seat)))
    assert state.turns >= 40 or state.result() is not None
