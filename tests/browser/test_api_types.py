import json
import subprocess
import sys

from tests.browser.pages import WEB


def test_the_clients_types_match_the_servers_schemas():
    document = subprocess.run([sys.executable, "-m", "odyssey.server.openapi"], capture_output=True, check=True).stdout
    types = subprocess.run(["node", "scripts/api-types.mjs"], input=document, cwd=WEB, capture_output=True, check=True)
    committed = (WEB / "src/api/schema.d.ts").read_text(encoding="utf-8")
    assert committed == types.stdout.decode(), "Run `npm run types` in web/, and commit the result."


def test_the_lock_file_names_no_registry():
    packages = json.loads((WEB / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    assert "node_modules/vitest" in packages
    assert [name for name, package in packages.items() if "resolved" in package] == []
