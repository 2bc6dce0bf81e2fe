"""`make` and `pip install` on machines unlike ours."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.driving import started
from tests.docs import test_proxies

ROOT = Path(__file__).parents[2]


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def with_node(version, folder):
    """An environment in which Node gives this as its version."""
    folder.mkdir(exist_ok=True)
    (folder / "pose.cjs").write_text(f"Object.defineProperty(process.versions, 'node', {{value: '{version}'}})")
    real = f'exec "{shutil.which("node")}" --require "{folder}/pose.cjs" "$@"'
    script(folder / "node", f'[ "$1" = --version ] && echo v{version} && exit\n{real}')
    plain = {name: value for name, value in os.environ.items() if name not in ("CI", "MAKEFLAGS", "MAKELEVEL")}
    return plain | {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}


def run(command, env, cwd=ROOT):
    return subprocess.run(command, env=env, cwd=cwd, capture_output=True, text=True)


def suits(version, allowed):
    """npm's own reading of a range."""
    semver = Path(shutil.which("npm")).resolve().parents[1] / "node_modules" / "semver"
    if not semver.exists():
        pytest.skip("this npm keeps its semver elsewhere")
    fits = f"range => require({json.dumps(str(semver))}).satisfies('{version}', range)"
    code = f"console.log({json.dumps(allowed)}.every({fits}))"
    return run(["node", "-e", code], os.environ).stdout.strip() == "true"


MORE_NODES = [pytest.param(version, marks=pytest.mark.long) for version in ("20.18.3", "20.19.0", "21.7.3", "24.0.0")]


@pytest.mark.parametrize("version", ["22.11.0", "22.13.0", *MORE_NODES])
def test_make_accepts_just_the_nodes_that_every_package_does(version, tmp_path):
    packages = json.loads((ROOT / "web" / "package-lock.json").read_text("utf-8"))["packages"]
    ranges = [
        package["engines"]["node"]
        for name, package in packages.items()
        if name and "node" in package.get("engines", {})
    ]
    ran = run(["scripts/check-tools.sh", sys.executable], with_node(version, tmp_path))
    assert (ran.returncode == 0) == suits(version, ranges)
    assert ran.returncode == 0 or (f"this is Node {version}" in ran.stderr and ran.stderr.count("\n") == 1)


@pytest.fixture
def checkout(tmp_path):
    """The build's own files, in a folder with a space in its name."""
    folder = tmp_path / "My Games"
    for name in ("Makefile", "setup.py", "web/package.json", "web/package-lock.json", "web/scripts/check-node.cjs"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    (folder / "src" / "odyssey").mkdir(parents=True)
    return folder


def test_an_install_on_the_wrong_node_says_so_and_runs_no_build(checkout, tmp_path):
    script(tmp_path / "bin" / "npm", "touch npm-ran; exit 1")
    (checkout / "src" / "odyssey" / "__init__.py").touch()
    env = with_node("21.7.3", tmp_path / "bin") | {"ODYSSEY_COMPILE": "0"}
    ran = run([sys.executable, "setup.py", "-q", "build_py"], env, checkout)
    assert ran.returncode == 0 and "this is Node 21.7.3" in ran.stderr


def test_another_node_installs_the_clients_packages_afresh(checkout, tmp_path):
    script(
        tmp_path / "bin" / "npm",
        'echo "$1" >> ../npm.log; [ "$1" != ci ] || { rm -rf node_modules; mkdir node_modules; }',
    )
    for version in ("24.0.0", "24.0.0", "20.19.0"):
        make = ["make", "src/odyssey/server/static/index.html", f"PYTHON={sys.executable}"]
        assert run(make, with_node(version, tmp_path / "bin"), checkout).returncode == 0
    assert (checkout / "npm.log").read_text().split().count("ci") == 2


def test_make_test_runs_in_a_path_with_a_space_and_says_that_it_had_no_browser(checkout, tmp_path):
    script(checkout / ".venv" / "bin" / "python", 'echo "$PYTHONPATH|$*" >> python.log')
    script(checkout / "scripts" / "find-chromium.sh", "exit 2")
    script(tmp_path / "bin" / "npm", "")
    env = with_node("24.0.0", tmp_path / "bin")
    make = ["make", "test", "MAKE=make --old-file=lint --old-file=compiled --old-file=dev"]
    ran = run(make, env, checkout)
    assert ran.returncode == 0 and ran.stdout.endswith("since there is no Chromium.\n"), ran.stderr
    path, arguments = (checkout / "python.log").read_text().splitlines()[-1].split("|")
    assert Path(path) == checkout / ".work" / "compiled" and "--ignore=tests/browser" in arguments
    assert run(make, env | {"CI": "1"}, checkout).returncode != 0


@pytest.mark.parametrize("apt", [None, "exit 100"])
def test_a_proxy_that_cannot_be_fetched_is_skipped_by_name(apt, tmp_path, monkeypatch):
    if apt:
        script(tmp_path / "apt-get", apt)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CI", raising=False)
    with pytest.warns(match="a-proxy WAS NOT TESTED"), pytest.raises(pytest.skip.Exception):
        test_proxies.program("a-proxy", tmp_path)


def test_a_started_command_hears_ctrl_c_even_where_the_tests_ignore_it():
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        with started("sleep", 60) as process:
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == -signal.SIGINT
    finally:
        signal.signal(signal.SIGINT, before)
