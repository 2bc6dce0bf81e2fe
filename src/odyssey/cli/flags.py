"""Arguments that several commands share, and what they mean."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from odyssey.bots.roster import bot_names
from odyssey.bots.workers.guests import check_source, plugin_names
from odyssey.bots.workers.sources import is_source
from odyssey.core.errors import InvalidInput, did_you_mean, quoted
from odyssey.core.game import Game
from odyssey.core.registry import game_class, game_ids
from odyssey.core.text import as_id
from odyssey.lab.variants import parse_options

GAME_LIMIT = 10**9
JOB_LIMIT = 256
SIMULATION_LIMIT = 10**7

GameId = Annotated[str, typer.Argument(metavar="GAME", help=f"{' or '.join(game_ids())}.", show_default=False)]
Players = Annotated[int | None, typer.Option("--players", metavar="N", help="How many seats there are in all.")]
PlayerCounts = Annotated[
    str | None,
    typer.Option("--players", metavar="N", help="How many seats there are in all. A list, or 'all', plays each."),
]
RotateCharacters = Annotated[
    bool, typer.Option("--rotate-characters", help="Give each set of characters its turn, deal by deal.")
]
Edition = Annotated[Path | None, typer.Option("--edition", metavar="FILE", help="An edition file to play with.")]
Options = Annotated[
    list[str] | None, typer.Option("--option", metavar="K=V", help="One of the game's options. May be repeated.")
]
Bots = Annotated[
    str | None,
    typer.Option(
        "--bots",
        metavar="A,B,...",
        help="A bot for each seat, or one for all. Your own is FILE.py:NAME.",
        show_default="steady",
    ),
]
Seed = Annotated[int, typer.Option("--seed", metavar="S", help="The same seed gives the same result.")]
Simulations = Annotated[
    int | None,
    typer.Option(
        "--simulations", metavar="N", min=1, max=SIMULATION_LIMIT, help="A fixed amount of search for each decision."
    ),
]
Jobs = Annotated[
    int | None,
    typer.Option("--jobs", metavar="N", min=1, max=JOB_LIMIT, help="Processes to use.", show_default="all cores"),
]
Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
Records = Annotated[Path | None, typer.Option("--records", metavar="DIR", help="Save every game in this folder.")]
Report = Annotated[Path | None, typer.Option("--report", metavar="FILE", help="Write an HTML page with plots.")]
Csv = Annotated[Path | None, typer.Option("--csv", metavar="FILE", help="Write a row for each game.")]
Resume = Annotated[bool, typer.Option("--resume", help="Carry on from where this same command was stopped.")]
Checkpoint = Annotated[
    Path | None,
    typer.Option("--checkpoint", metavar="FILE", help="Keep progress in this file, and carry on from it if it exists."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]


def load_game(game_id: str, players: int | None, edition: Path | None, options: Sequence[str] | None) -> Game:
    found = game_class(game_id)
    return found(found.default_players if players is None else players, edition, parse_options(found, options or []))


def player_counts(game: str, players: str | None, bots: str | None) -> list[int]:
    found = game_class(game)
    if players is None:
        named = (bots or "").count(",") + 1
        return [named if named > 1 and named in found.player_counts else found.default_players]
    if as_id(players) == "all":
        return list(found.player_counts)
    if not all(re.fullmatch(r"\s*-?[0-9]{1,9}\s*", count) for count in players.split(",")):
        raise InvalidInput(f"--players needs a whole number, a list of them or 'all', not {quoted(players)}.")
    return sorted({int(count) for count in players.split(",")})


def bot_list(listed: str) -> list[str]:
    known = list(dict.fromkeys([*bot_names(), *sorted(plugin_names())]))
    names = [name if is_source(name) else as_id(name) for name in map(str.strip, listed.split(","))]
    for name in names:
        if is_source(name):
            check_source(name)
        elif name not in known:
            raise InvalidInput(
                f"There is no bot {quoted(name)}. The bots are {', '.join(known)}.{did_you_mean(name, known)}"
            )
    return names


def line_up(listed: str | None, seats: int) -> tuple[str, ...]:
    names = bot_list("steady" if listed is None else listed)
    if len(names) not in (1, seats):
        raise InvalidInput(f"--bots names {len(names)} bots for {seats} seats. Name one for each seat, or one for all.")
    return tuple(names if len(names) == seats else names * seats)


def find_seat(text: str, seat_names: Sequence[str]) -> int:
    """A seat by its number or its name."""
    wanted = as_id(text)
    if re.fullmatch("[0-9]{1,4}", wanted) and int(wanted) < len(seat_names):
        return int(wanted)
    for seat, name in enumerate(seat_names):
        if wanted == as_id(name):
            return seat
    seats = ", ".join(f"{seat} ({name})" for seat, name in enumerate(seat_names))
    raise InvalidInput(f"There is no seat {quoted(text)}. The seats are {seats}.")
