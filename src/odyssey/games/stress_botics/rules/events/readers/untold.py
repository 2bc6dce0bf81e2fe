"""An event gets its number and its sentence after it is read."""

from typing import Final

from odyssey.core.facts import Told

UNTOLD: Final[Told] = {"n": 0, "text": ""}
