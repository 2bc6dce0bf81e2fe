"""What the table tells a player is what then happens."""

import random
from collections import Counter

import pytest

from tests.games.stress_botics.advice_checks import check_planner, check_previews
from tests.games.stress_botics.scenes import Scene, at, pinned, turn, with_item

FOUR = ["carbon", "titanium", "silicon", "carbon"]
ON_B = {"probe": {"step": 6}}
COURIER = {"at": "lava-vault", "hazard": ["gas"] * 2}


def planner(scene):
    return scene.game.aids.aids(scene.game, scene.state.observe(0))


def probe_at_b(scene):
    return planner(scene)["ships"][0]["letters"][1]


def test_scrapping_with_a_full_track_promises_no_battery():
    me = {"at": "ore-vault", "shields": 4, "batteries": FOUR}
    scene = turn("mine-boosted-1", me, cylindroids=at("purple", "ore-vault")).do("attack purple at ore-vault")
    scrap = scene.offered("scrap 3")
    assert scrap["preview"] == ["Gain 2 silicon.", "No room for 1 silicon battery."]
    assert "No room for 1 silicon battery." in scrap["warning"]
    assert scene.do("scrap 3").settle().me["batteries"] == FOUR


def test_producing_with_room_for_one_battery_promises_one_and_warns_before_the_payment():
    me = {"at": "battery-works", "shields": 4, "batteries": FOUR[:3], "hazard": ["acid"]}
    scene = turn("connect-1", me, vaults={"battery-works": {"flipped": True}})
    produce = scene.offered("produce 2")
    assert produce["preview"] == [
        "Pay 1 acid from the hazard tank.",
        "Gain 1 battery of your choice.",
        "No room for 3 batteries.",
    ]
    assert produce["warning"] == "You would pay in full, and get less than this offers. No room for 3 batteries."
    assert len(scene.do("produce 2").settle().me["batteries"]) == 4


def test_shields_that_an_offer_regains_first_make_room_for_its_batteries():
    me = {"at": "battery-works", "shields": 4, "batteries": FOUR}
    produce = turn("connect-1", me, vaults={"battery-works": {"flipped": True}}).offered("produce 1")
    assert produce["preview"] == ["Regain 2 shields.", "Gain 1 battery of your choice."] and "warning" not in produce


def test_paying_for_shields_that_would_not_fit_is_warned_of():
    produce = turn("connect-1", {"at": "repair-bay", "shields": 11, "tanks": [["carbon"]]}).offered("produce 2")
    assert "Regain 1 shield." in produce["preview"] and "No room for 3 shields." in produce["warning"]


def test_a_gain_that_hangs_on_the_choice_of_tanks_is_given_as_a_range():
    lava_everywhere = {"at": "ore-vault", "tanks": [["lava"]] * 4}
    assert turn("mine-1", lava_everywhere, pressure=3).offered("mine")["preview"] == [
        "Gain up to 2 carbon, as you choose."
    ]


def test_spending_what_the_secret_objective_needs_says_what_that_loses():
    def cooling(lava):
        return Scene({"secondary": "hot-and-cold", "tanks": [["lava"] * lava]}, phase="maintenance")

    scene = cooling(5)
    assert "Your secret objective then scores 5 points less." in scene.offered("cool lava to carbon")["preview"]
    assert not any("objective" in line for line in cooling(8).offered("cool lava to carbon")["preview"])


def test_forcing_a_way_out_of_the_core_says_what_the_shields_lose():
    scene = turn("move-1", {"at": "core", "shields": 8})
    force = scene.offered(f"force {min(scene.legal('force '))}")
    assert force["preview"][1:3] == ["Lose 2 shields.", "Your shields then score 1 point less."]


def test_spending_what_a_card_scores_for_says_what_that_loses():
    game = with_item({"score": 2, "for-each": "carbon"})
    scene = turn("move-1", {"items": ["gadget"], "tanks": [["carbon"]]}, game=game)
    assert "Your items and cards then score 2 points less." in scene.offered("keep for carbon")["preview"]


def test_a_prompt_offers_keeping_only_if_the_card_can_be_kept_and_otherwise_says_why_not():
    def prompt(card, tanks, **me):
        return turn(card, {"at": "automatic-1", "tanks": tanks, **me}).state.decision(0)["prompt"]

    assert prompt("mine-4", [["silicon"]]).endswith("Discard the card, or pay to keep it.")
    assert prompt("mine-4", [[], ["silicon"]]).endswith("card. To keep it, you would need 1 silicon in tank 1.")
    assert prompt("mine-3", [], shields=0).endswith("you would need 1 silicon in tank 1, or 1 shield.")
    moved = turn("move-6", {"at": "automatic-1", "tanks": [[], ["silicon"]]}).do("move manual-1")
    assert moved.state.decision(0)["prompt"] == "Discard the card. To keep it, you would need 1 silicon in tank 1."


def test_the_planner_counts_the_stress_of_arriving():
    window = probe_at_b(turn("move-1", COURIER | {"stress": 14}, ships=ON_B))
    assert [check["id"] for check in window["checklist"] if not check["met"]] == ["stress"]
    assert "would be 15" in window["text"] and not window["manual"]["ready"]
    there = probe_at_b(turn("move-1", COURIER | {"stress": 14, "at": "manual-2"}, ships=ON_B))
    assert all(check["met"] for check in there["checklist"]) and there["manual"]["ready"]


def test_the_planner_says_that_an_automatic_space_must_be_left_and_entered_again():
    way = probe_at_b(turn("move-1", COURIER | {"at": "automatic-2"}, ships=ON_B))["automatic"]
    assert (way["points"], way["stress"]) == (2, 5) and "leave and come back" in way["text"]


def test_a_move_to_an_automatic_space_names_the_cargo_cards_and_shields_that_a_delivery_would_cost():
    scene = turn("move-1", COURIER | {"at": "battery-works", "stress": 12}, ships=ON_B)
    move = scene.offered("move automatic-2")
    price = "Delivering to the probe would then cost 2 cargo cards and 6 shields."
    assert (
        move["preview"][1:] == ["Gain 5 stress.", "Your stress then costs you 5 points more.", price]
        and price in move["warning"]
    )
    scene.do("move automatic-2", "deliver probe", "drop cargo A")
    assert (scene.me["cargo"], scene.me["shields"]) == (["B"], 8 - 6)


def test_the_planner_tells_what_is_held_from_what_the_ship_takes():
    lines = planner(turn("move-1", {"tanks": [["lava"] * 10]}))["ships"][1]["cargo"]["lines"]
    lava = next(line for line in lines if line["takes"] == ["lava"])
    assert (lava["have"], lava["taken"], lava["up_to"]) == (10, 8, 8)


def test_the_price_of_keeping_a_card_is_the_one_that_is_charged():
    def keeping(items):
        scene = turn("mine-boosted-1", {"tanks": [["carbon", "titanium", "silicon"]], "items": items})
        (cube,) = scene.legal("keep for ")
        return scene.offered(f"keep for {cube}")["label"].replace(cube, "cube"), scene.do(f"keep for {cube}").me[
            "stress"
        ]

    assert keeping([]) == ("Keep the card for 1 cube and 2 stress, and end your turn", 2)
    assert keeping(["comfort-blanket"]) == ("Keep the card for 1 cube, and end your turn", 0)


def test_a_preview_says_where_a_hidden_card_stops_it():
    def opening(card):
        scene = turn("connect-1", {"at": "console-n"}, boxes=["console-n"], decks={"boxes": [card]})
        return scene.offered("open box console-n")["preview"]

    assert opening("leaky-flask") == opening("first-aid") == ["What follows depends on a hidden card."]


def test_a_tank_that_would_melt_says_so_in_its_detail():
    scene = turn("mine-1", {"at": "core", "tanks": [["carbon"]]}).do("mine")
    assert scene.offered("store in 1")["detail"]["melts"] and "melts" not in scene.offered("store in 2")["detail"]


@pytest.mark.parametrize(
    ("options", "seeds"),
    [
        ({"players": 3}, [1]),
        *[
            pytest.param(options, range(2, 6), marks=pytest.mark.long)
            for options in ({"players": 2}, {"players": 4}, {"players": 3, "variant": "base"})
        ],
    ],
)
def test_all_that_is_stated_as_certain_then_happens(options, seeds):
    game, checked = pinned(**options), Counter()
    for seed in seeds:
        state, rng, steady = game.new_state(seed), random.Random(seed), game.bots.make_bot("steady", game, seed)
        while seats := state.to_act():
            seat = seats[0]
            checked += check_previews(state, seat, rng)
            if state.decision(seat)["kind"] == "turn":
                checked += check_planner(state, seat)
            at_random = rng.random() < 0.3
            state.apply(
                seat, rng.choice(state.legal_actions(seat)) if at_random else steady.choose(state.observe(seat))
            )
    assert min(checked[kind] for kind in ("gain", "pay", "stress", "damage", "loss", "approach", "ready")) > 0
