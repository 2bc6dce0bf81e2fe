"""What the lab counts in a game of 2001."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from odyssey.core.events import ALL_SEEING, tell
from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.parts import Measures, SeatMeasures
from odyssey.core.state import State
from odyssey.games.hal.game import HalGame
from odyssey.games.hal.rules.cards import (
    CREW_CARD_IDS,
    HAL_CARD_IDS,
    LIFE,
    LOGIC_COUNT,
    RUN,
    RUN_LENGTH,
    SYSTEM_COUNT,
)
from odyssey.games.hal.rules.state import HalState
from odyssey.games.hal.rules.table import HAL

_CREW_ACTIONS = ["move", "give", "repair", "open", "cancel", "recover", "disconnect", "draw"]
_HAL_ACTIONS = ["play shown", "play hidden"]


def usable(game: Game) -> dict[str, list[str]]:
    rules = cast(HalGame, game).rules
    cards = [HAL_CARD_IDS[card] for card in rules.hal_cards] + [CREW_CARD_IDS[card] for card in rules.crew_cards]
    asking = ["ask"] if any(character.may_ask for character in rules.characters) else []
    return {"card": list(dict.fromkeys(cards)), "action": [*_HAL_ACTIONS, *_CREW_ACTIONS, *asking]}


def _uses(event: Json) -> Iterator[tuple[str, str]]:
    """The actions and cards that an event used. A Lip Read is used by being shown."""
    kind = event["type"]
    if kind in ("ask", *_CREW_ACTIONS) and event["seat"] != HAL and event.get("count") != 0:
        yield "action", kind
    if kind == "play":
        yield "action", f"play {event['from']}"
    if kind in ("play", "spend") or (kind == "show" and event["card"] == "lip-read"):
        yield "card", event["card"]
    elif kind in ("open", "cancel", "recover"):
        yield "card", kind
    elif kind == "disconnect":
        yield from (("card", card) for card in event["cards"])


def measure(state: State) -> Measures:
    table = cast(HalState, state)
    events = tell(state.history(), ALL_SEEING)
    uses = [{"card": Counter[str](), "action": Counter[str]()} for _ in range(state.players)]
    last_action = ("", HAL)
    for event in events:
        for category, used in _uses(event):
            # A draw that spans a reshuffle is two events, and an answer to Kaminsky is not a Give of one's own.
            is_echo = last_action == (used, event["seat"]) if used == "draw" else False
            is_answer = used == "give" and last_action == ("ask", event["to"])
            if not (is_echo or is_answer):
                uses[event["seat"]][category][used] += 1
            if category == "action":
                last_action = (used, event["seat"])
        if event["type"] == "decline":
            last_action = ("", HAL)
    first = next((event["monolith"] for event in events if event["type"] == "begin"), None)
    seats = [
        SeatMeasures(_groups(table, seat, first), uses={category: dict(counts) for category, counts in used.items()})
        for seat, used in enumerate(uses)
    ]
    kinds = Counter(event["type"] for event in events)
    figures = {
        "disconnects": table.disconnects,
        "doors closed": len(table.hal_trash()),
        "times a system was terminated": kinds["terminate"],
        "malfunctions repaired": sum(event["removed"] for event in events if event["type"] == "spend"),
        "cards given": kinds["give"],
        "targets that hit": sum(event["hit"] for event in events if event["type"] == "target"),
        "lines of talk": kinds["talk"],
    }
    return Measures(seats, {name: float(figure) for name, figure in figures.items()})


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
        int(hand.kinds & RUN << lowest).bit_count()
        for hand in table.hands
        for lowest in range(LOGIC_COUNT - RUN_LENGTH + 1)
    )
    crews_progress = (int(table.disconnects) + best_run / (RUN_LENGTH + 1)) / int(table.rules.disconnects_to_win)
    hals_share = (1 + hals_progress - crews_progress) / 2
    return [hals_share] + [1 - hals_share] * (state.players - 1)
