"""Every event, as a viewer is told of it. Cards, places and goods are ids, and players are seats.

Events carry every change to a hand, a program and a deck, so knowledge can be rebuilt from them: a discarded card goes
to the bottom of its deck, and the other decks are reshuffled only when empty. Slots and offers count from 0.
"""

from typing import Literal

from odyssey.core.facts import Told
from odyssey.games.stress_botics.schema.events import (
    abilities,
    alphabot,
    betabots,
    cards,
    cylindroids,
    deeds,
    deliveries,
    rounds,
)


class Talk(Told):
    type: Literal["talk"]
    seat: int


Happened = (
    rounds.Deal
    | rounds.Secondary
    | rounds.Order
    | rounds.Round
    | rounds.Phase
    | rounds.GameOver
    | rounds.Score
    | rounds.Ship
    | rounds.Missed
    | rounds.CoreTurns
    | rounds.Pressure
    | rounds.Produced
    | rounds.Flip
    | rounds.Spawn
    | rounds.Hatch
    | cards.Draw
    | cards.DrawTwo
    | cards.Program
    | cards.Ready
    | cards.Programmed
    | cards.TakeBack
    | cards.Reveal
    | cards.Boost
    | cards.Discard
    | cards.Keep
    | cards.UseCaptive
    | cards.PickUp
    | betabots.Stress
    | betabots.Calm
    | betabots.Damage
    | betabots.Shields
    | betabots.Battery
    | betabots.BatteryLost
    | betabots.Store
    | betabots.Choose
    | betabots.NoRoom
    | betabots.Leave
    | betabots.Melt
    | betabots.Pay
    | betabots.PayBattery
    | deeds.Move
    | deeds.Force
    | deeds.Compare
    | deeds.Mine
    | deeds.CoreFlips
    | deeds.Unlock
    | deeds.Attack
    | deeds.AttackBetabot
    | deeds.AttackAlphabot
    | deeds.Zap
    | deeds.Capture
    | deeds.Disintegrate
    | deeds.Scrap
    | deeds.EliteFalls
    | deeds.Produce
    | deeds.Activate
    | deeds.Arm
    | deeds.Disarm
    | deeds.OpenBox
    | deeds.WorkHatch
    | deeds.Buy
    | deeds.Waive
    | deeds.AlphabotPays
    | deeds.Equip
    | deeds.Offer
    | deliveries.NoDelivery
    | deliveries.Hail
    | deliveries.DropCargo
    | deliveries.Load
    | deliveries.Deliver
    | deliveries.DeliverAlphabot
    | alphabot.EnterHull
    | alphabot.AlphabotBattery
    | alphabot.ControlAiCard
    | alphabot.ControlSteer
    | alphabot.ServerDraw
    | alphabot.AiCard
    | alphabot.Steer
    | alphabot.Repair
    | alphabot.Take
    | alphabot.AlphabotDamage
    | alphabot.AlphabotShields
    | alphabot.AlphabotStores
    | alphabot.AlphabotBox
    | alphabot.AlphabotStep
    | alphabot.AlphabotVault
    | alphabot.Surface
    | alphabot.Carried
    | betabots.Shift
    | betabots.Convert
    | betabots.SlotBattery
    | cylindroids.Explode
    | cylindroids.Laser
    | cylindroids.LaserAlphabot
    | cylindroids.Steal
    | cylindroids.ArmsItself
    | cylindroids.Spread
    | cylindroids.EliteStrikes
    | cylindroids.EliteMoves
    | abilities.ItemWorks
    | abilities.Ability
    | abilities.Points
    | abilities.Look
    | abilities.Bury
    | abilities.Destroyed
    | rounds.LockOpens
    | cylindroids.Walk
    | cylindroids.Strike
    | cylindroids.Rob
    | cylindroids.Loot
    | abilities.AiMarker
    | abilities.Markers
    | abilities.CargoCard
    | abilities.FillSlot
    | abilities.Release
    | abilities.UsedUp
    | abilities.FreeBoost
    | abilities.NewHatch
    | abilities.ShipBack
    | abilities.BoxCard
)
"""What the rules tell of."""
Event = Happened | Talk
