"""What a board needs that is public and never changes. Tables are keyed by id, and amounts are like {"lava": 2}.

Each thing has a `name`, most a `text` for players and a `rule`; cards also carry their data from the edition.

variant, seats  "odyssey" or "base"; the seats' names
places          {kind: core|main|manual|automatic|tunnel|extraction|production|combat|entry|hatch|hull,
                 sector: 1..3|null, room: betabots|null}; side vaults have `position` 1..3, the console `row`, `column`
pathways        [[space, space]], always open
locks           [[tunnel, space]], open once the tunnel is dug out
core            {sides: {A|B: {ticks, openings, damage}}}; main vault n is at tick (n - 1) * ticks / 6, and an opening
                at (opening + view.core.tick) % ticks
vaults          {colour|null, sells_items, pictures, front|back: {yields: [{gain, text} by pressure],
                 offers: [{cost, gain, text}]}}
ships           {length, demands, letters: {A|B|C: {step, limit, stresses, text}}}
objectives      {ship, lines: [{takes, up_to, points, text}], most}
secondaries     {parts: [{needs, points, text}]}
cards           {action, boosted, battery: colour|"any"|null, keep: [amounts]}
events, ai_cards, hatches, boxes, items, actions, cylindroids (with the box and the elite), terms
numbers         the sizes and thresholds of the boards
"""

from pydantic import BaseModel

from odyssey.core.json_types import Json

from ..rules import terms as T
from ..rules.box import Box
from ..rules.events import TERM_WORDS, Wording, counted
from ..rules.pieces import Effect, Offer
from . import cards
from .cards import capital, cost_text, gain_text, listed, offer_text, sentence


def components(box: Box, wording: Wording) -> Json:
    planet = box.planet
    return {
        "variant": "base" if box.base else "odyssey",
        "seats": T.SEAT_NAMES[: box.players],
        "places": {
            box.place_ids[place]: _place(box, wording, place) for place in range(T.PLACES) if _in_play(box, place)
        },
        "pathways": [[box.place_ids[one], box.place_ids[other]] for one, other in planet.pathways],
        "locks": [[box.place_ids[one], box.place_ids[other]] for one, other in planet.locks],
        "core": {"sides": {"A": _data(box.edition.core.a), "B": _data(box.edition.core.b)}},
        "vaults": {name: _vault(box, number) for number, name in enumerate(box.vault_ids)},
        "ships": {name: _ship(box, number) for number, name in enumerate(T.SHIP_IDS)},
        "objectives": {name: _objective(box, number) for number, name in enumerate(box.objective_ids)},
        "secondaries": {name: _secondary(box, number) for number, name in enumerate(box.secondary_ids)},
        "cards": {name: _card(box, number) for number, name in enumerate(box.card_ids)},
        **_other_cards(box, wording),
        "actions": _actions(box),
        "cylindroids": _cylindroids(box),
        "terms": {name: _term(box, term) for term, name in enumerate(T.TERM_IDS)},
        "numbers": {
            "betabot": {
                **_data(box.edition.betabot),
                "item_slots": box.item_slots,
                "battery_room": [*box.battery_room],
            },
            "alphabot": {**_data(box.edition.alphabot), "tracks": dict(zip(T.TERM_IDS, box.her_tracks, strict=False))},
            "deliveries": {**_data(box.edition.deliveries), "missed_stress": box.missed_stress},
            "scoring": _data(box.edition.scoring),
            "belt": {**_data(box.edition.belt), "length": len(box.belt)},
            "elite": _data(box.edition.elite),
            "item_board": _data(box.edition.item_board),
        },
    }


def _data(section: BaseModel) -> Json:
    return section.model_dump(mode="json")


def _thing(name: str, text: str, rule: str, **more: object) -> Json:
    return {**more, "name": name, "text": text, "rule": rule}


def _in_play(box: Box, place: int) -> bool:
    return not box.base or place not in (T.TUNNEL + 1, T.CONTROL, T.SERVER)


def _place(box: Box, wording: Wording, place: int) -> Json:
    kind, rule, text = _place_text(box, place)
    sector = box.planet.sectors[place] if place < T.CONSOLE else T.NONE
    data = _thing(capital(wording.places[place].removeprefix("the ")), text, rule, kind=kind, room=None)
    data["sector"] = None if sector == T.NONE else sector + 1
    if T.VAULT <= place < T.CONSOLE:
        data |= {"position": (place - T.VAULT) % 3 + 1, "room": box.vaults[place - T.VAULT].room}
    elif T.CONSOLE <= place <= T.HATCH:
        data |= {"row": T.ROWS[place - T.CONSOLE], "column": T.COLUMNS[place - T.CONSOLE], "room": T.COMBAT_ROOM}
    return data


def _place_text(box: Box, place: int) -> tuple[str, str, str]:
    if place == T.CORE:
        offers = "; or ".join(offer_text(offer) for offer in box.core_offers) or "nothing"
        return (
            "core",
            "2.3",
            (
                f"Mine takes {box.core_yield} of its lava. Once that is gone it flips. "
                f"Mine: {gain_text(box.core_mine)}. Connect: {offers}. "
                f"Forcing a way out does {box.core_damage[0]} damage, or {box.core_damage[1]} once flipped."
            ),
        )
    if place < T.MANUAL:
        return "main", "2.6", "Alphabot walks through the six main vaults in turn. Hers is played on the console."
    if place < T.AUTOMATIC:
        return (
            "manual",
            "10.1",
            f"Ending a move here costs {box.manual_stress} stress. A boosted Connect then delivers.",
        )
    if place < T.TUNNEL:
        return (
            "automatic",
            "10.1",
            (f"Ending a move here costs {box.automatic_stress} stress, and delivers at once or not at all."),
        )
    if place < T.VAULT:
        return (
            "tunnel",
            "8.4",
            "Mine takes one of the resources here. Taking the last opens the way to the next sector.",
        )
    if place < T.CONSOLE and box.vaults[place - T.VAULT].extracts:
        return "extraction", "8.2", "Mine gives what the tile shows for the pressure, unless a cylindroid is here."
    if place < T.CONSOLE:
        sells = " or buys an advanced item" if box.vaults[place - T.VAULT].sells_items else ""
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


def _gain(gain: Effect) -> Json:
    return {"gain": gain.to_json(), "text": sentence(gain_text(gain))}


def _offer(offer: Offer) -> Json:
    return {"cost": offer.cost.to_json(), "gain": offer.gain.to_json(), "text": sentence(offer_text(offer))}


def _vault(box: Box, number: int) -> Json:
    vault, data = box.vaults[number], box.edition.vaults[box.vault_ids[number]]
    sides = {
        face: {
            "yields": [_gain(one) for one in vault.yields[side]],
            "offers": [_offer(one) for one in vault.offers[side]],
        }
        for side, face in enumerate(("front", "back"))
    }
    text = (
        f"Events leave up to {cost_text(vault.pictures)} here, free to pick up. With all of it there, the tile flips."
    )
    more = {"colour": data.colour, "sells_items": data.sells_items, "pictures": vault.pictures.to_json()}
    return _thing(data.name, text, "4.5", **more, **sides)


def _ship(box: Box, number: int) -> Json:
    ship = box.ships[number]
    letters = {
        letter: {
            "step": step,
            "limit": limit,
            "stresses": T.STRESSES_IDS[who],
            "text": (
                f"Stress limit {limit}. "
                f"Delivering here gives {box.marker_stress} stress to {cards.STRESSES_WORDS[who]}."
            ),
        }
        for letter, step, limit, who in zip(T.LETTER_IDS, ship.steps, ship.limits, ship.stresses, strict=True)
    }
    text = (
        f"Has {counted(ship.demands, 'demand')}. If it leaves with one open, everyone gains {box.missed_stress} stress."
    )
    return _thing(T.SHIP_IDS[number].title(), text, "10.2", length=ship.length, demands=ship.demands, letters=letters)


def _objective(box: Box, number: int) -> Json:
    data, texts = box.edition.objectives[box.objective_ids[number]], cards.objective_lines(box.objectives[number])
    lines = [{**_data(line), "text": text} for line, text in zip(data.lines, texts, strict=True)]
    most = sum(line.up_to * line.points for line in data.lines)
    return _thing(data.name, " ".join(texts), "10.4", ship=data.ship, lines=lines, most=most)


def _secondary(box: Box, number: int) -> Json:
    secondary = box.secondaries[number]
    parts = [
        {"needs": needs.to_json(), "points": points, "text": f"{cost_text(needs)}: {counted(points, 'point')}."}
        for needs, points in zip(secondary.needs, secondary.points, strict=True)
    ]
    text = (
        f"{parts[0]['text']} {parts[1]['text']} Both: {box.both_parts} more. Each part needs an unused delivery marker."
    )
    return _thing(box.edition.secondaries[box.secondary_ids[number]].name, text, "13.3", parts=parts)


def _card(box: Box, number: int) -> Json:
    card = box.cards[number]
    colour = box.boost_colours[card.action]
    battery = None if card.boosted else "any" if colour == T.NONE else T.TERM_IDS[colour]
    boost = (
        "Boosted for free." if card.boosted else f"Boost with {'any' if battery == 'any' else f'a {battery}'} battery."
    )
    more = {"action": T.ACTION_IDS[card.action], "boosted": card.boosted, "battery": battery}
    text = f"{boost} {sentence(cards.keep_text(card))}"
    return _thing(cards.card_name(card), text, "5.1", keep=[cost.to_json() for cost in card.keep], **more)


def _other_cards(box: Box, wording: Wording) -> Json:
    edition = box.edition
    hatch_texts = [
        f"{T.ACTION_IDS[hatch.action].title()}: {gain_text(hatch.gain)}. From on top: {gain_text(hatch.gain_on_top)}."
        for hatch in box.hatches
    ]
    event_texts = [cards.event_text(card, wording.places[T.VAULT :], box.base) for card in box.events]
    kinds: list[tuple[str, list[str], list[str], str]] = [
        ("events", box.event_ids, event_texts, "4.1"),
        ("ai_cards", box.ai_ids, [cards.ai_text(card) for card in box.ai_cards], "11.12"),
        ("hatches", box.hatch_ids, hatch_texts, "8.5"),
        ("boxes", box.box_ids, [sentence(gain_text(gain)) for gain in box.box_cards], "9.2"),
        ("items", box.item_ids, [cards.item_text(item) for item in box.items], "3.11"),
    ]
    return {
        kind: {
            name: {**_data(getattr(edition, kind)[name]), "text": text, "rule": rule}
            for name, text in zip(ids, texts, strict=True)
        }
        for kind, ids, texts, rule in kinds
    }


def _actions(box: Box) -> Json:
    connect = (
        "Produce, activate an item, arm or disarm an explosive, open a box, or work a hatch. "
        "Boosted: twice, or deliver."
    )
    actions = {
        "move": _thing("Move", "Move up to your speed. Boosted: twice.", "7.1"),
        "mine": _thing(
            "Mine", "Extract from a vault, the core, a tunnel or the hatch. Boosted: twice, or attack.", "8.1"
        ),
        "connect": _thing("Connect", connect + (" By Alphabot, use her control or server." if box.base else ""), "9.1"),
        "interact": _thing(
            "Interact", "On or next to Alphabot, use her control or her server. Boosted: twice.", "11.1"
        ),
    }
    return {name: actions[name] for name in T.ACTION_IDS[: box.action_decks]}


def _cylindroids(box: Box) -> Json:
    def scrap(colour: int) -> str:
        return f"Scrapped: {listed([gain_text(gain) for gain in box.scrap[colour]], 'or')}."

    armed = (
        f"Blows up in phase 5: {box.blast} damage to each betabot in range. If attacked, it blows up on the attacker."
    )
    elite = (
        f"Does {box.elite_damage} damage to each betabot in range, and blocks the hatch. Each attack on it takes off "
        f"{box.elite_calm} stress. After {counted(box.elite_hits, 'attack')} it falls: {gain_text(box.elite_reward)}."
    )
    laser = f"Does {box.laser} damage in phase 5. As a captive: {box.laser} damage to a betabot in range."
    return {
        "red": _thing("Red explosive", f"Arms itself in phase 5. As a captive: a Move. {scrap(T.RED)}", "8.8"),
        "yellow": _thing(
            "Yellow cylindroid",
            f"Steals a cube in phase 5. As a captive: a Mine or a Connect. {scrap(T.YELLOW)}",
            "8.8",
        ),
        "purple": _thing("Purple laser", f"{laser} {scrap(T.PURPLE)}", "8.8"),
        "armed": _thing("Armed explosive", armed, "12.2"),
        "box": _thing("Box", "Connect opens it, from on or next to its space, for a box card.", "9.2"),
        "elite": _thing("The elite", elite, "12.3"),
    }


def _term(box: Box, term: int) -> Json:
    name = capital(TERM_WORDS[term])
    if term < T.RESOURCES:
        notes = {T.LAVA: " It melts all that shares its tank but exomatter.", T.EXO: " Lava does not melt it."}
        note = " It goes in the hazard tank." if term >= T.GAS else notes.get(term, "")
        return _thing(name, f"Takes {counted(box.sizes[term], 'space')}.{note}", "3.2", size=box.sizes[term])
    if term < T.GOODS:
        return _thing(name, "Batteries on the track give more cards and speed, and pay for boosts.", "3.7")
    return {
        T.ANY_CUBE: _thing("Any cube", "Carbon, titanium or silicon, as you choose.", "3.1"),
        T.ANY_BATTERY: _thing("Any battery", "A battery of the colour that you choose.", "3.7"),
        T.CARDS: _thing(name, "The top card of a deck of your choice.", "5.1"),
        T.SHIELDS: _thing("Shields", f"They cover batteries, and every {box.shields_per_point} score a point.", "3.8"),
        T.CALM: _thing("Less stress", "Lose this much stress, down to 0.", "1.3"),
        T.STRESS: _thing(name, "Negative points, but an earlier place in turn order.", "1.3"),
        T.DAMAGE: _thing(name, "Lose this many shields. With none left, gain stress instead.", "3.10"),
    }[term]
