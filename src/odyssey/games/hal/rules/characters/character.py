"""A seat's card (7.1): its specialty (6.5, 7.2), its abilities (7.3), and any text to resolve by hand (7.5)."""

from typing import final

from mypy_extensions import i64

from odyssey.core.abilities.ability import Ability, abilities_of
from odyssey.games.hal.rules.characters.script import Script
from odyssey.games.hal.rules.pieces.cards import NO_SYSTEM
from odyssey.games.hal.schema.edition import CharacterCard
from odyssey.games.hal.schema.ids import SYSTEM_IDS
from odyssey.games.hal.schema.language import VOCABULARY
from odyssey.games.hal.schema.released import is_released


@final
class Character:
    def __init__(self, id: str, name: str, specialty: i64) -> None:
        self.id = id
        self.name = name
        self.specialty = specialty
        self.abilities: list[Ability] = []
        self.scripts: list[Script] = []
        """One for each ability."""
        self.is_usual = True
        """Whether every ability is of the few kinds that the built-in characters have."""


def character_from(id: str, card: CharacterCard, has_abilities: bool) -> Character:
    character = Character(id, card.name, NO_SYSTEM if card.specialty == "none" else SYSTEM_IDS.index(card.specialty))
    if has_abilities:
        character.abilities = abilities_of(id, card.abilities, VOCABULARY, by_hand=bool(card.text))
        character.is_usual = all(is_released(ability.data) for ability in character.abilities)
    if card.all_repairs_wild:
        place = len(character.abilities)
        character.abilities.append(Ability(id, place, {"waive": ["wrong-repair-card"]}, VOCABULARY))
    character.scripts = [Script(ability, place) for place, ability in enumerate(character.abilities)]
    return character
