"""The parts of a page. Only a `Markup` value is trusted: any other text is escaped as it goes in."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from markupsafe import Markup, escape

from odyssey._version import __version__
from odyssey.core.text import as_id, printable


def join(parts: Iterable[object]) -> Markup:
    return Markup().join(map(escape, parts))


def tag(name: str, *children: object, **attributes: str) -> Markup:
    """`class_` is the attribute `class`, and `aria_label` is `aria-label`."""
    listed = (Markup(' {}="{}"').format(key.strip("_").replace("_", "-"), value) for key, value in attributes.items())
    return Markup("<{0}{1}>{2}</{0}>").format(name, join(listed), join(children))


def card(title: str, *content: object, note: str = "") -> Markup:
    return tag("article", tag("h3", title), tag("p", note, class_="note") if note else "", *content, class_="card")


def cards(*content: object, wide: bool = False) -> Markup:
    return tag("div", *content, class_="cards wide" if wide else "cards")


def legend(meanings: dict[str, str]) -> Markup:
    """What each mark in the plots below means, by the mark's class in the style sheet."""
    return tag("ul", *(tag("li", tag("i", class_=mark), words) for mark, words in meanings.items()), class_="legend")


def tiles(figures: Iterable[tuple[str, str, str]]) -> Markup:
    """Each has a name, a value and some small print."""
    drawn = (tag("div", tag("dt", name), tag("dd", value, tag("small", detail))) for name, value, detail in figures)
    return tag("dl", *drawn, class_="tiles")


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Markup:
    head = tag("thead", tag("tr", *(tag("th", heading, scope="col") for heading in headings)))
    body = (tag("tr", tag("th", row[0], scope="row"), *(tag("td", cell) for cell in row[1:])) for row in rows)
    return tag("table", head, tag("tbody", *body))


def page(title: str, kind: str, subtitle: str, top: Markup, sections: dict[str, Markup]) -> str:
    filled = {name: content for name, content in sections.items() if content}
    links = (tag("a", name, href=f"#{as_id(name)}") for name in filled)
    header = tag("header", tag("p", kind, class_="kind"), tag("h1", title), tag("p", subtitle), tag("nav", *links))
    main = tag("main", top, *(tag("section", tag("h2", name), body, id=as_id(name)) for name, body in filled.items()))
    footer = tag(
        "footer",
        "Every figure comes from games between bots, and people may play differently. Intervals are 95% ones. "
        f"Made by Odyssey Table {__version__}, which is unofficial.",
    )
    head = tag(
        "head",
        Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'),
        tag("title", printable(f"{title}: {kind}")),
        tag("style", Markup(Path(__file__).with_name("report.css").read_text("utf-8"))),
    )
    return f"<!doctype html>\n{tag('html', head, tag('body', header, main, footer), lang='en')}\n"
