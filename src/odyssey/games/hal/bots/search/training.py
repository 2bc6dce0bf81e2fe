"""Self-play of 2001, from which `scripts/fit_expert.py` fits the expert."""

from contextlib import suppress
from itertools import combinations
from typing import Final, final

from odyssey.bots.fits import Instinct, Weights
from odyssey.bots.fitting.training import Dilemma, Moment, Plan, Story
from odyssey.bots.search.network import Network
from odyssey.core.editions.reading import EditionSource
from odyssey.core.errors import InvalidInput
from odyssey.core.game import Game
from odyssey.core.rng import Rng, seeded
from odyssey.games.hal.bots.knowledge.hearsay import Hearsay
from odyssey.games.hal.bots.knowledge.journeys import Journeys
from odyssey.games.hal.bots.knowledge.seen_table import empty_table
from odyssey.games.hal.bots.policy.hal import all_playable
from odyssey.games.hal.bots.policy.weights import Style, styled
from odyssey.games.hal.bots.search.cues import CUE_COUNT, Cues
from odyssey.games.hal.bots.search.features import FACT_COUNT
from odyssey.games.hal.bots.search.playouts import CUNNING, WARY, Playout, is_far_enough
from odyssey.games.hal.rules.setup import deal
from odyssey.games.hal.rules.steps import DISCONNECTED, HAL, OVER, PLAYING
from odyssey.games.hal.state import HalState

_LAST_TURN: Final = 300
_GAMES_IN_A_TRIAL: Final = 60
_EXPERIMENTS: Final = 0.04
"""The share of turns that begin with a random action, so that the network sees where other choices lead."""
_DILEMMAS: Final = 0.4
"""The share of HAL's turns at which every card is tried."""
_PERIL: Final = ["life_peril", "life_easing", "systems_peril", "systems_easing", "shown_threat", "termination"]
_HALS_WEIGHTS: Final = [
    *["play_life", "play_system", "play_for_peril", "play_termination", "play_door", "play_door_for_delay"],
    *["play_pod_door", "play_trap", "play_scan", "play_scan_for_logic", "play_target", "play_target_for_run"],
    *["play_overkill", "play_gravity", "play_memory", "hold_back", "finish", "quiet_margin", *_PERIL],
]
_CREWS_WEIGHTS: Final = [
    *["patience", "draw_into_full_hand", "disconnect", "give", "give_last_card", "give_repair", "await_card"],
    *["recover_margin", "repair_cost", "door", "pod_door", "rescue", "open_cost", "cancel_lip_read"],
    *["cancel_target", "cancel_cost", "keep_collected", "keep_planned", "keep_logic", "keep_life_repair"],
    *["keep_repair", "keep_for_peril", "keep_open", "keep_cancel", "keep_recover", "keep_second_copy"],
    *["draw_for_missing", "pod_risk", "second_errand", "recover_unseen", *_PERIL],
]
_FIRST_GUESSES: Final = {
    **{"draw_for_missing": 0.1, "pod_risk": 1.0, "second_errand": 0.2, "recover_unseen": 0.3},
    **{"play_gravity": 1.0, "play_memory": 1.0, "hold_back": 4.0, "finish": 4.0, "quiet_margin": 4.5},
}
"""For the weights that are zero in `steady`."""


@final
class Cast:
    """One line-up of characters, ready to play many games."""

    def __init__(self, game: Game) -> None:
        self.table = empty_table(game)
        self.journeys = Journeys(self.table.rules)

    def players(self, crews_style: Style, hals_style: Style, instinct: list[float] | None = None) -> Playout:
        return Playout(self.table, self.journeys, crews_style, hals_style, instinct)

    def dealt(self, players: Playout, rng: Rng) -> HalState:
        world = self.table.copy_table()
        world.recording, world.world_rng = False, Rng(rng.next_seed())
        deal(world)
        players.hearsay = Hearsay(world.players)
        return world


@final
class Training:
    def __init__(self, casts: list[Cast]) -> None:
        self._casts = casts
        self.plan = Plan(
            FACT_COUNT, hidden=(32,), predicts_chance=True, games=126_000, rehearsals=2, trace=0.7, cues=CUE_COUNT
        )
        self.first_styles = {"crew": _first_style(_CREWS_WEIGHTS), "hal": _first_style(_HALS_WEIGHTS)}
        self.shares = frozenset(["patience", "life_easing", "systems_easing"])

    def trial(self, side: str, weights: Weights, seed: int) -> float:
        """The share of its games that the side wins."""
        line_up, rng = self._casts[seed % len(self._casts)], seeded("fit", seed)
        players = line_up.players(styled(weights if side == "crew" else {}), styled(weights if side == "hal" else {}))
        wins = 0
        for _ in range(_GAMES_IN_A_TRIAL):
            world = line_up.dealt(players, rng)
            players.play_on(world, _LAST_TURN)
            wins += 1 if (world.ending == DISCONNECTED) == (side == "crew") else 0
        return wins / _GAMES_IN_A_TRIAL

    def stories(self, styles: dict[str, Weights], seed: int) -> list[Story]:
        line_up, rng = self._casts[seed % len(self._casts)], seeded("fit", "evaluation", seed)
        players = line_up.players(styled(styles["crew"]), styled(styles["hal"]))
        return [_story(line_up.dealt(players, rng), players, rng, None, [])]

    def drill(self, styles: dict[str, Weights], instinct: Instinct, seed: int) -> tuple[Story, list[Dilemma]]:
        """Half the crews play and talk as `steady`, and half as the expert would with no search."""
        line_up, rng = self._casts[seed % len(self._casts)], seeded("fit", "instinct", seed)
        is_steady = rng.below(2) == 0
        players = line_up.players(styled({} if is_steady else styles["crew"]), styled(styles["hal"]), instinct.weights)
        players.manner = WARY if is_steady else CUNNING
        dilemmas: list[Dilemma] = []
        return _story(line_up.dealt(players, rng), players, rng, instinct.network, dilemmas), dilemmas


def _story(world: HalState, players: Playout, rng: Rng, network: Network | None, dilemmas: list[Dilemma]) -> Story:
    """The facts at the start of each of HAL's turns, and whether the crew won. A network adds to the dilemmas."""
    moments: list[Moment] = []
    while world.step != OVER and world.turns < _LAST_TURN:
        if world.step == PLAYING:
            facts = players.facts(world)
            moments.append(Moment(facts, [1.0] * len(facts)))
            if network is not None and players.cues is not None and rng.fraction() < _DILEMMAS:
                dilemmas += _dilemma(world, players, players.cues, network, rng.next_seed())
        if rng.fraction() < _EXPERIMENTS:
            players.play(world, world.decider, rng.choice(world.choices(world.decider)))
        players.play_on(world, world.turns + 1)
    return Story(moments, 1.0 if world.ending == DISCONNECTED else 0.0)


def _dilemma(world: HalState, players: Playout, cues: Cues, network: Network, seed: int) -> list[Dilemma]:
    """Each card that HAL could play is tried with the same luck.

    The cues read no hidden card, so the true world will do. Its hearsay names each gift, which in play HAL must guess.
    """
    hearsay, cards = players.hearsay, all_playable(world).members()
    if len(cards) < 2:
        return []
    cues.look(world, hearsay)
    found, actions = Dilemma([cues.of(card) for card in cards], []), [players.hal.playing(card) for card in cards]
    for action in actions:
        trial, players.hearsay = world.copy_table(), hearsay.copy()
        trial.recording, trial.world_rng = False, Rng(seed)
        players.play(trial, HAL, action)
        while not is_far_enough(trial):
            players.play(trial, trial.decider, players.choose(trial, trial.decider))
        found.chances.append(1.0 - players.crews_chance(trial, network))
    players.hearsay = hearsay
    return [found]


def _first_style(names: list[str]) -> Weights:
    return {name: getattr(Style(), name) or _FIRST_GUESSES[name] for name in names}


def training(kind: type[Game], edition: EditionSource) -> Training:
    """With every line-up that the edition allows."""
    characters = list(empty_table(kind(kind.default_players, edition, {})).rules.edition.characters)
    casts: list[Cast] = []
    for players in kind.player_counts:
        for crew in combinations(characters, players - 1):
            with suppress(InvalidInput):
                casts.append(Cast(kind(players, edition, {"characters": list(crew)})))
    return Training(casts)
