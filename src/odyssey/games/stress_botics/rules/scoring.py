"""Final scoring (section 13). Before the end, the same sums give what a betabot would score if the game ended now."""

from odyssey.core.json_types import Json
from odyssey.core.result import Result

from . import terms as T
from .betabot import Betabot
from .table import Table


def parts_filled(bot: Betabot) -> int:
    """A bit for each part of the secondary objective that is delivered, chosen to score most (13.3, 13.4)."""
    secondary = bot.box.secondaries[bot.secondary]
    if bot.markers >= 2 and bot.can_pay(secondary.both):
        return 0b11
    first = bot.markers > 0 and bot.can_pay(secondary.needs[0])
    if bot.markers > 0 and bot.can_pay(secondary.needs[1]) and (not first or secondary.points[1] > secondary.points[0]):
        return 0b10
    return 0b01 if first else 0


def secondary_points(bot: Betabot) -> int:
    points = bot.box.secondaries[bot.secondary].points
    parts = parts_filled(bot)
    return (parts & 1) * points[0] + (parts >> 1) * points[1] + (bot.box.both_parts if parts == 0b11 else 0)


def items_owned(bot: Betabot) -> list[int]:
    return [item for item in bot.items if item != T.NONE] + list(bot.covered)


def open_score(table: Table, bot: Betabot) -> int:
    """All but the secondary objective: what everyone can add up."""
    box = table.box
    points = bot.shields // box.shields_per_point - bot.stress
    for delivery in bot.deliveries:
        points += delivery.points
    for item in bot.items:
        if item != T.NONE:
            points += box.items[item].points
    for item in bot.covered:
        points += box.items[item].points
    return points + (box.alphabot_points if table.delivered_by == bot.seat else 0)


def score(table: Table, bot: Betabot) -> int:
    return open_score(table, bot) + secondary_points(bot)


def score_sheet(table: Table, bot: Betabot, with_secondary: bool) -> list[Json]:
    """The score line by line: {"source", "label", "points"}."""
    box = table.box
    lines = [
        _line("deliveries", f"Delivery to the {T.SHIP_IDS[made.ship]} at {T.LETTER_IDS[made.letter]}", made.points)
        for made in bot.deliveries
    ]
    if with_secondary:
        parts = parts_filled(bot)
        for part in range(2):
            if parts >> part & 1:
                points = box.secondaries[bot.secondary].points[part]
                lines.append(_line("secondary", f"Secret objective, part {part + 1}", points))
        if parts == 0b11:
            lines.append(_line("secondary", "Both secondary parts", box.both_parts))
    if table.delivered_by == bot.seat:
        lines.append(_line("alphabot", "Alphabot delivered", box.alphabot_points))
    for item in items_owned(bot):
        lines.append(_line("items", box.edition.items[box.item_ids[item]].name, box.items[item].points))
    lines.append(_line("shields", f"Shields ({bot.shields})", bot.shields // box.shields_per_point))
    lines.append(_line("stress", "Stress", -bot.stress))
    return lines


def _line(source: str, label: str, points: int) -> Json:
    return {"source": source, "label": label, "points": points}


def result(table: Table) -> Result:
    """Most points wins, and ties are shared."""
    scores = [score(table, bot) for bot in table.bots]
    best = max(scores)
    winners = [seat for seat in range(table.players) if scores[seat] == best]
    names = [T.SEAT_NAMES[seat] for seat in winners]
    who = f"{names[0]} wins" if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]} share the win"
    return Result(winners, scores, "points", f"{who} with {best} point{'' if abs(best) == 1 else 's'}.")
