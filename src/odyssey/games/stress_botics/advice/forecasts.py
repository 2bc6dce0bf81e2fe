"""Playing an action on a copy that holds only what the seat knows, through every way of making its small choices."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Final, NamedTuple, get_args

from odyssey.games.stress_botics.advice.trials import Trial
from odyssey.games.stress_botics.rules import scoring
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.events import Happened
from odyssey.games.stress_botics.schema.forecast import Change, DeliveryPrice, Forecast, Loss, ScorePart, Way

MOST_TRIALS: Final = 600
"""Past so many copies, a forecast says only that the rest hangs on the seat's choices."""

_WAYS: Final = get_args(Way)
_COLOURS: Final = ("carbon", "titanium", "silicon")
_BY_CHOICE: Final = {"any-cube": _COLOURS, "any-battery": tuple(f"{colour}-battery" for colour in _COLOURS)}

Tally = Counter[tuple[Way, str | None]]


class _Ending(NamedTuple):
    tally: Tally
    trial: Trial


def forecast_of(before: Table, trial: Trial, through_choices: bool) -> Forecast:
    """`trial` has just played the action on a copy of `before`."""
    endings = _endings(trial) if through_choices else None
    forecast: Forecast = {
        "events": trial.events,
        "changes": [],
        "losses": _losses(before, [trial] if endings is None else [ending.trial for ending in endings]),
        "stop": trial.stop,
        "wasted": {},
        "deliveries": [],
    }
    if endings is None:
        forecast["stop"] = "choice" if trial.choices else trial.stop
        return forecast
    stops = {ending.trial.stop for ending in endings}
    forecast["changes"] = _changes([ending.tally for ending in endings])
    forecast["stop"] = stops.pop() if len(stops) == 1 else "choice"
    if forecast["stop"] is None:
        forecast["wasted"] = _wasted(trial, endings)
    if trial.stop == "delivery":
        forecast["deliveries"] = [_price(trial.table, ship, hailed) for ship, hailed in trial.deliveries()]
    return forecast


def certainly(forecast: Forecast, seat: int, way: Way) -> int:
    """The least that the action does in this way, before and after any choices."""
    at_once = sum(count for (done, _), count in tally_of(forecast["events"], seat).items() if done == way)
    return at_once + sum(change["least"] for change in forecast["changes"] if change["way"] == way)


def tally_of(events: Iterable[Happened], seat: int) -> Tally:
    tally: Tally = Counter()
    for event in events:
        if event.get("seat") != seat:
            continue
        if event["type"] == "store":
            tally["gain", event["resource"]] += event["count"]
        elif event["type"] == "battery":
            tally["gain", f"{event['colour']}-battery"] += 1
        elif event["type"] == "pay":
            tally["pay", event["resource"]] += event["count"]
        elif event["type"] == "pay-battery":
            tally["pay", f"{event['colour']}-battery"] += 1
        elif event["type"] == "battery-lost":
            tally["battery-lost", f"{event['colour']}-battery"] += 1
        elif event["type"] == "no-room":
            tally["no-room", event["goods"]] += event["count"]
        elif event["type"] == "shields" or event["type"] == "damage":
            tally[event["type"], None] += event["shields"]
        elif event["type"] == "calm" or event["type"] == "stress":
            tally[event["type"], None] += event["count"]
        elif event["type"] == "draw" or event["type"] == "drop-cargo":
            tally[event["type"], None] += 1
    return tally


def _endings(start: Trial) -> list[_Ending] | None:
    """Where each way of choosing leads, or None if there are too many ways to try."""
    endings: list[_Ending] = []
    waiting: list[tuple[Trial, Tally]] = [(start, Counter())]
    met: set[Hashable] = set()
    tried = 0
    while waiting:
        trial, tally = waiting.pop()
        if not trial.choices:
            endings.append(_Ending(tally, trial))
        tried += len(trial.choices)
        if tried > MOST_TRIALS:
            return None
        for choice in trial.choices:
            after = trial.then(choice)
            so_far = tally + tally_of(after.events, start.seat)
            if (situation := (after.likeness(), frozenset(so_far.items()))) not in met:
                met.add(situation)
                waiting.append((after, so_far))
    return endings


def _changes(tallies: list[Tally]) -> list[Change]:
    """What is sure of a colour is named, and the rest of the cubes, or of the batteries, are counted together."""
    changes: list[Change] = []
    happenings = {happening for tally in tallies for happening in tally}
    for way in sorted({way for way, _ in happenings}, key=_WAYS.index):
        named = sorted(goods or "" for done, goods in happenings if done == way)
        for goods in named:
            counts = [tally[way, goods or None] for tally in tallies]
            is_chosen = any(goods in colours for colours in _BY_CHOICE.values())
            if goods not in _BY_CHOICE:
                least, most = min(counts), min(counts) if is_chosen else max(counts)
                changes.append({"way": way, "goods": goods or None, "least": least, "most": most})
        for kind, colours in _BY_CHOICE.items():
            if {kind, *colours}.isdisjoint(named):
                continue
            sure = {colour: min(tally[way, colour] for tally in tallies) for colour in colours}
            rests = [
                Counter({one: tally[way, one] - sure.get(one, 0) for one in (*colours, kind)}) for tally in tallies
            ]
            unsure = {goods for rest in rests for goods in +rest}
            totals = [rest.total() for rest in rests]
            if len(unsure) == 1 and kind not in unsure:
                one = unsure.pop()
                next(change for change in changes if (change["way"], change["goods"]) == (way, one))["most"] += max(
                    totals
                )
            else:
                changes.append({"way": way, "goods": kind, "least": min(totals), "most": max(totals)})
    return [change for change in changes if change["most"] > 0]


def _losses(before: Table, ends: list[Trial]) -> list[Loss]:
    if any(end.stop == "hidden" for end in ends):
        return []
    afterwards = [_score_by_part(end.table, end.seat) for end in ends]
    losses: list[Loss] = []
    for part, points in _score_by_part(before, ends[0].seat).items():
        lost = [points - after[part] for after in afterwards]
        if max(lost) > 0:
            losses.append({"part": part, "least": max(0, min(lost)), "most": max(lost)})
    return losses


def _score_by_part(table: Table, seat: int) -> dict[ScorePart, int]:
    bot = table.bots[seat]
    return {
        "shields": scoring.shield_points(table, bot),
        "stress": -bot.stress,
        "secondary": scoring.secondary_points(table, bot),
        "cards": scoring.card_points(table, bot),
    }


def _wasted(trial: Trial, endings: list[_Ending]) -> dict[str, int]:
    at_once = tally_of(trial.events, trial.seat)
    ways: tuple[Way, ...] = ("shields", "calm")
    short = {
        way: trial.offered[way] - at_once[way, None] - max(ending.tally[way, None] for ending in endings)
        for way in ways
    }
    return {way: count for way, count in short.items() if count > 0}


def _price(before: Table, ship: str, hailed: Trial) -> DeliveryPrice:
    forecast, seat = forecast_of(before, hailed, True), hailed.seat
    return {
        "ship": ship,
        "cargo_cards": certainly(forecast, seat, "drop-cargo"),
        "shields": certainly(forecast, seat, "damage"),
    }
