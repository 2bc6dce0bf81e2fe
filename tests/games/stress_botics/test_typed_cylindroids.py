"""Cylindroids that behave in other ways, each typed as an edition and then played."""

import pytest

from tests.games.stress_botics.scenes import at, goods, phase_five, turn
from tests.games.stress_botics.typed_cards import CORE, ORE, text_of


def test_yellows_that_take_from_vaults_and_not_betabots(typed):
    game = typed('[cylindroids.yellow]\nsteals-from = "vaults"')
    table = {"cylindroids": at("yellow", "ore-vault"), "vaults": {"ore-vault": {"loose": ["carbon"]}}}
    scene = phase_five(ORE | {"tanks": [["carbon"]]}, game=game, **table)
    assert goods(scene.me) == ["carbon"] and "carbon" not in scene.table["vaults"]["ore-vault"]["loose"]


def test_lasers_that_hit_everyone_in_range(typed):
    game = typed('[cylindroids.purple]\ntargets = "everyone"')
    scene = phase_five(ORE, ORE, game=game, cylindroids=at("purple", "ore-vault"))
    assert [bot["shields"] for bot in scene.bots] == [7, 7, 8]
    assert "1 damage to each betabot in range" in text_of(game, "cylindroids", "purple")


def test_cylindroids_that_walk_toward_alphabot(typed):
    game = typed('[cylindroids.yellow]\nwalks-toward = "alphabot"')
    scene = phase_five(game=game, cylindroids=at("yellow", "console-ne", "gas-vault", "console-sw"))
    assert scene.table["cylindroids"] == at("yellow", "console-nw", "ore-vault", "console-sw")


def test_a_named_cylindroid_whose_captive_gives_a_move(typed):
    game = typed('[cylindroids.yellow]\nname = "Leech"\ncaptive = "move"\n[cards.mine-1]\nname = "Multitool"')
    scene = turn("mine-1", ORE | {"captives": ["yellow"]}, game=game).do("use captive 1")
    assert scene.decision["kind"] == "move" and "mine" not in scene.legal()
    assert game.from_position(scene.state.position()).position() == scene.state.position()
    parts = game.components()
    assert (parts["cylindroids"]["yellow"]["name"], parts["cards"]["mine-1"]["name"]) == ("Leech", "Multitool (Mine)")


@pytest.mark.parametrize(
    ("targets", "seat"),
    [("most-shields", 1), ("fewest-shields", 2), ("most-batteries", 2), ("most-resources", 1), ("nearest", 2)],
)
def test_lasers_that_pick_their_victim(typed, targets, seat):
    game = typed(f'[cylindroids.purple]\ntargets = "{targets}"\nrange = 4')
    bots = [
        {"at": "console-se", "shields": 7},
        {"at": "console-s", "shields": 8, "tanks": [["carbon"] * 4]},
        {"at": "console-n", "shields": 6, "batteries": ["carbon"] * 2},
    ]
    table = {"alphabot": {"at": "hatch"}, "cylindroids": at("purple", "console-nw")}
    scene = phase_five(*({"batteries": [], "tanks": []} | bot for bot in bots), game=game, **table)
    assert [was["shields"] - bot["shields"] for was, bot in zip(bots, scene.bots, strict=True)].index(1) == seat


@pytest.mark.parametrize(("me", "ends_at"), [({"at": "gas-vault"}, "gas-vault"), (CORE, "ore-vault")])
def test_a_cylindroid_that_walks_only_when_it_finds_nobody(typed, me, ends_at):
    game = typed('[cylindroids.yellow]\nwalks-toward = "alphabot"\nwalks = "otherwise"')
    scene = phase_five(me, game=game, cylindroids=at("yellow", "gas-vault"))
    assert scene.table["cylindroids"] == at("yellow", ends_at)
    assert "steps toward Alphabot if it finds no betabot" in text_of(game, "cylindroids", "yellow")


def test_cylindroids_that_patrol_clockwise(typed):
    game = typed('[cylindroids.yellow]\nwalks-toward = "clockwise"')
    scene = phase_five(game=game, cylindroids=at("yellow", "console-sw", "gas-vault"))
    assert scene.table["cylindroids"] == at("yellow", "console-nw", "gas-vault")
