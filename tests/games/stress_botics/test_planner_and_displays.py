"""The delivery planner and the terminal board."""

import io
import random

import pytest
from rich.console import Console

from tests.games.stress_botics.scenes import EDITION, Scene, at, pinned, random_game, turn

CALM = [name for name, card in EDITION["events"].items() if card.get("calm")]


def planner(scene):
    return scene.game.aids.aids(scene.game, scene.state.observe(0))


def drawn(game, view):
    console = Console(file=io.StringIO(), width=80)
    console.print(game.terminal.draw(game, view))
    return console.file.getvalue()


def test_the_planner_forecasts_arrivals_from_the_event_cards_not_yet_seen():
    plan = planner(turn("move-1", used={"events": CALM}, ships={"probe": {"step": 2}}))
    window = plan["ships"][0]["letters"][0]
    # Two steps to go, with thirteen 1s, one 2 and one 0 unseen.
    assert window["rounds"] == {"earliest": 4, "likely": 5, "latest": 6}
    assert window["chances"][0] == {"round": 4, "chance": round(1 / 15, 3)}
    base = planner(turn("move-1", game=pinned(variant="base"), ships={"probe": {"step": 2}}))
    assert base["ships"][0]["letters"][2]["rounds"] == {"earliest": 9, "likely": 9, "latest": 9}


def test_the_planner_lists_what_is_lacking_and_what_the_cargo_would_score():
    me = {"at": "ore-vault", "hazard": ["gas"] * 3, "tanks": [["beta"] * 5], "stress": 10, "batteries": ["carbon"]}
    plan = planner(turn("move-1", me | {"cargo": ["A", "B"], "secondary": "keepsakes"}, ships={"probe": {"step": 4}}))
    probe = plan["ships"][0]
    assert (probe["cargo"]["points"], probe["cargo"]["most"]) == (3 * 2 + 4, 24)
    assert [window["status"] for window in probe["letters"]] == ["now", "coming", "closed"]
    window = probe["letters"][0]
    assert [check["id"] for check in window["checklist"] if not check["met"]] == ["stress", "batteries"]
    assert [window["manual"][key] for key in ("place", "points", "stress", "within_limit")] == [
        "manual-1",
        1,
        11,
        False,
    ]
    assert "15 points to the shuttle" in plan["advice"]
    assert [(part["lacks"], part["filled"]) for part in plan["secondary"]["parts"]] == [
        ({"carbon": 3}, False),
        ({}, True),
    ]
    assert plan["score"] == 5 + 4 - 10


def test_rule_7_2_a_planned_way_that_is_forced_names_its_damage():
    windows = planner(turn("move-1", {"at": "core"}))["ships"][0]["letters"]
    forced = [window[way]["text"] for window in windows for way in ("manual", "automatic")]
    forced = [text for text in forced if "force" in text]
    assert forced and all("out of the core and take 2 damage." in text for text in forced)


def test_the_delivery_is_legal_just_when_nothing_is_lacking_that_cargo_cards_cannot_mend():
    rng, outcomes = random.Random(1), set()
    for _ in range(60):
        me = {"at": "manual-1", "stress": rng.randint(9, 15), "shields": rng.randint(2, 9)}
        me |= {"batteries": ["carbon"] * rng.randint(1, 3), "cargo": rng.sample("ABC", rng.randint(2, 3))}
        scene = turn("connect-boosted-1", me | {"hazard": ["gas"]}, ships={"probe": {"step": 4}})
        legal = "probe" in scene.legal("deliver ")
        lacks = planner(scene)["ships"][0]["letters"][0]["lacks"]
        assert legal == all("getting under it costs" in lack for lack in lacks)
        outcomes.add(legal)
    assert outcomes == {True, False}


def test_the_terminal_shows_the_board_and_only_the_viewers_cards():
    me = {"at": "console-n", "hand": ["move-2"], "tanks": [["lava"] * 3], "items": ["stress-ball"]}
    scene = turn("mine-1", me, {"hand": ["connect-7"]}, cylindroids=at("armed", "console-ne"), pressure=3)
    board = drawn(scene.game, scene.state.view(0))
    for shown in ("pressure 3", "mine 2 carbon", "n Blue", "ne armed", "1: 3 lava", "move-2", "lose 2 stress"):
        assert shown in board
    assert "connect-7" not in board and "…" not in board


def test_an_editions_words_stay_text_in_the_terminal():
    game = pinned(edition={"items": {"stress-ball": {"name": "[/bold] {x}"}}})
    scene = turn("connect-1", {"items": ["stress-ball"]}, game=game)
    assert "[/bold] {x}" in scene.offered("activate 1")["label"] and drawn(game, scene.state.view(0))
    assert "[/bold] {x}" in scene.do("activate 1").events("activate")[0]["text"]


@pytest.mark.parametrize("options", [{"players": 2, "variant": "base"}, {"players": 4}])
def test_every_display_copes_with_the_surface_and_the_end(options):
    game = pinned(**options)
    surfaced = Scene(game=game, phase="programming", alphabot={"vault": "surface"}).state
    ended = random_game(game, 1, random.Random(1))
    assert "Waiting at manual-3" in drawn(game, surfaced.view(None))
    assert drawn(game, ended.view(0)).splitlines()[-2].replace("│", " ").split()[1:] == list(
        map(str, ended.result().scores)
    )
    assert game.aids.aids(game, ended.observe(0))["advice"].startswith("No delivery is left")
    for state in (surfaced, ended):
        values = state.observe(1).tensor()
        assert values.shape == game.new_state().observe(0).tensor().shape and (min(values), max(values)) == (0, 1)
