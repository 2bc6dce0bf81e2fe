"""The built-in edition keeps every published number, also those that sit in a table of house values."""

import pytest

import odyssey


@pytest.fixture(scope="module")
def edition():
    return odyssey.load("stress-botics").setup()["edition"]


def test_rules_1_and_3_the_set_up_and_a_betabots_board(edition):
    stated = {"markers": 3, "tank-size": 10, "hazard-size": 7, "third-card": 4, "fourth-card": 8, "speed": 2}
    betabot = edition["betabot"]
    assert stated.items() <= betabot.items()
    assert edition["start"]["pressure"] == 2
    assert {betabot["beta-size"], betabot["exo-size"]} == {2, 4}
    assert [edition["players"][count]["item-slots"] for count in ("two", "three")] == [3, 3]


def test_rule_3_7_only_full_shields_hold_the_eighth_battery():
    game = odyssey.load("stress-botics")
    full = game.setup()["edition"]["betabot"]["shields"]
    game.from_position({"bots": [{"shields": full, "batteries": ["carbon"] * 8}]})
    with pytest.raises(odyssey.InvalidInput, match="batteries"):
        game.from_position({"bots": [{"shields": full - 1, "batteries": ["carbon"] * 8}]})


def test_rules_2_2_4_5_and_8_2_the_vaults(edition):
    vaults = edition["vaults"]
    extracting = [vault for vault in vaults.values() if vault["colour"]]
    assert (len(vaults), len(extracting)) == (9, 5)
    middle = {name for name, vault in vaults.items() if vault["sector"] == 2}
    assert middle == {"lava-vault", "acid-vault", "battery-works"}
    assert {1, 2} <= {vault["pictures"].get("lava") for vault in vaults.values()}
    assert [{"beta": 2}, {"carbon": 2}] in [vault["front"]["yields"][1:3] for vault in extracting]


def test_rules_2_3_and_7_2_side_b_has_fewer_ticks_and_does_more_damage(edition):
    a, b = edition["core"]["a"], edition["core"]["b"]
    assert b["ticks"] < a["ticks"]
    assert b["damage"] > a["damage"] == 2


def test_rules_4_1_and_4_3_the_calm_cards_and_a_missed_demand(edition):
    calm = [event for event in edition["events"].values() if event["calm"]]
    known = {
        "ships": [1, 1, 1],
        "core": "clockwise",
        "pressure": 1,
        "produce": ["lava"],
        "spawn": "a",
        "hatch": "closed",
    }
    assert len(calm) == 3
    assert any(known.items() <= event.items() for event in calm)
    assert edition["players"]["three"]["missed-stress"] == 5


@pytest.mark.parametrize("action", ["move", "mine", "connect", "interact"])
def test_rule_5_1_three_players_have_eight_regular_and_three_pre_boosted_cards(edition, action):
    deck = [card for card in edition["cards"].values() if card["action"] == action and card["players"] <= 3]
    assert sorted(card["boosted"] for card in deck if not card["starting"]) == [False] * 8 + [True] * 3


def test_rules_6_3_and_6_5_boosts_and_the_known_retention_costs(edition):
    assert edition["betabot"]["track-boost-from"] == 6
    assert edition["betabot"]["boost-colours"][2] == "silicon"
    costs = [card["keep"] for card in edition["cards"].values()]
    assert [{"carbon": 1, "stress": 2}] in costs
    assert [{"titanium": 1}, {"shields": 1}] in costs


def test_rules_8_5_to_8_9_the_lava_hatch_and_attacks(edition):
    lava = {"action": "mine", "gain": {"lava": 1, "damage": 2}, "on-top": {"lava": 1}}
    assert lava.items() <= edition["hatches"]["lava"].items()
    assert {hatch["action"] for hatch in edition["hatches"].values()} == {"mine", "connect"}
    assert edition["attacks"] == {"damage": 1, "stress": 2, "capture-calm": 1, "disintegrate-calm": 2}
    assert {"blast": 2, "laser": 1}.items() <= edition["cylindroids"].items()
    for colour in ("red", "yellow", "purple"):
        assert sum(colour in hold for hold in edition["betabot"]["holds"]) == 2


def test_rules_7_5_and_10_2_to_10_5_deliveries(edition):
    stresses = {"manual-stress": 1, "automatic-stress": 5, "marker-stress": 5}
    assert edition["deliveries"] == stresses | {"batteries": 2, "drop-calm": 2, "drop-shields": 3}
    ships = edition["ships"]
    assert (ships["probe"]["a"]["stresses"], ships["probe"]["c"]["stresses"]) == ("others", "everyone")
    assert {10, 26} <= {ship["a"]["limit"] for ship in ships.values()}
    probe, *others = edition["players"]["three"]["demands"]
    assert probe == 1
    assert set(others) <= {1, 2}
    lines = [{"takes": ["gas", "acid"], "up-to": 10, "points": 2}, {"takes": ["beta"], "up-to": 4, "points": 1}]
    assert lines in [objective["lines"] for objective in edition["objectives"].values() if objective["ship"] == "probe"]


def test_rules_11_and_13_alphabot_and_scoring(edition):
    assert {"repair-resources": 3, "repair-calm": 1}.items() <= edition["alphabot"].items()
    assert edition["alphabot"]["tracks"][1] == 4, "her fourth titanium battery unlocks the second control space"
    assert {"shields-per-point": 2, "both-parts": 4}.items() <= edition["scoring"].items()
