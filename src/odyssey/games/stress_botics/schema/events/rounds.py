"""The set-up, the course of a round, what an event card does, and the end."""

from typing import Literal

from odyssey.core.facts import Told


class Deal(Told):
    type: Literal["deal"]
    seat: int
    card: str


class Secondary(Told):
    """Seen by that seat alone."""

    type: Literal["secondary"]
    seat: int
    secondary: str


class Order(Told):
    type: Literal["order"]
    order: list[int]


class Round(Told):
    type: Literal["round"]
    round: int
    event: str


class Phase(Told):
    type: Literal["phase"]
    phase: str


class GameOver(Told):
    type: Literal["game-over"]


class Score(Told):
    type: Literal["score"]
    seat: int
    points: int
    secondary: str


class Ship(Told):
    type: Literal["ship"]
    ship: str
    step: int
    letter: str | None


class Missed(Told):
    type: Literal["missed"]
    ship: str


class CoreTurns(Told):
    type: Literal["core-turns"]
    way: str
    tick: int


class Pressure(Told):
    type: Literal["pressure"]
    pressure: int


class Produced(Told):
    type: Literal["produced"]
    resource: str
    source: str


class Flip(Told):
    type: Literal["flip"]
    place: str
    side: str


class Spawn(Told):
    type: Literal["spawn"]
    thing: str
    place: str | None


class Hatch(Told):
    type: Literal["hatch"]
    open: bool


class LockOpens(Told):
    type: Literal["lock-opens"]
    lock: str
