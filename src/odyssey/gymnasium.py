"""Each game as a Gymnasium environment, and as a vector of them. It needs the `gymnasium` extra."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

try:
    from gymnasium import Env
    from gymnasium.error import ResetNeeded
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "odyssey.gymnasium needs Gymnasium: install Odyssey Table with its `gymnasium` extra.", name=error.name
    ) from error

from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.registry import load
from odyssey.core.state import whole_number
from odyssey.core.tensors.encoder import Encoder, encoder_of
from odyssey.learning import rendering, spaces
from odyssey.learning.opponents import Factory, Opponents
from odyssey.learning.runs import Batch, Run

__all__ = ["env", "vector"]

_MOST_ENVS = 65_536

_Seen = dict[str, Any]
_Info = dict[str, Any]


def env(
    game_id: str,
    seat: int = 1,
    opponents: str | Factory | None = "steady",
    talk: bool = False,
    render_mode: str | None = None,
    **settings: Any,
) -> Env[_Seen, Any]:
    """An environment for one seat, with bots in the others. `settings` are those of `odyssey.load`."""
    encoder = encoder_of(load(game_id, **settings), talk)
    return _Environment(_runs(encoder, 1, seat, opponents)[0], rendering.checked_mode(render_mode))


def vector(
    game_id: str,
    num_envs: int,
    seat: int = 1,
    opponents: str | Factory | None = "steady",
    talk: bool = False,
    render_mode: str | None = None,
    autoreset_mode: str | AutoresetMode = "NextStep",
    **settings: Any,
) -> VectorEnv[_Seen, Any, Any]:
    """So many of those, stepped in one call. With `opponents=None` the caller plays every seat."""
    count = whole_number(num_envs, "num_envs")
    if not 1 <= count <= _MOST_ENVS:
        raise InvalidInput(f"num_envs must be from 1 to {_MOST_ENVS:,}, not {count}.")
    try:
        autoreset = AutoresetMode(autoreset_mode)
    except ValueError:
        modes = ", ".join(mode.value for mode in AutoresetMode)
        raise InvalidInput(f"There is no autoreset mode {quoted(autoreset_mode)}. The modes are {modes}.") from None
    encoder = encoder_of(load(game_id, **settings), talk)
    return _Vector(_runs(encoder, count, seat, opponents), rendering.checked_mode(render_mode), autoreset)


def _runs(encoder: Encoder, count: int, seat: object, opponents: str | Factory | None) -> list[Run]:
    game, learner = encoder.game, whole_number(seat, "A seat")
    if not 0 <= learner < game.players:
        raise InvalidInput(f"There is no seat {learner}: the seats are 0 to {game.players - 1}.")
    if opponents is None:
        return [Run(encoder, learner, None) for _ in range(count)]
    Opponents(game, opponents, learner).check()
    return [Run(encoder, learner, Opponents(game, opponents, learner)) for _ in range(count)]


class _Environment(Env[_Seen, Any]):
    def __init__(self, run: Run, render_mode: str | None) -> None:
        self.game = run.encoder.game
        self.action_names = run.encoder.action_names()
        self.observation_names = run.encoder.layout.names()
        self.action_space = spaces.action_space(run.encoder)
        self.observation_space = spaces.observation_space(run.encoder)
        self.metadata = {"render_modes": rendering.RENDER_MODES, "render_fps": 1}
        self.render_mode = render_mode
        self._run = run

    def reset(self, *, seed: int | None = None, options: _Info | None = None) -> tuple[_Seen, _Info]:
        """With a seed, the deal of `game.new_state(seed)`; without, the next deal of a series from the last seed."""
        super().reset(seed=None if seed is None else _seed(seed))
        self._run.deals.seed(seed)
        self._run.restart()
        return self._look(), {"seat": self._run.seat}

    def step(self, action: Any) -> tuple[_Seen, float, bool, bool, _Info]:
        """An illegal action ends the episode with reward -1, and `info` names the rule."""
        if self._run.has_ended:
            raise ResetNeeded("No episode is in play: call reset() first.")
        number = whole_number(action, "An action")
        ending = self._run.play(number) if self._run.episode.allows(number) else self._run.refuse(number)
        if ending is None:
            return self._look(), 0.0, False, False, {"seat": self._run.seat}
        return self._look(), ending.reward, not ending.is_cut_off, ending.is_cut_off, ending.info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._run.episode.mask(self._run.seat).view(np.bool_)

    def render(self) -> Any:
        return rendering.render(self._run.episode.state, self.render_mode)

    def _look(self) -> _Seen:
        if self.render_mode == "human":
            self.render()
        return self._run.episode.observation(self._run.seat)


class _Vector(VectorEnv[_Seen, Any, Any]):
    def __init__(self, runs: list[Run], render_mode: str | None, autoreset: AutoresetMode) -> None:
        encoder = runs[0].encoder
        self.game = encoder.game
        self.num_envs = len(runs)
        self.action_names = encoder.action_names()
        self.observation_names = encoder.layout.names()
        self.single_action_space = spaces.action_space(encoder)
        self.single_observation_space = spaces.observation_space(encoder)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.metadata = {"autoreset_mode": autoreset, "render_modes": rendering.RENDER_MODES, "render_fps": 1}
        self.render_mode = render_mode
        self._runs = runs
        self._autoreset = autoreset
        self._masks = b""
        """Those last shown. There are none before the first reset, or after a call that an opponent broke off."""

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: _Info | None = None
    ) -> tuple[_Seen, _Info]:
        """One seed stands for `seed`, `seed + 1` and so on. The option `reset_mask` resets only some of the games."""
        seeds = self._seeds(seed)
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise InvalidInput(f"reset_mask must be {self.num_envs} truth values, not {_described(chosen)}.")
        if not (self._masks or chosen.all()):
            raise ResetNeeded("No game is in play, so reset() must be of every game.")
        super().reset(seed=seeds[0])
        self._masks = b""
        for place in np.flatnonzero(chosen).tolist():
            self._runs[place].deals.seed(seeds[place])
            self._runs[place].restart()
        batch = Batch(self._runs)
        batch.look()
        return self._shown(batch)

    def step(self, actions: Any) -> tuple[_Seen, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], _Info]:
        """An illegal action ends its own game with reward -1, and leaves the others alone."""
        if not self._masks or (self._autoreset is AutoresetMode.DISABLED and self._any_has_ended()):
            raise ResetNeeded("A game is not in play: call reset() first.")
        numbers, batch = self._checked(actions), Batch(self._runs)
        masks, self._masks = self._masks, b""
        ended = batch.step(numbers, masks, self._autoreset is AutoresetMode.SAME_STEP)
        seen, info = self._shown(batch)
        rewards = np.zeros(self.num_envs)
        terminations, truncations = np.zeros(self.num_envs, np.bool_), np.zeros(self.num_envs, np.bool_)
        for place, ending, last_seen in ended:
            rewards[place] = ending.reward
            (truncations if ending.is_cut_off else terminations)[place] = True
            final = {"final_obs": last_seen, "final_info": ending.info}
            info = self._add_info(info, ending.info if last_seen is None else final, place)
        return seen, rewards, terminations, truncations, info

    def action_masks(self) -> NDArray[np.bool_]:
        if not self._masks:
            raise ResetNeeded("No game is in play: call reset() first.")
        return np.frombuffer(self._masks, np.bool_).reshape(self.num_envs, -1).copy()

    def render(self) -> Any:
        return tuple(rendering.render(run.episode.state, self.render_mode) for run in self._runs)

    def _shown(self, batch: Batch) -> tuple[_Seen, _Info]:
        if self.render_mode == "human":
            self.render()
        self._masks = batch.masks()
        return batch.observations(), {"seat": batch.seats(), "_seat": np.ones(self.num_envs, np.bool_)}

    def _any_has_ended(self) -> bool:
        return any(run.has_ended for run in self._runs)

    def _seeds(self, seed: object) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, list | tuple | range | np.ndarray):
            first = _seed(seed)
            return list(range(first, first + self.num_envs))
        if len(seed) != self.num_envs:
            raise InvalidInput(f"A list of seeds needs one for each of the {self.num_envs} games, not {len(seed)}.")
        return [None if one is None else _seed(one) for one in seed]

    def _checked(self, actions: Any) -> list[int]:
        try:
            given = np.asarray(actions)
        except ValueError:
            raise InvalidInput(f"actions must be whole numbers of shape ({self.num_envs},), not ragged.") from None
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise InvalidInput(f"actions must be whole numbers of shape ({self.num_envs},), not {_described(given)}.")
        numbers: list[int] = given.tolist()
        return numbers


def _seed(seed: object) -> int:
    if (number := whole_number(seed, "A seed")) < 0:
        raise InvalidInput(f"Gymnasium takes no seed below 0, such as {number}.")
    return number


def _described(given: NDArray[Any]) -> str:
    return f"{given.dtype} of shape {given.shape}"
