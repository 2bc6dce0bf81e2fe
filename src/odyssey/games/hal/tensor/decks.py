"""The kinds of card as columns of a tensor."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.schema.ids import CREW_CARD_IDS


@final
class Columns:
    """For things that the rules number with gaps, where an edition has fewer doors or spaces than it could."""

    def __init__(self, ids: list[str]) -> None:
        self.labels = [one for one in ids if one]
        self._columns = bytes([self.labels.index(one) if one else 0 for one in ids])

    def of(self, number: i64) -> i64:
        return self._columns[number]


@final
class Decks:
    def __init__(self, rules: Ruleset) -> None:
        self.hals = Columns(rules.hal_card_ids)
        self.hals_copies = [rules.hal_cards.count(rules.hal_card_ids.index(card)) for card in self.hals.labels]
        self.crews_copies = [rules.crew_cards.count(card) for card in range(len(CREW_CARD_IDS))]
