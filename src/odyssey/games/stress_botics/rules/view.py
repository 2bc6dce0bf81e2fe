"""What one viewer sees: the public keys of a position, what follows from them (marked +), and its own secrets.

Every id is explained in `game.components()`. An amount table is like {"carbon": 2, "damage": 1}.

seat +          the viewer, or null
round, phase    phase: programming, actions, maintenance, status or over
order           seats, first to last
event           this round's event card
letters         the letters of sectors 1, 2 and 3
pressure        1 to 4
core            {side: "A"|"B", tick, lava, + exits: [main vault], damage, yield: amounts, offers: [{cost, gain}]}
vaults          {id: {flipped, loose: [resource], + yield: amounts|null, offers: [{cost, gain}], blocked}}
tunnels         {id: [resources left]}; a tunnel is locked while any are left
ships           {id: {step, demands, objective, + letter: the one it is on|null, gone, markers: {letter: seat|null}}}
hatch           {tile, open, + blocked: by Alphabot or the elite}
belt            the colours still on it, nearest first
belt_spaces +   [{space, kind, box, elite}], the same with all that each space holds
cylindroids     [{kind: red|yellow|purple|armed, at}], oldest first
boxes           [place]
elite           {at, hits} or null
alphabot        {vault: main vault|"surface", at, heading, sidestepped, shields, batteries: {colour: n},
                 tank: [resource], delivered_by, + damaged, next: place|null (off the console), control_room}
offers          {standby: item|null, server: [item|null], board: [item|null], loose: [[resource] for each of board],
                 + prices: {item: {cost: amounts, discount: n}}}
used            {events, standard, aggressive, boxes, hatches: [cards turned up since the last shuffle]}
decks +         {deck: {size, top: card|null}}; only the action decks show a top
pending         {next, steps: [{kind, seat, what?, count?, source?, drawn?}], bill, cargo, shifted,
                 turn: null|{card, doing, uses, boosted, captive_used, origin, spent, pace, station}}
                the last step is the one being asked; `cargo` is what has been loaded for a delivery
bots            one for each seat:
  at, + space (`at`, or for the console and hull their main vault), sector: 1..3|null, sheltered
  stress, shields, batteries: [colour, bottom first], boost: colour|null
  tanks: [[resource] x 4], hazard: [resource], melted, + filled: [spaces used x 5]
  markers, cargo: [letter], deliveries: [{ship, letter, cargo, + points}]
  captives: [colour|null x 3], items: [item|null for each slot], covered: [item], friendly: [vault]
  slot: from 0, the program slot of its card in play or else of its next card; ready: has finished programming
  + name, speed, program_limit, battery_room, hand_limit, draws
  hand, program, secondary: null unless the viewer's own (the secondary is public at the end)
  + hand_size, program_size: while a rival programs, its program_size is null and hand_size counts both
  + score, score_sheet: [{source, label, points}], as if the game ended now; without a secondary that is unseen
  + parts: [filled, filled] for the secondary objective, or null
"""

from odyssey.core.events import ALL_SEEING
from odyssey.core.json_types import Json

from . import alphabot, connect, event_phase, items, mine, programming, saving, scoring
from . import terms as T
from .betabot import Betabot
from .saving import name
from .table import Table


def view(table: Table, viewer: int) -> Json:
    box = table.box
    data = saving.public_position(table)
    data["seat"] = viewer if viewer >= 0 else None
    data["decks"] = {T.DECK_IDS[deck]: _deck(table, deck) for deck in saving.decks_in_play(box)}
    _add_planet(table, data)
    _add_ships(table, data["ships"])
    _add_console(table, data)
    for bot in table.bots:
        _add_betabot(table, bot, data["bots"][bot.seat], viewer == bot.seat or viewer == ALL_SEEING)
    return data


def _deck(table: Table, deck: int) -> Json:
    cards = table.decks[deck]
    return {"size": len(cards), "top": table.box.card_ids[cards[0]] if cards and deck < T.EVENT_DECK else None}


def _offers(table: Table, place: int) -> list[Json]:
    return [{"cost": offer.cost.to_json(), "gain": offer.gain.to_json()} for offer in connect.offers_at(table, place)]


def _add_planet(table: Table, data: Json) -> None:
    box = table.box
    core: Json = data["core"]
    core["exits"] = saving.named(box.place_ids, box.planet.core_exits(table.core_side, table.core_tick))
    core["damage"] = box.core_damage[table.core_side]
    core["yield"] = box.core_mine.to_json() if table.core_side else {"lava": min(box.core_yield, table.core_lava)}
    core["offers"] = _offers(table, T.CORE)
    for place in range(T.VAULT, T.CONSOLE):
        vault: Json = data["vaults"][box.place_ids[place]]
        vault["yield"] = mine.vault_yield(table, place).to_json() if box.vaults[place - T.VAULT].extracts else None
        vault["offers"] = _offers(table, place)
        vault["blocked"] = table.cylindroids_at(place) > 0
    data["offers"]["prices"] = {
        box.item_ids[table.offers[at]]: {
            "cost": items.price(table, at).to_json(),
            "discount": items.discounts(table, at),
        }
        for at in range(len(table.offers))
        if table.offers[at] != T.NONE
    }


def _add_ships(table: Table, ships: Json) -> None:
    for number in range(T.SHIPS):
        ship: Json = ships[T.SHIP_IDS[number]]
        ship["letter"] = name(T.LETTER_IDS, event_phase.letter_under(table, number))
        ship["gone"] = table.ship_steps[number] == table.box.ships[number].length
        ship["markers"] = {"A": None, "B": None, "C": None}
    for bot in table.bots:
        for made in bot.deliveries:
            ships[T.SHIP_IDS[made.ship]]["markers"][T.LETTER_IDS[made.letter]] = bot.seat


def _add_console(table: Table, data: Json) -> None:
    box = table.box
    data["hatch"]["blocked"] = table.her_place == T.HATCH or table.elite_at == T.HATCH
    spaces: list[Json] = []
    for colour in table.belt:
        space = len(box.belt) - len(table.belt) + len(spaces) + 1
        kind = T.CYLINDROID_IDS[colour]
        spaces.append({"space": space, "kind": kind, "box": space in box.belt_boxes, "elite": space == box.belt_elite})
    data["belt_spaces"] = spaces
    her: Json = data["alphabot"]
    her["damaged"] = table.damaged()
    her["next"] = None if table.surfaced() else name(box.place_ids, alphabot.next_place(table))
    her["control_room"] = table.free_room(T.CONTROL) + table.betabots_at(T.CONTROL)


def _add_betabot(table: Table, bot: Betabot, data: Json, own: bool) -> None:
    box = table.box
    sector = table.sector_of(bot.at)
    data["name"] = T.SEAT_NAMES[bot.seat]
    data["space"] = box.place_ids[table.space_of(bot.at)]
    data["sector"] = None if sector == T.NONE else sector + 1
    data["sheltered"] = table.sheltered(bot)
    data["filled"] = bot.filled.copy()
    data["speed"] = bot.speed()
    data["program_limit"] = bot.program_limit()
    data["battery_room"] = bot.battery_room()
    data["hand_limit"] = bot.hand_limit()
    data["draws"] = programming.draws(table, bot)
    for number in range(len(bot.deliveries)):
        data["deliveries"][number]["points"] = bot.deliveries[number].points

    counts_are_open = own or table.phase != T.PROGRAMMING
    data["hand_size"] = len(bot.hand) + (0 if counts_are_open else len(bot.program))
    data["program_size"] = len(bot.program) if counts_are_open else None
    data["hand"] = saving.named(box.card_ids, sorted(bot.hand)) if own else None
    data["program"] = saving.named(box.card_ids, bot.program) if own else None

    secondary_is_open = own or table.phase == T.OVER
    data["secondary"] = box.secondary_ids[bot.secondary] if secondary_is_open else None
    data["parts"] = [scoring.parts_filled(bot) >> part & 1 == 1 for part in range(2)] if secondary_is_open else None
    data["score"] = scoring.score(table, bot) if secondary_is_open else scoring.open_score(table, bot)
    data["score_sheet"] = scoring.score_sheet(table, bot, secondary_is_open)
