"""Drawing, programming and playing action cards."""

from typing import Literal, NotRequired

from odyssey.core.facts import Told


class Draw(Told):
    type: Literal["draw"]
    seat: int
    card: str
    top: str | None


class DrawTwo(Told):
    type: Literal["draw-two"]
    seat: int
    deck: str


class Program(Told):
    """Seen by that seat alone."""

    type: Literal["program"]
    seat: int
    card: str
    slot: int


class Ready(Told):
    type: Literal["ready"]
    seat: int


class Programmed(Told):
    type: Literal["programmed"]
    seat: int
    cards: int


class TakeBack(Told):
    type: Literal["take-back"]
    seat: int
    slot: int
    card: NotRequired[str]
    """Seen by that seat alone."""


class Reveal(Told):
    type: Literal["reveal"]
    seat: int
    card: str
    slot: int


class Boost(Told):
    type: Literal["boost"]
    seat: int
    colour: str
    supply: str


class Discard(Told):
    type: Literal["discard"]
    seat: int
    card: str


class Keep(Told):
    type: Literal["keep"]
    seat: int
    card: str


class UseCaptive(Told):
    type: Literal["use-captive"]
    seat: int
    thing: str
    hold: int


class PickUp(Told):
    type: Literal["pick-up"]
    seat: int
    resource: str
    place: str
