"""What a card can forbid (15.3). A betabot can always do without any of it, so no ban leaves it stuck."""

from typing import Final

from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.numbers import Ban
from odyssey.games.stress_botics.rules.table import Table

BAN_ON: Final = {
    **dict.fromkeys(["move", "force", "pass"], Ban.MOVING),
    **dict.fromkeys(["mine", "dig"], Ban.MINING),
    **dict.fromkeys(["attack-betabot", "attack-alphabot", "attack-elite", "attack-cylindroid"], Ban.ATTACKING),
    "work-hatch": Ban.HATCH,
    "produce": Ban.PRODUCING,
    "open-box": Ban.BOXES,
    "deliver": Ban.DELIVERING,
    "equip": Ban.EQUIPPING,
    **dict.fromkeys(["boost-slot", "boost-track"], Ban.BOOSTING),
    "use-captive": Ban.CAPTIVES,
    "pick-up": Ban.PICKING_UP,
    "keep": Ban.KEEPING,
}
"""By an action's family."""


def is_banned(table: Table, bot: Betabot, action: Action) -> bool:
    """A move that has paused may always be ended."""
    ban, kind = BAN_ON.get(action.family, ""), table.asked().kind
    if (kind != S.ACT and kind != S.FREE_ACTION and kind != S.DELIVERY) or (ban == Ban.MOVING and table.spent > 0):
        return False
    return table.waives(bot, ban)
