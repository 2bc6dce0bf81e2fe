"""What the lab learns from a game of Stress Botics, read from its last position and its events."""

from collections import Counter
from math import inf
from typing import cast

from odyssey.core.game import Game, game_of
from odyssey.core.parts import Measures, SeatMeasures
from odyssey.core.state import State
from odyssey.games.stress_botics.game import StressBoticsGame
from odyssey.games.stress_botics.rules import delivery, scoring
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.events import Event
from odyssey.games.stress_botics.schema.ids import LETTER_IDS, SHIP_IDS
from odyssey.games.stress_botics.words.scores import score_sheet

_SCORE_SOURCES = ("deliveries", "secondary", "alphabot", "items", "cards", "shields", "stress")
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
    rules = cast(StressBoticsGame, game).rules
    return {
        "action": [kind for kind in (*_ACTION_EVENTS, *_OTHER_ACTIONS) if not (rules.base and kind in _NOT_IN_BASE)],
        "card": list(dict.fromkeys(_card_kind(rules, card) for card in rules.card_ids)),
        "item": list(rules.item_ids),
        "vault": list(rules.vault_ids),
        "delivery": [f"{ship}-{letter.lower()}" for ship in SHIP_IDS for letter in LETTER_IDS],
        "objective": list(rules.objective_ids),
    }


def _card_kind(rules: Ruleset, card_id: str) -> str:
    card = rules.edition.cards[card_id]
    return f"{card.action}-boosted" if card.boosted else card.action


def measure(state: State) -> Measures:
    table = cast(Table, state)
    events = cast(list[Event], state.events(None))
    first_order = next((event["order"] for event in events if event["type"] == "order"), table.order)
    uses = _uses(table, events)
    seats = [
        SeatMeasures(
            groups={
                "starting place": str(first_order.index(bot.seat) + 1),
                "secondary objective": table.rules.secondary_ids[bot.secondary],
            },
            score_sources=_score_sources(table, bot),
            uses={category: dict(counts) for category, counts in uses[bot.seat].items()},
        )
        for bot in table.bots
    ]
    rounds = table.round - (table.phase == T.OVER)
    best = max(scoring.score(table, bot) for bot in table.bots)
    kinds = Counter(event["type"] for event in events)
    figures = {
        "rounds": rounds,
        "deliveries": sum(len(bot.deliveries) for bot in table.bots),
        "players with no delivery": sum(not bot.deliveries for bot in table.bots),
        "winning score": best,
        "winning score is positive": best > 0,
        "actions a player a round": sum(event["type"] == "reveal" for event in events) / table.players / max(1, rounds),
        "alphabot surfaced": table.surfaced(),
        "alphabot delivered": table.delivered_by != T.NONE,
        "probe got a delivery": any(event["type"] == "deliver" and event["ship"] == SHIP_IDS[0] for event in events),
        "captures": kinds["capture"],
        "steers": sum(used["action"]["control-steer"] for used in uses),
        "locks opened": kinds["lock-opens"],
        "elite came by round 9": _elite_round(events) <= 9,
        "core flipped": table.core_side,
        "tunnels opened": sum(not table.loose[T.TUNNEL + tunnel] for tunnel in range(len(table.rules.tunnels))),
    }
    return Measures(seats, {name: float(value) for name, value in figures.items()})


def _elite_round(events: list[Event]) -> float:
    round_number = 0
    for event in events:
        if event["type"] == "round":
            round_number = event["round"]
        elif event["type"] == "spawn" and event["thing"] == "elite":
            return round_number
    return inf


def _score_sources(table: Table, bot: Betabot) -> dict[str, int]:
    sources = dict.fromkeys(_SCORE_SOURCES, 0)
    for line in score_sheet(table, bot, True):
        sources[line["source"]] += line["points"]
    return sources


def _uses(table: Table, events: list[Event]) -> list[dict[str, Counter[str]]]:
    rules = table.rules
    uses: list[dict[str, Counter[str]]] = [
        {category: Counter() for category in usable(game_of(table))} for _ in table.bots
    ]
    last_stop = [""] * table.players
    for event in events:
        seat = event.get("seat")
        if not isinstance(seat, int):
            continue
        used = uses[seat]
        if event["type"] in _ACTION_EVENTS:
            used["action"][event["type"]] += 1
        if (event["type"] == "mine" or event["type"] == "produce") and event["place"] in rules.vault_ids:
            used["vault"][event["place"]] += 1
        match event["type"]:
            case "move" | "carried":
                last_stop[seat] = event["place"]
            case "mine":
                place = event["place"]
                used["action"][
                    "mine-core" if place == "core" else "mine-vault" if place in rules.vault_ids else "dig"
                ] += 1
            case "attack":
                used["action"]["attack-elite" if event["thing"] == "elite" else "attack-cylindroid"] += 1
            case "reveal":
                used["card"][_card_kind(rules, event["card"])] += 1
            case "equip":
                used["item"][event["item"]] += 1
                if rules.edition.items[event["item"]].advanced and last_stop[seat] in rules.vault_ids:
                    used["vault"][last_stop[seat]] += 1
            case "deliver":
                used["action"][
                    "deliver-automatic" if last_stop[seat].startswith("automatic") else "deliver-manual"
                ] += 1
                used["delivery"][f"{event['ship']}-{event['letter'].lower()}"] += 1
                used["objective"][rules.objective_ids[table.objectives[SHIP_IDS.index(event["ship"])]]] += 1
    return uses


def standing(state: State) -> list[float]:
    """The score so far, and half of the best cargo that each betabot could still deliver."""
    table = cast(Table, state)
    objectives = [table.objective_of(ship) for ship in range(T.SHIPS) if table.demands[ship] > 0]
    return [
        scoring.score(table, bot)
        + max((one.score(delivery.full_load(bot, one)) for one in objectives if bot.markers), default=0) / 2
        for bot in table.bots
    ]
