"""A position as plain data. Any key may be left out, and `positions/keys.py` says what each means.

A view has all the public keys, and so is read by the same code.
"""

from collections.abc import Mapping, Sequence

from typing_extensions import ReadOnly, TypedDict

from odyssey.core.abilities.schema import UsageData
from odyssey.games.stress_botics.schema.view import CylindroidView, Shifted, StepView, TaskView, TurnView


class WrittenCore(TypedDict, total=False):
    side: ReadOnly[str]
    tick: ReadOnly[int]
    lava: ReadOnly[int]


class WrittenVault(TypedDict, total=False):
    flipped: ReadOnly[bool]
    loose: ReadOnly[Sequence[str]]


class WrittenShip(TypedDict, total=False):
    step: ReadOnly[int]
    demands: ReadOnly[int]
    objective: ReadOnly[str]


class WrittenHatch(TypedDict, total=False):
    tile: ReadOnly[str]
    open: ReadOnly[bool]


class WrittenElite(TypedDict, total=False):
    at: ReadOnly[str]
    hits: ReadOnly[int]


class WrittenAlphabot(TypedDict, total=False):
    vault: ReadOnly[str]
    at: ReadOnly[str]
    heading: ReadOnly[str]
    sidestepped: ReadOnly[bool]
    shields: ReadOnly[int]
    batteries: ReadOnly[Mapping[str, int]]
    tank: ReadOnly[Sequence[str]]
    delivered_by: ReadOnly[int | None]
    marker: ReadOnly[str]
    card: ReadOnly[str | None]


class WrittenOffers(TypedDict, total=False):
    standby: ReadOnly[str | None]
    server: ReadOnly[Sequence[str | None]]
    board: ReadOnly[Sequence[str | None]]
    loose: ReadOnly[Sequence[Sequence[str]]]


class WrittenDelivery(TypedDict):
    ship: ReadOnly[str]
    letter: ReadOnly[str]
    cargo: ReadOnly[Sequence[str]]


class OpenBetabot(TypedDict, total=False):
    at: ReadOnly[str]
    stress: ReadOnly[int]
    shields: ReadOnly[int]
    batteries: ReadOnly[Sequence[str]]
    boost: ReadOnly[str | None]
    tanks: ReadOnly[Sequence[Sequence[str]]]
    hazard: ReadOnly[Sequence[str]]
    melted: ReadOnly[Sequence[str]]
    markers: ReadOnly[int]
    cargo: ReadOnly[Sequence[str]]
    deliveries: ReadOnly[Sequence[WrittenDelivery]]
    captives: ReadOnly[Sequence[str | None]]
    items: ReadOnly[Sequence[str | None]]
    covered: ReadOnly[Sequence[str]]
    kept: ReadOnly[Sequence[str]]
    bonus: ReadOnly[int]
    usage: ReadOnly[UsageData]
    friendly: ReadOnly[Sequence[str]]
    slot: ReadOnly[int]
    ready: ReadOnly[bool]


class WrittenBetabot(OpenBetabot, total=False):
    hand: ReadOnly[list[str] | int]
    program: ReadOnly[list[str] | int]
    secondary: ReadOnly[str]


class WrittenPending(TypedDict, total=False):
    next: ReadOnly[int]
    steps: ReadOnly[Sequence[StepView]]
    agenda: ReadOnly[Sequence[TaskView]]
    turn: ReadOnly[TurnView | None]
    bill: ReadOnly[Mapping[str, int]]
    cargo: ReadOnly[Sequence[str]]
    shifted: ReadOnly[Sequence[Shifted]]


class OpenPosition(TypedDict, total=False):
    round: ReadOnly[int]
    phase: ReadOnly[str]
    order: ReadOnly[Sequence[int]]
    event: ReadOnly[str | None]
    letters: ReadOnly[Sequence[str]]
    pressure: ReadOnly[int]
    core: ReadOnly[WrittenCore]
    vaults: ReadOnly[Mapping[str, WrittenVault]]
    tunnels: ReadOnly[Mapping[str, Sequence[str]]]
    locks: ReadOnly[Sequence[str]]
    ships: ReadOnly[Mapping[str, WrittenShip]]
    hatch: ReadOnly[WrittenHatch]
    belt: ReadOnly[Sequence[str]]
    cylindroids: ReadOnly[Sequence[CylindroidView]]
    boxes: ReadOnly[Sequence[str]]
    elite: ReadOnly[WrittenElite | None]
    alphabot: ReadOnly[WrittenAlphabot]
    offers: ReadOnly[WrittenOffers]
    used: ReadOnly[Mapping[str, Sequence[str]]]
    bots: ReadOnly[Sequence[OpenBetabot]]
    pending: ReadOnly[WrittenPending]


class WrittenPosition(OpenPosition, total=False):
    decks: ReadOnly[Mapping[str, Sequence[str]]]
    bots: ReadOnly[Sequence[WrittenBetabot]]
