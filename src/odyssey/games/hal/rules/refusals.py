"""Why an action is illegal, in plain words and from what its seat knows. None means that it is legal."""

from typing import Final

from odyssey.core.errors import IllegalAction
from odyssey.games.hal.rules import actions
from odyssey.games.hal.rules.actions import object_of, seat_of, verb_of
from odyssey.games.hal.rules.cards import (
    CANCEL_CARD,
    CREW_CARD_NAMES,
    GRAVITY,
    HAL_CARD_NAMES,
    LIP_READ,
    LOGIC_COUNT,
    OPEN_CARD,
    RECOVER_CARD,
    RUN_LENGTH,
    SYSTEM_NAMES,
    has,
    members,
    run_starts,
)
from odyssey.games.hal.rules.choices import playable
from odyssey.games.hal.rules.ship import CORE, DOOR_NAMES, NO_SYSTEM, POD, SPACE_NAMES, SYSTEM_AT, is_phone
from odyssey.games.hal.rules.table import (
    ACTING,
    AIMING_SCAN,
    AIMING_TARGET,
    ANSWERING,
    BEING_SCANNED,
    HAL,
    NAMING,
    OVER,
    OVER_LIMIT,
    PLAYING,
    SHOWING,
    SHRINKING,
    SIFTING,
    SPENDING,
    TAKING,
    USED_CANCEL,
    USED_DISCONNECT,
    USED_GIVE,
    USED_MOVE,
    USED_OPEN,
    USED_RECOVER,
    USED_REPAIR,
    Table,
)
from odyssey.games.hal.rules.wording import ENDING_RULES, capital, counted, listed, step_rule, step_text

_FIRST_DO_THIS: Final = {
    SHOWING: "First choose a hidden card to show.",
    PLAYING: "Your turn is to play one card.",
    AIMING_SCAN: "First pick a crew member to scan.",
    AIMING_TARGET: "First pick a crew member to target.",
    NAMING: "First name the card that you are targeting.",
    SHRINKING: "First discard a card: your hand size has dropped.",
    SPENDING: "First finish your repair.",
    TAKING: "First take a card from the discards.",
    ANSWERING: "First answer your teammate: give a card, or decline.",
    BEING_SCANNED: "First choose a card to reveal and discard for the Scan.",
    SIFTING: "First discard one card, for the extra one that you drew.",
    OVER_LIMIT: "First discard down to the hand limit.",
}


def why_not(table: Table, seat: int, action: int) -> IllegalAction | None:
    if not table.is_deciding(seat):
        return _not_your_decision(table)
    verb = verb_of(action)
    thing = object_of(action)
    step = table.step
    if step == ACTING:
        return _on_crew_turn(table, seat, action, verb, thing)
    if step == PLAYING:
        if verb in (actions.PLAY_SHOWN, actions.PLAY_HIDDEN):
            if thing == LIP_READ:
                return IllegalAction("5.6", "Lip Read has no action, so it cannot be played.")
            return _not_in_hals_hand(table, thing, verb == actions.PLAY_HIDDEN, "5.1")
        if verb == actions.PASS:
            if playable(table.shown) or playable(table.hidden):
                return IllegalAction("5.7", "You must play a card if you can.")
            return None
    elif step == SHOWING:
        if verb == actions.SHOW:
            return _not_in_hals_hand(table, thing, True, step_rule(table))
    elif step in (AIMING_SCAN, AIMING_TARGET):
        if verb == actions.PICK:
            return None
    elif step == NAMING:
        if verb == actions.NAME:
            return None
    elif step == SHRINKING:
        if verb in (actions.DISCARD_SHOWN, actions.DISCARD_HIDDEN):
            return _not_in_hals_hand(table, thing, verb == actions.DISCARD_HIDDEN, "6.9")
    elif step == SPENDING:
        if verb == actions.SPEND:
            return _spending(table, seat, thing)
        if verb == actions.DONE:
            return None if table.used & USED_REPAIR else IllegalAction("6.11", "A repair spends at least one card.")
    elif step == TAKING:
        if verb == actions.TAKE:
            if thing in table.crew_discard:
                return None
            return IllegalAction("6.8", f"There is no {CREW_CARD_NAMES[thing]} card among the discards.")
    elif step == ANSWERING:
        if verb == actions.DECLINE:
            return None
        if verb == actions.GIVE and seat_of(action) == table.monolith:
            return _not_held(table, seat, thing, "7.3")
    elif verb == actions.DISCARD:
        return _not_held(table, seat, thing, step_rule(table))
    return IllegalAction(step_rule(table), _FIRST_DO_THIS[step])


def _not_your_decision(table: Table) -> IllegalAction:
    if table.step == OVER:
        return IllegalAction(ENDING_RULES[table.ending], "The game is over.")
    is_between_choices = table.step == ACTING or table.step == PLAYING
    rule = "1.6" if is_between_choices else step_rule(table)
    return IllegalAction(rule, f"It is not your turn to decide. {step_text(table)}")


def _not_in_hals_hand(table: Table, card: int, hidden: bool, rule: str) -> IllegalAction | None:
    if (table.hidden if hidden else table.shown).holds(card):
        return None
    return IllegalAction(rule, f"{HAL_CARD_NAMES[card]} is not among your {'hidden' if hidden else 'shown'} cards.")


def _not_held(table: Table, seat: int, card: int, rule: str) -> IllegalAction | None:
    if table.hands[seat].holds(card):
        return None
    return IllegalAction(rule, f"You have no {CREW_CARD_NAMES[card]} card.")


def _once_a_turn(what: str) -> IllegalAction:
    return IllegalAction("6.3", f"You may {what} only once a turn.")


def _on_crew_turn(table: Table, seat: int, action: int, verb: int, thing: int) -> IllegalAction | None:
    if verb == actions.END:
        return None
    if verb == actions.MOVE:
        return _moving(table, seat, thing)
    space = table.at[seat]
    if verb == actions.DRAW:
        if table.draw_count(seat, space):
            return None
        return IllegalAction("6.11", f"Nothing is drawn in {SPACE_NAMES[space]}. End your turn instead.")
    if verb == actions.REPAIR:
        return _repairing(table, seat, space)
    if actions.is_hals(verb):
        return IllegalAction("1.1", "Only HAL can do that.")
    if verb in (actions.SPEND, actions.DONE):
        return IllegalAction("6.5", "You are not in the middle of a repair.")
    if verb == actions.TAKE:
        return IllegalAction("6.8", "Only Recover lets you take a card from the discards.")
    if verb == actions.DISCARD:
        return IllegalAction("6.3", "You discard only when a rule makes you: it is not one of your actions.")
    if verb == actions.DECLINE:
        return IllegalAction("7.3", "Nobody has asked you for a card.")
    if space == POD:
        return IllegalAction("2.3", "In the pod you can only move and repair.")
    if verb == actions.OPEN:
        return _opening(table, seat, space, thing)
    if verb == actions.CANCEL:
        return _cancelling(table, seat, space, thing)
    if verb == actions.RECOVER:
        return _recovering(table, seat, space)
    if verb == actions.DISCONNECT:
        return _disconnecting(table, seat, space, thing)
    if verb == actions.ASK:
        if not table.character(seat).may_ask:
            return IllegalAction("7.3", "You do not have the ability to ask for a card.")
        return _trading(table, seat, seat_of(action), "7.3")
    refusal = _trading(table, seat, seat_of(action), "6.4")
    return _not_held(table, seat, thing, "6.4") if refusal is None else refusal


def _moving(table: Table, seat: int, destination: int) -> IllegalAction | None:
    if table.used == USED_MOVE:
        return IllegalAction("6.1", "You have already moved this turn.")
    if table.used:
        return IllegalAction("6.1", "Moving comes before actions, and you have already acted this turn.")
    if not has(table.reach(seat), destination):
        return _out_of_reach(table, seat, destination)
    if destination == POD and table.is_pod_taken():
        occupant = table.rules.names[members(table.crew_at(POD))[0]]
        return IllegalAction("2.3", f"The pod holds only one, and {occupant} is in it.")
    return None


def _out_of_reach(table: Table, seat: int, destination: int) -> IllegalAction:
    if destination == table.at[seat]:
        return IllegalAction("6.2", "You are already there. To stay, skip the move.")
    speed = table.speed(seat)
    shortest = [route for route in table.rules.routes[table.at[seat]] if route.destination == destination][0]  # noqa: RUF015
    if shortest.length <= speed:
        doors = [DOOR_NAMES[door] for door in members(shortest.doors & table.closed_doors)]
        return IllegalAction("6.2", f"{capital(listed(doors))} {'is' if len(doors) == 1 else 'are'} closed.")
    distance = f"{capital(SPACE_NAMES[destination])} is {counted(shortest.length, 'space')} away"
    if table.is_terminated(GRAVITY) and shortest.length <= table.rules.move + table.character(seat).extra_move:
        return IllegalAction("2.5", f"{distance}, and with gravity terminated you move only {speed}.")
    return IllegalAction("6.2", f"{distance}, and you move at most {speed}.")


def _trading(table: Table, seat: int, teammate: int, rule: str) -> IllegalAction | None:
    """The conditions that Give and Kaminsky's asking share."""
    if table.used & USED_GIVE:
        return _once_a_turn("give or ask for a card" if table.character(seat).may_ask else "give a card")
    if table.is_lip_reading():
        return IllegalAction("4.2", "No card can change hands while HAL shows Lip Read.")
    if teammate == seat:
        return IllegalAction(rule, "That is you: choose a teammate.")
    if table.at[teammate] != table.at[seat]:
        return IllegalAction(rule, f"{table.rules.names[teammate]} is not on your space.")
    return None


def _repairing(table: Table, seat: int, space: int) -> IllegalAction | None:
    system = SYSTEM_AT[space]
    if table.used & USED_REPAIR:
        return _once_a_turn("repair")
    if system == NO_SYSTEM:
        return IllegalAction("6.5", f"There is no system to repair at {SPACE_NAMES[space]}.")
    if not table.malfunctions[system]:
        return IllegalAction("6.5", f"{capital(SYSTEM_NAMES[system])} has no malfunctions.")
    if not table.hands[seat].kinds & table.repair_cards(seat, system):
        return IllegalAction("6.5", f"You have no card that repairs {SYSTEM_NAMES[system]}.")
    return None


def _spending(table: Table, seat: int, card: int) -> IllegalAction | None:
    system = SYSTEM_AT[table.at[seat]]
    if not has(table.repair_cards(seat, system), card):
        return IllegalAction("6.5", f"{CREW_CARD_NAMES[card]} does not repair {SYSTEM_NAMES[system]}.")
    return _not_held(table, seat, card, "6.5")


def _opening(table: Table, seat: int, space: int, door: int) -> IllegalAction | None:
    if table.used & USED_OPEN:
        return _once_a_turn("open a door")
    if not has(table.closed_doors, door):
        return IllegalAction("6.6", f"{capital(DOOR_NAMES[door])} is not closed.")
    if not has(table.rules.doors_beside[space], door):
        return IllegalAction("6.6", f"You are not next to {DOOR_NAMES[door]}.")
    return _not_held(table, seat, OPEN_CARD, "6.6")


def _cancelling(table: Table, seat: int, space: int, hals_card: int) -> IllegalAction | None:
    if table.used & USED_CANCEL:
        return _once_a_turn("cancel")
    if not table.may_cancel_at(seat, space):
        return IllegalAction("6.7", "You can cancel only in the pod bay or the core.")
    if not table.shown.holds(hals_card):
        return IllegalAction("6.7", f"{HAL_CARD_NAMES[hals_card]} is not among HAL's shown cards.")
    return _not_held(table, seat, CANCEL_CARD, "6.7")


def _recovering(table: Table, seat: int, space: int) -> IllegalAction | None:
    if table.used & USED_RECOVER:
        return _once_a_turn("recover")
    if not is_phone(space):
        return IllegalAction("6.8", "You can recover only at a picturephone.")
    return _not_held(table, seat, RECOVER_CARD, "6.8")


def _disconnecting(table: Table, seat: int, space: int, lowest: int) -> IllegalAction | None:
    if table.used & USED_DISCONNECT:
        return _once_a_turn("disconnect")
    if space != CORE:
        return IllegalAction("6.9", "You can disconnect only in the core.")
    if lowest + RUN_LENGTH > LOGIC_COUNT:
        return IllegalAction("6.11", f"A run cannot wrap from {LOGIC_COUNT} to 1.")
    held = table.hands[seat].kinds
    if has(run_starts(held), lowest):
        return None
    missing = [CREW_CARD_NAMES[card] for card in range(lowest, lowest + RUN_LENGTH) if not has(held, card)]
    return IllegalAction("6.9", f"You need three logic cards in a row, and you lack {listed(missing)}.")


def why_not_talk(table: Table, seat: int) -> IllegalAction | None:
    """4.1 to 4.3"""
    if seat != HAL and table.step != OVER and table.is_lip_reading():
        return IllegalAction("4.2", "The crew cannot communicate while HAL shows Lip Read.")
    return None
