"""Writes the pages that are made from a game's own files: its rules, house values, edition reference and tensor."""

from pathlib import Path

import odyssey
from odyssey.core.editions.survey import checklist
from odyssey.core.game import Game
from odyssey.core.registry import game_ids
from odyssey.core.rulebook import rules_page
from odyssey.core.tensors.encoder import encoder_of
from scripts.edition_reference import Reference

DOCS = Path(__file__).parents[1] / "docs"


def tensor_page(game: Game) -> str:
    plain, talking = encoder_of(game, False).layout, encoder_of(game, True).layout
    fields = encoder_of(game, True, recall=True).layout.fields
    rows = {"Observation": [], "With talk, these follow": [], "In an information state, these come last": []}
    for field in fields:
        title = list(rows)[(field.start >= plain.size) + (field.start >= talking.size)]
        shape = " × ".join(str(len(axis)) for axis in field.axes) or "1"
        rows[title].append(f"| `{field.name}` | {shape} | {field.about} |\n")
    return (
        f"# The tensor of {game.title}\n\n"
        f"With the built-in edition and {game.players} players, an observation has {plain.size:,} numbers, in this "
        "order. [Research](../research.md#observations) says how to read them.\n"
    ) + "".join(
        f"\n## {title}\n\n| Field | Shape | Holds |\n|---|---|---|\n{''.join(lines)}"
        for title, lines in rows.items()
        if lines
    )


def generated_pages() -> dict[Path, str]:
    pages = {}
    for game_id in game_ids():
        game = odyssey.load(game_id)
        note = f"<!-- Written by `make docs` from src/odyssey/games/{game.folder().name}. Edit it there. -->\n"
        pages[DOCS / "rules" / f"{game_id}.md"] = note + rules_page(game)
        pages[DOCS / "tensors" / f"{game_id}.md"] = note + tensor_page(game)
        pages[DOCS / "house-values" / f"{game_id}.md"] = (
            f"{note}# House values: {game.title}\n\n"
            "Tick each one off against your box. [Enter your own box](../editions.md) says how to change them.\n\n"
            + checklist(game.folder() / "edition.toml")
        )
        pages[DOCS / "editions" / f"{game_id}.md"] = (
            f"{note}# Edition reference: {game.title}\n\n"
            "This is all that an edition can hold. [Enter your own box](../editions.md) says how to write one.\n\n"
            + Reference(game.edition, game.part("schema.language").LANGUAGE).page()
        )
    return pages


if __name__ == "__main__":
    for path, text in generated_pages().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
