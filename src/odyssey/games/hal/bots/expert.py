"""What the search needs from 2001.

A simulation takes one of a shortlist of actions in a sampled world, lets every seat's judgement play on for a few
turns, and asks the fitted evaluation how that world then stands.
"""

from typing import Final, final

from odyssey.bots.fits import fitted
from odyssey.bots.search.guide import Guide
from odyssey.bots.search.network import Network
from odyssey.bots.search.race import Stakes
from odyssey.core.game import Game
from odyssey.core.observation import Observation
from odyssey.core.rng import Rng, seeded
from odyssey.core.state import State
from odyssey.games.hal.bots.knowledge.seen_table import events_in
from odyssey.games.hal.bots.knowledge.worlds import Belief, credit_from
from odyssey.games.hal.bots.policy.outlook import Observer, Outlook
from odyssey.games.hal.bots.policy.weights import styled
from odyssey.games.hal.bots.search.features import Describer, crews_chance
from odyssey.games.hal.bots.search.playouts import Playout
from odyssey.games.hal.bots.search.shortlist import Shortlist
from odyssey.games.hal.bots.speech.hints import reason
from odyssey.games.hal.bots.speech.speaker import Manner, speak
from odyssey.games.hal.rules.steps import DISCONNECTED, HAL, OVER, PLAYING
from odyssey.games.hal.state import HalState
from odyssey.games.hal.talk.part import talk_of

_PRIORS: Final = [1.0, 0.6, 0.45, 0.35, 0.3]
"""By place in the shortlist."""
_TURNS_AHEAD: Final = 4


@final
class HalGuide(Guide):
    def __init__(self, outlook: Outlook, observation: Observation, playout: Playout, network: Network) -> None:
        super().__init__(outlook.seat)
        self.stakes = Stakes()
        self.plans_ahead = False
        self._outlook = outlook
        self._observation = observation
        self._belief: Belief | None = None
        self._playout = playout
        self._describer = Describer(outlook.table, outlook.journeys)
        self._network = network
        self._options: list[int] = []
        if observation.legal_actions:
            shortlist = Shortlist(outlook, observation.legal_actions)
            self._options = shortlist.actions
            self.is_settled = shortlist.is_settled
            self.effort = shortlist.effort
            if shortlist.is_settled:
                self.plain_action = shortlist.actions[0]

    def sample(self, rng: Rng) -> State:
        if self._belief is None:
            outlook = self._outlook
            self._belief = Belief(outlook.table, self.seat, events_in(self._observation), credit_from(outlook.memory))
        return self._belief.sample(rng)

    def options(self, world: State) -> list[int]:
        return self._options.copy()

    def priors(self, world: State, options: list[int]) -> list[float]:
        weights = _PRIORS[: len(options)]
        return [weight / sum(weights) for weight in weights]

    def take(self, world: State, option: int, rng: Rng) -> None:
        assert isinstance(world, HalState)
        self._playout.hearsay = self._outlook.hearsay.copy()
        self._playout.notice(world, self.seat, option)
        world.play(self.seat, option)

    def policy(self, world: State, seat: int, rng: Rng) -> int:
        assert isinstance(world, HalState)
        action = self._playout.choose(world, seat)
        self._playout.notice(world, seat, action)
        return action

    def stops(self, world: State, decisions: int) -> bool:
        assert isinstance(world, HalState)
        return world.step == PLAYING and world.turns >= self._outlook.table.turns + _TURNS_AHEAD

    def chances(self, world: State) -> list[float]:
        assert isinstance(world, HalState)
        if world.step == OVER:
            crews = 1.0 if world.ending == DISCONNECTED else 0.0
        else:
            crews = crews_chance(self._network, self._describer.describe(world, self._playout.hearsay))
        chances = [crews] * world.players
        chances[HAL] = 1.0 - crews
        return chances

    def reason(self, option: int) -> str:
        return reason(self._outlook, option)


@final
class HalExpertise:
    def __init__(self, game: Game, seed: int) -> None:
        self._game = game
        self._seed = seed
        fit = fitted(game)
        self._network = fit.network
        self._hals_style, self._crews_style = styled(fit.styles["hal"]), styled(fit.styles["crew"])
        self._hal = Observer(game, self._hals_style)
        self._crew = Observer(game, self._crews_style)

    def __reduce__(self) -> tuple[object, ...]:
        return HalExpertise, (self._game, self._seed)

    def guide(self, observation: Observation) -> Guide:
        outlook = (self._hal if observation.seat == HAL else self._crew).outlook(observation)
        playout = Playout(outlook.table, outlook.journeys, self._crews_style, self._hals_style)
        return HalGuide(outlook, observation, playout, self._network)

    def talk(self, observation: Observation) -> str | None:
        if observation.seat == HAL:
            return talk_of(self._game).voice.line(observation)
        outlook = self._crew.outlook(observation)
        # One toss for each run, so that a bluff is kept up.
        return speak(outlook, Manner(cunning=seeded(self._seed, "bluff", observation.seat, outlook.table.disconnects)))


def expertise(game: Game, seed: int) -> HalExpertise:
    return HalExpertise(game, seed)
