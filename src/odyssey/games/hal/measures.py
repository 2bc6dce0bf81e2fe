"""What the lab counts in a game of 2001."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from odyssey.core.events import ALL_SEEING, tell
from odyssey.core.game import Game
from odyssey.core.parts import Measures, SeatMeasures
from odyssey.core.state import State
from odyssey.games.hal.game import HalGame
from odyssey.games.hal.rules.pieces.cards import (
    LIFE,
    LOGIC_CARDS,
    RUN_LENGTH,
    SYSTEM_COUNT,
    crew_ids,
    run_from,
    run_starts,
)
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.schema.facts import Event
from odyssey.games.hal.state import HalState

_CREW_ACTIONS = ["move", "give", "repair", "open", "cancel", "recover", "disconnect", "draw"]
_HAL_ACTIONS = ["play shown", "play hidden"]


def usable(game: Game) -> dict[str, list[str]]:
    rules = cast(HalGame, game).rules
    cards = rules.hal_ids(rules.hal_cards) + crew_ids(rules.crew_cards)
    asking = (
        ["ask"] if any(rules.could_alter(seat, frozenset([Why.CANNOT_ASK.id])) for seat in rules.crew_seats) else []
    )
    found = {"card": list(dict.fromkeys(cards)), "action": [*_HAL_ACTIONS, *_CREW_ACTIONS, *asking]}
    if not rules.is_usual:
        held = [ability for character in rules.characters for ability in character.abilities]
        found["ability"] = [one.id for one in held if not (one.is_standing() or one.by_hand)]
    return found


def _uses(event: Event) -> Iterator[tuple[str, str]]:
    """The actions and cards that an event used. A Lip Read is used by being shown."""
    if event["type"] == "end" or (event["type"] == "draw" and not event["count"]):
        return
    if event["type"] in ("ask", *_CREW_ACTIONS) and event["seat"] != HAL:
        yield "action", event["type"]
    if event["type"] == "play":
        yield "action", f"play {event['from']}"
        yield "card", event["card"]
    elif event["type"] == "spend" or (event["type"] == "show" and event["card"] == "lip-read"):
        yield "card", event["card"]
    elif event["type"] == "disconnect":
        yield from (("card", card) for card in event["cards"])
    elif event["type"] in ("open", "cancel", "recover") and "without_card" not in event:
        yield "card", event["type"]


def measure(state: State) -> Measures:
    table = cast(HalState, state)
    events = cast(list[Event], tell(state.history(), ALL_SEEING))
    uses = [{"card": Counter[str](), "action": Counter[str]()} for _ in range(state.players)]
    last_action = ("", HAL)
    for event in events:
        if event["type"] == "end":
            continue
        for category, used in _uses(event):
            # A draw across a reshuffle is two events, and answering a teammate who asks is not a Give of one's own.
            is_echo = last_action == (used, event["seat"]) if used == "draw" else False
            is_answer = event["type"] == "give" and last_action == ("ask", event["to"])
            if not (is_echo or is_answer):
                uses[event["seat"]][category][used] += 1
            if category == "action":
                last_action = (used, event["seat"])
        if event["type"] == "ability" and not event["by_hand"]:
            ability = table.character(event["seat"]).abilities[event["ability"]]
            uses[event["seat"]].setdefault("ability", Counter())[ability.id] += 1
        if event["type"] == "decline":
            last_action = ("", HAL)
    first = next((event["monolith"] for event in events if event["type"] == "begin"), None)
    seats = [
        SeatMeasures(_groups(table, seat, first), uses={category: dict(counts) for category, counts in used.items()})
        for seat, used in enumerate(uses)
    ]
    kinds = Counter(event["type"] for event in events)
    figures: dict[str, float] = {
        "disconnects": int(table.disconnects),
        "doors closed": len(table.door_cards_played()),
        "times a system was terminated": kinds["terminate"],
        "malfunctions repaired": sum(event["removed"] for event in events if event["type"] == "spend"),
        "cards given": kinds["give"],
        "targets that hit": sum(event["hit"] for event in events if event["type"] == "target"),
        "share of turns with talk shut": _turns_under_lip_read(events) / max(1, kinds["turn"]),
        "lines of talk": sum(event["type"] == "talk" and "banter" not in event for event in events),
    }
    return Measures(seats, {name: float(figure) for name, figure in figures.items()})


def _turns_under_lip_read(events: list[Event]) -> int:
    """Those that began with a Lip Read among HAL's shown cards (4.2)."""
    shown = turns = 0
    for event in events:
        if event["type"] == "turn":
            turns += shown > 0
        elif event["type"] == "shift":
            shown -= event.get("cards", []).count("lip-read") if event["from"] == "hal-shown" else 0
        elif event.get("card") == "lip-read":
            goes = event["type"] == "cancel" or event.get("from") == "shown" or bool(event.get("was_shown"))
            shown += (event["type"] == "show") - goes
    return turns


def _groups(table: HalState, seat: int, first: int | None) -> dict[str, str]:
    if seat == HAL:
        return {"side": "hal"}
    groups = {"side": "crew", "character": table.character(seat).id}
    if first is not None:
        groups["starting place"] = str((seat - first) % (table.players - 1) + 1)
    return groups


def standing(state: State) -> list[float]:
    """From 0 to 1: each side's share of how far both have come towards winning."""
    result = state.result()
    if result is not None:
        return [float(score) for score in result.scores]
    table = cast(HalState, state)
    thresholds = table.rules.thresholds
    damage = [min(float(table.malfunctions[system]) / float(thresholds[system]), 1.0) for system in range(SYSTEM_COUNT)]
    hals_progress = max(damage[LIFE], (sum(damage) - damage[LIFE]) / (SYSTEM_COUNT - 1))
    best_run = max(
        hand.kinds().shared_with(run_from(lowest))
        for hand in table.hands
        for lowest in run_starts(LOGIC_CARDS).members()
    )
    crews_progress = (int(table.disconnects) + best_run / (RUN_LENGTH + 1)) / int(table.rules.disconnects_to_win)
    hals_share = (1 + hals_progress - crews_progress) / 2
    return [hals_share] + [1 - hals_share] * (state.players - 1)
