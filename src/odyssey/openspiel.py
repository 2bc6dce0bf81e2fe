"""Importing this registers each game with OpenSpiel, as `odyssey_2001` and so on. It needs the `openspiel` extra."""

import json
from collections.abc import Callable
from operator import index
from typing import Any

try:
    import numpy as np
    import pyspiel
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "odyssey.openspiel needs OpenSpiel: install Odyssey Table with its `openspiel` extra.", name=error.name
    ) from error

from odyssey.bots.worlds import resample
from odyssey.core.briefing import told
from odyssey.core.errors import InvalidInput
from odyssey.core.game import Game
from odyssey.core.registry import game_class, game_ids, load
from odyssey.core.rng import derive_seed
from odyssey.core.tensors.encoder import Encoder, encoder_of
from odyssey.learning.deals import Deals
from odyssey.learning.episode import DECISION_LIMIT, NOBODY, Episode

__all__: list[str] = []

_ANY_SEED = -1
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)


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
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": kind.default_players, "rng_seed": _ANY_SEED, "edition": "", "talk": False}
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
        # The information state starts with the observation, so one encoder fills both.
        self._encoder = encoder_of(self.rules, settings["talk"], recall=True)
        self.action_names = self._encoder.action_names()
        self.observation_names = encoder_of(self.rules, settings["talk"]).layout.names()
        self.information_state_names = self._encoder.layout.names()
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.action_names),
            max_chance_outcomes=0,
            num_players=self.rules.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=None,
            max_game_length=DECISION_LIMIT,
        )
        super().__init__(game_type, info, params or {})
        self._deals = Deals()
        self._deals.seed(None if settings["rng_seed"] == _ANY_SEED else settings["rng_seed"])

    def __reduce__(self) -> tuple[object, ...]:
        # As in OpenSpiel's own games, a copy carries on with a seeded series. Unseeded copies each deal their own.
        return pyspiel.load_game, (self.get_type().short_name, self.get_parameters()), self._deals.upcoming

    def __setstate__(self, upcoming: int) -> None:
        self._deals.seed(upcoming)

    def new_initial_state(self) -> "_State":
        """The next deal of the series that `rng_seed` starts."""
        self._before_last_deal = self._deals.upcoming
        return _State(self, Episode(self._encoder, self.rules.new_state(self._deals.take())))

    def _take_back_last_deal(self) -> None:
        self._deals.seed(self._before_last_deal)

    # OpenSpiel would deal a game to learn each of these.

    def observation_tensor_size(self) -> int:
        return len(self.observation_names)

    def observation_tensor_shape(self) -> list[int]:
        return [self.observation_tensor_size()]

    def information_state_tensor_size(self) -> int:
        return len(self.information_state_names)

    def information_state_tensor_shape(self) -> list[int]:
        return [self.information_state_tensor_size()]

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if params or (iig_obs_type and iig_obs_type.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER):
            raise ValueError("Only a single player's observation is offered, and it takes no parameters.")
        with_history = bool(iig_obs_type and iig_obs_type.perfect_recall)
        return _Observer(encoder_of(self.rules, self._encoder.talk, recall=with_history))


class _State(pyspiel.State):  # type: ignore[misc]
    """In a simultaneous step the seats move in turn, and none sees what another chose."""

    _episode: Episode
    _observed: int

    def __init__(self, game: _Game, episode: Episode) -> None:
        super().__init__(game)
        self.__dict__.update(_episode=episode, _observed=game.observation_tensor_size())

    def __setattr__(self, name: str, value: object) -> None:
        # OpenSpiel clones a state by dealing a new one and overwriting its attributes. That deal was never played.
        if name == "_episode":
            self.get_game()._take_back_last_deal()
        self.__dict__[name] = value

    def __reduce__(self) -> tuple[object, ...]:
        # OpenSpiel's own pickling asks a sampled-stochastic game for its generator, which Python games cannot give.
        return _deserialize, (self.get_game(), self.serialize())

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def current_player(self) -> int:
        seat = self._episode.seat
        return _TERMINAL if seat == NOBODY else seat

    def is_terminal(self) -> bool:
        return self._episode.seat == NOBODY

    def returns(self) -> list[float]:
        return self._episode.rewards()

    def resample_from_infostate(self, player_id: int, rng: Callable[[], float]) -> "_State":
        """A state that the player cannot tell from this one, with other hidden cards and other random streams."""
        episode = self._episode
        other = resample(episode.state, player_id, derive_seed(rng(), rng()))
        return _State(self.get_game(), Episode(episode.encoder, other, episode.decisions, episode.lines))

    # OpenSpiel gives the same answers to these, by way of C++ and back, in several times as long.

    def is_chance_node(self) -> bool:
        return False

    def rewards(self) -> list[float]:
        return self._episode.rewards()

    def legal_actions(self, player: int | None = None) -> list[int]:
        return sorted(self._episode.legal(self._episode.seat if player is None else index(player)))

    def observation_tensor(self, player: int | None = None) -> list[object]:
        return self._episode.sheet(self._viewer(player)).listed(self._observed)

    def information_state_tensor(self, player: int | None = None) -> list[object]:
        return self._episode.sheet(self._viewer(player)).listed(self._episode.encoder.layout.size)

    def _viewer(self, player: int | None) -> int:
        seat = self.current_player() if player is None else index(player)
        if not 0 <= seat < self._episode.encoder.players:
            raise pyspiel.SpielError(f"There is no player {seat}: they are 0 to {self.num_players() - 1}.")
        return seat

    def _legal_actions(self, player: int) -> list[int]:
        return self.legal_actions(player)

    def _apply_action(self, action: int) -> None:
        self._episode.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        names: list[str] = self.get_game().action_names
        if not 0 <= action < len(names):
            raise InvalidInput(f"There is no action {action}: the actions are 0 to {len(names) - 1}.")
        return names[action]

    def __str__(self) -> str:
        return json.dumps(self._episode.state.position())


def _deserialize(game: _Game, text: str) -> Any:
    return game.deserialize_state(text)


class _Observer:
    def __init__(self, encoder: Encoder) -> None:
        self._with_history = encoder.recall
        self.tensor = np.zeros(encoder.layout.size, np.float32)
        self.dict = {"info_state" if encoder.recall else "observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = state._episode.sheet(state._viewer(player)).floats()[: len(self.tensor)]

    def string_from(self, state: _State, player: int) -> str:
        table = state._episode.state
        seen, names = table.observe(player), table.game.seat_names
        story = [told(event, names) for event in seen.events] if self._with_history else []
        return "\n".join([f"Seat {player}", *story, json.dumps(seen.view)])


for _id in game_ids():
    pyspiel.register_game(_game_type(game_class(_id)), type("_Game", (_Game,), {"game_id": _id}))
