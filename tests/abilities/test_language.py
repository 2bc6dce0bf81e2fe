"""The half of the ability language that knows no game, tried with a toy vocabulary."""

import random
from typing import Annotated

import pytest

from odyssey.core.abilities import vocabulary as terms
from odyssey.core.abilities.ability import Situation, abilities_of
from odyssey.core.abilities.powers import Powers
from odyssey.core.abilities.schema import MOST_USES, AbilityData, Language
from odyssey.core.abilities.text import CardWriter
from odyssey.core.abilities.usage import UNUSED, usage_from
from odyssey.core.editions.mistakes import EditionError
from odyssey.core.editions.model import Edition
from odyssey.core.editions.reading import read_uploaded
from tests.abilities.random_cards import sensible_abilities

WORDS = terms.Vocabulary(
    numbers=(terms.Number("speed", "speed", least=1, most=5), terms.Number("hand-limit", "hand limit")),
    waivers=(terms.Waiver("walls", "you may walk through walls"),),
    triggers=(terms.Trigger("dig", "you dig", "{} digs"), terms.Trigger("dawn", "a round begins")),
    moments=(terms.Moment("turn", "on your turn"), terms.Moment("move", "in place of moving")),
    conditions=(
        terms.Condition("at", "you are at {}", terms.any_of("space")),
        terms.Condition("deep", "the hole is deep", events=("dig",)),
        terms.Condition("ace", "you hold an ace", secret=True),
    ),
    counts=(terms.Count("coins", "{coin|coins} that you have"),),
    effects=(
        terms.Effect("draw", "draw {} {card|cards}", by_hand=(1,)),
        terms.Effect("go-to", "go to {}", terms.one_of("space")),
    ),
    costs=(terms.Effect("coins", "pay {} {coin|coins}", by_hand=(1,)),),
    targets=(terms.Target("rivals", "each rival"),),
    fellow="rival",
)
LANGUAGE = Language(WORDS)
NAMES = {"space": {"well": "the well", "old-mill": "the old mill"}}
SPEED, HAND_LIMIT = 0, 1


class Toy(Edition):
    abilities: Annotated[list[AbilityData], LANGUAGE] = []  # noqa: RUF012

    def problems(self):
        return LANGUAGE.problems(self.abilities, ("abilities",), NAMES)


class Standing(Situation):
    def __init__(self, at="well", coins=0):
        self.at, self.coins = at, coins

    def holds(self, condition, value):
        return self.at in value

    def count(self, thing):
        return self.coins


@pytest.fixture
def typed(tmp_path):
    (tmp_path / "toy.toml").write_text('game = "toy"\nname = "Toy"\n')

    def read(*abilities):
        text = 'extends = "built-in"\nabilities = [\n' + ",\n".join(abilities) + "\n]"
        return read_uploaded(Toy, tmp_path / "toy.toml", text).abilities

    return read


def powers_of(seat, *cards, lasting=((), ())):
    held = [abilities_of(f"card-{holder}", card, WORDS) for holder, card in enumerate(cards)]
    return Powers(WORDS, seat, held, [list(one) for one in lasting])


@pytest.mark.parametrize(
    ("ability", "text"),
    [
        ("{ change = { hand-limit = 2 } }", "Your hand limit is 2 higher."),
        ('{ Set = { Speed = "3" }, if = { at = "Old Mill" } }', "If you are at the old mill, your speed is 3."),
        (
            '{ waive = "walls", unless = { coins = { at-least = 3 } } }',
            "Unless you have 3 or more coins, you may walk through walls.",
        ),
        ('{ when = "dig", by = "others", do = { draw = 1 } }', "When a rival digs, draw 1 card."),
        (
            '{ use = "move", cost = { coins = 2 }, do = [{ go-to = "well" }, { draw = 2, who = "rivals" }] }',
            "Once a turn, in place of moving, you may pay 2 coins to go to the well, "
            "then have each rival draw 2 cards.",
        ),
        (
            '{ when = "dig", do = [{ draw = 2, who = "rivals" }, { draw = 1 }] }',
            "When you dig, have each rival draw 2 cards, then you draw 1 card.",
        ),
        (
            '{ waive = ["walls"], limit = { game = 1 } }',
            "Once a game, you may use this card: for the rest of the turn, you may walk through walls.",
        ),
        (
            '{ if-any = { at = "well", coins.at-most = 0 }, choose = [{ do.draw = 1 }, { do.draw = 2 }] }',
            "Once a turn, if you are at the well or you have no coins, "
            "you may choose one: draw 1 card; or draw 2 cards.",
        ),
        ('{ score = 2, for-each = "coins", per = 3 }', "At the end, score 2 points for every 3 coins that you have."),
    ],
)
def test_a_cards_text_is_made_from_its_data(typed, ability, text):
    assert CardWriter(WORDS, NAMES).card(typed(ability)) == [text]


@pytest.mark.parametrize(
    ("ability", "cause"),
    [
        ("{ change = { luck = 1 } }", r"change.luck: there is no such key.*speed, hand-limit"),
        ('{ waive = ["gravity"] }', r"waive\[0\]: should be 'walls'"),
        ('{ when = "dusk", do = [{ draw = 1 }] }', "when: should be 'dig' or 'dawn'"),
        ("{ do = [{ fly = 1 }] }", r"do\[0\].fly: there is no such key.*draw, go-to"),
        ("{ change = { speed = 1 }, if = { wet = true } }", "if.wet: there is no such key.*at, deep, ace, coins"),
        ('{ do = [{ go-to = "moon" }] }', "there is no space 'moon'. This edition has well, old-mill"),
        ('{ when = "dig" }', "does nothing"),
        ('{ when = "dig", use = "turn", do = [{ draw = 1 }] }', "when or use, not both"),
        ('{ when = "dawn", by = "others", do = [{ draw = 1 }] }', "nobody's doing"),
        ('{ when = "dawn", if = { deep = true }, do = [{ draw = 1 }] }', "needs when = 'dig'"),
        ("{ change = { speed = 1 }, if = { ace = true } }", "would show the others a secret"),
        ('{ do = [{ draw = 1, go-to = "well" }] }', "one effect"),
        ("{ score = 1, change = { speed = 1 } }", "an ability of their own"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_the_names_that_exist(typed, ability, cause):
    with pytest.raises(EditionError, match=f"line 4: abilities\\[1\\].*{cause}"):
        typed("{ score = 1 }", ability)


def test_set_comes_before_change_and_a_number_stays_within_its_bounds():
    card = [{"change": {"speed": 1}}, {"set": {"speed": 3}, "if": {"at": ["well"]}}]
    powers = powers_of(0, card, [])
    assert [powers.number_in(Standing(at), SPEED, 1) for at in ("well", "old-mill")] == [4, 2]
    assert powers_of(0, [{"change": {"speed": 9}}], []).number(SPEED, 2) == 5
    assert powers_of(0, [{"change": {"speed": -9}}], []).number(SPEED, 2) == 1


def test_a_change_is_scaled_by_a_count():
    powers = powers_of(0, [{"change": {"hand-limit": 2}, "for-each": "coins", "per": 2, "up-to": 3}], [])
    assert [powers.number_in(Standing(coins=coins), HAND_LIMIT, 4) for coins in (1, 5, 40)] == [4, 8, 10]


@pytest.mark.parametrize(("whom", "speeds"), [("you", [3, 2]), ("others", [2, 3]), ("everyone", [3, 3])])
def test_a_change_is_for_those_whom_the_card_names(whom, speeds):
    card = [{"change": {"speed": 1}, "for": whom}]
    assert [powers_of(seat, card, []).number(SPEED, 2) for seat in (0, 1)] == speeds


def test_a_waiver_that_is_used_lasts_for_the_turn_and_its_limit_for_the_game():
    (ability,) = abilities_of("ghost", [{"waive": ["walls"], "limit": {"game": 1}}], WORDS)
    assert not Powers(WORDS, 0, [[ability]], [[]]).waives(Standing(), "walls")
    used = UNUSED.after(ability)
    assert Powers(WORDS, 0, [[ability]], [used.lasting]).waives(Standing(), "walls")
    later = usage_from(used.after_the("round").to_data(), {ability.id: ability})
    assert (later.lasting, later.allows(ability), later.allows(ability, copies=2)) == ([], False, True)


def test_an_ability_with_no_limit_still_stops_within_a_turn():
    (ability,) = abilities_of("echo", [{"when": "dig", "do": [{"draw": 1}]}], WORDS)
    usage = UNUSED
    for _ in range(MOST_USES):
        assert usage.allows(ability)
        usage = usage.after(ability)
    assert not usage.allows(ability)
    assert usage.after_the("turn").allows(ability)


def test_a_card_resolved_by_hand_offers_each_plain_effect():
    (ability,) = abilities_of("riddle", [], WORDS, by_hand=True)
    assert [option.name for option in ability.options] == ["riddle draw", "riddle pay coins"]


def test_any_sensible_ability_is_read_unchanged_and_has_a_whole_sentence():
    for ability in sensible_abilities(LANGUAGE, NAMES, random.Random(1), 300):
        assert Toy(game="toy", name="Toy", abilities=[ability]).model_dump()["abilities"] == [ability]
        text = CardWriter(WORDS, NAMES).ability(ability)
        assert text[0].isupper() and text.endswith(".") and not set("{|}") & set(text)
