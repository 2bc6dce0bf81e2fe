"""What actions and abilities do to the table. Each logs what it did, and none asks whether it is allowed."""

from mypy_extensions import i64

from odyssey.games.hal.rules.events import deeds, log
from odyssey.games.hal.rules.pieces.cards import COMMS, GRAVITY, LIFE, LOGIC_CARDS, MEMORY
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import (
    DISCONNECTED,
    HAL,
    LIFE_SUPPORT,
    NO_ENDING,
    NO_SEQUENCE,
    NOBODY,
    OVER,
    SYSTEMS,
    TAKING,
)
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.tabletop import CREW_STREAM, HAL_STREAM
from odyssey.games.hal.rules.triggers import When, set_off


def walk(table: Table, seat: i64, space: i64) -> None:
    start, avoiding = table.at[seat], table.doors_avoided(seat, space)
    table.at[seat] = space
    log.moved(table, seat, start, avoiding)
    set_off(table, When.ARRIVE, seat, left_space=start)


def place(table: Table, seat: i64, space: i64) -> None:
    """Go straight to a space, by no route."""
    start = table.at[seat]
    table.at[seat] = space
    log.placed(table, seat, start)
    set_off(table, When.ARRIVE, seat, left_space=start)


def discard(table: Table, seat: i64, card: i64) -> None:
    """Whoever calls this logs it, and so decides who sees the card (3.3, 3.4)."""
    table.hands[seat].remove(card)
    table.crew_discard.append(card)


def discard_face_down(table: Table, seat: i64, card: i64) -> None:
    """3.4"""
    discard(table, seat, card)
    log.discarded(table, seat, card)
    set_off(table, When.DISCARD, seat)


def trash(table: Table, seat: i64, card: i64) -> None:
    """3.3. Whoever calls this logs it."""
    table.hands[seat].remove(card)
    if LOGIC_CARDS.has(card):
        table.trashed_logic = table.trashed_logic.plus(card)
    else:
        table.other_trash += bytes([card])


def take_from_trash(table: Table, seat: i64, card: i64) -> None:
    if LOGIC_CARDS.has(card):
        table.trashed_logic = table.trashed_logic.without(card)
    else:
        table.other_trash = table.other_trash.replace(bytes([card]), b"", 1)
    table.hands[seat].add(card)
    deeds.shifted(table, seat, "trash", "hand", [card], None)


def hand_over(table: Table, giver: i64, receiver: i64, card: i64) -> None:
    table.hands[giver].remove(card)
    table.hands[receiver].add(card)
    log.gave(table, giver, receiver, card)
    set_off(table, When.GIVE, giver, other=receiver)
    set_off(table, When.RECEIVE, receiver, other=giver)


def draw_cards(table: Table, seat: i64, count: i64) -> None:
    """From the crew's deck, making a new one from the discards when it is empty (3.5, 3.6)."""
    hand = table.hands[seat]
    logged: i64 = len(hand)
    for _ in range(count):
        if not table.crew_deck:
            if not table.crew_discard:
                break
            if len(hand) > logged:
                log.drew_so_far(table, seat, logged)
                logged = len(hand)
            table.crew_deck, table.crew_discard = table.crew_discard, table.crew_deck
            table.shuffle(CREW_STREAM, table.crew_deck)
            log.reshuffled(table, seat, len(table.crew_deck))
            set_off(table, When.RESHUFFLE)
        hand.add(table.crew_deck.pop())
    log.drew(table, seat, logged)


def shuffle_in_discards(table: Table, seat: i64, is_hals: bool) -> None:
    deck, discards = (table.hal_deck, table.hal_discard) if is_hals else (table.crew_deck, table.crew_discard)
    deeds.shuffled(table, seat, "hal" if is_hals else "crew", len(discards))
    deck.extend(discards)
    discards.clear()
    table.shuffle(HAL_STREAM if is_hals else CREW_STREAM, deck)


def spend_crew_turn(table: Table) -> None:
    """The turn ends once everything else is settled."""
    table.turn_is_spent = True
    set_off(table, When.TURN_ENDS, table.monolith)


def look_through_discards(table: Table, seat: i64, without_card: bool) -> None:
    log.recovered(table, seat, without_card)
    table.wait_for(seat, TAKING)


def refill_hals_hand(table: Table) -> None:
    """In secret, before HAL chooses what to show (3.1, 3.5, 3.6)."""
    while table.hal_holds() < table.hal_size():
        if not table.hal_deck:
            if not table.hal_discard:
                break
            table.hal_deck, table.hal_discard = table.hal_discard, table.hal_deck
            table.shuffle(HAL_STREAM, table.hal_deck)
            log.reshuffled(table, HAL, len(table.hal_deck))
        card: i64 = table.hal_deck.pop()
        table.hidden.add(card)
        log.hal_drew(table, card)


def show_card(table: Table, hals_card: i64) -> None:
    table.hidden.remove(hals_card)
    table.shown.add(hals_card)
    log.showed(table, hals_card)
    set_off(table, When.HAL_SHOWS, hals_card=hals_card)


def cancel_shown_card(table: Table, seat: i64, hals_card: i64, without_card: bool) -> None:
    """HAL refills at once (6.7)."""
    take_shown_card(table, hals_card)
    table.hal_discard.append(hals_card)
    log.cancelled(table, seat, hals_card, without_card)
    if table.waives(seat, Why.CANCELLED_CARDS_RETURN):
        _trash_hals_last_discards(table, seat, 1)
    refill_hals_hand(table)


def take_shown_card(table: Table, hals_card: i64) -> None:
    """If HAL was about to play it and shows no other copy, nothing is played."""
    table.shown.remove(hals_card)
    held_up = table.interrupted
    if held_up is not None and held_up.seat == HAL and not table.shown.holds(held_up.hals_card):
        table.interrupted = None


def _trash_hals_last_discards(table: Table, seat: i64, count: i64) -> None:
    cards = [table.hal_discard.pop() for _ in range(count)]
    table.hals_other_trash += bytes(cards)
    deeds.shifted(table, seat, "hal-discard", "trash", cards, None)


def open_for_good(table: Table, seat: i64, door: i64, without_card: bool) -> None:
    table.closed_doors = table.closed_doors.without(door)
    table.opened_doors = table.opened_doors.plus(door)
    log.opened(table, seat, door, without_card)


def remove_malfunctions(table: Table, system: i64, most: i64) -> i64:
    """Return malfunctions to HAL's discards (6.5). Gives how many there were to return."""
    removed = min(most, table.malfunctions[system])
    table.malfunctions[system] -= removed
    for _ in range(removed):
        table.hal_discard.append(system)
    return removed


def after_repairing(table: Table, seat: i64, system: i64, removed: i64) -> None:
    """A system that has just been repaired to below its threshold works again (2.4)."""
    if removed and table.waives(seat, Why.MALFUNCTIONS_RETURN):
        _trash_hals_last_discards(table, seat, removed)
    left = table.malfunctions[system]
    if left + removed >= table.rules.thresholds[system] > left:
        log.restored(table, seat, system)
        set_off(table, When.RESTORE, seat, system=system)


def after_malfunctions(table: Table, system: i64, added: i64) -> None:
    """A system that has just reached its threshold is terminated (2.4), which may end the game."""
    set_off(table, When.MALFUNCTION, system=system)
    if table.malfunctions[system] >= table.rules.thresholds[system] > table.malfunctions[system] - added:
        log.terminated(table, system)
        set_off(table, When.TERMINATE, system=system)
        end_game_if(table, ending_by_malfunctions(table))


def ending_by_malfunctions(table: Table) -> i64:
    """8.1"""
    if table.is_terminated(LIFE):
        return LIFE_SUPPORT
    if table.is_terminated(GRAVITY) and table.is_terminated(MEMORY) and table.is_terminated(COMMS):
        return SYSTEMS
    return NO_ENDING


def ending_by_disconnects(table: Table) -> i64:
    """8.2, 8.4"""
    if table.disconnects >= table.rules.disconnects_to_win:
        return DISCONNECTED
    return NO_SEQUENCE if table.is_dead_end(table.trashed_logic, table.disconnects) else NO_ENDING


def end_game_if(table: Table, ending: i64) -> None:
    """End the game, unless this is NO_ENDING."""
    if ending == NO_ENDING:
        return
    table.turns += 1
    table.ending = ending
    table.done.clear()
    table.agenda.clear()
    table.interrupted = None
    table.opening_turns = 0
    table.wait_for(NOBODY, OVER)
    log.game_ended(table, ending)
