"""An ability's costs and steps in the rules' own numbers, worked out once."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.core.abilities.ability import Ability, Option, Step
from odyssey.games.hal.schema.vocabulary.deeds import COSTS, EFFECTS

EFFECT_IDS: Final = [effect.id for effect in (*EFFECTS, *COSTS)]
_COST_ORDER: Final = [cost.id for cost in COSTS]
_ONLY_AFTER_AN_ACTION: Final = frozenset(["move", "repair", "open", "cancel", "recover", "disconnect", "draw"])
"""No effect sets these off, so abilities that wait for them cannot loop."""


class Among:
    """Where the crew members whom a step names are to be found."""

    HOLDER: Final = 0
    EVENT: Final = 1
    HERE: Final = 2
    NEARBY: Final = 3
    PHONES: Final = 4
    LEFT_BEHIND: Final = 5
    ANYWHERE: Final = 6


@final
class Whom:
    def __init__(self, among: i64, is_chosen: bool = False, has_holder: bool = False) -> None:
        self.among = among
        self.is_chosen = is_chosen
        """Whether it is one of them, whom the holder chooses."""
        self.has_holder = has_holder


THE_HOLDER: Final = Whom(Among.HOLDER)
_WHOM: Final = {
    "you": THE_HOLDER,
    "that-teammate": Whom(Among.EVENT),
    "teammate": Whom(Among.ANYWHERE, is_chosen=True),
    "teammate-here": Whom(Among.HERE, is_chosen=True),
    "teammate-nearby": Whom(Among.NEARBY, is_chosen=True),
    "teammate-at-phone": Whom(Among.PHONES, is_chosen=True),
    "teammate-left-behind": Whom(Among.LEFT_BEHIND, is_chosen=True),
    "each-teammate": Whom(Among.ANYWHERE),
    "each-teammate-here": Whom(Among.HERE),
    "everyone": Whom(Among.ANYWHERE, has_holder=True),
    "everyone-here": Whom(Among.HERE, has_holder=True),
}


@final
class Deed:
    """One cost or one step."""

    def __init__(self, step: Step, is_cost: bool) -> None:
        value = step.value
        self.step = step
        self.is_cost = is_cost
        self.effect: i64 = EFFECT_IDS.index(step.term)
        self.amount: i64 = (
            sum(value.values()) if isinstance(value, dict) else int(value) if isinstance(value, int) else 1
        )
        self.named: list[str] = list(value) if isinstance(value, dict | list) else []
        """The ids of the cards or spaces that it names."""
        self.actors = _WHOM[step.who]
        self.partner = _WHOM[value] if isinstance(value, str) else THE_HOLDER
        """The other crew member in an effect that takes two."""
        self.chosen = self.actors if self.actors.is_chosen else self.partner
        """Whichever of those the holder chooses, if either."""


@final
class Script:
    def __init__(self, ability: Ability, place: i64) -> None:
        self.ability = ability
        self.place = place
        """On its card, from 0."""
        self.ways: list[list[Deed]] = [_deeds_of(option) for option in ability.options]
        """By option: the costs, and then the steps."""
        could_loop = ability.trigger not in _ONLY_AFTER_AN_ACTION
        self.could_run_out = (
            could_loop or bool(ability.data.keys() & {"limit", "shares-limit"}) or ability.alters_rules()
        )
        """Whether its uses have to be counted."""


def _deeds_of(option: Option) -> list[Deed]:
    """The cards that a cost names are paid before it can take them as any cards."""
    costs = sorted(option.costs, key=lambda cost: _COST_ORDER.index(cost.term))
    return [Deed(cost, True) for cost in costs] + [Deed(step, False) for step in option.steps]
