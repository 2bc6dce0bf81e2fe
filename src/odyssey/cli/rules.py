"""`odyssey rules`"""

import re
from dataclasses import asdict
from itertools import groupby
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from odyssey.cli import flags
from odyssey.cli.output import console, plain, print_json
from odyssey.core.errors import quoted
from odyssey.core.rulebook import Rule, rulebook, search_rules


def rules(
    game: flags.GameId,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WORDS]...", help="Words to look for, or a rule's number.", show_default=False),
    ] = None,
    edition: flags.Edition = None,
    as_json: flags.AsJson = False,
) -> None:
    """Show the rules reference, or the rules that match every word."""
    loaded = flags.load_game(game, None, edition, None)
    query = " ".join(words or [])
    found = search_rules(rulebook(loaded), query)
    if as_json:
        print_json([asdict(rule) for rule in found])
        return
    out = console()
    if not query:
        out.print(plain(f"{loaded.title}: the rules", "bold"), "", sep="\n")
    show_rules(out, found, query)


def show_rules(out: Console, found: list[Rule], query: str) -> None:
    if not found:
        out.print(plain(f"No rule matches {quoted(query)}."))
    for section, in_section in groupby(found, lambda rule: rule.section):
        out.print(plain(section, "bold"))
        for rule in in_section:
            if out.is_terminal:
                grid = Table.grid(padding=(0, 1))
                grid.add_column(width=5, style="cyan")
                grid.add_row(rule.number, _worded(rule, query))
                out.print(grid, width=min(out.width, 100))
            else:  # A line a rule, for grep.
                out.print(rule.number, _worded(rule, query), soft_wrap=True)
        out.print()


def _worded(rule: Rule, query: str) -> Text:
    text = plain(re.sub(r"\*\*|`", "", rule.text))
    if words := query.split():
        text.highlight_words(words, "bold yellow", case_sensitive=False)
    return Text.assemble(("(house rule) ", "magenta"), text) if rule.house else text
