"""The delivery planner, from a seat's observation alone.

{"score", "score_sheet": the projected score, as in the view,
 "advice": a line on the best window now and what it lacks, or on the cargo being loaded,
 "ships": [{"ship", "objective", "demands",
            "cargo": {"points", "most", "lines": [{"takes", "have", "up_to", "points_each", "points"}]},
            "letters": [{"letter", "sector", "limit", "status": coming|now|passed|taken|closed,
                         "rounds": null or {"earliest", "likely", "latest"} (round numbers),
                         "chances": [{"round", "chance"}] of being on the letter in the next few rounds,
                         "manual", "automatic": {"place", "points": to get there or null, "stress": on arrival,
                                                 "within_limit"},
                         "checklist": [{"id", "met", "text"}], "lacks": [text], "text"}]}],
 "secondary": {"id", "points", "parts": [{"needs", "lacks", "points", "filled"}]}}

A letter is `closed` when the ship has no demand left, or this betabot can no longer deliver there. `lacks` leaves out
the ship's arrival, which only time mends.
"""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import cast

from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.observation import Observation

from .game import StressBoticsGame
from .rules import delivery, move, scoring
from .rules import steps as S
from .rules import terms as T
from .rules.betabot import Betabot
from .rules.events import counted
from .rules.loading import state_from_view
from .rules.routes import FAR
from .rules.table import Table
from .words.cards import capital, listed
from .words.checklist import conditions

_HORIZON = 40
"""Rounds ahead for which arrivals are worked out."""

_FOR_GOOD = {"demand", "cargo-card", "marker"}
"""The conditions that nothing can mend."""

Cards = tuple[int, ...]
"""How many event cards advance a ship by 0, 1, 2 and 3."""


def aids(game: Game, observation: Observation) -> Json:
    table = state_from_view(cast(StressBoticsGame, game), observation.view)
    bot, seen = table.bots[observation.seat], observation.view["bots"][observation.seat]
    ships = [_ship(table, bot, ship) for ship in range(T.SHIPS)]
    return {
        "score": seen["score"],
        "score_sheet": seen["score_sheet"],
        "advice": _loading(table, bot) or _advice(ships),
        "ships": ships,
        "secondary": _secondary(bot),
    }


@lru_cache(maxsize=512)
def _forecast(step: int, stops: tuple[int, ...], calm: Cards, deck: Cards, full: Cards) -> tuple[dict[int, float], ...]:
    """For this round and each to come, the chance of each step. `stops` are the letters, then the end orbit."""
    worlds = {(step, calm, deck): 1.0}
    rounds = [{step: 1.0}]
    while len(rounds) <= _HORIZON and min(rounds[-1]) < stops[-1]:
        after: dict[tuple[int, Cards, Cards], float] = defaultdict(float)
        for (at, calm_left, deck_left), chance in worlds.items():
            pile = calm_left if any(calm_left) else deck_left if any(deck_left) else full
            for advance, cards in enumerate(pile):
                if cards:
                    rest = (*pile[:advance], cards - 1, *pile[advance + 1 :])
                    reached = min([at + advance, stops[-1], *(stop for stop in stops if stop > at)])
                    world = (reached, rest, deck_left) if any(calm_left) else (reached, calm_left, rest)
                    after[world] += chance * cards / sum(pile)
        worlds = after
        steps: dict[int, float] = defaultdict(float)
        for world, chance in worlds.items():
            steps[world[0]] += chance
        rounds.append(dict(steps))
    return tuple(rounds)


def _steps_by_round(table: Table, ship: int) -> tuple[dict[int, float], ...]:
    box = table.box

    def tally(cards: list[int], calm: bool) -> Cards:
        advances = Counter(
            1 if box.base else box.events[card].ships[ship] for card in cards if box.events[card].calm == calm
        )
        return tuple(advances[advance] for advance in range(4))

    unseen, stops = table.decks[T.EVENT_DECK], (*box.ships[ship].steps, box.ships[ship].length)
    full = tally(box.full_decks[T.EVENT_DECK], False)
    return _forecast(table.ship_steps[ship], stops, tally(unseen, True), tally(unseen, False), full)


def _ship(table: Table, bot: Betabot, ship: int) -> Json:
    objective = delivery.objective_of(table, ship)
    name = table.box.objective_ids[table.objectives[ship]]
    load = delivery.full_load(bot, objective)
    lines = []
    for number, line in enumerate(table.box.edition.objectives[name].lines):
        have = sum(objective.line_of[goods] == number for goods in load)
        lines.append(
            {
                "takes": list(line.takes),
                "have": have,
                "up_to": line.up_to,
                "points_each": line.points,
                "points": have * line.points,
            }
        )
    most = sum(line.up_to * line.points for line in table.box.edition.objectives[name].lines)
    forecast = _steps_by_round(table, ship)
    return {
        "ship": T.SHIP_IDS[ship],
        "objective": name,
        "demands": table.demands[ship],
        "cargo": {"points": objective.score(load), "most": most, "lines": lines},
        "letters": [_window(table, bot, ship, letter, forecast) for letter in range(3)],
    }


def _window(table: Table, bot: Betabot, ship: int, letter: int, forecast: tuple[dict[int, float], ...]) -> Json:
    step, sector = table.box.ships[ship].steps[letter], table.letters.index(letter)
    checks = conditions(table, bot, ship, letter)
    unmet = {check.id for check in checks if not check.met}
    if "space" in unmet:
        status = "taken"
    elif table.ship_steps[ship] > step:
        status = "passed"
    else:
        status = "closed" if unmet & _FOR_GOOD else "coming" if "ship" in unmet else "now"
    rounds = _arrival(table.round, step, forecast) if table.ship_steps[ship] <= step else None
    lacks = [check.text for check in checks if not check.met and check.id != "ship"]
    closers = [check.text for check in checks if check.id in unmet & _FOR_GOOD]
    limit = delivery.stress_limit(table, bot, ship, letter)
    return {
        "letter": T.LETTER_IDS[letter],
        "sector": sector + 1,
        "limit": limit,
        "status": status,
        "rounds": rounds,
        "chances": [
            {"round": table.round + ahead, "chance": round(steps[step], 3)}
            for ahead, steps in enumerate(forecast)
            if step in steps
        ],
        "manual": _approach(table, bot, T.MANUAL + sector, table.box.manual_stress, limit),
        "automatic": _approach(table, bot, T.AUTOMATIC + sector, table.box.automatic_stress, limit),
        "checklist": [{"id": check.id, "met": check.met, "text": capital(check.text)} for check in checks],
        "lacks": [capital(text) for text in lacks],
        "text": _window_text(status, rounds, closers or lacks),
    }


def _arrival(now: int, step: int, forecast: tuple[dict[int, float], ...]) -> Json | None:
    arrived = [sum(chance for at, chance in steps.items() if at >= step) for steps in forecast]
    first_there = {now + ahead: arrived[ahead] - (arrived[ahead - 1] if ahead else 0) for ahead in range(len(arrived))}
    possible = [number for number, chance in first_there.items() if chance > 1e-9]
    if not possible:
        return None
    return {"earliest": possible[0], "likely": max(possible, key=first_there.__getitem__), "latest": possible[-1]}


def _window_text(status: str, rounds: Json | None, lacks: list[str]) -> str:
    if status in ("passed", "taken"):
        return "The ship has passed." if status == "passed" else "A delivery has been made here."
    if status == "closed":
        return f"Closed: {listed(lacks)}."
    when = "The ship is there now" if status == "now" else "A long way off"
    if status == "coming" and rounds:
        spread = f" ({rounds['earliest']} to {rounds['latest']})" if rounds["earliest"] < rounds["latest"] else ""
        when = f"{'Most likely in' if spread else 'In'} round {rounds['likely']}{spread}"
    return f"{when}, but {listed(lacks)}." if lacks else f"{when}, and you meet every other condition."


def _approach(table: Table, bot: Betabot, place: int, stress: int, limit: int) -> Json:
    """Getting to a delivery space as the planet lies now, forcing a way out of the core if that is shorter."""
    points = min(move.cost(table, table.routes(), bot.at, place, forced) for forced in (False, True))
    already_there = bot.at == place and place < T.AUTOMATIC
    on_arrival = bot.stress + (0 if already_there else max(0, stress - bot.perks[T.SOFT_LANDING]))
    return {
        "place": table.box.place_ids[place],
        "points": points if points < FAR else None,
        "stress": on_arrival,
        "within_limit": on_arrival <= limit,
    }


def _loading(table: Table, bot: Betabot) -> str | None:
    """What is aboard has left the tanks, so the windows would say that there is nothing to deliver."""
    step = table.pending[-1] if table.pending else None
    if step is None or step.kind != S.LOAD or step.seat != bot.seat or not table.cargo:
        return None
    points = delivery.objective_of(table, step.what).score(table.cargo)
    return f"The cargo aboard the {T.SHIP_IDS[step.what]} scores {counted(points, 'point')} once you send it."


def _advice(ships: list[Json]) -> str:
    windows = [
        (ship, window)
        for ship in ships
        for window in ship["letters"]
        if window["status"] in ("coming", "now") and window["rounds"]
    ]
    if not windows:
        return "No delivery is left for you. Work on your secret objective, your shields and your stress."
    ship, window = min(windows, key=lambda pair: (-pair[0]["cargo"]["points"], pair[1]["rounds"]["likely"]))
    when = "now" if window["status"] == "now" else f"about round {window['rounds']['likely']}"
    where = f"over sector {window['letter']} {when}"
    if not ship["cargo"]["points"]:
        return f"You carry nothing that a ship takes. The first chance is the {ship['ship']}, {where}."
    worth = f"Your cargo is worth {counted(ship['cargo']['points'], 'point')} to the {ship['ship']}, {where}"
    lacks = [text[0].lower() + text[1:] for text in window["lacks"]]
    return f"{worth}, but {listed(lacks)}." if lacks else f"{worth}."


def _secondary(bot: Betabot) -> Json:
    secondary, filled = bot.box.secondaries[bot.secondary], scoring.parts_filled(bot)
    parts = [
        {
            "needs": needs.to_json(),
            "lacks": {
                T.TERM_IDS[goods]: short
                for goods in needs.terms
                if (short := needs.amounts[goods] - bot.has(goods)) > 0
            },
            "points": secondary.points[part],
            "filled": bool(filled >> part & 1),
        }
        for part, needs in enumerate(secondary.needs)
    ]
    return {"id": bot.box.secondary_ids[bot.secondary], "points": scoring.secondary_points(bot), "parts": parts}
