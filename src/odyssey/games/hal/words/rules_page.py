"""The parts of the rules page that are made from the edition's ship and characters."""

from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.schema.edition import BOWMAN
from odyssey.games.hal.words.characters import ability_sentences
from odyssey.games.hal.words.grammar import capital, counted, listed
from odyssey.games.hal.words.names import door_name, space_name, system_name


def rules_words(rules: Ruleset) -> dict[str, str]:
    edition, ship = rules.edition, rules.edition.ship
    cards = edition.characters
    openings = [f"{turns} against {crew} crew" for crew, turns in edition.hal.opening_turns.items()]
    specialties = [f"{card.name}, {_specialty(card.specialty)}" for card in cards.values()]
    abilities = [(cards[one].name, " ".join(ability_sentences(edition, one))) for one in cards]
    closed = [door_name(door) for door in ship.door_ids() if door in ship.closed]
    wild = [card.name for card in cards.values() if card.all_repairs_wild]
    return {
        "lead": f"{cards[BOWMAN].first_name} {cards[BOWMAN].name}".strip(),
        "others": listed([card.name for one, card in cards.items() if one != BOWMAN], "or"),
        "openings": listed(openings),
        "space-count": str(len(ship.loop) + 1),
        "loop-count": str(len(ship.loop)),
        "doors": f"{counted(len(ship.door_ids()), 'door')}: {listed([door_name(door) for door in ship.door_ids()])}",
        "doors-at-first": f"every door is open{' but ' + listed(closed) if closed else ''}",
        "layout": " ".join(_layout(rules)),
        "own-draws": "".join(f" {sentence}" for sentence in _own_draws(rules)),
        "pod-draw": str(edition.draw_at("pod", True)),
        "lead-specialty": f"{cards[BOWMAN].name}'s specialty is {_specialty(cards[BOWMAN].specialty)}.",
        "wild-repairers": "".join(f" {name} uses every repair card as a wild." for name in wild),
        "specialties": "; ".join(specialties),
        "abilities": " ".join(f"{name}: “{text}”" for name, text in abilities if text) or "Nobody has an ability.",
    }


def _specialty(system: str) -> str:
    return system if system == "none" else system_name(system)


def _layout(rules: Ruleset) -> list[str]:
    ship = rules.edition.ship
    said = [
        f"The loop runs through {listed([space_name(rules, space) for space in ship.loop])}, and back to the start."
    ]
    for one, other in ship.shortcuts:
        said.append(f"A shortcut joins {space_name(rules, one)} and {space_name(rules, other)}.")
    for one, other in ship.walls:
        said.append(f"A wall parts {space_name(rules, one)} from {space_name(rules, other)}.")
    for one, other, door in ship.links():
        between = f"between {space_name(rules, one)} and {space_name(rules, other)}"
        said.append(f"{capital(door_name(door))} is {between}." if door else f"There is no door {between}.")
    return said


def _own_draws(rules: Ruleset) -> list[str]:
    edition, said = rules.edition, []
    for space in edition.ship.spaces:
        draw, without_comms = edition.draw_at(space, True), edition.draw_at(space, False)
        less = f", or {without_comms} while comms is terminated" if without_comms != draw else ""
        said.append(f"In this edition, the draw at {space_name(rules, space)} is {draw}{less}.")
    return said
