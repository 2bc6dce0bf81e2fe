"""One line on what an action is good for, from what the seat knows. What it has only heard is said to be so."""

from odyssey.games.hal.advice.forecasts import forecast_of
from odyssey.games.hal.bots.policy.card_worth import repairs_anything
from odyssey.games.hal.bots.policy.deeds import would_lose
from odyssey.games.hal.bots.policy.errands import Errand, errand_at
from odyssey.games.hal.bots.policy.hal import WINS
from odyssey.games.hal.bots.policy.outlook import Outlook
from odyssey.games.hal.bots.policy.run_plan import in_run
from odyssey.games.hal.bots.speech.reminders import reminder
from odyssey.games.hal.rules.actions.ask import Ask
from odyssey.games.hal.rules.actions.give import Give
from odyssey.games.hal.rules.actions.lose_card import LoseCard
from odyssey.games.hal.rules.actions.pick import Pick
from odyssey.games.hal.rules.actions.use import Choose, Use
from odyssey.games.hal.rules.pieces.cards import (
    CANCEL_CARD,
    DOOR_CARD,
    LIFE,
    LIP_READ,
    LOGIC_CARDS,
    OPEN_CARD,
    REPAIR_CARD,
    REPAIR_CARDS,
    SCAN,
    TARGET,
    WILD_REPAIR,
    crew_ids,
    is_malfunction,
    run_from,
)
from odyssey.games.hal.rules.pieces.ship import SYSTEM_AT
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import AIMING_SCAN, HAL, OFFERED
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.schema.ids import CREW_CARD_IDS, SYSTEM_IDS
from odyssey.games.hal.words.grammar import capital, counted
from odyssey.games.hal.words.names import card_name, cost_of_losing, door_name, run_name, system_name
from odyssey.games.hal.words.previews import preview


def reason(outlook: Outlook, number: int) -> str:
    table = outlook.table
    if isinstance(table.actions.action_of(number), Use | Choose):
        forecast = forecast_of(table.referee, table, outlook.seat, number)
        return " ".join(preview(table.rules, outlook.seat, forecast, True)) or "The ability calls for this choice."
    clauses = [_hals(outlook, number) if outlook.seat == HAL else _crews(outlook, number), reminder(outlook, number)]
    return capital("; ".join(filter(None, clauses))) + "."


def _card(card: int) -> str:
    return card_name(CREW_CARD_IDS[card])


def _run(lowest: int) -> str:
    return run_name(crew_ids(run_from(lowest).members()))


def _system(system: int) -> str:
    return system_name(SYSTEM_IDS[system])


def _door(table: Table, door: int) -> str:
    return door_name(table.rules.ship.door_ids[door])


def _margin(table: Table, system: int) -> str:
    margin = table.rules.thresholds[system] - table.malfunctions[system]
    if margin <= 0:
        return f"{_system(system)} is terminated"
    return f"{_system(system)} is {counted(margin, 'malfunction')} from being terminated"


def _hals(outlook: Outlook, number: int) -> str:
    table, actions = outlook.table, outlook.table.actions
    action, card = actions.action_of(number), actions.target_of(number)
    if action is actions.pass_turn:
        return "no card can be played"
    if action is actions.show:
        return _showing(table, card)
    if isinstance(action, Pick):
        return _scanning(outlook, action.member) if table.step == AIMING_SCAN else _targeting(outlook, action.member)
    if action is actions.name:
        name = table.rules.names[table.subject]
        if outlook.hearsay.holds[table.subject].has(card):
            return f"{name} claims {_card(card)}"
        return f"it is a guess: {name} does not claim {_card(card)}"
    if isinstance(action, LoseCard):
        return f"giving up {card_name(table.rules.hal_id(card))} keeps the rest of your hand for later"
    return _malfunction(outlook, card) if is_malfunction(card) else _hals_other_card(outlook, card)


def _showing(table: Table, card: int) -> str:
    if card == LIP_READ and table.is_lip_reading():
        return "the crew would have two Lip Reads to cancel"
    if card == LIP_READ:
        return "while it is shown, it stops the crew's talk and gifts"
    if is_malfunction(card):
        return f"{_margin(table, card)}, and the crew will see this coming"
    if card == SCAN:
        return "a shown Scan gives little away"
    if card == TARGET:
        return "a shown Target may make the crew afraid to talk"
    return f"the crew will know that {_door(table, card - DOOR_CARD)} may close"


def _malfunction(outlook: Outlook, system: int) -> str:
    table = outlook.table
    margin = table.rules.thresholds[system] - table.malfunctions[system]
    if outlook.hal.worth(system) >= WINS:
        return "it wins the game"
    if margin == 1:
        return f"it terminates {_system(system)}, so {cost_of_losing(table.rules, SYSTEM_IDS[system])}"
    if margin <= 0:
        return f"it makes {_system(system)} harder to restore, and keeps your other cards for later"
    return f"it leaves {_system(system)} {counted(margin - 1, 'malfunction')} from being terminated"


def _hals_other_card(outlook: Outlook, card: int) -> str:
    table, hal = outlook.table, outlook.hal
    if card == DOOR_CARD + table.rules.ship.pod_door:
        return "it shuts a crew member in the pod" if table.is_pod_taken() else "it shuts the way to life support"
    if card not in (SCAN, TARGET):
        return f"the crew must find another way than {_door(table, card - DOOR_CARD)}, or open it"
    if hal.worth(card) < 0.0 or not table.hands[hal.victim]:
        return "there is no card for it to take, but you would draw another"
    return "it costs the crew a card" if card == SCAN else _targeting(outlook, hal.victim)


def _scanning(outlook: Outlook, seat: int) -> str:
    name, held = outlook.table.rules.names[seat], len(outlook.table.hands[seat])
    if not held:
        return f"{name} has no card to lose"
    named = outlook.hearsay.holds[seat].shared_with(LOGIC_CARDS)
    claimed = counted(named, "logic card") if named else "no logic card"
    return f"{name} has {counted(held, 'card')} to choose from, and claims {claimed}"


def _targeting(outlook: Outlook, seat: int) -> str:
    name, claimed = outlook.table.rules.names[seat], outlook.hearsay.holds[seat]
    if not outlook.table.hands[seat]:
        return f"{name} has no card to lose"
    if not claimed:
        return f"{name} claims no card, so Target would be a guess"
    outlook.hal.weigh_target_on(seat)
    card = outlook.hal.named if claimed.has(outlook.hal.named) else claimed.first()
    return f"{name} claims {_card(card)}, which Target could take"


def _crews(outlook: Outlook, number: int) -> str:
    table, actions = outlook.table, outlook.table.actions
    action, thing = actions.action_of(number), actions.target_of(number)
    here = table.at[outlook.seat]
    if action is actions.move:
        return _move(outlook, thing)
    if action in (actions.repair, actions.repair_from_afar, actions.spend):
        system = table.repairing if action is actions.spend else SYSTEM_AT[here] if action is actions.repair else thing
        return _margin(table, system) if table.malfunctions[system] else "it would remove nothing"
    if action is actions.decline and table.step == OFFERED:
        return "you leave the ability unused"
    if action is actions.disconnect:
        return _disconnecting(table, thing)
    if action is actions.open:
        is_pods = thing == table.rules.ship.pod_door
        return "it clears the way to life support for good" if is_pods else "it clears the way for good"
    if action is actions.cancel:
        is_the_only_lip_read = thing == LIP_READ and table.shown.count(LIP_READ) == 1
        if is_the_only_lip_read:
            return "the crew can talk and give again, unless HAL shows another"
        return f"HAL loses a shown {card_name(table.rules.hal_id(thing))}"
    if action is actions.recover:
        return "you see the discards, and take the best of them"
    if isinstance(action, Give):
        return _gift(outlook, action.teammate, thing)
    if isinstance(action, Ask):
        name = table.rules.names[action.teammate]
        return f"{name} may hand over a card" if table.hands[action.teammate] else f"{name} has no card to give"
    if action in (actions.take, actions.discard):
        return _use_of(outlook, thing, action is actions.take)
    if action is actions.draw:
        return f"you draw {counted(_cards_drawn(outlook, here), 'card')}, which ends your turn"
    return "you keep your hand as it is"


def _cards_drawn(outlook: Outlook, space: int) -> int:
    table = outlook.table
    return min(table.draw_count(outlook.seat, space), len(table.crew_deck) + len(table.crew_discard))


def _is_last_disconnect(table: Table) -> bool:
    return table.disconnects + 1 == table.rules.disconnects_to_win


def _disconnecting(table: Table, lowest: int) -> str:
    if would_lose(table, lowest):
        return "the logic cards left could never finish the job"
    if _is_last_disconnect(table):
        return "it wins the game"
    left = table.rules.disconnects_to_win - table.disconnects - 1
    return f"it leaves {counted(left, 'Disconnect')} to make, and shrinks HAL's hand"


def _move(outlook: Outlook, space: int) -> str:
    table, seat, crew = outlook.table, outlook.seat, outlook.crew
    if errand := errand_at(crew, space):
        return f"there you can {_errand(outlook, errand)}"
    if space == outlook.hearsay.summons[seat]:
        return "you were asked to go there"
    count = _cards_drawn(outlook, space)
    drawing = f"you draw {counted(count, 'card')} there" if count else "you draw nothing there"
    crew.survey()
    goal = max(table.rules.ship.spaces.members(), key=lambda other: crew.errands[other])
    timetable = outlook.journeys.of(table, seat, False)
    if errand := errand_at(crew, goal):
        if timetable.turns(space, goal) == 1:
            return f"{drawing}, one move from where you could {_errand(outlook, errand)}"
        if timetable.turns(space, goal) < timetable.turns(table.at[seat], goal):
            return f"{drawing}, on the way to {_errand(outlook, errand)}"
    return drawing


def _errand(outlook: Outlook, errand: Errand) -> str:
    """As the words that follow "you can"."""
    table, actions = outlook.table, outlook.table.actions
    action, thing = actions.action_of(errand.action), actions.target_of(errand.action)
    if action is actions.disconnect:
        run = run_name(crew_ids(table.run_held(outlook.seat, thing).members()))
        return f"disconnect with {run}{', and win' if _is_last_disconnect(table) else ''}"
    if action is actions.repair:
        return f"repair {_system(SYSTEM_AT[errand.space])}"
    if isinstance(action, Give):
        return f"give {table.rules.names[action.teammate]} {_card(thing)}"
    if isinstance(action, Ask):
        return f"ask {table.rules.names[action.teammate]} for a card"
    if action is actions.open:
        return f"open {_door(table, thing)}"
    if action is actions.cancel:
        return f"cancel HAL's {card_name(table.rules.hal_id(thing))}"
    plan = outlook.cards.plan
    wanted = (outlook.hearsay.discarded & plan.planned) - plan.held
    return f"search the discards for {_card(wanted.first())}" if wanted else "search the discards"


def _gift(outlook: Outlook, teammate: int, card: int) -> str:
    table, seat, plan = outlook.table, outlook.seat, outlook.cards.plan
    name = table.rules.names[teammate]
    if outlook.hearsay.needs[teammate].has(card):
        return f"{name} has asked for it"
    if plan.collects[teammate].has(card):
        return f"as far as you know, {name} is best placed to gather {_run(plan.run_of(card))}"
    if len(table.hands[teammate]) >= table.hand_limit(teammate):
        return f"{name}'s hand is full, so a card would be discarded"
    system = card - REPAIR_CARD
    if REPAIR_CARDS.without(WILD_REPAIR).has(card):
        theirs = table.repair_strength(teammate, card, system)
        if theirs > table.repair_strength(seat, card, system):
            return f"in {name}'s hands it removes {counted(theirs, 'malfunction')}"
    may_draw = table.monolith == seat and table.actions.draw.obstacle(table, seat) is Why.OK
    if may_draw and len(table.hands[seat]) + _cards_drawn(outlook, table.at[seat]) > table.hand_limit(seat):
        return "it makes room in your hand for what you draw"
    return f"{name} has not asked for it, but has room to keep it"


def _need_for(outlook: Outlook, card: int) -> tuple[bool, str]:
    """Whether there is a use just now for a card other than a logic card, and why."""
    table = outlook.table
    if card == WILD_REPAIR or (REPAIR_CARDS.has(card) and repairs_anything(table, outlook.seat)):
        if table.malfunctions[LIFE]:
            return True, f"it repairs any system, and {_margin(table, LIFE)}"
        return bool(table.malfunctions), "it repairs any system"
    if REPAIR_CARDS.has(card):
        system = card - REPAIR_CARD
        if table.malfunctions[system]:
            return True, _margin(table, system)
        return False, f"{_system(system)} needs no repair yet"
    if card == OPEN_CARD:
        closed = len(table.closed_doors)
        return closed > 0, f"HAL has {counted(closed, 'door')} closed" if closed else "no door is closed just now"
    if card == CANCEL_CARD:
        is_shown = table.is_lip_reading()
        return is_shown, "HAL shows a Lip Read to cancel" if is_shown else "HAL shows no Lip Read to cancel"
    return True, "Recover fetches a card from the discards"


def _use_of(outlook: Outlook, card: int, is_taking: bool) -> str:
    plan = outlook.cards.plan
    if not LOGIC_CARDS.has(card):
        if not is_taking and outlook.table.hands[outlook.seat].count(card) > 1:
            return f"you have another {_card(card)}"
        is_useful, why = _need_for(outlook, card)
        return f"you may miss it: {why}" if is_useful and not is_taking else why
    if not plan.live.has(card):
        return f"{_card(card)} can no longer be part of a win"
    if not plan.planned.has(card):
        return f"{_card(card)} is in none of the runs that look nearest"
    lowest = plan.run_of(card)
    others = in_run(plan.held.without(card), lowest)
    rest = ["neither other card", "one other card", "both other cards"][others]
    return f"it {'is part of' if is_taking else 'sets back'} {_run(lowest)}, of which the crew seem to hold {rest}"
