"""`odyssey edition`: export, check and compare editions."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from odyssey.core.editions import survey
from odyssey.core.editions.layers import layer_from_file
from odyssey.core.editions.model import Edition
from odyssey.core.editions.reading import file_chain, read_edition
from odyssey.core.editions.survey import changes_from, differences, editor_schema
from odyssey.core.editions.writing import in_toml
from odyssey.core.errors import InvalidInput
from odyssey.core.game import Game
from odyssey.core.registry import game_class, game_ids
from odyssey.core.text import as_id, printable
from odyssey.core.validation import key_path

app = typer.Typer(help="Export, check and compare editions: a game's components as a TOML file.", no_args_is_help=True)

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="The game's id.")]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]


@app.command()
def export(game: GameArgument) -> None:
    """Print the built-in edition as commented TOML."""
    sys.stdout.buffer.write(_built_in(game_class(game)).read_bytes())


@app.command()
def check(file: Annotated[Path, typer.Argument(help="An edition file.")], as_json: JsonFlag = False) -> None:
    """Check an edition, and list every mistake, or else what each changed card says. --json prints it as understood."""
    kind = _game_of(file)
    edition = _read(kind, file)
    if as_json:
        print(json.dumps(_as_data(edition), indent=2))
        return
    changed = changes_from(_read(kind, None), edition)
    count = "1 value differs" if len(changed) == 1 else f"{len(changed) or 'No'} values differ"
    print(f"“{edition.name}” is a playable edition of {kind.title}. {count} from the built-in edition.")
    before = _faces(kind, _read(kind, None))
    for card, sentences in _faces(kind, edition).items():
        if sentences != before.get(card):
            print(printable(f"{card}: {' '.join(sentences)}"))


@app.command()
def diff(
    first: Annotated[Path, typer.Argument(help="An edition file.")],
    second: Annotated[Path | None, typer.Argument(help="Without it, FIRST is compared with the built-in one.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """List the values in which two editions differ."""
    kind = _game_of(first)
    sources = (None, first) if second is None else (first, second)
    found = differences(*(_as_data(_read(kind, source)) for source in sources))
    if as_json:
        print(json.dumps([{"key": key_path(row.path), "before": row.before, "after": row.after} for row in found]))
        return
    for row in found:
        print(f"{key_path(row.path)}: {in_toml(row.before)} -> {in_toml(row.after)}")
    if not found:
        print("The two editions are the same.")


@app.command()
def schema(game: GameArgument) -> None:
    """Print the JSON Schema of an edition file, for editors."""
    print(json.dumps(editor_schema(game_class(game).edition_schema), indent=2))


@app.command()
def checklist(game: GameArgument) -> None:
    """List every house value, to tick off against your own box."""
    print(survey.checklist(_built_in(game_class(game))), end="")


def _built_in(kind: type[Game]) -> Path:
    return kind.folder() / "edition.toml"


def _read(kind: type[Game], file: Path | None) -> Edition:
    return read_edition(kind.edition_schema, _built_in(kind), file)


def _faces(kind: type[Game], edition: Edition) -> dict[str, list[str]]:
    return next((game.faces() for game in kind.at_each_count(edition)), {})


def _as_data(edition: Edition) -> Any:
    return edition.model_dump(mode="json", by_alias=True)


def _game_of(file: Path) -> type[Game]:
    for layer in file_chain(layer_from_file(file)):
        if (named := layer.setting("game")) is not None:
            try:
                return game_class(named)
            except InvalidInput as error:
                raise layer.refuse("game", str(error)) from None
        if (base := as_id(str(layer.setting("extends")))) in game_ids():
            return game_class(base)
    choices = " or ".join(f'game = "{game}"' for game in game_ids())
    raise InvalidInput(f"{printable(str(file))} does not say which game it is for. Start it with {choices}.")
