"""Reading an edition from a file, an upload or parsed data, with whatever it extends."""

from collections.abc import Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, Final, TypeVar, cast

from odyssey.core.editions.layers import Layer, layer_from_data, layer_from_file, layer_from_text, merge, remove
from odyssey.core.editions.mistakes import EditionError, Mistake, validate
from odyssey.core.editions.model import Edition, Problem
from odyssey.core.editions.spelling import respell, shape_at
from odyssey.core.errors import InvalidInput, did_you_mean, quoted
from odyssey.core.json_types import Json, copy_json
from odyssey.core.text import as_id
from odyssey.core.validation import as_sentence, key_path

EditionT = TypeVar("EditionT", bound=Edition)
EditionSource = str | PathLike[str] | Mapping[str, Any] | Edition | None

FORMAT: Final = 1
CHAIN_LIMIT: Final = 8
"""The most files that one edition can be made of."""
UPLOAD: Final = "The edition"
"""What a mistake calls an edition that has no file."""


def read_edition(schema: type[EditionT], built_in: Path, source: EditionSource) -> EditionT:
    """The built-in edition for None; else the file at a path, or the data of `game.setup()`."""
    if isinstance(source, schema):
        return source
    if source is None:
        return cast(EditionT, _built_in_edition(schema, built_in))
    if isinstance(source, Mapping):
        return _read(schema, built_in, layer_from_data(UPLOAD, dict(source)))
    if not isinstance(source, str | PathLike):
        raise InvalidInput(f"edition must be the path of one of this game's edition files, not {quoted(source)}.")
    return _read(schema, built_in, layer_from_file(source))


def read_uploaded(schema: type[EditionT], built_in: Path, content: str | bytes) -> EditionT:
    """An edition from a stranger. It can extend only the built-in edition, so it never opens a file."""
    return _read(schema, built_in, layer_from_text(UPLOAD, content))


@cache
def built_in_layer(path: Path) -> Layer:
    layer = layer_from_file(path)
    layer.file = "The built-in edition"
    return layer


@cache
def _built_in_edition(schema: type[Edition], path: Path) -> Edition:
    return _read(schema, path, built_in_layer(path))


def extended_file(layer: Layer) -> Path | None:
    """The file that a layer extends, if it names a file and not the built-in edition."""
    name = layer.setting("extends")
    if not isinstance(name, str) or not name.strip().lower().endswith(".toml"):
        return None
    if layer.path is None:
        raise layer.refuse(
            "extends", 'an uploaded edition can extend only the built-in one: write extends = "built-in".'
        )
    return layer.path.parent / name.strip()


def file_chain(top: Layer) -> list[Layer]:
    """A layer and the files under it, topmost first."""
    chain = [top]
    while (path := extended_file(chain[-1])) is not None:
        if len(chain) == CHAIN_LIMIT:
            raise top.refuse("extends", f"these files extend each other in a loop, or more than {CHAIN_LIMIT} deep.")
        try:
            chain.append(layer_from_file(path))
        except EditionError:
            raise
        except InvalidInput as error:
            raise chain[-1].refuse("extends", str(error)) from None
    return chain


def _whole_chain(top: Layer, built_in: Layer) -> list[Layer]:
    chain = file_chain(top)
    game = built_in.data["game"]
    for layer in chain:
        named, version = layer.setting("game"), layer.setting("format")
        if named is not None and as_id(str(named)) != game:
            raise layer.refuse("game", f"this is an edition of {quoted(named)}, not of {game!r}.")
        if isinstance(version, int) and version > FORMAT:
            raise layer.refuse("format", f"it is from a newer Odyssey Table; this one reads format {FORMAT}.")
    base = chain[-1].setting("extends")
    if base is None:
        return chain
    if as_id(str(base)) not in ("built-in", "builtin", game, as_id(built_in.data["name"])):
        hint = did_you_mean(str(base), ["built-in", game])
        raise chain[-1].refuse("extends", f'should be "built-in" or a .toml file\'s name, not {quoted(base)}.{hint}')
    return [*chain, built_in]


def typed_values(schema: type[Edition], built_in: Path, top: Layer) -> Json:
    """All that a file and those under it say, in the schema's spelling but not yet checked."""
    return _laid_over(schema, _whole_chain(top, built_in_layer(built_in)))[0]


def _laid_over(schema: type[Edition], chain: list[Layer]) -> tuple[Json, list[Mistake]]:
    data: Json = {}
    mistakes: list[Mistake] = []
    for layer in reversed(chain):
        problems: list[Problem] = []
        typed = {key: value for key, value in layer.data.items() if as_id(str(key)) not in ("extends", "remove")}
        problems += remove(schema, data, layer.setting("remove") or [])
        # Someone who types `gain = { beta = 2 }` means that gain, and not 2 beta on top of the old one.
        amounts = {path for path in layer.layout.in_braces if data and shape_at(schema, path).is_amounts()}
        for path in layer.layout.in_braces:  # So it is with amounts under a key of an earlier version.
            schema.remove_released(data, [str(key) for key in path])
        data = merge(data, respell(typed, shape_at(schema), (), problems), amounts)
        problems += schema.upgrade(data)
        mistakes += [_locate(problem, [layer]) for problem in problems]
    return data, mistakes


def _read(schema: type[EditionT], built_in_path: Path, top: Layer) -> EditionT:
    built_in = built_in_layer(built_in_path)
    chain = _whole_chain(top, built_in)
    data, mistakes = _laid_over(schema, chain)
    edition, problems = validate(schema, data, copy_json(built_in.data))
    if built_in not in chain and sum(len(found.key) == 1 and found.key[0] not in data for found in problems) > 1:
        cure = 'To change only some values, start the file with extends = "built-in"'
        problems = [found for found in problems if "is missing" not in found.cause]
        problems.append(Problem((), f"this is not a whole edition. {cure}"))
    own_files = [layer for layer in chain if layer is top or layer is not built_in]
    mistakes += [_locate(problem, own_files) for problem in problems]
    if edition is None or mistakes:
        raise EditionError(sorted(set(mistakes), key=lambda found: (found.file, found.line or 0, str(found))))
    # A stored game's edition has no lines, and keeps the name under which it was played.
    keeps_the_name = top is not built_in and top.layout.lines and edition.name == built_in.data["name"]
    if keeps_the_name and edition.model_dump() != _built_in_edition(schema, built_in_path).model_dump():
        edition = schema.model_validate(data | {"name": f"{edition.name[:50]}, changed"})
    return cast(EditionT, edition)


def _locate(problem: Problem, layers: list[Layer]) -> Mistake:
    """Blame the topmost of the files that come nearest to naming the key."""

    def nearness(layer: Layer) -> int:
        spelled = tuple(as_id(part) if isinstance(part, str) else part for part in problem.key)
        return max((end for end in range(len(spelled) + 1) if spelled[:end] in layer.layout.lines), default=0)

    layer = max(layers, key=nearness)
    line = layer.layout.line_of(problem.key)
    return Mistake(layer.file, line, key_path(problem.key), as_sentence(problem.cause), problem.key)
