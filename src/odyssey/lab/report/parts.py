"""What the balance report and the comparison report have in common."""

from markupsafe import Markup

from odyssey.core.json_types import Json
from odyssey.lab.report import plots
from odyssey.lab.report.markup import card
from odyssey.lab.wording import describe, number, percent

ESTIMATE = "The share in these games, and where the true share probably lies (95%)"
RANGE = "The median game, and the range of nine games in ten"


def subtitle(summary: Json, run: Json) -> str:
    options = [
        f", {key.replace('_', ' ')} {_setting(value)}"
        for key, value in summary["options"].items()
        if value not in (None, [])
    ]
    search = f", --simulations {run['simulations']}" if "expert" in summary["bots"] else ""
    return f"{describe(summary)}{''.join(options)}{search}, seed {run['seed']}"


def _setting(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "/".join(map(str, value)) if isinstance(value, list) else str(value)


def name_of(summary: Json, value: str) -> str:
    """A side's or a character's id, as the table writes it."""
    names = {seat["name"].lower(): seat["name"] for seat in summary["seats"] if seat["name"]}
    return str(names.get(value, value.replace("-", " ").capitalize()))


def estimate(label: str, won: Json, colour: str = plots.BLUE) -> plots.Estimate:
    text = f"{percent(won['rate'])} ({100 * won['low']:.0f}–{100 * won['high']:.0f})"
    return plots.Estimate(label, won["rate"], won["low"], won["high"], text, colour)


def ranges(title: str, spreads: list[tuple[str, Json]], note: str = "") -> Markup:
    rows = [plots.Estimate(label, of["median"], of["p5"], of["p95"], number(of["median"])) for label, of in spreads]
    return card(title, plots.intervals(rows, unit="number"), note=note)
