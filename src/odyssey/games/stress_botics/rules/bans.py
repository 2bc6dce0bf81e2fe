"""What a card can forbid (15.3). A betabot can always do without any of it, so no ban leaves it stuck."""

from typing import Final

from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules.actions.action import Action
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.numbers import Waiver
from odyssey.games.stress_botics.rules.table import Table

BAN_ON: Final = {
    **dict.fromkeys(["move", "force", "pass"], Waiver.NO_MOVING),
    **dict.fromkeys(["mine", "dig"], Waiver.NO_MINING),
    **dict.fromkeys(["attack-betabot", "attack-alphabot", "attack-elite", "attack-cylindroid"], Waiver.NO_ATTACKING),
    "work-hatch": Waiver.NO_HATCH,
    "produce": Waiver.NO_PRODUCING,
    "open-box": Waiver.NO_BOXES,
    "deliver": Waiver.NO_DELIVERING,
    "equip": Waiver.NO_EQUIPPING,
    **dict.fromkeys(["boost-slot", "boost-track"], Waiver.NO_BOOSTING),
    "use-captive": Waiver.NO_CAPTIVES,
    "pick-up": Waiver.NO_PICKING_UP,
    "keep": Waiver.NO_KEEPING,
}
"""By an action's family."""


def is_banned(table: Table, bot: Betabot, action: Action) -> bool:
    """A move that has paused may always be ended."""
    ban, kind = BAN_ON.get(action.family, ""), table.asked().kind
    if (kind != S.ACT and kind != S.FREE_ACTION and kind != S.DELIVERY) or (
        ban == Waiver.NO_MOVING and table.spent > 0
    ):
        return False
    return table.waives(bot, ban)
