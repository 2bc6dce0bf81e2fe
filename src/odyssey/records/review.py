"""After a game: how the chances swung, and the moves that cost most, each judged by what the mover knew."""

from collections.abc import Iterator
from statistics import fmean
from typing import Final

from odyssey.bots.advice import best_verdicts, labels
from odyssey.bots.expert import Expert
from odyssey.bots.search.tree import Search
from odyssey.core.errors import InvalidInput
from odyssey.core.events import event_from_json, tell
from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.observation import Observation
from odyssey.records.replay import game_of, positions, standing_steps

MOST_DECISIONS: Final = 400
"""A longer game has its decisions sampled evenly, people's first, so that a review's cost is bounded."""
MISTAKES_A_SEAT: Final = 3
_SMALLEST_COST: Final = 0.02
_SECOND_LOOK: Final = 3
"""A suspected mistake is measured again with this many times the simulations, since the worst of many noisy
estimates is always too bad."""


def review(record: Json, simulations: int = 100, most_decisions: int = MOST_DECISIONS) -> Json:
    """{"chances": [{"step", "chances"}], "mistakes": [{"step", "seat", "played", "better", "cost", "reason"}]}."""
    game = game_of(record)
    chosen = _steps_to_judge(record, most_decisions)
    expert = Expert(game, 0, simulations)
    beliefs: dict[int, dict[int, list[float]]] = {}
    suspects: dict[int, list[tuple[float, int, Observation, int]]] = {}
    for step, observation, played in _decisions(game, record, chosen):
        search = _searched(expert, observation, played)
        best = best_verdicts(search, 1)[0]
        verdict = search.verdict_for(played)
        search.run_on(verdict, simulations // 3 + 1 - verdict.visits)
        beliefs.setdefault(observation.seat, {})[step] = verdict.chances
        # A stand-in's move is not its holder's mistake.
        own = not record["steps"][step].get("stand_in")
        if own and best.action != played and best.chance - verdict.chance >= _SMALLEST_COST:
            suspects.setdefault(observation.seat, []).append((best.chance - verdict.chance, step, observation, played))
    # An abandoned game has a result with no winner, which says nothing of anyone's chances.
    if record["result"] and record["result"]["winners"] and record["steps"]:
        final = [float(seat in record["result"]["winners"]) for seat in range(game.players)]
        for seat in list(beliefs) or [0]:
            beliefs.setdefault(seat, {})[len(record["steps"]) - 1] = final
    mistakes = []
    for found in suspects.values():
        worst = sorted(found, key=lambda suspect: -suspect[0])[: 2 * MISTAKES_A_SEAT]
        judged = (_judge(game, step, seen, played, _SECOND_LOOK * simulations) for _, step, seen, played in worst)
        mistakes += _costliest([mistake for mistake in judged if mistake])[:MISTAKES_A_SEAT]
    return {"chances": blended(list(beliefs.values())), "mistakes": _costliest(mistakes)}


def blended(beliefs: list[dict[int, list[float]]]) -> list[Json]:
    """The mean of what each seat believed, by step. Seats know different things, so the mover's belief alone would
    jump at every change of turn."""
    points = []
    for step in sorted({step for belief in beliefs for step in belief}):
        by_seat = zip(*(_belief_at(belief, step) for belief in beliefs), strict=True)
        points.append({"step": step, "chances": [round(fmean(chances), 3) for chances in by_seat]})
    return points


def _belief_at(belief: dict[int, list[float]], step: int) -> list[float]:
    """On the line between a seat's nearest decisions."""
    before = max((known for known in belief if known <= step), default=min(belief))
    after = min((known for known in belief if known >= step), default=max(belief))
    share = (step - before) / (after - before) if after > before else 0.0
    return [was + (will_be - was) * share for was, will_be in zip(belief[before], belief[after], strict=True)]


def _costliest(mistakes: list[Json]) -> list[Json]:
    return sorted(mistakes, key=lambda mistake: -mistake["cost"])


def _steps_to_judge(record: Json, most: int) -> set[int]:
    moves = [place for place in standing_steps(record) if record["steps"][place].get("action") is not None]
    own = [place for place in moves if not record["steps"][place].get("stand_in")]
    by_people = {place for place in own if record["seats"][record["steps"][place]["seat"]]["kind"] == "human"}
    chosen = _spread(sorted(by_people), most)
    return chosen | _spread([place for place in moves if place not in by_people], most - len(chosen))


def _spread(places: list[int], most: int) -> set[int]:
    return set(places) if len(places) <= most else {places[pick * len(places) // most] for pick in range(most)}


def _decisions(game: Game, record: Json, chosen: set[int]) -> Iterator[tuple[int, Observation, int]]:
    """For each chosen step with a real choice: its place, what the mover had before them, and what they played."""
    standing = set(standing_steps(record))
    opening = [event_from_json(event) for event in record["start"]["events"]]
    told = [tell(opening, seat) for seat in range(game.players)]
    for place, (step, before) in enumerate(zip(record["steps"], positions(record), strict=False)):
        if place in chosen:
            seat, state = step["seat"], game.from_position(before)
            legal, played = state.legal_actions(seat), game.parse_action(step["action"])
            if played not in legal:
                raise InvalidInput(f"This game cannot be reviewed: today's rules do not allow steps[{place}].")
            if len(legal) > 1:
                yield place, Observation(seat, state.view(seat), told[seat].copy(), legal, game.setup_text), played
        if place in standing:
            events = [event_from_json(event) for event in step["events"]]
            for seat, seen in enumerate(told):
                seen += tell(events, seat, len(seen))


def _searched(expert: Expert, observation: Observation, played: int) -> Search:
    search = expert.begin(observation)
    search.verdict_for(played)
    expert.think(search)
    return search


def _judge(game: Game, step: int, observation: Observation, played: int, simulations: int) -> Json | None:
    search = _searched(Expert(game, 1, simulations), observation, played)
    best = best_verdicts(search, 1)[0]
    verdict = search.verdict_for(played)
    search.run_on(verdict, best.visits - verdict.visits)
    if best.chance - verdict.chance < _SMALLEST_COST:
        return None
    worded = labels(search)
    return {
        "step": step,
        "seat": observation.seat,
        "played": worded[game.action_name(played)],
        "better": worded[game.action_name(best.action)],
        "cost": round(best.chance - verdict.chance, 3),
        "reason": search.guide.reason(best.option),
    }
