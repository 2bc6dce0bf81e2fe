"""Every effect, by its term."""

from typing import Final

from .against_cylindroids import AGAINST_CYLINDROIDS
from .board import OF_A_BOARD
from .planet import OF_THE_PLANET
from .world import OF_THE_WORLD

EFFECTS: Final = OF_A_BOARD | OF_THE_PLANET | AGAINST_CYLINDROIDS | OF_THE_WORLD
