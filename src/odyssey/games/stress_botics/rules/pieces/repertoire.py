"""Every ability of an edition, and what any set of them does for a seat."""

from typing import Final, final

from odyssey.core.abilities.ability import Ability, Option, Step
from odyssey.core.abilities.powers import Powers
from odyssey.core.abilities.vocabulary import YOU
from odyssey.games.stress_botics.rules.pieces.amounts import Amounts, amounts_of
from odyssey.games.stress_botics.schema.ids import TERM_IDS
from odyssey.games.stress_botics.schema.language import VOCABULARY

_MOST_REMEMBERED: Final = 2000


@final
class Repertoire:
    def __init__(self, by_table: dict[str, list[Ability]]) -> None:
        """The abilities come under the edition's key for their kind of card."""
        self.tables: dict[str, str] = {one.card: table for table, found in by_table.items() for one in found}
        """By a card's id, that key."""
        self.abilities: dict[str, Ability] = {one.id: one for found in by_table.values() for one in found}
        self.options: list[Option] = [way for one in self.abilities.values() for way in one.options if way.name]
        """Those that a player can be asked about."""
        self._numbers = {self.options[number].name: number for number in range(len(self.options))}
        self.terms: set[str] = {term for one in self.abilities.values() for term in _terms_of(one)}
        """The numbers, waivers, triggers and effects that any card names."""
        ways = [way for one in self.abilities.values() for way in one.options]
        self.costs: dict[Option, Amounts] = {way: _amounts_in(way) for way in ways}
        """The goods, shields and stress that each costs."""
        self.amounts: dict[Step, Amounts] = {
            step: amounts_of(step.value) for way in ways for step in way.steps if isinstance(step.value, dict)
        }
        self._powers: dict[str, Powers] = {}

    def number_of(self, option: Option) -> int:
        return self._numbers[option.name]

    def powers(self, seat: int, held: list[list[Ability]], lasting: list[list[Ability]]) -> Powers:
        """The same few sets of cards come up again and again, so each is worked out once."""
        parts = [str(seat)]
        for holder in range(len(held)):
            parts += [one.id for one in held[holder] if holder == seat or one.whom != YOU]
            parts += ["|", *[one.id for one in lasting[holder]], "|"]
        key = " ".join(parts)
        found = self._powers.get(key)
        if found is None:
            if len(self._powers) >= _MOST_REMEMBERED:
                self._powers.clear()
            found = self._powers[key] = Powers(VOCABULARY, seat, held, lasting)
        return found


def asked(option: Option, term: str) -> int:
    """How much of one term the option costs."""
    for cost in option.costs:
        if cost.term == term and isinstance(cost.value, int):
            return int(cost.value)
    return 0


def _amounts_in(option: Option) -> Amounts:
    return amounts_of({term: asked(option, term) for term in TERM_IDS if term != "cards"})


def _terms_of(ability: Ability) -> list[str]:
    numbers = [VOCABULARY.numbers[number].id for number in [*ability.changes, *ability.settings]]
    effects = [step.term for option in ability.options for step in option.steps]
    return [*numbers, *ability.waivers, *effects, ability.trigger, ability.until]


NO_POWERS: Final = Powers(VOCABULARY, 0, [[]], [[]])
