import json

from scripts.write_client_types import client_types
from tests.browser.pages import WEB


def test_the_clients_types_are_those_of_the_server_and_of_every_game():
    types = client_types()
    assert set(types) == set(WEB.glob("src/**/*.d.ts"))
    stale = [path for path, text in types.items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "Run `npm run types` in web/, and commit the result."


def test_the_lock_file_names_no_registry():
    packages = json.loads((WEB / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    assert "node_modules/vitest" in packages
    assert [name for name, package in packages.items() if "resolved" in package] == []
