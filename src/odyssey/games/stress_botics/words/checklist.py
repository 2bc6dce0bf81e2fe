"""The conditions of a delivery (10.2), one by one, for refusals and for the planner."""

from typing import NamedTuple

from ..rules import delivery
from ..rules import terms as T
from ..rules.betabot import Betabot
from ..rules.events import counted
from ..rules.table import Table


class Condition(NamedTuple):
    id: str
    met: bool
    text: str
    """How things stand, met or not."""


def conditions(table: Table, bot: Betabot, ship: int, letter: int) -> list[Condition]:
    """Stress counts as met if discarding cargo cards would do; shields and batteries are then what would be left."""
    box = table.box
    name, sign = T.SHIP_IDS[ship], T.LETTER_IDS[letter]
    limit = delivery.stress_limit(table, bot, ship, letter)
    drops = delivery.drops_needed(table, bot, ship, letter, bot.stress)
    can_drop = drops <= delivery.spare_cargo_cards(bot, letter) and (
        not drops or bot.shields > drops * box.drop_shields
    )
    shields = bot.shields - (drops * box.drop_shields if can_drop else 0)
    batteries = min(len(bot.batteries), box.battery_room[shields])
    stress = f"your stress is {bot.stress}, and the limit is {limit}"
    if drops:
        stress += f": {counted(drops, 'cargo card')} would have to go" if can_drop else ", too far for your cargo cards"
    here = table.ship_steps[ship] == box.ships[ship].steps[letter]
    free = not table.marked >> (ship * 3 + letter) & 1
    card = bool(bot.cargo_cards >> letter & 1)
    cargo = delivery.has_cargo(bot, delivery.objective_of(table, ship), batteries)
    track = f"your track has {batteries} of the {box.delivery_batteries} batteries needed"
    enough = batteries >= box.delivery_batteries
    return [
        Condition("ship", here, f"the {name} is {'' if here else 'not '}on {sign}"),
        Condition(
            "demand", table.demands[ship] > 0, f"the {name} has {'a' if table.demands[ship] else 'no'} demand left"
        ),
        Condition("space", free, f"the {name}'s space {sign} {'is free' if free else 'already has a marker'}"),
        Condition("stress", can_drop, stress),
        Condition("cargo-card", card, f"you {'hold' if card else 'no longer hold'} cargo card {sign}"),
        Condition("marker", bot.markers > 0, f"you have {'a' if bot.markers else 'no'} delivery marker"),
        Condition("shields", shields > 0, f"you have {'a' if shields else 'no'} shield"),
        Condition("batteries", enough, "your track has enough batteries" if enough else track),
        Condition("cargo", cargo, f"you carry {'something' if cargo else 'nothing'} that the {name} takes"),
    ]
