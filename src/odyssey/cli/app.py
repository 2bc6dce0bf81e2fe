"""Choosing the command, and turning bad input into one message and exit status 2."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from odyssey._version import __version__
from odyssey.core.build import is_compiled
from odyssey.core.errors import IllegalAction, InvalidInput
from odyssey.core.text import printable

COMMANDS = {
    "serve": "Serve the tables, to play in a browser (the default).",
    "play": "Play a game in the terminal.",
    "rules": "Show the rules, or those that match some words.",
    "hint": "Suggest moves for a position or a saved game.",
    "replay": "Check and show a saved game.",
    "simulate": "Play bot games and report who wins.",
    "compare": "Say whether an edition or option changes the game.",
    "tune": "Search an edition's values for a target, such as even win rates.",
    "arena": "Measure bots against each other.",
    "edition": "Export, check and compare editions.",
    "tables": "List the server's tables, remove old ones, or get someone back in.",
    "backup": "Copy the server's games to a file.",
    "restore": "Bring the server's games back from a backup.",
}
"""Each is a module of this package, with a function of the same name or a Typer `app` of subcommands."""

_OWN_FLAGS = ("--help", "-h", "--version")


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    sys.exit(run(sys.argv[1:] if arguments is None else arguments))


def run(arguments: Sequence[str]) -> int:
    """Run a command line, and return its exit status."""
    words = list(arguments)
    if not words or (words[0].startswith("-") and words[0] not in _OWN_FLAGS):
        words.insert(0, "serve")
    try:
        status = _app(words[0])(words, prog_name="odyssey", standalone_mode=False)
        sys.stdout.flush()
    except (InvalidInput, IllegalAction) as error:
        return _refuse(str(error))
    except typer.TyperException as error:
        return _refuse(error.format_message())
    except (KeyboardInterrupt, typer.Abort):
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python complains again as it exits.
        return 1
    return status if isinstance(status, int) else 0


def _refuse(message: str) -> int:
    lines = [" ".join(map(printable, line.split(" "))) for line in message.split("\n")]
    if text := "\n".join(lines).strip():
        print(text if text.startswith("Usage:") else f"Error: {text}", file=sys.stderr)
    return 2


def _app(chosen: str) -> typer.Typer:
    """Only the chosen command is imported, so that none pays for another's libraries."""
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
    )
    app.callback()(_odyssey)
    for name, summary in COMMANDS.items():
        if name != chosen:
            app.command(name, help=summary)(lambda: None)
        elif hasattr(module := import_module(f"odyssey.cli.{name}"), name):
            app.command(name)(getattr(module, name))
        else:
            app.add_typer(module.app, name=name)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"Odyssey Table {__version__} ({'compiled' if is_compiled() else 'interpreted'} engine)")
        raise typer.Exit


def _odyssey(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and the engine."),
    ] = False,
) -> None:
    """Odyssey Table: a referee, teacher and opponent for two board games. With no command, it serves the tables."""
