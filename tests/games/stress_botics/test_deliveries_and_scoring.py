"""Sections 10 and 13: deliveries and the final score."""

import pytest

from tests.games.stress_botics.scenes import EDITION, SIX, Scene, event_phase, goods, merged, pinned, turn

COURIER = {"at": "manual-1", "hazard": ["gas"] * 2, "tanks": [["lava"]]}
ON_A = {"probe": {"step": 4}, "freighter": {"step": 9, "demands": 0}}
MADE = {"ship": "freighter", "letter": "A", "cargo": ["lava"] * 3}
NEARLY_OVER = {"probe": {"step": 9}, "shuttle": {"step": 11}, "freighter": {"step": 13}}


def manual(me=None, *rivals, card="connect-boosted-1", **table):
    return turn(card, COURIER | (me or {}), *rivals, **merged({"ships": ON_A}, table))


def automatic(me=None, **table):
    return manual({"at": "repair-bay"} | (me or {}), card="move-1", **table).do("move automatic-1")


def freighter(me=None, *rivals):
    return manual(me, *rivals, ships={"freighter": {"demands": 1}})


def final(*bots, **table):
    return Scene(*bots, phase="over", **table)


def test_rule_10_1_manual_and_automatic_deliveries():
    assert manual().do("deliver probe", "load all", "send").me["deliveries"][0]["points"] == 4
    assert manual(card="connect-1").refusal("deliver probe").rule == "10.1"
    assert manual({"at": "automatic-1"}).refusal("deliver probe").rule == "10.1"
    assert automatic({"stress": 5}).decision["kind"] == "load"
    wasted = automatic(ships={"probe": {"step": 3}})
    assert (wasted.me["stress"], wasted.decision["kind"]) == (5, "finish")
    waiting = event_phase("rockfall", COURIER | {"at": "automatic-1"}, ships={"probe": {"step": 3}})
    assert (waiting.decision["kind"], waiting.me["deliveries"]) == ("draw", [])


@pytest.mark.parametrize(
    ("me", "table", "cause"),
    [
        ({"at": "manual-2"}, {}, "probe is not on B"),
        ({}, {"letters": ["C", "A", "B"]}, "probe is not on C"),
        ({}, {"ships": {"probe": {"demands": 0}}}, "no demand left"),
        ({"stress": 11, "cargo": ["A"]}, {}, "stress is 11, and the limit is 10"),
        ({"cargo": ["B", "C"]}, {}, "no longer hold cargo card A"),
        ({"markers": 0}, {}, "no delivery marker"),
        ({"shields": 0, "batteries": SIX[:2]}, {}, "no shield"),
        ({"batteries": ["carbon"], "boost": "carbon"}, {}, "1 of the 2 batteries"),
    ],
)
def test_rule_10_2_each_condition_alone_stops_a_delivery(me, table, cause):
    refusal = manual(me, **table).refusal("deliver probe")
    assert refusal.rule == "10.2" and cause in refusal.reason and ";" not in refusal.reason


def test_rule_10_2_a_marker_closes_the_space_and_a_refusal_names_every_unmet_condition():
    reason = freighter({"markers": 0, "batteries": []}, {"deliveries": [MADE]}).refusal("deliver freighter").reason
    assert all(cause in reason for cause in ("already has a marker", "no delivery marker", "0 of the 2 batteries"))
    assert "probe" in manual({"shields": 1, "batteries": SIX[:2]}).legal("deliver ")


def test_rule_10_2_stress_26_may_deliver_where_27_may_not():
    assert "freighter" in freighter({"stress": 26, "cargo": ["A"]}).legal("deliver ")
    assert freighter({"stress": 27, "cargo": ["A"]}).refusal("deliver freighter").rule == "10.2"


def test_rule_10_3_two_cargo_cards_take_off_4_stress_and_6_shields():
    scene = manual({"stress": 14}).do("deliver probe")
    assert scene.legal() == {"drop cargo B", "drop cargo C"}
    me = scene.do("drop cargo B").me
    assert (me["stress"], me["shields"], me["cargo"], scene.decision["kind"]) == (10, 2, ["A"], "load")
    assert manual({"stress": 12}).do("deliver probe", "drop cargo C").me["cargo"] == ["A", "B"]
    assert not manual({"stress": 15}).legal("deliver") and not manual({"stress": 14, "shields": 6}).legal("deliver")


def test_rule_10_4_the_probes_full_load_scores_24():
    me = {"hazard": ["gas"] * 7, "tanks": [["acid"] * 4, ["beta"] * 5], "items": ["sealed-liners"]}
    scene = manual(me).do("deliver probe", "load all")
    assert scene.legal() == {"send"}
    assert (scene.do("send").me["deliveries"][0]["points"], goods(scene.me)) == (24, ["acid", "beta"])


def test_rule_10_4_an_objective_may_ask_for_batteries():
    scene = manual(ships={"probe": {"objective": "spare-parts"}}).do("deliver probe")
    assert scene.refusal("load gas from hazard").rule == "10.4"
    scene.do("load carbon-battery", "load silicon-battery", "send")
    assert (scene.me["batteries"], scene.me["deliveries"][0]["points"]) == (["titanium"], 6)


@pytest.mark.parametrize(("sector", "stress"), [(1, [0, 5, 5]), (2, [5, 0, 0]), (3, [5, 5, 5])])
def test_rule_10_5_a_delivery_takes_a_demand_a_cargo_card_and_a_marker_and_gives_stress(sector, stress):
    scene = manual({"at": f"manual-{sector}"}, ships={"probe": {"step": 2 + 2 * sector}})
    scene.do("deliver probe", "load gas from hazard", "send")
    letter, probe = "ABC"[sector - 1], scene.table["ships"]["probe"]
    assert (probe["demands"], probe["markers"][letter], scene.me["markers"]) == (0, 0, 2)
    assert letter not in scene.me["cargo"] and [bot["stress"] for bot in scene.bots] == stress


def test_rule_10_6_a_delivery_carries_something_and_an_automatic_one_must_be_made():
    assert "carry nothing" in manual({"hazard": []}).refusal("deliver probe").reason
    scene = automatic()
    assert scene.refusal("send").rule == "10.6" and "decline" not in scene.legal()
    assert len(scene.do("load all", "send").me["batteries"]) == 3
    two_ships = automatic(ships={"freighter": {"demands": 2}})
    assert two_ships.legal() == {"deliver probe", "deliver freighter"}
    assert two_ships.do("deliver freighter", "load all", "send").decision["kind"] == "finish"
    over_the_limit = automatic({"stress": 6})
    assert over_the_limit.legal() == {"deliver probe", "decline"}
    assert over_the_limit.do("decline").me["cargo"] == ["A", "B", "C"]


def test_rule_10_6_demands_and_objectives():
    demands = [[ship["demands"] for ship in pinned(players).components()["ships"].values()] for players in (2, 3, 4)]
    assert demands == [[1, 1, 2], [1, 2, 2], [1, 2, 2]]
    drawn = {
        (name, ship["objective"])
        for seed in range(30)
        for name, ship in pinned().new_state(seed).position()["ships"].items()
    }
    assert drawn == {(objective["ship"], name) for name, objective in EDITION["objectives"].items()} and len(drawn) == 9


def test_rule_13_1_the_game_ends_the_moment_the_last_ship_arrives():
    scene = event_phase("tremor", ships=NEARLY_OVER)
    assert (scene.state.to_act(), scene.table["phase"], scene.table["pressure"]) == ([], "over", 2)
    assert scene.refusal("ready", seat=0).rule == "13.1"
    assert event_phase("freighter-stalls", ships=NEARLY_OVER).state.result() is None


def test_rule_13_2_the_score_line_by_line():
    me = {"deliveries": [MADE], "items": ["core-drill"], "covered": ["stress-ball"], "shields": 7, "stress": 9}
    me |= {"secondary": "keepsakes", "tanks": [["carbon"] * 3]}
    scene = final(me, alphabot={"vault": "surface", "delivered_by": 0})
    sheet = [(line["source"], line["points"]) for line in scene.state.view(None)["bots"][0]["score_sheet"]]
    assert sheet == [
        ("deliveries", 6),
        ("secondary", 5),
        ("alphabot", 25),
        ("items", 3),
        ("items", 2),
        ("shields", 3),
        ("stress", -9),
    ]
    assert (scene.state.result().scores[0], scene.state.result().winners) == (35, [0])


@pytest.mark.parametrize(("markers", "points"), [(3, 6 + 4 + 4), (2, 6 + 4 + 4), (1, 6), (0, 0)])
def test_rule_13_3_both_secondary_parts_add_4_and_each_needs_a_marker(markers, points):
    me = {"secondary": "chemistry-set", "hazard": ["acid"] * 3, "tanks": [["silicon"] * 2], "markers": markers}
    assert final(me).state.result().scores[0] == 4 + points


def test_rule_13_4_the_last_stress_counts_the_best_part_is_filled_and_ties_are_shared():
    plain = [{"secondary": name} for name in ("keepsakes", "nest-egg", "hot-and-cold")]
    result = event_phase("tremor", *plain, ships=NEARLY_OVER).state.result()
    assert (result.scores, result.winners) == ([-1, -1, -1], [0, 1, 2])
    me = {"secondary": "night-light", "batteries": ["silicon"] * 2, "hazard": ["gas"] * 3, "markers": 1}
    assert final(me).me["parts"] == [False, True]
    parts = [{"needs": {"gas": 2}, "points": 5}, {"needs": {"gas": 2}, "points": 6}]
    game = pinned(edition={"secondaries": {"keepsakes": {"parts": parts}}})
    assert final({"secondary": "keepsakes", "hazard": ["gas"] * 3}, game=game).state.result().scores[0] == 4 + 6
    assert len(EDITION["secondaries"]) >= 8
