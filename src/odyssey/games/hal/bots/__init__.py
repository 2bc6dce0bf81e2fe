"""The bots for 2001.

knowledge/  what a seat has seen and heard, and the worlds that agree with it
policy/     rules of thumb for the crew and for HAL. `players` makes easy and steady of them
search/     what `expert` adds: a shortlist of actions, playouts, and a fitted evaluation
speech/     what the bots say, and the reasons that hints give
"""

from typing import Final

from odyssey.bots.levels import FAIR, GENTLE, TOUGH, Opponent
from odyssey.core.game import Game
from odyssey.core.parts import Bot
from odyssey.games.hal.bots.players import Easy, Lapsing, Steady

_SKILLS: Final = {GENTLE.bot: (-1.0, -0.3), FAIR.bot: (-0.3, 0.2), TOUGH.bot: (0.5, 1.0)}
"""As HAL and as crew. `python -m benchmarks.levels` measures what they give."""


def make_bot(name: str, game: Game, seed: int) -> Bot:
    if name in _SKILLS:
        as_hal, as_crew = _SKILLS[name]
        return Opponent(game, seed, Steady(game), Lapsing(game, seed), [as_hal] + [as_crew] * (game.players - 1))
    return Easy(game, seed) if name == "easy" else Steady(game)
