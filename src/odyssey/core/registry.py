"""Finding games by id. A game registers its class under the entry point group `odyssey.games`."""

import json
from functools import cache, lru_cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, SupportsIndex

from odyssey.core.editions.reading import EditionSource
from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.state import whole_number
from odyssey.core.text import as_id


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="odyssey.games")}


def game_ids() -> list[str]:
    return sorted(_entry_points())


def game_class(game_id: str) -> type[Game]:
    point = _entry_points().get(as_id(str(game_id)))
    if point is None:
        raise InvalidInput(f"There is no game {quoted(game_id)}. The games are {' and '.join(game_ids())}.")
    found: type[Game] = point.load()
    return found


def load(game_id: str, players: SupportsIndex | None = None, edition: EditionSource = None, **options: Any) -> Game:
    """A game, ready to deal. `edition` is the path of an edition file; the game's options are keywords."""
    found = game_class(game_id)
    return found(found.default_players if players is None else whole_number(players, "players"), edition, options)


def load_setup(setup: Json) -> Game:
    """The game that `game.setup()` described."""
    return game_class(setup["game"])(setup["players"], setup["edition"], setup["options"])


@lru_cache(maxsize=64)
def game_for(setup: str) -> Game:
    """The same, from JSON, and made once."""
    return load_setup(json.loads(setup))
