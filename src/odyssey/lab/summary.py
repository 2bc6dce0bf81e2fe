"""What a simulation shows, as the JSON value from which the terminal's tables and the report are drawn."""

from collections import Counter, defaultdict

from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.lab.outcome import SIDE
from odyssey.lab.plan import Arm, Plan
from odyssey.lab.statistics import correlation, rate, spread
from odyssey.lab.tally import HUNDREDTHS, Tally, Totals


def simulation(plan: Plan, totals: Totals) -> Json:
    """With several player counts, the top level pools them and "by_players" has each alone."""
    summary = heading(plan) | {"games_asked": plan.deals * len(plan.arms)}
    summary |= summarize(list(plan.arms), Tally.pooled(totals.arms))
    if len(plan.arms) > 1:
        summary["by_players"] = [summarize([arm], tally) for arm, tally in zip(plan.arms, totals.arms, strict=True)]
    return summary


def heading(plan: Plan) -> Json:
    game = plan.arms[0].game
    return {"game": game.id, "title": game.title, "seed": plan.seed, "simulations": plan.simulations}


def summarize(arms: list[Arm], tally: Tally) -> Json:
    largest = max(arms, key=lambda arm: len(arm.bots))
    game, games = largest.game, tally.games
    seat_games = [games * sum(len(arm.bots) > seat for arm in arms) // len(arms) for seat in range(game.players)]
    played = [one for arm in arms for one in arm.games()]
    options = [one.options.model_dump(mode="json") for one in played]
    names = [_shared([one.seat_names[seat] for one in played if seat < one.players]) for seat in range(game.players)]
    endings = sorted((-count, reason) for (reason,), count in tally.endings.items() if reason is not None)
    return {
        "players": game.players if len(arms) == 1 else [len(arm.bots) for arm in arms],
        "bots": list(largest.bots),
        "edition": game.edition.name,
        "options": {name: _shared([chosen[name] for chosen in options]) for name in options[0]},
        "games": games,
        "unfinished": tally.endings[None,],
        "wins": [tally.wins[seat,] for seat in range(game.players)],
        "reasons": {reason: -count for count, reason in endings},
        "seats": [{"name": name, **rate(tally.wins[seat,], seat_games[seat])} for seat, name in enumerate(names)],
        "groups": _groups(tally),
        "figures": {name: spread(counts) for name, counts in histograms(tally).items()},
        "score_sources": _score_sources(tally),
        "uses": _uses(played, tally),
        "forfeits": forfeits(tally),
    }


def _shared(values: list[object]) -> object:
    """None for something that differs from game to game."""
    return values[0] if all(value == values[0] for value in values) else None


def histograms(tally: Tally) -> dict[str, dict[float, int]]:
    """How often each figure took each value, the game's length first."""
    found: dict[str, dict[float, int]] = defaultdict(dict)
    for (name, value), count in sorted(tally.figures.items(), key=lambda item: (item[0][0] != "turns", item[0])):
        found[name][value / HUNDREDTHS] = count
    return dict(found)


def forfeits(tally: Tally) -> list[Json]:
    return [{"bot": bot, "cause": cause, "games": count} for (bot, cause), count in sorted(tally.forfeits.items())]


def _groups(tally: Tally) -> Json:
    groups: Json = {}
    for group, value in sorted({key[:2] for key in tally.groups}, key=lambda key: (key[0] != SIDE, key)):
        wins = tally.groups[group, value, True]
        groups.setdefault(group, {})[value] = rate(wins, wins + tally.groups[group, value, False])
    return groups


def _score_sources(tally: Tally) -> Json:
    """The mean points of a winner and of anyone else."""
    seats = {won: sum(count for key, count in tally.seats.items() if key[1] == won) for won in (True, False)}
    return {
        source: {
            "winners": round(tally.score_sources[source, True] / max(1, seats[True]), 4),
            "others": round(tally.score_sources[source, False] / max(1, seats[False]), 4),
        }
        for source in sorted({source for source, _ in tally.score_sources})
    }


def _uses(played: list[Game], tally: Tally) -> Json:
    """By category, most used first. Sides are kept apart, or every card would only tell which side held it."""
    found: dict[tuple[str, str, str], Counter[tuple[int, bool]]] = defaultdict(Counter)
    for (side, category, thing, times, won), seats in tally.uses.items():
        found[category, thing, side][times, won] = seats
    used = {key[:2] for key in found}
    for game in played:
        for category, things in game.measures.usable(game).items():
            found.update({(category, thing, ""): Counter() for thing in things if (category, thing) not in used})
    uses: dict[str, list[Json]] = defaultdict(list)
    for (category, thing, side), counts in sorted(found.items()):
        uses[category].append({"id": thing, "side": side or None, **_use(tally, side, counts)})
    return {category: sorted(rows, key=lambda row: -row["total"]) for category, rows in uses.items()}


def _use(tally: Tally, side: str, counts: Counter[tuple[int, bool]]) -> Json:
    winners, losers = tally.seats[side, True], tally.seats[side, False]
    total = sum(times * seats for (times, _), seats in counts.items())
    squares = sum(times * times * seats for (times, _), seats in counts.items())
    by_winners = sum(times * seats for (times, won), seats in counts.items() if won)
    return {
        "total": total,
        "per_game": round(total / max(1, tally.games), 4),
        "per_winner": round(by_winners / winners, 4) if winners else None,
        "per_loser": round((total - by_winners) / losers, 4) if losers else None,
        "correlation": correlation(winners + losers, winners, total, squares, by_winners),
    }
