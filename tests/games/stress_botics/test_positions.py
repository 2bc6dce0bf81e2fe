"""Positions that leave keys out, and positions that cannot occur."""

import copy
import random

import pytest

import odyssey
from tests.games.stress_botics.kit import check_conserved
from tests.games.stress_botics.scenes import at, pinned, turn

TURN = turn("connect-1", {"at": "refinery", "tanks": [["lava"] * 2, ["lava"]]}).do("produce 1").state.position()
MADE = {"ship": "probe", "letter": "A", "cargo": ["gas"]}
FUMES = {"probe": {"objective": "fume-survey"}}


def me(**keys):
    return {"bots": [keys]}


def test_an_empty_position_is_a_fresh_table():
    game = pinned()
    positions = [game.from_position({}, seed).position() for seed in (1, 1, 2)]
    check_conserved(game, positions[0])
    assert positions[0] == positions[1] != positions[2]
    assert [len(bot["hand"]) for bot in positions[0]["bots"]] == [2, 2, 2]
    assert game.from_position({}, 1).decision(positions[0]["order"][0])["kind"] == "draw"


def test_what_is_given_is_kept_and_the_rest_is_dealt_around_it():
    bot = {"stress": 4, "shields": 8, "batteries": ["carbon", "silicon"], "markers": 3, "cargo": ["A", "B", "C"]}
    bot |= {"tanks": [["lava", "exo"], [], [], []], "hazard": ["gas"], "hand": ["move-1"], "program": ["mine-2"]}
    given = {"round": 3, "phase": "actions", "pressure": 3, "order": [2, 0, 1]}
    state = pinned().from_position(given | {"bots": [bot, {"secondary": "Nest Egg"}], "decks": {"move": ["move-2"]}})
    position = state.position()
    check_conserved(state.game, position)
    assert given.items() <= position.items() and bot.items() <= position["bots"][0].items()
    assert (position["bots"][1]["secondary"], position["decks"]["move"][0]) == ("nest-egg", "move-2")
    assert state.to_act() == [0]


def test_a_position_from_the_start_of_a_phase_can_be_edited():
    start = pinned().new_state(3).position()
    assert pinned().from_position(start | {"order": [2, 1, 0]}).to_act() == [2]
    assert pinned().from_position(start | {"phase": "maintenance"}).view(None)["phase"] == "maintenance"


def test_a_hand_or_a_program_can_be_a_number_of_cards():
    position = pinned().from_position({"phase": "actions", "bots": [{"hand": 5, "program": 2}]}).position()
    check_conserved(pinned(), position)
    assert (len(position["bots"][0]["hand"]), len(position["bots"][0]["program"])) == (5, 2)


def test_a_program_in_phase_2_means_that_the_draws_are_over():
    assert pinned().from_position(me(program=["move-1"])).to_act() == [0, 1, 2]


@pytest.mark.parametrize(
    ("position", "key"),
    [
        ({"phase": "events"}, "phase"),
        ({"phase": "over", "ships": {"probe": {"step": 2}}}, "phase"),
        ({"pressure": 5}, "pressure"),
        ({"round": True}, "round"),
        ({"order": [0, 0, 1]}, "order"),
        ({"letters": ["A", "A", "B"]}, "letters"),
        ({"core": {"side": "B", "lava": 2}}, "core.side"),
        ({"core": {"tick": 12}}, "core.tick"),
        ({"vaults": {"ore-vault": {"loose": ["exo"]}}}, "vaults.ore-vault.loose"),
        ({"tunnels": {"tunnel-1": ["gas"]}}, "tunnels.tunnel-1"),
        ({"ships": {"probe": {"step": 10}}}, "ships.probe.step"),
        ({"ships": {"probe": {"demands": 2}}}, "ships.probe.demands"),
        ({"ships": {"probe": {"objective": "exotic-cargo"}}}, "ships.probe.objective"),
        ({"cylindroids": at("red", *["refinery"] * 3)}, "cylindroids"),
        ({"belt": ["red"] * 5}, "cylindroids"),
        ({"elite": {"at": "hatch", "hits": 3}}, "elite.hits"),
        ({"alphabot": {"at": "core"}}, "alphabot.at"),
        ({"alphabot": {"delivered_by": 0}}, "alphabot.delivered_by"),
        ({"alphabot": {"batteries": {"carbon": 4}}}, "alphabot.batteries.carbon"),
        ({"offers": {"standby": "zen-module"}}, "offers"),
        ({"decks": {"move": ["mine-1"]}}, "decks.move"),
        ({"bots": [{}] * 4}, "bots"),
        ({"bots": [{"at": "refinery"}] * 2}, "bots[0].at"),
        ({"bots": [{"hand": ["move-1"]}] * 2}, "bots[1].hand"),
        ({"bots": [{"secondary": "nest-egg"}] * 2}, "bots[1].secondary"),
        (me(at="main-1"), "bots[0].at"),
        (me(stress=-1), "bots[0].stress"),
        (me(shields=13), "bots[0].shields"),
        (me(shields=2, batteries=["carbon"] * 4), "bots[0].batteries"),
        (me(batteries=["lava"]), "bots[0].batteries[0]"),
        (me(markers=4), "bots[0].markers"),
        (me(cargo=["A", "A"]), "bots[0].cargo"),
        (me(tanks=[["exo"] * 3]), "bots[0].tanks[0]"),
        (me(tanks=[[], ["lava", "carbon"]]), "bots[0].tanks[1]"),
        (me(tanks=[["gas"]]), "bots[0].tanks[0]"),
        (me(hazard=["gas"] * 8), "bots[0].hazard"),
        (me(hazard=["lava"]), "bots[0].hazard"),
        (me(captives=["purple"]), "bots[0].captives[0]"),
        (me(items=[None, "zen-module"]), "bots[0].items"),
        (me(hand=["move-10"]), "bots[0].hand[0]"),
        (me(hand=45), "bots[0].hand"),
        (me(program=3), "bots[0].program"),
        (me(program=1) | {"phase": "status"}, "bots[0].program"),
        (me(deliveries=[MADE], cargo=["A"]) | {"ships": FUMES}, "bots[0].cargo"),
        (me(deliveries=[MADE | {"cargo": ["lava"]}]) | {"ships": FUMES}, "bots[0].deliveries[0].cargo"),
        ({"pending": {"steps": [{"kind": "turn", "seat": 0}]}}, "pending.steps[0].kind"),
        ({"phase": "actions", "pending": {"steps": [{"kind": "turn", "seat": 0}]}}, "pending.steps[0]"),
        (TURN | {"order": [2, 1, 0]}, "pending.next"),
        (TURN | {"bots": [TURN["bots"][0] | {"tanks": []}, *TURN["bots"][1:]]}, "pending.steps"),
    ],
)
def test_an_impossible_position_names_the_key(position, key):
    with pytest.raises(odyssey.InvalidInput) as refused:
        pinned().from_position(position)
    assert str(refused.value).startswith(f"Bad position: {key}: ") and "?." not in str(refused.value)


def leaves(value, path=()):
    yield path, value
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))


def mutated(position, donors, rng):
    """With one value dropped, nudged, or swapped for the same key's in another position."""
    position = {"pending": {}} | copy.deepcopy(position)
    focus = rng.choice(["pending", "bots", None])
    path, value = rng.choice([leaf for leaf in leaves(position) if leaf[0] and focus in (None, leaf[0][0])])
    holder = position
    for key in path[:-1]:
        holder = holder[key]
    others = [other for where, other in leaves(rng.choice(donors)) if where[-1:] == path[-1:] and where[0] == path[0]]
    if rng.random() < 0.2:
        del holder[path[-1]]
    elif type(value) is int and rng.random() < 0.5:
        holder[path[-1]] += rng.choice([-1, 1, 2])
    else:
        holder[path[-1]] = copy.deepcopy(rng.choice(others or [None, "carbon", 0, []]))
    return position


@pytest.mark.parametrize("count", [150, pytest.param(6000, marks=pytest.mark.long)])
def test_a_damaged_position_is_refused_or_plays_on(count):
    rng, game, donors = random.Random(count), pinned(), []
    while len(donors) < min(count // 5, 1000):
        state = game.new_state(rng.getrandbits(32))
        while seats := state.to_act():
            if len(state.view(None)["pending"]["steps"]) > 1 or rng.random() < 0.03:
                donors.append(state.position())
            state.apply(seats[0], rng.choice(state.legal_actions(seats[0])))
    outcomes = set()
    for _ in range(count):
        try:
            state = game.from_position(mutated(rng.choice(donors), donors, rng))
        except odyssey.InvalidInput as error:
            outcomes.add(str(error).partition(":")[0])
            continue
        outcomes.add("played")
        for _ in range(8):
            for seat in state.to_act()[:1]:
                state.apply(seat, game.parse_action(rng.choice(state.decision(seat)["actions"])["name"]))
        assert game.from_position(state.position()).position() == state.position()
    assert outcomes == {"played", "Bad position"}
