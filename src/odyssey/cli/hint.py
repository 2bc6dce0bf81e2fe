"""`odyssey hint`"""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from odyssey.cli import flags, positions
from odyssey.cli.output import console, note, plain, print_json, working
from odyssey.core.errors import InvalidInput
from odyssey.core.files import parse_json, read_file
from odyssey.core.game import game_of
from odyssey.core.json_types import Json
from odyssey.core.state import State
from odyssey.records import replay
from odyssey.records.reading import SIZE_LIMIT, accept_record, is_record


def hint(
    file: Annotated[Path, typer.Argument(metavar="POSITION_OR_RECORD", help="A position in JSON, or a saved game.")],
    seat: Annotated[
        str | None, typer.Option(metavar="N", help="Whose move to suggest.", show_default="the seat to act")
    ] = None,
    step: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="In a saved game, the moment before this step.")
    ] = None,
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="A position's game.", show_default="from its keys")
    ] = None,
    players: flags.Players = None,
    edition: flags.Edition = None,
    option: flags.Options = None,
    seed: flags.Seed = 0,
    simulations: flags.Simulations = None,
    as_json: flags.AsJson = False,
) -> None:
    """Suggest the best few moves, from one seat's knowledge alone.

    For a game on a real table, give each hand that you cannot see as its number of cards.
    """
    from odyssey.bots.advice import hints

    data = parse_json(read_file(file, SIZE_LIMIT), "The file")
    if is_record(data):
        if game or players or edition or option:
            raise InvalidInput("A saved game has its own set-up: leave out --game, --players, --edition and --option.")
        state = _from_record(accept_record(data), step)
    elif not isinstance(data, dict):
        raise InvalidInput("The file is neither a position nor a saved game: both are JSON objects.")
    elif step is not None:
        raise InvalidInput("--step needs a saved game, and this is a position.")
    else:
        game = game or positions.likeliest_game(data)
        data = positions.respelled(game, data)
        players = positions.likeliest_players(game, data) if players is None else players
        state = flags.load_game(game, players, edition, option).from_position(data, seed)
    asker = _asker(state, seat)
    assumed = [] if is_record(data) else positions.left_to_chance(game_of(state), data, asker)
    if assumed:
        note(f"The file leaves out things that you can see, so they were dealt at random: {', '.join(assumed)}.")
    _check_is_to_act(state, asker)
    with working("Thinking"):
        found = hints(game_of(state), state.observe(asker), seed, simulations)
    prompt = (state.decision(asker) or {}).get("prompt", "")
    if as_json:
        print_json({"game": game_of(state).id, "seat": asker, "prompt": prompt, "assumed": assumed, "hints": found})
        return
    out = console()
    out.print(plain(f"{state.game.seat_names[asker]}: {prompt}", "bold"))
    show_hints(out, found)


def show_hints(out: Console, found: list[Json]) -> None:
    for suggestion in found:
        chance = f"{suggestion['chance']:4.0%} to win "
        out.print(chance, plain(suggestion["label"], "bold"), plain(f"({suggestion['name']})", "cyan"))
        out.print(" " * len(chance), plain(suggestion["reason"], "dim"))


def _asker(state: State, seat: str | None) -> int:
    if not state.to_act():
        raise InvalidInput("The game is over, so there is no move to suggest. In a saved game, --step goes back.")
    return state.to_act()[0] if seat is None else flags.find_seat(seat, state.game.seat_names)


def _check_is_to_act(state: State, asker: int) -> None:
    names = state.game.seat_names
    if asker not in state.to_act():
        waiting = ", ".join(f"{names[other]} (seat {other})" for other in state.to_act())
        raise InvalidInput(f"{names[asker]} has no decision to make here. The game is waiting for {waiting}.")


def _from_record(record: Json, step: int | None) -> State:
    replay.check(record)
    if step is not None:
        if step > len(record["steps"]):
            raise InvalidInput(f"There is no step {step}: the game has {len(record['steps'])} steps.")
        record = record | {"steps": record["steps"][:step]}
        *_, position = replay.positions(record)
        record["end"] = record["end"] | {"position": position, "turns": 0}
    return replay.resume(record).state
