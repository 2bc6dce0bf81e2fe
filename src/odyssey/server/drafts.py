"""The edition editor's half on the server. It keeps nothing: a draft lives in its owner's browser."""

import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, Final

from tomlkit.exceptions import ConvertError

from odyssey.core.editions.layers import layer_from_text
from odyssey.core.editions.mistakes import MOST_SHOWN, EditionError, Mistake
from odyssey.core.editions.model import Edition
from odyssey.core.editions.reading import UPLOAD, built_in_layer, typed_values
from odyssey.core.editions.spelling import json_schema, shape_at
from odyssey.core.editions.survey import marked_values
from odyssey.core.editions.writing import small_file
from odyssey.core.errors import InvalidInput
from odyssey.core.files import DEPTH_LIMIT, decode, is_too_deep
from odyssey.core.game import Game
from odyssey.core.json_types import Json, copy_json
from odyssey.core.registry import load_setup
from odyssey.lab.batch import play_batch
from odyssey.lab.outcome import SIDE
from odyssey.lab.plan import Arm, Plan
from odyssey.lab.summary import summarize
from odyssey.lab.tally import Tally
from odyssey.server.tables.setups import built_in_edition, edition_from

TRIAL_GAMES: Final = 400
TRIAL_SECONDS: Final = 12
TRIAL_BOT: Final = "steady"


@cache
def form(kind: type[Game]) -> Json:
    file = kind.folder() / "edition.toml"
    marks = [marked for marked in marked_values(file) if marked.source]
    return {
        "json_schema": json_schema(kind.edition_schema),
        "built_in": typed_values(kind.edition_schema, file, built_in_layer(file)),
        "sources": [{"path": marked.path, "source": marked.source, "rule": marked.rule} for marked in marks],
    }


def open_file(kind: type[Game], content: bytes) -> Json:
    """An edition with mistakes still opens, so that they can be mended in place."""
    text = decode(content, "The file")
    values = None
    with suppress(EditionError):
        values = typed_values(kind.edition_schema, kind.folder() / "edition.toml", layer_from_text(UPLOAD, text))
    return {"text": text, "values": values, "mistakes": _as_json(_read(kind, text)[1])}


def verdict(kind: type[Game], values: Json) -> Json:
    if is_too_deep(values):
        raise InvalidInput(f"The draft is nested too deeply: the limit is {DEPTH_LIMIT} levels.")
    try:
        text = _written(kind, values)
    except ConvertError:
        raise InvalidInput("The draft holds a null, which an edition cannot.") from None
    edition, mistakes = _read(kind, text)
    wrong = {mistake.path[:2] for mistake in mistakes}
    if edition is None:
        edition = _read(kind, _written(kind, _without(wrong, values, form(kind)["built_in"])))[0]
    games = list(kind.at_each_count(edition)) if edition else []
    unshown = {".".join(map(str, path)) for path in wrong}
    return {
        "text": text,
        "mistakes": _as_json(mistakes),
        "faces": {card: face for card, face in games[0].faces().items() if card not in unshown} if games else {},
        "names": (edition or built_in_edition(kind)).names(),
        "player_counts": [game.players for game in games],
    }


def _written(kind: type[Game], values: Json) -> str:
    return small_file(form(kind)["built_in"], values, shape_at(kind.edition_schema))


def _read(kind: type[Game], text: str) -> tuple[Edition | None, list[Mistake]]:
    try:
        return edition_from(kind, text or " "), []
    except EditionError as error:
        return None, error.mistakes


def _as_json(mistakes: list[Mistake]) -> list[Json]:
    return [{"path": one.path, "key": one.key, "line": one.line, "cause": one.cause} for one in mistakes[:MOST_SHOWN]]


def _without(wrong: set[Any], values: Json, built_in: Json) -> Json:
    """The draft with each wrong card or value as the built-in edition has it, so that the others can be drawn."""
    mended: Json = copy_json(values)
    for path in filter(None, wrong):
        holder, usual, key = mended, built_in, path[0]
        if len(path) == 2 and isinstance(holder.get(key), dict):
            holder, usual, key = holder[key], usual.get(key, {}), path[1]
        holder.pop(key, None)
        holder.update({key: usual[key]} if key in usual else {})
    return mended


@dataclass
class Trial:
    """A worker's job: bots play an edition for a few seconds."""

    setup: Json

    def run(self) -> object:
        game = load_setup(self.setup)
        arm = Arm.of("draft", game, (TRIAL_BOT,) * game.players)
        plan, tally, began = Plan((arm,), TRIAL_GAMES), Tally(), time.monotonic()
        while tally.games < TRIAL_GAMES and time.monotonic() - began < TRIAL_SECONDS:
            tally.merge(play_batch(plan, tally.games, tally.games + 1).totals.arms[0])
        summary = summarize([arm], tally)
        # Where seats win together, only the sides are rivals. Otherwise they are what every game has, such as places.
        groups = {SIDE: summary["groups"][SIDE]} if SIDE in summary["groups"] else summary["groups"]
        groups = {group: rates for group, rates in groups.items() if _is_in_all(rates, tally.games)}
        titles = {title.lower(): title for title in game.seat_names}
        return {
            "games": tally.games,
            "unfinished": summary["unfinished"],
            "turns": summary["figures"]["turns"]["median"],
            "shares": [
                {"name": titles.get(name, name) if group == SIDE else f"{group} {name}", "fair": 1 / len(rates)}
                | {key: won[key] for key in ("rate", "low", "high")}
                for group, rates in groups.items()
                for name, won in rates.items()
            ],
            "unused": game.resolved_by_hand(),
        }


def _is_in_all(rates: Json, games: int) -> bool:
    return all(won["of"] == games for won in rates.values())
