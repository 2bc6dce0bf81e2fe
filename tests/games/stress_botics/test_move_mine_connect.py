"""Sections 7 to 9: Move, Mine and Connect."""

import random
from itertools import pairwise

import pytest

from tests.games.stress_botics.scenes import EDITION, SIX, Scene, at, goods, phase_five, pinned, turn

ORE, CORE = {"at": "ore-vault"}, {"at": "core"}
ATTACK = "mine-boosted-1"


def test_rule_7_1_up_to_your_speed_and_twice_if_boosted():
    assert turn("move-1").legal("move ") == {
        "main-5",
        "item-shop",
        "main-4",
        "crystal-vault",
        "refinery",
        "automatic-3",
    }
    assert "main-3" in turn("move-1", {"batteries": SIX}).legal("move ")
    assert turn("move-boosted-1").do("move main-5", "move main-3").decision["kind"] == "finish"
    assert turn("move-boosted-1").do("move main-5").refusal("move main-2").rule == "7.1"


def test_rule_7_2_forcing_out_of_the_core_but_never_in():
    scene = turn("move-1", CORE)
    assert scene.offered("force item-shop")["detail"]["path"] == ["core", "main-6", "item-shop"]
    assert scene.refusal("force main-4").rule == "7.2"
    assert scene.do("force item-shop").me["shields"] == 6
    assert not {"move core", "force core"} & turn("move-1").legal()


def test_rule_7_3_moving_into_across_and_out_of_the_console():
    scene = turn("move-1", ORE, alphabot={"at": "console-se"})
    assert scene.offered("move console-se")["detail"]["path"] == ["ore-vault", "console-n", "console-se"]
    assert scene.refusal("move main-1").rule == "7.3"
    for place in ("console-nw", "hatch", "console-e"):
        inside = turn("move-1", {"at": place})
        assert [inside.offered(f"move {goal}")["detail"]["cost"] for goal in ("console-se", "main-2", "main-3")] == [
            1,
            1,
            2,
        ]


def test_rule_7_4_on_alphabots_space_you_ride_and_are_safe():
    rider = {"at": "console-w"}
    scene = phase_five(rider, cylindroids=at("armed", "console-nw"), decks={"standard": ["march-on"]})
    assert (scene.me["at"], scene.me["shields"]) == ("hatch", 8)
    assert turn(ATTACK, {"at": "hatch"}, rider).refusal("attack green").rule == "7.4"
    assert (
        turn(ATTACK, rider, cylindroids=at("armed", "console-nw")).do("attack armed at console-nw").me["shields"] == 8
    )
    assert "hatch" in turn("move-1", rider, hatch={"open": False}).legal("move ")


@pytest.mark.parametrize(("start", "goal", "stress"), [("ore-vault", "manual-1", 1), ("ore-vault", "automatic-1", 5)])
def test_rule_7_5_ending_on_a_delivery_space_costs_stress_and_passing_does_not(start, goal, stress):
    scene = turn("move-1", {"at": start})
    assert f"Gain {stress} stress." in scene.offered(f"move {goal}")["preview"]
    assert scene.do(f"move {goal}").me["stress"] == stress


def test_rule_7_6_ai_is_compared_only_where_a_move_ends_in_an_extraction_vault():
    rival = {"at": "gas-vault"}
    assert turn("move-1", ORE, rival).do("move gas-vault").events("compare")
    assert not turn("move-1", ORE, rival).do("move repair-bay").events("compare")
    assert not turn("move-1", ORE, {"at": "manual-1"}).do("move manual-1").events("compare")


def test_rule_7_7_moves_run_together_and_must_end_elsewhere():
    assert turn("move-boosted-1").do("move main-3").decision["kind"] == "finish"
    scene = turn("move-boosted-1", {"at": "automatic-1"}).do("move manual-1")
    assert (scene.me["stress"], scene.refusal("move manual-1").rule) == (1, "7.7")
    assert turn("move-1", CORE, core={"side": "B"}).do("force main-4").me["shields"] == 5
    hull = turn("move-1", {"at": "server"})
    assert [hull.offered(f"move {goal}")["detail"]["cost"] for goal in ("console-w", "hatch", "main-2")] == [1, 2, 2]
    assert "main-3" not in hull.legal("move ")
    me, table = (
        {"at": "hatch", "captives": ["red"]},
        {"alphabot": {"at": "console-e"}, "decks": {"standard": ["march-on"]}},
    )
    assert "hatch" in turn("interact-1", me, **table).do("ai card", "use captive 1").legal("move ")


@pytest.mark.parametrize(
    ("friendly", "after"),
    [((1, 1), [(2, 8), (2, 8)]), ((0, 0), [(3, 7), (3, 7)]), ((1, 0), [(4, 8), (3, 8)]), ((0, 1), [(3, 8), (4, 8)])],
)
def test_rule_7_8_friendly_and_hostile_ai(friendly, after):
    me, rival = ({"stress": 3, "friendly": ["gas-vault"] * count} for count in friendly)
    scene = turn("move-1", ORE | me, {"at": "gas-vault"} | rival).do("move gas-vault")
    assert [(bot["stress"], bot["shields"]) for bot in scene.bots[:2]] == after
    assert all(len(bot["friendly"]) == 3 for bot in pinned().new_state(1).view(None)["bots"])


def test_every_move_offered_is_a_walk_along_open_pathways_at_its_stated_cost():
    rng, parts = random.Random(1), pinned().components()
    for _ in range(40):
        vault = f"main-{rng.randint(1, 6)}"
        start = rng.choice([name for name in parts["places"] if name != vault])
        table = {"alphabot": {"vault": vault}, "core": {"tick": rng.randrange(12)}, "tunnels": {"tunnel-2": []}}
        scene = turn("move-boosted-1", {"at": start}, CORE, CORE, **table)
        exits = [["core", main] for main in scene.table["core"]["exits"]]
        joined = {frozenset(ends) for ends in [*parts["pathways"], parts["locks"][1], *exits, [vault]]}
        for move in (action["detail"] for action in scene.decision["actions"] if "path" in action["detail"]):
            spaces = [
                vault if parts["places"][place]["kind"] in ("combat", "entry", "hatch", "hull") else place
                for place in move["path"]
            ]
            blocked = [step for step in pairwise(spaces) if frozenset(step) not in joined]
            assert len(move["path"]) - 1 == move["cost"] <= 4
            assert [step[0] for step in blocked] == ["core"] * move["forced"]


@pytest.mark.parametrize(
    ("place", "action"),
    [
        ("ore-vault", "mine"),
        ("core", "mine"),
        ("tunnel-1", "dig exo"),
        ("hatch", "mine"),
        ("refinery", None),
        ("main-2", None),
    ],
)
def test_rule_8_1_where_there_is_something_to_extract(place, action):
    scene = turn("mine-1", {"at": place})
    assert goods(scene.do(action).settle().me) if action else scene.refusal("mine").rule == "8.1"


def test_rule_8_2_yields_follow_the_pressure_unless_a_cylindroid_is_there():
    assert goods(turn("mine-1", ORE, pressure=3).do("mine").settle().me) == ["carbon"] * 2
    assert goods(turn("mine-1", ORE, pressure=2).do("mine").settle().me) == ["beta"] * 2
    assert turn("mine-1", {"at": "gas-vault", "batteries": []}, pressure=3).do("mine").me["batteries"] == ["titanium"]
    assert turn("mine-1", ORE, cylindroids=at("yellow", "ore-vault")).refusal("mine").rule == "8.2"


def test_rule_8_3_only_the_core_gives_its_own_lava():
    scene = turn("mine-1", CORE, core={"lava": 1}).do("mine", "store in 1")
    assert (goods(scene.me), scene.table["core"]["lava"]) == (["lava"], 0)
    assert turn("mine-1", {"at": "hatch"}).do("mine").settle().table["core"]["lava"] == 9


def test_rule_8_4_any_one_resource_of_a_tunnel_and_the_last_unlocks_it():
    scene = turn("mine-1", {"at": "tunnel-1"})
    assert scene.legal("dig ") == {"beta", "exo"}
    assert scene.do("dig exo").settle().table["tunnels"]["tunnel-1"] == ["beta", "exo"]
    last = turn("mine-1", {"at": "tunnel-1", "captives": ["red"]}, tunnels={"tunnel-1": ["beta"]})
    assert "lava-vault" in last.do("dig beta").settle().do("use captive 1").legal("move ")


@pytest.mark.parametrize(("place", "lava"), [("console-n", 1), ("hatch", 2)])
def test_rule_8_5_the_lava_hatch_gives_one_lava_and_two_damage_and_one_more_from_on_top(place, lava):
    scene = turn("mine-1", {"at": place})
    assert scene.offered("mine")["preview"] == [
        f"Gain {lava} lava.",
        "Lose 2 shields.",
        "Your shields then score 1 point less.",
    ]
    assert (goods(scene.do("mine", "store in 1").me), scene.me["shields"]) == (["lava"] * lava, 6)


@pytest.mark.parametrize(
    ("place", "table", "cause"),
    [
        ("console-ne", {}, "not on or next to"),
        ("hatch", {"hatch": {"open": False}}, "closed"),
        ("console-n", {"alphabot": {"at": "hatch"}}, "Alphabot is on"),
        ("console-n", {"elite": {"at": "hatch"}}, "elite is on"),
        ("hatch", {"hatch": {"tile": "battery"}}, "with Connect"),
    ],
)
def test_rule_8_5_when_the_hatch_cannot_be_mined(place, table, cause):
    refusal = turn("mine-1", {"at": place}, **table).refusal("mine")
    assert refusal.rule == "8.5" and cause in refusal.reason


def test_rule_8_6_an_attack_needs_a_boost_and_range():
    assert turn("mine-1", ORE, ORE).refusal("attack green").rule == "8.6"
    assert turn(ATTACK, ORE, {"at": "gas-vault"}).refusal("attack green").rule == "8.6"
    foes = at("red", "console-ne", "console-ne", "console-se")
    scene = turn(ATTACK, {"at": "console-n"}, {"at": "hatch"}, {"at": "console-e"}, cylindroids=foes)
    assert scene.legal("attack ") == {"green", "red at console-ne"}
    scene.do("attack red at console-ne", "disintegrate")
    assert (scene.table["cylindroids"], scene.decision["kind"]) == (foes[1:], "finish")


def test_rule_8_7_attacking_a_betabot_or_alphabot():
    scene = turn(ATTACK, ORE, ORE).do("attack green")
    assert (scene.me["stress"], scene.bots[1]["shields"]) == (2, 7)
    scene = turn(ATTACK, {"at": "hatch"}, decks={"aggressive": ["flail"]})
    assert scene.offered("attack alphabot")["preview"] == [
        "Alphabot loses 1 shield.",
        "Gain 2 stress.",
        "What follows depends on a hidden card.",
    ]
    scene.do("attack alphabot")
    assert (scene.table["alphabot"]["shields"], scene.me["stress"], scene.me["shields"]) == (5, 2, 6)


def beat(kind, **me):
    return turn(ATTACK, ORE | {"stress": 5} | me, cylindroids=at(kind, "ore-vault")).do(f"attack {kind} at ore-vault")


def test_rule_8_8_capture_disintegrate_or_scrap():
    assert [beat("purple").do(fate).settle().me["stress"] for fate in ("capture 2", "disintegrate", "scrap 2")] == [
        4,
        3,
        5,
    ]
    assert goods(beat("purple").do("scrap 2").settle().me) == ["exo"]
    armed = beat("armed")
    assert (armed.decision["kind"], armed.me["stress"], armed.me["shields"]) == ("finish", 3, 6)


def test_rule_8_9_holding_spaces_and_what_captives_do():
    assert beat("red", captives=["yellow"]).legal("capture ") == {"3"}
    assert beat("red", captives=["yellow", None, "purple"]).refusal("capture 2").rule == "8.9"
    captives = {"captives": ["red", "yellow", "purple"]}
    assert turn("connect-1", captives).do("use captive 1", "move main-4").me["captives"] == [None, "yellow", "purple"]
    assert goods(turn("move-1", {"at": "gas-vault"} | captives).do("use captive 2", "mine").me) == ["gas"] * 2
    assert turn("move-1", {"at": "repair-bay"} | captives).do("use captive 2", "produce 1").me["shields"] == 10
    zapped = turn("move-1", ORE | captives, ORE).do("use captive 3", "zap green")
    assert (zapped.bots[1]["shields"], zapped.me["stress"], zapped.legal("move")) == (7, 0, set())


def test_rule_8_10_every_resource_is_mined_at_two_or_more_pressures_and_the_core_gives_two():
    sides = [vault[side].get("yields", []) for vault in EDITION["vaults"].values() for side in ("front", "back")]
    for resource in ("carbon", "titanium", "silicon", "beta", "exo", "lava", "gas", "acid"):
        assert len({pressure for side in sides for pressure, gain in enumerate(side) if resource in gain}) >= 2
    assert goods(turn("mine-1", CORE).do("mine", "store in 1").me) == ["lava"] * 2


def test_rule_8_11_which_holds_fit_and_nothing_reaches_through_the_hull():
    assert [beat(kind).legal("capture ") for kind in ("red", "yellow", "purple")] == [
        {"1", "3"},
        {"1", "2"},
        {"2", "3"},
    ]
    laser = {"at": "console-n", "captives": [None, "purple"]}
    assert turn("move-1", laser, {"at": "console-n"}, {"at": "server"}).do("use captive 2").legal("zap ") == {"green"}
    inside = turn(ATTACK, {"at": "server"}, {"at": "hatch"}, cylindroids=at("red", "console-nw"))
    assert not inside.legal("attack") and not inside.legal("mine")


def test_rule_9_1_the_seven_uses_of_connect():
    def connect(me, name, **table):
        return turn("connect-boosted-1", me, **table).do(name).settle()

    assert connect({"at": "repair-bay"}, "produce 1").me["shields"] == 10
    assert connect({"items": [None, "stress-ball"], "stress": 3}, "activate 2").me["stress"] == 1
    switched = connect(ORE, "arm ore-vault", cylindroids=at("red", "ore-vault"))
    assert switched.table["cylindroids"] == at("armed", "ore-vault")
    assert switched.do("disarm ore-vault").table["cylindroids"] == at("red", "ore-vault")
    opened = connect({"at": "console-n"}, "open box console-ne", boxes=["console-ne"], decks={"boxes": ["rare-find"]})
    assert (goods(opened.me), opened.table["boxes"]) == (["exo"], [])
    assert len(connect({"at": "console-n"}, "work hatch", hatch={"tile": "battery"}).me["batteries"]) == 4
    assert connect(CORE, "produce 3", core={"side": "B"}).me["shields"] == 9
    assert turn("connect-1", CORE).refusal("produce 3").rule == "9.1"
    assert goods(turn("mine-1", CORE, core={"side": "B"}).do("mine").settle().me) == ["exo"]
    courier = {"at": "manual-1", "hazard": ["gas"]}
    assert connect(courier, "deliver probe", ships={"probe": {"step": 4}}).decision["kind"] == "load"


def test_rule_9_2_range_blocked_production_and_the_item_board():
    far = turn("connect-1", {"at": "console-s"}, boxes=["console-ne"], cylindroids=at("red", "console-ne"))
    assert (far.refusal("open box console-ne").rule, far.refusal("arm console-ne").rule) == ("9.2", "9.2")
    blocked = turn("connect-1", {"at": "repair-bay"}, cylindroids=at("yellow", "repair-bay"))
    assert blocked.refusal("produce 1").rule == "9.2"
    offers = {"board": ["diamond-bit", "zen-module"], "loose": [["carbon"], ["titanium"] * 2]}
    shop = turn("connect-1", {"at": "item-shop", "tanks": [["exo"]]}, offers=offers).do("equip zen-module").settle()
    assert (goods(shop.me), shop.table["offers"]["loose"][:2]) == (["titanium"] * 2, [["carbon"], []])
    assert shop.table["offers"]["board"][1] not in (None, "zen-module")
    assert len(EDITION["boxes"]) >= 10 and sum("advanced" in item for item in EDITION["items"].values()) >= 8


def test_previews_and_warnings_tell_what_is_certain_and_nothing_hidden():
    melt = turn("mine-1", CORE | {"tanks": [["carbon"] * 3]}).do("mine").offered("store in 1")["preview"]
    assert melt == ["Put 2 lava in tank 1.", "Lava melts 3 resources in tank 1, and makes 1 bonus lava."]
    box = turn("connect-1", {"at": "console-n"}, boxes=["console-n"], decks={"boxes": ["leaky-flask"]})
    assert box.offered("open box console-n")["preview"] == ["What follows depends on a hidden card."]
    assert "never delivers" in turn("move-1", ORE).offered("move automatic-1")["warning"]
    assert "not used" in turn("mine-1", ORE).offered("discard")["warning"]
    assert "warning" in Scene({"program": ["mine-1"]}).offered("reveal")
    assert "warning" not in Scene(ORE | {"program": ["mine-1"]}).offered("reveal")
    assert (
        turn("mine-1", ORE | {"boost": "carbon"}, ORE)
        .offered("boost from slot")["preview"][-1]
        .startswith("You can then attack")
    )
