"""What a run plays. A plan is plain data, so that it can be sent to any worker."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from odyssey._version import __version__
from odyssey.core.game import Game
from odyssey.core.registry import load_setup
from odyssey.core.rng import derive_seed


@dataclass(frozen=True)
class Arm:
    """One way of playing each deal: a set-up, and a bot in each seat."""

    label: str
    setup: str
    """`game.setup()` as JSON text."""
    bots: tuple[str, ...]
    rotation: tuple[str, ...] = ()
    """Set-ups that take turns, deal by deal, in place of `setup`."""

    @classmethod
    def of(cls, label: str, game: Game, bots: tuple[str, ...], rotation: Sequence[Game] = ()) -> "Arm":
        return cls(label, json.dumps(game.setup()), bots, tuple(json.dumps(other.setup()) for other in rotation))

    def on_deal(self, deal: int) -> "Arm":
        return replace(self, setup=self.rotation[deal % len(self.rotation)]) if self.rotation else self

    def games(self) -> list[Game]:
        return [_game_for(setup) for setup in self.rotation or [self.setup]]

    @property
    def game(self) -> Game:
        return _game_for(self.setup)


@dataclass(frozen=True)
class Swap:
    """The same seats on the same deal in two arms, which differ in the bot that holds those seats."""

    before: int
    after: int
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Plan:
    """Every arm is played once on every deal."""

    arms: tuple[Arm, ...]
    deals: int
    seed: int = 0
    simulations: int | None = None
    compared: bool = False
    """Whether to measure each later arm against the first, deal by deal."""
    claims: tuple[tuple[Swap, ...], ...] = ()
    """For each claim about two bots, the swaps whose average it is."""
    move_seconds: float = 10.0
    """How long another person's bot may take over one answer."""
    columns: tuple[str, ...] = ()
    """The CSV columns, when rows are wanted."""
    keep_records: bool = False
    version: str = __version__

    def deal_seed(self, deal: int) -> int:
        """Hashed, so that runs with neighbouring seeds share no deal. 48 bits, which a spreadsheet keeps exactly."""
        return derive_seed(self.seed, "deal", deal) >> 80


@lru_cache(maxsize=512)
def _game_for(setup: str) -> Game:
    return load_setup(json.loads(setup))
