"""The rules reference, read from a game's `rules.md` with the numbers of the edition in play filled in."""

import re
from dataclasses import dataclass
from typing import Any

from odyssey.core.game import Game

_PLACEHOLDER = re.compile(r"\{\{\s*([\w.-]+)\s*\}\}")
_RULE = re.compile(r"- \*\*(\d+\.\d+)\*\* (\(house rule\) )?(.*)")


@dataclass(frozen=True)
class Rule:
    number: str
    section: str
    house: bool
    text: str


def _in_words(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(_in_words(item) for item in value)
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_in_words(item)}" for key, item in value.items())
    return str(value)


def rules_page(game: Game) -> str:
    """The whole reference as Markdown."""
    edition = game.setup()["edition"] | game.rules_words()

    def look_up(placeholder: re.Match[str]) -> str:
        value = edition
        for key in placeholder[1].split("."):
            try:
                value = value[int(key)] if isinstance(value, list) else value[key]
            except (LookupError, TypeError, ValueError):
                return "(not in this edition)"
        return _in_words(value)

    return _PLACEHOLDER.sub(look_up, (game.folder() / "rules.md").read_text(encoding="utf-8"))


def rulebook(game: Game) -> list[Rule]:
    rules = []
    section = ""
    for line in re.sub(r"\n {2,}", " ", rules_page(game)).splitlines():
        if line.startswith("## "):
            section = line.removeprefix("## ")
        elif rule := _RULE.fullmatch(line):
            rules.append(Rule(rule[1], section, bool(rule[2]), rule[3]))
    return rules


def search_rules(rules: list[Rule], query: str) -> list[Rule]:
    """The rules that match every word. A rule's or a section's number matches that rule or section."""

    def matches(rule: Rule, word: str) -> bool:
        if re.fullmatch(r"\d+(\.\d+)?", word):
            return word in (rule.number, rule.number.partition(".")[0])
        marks = "house rule" if rule.house else ""
        return re.sub("[-_]", " ", word) in f"{rule.section} {marks} {rule.text}".lower().replace("-", " ")

    return [rule for rule in rules if all(matches(rule, word) for word in query.lower().split())]
