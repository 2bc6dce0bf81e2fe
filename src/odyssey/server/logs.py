"""Structured logs: one JSON object a line. Never give them a token, a seed, a move, talk or a request's body."""

import json
import logging
import traceback
from datetime import UTC, datetime

_logger = logging.getLogger("odyssey")


def log(level: int, event: str, error: BaseException | None = None, **facts: object) -> None:
    _logger.log(level, event, exc_info=error, extra={"facts": facts})


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
            **getattr(record, "facts", {}),
        }
        if record.exc_info and record.exc_info[1]:
            line |= describe_error(record.exc_info[1])
        return json.dumps(line, default=str)


def describe_error(error: BaseException) -> dict[str, object]:
    """An error's kind and place. Its message is left out, since it may quote somebody's hand."""
    frames = traceback.extract_tb(error.__traceback__)[-8:]
    return {"error": type(error).__name__, "at": [f"{frame.filename}:{frame.lineno}" for frame in frames]}


def write_logs_to_stderr(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    # Libraries stay at warnings: below that they print URLs and socket frames, which can hold tokens.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    _logger.setLevel(level.upper())
