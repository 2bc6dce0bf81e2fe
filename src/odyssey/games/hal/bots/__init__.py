"""The bots for 2001."""

from odyssey.core.game import Game
from odyssey.core.observation import Observation
from odyssey.core.parts import Bot
from odyssey.core.rng import seeded

_PREFERRED = ["disconnect", "spend", "repair", "open", "move", "draw"]


class _Simple:
    def __init__(self, game: Game, seed: int) -> None:
        self._game = game
        self._rng = seeded(seed, "simple")

    def choose(self, observation: Observation) -> int:
        for verb in _PREFERRED:
            matching = [a for a in observation.legal_actions if self._game.action_name(a).startswith(verb)]
            if matching:
                return self._rng.choice(matching)
        return self._rng.choice(observation.legal_actions)

    def talk(self, observation: Observation) -> str | None:
        return None


def make_bot(name: str, game: Game, seed: int) -> Bot:
    return _Simple(game, seed)
