"""The words on a card, made from its abilities' data and the clauses of the game's vocabulary."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Final, get_args

from odyssey.core.abilities.schema import (
    AbilityData,
    Clauses,
    OptionData,
    by_id,
    is_activated,
    is_once_a_turn,
    is_triggered,
)
from odyssey.core.abilities.vocabulary import YOU, Count, Names, Term, Value, Vocabulary

_FORMS: Final = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")
_TIMES: Final = {1: "once", 2: "twice", 3: "three times"}


def _listed(parts: Iterable[str], last: str = "and") -> str:
    *first, final = [*parts] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def _inflected(template: str, count: object) -> str:
    return _FORMS.sub(lambda forms: forms[1] if count == 1 else forms[2], template)


def _filled(template: str, value: str) -> str:
    return (template.replace(" a {}", " an {}") if value[:1].lower() in "aeiou" else template).replace("{}", value)


def _so_many(count: Count, least: int, most: int | None) -> str:
    """Such as "you have 3 or more coins" or "there are no coins in the well"."""
    if most is None:
        bounds = f"{least} or more"
    elif least == most:
        bounds = f"exactly {most}" if most else "0" if count.is_so else "no"
    else:
        bounds = f"{least} to {most}" if least else f"at most {most}"
    number = most if most is not None and least in (0, most) else 0
    if count.is_so:
        return _inflected(count.is_so.replace("{}", bounds), number)
    things, _, whose = _inflected(count.says, number).partition(" that ")
    return f"{whose or ('there is' if number == 1 else 'there are')} {bounds} {things}"


def _options(ability: AbilityData) -> list[OptionData]:
    return ability.get("choose") or [{"cost": ability.get("cost", {}), "do": ability.get("do", [])}]


def _kind_named_by(takes: object) -> str:
    """The kind that `one_of` was given, anywhere inside a term's type."""
    extra = getattr(takes, "json_schema_extra", None) or {}
    return extra.get("x-names") or next(filter(None, map(_kind_named_by, get_args(takes))), "")


class CardWriter:
    """A name in `names` may have two forms, as a clause may: "{shield|shields}"."""

    def __init__(self, vocabulary: Vocabulary, names: Names) -> None:
        self._words = vocabulary
        self._kinds = names
        self._names = {key: name for kind in names.values() for key, name in kind.items()}
        self._conditions = by_id(vocabulary.conditions)
        self._counts = by_id(vocabulary.counts)

    def card(self, abilities: list[AbilityData]) -> list[str]:
        """A sentence for each ability."""
        return [self.ability(ability) for ability in abilities]

    def ability(self, ability: AbilityData) -> str:
        opening = [self._start(ability), self._limit(ability), self._occasion(ability), *self._tests(ability)]
        sentence = ", ".join(filter(None, [*opening, self._body(ability)]))
        if not (is_triggered(ability) or is_activated(ability)):
            # A standing ability's conditions are asked of each player whom it is for.
            sentence = self._for_whom(ability, sentence)
        return f"{sentence[:1].upper()}{sentence[1:]}."

    def option(self, option: OptionData) -> str:
        """What one way of taking an ability costs and does, as a clause."""
        costs, effects, targets = by_id(self._words.costs), by_id(self._words.effects), by_id(self._words.targets)
        paid = _listed(self._clause(costs[term], value) for term, value in option.get("cost", {}).items())
        steps, follows_anothers = [], False
        for step in option.get("do", []):
            who = str(step.get("who", YOU))
            for term in step.keys() - {"who"}:
                effect = effects[term]
                if who != YOU and effect.to_another:
                    effect = replace(effect, says=effect.to_another.replace("{who}", targets[who].says))
                done = self._clause(effect, step[term])
                is_anothers = who != YOU and not effect.to_another
                # After another's step, a bare order would read as theirs too.
                own = f"you {done}" if follows_anothers else done
                steps.append(f"have {targets[who].says} {done}" if is_anothers else own)
                follows_anothers = is_anothers
        return " to ".join(filter(None, [paid, ", then ".join(steps)]))

    def _start(self, ability: AbilityData) -> str:
        return f"after the {ability['from'].removeprefix('next-')} in which you get this" if "from" in ability else ""

    def _limit(self, ability: AbilityData) -> str:
        if ability.get("shares-limit"):
            return f"{self._own_limit(ability)} in all" if "limit" in ability else "within the same limit"
        return self._own_limit(ability)

    def _own_limit(self, ability: AbilityData) -> str:
        last = {cost.id for cost in self._words.costs if cost.spends_the_card}
        comes_again = any(last.isdisjoint(option.get("cost", {})) for option in _options(ability))
        limits = ability.get("limit") or ({"turn": 1} if comes_again and is_once_a_turn(ability, self._words) else {})
        return _listed(f"{_TIMES.get(times, f'up to {times} times')} a {period}" for period, times in limits.items())

    def _occasion(self, ability: AbilityData) -> str:
        if "use" in ability:
            return by_id(self._words.moments)[ability["use"]].says
        if "when" not in ability:
            return ""
        trigger, by = by_id(self._words.triggers)[ability["when"]], ability.get("by", YOU)
        another = f"a {self._words.fellow}" if by == "others" else f"you or a {self._words.fellow}"
        return f"when {trigger.says if by == YOU else trigger.of_another.replace('{}', another)}"

    def _tests(self, ability: AbilityData) -> list[str]:
        typed = [(True, ability.get("if", {})), (False, ability.get("unless", {}))]
        so: Clauses = {}
        not_so: Clauses = {}
        for wanted, clauses in typed:
            for term, value in clauses.items():
                (so if wanted != (value is False) else not_so)[term] = value
        either = [
            f"{'it is not so that ' if value is False else ''}{self._test(term, value)}"
            for term, value in ability.get("if-any", {}).items()
        ]
        needed = [self._test(term, value) for term, value in so.items()]
        needed += [f"{'either ' if so and len(either) > 1 else ''}{_listed(either, 'or')}"] if either else []
        barred = [self._test(term, value) for term, value in not_so.items()]
        return [
            f"{opener} {_listed(clauses, joiner)}"
            for opener, joiner, clauses in (("if", "and", needed), ("unless", "or", barred))
            if clauses
        ]

    def _test(self, term: str, value: Value) -> str:
        if term in self._conditions or not isinstance(value, dict):
            return self._clause(self._conditions[term], value)
        return _so_many(self._counts[term], value.get("at-least", 0), value.get("at-most"))

    def _body(self, ability: AbilityData) -> str:
        scale = self._scale(ability)
        if "score" in ability:
            points = _inflected(f"{abs(ability['score'])} {{point|points}}", abs(ability["score"]))
            return f"at the end, {'lose' if ability['score'] < 0 else 'score'} {points}{scale}"
        options = _options(ability)
        done = "; or ".join(filter(None, map(self.option, options)))
        done = f"choose one: {done}" if done and len(options) > 1 else done
        costly = any(option.get("cost") for option in options)
        if done and (is_activated(ability) or costly or ability.get("optional")):
            done = f"you may {done}"
        altered = self.alterations(ability)
        if altered and not done and (is_activated(ability) or ability.get("optional")):
            done = "you may use this card"
        steps_scale = scale if "do" in ability or "choose" in ability else ""
        return ": ".join(filter(None, [done and done + steps_scale, altered]))

    def alterations(self, ability: AbilityData) -> str:
        numbers, waivers, scale = by_id(self._words.numbers), by_id(self._words.waivers), self._scale(ability)
        parts = [f"your {numbers[term].says} is {to}" for term, to in ability.get("set", {}).items()]
        for term, by in ability.get("change", {}).items():
            parts.append(f"your {numbers[term].says} is {abs(by)} {'lower' if by < 0 else 'higher'}{scale}")
        parts += [waivers[term].says for term in ability.get("waive", [])]
        parts += [by_id(self._words.bans)[term].says for term in ability.get("forbid", [])]
        if not parts:
            return ""
        said = _listed(parts)
        if is_triggered(ability) or is_activated(ability):
            return self._for_whom(ability, f"{self._duration(ability)}, {said}")
        return said

    def _duration(self, ability: AbilityData) -> str:
        if "until" not in ability:
            return f"for the rest of the {ability.get('lasts', 'turn')}"
        within = f" this {ability['lasts']}" if "lasts" in ability else ""
        return f"until just after the next time{within} that {by_id(self._words.triggers)[ability['until']].says}"

    def _for_whom(self, ability: AbilityData, said: str) -> str:
        whom = {"others": f"each {self._words.fellow}", "everyone": f"you and each {self._words.fellow}"}
        return f"this holds for {whom[ability['for']]}: {said}" if ability.get("for", YOU) != YOU else said

    def _scale(self, ability: AbilityData) -> str:
        if "for-each" not in ability:
            return ""
        per = ability.get("per", 1)
        things = _inflected(self._counts[ability["for-each"]].says, per)
        most = (
            f" (at most {_TIMES.get(ability['up-to'], str(ability['up-to']) + ' times')})" if "up-to" in ability else ""
        )
        return f" for each {things}{most}" if per == 1 else f" for every {per} {things}{most}"

    def _clause(self, term: Term, value: Value) -> str:
        return _inflected(_filled(term.says, self._value(term, value)), value)

    def _value(self, term: Term, value: Value) -> str:
        if isinstance(value, dict):
            return _listed(f"{amount} {self._name(term, thing, amount)}" for thing, amount in value.items())
        if isinstance(value, list):
            return _listed((self._name(term, thing) for thing in value), "or")
        return self._name(term, value) if isinstance(value, str) else str(value)

    def _name(self, term: Term, thing: str, count: int = 1) -> str:
        """Things of different kinds may share an id, so the term's own kind comes first."""
        own_kind = self._kinds.get(_kind_named_by(getattr(term, "takes", None)), {})
        return _inflected(own_kind.get(thing) or self._names.get(thing, thing.replace("-", " ")), count)
