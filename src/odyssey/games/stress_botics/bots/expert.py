"""What the search needs to play Stress Botics."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, final

from odyssey.bots.search.guide import Guide
from odyssey.core.observation import Observation

from .evaluation import Evaluation
from .judgement import Judge
from .lookahead import Lookahead, Thrift
from .style import Style
from .worlds import Worlds

if TYPE_CHECKING:
    from ..game import StressBoticsGame


@cache
def fitted(folder: Path) -> Evaluation:
    return Evaluation(json.loads((folder / "bots" / "evaluation.json").read_text(encoding="utf-8")))


@final
class Expertise:
    def __init__(self, game: StressBoticsGame, evaluation: Evaluation, thrift: Thrift) -> None:
        self._game = game
        self._judge = Judge(game.box, Style())
        self._evaluation = evaluation
        self._thrift = thrift

    def guide(self, observation: Observation) -> Guide:
        return Lookahead(Worlds(self._game, observation), self._judge, self._evaluation, self._thrift)

    def talk(self, observation: Observation) -> str | None:
        return None


def expertise(game: StressBoticsGame, seed: int) -> Expertise:
    return Expertise(game, fitted(game.folder()), Thrift())
