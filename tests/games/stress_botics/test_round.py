"""Sections 4 to 6: events, programming, and the shape of a turn."""

from collections import Counter

import pytest

from tests.games.stress_botics.scenes import EDITION, SIX, Scene, at, event_phase, goods, pinned, turn

BELT = ["red", "yellow", "purple"] * 4


def steps(scene):
    return [ship["step"] for ship in scene.table["ships"].values()]


def drawing(me, **table):
    return Scene(me, phase="programming", **table)


def programming(*bots):
    return Scene(*bots, phase="programming", pending={"next": 3})


def test_rule_4_1_an_event_is_applied_in_order_and_three_calm_cards_can_open_the_game():
    scene = event_phase("warm-welcome", belt=BELT)
    kinds = ["ship", "core-turns", "pressure", "produced", "spawn", "hatch"]
    assert list(dict.fromkeys(event["type"] for event in scene.events(*kinds))) == kinds
    table = scene.table
    assert (steps(scene), table["core"]["tick"], table["pressure"], table["hatch"]["open"]) == ([1, 1, 1], 1, 3, False)
    assert (table["vaults"]["lava-vault"]["loose"], table["cylindroids"]) == (["lava"], at("red", "console-ne"))
    calm = {"warm-welcome", "quiet-shift", "light-breeze"}
    for seed in range(5):
        start = pinned().new_state(seed).position()
        assert {start["event"], *start["decks"]["events"][:2]} == calm
        start = pinned(calm_start=False).new_state(seed).position()
        assert not calm & {start["event"], *start["decks"]["events"]}


def test_rule_4_2_ships_advance_as_shown_in_the_first_round_too():
    assert steps(event_phase("probe-stalls")) == [0, 1, 1] and steps(event_phase("shuttle-sprints")) == [1, 2, 1]
    assert [ship["step"] for ship in pinned().new_state(1).position()["ships"].values()] == [1, 1, 1]


@pytest.mark.parametrize(("demands", "stress"), [(2, 5), (1, 5), (0, 0)])
def test_rule_4_3_a_ship_that_leaves_with_a_demand_open_stresses_everyone(demands, stress):
    scene = event_phase("rockfall", ships={"shuttle": {"step": 10, "demands": demands}})
    assert [bot["stress"] for bot in scene.bots] == [stress] * 3 and scene.table["ships"]["shuttle"]["demands"] == 0


@pytest.mark.parametrize(
    ("card", "before", "tick", "after"),
    [
        ("tremor", 3, 11, 4),
        ("gas-pocket", 4, 1, 4),
        ("cold-snap", 1, 11, 1),
        ("acid-rain", 2, 1, 1),
        ("crystal-bloom", 2, 11, 2),
    ],
)
def test_rule_4_4_the_core_turns_a_tick_and_pressure_stays_within_1_to_4(card, before, tick, after):
    table = event_phase(card, pressure=before).table
    assert (table["core"]["tick"], table["pressure"]) == (tick, after)


def test_rule_4_5_auto_production_up_to_what_is_pictured_and_flips():
    vaults = {"lava-vault": {"loose": ["lava"]}, "acid-vault": {"loose": ["lava"]}}
    after = event_phase("warm-welcome", vaults=vaults).table["vaults"]
    assert (after["lava-vault"]["loose"], after["acid-vault"]["loose"]) == (["lava"] * 2, ["lava"])
    assert not any(vault["flipped"] for vault in after.values())
    after = event_phase("magma-surge", vaults={"lava-vault": {"loose": ["carbon", "lava"]}}).table["vaults"]
    assert [name for name, vault in after.items() if vault["flipped"]] == ["ore-vault", "lava-vault"]
    assert event_phase("rockfall").table["offers"]["loose"] == [[], ["titanium"], []]


def test_rule_4_6_the_nearest_belt_space_spawns_whole():
    assert event_phase("rockfall", belt=BELT).table["belt"] == BELT
    table = event_phase("gas-pocket", belt=BELT[9:]).table
    assert (table["cylindroids"], table["boxes"]) == (at("red", "console-sw"), ["console-sw"])
    assert table["elite"] == {"at": "console-sw", "hits": 0}
    assert [(space["space"], space["box"]) for space in table["belt_spaces"]] == [(11, False), (12, True)]


@pytest.mark.parametrize("was_open", [True, False])
def test_rule_4_7_the_hatch_is_set_not_toggled(was_open):
    assert event_phase("tremor", hatch={"open": was_open}).table["hatch"]["open"]
    assert not event_phase("rockfall", hatch={"open": was_open}).table["hatch"]["open"]


def test_rule_4_8_tracks_stopping_at_letters_and_reshuffling():
    ships = pinned().components()["ships"].values()
    tracks = [(ship["length"], *(space["step"] for space in ship["letters"].values())) for ship in ships]
    assert tracks == [(9, 4, 6, 8), (11, 6, 8, 10), (14, 9, 11, 13)]
    assert event_phase("probe-sprints", ships={"probe": {"step": 3}}).table["ships"]["probe"]["letter"] == "A"
    assert event_phase("probe-sprints", ships={"probe": {"step": 4}}).table["ships"]["probe"]["letter"] == "B"
    stormy = {name: card for name, card in EDITION["events"].items() if not card.get("calm")}
    for ship in range(3):
        assert Counter(card["ships"][ship] for card in stormy.values()) == {0: 1, 1: 13, 2: 1}
    after = Scene(phase="status", decks={"events": []}, used={"events": list(EDITION["events"])}).state.position()
    assert sorted([after["event"], *after["decks"]["events"]]) == sorted(stormy)
    for players, stress in ((2, 4), (4, 6)):
        assert event_phase("rockfall", game=pinned(players), ships={"probe": {"step": 8}}).me["stress"] == stress
    flipped = event_phase("slow-leak", vaults={"battery-works": {"loose": ["silicon"]}}).table["vaults"][
        "battery-works"
    ]
    assert (flipped["loose"], flipped["offers"][0]["gain"]) == (["silicon", "acid"], {"any-battery": 1, "shields": 2})


def test_rule_4_9_the_belt_and_spawns_that_do_not_fit():
    spaces = Scene(phase="programming").table["belt_spaces"]
    assert Counter(space["kind"] for space in spaces) == Counter(BELT)
    assert [space["box"] for space in spaces] == [False, True] * 6 and spaces[9]["elite"]
    both = event_phase("acid-rain", belt=BELT).table
    assert both["cylindroids"] == at("red", "console-ne") + at("yellow", "console-sw")
    assert event_phase("tremor", belt=BELT, boxes=["console-ne"] * 4).table["cylindroids"] == at("red", "console-se")
    crowded = event_phase("tremor", belt=BELT, boxes=["console-ne", "console-se"] * 4).table
    assert (crowded["cylindroids"], crowded["belt"]) == ([], BELT[1:])
    assert not event_phase("acid-rain", belt=[]).events("spawn")


def deck_counts(players):
    cards = pinned(players).components()["cards"].values()
    return Counter((card["action"], card["boosted"]) for card in cards)


def test_rule_5_1_four_face_up_decks_of_eight_and_three():
    actions = ("move", "mine", "connect", "interact")
    assert deck_counts(3) == {(action, boosted): 3 if boosted else 8 for action in actions for boosted in (False, True)}
    cards = pinned().components()["cards"]
    assert [cards[card]["battery"] for card in ("connect-1", "interact-1", "move-boosted-1")] == [
        "silicon",
        "any",
        None,
    ]
    scene = drawing({}, decks={"mine": ["mine-3"]})
    assert scene.state.view(None)["decks"]["mine"] == {"size": 11, "top": "mine-3"}


@pytest.mark.parametrize(
    ("place", "cards"),
    [("console-ne", 3), ("main-2", 2), ("manual-1", 2), ("core", 2), ("tunnel-1", 1), ("lava-vault", 1)],
)
def test_rule_5_2_draw_by_where_you_are(place, cards):
    scene = drawing({"at": place})
    assert bool(scene.legal("draw two")) == (cards == 3)
    for kind in ["move", "mine", "connect"][:cards]:
        assert scene.seat == 0
        scene.do(f"draw {kind}")
        assert scene.seat == 1 or not {f"draw {kind}", "draw two interact"} & scene.legal()
    assert (scene.seat, scene.me["hand_size"]) == (1, cards)


def test_rule_5_2_two_of_one_kind_are_declared_first():
    scene = drawing({"at": "hatch"}, decks={"mine": ["mine-3", "mine-1"]}).do("draw two mine")
    assert (scene.seat, scene.me["hand"]) == (1, ["mine-1", "mine-3"])


def test_rule_5_3_cards_are_programmed_face_down_left_to_right():
    scene = programming({"hand": ["move-1", "mine-1", "mine-2"]}).do("program mine-2", "program move-1")
    assert scene.refusal("program connect-1").rule == "5.3"
    scene.do("ready", "ready", "ready")
    assert (scene.me["program"], scene.state.view(1)["bots"][0]["program"]) == (["mine-2", "move-1"], None)
    assert "mine-2" not in str(scene.state.events(1))


def test_rule_5_4_programming_is_simultaneous_and_counts_are_shown_at_its_end():
    scene = programming({"hand": ["move-1", "mine-1"]}, {"hand": ["move-2"]})
    before = scene.state.view(2), scene.state.events(2)
    scene.do("program move-2", seat=1).do("program move-1", "program mine-1", seat=0)
    assert scene.state.to_act() == [0, 1, 2] and (scene.state.view(2), scene.state.events(2)) == before
    assert [scene.state.decision(seat)["forced"] for seat in range(3)] == [False, False, True]
    scene.do("ready", seat=0).do("ready", seat=2)
    assert scene.state.view(2)["bots"][0]["program_size"] is None
    assert [bot["program_size"] for bot in scene.do("ready").state.view(2)["bots"]] == [2, 1, 0]


def test_rule_5_4_deck_sizes_discards_and_empty_decks():
    assert [(deck_counts(players)["move", False], deck_counts(players)["move", True]) for players in (2, 4)] == [
        (6, 2),
        (10, 4),
    ]
    assert turn("move-1").do("discard").state.position()["decks"]["move"][-1] == "move-1"
    assert drawing({"at": "control"}).me["draws"] == 3
    moves = [name for name, card in pinned().components()["cards"].items() if card["action"] == "move"]
    assert drawing({"hand": moves}).refusal("draw move").rule == "5.4"
    assert drawing({"at": "hatch", "hand": moves[1:]}).do("draw two move").me["hand_size"] == 11


def test_rule_6_1_turns_go_round_and_a_card_can_be_taken_back_unseen():
    scene = Scene({"program": ["move-1", "mine-1"]}, {"program": ["move-2"]}, {"program": ["move-3"]}, order=[1, 0, 2])
    assert scene.legal() == {"reveal", "take back"} and scene.refusal("reveal", seat=0).rule == "6.1"
    seats = []
    while scene.table["phase"] == "actions":
        seats.append(scene.seat)
        scene.do("take back")
    assert seats == [1, 0, 2, 0] and scene.me["hand"] == ["move-1", "mine-1"] and scene.me["stress"] == 0
    assert "move-2" not in str(scene.state.events(0))
    assert turn("move-1").do("discard").me["hand"] == []


def test_rule_6_2_a_boost_doubles_once_and_a_pre_boosted_card_is_free():
    me = {"at": "gas-vault", "boost": "carbon", "batteries": ["carbon"] * 6}
    scene = turn("mine-1", me).do("boost from slot")
    assert scene.refusal("boost from track").rule == "6.2"
    assert scene.do("mine", "mine").refusal("mine").rule == "6.2" and goods(scene.me) == ["gas"] * 4
    free = turn("mine-boosted-1", me)
    assert not free.legal("boost") and goods(free.do("mine", "mine").me) == ["gas"] * 4
    assert turn("mine-1", me).do("mine").refusal("mine").rule == "6.2"


def test_rule_6_3_a_boost_comes_from_the_slot_or_the_bottom_of_six():
    assert turn("move-1", {"boost": "titanium"}).do("boost from slot").me["boost"] is None
    assert turn("move-1", {"batteries": SIX}).do("boost from track").me["batteries"] == SIX[1:]
    assert turn("move-1", {"batteries": SIX[:5]}).refusal("boost from track").rule == "6.3"
    assert turn("mine-1", {"batteries": SIX}).refusal("boost from track").rule == "6.3"


@pytest.mark.parametrize("colour", ["titanium", "carbon", "silicon"])
def test_rule_6_4_the_colour_for_each_action(colour):
    me = {"at": "console-w", "boost": colour}
    boosted = [card for card in ("move", "mine", "connect", "interact") if turn(f"{card}-1", me).legal("boost")]
    assert boosted == [{"titanium": "move", "carbon": "mine", "silicon": "connect"}[colour], "interact"]


def test_rule_6_4_a_boost_can_follow_the_first_action():
    scene = turn("mine-1", {"at": "gas-vault", "boost": "carbon"}).do("mine", "boost from slot", "mine")
    assert goods(scene.me) == ["gas"] * 4


def test_rule_6_5_a_card_is_kept_from_its_own_tank():
    me = turn("move-2", {"tanks": [["carbon"]]}).do("keep for carbon").me
    assert (me["hand"], goods(me), me["stress"]) == (["move-2"], [], 2)
    assert turn("move-2", {"tanks": [[], ["carbon"]]}).refusal("keep for carbon").rule == "6.5"
    scene = Scene(
        {"tanks": [[], ["titanium"]], "program": ["move-1", "move-3"], "hand": [f"mine-{n}" for n in range(1, 6)]}
    )
    assert scene.do("take back", "reveal").legal("keep for ") == {"titanium", "shields"}
    assert (scene.do("keep for shields").me["shields"], scene.me["hand_size"]) == (7, 7)


def test_rule_6_6_picking_up_is_free_and_into_any_tank():
    scene = turn("connect-1", {"at": "ore-vault"}, vaults={"ore-vault": {"loose": ["carbon", "titanium", "titanium"]}})
    scene.do("pick up titanium", "store in 4", "pick up carbon", "store in 2")
    assert (scene.me["tanks"], scene.table["vaults"]["ore-vault"]["loose"]) == (
        [[], ["carbon"], [], ["titanium"]],
        ["titanium"],
    )
    assert scene.refusal("pick up carbon").rule == "6.6"


def test_rule_6_7_picking_up_in_mid_move_even_in_a_full_vault():
    loose = {"repair-bay": {"loose": ["carbon"]}}
    scene = turn("move-1", {"at": "gas-vault"}, {"at": "repair-bay"}, vaults=loose).do("pass through repair-bay")
    assert scene.refusal("discard").rule == "6.7"
    assert scene.do("pick up carbon", "store in 1").legal("move ") == {"main-2", "tunnel-1", "automatic-1"}
    assert scene.do("move main-2").decision["kind"] == "finish" and goods(scene.me) == ["carbon"]


def test_rule_6_7_one_captive_a_turn_and_unboosted():
    scene = turn("move-1", {"captives": ["red", None, "red"], "boost": "titanium"}).do("use captive 1")
    assert (scene.refusal("boost from slot").rule, scene.refusal("use captive 3").rule) == ("6.7", "6.7")


def test_rule_6_8_retention_costs_are_paid_in_full():
    cards = pinned(4).components()["cards"].values()
    assert Counter(len(card["keep"]) for card in cards if not card["boosted"]) == {1: 20, 2: 20}
    assert not turn("move-1", {"shields": 0, "batteries": []}).legal("keep")
    assert not turn("move-boosted-2", {"shields": 1, "batteries": []}).legal("keep")
