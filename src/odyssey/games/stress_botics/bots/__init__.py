"""The bots for Stress Botics. Compiled.

Judgement   `aims` picks delivery windows, `prices` values things by them, `deeds` and `places` value actions and
            spaces, `itinerary` plans a round, `turns` and `tanks` play it, and `judgement` joins them.
            The weights are in `style`.
Knowledge   `memory` follows the cards, and `worlds` samples tables that agree with it
Players     `players` has easy and steady
Search      `expert` makes a `lookahead`, which plays a `shortlist` of moves through a `playout`, judges the
            `features` of the result by the fitted `evaluation`, and gives `reasons`
"""

from typing import cast

from odyssey.core.game import Game
from odyssey.core.parts import Bot

from ..game import StressBoticsGame
from .players import Easy, Steady


def make_bot(name: str, game: Game, seed: int) -> Bot:
    table_game = cast(StressBoticsGame, game)
    return Easy(table_game, seed) if name == "easy" else Steady(table_game)
