"""Each game's built-in edition, saved or typed in another way, reads as the clean file does."""

import re

import pytest

import odyssey
from odyssey.core.registry import game_class
from tests.conformance.harness import every_game


def clean_text(game_id):
    return (game_class(game_id).folder() / "edition.toml").read_text(encoding="utf-8")


def on_values(change):
    """A form that rewrites each line but for its comment and any free text, such as a name."""

    def form(text):
        parts = re.split(r'(#.*|\b(?:name|text|title)\s*=\s*"[^"]*")', text)
        return "".join(part if place % 2 else change(part) for place, part in enumerate(parts))

    return form


def outside_quotes(change):
    return on_values(lambda line: re.sub(r'"[^"]*"|[^"]+', lambda m: m[0] if m[0][0] == '"' else change(m[0]), line))


def hyphens_as(other):
    return on_values(lambda line: re.sub(r"(?<=[a-z])-(?=[a-z0-9])", other, line))


def full_width(found):
    return "".join(chr(ord(letter) + 0xFEE0) for letter in found[0])


ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "no last line end": str.rstrip,
    "upper case": on_values(str.upper),
    "title case": on_values(str.title),
    "stray spaces": lambda text: "".join(f"\t {line.replace(' = ', '   =  ')}  \n" for line in text.splitlines()),
    "spaces inside quotes": lambda text: re.sub(r'"([^"\n]*)"', r'" \1 "', text),
    "no-break spaces": lambda text: text.replace(" = ", "\u00a0=\u00a0"),
    "curly quotes": lambda text: re.sub(r'"([^"\n]*)"', r"“\1”", text),
    "underscores for hyphens": hyphens_as("_"),
    "spaces for hyphens": hyphens_as(" "),
    "numbers in quotes": outside_quotes(lambda line: re.sub(r"(?<=[\s\[])(-?\d+)(?![\w.]|\s*=)", r'"\1"', line)),
    "full-width letters": on_values(lambda line: re.sub(r'(?<=")[a-z0-9-]+(?=")', full_width, line)),
    "a last comma in braces": outside_quotes(lambda line: line.replace(" }", ", }")),
    "braces over several lines": outside_quotes(lambda line: line.replace("{ ", "{ # a remark\n  ")),
    "truth in quotes": outside_quotes(lambda line: re.sub(r"= (true|false)", r'= "\1"', line)),
}


@every_game
@pytest.mark.parametrize("form", [*FORMS, *ENCODINGS, "all at once"])
def test_the_form_reads_as_the_clean_file(game_id, form, tmp_path):
    text = clean = clean_text(game_id)
    if "braces" in form and "{ " not in clean:
        pytest.skip("this edition has no braces")
    names = ["numbers in quotes", "spaces for hyphens", "upper case", "crlf"] if form == "all at once" else [form]
    for name in names:
        text = FORMS.get(name, str)(text)
    encoding = form if form in ENCODINGS else "utf-16" if form == "all at once" else "utf-8"
    assert text.encode(encoding) != clean.encode()
    (tmp_path / "edition.toml").write_bytes(text.encode(encoding))
    assert odyssey.load(game_id, edition=tmp_path / "edition.toml").setup() == odyssey.load(game_id).setup()
