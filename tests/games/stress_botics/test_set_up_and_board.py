"""Sections 1 to 3: the set-up, the planet and a betabot's board."""

import random
from collections import Counter

import pytest

import odyssey
from tests.games.stress_botics.scenes import EDITION, SIX, Scene, at, event_phase, goods, pinned, random_game, turn

STILL = {"ships": [1, 1, 1], "pressure": 0, "spawn": "x", "hatch": "open"}
ORE = {"at": "ore-vault"}


def openings(players=3, count=30, **options):
    return [pinned(players, **options).new_state(seed).position() for seed in range(count)]


def test_rule_1_1_two_to_four_betabots_and_three_ships():
    for players in (2, 3, 4):
        position = pinned(players).new_state(1).position()
        assert (len(position["bots"]), list(position["ships"])) == (players, ["probe", "shuttle", "freighter"])
    for players in (1, 5):
        with pytest.raises(odyssey.InvalidInput, match="2 to 4"):
            pinned(players)


def test_rule_1_2_about_thirteen_rounds_of_six_phases():
    for seed in range(5):
        events = random_game(pinned(), seed, random.Random(seed)).events(None)
        phases = [event.get("phase", "events") for event in events if event["type"] in ("round", "phase")]
        a_round = ["events", "programming", "actions", "maintenance", "cylindroids", "status"]
        assert phases in [a_round * rounds + ["events"] for rounds in (12, 13, 14)]


def test_rule_1_3_stress_is_negative_points_never_below_zero_and_sets_the_order():
    scene = turn("mine-boosted-1", ORE | {"stress": 1}, cylindroids=at("red", "ore-vault"))
    assert scene.me["score"] == 4 - 1
    assert scene.do("attack red at ore-vault", "disintegrate").me["stress"] == 0
    assert event_phase("rockfall", {"stress": 1}, {"stress": 0}, {"stress": 7}).table["order"] == [2, 0, 1]


def test_rule_1_4_the_table_at_the_start():
    still = pinned(edition={"events": dict.fromkeys(("warm-welcome", "quiet-shift", "light-breeze"), STILL)})
    starts = [still.new_state(seed).view(None) for seed in range(40)]
    assert len({tuple(start["letters"]) for start in starts}) == 6
    for start in starts:
        assert (start["pressure"], start["core"]["side"], start["hatch"]["open"]) == (2, "A", True)
        assert (start["alphabot"]["vault"], start["alphabot"]["damaged"]) == ("main-1", False)


def test_rule_1_5_markers_cargo_cards_and_a_secret_secondary_objective():
    state = pinned().new_state(1)
    assert all((bot["markers"], bot["cargo"]) == (3, ["A", "B", "C"]) for bot in state.view(None)["bots"])
    assert [bot["secondary"] is None for bot in state.view(1)["bots"]] == [True, False, True]
    assert [event["seat"] for event in state.events(1) if event["type"] == "secondary"] == [1]
    assert len({start["bots"][0]["secondary"] for start in openings()}) > 4


@pytest.mark.parametrize("players", [2, 3, 4])
def test_rule_1_6_starting_places_boards_and_hands(players):
    starts = openings(players)
    assert {start["order"][0] for start in starts} == set(range(players))
    for start in starts:
        places = [start["bots"][seat]["at"] for seat in start["order"]]
        assert places == ["core", "core", "ore-vault", "gas-vault"][:players]
        assert start["core"]["lava"] == 3 * players
        for bot in start["bots"]:
            assert (bot["stress"], bot["shields"], bot["boost"]) == (0, 8, None)
            assert sorted(bot["batteries"]) == ["carbon", "silicon", "titanium"]
            assert [card.rpartition("-")[0] for card in bot["hand"]] == ["move", "mine"]


def test_rule_1_6_the_log_says_who_starts_with_stress():
    edition = {"extends": "built-in", "start": {"stress": [4, 2, 1, 1]}}
    state = odyssey.load("stress-botics", players=2, edition=edition).new_state(1)
    (said,) = (event["text"] for event in state.events(0) if event["type"] == "round")
    position = state.position()
    assert [position["bots"][seat]["stress"] for seat in position["order"]] == [4, 2]
    assert "first costs 4 stress" in said and "second costs 2 stress" in said and "third" not in said


def test_rule_2_1_the_spaces_and_locked_or_broken_pathways():
    kinds = Counter(place["kind"] for place in pinned().components()["places"].values())
    assert [kinds[kind] for kind in ("main", "tunnel", "manual", "automatic")] == [6, 2, 3, 3]
    assert kinds["extraction"] + kinds["production"] == 9
    assert "lava-vault" not in turn("move-1", {"at": "tunnel-1"}).legal("move ")
    assert "lava-vault" in turn("move-1", {"at": "tunnel-1"}, tunnels={"tunnel-1": []}).legal("move ")
    assert "tunnel-1" in turn("move-1", {"at": "lava-vault"}, tunnels={"tunnel-1": []}).legal("move ")
    broken = turn("move-1", {"at": "main-6"}, alphabot={"vault": "main-2"})
    assert broken.refusal("move main-1").rule == "7.1"


def test_rule_2_2_how_many_betabots_a_space_holds():
    vaults = pinned().components()["vaults"]
    assert sum(bool(vault["colour"]) for vault in vaults.values()) == 5
    assert list(vaults)[3:6] == ["lava-vault", "acid-vault", "battery-works"]
    mover = {"at": "gas-vault"}
    assert "ore-vault" in turn("move-1", mover, ORE).legal("move ")
    assert turn("move-1", mover, ORE, ORE).refusal("move ore-vault").rule == "2.2"
    assert turn("move-1", mover, {"at": "repair-bay"}).refusal("move repair-bay").rule == "2.2"
    assert "manual-1" in turn("move-1", mover, *[{"at": "manual-1"}] * 3, game=pinned(4)).legal("move ")


def test_rule_2_3_the_core_turns_and_its_pathways_change():
    here = {"at": "core"}
    assert {"main-4", "console-s"} <= turn("move-1", here).legal("move ")
    turned = turn("move-1", here, core={"tick": 1})
    assert turned.offered("move main-3")["detail"]["cost"] == 1 and "console-s" not in turned.legal("move ")
    assert event_phase("gas-pocket", core={"side": "B", "tick": 5}).table["core"]["exits"] == ["main-1"]


def test_rule_2_4_the_map_and_crossing_a_full_vault():
    parts = pinned().components()
    sector = [("main-3", "main-4"), ("main-3", "lava-vault"), ("main-4", "battery-works"), ("lava-vault", "acid-vault")]
    sector += [("acid-vault", "battery-works"), ("lava-vault", "manual-2"), ("acid-vault", "manual-2")]
    sector += [("battery-works", "automatic-2"), ("manual-2", "automatic-2")]
    inside = [ends for ends in parts["pathways"] if all(parts["places"][end]["sector"] == 2 for end in ends)]
    assert sorted(map(tuple, inside)) == sorted(sector)
    assert parts["locks"] == [["tunnel-1", "lava-vault"], ["tunnel-2", "crystal-vault"]]
    for number in (1, 2, 3):
        assert {"extraction", "production"} <= {
            one["kind"] for one in parts["places"].values() if one["sector"] == number
        }
    crossing = turn("move-1", {"at": "gas-vault"}, {"at": "repair-bay"})
    assert crossing.offered("move tunnel-1")["detail"]["path"] == ["gas-vault", "repair-bay", "tunnel-1"]


def test_rule_2_5_the_cores_openings_and_its_flip():
    exits = [turn("move-1", core={"tick": tick}).table["core"]["exits"] for tick in (0, 1, 2, 11)]
    assert exits == [["main-1", "main-4"], ["main-3"], ["main-2", "main-5"], ["main-2"]]
    core = turn("mine-1", {"at": "core"}, core={"lava": 2, "tick": 4}).do("mine", "store in 1").table["core"]
    assert (core["side"], core["exits"]) == ("B", ["main-3"])


def test_rule_2_6_the_console_holds_four_things_a_combat_space_and_four_betabots_elsewhere():
    crowd = {"cylindroids": at("red", "console-ne", "console-ne"), "boxes": ["console-ne"]}
    assert "console-ne" in turn("move-1", {"at": "hatch"}, **crowd).legal("move ")
    assert turn("move-1", {"at": "hatch"}, {"at": "console-ne"}, **crowd).refusal("move console-ne").rule == "2.6"
    for place in ("console-n", "hatch"):
        assert place in turn("move-1", {"at": "console-s"}, *[{"at": place}] * 3, game=pinned(4)).legal("move ")
    for impossible in ({"cylindroids": at("red", "console-n")}, {"boxes": ["hatch"]}, {"boxes": ["console-n"] * 2}):
        with pytest.raises(odyssey.InvalidInput, match=next(iter(impossible))):
            Scene(**impossible)


@pytest.mark.parametrize(("start", "entry"), [("core", "s"), ("battery-works", "n"), ("main-3", "w"), ("main-5", "e")])
def test_rule_2_7_the_entry_for_each_way_in(start, entry):
    scene = turn("move-1", {"at": start}, alphabot={"vault": "main-4"})
    costs = {side: scene.offered(f"move console-{side}")["detail"]["cost"] for side in "nesw"}
    assert costs == dict.fromkeys("nesw", 2) | {entry: 1}


def test_rule_3_1_eight_resources():
    sized = [name for name, term in pinned().components()["terms"].items() if "size" in term]
    assert sized == ["carbon", "titanium", "silicon", "beta", "exo", "lava", "gas", "acid"]


def test_rule_3_2_the_owner_chooses_among_four_tanks_and_hazards_go_apart():
    scene = turn("mine-1", ORE | {"tanks": [["carbon"] * 10]}, pressure=3).do("mine")
    assert scene.legal("store in ") == {"2", "3", "4"}
    assert scene.refusal("store in hazard").rule == "3.2"
    assert scene.do("store in 3").me["tanks"][2] == ["carbon"] * 2
    gassed = turn("mine-1", {"at": "gas-vault", "hazard": ["acid"] * 6}).do("mine")
    assert goods(gassed.me) == ["acid"] * 6 + ["gas"] and len(gassed.me["hazard"]) == 7


def test_rule_3_3_the_sizes_of_resources():
    tanks = [["carbon", "titanium", "silicon"], ["beta"], ["exo"], ["lava"]]
    assert turn("move-1", {"tanks": tanks}).me["filled"] == [3, 2, 4, 1, 0]


def pick_up_lava(tank):
    scene = turn("move-1", {"at": "lava-vault", "tanks": [tank]}, vaults={"lava-vault": {"loose": ["lava", "carbon"]}})
    return scene.do("pick up lava", "store in 1")


def test_rule_3_4_one_lava_and_three_cubes_make_five_lava():
    assert pick_up_lava(["carbon", "titanium", "silicon"]).me["tanks"][0] == ["lava"] * 5
    assert pick_up_lava(["beta", "exo"]).me["tanks"][0] == ["lava"] * 3 + ["exo"]
    assert pick_up_lava(["exo"]).me["tanks"][0] == ["lava", "exo"]
    assert pick_up_lava([]).do("pick up carbon", "store in 1").me["tanks"][0] == ["lava"] * 3


def test_rule_3_5_one_bonus_lava_a_tank_a_gain_if_there_is_room():
    assert pick_up_lava(["carbon"]).do("pick up carbon", "store in 1").me["tanks"][0] == ["lava"] * 4
    assert pick_up_lava(["carbon"] * 9).me["tanks"][0] == ["lava"] * 10
    me = ORE | {"tanks": [["lava"]], "program": ["mine-1", "mine-2"]}
    scene = Scene(me, pressure=3).do("reveal", "mine", "store in 1", "discard", "reveal", "mine", "store in 1")
    assert scene.me["tanks"][0] == ["lava"] * (1 + 3 + 3)


def test_rule_3_6_what_does_not_fit_stays_where_it_was():
    full = [["carbon"] * 10] * 3
    scene = turn("mine-1", {"at": "core", "tanks": [*full, ["lava"] * 9]}).do("mine")
    assert (scene.me["tanks"][3], scene.table["core"]["lava"]) == (["lava"] * 10, 8)
    scene = turn("mine-1", ORE | {"tanks": [*full, full[0]]}, vaults={"ore-vault": {"loose": ["carbon"]}})
    assert scene.refusal("pick up carbon").rule == "3.6"
    assert len(goods(scene.do("mine").me)) == 40


@pytest.mark.parametrize(("shields", "held"), [(11, 7), (12, 8)])
def test_rule_3_7_the_eighth_battery_needs_full_shields(shields, held):
    scene = turn("connect-boosted-1", {"at": "battery-works", "shields": shields, "batteries": SIX})
    scene.do("produce 1", "choose silicon-battery").settle().do("produce 1")
    assert scene.me["batteries"] == [*SIX, "silicon", "carbon"][:held]


def test_rule_3_8_batteries_beyond_the_shields_are_lost_from_the_top():
    scene = turn("move-1", {"at": "core", "batteries": SIX})
    assert "Lose a silicon battery." in scene.offered("force item-shop")["preview"]
    assert (scene.do("force item-shop").me["shields"], scene.me["batteries"]) == (6, SIX[:5])


@pytest.mark.parametrize(("batteries", "cards"), [(0, 2), (3, 2), (4, 3), (7, 3), (8, 4)])
def test_rule_3_9_batteries_set_how_many_cards_are_programmed(batteries, cards):
    hand = [f"move-{number}" for number in range(1, 6)]
    me = {"shields": 12, "batteries": ["carbon"] * batteries, "hand": hand}
    scene = Scene(me, phase="programming", pending={"next": 3}).do(*[f"program {card}" for card in hand[:cards]])
    assert scene.legal() == {"ready"} and scene.refusal("program move-5").rule == "3.9"


def test_rule_3_10_speed_and_damage_with_no_shields():
    assert [turn("move-1", {"batteries": SIX[:count]}).me["speed"] for count in (4, 5)] == [2, 3]
    me = turn("move-1", {"at": "core", "shields": 1, "batteries": []}).do("force main-6").me
    assert (me["shields"], me["stress"]) == (0, 1)


def test_rule_3_11_three_slots_one_for_advanced_items_and_covered_items_score():
    me = {"at": "console-w", "tanks": [["titanium"] * 2], "items": [None, "core-drill"]}
    scene = turn("interact-1", me, offers={"standby": "spring-heels"}).do("equip spring-heels")
    assert scene.legal() == {"install 1", "install 2", "install 3"}
    assert (scene.do("install 2").me["covered"], scene.me["score"]) == (["core-drill"], 4 + 3 + 2)
    me = {"at": "item-shop", "tanks": [["exo"]], "items": ["core-drill"]}
    scene = turn("connect-1", me, offers={"board": ["zen-module"]}).do("equip zen-module")
    assert scene.me["items"] == ["zen-module", None, None]


def test_rule_3_12_two_slots_with_four_players_and_a_covered_item_stops_working():
    me = {"at": "console-w", "tanks": [["lava"] * 2], "items": ["spring-heels"]}
    scene = turn("interact-1", me, game=pinned(4), offers={"standby": "core-drill"}).do("equip core-drill")
    assert (scene.legal(), scene.me["speed"]) == ({"install 1", "install 2"}, 3)
    assert scene.do("install 1").me["speed"] == 2


def test_rule_3_13_a_gain_can_be_divided_and_left_only_to_avoid_a_melt():
    scene = turn("mine-1", ORE, pressure=3).do("mine")
    assert scene.refusal("leave").rule == "3.13"
    assert scene.do("store one in 1", "store in 4").me["tanks"] == [["carbon"], [], [], ["carbon"]]
    hot = turn("mine-1", ORE | {"tanks": [["lava"]] * 4}, pressure=3).do("mine", "leave")
    assert goods(hot.me) == ["lava"] * 4
    me = {"at": "repair-bay", "shields": 2, "tanks": [["carbon"]]}
    assert len(turn("connect-1", me).do("produce 2", "choose carbon-battery").me["batteries"]) == 4


def test_rule_3_14_costs_come_first_from_any_tank_and_batteries_from_the_top():
    scene = turn("connect-1", {"at": "refinery", "tanks": [["lava"] * 2, ["lava"]]}).do("produce 1")
    assert scene.legal() == {"pay lava from 1", "pay lava from 2"}
    assert scene.do("pay lava from 2", "store in 2").me["tanks"][:2] == [["lava"], ["beta"] * 3]
    offers = [{"cost": {"titanium-battery": 1}, "gain": {"calm": 1}}]
    game = pinned(edition={"vaults": {"refinery": {"front": {"offers": offers}}}})
    scene = turn("connect-1", {"at": "refinery", "batteries": SIX}, game=game).do("produce 1")
    assert scene.me["batteries"] == SIX[:3] + SIX[4:]
    assert not turn("connect-1", {"at": "refinery", "batteries": [], "boost": "titanium"}, game=game).legal("produce")


def test_the_pinned_edition_is_in_the_first_releases_keys_and_reads_as_a_whole_one():
    assert "perks" in EDITION["items"]["spring-heels"]
    assert set(pinned().setup()["edition"]) == set(odyssey.load("stress-botics").setup()["edition"])
