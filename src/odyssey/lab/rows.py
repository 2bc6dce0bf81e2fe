"""One CSV row for each game."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import replace

from odyssey.core.json_types import Json
from odyssey.lab.outcome import Outcome, play_deal
from odyssey.lab.plan import Arm, Plan


def row(arm: Arm, deal: int, outcome: Outcome) -> Json:
    cells: Json = {
        "deal": deal,
        "variant": arm.label,
        "seed": outcome.seed,
        "players": len(arm.bots),
        "reason": outcome.reason or "unfinished",
        "winners": " ".join(map(str, outcome.winners)),
        **{name: int(value) if value == int(value) else value for name, value in outcome.figures().items()},
    }
    for seat, measured in enumerate(outcome.measures.seats):
        own = {"bot": arm.bots[seat], **measured.groups, "won": int(seat in outcome.winners)}
        own["score"] = outcome.scores[seat] if outcome.scores else ""
        own.update({f"score {source}": points for source, points in measured.score_sources.items()})
        cells.update({f"seat{seat} {name}": value for name, value in own.items()})
    return {name.replace(" ", "_").replace("-", "_"): value for name, value in cells.items()}


def columns(plan: Plan) -> tuple[str, ...]:
    """The header is written first, so it is learnt from a few quick games."""
    probe = replace(plan, keep_records=False)
    names: dict[str, None] = {}
    for arm in sorted(plan.arms, key=lambda arm: -len(arm.bots)):
        quick = replace(arm, bots=("random",) * len(arm.bots))
        for deal in range(3):
            names.update(dict.fromkeys(row(quick, deal, play_deal(probe, quick, deal))))
    return tuple(names)


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([_inert(cell) for cell in cells] for cells in rows)
    return text.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell
