"""What the trainer asks of a game, which answers from `bots/search/training.py`."""

from typing import Final, NamedTuple, Protocol, cast

from odyssey.bots.fits import Instinct, Weights
from odyssey.core.editions.reading import EditionSource
from odyssey.core.game import Game

_GAMES_A_SEED: Final = 10**9


class Moment(NamedTuple):
    """A position as the network is shown it."""

    numbers: list[int]
    """The inputs that are not zero."""
    values: list[float]
    standing: float = 0.0
    """The part of the outcome that is already plain. The network predicts the rest."""
    stage: int = 0
    """How much of the game is left, such as a number of rounds."""
    is_experiment: bool = False
    """Whether it was reached by play that is worse on purpose, and so says nothing of the moment before."""


class Story(NamedTuple):
    """One game from one point of view."""

    moments: list[Moment]
    outcome: float


class Dilemma(NamedTuple):
    """One choice, with a place in each list for each answer."""

    cues: list[list[int]]
    chances: list[float]
    """Of winning, by the evaluation, a few turns on and with the same luck."""


class Plan(NamedTuple):
    """The network's shape, and how much to play for it."""

    inputs: int
    hidden: tuple[int, ...]
    """Units in each layer, in fours."""
    predicts_chance: bool
    """An outcome is then 0 or 1, and the network gives its log odds. Otherwise it is a lead in points."""
    games: int
    """Of self-play for the evaluation."""
    rehearsals: int
    """How often each game is learnt from."""
    trace: float
    """The λ of TD(λ)."""
    cues: int = 0
    """How many there are, where a side has an instinct. The training is then also a `Drilling`."""


class Training(Protocol):
    plan: Plan
    first_styles: dict[str, Weights]
    """By side, where the search for each weight starts. None is 0, since the search multiplies."""
    shares: frozenset[str]
    """The weights that must stay below 1."""

    def trial(self, side: str, weights: Weights, seed: int) -> float:
        """How well a side does with these weights against `steady`, in a few games. A hundredth is a small gain."""

    def stories(self, styles: dict[str, Weights], seed: int) -> list[Story]:
        """One game of self-play by rule of thumb. If they end in leads, there is one for each seat, of equal length."""


class Drilling(Protocol):
    plan: Plan

    def drill(self, styles: dict[str, Weights], instinct: Instinct, seed: int) -> tuple[Story, list[Dilemma]]:
        """One game by instinct, which is lost if the outcome is 1, and some of the choices in it."""


class Mixed:
    """Several editions of one game, which take the seeds in turn."""

    def __init__(self, trainings: list[Training], seed: int) -> None:
        self._trainings = trainings
        self._first_seed = seed * _GAMES_A_SEED
        self.plan, self.first_styles, self.shares = trainings[0].plan, trainings[0].first_styles, trainings[0].shares

    def trial(self, side: str, weights: Weights, seed: int) -> float:
        deal, turn = divmod(seed, len(self._trainings))
        return self._trainings[turn].trial(side, weights, self._first_seed + deal)

    def stories(self, styles: dict[str, Weights], seed: int) -> list[Story]:
        deal, turn = divmod(seed, len(self._trainings))
        return self._trainings[turn].stories(styles, self._first_seed + deal)

    def drill(self, styles: dict[str, Weights], instinct: Instinct, seed: int) -> tuple[Story, list[Dilemma]]:
        deal, turn = divmod(seed, len(self._trainings))
        return cast(Drilling, self._trainings[turn]).drill(styles, instinct, self._first_seed + deal)


def training_for(game: Game) -> Training:
    """For every player count and option of the game's edition."""
    edition: EditionSource = game.setup()["edition"]
    made: Training = game.part("bots.search.training").training(type(game), edition)
    return made
