"""Each game's rules reference, and the tests that stand behind it."""

import re
import tokenize
from pathlib import Path

import odyssey
from odyssey.core.rulebook import rulebook, rules_page, search_rules
from tests.conformance.harness import every_game


@every_game
def test_every_rule_has_a_test_that_names_it(game_id):
    game = odyssey.load(game_id)
    folder = Path(__file__).parents[1] / "games" / game.folder().name
    sources = "".join(path.read_text(encoding="utf-8") for path in folder.rglob("test_*.py"))
    tested = {f"{section}.{rule}" for section, rule in re.findall(r"def test_rule_(\d+)_(\d+)_", sources)}
    assert tested == {rule.number for rule in rulebook(game)}


def cited_in(path):
    """The numbers in a file's comments and strings. One in its arithmetic cites nothing."""
    with tokenize.open(path) as file:
        tokens = tokenize.generate_tokens(file.readline)
        words = " ".join(token.string for token in tokens if token.type in (tokenize.COMMENT, tokenize.STRING))
    return set(re.findall(r"\d+\.\d+", words))


@every_game
def test_every_rule_is_cited_in_the_code_that_carries_it_out(game_id):
    game = odyssey.load(game_id)
    cited = set().union(*map(cited_in, (game.folder() / "rules").rglob("*.py")))
    assert [rule.number for rule in rulebook(game) if rule.number not in cited] == []


@every_game
def test_the_reference_is_numbered_in_order_with_every_house_number_filled_in(game_id):
    game = odyssey.load(game_id)
    numbers = [tuple(map(int, rule.number.split("."))) for rule in rulebook(game)]
    assert numbers == sorted(set(numbers))
    assert {rule.house for rule in rulebook(game)} == {True, False}
    assert "{{" not in rules_page(game) and "not in this edition" not in rules_page(game)


def test_rules_are_found_by_number_section_and_words():
    rules = rulebook(odyssey.load("2001"))
    assert [rule.number for rule in search_rules(rules, "6.1")] == ["6.1"]
    assert [rule.number for rule in search_rules(rules, "4")] == ["4.1", "4.2", "4.3"]
    assert "4.2" in [rule.number for rule in search_rules(rules, "LIP-READ give")]
    assert search_rules(rules, "zebra") == []
