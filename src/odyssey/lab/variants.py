"""Games as the command line describes them: options written KEY=VALUE, and values changed."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from itertools import combinations, product
from math import prod
from operator import getitem
from typing import Any

from odyssey.core.editions.toml_text import KeyPath
from odyssey.core.errors import InvalidInput, did_you_mean, quoted
from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.registry import load_setup
from odyssey.core.text import as_id

VARIANT_LIMIT = 20
CAST_LIMIT = 150
_MOST_SUGGESTED = 4


def split_setting(text: str, flag: str, form: str = "KEY=VALUE") -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not (equals and key.strip() and value.strip()):
        raise InvalidInput(f"{flag} needs {form}, not {quoted(text)}.")
    return key.strip(), value.strip()


def parse_options(game: type[Game], settings: Sequence[str]) -> Json:
    return dict(_option(game, *split_setting(setting, "--option")) for setting in settings)


def _option(game: type[Game], key: str, text: str) -> tuple[str, Any]:
    fields = game.options_schema.model_json_schema().get("properties", {})
    name = next((name for name in fields if as_id(name) == as_id(key)), key)
    field = fields.get(name, {})
    return name, _value(text, any(kind.get("type") == "array" for kind in [field, *field.get("anyOf", [])]), True)


def _value(text: str, is_list: bool, is_id: bool) -> Any:
    """JSON if it reads as such, and otherwise text. A list may be written with commas or plus signs."""
    if is_list and not text.startswith("["):
        return [_value(item.strip(), False, is_id) for item in re.split("[,+]", text) if item.strip()]
    try:
        return json.loads(text.lower() if text.isalpha() else text)
    except (ValueError, RecursionError):
        return as_id(text) if is_id else text


def with_values(game: Game, options: Json, settings: Sequence[tuple[str, str]]) -> Game:
    """The game with some things changed, each of which is `players`, an option, or the edition value at a dotted path.

    `options` are those that were chosen. The others are worked out afresh, since they may hang on what is changed.
    """
    setup = game.setup()
    chosen = dict(options)
    for key, text in settings:
        if as_id(key) == "players":
            if not re.fullmatch("[0-9]{1,4}", text):
                raise InvalidInput(f"players must be a whole number, not {quoted(text)}.")
            setup["players"] = int(text)
        elif as_id(key) in map(as_id, setup["options"]):
            chosen.update([_option(type(game), key, text)])
        else:
            *parents, last = find_path(setup, key, also=[*setup["options"], "players"])
            holder = value_at(setup["edition"], tuple(parents))
            holder[last] = _value(text, isinstance(holder[last], list), False)
    return load_setup(setup | {"options": chosen})


def find_path(setup: Json, key: str, also: Sequence[str]) -> KeyPath:
    """Where a typed key lies in the edition. `also` are the keys of other kinds that might have been meant."""
    path: KeyPath = ()
    for part in re.split(r"[.\[]", key.replace("]", "")):
        inner = value_at(setup["edition"], path)
        places = range(len(inner)) if isinstance(inner, list) else inner if isinstance(inner, dict) else ()
        spellings: Json = {as_id(str(known)): known for known in places}
        if as_id(part) not in spellings:
            known = [*also, *_paths(setup["edition"])]
            near = " or ".join([repr(one) for one in known if one.endswith(f".{as_id(key)}")][:_MOST_SUGGESTED])
            hint = f" Did you mean {near}?" if near else did_you_mean(key, known)
            kinds = "option or edition value" if also else "edition value"
            raise InvalidInput(f"{setup['game']} has no {kinds} {quoted(key)}.{hint}")
        path = (*path, spellings[as_id(part)])
    return path


def value_at(edition: Json, path: KeyPath) -> Any:
    return reduce(getitem, path, edition)  # type: ignore[arg-type]


def _paths(table: Json) -> list[str]:
    paths = []
    for key, value in table.items():
        paths += [f"{key}.{path}" for path in _paths(value)] if isinstance(value, dict) else [key]
    return paths


def sweep(game: Game, options: Json, settings: Sequence[str]) -> list[tuple[str, Game]]:
    """A labelled game for each value of KEY=A,B,C. Several keys make a grid."""
    axes = [_axis(setting) for setting in settings]
    if len({as_id(axis[0][0]) for axis in axes}) < len(axes):
        raise InvalidInput("--sweep names a key twice. Give all its values in one list.")
    if (size := prod(map(len, axes))) > VARIANT_LIMIT:
        raise InvalidInput(f"These sweeps make a grid of {size:,} variants: the limit is {VARIANT_LIMIT}.")
    return [(", ".join(map("=".join, point)), with_values(game, options, point)) for point in product(*axes)]


def _axis(setting: str) -> list[tuple[str, str]]:
    key, listed = split_setting(setting, "--sweep")
    values = [value.strip() for value in listed.split(",") if value.strip()]
    if not 2 <= len(values) <= VARIANT_LIMIT:
        raise InvalidInput(f"--sweep needs 2 to {VARIANT_LIMIT} values, as in KEY=A,B,C, not {quoted(setting)}.")
    return [(key, value) for value in values]


def casts(game: Game, options: Json) -> list[Game]:
    """The game with each set of characters that it allows.

    Characters are an option with an entry for each seat, whose choices are the edition's table of the same name.
    """
    setup = game.setup()
    for name, field in game.options_schema.model_json_schema().get("properties", {}).items():
        if "x-first-seat" in field and name in setup["edition"]:
            if name in options:
                raise InvalidInput(f"--rotate-characters chooses the {name}, so leave out --option {name}.")
            allowed = []
            for cast in combinations(setup["edition"][name], game.players - field["x-first-seat"]):
                with suppress(InvalidInput):
                    allowed.append(type(game)(game.players, game.edition, options | {name: list(cast)}))
                if len(allowed) > CAST_LIMIT:
                    raise InvalidInput(
                        f"This edition has too many sets of {name} to rotate: the limit is {CAST_LIMIT}."
                    )
            return allowed
    raise InvalidInput(f"{game.id} has no characters to rotate.")
