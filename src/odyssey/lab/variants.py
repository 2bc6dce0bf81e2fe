"""Games as the command line describes them: options written KEY=VALUE, and one value changed at a time."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations
from typing import Any

from odyssey.core.errors import InvalidInput, did_you_mean, quoted
from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.registry import load_setup
from odyssey.core.text import as_id

VARIANT_LIMIT = 20
CAST_LIMIT = 150
_MOST_SUGGESTED = 4


def split_setting(text: str, flag: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not (equals and key.strip() and value.strip()):
        raise InvalidInput(f"{flag} needs KEY=VALUE, not {quoted(text)}.")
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


def with_value(game: Game, options: Json, key: str, text: str) -> Game:
    """The game with one thing changed: `players`, an option, or the edition value at a dotted path.

    `options` are those that were chosen. The others are worked out afresh, since they may hang on what is changed.
    """
    setup = game.setup()
    chosen = dict(options)
    if as_id(key) == "players":
        if not re.fullmatch("[0-9]{1,4}", text):
            raise InvalidInput(f"players must be a whole number, not {quoted(text)}.")
        setup["players"] = int(text)
    elif as_id(key) in map(as_id, setup["options"]):
        chosen.update([_option(type(game), key, text)])
    else:
        holder, place = _find(setup, key)
        holder[place] = _value(text, isinstance(holder[place], list), False)
    return load_setup(setup | {"options": chosen})


def _find(setup: Json, key: str) -> tuple[Any, Any]:
    holder, place = setup, "edition"
    for part in re.split(r"[.\[]", key.replace("]", "")):
        inner: Any = holder[place]
        places = range(len(inner)) if isinstance(inner, list) else inner if isinstance(inner, dict) else ()
        spellings: Json = {as_id(str(known)): known for known in places}
        if as_id(part) not in spellings:
            known = [*setup["options"], "players", *_paths(setup["edition"])]
            near = " or ".join([repr(path) for path in known if path.endswith(f".{as_id(key)}")][:_MOST_SUGGESTED])
            hint = f" Did you mean {near}?" if near else did_you_mean(key, known)
            raise InvalidInput(f"{setup['game']} has no option or edition value {quoted(key)}.{hint}")
        holder, place = inner, spellings[as_id(part)]
    return holder, place


def _paths(table: Json) -> list[str]:
    paths = []
    for key, value in table.items():
        paths += [f"{key}.{path}" for path in _paths(value)] if isinstance(value, dict) else [key]
    return paths


def sweep(game: Game, options: Json, setting: str) -> list[tuple[str, Game]]:
    """A labelled game for each value of KEY=A,B,C."""
    key, listed = split_setting(setting, "--sweep")
    values = [value.strip() for value in listed.split(",") if value.strip()]
    if not 2 <= len(values) <= VARIANT_LIMIT:
        raise InvalidInput(f"--sweep needs 2 to {VARIANT_LIMIT} values, as in KEY=A,B,C, not {quoted(setting)}.")
    return [(f"{key}={value}", with_value(game, options, key, value)) for value in values]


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
