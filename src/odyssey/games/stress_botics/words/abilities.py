"""The words of abilities: on a card, on a button and in a prompt."""

import re
from functools import lru_cache
from typing import Final

from odyssey.core.abilities.ability import Option
from odyssey.core.abilities.schema import ALTERING, AbilityData, steps_of
from odyssey.core.abilities.text import CardWriter
from odyssey.core.abilities.vocabulary import Term, Value
from odyssey.games.stress_botics.rules.abilities import running
from odyssey.games.stress_botics.rules.abilities.effects.effect import Picks
from odyssey.games.stress_botics.rules.agenda import Task
from odyssey.games.stress_botics.rules.pieces.amounts import amounts_of
from odyssey.games.stress_botics.rules.pieces.cards import Offer
from odyssey.games.stress_botics.rules.pieces.cylindroid import CYLINDROIDS
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.schema.ids import (
    ACTION_IDS,
    CYLINDROID_IDS,
    LETTER_IDS,
    SEAT_NAMES,
    SHIP_IDS,
    TERM_IDS,
)
from odyssey.games.stress_botics.schema.language import VOCABULARY
from odyssey.games.stress_botics.schema.pieces import AiCard, Card, EventCard, Item
from odyssey.games.stress_botics.schema.vocabulary.deeds import (
    EFFECT_HEADINGS,
    NAMING_CYLINDROIDS,
    OF_THE_TABLE,
    SAME_FOR_EVERY_HOLDER,
)
from odyssey.games.stress_botics.words.cards import capital, cost_text, gain_text, listed, offer_text, sentence
from odyssey.games.stress_botics.words.names import Wording, counted

_NOUNS: Final = {
    Picks.RIVAL: "the rival",
    Picks.PLACE: "the place",
    Picks.CYLINDROID: "the cylindroid",
    Picks.GOODS: "the kind",
    Picks.ACTION: "the action",
    Picks.SHIP: "the ship",
    Picks.LETTER: "the letter",
    Picks.ITEM: "the item",
}


class _Writer(CardWriter):
    """Gains, and groups of cylindroids, read as they do on the game's other cards."""

    def _clause(self, term: Term, value: Value) -> str:
        if term.id == "gain" and isinstance(value, dict):
            return gain_text(amounts_of(value))
        if term.id == "points" and isinstance(value, int) and value < 0:
            return f"give up {counted(-value, 'point')}"
        if term.id in ("lose", "hand-over") and isinstance(value, dict):
            said = term.says.replace("{}", cost_text(amounts_of(value)))
            return said if term.id == "lose" else _as_handed_over(said)
        if term.id in NAMING_CYLINDROIDS and isinstance(value, list):
            colours = listed([name for name in value if name in CYLINDROID_IDS])
            places = [self._name(term, name) for name in value if name not in (*CYLINDROID_IDS, "anywhere")]
            words = ["the", colours, "cylindroids", f"at {listed(places, 'or')}" if places else ""]
            return term.says.replace("{}", " ".join(filter(None, words)))
        return super()._clause(term, value)

    def _name(self, term: Term, thing: str, count: int = 1) -> str:
        name = super()._name(term, thing, count)
        return f"a {name}" if term.id == "goods" and "-" in thing else name


def _as_handed_over(said: str) -> str:
    """Nobody chooses what is handed over (15.4)."""
    return re.sub(r"(batter\w+) of any colour", r"top \1", said).replace("of any ", "of the most plentiful ")


@lru_cache(maxsize=16)
def _writer(rules: Ruleset) -> CardWriter:
    return _Writer(VOCABULARY, rules.edition.names())


def _as_shared(said: str, ability: AbilityData) -> str:
    """What concerns the whole table is done once, however many betabots have the card (15.2)."""
    once = [
        step.get("who") in SAME_FOR_EVERY_HOLDER or any(effect.id in step for effect in OF_THE_TABLE)
        for _, step in steps_of(ability)
    ]
    if all(once) and ALTERING.isdisjoint(ability):
        return said
    note = " What concerns the whole table is done only once." if any(once) else ""
    return f"For each betabot: {said[:1].lower()}{said[1:]}{note}"


def sentences_on(rules: Ruleset, card: Card) -> list[str]:
    """One for each of a card's abilities. Its printed text comes last."""
    said = _writer(rules).card(card.abilities)
    if isinstance(card, EventCard | AiCard):
        said = [_as_shared(one, ability) for one, ability in zip(said, card.abilities, strict=True)]
    if isinstance(card, Item):
        said += [f"When installed, {gain_text(amounts_of(card.on_install))}."] if card.on_install else []
        said += [f"At each status check, {gain_text(amounts_of(card.each_round))}."] if card.each_round else []
        said += [f"Connect: {offer_text(Offer(card.connect))}."] if card.connect else []
    return [*said, f"By hand: {card.text}"] if card.text else said


def text_on(rules: Ruleset, card: Card, before: str = "") -> str:
    """`before` is what the card's other keys say."""
    return " ".join(filter(None, [before, *sentences_on(rules, card)])) or "Nothing happens."


def item_text(say: Wording, number: int) -> str:
    item = say.edition.items[say.rules.item_ids[number]]
    return " ".join([*sentences_on(say.rules, item), f"Worth {counted(item.points, 'point')}."])


def box_text(rules: Ruleset, number: int) -> str:
    box = rules.box_cards[number]
    parts = [sentence(gain_text(box.gain)) if box.gain.terms else "", "Keep this card." if box.is_kept else ""]
    card = rules.edition.boxes[rules.box_ids[number]]
    return text_on(rules, card, " ".join(filter(None, parts)))


def option_text(rules: Ruleset, option: Option) -> str:
    """What taking it costs and does, as a clause."""
    ability, writer = option.ability, _writer(rules)
    clause = writer.option(option.data)
    if ability.alters_rules() or ability.counted:
        whole = writer.ability(ability.data).removesuffix(".")
        return f"{whole[:1].lower()}{whole[1:]}" if len(ability.options) == 1 else clause
    return clause


def use_label(say: Wording, option: Option) -> str:
    return f"{say.holder(option.ability.card)}: {option_text(say.rules, option)}"


def button(say: Wording, option: Option) -> str:
    """A few words. The label has the rest."""
    clause = _writer(say.rules).option(option.data)
    if option.ability.by_hand or len(option.ability.options) > 1:
        return capital(clause)
    return f"Use: {say.holder(option.ability.card)}"


def heading(option: Option) -> str:
    """For a plain effect of a card that is resolved by hand."""
    return EFFECT_HEADINGS[option.steps[0].term] if option.steps else "Pay"


def picked(say: Wording, kind: int, choice: int) -> str:
    if kind == Picks.PLACE:
        return say.places[choice]
    if kind == Picks.CYLINDROID:
        return f"{say.thing(CYLINDROID_IDS[CYLINDROIDS[choice].kind])} at {say.places[CYLINDROIDS[choice].at]}"
    if kind == Picks.ITEM:
        return f"the {say.items[choice]}"
    if kind == Picks.GOODS:
        return say.term(TERM_IDS[choice])
    if kind == Picks.SHIP:
        return f"the {SHIP_IDS[choice]}"
    return {Picks.RIVAL: SEAT_NAMES, Picks.ACTION: ACTION_IDS, Picks.LETTER: LETTER_IDS}[kind][choice].title()


def prompt(say: Wording, task: Task) -> str:
    name = say.holder(task.ability.card)
    if task.has_a_step():
        step = task.ability.options[task.option].data["do"][task.place]
        clause = _writer(say.rules).option({"do": [step]})
        return f"{name}: {clause}. Choose {_NOUNS[running.kind_of_choice(task)]}."
    return f"{name}: use it, or turn it down." if task.ability.is_optional else f"{name}: choose one."
