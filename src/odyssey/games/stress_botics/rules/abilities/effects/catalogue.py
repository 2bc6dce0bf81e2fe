"""Every effect, by its term."""

from typing import Final

from odyssey.games.stress_botics.rules.abilities.effects.against_cylindroids import AGAINST_CYLINDROIDS
from odyssey.games.stress_botics.rules.abilities.effects.board import OF_A_BOARD
from odyssey.games.stress_botics.rules.abilities.effects.planet import OF_THE_PLANET
from odyssey.games.stress_botics.rules.abilities.effects.world import OF_THE_WORLD

EFFECTS: Final = OF_A_BOARD | OF_THE_PLANET | AGAINST_CYLINDROIDS | OF_THE_WORLD
