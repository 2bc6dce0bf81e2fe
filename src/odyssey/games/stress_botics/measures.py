"""What the lab learns from a game of Stress Botics, read from its last position and its events."""

from collections import Counter
from typing import cast

from odyssey.core.game import Game, game_of
from odyssey.core.json_types import Json
from odyssey.core.parts import Measures, SeatMeasures
from odyssey.core.state import State

from .game import StressBoticsGame
from .rules import delivery, scoring
from .rules import terms as T
from .rules.betabot import Betabot
from .rules.box import Box
from .rules.table import Table

_SCORE_SOURCES = ("deliveries", "secondary", "alphabot", "items", "shields", "stress")
# Events that stand for one kind of action, under the event's own name.
_ACTION_EVENTS = (
    *("take-back", "boost", "keep", "use-captive", "move", "pass", "force", "attack-betabot", "attack-alphabot", "zap"),
    *("capture", "disintegrate", "scrap", "produce", "activate", "arm", "disarm", "open-box", "work-hatch", "equip"),
    *("waive", "alphabot-pays", "repair", "drop-cargo", "deliver-alphabot", "shift", "convert", "slot-battery"),
    *("pick-up", "control-ai-card", "control-steer", "server-draw"),
)
_OTHER_ACTIONS = (
    "mine-vault",
    "mine-core",
    "dig",
    "attack-cylindroid",
    "attack-elite",
    "deliver-manual",
    "deliver-automatic",
)
_NOT_IN_BASE = ("attack-alphabot", "waive", "alphabot-pays")


def usable(game: Game) -> dict[str, list[str]]:
    box = cast(StressBoticsGame, game).box
    return {
        "action": [kind for kind in (*_ACTION_EVENTS, *_OTHER_ACTIONS) if not (box.base and kind in _NOT_IN_BASE)],
        "card": list(dict.fromkeys(_card_kind(box, card) for card in box.card_ids)),
        "item": list(box.item_ids),
        "vault": list(box.vault_ids),
        "delivery": [f"{ship}-{letter.lower()}" for ship in T.SHIP_IDS for letter in T.LETTER_IDS],
        "objective": list(box.objective_ids),
    }


def _card_kind(box: Box, card_id: str) -> str:
    card = box.edition.cards[card_id]
    return f"{card.action}-boosted" if card.boosted else card.action


def measure(state: State) -> Measures:
    table = cast(Table, state)
    events = [{"type": event.type, **event.public} for event in state.history() if event.public]
    first_order = next((event["order"] for event in events if event["type"] == "order"), table.order)
    uses = _uses(table, events)
    seats = [
        SeatMeasures(
            groups={
                "starting place": str(first_order.index(bot.seat) + 1),
                "secondary objective": table.box.secondary_ids[bot.secondary],
            },
            score_sources=_score_sources(table, bot),
            uses={category: dict(counts) for category, counts in uses[bot.seat].items()},
        )
        for bot in table.bots
    ]
    rounds = table.round - (table.phase == T.OVER)
    best = max(scoring.score(table, bot) for bot in table.bots)
    figures = {
        "rounds": rounds,
        "deliveries": sum(len(bot.deliveries) for bot in table.bots),
        "players with no delivery": sum(not bot.deliveries for bot in table.bots),
        "winning score": best,
        "winning score is positive": best > 0,
        "actions a player a round": sum(event["type"] == "reveal" for event in events) / table.players / max(1, rounds),
        "alphabot surfaced": table.surfaced(),
        "alphabot delivered": table.delivered_by != T.NONE,
        "core flipped": table.core_side,
        "tunnels opened": sum(not table.loose[T.TUNNEL + tunnel] for tunnel in range(len(table.box.tunnels))),
    }
    return Measures(seats, {name: float(value) for name, value in figures.items()})


def _score_sources(table: Table, bot: Betabot) -> dict[str, int]:
    sources = dict.fromkeys(_SCORE_SOURCES, 0)
    for line in scoring.score_sheet(table, bot, True):
        sources[line["source"]] += line["points"]
    return sources


def _uses(table: Table, events: list[Json]) -> list[dict[str, Counter[str]]]:
    box, game = table.box, game_of(table)
    uses: list[dict[str, Counter[str]]] = [{category: Counter() for category in usable(game)} for _ in table.bots]
    last_stop = [""] * table.players
    for event in events:
        if "seat" not in event:
            continue
        used, kind, place = uses[event["seat"]], event["type"], event.get("place")
        if kind in _ACTION_EVENTS:
            used["action"][kind] += 1
        if kind in ("mine", "produce") and place in box.vault_ids:
            used["vault"][place] += 1
        match kind:
            case "move" | "carried":
                last_stop[event["seat"]] = event["place"]
            case "mine":
                used["action"][
                    "mine-core" if place == "core" else "mine-vault" if place in box.vault_ids else "dig"
                ] += 1
            case "attack":
                used["action"]["attack-elite" if event["thing"] == "elite" else "attack-cylindroid"] += 1
            case "reveal":
                used["card"][_card_kind(box, event["card"])] += 1
            case "equip":
                used["item"][event["item"]] += 1
                if box.edition.items[event["item"]].advanced and last_stop[event["seat"]] in box.vault_ids:
                    used["vault"][last_stop[event["seat"]]] += 1
            case "deliver":
                automatic = last_stop[event["seat"]].startswith("automatic")
                used["action"]["deliver-automatic" if automatic else "deliver-manual"] += 1
                used["delivery"][f"{event['ship']}-{event['letter'].lower()}"] += 1
                used["objective"][box.objective_ids[table.objectives[T.SHIP_IDS.index(event["ship"])]]] += 1
    return uses


def standing(state: State) -> list[float]:
    """The score so far, and half of the best cargo that each betabot could still deliver."""
    table = cast(Table, state)
    objectives = [delivery.objective_of(table, ship) for ship in range(T.SHIPS) if table.demands[ship] > 0]
    return [
        scoring.score(table, bot)
        + max((one.score(delivery.full_load(bot, one)) for one in objectives if bot.markers), default=0) / 2
        for bot in table.bots
    ]
