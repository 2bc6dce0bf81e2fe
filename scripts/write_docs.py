"""Writes the pages that are made from a game's own files: its rules reference and its checklist of house values."""

from pathlib import Path

import odyssey
from odyssey.core.editions.survey import checklist
from odyssey.core.registry import game_ids
from odyssey.core.rulebook import rules_page

DOCS = Path(__file__).parents[1] / "docs"


def generated_pages() -> dict[Path, str]:
    pages = {}
    for game_id in game_ids():
        game = odyssey.load(game_id)
        note = f"<!-- Written by `make docs` from src/odyssey/games/{game.folder().name}. Edit it there. -->\n"
        pages[DOCS / "rules" / f"{game_id}.md"] = note + rules_page(game)
        pages[DOCS / "house-values" / f"{game_id}.md"] = (
            f"{note}# House values: {game.title}\n\n"
            "Tick each one off against your box. [Enter your own box](../editions.md) says how to change them.\n\n"
            + checklist(game.folder() / "edition.toml")
        )
    return pages


if __name__ == "__main__":
    for path, text in generated_pages().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
