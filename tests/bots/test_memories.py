"""What a worker remembers of the seats that it has served."""

import pytest

from odyssey.bots.workers import sights

LINE = b'{"type":"talk"}\n'


@pytest.fixture
def memories():
    yield sights.memories
    sights.memories.clear()


def test_a_story_is_read_on_from_where_it_was_left_and_afresh_if_it_has_shrunk(memories):
    story = ("table", 0, 0)
    memories.read(story, LINE)
    assert memories.read(story, LINE + b'{"type":"draw"}\n') == [{"n": 1, "type": "talk"}, {"n": 2, "type": "draw"}]
    assert memories.read(story, b'{"type":"deal"}\n') == [{"n": 1, "type": "deal"}]


def test_past_its_size_the_longest_unused_story_is_forgotten_and_no_other(memories, monkeypatch):
    monkeypatch.setattr(sights, "_MOST_BYTES", 4 * len(LINE))
    first, second, third = (("table", seat, 0) for seat in range(3))
    memories.read(first, LINE * 9)
    memories.read(first, LINE)
    memories.read(second, LINE * 3)
    memories.read(first, LINE * 2)
    memories.read(third, LINE)
    assert [len(memories.of(story).events) for story in (first, third, second)] == [2, 1, 0]
