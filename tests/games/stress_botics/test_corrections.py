"""Where a second reading of the published rules overruled ours. These play the built-in edition."""

from functools import cache

import odyssey
from odyssey.core.editions.survey import marked_values
from odyssey.core.validation import key_path
from odyssey.teach.lessons import lessons_of
from tests.games.stress_botics.scenes import Scene, at, event_phase, goods, phase_five, pinned, turn

HATCH = {"at": "hatch"}


@cache
def house():
    return odyssey.load("stress-botics", players=3)


def test_rule_1_7_two_start_in_the_core_and_the_third_in_alphabots_sector_with_stress_that_agrees():
    view = house().new_state(4).view(None)
    first, second, third = (view["bots"][seat] for seat in view["order"])
    assert (first["at"], second["at"], third["sector"]) == ("core", "core", 1)
    assert first["stress"] >= second["stress"] >= third["stress"]


def test_rule_2_1_some_places_start_locked_and_alphabots_advance_opens_them():
    assert house().new_state(1).view(None)["locks"]
    walker = {"at": "lava-vault"}
    assert turn("move-1", walker, game=house()).refusal("move acid-vault").rule == "2.8"
    assert turn("move-1", walker, game=house(), alphabot={"vault": "main-2"}).do("move acid-vault")


def test_rule_3_4_one_lava_moved_onto_three_cubes_in_maintenance_is_five():
    scene = Scene({"tanks": [["lava", "lava"], ["carbon"] * 3, ["silicon"]]}, phase="maintenance")
    assert scene.do("shift lava from 1 to 2").me["tanks"][1] == ["lava"] * 5
    assert scene.do("shift silicon from 3 to 2").me["tanks"][1] == ["lava"] * 6, "one maintenance is one melt"


def test_rule_3_5_two_mines_are_two_melts():
    scene = turn("mine-boosted-1", {"at": "ore-vault", "tanks": [["lava"]]}, pressure=3)
    assert scene.do("mine", "store in 1", "mine", "store in 1").me["tanks"][0] == ["lava"] * (1 + 3 + 3)


def test_rule_3_10_the_status_tile_flips_for_a_betabot_that_is_doing_badly():
    assert [bot["status_flipped"] for bot in Scene({"shields": 0}, {"shields": 1}, game=house()).bots[:2]] == [
        True,
        False,
    ]


def test_rule_4_5_an_event_produces_one_of_each_resource_that_it_pictures():
    game = pinned(edition={"events": {"rockfall": {"produce": ["carbon", "titanium"]}}})
    assert event_phase("rockfall", game=game).table["vaults"]["ore-vault"]["loose"] == ["carbon", "titanium"]


def test_rule_5_1_the_first_draw_is_from_decks_of_eight_and_three():
    position = house().new_state(2).position()
    for action in ("move", "mine", "connect", "interact"):
        assert sorted("boosted" in card for card in position["decks"][action]) == [False] * 8 + [True] * 3
    assert all(len(bot["hand"]) == 2 for bot in position["bots"])


def test_rule_7_1_the_second_move_may_come_back_and_so_may_a_captives():
    assert turn("move-boosted-1").do("move main-5", "move main-6").me["at"] == "main-6"
    assert turn("move-1", {"captives": ["red"]}).do("move main-5", "use captive 1", "move main-6").me["at"] == "main-6"
    assert turn("move-boosted-1").refusal("move main-6").rule == "7.7"


def test_rule_8_9_a_purple_captive_hits_only_on_its_own_space():
    scene = turn("move-1", HATCH | {"captives": [None, "purple"]}, {"at": "console-n"}, HATCH).do("use captive 2")
    assert scene.legal("zap ") == {"orange"}


def test_rule_11_3_her_tank_pays_all_that_it_holds_of_the_standby_item():
    her = {"batteries": {"titanium": 2}, "tank": ["carbon", "carbon", "titanium"]}
    scene = turn("interact-1", HATCH, game=house(), alphabot=her, offers={"standby": "padded-shell"})
    scene.do("equip padded-shell", "alphabot pays titanium", "install 2")
    assert (scene.me["items"][1], goods(scene.me), scene.table["alphabot"]["tank"]) == ("padded-shell", [], [])


def test_rule_11_6_her_damaged_tiles_offer_other_options_and_her_marker_is_its_own_piece():
    whole, damaged = (turn("interact-1", HATCH, game=house(), alphabot={"shields": n}) for n in (4, 3))
    assert whole.legal() - damaged.legal() and damaged.legal() - whole.legal()
    her = damaged.do("use damaged-control").table["alphabot"]
    assert (her["damaged"], her["marker"]) == (True, "calm")
    drawn = phase_five(game=house(), alphabot={"shields": 3, "marker": "calm"}).events("ai-card")
    assert [event["ai_card"] for event in drawn] == ["deep-scan"], "the top of the standard deck"


def test_rule_11_1_a_betabot_that_has_not_moved_is_still_in_the_hull_next_round():
    scene = phase_five({"at": "server", "stress": 0}, game=house(), cylindroids=at("armed", "console-nw"))
    assert (scene.table["round"], scene.me["at"], scene.me["shields"], scene.me["stress"]) == (4, "server", 8, 1)


def test_the_edition_marks_what_is_stated_and_what_is_ours():
    marks = {key_path(one.path): one.source for one in marked_values(house().folder() / "edition.toml")}
    stated = ["ships.probe.a.limit", "ships.probe.a.stresses", "ships.probe.c.stresses", "ships.freighter.a.limit"]
    stated += ["alphabot.battery-calm"]
    assert {marks[key] for key in [*stated, "cards.move-2", "cards.move-3"]} == {"stated"}
    assert marks["betabot.boost-colours"] == "house"
    lines = (house().folder() / "edition.toml").read_text(encoding="utf-8").splitlines()
    partly_stated = {line.split()[0] for line in lines if "; stated" in line}
    assert partly_stated == {"places", "demands", "boost-colours", "front.yields", "tracks"}


def test_the_base_games_log_says_that_an_events_ships_are_ignored():
    scene = event_phase("probe-stalls", game=pinned(variant="base"))
    assert scene.events("round")[0]["text"].endswith("every ship advances 1, whatever the event shows.")
    log = " ".join(event["text"] for event in scene.state.events(0))
    assert "The probe advances" in log and "stalls" not in log
    assert "Probe stalls" in event_phase("probe-stalls").events("round")[0]["text"]


def test_the_lessons_have_the_real_games_ships_tracks_and_locks():
    taught, real = next(iter(lessons_of("stress-botics").values())).game.setup()["edition"], house().setup()["edition"]
    for table in ("ships", "deliveries", "betabot", "alphabot", "locks", "board-rules", "items"):
        assert taught[table] == real[table]
