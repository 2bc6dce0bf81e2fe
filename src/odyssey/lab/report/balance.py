"""The balance report."""

from collections.abc import Iterator
from math import ceil, erfc, floor, sqrt

from markupsafe import Markup

from odyssey.core.json_types import Json
from odyssey.lab.outcome import SIDE
from odyssey.lab.report import plots
from odyssey.lab.report.markup import card, cards, join, legend, page, table, tag, tiles
from odyssey.lab.report.parts import ESTIMATE, RANGE, estimate, name_of, ranges, subtitle
from odyssey.lab.statistics import ALPHA, Z, holm, rate
from odyssey.lab.summary import histograms
from odyssey.lab.tally import Tally, Totals
from odyssey.lab.wording import counted, interval, number, percent, plural

ROWS_SHOWN = 14
"""Of a table of uses. The rest are a click away."""
ENOUGH_GAMES = 100
"""With fewer, a win rate is not good to 10 points."""
SEAT = "seat"

Place = tuple[int | str, str, str]
"""A player count, a group and one of its values."""


def simulation_page(summary: Json, totals: Totals) -> str:
    parts = summary.get("by_players", [summary])
    judged = [*_pooled_sides(summary), *parts]
    uneven = _uneven(judged)
    sections = {
        "Who wins": _wins(parts, uneven),
        "Player count": _by_player_count(parts),
        "How games go": _course(summary, histograms(Tally.pooled(totals.arms))),
        "What is used": _uses(summary),
    }
    top = join([tiles(_headline(summary)), _findings(summary, judged, uneven)])
    return page(summary["title"], "Balance report", subtitle(summary, summary), top, sections)


def _pooled_sides(summary: Json) -> list[Json]:
    """A side may be clearly ahead over all the player counts, though not at any one."""
    if "by_players" not in summary or SIDE not in summary["groups"]:
        return []
    return [summary | {"players": "/".join(map(str, summary["players"])), "groups": {SIDE: summary["groups"][SIDE]}}]


def _headline(summary: Json) -> list[tuple[str, str, str]]:
    unfinished = f"{summary['unfinished']:,} unfinished" if summary["unfinished"] else "all played to the end"
    shown = [("Games", f"{summary['games']:,}", unfinished)]
    for side, won in summary["groups"].get(SIDE, {}).items():
        shown.append((f"{side} wins", percent(won["rate"]), f"probably {interval(won)}"))
    for name in ("turns", "winning score"):
        if of := summary["figures"].get(name):
            shown.append((f"Median {name}", number(of["median"]), f"nine in ten: {_usual(of, whole=True)}"))
    return shown


def _usual(spread: Json, whole: bool) -> str:
    """The range of nine games in ten. A percentile may fall between two whole numbers, where no game does."""
    low, high = spread["p5"], spread["p95"]
    return f"{floor(low):,} to {ceil(high):,}" if whole else f"{number(low)} to {number(high)}"


def _groups(part: Json) -> dict[str, Json]:
    seats = {
        f"Seat {seat}" + (f": {won['name']}" if won["name"] else ""): won for seat, won in enumerate(part["seats"])
    }
    named = {
        group: {name_of(part, value): won for value, won in values.items()} for group, values in part["groups"].items()
    }
    return named | {SEAT: seats}


def _repeats_sides(part: Json, group: str) -> bool:
    """Those who are in every game, on one side, can only win what their side does."""
    values = _groups(part)[group].values()
    ever_present = group == SEAT or all(won["of"] == part["games"] for won in values)
    return SIDE in part["groups"] and group != SIDE and ever_present


def _fair_share(values: Json) -> float:
    """What each value of a group would win if it made no difference."""
    return float(sum(won["count"] for won in values.values()) / sum(won["of"] for won in values.values()))


def _uneven(parts: list[Json]) -> dict[Place, bool]:
    """Each win rate whose interval misses an even share, and whether luck is ruled out.

    One interval in twenty misses by luck, and a page may have dozens. So they are corrected together, as a
    comparison's measures are.
    """
    p_values = {}
    for part in parts:
        for group, values in _groups(part).items():
            fair = _fair_share(values)
            if 0 < fair < 1 and not _repeats_sides(part, group):
                for value, won in values.items():
                    z = abs(won["rate"] - fair) * sqrt(won["of"] / (fair * (1 - fair)))
                    p_values[part["players"], group, value] = erfc(z / sqrt(2))
    corrected = zip(p_values.items(), holm(list(p_values.values())), strict=True)
    return {place: adjusted < ALPHA for (place, p), adjusted in corrected if p < ALPHA}


def _cautions(summary: Json) -> Iterator[tuple[str, str]]:
    """Why a quiet report may not mean a balanced game."""
    if summary["games"] < summary["games_asked"]:
        yield (
            "Cut short",
            f"The run was stopped after {summary['games']:,} of {counted(summary['games_asked'], 'game')}.",
        )
    fewest = min(part["games"] for part in summary.get("by_players", [summary]))
    if fewest < ENOUGH_GAMES:
        reach = 100 * Z / 2 / sqrt(fewest + Z * Z)
        yield "Too few games", f"After {counted(fewest, 'game')}, a win rate may be {reach:.0f} points from the truth."


def _findings(summary: Json, parts: list[Json], uneven: dict[Place, bool]) -> Markup:
    found = [(kind, "unclear", words) for kind, words in _cautions(summary)]
    groups = {part["players"]: _groups(part) for part in parts}
    for (players, group, value), is_clear in sorted(uneven.items(), key=lambda item: not item[1]):
        values = groups[players][group]
        won, fair = values[value], _fair_share(values)
        # Of two, one's gain is the other's loss.
        if won["rate"] < fair and len(values) == 2 and all((players, group, one) in uneven for one in values):
            continue
        who = value if group in (SIDE, SEAT) else f"{group} {value}"
        words = (
            f"With {players} players, {who} wins {percent(won['rate'])} of {counted(won['of'], 'game')} "
            f"({interval(won)}). An even share is {percent(fair)}."
        )
        found.append(("Uneven", "real", words) if is_clear else ("May be luck", "none", words))
    if summary["unfinished"]:
        words = f"{counted(summary['unfinished'], 'game')} hit the turn limit, with no winner."
        found.append(("Unfinished", "real", words))
    for one in summary["forfeits"]:
        found.append(
            ("Forfeits", "real", f"{one['bot']} forfeited {counted(one['games'], 'game')}: it {one['cause']}.")
        )
    for category, rows in summary["uses"].items():
        if unused := [row["id"] for row in rows if not row["total"]]:
            more = f", and {len(unused) - 8} more" if len(unused) > 8 else ""
            found.append(("Never used", "real", f"{plural(category).capitalize()}: {', '.join(unused[:8])}{more}."))
    lines = [tag("li", tag("b", kind, class_=f"verdict {tone}"), tag("span", words)) for kind, tone, words in found]
    nothing = tag("p", "Nothing: no win rate is clearly uneven, every game ended, and everything was used.")
    return card("What stands out", tag("ul", *lines, class_="findings") if lines else nothing)


def _why_not_a_fraction(part: Json, group: str) -> str:
    if SIDE in part["groups"]:
        return "" if group == SIDE else ", as for their side"
    return ", with ties" if sum(part["wins"]) > part["games"] else ""


def _wins(parts: list[Json], uneven: dict[Place, bool]) -> Markup:
    """A row of plots for each group, a player count to a plot, all on one scale."""
    highest = max(won["high"] for part in parts for values in _groups(part).values() for won in values.values())
    reach = ceil(5 * highest) / 5

    def plotted(part: Json, group: str) -> Markup:
        values, players = _groups(part)[group], part["players"]
        fair = None if _repeats_sides(part, group) else _fair_share(values)
        rows = [
            estimate(value, won, plots.AMBER if uneven.get((players, group, value)) else plots.BLUE)
            for value, won in values.items()
        ]
        fewest, most = min(won["of"] for won in values.values()), max(won["of"] for won in values.values())
        note = f"{'' if fewest == most else f'{fewest:,} to '}{counted(most, 'game')} each."
        if fair is not None:
            note += f" An even share is {percent(fair)}{_why_not_a_fraction(part, group)}."
        title = f"By {group}" + (f", {players} players" if len(parts) > 1 else "")
        return card(title, plots.intervals(rows, fair, reach=reach), note=note)

    telling: list[Markup] = []
    repeats: dict[str, list[Markup]] = {}
    for group in dict.fromkeys(group for part in parts for group in _groups(part)):
        having = [part for part in parts if group in _groups(part)]
        row = [plotted(part, group) for part in having]
        if all(_repeats_sides(part, group) for part in having):
            repeats[group] = row
        else:
            telling += row
    key = legend({"estimate": ESTIMATE, "even": "An even share", "estimate real": "Too uneven to be luck"})
    why = f"By {' and by '.join(repeats)}: a side wins together, so these only repeat its share"
    folded = tag("details", tag("summary", why), cards(*(one for row in repeats.values() for one in row), wide=True))
    return join([key, cards(*telling, wide=True), folded if repeats else ""])


def _by_player_count(parts: list[Json]) -> Markup:
    if len(parts) == 1:
        return Markup()
    turns = ranges("Turns", [(f"{part['players']} players", part["figures"]["turns"]) for part in parts], f"{RANGE}.")
    means = [
        (name, *(number(part["figures"].get(name, {}).get("mean")) for part in parts)) for name in parts[0]["figures"]
    ]
    averages = card("The average game", table(["Players", *(str(part["players"]) for part in parts)], means))
    return tag("div", turns, averages, class_="cards pair")


def _course(summary: Json, figures: dict[str, dict[float, int]]) -> Markup:
    # A figure that is only ever 0 or 1 is something that happens or not, which a histogram and a median both obscure.
    happenings = {name: counts for name, counts in figures.items() if set(counts) <= {0, 1}}
    amounts = {name: counts for name, counts in figures.items() if name not in happenings}
    shares = [_endings(summary), _score_sources(summary)]
    if happenings:
        rates = {name: rate(counts.get(1, 0), sum(counts.values())) for name, counts in happenings.items()}
        rows = [(name, percent(share["rate"]), interval(share)) for name, share in rates.items()]
        shares.append(card("How often it happens", table(["What", "Games", "Probably"], rows)))
    drawn = [_figure(name, summary, counts) for name, counts in amounts.items() if len(counts) > 1]
    if fixed := [(name, number(min(counts))) for name, counts in amounts.items() if len(counts) == 1]:
        drawn.append(card("The same in every game", table(["Figure", "Value"], fixed)))
    mixed = tag("p", "These pool the player counts.", class_="note") if "by_players" in summary else ""
    key = legend({"column": "The share of games with that many", "median": "The median game"})
    return join([mixed, cards(*shares, wide=True), key, cards(*drawn)])


def _endings(summary: Json) -> Markup:
    counts = summary["reasons"] | ({"unfinished": summary["unfinished"]} if summary["unfinished"] else {})
    rows = [estimate(reason, rate(count, summary["games"])) for reason, count in counts.items()]
    return card("How games end", plots.intervals(rows), note="The share of games with each ending.")


def _score_sources(summary: Json) -> Markup:
    sources = sorted(summary["score_sources"].items(), key=lambda source: -source[1]["winners"])
    if not sources:
        return Markup()
    series = {who.capitalize(): [means[who] for _, means in sources] for who in ("winners", "others")}
    plot = plots.paired_bars([name for name, _ in sources], series)
    return card("Where points come from", plot, note="Mean points in a game.")


def _figure(name: str, summary: Json, counts: dict[float, int]) -> Markup:
    of = summary["figures"][name]
    usual = _usual(of, whole=all(value == int(value) for value in counts))
    words = f"Median {number(of['median'])}; nine in ten: {usual}."
    return card(name, plots.histogram(counts, of["median"], f"{name}. {words}"), note=words)


def _uses(summary: Json) -> Markup:
    drawn = []
    for category, rows in summary["uses"].items():
        things = plural(category)
        for side in sorted({row["side"] for row in rows if row["total"]}, key=str):
            used = [row for row in rows if row["side"] == side and row["total"]]
            title = f"{things}: {name_of(summary, side)}" if side else things
            drawn.append(card(title, _use_tables(used, summary["games"])))
        if unused := [tag("li", row["id"]) for row in rows if not row["total"]]:
            drawn.append(card(f"{things} never used", tag("ul", *unused, class_="chips")))
    explanation = (
        "How many times each is used: in a game by everyone, by one winner, and by one loser. The link with winning "
        "is a correlation, from −1 to +1; ▲ and ▼ mark one that luck would seldom give. It shows what goes with "
        "winning, not what causes it: a long game, for one, has more of everything."
    )
    return join([tag("p", explanation, class_="note"), tag("div", *drawn, class_="columns")]) if drawn else Markup()


def _link(r: float | None, games: int) -> Markup:
    if r is None:
        return tag("span", "–", class_="note")
    figure = f"{r:+z.2f}".replace("-", "−")
    if abs(r) < Z / sqrt(games):
        return tag("span", figure, class_="note")
    return tag("span", f"▲ {figure}", class_="up") if r > 0 else tag("span", f"▼ {figure}", class_="down")


def _use_tables(rows: list[Json], games: int) -> Markup:
    def cells(row: Json) -> list[object]:
        bar = tag("span", class_="bar", style=f"width:{100 * row['total'] / rows[0]['total']:.1f}%")
        means = [number(row[key]) for key in ("per_game", "per_winner", "per_loser")]
        return [join([row["id"], bar]), *means, _link(row["correlation"], games)]

    headings = ["Name", "In a\ngame", "By a\nwinner", "By a\nloser", "Link with\nwinning"]
    shown = ROWS_SHOWN if len(rows) > ROWS_SHOWN + 4 else len(rows)
    rest = tag("details", tag("summary", f"{len(rows) - shown} more"), table(headings, map(cells, rows[shown:])))
    return tag("div", table(headings, map(cells, rows[:shown])), rest if rows[shown:] else "", class_="uses")
