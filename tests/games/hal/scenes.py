"""Setting a scene on the pinned edition, and playing it by action names through the public calls."""

import copy
import tomllib
from functools import cache
from pathlib import Path

import pytest

import odyssey

PINNED = Path(__file__).with_name("pinned.toml")
HAL = 0
QUIET_HAND = {"shown": ["life", "gravity", "scan"], "hidden": ["memory", "comms", "target"]}
LIP_READ_HAND = {"shown": ["lip-read", "gravity", "scan"], "hidden": ["memory", "comms", "target"]}
_PINNED_DATA = tomllib.loads(PINNED.read_text(encoding="utf-8"))


def edition_with(changes):
    """The pinned edition with some values changed, by dotted key."""
    edition = copy.deepcopy(_PINNED_DATA)
    for path, value in changes.items():
        *tables, key = path.split(".")
        table = edition
        for name in tables:
            table = table[name]
        table[key] = value
    return edition


def game_with(*abilities, players=3, more="", **options):
    """The pinned edition, with a card for Bowman whose abilities are typed as an owner would, and a plain Poole."""
    typed = tomllib.loads(f"abilities = [{', '.join(abilities)}]\n{more}")
    cards = {"characters.bowman": {"name": "Bowman", "specialty": "life", **typed}}
    cards["characters.poole"] = {"name": "Poole", "specialty": "comms"}
    return odyssey.load("2001", players=players, edition=edition_with(cards), **options)


@cache
def pinned_game(players=3, **options):
    return odyssey.load("2001", players=players, edition=_PINNED_DATA, **options)


def member(at="pod-bay", *hand, character=None):
    return {"at": at, "hand": list(hand)} | ({"character": character} if character else {})


def logic(*numbers):
    return [f"logic-{number}" for number in numbers]


class Scene:
    def __init__(self, state):
        self.state = state
        self.game = state.game

    def do(self, *names, seat=None):
        for name in names:
            self.state.apply(self.state.to_act()[0] if seat is None else seat, self.game.parse_action(name))
        return self

    def then(self, names):
        """The same, with the names in one string."""
        return self.do(*filter(None, names.split(", ")))

    def legal(self, verb="", seat=None):
        """The names of the legal actions; with a verb, what follows it in each of that verb's."""
        actions = self.state.legal_actions(self.state.to_act()[0] if seat is None else seat)
        names = [self.game.action_name(action) for action in actions]
        return {name.removeprefix(verb).strip() for name in names if name.startswith(verb)}

    def refusal(self, name, seat=None):
        before = self.position, self.state.events(None)
        with pytest.raises(odyssey.IllegalAction) as refused:
            self.do(name, seat=seat)
        assert (self.position, self.state.events(None)) == before
        return refused.value

    def offered(self, name):
        actions = self.state.decision(self.state.to_act()[0])["actions"]
        return next(action for action in actions if action["name"] == name)

    def last(self, kind, viewer=None):
        return [event for event in self.state.events(viewer) if event["type"] == kind][-1]

    def seen_by(self, viewer):
        return self.state.view(viewer), self.state.events(viewer)

    def hand(self, seat):
        return sorted(self.position["crew"][seat - 1]["hand"])

    def copy(self):
        return Scene(self.state.clone())

    @property
    def position(self):
        return self.state.position()

    @property
    def hal(self):
        return self.position["hal"]

    @property
    def piles(self):
        return self.position["crew_cards"]

    @property
    def to_act(self):
        return self.state.to_act()


def scene(turn, *crew, game=None, abilities=True, seed=0, **keys):
    """The start of a turn, with Bowman next. Crew left out stand empty-handed in the pod bay."""
    game = game or pinned_game(max(len(crew), 2) + 1, abilities=abilities)
    members = [*crew, *[member()] * (game.players - 1 - len(crew))]
    position = {"turn": turn, "monolith": 1, "crew": members, **keys, "hal": QUIET_HAND | keys.get("hal", {})}
    return Scene(game.from_position(position, seed))


def turn_of(character, at, *hand, **keys):
    """The start of this character's turn, in seat 2. Bowman is in the pod bay with Logic 12."""
    return scene("crew", member("pod-bay", "logic-12"), member(at, *hand, character=character), monolith=2, **keys)


def dealt(players=3, seed=0):
    """A new game, once HAL has shown three cards."""
    play = Scene(pinned_game(players).new_state(seed))
    for _ in range(3):
        play.do(min(play.legal(), key=lambda name: ("lip-read" in name, name)))
    return play


def busy_table(*abilities, at="gravity", hand=("logic-1", "logic-2", "open", "repair-wild"), poole="gravity", **keys):
    """Bowman's turn, with these abilities, and something in every pile. Poole is at Gravity, and Hunter at a phone."""
    usual = {
        "malfunctions": {"life": 2, "gravity": 3, "memory": 1, "comms": 1},
        "doors": {"1": "closed", "4": "opened", "5": "closed"},
        "hal": {"deck": ["door-2", "lip-read", "life", "comms"], "discard": ["scan"]},
        "crew_cards": {
            "deck": ["logic-5", "repair-life", *logic(6, 7, 8)],
            "discard": ["repair-comms", "logic-12"],
            "trash": ["open"],
        },
    }
    crew = member(at, *hand), member(poole, *["cancel"] * (hand.count("cancel") < 2)), member("phone-a", "logic-9")
    changed = {key: value | keys.get(key, {}) for key, value in usual.items()}
    return scene("crew", *crew, game=game_with(*abilities, players=4), **changed)
