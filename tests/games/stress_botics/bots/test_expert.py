"""The expert's search, its evaluation and its hints."""

import random

import pytest

import odyssey
from odyssey.bots.advice import hints
from odyssey.bots.expert import expertise
from odyssey.bots.fits import fitted
from odyssey.bots.playing import play_out, seat_bots
from odyssey.bots.search.tree import Search
from odyssey.core.rng import seeded
from odyssey.games.stress_botics.bots.knowledge.worlds import Worlds
from odyssey.games.stress_botics.bots.policy.judge import Judge
from odyssey.games.stress_botics.bots.policy.style import Style
from odyssey.games.stress_botics.bots.search.evaluation import Evaluation
from odyssey.games.stress_botics.bots.search.features import Features
from odyssey.games.stress_botics.bots.search.foresight import Foresight
from tests.games.stress_botics.bots.tables import FUMES, PROBE_ON_A, only, play, programming
from tests.games.stress_botics.scenes import Scene, at, pinned

LOADED = {"at": "gas-vault", "hazard": FUMES, "tanks": [["beta"] * 4, [], [], []]}
RIVAL = {"at": "gas-vault", "hazard": FUMES}


def features(scene):
    state = scene.state
    return Features(state, state.bots[0], Judge(state.rules, Style()).survey(state, 0))


def outlook(me, **table):
    scene = Scene({"secondary": "nest-egg"} | me, phase="maintenance", ships={"probe": {"step": 3}}, **table)
    return Evaluation(fitted(scene.game)).to_come(features(scene))


def test_the_stored_fit_has_a_weight_for_each_feature():
    scene = Scene(phase="maintenance")
    assert fitted(scene.game).network.inputs == features(scene).count


def test_the_evaluation_values_cargo_near_its_window_and_cards_in_hand():
    ready = LOADED | {"hand": ["move-1", "mine-1"]}
    assert outlook(ready) > outlook(ready | {"at": "refinery"})
    assert outlook(ready) > outlook({"at": "gas-vault", "hand": ["move-1", "mine-1"]}) + 3
    assert outlook(ready) > outlook(LOADED)


def test_a_look_at_the_next_round_finds_the_delivery_that_the_hand_allows():
    def correction(me):
        scene = Scene({"secondary": "nest-egg"} | me, phase="maintenance", ships=only("probe", 3))
        worlds = Worlds(scene.game, scene.state.observe(0))
        world = worlds.sample(seeded(0))
        while world.pending:
            world.answered()
        foresight = Foresight(worlds, Judge(world.rules, Style()), Evaluation(fitted(scene.game)))
        return foresight.correction(world, 0.0)

    # Seven gas score 14, and half of a second opinion counts.
    assert correction(LOADED | {"hand": ["move-1"]}) > correction({"at": "gas-vault", "hand": ["move-1"]}) + 4


def test_only_a_choice_with_time_to_spare_takes_the_second_opinion():
    scene = programming(LOADED | {"hand": ["mine-1", "move-1"]}, ships=only("probe", 3))
    seen = scene.state.observe(0)

    def chances(is_unhurried):
        guide = expertise(scene.game, 0).guide(seen)
        guide.is_unhurried = is_unhurried
        search = Search(guide, seeded(0))
        search.run(1)
        return [verdict.chance for verdict in search.verdicts]

    assert chances(False) == chances(False) != chances(True)
    assert not odyssey.bot("expert", scene.game, simulations=3000).begin(seen).guide.is_unhurried


def test_it_delivers_before_a_rival_can():
    me = LOADED | {"hand": ["mine-1", "move-1"], "hazard": FUMES[:6]}
    scene = programming(me, RIVAL | {"hand": ["move-2", "move-3"]}, **PROBE_ON_A)
    assert play(scene, "expert")[0] == "program move-1"


def last_window(me, rival_shields):
    """A rival beside it has drawn a Move, and has a winning load for the game's last window."""
    rival = {"at": "crystal-vault", "shields": rival_shields, "batteries": ["carbon"] * 2}
    scene = Scene(
        {"at": "crystal-vault"} | me,
        rival | {"tanks": [["lava"] * 10, [], [], []]},
        phase="programming",
        alphabot={"vault": "main-4"},
        decks={"move": ["move-2"], "mine": ["mine-1"]},
        ships=only("freighter", 13),
    ).do("draw mine", "draw move", "draw connect")
    return scene.do("program mine-1", "ready", seat=0).do("program move-2", "ready", seat=1).do("ready", seat=2)


@pytest.mark.parametrize(
    ("me", "hit"), [({"boost": "carbon"}, "attack green"), ({"captives": [None, "purple", None]}, "zap green")]
)
def test_it_takes_the_last_shield_that_a_rival_needs_to_deliver(me, hit):
    assert hit in play(last_window(me, rival_shields=1), "expert", simulations=1000)


def test_it_does_not_pay_two_stress_for_a_shield_that_a_rival_can_spare():
    assert "attack green" not in play(last_window({"boost": "carbon"}, rival_shields=8), "expert", simulations=1000)


@pytest.mark.parametrize(("rivals_at", "arms"), [("console-ne", True), ("console-sw", False)])
def test_from_shelter_it_arms_an_explosive_that_will_hit_rivals(rivals_at, arms):
    rival = {"at": rivals_at, "shields": 4, "batteries": ["carbon"] * 4}
    me = {"at": "console-n", "program": ["connect-1"]}
    scene = Scene(me, rival, rival, alphabot={"at": "console-n"}, cylindroids=at("red", "console-ne"))
    assert ("arm console-ne" in play(scene, "expert", simulations=300)) == arms


def test_it_drops_a_cargo_card_to_get_under_the_limit():
    me = {"at": "manual-3", "stress": 33, "tanks": [["lava"] * 10, [], [], []], "program": ["connect-boosted-1"]}
    scene = Scene(me, ships=only("freighter", 13))
    assert play(scene, "expert", until="send")[2].startswith("drop cargo")


def test_it_searches_less_when_no_rival_can_disturb_its_round():
    def simulations(rival):
        scene = Scene({"at": "core"}, rival | {"hand": ["move-2"]}, phase="programming", **PROBE_ON_A)
        search = Search(expertise(scene.game, 0).guide(scene.state.observe(0)), seeded(1))
        search.run(1000)
        assert search.is_decided()
        return search.simulations

    assert simulations({"at": "crystal-vault"}) < simulations(RIVAL)


def test_hints_compare_several_moves_and_say_what_each_is_for():
    scene = Scene(LOADED | {"program": ["move-1"]}, RIVAL | {"program": ["move-2"]}, **PROBE_ON_A).do("reveal")
    best, *others = hints(scene.game, scene.state.observe(0), simulations=300)
    assert best["name"] == "move automatic-1"
    assert best["reason"] == "Leads to a delivery to the probe at A this round, for 18 points."
    assert len(others) == 2 and all(0 < hint["chance"] < best["chance"] < 1 for hint in others)


def test_a_hint_for_a_first_card_names_the_cards_meant_to_follow_it():
    scene = programming(LOADED | {"hand": ["mine-1", "move-1"]}, RIVAL | {"hand": 0}, **PROBE_ON_A)
    reasons = {hint["name"]: hint["reason"] for hint in hints(scene.game, scene.state.observe(0), simulations=100)}
    assert reasons["program mine-1"].startswith("Then program Move: leads to a delivery to the probe at A")
    assert reasons["ready"] == "Saves all your cards for another round."


def test_a_hint_for_the_first_of_two_draws_names_the_second():
    scene = Scene({"at": "core"}, phase="programming")
    for hint in hints(scene.game, scene.state.observe(0), simulations=30):
        first, second = hint["name"].removeprefix("draw "), hint["reason"].removeprefix("Then draw ").split(":")[0]
        assert second.lower() in {"move", "mine", "connect", "interact"} - {first}


def test_every_kind_of_decision_gets_hints_with_one_line_reasons():
    game = pinned()
    state, rng, steady, kinds = game.new_state(2), random.Random(2), odyssey.bot("steady", game), set()
    while (seat := state.actor()) >= 0:
        seen, kind = state.observe(seat), state.decision(seat)["kind"]
        if kind not in kinds and len(seen.legal_actions) > 1:
            kinds.add(kind)
            given = hints(game, seen, simulations=5)
            assert len({hint["name"] for hint in given}) == min(3, len(seen.legal_actions))
            assert all(hint["reason"].endswith(".") and 10 < len(hint["reason"]) < 170 for hint in given)
        state.apply(seat, steady.choose(seen) if rng.random() < 0.9 else rng.choice(seen.legal_actions))
    assert len(kinds) >= 8


@pytest.mark.long
def test_it_outscores_steady():
    game, lead = odyssey.load("stress-botics"), 0
    for seed in range(12):
        state = game.new_state(seed)
        play_out(state, seat_bots(game, ["expert", "steady", "steady"], seed, simulations=300))
        scores = state.result().scores
        lead += 2 * scores[0] - scores[1] - scores[2]
    assert lead > 0
