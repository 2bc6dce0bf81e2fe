"""What the cards in play do to one seat's numbers and conditions.

Most changes hold always, or on certain spaces, and are looked up. `Powers` works out the rest when they are asked for.
"""

from typing import Final, final

from mypy_extensions import i64

from odyssey.core.abilities.ability import Ability, takes_in
from odyssey.core.abilities.powers import Powers
from odyssey.games.hal.rules.pieces.packed import EMPTY, SmallSet, Spaces, set_of
from odyssey.games.hal.rules.pieces.ship import Ship
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.schema.ids import MOST_SPACES
from odyssey.games.hal.schema.language import VOCABULARY

_LEAST: Final = bytes([number.least for number in VOCABULARY.numbers])
_MOST: Final = bytes([number.most for number in VOCABULARY.numbers])
_WAIVED: Final = {why.id: why for why in Why}


@final
class Waiver:
    def __init__(self, why: Why, spaces: Spaces, varies: bool) -> None:
        self.why = why
        self.id = why.id
        self.spaces = spaces
        self.varies = varies


@final
class Standing:
    def __init__(self, ship: Ship, seat: int, held: list[list[Ability]], lasting: list[list[Ability]]) -> None:
        self.powers = Powers(VOCABULARY, seat, held, lasting)
        self.altered: SmallSet = EMPTY
        """The numbers that some card changes for this seat."""
        self.varying: SmallSet = EMPTY
        """Those that cannot be looked up."""
        self.waivers: list[Waiver] = []
        self._changes = [0] * (len(VOCABULARY.numbers) * MOST_SPACES)
        for holder, abilities in enumerate(held):
            for ability in [*[one for one in abilities if one.is_standing()], *lasting[holder]]:
                if takes_in(ability.whom, holder, seat):
                    self._take(ship, ability)

    def _take(self, ship: Ship, ability: Ability) -> None:
        tests = ability.tests if ability.is_standing() else []
        varies = any(test.term != "at" for test in tests)
        spaces = ship.spaces
        for test in tests:
            if test.term == "at" and isinstance(test.value, list):
                named = ship.spaces_named(test.value)
                spaces = spaces & named if test.wanted else spaces - named
        self.waivers += [Waiver(_WAIVED[waiver], spaces, varies) for waiver in ability.waivers]
        numbers = set_of([*ability.changes, *ability.settings])
        self.altered = self.altered | numbers
        if varies or ability.counted or ability.settings:
            self.varying = self.varying | numbers
        for number, change in ability.changes.items():
            for space in spaces.members():
                self._changes[number * MOST_SPACES + space] += change

    def look_up(self, number: i64, usual: i64, space: i64) -> i64:
        change: i64 = self._changes[number * MOST_SPACES + space]
        return bounded(number, usual + change) if change else usual


def bounded(number: i64, value: i64) -> i64:
    least: i64 = _LEAST[number]
    most: i64 = _MOST[number]
    return max(least, min(most, value))


def alters(ability: Ability, terms: frozenset[str]) -> bool:
    """Whether it changes any of these numbers, or waives any of these conditions."""
    numbers = [VOCABULARY.numbers[number].id for number in [*ability.changes, *ability.settings]]
    return not terms.isdisjoint([*numbers, *ability.waivers])


def does(ability: Ability, effect: str) -> bool:
    return any(step.term == effect for option in ability.options for step in option.steps)


def settled(abilities: list[Ability], number_id: str, usual: int) -> int:
    """A number that is the same for the whole table, and is settled at set-up."""
    number = VOCABULARY.number_place(number_id)
    settings = [ability.settings[number] for ability in abilities if number in ability.settings]
    value = [usual, *settings][-1] + sum(ability.changes.get(number, 0) for ability in abilities)
    return usual if value == usual else int(bounded(number, value))
