"""The fields for each betabot's board, and for the viewer's own secrets."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.core.tensors.layout import Layout, numbered
from odyssey.core.tensors.sheet import Sheet
from odyssey.games.stress_botics.rules import scoring
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.rules.view import shown_sizes
from odyssey.games.stress_botics.schema.ids import CYLINDROID_IDS, LETTER_IDS, TANK_IDS, TERM_IDS

RESOURCE_IDS: Final = TERM_IDS[: T.RESOURCES]
COLOUR_IDS: Final = TERM_IDS[: T.CUBES]
# Counts with no limit in the rules are cut off at these.
_MOST_STRESS: Final = 60
_MOST_POINTS: Final = 100
_MOST_CARDS: Final = 12


def viewers_order(rules: Ruleset) -> list[str]:
    return ["own", *[f"+{later}" for later in range(1, rules.players)]]


def from_viewer(rules: Ruleset, viewer: i64, seat: i64) -> i64:
    """A seat's place in `viewers_order`. Nobody stays nobody."""
    if seat == T.NONE:
        return T.NONE
    return seat - viewer if seat >= viewer else seat - viewer + rules.players


@final
class Betabots:
    def __init__(self, layout: Layout, rules: Ruleset) -> None:
        bots, slots = viewers_order(rules), numbered(1, T.PROGRAM_SLOTS)
        track, holds = numbered(1, T.TRACK_LENGTH), numbered(1, T.HOLDS)
        sizes = [size for size in rules.tank_sizes for _ in RESOURCE_IDS]
        self._order = layout.declare("bots.order", "Each betabot's place in turn order", bots, numbered(1, len(bots)))
        self._at = layout.declare("bots.at", "Its place", bots, rules.place_ids)
        self._stress = layout.declare("bots.stress", "Its stress", bots, most=_MOST_STRESS)
        self._shields = layout.declare("bots.shields", "Its shields", bots, most=rules.full_shields)
        self._score = layout.declare(
            "bots.score", f"Its open score, plus {_MOST_STRESS}", bots, most=_MOST_STRESS + _MOST_POINTS
        )
        self._batteries = layout.declare("bots.batteries", "Its track, bottom first", bots, track, COLOUR_IDS)
        self._boost = layout.declare("bots.boost", "The battery in its boost slot", bots, COLOUR_IDS)
        self._tanks = layout.declare("bots.tanks", "What each tank holds", bots, TANK_IDS, RESOURCE_IDS, most=sizes)
        self._melted = layout.declare("bots.melted", "Its tanks that have had their bonus lava", bots, TANK_IDS)
        self._markers = layout.declare("bots.markers", "Its markers", bots, most=rules.markers)
        self._cargo = layout.declare("bots.cargo", "Its cargo cards", bots, LETTER_IDS)
        self._captives = layout.declare("bots.captives", "Each hold's captive", bots, holds, CYLINDROID_IDS[: T.ARMED])
        self._items = layout.declare("bots.items", "Its working items", bots, rules.item_ids)
        self._friendly = layout.declare("bots.friendly", "The vaults that are friendly to it", bots, rules.vault_ids)
        self._slot = layout.declare("bots.slot", "Its slot in play, or the next", bots, slots)
        self._program = layout.declare("bots.program-size", "Its programmed cards, once shown", bots, most=len(slots))
        self._hand = layout.declare("bots.hand-size", "The size of its hand", bots, most=_MOST_CARDS)
        self._ready = layout.declare("bots.ready", "Whether it has finished programming", bots)

    def fill(self, sheet: Sheet, table: Table, viewer: i64) -> None:
        for place in range(len(table.order)):
            bot = table.bots[table.order[place]]
            row = from_viewer(table.rules, viewer, bot.seat)
            sheet.flag_in(self._order, row, place)
            sheet.flag_in(self._at, row, bot.at)
            sheet.put(self._stress, row, bot.stress)
            sheet.put(self._shields, row, bot.shields)
            sheet.put(self._score, row, scoring.open_score(table, bot) + _MOST_STRESS)
            self._fill_stores(sheet, bot, row)
            sheet.put(self._markers, row, bot.markers)
            sheet.flag_bits(self._cargo, row, bot.cargo_cards.bits)
            sheet.flag_bits(self._friendly, row, bot.friendly.counted_from(T.VAULT).bits)
            if bot.slot < T.PROGRAM_SLOTS:
                sheet.flag_in(self._slot, row, bot.slot)
            hand, program = shown_sizes(table, bot, row == 0)
            sheet.put(self._hand, row, hand)
            sheet.put(self._program, row, program)
            sheet.flag_if(self._ready, row, bot.ready)

    def _fill_stores(self, sheet: Sheet, bot: Betabot, row: i64) -> None:
        for position in range(i64(len(bot.batteries))):
            sheet.flag_in(self._batteries, row * T.TRACK_LENGTH + position, bot.batteries[position])
        sheet.flag_in(self._boost, row, bot.boost)
        for tank in range(i64(T.TANKS)):
            if bot.tanks.filled[tank]:
                for resource in range(i64(T.RESOURCES)):
                    sheet.put_in(self._tanks, row * T.TANKS + tank, resource, bot.tanks.count(tank, resource))
        sheet.flag_bits(self._melted, row, bot.melted.bits)
        for hold in range(i64(T.HOLDS)):
            sheet.flag_in(self._captives, row * T.HOLDS + hold, bot.captives[hold])
        for item in bot.items:
            sheet.flag_in(self._items, row, item)


@final
class Secrets:
    def __init__(self, layout: Layout, rules: Ruleset) -> None:
        self._hand = layout.declare("hand", "The viewer's hand", rules.card_ids)
        self._program = layout.declare("program", "Its program", numbered(1, T.PROGRAM_SLOTS), rules.card_ids)
        self._secondary = layout.declare("secondary", "Its secondary objective", rules.secondary_ids)

    def fill(self, sheet: Sheet, own: Betabot) -> None:
        for card in own.hand.cards:
            sheet.flag(self._hand, card)
        for slot in range(len(own.program)):
            sheet.flag_in(self._program, slot, own.program[slot])
        sheet.flag(self._secondary, own.secondary)
