"""The round (1.2): who is asked what next, and which rule takes each answer."""

from . import actions as A
from . import (
    cylindroids,
    delivery,
    effects,
    event_phase,
    interact,
    items,
    maintenance,
    mine,
    programming,
    scoring,
    status,
    turn,
)
from . import notes as N
from . import steps as S
from . import terms as T
from .steps import Step
from .table import Table


def play(table: Table, seat: int, action: int) -> None:
    """Take a legal action, and run on to the next decision."""
    if table.pending[-1].kind != S.PROGRAM:
        answer(table, action)
    elif programming.program(table, table.bots[seat], action):
        table.pending.pop()
        _enter(table, T.ACTIONS)
    else:
        return
    run(table)


def run(table: Table) -> None:
    """Go on until somebody has a decision to make, or the game is over."""
    while table.phase != T.OVER:
        if not table.pending:
            _next_in_round(table)
        elif not settle(table):
            return


def settle(table: Table) -> bool:
    """Resolve the top step if it is no real choice, and say so. Otherwise its answers are left in `table.legal`."""
    step = table.pending[-1]
    kind = step.kind
    legal: list[int] = []
    table.legal = legal
    if kind == S.PROGRAM or kind == S.DISCARD:
        return False
    _options(table, step, legal)
    if not legal:
        table.pending.pop()
        if kind == S.GAIN:
            effects.receive(table, table.bots[step.seat], step.what, step.count)
        elif kind == S.PAY:
            effects.pay_at_once(table, table.bots[step.seat], step.what, step.count)
        return True
    # The end of a turn and the sending of a cargo are asked even so, to let the player see what has happened.
    if len(legal) > 1 or kind == S.ACT or kind == S.LOAD:
        return False
    answer(table, legal[0])
    return True


def _options(table: Table, step: Step, out: list[int]) -> None:
    """None of these hangs on a secret."""
    kind = step.kind
    if kind == S.ACT:
        turn.options(table, step, out)
    elif kind == S.MAINTAIN:
        maintenance.options(table, step, out)
    elif kind == S.DRAW:
        programming.draw_options(table, step, out)
    elif kind == S.TURN:
        out.append(A.REVEAL)
        out.append(A.TAKE_BACK)
    elif kind == S.GAIN:
        effects.gain_options(table, step, out)
    elif kind == S.PAY:
        effects.pay_options(table, step, out)
    elif kind == S.FATE:
        mine.fate_options(table, step, out)
    elif kind == S.DISCOUNT:
        items.discount_options(table, step, out)
    elif kind == S.INSTALL:
        items.install_options(table, step, out)
    elif kind == S.REWARD:
        interact.reward_options(table, step, out)
    elif kind == S.DELIVERY:
        delivery.automatic_options(table, step, out)
    elif kind == S.RELIEF:
        delivery.relief_options(table, step, out)
    else:
        delivery.load_options(table, step, out)


def answer(table: Table, action: int) -> None:
    """Take the top step off the stack and answer it. A rule that asks again puts it back."""
    step = table.pending.pop()
    kind = step.kind
    if kind == S.ACT:
        turn.play(table, step, action)
    elif kind == S.MAINTAIN:
        maintenance.play(table, step, action)
    elif kind == S.DRAW:
        programming.draw(table, step, action)
    elif kind == S.TURN:
        turn.begin(table, step, action)
    elif kind == S.GAIN:
        effects.take_gain(table, step, action)
    elif kind == S.PAY:
        effects.pay(table, step, action, len(table.legal) == 1)
    elif kind == S.DISCARD:
        status.discard(table, step, action)
    elif kind == S.FATE:
        mine.seal_fate(table, step, action)
    elif kind == S.DISCOUNT:
        items.discount(table, step, action)
    elif kind == S.INSTALL:
        items.install(table, step, action)
    elif kind == S.REWARD:
        interact.take_reward(table, step, action)
    elif kind == S.DELIVERY:
        delivery.choose_ship(table, step, action)
    elif kind == S.RELIEF:
        delivery.drop_cargo(table, step, action)
    else:
        delivery.load(table, step, action)


def _enter(table: Table, phase: int) -> None:
    table.phase = phase
    table.cursor = 0
    table.log(N.PHASE, phase)


def _next_in_round(table: Table) -> None:
    """Nothing is pending: stack the next player's step, or go on to the next phase."""
    if table.phase == T.ACTIONS:
        _next_turn(table)
    elif table.phase != T.EVENTS and table.cursor < table.players:
        bot = table.bots[table.order[table.cursor]]
        table.cursor += 1
        if table.phase == T.PROGRAMMING:
            table.push(S.DRAW, bot.seat, 0, programming.draws(table, bot))
        elif table.phase == T.MAINTENANCE:
            table.push(S.MAINTAIN, bot.seat, S.REARRANGING)
        elif len(bot.hand) > bot.hand_limit():
            table.push(S.DISCARD, bot.seat)
    elif table.phase == T.PROGRAMMING:
        table.push(S.PROGRAM, 0)
    elif table.phase == T.MAINTENANCE:
        _enter(table, T.CYLINDROIDS)
        cylindroids.activate(table)
        _enter(table, T.STATUS)
        status.begin(table)
    else:
        if table.phase == T.STATUS:
            status.set_turn_order(table)
        if event_phase.begin_round(table):
            _enter(table, T.PROGRAMMING)
        else:
            _end_game(table)


def _next_turn(table: Table) -> None:
    """Turns go round until no programmed card is left (6.1)."""
    for _ in range(table.players):
        seat = table.order[table.cursor]
        table.cursor = (table.cursor + 1) % table.players
        if table.bots[seat].program:
            table.push(S.TURN, seat)
            return
    _enter(table, T.MAINTENANCE)


def _end_game(table: Table) -> None:
    table.phase = T.OVER
    table.cursor = 0
    table.log(N.GAME_OVER)
    if table.recording:
        for bot in table.bots:
            table.log(N.SCORE, bot.seat, scoring.score(table, bot), bot.secondary)
