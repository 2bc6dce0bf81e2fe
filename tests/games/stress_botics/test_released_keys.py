"""Small edition files that were written with the first release's keys keep their meaning."""

import json

import pytest

import odyssey
from tests.games.stress_botics.scenes import Scene


@pytest.mark.parametrize(
    ("text", "speed", "draws"),
    [
        ("", 3, 1),
        ("[items.spring-heels]\nperks = { speed = 2 }", 4, 1),
        ("[items.spring-heels]\nperks = { draw = 1 }", 2, 2),
        ("[items.spring-heels]\nperks.draw = 1", 3, 2),
        ("[items.spring-heels]\nperks = {}", 2, 1),
        ('remove = ["items.spring-heels.perks.speed"]', 2, 1),
        ('remove = ["items.spring-heels.perks"]', 2, 1),
    ],
)
def test_a_small_file_that_sets_or_removes_a_perk_keeps_its_meaning(tmp_path, text, speed, draws):
    (tmp_path / "box.toml").write_text(f'extends = "built-in"\n{text}', encoding="utf-8")
    bot = Scene({"items": ["spring-heels"]}, game=odyssey.load("stress-botics", edition=tmp_path / "box.toml")).me
    assert (bot["speed"], bot["draws"]) == (speed, draws)


@pytest.mark.parametrize("vault", ["ore-vault", "gas-vault"])
def test_a_small_file_that_renames_a_vault_need_not_know_who_starts_there(vault):
    edition = odyssey.load("stress-botics").setup()["edition"]
    renamed = json.loads(json.dumps({key: edition[key] for key in ("planet", "events")}).replace(vault, "pit"))
    changes = {"extends": "built-in", "remove": [f"vaults.{vault}"], "vaults": {"pit": edition["vaults"][vault]}}
    assert len(odyssey.load("stress-botics", players=4, edition=changes | renamed).new_state(1).position()["bots"]) == 4


def test_a_small_file_that_renames_a_vault_need_not_know_of_its_lock():
    edition = odyssey.load("stress-botics").setup()["edition"]
    pathways = [["shop" if end == "item-shop" else end for end in ends] for ends in edition["planet"]["pathways"]]
    changes = {"vaults": {"shop": edition["vaults"]["item-shop"]}, "planet": {"pathways": pathways}}
    game = odyssey.load("stress-botics", edition={"extends": "built-in", "remove": ["vaults.item-shop"]} | changes)
    assert game.new_state(1).view(None)["locks"] == ["acid-vault", "refinery"]
