"""Hints: the expert's best few moves for a seat, from that seat's knowledge alone."""

from typing import Final

from odyssey.bots.expert import Expert
from odyssey.bots.search.tree import Search, Verdict
from odyssey.core.errors import InvalidInput
from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.observation import Observation

MOST_HINTS: Final = 3
_FEWEST_SIMULATIONS: Final = 30
"""No odds are quoted from fewer worlds than this."""


def labels(search: Search) -> dict[str, str]:
    """The words for each legal action. A decision's words are the same in every world that the seat finds possible."""
    decision = search.guide.sample(search.rng).decision(search.guide.seat) or {"actions": []}
    return {action["name"]: action["label"] for action in decision["actions"]}


def best_verdicts(search: Search, most: int) -> list[Verdict]:
    """The best options that begin with different actions, each measured well enough to quote."""
    # In a race this measures every option, which may change their order.
    leader = search.ranked()[0]
    search.run_on(leader, _FEWEST_SIMULATIONS - leader.visits)
    by_action: dict[int, Verdict] = {}
    for verdict in search.ranked():
        by_action.setdefault(verdict.action, verdict)
    best = list(by_action.values())[:most]
    for verdict in best:
        search.run_on(verdict, _FEWEST_SIMULATIONS - verdict.visits)
    return best


def _quoted_odds(chance: float) -> float:
    """Only a move that won in every world shows as 100%, and only one that lost in every world as 0%."""
    return chance if chance in (0.0, 1.0) else round(min(0.99, max(0.01, chance)), 3)


def hints(game: Game, observation: Observation, seed: int = 0, simulations: int | None = None) -> list[Json]:
    """Up to three {"name", "label", "chance", "reason"}, best odds first."""
    if not observation.legal_actions:
        raise InvalidInput(f"Seat {observation.seat} has no decision to make, so there is nothing to advise on.")
    expert = Expert(game, seed, simulations)
    search = expert.begin(observation)
    expert.think(search)
    best = best_verdicts(search, MOST_HINTS)
    # The search spends little on the runners-up, and odds that are shown side by side must be equally sound.
    for verdict in best[1:]:
        search.run_on(verdict, best[0].visits // 2 - verdict.visits)
    worded = labels(search)
    return [
        {
            "name": game.action_name(verdict.action),
            "label": worded[game.action_name(verdict.action)],
            "chance": _quoted_odds(verdict.chance),
            "reason": search.guide.reason(verdict.option),
        }
        for verdict in sorted(best, key=lambda verdict: -verdict.chance)
    ]
