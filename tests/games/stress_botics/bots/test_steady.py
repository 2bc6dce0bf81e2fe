"""How `steady` and `easy` behave."""

import random

import pytest

import odyssey
from odyssey.bots.playing import play_out, seat_bots
from odyssey.games.stress_botics.bots.policy.judge import Judge
from odyssey.games.stress_botics.bots.policy.style import Style
from tests.games.stress_botics.bots.tables import FUMES, PROBE_ON_A, only, play, programming
from tests.games.stress_botics.kit import scramble
from tests.games.stress_botics.scenes import Scene, merged, pinned

LOADED = {"at": "gas-vault", "hazard": FUMES}


def aim(scene):
    first = Judge(scene.game.rules, Style()).survey(scene.state, 0).first
    return first and (("probe", "shuttle", "freighter", "alphabot")[first.ship], "ABC"[first.letter])


def delivered(scene):
    return [(made["ship"], made["letter"], made["points"]) for made in scene.me["deliveries"]]


def test_it_delivers_a_full_load_when_the_window_is_open():
    scene = Scene(LOADED | {"program": ["move-1"]}, **PROBE_ON_A)
    assert play(scene)[:4] == ["reveal", "move automatic-1", "load all", "send"]
    assert delivered(scene) == [("probe", "A", 14)]


def test_it_delivers_by_hand_when_the_automatic_space_would_break_the_stress_limit():
    scene = programming(LOADED | {"stress": 8, "hand": ["move-1", "connect-1"], "boost": "silicon"}, **PROBE_ON_A)
    assert play(scene) == ["program move-1", "program connect-1", "ready"]
    scene.do("ready", "ready")
    assert "move manual-1" in play(scene)
    assert delivered(scene) == [("probe", "A", 14)]


def test_it_does_not_go_to_a_window_that_its_stress_rules_out():
    scene = Scene(LOADED | {"stress": 20, "program": ["move-1"]}, **PROBE_ON_A)
    assert aim(scene) != ("probe", "A")
    assert not {"move automatic-1", "move manual-1"} & set(play(scene))


def test_it_drops_a_cargo_card_to_get_under_the_limit():
    me = {"at": "manual-3", "stress": 33, "tanks": [["lava"] * 10, [], [], []], "program": ["connect-boosted-1"]}
    scene = Scene(me, ships=only("freighter", 13))
    assert play(scene, until="send")[2].startswith("drop cargo")
    assert delivered(scene) == [("freighter", "C", 20)]


def test_it_changes_plan_when_a_rival_takes_its_ship():
    me = LOADED | {"tanks": [["beta"] * 4, [], [], []], "program": ["move-1"]}
    rival = {"at": "manual-1", "hazard": ["gas"], "program": ["connect-boosted-1"]}
    scene = Scene(me, rival, order=[1, 0, 2], **PROBE_ON_A)
    assert aim(scene) == ("probe", "A")
    scene.do("reveal", "deliver probe", "load all", "send", "discard")
    assert aim(scene)[0] != "probe"
    assert "move automatic-1" not in play(scene)


def test_it_mines_what_its_ship_takes_and_programs_no_card_that_it_cannot_use():
    scene = programming({"at": "gas-vault", "hand": ["interact-1", "connect-1", "mine-1"]}, ships=only("probe", 2))
    assert play(scene) == ["program mine-1", "ready"]


def test_it_moves_before_it_mines():
    scene = programming({"at": "main-4", "hand": ["mine-1", "move-1"]}, pressure=3)
    assert play(scene) == ["program move-1", "program mine-1", "ready"]


def test_it_draws_the_move_that_a_delivery_needs():
    scene = Scene(LOADED | {"hand": ["mine-1"]}, phase="programming", alphabot={"vault": "main-4"}, **PROBE_ON_A)
    assert play(scene) == ["draw move"]


def test_it_takes_back_a_card_that_has_nothing_to_do():
    assert play(Scene({"at": "main-4", "program": ["mine-1"]})) == ["take back"]


def test_it_repairs_its_shields_when_they_are_low():
    scene = Scene({"at": "ore-vault", "shields": 1, "program": ["move-1", "connect-1"]})
    play(scene)
    assert scene.me["at"] == "repair-bay" and scene.me["shields"] > 1


def test_it_does_not_pay_its_last_shield_to_keep_a_card():
    scene = Scene({"at": "gas-vault", "shields": 1, "program": ["mine-1"]}, ships={"probe": {"step": 2}})
    assert play(scene) == ["reveal", "mine", "discard"]


def test_it_charges_the_batteries_that_a_delivery_must_show():
    me = LOADED | {"batteries": ["carbon"], "tanks": [["titanium"] * 2, [], [], []]}
    scene = Scene(me, phase="maintenance", ships={"probe": {"step": 3}})
    play(scene)
    assert scene.me["batteries"] == ["carbon", "titanium"]


def test_it_keeps_lava_away_from_cargo_that_it_would_melt():
    me = {"at": "core", "tanks": [[], [], [], ["beta"] * 4], "program": ["mine-1"]}
    scene = Scene(me, ships=only("shuttle", 4))
    play(scene)
    assert scene.me["tanks"][3] == ["beta"] * 4 and ["lava"] * 2 in scene.me["tanks"]


def test_it_holds_back_the_batteries_that_its_next_delivery_must_show():
    me = {"at": "gas-vault", "tanks": [["carbon"] * 8, [], [], []], "program": ["move-1"]}
    scene = Scene(me, **merged(PROBE_ON_A, {"ships": {"probe": {"objective": "spare-parts"}}}))
    play(scene)
    assert delivered(scene) == [("probe", "A", 8 * 2 + 3)] and len(scene.me["batteries"]) == 2


def test_it_delivers_alphabot():
    me = {"at": "crystal-vault", "program": ["move-1", "connect-boosted-1"]}
    scene = Scene(me, alphabot={"vault": "surface"})
    assert "deliver alphabot" in play(scene)


def test_its_judgement_reads_no_secret_of_the_table_that_it_is_given():
    """The expert lets it play rivals inside sampled worlds, where every secret is on the table."""
    game = pinned()
    judge, state, rng = Judge(game.rules, Style()), game.new_state(4), random.Random(4)
    while (seat := state.actor()) >= 0:
        action = judge.decide(state, seat)
        if rng.random() < 0.1:
            assert judge.decide(game.from_position(scramble(game, state.position(), seat, rng)), seat) == action
            assert odyssey.bot("steady", game).choose(state.observe(seat)) == action
        state.apply(seat, action)


@pytest.mark.parametrize(("better", "worse"), [("steady", "easy"), ("easy", "random")])
@pytest.mark.parametrize("games", [4, pytest.param(60, marks=pytest.mark.long)])
def test_each_bot_outscores_the_one_below(better, worse, games):
    game, lead = pinned(2), 0
    for seed in range(games):
        state = game.new_state(seed)
        play_out(state, seat_bots(game, [better, worse], seed))
        lead += state.result().scores[0] - state.result().scores[1]
    assert lead > 0


@pytest.mark.parametrize("variant", ["odyssey", "base"])
def test_the_house_edition_makes_a_full_game(variant):
    game = odyssey.load("stress-botics", variant=variant)
    state = game.new_state(1)
    play_out(state, seat_bots(game, ["steady"] * 3, 1))
    figures = game.measures.measure(state).figures
    assert 12 <= figures["rounds"] <= 14 and figures["deliveries"] >= 3 and max(state.result().scores) > 0
    assert (state.view(None)["alphabot"]["vault"] == "surface") == (variant == "base")
