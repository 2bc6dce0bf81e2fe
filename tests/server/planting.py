"""Putting a chosen moment of a game straight into a database. No route can: a live table's seed is the server's."""

import random
import time
from functools import cache

import odyssey
from odyssey.server.schemas.table import TableSettings
from odyssey.server.storage import queries
from odyssey.server.storage.opening import connected, locate
from odyssey.server.tables import keys, seating
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.setups import setup_of
from tests.server.clients import Party


def seated_draft(state, bots=(), **settings):
    """A started table, not yet stored, and what its creator would be told. `bots` maps seats to bots' names."""
    founding = seating.found_table(setup_of(state.game), TableSettings(**settings))
    draft, tokens = founding.draft, []
    for number, seat in enumerate(draft.seats):
        if number in bots:
            seat.bot = bots[number]
        else:
            seat.holder = draft.document.new_person()
        tokens.append(None if seat.bot else keys.issue_token(seat))
    seating.start_from(draft, state.clone())
    created = {"tokens": tokens, "host_token": founding.host_token, "watch_token": founding.watch_token}
    return draft, created | {"id": draft.table.id}


def stored(draft):
    """The draft of the next change, as if this one had been stored."""
    if write := draft.as_write():
        draft.adopt(write)
    return Draft.of(draft.table)


def plant(server, state, bots=(), **settings):
    draft, created = seated_draft(state, bots, **settings)
    write = draft.as_write()
    if draft.document.bots_to_act():
        write.wake_at = time.time()
    with connected(locate(server.db)) as connection:
        queries.write(connection, write)
        connection.commit()
    return Party(server, created)


def events_of(state, seat, action):
    """The state after a move, and the events that the move causes."""
    after = state.clone()
    after.apply(seat, action)
    return after, after.history(state.log_length())


def quiet_moves(state, seat):
    """The seat's moves that draw and reveal nothing, each with the state after it."""
    for action in state.legal_actions(seat):
        after, events = events_of(state, seat, action)
        if after.result() is None and not any(event.reveals for event in events):
            yield state.game.action_name(action), after


def has_choice(state, seat):
    return len(state.legal_actions(seat)) > 1


@cache
def moment(game_id, wanted):
    """The first state, in seeded random games, of which `wanted` finds something; and what it found."""
    game = odyssey.load(game_id, players=3)
    for seed in range(2000):
        state, rng = game.new_state(seed), random.Random(seed)
        while state.result() is None:
            if found := wanted(state):
                return state, found
            seat = state.to_act()[0]
            state.apply(seat, rng.choice(state.legal_actions(seat)))
    raise AssertionError(f"{wanted.__name__} never happens in {game_id}")


def two_at_once(state):
    """Two seats that each have a quiet choice to make at the same time: [(seat, action), (seat, action)]."""
    if len(seats := state.to_act()) > 1 and all(has_choice(state, seat) for seat in seats):
        for first, after in quiet_moves(state, seats[0]):
            for second, end in quiet_moves(after, seats[1]):
                if seats[0] in end.to_act():
                    return [(seats[0], first), (seats[1], second)]
    return None


def _alone_with_a_choice(state):
    return len(state.to_act()) == 1 and has_choice(state, state.to_act()[0])


def _public_quiet_moves(state):
    seat = state.to_act()[0]
    for action, after in quiet_moves(state, seat) if _alone_with_a_choice(state) else ():
        if len(after.events(None)) > len(state.events(None)):
            yield seat, action, after


def mid_turn(state):
    """A quiet public move after which the same seat goes on with its turn, and may talk: (seat, action)."""
    for seat, action, after in _public_quiet_moves(state):
        if after.to_act() == [seat] and after.turns == state.turns and after.talk_refusal(seat) is None:
            return seat, action
    return None


def one_then_another(state):
    """A quiet move, and then a quiet one by another seat: [(seat, action), (seat, action)]."""
    for seat, action, after in _public_quiet_moves(state):
        for other, reply, _ in _public_quiet_moves(after) if seat not in after.to_act() else ():
            return [(seat, action), (other, reply)]
    return None


def a_draw(state):
    """A quiet move, and then one by the same seat that draws or reveals: [(seat, action), (seat, action)]."""
    for seat, action, after in _public_quiet_moves(state):
        for second in after.legal_actions(seat):
            end, events = events_of(after, seat, second)
            if end.result() is None and any(event.reveals for event in events):
                return [(seat, action), (seat, state.game.action_name(second))]
    return None


@cache
def near_the_end(game_id, moves=12):
    """A state, and the moves (seat, action) that end its game."""
    game = odyssey.load(game_id, players=3)
    state, rng, before = game.new_state(1), random.Random(1), []
    while state.result() is None:
        seat = state.to_act()[0]
        action = rng.choice(state.legal_actions(seat))
        before = [*before[1 - moves :], (state.clone(), seat, game.action_name(action))]
        state.apply(seat, action)
    return before[0][0], [(seat, action) for _, seat, action in before]
