"""What a board needs that is public and never changes, with a name and a text for each thing."""

from collections.abc import Hashable
from functools import cache
from typing import TypeVar, cast

from pydantic import BaseModel, TypeAdapter

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.pieces.console import COLUMNS, ROWS
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.schema import components as faces
from odyssey.games.stress_botics.schema.ids import ACTION_IDS, LETTER_IDS, SEAT_NAMES, SHIP_IDS, STRESSES_IDS, TERM_IDS
from odyssey.games.stress_botics.words import cards
from odyssey.games.stress_botics.words.abilities import box_text, item_text, text_on
from odyssey.games.stress_botics.words.behaviour import behaviour_text, lock_text
from odyssey.games.stress_botics.words.cards import capital, cost_text, gain_text, listed, offer_text, sentence
from odyssey.games.stress_botics.words.names import CAPTIVE_WORDS, TERM_WORDS, Wording, counted

FaceT = TypeVar("FaceT")
_TURN_ORDERS = {
    "most-stress": "most stress first",
    "least-stress": "least stress first",
    "fewest-points": "fewest points first",
    "rotate": "rotates each round",
    "unchanged": "never changes",
}


def components(say: Wording) -> faces.Components:
    rules, edition = say.rules, say.edition
    places = rules.place_ids
    return {
        "variant": "base" if rules.base else "odyssey",
        "seats": SEAT_NAMES[: rules.players],
        "places": {places[place]: _place(say, place) for place in range(T.PLACES) if _in_play(rules, place)},
        "pathways": [[places[one], places[other]] for one, other in rules.planet.pathways],
        "locks": [[places[one], places[other]] for one, other in rules.planet.tunnel_ends],
        "barriers": {name: _lock(say, number) for number, name in enumerate(rules.lock_ids)},
        "board_rules": {
            name: _thing(rule.name, text_on(rules, rule), "15.1") for name, rule in edition.board_rules.items()
        },
        "turn_order": _TURN_ORDERS[rules.turn_order],
        "core": {"sides": {"A": _as(faces.CoreSide, edition.core.a), "B": _as(faces.CoreSide, edition.core.b)}},
        "vaults": {name: _vault(rules, number) for number, name in enumerate(rules.vault_ids)},
        "ships": {name: _ship(rules, number) for number, name in enumerate(SHIP_IDS)},
        "objectives": {name: _objective(rules, number) for number, name in enumerate(rules.objective_ids)},
        "secondaries": {name: _secondary(rules, number) for number, name in enumerate(rules.secondary_ids)},
        "cards": {name: _card(rules, number) for number, name in enumerate(rules.card_ids)},
        "events": {
            name: _as(
                faces.EventFace,
                edition.events[name],
                text=text_on(rules, edition.events[name], cards.event_text(say, card)),
                rule="4.1",
            )
            for name, card in zip(rules.event_ids, rules.events, strict=True)
        },
        "ai_cards": {
            name: _as(
                faces.AiCardFace,
                edition.ai_cards[name],
                text=text_on(rules, edition.ai_cards[name], cards.ai_text(card)),
                rule="11.12",
            )
            for name, card in zip(rules.ai_ids, rules.ai_cards, strict=True)
        },
        "hatches": {
            name: _as(faces.HatchFace, edition.hatches[name], text=cards.hatch_text(hatch), rule="8.5")
            for name, hatch in zip(rules.hatch_ids, rules.hatches, strict=True)
        },
        "boxes": {
            name: _as(faces.BoxFace, edition.boxes[name], text=box_text(rules, number), rule="9.2")
            for number, name in enumerate(rules.box_ids)
        },
        "items": {
            name: _as(faces.ItemFace, edition.items[name], text=item_text(say, number), rule="3.11")
            for number, name in enumerate(rules.item_ids)
        },
        "actions": _actions(rules),
        "cylindroids": _cylindroids(rules),
        "terms": {name: _term(rules, term) for term, name in enumerate(TERM_IDS)},
        "numbers": _numbers(rules),
    }


def _numbers(rules: Ruleset) -> faces.Numbers:
    edition = rules.edition
    return {
        "betabot": _as(
            faces.BetabotNumbers, edition.betabot, item_slots=rules.item_slots, battery_room=rules.battery_room
        ),
        "alphabot": _as(
            faces.AlphabotNumbers,
            edition.alphabot,
            tracks=dict(zip(TERM_IDS, rules.her_tracks, strict=False)),
            discount=rules.her_discount,
            rewards={
                TERM_IDS[colour]: [
                    cards.reward_text(rules.her_rewards[colour][space], rules.her_points[colour][space])
                    for space in range(rules.her_tracks[colour])
                ]
                for colour in range(T.CUBES)
            },
        ),
        "deliveries": _as(faces.DeliveryNumbers, edition.deliveries, missed_stress=rules.missed_stress),
        "scoring": _as(faces.ScoringNumbers, edition.scoring),
        "belt": _as(faces.BeltNumbers, edition.belt, length=len(rules.belt)),
        "elite": _as(faces.EliteNumbers, edition.elite),
        "item_board": _as(faces.ItemBoardNumbers, edition.item_board),
    }


_adapter = cache(TypeAdapter)


def _as(face: type[FaceT], section: BaseModel, **more: object) -> FaceT:
    """The fields of a section of the edition that a face declares. One that it lacks is an error."""
    return cast(FaceT, _adapter(cast(Hashable, face)).validate_python(section.model_dump(mode="json") | more))


def _thing(name: str, text: str, rule: str) -> faces.Thing:
    return {"name": name, "text": text, "rule": rule}


def _in_play(rules: Ruleset, place: int) -> bool:
    return not rules.base or place not in (T.TUNNEL + 1, T.CONTROL, T.SERVER)


def _place(say: Wording, place: int) -> faces.PlaceFace:
    rules = say.rules
    kind, rule, text = _place_text(rules, place)
    sector = rules.planet.sectors[place] if place < T.CONSOLE else T.NONE
    face: faces.PlaceFace = {
        "name": capital(say.places[place].removeprefix("the ")),
        "text": text,
        "rule": rule,
        "kind": kind,
        "room": None,
        "sector": None if sector == T.NONE else sector + 1,
    }
    if T.VAULT <= place < T.CONSOLE:
        face["position"], face["room"] = (place - T.VAULT) % 3 + 1, rules.vaults[place - T.VAULT].room
    elif T.CONSOLE <= place <= T.HATCH:
        face["row"], face["column"], face["room"] = ROWS[place - T.CONSOLE], COLUMNS[place - T.CONSOLE], T.COMBAT_ROOM
    return face


def _place_text(rules: Ruleset, place: int) -> tuple[faces.PlaceKind, str, str]:
    if place == T.CORE:
        offers = "; or ".join(offer_text(offer) for offer in rules.core_offers) or "nothing"
        return (
            "core",
            "2.3",
            (
                f"Mine takes {rules.core_yield} of its lava. Once that is gone it flips. "
                f"Mine: {gain_text(rules.core_mine)}. Connect: {offers}. "
                f"Forcing a way out does {rules.core_damage[0]} damage, or {rules.core_damage[1]} once flipped."
            ),
        )
    if place < T.MANUAL:
        return "main", "2.6", "Alphabot walks through the six main vaults in turn. Hers is played on the console."
    if place < T.AUTOMATIC:
        return (
            "manual",
            "10.1",
            f"Ending a move here costs {rules.manual_stress} stress. A boosted Connect then delivers.",
        )
    if place < T.TUNNEL:
        return (
            "automatic",
            "10.1",
            (f"Ending a move here costs {rules.automatic_stress} stress, and delivers at once or not at all."),
        )
    if place < T.VAULT:
        return (
            "tunnel",
            "8.4",
            "Mine takes one of the resources here. Taking the last opens the way to the next sector.",
        )
    if place < T.CONSOLE and rules.vaults[place - T.VAULT].extracts:
        return "extraction", "8.2", "Mine gives what the tile shows for the pressure, unless a cylindroid is here."
    if place < T.CONSOLE:
        sells = " or buys an advanced item" if rules.vaults[place - T.VAULT].sells_items else ""
        return "production", "9.2", f"Connect produces what the tile offers{sells}, unless a cylindroid is here."
    if place < T.ENTRY:
        return "combat", "2.6", "Holds four things: betabots, cylindroids or boxes."
    if place < T.HATCH:
        way = ("a side vault", "the next main vault", "the core", "the previous main vault")[place - T.ENTRY]
        return "entry", "7.3", f"You arrive here from {way}. No cylindroid can stand here."
    if place == T.HATCH:
        return (
            "hatch",
            "8.5",
            "Work it from on top or next to it, while it is open and not under Alphabot or the elite.",
        )
    if place == T.CONTROL:
        return "hull", "11.3", "Resolve an AI card, steer her, repair her, or equip the standby item."
    return "hull", "11.5", "Equip one of her four items, or draw an action card of your choice."


def _lock(say: Wording, number: int) -> faces.LockFace:
    name = say.rules.lock_ids[number]
    lock = say.edition.locks[name]
    return {**_thing("Locked", lock_text(say, name), "2.8"), "places": list(lock.places), "pathways": lock.pathways}


def _vault(rules: Ruleset, number: int) -> faces.VaultFace:
    vault, data = rules.vaults[number], rules.edition.vaults[rules.vault_ids[number]]

    def side(which: int) -> faces.VaultSideFace:
        return {
            "yields": [{"gain": gain.to_json(), "text": sentence(gain_text(gain))} for gain in vault.yields[which]],
            "offers": [
                {"cost": offer.cost.to_json(), "gain": offer.gain.to_json(), "text": sentence(offer_text(offer))}
                for offer in vault.offers[which]
            ],
        }

    text = (
        f"Events leave up to {cost_text(vault.pictures)} here, free to pick up. With all of it there, the tile flips."
    )
    return {
        **_thing(data.name, text, "4.5"),
        "colour": data.colour,
        "sells_items": data.sells_items,
        "pictures": vault.pictures.to_json(),
        "front": side(0),
        "back": side(1),
    }


def _ship(rules: Ruleset, number: int) -> faces.ShipFace:
    ship = rules.ships[number]
    letters: dict[str, faces.LetterFace] = {
        letter: {
            "step": step,
            "limit": limit,
            "stresses": STRESSES_IDS[who],
            "text": (
                f"Stress limit {limit}. "
                f"Delivering here gives {rules.marker_stress} stress to {cards.STRESSES_WORDS[who]}."
            ),
        }
        for letter, step, limit, who in zip(LETTER_IDS, ship.steps, ship.limits, ship.stresses, strict=True)
    }
    text = (
        f"Has {counted(ship.demands, 'demand')}. "
        f"If it leaves with one open, everyone gains {rules.missed_stress} stress."
    )
    return {
        **_thing(SHIP_IDS[number].title(), text, "10.2"),
        "length": ship.length,
        "demands": ship.demands,
        "letters": letters,
    }


def _objective(rules: Ruleset, number: int) -> faces.ObjectiveFace:
    data, texts = rules.edition.objectives[rules.objective_ids[number]], cards.objective_lines(rules.objectives[number])
    return {
        **_thing(data.name, " ".join(texts), "10.4"),
        "ship": data.ship,
        "lines": [_as(faces.ObjectiveLineFace, line, text=text) for line, text in zip(data.lines, texts, strict=True)],
        "most": sum(line.up_to * line.points for line in data.lines),
    }


def _secondary(rules: Ruleset, number: int) -> faces.SecondaryFace:
    secondary = rules.secondaries[number]
    parts: list[faces.SecondaryPartFace] = [
        {"needs": needs.to_json(), "points": points, "text": f"{cost_text(needs)}: {counted(points, 'point')}."}
        for needs, points in zip(secondary.needs, secondary.points, strict=True)
    ]
    text = (
        f"{parts[0]['text']} {parts[1]['text']} "
        f"Both: {rules.both_parts} more. Each part needs an unused delivery marker."
    )
    return {**_thing(rules.edition.secondaries[rules.secondary_ids[number]].name, text, "13.3"), "parts": parts}


def _card(rules: Ruleset, number: int) -> faces.CardFace:
    card = rules.cards[number]
    colour = rules.boost_colours[card.action]
    if card.boosted:
        battery, boost = None, "Boosted for free."
    elif colour == T.NONE:
        battery, boost = "any", "Boost with any battery."
    else:
        battery, boost = TERM_IDS[colour], f"Boost with a {TERM_IDS[colour]} battery."
    text = text_on(rules, rules.edition.cards[rules.card_ids[number]], f"{boost} {sentence(cards.keep_text(card))}")
    return {
        **_thing(cards.card_name(card), text, "5.1"),
        "action": ACTION_IDS[card.action],
        "boosted": card.boosted,
        "battery": battery,
        "keep": [cost.to_json() for cost in card.keep],
    }


def _actions(rules: Ruleset) -> dict[str, faces.Thing]:
    connect = (
        "Produce, activate an item, arm or disarm an explosive, open a box, or work a hatch. "
        "Boosted: twice, or deliver."
    )
    actions = {
        "move": _thing("Move", "Move up to your speed. Boosted: twice.", "7.1"),
        "mine": _thing(
            "Mine", "Extract from a vault, the core, a tunnel or the hatch. Boosted: twice, or attack.", "8.1"
        ),
        "connect": _thing(
            "Connect", connect + (" By Alphabot, use her control or server." if rules.base else ""), "9.1"
        ),
        "interact": _thing(
            "Interact", "On or next to Alphabot, use her control or her server. Boosted: twice.", "11.1"
        ),
    }
    return {name: actions[name] for name in ACTION_IDS[: rules.action_decks]}


def _cylindroids(rules: Ruleset) -> dict[str, faces.Thing]:
    def beaten(colour: int) -> str:
        doing, scraps = rules.captive_actions[colour], [gain_text(gain) for gain in rules.scrap[colour]]
        gives = f"{rules.laser} damage to a betabot on your space" if doing == T.ZAP else CAPTIVE_WORDS[doing]
        return f"As a captive: {gives}. Scrapped: {listed(scraps, 'or')}."

    def face(name: str, kind: int, more: str, rule: str) -> faces.Thing:
        return _thing(name, f"In phase 5 it {behaviour_text(rules, kind)}. {more}", rule)

    elite = (
        f"It blocks the hatch. Each attack on it takes off {rules.elite_calm} stress. "
        f"After {counted(rules.elite_hits, 'attack')} it falls: {gain_text(rules.elite_reward)}."
    )
    kinds = rules.edition.cylindroids
    return {
        "red": face(kinds.red.name or "Red explosive", T.RED, beaten(T.RED), "8.8"),
        "yellow": face(kinds.yellow.name or "Yellow cylindroid", T.YELLOW, beaten(T.YELLOW), "8.8"),
        "purple": face(kinds.purple.name or "Purple laser", T.PURPLE, beaten(T.PURPLE), "8.8"),
        "armed": face("Armed explosive", T.ARMED, "If attacked, it blows up on the attacker.", "12.2"),
        "box": _thing("Box", "Connect opens it, from on or next to its space, for a box card.", "9.2"),
        "elite": face("The elite", T.ELITE, elite, "12.3"),
    }


def _term(rules: Ruleset, term: int) -> faces.TermFace:
    name = capital(TERM_WORDS[term])
    if term < T.RESOURCES:
        notes = {T.LAVA: " It melts all that shares its tank but exomatter.", T.EXO: " Lava does not melt it."}
        note = " It goes in the hazard tank." if term >= T.GAS else notes.get(term, "")
        return {**_thing(name, f"Takes {counted(rules.bulk[term], 'space')}.{note}", "3.2"), "size": rules.bulk[term]}
    other = _other_term(rules, term, name)
    return {"name": other["name"], "text": other["text"], "rule": other["rule"]}


def _other_term(rules: Ruleset, term: int, name: str) -> faces.Thing:
    if term < T.GOODS:
        return _thing(name, "Batteries on the track give more cards and speed, and pay for boosts.", "3.7")
    return {
        T.ANY_CUBE: _thing("Any cube", "Carbon, titanium or silicon, as you choose.", "3.1"),
        T.ANY_BATTERY: _thing("Any battery", "A battery of the colour that you choose.", "3.7"),
        T.ANY_RESOURCE: _thing("Any resource", "A resource of the kind that you choose.", "3.1"),
        T.CARDS: _thing(name, "The top card of a deck of your choice.", "5.1"),
        T.SHIELDS: _thing(
            "Shields", f"They cover batteries, and every {rules.shields_per_point} score a point.", "3.8"
        ),
        T.CALM: _thing("Less stress", "Lose this much stress, down to 0.", "1.3"),
        T.STRESS: _thing(name, "Negative points, but an earlier place in turn order.", "1.3"),
        T.DAMAGE: _thing(name, "Lose this many shields. With none left, gain stress instead.", "3.10"),
    }[term]
