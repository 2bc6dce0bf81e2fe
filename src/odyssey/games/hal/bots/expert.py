"""What the search needs from 2001.

A simulation takes one of a shortlist of actions in a sampled world, lets every seat's judgement play on for a few
turns, and asks the fitted evaluation how that world then stands.
"""

from math import exp
from typing import Final, final

from odyssey.bots.fits import Fit, Instinct, fitted
from odyssey.bots.search.guide import Guide
from odyssey.bots.search.race import Stakes
from odyssey.core.game import Game
from odyssey.core.observation import Observation
from odyssey.core.rng import Rng, seeded
from odyssey.core.state import State
from odyssey.games.hal.bots.knowledge.seen_table import events_in
from odyssey.games.hal.bots.knowledge.worlds import Belief, credit_from
from odyssey.games.hal.bots.policy.outlook import Observer, Outlook
from odyssey.games.hal.bots.policy.weights import Style, styled
from odyssey.games.hal.bots.search.playouts import WARY, Playout, is_far_enough
from odyssey.games.hal.bots.search.shortlist import Shortlist
from odyssey.games.hal.bots.speech.hints import reason
from odyssey.games.hal.bots.speech.speaker import Manner, speak
from odyssey.games.hal.rules.actions.play import Play
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.state import HalState
from odyssey.games.hal.talk.part import talk_of

_PRIORS: Final = [1.0, 0.6, 0.45, 0.35, 0.3]
"""By place in the shortlist."""
_TRUST_IN_INSTINCT: Final = 0.06
"""The head start in a race, for each factor of e in a card's appeal."""


@final
class HalGuide(Guide):
    def __init__(self, outlook: Outlook, observation: Observation, fit: Fit, crews: Style, hals: Style) -> None:
        super().__init__(outlook.seat)
        self.stakes = Stakes()
        self.plans_ahead = False
        self._as_heard = outlook
        self._outlook = outlook = outlook.with_gifts_guessed() if self.seat == HAL else outlook
        self._observation = observation
        self._belief: Belief | None = None
        self._fit = fit
        self._crews_style, self._hals_style = crews, hals
        self._made_playout: Playout | None = None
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
        assert isinstance(world, HalState)
        weights, cues = _PRIORS[: len(options)], self._playout().cues
        picks_a_card = all(isinstance(world.actions.action_of(option), Play) for option in options)
        if options and picks_a_card and cues is not None and self.stakes is not None:
            cues.look(world, self._outlook.hearsay)
            appeals = [cues.appeal(world.actions.target_of(option)) for option in options]
            weights = [exp(appeal - max(appeals)) for appeal in appeals]
            self.stakes.head_start = _TRUST_IN_INSTINCT
        return [weight / sum(weights) for weight in weights]

    def _instinct(self) -> Instinct | None:
        """It expects a `steady` crew. Quoted odds are for equal play on both sides, so they do without it."""
        return self._fit.instinct if self.seat == HAL and not self.quotes_odds else None

    def _playout(self) -> Playout:
        if self._made_playout is None:
            table, journeys, instinct = self._outlook.table, self._outlook.journeys, self._instinct()
            if instinct is None:
                self._made_playout = Playout(table, journeys, self._crews_style, self._hals_style)
            else:
                self._made_playout = Playout(table, journeys, Style(), self._hals_style, instinct.weights)
                self._made_playout.manner = WARY
        return self._made_playout

    def take(self, world: State, option: int, rng: Rng) -> None:
        assert isinstance(world, HalState)
        self._playout().hearsay = self._outlook.hearsay.copy()
        self._playout().play(world, self.seat, option)

    def policy(self, world: State, seat: int, rng: Rng) -> int:
        assert isinstance(world, HalState)
        playout = self._playout()
        action = playout.choose(world, seat)
        playout.notice(world, seat, action)
        return action

    def stops(self, world: State, decisions: int) -> bool:
        assert isinstance(world, HalState)
        return is_far_enough(world)

    def chances(self, world: State) -> list[float]:
        assert isinstance(world, HalState)
        instinct = self._instinct()
        crews = self._playout().crews_chance(world, self._fit.network if instinct is None else instinct.network)
        chances = [crews] * world.players
        chances[HAL] = 1.0 - crews
        return chances

    def reason(self, option: int) -> str:
        return reason(self._as_heard, option)


@final
class HalExpertise:
    def __init__(self, game: Game, seed: int) -> None:
        self._game = game
        self._seed = seed
        self._fit = fit = fitted(game)
        self._hals_style, self._crews_style = styled(fit.styles["hal"]), styled(fit.styles["crew"])
        self._hal = Observer(game, self._hals_style)
        self._crew = Observer(game, self._crews_style)

    def __reduce__(self) -> tuple[object, ...]:
        return HalExpertise, (self._game, self._seed)

    def guide(self, observation: Observation) -> Guide:
        outlook = (self._hal if observation.seat == HAL else self._crew).outlook(observation)
        return HalGuide(outlook, observation, self._fit, self._crews_style, self._hals_style)

    def talk(self, observation: Observation) -> str | None:
        if observation.seat == HAL:
            return talk_of(self._game).voice.line(observation)
        outlook = self._crew.outlook(observation)
        # One toss for each run, so that a bluff is kept up.
        return speak(outlook, Manner(cunning=seeded(self._seed, "bluff", observation.seat, outlook.table.disconnects)))


def expertise(game: Game, seed: int) -> HalExpertise:
    return HalExpertise(game, seed)
