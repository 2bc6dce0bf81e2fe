"""The manual's examples run, its links lead somewhere, and its generated pages are current."""

import os
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import typer

from odyssey.cli.app import _app
from scripts.write_docs import generated_pages

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, *languages):
    found = re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    return [text for language, text in found if language in languages]


def pages_with(*languages):
    pages = [page for page in PAGES if not languages or blocks(page, *languages)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@pages_with("python", "console", "toml")
def test_the_examples_run(page, tmp_path):
    def run(*command):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        environment = os.environ | {"PATH": path, "XDG_DATA_HOME": str(tmp_path / "data")}
        ran = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=300)
        assert ran.returncode == 0, f"{command}\n{ran.stderr}"

    for text in blocks(page, "toml"):
        assert tomllib.loads(text)
        if named := re.match(r"# ([\w-]+\.toml)\n", text):
            (tmp_path / named[1]).write_text(text, encoding="utf-8")
    for text in blocks(page, "json"):
        if named := re.search(r"`([\w-]+\.json)`[^`]*```json\n" + re.escape(text), page.read_text(encoding="utf-8")):
            (tmp_path / named[1]).write_text(text, encoding="utf-8")
    for command in re.findall(r"^\$ (.*)", "".join(blocks(page, "console")), re.MULTILINE):
        run("bash", "-o", "pipefail", "-c", command)
    run(sys.executable, "-c", "\n".join(blocks(page, "python")))


@pages_with("sh")
def test_examples_that_cannot_run_unattended_name_real_commands_and_flags(page):
    text = "".join(blocks(page, "sh")).replace("\\\n", " ")
    makefile = (ROOT / "Makefile").read_text(encoding="utf-8")
    for target in re.findall(r"^make ([\w-]+)", text, re.MULTILINE):
        assert f"\n{target}:" in makefile
    for line in re.findall(r"(?:^|\s)odyssey (.*)", text, re.MULTILINE):
        words = shlex.split(line, comments=True)
        command = typer.main.get_command(_app(words[0]))
        while getattr(command, "commands", None):
            command = command.get_command(None, words.pop(0))
        flags = {flag for parameter in command.params for flag in parameter.opts + parameter.secondary_opts}
        assert {word.partition("=")[0] for word in words if word.startswith("--")} <= flags


@pages_with()
def test_links_lead_to_a_file_and_a_heading(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_generated_pages_are_current():
    stale = [path.name for path, text in generated_pages().items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "run `make docs`"
