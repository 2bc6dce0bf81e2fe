"""The words on a character's card, made from its data."""

from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.schema.components import CharacterFacts
from odyssey.games.hal.schema.edition import BOWMAN, CharacterCard, HalEdition
from odyssey.games.hal.words.abilities import writer
from odyssey.games.hal.words.grammar import counted
from odyssey.games.hal.words.names import card_name


def character_facts(rules: Ruleset, character: str) -> CharacterFacts:
    card = rules.edition.characters[character]
    specialty = None if card.specialty == "none" else card.specialty
    specialty_text = _specialty_text(rules, card)
    sentences = ability_sentences(rules.edition, character) if rules.has_abilities else []
    ability = " ".join(sentences)
    has_house_specialty = specialty is not None and character != BOWMAN
    seats = [seat for seat in rules.crew_seats if rules.characters[seat].id == character]
    return {
        "name": card.name,
        "text": f"{specialty_text} {ability}".strip(),
        "rule": "7.3" if ability else "7.2" if has_house_specialty else "6.5",
        "house": bool(ability) or has_house_specialty,
        "first_name": card.first_name or None,
        "seat": seats[0] if seats else None,
        "specialty": specialty,
        "specialty_text": specialty_text,
        "ability": ability or None,
        "abilities": sentences,
        "by_hand": bool(card.text) and rules.has_abilities,
    }


def _specialty_text(rules: Ruleset, card: CharacterCard) -> str:
    repairs = []
    if card.specialty != "none":
        removed = counted(rules.specialty_repair, "malfunction")
        repairs.append(f"Each {card_name(f'repair-{card.specialty}')} removes {removed}.")
    if card.all_repairs_wild:
        repairs.append("Uses every repair card as a wild.")
    return " ".join(repairs) or "Has no repair specialty."


def ability_sentences(edition: HalEdition, character: str) -> list[str]:
    card = edition.characters[character]
    return writer(edition).card(card.abilities) + ([card.text] if card.text else [])


def face(rules: Ruleset, character: str) -> list[str]:
    return [_specialty_text(rules, rules.edition.characters[character]), *ability_sentences(rules.edition, character)]
