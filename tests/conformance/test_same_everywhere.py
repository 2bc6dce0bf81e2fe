"""The same seed and actions give the same game, compiled or interpreted, whatever the hash order."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from odyssey.core.build import is_compiled
from tests.conformance.digest import digest
from tests.conformance.harness import every_game

ROOT = Path(__file__).parents[2]


@every_game
@pytest.mark.parametrize("games", [2, pytest.param(40, marks=pytest.mark.long)])
def test_the_interpreted_engine_in_another_hash_order_plays_identical_games(game_id, games):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "src"), "PYTHONHASHSEED": "12345"}
    command = [sys.executable, "-m", "tests.conformance.digest", game_id, str(games)]
    other = json.loads(subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, check=True).stdout)
    assert other == {"compiled": False, "digest": digest(game_id, games)}


@pytest.mark.skipif(os.environ.get("ODYSSEY_COMPILE") != "1", reason="only where compiling is required")
def test_the_suite_runs_on_the_compiled_engine():
    assert is_compiled()
