"""The file from which stopped work carries on."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

from odyssey.core.errors import InvalidInput
from odyssey.core.json_types import Json

CHECKPOINT_FORMAT = 1

Kept = TypeVar("Kept")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InvalidInput(f"Cannot write {path}: {error.strerror or error}.") from None


def fingerprint(settings: object) -> str:
    return blake2b(repr(settings).encode(), digest_size=12).hexdigest()


class Checkpoint:
    """One that the user named is kept afterwards. Otherwise it lies in the cache folder until the work is over."""

    def __init__(self, settings: object, named: Path | None) -> None:
        self._fingerprint = fingerprint(settings)
        self._is_named = named is not None
        self._is_ours = False
        self._path = named or user_cache_path("odyssey-table", appauthor=False) / "runs" / f"{self._fingerprint}.json"

    def exists(self) -> bool:
        return self._path.exists()

    def load(self, read: Callable[[Json], Kept]) -> Kept:
        try:
            data = json.loads(self._path.read_bytes())
            kept = read(data) if (data["format"], data["run"]) == (CHECKPOINT_FORMAT, self._fingerprint) else None
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise InvalidInput(f"{self._path} is not a checkpoint that can be read.") from None
        if kept is None:
            raise InvalidInput(f"{self._path} is the checkpoint of a run with other settings or output files.")
        self._is_ours = True
        return kept

    def save(self, data: Json) -> bool:
        """False if the cache folder cannot hold it, which is no reason to stop the work."""
        draft = self._path.with_name(f".{self._path.name}.{os.getpid()}")
        try:
            with writing(self._path):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                draft.write_text(json.dumps({"format": CHECKPOINT_FORMAT, "run": self._fingerprint} | data), "utf-8")
                draft.replace(self._path)
        except InvalidInput:
            if self._is_named:
                raise
            return False
        self._is_ours = True
        return True

    def finish(self) -> None:
        if self._is_ours and not self._is_named:
            self._path.unlink(missing_ok=True)
