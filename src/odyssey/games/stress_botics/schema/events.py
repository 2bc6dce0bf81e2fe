"""Every event, as a viewer is told of it. Cards, places and goods are ids, and players are seats.

Events carry every change to a hand, a program and a deck, so knowledge can be rebuilt from them: a discarded card goes
to the bottom of its deck, and the other decks are reshuffled only when empty. Slots and offers count from 0.
"""

from typing import Literal, NotRequired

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


class LockOpens(Told):
    type: Literal["lock-opens"]
    lock: str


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


class Talk(Told):
    type: Literal["talk"]
    seat: int


Happened = (
    Deal
    | Secondary
    | Order
    | Round
    | Phase
    | GameOver
    | Score
    | Ship
    | Missed
    | CoreTurns
    | Pressure
    | Produced
    | Flip
    | Spawn
    | Hatch
    | Draw
    | DrawTwo
    | Program
    | Ready
    | Programmed
    | TakeBack
    | Reveal
    | Boost
    | Discard
    | Keep
    | UseCaptive
    | PickUp
    | Stress
    | Calm
    | Damage
    | Shields
    | Battery
    | BatteryLost
    | Store
    | Choose
    | NoRoom
    | Leave
    | Melt
    | Pay
    | PayBattery
    | Move
    | Force
    | Compare
    | Mine
    | CoreFlips
    | Unlock
    | Attack
    | AttackBetabot
    | AttackAlphabot
    | Zap
    | Capture
    | Disintegrate
    | Scrap
    | EliteFalls
    | Produce
    | Activate
    | Arm
    | Disarm
    | OpenBox
    | WorkHatch
    | Buy
    | Waive
    | AlphabotPays
    | Equip
    | Offer
    | NoDelivery
    | Hail
    | DropCargo
    | Load
    | Deliver
    | DeliverAlphabot
    | EnterHull
    | AlphabotBattery
    | ControlAiCard
    | ControlSteer
    | ServerDraw
    | AiCard
    | Steer
    | Repair
    | Take
    | AlphabotDamage
    | AlphabotShields
    | AlphabotStores
    | AlphabotBox
    | AlphabotStep
    | AlphabotVault
    | Surface
    | Carried
    | Shift
    | Convert
    | SlotBattery
    | Explode
    | Laser
    | LaserAlphabot
    | Steal
    | ArmsItself
    | Spread
    | EliteStrikes
    | EliteMoves
    | ItemWorks
    | Ability
    | Points
    | Look
    | Bury
    | Destroyed
    | LockOpens
    | Walk
    | Strike
    | Rob
    | Loot
    | AiMarker
    | Markers
    | CargoCard
    | FillSlot
    | Release
    | UsedUp
    | FreeBoost
    | NewHatch
    | ShipBack
    | BoxCard
)
"""What the rules tell of."""
Event = Happened | Talk
