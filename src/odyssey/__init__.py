"""Odyssey Table: a referee, teacher and opponent for two board games.

The names in `__all__` are the public API, as `docs/python.md` describes them. Every subpackage but
`odyssey.gymnasium`, `odyssey.pettingzoo` and `odyssey.openspiel` is private and may change in any release.

>>> import odyssey
>>> game = odyssey.load("2001", players=4)
>>> game.new_state(seed=7).to_act()
[0]
"""

from importlib import import_module as _import_module
from types import ModuleType as _ModuleType

from odyssey._version import __version__
from odyssey.bots.roster import bot
from odyssey.core.errors import IllegalAction, InvalidInput
from odyssey.core.registry import load

__all__ = ["IllegalAction", "InvalidInput", "__version__", "bot", "load"]


def __getattr__(name: str) -> _ModuleType:
    """These are imported on first use, since each needs an extra."""
    if name in ("gymnasium", "pettingzoo"):
        return _import_module(f"odyssey.{name}")
    raise AttributeError(f"module 'odyssey' has no attribute {name!r}")
