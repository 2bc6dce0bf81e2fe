"""The bots for Stress Botics. Compiled.

`players` has easy and steady, which play by `policy`. `expert` joins `knowledge` and `policy` to the `search`.
"""

from typing import Final, cast

from odyssey.bots.levels import FAIR, GENTLE, TOUGH, Opponent
from odyssey.core.game import Game
from odyssey.core.parts import Bot
from odyssey.games.stress_botics.bots.players import Easy, Steady
from odyssey.games.stress_botics.game import StressBoticsGame

_SKILLS: Final = {GENTLE.bot: -1.0, FAIR.bot: -0.4, TOUGH.bot: 0.3}
"""`python -m benchmarks.levels` measures what they give."""


def make_bot(name: str, game: Game, seed: int) -> Bot:
    table_game = cast(StressBoticsGame, game)
    if name in _SKILLS:
        return Opponent(game, seed, Steady(table_game), Easy(table_game, seed), [_SKILLS[name]] * game.players)
    return Easy(table_game, seed) if name == "easy" else Steady(table_game)
