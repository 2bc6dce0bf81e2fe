"""The fields that are read off the table. Each class declares some, and then fills them."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.core.abilities.usage import UNUSED
from odyssey.core.tensors.layout import Field, Layout, numbered
from odyssey.core.tensors.sheet import Sheet
from odyssey.games.hal.rules.abilities import running
from odyssey.games.hal.rules.abilities.effects.effect import Picks
from odyssey.games.hal.rules.pieces.cards import SYSTEM_COUNT
from odyssey.games.hal.rules.pieces.packed import NONE, Hand
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.rules.steps import HAL, OVER, OVER_LIMIT, SPENDING
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.schema.ids import CREW_CARD_IDS, PART_IDS, STEP_IDS, SYSTEM_IDS
from odyssey.games.hal.tensor.decks import Columns, Decks

_PARTS: Final = len(PART_IDS)
# Counts with no limit in the rules are cut off at this.
_SEVERAL: Final = 4


def crew_seats(rules: Ruleset) -> list[str]:
    """A crew member's row is one less than their seat."""
    return numbered(1, rules.players - 1)


def _ability_places(rules: Ruleset) -> list[str]:
    return numbered(0, max([len(character.abilities) for character in rules.everyone.values()]))


@final
class Turn:
    def __init__(self, layout: Layout, rules: Ruleset) -> None:
        seats, crew = numbered(0, rules.players), crew_seats(rules)
        self._seat = layout.declare("seat", "The viewer's seat", seats)
        self._hals_turn = layout.declare("hals-turn", "Whether it is HAL's turn")
        self._opening = layout.declare("opening-turns", "HAL's opening turns to come", most=rules.opening_turns)
        self._monolith = layout.declare("monolith", "The crew seat whose turn it is, or is next", crew)
        self._step = layout.declare("step", "The kind of decision", STEP_IDS)
        self._deciding = layout.declare("deciding", "The seats that decide", seats)
        self._subject = layout.declare("subject", "The crew seat being scanned, targeted or asked", crew)
        self._done = layout.declare("done", "The parts of this crew turn that are done", PART_IDS)
        self._silenced = layout.declare("lip-read", "Whether HAL shows Lip Read")
        self._disconnects = layout.declare("disconnects", "Disconnects made", most=rules.disconnects_to_win)

    def fill(self, sheet: Sheet, table: Table, seat: i64) -> None:
        sheet.flag(self._seat, seat)
        sheet.flag_if(self._hals_turn, 0, table.hals_turn)
        sheet.put(self._opening, 0, table.opening_turns)
        sheet.flag(self._monolith, table.monolith - 1)
        sheet.flag(self._step, table.step)
        sheet.flag(self._deciding, table.decider)
        if table.step == OVER_LIMIT:
            for other in table.deciders():
                sheet.flag(self._deciding, other)
        sheet.flag(self._subject, table.subject - 1)
        if table.done:
            for part in range(i64(_PARTS)):
                sheet.put(self._done, part, table.done[part])
        sheet.flag_if(self._silenced, 0, table.is_lip_reading())
        sheet.put(self._disconnects, 0, table.disconnects)


@final
class Cards:
    def __init__(self, layout: Layout, rules: Ruleset, decks: Decks) -> None:
        self._hals = decks.hals
        hals, piles = decks.hals.labels, ["deck", "discard"]
        self._shown = layout.declare("hal.shown", "HAL's shown cards", hals, most=decks.hals_copies)
        self._hidden = layout.declare("hal.hidden", "HAL's hidden cards, for HAL alone", hals, most=decks.hals_copies)
        self._hidden_count = layout.declare("hal.hidden-count", "How many those are", most=rules.hal_hand_size)
        self._hals_piles = layout.declare("hal.piles", "The sizes of HAL's piles", piles, most=len(rules.hal_cards))
        self._hand = layout.declare("hand", "A crew member's own cards", CREW_CARD_IDS, most=decks.crews_copies)
        self._piles = layout.declare("piles", "The sizes of the crew's piles", piles, most=len(rules.crew_cards))
        self._trash = layout.declare("trash", "The crew's trashed cards", CREW_CARD_IDS, most=decks.crews_copies)

    def fill(self, sheet: Sheet, table: Table, seat: i64) -> None:
        self._count_hals(sheet, self._shown, table.shown)
        if seat == HAL:
            self._count_hals(sheet, self._hidden, table.hidden)
        else:
            hand = table.hands[seat]
            for place in range(i64(len(hand))):
                sheet.add(self._hand, hand.card_at(place))
        sheet.put(self._hidden_count, 0, len(table.hidden))
        sheet.put(self._hals_piles, 0, len(table.hal_deck))
        sheet.put(self._hals_piles, 1, len(table.hal_discard))
        sheet.put(self._piles, 0, len(table.crew_deck))
        sheet.put(self._piles, 1, len(table.crew_discard))
        sheet.flag_bits(self._trash, 0, table.trashed_logic.bits)
        for place in range(i64(len(table.other_trash))):
            sheet.add(self._trash, table.other_trash[place])

    def _count_hals(self, sheet: Sheet, field: Field, cards: Hand) -> None:
        for place in range(i64(len(cards))):
            sheet.add(field, self._hals.of(cards.card_at(place)))


@final
class Ship:
    def __init__(self, layout: Layout, rules: Ruleset) -> None:
        copies, doors = [rules.hal_cards.count(system) for system in range(SYSTEM_COUNT)], rules.ship.door_ids
        self._malfunctions = layout.declare("malfunctions", "Each system's malfunctions", SYSTEM_IDS, most=copies)
        self._terminated = layout.declare("terminated", "The terminated systems", SYSTEM_IDS)
        self._closed = layout.declare("closed", "The closed doors", doors)
        self._opened = layout.declare("opened", "The doors that are open for good", doors)

    def fill(self, sheet: Sheet, table: Table) -> None:
        for system in range(i64(SYSTEM_COUNT)):
            sheet.put(self._malfunctions, system, table.malfunctions[system])
            sheet.flag_if(self._terminated, system, table.is_terminated(system))
        sheet.flag_bits(self._closed, 0, table.closed_doors.bits)
        sheet.flag_bits(self._opened, 0, table.opened_doors.bits)


@final
class Crew:
    def __init__(self, layout: Layout, rules: Ruleset) -> None:
        crew, everyone = crew_seats(rules), list(rules.everyone)
        self._spaces = Columns(rules.ship.space_ids)
        self._cast = bytes([everyone.index(character.id) for character in rules.characters[1:]])
        self._own_space = layout.declare("at", "A crew member's own space", self._spaces.labels)
        self._character = layout.declare("crew.character", "Each crew seat's character", crew, everyone)
        self._at = layout.declare("crew.at", "Each crew seat's space", crew, self._spaces.labels)
        self._held = layout.declare("crew.hand-count", "The size of each hand", crew, most=2 * rules.hand_limit)
        self._used_up = layout.declare(
            "crew.used-up", "Each seat's abilities that have reached a limit", crew, _ability_places(rules)
        )

    def fill(self, sheet: Sheet, table: Table, seat: i64) -> None:
        if seat != HAL:
            sheet.flag(self._own_space, self._spaces.of(table.at[seat]))
        for member in range(1, table.rules.players):
            sheet.flag_in(self._character, member - 1, self._cast[member - 1])
            sheet.flag_in(self._at, member - 1, self._spaces.of(table.at[member]))
            sheet.put(self._held, member - 1, len(table.hands[member]))
            if table.usages[member] is not UNUSED:
                for place, ability in enumerate(table.character(member).abilities):
                    sheet.put_in(self._used_up, member - 1, place, int(not table.usages[member].allows(ability)))


@final
class Abilities:
    """What only an edition with abilities of its own can have under way."""

    def __init__(self, layout: Layout, rules: Ruleset, decks: Decks) -> None:
        crew, places, hals = crew_seats(rules), _ability_places(rules), decks.hals.labels
        self._hals = decks.hals
        self._in_hand = layout.declare("ability.in-hand", "The ability being offered or carried out", crew, places)
        self._lasting = layout.declare("ability.lasting", "The abilities whose changes still last", crew, places)
        self._rounds = layout.declare("ability.rounds-left", "How often its step is still to be done", most=_SEVERAL)
        self._held_up = layout.declare("ability.held-up", "HAL's card that waits for the ability", hals)
        self._looking = layout.declare(
            "ability.looking", "The crew's cards that the viewer chooses among", CREW_CARD_IDS, most=decks.crews_copies
        )
        self._looking_at_hals = layout.declare(
            "ability.looking-at-hals", "The same, for HAL's cards", hals, most=decks.hals_copies
        )
        self._repairing = layout.declare("ability.repairing", "The system of the Repair in hand", SYSTEM_IDS)
        self._next = layout.declare("ability.next-monolith", "Who gets the monolith out of turn", crew)
        self._turns = layout.declare("ability.hals-turns", "Turns owed to HAL", ["extra", "missed"], most=_SEVERAL)

    def fill(self, sheet: Sheet, table: Table, seat: i64) -> None:
        for member in range(1, table.rules.players):
            for ability in table.usages[member].lasting:
                sheet.flag_in(self._lasting, member - 1, table.character(member).abilities.index(ability))
        if table.step == OVER:
            return
        if table.agenda:
            task = table.agenda[0]
            sheet.flag_in(self._in_hand, task.holder - 1, table.character(task.holder).abilities.index(task.ability))
            sheet.put(self._rounds, 0, task.left)
        if table.interrupted is not None and table.interrupted.hals_card != NONE:
            sheet.flag(self._held_up, self._hals.of(table.interrupted.hals_card))
        if seat == table.decider:
            for card in running.sight(table):
                if running.kind_of_choice(table.agenda[0]) == Picks.HALS_CARD:
                    sheet.add(self._looking_at_hals, self._hals.of(card))
                else:
                    sheet.add(self._looking, card)
        sheet.flag_if(self._repairing, table.repairing, table.step == SPENDING)
        sheet.flag(self._next, table.next_monolith - 1)
        sheet.put(self._turns, 0, table.extra_hal_turns)
        sheet.put(self._turns, 1, -table.extra_hal_turns)
