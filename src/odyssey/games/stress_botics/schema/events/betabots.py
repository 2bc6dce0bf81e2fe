"""A betabot's stress, shields, batteries and tanks."""

from typing import Literal

from odyssey.core.facts import Told


class Stress(Told):
    type: Literal["stress"]
    seat: int
    count: int
    total: int


class Calm(Told):
    type: Literal["calm"]
    seat: int
    count: int
    total: int


class Damage(Told):
    type: Literal["damage"]
    seat: int
    shields: int
    total: int


class Shields(Told):
    type: Literal["shields"]
    seat: int
    shields: int
    total: int


class Battery(Told):
    type: Literal["battery"]
    seat: int
    colour: str


class BatteryLost(Told):
    type: Literal["battery-lost"]
    seat: int
    colour: str


class Store(Told):
    type: Literal["store"]
    seat: int
    count: int
    resource: str
    tank: str


class Choose(Told):
    type: Literal["choose"]
    seat: int
    goods: str


class NoRoom(Told):
    type: Literal["no-room"]
    seat: int
    goods: str
    count: int


class Leave(Told):
    type: Literal["leave"]
    seat: int
    count: int
    resource: str


class Melt(Told):
    type: Literal["melt"]
    seat: int
    resources: int
    tank: str
    bonus: int


class Pay(Told):
    type: Literal["pay"]
    seat: int
    count: int
    resource: str
    tank: str


class PayBattery(Told):
    type: Literal["pay-battery"]
    seat: int
    colour: str


class Shift(Told):
    type: Literal["shift"]
    seat: int
    resource: str
    from_tank: str
    tank: str


class Convert(Told):
    type: Literal["convert"]
    seat: int
    goods: str


class SlotBattery(Told):
    type: Literal["slot-battery"]
    seat: int
    colour: str
    position: int
