"""The ability language of 2001 (7.3), and the mistakes that are particular to it."""

from collections.abc import Iterator
from typing import Final

from odyssey.core.abilities.schema import AbilityData, Language, is_activated, is_conditional, is_triggered, steps_of
from odyssey.core.abilities.vocabulary import Vocabulary
from odyssey.core.editions.model import Problem
from odyssey.games.hal.schema.vocabulary.deeds import COSTS, EFFECTS, NAMED_COSTS, NEEDED_EVENTS, TARGETS
from odyssey.games.hal.schema.vocabulary.occasions import MOMENTS, TRIGGERS
from odyssey.games.hal.schema.vocabulary.questions import CONDITIONS, COUNTS
from odyssey.games.hal.schema.vocabulary.standing import NUMBERS, OF_THE_TABLE, WAIVERS

VOCABULARY: Final = Vocabulary(
    NUMBERS, WAIVERS, TRIGGERS, MOMENTS, CONDITIONS, COUNTS, EFFECTS, COSTS, TARGETS, fellow="teammate"
)
LANGUAGE: Final = Language(VOCABULARY, scores=False)


def misuses(ability: AbilityData) -> Iterator[Problem]:
    """Each with its key within the ability."""
    is_plain = not (is_triggered(ability) or is_activated(ability) or is_conditional(ability) or "for-each" in ability)
    for key, numbers in (("change", ability.get("change", {})), ("set", ability.get("set", {}))):
        for number in OF_THE_TABLE:
            if number.id in numbers and not is_plain:
                yield Problem((key, number.id), "this is settled at set-up, so its ability can have no other key")
    for path, step in steps_of(ability):
        for term, value in step.items():
            needed = NEEDED_EVENTS.get(term) or NEEDED_EVENTS.get(str(value))
            if needed and term != "who" and ability.get("when") not in needed:
                cause = f"this is about an event, so it needs when = {' or '.join(map(repr, needed))}"
                yield Problem((*path, term), cause)
    costs = {("choose", place): option.get("cost", {}) for place, option in enumerate(ability.get("choose", []))}
    for path, cost in [((), ability.get("cost", {})), *costs.items()]:
        if sum(named.id in cost for named in NAMED_COSTS) > 1:
            yield Problem((*path, "cost"), "a cost has only one of spend, trash and reveal")
