"""A game's edition reference in Markdown: every key that a file may have, and every word of its abilities."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from odyssey.core.abilities.schema import Language, gloss
from odyssey.core.abilities.vocabulary import Count, Term, Vocabulary
from odyssey.core.editions.model import Edition
from odyssey.core.editions.spelling import json_schema
from odyssey.core.editions.writing import in_toml
from odyssey.core.json_types import Json

_FEW_WORDS = 5
_ABILITIES = "[abilities](#abilities)"


def _table(heads: list[str], rows: Iterable[list[str]]) -> str:
    lines = [
        heads,
        ["---"] * len(heads),
        *([" ".join(cell.split()).replace("|", "\\|") for cell in row] for row in rows),
    ]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _glossed(names: Mapping[str, str]) -> str:
    """A name is explained where it is a phrase."""
    return ", ".join(
        f"`{key}` ({name})" if name.count(" ") > 1 and "{" not in name else f"`{key}`" for key, name in names.items()
    )


def _code(words: Iterable[object]) -> str:
    return ", ".join(f"`{word if isinstance(word, str) else in_toml(word)}`" for word in words)


class Reference:
    def __init__(self, edition: Edition, language: Language) -> None:
        self._root = json_schema(type(edition))
        self._names = edition.names()
        self._words = language.vocabulary
        self._scores = language.scores
        self._lists: list[list[str]] = []
        """The long lists of words, each of which is printed once."""
        self._paths: dict[str, str] = {}
        """Where each kind of table was first met, which is where its keys are listed."""
        self._waiting: list[tuple[str, Json]] = []

    def page(self) -> str:
        abilities = "\n".join(self._abilities(self._words))
        keys = "\n".join(self._keys())
        lists = "".join(f"{number}. {_code(words)}\n" for number, words in enumerate(self._lists, 1))
        return f"## Abilities\n\n{abilities}\n## Keys\n\n{keys}" + (lists and f"\n## Lists of words\n\n{lists}")

    def _keys(self) -> Iterator[str]:
        for key, schema in self._root["properties"].items():
            if key not in Edition.model_fields and not schema.get("deprecated"):
                takes = self._takes(schema, key)
                yield f"### `{key}`\n\n{schema.get('description', '')} It takes {takes}.\n"
                while self._waiting:
                    path, table = self._waiting.pop(0)
                    rows = list(self._rows(path, table))
                    yield _table([f"In `{path}`", "Takes", "Meaning"], rows)

    def _rows(self, path: str, table: Json) -> Iterator[list[str]]:
        for key, schema in table["properties"].items():
            if not schema.get("deprecated"):
                takes = self._takes(schema, f"{path}.{key}")
                if schema.get("default") not in (None, "", [], {}):
                    takes += f"; `{in_toml(schema['default'])}` if left out"
                elif key not in table.get("required", []):
                    takes += "; optional"
                yield [f"`{key}`", takes, schema.get("description") or schema.get("x-label", "")]

    def _takes(self, schema: Json, path: str) -> str:
        if "$ref" in schema:
            return self._named(schema, path)
        if choices := schema.get("anyOf") or schema.get("oneOf"):
            return " or ".join(self._takes(choice, path) for choice in choices if choice.get("type") != "null")
        if "enum" in schema or "const" in schema:
            return self._one_of(schema.get("enum") or [schema["const"]])
        match schema.get("type"):
            case "integer" if "maximum" in schema:
                return f"{schema.get('minimum', 0)} to {schema['maximum']}"
            case "array":
                return self._list(schema, path)
            case "object":
                return self._by_key(schema, path)
            case "string" if "pattern" in schema:
                return f"one [{schema['x-names']}](#names)" if "x-names" in schema else "an id"
        return {"boolean": "true or false", "string": "text"}.get(schema.get("type", ""), "a number")

    def _named(self, schema: Json, path: str) -> str:
        name = schema["$ref"].rpartition("/")[2]
        definition = self._root["$defs"][name]
        if "x-starts" in schema:
            return _ABILITIES
        if "properties" not in definition:
            return self._takes(definition, path)
        if name not in self._paths:
            self._paths[name] = path
            self._waiting.append((path, definition))
        return "a table" if self._paths[name] == path else f"a table like `{self._paths[name]}`"

    def _one_of(self, words: list[Any]) -> str:
        if len(words) <= _FEW_WORDS:
            return _code(words) if len(words) == 1 else f"one of {_code(words)}"
        if words not in self._lists:
            self._lists.append(words)
        return f"a word of [list {self._lists.index(words) + 1}](#lists-of-words)"

    def _list(self, schema: Json, path: str) -> str:
        entry = self._takes(schema.get("items") or schema["prefixItems"][0], f"{path}[]")
        least, most = schema.get("minItems", 0), schema.get("maxItems")
        size = "" if most is None else f" of {most}" if least == most else f" of {least} to {most}"
        if least == 1 and "x-names" in schema.get("items", {}):
            return f"{entry}, or a list of them"
        return entry if entry == _ABILITIES else f"a list{size}, each {entry}"

    def _by_key(self, schema: Json, path: str) -> str:
        value = schema.get("additionalProperties") or next(iter(schema["patternProperties"].values()))
        named = schema.get("propertyNames", {})
        key = self._takes(named, path) if {"enum", "$ref"} & named.keys() else "an id"
        return f"a table from {key} to its value, which is {self._takes(value, f'{path}.ID')}"

    def _abilities(self, words: Vocabulary) -> Iterator[str]:
        yield "[Writing abilities](../abilities.md) explains the keys. These are the words that this game gives them.\n"
        definitions = self._root["$defs"]
        numbers = [[f"`{term.id}`", term.says, f"{term.least} to {term.most}", term.rule] for term in words.numbers]
        yield "### Numbers, for `change` and `set`\n\n" + _table(["Word", "Your", "Stays within", "Rule"], numbers)
        yield self._terms("Conditions of the rules, for `waive`", "What then holds", words.waivers)
        if words.bans:
            yield self._terms("What a card can take away, for `forbid`", "What then holds", words.bans)
        yield self._terms("Events, for `when`", "When", words.triggers)
        yield self._terms("Moments, for `use`", "Used", words.moments)
        yield self._terms("Conditions, for `if` and `unless`", "If", words.conditions, definitions["Conditions"])
        yield self._terms("Things to count, for `for-each`, `if` and `unless`", "Counts", words.counts)
        yield self._terms("Effects, for `do`", "Does", words.effects, definitions["Step"])
        yield self._terms("Costs, for `cost`", "Pays", words.costs, definitions["AbilityCost"])
        yield self._terms("Who does an effect, for `who`", "Is", words.targets)
        named = _table(
            ["Kind", "In the built-in edition"], ([kind, _glossed(ids)] for kind, ids in self._names.items())
        )
        yield f"### Names\n\nWhat you add to an edition can be named by its id too.\n\n{named}"

    def _terms(self, title: str, says: str, terms: Iterable[Term], table: Json | None = None) -> str:
        rows = []
        for term in terms:
            notes = [f"rule {term.rule}"] if term.rule else []
            if events := getattr(term, "events", ()):
                notes.append(f"only with `when` {_code(events)}")
            if getattr(term, "secret", False):
                may_score = self._scores and isinstance(term, Count)
                notes.append("a secret, so only in an ability that is used" + " or scores" * may_score)
            takes = [self._takes(table["properties"][term.id], term.id)] if table else []
            rows.append([f"`{term.id}`", *takes, gloss(term), "; ".join(notes)])
        return f"### {title}\n\n" + _table(["Word", *(["Takes"] if table else []), says, "Note"], rows)
