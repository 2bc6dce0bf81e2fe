"""What the cylindroids and the elite do."""

from typing import Literal

from odyssey.core.facts import Told


class Explode(Told):
    type: Literal["explode"]
    place: str


class Laser(Told):
    type: Literal["laser"]
    place: str
    seat: int


class LaserAlphabot(Told):
    type: Literal["laser-alphabot"]
    place: str


class Steal(Told):
    type: Literal["steal"]
    place: str
    resource: str
    seat: int
    tank: str


class ArmsItself(Told):
    type: Literal["arms-itself"]
    place: str


class Spread(Told):
    type: Literal["spread"]
    start: str
    thing: str
    place: str | None


class EliteStrikes(Told):
    type: Literal["elite-strikes"]
    seat: int


class EliteMoves(Told):
    type: Literal["elite-moves"]
    place: str


class Walk(Told):
    type: Literal["walk"]
    thing: str
    start: str
    place: str


class Strike(Told):
    type: Literal["strike"]
    seat: int
    thing: str
    place: str


class Rob(Told):
    type: Literal["rob"]
    seat: int
    thing: str
    place: str
    goods: str


class Loot(Told):
    type: Literal["loot"]
    thing: str
    source: str
    resource: str
