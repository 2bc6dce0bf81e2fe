"""The searching bot, for any game."""

from math import ceil, inf, sqrt
from sys import maxsize
from time import monotonic
from typing import Final, Protocol

from odyssey.bots.search.guide import Guide
from odyssey.bots.search.tree import Search
from odyssey.core.game import Game
from odyssey.core.observation import Observation
from odyssey.core.rng import seeded

THINKING_SECONDS: Final = 1.0
_BETWEEN_LOOKS_AT_THE_CLOCK: Final = 8
_USUAL_SIMULATIONS: Final = 1000
"""A race's stakes are set for so many. With more it is more patient."""
_UNHURRIED_SIMULATIONS: Final = 3000
_SIMULATIONS_A_SECOND: Final = 10_000
_FEWEST_SIMULATIONS: Final = 3
"""Fewer could not overturn the rules of thumb."""


class Expertise(Protocol):
    """What a game's `bots/expert.py` gives, from its function `expertise(game, seed)`."""

    def guide(self, observation: Observation) -> Guide:
        """The game may have started from a position, with none of the events that led there.

        The guide's `sample` also serves a seat that is not to act.
        """

    def talk(self, observation: Observation) -> str | None: ...


def expertise(game: Game, seed: int) -> Expertise:
    made: Expertise = game.part("bots.expert").expertise(game, seed)
    return made


class Expert:
    """Thinks for up to a second or, repeatably, up to a number of simulations. A small decision gets a part of that."""

    def __init__(self, game: Game, seed: int, simulations: int | None) -> None:
        self._expertise = expertise(game, seed)
        self._seed = seed
        self._simulations = simulations
        self.seconds = THINKING_SECONDS if simulations is None else inf

    def choose(self, observation: Observation) -> int:
        if len(observation.legal_actions) == 1:
            return observation.legal_actions[0]
        guide = self._expertise.guide(observation)
        if guide.plain_action >= 0:
            return guide.plain_action
        search = self._search(guide, observation)
        is_starved = self._simulations is not None and self._simulations * guide.effort < _FEWEST_SIMULATIONS
        if not (guide.is_settled or is_starved) and len({verdict.action for verdict in search.verdicts}) > 1:
            self.think(search)
        return search.ranked()[0].action

    def talk(self, observation: Observation) -> str | None:
        return self._expertise.talk(observation)

    def begin(self, observation: Observation) -> Search:
        """A search whose odds can be quoted."""
        guide = self._expertise.guide(observation)
        guide.quotes_odds = True
        return self._search(guide, observation)

    def _search(self, guide: Guide, observation: Observation) -> Search:
        budget = self._simulations or self.seconds * _SIMULATIONS_A_SECOND
        guide.is_unhurried = budget >= _UNHURRIED_SIMULATIONS and not guide.quotes_odds
        rng = seeded(self._seed, "expert", observation.seat, len(observation.events))
        return Search(guide, rng, sqrt(budget / _USUAL_SIMULATIONS))

    def think(self, search: Search) -> None:
        effort = search.guide.effort
        most = maxsize if self._simulations is None else ceil(self._simulations * effort)
        deadline = monotonic() + self.seconds * effort
        while search.simulations < most and monotonic() < deadline and not search.is_decided():
            search.run(min(_BETWEEN_LOOKS_AT_THE_CLOCK, most - search.simulations))
