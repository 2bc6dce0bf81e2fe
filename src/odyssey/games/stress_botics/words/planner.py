"""The delivery planner's sentences."""

from typing import Final

from odyssey.games.stress_botics.schema.aids import Arrival, Check, ShipPlan, Status, Window
from odyssey.games.stress_botics.schema.forecast import Standing
from odyssey.games.stress_botics.words.cards import capital, listed
from odyssey.games.stress_botics.words.names import counted

_CHECKS: Final = {
    "ship": ("The {ship} is on {letter}", "The {ship} is not on {letter}"),
    "demand": ("The {ship} has a demand left", "The {ship} has no demand left"),
    "space": ("The {ship}'s space {letter} is free", "The {ship}'s space {letter} already has a marker"),
    "stress": ("", ""),
    "cargo-card": ("You hold cargo card {letter}", "You no longer hold cargo card {letter}"),
    "marker": ("You have a delivery marker", "You have no delivery marker"),
    "shields": ("You have a shield", "You would have no shield"),
    "batteries": (
        "Your track has enough batteries",
        "Your track would have {batteries} of the {batteries_needed} batteries needed",
    ),
    "cargo": ("You carry something that the {ship} takes", "You carry nothing that the {ship} takes"),
}
"""By a condition's id: how it reads when it is met, and when it is not."""


def checklist(standing: Standing) -> list[Check]:
    return [
        {
            "id": name,
            "met": name not in standing["unmet"],
            "text": texts[name in standing["unmet"]].format_map(standing) or _stress(standing),
        }
        for name, texts in _CHECKS.items()
    ]


def _stress(standing: Standing) -> str:
    stress, limit, price = standing["stress"], standing["limit"], standing["price"]
    if standing["is_there"]:
        level = f"Your stress is {stress}, and the limit is {limit}"
    else:
        level = f"Your stress would be {stress} on arrival, and the limit is {limit}"
    if price is not None:
        cost = f"{counted(price['cargo_cards'], 'cargo card')} and {counted(price['shields'], 'shield')}"
        return f"{level}: getting under it costs {cost}"
    return f"{level}: your cargo cards cannot make that up" if "stress" in standing["unmet"] else level


def approach_text(points: int | None, damage_if_forced: int | None, is_on_it: bool, standing: Standing) -> str:
    if points is None:
        way = "No way leads there now."
    elif is_on_it:
        way = "You are there." if standing["is_there"] else "Waiting here never delivers: you must leave and come back."
    elif damage_if_forced is not None:
        price = f" and take {damage_if_forced} damage" if damage_if_forced else ""
        way = f"It is {counted(points, 'move point')} away, if you force a way out of the core{price}."
    else:
        way = f"It is {counted(points, 'move point')} away."
    return f"{way} {_stress(standing)}."


def window_text(status: Status, rounds: Arrival | None, lacks: list[str]) -> str:
    if status in ("passed", "taken"):
        return "The ship has passed." if status == "passed" else "A delivery has been made here."
    if status == "closed":
        return f"Closed: {_clauses(lacks)}."
    if status == "now":
        when = "The ship is there now"
    elif rounds is None:
        when = "It is a long way off"
    elif rounds["earliest"] < rounds["latest"]:
        when = f"It most likely comes in round {rounds['likely']} ({rounds['earliest']} to {rounds['latest']})"
    else:
        when = f"It comes in round {rounds['likely']}"
    if lacks:
        return f"{when}, but {_clauses(lacks)}."
    return f"{when}. As things stand you would meet every condition, though a rival may deliver first."


def loaded(ship: str, points: int) -> str:
    return f"The cargo aboard the {ship} scores {counted(points, 'point')} once you send it."


def best_chance(best: tuple[ShipPlan, Window, Arrival] | None) -> str:
    if best is None:
        return "No delivery is left for you. Work on your secret objective, your shields and your stress."
    plan, window, rounds = best
    ship, letter, points = plan["ship"], window["letter"], counted(plan["cargo"]["points"], "point")
    if window["status"] == "now":
        where = f"the {ship} is over sector {letter} now"
    else:
        where = f"the {ship} should be over sector {letter} in round {rounds['likely']}"
    if not plan["cargo"]["points"]:
        return f"You carry nothing that a ship takes, and {where}."
    worth = f"Your cargo is worth {points} to the {ship}. {capital(where)}"
    return f"{worth}, but {_clauses(window['lacks'])}." if window["lacks"] else f"{worth}."


def _clauses(sentences: list[str]) -> str:
    return listed([text[:1].lower() + text[1:] for text in sentences])
