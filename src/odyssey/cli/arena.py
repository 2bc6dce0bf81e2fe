"""`odyssey arena`"""

from typing import Annotated

import typer
from rich.console import Console

from odyssey.cli import flags
from odyssey.cli.output import console, plain, print_json, table
from odyssey.cli.running import Run
from odyssey.cli.simulate import show_forfeits
from odyssey.core.errors import InvalidInput
from odyssey.core.json_types import Json
from odyssey.lab.arena import Match
from odyssey.lab.ledger import Files
from odyssey.lab.plan import Plan
from odyssey.lab.wording import counted, interval, percent

BOT_LIMIT = 8


def arena(
    game: flags.GameId,
    bots: Annotated[
        str, typer.Option(metavar="A,B,...", help="Two or more bots. Each is measured in place of those after it.")
    ] = "steady,easy",
    players: flags.Players = None,
    side: Annotated[str | None, typer.Option(metavar="NAME", help="Measure on this side only.")] = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=flags.GAME_LIMIT, help="Deals, each played in every seating.")
    ] = 200,
    seed: flags.Seed = 0,
    simulations: flags.Simulations = None,
    move_seconds: Annotated[
        float, typer.Option(metavar="S", help="How long a plug-in bot may take over one answer.")
    ] = Plan.move_seconds,
    edition: flags.Edition = None,
    option: flags.Options = None,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    records: flags.Records = None,
    csv: flags.Csv = None,
    resume: flags.Resume = False,
    checkpoint: flags.Checkpoint = None,
    as_json: flags.AsJson = False,
) -> None:
    """Measure how much one bot gains in another's place, on each side or in each seat, over the same deals."""
    loaded = flags.load_game(game, players, edition, option)
    names = flags.bot_list(bots)
    if not 2 <= len(names) <= BOT_LIMIT or len(set(names)) < len(names):
        raise InvalidInput(f"--bots needs 2 to {BOT_LIMIT} different bots, such as steady,easy.")
    if not 0 < move_seconds <= 3600:
        raise InvalidInput("--move-seconds must be more than 0 and at most 3600.")
    match = Match(loaded, names, side)
    claims = tuple(claim.swaps for claim in match.claims)
    plan = Plan(match.arms, games, seed, simulations, claims=claims, move_seconds=move_seconds)
    run = Run(Files(csv, records, checkpoint), jobs, scheduler, resume)
    standings = match.standings(plan, run.play(plan))
    if as_json:
        print_json(standings)
    else:
        _show(console(), standings)
    run.end()


def _show(out: Console, standings: Json) -> None:
    out.print(plain(standings["title"], "bold"))
    out.print(
        f"{standings['players']} players, {counted(standings['deals'], 'deal')}, {counted(standings['games'], 'game')} "
        f"({standings['unfinished']:,} unfinished), seed {standings['seed']}"
    )
    rows = [
        (
            claim["bot"],
            claim["in_place_of"],
            claim["side"] or "each seat",
            percent(claim["wins"]["rate"]),
            interval(claim["wins"]),
            f"{100 * claim['difference']:+.1f}",
        )
        for claim in standings["claims"]
    ]
    out.print("", table(["Bot", "Against", "As", "Wins", "95% interval", "Gain"], rows, words=3), "")
    for claim in standings["claims"]:
        out.print(plain(claim["text"]))
    show_forfeits(out, standings)
