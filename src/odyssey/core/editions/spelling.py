"""Respelling an edition's keys and values as its schema spells them, whatever their case, spacing and quotes."""

import re
from functools import cache
from typing import Any

from odyssey.core.editions.model import Edition, Problem
from odyssey.core.editions.toml_text import KeyPath
from odyssey.core.errors import quoted
from odyssey.core.files import plain_letters
from odyssey.core.json_types import Json
from odyssey.core.text import as_id, printable


@cache
def json_schema(schema: type[Edition]) -> Json:
    return schema.model_json_schema(by_alias=True)


class Shape:
    """What the schema allows in one place: one or more JSON Schema alternatives."""

    def __init__(self, root: Json, choices: list[Json]) -> None:
        self._root = root
        self._choices = [plain for choice in choices for plain in self._unfold(choice)]

    def _unfold(self, choice: Json) -> list[Json]:
        if "$ref" in choice:
            return self._unfold(self._root["$defs"][choice["$ref"].rpartition("/")[2]])
        alternatives = choice.get("anyOf") or choice.get("oneOf") or choice.get("allOf")
        return [plain for each in alternatives for plain in self._unfold(each)] if alternatives else [choice]

    def types(self) -> set[str]:
        return {choice["type"] for choice in self._choices if "type" in choice}

    def values(self) -> list[Any]:
        """The only values allowed, where the schema lists them."""
        listed = [choice.get("enum", [choice["const"]] if "const" in choice else []) for choice in self._choices]
        return [value for values in listed for value in values]

    def key_names(self) -> list[str]:
        named = [key for choice in self._choices for key in choice.get("properties", {})]
        listed = Shape(self._root, [choice["propertyNames"] for choice in self._choices if "propertyNames" in choice])
        return [*named, *map(str, listed.values())]

    def bounds(self) -> tuple[int, int]:
        """The least and the most that a number may be."""
        numbers = next(choice for choice in self._choices if choice.get("type") == "integer")
        return numbers.get("minimum", 0), numbers.get("maximum", 99)

    def names_kind(self) -> str | None:
        """The kind of thing, such as "space", whose id goes here."""
        return next((choice["x-names"] for choice in self._choices if "x-names" in choice), None)

    def is_amounts(self) -> bool:
        """Whether this is a table of numbers with no fixed keys, such as a cost."""
        return not any("properties" in choice for choice in self._choices) and self.inside("").types() == {"integer"}

    def inside(self, key: str | int) -> "Shape":
        found: list[Any] = []
        for choice in self._choices:
            if isinstance(key, int):
                found += choice.get("prefixItems", [])[key : key + 1] or [choice.get("items")]
            elif key in choice.get("properties", {}):
                found.append(choice["properties"][key])
            else:
                found += [choice.get("additionalProperties"), *choice.get("patternProperties", {}).values()]
        return Shape(self._root, [each for each in found if isinstance(each, dict)])


def shape_at(schema: type[Edition], path: KeyPath = ()) -> Shape:
    shape = Shape(json_schema(schema), [json_schema(schema)])
    for key in path:
        shape = shape.inside(key)
    return shape


def respell(value: Any, shape: Shape, path: KeyPath, problems: list[Problem]) -> Any:
    """A copy in the schema's spelling. What is merely wrong is left for the schema to refuse."""
    if shape.types() == {"array"} and not isinstance(value, list | tuple):
        shape = shape.inside(0)  # Some lists of one may be typed without their brackets.
    if isinstance(value, dict):
        return _respell_table(value, shape, path, problems)
    if isinstance(value, list | tuple):
        return [respell(item, shape.inside(place), (*path, place), problems) for place, item in enumerate(value)]
    types = shape.types()
    if isinstance(value, bool):
        if types & {"integer", "number"} and "boolean" not in types:
            problems.append(Problem(path, f"should be a number, not {str(value).lower()}"))
        return value
    if not isinstance(value, str | int):
        return value
    text = printable(str(value))
    plain = plain_letters(text)
    for allowed in shape.values():
        if as_id(str(allowed)) == as_id(plain):
            return allowed
    if isinstance(value, int):
        return text if types == {"string"} else value
    if "integer" in types and re.fullmatch(r"[+-]?[0-9]{1,18}", plain):
        return int(plain)
    if "boolean" in types and plain.lower() in ("true", "false"):
        return plain.lower() == "true"
    return text


def _respell_table(table: dict[Any, Any], shape: Shape, path: KeyPath, problems: list[Problem]) -> Json:
    known = {as_id(key): key for key in shape.key_names()}
    respelled: Json = {}
    for typed, value in table.items():
        spelling = as_id(plain_letters(str(typed)))
        key = known.get(spelling, spelling)
        value = respell(value, shape.inside(key), (*path, key), problems)
        if key in respelled:
            value = _join(respelled[key], value, (*path, key), typed, problems)
        respelled[key] = value
    return respelled


def _join(first: Any, second: Any, path: KeyPath, typed: object, problems: list[Problem]) -> Any:
    """Two spellings of one table's name are one table; two spellings of one value's key are a mistake."""
    if not (isinstance(first, dict) and isinstance(second, dict)):
        problems.append(Problem(path, f"is given twice, once as {quoted(typed)}"))
        return second
    shared = {key: _join(first[key], second[key], (*path, key), key, problems) for key in first if key in second}
    return first | second | shared
