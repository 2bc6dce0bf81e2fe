"""`odyssey replay`"""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.padding import Padding

from odyssey.cli import flags
from odyssey.cli.output import console, event_line, plain, print_json, table, working
from odyssey.core.events import ALL_SEEING
from odyssey.core.json_types import Json
from odyssey.core.registry import game_class
from odyssey.records.reading import read_record
from odyssey.records.replay import check, game_of, seat_names, story

_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 56


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.", show_default=False)],
    seat: Annotated[
        str | None, typer.Option(metavar="N", help="Show only what this seat saw.", show_default="everything")
    ] = None,
    review: Annotated[
        bool, typer.Option("--review", help="Chart the winning chances, and find the moves that cost most.")
    ] = False,
    simulations: flags.Simulations = None,
    as_json: flags.AsJson = False,
) -> None:
    """Check a saved game against the rules, and show it."""
    record = read_record(file)
    played_through = check(record)
    names = seat_names(record)
    viewer = ALL_SEEING if seat is None else flags.find_seat(seat, names)
    shown: Json = {key: record[key] for key in ("game", "players", "options", "rules_version", "seats", "result")} | {
        "edition": record["edition"].get("name", ""),
        "checked": played_through,
        "finished": record["result"] is not None,
        "actions": sum(step.get("action") is not None for step in record["steps"]),
        "events": story(record, viewer),
    }
    if review:
        from odyssey.records.review import review as review_of

        with working("Reviewing the game"):
            shown["review"] = review_of(record, simulations) if simulations else review_of(record)
    if as_json:
        print_json(shown)
        return
    out = console()
    _show_story(out, names, shown)
    if played_through:
        game = game_of(record)
        out.print("", game.terminal.draw(game, game.restore(record["end"]).view_for(viewer)))
    _show_verdict(out, names, shown)
    if review:
        _show_review(out, names, shown["review"])


def _show_story(out: Console, names: list[str], shown: Json) -> None:
    out.print(plain(f"{game_class(shown['game']).title}, edition “{shown['edition']}”", "bold"))
    out.print(plain(", ".join(f"{seat['name']} ({seat['kind']})" for seat in shown["seats"])), "", sep="\n")
    for event in shown["events"]:
        if event.get("text"):
            out.print(event_line(event, names), soft_wrap=True)


def show_result(out: Console, names: list[str], result: Json) -> None:
    winners = ", ".join(names[seat] for seat in result["winners"]) or "nobody"
    out.print(plain(result["text"], "bold"))
    out.print(plain(f"Won by {winners} ({result['reason']})."))
    if set(result["scores"]) - {0, 1}:
        scores = (f"{name} {score}" for name, score in zip(names, result["scores"], strict=True))
        out.print(plain(f"Final score: {', '.join(scores)}."))


def _show_verdict(out: Console, names: list[str], shown: Json) -> None:
    out.print()
    if shown["result"]:
        show_result(out, names, shown["result"])
    else:
        out.print("The game is not over.")
    if shown["checked"]:
        out.print(f"Checked: all {shown['actions']:,} actions follow the rules.", style="green")
    else:
        out.print(f"Played under rules version {shown['rules_version']}, so shown as it was stored.", style="yellow")


def _show_review(out: Console, names: list[str], review: Json) -> None:
    points = review["chances"]
    width = min(_CHART_WIDTH, len(points))
    sampled = [points[place * (len(points) - 1) // max(1, width - 1)]["chances"] for place in range(width)]
    lines = [
        (name, "".join(_BARS[min(len(_BARS) - 1, int(chances[seat] * len(_BARS)))] for chances in sampled))
        for seat, name in enumerate(names)
    ]
    out.print("", table(["Seat", "Winning chances, from start to end"], lines, words=2), "")
    out.print("The moves that cost most" if review["mistakes"] else "No move stood out as costly.", style="bold")
    for mistake in review["mistakes"]:
        mover = names[mistake["seat"]]
        out.print(plain(f"Step {mistake['step']}, {mover}, {100 * mistake['cost']:.0f} points: {mistake['played']}"))
        better = plain(f"Better: {mistake['better'].rstrip('.')}. {mistake['reason']}", "green")
        out.print(Padding.indent(better, 2))
