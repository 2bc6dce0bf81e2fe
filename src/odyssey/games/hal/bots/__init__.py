"""The bots for 2001. Compiled, so sets of cards are bit sets, as in the rules.

Judgement   `crew`, `hand` and `runs` for the crew, `computer` for HAL, `peril` for both; weights in `style`
Knowledge   `seen` reads a view, `memory` reads the talk into `heard`, and `mind` joins them for one observation
Players     `players` has easy and steady, and `speech` what they say
Worlds      `history` reads events into a `trail` for each deck, from which `belief` samples
Expert      `expert` guides the search: over a `shortlist`, through `imagined` play with `practised` weights, to an
            `evaluation` of `features`. `reasons` words its hints, and `discretion` is its talk
"""

from odyssey.core.game import Game
from odyssey.core.parts import Bot
from odyssey.games.hal.bots.players import Easy, Steady


def make_bot(name: str, game: Game, seed: int) -> Bot:
    return Easy(game, seed) if name == "easy" else Steady(game)
