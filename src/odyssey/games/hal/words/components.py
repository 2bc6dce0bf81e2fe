"""The words on the board and the cards, for the edition in play."""

from typing import Final

from odyssey.games.hal.rules.pieces import cards
from odyssey.games.hal.rules.pieces.ship import CORE, NO_DOOR, POD, POD_BAY, SYSTEM_AT
from odyssey.games.hal.rules.ruleset import Ruleset
from odyssey.games.hal.schema.claims import BARE_VERBS
from odyssey.games.hal.schema.components import (
    CardFacts,
    ClaimChoice,
    ClaimForm,
    Components,
    DoorFacts,
    LinkFacts,
    SpaceFacts,
    SystemFacts,
    Thing,
)
from odyssey.games.hal.schema.ids import CREW_CARD_IDS, SYSTEM_IDS
from odyssey.games.hal.words.characters import character_facts
from odyssey.games.hal.words.grammar import capital, counted
from odyssey.games.hal.words.names import card_name, cost_of_losing, door_name, space_name, system_name

_OTHER_CARDS: Final = {
    "scan": ("Pick a crew member. They choose one of their cards, reveal it and discard it.", "5.4"),
    "target": ("Pick a crew member and name a card. If they have it, they reveal and discard one.", "5.5"),
    "lip-read": ("Cannot be played. While it is shown, the crew cannot talk or give cards. Cancel removes it.", "4.2"),
    "open": ("Trash it to open a closed door next to you, for good. Not from the pod.", "6.6"),
    "cancel": ("In the pod bay or the core: discard it, and one of HAL's shown cards.", "6.7"),
    "recover": ("At a picturephone: discard it, look through the crew's discards and take any one card.", "6.8"),
}


def describe_components(rules: Ruleset) -> Components:
    ship = rules.ship
    links: list[LinkFacts] = [
        {
            "between": [ship.space_ids[one], ship.space_ids[other]],
            "door": None if door == NO_DOOR else ship.door_ids[door],
        }
        for one, other, door in ship.links
    ]
    hals_cards = {card_id: _hal_card(rules, card) for card, card_id in enumerate(rules.hal_card_ids) if card_id}
    return {
        "loop": list(rules.edition.ship.loop),
        "spaces": {ship.space_ids[space]: _space(rules, space) for space in ship.spaces.members()},
        "links": links,
        "doors": {door: _door(rules, door, link["between"]) for link in links if (door := link["door"])},
        "systems": {system_id: _system(rules, system) for system, system_id in enumerate(SYSTEM_IDS)},
        "cards": hals_cards | {card_id: _crew_card(rules, card) for card, card_id in enumerate(CREW_CARD_IDS)},
        "characters": {character: character_facts(rules, character) for character in rules.edition.characters},
        "limits": {
            "hal_size": rules.hal_hand_size,
            "shown": rules.shown_cards,
            "hand_limit": rules.hand_limit,
            "disconnects_to_win": rules.disconnects_to_win,
            "opening_turns": rules.opening_turns,
        },
        "claims": _claims(rules),
    }


def _thing(name: str, text: str, rule: str, house: bool = False) -> Thing:
    return {"name": name, "text": text, "rule": rule, "house": house}


def _space(rules: Ruleset, space: int) -> SpaceFacts:
    kind = space_id = rules.ship.space_ids[space]
    system = None if SYSTEM_AT[space] == cards.NO_SYSTEM else SYSTEM_IDS[SYSTEM_AT[space]]
    draw, without_comms = rules.draws[space], rules.draws_without_comms[space]
    drawing = f"Draw {counted(draw, 'card')} here." if draw else "Nothing is drawn here without an ability."
    if without_comms != draw:
        drawing += f" While comms is terminated, draw {without_comms}."
    room = rules.ship.rooms[space]
    holds = f"It holds {'one crew member' if room == 1 else counted(room, 'crew member')}"
    drawing += f" {holds}." if room and space != POD else ""
    if space == POD:
        text, rule = f"Repair life support here. {holds}, who can only move and repair.", "2.3"
        text = f"{text} {drawing}" if draw else text
    elif space == POD_BAY:
        text, rule = f"The crew start here, and the pod lies outside. Cancel can be played here. {drawing}", "6.11"
    elif space == CORE:
        text, rule = (
            f"Disconnect HAL here with three logic cards in a row. Cancel can be played here. {drawing}",
            "6.11",
        )
    elif rules.ship.is_phone(space):
        kind, text, rule = "phone", f"{drawing} Recover can be played here.", "6.10"
    elif system is not None:
        kind, text, rule = "system", f"Repair {system_name(system)} here. {drawing}", "6.10"
    else:
        kind, text, rule = "plain", drawing, "6.11"
    name = capital(space_name(rules, space_id).removeprefix("the "))
    return {**_thing(name, text, rule, rule == "6.11"), "kind": kind, "system": system, "draw": draw}


def _door(rules: Ruleset, door: str, between: list[str]) -> DoorFacts:
    one, other = (space_name(rules, space) for space in between)
    text = f"Between {one} and {other}. HAL can close it once; an Open card reopens it."
    name = capital(door_name(door).removeprefix("the "))
    if door == "pod":
        return {**_thing(name, f"{text} It opens only from the pod bay.", "2.3"), "between": list(between)}
    return {**_thing(name, text, "2.2", house=True), "between": list(between)}


def _system(rules: Ruleset, system: int) -> SystemFacts:
    threshold = int(rules.thresholds[system])
    effect = cost_of_losing(rules, SYSTEM_IDS[system])
    text = f"Terminated at {counted(threshold, 'malfunction')}: {effect}."
    if system != cards.LIFE:
        text += " If gravity, memory and comms are all terminated at once, HAL wins."
    return {
        **_thing(capital(system_name(SYSTEM_IDS[system])), text, "2.4"),
        "space": rules.ship.space_ids[SYSTEM_AT.index(system)],
        "threshold": threshold,
        "effect": f"{capital(effect)}.",
    }


def _hal_card(rules: Ruleset, card: int) -> CardFacts:
    card_id = rules.hal_id(card)
    text, rule = _OTHER_CARDS.get(card_id, ("", ""))
    facts: CardFacts = {
        "name": card_name(card_id),
        "text": text,
        "rule": rule,
        "house": False,
        "deck": "hal",
        "kind": card_id,
        "count": rules.hal_cards.count(card),
        "count_house": not cards.is_door_card(card),
    }
    if cards.is_malfunction(card):
        text = f"Stays on {system_name(card_id)} until it is repaired. {rules.thresholds[card]} terminate the system."
        return {**facts, "text": text, "rule": "5.2", "kind": "malfunction", "system": card_id}
    if cards.is_door_card(card):
        door = rules.ship.door_ids[card - cards.DOOR_CARD]
        text = f"Closes {door_name(door)}, and is trashed."
        return {**facts, "text": text, "rule": "5.3", "kind": "door", "door": door}
    return facts


def _crew_card(rules: Ruleset, card: int) -> CardFacts:
    card_id = CREW_CARD_IDS[card]
    text, rule = _OTHER_CARDS.get(card_id, ("", ""))
    facts: CardFacts = {
        "name": card_name(card_id),
        "text": text,
        "rule": rule,
        "house": False,
        "deck": "crew",
        "kind": card_id,
        "count": rules.crew_cards.count(card),
        "count_house": not cards.LOGIC_CARDS.has(card) and card != cards.OPEN_CARD,
    }
    if cards.LOGIC_CARDS.has(card):
        text = f"In the core, trash three in a row to Disconnect. {rules.disconnects_to_win} Disconnects win."
        return {**facts, "text": text, "rule": "6.9", "kind": "logic", "number": card + 1}
    if card == cards.WILD_REPAIR:
        text = "On any system's space: removes one malfunction."
        return {**facts, "text": text, "rule": "6.5", "kind": "repair", "system": None}
    if cards.REPAIR_CARDS.has(card):
        system = SYSTEM_IDS[card - cards.REPAIR_CARD]
        place = "In the pod" if system == "life" else f"At {space_name(rules, system)}"
        text = f"{place}: removes one malfunction, or {rules.specialty_repair} if this is your specialty."
        return {**facts, "text": text, "rule": "6.5", "kind": "repair", "system": system}
    return facts


def _claims(rules: Ruleset) -> list[ClaimForm]:
    crew_cards = {card: card_name(card) for card in CREW_CARD_IDS}
    spaces = {space: space_name(rules, space) for space in rules.ship.space_ids if space}
    intentions = {verb: words for verb, words in BARE_VERBS.items() if verb not in ("move", "end", "done")}
    intentions |= {f"move {space}": f"move to {name}" for space, name in spaces.items()}
    return [
        _claim("have", "I have", "Say that you hold a card.", crew_cards),
        _claim("lack", "I do not have", "Say that you do not hold a card.", crew_cards),
        _claim("need", "I need", "Ask for a card.", crew_cards),
        _claim("meet", "Meet me at", "Ask for a meeting.", spaces),
        _claim("will", "I will", "Say what you mean to do.", intentions),
    ]


def _claim(kind: str, name: str, text: str, labels: dict[str, str]) -> ClaimForm:
    choices: list[ClaimChoice] = [{"id": one, "label": label, "say": f"{kind} {one}"} for one, label in labels.items()]
    thing = _thing(name, f"{text} Nobody checks it, and HAL hears it too.", "4.3", house=True)
    return {**thing, "kind": kind, "choices": choices}
