"""An edition of Stress Botics."""

from collections.abc import Iterator

from odyssey.core.editions.model import Problem
from odyssey.core.json_types import Json
from odyssey.games.stress_botics.schema import released
from odyssey.games.stress_botics.schema.edition_problems import problems
from odyssey.games.stress_botics.schema.ids import copy_ids
from odyssey.games.stress_botics.schema.sections import Sections

_WITH_COPIES = ("items", "boxes", "cards", "events", "ai_cards", "hatches")


class StressBoticsEdition(Sections):
    @classmethod
    def upgrade(cls, data: Json) -> Iterator[Problem]:
        return released.upgrade(data)

    @classmethod
    def remove_released(cls, data: Json, key: list[str]) -> bool:
        return released.remove(data, key)

    def problems(self) -> Iterator[Problem]:
        return problems(self)

    def with_every_copy(self) -> "StressBoticsEdition":
        """The same edition, in which each copy of a card has an id of its own."""
        return self.model_copy(
            update={
                table: {one: card for name, card in getattr(self, table).items() for one in copy_ids(name, card.copies)}
                for table in _WITH_COPIES
            }
        )
