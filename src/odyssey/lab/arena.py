"""Matches between bots. Each deal is played with one bot in every seat, and again with another in its place."""

from dataclasses import dataclass
from itertools import combinations

from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.text import as_id
from odyssey.lab.outcome import SIDE
from odyssey.lab.plan import Arm, Plan, Swap
from odyssey.lab.statistics import paired_difference, rate
from odyssey.lab.summary import forfeits, heading
from odyssey.lab.tally import Tally, Totals


@dataclass(frozen=True)
class Claim:
    bot: str
    in_place_of: str
    side: str | None
    """None in a game without sides, where the bot takes each seat in turn."""
    swaps: tuple[Swap, ...]


class Match:
    """Each bot is measured in place of each bot named after it."""

    def __init__(self, game: Game, bots: list[str], only_side: str | None = None) -> None:
        self._game = game
        self._line_ups: dict[tuple[str, ...], int] = {}
        places = _places(game, only_side)
        self.claims = [
            Claim(bot, rival, side, tuple(self._swap(bot, rival, seats) for seats in rotation))
            for bot, rival in combinations(bots, 2)
            for side, rotation in places.items()
        ]
        self.arms = tuple(Arm.of(",".join(line_up), game, line_up) for line_up in self._line_ups)

    def _swap(self, bot: str, rival: str, seats: tuple[int, ...]) -> Swap:
        before = (rival,) * self._game.players
        after = tuple(bot if seat in seats else rival for seat in range(self._game.players))
        first, second = (self._line_ups.setdefault(line_up, len(self._line_ups)) for line_up in (before, after))
        return Swap(first, second, seats)

    def standings(self, plan: Plan, totals: Totals) -> Json:
        everything = Tally.pooled(totals.arms)
        return heading(plan) | {
            "players": self._game.players,
            "deals": totals.deals,
            "games": everything.games,
            "unfinished": everything.endings[None,],
            "claims": [_judge(claim, number, totals) for number, claim in enumerate(self.claims)],
            "forfeits": forfeits(everything),
        }


def _places(game: Game, only_side: str | None) -> dict[str | None, list[tuple[int, ...]]]:
    """For each side, the sets of seats that a bot takes in turn."""
    sides = [seat.groups.get(SIDE) for seat in game.measures.measure(game.new_state()).seats]
    places: dict[str | None, list[tuple[int, ...]]]
    if None in sides:
        places = {None: [(seat,) for seat in range(game.players)]}
    else:
        places = {side: [tuple(seat for seat, own in enumerate(sides) if own == side)] for side in sides}
    if only_side is None:
        return places
    chosen = [side for side in places if side and as_id(side) == as_id(only_side)]
    if not chosen:
        known = "It has no sides." if None in places else f"Its sides are {' and '.join(map(str, places))}."
        raise InvalidInput(f"{game.id} has no side {quoted(only_side)}. {known}")
    return {side: places[side] for side in chosen}


def _judge(claim: Claim, number: int, totals: Totals) -> Json:
    pairs, key, turns = totals.pairs, (number, "claim", ""), len(claim.swaps)
    gain = paired_difference(totals.deals, pairs.before[key], pairs.after[key], pairs.squares[key], turns, True)
    verdict = "stronger" if gain["low"] > 0 else "weaker" if gain["high"] < 0 else "unclear"
    where = f"as {claim.side}" if claim.side else "in one seat"
    moves = {"stronger": "raises", "weaker": "lowers", "unclear": "is not shown to change"}[verdict]
    points = 100 * gain["difference"]
    amount = f": {points:+.1f} points" if verdict == "unclear" else f" by {abs(points):.1f} points"
    return {
        "bot": claim.bot,
        "in_place_of": claim.in_place_of,
        "side": claim.side,
        "wins": rate(pairs.after[key], totals.deals * turns),
        "baseline_wins": rate(pairs.before[key], totals.deals * turns),
        **{name: gain[name] for name in ("difference", "low", "high", "p")},
        "verdict": verdict,
        "text": (
            f"{claim.bot} in place of {claim.in_place_of} {where} {moves} the win rate{amount}, from "
            f"{gain['before']:.1%} to {gain['after']:.1%} (95% interval {100 * gain['low']:+.1f} to "
            f"{100 * gain['high']:+.1f})."
        ),
    }
