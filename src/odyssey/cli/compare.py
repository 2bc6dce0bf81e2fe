"""`odyssey compare`"""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from odyssey.cli import flags
from odyssey.cli.output import console, plain, print_json, table
from odyssey.cli.running import Run
from odyssey.cli.simulate import show_forfeits
from odyssey.core.errors import InvalidInput
from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.text import as_id, printable
from odyssey.lab import variants
from odyssey.lab.comparison import change_in_words, comparison
from odyssey.lab.ledger import Files
from odyssey.lab.plan import Arm, Plan
from odyssey.lab.wording import counted, level

BUILT_IN = "built-in"
_STYLES = {"real": "bold", "unclear": "yellow", "none": "dim"}


def compare(
    game: flags.GameId,
    versions: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[VARIANT]...",
            help=f"An edition file, '{BUILT_IN}', or KEY=VALUE for an option or an edition value.",
            show_default=False,
        ),
    ] = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=A,B,C", help="Try each value of an option or an edition value. Several make a grid."),
    ] = None,
    players: flags.Players = None,
    bots: flags.Bots = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=flags.GAME_LIMIT, help="Deals, each played in every variant.")
    ] = 400,
    seed: flags.Seed = 0,
    simulations: flags.Simulations = None,
    edition: flags.Edition = None,
    option: flags.Options = None,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    records: flags.Records = None,
    report: flags.Report = None,
    csv: flags.Csv = None,
    resume: flags.Resume = False,
    checkpoint: flags.Checkpoint = None,
    as_json: flags.AsJson = False,
) -> None:
    """Play the same deals in two or more variants, and say whether the difference is real.

    The first variant is the baseline. A lone variant is compared with the game as it stands.
    """
    if bool(versions) == bool(sweep):
        raise InvalidInput("Name what to compare: edition files or KEY=VALUE settings, or else --sweep KEY=A,B,C.")
    if len(versions or []) > variants.VARIANT_LIMIT:
        raise InvalidInput(f"That is too many variants: the limit is {variants.VARIANT_LIMIT}.")
    base = flags.load_game(game, players, edition, option)
    if sweep:
        labelled = variants.sweep(base, variants.parse_options(type(base), option or []), sweep)
    else:
        labelled = [(text, _variant(base, text, option)) for text in versions or []]
    if len(labelled) == 1:
        labelled.insert(0, (str(edition or BUILT_IN), base))
    arms = tuple(Arm.of(printable(label), one, flags.line_up(bots, one.players)) for label, one in labelled)
    plan = Plan(arms, games, seed, simulations, compared=True)
    run = Run(Files(csv, records, checkpoint), jobs, scheduler, resume, report)
    totals = run.play(plan)
    found = comparison(plan, totals)
    if report:  # First, in case whatever reads the output stops early.
        from odyssey.lab.report.pages import comparison_page  # Matplotlib is slow to import.

        run.write_report(comparison_page(found))
    if as_json:
        print_json(found)
    else:
        _show(console(), found)
    run.end()


def _variant(base: Game, text: str, options: list[str] | None) -> Game:
    if as_id(text) == BUILT_IN:
        return flags.load_game(base.id, base.players, None, options)
    if "=" in text and not text.lower().endswith(".toml"):
        chosen = variants.parse_options(type(base), options or [])
        return variants.with_values(base, chosen, [variants.split_setting(text, "A variant")])
    return flags.load_game(base.id, base.players, Path(text), options)


def _show(out: Console, found: Json) -> None:
    out.print(plain(f"{found['title']}: {counted(found['deals'], 'paired deal')}, seed {found['seed']}", "bold"))
    for compared in found["comparisons"]:
        rows = [
            (
                row["measure"],
                level(row, "before"),
                level(row, "after"),
                change_in_words(row).replace(" points", ""),
                plain("–" if row["verdict"] == "none" else row["verdict"], _STYLES[row["verdict"]]),
            )
            for row in compared["differences"]
        ]
        out.print()
        out.print(plain(f"From {compared['baseline']} to {compared['variant']}", "bold"))
        out.print(table(["Measure", "Before", "After", "Change (95% interval)", ""], rows), "")
        out.print(plain(compared["text"]))
    for variant in found["variants"]:
        show_forfeits(out, variant)
