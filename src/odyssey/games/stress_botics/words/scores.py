"""A score, line by line (13.2)."""

from odyssey.games.stress_botics.rules import scoring
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.ids import LETTER_IDS, SHIP_IDS
from odyssey.games.stress_botics.schema.view import ScoreLine
from odyssey.games.stress_botics.words.names import name_of


def score_sheet(table: Table, bot: Betabot, with_secondary: bool) -> list[ScoreLine]:
    rules = table.rules
    lines = [
        ("deliveries", f"Delivery to the {SHIP_IDS[made.ship]} at {LETTER_IDS[made.letter]}", made.points)
        for made in bot.deliveries
    ]
    parts = scoring.parts_filled(bot).members() if with_secondary else []
    points = rules.secondaries[bot.secondary].points
    lines += [("secondary", f"Secret objective, part {part + 1}", points[part]) for part in parts]
    if len(parts) == 2:
        lines.append(("secondary", "Both secondary parts", scoring.both_parts_points(table, bot)))
    if table.delivered_by == bot.seat:
        lines.append(("alphabot", "Alphabot delivered", scoring.alphabot_points(table, bot)))
    for item in bot.items_owned():
        lines.append(("items", rules.edition.items[rules.item_ids[item]].name, rules.items[item].points))
    for ability in bot.powers.scoring:
        source = "items" if rules.repertoire.tables[ability.card] == "items" else "cards"
        lines.append(
            (source, f"{name_of(rules, ability.card)}, at the end", scoring.ability_points(table, bot, ability))
        )
    if bot.bonus:
        lines.append(("cards", "Points from abilities", bot.bonus))
    lines += [
        ("shields", f"Shields ({bot.shields})", scoring.shield_points(table, bot)),
        ("stress", "Stress", -bot.stress),
    ]
    return [{"source": source, "label": label, "points": points} for source, label, points in lines]
