"""Why an action is refused, in plain words and from what its seat knows."""

from typing import Final

from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.actions.ask import Ask, may_ask
from odyssey.games.hal.rules.actions.give import Give
from odyssey.games.hal.rules.actions.pick import Pick
from odyssey.games.hal.rules.actions.repair import RepairFromAfar
from odyssey.games.hal.rules.actions.use import Use
from odyssey.games.hal.rules.numbers import Number
from odyssey.games.hal.rules.pieces.cards import crew_id, crew_ids, run_from
from odyssey.games.hal.rules.pieces.packed import EMPTY
from odyssey.games.hal.rules.pieces.ship import POD
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import ANSWERING, HAL, SPENDING
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.schema.ids import PART_IDS, STEP_IDS, SYSTEM_IDS
from odyssey.games.hal.words.abilities import ability_text
from odyssey.games.hal.words.grammar import capital, counted, listed
from odyssey.games.hal.words.names import card_name, card_names, door_name, space_name, system_name
from odyssey.games.hal.words.prompts import waiting_text

PLAIN: Final = {
    Why.GAME_OVER: "The game is over.",
    Why.ONLY_HAL: "Only HAL can do that.",
    Why.NOT_REPAIRING: "You are not in the middle of a repair.",
    Why.NOT_RECOVERING: "Only Recover lets you take a card from the discards.",
    Why.NO_CALL_TO_DISCARD: "You discard only when a rule makes you: it is not one of your actions.",
    Why.NOT_ASKED: "Nobody has asked you for a card.",
    Why.UNPLAYABLE: "Lip Read has no action, so it cannot be played.",
    Why.MUST_PLAY: "You must play a card if you can.",
    Why.HIDDEN_CARDS_BARRED: "A crew member's ability keeps you from playing a hidden card.",
    Why.CARD_BARRED: "A crew member's ability keeps you from playing that card.",
    Why.IN_POD: "In the pod you can only move and repair.",
    Why.NO_MEMORY: "Memory is terminated. First discard down to the hand limit.",
    Why.ALREADY_MOVED: "You have already moved this turn.",
    Why.ALREADY_ACTED: "Moving comes before actions, and you have already acted this turn.",
    Why.ALREADY_THERE: "You are already there. To stay, skip the move.",
    Why.LIP_READ: "No card can change hands while HAL shows Lip Read.",
    Why.SILENCED: "The crew cannot communicate while HAL shows Lip Read.",
    Why.YOURSELF: "That is you: choose a teammate.",
    Why.CANNOT_ASK: "You do not have the ability to ask for a card.",
    Why.NOTHING_SPENT: "A repair spends at least one card.",
    Why.NO_OPEN_CARD: "You have no Open card.",
    Why.NO_CANCEL_CARD: "You have no Cancel card.",
    Why.NOT_IN_BAY_OR_CORE: "You can cancel only in the pod bay or the core.",
    Why.NO_RECOVER_CARD: "You have no Recover card.",
    Why.NOT_AT_PHONE: "You can recover only at a picturephone.",
    Why.NO_DISCARDS: "There are no discards to look through.",
    Why.NOT_IN_CORE: "You can disconnect only in the core.",
    Why.RUN_WRAPS: "A run cannot wrap from 12 to 1.",
    Why.NO_COMMS: "Nothing is drawn here while comms is terminated. End your turn instead.",
    Why.NOTHING_TO_CHOOSE: "No ability is calling for a choice.",
    Why.SYSTEM_IS_HERE: "That system is on your own space, so there is no need to name it.",
    Why.NOT_YOUR_ABILITY: "That ability is on another character's card.",
    Why.NOT_SET_OFF: "That ability waits for an event, and is offered when it happens.",
    Why.TURN_BEGUN: "That ability comes before anything else in your turn, and you have already begun.",
    Why.USED_UP: "You have used that ability as often as your card allows for now.",
    Why.CANNOT_PAY: "You cannot pay that ability's cost in full.",
    Why.NO_EFFECT: "That ability would do nothing now.",
    Why.NOT_OPTIONAL: "Your card does not let you turn this ability down.",
    Why.NOT_A_CHOICE: "That is not one of the choices that the ability gives you.",
}
"""The reasons that are always put in the same words."""
_FIRST_DO_THIS: Final = {
    "show": "First choose a hidden card to show.",
    "play": "Your turn is to play one card.",
    "pick-scan": "First pick a crew member to scan.",
    "pick-target": "First pick a crew member to target.",
    "name": "First name the card that you are targeting.",
    "hal-discard": "First discard a card: your hand size has dropped.",
    "spend": "First finish your repair.",
    "take": "First take a card from the discards.",
    "answer": "First answer your teammate: give a card, or decline.",
    "scanned": "First choose a card to lose to the Scan.",
    "sift": "First discard one card, as the ability says.",
    "give-more": "First give another card, or finish your Give.",
    "offer": "First decide on the ability that is offered.",
    "choose": "First make the choice that the ability calls for.",
    "over-limit": "First discard down to the hand limit.",
}
_DOING: Final = {"give": "give a card", "open": "open a door"}
_MOVING: Final = [Why.DOOR_IN_THE_WAY, Why.TOO_FAR, Why.NO_GRAVITY, Why.POD_TAKEN]
_REPAIRING: Final = [Why.OUT_OF_REACH, Why.NO_MALFUNCTIONS, Why.NO_REPAIR_CARD, Why.WRONG_REPAIR]


def refusal_text(table: Table, seat: int, action: Action, target: int, why: Why) -> str:
    rules = table.rules
    if why in PLAIN:
        return PLAIN[why]
    if why in (Why.NOT_YOUR_TURN, Why.NOT_YOUR_DECISION):
        return f"It is not your turn to decide. {waiting_text(table)}"
    if why is Why.DECIDE_FIRST:
        return _FIRST_DO_THIS[STEP_IDS[table.step]]
    if why is Why.ALREADY_DONE:
        return _already_done(table, seat, action)
    if why in _MOVING:
        return _moving(table, seat, target, why)
    if why in _REPAIRING:
        here = table.repairing if table.step == SPENDING else table.system_at(seat)
        return _repairing(system_name(SYSTEM_IDS[target if isinstance(action, RepairFromAfar) else here]), target, why)
    if why is Why.CONDITION_UNMET and isinstance(action, Use):
        return f"Your card's condition does not hold: “{ability_text(rules, action.ability)}”"
    if why is Why.NOT_HIDDEN:
        return f"{card_name(rules.hal_id(target))} is not among your hidden cards."
    if why is Why.NOT_SHOWN:
        whose = "your" if seat == HAL else "HAL's"
        return f"{card_name(rules.hal_id(target))} is not among {whose} shown cards."
    if why is Why.CARD_NOT_HELD:
        return f"You have no {card_name(crew_id(target))} card."
    if why is Why.NOT_DISCARDED:
        return f"There is no {card_name(crew_id(target))} card among the discards."
    if why is Why.NO_RUN:
        return _no_run(table, seat, target)
    if why is Why.NOT_BESIDE_DOOR:
        return f"You are not next to {door_name(rules.ship.door_ids[target])}."
    if why is Why.NOT_CLOSED:
        return f"{capital(door_name(rules.ship.door_ids[target]))} is not closed."
    place = space_name(rules, rules.ship.space_ids[table.at[seat]])
    if why is Why.NO_SYSTEM_HERE:
        return f"There is no system to repair at {place}."
    if why is Why.NOTHING_DRAWN_HERE:
        return f"You draw nothing in {place}. End your turn instead."
    return _about_another_seat(table, action, why)


def _no_run(table: Table, seat: int, lowest: int) -> str:
    if table.rules.bends_runs:
        return f"You hold no run that starts with {card_name(crew_id(lowest))}."
    missing = crew_ids((run_from(lowest) - table.hands[seat].kinds()).members())
    return f"You need three logic cards in a row, and you lack {card_names(missing)}."


def _already_done(table: Table, seat: int, action: Action) -> str:
    part = PART_IDS[action.part] if isinstance(action, Use) else action.verb.split()[0].replace("ask", "give")
    doing = "give or ask for a card" if part == "give" and may_ask(table, seat) else _DOING.get(part, part)
    times = table.number(seat, PART_IDS.index(part), 1)
    if not times:
        return f"An ability does not let you {doing}."
    return f"You may {doing} only once a turn." if times == 1 else f"You may {doing} only {times} times a turn."


def _moving(table: Table, seat: int, destination: int, why: Why) -> str:
    rules = table.rules
    if why is Why.POD_TAKEN and (destination != POD or rules.ship.rooms[POD] > 1):
        return f"That space is full: it holds only {rules.ship.rooms[destination]}."
    if why is Why.POD_TAKEN:
        return f"The pod holds only one, and {rules.names[table.crew_at(POD).first()]} is in it."
    route = rules.ship.shortest_route(table.at[seat], destination, EMPTY)
    assert route is not None
    if why is Why.DOOR_IN_THE_WAY:
        doors = [door_name(rules.ship.door_ids[door]) for door in (route.doors & table.closed_doors).members()]
        return f"{capital(doors[0])} is closed." if len(doors) == 1 else f"{capital(listed(doors))} are closed."
    there = capital(space_name(rules, rules.ship.space_ids[destination]))
    distance = f"{there} is {counted(route.length, 'space')} away"
    if why is Why.NO_GRAVITY:
        return f"{distance}, and with gravity terminated you move only {table.speed(seat)}."
    return f"{distance}, and you move at most {table.speed(seat)}."


def _repairing(system: str, card: int, why: Why) -> str:
    if why is Why.OUT_OF_REACH:
        return f"{capital(system)} is out of your reach."
    if why is Why.NO_MALFUNCTIONS:
        return f"{capital(system)} has no malfunctions."
    if why is Why.NO_REPAIR_CARD:
        return f"You have no card that repairs {system}."
    return f"{card_name(crew_id(card))} does not repair {system}."


def _about_another_seat(table: Table, action: Action, why: Why) -> str:
    names = table.rules.names
    if isinstance(action, Pick):
        member = names[action.member]
        return f"{member} cannot be scanned." if why is Why.CANNOT_BE_SCANNED else f"{member} cannot be targeted."
    if why is Why.ANOTHER_TEAMMATE:
        return f"This card can go only to {names[table.monolith if table.step == ANSWERING else table.subject]}."
    assert isinstance(action, (Give, Ask))
    if table.number(table.decider, Number.GIVE_RANGE, 0):
        return f"{names[action.teammate]} is out of your reach."
    return f"{names[action.teammate]} is not on your space."
