"""`odyssey play`"""

import secrets
import shlex
import sys
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from platformdirs import user_data_path
from rich.console import Console

from odyssey.bots.levels import LEVEL_BOTS, LEVELS, bot_at
from odyssey.bots.roster import bot_names, default_bot
from odyssey.bots.workers.sources import is_source
from odyssey.cli import flags
from odyssey.cli.output import console, plain
from odyssey.cli.sitting import HUMAN, Sitting, read_line
from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.game import Game, game_of
from odyssey.core.registry import game_class, game_ids
from odyssey.core.text import as_id
from odyssey.lab.checkpoint import writing
from odyssey.records import replay
from odyssey.records.reading import read_record
from odyssey.records.recording import Recorder

Answer = TypeVar("Answer")

_LEVELS = f"For opponents at a level: {', '.join(f'{level.bot} is {level.name}' for level in LEVELS)}."
_KEPT = "A saved game keeps its own players, seats, bots, deal, edition and options."


def play(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help=f"{', '.join(game_ids())}, or a saved game to carry on with.")
    ],
    players: flags.Players = None,
    seat: Annotated[
        list[str] | None,
        typer.Option("--seat", metavar="N", help="A seat for a person, by number or name. May be a list, or 'all'."),
    ] = None,
    bots: Annotated[
        str | None, typer.Option(metavar="A,B,...", help=f"A bot for each other seat, or one for all. {_LEVELS}")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="Fix the deal.", show_default="secret")] = None,
    simulations: flags.Simulations = None,
    edition: flags.Edition = None,
    option: flags.Options = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to keep the game.", show_default="your data folder")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Carry on with your latest unfinished game.")] = False,
    fast: Annotated[bool, typer.Option("--fast", help="Do not pause between the bots' moves.")] = False,
) -> None:
    """Play a game in the terminal. It is saved as you go, so you can stop at any time.

    On a terminal, it asks who is playing unless --seat says so.
    """
    out = console()
    saved = _saved_game(game, resume)
    if save is not None:
        with writing(save):
            if save.exists() and not (saved and save.samefile(saved)):
                raise InvalidInput(f"{save} exists. Choose another name, or carry on with it: odyssey play {save}")
    if saved:
        if players or seat or edition or option or seed is not None:
            raise InvalidInput(_KEPT)
        recorder, kinds = _carry_on(saved, bots)
    else:
        loaded = flags.load_game(game, players, edition, option)
        if bots is not None:
            flags.bot_list(bots)
        if not seat and sys.stdin.isatty():
            out.print(plain(loaded.title, "bold"), plain(loaded.summary), "", sep="\n")
            if players is None and not option:
                loaded = _ask_players(out, loaded, edition)
            seat, bots = _ask_seats(out, loaded, bots)
        kinds = _kinds(loaded, _people(loaded, ",".join(seat or ["0"])), bots)
        recorder = Recorder(loaded.new_state(secrets.randbits(128) if seed is None else seed))
    path = save or saved or _new_save_path(game_of(recorder.state))
    bot_seed = secrets.randbits(128) if seed is None else seed
    sitting = Sitting(out, recorder, kinds, path, bot_seed, simulations, paced=out.is_terminal and not fast)
    status = sitting.run()
    command = "replay" if recorder.state.result() else "play"
    what = "To see it again" if command == "replay" else "To carry on"
    again = ["odyssey", command, str(path)]
    if command == "play" and any(map(is_source, _bot_names(kinds))):
        again += ["--bots", ",".join(_bot_names(kinds))]
    out.print(plain(f"The game is saved. {what}: {shlex.join(again)}"), soft_wrap=True)
    raise typer.Exit(status)


def _bot_names(kinds: list[str]) -> list[str]:
    return [kind.removeprefix("bot:") for kind in kinds if kind != HUMAN]


def _saves_folder() -> Path:
    return user_data_path("odyssey-table", appauthor=False) / "games"


def _new_save_path(game: Game) -> Path:
    with writing(_saves_folder()):
        _saves_folder().mkdir(parents=True, exist_ok=True)
    return _saves_folder() / f"{game.id}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}.json"


def _saved_game(game: str, resume: bool) -> Path | None:
    if as_id(game) not in game_ids() and (game.lower().endswith(".json") or _is_file(game)):
        return Path(game)
    game_id = game_class(game).id
    if not resume:
        return None
    for path in sorted(_saves_folder().glob(f"{game_id}-*.json"), key=lambda path: -path.stat().st_mtime):
        try:
            if read_record(path)["result"] is None:
                return path
        except InvalidInput:
            continue
    raise InvalidInput(f"There is no unfinished game of {game_id} in {_saves_folder()}.")


def _is_file(name: str) -> bool:
    try:
        return Path(name).is_file()
    except OSError:
        return False


def _carry_on(path: Path, bots: str | None) -> tuple[Recorder, list[str]]:
    record = read_record(path)
    replay.check(record)
    if record["result"] is not None:
        raise InvalidInput(f"That game is over. To see it again: odyssey replay {shlex.quote(str(path))}")
    kinds = [seat["kind"] for seat in record["seats"]]
    if HUMAN not in kinds:
        raise InvalidInput("That game has no seat for a person.")
    recorder = replay.resume(record)
    names = _bot_names(kinds)
    if not any(map(is_source, names)):
        if bots:
            raise InvalidInput(_KEPT)
        return recorder, kinds
    # Anyone may have written the file, so code runs only when the command line names it.
    if bots is None:
        raise InvalidInput(
            f"That game's bots were {quoted(','.join(names), 200)}, and a saved game never starts a program by itself. "
            "Name them again with --bots, or name others."
        )
    return recorder, _kinds(game_of(recorder.state), [seat for seat, kind in enumerate(kinds) if kind == HUMAN], bots)


def _people(game: Game, listed: str) -> list[int]:
    if as_id(listed) == "all":
        return list(range(game.players))
    return sorted({flags.find_seat(seat, game.seat_names) for seat in listed.split(",")})


def _kinds(game: Game, people: list[int], bots: str | None) -> list[str]:
    others = [seat for seat in range(game.players) if seat not in people]
    names = flags.line_up(default_bot() if bots is None else bots, len(others))
    if bots is not None and as_id(bots) in LEVEL_BOTS:
        names = tuple(bot_at(as_id(bots), game.sides, people, seat) for seat in others)
    seated = dict(zip(others, names, strict=True))
    return [f"bot:{seated[seat]}" if seat in seated else HUMAN for seat in range(game.players)]


def _ask(out: Console, question: str, default: str, understand: Callable[[str], Answer]) -> Answer:
    while True:
        answer = read_line(f"{question} [{default}] ") or default
        if answer.lower() in ("q", "quit"):
            raise typer.Exit
        try:
            return understand(answer)
        except InvalidInput as error:
            out.print(plain(error, "red"))


def _ask_players(out: Console, game: Game, edition: Path | None) -> Game:
    def understand(answer: str) -> Game:
        if not (answer.isdecimal() and len(answer) < 4):
            raise InvalidInput(f"Type a number, not {quoted(answer)}.")
        return flags.load_game(game.id, int(answer), edition, None)

    counts = ", ".join(map(str, game.player_counts))
    return _ask(out, f"How many players, bots included ({counts})?", str(game.players), understand)


def _ask_seats(out: Console, game: Game, bots: str | None) -> tuple[list[str], str | None]:
    for seat, name in enumerate(game.seat_names):
        out.print(f"  {seat} ", plain(name))
    people = _ask(out, "Your seat (or several, with commas, to share this terminal)?", "0", lambda a: _people(game, a))
    if bots is None and (others := game.players - len(people)):
        out.print(plain(_LEVELS))
        question = f"Which bots take the other seats ({', '.join(bot_names())})?"

        def checked(answer: str) -> str:
            flags.line_up(answer, others)
            return answer

        bots = _ask(out, question, default_bot(), checked)
    return [str(seat) for seat in people], bots
