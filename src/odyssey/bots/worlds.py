"""Swapping a game's secrets for others that one seat would find just as possible."""

from odyssey.bots.expert import expertise
from odyssey.core.events import Event
from odyssey.core.game import game_of
from odyssey.core.rng import derive_seed, seeded
from odyssey.core.state import State


def resample(state: State, seat: int, seed: int) -> State:
    """A playable game in which the seat has the same view and events, made from what it has seen and no more."""
    game = game_of(state)
    world = expertise(game, seed).guide(state.observe(seat)).sample(seeded(seed, "world"))
    other = game.from_position(world.position(), derive_seed(seed, "streams"))
    other.turns = state.turns
    other.replace_history(
        [
            event if seat in event.witnesses else Event(event.type, event.public, reveals=event.reveals)
            for event in state.history()
            if event.is_seen_by(seat)
        ]
    )
    return other
