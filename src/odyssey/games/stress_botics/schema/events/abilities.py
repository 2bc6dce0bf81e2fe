"""Abilities, and the effects that only a card has."""

from typing import Literal, NotRequired

from odyssey.core.facts import Told


class ItemWorks(Told):
    type: Literal["item-works"]
    seat: int
    item: str


class Ability(Told):
    type: Literal["ability"]
    seat: int
    card: str
    by_hand: bool


class Points(Told):
    type: Literal["points"]
    seat: int
    points: int


class Look(Told):
    type: Literal["look"]
    seat: int
    deck: str
    card: NotRequired[str]
    """Seen by that seat alone."""


class Bury(Told):
    type: Literal["bury"]
    deck: str


class Destroyed(Told):
    type: Literal["destroyed"]
    thing: str
    place: str


class AiMarker(Told):
    type: Literal["ai-marker"]
    marker: str


class Markers(Told):
    type: Literal["markers"]
    seat: int
    count: int


class CargoCard(Told):
    type: Literal["cargo-card"]
    seat: int
    letter: str


class FillSlot(Told):
    type: Literal["fill-slot"]
    seat: int
    colour: str


class Release(Told):
    type: Literal["release"]
    seat: int
    thing: str


class UsedUp(Told):
    type: Literal["used-up"]
    seat: int
    card: str


class FreeBoost(Told):
    type: Literal["free-boost"]
    seat: int


class NewHatch(Told):
    type: Literal["new-hatch"]
    hatch: str


class ShipBack(Told):
    type: Literal["ship-back"]
    ship: str
    step: int


class BoxCard(Told):
    type: Literal["box-card"]
    seat: int
    box: str
