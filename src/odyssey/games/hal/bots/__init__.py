"""The bots for 2001.

knowledge/  what a seat has seen and heard, and the worlds that agree with it
policy/     rules of thumb for the crew and for HAL. `players` makes easy and steady of them
search/     what `expert` adds: a shortlist of actions, playouts, and a fitted evaluation
speech/     what the bots say, and the reasons that hints give
"""

from typing import Final

from odyssey.bots.expert import Expert
from odyssey.bots.levels import FAIR, GENTLE, TOUGH, Opponent
from odyssey.core.game import Game
from odyssey.core.parts import Bot
from odyssey.games.hal.bots.players import Easy, Lapsing, Steady

_SKILLS: Final = {GENTLE.bot: (-0.64, -0.055), FAIR.bot: (-0.22, 0.28), TOUGH.bot: (0.42, 1.0)}
"""As HAL and as crew. `python -m benchmarks.levels` measures what they give."""
_SIMULATIONS: Final = 1500


def make_bot(name: str, game: Game, seed: int) -> Bot:
    if name in _SKILLS:
        as_hal, as_crew = _SKILLS[name]
        skills = [as_hal] + [as_crew] * (game.players - 1)
        return Opponent(seed, Lapsing(game, seed), Steady(game), Expert(game, seed, _SIMULATIONS), skills)
    return Easy(game, seed) if name == "easy" else Steady(game)
