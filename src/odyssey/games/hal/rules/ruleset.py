"""An edition's numbers for one crew, worked out once."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.abilities.character import Character, character_from
from odyssey.games.hal.rules.pieces.cards import NO_SYSTEM, UNSEEN, UNSEEN_ID, hal_card_ids
from odyssey.games.hal.rules.pieces.packed import counters
from odyssey.games.hal.rules.pieces.ship import Ship
from odyssey.games.hal.schema.edition import HalEdition
from odyssey.games.hal.schema.ids import CREW_CARD_IDS, SYSTEM_IDS


@final
class Ruleset:
    def __init__(self, edition: HalEdition, crew: list[str], abilities: bool) -> None:
        self.edition = edition
        self.has_abilities = abilities
        self.ship = Ship(edition.ship)
        self.space_names: dict[str, str] = edition.ship.space_names()
        cast = [character_from(member, edition.characters[member], self.ship, abilities) for member in crew]
        self.characters: tuple[Character, ...] = (Character("hal", "HAL", NO_SYSTEM), *cast)
        """By seat. HAL's is a name and nothing more."""
        self.names: list[str] = [character.name for character in self.characters]
        self.players: i64 = len(self.characters)
        self.crew_seats: list[int] = list(range(1, len(self.characters)))

        self.hal_card_ids: list[str] = hal_card_ids(self.ship.door_ids)
        self.hal_cards: list[int] = _deck(self.hal_card_ids, edition.hal.cards.model_dump(by_alias=True))
        """HAL's whole deck, one item a card."""
        self.crew_cards: list[int] = _deck(CREW_CARD_IDS, edition.crew.cards.model_dump(by_alias=True))
        self.thresholds = counters([getattr(edition.thresholds, system) for system in SYSTEM_IDS])
        """By system: the malfunctions that terminate it."""
        self.draws = bytes([edition.draw_at(space, True) for space in self.ship.space_ids])
        """By space: the cards drawn there."""
        self.draws_without_comms = bytes([edition.draw_at(space, False) for space in self.ship.space_ids])

        self.opening_turns: i64 = {int(count): turns for count, turns in edition.hal.opening_turns.items()}[len(crew)]
        self.hal_hand_size: i64 = edition.hal.hand_size
        self.shown_cards: i64 = edition.hal.shown
        self.starting_hand: i64 = edition.crew.starting_hand
        self.hand_limit: i64 = edition.crew.hand_limit
        self.hand_limit_without_memory: i64 = edition.crew.hand_limit_without_memory
        self.move: i64 = edition.crew.move
        self.move_without_gravity: i64 = edition.crew.move_without_gravity
        self.phone_draw_without_comms: i64 = edition.crew.draw.phone_without_comms
        self.specialty_repair: i64 = edition.crew.specialty_repair
        self.disconnects_to_win: i64 = edition.crew.disconnects_to_win

    def hal_id(self, card: int) -> str:
        return UNSEEN_ID if card == UNSEEN else self.hal_card_ids[card]

    def hal_ids(self, cards: list[int]) -> list[str]:
        return [self.hal_id(card) for card in cards]


def _deck(card_ids: list[str], copies: dict[str, int]) -> list[int]:
    """One item a card. The kinds that the edition does not count come once each (3.7)."""
    return [card for card, card_id in enumerate(card_ids) if card_id for _ in range(copies.get(card_id, 1))]
