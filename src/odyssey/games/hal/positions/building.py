"""Putting everything where a position says, dealing what it leaves out, and refusing what cannot occur."""

from collections import Counter

from odyssey.core.errors import quoted
from odyssey.core.game import Game
from odyssey.core.streams import Streams
from odyssey.games.hal.positions.pending import check_hands, resume
from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.pieces.cards import LIP_READ, LOGIC_COUNT, OPEN_CARD, RUN_LENGTH, separate_runs
from odyssey.games.hal.rules.pieces.packed import set_of
from odyssey.games.hal.rules.pieces.ship import POD
from odyssey.games.hal.rules.referee import Referee
from odyssey.games.hal.rules.setup import random_crew_seat, starting_hand
from odyssey.games.hal.rules.steps import NO_ENDING, OVER, SHOWING, SHRINKING
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.tabletop import CREW_STREAM, HAL_STREAM
from odyssey.games.hal.rules.under_way import take_up_usage
from odyssey.games.hal.schema.ids import CREW_CARD_IDS, SYSTEM_IDS
from odyssey.games.hal.schema.position import DOOR_STATES, HalPart, Position, Unknown, impossible
from odyssey.games.hal.state import HalState, bare_state


class _Box:
    """The cards of one deck that have not been placed yet."""

    def __init__(self, cards: list[int], ids: list[str]) -> None:
        self._copies = Counter(cards)
        self._ids = ids
        self._homes: dict[int, list[str]] = {}
        self.left = list(cards)

    def place(self, key: str, cards: list[int] | None) -> list[int]:
        for card in cards or []:
            homes = self._homes.setdefault(card, [])
            if card not in self.left:
                copies = self._copies[card]
                elsewhere = [home for home in dict.fromkeys(homes) if home != key]
                cause = f"too many {self._ids[card]} cards: there {'is' if copies == 1 else 'are'} only {copies}"
                raise impossible(key, f"{cause}, counting {' and '.join(elsewhere)}" if elsewhere else cause)
            homes.append(key)
            self.left.remove(card)
        return list(cards or [])

    def deal(self, count: int, but_not: int | None = None) -> list[int]:
        """Up to `count` cards from the top."""
        dealt = [card for card in reversed(self.left) if card != but_not][: max(count, 0)]
        for card in dealt:
            self._take_top_copy(card)
        return dealt

    def deal_unknown(self, key: str, pile: list[int] | None) -> list[int]:
        """The cards for a pile that is given only by its size; none for any other."""
        if not isinstance(pile, Unknown):
            return []
        if pile.size > len(self.left):
            raise impossible(key, f"there are not {pile.size} cards left to deal")
        return self.deal(pile.size)

    def _take_top_copy(self, card: int) -> None:
        del self.left[len(self.left) - 1 - self.left[::-1].index(card)]


def build_state(game: Game, referee: Referee, position: Position, streams: Streams) -> HalState:
    table = bare_state(game, referee, streams)
    _place_ship(table, position)
    if table.rules.is_usual:
        _place_trash(table, position)
    else:
        _place_any_trash(table, position)
    _note_abilities_used(table, position)
    table.ending = _ending(table)
    _check_hal_size(table, position.hal.size)
    _place_hals_cards(table, position)
    _place_crew_cards(table, position)
    table.monolith = position.monolith or random_crew_seat(table)
    resume(referee, table, position)
    if table.rules.is_usual:
        check_hands(table)
    else:
        _check_hal_holds_no_more(table)
    return table


def _place_ship(table: Table, position: Position) -> None:
    for door, state in position.doors.items():
        if DOOR_STATES[state] == "closed":
            table.closed_doors = table.closed_doors.plus(door)
        else:
            table.opened_doors = table.opened_doors.plus(door)
    for place, member in enumerate(position.crew):
        if member.at == POD and table.rules.is_usual and not table.has_room_for(place + 1, POD):
            raise impossible(f"crew[{place}].at", "the pod holds only one crew member (rule 2.3)")
        if member.at is not None:
            table.at[place + 1] = member.at
    for system, system_id in enumerate(SYSTEM_IDS):
        count = getattr(position.malfunctions, system_id)
        _Box(table.rules.hal_cards, table.rules.hal_card_ids).place(f"malfunctions.{system_id}", [system] * count)
        table.malfunctions[system] = count


def _place_trash(table: Table, position: Position) -> None:
    _check_hals_trash(table, position)
    trash, opened = position.crew_cards.trash, len(table.opened_doors)
    table.other_trash = bytes([OPEN_CARD] * opened)
    if trash is None:
        return
    logic = [card for card in trash if card < LOGIC_COUNT]
    for card in trash:
        if card >= LOGIC_COUNT and card != OPEN_CARD:
            raise impossible("crew_cards.trash", f"{CREW_CARD_IDS[card]} is never trashed")
    if trash.count(OPEN_CARD) != opened:
        raise impossible("crew_cards.trash", f"it must hold one open card for each of the opened doors: {opened}")
    table.trashed_logic = set_of(logic)
    table.disconnects = separate_runs(table.trashed_logic)
    if len(logic) != table.disconnects * RUN_LENGTH:
        raise impossible("crew_cards.trash", "its logic cards must make whole runs of three, each card once (rule 6.9)")
    if table.disconnects > table.rules.disconnects_to_win:
        raise impossible("crew_cards.trash", f"the game ends at Disconnect {table.rules.disconnects_to_win}")


def _place_any_trash(table: Table, position: Position) -> None:
    """Abilities can trash any card, and open doors or make Disconnects without the usual ones."""
    table.hals_other_trash = bytes((Counter(position.hal.trash) - Counter(table.door_cards_played())).elements())
    _check_hals_trash(table, position)
    trash = position.crew_cards.trash or []
    _Box(table.rules.crew_cards, CREW_CARD_IDS).place("crew_cards.trash", trash)
    table.trashed_logic = set_of([card for card in trash if card < LOGIC_COUNT])
    table.other_trash = bytes([card for card in trash if card >= LOGIC_COUNT])
    size = position.hal.size
    disconnects = len(table.trashed_logic) // RUN_LENGTH if size is None else table.rules.hal_hand_size - size
    table.disconnects = max(0, min(disconnects, table.rules.disconnects_to_win))


def _check_hals_trash(table: Table, position: Position) -> None:
    if position.hal.trash is not None and sorted(position.hal.trash) != sorted(table.hal_trash()):
        expected = ", ".join(table.rules.hal_ids(table.hal_trash())) or "none"
        raise impossible("hal.trash", f"it must hold just the cards of the doors that have been closed: {expected}")


def _note_abilities_used(table: Table, position: Position) -> None:
    for place, member in enumerate(position.crew):
        try:
            take_up_usage(table, place + 1, member.abilities_used)
        except KeyError as error:
            raise impossible(f"crew[{place}].abilities_used", f"there is no ability {quoted(error.args[0])}") from None


def _ending(table: Table) -> int:
    by_malfunctions = effects.ending_by_malfunctions(table)
    by_disconnects = effects.ending_by_disconnects(table)
    if by_malfunctions != NO_ENDING and by_disconnects != NO_ENDING:
        raise impossible("malfunctions", "they end the game, but so do the Disconnects in crew_cards.trash")
    return by_disconnects if by_malfunctions == NO_ENDING else by_malfunctions


def _check_hal_size(table: Table, size: int | None) -> None:
    # At the last Disconnect the game is over whether or not anyone troubles to move the marker.
    ended_by_disconnect = effects.ending_by_disconnects(table) != NO_ENDING
    if size not in (None, table.hal_size(), table.hal_size() + ended_by_disconnect):
        cause = f"with {table.disconnects} runs of logic cards in crew_cards.trash it is {table.hal_size()}, not {size}"
        raise impossible("hal.size", cause)


def _check_hal_holds_no_more(table: Table) -> None:
    """Abilities can leave any hand short or a crew member's over its limit, but never HAL's over its size."""
    if table.hal_holds() > table.hal_size() + (table.step in (SHRINKING, OVER)):
        cause = f"with hal.shown it must make a hand of at most {table.hal_size()}, not {table.hal_holds()}"
        raise impossible("hal.hidden", f"{cause} (rule 3.1)")


def _place_hals_cards(table: Table, position: Position) -> None:
    hal = position.hal
    box = _Box(table.rules.hal_cards, table.rules.hal_card_ids)
    box.place("doors", table.door_cards_played())
    box.place("hal.trash", list(table.hals_other_trash))
    for system, system_id in enumerate(SYSTEM_IDS):
        box.place(f"malfunctions.{system_id}", [system] * table.malfunctions[system])
    table.shown.replace(box.place("hal.shown", hal.shown))
    table.hidden.replace(box.place("hal.hidden", hal.hidden))
    table.hal_discard = box.place("hal.discard", hal.discard)
    top = box.place("hal.deck", hal.deck)
    if box.left:
        table.shuffle(HAL_STREAM, box.left)
    _deal_hals_hand(table, hal, box, None if position.pending is None else position.pending.step)
    table.hal_discard += box.deal_unknown("hal.discard", hal.discard)
    table.hal_deck = box.left + top[::-1]


def _deal_hals_hand(table: Table, hal: HalPart, box: _Box, step: int | None) -> None:
    hidden_count = hal.hidden.size if isinstance(hal.hidden, Unknown) else len(table.hidden)
    if hal.shown is None and hidden_count < table.hal_size():
        table.shown.replace(box.deal(table.rules.shown_cards - (step == SHOWING), but_not=LIP_READ))
    table.hidden.extend(box.deal_unknown("hal.hidden", hal.hidden))
    if hal.hidden is None:
        table.hidden.replace(box.deal(table.hal_size() + (step == SHRINKING) - len(table.shown)))


def _place_crew_cards(table: Table, position: Position) -> None:
    piles = position.crew_cards
    box = _Box(table.rules.crew_cards, CREW_CARD_IDS)
    box.place("doors" if piles.trash is None else "crew_cards.trash", table.crew_trash())
    for place, member in enumerate(position.crew):
        table.hands[place + 1].replace(box.place(f"crew[{place}].hand", member.hand))
    table.crew_discard = box.place("crew_cards.discard", piles.discard)
    top = box.place("crew_cards.deck", piles.deck)
    if box.left:
        table.shuffle(CREW_STREAM, box.left)
    for place, member in enumerate(position.crew):
        table.hands[place + 1].extend(box.deal_unknown(f"crew[{place}].hand", member.hand))
    table.crew_discard += box.deal_unknown("crew_cards.discard", piles.discard)
    for place, member in enumerate(position.crew):
        if member.hand is None:
            table.hands[place + 1].replace(box.deal(starting_hand(table, place + 1)))
    table.crew_deck = box.left + top[::-1]
