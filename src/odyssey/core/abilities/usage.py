"""How often one player's abilities have been used, and which of their changes are still in force."""

from typing import Final, final

from odyssey.core.abilities.ability import GAME, ROUND, TURN, Ability
from odyssey.core.abilities.schema import UsageData

_PERIODS: Final = [TURN, ROUND, GAME]


@final
class Usage:
    """Never changed once made, so clones share it."""

    def __init__(self, uses: list[dict[str, int]], lasting: list[Ability]) -> None:
        self._uses = uses
        self.lasting = lasting

    def allows(self, ability: Ability, copies: int = 1) -> bool:
        """Each copy of a card that the player holds has its own limit."""
        for period, times in ability.limits.items():
            if self._uses[_PERIODS.index(period)].get(ability.tally, 0) >= times * copies:
                return False
        return True

    def times(self, ability: Ability, period: str) -> int:
        """So far in a period for which the ability has a limit."""
        return self._uses[_PERIODS.index(period)].get(ability.tally, 0)

    def after(self, ability: Ability) -> "Usage":
        """If the ability `alters_rules`, every seat's `Powers` must be worked out again."""
        uses = self._uses.copy()
        for period in ability.limits:
            place = _PERIODS.index(period)
            uses[place] = uses[place] | {ability.tally: uses[place].get(ability.tally, 0) + 1}
        return Usage(uses, [*self.lasting, ability] if ability.alters_rules() else self.lasting)

    def on_getting(self, ability: Ability) -> "Usage":
        """One that does not work at once counts as used up for the turn or the round."""
        uses, place = self._uses.copy(), _PERIODS.index(ability.rests_for)
        uses[place] = uses[place] | {ability.tally: ability.limits[ability.rests_for]}
        return Usage(uses, self.lasting)

    def without(self, ended: Ability) -> "Usage":
        """Every seat's `Powers` must then be worked out again."""
        return Usage(self._uses, [ability for ability in self.lasting if ability is not ended])

    def after_the(self, period: str) -> "Usage":
        """A round's end is a turn's too. If `lasting` shrinks, every seat's `Powers` must be worked out again."""
        ended = _PERIODS.index(period)
        if not (self.lasting or self._uses[0] or self._uses[ended]):
            return self
        uses = [{} if place <= ended else counted for place, counted in enumerate(self._uses)]
        lasting = [ability for ability in self.lasting if _PERIODS.index(ability.lasts) > ended]
        return Usage(uses, lasting) if lasting or uses[1] or uses[2] else UNUSED

    def to_data(self) -> UsageData:
        data: UsageData = {}
        if self._uses[0]:
            data["turn"] = self._uses[0].copy()
        if self._uses[1]:
            data["round"] = self._uses[1].copy()
        if self._uses[2]:
            data["game"] = self._uses[2].copy()
        if self.lasting:
            data["lasting"] = [ability.id for ability in self.lasting]
        return data


UNUSED: Final = Usage([{}, {}, {}], [])


def usage_from(data: UsageData, abilities: dict[str, Ability]) -> Usage:
    """Raises KeyError, with the id, for an ability that the edition lacks."""
    uses = [data.get("turn", {}), data.get("round", {}), data.get("game", {})]
    known = [{abilities[one].id: times for one, times in counted.items()} for counted in uses]
    return Usage(known, [abilities[one] for one in data.get("lasting", [])])
