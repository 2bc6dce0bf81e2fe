"""What is done with Move, Mine and Connect."""

from typing import Literal, NotRequired

from odyssey.core.facts import Told


class Move(Told):
    type: Literal["move", "pass"]
    seat: int
    start: str
    place: str
    path: list[str]
    """Every place on the way, both ends included."""
    forced: bool


class Force(Told):
    type: Literal["force"]
    seat: int


class Compare(Told):
    type: Literal["compare"]
    seat: int
    other: int
    mood: str


class Mine(Told):
    type: Literal["mine"]
    seat: int
    place: str
    resource: NotRequired[str]
    """What is dug out of a tunnel."""


class CoreFlips(Told):
    type: Literal["core-flips"]
    tick: int


class Unlock(Told):
    type: Literal["unlock"]
    place: str


class Attack(Told):
    type: Literal["attack"]
    seat: int
    thing: str
    place: str


class AttackBetabot(Told):
    type: Literal["attack-betabot"]
    seat: int
    other: int


class AttackAlphabot(Told):
    type: Literal["attack-alphabot"]
    seat: int


class Zap(Told):
    type: Literal["zap"]
    seat: int
    other: int


class Capture(Told):
    type: Literal["capture"]
    seat: int
    thing: str
    hold: int


class Disintegrate(Told):
    type: Literal["disintegrate"]
    seat: int
    thing: str


class Scrap(Told):
    type: Literal["scrap"]
    seat: int
    thing: str
    offer: int


class EliteFalls(Told):
    type: Literal["elite-falls"]
    seat: int


class Produce(Told):
    type: Literal["produce"]
    seat: int
    place: str
    offer: int


class Activate(Told):
    type: Literal["activate"]
    seat: int
    item: str


class Arm(Told):
    type: Literal["arm"]
    seat: int
    place: str


class Disarm(Told):
    type: Literal["disarm"]
    seat: int
    place: str


class OpenBox(Told):
    type: Literal["open-box"]
    seat: int
    place: str
    box: str


class WorkHatch(Told):
    type: Literal["work-hatch"]
    seat: int
    hatch: str


class Buy(Told):
    type: Literal["buy"]
    seat: int
    item: str


class Waive(Told):
    type: Literal["waive"]
    seat: int
    goods: str


class AlphabotPays(Told):
    type: Literal["alphabot-pays"]
    resource: str
    seat: int


class Equip(Told):
    type: Literal["equip"]
    seat: int
    item: str
    slot: int
    covered: str | None


class Offer(Told):
    type: Literal["offer"]
    item: str
