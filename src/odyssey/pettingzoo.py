"""Each game as a PettingZoo AEC environment. `env` is the public name; it needs the `pettingzoo` extra."""

import secrets
from typing import Any

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "odyssey.pettingzoo needs PettingZoo: install Odyssey Table with its `pettingzoo` extra.", name=error.name
    ) from error

from odyssey.core.episodes import board_text, is_cut_off, rewards
from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.game import Game
from odyssey.core.registry import load
from odyssey.core.rng import derive_seed
from odyssey.core.state import whole_number

__all__ = ["env"]

_RENDER_MODES = ["ansi", "human"]


def env(game_id: str, players: int | None = None, render_mode: str | None = None, **settings: Any) -> AECEnv:
    """An environment with an agent `player_N` for each seat. `settings` are those of `odyssey.load`."""
    if render_mode is not None and render_mode not in _RENDER_MODES:
        raise InvalidInput(f"There is no render mode {quoted(render_mode)}. The modes are ansi and human.")
    return OrderEnforcingWrapper(_Environment(load(game_id, players, **settings), render_mode))


class _Environment(AECEnv):  # type: ignore[misc]
    def __init__(self, game: Game, render_mode: str | None) -> None:
        super().__init__()
        self.game = game
        self.render_mode = render_mode
        self.metadata = {
            "name": f"odyssey_{game.id.replace('-', '_')}_v{game.rules_version}",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces = {agent: spaces.Discrete(game.num_actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (game.tensor.size(game),), np.float32),
                action_mask=spaces.Box(0, 1, (game.num_actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._next_seed = secrets.randbits(128)

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With a seed, the deal of `game.new_state(seed)`; without, the next deal of a series from the last seed."""
        seed = self._next_seed if seed is None else whole_number(seed, "A seed")
        self._next_seed = derive_seed(seed, "next episode")
        self._state = self.game.new_state(seed)
        self._decisions = 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self._state.actor()]

    def observe(self, agent: str) -> dict[str, Any]:
        seen = self._state.observe(self.possible_agents.index(agent))
        mask = np.zeros(self.game.num_actions, np.int8)
        if agent == self.agent_selection:
            mask[seen.legal_actions] = 1
        return {"observation": np.array(self.game.tensor.encode(self.game, seen), np.float32), "action_mask": mask}

    def step(self, action: Any) -> None:
        """An illegal action raises `odyssey.IllegalAction` and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._state.apply(self.possible_agents.index(agent), action)
        self._decisions += 1
        if (result := self._state.result()) is not None:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(zip(self.agents, rewards(self._state), strict=True))
            self._accumulate_rewards()
            for seat, name in enumerate(self.agents):
                self.infos[name] = {"score": result.scores[seat], "reason": result.reason}
        elif is_cut_off(self._state, self._decisions):
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[self._state.actor()]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The board as a spectator sees it."""
        if self.render_mode == "human":
            print(board_text(self._state, None))
        return board_text(self._state, None) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
