"""Games on small typed editions."""

import pytest

import odyssey
from tests.games.stress_botics.scenes import PINNED
from tests.games.stress_botics.typed_cards import ITEM


@pytest.fixture
def typed(tmp_path):
    """The game on a small file that extends the pinned edition."""
    (tmp_path / "pinned.toml").write_bytes(PINNED.read_bytes())

    def load(text):
        (tmp_path / "box.toml").write_text(f'extends = "pinned.toml"\n{text}', encoding="utf-8")
        return odyssey.load("stress-botics", players=3, edition=tmp_path / "box.toml")

    return load


@pytest.fixture
def item(typed):
    return lambda abilities: typed(f"{ITEM}abilities = [{abilities}]")
