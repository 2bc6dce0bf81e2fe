"""The manual's pages, and the examples in them."""

import re
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCED = re.compile(r"^ *```(.*)\n((?s:.*?))^ *```", re.MULTILINE)


class Block(NamedTuple):
    language: str
    text: str
    file: str | None
    """The name to save it under: from a comment on its first line or, for JSON, the words that lead to it."""

    def commands(self):
        lines = self.text.replace("\\\n", " ").splitlines()
        if self.language == "console":
            assert all(line.startswith("$ ") for line in lines), "printed output goes stale, so show only commands"
        return [re.sub(r"^\$ |\s+# .*", "", line) for line in lines if line.strip()]


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks(page):
    found = []
    for block in FENCED.finditer(text := text_of(page)):
        named = re.match(r"# ([\w-]+\.\w+)\n", block[2]) or re.search(r"`([\w-]+\.json)`:\s*\Z", text[: block.start()])
        found.append(Block(block[1], block[2], named and named[1]))
    return found


def code_in_prose(page):
    return [" ".join(code.split()) for code in re.findall(r"`([^`]+)`", FENCED.sub("", text_of(page)))]


def each_of(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))
