"""A seat's decision in words: a prompt, and each legal action's label, certain effects and warning.

A decision's `kind` is the view's step. An action's `detail` names the things on the table that stand for it: always
`verb` (the first word of its name), and where they apply `card` (the one in HAL's hand or the crew's that it uses),
`from` ("shown" or "hidden"), `space`, `path`, `door`, `system`, `seat`, `cards` (a run, or those that a repair
could spend), `hal_card` (what Cancel removes) and `count` (cards drawn).
"""

from typing import Final

from odyssey.core.json_types import Json
from odyssey.games.hal.rules import actions
from odyssey.games.hal.rules.actions import ACTION_NAMES, object_of, seat_of, verb_of
from odyssey.games.hal.rules.cards import (
    CREW_CARD_IDS,
    CREW_CARD_NAMES,
    DOOR_CARD,
    HAL_CARD_IDS,
    HAL_CARD_NAMES,
    LIFE,
    LIP_READ,
    LOGIC_CARDS,
    RUN,
    RUN_LENGTH,
    SCAN,
    SYSTEM_COUNT,
    SYSTEM_IDS,
    SYSTEM_NAMES,
    crew_ids,
    members,
)
from odyssey.games.hal.rules.choices import EVERY_CREW_CARD, legal_actions, own_actions
from odyssey.games.hal.rules.events import run_name, termination_effect
from odyssey.games.hal.rules.ship import DOOR_IDS, DOOR_NAMES, SPACE_IDS, SPACE_NAMES, SYSTEM_AT, shortest_path
from odyssey.games.hal.rules.table import (
    ACTING,
    AIMING_SCAN,
    AIMING_TARGET,
    ANSWERING,
    BEING_SCANNED,
    HAL,
    NAMING,
    OVER_LIMIT,
    PLAYING,
    SHOWING,
    SHRINKING,
    SIFTING,
    SPENDING,
    STEP_IDS,
    TAKING,
    USED_REPAIR,
    Table,
    repair_strength,
)
from odyssey.games.hal.rules.wording import capital, counted, step_rule

_PROMPTS: Final = {
    PLAYING: "Play a card, shown or hidden.",
    AIMING_SCAN: "Pick a crew member to scan.",
    AIMING_TARGET: "Pick a crew member to target.",
    SHRINKING: "Your hand size has dropped. Discard a card, shown or hidden.",
    TAKING: "Take one card from the discards. Nobody else sees them.",
    BEING_SCANNED: "HAL is scanning you. Choose a card to reveal and discard.",
    SIFTING: "You drew an extra card. Discard any one.",
}


def decision_of(table: Table, seat: int) -> Json | None:
    legal = legal_actions(table, seat)
    if not legal:
        return None
    return {
        "kind": STEP_IDS[table.step],
        "prompt": _prompt(table, seat),
        "rule": step_rule(table),
        "forced": len(legal) == 1 and _all_can_see_it_is_forced(table, seat),
        "actions": [_worded(table, seat, action) for action in legal],
    }


def _all_can_see_it_is_forced(table: Table, seat: int) -> bool:
    """For a decision with one answer: whether it would have one whatever the hidden cards were."""
    step = table.step
    if step in (AIMING_SCAN, AIMING_TARGET):
        return True
    if seat == HAL:
        return len(table.hidden) <= (1 if step == SHOWING else 0)
    if step == TAKING:
        return len(table.crew_discard) == 1
    held = len(table.hands[seat])
    if step == ACTING:
        # Whether a card could be given does not hang on which it is, so trades make no difference here.
        could_hold = EVERY_CREW_CARD if held >= RUN_LENGTH else EVERY_CREW_CARD & ~LOGIC_CARDS
        return held == 0 or len(members(own_actions(table, seat, could_hold))) == 1
    may_use_no_card = step == ANSWERING or (step == SPENDING and table.used & USED_REPAIR != 0)
    return held == (0 if may_use_no_card else 1)


def _prompt(table: Table, seat: int) -> str:
    step = table.step
    names = table.rules.names
    if step == SHOWING:
        missing = min(table.rules.shown_cards - len(table.shown), len(table.hidden))
        return f"Choose {'a card' if missing == 1 else f'{missing} cards'} to show the crew."
    if step == NAMING:
        return f"Name a card. If {names[table.subject]} has it, it is discarded."
    if step == ACTING:
        ending = "draw or end your turn" if table.draw_count(seat, table.at[seat]) else "end your turn"
        return f"Take an action, or {ending}." if table.used else f"Move, take actions, then {ending}."
    if step == SPENDING:
        system = SYSTEM_AT[table.at[seat]]
        left = f"{capital(SYSTEM_NAMES[system])} has {counted(table.malfunctions[system], 'malfunction')}."
        return f"{left} Spend {'another card, or finish' if table.used & USED_REPAIR else 'a repair card'}."
    if step == ANSWERING:
        return f"{names[table.monolith]} asks you for a card. Give one, or decline."
    if step == OVER_LIMIT:
        excess = len(table.hands[seat]) - table.hand_limit()
        return f"The hand limit is {table.hand_limit()}. Discard {counted(excess, 'card')}."
    return _PROMPTS[step]


class _Wording:
    def __init__(self, label: str, detail: Json, preview: list[str] | None = None, warning: str = "") -> None:
        self.label = label
        self.detail = detail
        self.preview = preview
        self.warning = warning


def _worded(table: Table, seat: int, action: int) -> Json:
    name = ACTION_NAMES[action]
    wording = _hals_action(table, action) if seat == HAL else _crew_action(table, seat, action)
    worded: Json = {"name": name, "label": wording.label, "detail": {"verb": name.split()[0], **wording.detail}}
    if wording.preview:
        worded["preview"] = wording.preview
    if wording.warning:
        worded["warning"] = wording.warning
    return worded


def _hals_action(table: Table, action: int) -> _Wording:
    verb = verb_of(action)
    card = object_of(action)
    if verb == actions.PASS:
        return _Wording("Pass", {})
    if verb == actions.PICK:
        seat = seat_of(action)
        label = f"{'Scan' if table.step == AIMING_SCAN else 'Target'} {table.rules.names[seat]}"
        return _Wording(label, {"seat": seat}, None if table.hands[seat] else ["That hand is empty: nothing happens."])
    if verb == actions.NAME:
        is_gone = card in table.crew_trash() and table.crew_trash().count(card) == table.rules.crew_cards.count(card)
        preview = ["That card is in the trash: it will miss."] if is_gone else None
        return _Wording(f"Name {CREW_CARD_NAMES[card]}", {"card": CREW_CARD_IDS[card]}, preview)
    place = "shown" if verb in (actions.PLAY_SHOWN, actions.DISCARD_SHOWN) else "hidden"
    detail: Json = {"card": HAL_CARD_IDS[card], "from": place}
    if verb == actions.SHOW:
        preview = ["The crew cannot talk or give cards while it is shown."] if card == LIP_READ else None
        return _Wording(f"Show {HAL_CARD_NAMES[card]}", detail, preview)
    if verb in (actions.DISCARD_SHOWN, actions.DISCARD_HIDDEN):
        return _Wording(f"Discard your {place} {HAL_CARD_NAMES[card]}", detail)
    if card < SYSTEM_COUNT:
        detail["system"] = SYSTEM_IDS[card]
        effects = _malfunction_effects(table, card)
    elif card < SCAN:
        detail["door"] = DOOR_IDS[card - DOOR_CARD]
        effects = [f"{capital(DOOR_NAMES[card - DOOR_CARD])} closes, and the card is trashed."]
    elif card == SCAN:
        effects = ["A crew member that you pick reveals and discards a card of their choice."]
    else:
        effects = ["You pick a crew member and name a card. If they have it, they discard it."]
    return _Wording(f"Play your {place} {HAL_CARD_NAMES[card]}", detail, effects)


def _malfunction_effects(table: Table, system: int) -> list[str]:
    count = table.malfunctions[system] + 1
    threshold = table.rules.thresholds[system]
    effects = [f"{capital(SYSTEM_NAMES[system])} goes to {count} of {threshold}."]
    if count == threshold:
        effects.append(f"It is terminated{termination_effect(table.rules, system)}.")
        if system == LIFE or all(table.is_terminated(other) for other in range(1, SYSTEM_COUNT) if other != system):
            effects.append("You win.")
    return effects


def _crew_action(table: Table, seat: int, action: int) -> _Wording:
    verb = verb_of(action)
    thing = object_of(action)
    space = table.at[seat]
    if verb == actions.MOVE:
        detail = {
            "space": SPACE_IDS[thing],
            "path": shortest_path(table.rules.routes[space], thing, table.closed_doors),
        }
        draws = table.draw_count(seat, thing)
        preview = [f"You can draw {counted(draws, 'card')} there." if draws else "You draw nothing there."]
        return _Wording(f"Move to {SPACE_NAMES[thing]}", detail, preview)
    if verb == actions.GIVE:
        label = f"Give {CREW_CARD_NAMES[thing]} to {table.rules.names[seat_of(action)]}"
        is_full = len(table.hands[seat_of(action)]) >= table.hand_limit()
        preview = ["Their hand is full, so they must discard a card."] if is_full else []
        return _Wording(label, {"seat": seat_of(action), "card": CREW_CARD_IDS[thing]}, preview)
    if verb == actions.ASK:
        return _Wording(f"Ask {table.rules.names[seat_of(action)]} for a card", {"seat": seat_of(action)})
    if verb == actions.REPAIR:
        system = SYSTEM_AT[space]
        usable = crew_ids(members(table.hands[seat].kinds & table.repair_cards(seat, system)))
        return _Wording(f"Repair {SYSTEM_NAMES[system]}", {"system": SYSTEM_IDS[system], "cards": usable})
    if verb == actions.SPEND:
        return _spend(table, seat, thing, SYSTEM_AT[space])
    if verb == actions.OPEN:
        preview = ["Your Open card is trashed, and the door stays open for good."]
        return _Wording(f"Open {DOOR_NAMES[thing]}", {"door": DOOR_IDS[thing], "card": "open"}, preview)
    if verb == actions.CANCEL:
        label = f"Cancel HAL's {HAL_CARD_NAMES[thing]}"
        preview = ["HAL discards it, draws a card and shows another."]
        return _Wording(label, {"hal_card": HAL_CARD_IDS[thing], "card": "cancel"}, preview)
    if verb == actions.RECOVER:
        preview = ["You discard Recover, look through the discards and take one card."]
        return _Wording("Recover a card from the discards", {"card": "recover"}, preview)
    if verb == actions.TAKE:
        return _Wording(f"Take {CREW_CARD_NAMES[thing]}", {"card": CREW_CARD_IDS[thing]})
    if verb == actions.DISCONNECT:
        return _disconnect(table, thing)
    if verb == actions.DISCARD:
        words = "Reveal and discard" if table.step == BEING_SCANNED else "Discard"
        return _Wording(f"{words} {CREW_CARD_NAMES[thing]}", {"card": CREW_CARD_IDS[thing]})
    if verb == actions.DRAW:
        return _draw(table, seat)
    if verb == actions.END:
        return _Wording("End your turn without drawing" if table.draw_count(seat, space) else "End your turn", {})
    return _Wording("Finish the repair" if verb == actions.DONE else "Decline", {})


def _spend(table: Table, seat: int, card: int, system: int) -> _Wording:
    wording = _Wording(f"Spend {CREW_CARD_NAMES[card]}", {"card": CREW_CARD_IDS[card], "system": SYSTEM_IDS[system]})
    before = table.malfunctions[system]
    strength = repair_strength(table.rules, seat, card, system)
    if not before:
        wording.warning = f"{capital(SYSTEM_NAMES[system])} has no malfunctions left, so this card would be wasted."
        return wording
    removed = min(before, strength)
    effects = [f"It removes {counted(removed, 'malfunction')}, leaving {before - removed}."]
    if removed < strength:
        effects.append(f"It could have removed {strength}.")
    if before >= table.rules.thresholds[system] > before - removed:
        effects.append(f"{capital(SYSTEM_NAMES[system])} works again.")
    wording.preview = effects
    return wording


def _disconnect(table: Table, lowest: int) -> _Wording:
    cards = crew_ids(list(range(lowest, lowest + RUN_LENGTH)))
    wording = _Wording(f"Disconnect with {run_name(lowest)}", {"cards": cards})
    made = table.disconnects + 1
    if made == table.rules.disconnects_to_win:
        wording.preview = ["HAL is disconnected, and the crew win."]
    elif table.is_dead_end(table.trashed_logic | RUN << lowest, made):
        wording.warning = "The logic cards left after this could never finish the disconnection. HAL would win at once."
    else:
        wording.preview = [f"The three cards are trashed, and HAL's hand size drops to {table.hal_size() - 1}."]
    return wording


def _draw(table: Table, seat: int) -> _Wording:
    count = min(table.draw_count(seat, table.at[seat]), len(table.crew_deck) + len(table.crew_discard))
    held = len(table.hands[seat]) + count
    effects: list[str] = []
    if table.character(seat).extra_draw and held:
        effects.append("You then discard any one card.")
        held -= 1
    if held > table.hand_limit():
        effects.append(f"You must then discard down to {table.hand_limit()}.")
    return _Wording(f"Draw {counted(count, 'card')} and end your turn", {"count": count}, effects)
