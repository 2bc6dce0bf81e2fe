"""Every installed lesson with its right moves, and whole games to replay."""

import random
from functools import cache

import odyssey
from odyssey.core.json_types import copy_json
from odyssey.core.registry import game_ids
from odyssey.records.recording import Recorder
from odyssey.teach.coaching import Move
from odyssey.teach.lessons import lessons_of

LESSONS = {f"{game}/{lesson.id}": lesson for game in game_ids() for lesson in lessons_of(game).values()}


def right_moves(step):
    return [Move(step.kind, text) for text in step.do or step.talk or [step.answer or ""]]


def solution(lesson):
    return [right_moves(step)[0] for step in lesson.script.steps[:-1]]


def play_at_random(recorder, chance, most=100_000):
    """Yields after each move."""
    state = recorder.state
    while state.result() is None and len(recorder.steps) < most:
        seat = state.to_act()[0]
        recorder.apply(seat, chance.choice(state.legal_actions(seat)))
        yield


@cache
def _recorded(game, talk):
    recorder = Recorder(odyssey.load(game, players=3).new_state(seed=4))
    recorder.say(0, talk)
    for _ in play_at_random(recorder, random.Random(4)):
        pass
    return recorder


def whole_game(game, talk="Good luck."):
    """The record of a game of three, whose first step is a line of talk."""
    return copy_json(_recorded(game, talk).record(["human", "human", "bot:random"]))
