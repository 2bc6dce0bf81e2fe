"""An edition of Stress Botics."""

from collections.abc import Iterator

from odyssey.core.editions.model import Problem

from .edition_problems import problems
from .sections import Sections


class StressBoticsEdition(Sections):
    def problems(self) -> Iterator[Problem]:
        return problems(self)
