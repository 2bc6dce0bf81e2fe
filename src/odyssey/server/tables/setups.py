"""Games as set up for tables. One is made once, and shared by every table with its players, options and edition."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import Any
from weakref import WeakValueDictionary

from odyssey.core.editions.model import Edition
from odyssey.core.editions.reading import read_edition, read_uploaded
from odyssey.core.errors import InvalidInput
from odyssey.core.game import Game
from odyssey.core.registry import game_class, load_setup
from odyssey.server.encoding import as_text, decode


class Setup:
    def __init__(self, key: str, body: str) -> None:
        self.key = key
        self.body = body

    @cached_property
    def game(self) -> Game:
        return load_setup(decode(self.body))


_in_use: WeakValueDictionary[str, Setup] = WeakValueDictionary()


def known_setup(key: str) -> Setup | None:
    return _in_use.get(key)


def stored_setup(key: str, body: str) -> Setup:
    return _in_use.setdefault(key, Setup(key, body))


def setup_of(game: Game) -> Setup:
    body = as_text(game.setup())
    setup = stored_setup(sha256(body.encode()).hexdigest()[:32], body)
    setup.game = game
    return setup


@lru_cache(maxsize=16)
def built_in_edition(kind: type[Game]) -> Edition:
    return read_edition(kind.edition_schema, kind.folder() / "edition.toml", None)


def edition_from(kind: type[Game], text: str | None) -> Edition:
    """An uploaded edition, or the built-in one."""
    return read_uploaded(kind.edition_schema, kind.folder() / "edition.toml", text) if text else built_in_edition(kind)


def make_setup(game_id: str, players: int | None, options: Mapping[str, Any] | None, edition: str | None) -> Setup:
    """Raises InvalidInput. An uploaded edition takes a while to check, so call this on a thread."""
    kind = game_class(game_id)
    count = kind.default_players if players is None else players
    if edition:
        return setup_of(kind(count, edition_from(kind, edition), options or {}))
    try:
        spelled = as_text(options or {})
    except TypeError:
        raise InvalidInput("Bad option: it holds a number or a character that cannot be stored.") from None
    return _built_in_setup(kind, count, spelled)


@lru_cache(maxsize=64)
def _built_in_setup(kind: type[Game], players: int, options: str) -> Setup:
    return setup_of(kind(players, built_in_edition(kind), decode(options)))


def seat_options(kind: type[Game]) -> dict[str, int]:
    """The options that list a value for each seat, such as its character, with the seat that each starts at."""
    extras = {name: field.json_schema_extra for name, field in kind.options_schema.model_fields.items()}
    firsts = {name: extra.get("x-first-seat") for name, extra in extras.items() if isinstance(extra, dict)}
    return {name: first for name, first in firsts.items() if isinstance(first, int)}
