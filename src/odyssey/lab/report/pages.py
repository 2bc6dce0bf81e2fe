"""The balance report and the comparison report."""

from math import sqrt

from odyssey.core.json_types import Json
from odyssey.lab.comparison import change_in_words
from odyssey.lab.outcome import SIDE
from odyssey.lab.report import plots
from odyssey.lab.report.markup import Html, card, cards, join, page, table, tag, tiles
from odyssey.lab.statistics import Z, rate
from odyssey.lab.summary import histograms, pooled
from odyssey.lab.tally import Totals
from odyssey.lab.wording import counted, describe, interval, level, number, percent, plural

ROWS_SHOWN = 14
"""Of a table of uses. The rest are a click away."""
_COLOURS = {"real": plots.AMBER, "unclear": plots.BLUE, "none": plots.MUTED}
_VERDICTS = {"real": "Real", "unclear": "Unclear", "none": "Not shown", "identical": "Identical"}


def simulation_page(summary: Json, totals: Totals) -> str:
    parts = summary.get("by_players", [summary])
    sections = {
        "Who wins": join(_wins(part, len(parts) > 1) for part in parts),
        "Player count": _by_player_count(parts),
        "How games go": _course(summary, histograms(pooled(totals.arms))),
        "What is used": _uses(summary),
    }
    top = join([tiles(_headline(summary)), _findings(summary, parts)])
    return page(summary["title"], "Balance report", _subtitle(summary, summary["seed"]), top, sections)


def _subtitle(summary: Json, seed: int) -> str:
    options = [
        f", {key.replace('_', ' ')} {'/'.join(map(str, value)) if isinstance(value, list) else str(value).lower()}"
        for key, value in summary["options"].items()
        if value not in (None, [])
    ]
    return f"{describe(summary)}{''.join(options)}, seed {seed}"


def _headline(summary: Json) -> list[tuple[str, str]]:
    figures = summary["figures"]
    shown = [("Games", f"{summary['games']:,}")]
    shown += [(f"{side} wins", percent(won["rate"])) for side, won in summary["groups"].get(SIDE, {}).items()]
    shown += [
        (f"Median {name}", number(figures[name]["median"])) for name in ("turns", "winning score") if name in figures
    ]
    return [*shown, ("Unfinished", f"{summary['unfinished']:,}")]


def _fair_share(values: Json) -> float:
    """What each value of a group would win if it made no difference."""
    return float(sum(won["count"] for won in values.values()) / sum(won["of"] for won in values.values()))


def _findings(summary: Json, parts: list[Json]) -> Html:
    found = []
    for part in parts:
        for group, values in part["groups"].items():
            fair = _fair_share(values)
            found += [
                f"With {part['players']} players, {group} {value} wins {percent(won['rate'])} ({interval(won)}), "
                f"where an even share is {percent(fair)}."
                for value, won in values.items()
                if won["low"] > fair or (won["high"] < fair and len(values) > 2)
            ]
    if summary["unfinished"]:
        found.append(f"{counted(summary['unfinished'], 'game')} hit the turn limit, with no winner.")
    found += [
        f"{one['bot']} forfeited {counted(one['games'], 'game')}: it {one['cause']}." for one in summary["forfeits"]
    ]
    for category, rows in summary["uses"].items():
        if unused := [row["id"] for row in rows if not row["total"]]:
            more = f", and {len(unused) - 8} more" if len(unused) > 8 else ""
            found.append(f"Never used ({category}): {', '.join(unused[:8])}{more}.")
    found = found or ["Nothing: no win rate is clearly uneven, every game ended, and everything was used."]
    return card("What stands out", tag("ul", *(tag("li", line) for line in found)))


def _estimate(label: str, won: Json, fair: float | None = None) -> plots.Estimate:
    uneven = fair is not None and not won["low"] <= fair <= won["high"]
    text = f"{percent(won['rate'])} ({100 * won['low']:.0f}–{100 * won['high']:.0f})"
    return plots.Estimate(label, won["rate"], won["low"], won["high"], text, plots.AMBER if uneven else plots.BLUE)


def _wins(part: Json, name_the_count: bool) -> Html:
    seats = {f"{seat} {won['name']}" if won["name"] else f"seat {seat}": won for seat, won in enumerate(part["seats"])}
    has_sides = SIDE in part["groups"]
    drawn = []
    for group, values in {**part["groups"], "seat": seats}.items():
        fair = None if has_sides and group == "seat" else _fair_share(values)
        plot = plots.intervals([_estimate(value, won, fair) for value, won in values.items()], fair)
        together = has_sides and group != SIDE and all(won["of"] == part["games"] for won in values.values())
        note = "Each played every game, and a side wins together." if together else "The dashed line is an even share."
        drawn.append(card(f"By {group}", plot, note=note))
    title = tag("p", f"{part['players']} players", class_="kind") if name_the_count else ""
    return join([title, cards(*drawn)])


def _ranges(title: str, spreads: list[tuple[str, Json]]) -> Html:
    rows = [plots.Estimate(label, of["median"], of["p5"], of["p95"], number(of["median"])) for label, of in spreads]
    return card(title, plots.intervals(rows, unit="number"), note="The median, and the range of nine games in ten.")


def _by_player_count(parts: list[Json]) -> Html:
    if len(parts) == 1:
        return Html()
    turns = [(f"{part['players']} players", part["figures"]["turns"]) for part in parts]
    drawn = [_ranges("Turns", turns)]
    for side in parts[0]["groups"].get(SIDE, {}):
        rows = [_estimate(f"{part['players']} players", part["groups"][SIDE][side], 0.5) for part in parts]
        drawn.append(card(f"Wins as {side}", plots.intervals(rows, 0.5)))
    medians = [
        (name, *(number(part["figures"].get(name, {}).get("median")) for part in parts)) for name in parts[0]["figures"]
    ]
    drawn.append(card("Medians", table(["Players", *(str(part["players"]) for part in parts)], medians)))
    return cards(*drawn)


def _course(summary: Json, figures: dict[str, dict[float, int]]) -> Html:
    drawn = [_figure(name, summary, counts) for name, counts in figures.items() if len(counts) > 1]
    if fixed := [(name, number(min(counts))) for name, counts in figures.items() if len(counts) == 1]:
        drawn.append(card("The same in every game", table(["Figure", "Value"], fixed)))
    return cards(_endings(summary), _score_sources(summary), *drawn)


def _endings(summary: Json) -> Html:
    counts = summary["reasons"] | ({"unfinished": summary["unfinished"]} if summary["unfinished"] else {})
    rows = [_estimate(reason, rate(count, summary["games"])) for reason, count in counts.items()]
    return card("How games end", plots.intervals(rows), note="The share of games with each ending.")


def _score_sources(summary: Json) -> Html:
    sources = sorted(summary["score_sources"].items(), key=lambda source: -source[1]["winners"])
    if not sources:
        return Html()
    series = {who.capitalize(): [means[who] for _, means in sources] for who in ("winners", "others")}
    plot = plots.paired_bars([name for name, _ in sources], series)
    return card("Where points come from", plot, note="Mean points in a game.")


def _figure(name: str, summary: Json, counts: dict[float, int]) -> Html:
    spread = {key: number(value) for key, value in summary["figures"][name].items()}
    words = (
        f"Median {spread['median']}, mean {spread['mean']}; nine games in ten from {spread['p5']} to {spread['p95']}."
    )
    return card(name, plots.histogram(counts, summary["figures"][name]["median"], f"{name}. {words}"), note=words)


def _uses(summary: Json) -> Html:
    drawn = []
    for category, rows in summary["uses"].items():
        things = plural(category)
        for side in sorted({row["side"] for row in rows if row["total"]}, key=str):
            used = [row for row in rows if row["side"] == side and row["total"]]
            drawn.append(card(f"{things}: {side}" if side else things, _use_tables(used, summary["games"])))
        if unused := [tag("li", row["id"]) for row in rows if not row["total"]]:
            drawn.append(card(f"{things} never used", tag("ul", *unused, class_="chips")))
    explanation = (
        "Uses in a game, the mean for one winner and one loser, and r, the correlation between using it more and "
        "winning. Colour marks an r that chance alone would seldom give. It shows what goes with winning, not what "
        "causes it: a long game, for one, has more of everything."
    )
    return join([tag("p", explanation, class_="note"), tag("div", *drawn, class_="columns")]) if drawn else Html()


def _use_tables(rows: list[Json], games: int) -> Html:
    def cells(row: Json) -> list[object]:
        bar = tag("span", class_="bar", style=f"width:{100 * row['total'] / rows[0]['total']:.1f}%")
        r = row["correlation"]
        tone = "note" if r is None or abs(r) < Z / sqrt(games) else "up" if r > 0 else "down"
        means = [number(row[key]) for key in ("per_game", "per_winner", "per_loser")]
        return [join([row["id"], bar]), *means, tag("span", "–" if r is None else f"{r:+.2f}", class_=tone)]

    headings = ["Name", "A game", "Winner", "Loser", "r"]
    shown = ROWS_SHOWN if len(rows) > ROWS_SHOWN + 4 else len(rows)
    rest = tag("details", tag("summary", f"{len(rows) - shown} more"), table(headings, map(cells, rows[shown:])))
    return tag("div", table(headings, map(cells, rows[:shown])), rest if rows[shown:] else "", class_="uses")


def comparison_page(found: Json) -> str:
    verdicts = (
        card(
            f"{one['baseline']} → {one['variant']}",
            tag("p", tag("b", _VERDICTS[one["verdict"]], class_=f"verdict {one['verdict']}"), one["text"]),
        )
        for one in found["comparisons"]
    )
    sections = {
        "Side by side": _side_by_side(found["variants"]),
        "Changes": join(_changes(one) for one in found["comparisons"]),
    }
    subtitle = f"{counted(found['deals'], 'paired deal')}. Baseline: {_subtitle(found['variants'][0], found['seed'])}"
    return page(found["title"], "Comparison", subtitle, tag("div", *verdicts, class_="verdicts"), sections)


def _side_by_side(variants: list[Json]) -> Html:
    groups = [SIDE] if SIDE in variants[0]["groups"] else list(variants[0]["groups"])
    # A sweep's labels all start with its key, which would crowd the plots.
    if len({one["label"].partition("=")[0] for one in variants}) == 1:
        variants = [one | {"label": one["label"].partition("=")[2] or one["label"]} for one in variants]
    drawn = []
    for group in groups:
        for value in variants[0]["groups"][group]:
            rows = [
                _estimate(one["label"], won) for one in variants if (won := one["groups"].get(group, {}).get(value))
            ]
            drawn.append(card(f"Wins: {group} {value}", plots.intervals(rows, rows[0].value)))
    for name in variants[0]["figures"]:
        spreads = [(one["label"], one["figures"][name]) for one in variants if name in one["figures"]]
        if len({of[end] for _, of in spreads for end in ("p5", "p95")}) > 1:
            drawn.append(_ranges(name, spreads))
    return cards(*drawn)


def _changes(compared: Json) -> Html:
    rows = compared["differences"]
    estimates = [
        plots.Estimate(
            row["measure"],
            row["difference"],
            row["low"],
            row["high"],
            f"{100 * row['difference']:+.1f}",
            _COLOURS[row["verdict"]],
        )
        for row in rows
        if row["is_rate"]
    ]
    cells = [
        (
            row["measure"],
            level(row, "before"),
            level(row, "after"),
            _change_cell(row),
        )
        for row in rows
    ]
    note = "In percentage points. Amber is real; blue may be chance, among so many measures; grey is not shown."
    return join(
        [
            tag("p", f"{compared['baseline']} → {compared['variant']}", class_="pair"),
            tag(
                "div",
                card("Change in rates", plots.intervals(estimates, 0, "points"), note=note),
                card("Every measure", table(["Measure", "Before", "After", "Change"], cells)),
                class_="cards wide",
            ),
        ]
    )


def _change_cell(row: Json) -> Html:
    change, _, reach = change_in_words(row).replace(" points", "").partition(" ")
    return tag("span", change, " ", tag("small", reach), class_=f"change {row['verdict']}")
