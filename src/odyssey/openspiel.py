"""Importing this registers each game with OpenSpiel, as `odyssey_2001` and so on. It needs the `openspiel` extra."""

import json
import secrets
from collections.abc import Callable
from typing import Any

try:
    import numpy as np
    import pyspiel
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "odyssey.openspiel needs OpenSpiel: install Odyssey Table with its `openspiel` extra.", name=error.name
    ) from error

from odyssey.bots.worlds import resample
from odyssey.core.episodes import DECISION_LIMIT, is_cut_off, rewards
from odyssey.core.game import Game, game_of
from odyssey.core.registry import game_class, game_ids, load
from odyssey.core.rng import derive_seed
from odyssey.core.state import State

__all__: list[str] = []

_ANY_SEED = -1


def _option_parameters(kind: type[Game]) -> dict[str, Any]:
    """OpenSpiel's parameters are numbers, truth values and text, so a list is text such as "bowman+poole"."""
    defaults = {name: field.get_default() for name, field in kind.options_schema.model_fields.items()}
    return {name: value if isinstance(value, int | str) else "" for name, value in defaults.items()}


def _game_type(kind: type[Game]) -> Any:
    return pyspiel.GameType(
        short_name=f"odyssey_{kind.id.replace('-', '_')}",
        long_name=kind.title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.GENERAL_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=max(kind.player_counts),
        min_num_players=min(kind.player_counts),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": kind.default_players, "rng_seed": _ANY_SEED, "edition": ""}
        | _option_parameters(kind),
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    game_id: str

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        kind = game_class(self.game_id)
        game_type = _game_type(kind)
        settings = game_type.parameter_specification | (params or {})
        options = {
            name: settings[name].split("+") if blank == "" else settings[name]
            for name, blank in _option_parameters(kind).items()
            if settings[name] != ""
        }
        self.rules = load(self.game_id, settings["players"], settings["edition"] or None, **options)
        info = pyspiel.GameInfo(
            num_distinct_actions=self.rules.num_actions,
            max_chance_outcomes=0,
            num_players=self.rules.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=None,
            max_game_length=DECISION_LIMIT,
        )
        super().__init__(game_type, info, params or {})
        self._next_seed = secrets.randbits(128) if settings["rng_seed"] == _ANY_SEED else settings["rng_seed"]

    def __reduce__(self) -> tuple[object, ...]:
        # As in OpenSpiel's own games, a copy carries on with a seeded series. Unseeded copies each deal their own.
        parameters = self.get_parameters()
        series = None if parameters.get("rng_seed", _ANY_SEED) == _ANY_SEED else self._next_seed
        return pyspiel.load_game, (self.get_type().short_name, parameters), series

    def __setstate__(self, next_seed: int) -> None:
        self._next_seed = next_seed

    def new_initial_state(self) -> "_State":
        """The next deal of the series that `rng_seed` starts."""
        seed, self._next_seed = self._next_seed, derive_seed(self._next_seed, "next episode")
        return _State(self, self.rules.new_state(seed))

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if params or (iig_obs_type and iig_obs_type.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER):
            raise ValueError("Only a single player's observation is offered, and it takes no parameters.")
        return _Observer(self.rules, with_history=bool(iig_obs_type and iig_obs_type.perfect_recall))


class _State(pyspiel.State):  # type: ignore[misc]
    """In a simultaneous step the seats move in turn, and none sees what another chose."""

    def __init__(self, game: _Game, state: State, decisions: int = 0) -> None:
        super().__init__(game)
        self._state = state
        self._decisions = decisions

    def __reduce__(self) -> tuple[object, ...]:
        # OpenSpiel's own pickling asks a sampled-stochastic game for its generator, which Python games cannot give.
        return _deserialize, (self.get_game(), self.serialize())

    def current_player(self) -> Any:
        return pyspiel.PlayerId.TERMINAL if self.is_terminal() else self._state.actor()

    def is_terminal(self) -> bool:
        return self._state.actor() < 0 or is_cut_off(self._state, self._decisions)

    def returns(self) -> list[float]:
        return rewards(self._state)

    def resample_from_infostate(self, player_id: int, rng: Callable[[], float]) -> "_State":
        """A state that the player cannot tell from this one, with other hidden cards and other random streams."""
        return _State(self.get_game(), resample(self._state, player_id, derive_seed(rng(), rng())), self._decisions)

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._state.legal_actions(player))

    def _apply_action(self, action: int) -> None:
        self._state.apply(self._state.actor(), action)
        self._decisions += 1

    def _action_to_string(self, player: int, action: int) -> str:
        return self._state.game.action_name(action)

    def __str__(self) -> str:
        return json.dumps(self._state.position())


def _deserialize(game: _Game, text: str) -> Any:
    return game.deserialize_state(text)


class _Observer:
    def __init__(self, game: Game, with_history: bool) -> None:
        self._with_history = with_history
        self.tensor = None if with_history else np.zeros(game.tensor.size(game), np.float32)
        self.dict = {} if with_history else {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            game = game_of(state._state)
            self.tensor[:] = game.tensor.encode(game, state._state.observe(player))

    def string_from(self, state: _State, player: int) -> str:
        seen = state._state.observe(player)
        story = [event["text"] for event in seen.events] if self._with_history else []
        return "\n".join([f"Seat {player}", *story, json.dumps(seen.view)])


for _id in game_ids():
    pyspiel.register_game(_game_type(game_class(_id)), type("_Game", (_Game,), {"game_id": _id}))
