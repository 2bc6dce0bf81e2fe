"""A seat's specialty (6.5) and abilities (7.3)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.numbers import NUMBER_IDS, Number
from odyssey.games.hal.rules.pieces.cards import NO_SYSTEM
from odyssey.games.hal.rules.pieces.ship import CORE, POD_BAY, Ship
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.schema.edition import CharacterCard
from odyssey.games.hal.schema.ids import MOST_SPACES, SYSTEM_IDS


@final
class Character:
    def __init__(self, id: str, name: str, specialty: i64) -> None:
        self.id = id
        self.name = name
        self.specialty = specialty
        self.changes: list[int] = [0] * (len(NUMBER_IDS) * MOST_SPACES)
        self.waivers: list[Why] = []
        self.sifts = False

    def change(self, number: i64, space: i64) -> i64:
        return self.changes[number * MOST_SPACES + space]


def character_from(id: str, card: CharacterCard, ship: Ship, abilities: bool) -> Character:
    character = Character(id, card.name, NO_SYSTEM if card.specialty == "none" else SYSTEM_IDS.index(card.specialty))
    if card.all_repairs_wild:
        character.waivers.append(Why.WRONG_REPAIR)
    if abilities:
        for space in range(MOST_SPACES):
            character.changes[Number.MOVE * MOST_SPACES + space] = card.extra_move
            character.changes[Number.EXTRA_DRAW * MOST_SPACES + space] = card.extra_draw
        for space in (POD_BAY, CORE):
            character.changes[Number.DRAW * MOST_SPACES + space] = card.bay_and_core_draw
        character.sifts = card.extra_draw > 0
        character.waivers += [Why.CANNOT_ASK] * card.may_ask + [Why.NOT_IN_BAY_OR_CORE] * card.cancels_anywhere
    return character
