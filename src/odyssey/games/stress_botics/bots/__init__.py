"""The bots for Stress Botics. Compiled.

`players` has easy and steady, which play by `policy`. `expert` joins `knowledge` and `policy` to the `search`.
"""

from typing import Final, cast

from odyssey.bots.expert import Expert
from odyssey.bots.levels import FAIR, GENTLE, TOUGH, Opponent
from odyssey.core.game import Game
from odyssey.core.parts import Bot
from odyssey.games.stress_botics.bots.players import Easy, Steady
from odyssey.games.stress_botics.game import StressBoticsGame

_SKILLS: Final = {GENTLE.bot: -0.7, FAIR.bot: -0.28, TOUGH.bot: 0.17}
"""`python -m benchmarks.levels` measures what they give."""
_SIMULATIONS: Final = 1000


def make_bot(name: str, game: Game, seed: int) -> Bot:
    table_game = cast(StressBoticsGame, game)
    if name in _SKILLS:
        lapsing, searcher = Easy(table_game, seed, forgetfulness=1.0), Expert(game, seed, _SIMULATIONS)
        return Opponent(seed, lapsing, Steady(table_game), searcher, [_SKILLS[name]] * game.players)
    return Easy(table_game, seed) if name == "easy" else Steady(table_game)
