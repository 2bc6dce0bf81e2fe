"""Every example in the manual runs, page by page in the order printed, unless it is listed here."""

import re
import sys

from tests.docs.manual import PAGES, ROOT, blocks, each_of, text_of
from tests.docs.reader import DATABASE, Reader

NOT_RUN_HERE = {
    "make test": "It is what runs this test.",
    "make run": "It installs the project. A long test in tests/packaging runs it.",
    "odyssey serve --host 0.0.0.0": "It listens beyond loopback. tests/server checks the address that it would share.",
    "python examples/train_ppo.py": "It needs PyTorch. A long test in tests/research runs it where that is installed.",
    "odyssey arena stress-botics --bots ppo/bot.py:Bot,easy": "It plays what train_ppo.py writes, as that test does.",
    "OPENAI_BASE_URL=http://localhost:8080/v1": "It needs a language model. tests/research gives it a stand-in.",
    "nginx": "It needs nginx. test_proxies.py runs it.",
    "caddyfile": "It needs Caddy. test_proxies.py runs it.",
}
"""A block's language or the start of a command, and why."""


def is_excused(example):
    return any(f"{example} ".startswith(f"{start} ") for start in NOT_RUN_HERE)


@each_of([page for page in PAGES if blocks(page)])
def test_the_examples_run(page, tmp_path, request):
    database = request.getfixturevalue("postgres").empty_database() if DATABASE in text_of(page) else None
    reader, program = Reader(tmp_path, database), []
    for block in blocks(page):
        if block.file:
            (reader.folder / block.file).write_text(block.text, encoding="utf-8")
            users = "".join(other.text for other in blocks(page) if other != block)
            use = "pip install ." if block.file == "pyproject.toml" else block.file.removesuffix(".py")
            assert use in users, f"no example uses {block.file}"
        elif block.language in ("sh", "console"):
            with reader:
                for command in block.commands():
                    if not is_excused(command):
                        reader.type(command)
        elif block.language == "python":
            program.append(block.text)
        elif block.language == "toml":
            assert block.text in text_of(ROOT / "pyproject.toml"), "TOML is a named file, or quotes the project's own"
        else:
            assert is_excused(block.language), f"nothing runs this block:\n{block.text}"
    if program:
        reader.run(sys.executable, "-c", "\n".join(program))


def test_every_excuse_is_needed():
    manual = "".join(map(text_of, PAGES))
    assert [start for start in NOT_RUN_HERE if not re.search(f"^(```)?{re.escape(start)}", manual, re.MULTILINE)] == []
