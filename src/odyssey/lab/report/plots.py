"""Plots as inline SVG. All have one width, at which their text can still be read on a phone."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import ceil, isqrt
from textwrap import wrap
from typing import Any, NamedTuple
from warnings import catch_warnings, filterwarnings

from markupsafe import Markup, escape
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from odyssey.core.text import printable

INK, MUTED, GRID, BLUE, AMBER = "#e9ebef", "#9aa3b2", "#2a2f3a", "#6cb6ff", "#ffb454"
WIDTH = 3.7
BINS = 32
LABEL_WIDTH = 20
LABEL_LINES = 3

_STYLE: dict[Any, Any] = {
    "font.size": 10,
    "svg.fonttype": "none",
    "svg.hashsalt": "odyssey",
    "text.parse_math": False,
    "text.color": INK,
    "axes.labelcolor": MUTED,
    "axes.edgecolor": GRID,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "grid.color": GRID,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "ytick.major.pad": 7,
    "legend.frameon": False,
}


class Estimate(NamedTuple):
    label: str
    value: float
    low: float
    high: float
    text: str
    colour: str = BLUE


@contextmanager
def _axes(height: float) -> Iterator[Axes]:
    with rc_context(_STYLE), catch_warnings():
        filterwarnings("ignore", "Glyph")  # The browser draws the text, with its own fonts.
        yield Figure((WIDTH, height), layout="constrained").subplots()


def _svg(axes: Axes, description: str) -> Markup:
    drawn = io.StringIO()
    figure: Any = axes.figure
    figure.savefig(drawn, format="svg", transparent=True, metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"]))
    svg = drawn.getvalue()
    # Keep the drawing alone: its style sheet and its groups' ids would apply to the whole page.
    box = re.findall(r'viewBox="[^"]*"', svg)[0]
    body = re.sub(r"<style.*?</style>", "", svg[svg.index(">", svg.index("<svg")) + 1 :], flags=re.DOTALL)
    body = re.sub(r"\s*\n\s*", " ", re.sub(r'<g id="[^"]*"', "<g", body))
    return Markup(f'<svg {box} role="img" aria-label="{escape(description)}">{body}')


def _wrapped(label: str) -> str:
    """A label that is still too long loses its start, since files and keys differ at their ends."""
    lines = wrap(printable(label), LABEL_WIDTH)
    return ("…" if len(lines) > LABEL_LINES else "") + "\n".join(lines[-LABEL_LINES:])


def _rows(axes: Axes, labels: Sequence[str], texts: Sequence[str] = ()) -> None:
    """Name each row on the left, and give its figure on the right."""
    axes.set_yticks(range(len(labels)), [_wrapped(label) for label in labels], color=INK)
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.grid(axis="x")
    for row, text in enumerate(texts):
        place = ("axes fraction", "data")
        axes.annotate(text, (1, row), (10, 0), xycoords=place, textcoords="offset points", va="center")


def intervals(rows: Sequence[Estimate], mark: float | None = None, unit: str = "rate", reach: float = 1.0) -> Markup:
    """A dot and a bar for each estimate. `unit` is "rate", "points" (a change of rate) or "number".

    Every axis holds zero, so that a small gap looks small. Rates run up to `reach`, and changes that far each way.
    """
    labels = [_wrapped(row.label).split("\n") for row in rows]
    tallest = max(map(len, labels), default=1)
    widest = max((len(line) for lines in labels for line in lines), default=0)
    with _axes(0.42 + (0.12 + 0.17 * tallest) * len(rows)) as axes:
        for place, row in enumerate(rows):
            axes.plot([row.low, row.high], [place, place], color=row.colour, lw=5, alpha=0.55, solid_capstyle="butt")
            axes.plot([row.value], [place], "o", color=row.colour, markersize=6, clip_on=False)
        if mark is not None:
            axes.axvline(mark, color=INK, linestyle=(0, (3, 3)), linewidth=1)
        axes.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10], integer=unit == "number"))
        if unit == "rate":
            axes.set_xlim(0, reach)
            if widest >= 12:  # Long labels leave a narrow axis, with room for few numbers.
                axes.set_xticks([0, reach] if widest > 15 else [0, reach / 2, reach])
            axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
        elif unit == "points":
            axes.set_xlim(-reach, reach)
            axes.xaxis.set_major_formatter(lambda value, place: f"{100 * value:+g}" if abs(value) > 1e-9 else "0")
        else:
            axes.update_datalim([(0, 0)])
            axes.autoscale_view()
        _rows(axes, [row.label for row in rows], [row.text for row in rows])
        return _svg(axes, "; ".join(f"{row.label}: {row.text}" for row in rows))


def histogram(counts: Mapping[float, int], median: float, description: str) -> Markup:
    low, high, total = min(counts), max(counts), sum(counts.values())
    whole = all(value == int(value) for value in counts)
    # Whole numbers get bins of a whole width, or some bins would hold more values than their neighbours.
    bins = min(BINS, 6 + isqrt(total))
    width = ceil((high - low + 1) / bins) if whole else (high - low) / bins or 1.0
    start = low - (0.5 if whole else width / 2)
    edges = [start + width * place for place in range(int((high - start) / width) + 2)]
    with _axes(1.7) as axes:
        axes.hist(list(counts), edges, weights=[count / total for count in counts.values()], color=BLUE, rwidth=0.85)
        axes.axvline(median, color=INK, linewidth=1.4)
        axes.set_xlim(edges[0], edges[-1])
        axes.xaxis.set_major_locator(MaxNLocator(7, integer=whole))
        axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(lambda value, place: f"{100 * value:g}%")
        axes.grid(axis="y")
        return _svg(axes, description)


def paired_bars(labels: Sequence[str], series: Mapping[str, Sequence[float]]) -> Markup:
    """Two named values for each label."""
    with _axes(0.75 + 0.38 * len(labels)) as axes:
        for shift, colour, (name, values) in zip((-0.19, 0.19), (BLUE, MUTED), series.items(), strict=True):
            bars = axes.barh([row + shift for row in range(len(labels))], values, 0.34, color=colour, label=name)
            axes.bar_label(bars, fmt="%.1f", padding=3, color=MUTED, fontsize=9)
        axes.use_sticky_edges = False
        axes.margins(x=0.2)
        axes.axvline(0, color=MUTED, linewidth=0.8)
        axes.figure.legend(loc="outside upper right", ncols=2, handlelength=1)
        _rows(axes, labels)
        rows = zip(labels, *series.values(), strict=True)
        values_in_words = "; ".join(f"{label}: {first:.1f} and {second:.1f}" for label, first, second in rows)
        return _svg(axes, f"{' and '.join(series)}. {values_in_words}")
