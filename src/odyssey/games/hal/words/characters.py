"""The words on a character's card, made from its data."""

from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.schema.components import CharacterFacts
from odyssey.games.hal.schema.edition import BOWMAN, CharacterCard
from odyssey.games.hal.words.grammar import counted
from odyssey.games.hal.words.names import card_name


def character_facts(rules: Ruleset, character: str) -> CharacterFacts:
    card = rules.edition.characters[character]
    specialty = None if card.specialty == "none" else card.specialty
    specialty_text = _specialty_text(rules, card)
    ability = ability_text(rules, character) if rules.has_abilities else ""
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
    }


def _specialty_text(rules: Ruleset, card: CharacterCard) -> str:
    repairs = []
    if card.specialty != "none":
        removed = counted(rules.specialty_repair, "malfunction")
        repairs.append(f"Each {card_name(f'repair-{card.specialty}')} removes {removed}.")
    if card.all_repairs_wild:
        repairs.append("Uses every repair card as a wild.")
    return " ".join(repairs) or "Has no repair specialty."


def ability_text(rules: Ruleset, character: str) -> str:
    card = rules.edition.characters[character]
    sentences = {
        f"Draws {counted(card.bay_and_core_draw, 'card')} in the pod bay or the core.": card.bay_and_core_draw > 0,
        f"Moves {counted(card.extra_move, 'space')} further.": card.extra_move > 0,
        f"Draws {counted(card.extra_draw, 'more card')}, then discards any one.": card.extra_draw > 0,
        "May ask a teammate for a card in place of giving one.": card.may_ask,
        "May Cancel anywhere but in the pod.": card.cancels_anywhere,
    }
    return " ".join([sentence for sentence, applies in sentences.items() if applies])
