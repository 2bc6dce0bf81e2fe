"""A position as a person types it for a game on a real table. A new game's position shows what each key should hold."""

import re
from collections.abc import Iterator
from typing import Any

from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.files import plain_letters
from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.registry import game_class, game_ids, load
from odyssey.core.text import as_id
from odyssey.core.validation import key_path

_TRIAL_DEALS = 16
_Path = tuple[str | int, ...]


def likeliest_game(position: Json) -> str:
    """A position does not name its game, but its keys tell."""
    typed = set(map(_spelling, position))
    shared = {game: len(typed & set(map(_spelling, _at_set_up(game)))) for game in game_ids()}
    likeliest = [game for game in shared if shared[game] == max(shared.values())]
    if len(likeliest) > 1:
        raise InvalidInput("The file's keys do not tell which game it is a position of. Name the game with --game.")
    return likeliest[0]


def likeliest_players(game: str, position: Json) -> int:
    """The count at which most of the position's lists have the length that they have at set-up."""

    def fit(players: int) -> tuple[int, bool]:
        fresh = _at_set_up(game, players)
        lists = [key for key, value in position.items() if isinstance(value, list) and isinstance(fresh.get(key), list)]
        return sum(len(position[key]) == len(fresh[key]) for key in lists), players == found.default_players

    found = game_class(game)
    return max(found.player_counts, key=fit)


def respelled(game: str, position: Json) -> Json:
    """With keys in their true spelling, and numbers and truths out of quotes. The game refuses what is wrong."""
    return dict(_respell(position, _at_set_up(game)))


def left_to_chance(game: Game, position: Json, seat: int) -> list[str]:
    """The keys of what the seat can see on its real table, but the position leaves to a shuffle."""
    states = [game.from_position(position, seed) for seed in range(_TRIAL_DEALS)]
    views = [state.view(seat) for state in states]
    return [key_path(path) for path in _unsettled(position, states[0].position(), views, ())]


def _unsettled(typed: Any, whole: Any, views: list[Any], path: _Path) -> Iterator[_Path]:
    if all(view == views[0] for view in views):
        return
    keys: list[str | int] = []
    if isinstance(typed, dict) and all(isinstance(part, dict) for part in [whole, *views]):
        keys += [key for key in whole if all(key in view for view in views)]
    elif isinstance(typed, list) and typed and all(isinstance(item, dict) for item in typed):
        keys += range(min(len(whole), *map(len, views)))
        typed = dict(enumerate(typed))
    else:
        yield path
    for key in keys:
        yield from _unsettled(typed.get(key), whole[key], [view[key] for view in views], (*path, key))


def _at_set_up(game: str, players: int | None = None) -> Json:
    return load(game, players).new_state().position()


def _spelling(key: str) -> str:
    return as_id(plain_letters(key))


def _respell(value: Any, model: Any) -> Any:
    if isinstance(value, dict):
        model = model if isinstance(model, dict) else {}
        known = {_spelling(key): key for key in model}
        table: Json = {}
        for typed, item in value.items():
            key = known.get(_spelling(typed), plain_letters(typed).strip().lower())
            if key in table:
                raise InvalidInput(f"Bad position: the key {quoted(key)} is given twice, once as {quoted(typed)}.")
            # No person types `pending`, and set-up does not show what it holds.
            table[key] = item if key == "pending" else _respell(item, model.get(key))
        return table
    if isinstance(value, list):
        return [_respell(item, model[0] if isinstance(model, list) and model else "") for item in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str):
        return value
    text = plain_letters(value)
    if isinstance(model, str):
        return text  # Digits in quotes may be an id. So may those in a list that is empty at set-up.
    if re.fullmatch(r"\s*[+-]?[0-9]{1,9}\s*", text):
        return int(text)
    return {"true": True, "false": False}.get(text.strip().lower(), text)
