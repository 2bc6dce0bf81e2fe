"""Whole games: random play at length, and eager play from rich positions that reaches every kind of action."""

import random
import subprocess
import sys
from collections import Counter

import pytest

import odyssey
from odyssey.games.stress_botics.words.prompts import KINDS
from tests.games.stress_botics.kit import SETUPS, check_conserved
from tests.games.stress_botics.scenes import EDITION, SIX, Scene, at, pinned, random_game, turn

RICH = {
    "stress": 7,
    "shields": 12,
    "batteries": SIX,
    "boost": "carbon",
    "tanks": [["carbon", "titanium", "titanium", "silicon"], ["lava"] * 4, ["beta", "exo"], ["carbon", "silicon"]],
    "hazard": ["gas", "gas", "acid"],
    "captives": [None, "purple"],
    "hand": 2,
}
HOT = RICH | {"tanks": [["lava"]] * 4}
CONSOLE = {
    "cylindroids": at("red", "console-nw") + at("armed", "console-ne") + at("yellow", "console-nw"),
    "boxes": ["console-n"],
    "elite": {"at": "console-ne"},
    "hatch": {"tile": "battery"},
    "alphabot": {
        "at": "console-nw",
        "batteries": {"titanium": 2, "silicon": 3},
        "tank": ["carbon", "titanium", "beta"],
    },
    "offers": {"standby": "padded-shell", "server": ["comfort-blanket"]},
}
SHIPS = {"ships": {"probe": {"step": 4, "objective": "spare-parts"}}}


def rich_scenes():
    """Betabots with everything, where there is much to do."""

    def scene(board, place, actions, **table):
        bots = [
            board | {"at": where, "program": [f"{actions[0]}-boosted-{seat + 1}", f"{actions[1]}-{seat + 1}"]}
            for seat, where in enumerate(place)
        ]
        bots[0]["items"] = ["stress-ball"]
        return Scene(*bots, **table).state

    for actions in (("mine", "connect"), ("connect", "mine"), ("interact", "interact")):
        yield scene(RICH, ["console-n"] * 3, actions, **CONSOLE)
    yield scene(
        RICH, ["repair-bay", "core", "core"], ("move", "mine"), vaults={"gas-vault": {"loose": ["gas"]}}, **SHIPS
    )
    yield scene(RICH | {"stress": 11}, ["manual-1", "item-shop", "battery-works"], ("connect", "move"), **SHIPS)
    yield scene(HOT, ["ore-vault", "tunnel-1", "core"], ("mine", "move"))
    yield scene(RICH, ["manual-3"] * 3, ("connect", "move"), alphabot={"vault": "surface"})
    beside = RICH | {"at": "console-n"}
    yield turn("mine-boosted-1", beside, **CONSOLE).do("attack red at console-nw").state
    yield turn("interact-1", beside, **CONSOLE).do("equip padded-shell").state
    yield turn("interact-boosted-1", beside, **CONSOLE).do("draw mine").state
    yield turn("move-1", RICH | {"at": "repair-bay", "stress": 0}, **SHIPS).do("move automatic-1").state
    yield turn("connect-boosted-1", RICH | {"at": "manual-1", "stress": 0}, **SHIPS).do("deliver probe").state
    yield Scene(beside, beside, phase="programming").state


def play_eagerly(state, rng, families, kinds, rounds):
    """Prefer the kinds of action least used so far, and go through every check on the way."""
    game, last_round = state.game, state.view(None)["round"] + rounds
    while state.to_act() and state.view(seat := state.to_act()[0])["round"] < last_round:
        decision = state.decision(seat)

        def rarity(action):
            quits = action["name"] in ("take back", "discard") or action["name"].startswith("keep")
            heads_for_a_ship = action["name"] == "move automatic-1" and not families["decline"]
            return (
                not heads_for_a_ship,
                quits and rng.random() < 0.9,
                families[action["detail"]["family"]],
                rng.random(),
            )

        chosen = min(decision["actions"], key=rarity)
        families[chosen["detail"]["family"]] += 1
        kinds.add(decision["kind"])
        if decision["kind"] not in ("turn", "maintenance", "draw", "program"):
            position, legal = state.position(), state.legal_actions(seat)
            check_conserved(game, position)
            assert game.from_position(position).position() == position
            assert game.as_known(state.observe(seat)).legal_actions(seat) == legal
            for action in rng.sample(range(game.num_actions), 25):
                assert action in legal or state.refusal(seat, action).reason.endswith(".")
        state.apply(seat, game.parse_action(chosen["name"]))


@pytest.mark.parametrize(("passes", "rounds"), [(2, 1), pytest.param(6, 20, marks=pytest.mark.long)])
def test_eager_play_reaches_every_kind_of_action_and_decision(passes, rounds):
    rng, families, kinds, used = random.Random(1), Counter(), set(), set()
    game = pinned()
    for state in [game.new_state(1), *(state for _ in range(passes) for state in rich_scenes())]:
        play_eagerly(state, rng, families, kinds, rounds if families else 4)
        used |= {kind for seat in game.measures.measure(state).seats for kind in seat.uses["action"]}
    assert set(game.referee.actions.families) - set(families) == {"pay-battery"}, "only an ability asks for that"
    assert kinds == set(KINDS) - {"ability", "free-action"}
    assert set(game.measures.usable(game)["action"]) == used


@pytest.mark.long
def test_ten_thousand_random_games_end_within_every_limit():
    games = [odyssey.load("stress-botics", **setup) for setup in SETUPS]
    for seed in range(10_000):
        game, rng = games[seed % len(games)], random.Random(seed)
        state = game.new_state(seed)
        while seats := state.to_act():
            seat = rng.choice(seats)
            state.apply(seat, rng.choice(state.legal_actions(seat)))
            if rng.random() < 0.05:
                check_conserved(game, state.position())
        check_conserved(game, state.position())
        assert state.result().winners and 12 <= state.position()["round"] - 1 <= 14


def test_a_game_cloned_at_every_move_is_freed_without_corrupting_memory():
    program = """
import odyssey
state = odyssey.load("stress-botics").new_state(1)
while seats := state.to_act():
    state.clone()
    state.apply(seats[0], state.legal_actions(seats[0])[-1])
del state
"""
    checked = subprocess.run([sys.executable, "-X", "dev", "-c", program], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr


def test_a_seat_can_follow_every_hand_and_deck_from_its_events():
    state = random_game(pinned(), 5, random.Random(5))
    held = [set() for _ in range(3)]
    for event in state.events(None):
        if event["type"] in ("deal", "draw"):
            held[event["seat"]].add(event["card"])
        elif event["type"] == "discard":
            held[event["seat"]].remove(event["card"])
    assert held == [set(bot["hand"]) for bot in state.position()["bots"]] and any(held)


def test_measures_add_up_to_the_game():
    game = pinned()
    state = random_game(game, 2, random.Random(2))
    measures, usable, events = game.measures.measure(state), game.measures.usable(game), state.events(None)
    assert [sum(seat.score_sources.values()) for seat in measures.seats] == state.result().scores
    first = game.new_state(2).position()["order"][0]
    assert measures.seats[first].groups["starting place"] == "1"
    assert sum(sum(seat.uses["card"].values()) for seat in measures.seats) == sum(e["type"] == "reveal" for e in events)
    assert all(set(counts) <= set(usable[kind]) for seat in measures.seats for kind, counts in seat.uses.items())
    assert game.measures.standing(state) == state.result().scores
    assert set(usable["item"]) == set(EDITION["items"])
