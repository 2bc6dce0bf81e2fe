"""`odyssey tune`"""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from odyssey.cli import flags
from odyssey.cli.output import console, note, plain, print_json, table
from odyssey.cli.running import SIMULATIONS, Run, check_paths, progress, stop, terminate_as_interrupt
from odyssey.cli.simulate import show_forfeits
from odyssey.core.editions.model import EDITION_NAME_LIMIT
from odyssey.core.errors import InvalidInput
from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.lab.checkpoint import writing
from odyssey.lab.ledger import Files, Ledger
from odyssey.lab.plan import Arm, Plan
from odyssey.lab.runner import Stopped, play
from odyssey.lab.summary import heading, simulation
from odyssey.lab.tally import Totals
from odyssey.lab.tuning.dials import Setting, edition_file, read_dials, stated_rules, turned
from odyssey.lab.tuning.notebook import Notebook
from odyssey.lab.tuning.search import Search
from odyssey.lab.tuning.targets import read_targets
from odyssey.lab.variants import casts, parse_options
from odyssey.lab.wording import counted, level, number, percent
from odyssey.lab.workers import Workers, WorkersLost, all_cores, hire

TRIAL_LIMIT = 2000
_TUNED = ", tuned"
_STYLES = {"reached": "green", "unclear": "yellow", "missed": "bold red"}


def tune(
    game: flags.GameId,
    vary: Annotated[
        list[str] | None, typer.Option(metavar="KEY=LOW..HIGH", help="An edition value to search. May be repeated.")
    ] = None,
    target: Annotated[
        list[str] | None,
        typer.Option(metavar="MEASURE=VALUE", help="What to aim at. May be repeated.", show_default="even win rates"),
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the tuned edition here.")] = None,
    trials: Annotated[int, typer.Option(metavar="N", min=1, max=TRIAL_LIMIT, help="How many editions to try.")] = 24,
    players: flags.PlayerCounts = None,
    bots: flags.Bots = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=flags.GAME_LIMIT, help="Deals in a trial, at each player count.")
    ] = 150,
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
    resume: flags.Resume = False,
    checkpoint: flags.Checkpoint = None,
    as_json: flags.AsJson = False,
) -> None:
    """Search an edition's values for the targets, confirm the best on fresh deals, and write it as an edition."""
    loaded = [flags.load_game(game, count, edition, option) for count in flags.player_counts(game, players, bots)]
    base = loaded[0]
    options, values = parse_options(type(base), option or []), base.setup()["edition"]
    dials = read_dials(base, vary or [])

    def arm(one: Game, label: str) -> Arm:
        rotation = casts(one, options) if rotate_characters else []
        return Arm.of(label, one, flags.line_up(bots, one.players), rotation)

    def arms_for(setting: Setting) -> tuple[Arm, ...]:
        name = base.edition.name.removesuffix(_TUNED)[: EDITION_NAME_LIMIT - len(_TUNED)] + _TUNED
        changed = turned(values, dials, setting) | {"name": name}
        return tuple(arm(type(one)(one.players, changed, options), "tuned") for one in loaded)

    plan = Plan(tuple(arm(one, "before") for one in loaded), games, seed, simulations or SIMULATIONS)
    search = Search(dials, read_targets(plan.arms, target or []), plan, trials, arms_for)
    check_paths({"--out": out, "--report": report, "--csv": csv, "--checkpoint": checkpoint})
    if out and edition and out.resolve() == edition.resolve():
        raise InvalidInput(f"--out would overwrite {edition}, and lose its comments. Name another file.")
    notebook = Notebook((plan, dials), checkpoint, resume)
    for key, rule in stated_rules(base, dials).items():
        where = f" (rule {rule})" if rule else ""
        note(f"Warning: {key} is a stated value{where}. With another, this is no longer the published game.")
    if notebook.games:
        note(f"Resuming after {counted(notebook.games, 'game')}.")
    elif resume and not checkpoint and not notebook.was_kept:
        raise InvalidInput("No stopped search has these settings. Leave out --resume to start from the beginning.")
    with closing(hire(jobs or all_cores(), scheduler)) as workers:
        winner = _search(search, notebook, workers, checkpoint is not None)
    run = Run(Files(csv, records), jobs, scheduler, resume=False, report=report)
    confirmation = search.confirmation(winner)
    totals = run.play(confirmation, carry_on=resume or checkpoint is not None)
    run.end()
    notebook.finish()
    found = _findings(search, winner, confirmation, totals)
    if out:
        with writing(out):
            out.write_text(found["edition"], "utf-8")
    if report:
        from odyssey.lab.report.pages import simulation_page  # Matplotlib is slow to import.

        run.write_report(simulation_page(found["tuned"], _second_half(confirmation, totals)[1]))
    if as_json:
        print_json(found)
    else:
        _show(console(), found, out)


def _search(search: Search, notebook: Notebook, workers: Workers, is_named: bool) -> Setting:
    games = 0

    def played(plan: Plan) -> Totals:
        nonlocal games
        totals = notebook.find(plan)
        if totals is None:
            ledger = Ledger(plan, Files(), resume=notebook.was_kept)
            totals = play(plan, ledger, workers, lambda deals, has: show(games + deals * len(plan.arms), has))
            notebook.add(plan, totals)
        games += plan.deals * len(plan.arms)
        return totals

    try:
        with progress("Searching", search.most_games, 0) as show, terminate_as_interrupt():
            return search.best(played)
    except Stopped as stopped:
        stop(stopped.cause, games + stopped.totals.deals * len(stopped.totals.arms), notebook.save(), is_named)
    except (KeyboardInterrupt, WorkersLost) as cause:
        stop(cause, games, notebook.save(), is_named)


def _second_half(confirmation: Plan, totals: Totals) -> tuple[Plan, Totals]:
    half = len(confirmation.arms) // 2
    return replace(confirmation, arms=confirmation.arms[half:]), replace(totals, arms=totals.arms[half:])


def _findings(search: Search, winner: Setting, confirmation: Plan, totals: Totals) -> Json:
    plan, tuned = _second_half(confirmation, totals)
    targets = [
        {"players": plan.arms[target.arm].game.players, **target.judged(totals.arms, tuned.arms)}
        for target in search.targets
    ]
    return heading(search.plan) | {
        "trials": len(search.tried),
        "unplayable": len(search.unplayable),
        "tried_all": len(search.tried) + len(search.unplayable) == search.size,
        "deals": totals.deals,
        "values": [
            {"key": dial.key, "before": dial.start, "after": value, "low": dial.low, "high": dial.high}
            for dial, value in zip(search.dials, winner, strict=True)
        ],
        "targets": targets,
        "reached": all(target["verdict"] == "reached" for target in targets),
        "edition": edition_file(plan.arms[0].game),
        "tuned": simulation(plan, tuned),
    }


def _show(out: Console, found: Json, file: Path | None) -> None:
    skipped = f", and {found['unplayable']:,} skipped as unplayable" if found["unplayable"] else ""
    out.print(plain(f"{found['title']}: {counted(found['trials'], 'edition')} tried{skipped}", "bold"), "")
    values = [(row["key"], f"{row['low']}..{row['high']}", row["before"], row["after"]) for row in found["values"]]
    out.print(table(["Value", "Range", "Before", "Tuned"], values), "")
    out.print(plain(f"On {counted(found['deals'], 'fresh deal')}:"))
    out.print(
        table(["Measure", "Players", "Target", "Before", "Tuned", "95% interval", ""], [*map(_row, found["targets"])])
    )
    show_forfeits(out, found["tuned"])
    out.print("", plain(_conclusion(found)))
    if file:
        out.print(plain(f"The edition is in {file}."))
    else:
        print(f"\n{found['edition']}", end="")


def _row(row: Json) -> list[object]:
    worded = percent if row["is_rate"] else number
    levels = [level(row, key) for key in ("target", "before", "after")]
    verdict = plain(row["verdict"], _STYLES[row["verdict"]])
    return [row["measure"], row["players"], *levels, f"{worded(row['low'])} to {worded(row['high'])}", verdict]


def _conclusion(found: Json) -> str:
    if found["reached"]:
        return "Every target is reached."
    missed = list(dict.fromkeys(row["measure"] for row in found["targets"] if row["verdict"] == "missed"))
    if not missed:
        return "The best values found did not reach every target, but luck could explain that. Try more --games."
    advice = "Widen the ranges, or vary other values" + ("." if found["tried_all"] else ", or allow more --trials.")
    return f"No values were found that reach every target. The nearest miss it for {', '.join(missed)}. {advice}"
