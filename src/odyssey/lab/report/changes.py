"""The comparison report."""

from markupsafe import Markup

from odyssey.core.json_types import Json
from odyssey.lab.comparison import change_in_words
from odyssey.lab.outcome import SIDE
from odyssey.lab.report import plots
from odyssey.lab.report.markup import card, cards, join, legend, page, table, tag, tiles
from odyssey.lab.report.parts import ESTIMATE, RANGE, estimate, name_of, ranges, subtitle
from odyssey.lab.wording import counted, level

_COLOURS = {"real": plots.AMBER, "unclear": plots.BLUE, "none": plots.MUTED}
_VERDICTS = {"real": "Real", "unclear": "Unclear", "none": "No change found", "identical": "Identical"}
_SMALL_PRINT = {"real": "a real change", "unclear": "may be luck", "none": "no change found"}
_MOST_TILES = 4


def comparison_page(found: Json) -> str:
    sections = {"Side by side": _side_by_side(found["variants"]), "Changes": _all_changes(found)}
    verdicts = tag("div", *map(_verdict, found["comparisons"]), class_="verdicts")
    cut_short = f", cut short of {found['deals_asked']:,}" if found["deals"] < found["deals_asked"] else ""
    baseline = f"{counted(found['deals'], 'paired deal')}{cut_short}. Baseline: {subtitle(found['variants'][0], found)}"
    return page(found["title"], "Comparison", baseline, verdicts, sections)


def _verdict(compared: Json) -> Markup:
    """With each side's wins, and then the real changes, as they were and as they became."""
    rows = [row for row in compared["differences"] if row["kind"] == SIDE or row["verdict"] == "real"]
    levels = [
        (row["measure"], f"{level(row, 'before')} → {level(row, 'after')}", _SMALL_PRINT[row["verdict"]])
        for row in rows[:_MOST_TILES]
    ]
    badge = tag("b", _VERDICTS[compared["verdict"]], class_=f"verdict {compared['verdict']}")
    return card(
        f"{compared['baseline']} → {compared['variant']}",
        tag("p", badge, compared["text"]),
        tiles(levels) if levels else "",
    )


def _side_by_side(variants: list[Json]) -> Markup:
    groups = [SIDE] if SIDE in variants[0]["groups"] else list(variants[0]["groups"])
    rows_are = "A row for each variant"
    # A sweep's labels all start with its key, which would crowd the plots.
    keys = {one["label"].partition("=")[0] for one in variants}
    if len(keys) == 1 and all(one["label"].count("=") <= 1 for one in variants):
        rows_are = f"A row for each value of {keys.pop()}"
        variants = [one | {"label": one["label"].partition("=")[2] or one["label"]} for one in variants]
    wins = []
    for group in groups:
        for value in variants[0]["groups"][group]:
            rows = [estimate(one["label"], won) for one in variants if (won := one["groups"].get(group, {}).get(value))]
            name = name_of(variants[0], value)
            title = f"{name} wins" if group == SIDE else f"Wins with {group} {name}"
            wins.append(card(title, plots.intervals(rows, rows[0].value)))
    figures = []
    for name in variants[0]["figures"]:
        spreads = [(one["label"], one["figures"][name]) for one in variants if name in one["figures"]]
        if len({of[end] for _, of in spreads for end in ("p5", "p95")}) > 1:
            figures.append(ranges(name, spreads))
    return join(
        [
            tag("p", f"{rows_are}. The first is the baseline.", class_="note"),
            legend({"estimate": ESTIMATE, "even": "The baseline"}),
            cards(*wins, wide=True),
            join([legend({"estimate": RANGE}), cards(*figures)]) if figures else "",
        ]
    )


def _all_changes(found: Json) -> Markup:
    rates = [row for compared in found["comparisons"] for row in compared["differences"] if row["is_rate"]]
    reach = 1.05 * max((max(-row["low"], row["high"]) for row in rates), default=1.0)
    key = {
        "estimate real": "Real",
        "estimate": "Unclear: among so many measures, it may be luck",
        "estimate none": "No change found",
    }
    return join([legend(key), *(_changes(compared, reach) for compared in found["comparisons"])])


def _changes(compared: Json, reach: float) -> Markup:
    rows = compared["differences"]
    estimates = [
        plots.Estimate(
            row["measure"],
            row["difference"],
            row["low"],
            row["high"],
            f"{100 * row['difference']:+z.1f}",
            _COLOURS[row["verdict"]],
        )
        for row in rows
        if row["is_rate"]
    ]
    cells = [(_measure_cell(row), level(row, "before"), level(row, "after"), _change_cell(row)) for row in rows]
    note = "In percentage points: from 50% to 60% is +10."
    plot = card("Change in rates", plots.intervals(estimates, 0, "points", reach), note=note)
    every = card("Every measure", table(["Measure", "Before", "After", "Change"], cells))
    title = tag("p", f"{compared['baseline']} → {compared['variant']}", class_="versus")
    return join([title, tag("div", plot, every, class_="cards pair")])


def _measure_cell(row: Json) -> Markup:
    verdict = "" if row["verdict"] == "none" else tag("small", row["verdict"], class_=f"verdict {row['verdict']}")
    return join([row["measure"], " ", verdict])


def _change_cell(row: Json) -> Markup:
    change, _, reach = change_in_words(row).replace(" points", "").partition(" ")
    return tag("span", change, " ", tag("small", reach), class_=f"change {row['verdict']}")
