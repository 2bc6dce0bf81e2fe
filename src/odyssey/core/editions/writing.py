"""Writing an edition as the small file that holds only what differs from the built-in one."""

from collections.abc import Iterator
from typing import Any

import tomlkit
from tomlkit.items import Item

from odyssey.core.editions.spelling import Shape
from odyssey.core.json_types import Json


def in_toml(value: Any) -> str:
    """A value as it would be typed on one line."""
    return "(none)" if value is None else _inline(value).as_string()


def small_file(built_in: Json, wanted: Json, shape: Shape) -> str:
    """The file which, laid over `built_in`, gives `wanted`."""
    removed: list[str] = []
    changes = dict(_changes(built_in, wanted, shape, "", removed))
    head = {"game": built_in["game"], "extends": "built-in"} | ({"remove": removed} if removed else {})
    return tomlkit.dumps(head | changes)


def _changes(before: Json, after: Json, shape: Shape, prefix: str, removed: list[str]) -> Iterator[tuple[str, Any]]:
    removed += [prefix + key for key in before if key not in after]
    for key, value in after.items():
        old, inner = before.get(key), shape.inside(key)
        if not isinstance(value, dict) or inner.is_amounts():
            if value != old:
                yield key, _on_its_lines(value)
        elif not isinstance(old, dict):
            yield key, dict(_changes({}, value, inner, "", []))
        elif not inner.key_names() and _is_reordered(old, value):
            # A file can only add to the end of a table, and the order of seats or cards may matter.
            removed.append(prefix + key)
            yield key, dict(_changes({}, value, inner, "", []))
        elif changed := dict(_changes(old, value, inner, f"{prefix}{key}.", removed)):
            yield key, changed


def _is_reordered(before: Json, after: Json) -> bool:
    # A browser puts keys that are numbers first, whatever their order was.
    names = [key for key in after if not key.isdecimal()]
    return names != [key for key in before | after if key in names]


def _on_its_lines(value: Any) -> Item:
    if isinstance(value, list) and len(value) > 1 and all(isinstance(item, dict | list) for item in value):
        lines = tomlkit.array()
        lines.extend(map(_inline, value))
        return lines.multiline(True)
    return _inline(value)


def _inline(value: Any) -> Item:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(item) for key, item in value.items() if item is not None})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    item: Item = tomlkit.item(value)
    return item
