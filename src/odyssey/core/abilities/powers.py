"""What the cards in play do for one player. It is worked out when a card arrives or goes, and clones share it."""

from typing import Final, final

from odyssey.core.abilities.ability import Ability, Situation, takes_in
from odyssey.core.abilities.vocabulary import Vocabulary

_NONE: Final[list[Ability]] = []


@final
class Powers:
    """`held` has each seat's abilities, and `lasting` those of each seat whose changes are now in force.

    A number is asked for by its place in the vocabulary. Most hang on nothing, and then need no `Situation`.
    """

    def __init__(
        self, vocabulary: Vocabulary, seat: int, held: list[list[Ability]], lasting: list[list[Ability]]
    ) -> None:
        self._least = [number.least for number in vocabulary.numbers]
        self._most = [number.most for number in vocabulary.numbers]
        self._bonus = [0] * len(vocabulary.numbers)
        self._varies = [False] * len(vocabulary.numbers)
        self._varying: list[Ability] = []
        self._waived: set[str] = set()
        self._waived_if: dict[str, list[Ability]] = {}
        self._triggered: dict[str, list[Ability]] = {}
        self.waives_any = False
        self.activated = [ability for ability in held[seat] if ability.moment]
        self.scoring = [ability for ability in held[seat] if ability.points]
        for ability in held[seat]:
            if ability.trigger:
                self._triggered.setdefault(ability.trigger, []).append(ability)
        self.reacts = bool(self._triggered)
        for holder, abilities in enumerate(held):
            for ability in [*(one for one in abilities if one.is_standing()), *lasting[holder]]:
                if takes_in(ability.whom, holder, seat):
                    self._take(ability)
        self.changes_any: bool = any(self._varies) or any(self._bonus)
        """If not, every number is as usual."""

    def _take(self, ability: Ability) -> None:
        # What has been used or set off met its conditions then, and is not asked again.
        conditional = ability.is_standing() and bool(ability.tests)
        if conditional or ability.counted or ability.settings:
            self._varying.append(ability)
            for number in [*ability.changes, *ability.settings]:
                self._varies[number] = True
        else:
            for number, change in ability.changes.items():
                self._bonus[number] += change
        for waiver in ability.waivers:
            self.waives_any = True
            if conditional:
                self._waived_if.setdefault(waiver, []).append(ability)
            else:
                self._waived.add(waiver)

    def varies(self, number: int) -> bool:
        """Whether the number must be asked for with `number_in`."""
        return self._varies[number]

    def number(self, number: int, usual: int) -> int:
        bonus = self._bonus[number]
        return usual if bonus == 0 else self._bounded(number, usual + bonus)

    def number_in(self, situation: Situation, number: int, usual: int) -> int:
        """`set` comes first, with the last card winning, and every `change` is added to that."""
        value, bonus = usual, self._bonus[number]
        for ability in self._varying:
            concerned = number in ability.changes or number in ability.settings
            if concerned and (not ability.is_standing() or ability.applies(situation)):
                value = ability.settings.get(number, value)
                bonus += ability.changes.get(number, 0) * ability.times(situation)
        return usual if value + bonus == usual else self._bounded(number, value + bonus)

    def _bounded(self, number: int, value: int) -> int:
        return max(self._least[number], min(self._most[number], value))

    def may_waive(self, waiver: str) -> bool:
        """Whether `waives` is worth asking."""
        return self.waives_any and (waiver in self._waived or waiver in self._waived_if)

    def waives(self, situation: Situation, waiver: str) -> bool:
        return waiver in self._waived or any(one.applies(situation) for one in self._waived_if.get(waiver, _NONE))

    def set_off_by(self, trigger: str) -> list[Ability]:
        """The holder's abilities that wait for this event. Each still has its `by`, its tests and its limit."""
        return self._triggered.get(trigger, _NONE)
