"""The delivery planner. It moves the betabot to each delivery space on a copy, and asks how it would stand."""

from typing import Final

from odyssey.games.stress_botics.advice.arrivals import arrival, whereabouts
from odyssey.games.stress_botics.advice.trials import Trial, copy_of
from odyssey.games.stress_botics.rules import delivery, scoring
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.move import force_damage
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.pieces.planet import FAR
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.referee import Referee
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.aids import (
    Approach,
    CargoLine,
    CargoPlan,
    SecondaryPlan,
    ShipPlan,
    Status,
    Window,
)
from odyssey.games.stress_botics.schema.forecast import DeliveryPrice, Standing
from odyssey.games.stress_botics.schema.ids import LETTER_IDS, SHIP_IDS, TERM_IDS
from odyssey.games.stress_botics.words import planner

_FOR_GOOD: Final = (Why.NO_DEMAND.id, Why.NO_CARGO_CARD.id, Why.NO_MARKER.id)
"""The conditions that nothing can mend."""
_THERE_AND_BACK: Final = 2


class _Trip:
    """The shortest way to end a move on a delivery space, as the planet lies now, and the table afterwards."""

    def __init__(self, referee: Referee, known: Table, seat: int, place: int) -> None:
        actions, bot = referee.actions, known.bots[seat]
        travel = min([actions.move, actions.force], key=lambda way: way.points(known, bot, place))
        self.place = place
        self.is_on_it = bot.at == place
        self.is_there = self.is_on_it and place < T.AUTOMATIC
        self.damage_if_forced = force_damage(known, bot) if travel is actions.force else None
        self.points: int | None = travel.points(known, bot, place)
        self.table = copy_of(known)
        if self.points >= FAR:
            self.points = None
        elif self.is_on_it and not self.is_there:
            self.points = _THERE_AND_BACK
        if not self.is_there:
            # An automatic delivery comes before any ability that the move sets off.
            self.table.pending, self.table.agenda = known.pending[: known.card != T.NONE], []
            self.table.awaited = known.awaited if place < T.AUTOMATIC else set()
            travel.perform(self.table, self.table.bots[seat], place)
            Trial(referee, self.table, seat, int(known.card != T.NONE))
        self.bot = self.table.bots[seat]


def plans(referee: Referee, known: Table, seat: int) -> list[ShipPlan]:
    trips = {place: _Trip(referee, known, seat, place) for place in range(T.MANUAL, T.TUNNEL)}
    return [
        {
            "ship": SHIP_IDS[ship],
            "objective": known.rules.objective_ids[known.objectives[ship]],
            "demands": known.demands[ship],
            "cargo": _cargo(known, known.bots[seat], ship),
            "letters": [_window(known, trips, ship, letter) for letter in range(len(LETTER_IDS))],
        }
        for ship in range(T.SHIPS)
    ]


def advice(known: Table, seat: int, ships: list[ShipPlan]) -> str:
    step = known.asked() if known.pending else None
    if step is not None and step.kind == S.LOAD and step.seat == seat and known.cargo:
        # What is aboard has left the tanks, so the windows would say that there is nothing to deliver.
        return planner.loaded(SHIP_IDS[step.what], known.objective_of(step.what).score(known.cargo))
    chances = [
        (ship, window, window["rounds"])
        for ship in ships
        for window in ship["letters"]
        if window["status"] in ("coming", "now") and window["rounds"]
    ]
    return planner.best_chance(
        min(chances, key=lambda one: (-one[0]["cargo"]["points"], one[2]["likely"]), default=None)
    )


def secondary_plan(known: Table, bot: Betabot) -> SecondaryPlan:
    secondary, filled = known.rules.secondaries[bot.secondary], scoring.parts_filled(bot)
    return {
        "id": known.rules.secondary_ids[bot.secondary],
        "points": scoring.secondary_points(known, bot),
        "parts": [
            {
                "needs": needs.to_json(),
                "lacks": {
                    TERM_IDS[goods]: short
                    for goods in needs.terms
                    if (short := needs.amounts[goods] - bot.has(goods)) > 0
                },
                "points": secondary.points[part],
                "filled": filled.has(part),
            }
            for part, needs in enumerate(secondary.needs)
        ],
    }


def _cargo(known: Table, bot: Betabot, ship: int) -> CargoPlan:
    objective = known.objective_of(ship)
    printed = known.rules.edition.objectives[known.rules.objective_ids[known.objectives[ship]]].lines
    load = delivery.full_load(bot, objective)
    lines: list[CargoLine] = []
    for number, line in enumerate(printed):
        taken = sum(objective.line_of[goods] == number for goods in load)
        lines.append(
            {
                "takes": list(line.takes),
                "have": sum(bot.has(goods) for goods in range(T.GOODS) if objective.line_of[goods] == number),
                "taken": taken,
                "up_to": line.up_to,
                "points_each": line.points,
                "points": taken * line.points,
            }
        )
    return {"points": objective.score(load), "most": sum(line.up_to * line.points for line in printed), "lines": lines}


def _window(known: Table, trips: dict[int, _Trip], ship: int, letter: int) -> Window:
    step, sector = known.rules.ships[ship].steps[letter], known.letters.index(letter)
    ways = trips[T.MANUAL + sector], trips[T.AUTOMATIC + sector]
    manual, automatic = (_standing(way, ship, letter) for way in ways)
    gentler = min(manual, automatic, key=lambda standing: standing["stress"])
    checks, unmet = planner.checklist(gentler), gentler["unmet"]
    closers = [check["text"] for check in checks if check["id"] in _FOR_GOOD and not check["met"]]
    lacks = [check["text"] for check in checks if check["id"] != "ship" and not check["met"]]
    status: Status = "closed" if closers else "coming" if "ship" in unmet else "now"
    if "space" in unmet or known.ship_steps[ship] > step:
        status = "taken" if "space" in unmet else "passed"
    ahead = whereabouts(known, ship)
    rounds = arrival(known.round, step, ahead) if known.ship_steps[ship] <= step else None
    return {
        "letter": LETTER_IDS[letter],
        "sector": sector + 1,
        "limit": gentler["limit"],
        "status": status,
        "rounds": rounds,
        "chances": [
            {"round": known.round + wait, "chance": round(steps[step], 3)}
            for wait, steps in enumerate(ahead)
            if step in steps
        ],
        "manual": _approach(ways[0], manual),
        "automatic": _approach(ways[1], automatic),
        "checklist": checks,
        "lacks": lacks,
        "text": planner.window_text(status, rounds, closers or lacks),
    }


def _standing(trip: _Trip, ship: int, letter: int) -> Standing:
    table, bot = trip.table, trip.bot
    unmet = [why.id for why in delivery.unmet(table, bot, ship, letter, bot.stress)]
    drops = delivery.drops_needed(table, bot, ship, letter, bot.stress)
    price: DeliveryPrice | None = None
    if drops and Why.TOO_STRESSED.id not in unmet:
        unmet.append(Why.TOO_STRESSED.id)
        price = {"ship": SHIP_IDS[ship], "cargo_cards": drops, "shields": drops * delivery.drop_shields(table, bot)}
    return {
        "ship": SHIP_IDS[ship],
        "letter": LETTER_IDS[letter],
        "is_there": trip.is_there,
        "unmet": unmet,
        "stress": bot.stress,
        "limit": delivery.stress_limit(table, bot, ship, letter),
        "price": price,
        "batteries": delivery.batteries_left(table, bot, drops if price else 0),
        "batteries_needed": delivery.batteries_needed(table, bot),
    }


def _approach(trip: _Trip, standing: Standing) -> Approach:
    return {
        "place": trip.table.rules.place_ids[trip.place],
        "points": trip.points,
        "stress": standing["stress"],
        "within_limit": Why.TOO_STRESSED.id not in standing["unmet"],
        "ready": set(standing["unmet"]) <= {Why.SHIP_ELSEWHERE.id},
        "text": planner.approach_text(trip.points, trip.damage_if_forced, trip.is_on_it, standing),
    }
