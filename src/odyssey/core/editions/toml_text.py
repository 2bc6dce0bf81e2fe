"""TOML as people type it: tidying the text so that it parses, and finding the line and comment of each key."""

import re
from dataclasses import dataclass, field
from typing import Final

import tomli

from odyssey.core.files import DEPTH_LIMIT
from odyssey.core.text import as_id

KeyPath = tuple[str | int, ...]

_TOKEN: Final = re.compile(
    r"""(?P<comment>\#[^\n]*)
      |(?P<string>\"\"\"(?:[^\\]|\\.)*?\"{3,5}|'''.*?'{3,5}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')
      |(?P<curly>[“„][^“”„\n]*[”“]|‘[^‘’\n]*’)
      |(?P<word>[\w+:-]+(?:[^\S\n]+[\w+:-]+)*)
      |(?P<space>[^\S\n]+|[\u200b\ufeff]+)
      |(?P<mark>.)""",
    re.VERBOSE | re.DOTALL,
)


class TooDeep(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


@dataclass
class Layout:
    """Where each key stands in a file. Paths are in their true spelling."""

    lines: dict[KeyPath, int] = field(default_factory=dict)
    comments: dict[int, str] = field(default_factory=dict)
    in_braces: set[KeyPath] = field(default_factory=set)

    def line_of(self, path: KeyPath) -> int | None:
        """The line of a key or, if the file lacks it, of the nearest table above it."""
        spelled = tuple(as_id(part) if isinstance(part, str) else part for part in path)
        return next((self.lines[spelled[:end]] for end in range(len(path), 0, -1) if spelled[:end] in self.lines), None)


@dataclass
class _Open:
    """An array or an inline table that has not been closed yet."""

    path: KeyPath
    is_array: bool
    items: int = 0


class _Scanner:
    """Walks the tokens once. It never judges them: `tomli` does that afterwards."""

    def __init__(self) -> None:
        self.layout = Layout()
        self.line = 1
        self.table: KeyPath = ()
        self.key: list[str] = []
        self.value_path: KeyPath = ()
        self.header_brackets = 0
        self.in_key = True
        self.open: list[_Open] = []
        self.array_tables: dict[KeyPath, int] = {}

    def tidy(self, token: re.Match[str]) -> str:
        kind, text = token.lastgroup, token[0]
        if kind == "space":
            return " "
        if kind == "comment":
            self.layout.comments[self.line] = text.lstrip("# ").strip()
        elif kind == "mark":
            self._mark(text)
        else:
            text = self._word(text) if kind == "word" else self._string(text, kind == "curly")
            self._place_item()
        self.line += text.count("\n")
        return text

    def _word(self, text: str) -> str:
        if self.in_key:
            self._add_to_key(text)
            return "-".join(text.split())
        return text.lower() if text.lower() in ("true", "false") else text

    def _string(self, text: str, curly: bool) -> str:
        if curly:
            text = '"' + text[1:-1].replace('"', '\\"') + '"'
        if self.in_key:
            self._add_to_key(text[1:-1])
        return text

    def _add_to_key(self, part: str) -> None:
        self.key.append(as_id(part))
        if len(self.key) > DEPTH_LIMIT:
            raise TooDeep(self.line)

    def _place_item(self) -> None:
        if self.open and self.open[-1].is_array:
            self.value_path = (*self.open[-1].path, self.open[-1].items)
            self.layout.lines.setdefault(self.value_path, self.line)

    def _mark(self, mark: str) -> None:
        if mark == "\n" and not self.open:
            self.in_key, self.key, self.header_brackets = True, [], 0
        elif mark == "[" and self.in_key and not self.open:
            self.header_brackets += 1
        elif mark == "]" and self.header_brackets:
            self._enter_table()
        elif mark == "=" and self.in_key:
            self.value_path = self._record(self.open[-1].path if self.open else self.table)
            self.in_key = False
        elif mark in "[{":
            self._place_item()
            self.open.append(_Open(self.value_path, mark == "["))
            self.in_key = mark == "{"
            if self.in_key:
                self.layout.in_braces.add(self.value_path)
            if len(self.open) > DEPTH_LIMIT:
                raise TooDeep(self.line)
        elif mark in "]}" and self.open:
            self.open.pop()
            self.in_key = False
        elif mark == "," and self.open:
            self.open[-1].items += 1
            self.in_key = not self.open[-1].is_array

    def _enter_table(self) -> None:
        self.table = self._record(())
        if self.header_brackets == 2:
            self.array_tables[self.table] = self.array_tables.get(self.table, -1) + 1
            self.table = (*self.table, self.array_tables[self.table])
        self.layout.lines[self.table] = self.line
        self.header_brackets, self.in_key = 0, False

    def _record(self, path: KeyPath) -> KeyPath:
        for part in self.key:
            if path in self.array_tables:
                path = (*path, self.array_tables[path])
            path = (*path, part)
            self.layout.lines.setdefault(path, self.line)
        self.key = []
        return path


def parse(text: str) -> tuple[dict[str, object], Layout]:
    """Raises `tomli.TOMLDecodeError` or TooDeep. Tidying keeps every line's number."""
    scanner = _Scanner()
    return tomli.loads(_TOKEN.sub(scanner.tidy, text)), scanner.layout
