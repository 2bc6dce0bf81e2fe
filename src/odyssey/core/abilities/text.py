"""The words on a card, made from its abilities' data and the clauses of the game's vocabulary."""

import re
from collections.abc import Iterable
from typing import Final, get_args

from odyssey.core.abilities.schema import AbilityData, Clauses, OptionData, by_id, is_activated, is_triggered
from odyssey.core.abilities.vocabulary import YOU, Names, Term, Value, Vocabulary

_FORMS: Final = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")
_TIMES: Final = {1: "once", 2: "twice", 3: "three times"}


def _listed(parts: Iterable[str], last: str = "and") -> str:
    *first, final = [*parts] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def _inflected(template: str, count: object) -> str:
    return _FORMS.sub(lambda forms: forms[1] if count == 1 else forms[2], template)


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
        opening = [self._limit(ability), self._occasion(ability), *self._tests(ability)]
        sentence = ", ".join(filter(None, [*opening, self._body(ability)]))
        if not (is_triggered(ability) or is_activated(ability)):
            # A standing ability's conditions are asked of each player whom it is for.
            sentence = self._for_whom(ability, sentence)
        return f"{sentence[:1].upper()}{sentence[1:]}."

    def option(self, option: OptionData) -> str:
        """What one way of taking an ability costs and does, as a clause."""
        costs, effects, targets = by_id(self._words.costs), by_id(self._words.effects), by_id(self._words.targets)
        paid = _listed(self._clause(costs[term], value) for term, value in option.get("cost", {}).items())
        steps = []
        for step in option.get("do", []):
            who = str(step.get("who", YOU))
            for term in step.keys() - {"who"}:
                done = self._clause(effects[term], step[term])
                steps.append(done if who == YOU else f"have {targets[who].says} {done}")
        return " to ".join(filter(None, [paid, ", then ".join(steps)]))

    def _limit(self, ability: AbilityData) -> str:
        limits = ability.get("limit") or ({"turn": 1} if is_activated(ability) else {})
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
        return [
            f"{opener} {_listed((self._test(term, value) for term, value in clauses.items()), joiner)}"
            for opener, joiner, clauses in (("if", "and", so), ("unless", "or", not_so))
            if clauses
        ]

    def _test(self, term: str, value: Value) -> str:
        if term in self._conditions or not isinstance(value, dict):
            return self._clause(self._conditions[term], value)
        least, most = value.get("at-least", 0), value.get("at-most")
        if most is None:
            bounds = f"{least} or more"
        else:
            bounds = str(most) if least == most else f"{least} to {most}" if least else f"{most} or less"
        return f"the count of {_inflected(self._counts[term].says, 0)} is {bounds}"

    def _body(self, ability: AbilityData) -> str:
        scale = self._scale(ability)
        if "score" in ability:
            points = _inflected(f"{abs(ability['score'])} {{point|points}}", abs(ability["score"]))
            return f"at the end, {'lose' if ability['score'] < 0 else 'score'} {points}{scale}"
        options = ability.get("choose") or [{"cost": ability.get("cost", {}), "do": ability.get("do", [])}]
        done = "; or ".join(filter(None, map(self.option, options)))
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
        if not parts:
            return ""
        said = _listed(parts)
        if is_triggered(ability) or is_activated(ability):
            return self._for_whom(ability, f"for the rest of the {ability.get('lasts', 'turn')}, {said}")
        return said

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
        return _inflected(term.says.replace("{}", self._value(term, value)), value)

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
