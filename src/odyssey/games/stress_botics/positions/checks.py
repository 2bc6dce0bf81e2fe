"""What makes a position impossible. Each refusal names the key."""

from odyssey.core.errors import InvalidInput, quoted
from odyssey.games.stress_botics.rules import event_phase
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.rules.steps import STEP_IDS
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.rules.view import subjects
from odyssey.games.stress_botics.schema.ids import CYLINDROID_IDS, LETTER_IDS, SHIP_IDS, TERM_IDS
from odyssey.games.stress_botics.schema.written import WrittenPosition

_MOST_SHIELDS = 36
_TANK_SIZES = ("tank-size", "hazard-size", "beta-size", "exo-size", *(f"tank-{tank}-size" for tank in "1234"))


def impossible(key: str, cause: str) -> InvalidInput:
    return InvalidInput(f"Bad position: {key}: {cause}{'' if cause[-1] in '.?' else '.'}")


def require(holds: object, key: str, cause: str) -> None:
    if not holds:
        raise impossible(key, cause)


def at_most(value: int, limit: int, key: str, what: str = "it") -> None:
    if value > limit:
        raise impossible(key, f"{what} can be at most {limit}, not {value}")


def bends(rules: Ruleset, *terms: str) -> bool:
    """Whether some card of the edition has one of these terms, and so could lead to what is otherwise impossible."""
    return not rules.repertoire.terms.isdisjoint(terms)


def check_shape(rules: Ruleset, data: WrittenPosition) -> None:
    """What must hold before the position can be laid out at all."""
    seats = list(range(rules.players))
    require(sorted(data.get("order", seats)) == seats, "order", f"it must list seats 0 to {seats[-1]}, each once")
    require(sorted(data.get("letters", "ABC")) == LETTER_IDS, "letters", "it must list A, B and C, each once")
    at_most(len(data.get("bots", [])), rules.players, "bots", "the number of betabots")
    for seat, bot in enumerate(data.get("bots", [])):
        most_shields = _MOST_SHIELDS if bends(rules, "full-shields") else rules.full_shields
        at_most(bot.get("shields", 0), most_shields, f"bots[{seat}].shields")
        at_most(len(bot.get("items", [])), rules.item_slots, f"bots[{seat}].items", "the number of item slots")
        cargo = bot.get("cargo", [])
        require(len(set(cargo)) == len(cargo), f"bots[{seat}].cargo", "there is one cargo card of each letter")
    offers = data.get("offers", {})
    for key, given in (("board", offers.get("board", [])), ("loose", offers.get("loose", []))):
        at_most(len(given), len(rules.board_pictures), f"offers.{key}", "its length")
    for number, task in enumerate(data.get("pending", {}).get("agenda", [])):
        named = [task["holder"], task["rival"], task["actor"], task["seat"], task["other"], *task["waiting"]]
        at_most(max(seat or 0 for seat in named), seats[-1], f"pending.agenda[{number}]", "a seat")
    for number, step in enumerate(data.get("pending", {}).get("steps", [])):
        key, ids = f"pending.steps[{number}]", subjects(rules, STEP_IDS.index(step["kind"]))
        at_most(step["seat"], seats[-1], f"{key}.seat")
        require(
            not ids or step.get("what") in ids, f"{key}.what", f"this step cannot be about {quoted(step.get('what'))}"
        )


def check_table(table: Table) -> None:
    _check_planet(table)
    _check_ships(table)
    _check_alphabot(table)
    _check_cylindroids(table)
    for bot in table.bots:
        key = f"bots[{bot.seat}]"
        _check_place(table, bot, key)
        _check_tanks(bot, key)
        _check_board(table, bot, key)
        _check_deliveries(table, bot, key)


def _check_loose(table: Table, source: int, allowed: list[int], key: str) -> None:
    for resource in table.loose[source]:
        at_most(table.loose[source].count(resource), allowed[resource], key, f"the {TERM_IDS[resource]} here")


def _check_planet(table: Table) -> None:
    rules = table.rules
    at_most(table.core_lava, rules.core_lava, "core.lava")
    require((table.core_lava == 0) == table.core_side, "core.side", "the core is on side B just when it has no lava")
    at_most(table.core_tick, rules.planet.ticks[table.core_side] - 1, "core.tick")
    for number, name in enumerate(rules.vault_ids):
        _check_loose(table, T.VAULT + number, rules.vaults[number].pictures.amounts, f"vaults.{name}.loose")
    for number, resources in enumerate(rules.tunnels):
        buried = [resources.count(resource) for resource in range(T.RESOURCES)]
        _check_loose(table, T.TUNNEL + number, buried, f"tunnels.tunnel-{number + 1}")
    for number, pictures in enumerate(rules.board_pictures):
        _check_loose(table, T.ITEM_BOARD + number, pictures.amounts, f"offers.loose[{number}]")
    for at, item in enumerate(table.offers):
        sold = at >= T.FIRST_SOLD
        require(item == T.NONE or rules.items[item].advanced == sold, "offers", "advanced items go on the board alone")


def _check_ships(table: Table) -> None:
    rules = table.rules
    for number, name in enumerate(SHIP_IDS):
        ship, key = rules.ships[number], f"ships.{name}"
        at_most(table.ship_steps[number], ship.length, f"{key}.step")
        require(rules.objectives[table.objectives[number]].ship == number, f"{key}.objective", "it is another ship's")
        letters = [made.letter for bot in table.bots for made in bot.deliveries if made.ship == number]
        apart = len(set(letters)) == len(letters) or bends(rules, "marked-space")
        require(apart, "bots", f"two deliveries to the {name} have the same letter")
        at_most(len(letters), ship.demands, "bots", f"deliveries to the {name}")
        gone = table.ship_steps[number] == ship.length
        at_most(table.demands[number], 0 if gone else ship.demands - len(letters), f"{key}.demands")
    ended = table.phase != T.OVER or event_phase.all_ships_gone(table)
    require(ended, "phase", "the game is over only when all three ships are on the end orbit")


def _check_alphabot(table: Table) -> None:
    rules = table.rules
    if table.surfaced():
        require(table.her_place == T.MANUAL + 2, "alphabot.at", "at the surface she stands on manual-3")
    else:
        require(T.CONSOLE <= table.her_place <= T.HATCH, "alphabot.at", "in a main vault she stands on the console")
    at_most(table.her_shields, rules.her_full_shields, "alphabot.shields")
    at_most(len(table.loose[T.HER_TANK]), rules.her_tank_size, "alphabot.tank", "its length")
    for colour in range(T.CUBES):
        room = 0 if rules.base else rules.her_tracks[colour]
        at_most(table.her_batteries[colour], room, f"alphabot.batteries.{TERM_IDS[colour]}")
    at_most(table.delivered_by, table.players - 1, "alphabot.delivered_by")
    require(table.surfaced() or table.delivered_by == T.NONE, "alphabot.delivered_by", "she has not surfaced")


def colours_off_the_belt(table: Table) -> list[int]:
    """Of the cylindroids on the planet, the captives, and one whose fate is being chosen."""
    kinds = [cylindroid.kind for cylindroid in table.cylindroids]
    kinds += [step.what for step in table.pending if step.kind == S.FATE]
    kinds += [captive for bot in table.bots for captive in bot.captives if captive != T.NONE]
    return [T.RED if kind == T.ARMED else kind for kind in kinds]


def _check_cylindroids(table: Table) -> None:
    rules = table.rules
    colours = table.belt + colours_off_the_belt(table)
    for colour in range(3):
        what = f"the number of {CYLINDROID_IDS[colour]} ones, with the belt's and the captives,"
        at_most(colours.count(colour), rules.belt.count(colour), "cylindroids", what)
    for place in range(T.VAULT, T.HATCH):
        name = rules.place_ids[place]
        if place < T.CONSOLE:
            at_most(table.cylindroids_at(place), rules.vault_cylindroids, "cylindroids", f"the number at {name}")
        elif table.surfaced():
            require(table.cylindroids_at(place) == 0, "cylindroids", "the console has ceased: Alphabot has surfaced")
        elif place < T.ENTRY:
            things = table.free_room(place) + table.betabots_at(place)
            require(things >= 0, "cylindroids", f"{name} holds {T.COMBAT_ROOM} things at most, boxes included")
        else:
            at_most(table.boxes.count(place), 1, "boxes", f"the number at {name}")
    require(not (table.surfaced() and table.boxes), "boxes", "the console has ceased: Alphabot has surfaced")
    if table.elite_at != T.NONE:
        require(not table.surfaced(), "elite", "the console has ceased: Alphabot has surfaced")
        require(len(rules.belt) - len(table.belt) >= rules.belt_elite, "elite", "it is still on the belt")
        at_most(table.elite_hits, rules.elite_hits - 1, "elite.hits")


def _check_place(table: Table, bot: Betabot, key: str) -> None:
    name = table.rules.place_ids[bot.at]
    require(bot.at != table.her_vault, f"{key}.at", f"Alphabot is in {name}, so name a space of the console")
    require(bot.at < T.CONSOLE or not table.surfaced(), f"{key}.at", "the console has ceased: Alphabot has surfaced")
    passing = table.spent > 0 and any(
        step.kind == S.ACT and table.bots[step.seat].at == bot.at for step in table.pending
    )
    fits = table.free_room(bot.at) >= (-1 if passing else 0) or bends(table.rules, "full-space")
    require(fits, f"{key}.at", f"{name} has no room for so many")


def _may_have_waived(bot: Betabot, waiver: str) -> bool:
    """Whether it owns an item that waives this, or the edition has any other card that could have done so for it."""
    repertoire, owned = bot.rules.repertoire, [bot.rules.item_ids[item] for item in bot.items_owned()]
    return any(
        waiver in one.waivers and (one.card in owned or one.whom != "you" or repertoire.tables[one.card] != "items")
        for one in repertoire.abilities.values()
    )


def _check_tanks(bot: Betabot, key: str) -> None:
    rules = bot.rules
    sealed = _may_have_waived(bot, "hazard-tank")
    for tank in range(T.TANKS):
        where = f"{key}.hazard" if tank == T.HAZARD else f"{key}.tanks[{tank}]"
        kinds = {resource for resource in range(T.RESOURCES) if bot.tanks.count(tank, resource)}
        if not bends(rules, *_TANK_SIZES):
            at_most(bot.tanks.filled[tank], rules.tank_sizes[tank], where, "the spaces filled")
        if tank == T.HAZARD:
            require(kinds <= {T.GAS, T.ACID}, where, "it holds only gas and acid")
        else:
            require(sealed or not kinds & {T.GAS, T.ACID}, where, "gas and acid go in the hazard tank")
            is_whole = T.LAVA not in kinds or kinds <= {T.LAVA, T.EXO} or bends(rules, "melting")
            require(is_whole, where, "lava would have melted all but exomatter")


def _check_board(table: Table, bot: Betabot, key: str) -> None:
    rules = table.rules
    if not bends(rules, "battery-room", "battery-loss"):
        at_most(len(bot.batteries), bot.battery_room(), f"{key}.batteries", f"with {bot.shields} shields their number")
    for ability in bot.usage.lasting:
        can_last = ability.alters_rules() and not ability.is_standing()
        require(can_last, f"{key}.usage.lasting", f"{ability.id} makes no change that lasts")
    for box in bot.kept:
        require(rules.box_cards[box].is_kept, f"{key}.kept", f"{rules.box_ids[box]} is not a card that is kept")
    for hold, captive in enumerate(bot.captives):
        fits = captive in (T.NONE, *rules.holds[hold]) or bends(rules, "holding-colour")
        require(fits, f"{key}.captives[{hold}]", "this colour does not fit here")
    for item in bot.items[1:]:
        fits = item == T.NONE or not rules.items[item].advanced or bends(rules, "advanced-slot")
        require(fits, f"{key}.items", "an advanced item goes in the first slot")
    for vault in range(T.VAULTS):
        coloured = rules.vaults[vault].extracts or not bot.friendly.has(T.VAULT + vault)
        require(coloured, f"{key}.friendly", f"{rules.vault_ids[vault]} is not an extraction vault")
    programming = table.phase == T.PROGRAMMING
    require(programming or not bot.ready, f"{key}.ready", "nobody is programming in this phase")
    require(programming or table.phase == T.ACTIONS or not bot.program, f"{key}.program", "this phase has no programs")
    in_play = any(step.kind == S.ACT and step.seat == bot.seat for step in table.pending)
    room = table.program_limit(bot) if programming else T.PROGRAM_SLOTS
    at_most(len(bot.program), room, f"{key}.program", "the number of cards")
    started = table.phase == T.ACTIONS and (bot.program or in_play)
    at_most(bot.slot, room - len(bot.program) - in_play if started else 0, f"{key}.slot")


def _check_deliveries(table: Table, bot: Betabot, key: str) -> None:
    placed = len(bot.deliveries) + (table.delivered_by == bot.seat)
    if not bends(table.rules, "marker"):
        at_most(placed, table.rules.markers, f"{key}.deliveries", "their number")
        at_most(bot.markers, table.rules.markers - placed, f"{key}.markers")
    for number, made in enumerate(bot.deliveries):
        letter = LETTER_IDS[made.letter]
        if not bends(table.rules, "cargo-card"):
            require(not bot.cargo_cards.has(made.letter), f"{key}.cargo", f"a delivery has used up cargo card {letter}")
            once = all(other.letter != made.letter for other in bot.deliveries[:number])
            require(once, f"{key}.deliveries", f"there is only one cargo card {letter}")
        require(made.cargo, f"{key}.deliveries[{number}].cargo", "a delivery carries at least one unit")
        check_cargo(table, made.ship, made.cargo, f"{key}.deliveries[{number}].cargo")


def check_cargo(table: Table, ship: int, cargo: tuple[int, ...], key: str) -> None:
    objective = table.rules.objectives[table.objectives[ship]]
    for number, goods in enumerate(cargo):
        cause = f"the {SHIP_IDS[ship]}'s objective does not take so much {TERM_IDS[goods]}"
        require(objective.room_for(goods, cargo[:number]) > 0, key, cause)
