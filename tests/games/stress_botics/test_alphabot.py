"""Sections 11 and 14: Interact, Alphabot, and the base game."""

import random

import pytest

from tests.games.stress_botics.scenes import (
    EDITION,
    Scene,
    at,
    event_phase,
    goods,
    phase_five,
    pinned,
    random_game,
    turn,
)

BESIDE = {"at": "hatch"}
MARCH = {"standard": ["march-on"]}
SURFACE = {"vault": "surface"}


def interact(me=None, *rivals, card="interact-1", **table):
    return turn(card, BESIDE | (me or {}), *rivals, **table)


def her(scene):
    return scene.table["alphabot"]


def base():
    return pinned(variant="base")


def test_rule_11_1_entering_the_hull_and_changing_sides():
    assert interact({"at": "console-n"}).refusal("ai card").rule == "11.1"
    assert [interact().do(option).me["at"] for option in ("steer left", "draw move")] == ["control", "server"]
    assert interact({"at": "control"}).do("draw move").me["at"] == "server"
    assert interact({"at": "control"}, {"at": "server"}).refusal("draw move").rule == "11.1"
    assert interact({}, {"at": "control"}, alphabot={"batteries": {"titanium": 3}}).refusal("ai card").rule == "11.1"
    assert "ai card" in interact({}, {"at": "control"}, alphabot={"batteries": {"titanium": 4}}).legal()


@pytest.mark.parametrize(("colour", "shields"), [("carbon", 6), ("silicon", 6), ("titanium", 7)])
def test_rule_11_2_the_boosting_battery_goes_onto_her_track(colour, shields):
    scene = interact({"boost": colour, "stress": 3}).do("boost from slot")
    assert (her(scene)["batteries"][colour], her(scene)["shields"], scene.me["stress"]) == (1, shields, 2)
    assert interact({"at": "core", "boost": colour}).refusal("boost from slot").rule == "11.2"


def test_rule_11_3_the_four_control_options():
    scene = interact(decks=MARCH).do("ai card")
    assert (her(scene)["at"], scene.me["at"]) == ("hatch", "control")
    assert [her(interact().do(f"steer {way}"))["heading"] for way in ("left", "straight", "right")] == [
        "left",
        "straight",
        "right",
    ]
    me = {"tanks": [["titanium"] * 2]}
    assert her(interact(me).do("repair"))["shields"] == 7
    scene = interact(me, offers={"standby": "spring-heels"}).do("equip spring-heels", "install 1")
    assert (scene.me["at"], scene.me["items"][0], goods(scene.me)) == ("control", "spring-heels", [])


def test_rule_11_4_a_repair_gives_up_to_three_resources_or_less_stress():
    me, tank = {"tanks": [["titanium"]], "stress": 4}, {"tank": ["carbon", "beta", "gas", "gas"]}
    assert interact(me, alphabot={"shields": 8}).refusal("repair").rule == "11.4"
    assert interact().refusal("repair").rule == "11.4"
    calmed = interact(me, alphabot=tank).do("repair", "calm").me
    assert (calmed["stress"], goods(calmed)) == (3, [])
    scene = interact(me, alphabot=tank).do("repair", "take gas")
    assert scene.refusal("calm").rule == "11.4" and "done" in scene.legal()
    scene.do("take gas", "take beta", "store in 1")
    assert (goods(scene.me), her(scene)["tank"], scene.decision["kind"]) == (
        ["beta", "gas", "gas"],
        ["carbon"],
        "finish",
    )


def test_rule_11_5_the_server_equips_for_one_less_once_her_silicon_track_is_full():
    me, offers = {"tanks": [["carbon"]]}, {"server": ["comfort-blanket"]}
    assert len(interact().table["offers"]["server"]) == 4
    short = interact(me, offers=offers, alphabot={"batteries": {"silicon": 2}})
    assert short.refusal("equip comfort-blanket").rule == "11.5"
    full = {"offers": offers, "alphabot": {"batteries": {"silicon": 3}}}
    assert interact(me, **full).do("equip comfort-blanket", "install 3").me["items"][2] == "comfort-blanket"
    scene = interact({"tanks": [["carbon", "beta"]]}, **full).do("equip comfort-blanket")
    assert scene.legal() == {"waive carbon", "waive beta"} and goods(scene.do("waive carbon").me) == ["carbon"]


@pytest.mark.parametrize(
    ("asked", "pair"), [("move", "interact"), ("interact", "move"), ("mine", "connect"), ("connect", "mine")]
)
def test_rule_11_5_the_server_draws_a_pair_once_her_carbon_track_is_full(asked, pair):
    for carbon, drawn in ((2, {asked}), (3, {asked, pair})):
        hand = interact(alphabot={"batteries": {"carbon": carbon}}).do(f"draw {asked}").me["hand"]
        assert sorted(card.partition("-")[0] for card in hand) == sorted(drawn)


def test_rule_11_6_damage_changes_her_options_and_her_ai_cards():
    me, table = {"tanks": [["titanium"] * 2]}, {"offers": {"standby": "spring-heels"}}
    assert "spring-heels" in interact(me, alphabot={"shields": 4}, **table).legal("equip ")
    assert "spring-heels" not in interact(me, alphabot={"shields": 3}, **table).legal("equip ")
    drawn = [
        phase_five(alphabot={"shields": shields}, decks={"aggressive": ["hoard"]}).events("ai-card")
        for shields in (4, 3)
    ]
    assert [events[0]["ai_card"] for events in drawn] == ["deep-scan", "hoard"]


def test_rule_11_7_she_walks_from_vault_to_vault_and_rarely_surfaces_unaided():
    assert her(phase_five(alphabot={"at": "console-e"}, decks=MARCH))["vault"] == "main-2"
    assert (
        her(
            phase_five(
                {"at": "core"},
                {"at": "core"},
                {"at": "core"},
                alphabot={"vault": "main-6", "at": "console-e"},
                decks=MARCH,
            )
        )["vault"]
        == "surface"
    )
    ends = [random_game(pinned(), seed, random.Random(seed)).view(None)["alphabot"]["vault"] for seed in range(10)]
    assert "surface" not in ends and "main-1" not in ends


def test_rule_11_8_two_options_full_tracks_and_the_hull():
    scene = interact(card="interact-boosted-1").do("draw move")
    assert scene.refusal("ai card").rule == "11.8" and scene.do("draw move").me["hand_size"] == 2
    spent = interact({"boost": "carbon", "stress": 3}, alphabot={"batteries": {"carbon": 3}}).do("boost from slot")
    assert (her(spent)["batteries"]["carbon"], spent.me["stress"], spent.me["boost"]) == (3, 3, None)
    inside = phase_five({"at": "server"}, cylindroids=at("armed", "console-nw")).me
    assert (inside["at"], inside["shields"]) == ("server", 8)


def test_rule_11_8_her_tank_pays_up_to_two_resources_of_the_standby_item():
    def shopping(titanium, mine):
        alphabot = {"batteries": {"titanium": titanium}, "tank": ["carbon", "carbon", "titanium"]}
        return interact({"tanks": [mine]}, alphabot=alphabot, offers={"standby": "padded-shell"})

    assert "padded-shell" not in shopping(1, ["carbon"]).legal("equip ") | shopping(2, []).legal("equip ")
    scene = shopping(2, ["titanium"]).do("equip padded-shell", "install 1")
    assert (her(scene)["tank"], goods(scene.me)) == (["titanium"], [])
    assert scene.table["offers"]["standby"] not in (None, "padded-shell")
    rich = shopping(2, ["carbon", "carbon", "titanium"]).do("equip padded-shell", "alphabot pays titanium", "done")
    assert goods(rich.me) == ["titanium"]


def test_rule_11_9_her_shields():
    assert pinned().new_state(1).view(None)["alphabot"]["shields"] == 6
    assert [
        her(phase_five(alphabot={"at": "console-e", "shields": shields}, decks=MARCH))["shields"] for shields in (5, 7)
    ] == [7, 8]
    damaged = interact(
        {"tanks": [["titanium", "titanium", "silicon"]]}, alphabot={"shields": 3}, offers={"standby": "spring-heels"}
    )
    assert goods(damaged.do("equip spring-heels").me) == []
    scene = phase_five(
        alphabot={"shields": 0}, cylindroids=at("purple", "console-nw"), decks={"aggressive": ["storm-off"]}
    )
    assert (her(scene)["shields"], her(scene)["at"]) == (0, "hatch")


@pytest.mark.parametrize(
    ("heading", "start", "walk"),
    [
        ("straight", "w", ["hatch", "console-e"]),
        ("left", "sw", ["console-w", "hatch", "console-n", "console-ne"]),
        ("right", "w", ["console-sw", "console-s", "console-se"]),
    ],
)
def test_rule_11_10_her_steps(heading, start, walk):
    alphabot = {"at": f"console-{start}", "heading": heading}
    for place in [*walk, "console-w"]:
        alphabot = phase_five(alphabot=alphabot, decks=MARCH).state.position()["alphabot"]
        assert alphabot["at"] == place
    assert (alphabot["vault"], alphabot["heading"]) == ("main-2", "straight")


def test_rule_11_10_what_happens_when_she_leaves_a_vault():
    table = {"cylindroids": at("yellow", "console-nw"), "boxes": ["console-sw"], "elite": {"at": "hatch"}}
    rivals = [{"at": "console-e"}, {"at": "console-s"}, {"at": "main-2"}]
    decks = MARCH | {"hatches": ["gas"]}
    scene = interact({}, *rivals, game=pinned(4), alphabot={"at": "console-e"}, decks=decks, **table).do("ai card")
    assert [bot["at"] for bot in scene.bots] == ["control", "console-w", "main-1", "console-s"]
    after = scene.table
    assert (after["cylindroids"], after["boxes"], after["hatch"]["tile"]) == (at("yellow", "ore-vault"), [], "gas")
    assert after["elite"]["at"] == "console-ne"
    squeezed = phase_five({"at": "console-n"}, alphabot={"at": "console-n"}, boxes=["console-ne"] * 4, decks=MARCH)
    assert (her(squeezed)["at"], squeezed.me["at"]) == ("console-ne", "console-e")


def test_rule_11_11_at_the_surface():
    last_step = {"alphabot": {"vault": "main-6", "at": "console-e"}, "elite": {"at": "console-nw"}, "decks": MARCH}
    scene = interact({}, {"at": "console-e"}, {"at": "core"}, card="interact-boosted-1", **last_step).do("ai card")
    assert [(bot["at"], bot["stress"], bot["draws"]) for bot in scene.bots[:2]] == [("manual-3", 0, 2)] * 2
    assert scene.table["elite"] is None and scene.refusal("ai card").rule == "11.11"
    assert not phase_five(alphabot=SURFACE, decks={"events": ["acid-rain"]}).events("ai-card", "spawn")
    me = {"at": "manual-3", "stress": 40, "cargo": [], "batteries": []}
    delivered = turn("connect-boosted-1", me, alphabot=SURFACE).do("deliver alphabot").me
    assert (delivered["markers"], delivered["score"]) == (2, 25 + 4 - 40)
    assert not turn("connect-1", me, alphabot=SURFACE).legal("deliver")
    assert not turn("connect-boosted-1", me | {"markers": 0}, alphabot=SURFACE).legal("deliver")
    assert not turn("connect-boosted-1", me, alphabot=SURFACE | {"delivered_by": 1}).legal("deliver")


def test_rule_11_12_her_cards_and_items():
    for deck, cards, moving in (("standard", 12, 8), ("aggressive", 8, 3)):
        steps = [card.get("steps", 0) for card in EDITION["ai-cards"].values() if card["deck"] == deck]
        assert (len(steps), sum(steps)) == (cards, moving)
    items = [item for item in EDITION["items"].values() if "advanced" not in item]
    assert len(items) >= 12 and all(item["points"] > 0 for item in items)
    assert any("connect" in item for item in items) and any("sealed-tanks" in item.get("perks", {}) for item in items)


def test_rule_11_13_her_tank_and_whom_her_cards_reach():
    full = phase_five(alphabot={"tank": ["lava"] * 7}, decks={"standard": ["prospect"]})
    assert her(full)["tank"] == ["carbon"] + ["lava"] * 7
    bots = [{"at": "server"}, {"at": "console-w"}, {"at": "console-se"}]
    for card, stress in (("scolding", [2, 2, 2]), ("hoard", [0, 0, 1])):
        assert [
            bot["stress"] for bot in phase_five(*bots, alphabot={"shields": 1}, decks={"aggressive": [card]}).bots
        ] == stress
    lunch = interact({}, BESIDE, decks={"standard": ["packed-lunch"]}).do("ai card", "store in 1", "store in 1")
    assert (lunch.seat, lunch.decision["kind"]) == (1, "store")


def test_rule_14_1_three_decks_no_hull_one_tunnel_and_no_attack_on_alphabot():
    start = base().new_state(1)
    view = start.view(None)
    assert "interact" not in view["decks"] and list(view["tunnels"]) == ["tunnel-1"]
    assert [ship["step"] for ship in view["ships"].values()] == [0, 0, 0]
    assert not {"tunnel-2", "control"} & set(base().components()["places"])
    assert "tunnel-2" not in turn("move-1", {"at": "battery-works"}, game=base()).legal("move ")
    assert {"ai card", "draw move"} <= interact(card="connect-1", game=base()).legal()
    assert interact(card="mine-boosted-1", game=base()).refusal("attack alphabot").rule == "14.1"
    assert Scene(phase="programming", game=base()).refusal("draw interact").rule == "14.1"
    for seed in range(5):
        assert random_game(base(), seed, random.Random(seed)).view(None)["alphabot"]["vault"] == "surface"


def test_rule_14_2_ships_connect_and_her_two_steps():
    assert [ship["step"] for ship in event_phase("probe-sprints", game=base()).table["ships"].values()] == [1, 1, 1]
    assert [space["step"] for space in base().components()["ships"]["freighter"]["letters"].values()] == [8, 10, 12]
    assert base().measures.measure(random_game(base(), 1, random.Random(1))).figures["rounds"] == 13
    scene = interact({"boost": "silicon", "stress": 1}, BESIDE, card="connect-1", game=base())
    scene.do("boost from slot", "steer left", "draw mine")
    assert (scene.me["at"], scene.me["stress"], sum(her(scene)["batteries"].values())) == ("hatch", 1, 0)
    assert [her(phase_five(game=base(), decks={"standard": [card]}))["at"] for card in ("deep-scan", "march-on")] == [
        "console-e"
    ] * 2
