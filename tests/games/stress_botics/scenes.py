"""Small set positions on the pinned edition, played by action names."""

import copy
import json
import tomllib
from functools import cache
from pathlib import Path

import pytest

import odyssey

PINNED = Path(__file__).with_name("pinned.toml")
EDITION = tomllib.loads(PINNED.read_text(encoding="utf-8"))
SIX = ["titanium", "carbon", "silicon"] * 2

# Ships and letters are fixed. With the core at tick 0 its pathways lead to main-1 and main-4. The next event and AI
# card disturb little: "rockfall" spawns nothing, and "deep-scan" neither moves Alphabot nor touches a betabot.
_TABLE = {
    "round": 3,
    "phase": "actions",
    "letters": ["A", "B", "C"],
    "hatch": {"tile": "lava"},
    "ships": {
        "probe": {"objective": "fume-survey"},
        "shuttle": {"objective": "reactor-fuel"},
        "freighter": {"objective": "foundry-order"},
    },
    "decks": {"events": ["rockfall"], "standard": ["deep-scan"]},
}


def merged(base, changes):
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return copy.deepcopy(changes)
    return {key: merged(base.get(key), changes.get(key, base.get(key))) for key in base | changes}


@cache
def _game(players, settings):
    options = json.loads(settings)
    return odyssey.load("stress-botics", players, merged(EDITION, options.pop("edition", {})), **options)


def pinned(players=3, **options):
    """The game on the pinned edition, with any changes to it under `edition`."""
    return _game(players, json.dumps(options))


class Scene:
    def __init__(self, *bots, game=None, **table):
        """Betabots not given stand idle in main-6."""
        self.game = game or pinned()
        bots = [*bots, *[{}] * (self.game.players - len(bots))]
        position = merged(_TABLE, table) | {"bots": [{"at": "main-6", "hand": []} | bot for bot in bots]}
        self.state = self.game.from_position({"order": list(range(self.game.players))} | position)

    @property
    def seat(self):
        return self.state.to_act()[0]

    @property
    def table(self):
        return self.state.revealed_view()

    @property
    def bots(self):
        return self.table["bots"]

    @property
    def me(self):
        return self.bots[0]

    @property
    def decision(self):
        return self.state.decision(self.seat)

    def legal(self, prefix=""):
        """The legal actions that start so, without that start."""
        names = map(self.game.action_name, self.state.legal_actions(self.seat))
        return {name.removeprefix(prefix) for name in names if name.startswith(prefix)}

    def offered(self, name):
        return next(action for action in self.decision["actions"] if action["name"] == name)

    def do(self, *names, seat=None):
        for name in names:
            self.state.apply(self.seat if seat is None else seat, self.game.parse_action(name))
        return self

    def refusal(self, name, seat=None):
        with pytest.raises(odyssey.IllegalAction) as refused:
            self.do(name, seat=seat)
        return refused.value

    def events(self, *types):
        return [event for event in self.state.events(0) if event["type"] in types]

    def settle(self):
        """Answer the small decisions that follow an action, using a fresh tank for each kind of resource."""
        while self.decision["kind"] in ("store", "choose", "pay", "install"):
            what = self.table["pending"]["steps"][-1]["what"]
            tanks = self.bots[self.seat]["tanks"]
            tidy = [f"store in {number}" for number, tank in enumerate(tanks, 1) if set(tank) <= {what}]
            self.do(next((name for name in tidy if name in self.legal()), self.decision["actions"][0]["name"]))
        return self


def turn(card, me=None, *rivals, reveal=True, game=None, **table):
    """Seat 0 has revealed this card. The last seat has a card to come, so the phase does not end with the turn."""
    game = game or pinned()
    rivals = [*rivals, *[{}] * (game.players - 1 - len(rivals))]
    rivals[-1] = {"program": ["mine-6"]} | rivals[-1]
    scene = Scene({"program": [card]} | (me or {}), *rivals, game=game, **table)
    return scene.do("reveal") if reveal else scene


def with_item(*abilities, players=3, **keys):
    """The pinned game, with one more item, whose id is `gadget`."""
    gadget = {"name": "Gadget", "cost": {}, "points": 0, "abilities": list(abilities)} | keys
    return pinned(players, edition={"items": {"gadget": gadget}})


def holding(card, ability, me=None, *rivals, **table):
    """As `turn`, with an item installed that has this ability."""
    return turn(card, {"items": ["gadget"]} | (me or {}), *rivals, game=with_item(ability), **table)


def event_phase(card, *bots, **table):
    """The next round has begun with this event."""
    return Scene(*bots, **merged({"phase": "status", "decks": {"events": [card]}}, table))


def phase_five(*bots, game=None, **table):
    """Phases 5 and 6 have run, and the next round has begun."""
    game = game or pinned()
    return Scene(*bots, game=game, phase="maintenance", pending={"next": game.players}, **table)


def at(kind, *places):
    return [{"kind": kind, "at": place} for place in places]


def goods(bot):
    """Every resource that a betabot holds."""
    return sorted(resource for tank in [*bot["tanks"], bot["hazard"]] for resource in tank)


def random_game(game, seed, rng):
    state = game.new_state(seed)
    while seats := state.to_act():
        state.apply(seats[0], rng.choice(state.legal_actions(seats[0])))
    return state
