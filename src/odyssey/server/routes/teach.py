"""Lessons and replays. Neither needs a table, and the server keeps nothing of them."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from odyssey.core.events import ALL_SEEING, SPECTATOR
from odyssey.core.json_types import Json
from odyssey.core.registry import game_class, game_ids
from odyssey.core.rulebook import rulebook
from odyssey.server.bots.jobs import Replay
from odyssey.server.encoding import encode
from odyssey.server.logs import log
from odyssey.server.refusals import Refusal
from odyssey.server.routes.access import count_stranger, reply, services_of
from odyssey.server.routes.compression import compressed_json
from odyssey.server.schemas import teach as schemas
from odyssey.server.schemas.play import Reading
from odyssey.teach.coaching import Move, NotTheLesson, moment, reading
from odyssey.teach.lessons import Lesson, lessons_of

router = APIRouter(prefix="/api", tags=["teach"], dependencies=[Depends(count_stranger)])

_ONLOOKERS = {"all": ALL_SEEING, "spectator": SPECTATOR}
_RECORD_BODY = {"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}}


@cache
def _courses() -> list[Json]:
    courses = []
    for game in game_ids():
        try:
            entries = [
                {"id": lesson.id} | lesson.script.model_dump(include={"title", "summary", "minutes"})
                for lesson in lessons_of(game).values()
            ]
        except Exception as error:
            # Anyone can install a game, and a broken one must not hide the others.
            log(logging.ERROR, "lessons-unavailable", error, game=game)
            continue
        if entries:
            courses.append({"game": game, "title": game_class(game).title, "lessons": entries})
    return courses


def _find(game: str, name: str) -> Lesson:
    lesson = lessons_of(game).get(name) if game in game_ids() else None
    if lesson is None:
        raise Refusal(404, "not-found", "There is no such lesson.")
    return lesson


def _about(lesson: Lesson) -> Json:
    return lesson.script.model_dump(include={"title", "seat", "pause"}) | {
        "seat_names": lesson.game.seat_names,
        "steps": len(lesson.script.steps),
        "components": lesson.game.components(),
        "rulebook": [asdict(rule) for rule in rulebook(lesson.game)],
    }


@router.get("/lessons", response_model=schemas.Courses)
async def list_lessons() -> Response:
    """Each game's lessons, in the order to take them."""
    return reply({"courses": await asyncio.to_thread(_courses)})


@router.get("/lessons/{game}/{lesson}", response_model=schemas.Lesson)
async def get_lesson(request: Request, game: str, lesson: str) -> Response:
    """A lesson's seats, and the components and rules reference of its edition."""
    return await asyncio.to_thread(lambda: compressed_json(request, encode(_about(_find(game, lesson)))))


@router.post("/lessons/{game}/{lesson}", response_model=schemas.Moment)
async def play_lesson(request: Request, game: str, lesson: str, body: schemas.LessonMoves) -> Response:
    """The table and the coach's words after these moves. A wrong move is a 422 whose message says why."""
    return await _coached(lambda: compressed_json(request, encode(moment(_find(game, lesson), _moves(body)))))


@router.post("/lessons/{game}/{lesson}/reading", response_model=Reading)
async def read_lesson_talk(game: str, lesson: str, body: schemas.LessonLine) -> Response:
    """The claims that a line would make if the learner said it after these moves."""
    return await _coached(lambda: reply(Reading.of(reading(_find(game, lesson), _moves(body), body.text))))


def _moves(body: schemas.LessonMoves) -> list[Move]:
    return [Move(move.kind, move.text, move.claims) for move in body.moves]


async def _coached(answer: Callable[[], Response]) -> Response:
    try:
        return await asyncio.to_thread(answer)
    except NotTheLesson as wrong:
        raise Refusal(422, "not-the-lesson", str(wrong)) from None


@router.post("/replays", response_model=schemas.Replay, openapi_extra=_RECORD_BODY)
async def replay_record(
    request: Request, viewer: Annotated[str, Query(pattern=r"^(all|spectator|[0-9]{1,2})$")] = "all"
) -> Response:
    """The saved game in the body, as frames. `viewer` is a seat's number, `spectator`, or `all` for every secret."""
    seat = _ONLOOKERS[viewer] if viewer in _ONLOOKERS else int(viewer)
    replay = await services_of(request).advisers.replay(Replay(await request.body(), seat))
    if isinstance(replay, str):
        raise Refusal(422, "invalid-input", replay)
    return await asyncio.to_thread(compressed_json, request, replay)
