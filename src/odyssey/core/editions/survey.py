"""Looking over editions: which values are house values, how two differ, and the schema for editors."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from odyssey.core.editions.model import Edition
from odyssey.core.editions.reading import built_in_layer
from odyssey.core.editions.spelling import json_schema
from odyssey.core.editions.toml_text import KeyPath
from odyssey.core.editions.writing import in_toml
from odyssey.core.json_types import Json, copy_json
from odyssey.core.validation import key_path

_MARK = re.compile(r"(house|stated)\b\s*(\d+\.\d+)?")


@dataclass(frozen=True)
class Marked:
    """One line's value in the built-in edition, and where it comes from."""

    path: KeyPath
    value: Any
    source: str | None
    """Either house or stated; None if its comments do not say."""
    rule: str | None


@dataclass(frozen=True)
class Difference:
    path: KeyPath
    before: Any
    after: Any
    """None, here or in `before`, where that edition lacks the key."""


def marked_values(built_in: Path) -> list[Marked]:
    """Each value with the mark in its line's comment or, failing that, in its table's."""
    layer = built_in_layer(built_in)
    comments = layer.layout.comments

    def walk(value: Any, path: KeyPath, mark: re.Match[str] | None) -> Iterator[Marked]:
        line = layer.layout.line_of(path)
        mark = _MARK.match(comments.get(line or 0, "")) or mark
        inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
        children = [(key, item) for key, item in inner if isinstance(value, dict) or isinstance(item, dict)]
        if any(layer.layout.line_of((*path, key)) != line for key, _ in children):
            for key, item in children:
                yield from walk(item, (*path, key), mark)
        elif path[0] not in Edition.model_fields:
            yield Marked(path, value, mark[1] if mark else None, mark[2] if mark else None)

    return list(walk(layer.data, (), None))


def checklist(built_in: Path) -> str:
    """Every house value, as a Markdown list of things to tick."""
    return "".join(
        f"- [ ] `{key_path(marked.path)}`: `{in_toml(marked.value)}`"
        + (f" (rule {marked.rule})\n" if marked.rule else "\n")
        for marked in marked_values(built_in)
        if marked.source == "house"
    )


def differences(before: Any, after: Any, path: KeyPath = ()) -> list[Difference]:
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return [] if before == after else [Difference(path, before, after)]
    return [found for key in before | after for found in differences(before.get(key), after.get(key), (*path, key))]


def changes_from(built_in: Edition, edition: Edition) -> list[Difference]:
    """How an edition differs, its name aside."""
    found = differences(built_in.model_dump(mode="json", by_alias=True), edition.model_dump(mode="json", by_alias=True))
    return [difference for difference in found if difference.path != ("name",)]


def editor_schema(schema: type[Edition]) -> Json:
    """A JSON Schema for a whole file, which asks for no key in a file that extends another."""
    whole: Json = copy_json(json_schema(schema))
    required = whole.pop("required", [])
    for definition in whole.get("$defs", {}).values():
        definition.pop("required", None)
    whole["properties"] |= {
        "extends": {"type": "string", "description": '"built-in", or the name of a .toml file beside this one.'},
        "remove": {
            "type": "array",
            "items": {"type": "string"},
            "description": 'Keys to take out of the extended edition, such as "table.key".',
        },
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **whole,
        "anyOf": [{"required": ["extends"]}, {"required": required}],
    }
