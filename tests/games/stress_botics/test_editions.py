"""Editions that cannot be played, and the promises that the house edition keeps."""

import random
import re

import pytest

import odyssey
from tests.games.stress_botics.scenes import EDITION, merged, pinned, random_game

NO_PROBE = {name: {"ships": [0, 1, 1]} for name, card in EDITION["events"].items() if not card.get("calm")}
PATHWAYS = EDITION["planet"]["pathways"]


@pytest.mark.parametrize(
    ("changes", "key", "cause"),
    [
        (
            {"planet": {"pathways": [ends for ends in PATHWAYS if ends != ["main-2", "main-3"]]}},
            "planet.pathways",
            "no pathways lead",
        ),
        ({"planet": {"pathways": [*PATHWAYS, ["main-1", "refinary"]]}}, "planet.pathways", "'refinery'"),
        ({"tunnels": {"primary": {"open-end": "core"}}}, "tunnels.primary.open-end", "cannot end"),
        ({"core": {"b": {"openings": [6]}}}, "core.b.openings", "0 to 5"),
        ({"vaults": {"refinery": {"position": 3}}}, "position", "already"),
        ({"vaults": {"ore-vault": {"back": {"yields": [{"gas": 1}]}}}}, "vaults.ore-vault.back", "four yields"),
        ({"start": {"places": ["refinery"] * 4}}, "start.places", "no room"),
        ({"start": {"shields": 0}}, "start.batteries", "holds 2"),
        ({"events": NO_PROBE}, "events", "probe never arrives"),
        ({"events": {"tremor": {"flip": "ore"}}}, "events.tremor.flip", "no vault"),
        ({"ships": {"probe": {"length": 8}}}, "ships.probe", "before the end orbit"),
        ({"cards": {f"mine-{n}": {"boosted": True} for n in range(2, 11)}}, "cards", "too few regular mine"),
        ({"cards": {"move-1": {"keep": [{"carbon": 1}, {"carbon": 2}]}}}, "cards.move-1.keep", "different"),
        ({"belt": {"elite": 13}}, "belt.elite", "12 spaces"),
        ({"boxes": {"thermos": {"gain": {"gold": 1}}}}, "boxes.thermos.gain", "gold"),
        ({"ai-cards": {"lullaby": {"betabots": {"any-cube": 1}}}}, "ai-cards.lullaby.betabots", "any-cube"),
    ],
)
def test_an_unplayable_edition_names_the_key(changes, key, cause):
    with pytest.raises(odyssey.InvalidInput) as refused:
        pinned(edition=changes)
    assert key in str(refused.value) and cause in str(refused.value)


def test_the_order_of_keys_in_an_edition_changes_no_game():
    def backwards(value):
        return {key: backwards(value[key]) for key in reversed(value)} if isinstance(value, dict) else value

    games = [odyssey.load("stress-botics", edition=edition) for edition in (EDITION, backwards(EDITION))]
    first, second = (random_game(game, 3, random.Random(3)) for game in games)
    assert (games[0].action_names, first.events(0)) == (games[1].action_names, second.events(0))


@pytest.mark.parametrize("players", [2, 4])
def test_a_bare_edition_still_plays(players):
    bare = {
        "start": {"shields": 0, "batteries": []},
        "betabot": {"hand-limit": 0, "tank-size": 4, "hazard-size": 1, "battery-room": 0, "speed": 6},
        "deliveries": {"batteries": 0},
    }
    edition = merged(EDITION, bare) | {"items": {}, "hatches": {"lava": EDITION["hatches"]["lava"]}}
    game = odyssey.load("stress-botics", players, edition)
    assert all(random_game(game, seed, random.Random(seed)).result() for seed in range(5))


def test_every_value_of_the_house_edition_says_whose_it_is():
    text = (odyssey.load("stress-botics").folder() / "edition.toml").read_text(encoding="utf-8")
    mark, header = re.compile(r"# (house|stated) \d+\.\d+"), None
    for line in text.splitlines():
        if line.startswith("["):
            header = line
        elif header and re.match(r"[\w.-]+ = ", line):
            assert mark.search(line) or mark.search(header), line
