"""Whatever friends do, nobody gets a hand without the consent that it needs, and everyone has a way back in."""

import asyncio
import random
import secrets
import time
from collections import Counter

import pytest

from odyssey.server.tables import consent, keys, people
from tests.server.clients import GAMES
from tests.server.mayhem.evening import Evening
from tests.server.mayhem.stage import Stage

EVERYTHING = {
    *("joined", "left", "lost", "signed out", "reissued", "operator", "replaced", "timed out", "resigned"),
    *("abandon", "pause", "resume", "rematch", "restart"),
}


@pytest.fixture
def play(tmp_path, monkeypatch):
    async def one_evening(seed, steps):
        rng, stage = random.Random(seed), Stage(tmp_path / "tables.db")
        monkeypatch.setattr(time, "time", lambda: stage.now)
        monkeypatch.setattr(secrets, "randbits", rng.getrandbits)
        evening = Evening(stage, rng)
        try:
            await evening.begin(GAMES[seed % len(GAMES)])
            for _ in range(steps):
                await evening.step()
            await evening.let_everyone_back_in()
        except AssertionError as error:
            error.add_note(f"Seed {seed}, after {evening.story[-12:]}")
            raise
        finally:
            await stage.close()
        return evening.seen

    return lambda seeds, steps: +sum((asyncio.run(one_evening(seed, steps)) for seed in seeds), Counter())


def test_friends_who_try_things_for_one_evening(play):
    assert len(play([0], steps=70)) >= 5


@pytest.mark.long
def test_friends_who_try_everything(play):
    assert set(play(range(1, 17), steps=120)) == EVERYTHING


@pytest.mark.long
@pytest.mark.parametrize(
    ("where", "name", "fault", "noticed"),
    [
        (consent, "_has_support", lambda document, proposal: True, "without consent"),
        (keys, "_lock", lambda document, seat, why: None, "an ended key works"),
        (people.Seat, "bot_may_talk", True, "talks unasked"),
    ],
)
def test_the_oracle_notices_a_broken_rule(play, monkeypatch, where, name, fault, noticed):
    monkeypatch.setattr(where, name, fault)
    with pytest.raises(AssertionError, match=noticed):
        play(range(10), 100)
