"""The bots for 2001.

knowledge/  what a seat has seen and heard, and the worlds that agree with it
policy/     rules of thumb for the crew and for HAL. `players` makes easy and steady of them
search/     what `expert` adds: a shortlist of actions, playouts, and a fitted evaluation
speech/     what the bots say, and the reasons that hints give
"""

from odyssey.core.game import Game
from odyssey.core.parts import Bot
from odyssey.games.hal.bots.players import Easy, Steady


def make_bot(name: str, game: Game, seed: int) -> Bot:
    return Easy(game, seed) if name == "easy" else Steady(game)
