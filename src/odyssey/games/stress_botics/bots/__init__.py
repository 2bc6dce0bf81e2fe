"""The bots for Stress Botics. Compiled.

`players` has easy and steady, which play by `policy`. `expert` joins `knowledge` and `policy` to the `search`.
"""

from typing import cast

from odyssey.core.game import Game
from odyssey.core.parts import Bot
from odyssey.games.stress_botics.bots.players import Easy, Steady
from odyssey.games.stress_botics.game import StressBoticsGame


def make_bot(name: str, game: Game, seed: int) -> Bot:
    table_game = cast(StressBoticsGame, game)
    return Easy(table_game, seed) if name == "easy" else Steady(table_game)
