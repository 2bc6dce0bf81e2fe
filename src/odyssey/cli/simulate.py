"""`odyssey simulate`"""

from collections.abc import Iterator
from typing import Annotated

import typer
from rich.console import Console, RenderableType

from odyssey.cli import flags
from odyssey.cli.output import console, plain, print_json, table
from odyssey.cli.running import Run
from odyssey.core.json_types import Json
from odyssey.lab.ledger import Files
from odyssey.lab.outcome import SIDE
from odyssey.lab.plan import Arm, Plan
from odyssey.lab.summary import simulation
from odyssey.lab.variants import casts, parse_options
from odyssey.lab.wording import counted, describe, interval, number, percent


def simulate(
    game: flags.GameId,
    players: flags.PlayerCounts = None,
    bots: flags.Bots = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=flags.GAME_LIMIT, help="Games to play at each player count.")
    ] = 100,
    seed: flags.Seed = 0,
    simulations: flags.Simulations = None,
    edition: flags.Edition = None,
    option: flags.Options = None,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    records: flags.Records = None,
    report: flags.Report = None,
    csv: flags.Csv = None,
    rotate_characters: flags.RotateCharacters = False,
    uses: Annotated[bool, typer.Option("--uses", help="List every card and item too, not only actions.")] = False,
    resume: flags.Resume = False,
    checkpoint: flags.Checkpoint = None,
    as_json: flags.AsJson = False,
) -> None:
    """Play bot games, and report who wins, how games end and what is used."""
    loaded = [flags.load_game(game, count, edition, option) for count in flags.player_counts(game, players, bots)]
    arms = []
    for one in loaded:
        rotation = casts(one, parse_options(type(one), option or [])) if rotate_characters else []
        arms.append(Arm.of(f"{one.players} players", one, flags.line_up(bots, one.players), rotation))
    plan = Plan(tuple(arms), games, seed, simulations)
    run = Run(Files(csv, records, checkpoint), jobs, scheduler, resume, report)
    totals = run.play(plan)
    summary = simulation(plan, totals)
    if report:  # First, in case whatever reads the output stops early.
        from odyssey.lab.report.pages import simulation_page  # Matplotlib is slow to import.

        run.write_report(simulation_page(summary, totals))
    if as_json:
        print_json(summary)
    else:
        _show(console(), summary, uses)
    run.end()


def _show(out: Console, summary: Json, all_uses: bool) -> None:
    out.print(plain(summary["title"], "bold"))
    for part in summary.get("by_players", [summary]):
        out.print(plain(f"{counted(part['games'], 'game')}: {describe(part)}, seed {summary['seed']}"))
        for drawn in _tables(part):
            out.print("", drawn)
        show_forfeits(out, part)
        out.print()
    for category, rows in summary["uses"].items():
        if all_uses or category == "action":
            out.print(_uses_table(category, rows), "")
    for category, rows in summary["uses"].items():
        if unused := [row["id"] for row in rows if not row["total"]]:
            out.print(plain(f"Never used ({category}): {', '.join(unused)}", "yellow"))


def show_forfeits(out: Console, summary: Json) -> None:
    for forfeit in summary["forfeits"]:
        games = counted(forfeit["games"], "game")
        out.print(plain(f"{forfeit['bot']} forfeited {games}: it {forfeit['cause']}.", "red"))


def _tables(part: Json) -> Iterator[RenderableType]:
    rates = [
        (f"{group} {value}", "", rate) for group, values in part["groups"].items() for value, rate in values.items()
    ]
    rates += [
        (f"seat {seat} {rate['name'] or ''}", part["bots"][seat], rate) for seat, rate in enumerate(part["seats"])
    ]
    # Whoever wins and loses with a whole side would only repeat its figure.
    sides = [(rate["count"], rate["of"]) for rate in part["groups"].get(SIDE, {}).values()]
    rates = [row for row in rates if row[0].startswith(SIDE) or (row[2]["count"], row[2]["of"]) not in sides]
    yield table(
        ["Who", "Bot", "Wins", "Rate", "95% interval"],
        [(who, bot, f"{rate['count']:,}", percent(rate["rate"]), interval(rate)) for who, bot, rate in rates],
        words=2,
    )
    endings = [*part["reasons"].items(), ("unfinished", part["unfinished"])]
    yield table(
        ["Ending", "Games", "Share"], [(name, f"{count:,}", percent(count / part["games"])) for name, count in endings]
    )
    columns = ("median", "mean", "p5", "p95")
    yield table(
        ["Figure", "Median", "Mean", "5th pct", "95th pct"],
        [(name, *(number(spread[column]) for column in columns)) for name, spread in part["figures"].items()],
    )
    if sources := part["score_sources"]:
        yield table(
            ["Points from", "Winner", "Others"],
            [(name, number(mean["winners"]), number(mean["others"])) for name, mean in sources.items()],
        )


def _uses_table(category: str, rows: list[Json]) -> RenderableType:
    return table(
        [category.capitalize(), "Total", "A game", "By a winner", "By a loser"],
        [
            (
                f"{row['id']} ({row['side']})" if row["side"] else row["id"],
                f"{row['total']:,}",
                *(number(row[column]) for column in ("per_game", "per_winner", "per_loser")),
            )
            for row in rows
        ],
    )
