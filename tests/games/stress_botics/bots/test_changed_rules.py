"""The bots plan by the rules as the cards in play make them.

A card that makes up for a lack should leave a bot thinking as it would without the lack. A card that changes a number
should leave it thinking as it would in an edition that prints the new number.
"""

import pytest

from odyssey.games.stress_botics.bots.policy.judge import Judge
from odyssey.games.stress_botics.bots.policy.prices import Prices
from odyssey.games.stress_botics.bots.policy.style import Style
from odyssey.games.stress_botics.bots.policy.windows import side_effects
from odyssey.games.stress_botics.bots.search.features import Features
from odyssey.games.stress_botics.rules import terms as T
from tests.games.stress_botics.bots.tables import FUMES, PROBE_ON_A, play, programming
from tests.games.stress_botics.scenes import EDITION, Scene, pinned

LOADED = {"at": "gas-vault", "hazard": FUMES, "program": ["move-1"]}
GADGET = {"items": ["gadget"]}


def with_gadget(ability):
    return pinned(edition={"items": {"gadget": {"name": "Gadget", "cost": {}, "points": 0, "abilities": [ability]}}})


def survey(scene):
    return Judge(scene.game.rules, Style()).survey(scene.state, 0)


def windows(scene):
    return {(aim.ship, aim.letter): (aim.chance, aim.worth) for aim in survey(scene).windows}


def prices(scene):
    return Prices(scene.state, scene.state.bots[0], survey(scene))


def features(scene):
    found = Features(scene.state, scene.state.bots[0], survey(scene))
    return dict(zip(found.numbers, found.values, strict=True))


LACKS = [("cargo-card", {"cargo": []}), ("stress-limit", {"stress": 60}), ("shield-to-deliver", {"shields": 0})]


@pytest.mark.parametrize(("waiver", "lack"), LACKS)
def test_a_waiver_gives_back_the_windows_that_a_lack_takes(waiver, lack):
    game, me = with_gadget({"waive": [waiver]}), LOADED | {"batteries": ["carbon"] * 2}
    whole = windows(Scene(me, game=game, **PROBE_ON_A))
    assert windows(Scene(me | lack, game=game, **PROBE_ON_A)) != whole
    assert windows(Scene(me | lack | GADGET, game=game, **PROBE_ON_A)) == whole


@pytest.mark.parametrize("name", ["steady", "expert"])
@pytest.mark.parametrize(("waiver", "lack"), LACKS)
def test_it_delivers_by_a_waiver(waiver, lack, name):
    me = LOADED | {"batteries": ["carbon"] * 2} | lack | GADGET
    scene = Scene(me, game=with_gadget({"waive": [waiver]}), **PROBE_ON_A)
    assert "send" in play(scene, name, until="send", simulations=20)


def test_a_marked_space_is_a_window_only_by_a_waiver():
    game = with_gadget({"waive": ["marked-space"]})
    me = {"at": "core", "tanks": [["lava"] * 10], "program": ["move-boosted-1"]}
    rival = {"deliveries": [{"ship": "freighter", "letter": "A", "cargo": ["lava"]}]}
    assert (2, 0) not in windows(Scene(me, rival, game=game))
    assert (2, 0) in windows(Scene(me | GADGET, rival, game=game))


@pytest.mark.parametrize(("waiver", "lack"), LACKS[:2])
def test_a_rival_with_a_waiver_contests_a_window(waiver, lack):
    game, rival = with_gadget({"waive": [waiver]}), LOADED | {"program": ["move-2"]}

    def chance(rival):
        return windows(Scene(LOADED, rival, game=game, **PROBE_ON_A))[0, 0][0]

    assert chance(rival | lack | GADGET) == chance(rival) < chance(rival | lack)


@pytest.mark.parametrize(
    "ability", [{"waive": ["boost-to-deliver"]}, {"waive": ["boost-cost"]}, {"change": {"connect-uses": 1}}]
)
def test_a_plain_connect_is_programmed_to_deliver_when_a_card_makes_it_enough(ability):
    me = {"at": "manual-1", "hazard": FUMES, "stress": 10, "hand": ["connect-1"], "batteries": ["carbon"] * 2}
    game = with_gadget(ability)
    assert (0, 0) not in windows(programming(me, game=game, **PROBE_ON_A))
    scene = programming(me | GADGET, game=game, **PROBE_ON_A)
    assert (0, 0) in windows(scene) and play(scene) == ["program connect-1", "ready"]


def test_a_marker_costs_the_stress_that_it_would_give_this_betabot():
    game = with_gadget({"change": {"marker-stress": 3}})
    plain, touchy = (Scene(me, game=game).state for me in ({}, GADGET))
    for ship in range(T.SHIPS):
        for letter in range(3):
            before, after = (side_effects(one, one.bots[0], Style(), ship, letter) for one in (plain, touchy))
            spared = game.rules.ships[ship].stresses[letter] == T.OTHERS
            assert after == pytest.approx(before - (0 if spared else 3))


@pytest.mark.parametrize(
    ("number", "section", "key"),
    [
        ("marker-stress", "deliveries", "marker-stress"),
        ("delivery-batteries", "deliveries", "batteries"),
        ("shields-per-point", "scoring", "shields-per-point"),
        ("both-parts", "scoring", "both-parts"),
    ],
)
def test_a_number_that_a_card_changes_counts_as_if_it_were_printed(number, section, key):
    ruled = pinned(edition={"board-rules": {"odd": {"name": "Odd", "abilities": [{"change": {number: 2}}]}}})
    printed = pinned(edition={section: {key: EDITION[section][key] + 2}})
    me = LOADED | {"shields": 6, "batteries": ["carbon"] * 2}
    if number == "both-parts":
        # With no cargo card, the markers are left for the secondary objective.
        me |= {"cargo": [], "tanks": [["carbon", "titanium", "silicon"], ["lava"], ["beta", "exo"]]}
    changed, reprinted, usual = (features(Scene(me, game=game, **PROBE_ON_A)) for game in (ruled, printed, pinned()))
    assert changed == reprinted != usual


def test_relief_and_damage_are_priced_as_the_cards_make_them():
    calmer = Scene(GADGET | {"stress": 9}, game=with_gadget({"change": {"stress-lost": 2}}))
    assert prices(calmer).calm(1) == 3 * prices(calmer).stress
    game, me = with_gadget({"waive": ["battery-loss"]}), {"batteries": ["carbon"] * 5}
    assert prices(Scene(me | GADGET, game=game)).damage(7) > prices(Scene(me, game=game)).damage(7)
