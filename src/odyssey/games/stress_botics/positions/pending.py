"""What makes the `pending` key of a position impossible: a half-made turn that the rules could not finish."""

from odyssey.games.stress_botics.positions.checks import at_most, bends, check_cargo, require
from odyssey.games.stress_botics.rules import delivery
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.abilities import running
from odyssey.games.stress_botics.rules.actions.shift import unshifted
from odyssey.games.stress_botics.rules.pieces.amounts import Amounts
from odyssey.games.stress_botics.rules.pieces.tanks import resource_in, tank_in
from odyssey.games.stress_botics.rules.referee import Referee
from odyssey.games.stress_botics.rules.steps import Step
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.ids import ACTION_IDS

_FIRST_STEPS = {
    T.PROGRAMMING: (S.DRAW, S.PROGRAM),
    T.ACTIONS: (S.TURN, S.ACT),
    T.MAINTENANCE: (S.MAINTAIN,),
    T.CYLINDROIDS: (),
    T.STATUS: (S.DISCARD,),
    T.OVER: (),
}
_ON_TOP_ONLY = (S.FATE, S.DISCOUNT, S.DELIVERY, S.RELIEF, S.LOAD)
_CAN_FOLLOW = {S.ACT: (S.GAIN, S.PAY, S.INSTALL, S.REWARD, *_ON_TOP_ONLY), S.MAINTAIN: (S.GAIN, S.PAY)}
_FROM_ABILITIES = (*_CAN_FOLLOW[S.ACT], S.DISCARD, S.ABILITY, S.FREE_ACTION)
_COST_TERMS = (*range(T.ANY_BATTERY + 1), T.SHIELDS, T.STRESS, T.ANY_RESOURCE)


def check_steps(referee: Referee, table: Table) -> None:
    steps = table.pending
    kinds = [step.kind for step in steps]
    at_most(table.cursor, table.players - (table.phase == T.ACTIONS), "pending.next")
    require((table.card != T.NONE) == (kinds[:1] == [S.ACT]), "pending.turn", "it goes with a first step of kind act")
    require(S.DISCOUNT in kinds or not table.bill.terms, "pending.bill", "nothing is being bought")
    require(S.LOAD in kinds or not table.cargo, "pending.cargo", "nothing is being delivered")
    rearranging = kinds[:1] == [S.MAINTAIN] and (len(kinds) == 1 or table.agenda) and steps[0].what == S.REARRANGING
    require(rearranging or not table.shifted, "pending.shifted", "no tanks are being rearranged")
    if table.phase == T.PROGRAMMING and kinds != [S.PROGRAM]:
        begun = any(bot.program or bot.ready for bot in table.bots)
        require(not begun, "pending.steps", "programming has begun, so the step must be of kind program")
    _check_agenda(table)
    begins_a_turn = (
        bool(steps) and kinds[0] in _FIRST_STEPS[table.phase] and not (kinds[0] == S.DISCARD and steps[0].count)
    )
    for number, step in enumerate(steps):
        key = f"pending.steps[{number}]"
        allowed: tuple[int, ...] = _CAN_FOLLOW.get(kinds[0], ()) if number else _FIRST_STEPS[table.phase]
        if table.agenda and (number or not begins_a_turn):
            allowed = _FROM_ABILITIES
        require(step.kind in allowed, f"{key}.kind", "no such step can be pending here in this phase")
        require(step.kind not in _ON_TOP_ONLY or step is steps[-1], f"{key}.kind", "this step must be the last")
        once = step.kind in (S.GAIN, S.PAY) or kinds.count(step.kind) == 1
        require(once, f"{key}.kind", "only one such step can be pending")
        is_in_turn = step.kind == S.GAIN or step.seat == steps[0].seat or table.agenda
        require(is_in_turn, f"{key}.seat", "it is not this seat's turn")
        require(_can_go_on(referee, table, step), key, "the rest of the position does not allow this step")
    if begins_a_turn and kinds[0] != S.PROGRAM:
        in_turn = table.order[table.cursor - 1] == steps[0].seat and (table.cursor > 0 or table.phase == T.ACTIONS)
        require(in_turn, "pending.next", "the seat before this place in `order` must be the one whose step is first")
    if steps:
        _check_debts(table)
        if kinds[0] == S.ACT:
            _check_turn(referee, table, steps[0])


def _check_agenda(table: Table) -> None:
    is_waiting = table.phase != T.OVER and not any(step.kind in (S.PROGRAM, S.TURN) for step in table.pending)
    require(is_waiting or not table.agenda, "pending.agenda", "no ability can be waiting now")
    for number, task in enumerate(table.agenda):
        key = f"pending.agenda[{number}]"
        at_most(task.option, len(task.ability.options) - 1, f"{key}.option")
        require(
            task.ability.trigger or (task.option != T.NONE and task.ability.moment),
            f"{key}.option",
            "nothing sets this ability off",
        )
        is_acting = task.has_a_step() and task.left > 0
        require(is_acting or (task.actor == T.NONE and not task.waiting), f"{key}.actor", "no step is being done")


def _can_go_on(referee: Referee, table: Table, step: Step) -> bool:
    bot = table.bots[step.seat]
    found: list[int] = []
    if step.kind in (S.DRAW, S.GAIN, S.PAY, S.REWARD, S.FREE_ACTION) and step.count == 0:
        return False
    if step.kind == S.ABILITY:
        return step is table.pending[-1] and step.seat == running.decider(table.agenda[0])
    if step.kind == S.FREE_ACTION:
        return step.count <= 2 and table.spent == 0
    if step.kind == S.PROGRAM:
        return table.cursor == table.players and not all(other.ready for other in table.bots)
    if step.kind == S.TURN:
        return bool(bot.program)
    if step.kind == S.DISCARD:
        return len(bot.hand) >= step.count if step.count else len(bot.hand) > table.hand_limit(bot)
    if step.kind == S.MAINTAIN:
        return bends(table.rules, "melt") or all(
            bot.tanks.count(tank_in(one), resource_in(one)) and unshifted(table, bot, one) >= 0 for one in table.shifted
        )
    if step.kind == S.GAIN and step.source != T.SUPPLY:
        same = [
            one.count
            for one in table.pending
            if one.kind == S.GAIN and (one.what, one.source) == (step.what, step.source)
        ]
        if step.source == T.CORE:
            return step.what == T.LAVA and sum(same) <= table.core_lava
        return sum(same) <= table.count_loose(step.source, step.what)
    if step.kind == S.PAY:
        return step.what in _COST_TERMS
    if step.kind == S.INSTALL:
        return step.what in table.offers
    if step.kind == S.DISCOUNT:
        if step is table.pending[-1] and step.count <= 12 and all(term in _COST_TERMS for term in table.bill.terms):
            referee.phases[S.DISCOUNT].list_legal(table, bot, found)
        return bool(found) and [one.kind for one in table.pending[-2:]] == [S.INSTALL, S.DISCOUNT]
    if step.kind in (S.DELIVERY, S.RELIEF, S.LOAD):
        is_alone = len(table.pending) == 2 or bool(table.agenda)
        return is_alone and T.MANUAL <= bot.at < T.TUNNEL and _can_deliver(table, step)
    return True


def _can_deliver(table: Table, step: Step) -> bool:
    bot = table.bots[step.seat]
    letter = delivery.letter_at(table, bot)
    if step.kind == S.DELIVERY:
        return any(delivery.can_deliver(table, bot, ship, letter) for ship in range(T.SHIPS))
    if any(one.tests or one.counted for one in table.rules.repertoire.abilities.values() if one.is_standing()):
        # What the delivery has cost so far may have changed the very numbers that allowed it.
        check_cargo(table, step.what, table.cargo, "pending.cargo")
        return table.demands[step.what] > 0 and bot.markers > 0
    if (delivery.drops_needed(table, bot, step.what, letter, bot.stress) > 0) != (step.kind == S.RELIEF):
        return False
    if not table.cargo:
        return delivery.can_deliver(table, bot, step.what, letter)
    check_cargo(table, step.what, table.cargo, "pending.cargo")
    return delivery.is_open(table, bot, step.what, letter)


def _check_debts(table: Table) -> None:
    """Costs lie above the gains that they buy, in the order of their terms, and can be paid."""
    debts = [step for step in table.pending if step.kind == S.PAY]
    if debts:
        terms = [step.what for step in reversed(debts)]
        in_order = table.pending[-len(debts) :] == debts and terms == sorted(set(terms))
        require(in_order, "pending.steps", "steps of kind pay come last, with the first to be paid at the end")
        owed = Amounts([sum(step.count for step in debts if step.what == term) for term in range(T.TERMS)])
        require(table.bots[debts[0].seat].can_pay(owed), "pending.steps", "the betabot cannot pay what it owes")


def _check_turn(referee: Referee, table: Table, step: Step) -> None:
    bot = table.bots[step.seat]
    key = "pending.turn"
    fits = (
        table.doing in table.rules.captive_actions
        if table.captive_used
        else table.doing == table.rules.cards[table.card].action
    )
    require(fits, f"{key}.doing", "neither the card nor a captive does this")
    if not bends(table.rules, *(f"{action}-uses" for action in ACTION_IDS)):
        at_most(table.uses, 2 if table.boosted and not table.captive_used else 1, f"{key}.uses")
    if table.spent > 0:
        paused = table.doing == T.MOVE and table.spent < table.uses * table.pace and T.VAULT <= bot.at < T.CONSOLE
        ways_on: list[int] = []
        if paused and table.pace <= 50:
            referee.actions.deeds.list_legal(table, bot, ways_on)
        require(ways_on, f"{key}.spent", "no move that has paused here could go on")
