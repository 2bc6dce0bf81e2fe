"""Deliveries."""

from typing import Literal

from odyssey.core.facts import Told


class NoDelivery(Told):
    type: Literal["no-delivery"]
    seat: int


class Hail(Told):
    type: Literal["hail"]
    seat: int
    ship: str


class DropCargo(Told):
    type: Literal["drop-cargo"]
    seat: int
    letter: str


class Load(Told):
    type: Literal["load"]
    seat: int
    count: int
    goods: str
    tank: str | None


class Deliver(Told):
    type: Literal["deliver"]
    seat: int
    ship: str
    letter: str
    points: int


class DeliverAlphabot(Told):
    type: Literal["deliver-alphabot"]
    seat: int
    points: int
