"""Reading an edition from a file or from parsed data."""

import tomllib
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from odyssey.core.editions.model import Edition
from odyssey.core.errors import InvalidInput
from odyssey.core.validation import first_mistake

EditionT = TypeVar("EditionT", bound=Edition)
EditionSource = str | PathLike[str] | Mapping[str, Any] | Edition | None


def read_edition(schema: type[EditionT], built_in: Path, source: EditionSource) -> EditionT:
    if isinstance(source, schema):
        return source
    if isinstance(source, Edition):
        raise InvalidInput("That is an edition of another game.")
    try:
        data = source if isinstance(source, Mapping) else tomllib.loads(Path(source or built_in).read_text("utf-8-sig"))
        edition = schema.model_validate(data)
    except ValidationError as error:
        raise first_mistake(error, "edition") from None
    except (OSError, ValueError) as error:
        raise InvalidInput(f"The edition cannot be read: {error}") from None
    for problem in edition.problems():
        raise InvalidInput(f"edition {'.'.join(map(str, problem.key))}: {problem.cause}")
    return edition
