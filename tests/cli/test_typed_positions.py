"""A position, typed as people type it, gives the clean one's hints or one clear message."""

import json
import random
import re
from pathlib import Path

import pytest

from odyssey import load
from odyssey.cli.positions import left_to_chance, respelled
from tests.cli.driving import GAMES, odyssey
from tests.conformance.harness import random_moves

CLEAN = {
    "2001": {
        "turn": "crew",
        "monolith": 2,
        "crew": [{"at": "pod", "hand": 2}, {"at": "pod-bay", "hand": ["logic-4"]}],
        "crew_cards": {"discard": ["repair-life"]},
        "doors": {"1": "closed"},
    },
    "stress-botics": {
        "round": 4,
        "phase": "actions",
        "order": [1, 0],
        "vaults": {"ore-vault": {"loose": ["carbon"], "flipped": True}},
        "elite": {"at": "console-nw", "hits": 1},
        "cylindroids": [],
        "bots": [{"hand": 3}, {"stress": 1, "melted": ["1"], "program": ["move-1"]}],
    },
}
NUMBER = r"(?<=[ \[])\d+"
FULL_WIDTH = {letter: letter + 0xFEE0 for letter in range(ord("a"), ord("z") + 1)}
FORMS = {
    "numbers with a point": lambda text: re.sub(NUMBER, r"\g<0>.0", text),
    "upper case": lambda text: re.sub('"[^"]*"', lambda quoted: quoted[0].upper(), text),
    "everything in quotes": lambda text: re.sub(f"{NUMBER}|true", r'"\g<0>"', text),
    "spaces in ids and keys": lambda text: re.sub("[-_]", " ", text),
    "full-width letters": lambda text: re.sub('"[^"]*"', lambda quoted: quoted[0].translate(FULL_WIDTH), text),
}


def hint(text):
    Path("table.json").write_text(text, encoding="utf-8")
    return odyssey("hint", "table.json", "--simulations", 1, "--json")


@pytest.mark.parametrize("game", CLEAN)
def test_each_form_gives_the_clean_positions_hints(game):
    clean = json.dumps(CLEAN[game])
    expected = hint(clean).json()
    assert (expected["game"], expected["seat"]) == (game, 2 if game == "2001" else 1)
    for name, form in FORMS.items():
        assert form(clean) != clean
        assert hint(form(clean)).json() == expected, name


@pytest.mark.parametrize("game", GAMES)
def test_a_position_that_the_game_wrote_is_left_as_it_is(game):
    state = load(game).new_state(1)
    for count, _ in enumerate(random_moves(state, random.Random(1))):
        if count % 5 == 0:
            assert respelled(game, state.position()) == state.position()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"turn": "crew",\n}', "a comma after the last item"),
        ('{"turn": “crew”}', "line 1, column 10, where there is '“crew”}'"),
        ('// my table\n{"turn": "crew"}', "line 1, column 1, where there is '// my table'"),
        ('{"turn": "crew"', "the end of the file"),
        ('{"monolith": NaN}', "cannot be read: 'NaN'"),
        ('{"monolith": 1.5}', "monolith: should be a whole number, not 1.5"),
        ('{"turn": "crew", "turn": "hal"}', "the key 'turn' twice"),
        ('{"turn": "crew", "Turn": "hal"}', "the key 'turn' is given twice"),
    ],
)
def test_a_mistake_is_named(text, cause):
    ran = hint(text)
    assert ran.status == 2
    assert cause in ran.err


def test_what_the_seat_can_see_but_the_file_leaves_to_chance_is_named():
    crew = [{"at": "pod", "hand": 2}, {"hand": ["open"]}]
    position = {"turn": "crew", "hal": {"hidden": 3}, "crew": crew}
    game = load("2001", players=3)
    assert set(left_to_chance(game, position, 1)) == {"monolith", "hal.shown", "crew[0].hand"}
    assert set(left_to_chance(game, position | {"monolith": 2}, 2)) == {"hal.shown"}
    Path("table.json").write_text(json.dumps(position | {"monolith": 2}))
    ran = odyssey("hint", "table.json", "--simulations", 5, "--json")
    assert (ran.json()["assumed"], "dealt at random: hal.shown." in ran.err) == (["hal.shown"], True)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_whole_position_leaves_nothing_to_chance(game_id):
    game = load(game_id)
    assert left_to_chance(game, game.new_state(1).position(), 1) == []
