"""Each game as a PettingZoo AEC environment. `env` is the public name; it needs the `pettingzoo` extra."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

try:
    from gymnasium.spaces import Box
    from pettingzoo import AECEnv
    from pettingzoo.utils.env_logger import EnvLogger
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "odyssey.pettingzoo needs PettingZoo: install Odyssey Table with its `pettingzoo` extra.", name=error.name
    ) from error

from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.registry import load
from odyssey.core.tensors.encoder import Encoder, encoder_of
from odyssey.learning import rendering, spaces
from odyssey.learning.deals import Deals
from odyssey.learning.episode import NOBODY, Episode

__all__ = ["env"]


def env(
    game_id: str, players: int | None = None, render_mode: str | None = None, talk: bool = False, **settings: Any
) -> AECEnv:
    """An environment with an agent `player_N` for each seat. `settings` are those of `odyssey.load`."""
    return _Environment(encoder_of(load(game_id, players, **settings), talk), rendering.checked_mode(render_mode))


class _Environment(AECEnv):  # type: ignore[misc]
    """It checks the order of calls itself, since PettingZoo's wrapper for that takes longer than a whole step."""

    def __init__(self, encoder: Encoder, render_mode: str | None) -> None:
        super().__init__()
        self.game = game = encoder.game
        self.render_mode = render_mode
        self.metadata = {
            "name": f"odyssey_{game.id.replace('-', '_')}_v{game.rules_version}",
            "render_modes": rendering.RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_names = encoder.action_names()
        self.observation_names = encoder.layout.names()
        self.action_spaces = {agent: spaces.action_space(encoder) for agent in self.possible_agents}
        self.observation_spaces = {agent: spaces.observation_space(encoder) for agent in self.possible_agents}
        self.state_space = Box(0, 1, (game.players * encoder.layout.size,), np.float32)
        self._encoder = encoder
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._deals = Deals()
        self._episode: Episode | None = None
        self._has_moved_on = False

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With a seed, the deal of `game.new_state(seed)`; without, the next deal of a series from the last seed."""
        self._deals.seed(seed)
        self._episode = Episode(self._encoder, self.game.new_state(self._deals.take()))
        self._episode.go_unwatched()
        self._has_moved_on = True
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self._episode.seat]

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        self._in_play("agent_iter")
        while self.agents and max_iter > 0:
            assert self._has_moved_on, "need to call step() or reset() in a loop over `agent_iter`"
            self._has_moved_on = False
            max_iter -= 1
            yield self.agent_selection

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in self._seats:
            raise InvalidInput(f"There is no agent {quoted(agent)}. The agents are {', '.join(self._seats)}.")
        return self._in_play("observe").observation(self._seats[agent])

    def state(self) -> NDArray[np.float32]:
        """Every seat's observation, end to end, for a central critic."""
        episode = self._in_play("state")
        return np.concatenate([episode.sheet(seat).floats() for seat in self._seats.values()])

    def step(self, action: Any) -> None:
        """An illegal action raises `odyssey.IllegalAction` and changes nothing."""
        episode = self._in_play("step")
        self._has_moved_on = True
        if episode.seat == NOBODY:
            if self.agents:
                self._was_dead_step(action)
            else:
                EnvLogger.warn_step_after_terminated_truncated()
            return
        episode.apply(action)
        if episode.seat == NOBODY:
            self._end(episode)
        else:
            self.agent_selection = self.possible_agents[episode.seat]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The board as a spectator sees it."""
        return rendering.render(self._in_play("render").state, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _in_play(self, call: str) -> Episode:
        assert self._episode is not None, f"reset() needs to be called before {call}."
        return self._episode

    def _end(self, episode: Episode) -> None:
        if (result := episode.state.result()) is None:
            self.truncations = dict.fromkeys(self.agents, True)
            return
        self.terminations = dict.fromkeys(self.agents, True)
        self.rewards = dict(zip(self.agents, episode.rewards(), strict=True))
        self._accumulate_rewards()
        for seat, name in enumerate(self.agents):
            self.infos[name] = {"score": result.scores[seat], "reason": result.reason}
