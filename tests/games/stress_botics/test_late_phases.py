"""Section 12: maintenance, cylindroid activation and the status check."""

import pytest

from tests.games.stress_botics.scenes import SIX, Scene, at, goods, phase_five, turn

NORTH, EAST = {"at": "console-n"}, {"at": "console-e"}


def maintenance(me):
    return Scene(me, phase="maintenance")


def shields(scene):
    return [bot["shields"] for bot in scene.bots]


def test_rule_12_1_each_resource_moves_once_even_if_it_melts():
    scene = maintenance({"tanks": [["carbon"], ["lava"], ["beta"]]}).do("shift carbon from 1 to 3")
    assert scene.refusal("shift carbon from 3 to 4").rule == "12.1"
    assert scene.do("shift lava from 2 to 3").me["tanks"][2] == ["lava"] * 4
    assert not scene.do("shift lava from 3 to 4", "shift lava from 3 to 4").legal("shift"), "the beta and the bonus"


def test_rule_12_1_conversions_then_the_boost_slot_and_never_back():
    scene = maintenance({"tanks": [["silicon"] * 2, ["lava"] * 4], "batteries": SIX[:2]})
    scene.do("charge silicon")
    assert not scene.legal("shift") and scene.me["batteries"] == SIX[:3]
    assert goods(scene.do("cool lava to titanium", "store in 1").me) == ["lava", "titanium"]
    scene.do("slot battery 2")
    assert (scene.me["boost"], scene.me["batteries"], scene.seat) == ("carbon", ["titanium", "silicon"], 1)
    full = maintenance({"tanks": [["carbon"] * 2], "batteries": SIX, "boost": "carbon"})
    assert not full.legal("charge") and not full.legal("slot")


def test_rule_12_2_explosives_blow_up_and_then_others_arm():
    foes = at("red", "console-se") + at("armed", "console-ne")
    scene = phase_five(NORTH, {"at": "console-ne"}, {"at": "hatch"}, alphabot=EAST, cylindroids=foes)
    assert (shields(scene), scene.table["alphabot"]["shields"]) == ([6, 6, 8], 5)
    assert scene.table["cylindroids"] == at("armed", "console-se")
    assert shields(phase_five({"at": "ore-vault"}, {"at": "gas-vault"}, cylindroids=at("armed", "ore-vault"))) == [
        6,
        8,
        8,
    ]


def test_rule_12_2_a_laser_hits_the_first_betabot_or_else_alphabot():
    assert shields(phase_five(NORTH, EAST, order=[2, 1, 0], cylindroids=at("purple", "console-ne"))) == [8, 7, 8]
    for place, hers in (("console-nw", 5), ("console-se", 6)):
        assert phase_five(cylindroids=at("purple", place)).table["alphabot"]["shields"] == hers


@pytest.mark.parametrize(
    ("held", "left"),
    [
        (["carbon", "silicon", "silicon"], ["carbon", "silicon"]),
        (["titanium", "silicon"], ["silicon"]),
        (["beta"], ["beta"]),
    ],
)
def test_rule_12_2_a_yellow_takes_the_commonest_cube_of_the_first_betabot(held, left):
    scene = phase_five(
        NORTH | {"tanks": [held]}, EAST | {"tanks": [["carbon"]]}, cylindroids=at("yellow", "console-ne")
    )
    assert [goods(bot) for bot in scene.bots[:2]] == [left, ["carbon"]]


def test_rule_12_2_the_oldest_spreads_from_a_full_space_to_the_nearest_vault_with_room():
    crowd = at("purple", "console-se") + at("yellow", "console-se")
    assert phase_five(cylindroids=crowd, boxes=["console-se"]).table["cylindroids"] == crowd
    spread = phase_five(cylindroids=crowd, boxes=["console-se"] * 2).table["cylindroids"]
    assert spread == at("yellow", "console-se") + at("purple", "ore-vault")
    further = phase_five(cylindroids=crowd + at("yellow", "ore-vault", "ore-vault"), boxes=["console-se"] * 2)
    assert further.table["cylindroids"][-1] == at("purple", "gas-vault")[0]


def test_rule_12_2_a_gain_goes_to_the_first_tank_where_it_does_not_melt():
    scene = phase_five(NORTH | {"tanks": [["lava"], ["carbon"] * 9]}, decks={"standard": ["packed-lunch"]})
    assert scene.me["tanks"] == [["lava"], ["carbon"] * 10, ["titanium"], []]


def test_rule_12_3_the_elite_strikes_strides_to_the_hatch_and_takes_three_attacks():
    scene = phase_five(NORTH, EAST, {"at": "console-s"}, elite={"at": "console-ne"})
    assert (shields(scene), scene.table["elite"]["at"]) == ([7, 7, 8], "hatch")
    for hits, reward in ((0, []), (1, []), (2, ["exo"])):
        scene = (
            turn("mine-boosted-1", NORTH | {"stress": 5}, elite={"at": "hatch", "hits": hits})
            .do("attack elite")
            .settle()
        )
        assert (scene.me["stress"], goods(scene.me), scene.table["elite"] is None) == (3, reward, hits == 2)


@pytest.mark.parametrize(("stress", "kept"), [(29, 4), (30, 3)])
def test_rule_12_4_discard_down_then_set_the_order(stress, kept):
    hand = [f"move-{number}" for number in range(1, 7)]
    scene = Scene({"hand": hand, "stress": stress}, {"stress": 2}, {"stress": 2}, phase="status", order=[2, 0, 1])
    scene.do(*[f"discard {card}" for card in hand[kept:]])
    assert (scene.me["hand"], scene.table["phase"], scene.table["order"]) == (hand[:kept], "programming", [0, 2, 1])
