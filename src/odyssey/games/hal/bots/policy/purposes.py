"""One line on what an action is good for, from what the seat knows."""

from odyssey.games.hal.bots.chart import NEVER, POD_DOOR
from odyssey.games.hal.bots.computer import WINS
from odyssey.games.hal.bots.mind import Outlook
from odyssey.games.hal.bots.runs import in_run
from odyssey.games.hal.rules import actions
from odyssey.games.hal.rules.actions import object_of, seat_of, verb_of
from odyssey.games.hal.rules.cards import (
    CANCEL_CARD,
    CREW_CARD_NAMES,
    DOOR_CARD,
    HAL_CARD_NAMES,
    LIFE,
    LIP_READ,
    LOGIC_CARDS,
    LOGIC_COUNT,
    OPEN_CARD,
    REPAIR_CARD,
    RUN,
    SCAN,
    SYSTEM_COUNT,
    SYSTEM_NAMES,
    TARGET,
    WILD_REPAIR,
    has,
    members,
)
from odyssey.games.hal.rules.events import run_name, termination_effect
from odyssey.games.hal.rules.ship import CORE, DOOR_NAMES, POD, SPACE_COUNT, SPACE_NAMES, SYSTEM_AT, is_phone
from odyssey.games.hal.rules.table import AIMING_SCAN, HAL
from odyssey.games.hal.rules.wording import capital, counted


def reason(outlook: Outlook, action: int) -> str:
    return capital(_hals(outlook, action) if outlook.seat == HAL else _crews(outlook, action)) + "."


def _margin(outlook: Outlook, system: int) -> str:
    margin = outlook.table.rules.thresholds[system] - outlook.table.malfunctions[system]
    state = f"{counted(margin, 'malfunction')} from being terminated" if margin > 0 else "terminated"
    return f"{SYSTEM_NAMES[system]} is {state}"


def _hals(outlook: Outlook, action: int) -> str:
    table = outlook.table
    verb, card = verb_of(action), object_of(action)
    if verb == actions.PASS:
        return "no card can be played"
    if verb == actions.SHOW:
        return _showing(outlook, card)
    if verb == actions.PICK:
        seat = seat_of(action)
        if table.step != AIMING_SCAN:
            return _claims_of(outlook, seat)
        named = len(members(outlook.heard.holds[seat] & LOGIC_CARDS))
        claimed = counted(named, "logic card") if named else "no logic card"
        held = counted(len(table.hands[seat]), "card")
        return f"{table.rules.names[seat]} has {held} to choose from, and claims {claimed}"
    if verb == actions.NAME:
        if has(outlook.heard.holds[table.subject], card):
            return f"{table.rules.names[table.subject]} has claimed {CREW_CARD_NAMES[card]}"
        return f"it is a guess: {table.rules.names[table.subject]} has not claimed {CREW_CARD_NAMES[card]}"
    if verb in (actions.DISCARD_SHOWN, actions.DISCARD_HIDDEN):
        return f"giving up {HAL_CARD_NAMES[card]} keeps the rest of your hand for later"
    return _hals_card(outlook, card)


def _showing(outlook: Outlook, card: int) -> str:
    if card == LIP_READ:
        return "while it is shown, the crew cannot talk or give cards"
    if card < SYSTEM_COUNT:
        return f"{_margin(outlook, card)}, and the crew will see this coming"
    if card == SCAN:
        return "a shown Scan gives little away"
    if card == TARGET:
        return "a shown Target may make the crew afraid to talk"
    return f"the crew will know that {DOOR_NAMES[card - DOOR_CARD]} may close, and your other cards stay secret"


def _hals_card(outlook: Outlook, card: int) -> str:
    table, computer = outlook.table, outlook.computer
    if card < SYSTEM_COUNT:
        margin = table.rules.thresholds[card] - table.malfunctions[card]
        if computer.worth(card) >= WINS:
            return "it wins the game"
        if margin == 1:
            return f"it terminates {SYSTEM_NAMES[card]}{termination_effect(table.rules, card)}"
        if margin <= 0:
            return f"it makes {SYSTEM_NAMES[card]} harder to restore, and keeps your other cards for later"
        return f"it leaves {SYSTEM_NAMES[card]} {counted(margin - 1, 'malfunction')} from being terminated"
    if card == DOOR_CARD + POD_DOOR:
        return "it shuts a crew member in the pod" if table.is_pod_taken() else "it shuts the crew out of life support"
    if card == SCAN:
        return "it costs the crew a card, and keeps your other cards for later"
    if card == TARGET:
        computer.weigh_target()
        return _claims_of(outlook, computer.victim)
    return f"the crew must go round {DOOR_NAMES[card - DOOR_CARD]}, or spend an Open card"


def _claims_of(outlook: Outlook, seat: int) -> str:
    outlook.computer.weigh_target_on(seat)
    card, name = outlook.computer.named, outlook.table.rules.names[seat]
    if has(outlook.heard.holds[seat], card):
        return f"{name} has claimed {CREW_CARD_NAMES[card]}, which Target could take"
    return f"{name} has claimed nothing, so Target would be a guess"


def _crews(outlook: Outlook, action: int) -> str:
    table = outlook.table
    verb, thing = verb_of(action), object_of(action)
    here = table.at[outlook.seat]
    if verb == actions.MOVE:
        return _move(outlook, thing)
    if verb in (actions.REPAIR, actions.SPEND):
        return _margin(outlook, SYSTEM_AT[here]) if table.needs_repair(here) else "it would remove nothing"
    if verb == actions.DONE:
        return f"{_margin(outlook, SYSTEM_AT[here])}, and you keep your other cards"
    if verb == actions.DISCONNECT:
        left = table.rules.disconnects_to_win - table.disconnects - 1
        if table.is_dead_end(table.trashed_logic | RUN << thing, table.disconnects + 1):
            return "the logic cards left could never finish the job"
        return (
            f"it leaves {counted(left, 'Disconnect')} to make, and shrinks HAL's hand" if left else "it wins the game"
        )
    if verb == actions.OPEN:
        return "it clears the way to life support for good" if thing == POD_DOOR else "it clears the way for good"
    if verb == actions.CANCEL:
        return "the crew could talk and give again" if thing == LIP_READ else f"HAL loses its {HAL_CARD_NAMES[thing]}"
    if verb == actions.RECOVER:
        return "you may take the best of the discards, or the Recover card back"
    if verb == actions.GIVE:
        return _gift(outlook, seat_of(action), thing)
    if verb == actions.ASK:
        return f"{table.rules.names[seat_of(action)]} may hand over a card that you need"
    if verb in (actions.TAKE, actions.DISCARD):
        return _use_of(outlook, thing, verb == actions.TAKE)
    if verb == actions.DRAW:
        return f"you stay at {SPACE_NAMES[here]} and draw {counted(table.draw_count(outlook.seat, here), 'card')}"
    return "you keep your hand as it is"


def _move(outlook: Outlook, space: int) -> str:
    table, seat, crew = outlook.table, outlook.seat, outlook.crew
    crew.survey()
    errand = _errand(outlook, space)
    if errand:
        return f"there you can {errand}"
    count = table.draw_count(seat, space)
    drawing = f"you draw {counted(count, 'card')} there" if count else "you draw nothing there"
    turns = outlook.chart.turns(table.closed_doors, table.speed(seat), False)
    goal = max(range(SPACE_COUNT), key=lambda other: crew.errands[other])
    errand = _errand(outlook, goal)
    if errand and turns[space * SPACE_COUNT + goal] < min(NEVER, max(2, turns[table.at[seat] * SPACE_COUNT + goal])):
        return f"{drawing}, on the way to {errand}"
    return drawing


def _errand(outlook: Outlook, space: int) -> str:
    table, crew = outlook.table, outlook.crew
    errands = [(0.0, "")]
    if space == CORE and (worth := crew.weigh_disconnect()) > 0.0:
        wins = ", and win" if table.disconnects + 1 == table.rules.disconnects_to_win else ""
        errands.append((worth, f"disconnect with {run_name(object_of(crew.action))}{wins}"))
    if (worth := crew.weigh_repair(space)) > 0.0:
        errands.append((worth, f"repair {SYSTEM_NAMES[SYSTEM_AT[space]]}"))
    if space != POD and (worth := crew.weigh_gift(space)) > 0.0:
        name = table.rules.names[seat_of(crew.action)]
        is_ask = verb_of(crew.action) == actions.ASK
        errands.append((worth, f"ask {name} for a card" if is_ask else f"give {name} {_named(crew.action)}"))
    if space != POD and (worth := crew.weigh_open(space)) > 0.0:
        errands.append((worth, f"open {DOOR_NAMES[object_of(crew.action)]}"))
    if table.may_cancel_at(outlook.seat, space) and (worth := crew.weigh_cancel()) > 0.0:
        errands.append((worth, f"cancel HAL's {HAL_CARD_NAMES[object_of(crew.action)]}"))
    if is_phone(space) and (worth := crew.weigh_recover()) > 0.0:
        errands.append((worth, _recovery(outlook)))
    if space == outlook.heard.summons[outlook.seat]:
        errands.append((1.0, "keep the meeting that you were called to"))
    return max(errands)[1]


def _recovery(outlook: Outlook) -> str:
    plan = outlook.crew.hand.plan
    wanted = members(outlook.heard.discarded & plan.planned & ~plan.held)
    if wanted:
        return f"recover {CREW_CARD_NAMES[wanted[0]]}, for {run_name(plan.run_of(wanted[0]))}"
    return "search the discards for a card that the crew lack"


def _named(action: int) -> str:
    return CREW_CARD_NAMES[object_of(action)]


def _gift(outlook: Outlook, teammate: int, card: int) -> str:
    plan, name = outlook.crew.hand.plan, outlook.table.rules.names[teammate]
    if has(outlook.heard.needs[teammate], card):
        return f"{name} has asked for it"
    if card < LOGIC_COUNT and has(plan.collects[teammate], card):
        return f"by what has been said, {name} is gathering {run_name(plan.run_of(card))}"
    return f"it makes room in your hand, and {name} may find a use for it"


def _need_for(outlook: Outlook, card: int) -> str:
    table = outlook.table
    if card < WILD_REPAIR:
        system = card - REPAIR_CARD
        return _margin(outlook, system) if table.malfunctions[system] else f"{SYSTEM_NAMES[system]} needs no repair yet"
    if card == WILD_REPAIR:
        return "it repairs any system" + (f", and {_margin(outlook, LIFE)}" if table.malfunctions[LIFE] else "")
    if card == OPEN_CARD:
        closed = len(members(table.closed_doors))
        return f"HAL has {counted(closed, 'door')} closed" if closed else "no door is closed just now"
    if card == CANCEL_CARD:
        return "only Cancel can end HAL's Lip Read" if table.is_lip_reading() else "HAL shows no Lip Read to cancel"
    return "Recover fetches a card from the discards, at a picturephone"


def _is_useful_now(outlook: Outlook, card: int) -> bool:
    table = outlook.table
    if card < WILD_REPAIR:
        return table.malfunctions[card - REPAIR_CARD] > 0
    if card == OPEN_CARD:
        return table.closed_doors != 0
    return card != CANCEL_CARD or table.is_lip_reading()


def _use_of(outlook: Outlook, card: int, is_taking: bool) -> str:
    hand, name = outlook.crew.hand, CREW_CARD_NAMES[card]
    if card >= LOGIC_COUNT:
        if not is_taking and outlook.table.hands[outlook.seat].count(card) > 1:
            return f"you have another {name}"
        is_missed = not is_taking and _is_useful_now(outlook, card)
        return f"you may miss it: {_need_for(outlook, card)}" if is_missed else _need_for(outlook, card)
    if not has(hand.plan.live, card):
        return f"{name} can no longer be part of a run"
    if not has(hand.plan.planned, card):
        return f"{name} is in none of the runs that look nearest"
    first = hand.plan.run_of(card)
    others = in_run(hand.plan.held & ~(1 << card), first)
    if is_taking:
        return f"it {['starts', 'seems to give the crew two of', 'seems to complete'][others]} {run_name(first)}"
    rest = ["neither other card", "one other card", "both other cards"][others]
    return f"it sets back {run_name(first)}, of which the crew seem to hold {rest}"
