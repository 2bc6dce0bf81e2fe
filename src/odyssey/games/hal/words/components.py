"""What a board needs that is public and never changes. Each thing has its `name`, its `text`, the number of its `rule`
and `house`, which is true where some of that text is a house rule.

    loop         the spaces of the loop, in order; the pod lies outside the pod bay
    spaces       {id: {kind, system, draw, ...}}
    links        [{between, door}]: neighbouring spaces, and their door or null
    doors        {id: {between, ...}}
    systems      {id: {space, threshold, effect, ...}}
    cards        {id: {deck ("hal" or "crew"), kind, count, count_house, ...}}, and number, system or door if it has one
    characters   {id: {seat (or null), specialty, specialty_text, ability, ...}}
    limits       {hal_size, shown, hand_limit, disconnects_to_win, opening_turns}
    claims       [{kind, name, choices: [{id, label, say}], ...}]: send `say` as talk. "Poole, " before it addresses it
"""

from odyssey.core.json_types import Json
from odyssey.games.hal.edition import BOWMAN, HalEdition
from odyssey.games.hal.rules import cards, ship
from odyssey.games.hal.rules.cards import CREW_CARD_IDS, HAL_CARD_IDS, SYSTEM_IDS, SYSTEM_NAMES
from odyssey.games.hal.rules.events import termination_effect
from odyssey.games.hal.rules.ruleset import Character, Ruleset
from odyssey.games.hal.rules.ship import DOOR_IDS, DOOR_NAMES, SPACE_IDS, SPACE_NAMES
from odyssey.games.hal.rules.talk import BARE_VERBS
from odyssey.games.hal.rules.wording import capital, counted

_OTHER_CARDS = {
    "scan": ("Pick a crew member. They choose one of their cards, reveal it and discard it.", "5.4"),
    "target": ("Pick a crew member and name a card. If they have it, they reveal and discard one.", "5.5"),
    "lip-read": ("Cannot be played. While it is shown, the crew cannot talk or give cards. Cancel removes it.", "4.2"),
    "open": ("Trash it to open a closed door next to you, for good. Not from the pod.", "6.6"),
    "cancel": ("In the pod bay or the core: discard it, and one of HAL's shown cards.", "6.7"),
    "recover": ("At a picturephone: discard it, look through the crew's discards and take any one card.", "6.8"),
}


def describe_components(edition: HalEdition, rules: Ruleset, abilities: bool) -> Json:
    links = [
        {"between": [SPACE_IDS[one], SPACE_IDS[other]], "door": None if door == ship.NO_DOOR else DOOR_IDS[door]}
        for one, other, door in rules.links
    ]
    return {
        "loop": list(edition.ship.loop),
        "spaces": {space_id: _space(rules, space) for space, space_id in enumerate(SPACE_IDS)},
        "links": links,
        "doors": {DOOR_IDS[link[2]]: _door(*link) for link in rules.links if link[2] != ship.NO_DOOR},
        "systems": {system_id: _system(rules, system) for system, system_id in enumerate(SYSTEM_IDS)},
        "cards": {
            **{card_id: _hal_card(rules, card) for card, card_id in enumerate(HAL_CARD_IDS)},
            **{card_id: _crew_card(rules, card) for card, card_id in enumerate(CREW_CARD_IDS)},
        },
        "characters": {
            character_id: _character(rules, card.for_play(character_id, abilities))
            for character_id, card in edition.characters.items()
        },
        "limits": {
            "hal_size": rules.hal_hand_size,
            "shown": rules.shown_cards,
            "hand_limit": rules.hand_limit,
            "disconnects_to_win": rules.disconnects_to_win,
            "opening_turns": rules.opening_turns,
        },
        "claims": _claims(),
    }


def _thing(name: str, text: str, rule: str, house: bool = False, **more: object) -> Json:
    return {"name": name, "text": text, "rule": rule, "house": house, **more}


def _space(rules: Ruleset, space: int) -> Json:
    system = ship.SYSTEM_AT[space]
    draw = rules.draws[space]
    drawing = f"Draw {counted(draw, 'card')} here." if draw else "Nothing is drawn here."
    kind = SPACE_IDS[space]
    if space == ship.POD:
        text, rule = "Repair life support here. It holds one crew member, who can only move and repair.", "2.3"
    elif space == ship.POD_BAY:
        text, rule = f"The crew start here, and the pod lies outside. Cancel can be played here. {drawing}", "6.11"
    elif space == ship.CORE:
        text, rule = f"Disconnect HAL here with three logic cards in a row, or play Cancel. {drawing}", "6.11"
    elif ship.is_phone(space):
        fewer = f"While comms is terminated, draw {rules.phone_draw_without_comms}."
        kind, text, rule = "phone", f"{drawing} {fewer} Recover can be played here.", "6.10"
    else:
        kind, text, rule = "system", f"Repair {SYSTEM_NAMES[system]} here. {drawing}", "6.10"
    system_id = None if system == ship.NO_SYSTEM else SYSTEM_IDS[system]
    name = capital(SPACE_NAMES[space].removeprefix("the "))
    return _thing(name, text, rule, rule == "6.11", kind=kind, system=system_id, draw=draw)


def _door(one: int, other: int, door: int) -> Json:
    text = f"Between {SPACE_NAMES[one]} and {SPACE_NAMES[other]}. HAL can close it once; an Open card reopens it."
    name = capital(DOOR_NAMES[door].removeprefix("the "))
    if other == ship.POD:
        return _thing(name, f"{text} It opens only from the pod bay.", "2.3", between=["pod-bay", "pod"])
    return _thing(name, text, "2.2", True, between=[SPACE_IDS[one], SPACE_IDS[other]])


def _system(rules: Ruleset, system: int) -> Json:
    threshold = rules.thresholds[system]
    effect = "HAL wins" if system == cards.LIFE else termination_effect(rules, system).removeprefix(": ")
    text = f"Terminated at {counted(threshold, 'malfunction')}: {effect}."
    if system != cards.LIFE:
        text += " If gravity, memory and comms are all terminated at once, HAL wins."
    space = SPACE_IDS[ship.SYSTEM_AT.index(system)]
    name = capital(SYSTEM_NAMES[system])
    return _thing(name, text, "2.4", space=space, threshold=threshold, effect=f"{capital(effect)}.")


def _hal_card(rules: Ruleset, card: int) -> Json:
    name = cards.HAL_CARD_NAMES[card]
    is_door = cards.DOOR_CARD <= card < cards.SCAN
    facts: Json = {"deck": "hal", "count": rules.hal_cards.count(card), "count_house": not is_door}
    if card < cards.SYSTEM_COUNT:
        text = f"Stays on {SYSTEM_NAMES[card]} until it is repaired. {rules.thresholds[card]} terminate the system."
        return _thing(name, text, "5.2", False, **facts, kind="malfunction", system=SYSTEM_IDS[card])
    if is_door:
        door = card - cards.DOOR_CARD
        text = f"Closes {DOOR_NAMES[door]}, and is trashed."
        return _thing(name, text, "5.3", False, **facts, kind="door", door=DOOR_IDS[door])
    return _thing(name, *_OTHER_CARDS[HAL_CARD_IDS[card]], False, **facts, kind=HAL_CARD_IDS[card])


def _crew_card(rules: Ruleset, card: int) -> Json:
    name = cards.CREW_CARD_NAMES[card]
    is_stated = card < cards.LOGIC_COUNT or card == cards.OPEN_CARD
    facts: Json = {"deck": "crew", "count": rules.crew_cards.count(card), "count_house": not is_stated}
    if card < cards.LOGIC_COUNT:
        text = f"In the core, trash three in a row to Disconnect. {rules.disconnects_to_win} Disconnects win."
        return _thing(name, text, "6.9", False, **facts, kind="logic", number=card + 1)
    if card == cards.WILD_REPAIR:
        text = "On any system's space: removes one malfunction."
        return _thing(name, text, "6.5", False, **facts, kind="repair", system=None)
    if card < cards.WILD_REPAIR:
        system = card - cards.REPAIR_CARD
        place = "In the pod" if system == cards.LIFE else f"At {capital(SYSTEM_NAMES[system])}"
        text = f"{place}: removes one malfunction, or {rules.specialty_repair} if this is your specialty."
        return _thing(name, text, "6.5", False, **facts, kind="repair", system=SYSTEM_IDS[system])
    return _thing(name, *_OTHER_CARDS[CREW_CARD_IDS[card]], False, **facts, kind=CREW_CARD_IDS[card])


def _character(rules: Ruleset, character: Character) -> Json:
    repairs = []
    if character.specialty != ship.NO_SYSTEM:
        card = cards.CREW_CARD_NAMES[cards.REPAIR_CARD + character.specialty]
        repairs.append(f"Each {card} removes {counted(rules.specialty_repair, 'malfunction')}.")
    if character.all_repairs_wild:
        repairs.append("Uses every repair card as a wild.")
    specialty_text = " ".join(repairs) or "Has no repair specialty."
    ability = _ability(character)
    has_house_specialty = character.specialty != ship.NO_SYSTEM and character.id != BOWMAN
    seats = [seat for seat, seated in enumerate(rules.characters) if seat and seated.id == character.id]
    return _thing(
        character.name,
        f"{specialty_text} {ability}".strip(),
        "7.3" if ability else "7.2" if has_house_specialty else "6.5",
        bool(ability) or has_house_specialty,
        seat=seats[0] if seats else None,
        specialty=None if character.specialty == ship.NO_SYSTEM else SYSTEM_IDS[character.specialty],
        specialty_text=specialty_text,
        ability=ability or None,
    )


def _ability(character: Character) -> str:
    idle_draw = character.bay_and_core_draw
    sentences = {
        f"Draws {counted(idle_draw, 'card')} in the pod bay or the core.": idle_draw,
        f"Moves {counted(character.extra_move, 'space')} further.": character.extra_move,
        f"Draws {counted(character.extra_draw, 'more card')}, then discards any one.": character.extra_draw,
        "May ask a teammate for a card in place of giving one.": character.may_ask,
        "May Cancel anywhere but in the pod.": character.cancels_anywhere,
    }
    return " ".join(sentence for sentence, applies in sentences.items() if applies)


def _claims() -> list[Json]:
    crew_cards = dict(zip(CREW_CARD_IDS, cards.CREW_CARD_NAMES, strict=True))
    spaces = dict(zip(SPACE_IDS, SPACE_NAMES, strict=True))
    intentions = {verb: words for verb, words in BARE_VERBS.items() if verb not in ("move", "end", "done")}
    intentions |= {f"move {space}": f"move to {name}" for space, name in spaces.items()}
    forms = [
        ("have", "I have", "Say that you hold a card.", crew_cards),
        ("lack", "I do not have", "Say that you do not hold a card.", crew_cards),
        ("need", "I need", "Ask for a card.", crew_cards),
        ("meet", "Meet me at", "Ask for a meeting.", spaces),
        ("will", "I will", "Say what you mean to do.", intentions),
    ]
    return [
        _thing(
            name,
            f"{text} Nobody checks it, and HAL hears it too.",
            "4.3",
            True,
            kind=kind,
            choices=[{"id": one_id, "label": label, "say": f"{kind} {one_id}"} for one_id, label in choices.items()],
        )
        for kind, name, text, choices in forms
    ]
