"""What the manual mentions exists, its links lead somewhere, and its generated pages are current."""

import re
import tomllib

import typer

from odyssey.cli.app import COMMANDS, _app
from scripts.write_docs import generated_pages
from tests.docs.manual import PAGES, ROOT, blocks, code_in_prose, each_of, text_of


def check_command(words):
    assert words[0] in COMMANDS
    command = typer.main.get_command(_app(words[0]))
    while words and getattr(command, "commands", None):
        command = command.commands[words.pop(0)]
    flags = {flag for parameter in command.params for flag in parameter.opts}
    assert {word for word in words if word.startswith("--")} <= flags


@each_of(PAGES)
def test_commands_that_are_only_mentioned_exist(page):
    extras = tomllib.loads(text_of(ROOT / "pyproject.toml"))["project"]["optional-dependencies"]
    tested_extras = re.fullmatch(r"odyssey-table\[(.*)\]", extras["dev"][0])[1].split(",")
    shell = [command for block in blocks(page) if block.language == "sh" for command in block.commands()]
    for code in code_in_prose(page) + shell:
        match code.split():
            case ["odyssey", name, *more] if name != "--version":
                check_command([name, *more])
            case ["make", target, *_]:
                assert f"\n{target}:" in text_of(ROOT / "Makefile")
            case ["python", "-m", module, *_]:
                path = ROOT / module.replace(".", "/")
                assert path.with_suffix(".py").exists() or (path / "__main__.py").exists(), code
            case ["python" | "pytest", path, *_]:
                assert (ROOT / path).exists(), code
            case ["pip", "install", project]:
                assert project in [".", *(f'".[{extra}]"' for extra in [*tested_extras, "baseline"])]


@each_of(PAGES)
def test_links_lead_to_a_file_and_a_heading(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", text_of(page), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_links_to_every_page():
    readme = text_of(ROOT / "README.md")
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"(docs/{page.name})" not in readme] == []


def test_the_generated_pages_are_current():
    stale = [path.name for path, text in generated_pages().items() if text_of(path) != text]
    assert stale == [], "run `make docs`"
