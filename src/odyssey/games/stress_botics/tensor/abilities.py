"""The fields for the edition's locks and abilities."""

from typing import final

from mypy_extensions import i64

from odyssey.core.tensors.layout import Layout
from odyssey.core.tensors.sheet import Sheet
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.tensor.betabots import from_viewer, viewers_order


@final
class Abilities:
    def __init__(self, layout: Layout, rules: Ruleset) -> None:
        bots, every = viewers_order(rules), list(rules.repertoire.abilities.values())
        self._kept_boxes = [box for box in range(len(rules.box_cards)) if rules.box_cards[box].is_kept]
        self._asking = [one for one in every if one.trigger or one.moment]
        self._limited = [one for one in self._asking if "limit" in one.data and "turn" not in one.data["limit"]]
        self._altering = [one for one in self._asking if one.alters_rules()]
        kept = [rules.box_ids[box] for box in self._kept_boxes]
        self._locks = layout.declare("locks", "The locks that are shut", rules.lock_ids)
        self._aggressive = layout.declare("alphabot.aggressive", "Whether her AI marker is on aggressive")
        self._in_hand = layout.declare("step.ability", "The ability in hand", [one.id for one in self._asking])
        self._kept = layout.declare("bots.kept", "Each betabot's box cards", bots, kept)
        self._spent = layout.declare(
            "bots.spent", "Its abilities that have reached their limit", bots, [one.id for one in self._limited]
        )
        self._lasting = layout.declare(
            "bots.lasting", "Those whose changes are in force", bots, [one.id for one in self._altering]
        )

    def fill(self, sheet: Sheet, table: Table, viewer: i64) -> None:
        sheet.flag_bits(self._locks, 0, table.shut.bits)
        sheet.flag_if(self._aggressive, 0, table.aggressive)
        if table.agenda:
            sheet.flag(self._in_hand, self._asking.index(table.agenda[0].ability))
        for bot in table.bots:
            row = from_viewer(table.rules, viewer, bot.seat)
            for box in bot.kept:
                sheet.flag_in(self._kept, row, self._kept_boxes.index(box))
            for number in range(len(self._limited)):
                if not bot.usage.allows(self._limited[number]):
                    sheet.flag_in(self._spent, row, number)
            for ability in bot.usage.lasting:
                sheet.flag_in(self._lasting, row, self._altering.index(ability))
