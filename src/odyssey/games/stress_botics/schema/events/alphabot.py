"""Interact, and what Alphabot does."""

from typing import Literal

from odyssey.core.facts import Told


class EnterHull(Told):
    type: Literal["enter-hull"]
    seat: int
    place: str


class AlphabotBattery(Told):
    type: Literal["alphabot-battery"]
    colour: str
    total: int


class ControlAiCard(Told):
    type: Literal["control-ai-card"]
    seat: int


class ControlSteer(Told):
    type: Literal["control-steer"]
    seat: int


class ServerDraw(Told):
    type: Literal["server-draw"]
    seat: int


class AiCard(Told):
    type: Literal["ai-card"]
    ai_card: str


class Steer(Told):
    type: Literal["steer"]
    heading: str


class Repair(Told):
    type: Literal["repair"]
    seat: int


class Take(Told):
    type: Literal["take"]
    seat: int
    resource: str


class AlphabotDamage(Told):
    type: Literal["alphabot-damage"]
    shields: int
    total: int


class AlphabotShields(Told):
    type: Literal["alphabot-shields"]
    shields: int
    total: int


class AlphabotStores(Told):
    type: Literal["alphabot-stores"]
    resource: str


class AlphabotBox(Told):
    type: Literal["alphabot-box"]
    place: str


class AlphabotStep(Told):
    type: Literal["alphabot-step"]
    place: str


class AlphabotVault(Told):
    type: Literal["alphabot-vault"]
    place: str
    hatch: str


class Surface(Told):
    type: Literal["surface"]
    place: str


class Carried(Told):
    type: Literal["carried"]
    seat: int
    place: str
