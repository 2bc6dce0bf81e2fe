"""What a game lets its cards speak of. A game declares one `Vocabulary`, and its rules give each term its meaning."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Final, TypeAlias

from pydantic import BeforeValidator, Field

from odyssey.core.editions.model import Id

Value: TypeAlias = bool | int | str | list[str] | dict[str, int]
"""What is typed after a term, such as the 2 of `draw = 2`."""
Names: TypeAlias = Mapping[str, Mapping[str, str]]
"""For each kind of thing that an edition names, such as "space": each id, and what the table calls it."""

YOU: Final = "you"
Amount = Annotated[int, Field(ge=1, le=12)]
OneOrMore: Final = BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value])
"""Lets a list of one be typed without its brackets."""


def one_of(kind: str) -> object:
    """The type of an id that the edition must know, among its `Names` of that kind."""
    return Annotated[Id, Field(json_schema_extra={"x-names": kind})]


def any_of(kind: str) -> object:
    """The type of a list of such ids."""
    return Annotated[list[one_of(kind)], Field(min_length=1, max_length=24), OneOrMore]  # type: ignore[misc]


@dataclass(frozen=True)
class Term:
    """A word of the language.

    `says` is its clause on a card. In it, `{}` is the typed value, and `{a card|{} cards}` follows whether that is 1.
    """

    id: str
    says: str
    rule: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class Number(Term):
    """One of the rules' numbers. It says what it is: "hand limit". No card takes it outside its bounds."""

    least: int = 0
    most: int = 99


@dataclass(frozen=True)
class Waiver(Term):
    """A named condition of the rules. It says what then holds: "you may Give from any space"."""


@dataclass(frozen=True)
class Ban(Term):
    """A right that a card can take away: "you cannot attack". The rules ask for it as they ask for a waiver."""


@dataclass(frozen=True)
class Trigger(Term):
    """An event. `says` follows "When": "you repair". `of_another` is the same of somebody else: "{} repairs"."""

    of_another: str = ""
    """Empty for an event that is nobody's, such as the start of a round."""


@dataclass(frozen=True)
class Moment(Term):
    """When an ability can be used, and what that uses up: "in place of moving"."""

    has_uses: bool = False
    """Whether it uses up an action, whose own uses are then the ability's limit."""


@dataclass(frozen=True)
class Condition(Term):
    """Something that is so or not: "you are at {}". It must not read a `Number`, which may hang on it."""

    takes: object = bool
    events: tuple[str, ...] = ()
    """If it asks about what has just happened, the triggers with which it can be used."""
    secret: bool = False
    """Whether it reads what the others cannot see. Only an ability that its holder uses, or a score, may ask it."""


@dataclass(frozen=True)
class Count(Term):
    """Something to count: "{captive|captives} that you hold". It is a condition too, and must not read a `Number`."""

    events: tuple[str, ...] = ()
    secret: bool = False
    is_so: str = ""
    """As a condition, where "so many of them" would read badly: "the pressure is {}"."""


@dataclass(frozen=True)
class Effect(Term):
    """Something to do or to pay. It is an order that fits anyone, with no "you" in it: "draw {} {card|cards}"."""

    takes: object = Amount
    by_hand: tuple[Value, ...] = ()
    """The values with which the holder of a card that is resolved by hand may do it."""
    to_another: str = ""
    """Where "have a rival do it" would read badly: "take {} from {who}"."""
    spends_the_card: bool = False


@dataclass(frozen=True)
class Target(Term):
    """Who does an effect, seen from the card's holder: "each rival", "a teammate of your choice"."""

    events: tuple[str, ...] = ()


@dataclass(frozen=True)
class Vocabulary:
    numbers: tuple[Number, ...]
    waivers: tuple[Waiver, ...]
    triggers: tuple[Trigger, ...]
    moments: tuple[Moment, ...]
    """The first costs nothing, and is the one meant where a card names none."""
    conditions: tuple[Condition, ...]
    counts: tuple[Count, ...]
    effects: tuple[Effect, ...]
    costs: tuple[Effect, ...]
    targets: tuple[Target, ...]
    """Those other than "you"."""
    fellow: str
    """What a holder calls the others whom `others` and `everyone` take in: "teammate" or "rival"."""
    cards_arrive: bool = False
    """Whether cards with abilities are got during play."""
    bans: tuple[Ban, ...] = ()

    def number_place(self, number: str) -> int:
        return [term.id for term in self.numbers].index(number)
