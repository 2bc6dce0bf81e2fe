"""A decision as a numbered list, and what a typed line means."""

import re

from rich.console import Console
from rich.table import Table
from rich.text import Text

from odyssey.cli.output import plain, table
from odyssey.core.errors import InvalidInput
from odyssey.core.json_types import Json
from odyssey.core.state import State

_HELP = [
    ("3", "Take the action with that number."),
    ("an action's name", "Take it, or learn which rule forbids it. Tab completes, and a few of its words will do."),
    ("say TEXT", "Talk to the table, in plain English."),
    ("banter off, banter on", "Hide or show what the bots say only for fun."),
    ("hint", "The best few moves, from what you know."),
    ("rules WORDS", "Look up the rules, by words or by number."),
    ("board", "Draw the table again."),
    ("log", "Everything that you have seen happen."),
    ("quit", "Stop for now. The game is saved as you go."),
]


def show_help(out: Console) -> None:
    out.print(table(["Type", "To"], _HELP, words=2))


def show_menu(out: Console, title: str, decision: Json, only: list[Json] | None = None) -> None:
    out.print(plain(f"{title}:" if only else f"{title}: {decision['prompt']}", "bold"))
    grid = Table.grid(padding=(0, 2))
    grid.add_column(justify="right", style="bold cyan", min_width=3)
    grid.add_column()
    grid.add_column(style="dim", max_width=28)
    for number, action in enumerate(decision["actions"], 1):
        if only is None or action in only:
            grid.add_row(str(number), _described(action), plain(action["name"]))
    out.print(grid)
    if only is None:
        out.print("Type a number or a name, or: say, hint, rules, log, help, quit.", style="dim")


def _described(action: Json) -> Text:
    text = plain(action["label"])
    if action.get("warning"):
        text.append(" (!)", "yellow")
    if action.get("preview"):
        text.append(" " if text.plain.endswith((".", ")")) else ". ").append(plain(" ".join(action["preview"]), "dim"))
    return text


def chosen_actions(state: State, seat: int, actions: list[Json], line: str) -> list[Json]:
    """The one or more legal actions that a line could mean. If there are none, raises with the reason."""
    if re.fullmatch(r"-?[0-9]{1,9}", line):
        if not 1 <= int(line) <= len(actions):
            raise InvalidInput(f"There is no action {int(line)}: the numbers are 1 to {len(actions)}.")
        return [actions[int(line) - 1]]
    try:
        named = state.game.parse_action(line)
    except InvalidInput:
        for fields in (["name"], ["name", "label"]):
            if fitting := [action for action in actions if _fits(line, " ".join(action[key] for key in fields))]:
                return fitting
        raise
    if not state.allows(seat, named):
        raise state.refusal(seat, named)
    return [action for action in actions if action["name"] == state.game.action_name(named)]


def _fits(line: str, text: str) -> bool:
    """Whether every typed word is in the text. Three letters may stand for a longer word, but no number may."""
    words, typed = re.findall(r"[^\W_]+", text.lower()), re.findall(r"[^\W_]+", line.lower())
    return bool(typed) and all(
        any(word == part or (len(part) > 2 and word.startswith(part)) for word in words) for part in typed
    )
