"""A bot's factory named as `FILE.py:NAME` or `MODULE:NAME`. Only a command line may name one."""

import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from odyssey.bots.workers.process import Fault
from odyssey.core.errors import InvalidInput, did_you_mean, quoted
from odyssey.core.game import Game
from odyssey.core.parts import Bot

Factory = Callable[[Game, int], Bot]


def is_source(name: str) -> bool:
    return ":" in name or _is_file(name)


def check_spelling(source: str) -> None:
    """Raises InvalidInput for what is plainly wrong, without running any of it."""
    place, _, name = source.rpartition(":")
    if not (name.isidentifier() and (_is_file(place) or all(part.isidentifier() for part in place.split(".")))):
        raise InvalidInput(f"Name a bot's factory as FILE.py:NAME or MODULE:NAME, not {quoted(source)}.")
    try:
        if _is_file(place):
            Path(place).expanduser().open("rb").close()
    except OSError as error:
        raise InvalidInput(f"The bot's file {place} cannot be read: {error.strerror}.") from None


@cache
def factory(source: str) -> Factory:
    """Runs the file or module, so call it only in a worker."""
    place, _, name = source.rpartition(":")
    module = _run_file(Path(place).expanduser().absolute()) if _is_file(place) else _import(place)
    found: Factory | None = getattr(module, name, None)
    if not callable(found):
        others = [other for other, value in vars(module).items() if callable(value)]
        raise Fault(f"names nothing to call: {place} has no class or function {name}.{did_you_mean(name, others)}")
    return found


def _is_file(place: str) -> bool:
    return place.lower().endswith(".py")


def _run_file(path: Path) -> ModuleType:
    # As when it is run as a script, it can import the files beside it.
    sys.path.insert(0, str(path.parent))
    name = f"{path.stem}_bot" if path.stem in sys.modules else path.stem
    spec = spec_from_file_location(name, path, loader=SourceFileLoader(name, str(path)))
    assert spec is not None and spec.loader is not None
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _import(name: str) -> ModuleType:
    sys.path.insert(0, str(Path.cwd()))
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if f"{name}.".startswith(f"{error.name}."):
            raise Fault(f"was not found: there is no module {name}, installed or in this folder") from None
        raise
