"""The board as text, from a view alone."""

from itertools import groupby
from typing import cast

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.games.hal.schema.facts import Components, View
from odyssey.games.hal.schema.view import PilesView

WIDTH = 80
_DOOR_STYLES = {"open": "dim", "closed": "bold red", "opened": "green"}
_DOOR_WORDS = {"open": "", "closed": " CLOSED", "opened": " open for good"}


def draw(game: Game, view: Json) -> RenderableType:
    return _board(cast(Components, game.components()), cast(View, view))


def _board(parts: Components, view: View) -> RenderableType:
    return Group(
        _panel("HAL", _hal(parts, view), "red"),
        _panel("The ship", _ship(parts, view), "white"),
        _panel("The crew", _crew(parts, view), "cyan"),
        Text(view["step"]["text"], style="bold"),
    )


def _panel(title: str, content: RenderableType, colour: str) -> Panel:
    return Panel(content, title=title, title_align="left", border_style=colour, box=box.ROUNDED, width=WIDTH)


def _grid(columns: int) -> Table:
    grid = Table.grid(padding=(0, 2))
    for _ in range(columns - 1):
        grid.add_column(no_wrap=True)
    grid.add_column()
    return grid


def _cards(cards: list[str] | None, count: int = 0) -> Text:
    """Cards by id, since that is what a player types."""
    if cards is None:
        return Text(f"{count} card{'' if count == 1 else 's'}", style="dim")
    runs = [(card, len(list(copies))) for card, copies in groupby(cards)]
    return Text(", ".join(card if copies == 1 else f"{card} ×{copies}" for card, copies in runs) or "none")


def _add_piles(grid: Table, piles: PilesView) -> None:
    grid.add_row("Piles", Text(f"{piles['deck_count']} in the deck, {piles['discard_count']} discarded", style="dim"))
    if piles["discard"]:
        grid.add_row("Discards", _cards(piles["discard"]))
    if piles["trash"]:
        grid.add_row("Trash", _cards(piles["trash"]))


def _hal(parts: Components, view: View) -> Table:
    hal = view["hal"]
    grid = _grid(2)
    grid.add_row("Shown", _cards(hal["shown"]))
    grid.add_row("Hidden", _cards(hal["hidden"], hal["hidden_count"]))
    _add_piles(grid, hal)
    needed = parts["limits"]["disconnects_to_win"]
    grid.add_row("Disconnects", f"{view['disconnects']} of {needed}; hand size {hal['size']}")
    if view["silenced"]:
        grid.add_row("Lip Read", Text("The crew cannot talk or give cards.", style="bold red"))
    return grid


def _ship(parts: Components, view: View) -> Table:
    """A row for each space, with the door to the next row's space on its left."""
    doors = {frozenset(link["between"]): link["door"] for link in parts["links"]}
    start = parts["loop"].index("pod-bay")
    spaces = ["pod", *parts["loop"][start:], *parts["loop"][:start]]
    grid = _grid(4)
    grid.add_row(*(Text(title, style="underline") for title in ("Space", "Way on", "Malfunctions", "Crew")))
    for space, onward in zip(spaces, [*spaces[1:], "pod-bay"], strict=True):
        way = Text("↓ " if space != spaces[-1] else "↺ ", style="dim")
        link = frozenset((space, onward))
        way.append(_door(view, doors.pop(link)) if link in doors else "wall")
        here = Text(", ".join(member["name"] for member in view["crew"] if member["at"] == space), style="bold cyan")
        grid.add_row(space, way, _malfunctions(view, parts["spaces"][space]["system"]), here)
    for across in parts["links"]:
        if frozenset(across["between"]) in doors:
            one, other = across["between"]
            grid.add_row(one, Text("↔ ", style="dim").append(_door(view, across["door"])), f"shortcut to {other}", "")
    return grid


def _door(view: View, door: str | None) -> Text:
    if door is None:
        return Text("no door")
    state = view["doors"][door]
    return Text(f"door {door}{_DOOR_WORDS[state]}", style=f"not dim {_DOOR_STYLES[state]}")


def _malfunctions(view: View, system_id: str | None) -> Text:
    if system_id is None:
        return Text()
    system = view["systems"][system_id]
    count, threshold = system["malfunctions"], system["threshold"]
    if system["terminated"]:
        return Text(f"{system_id} {count}/{threshold} TERMINATED", style="bold red")
    pips = "●" * count + "○" * (threshold - count) if threshold <= 10 else ""
    return Text(f"{system_id} {count}/{threshold} {pips}", style="yellow" if count else "")


def _crew(parts: Components, view: View) -> Table:
    grid = _grid(2)
    for member in view["crew"]:
        is_viewer = member["seat"] == view["seat"]
        marks = " (you)" * is_viewer + " ▮" * (member["seat"] == view["monolith"])
        name = Text(f"{member['seat']} {member['name']}{marks}", style="bold" if is_viewer else "")
        grid.add_row(name, _cards(member["hand"], member["hand_count"]))
        if is_viewer:
            grid.add_row("", Text(parts["characters"][member["character"]]["text"], style="dim"))
    _add_piles(grid, view["crew_cards"])
    limits = [f"{one['name']} {one['hand_limit']}" for one in view["crew"] if "hand_limit" in one]
    limit = ", ".join([str(view["hand_limit"]), *limits])
    grid.add_row("Hand limit", Text(f"{limit}; ▮ marks the monolith", style="dim"))
    return grid
