"""What one viewer sees. Each secret is read in one place, under the condition on which the viewer may know it."""

from typing import Final

from odyssey.core.events import ALL_SEEING
from odyssey.games.stress_botics.rules import alphabot, flow, items, scoring
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.agenda import Task
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.pieces.tanks import resource_in, tank_in
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.rules.steps import STAGE_IDS, STEP_IDS, Step
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.ids import (
    ACTION_IDS,
    CYLINDROID_IDS,
    DECK_IDS,
    DOING_IDS,
    HEADING_IDS,
    LETTER_IDS,
    MARKER_IDS,
    PHASE_IDS,
    SEAT_NAMES,
    SHIP_IDS,
    TANK_IDS,
    TERM_IDS,
    id_or_none,
)
from odyssey.games.stress_botics.schema.view import (
    AlphabotView,
    BeltSpace,
    BetabotView,
    CoreView,
    DeckView,
    OffersView,
    OfferView,
    PendingView,
    ShipView,
    StepView,
    TaskView,
    TurnView,
    VaultView,
    View,
)

_LAVA_FIRST: Final = [T.LAVA, T.CARBON, T.TITANIUM, T.SILICON, T.BETA, T.EXO, T.GAS, T.ACID]


def view_of(table: Table, viewer: int) -> View:
    """The score sheets are left empty, since their lines are in words."""
    rules = table.rules
    places = rules.place_ids
    return {
        "seat": viewer if viewer >= 0 else None,
        "round": table.round,
        "phase": PHASE_IDS[table.phase],
        "order": table.order.copy(),
        "event": id_or_none(rules.event_ids, table.event),
        "letters": named(LETTER_IDS, table.letters),
        "pressure": table.pressure,
        "core": _core(table),
        "vaults": {places[place]: _vault(table, place) for place in range(T.VAULT, T.CONSOLE)},
        "tunnels": {places[T.TUNNEL + one]: _goods(table.loose[T.TUNNEL + one]) for one in range(len(rules.tunnels))},
        "locks": named(rules.lock_ids, table.shut.members()),
        "ships": {SHIP_IDS[ship]: _ship(table, ship) for ship in range(T.SHIPS)},
        "hatch": {
            "tile": rules.hatch_ids[table.hatch],
            "open": table.hatch_open,
            "blocked": table.her_place == T.HATCH or table.elite_at == T.HATCH,
        },
        "belt": named(CYLINDROID_IDS, table.belt),
        "belt_spaces": _belt_spaces(table),
        "cylindroids": [{"kind": CYLINDROID_IDS[one.kind], "at": places[one.at]} for one in table.cylindroids],
        "boxes": named(places, table.boxes),
        "elite": None if table.elite_at == T.NONE else {"at": places[table.elite_at], "hits": table.elite_hits},
        "alphabot": _alphabot(table),
        "offers": _offers(table),
        "used": {DECK_IDS[deck]: _used(table, deck) for deck in range(T.EVENT_DECK, T.ITEM_DECK)},
        "decks": {DECK_IDS[deck]: _deck(table, deck) for deck in decks_in_play(rules)},
        "pending": _pending(table),
        "bots": [_betabot(table, bot, viewer == bot.seat or viewer == ALL_SEEING) for bot in table.bots],
    }


def decks_in_play(rules: Ruleset) -> list[int]:
    return [deck for deck in range(T.DECKS) if deck != T.INTERACT or not rules.base]


def named(ids: list[str], numbers: list[int]) -> list[str]:
    return [ids[number] for number in numbers]


def subjects(rules: Ruleset, kind: int) -> list[str]:
    """The ids that a step's `what` stands for, if it is one thing."""
    if kind == S.GAIN or kind == S.PAY:
        return TERM_IDS
    if kind == S.DISCOUNT or kind == S.INSTALL:
        return rules.item_ids
    if kind == S.FREE_ACTION:
        return ACTION_IDS
    if kind == S.RELIEF or kind == S.LOAD:
        return SHIP_IDS
    return CYLINDROID_IDS if kind == S.FATE else STAGE_IDS if kind == S.MAINTAIN else []


def _goods(terms: tuple[int, ...]) -> list[str]:
    return [TERM_IDS[term] for term in terms]


def _deck(table: Table, deck: int) -> DeckView:
    """Only the action decks lie face up (5.4)."""
    cards = table.decks[deck]
    return {"size": len(cards), "top": table.rules.card_ids[cards[0]] if cards and deck < T.EVENT_DECK else None}


def _used(table: Table, deck: int) -> list[str]:
    ids, left = table.rules.deck_ids[deck], table.decks[deck]
    return [ids[card] for card in table.rules.full_decks[deck] if card not in left]


def _produce(table: Table, place: int) -> list[OfferView]:
    return [{"cost": offer.cost.to_json(), "gain": offer.gain.to_json()} for offer in table.offers_at(place)]


def _core(table: Table) -> CoreView:
    rules = table.rules
    return {
        "side": LETTER_IDS[table.core_side],
        "tick": table.core_tick,
        "lava": table.core_lava,
        "exits": named(rules.place_ids, rules.planet.core_exits(table.core_side, table.core_tick)),
        "damage": rules.core_damage[table.core_side],
        "yield": rules.core_mine.to_json() if table.core_side else {"lava": min(rules.core_yield, table.core_lava)},
        "offers": _produce(table, T.CORE),
    }


def _vault(table: Table, place: int) -> VaultView:
    extracts = table.rules.vaults[place - T.VAULT].extracts
    return {
        "flipped": table.side_of(place) == 1,
        "loose": _goods(table.loose[place]),
        "yield": table.vault_yield(place, table.pressure).to_json() if extracts else None,
        "offers": _produce(table, place),
        "blocked": table.cylindroids_at(place) > 0,
    }


def _ship(table: Table, ship: int) -> ShipView:
    markers: dict[str, int | None] = dict.fromkeys(LETTER_IDS)
    for bot in table.bots:
        for made in bot.deliveries:
            if made.ship == ship:
                markers[LETTER_IDS[made.letter]] = bot.seat
    return {
        "step": table.ship_steps[ship],
        "demands": table.demands[ship],
        "objective": table.rules.objective_ids[table.objectives[ship]],
        "letter": id_or_none(LETTER_IDS, table.letter_under(ship)),
        "gone": table.ship_steps[ship] == table.rules.ships[ship].length,
        "markers": markers,
    }


def _belt_spaces(table: Table) -> list[BeltSpace]:
    rules = table.rules
    nearest = len(rules.belt) - len(table.belt) + 1
    return [
        {
            "space": space,
            "kind": CYLINDROID_IDS[colour],
            "box": space in rules.belt_boxes,
            "elite": space == rules.belt_elite,
        }
        for space, colour in enumerate(table.belt, nearest)
    ]


def _alphabot(table: Table) -> AlphabotView:
    places = table.rules.place_ids
    return {
        "vault": "surface" if table.surfaced() else places[table.her_vault],
        "at": places[table.her_place],
        "heading": HEADING_IDS[table.her_heading],
        "sidestepped": table.sidestepped,
        "shields": table.her_shields,
        "batteries": {TERM_IDS[colour]: table.her_batteries[colour] for colour in range(T.CUBES)},
        "tank": _goods(table.loose[T.HER_TANK]),
        "delivered_by": None if table.delivered_by == T.NONE else table.delivered_by,
        "damaged": table.damaged(),
        "marker": MARKER_IDS[table.aggressive],
        "card": id_or_none(table.rules.ai_ids, table.ai_card),
        "closed": alphabot.closed_options(table).copy(),
        "next": None if table.surfaced() else id_or_none(places, alphabot.next_place(table)),
        "control_room": table.free_room(T.CONTROL) + table.betabots_at(T.CONTROL),
    }


def _offers(table: Table) -> OffersView:
    ids = table.rules.item_ids
    return {
        "standby": id_or_none(ids, table.offers[T.STANDBY]),
        "server": [id_or_none(ids, item) for item in table.offers[T.FIRST_SERVED : T.FIRST_SOLD]],
        "board": [id_or_none(ids, item) for item in table.offers[T.FIRST_SOLD :]],
        "loose": [_goods(loose) for loose in table.loose[T.ITEM_BOARD :]],
        "prices": {
            ids[item]: {"cost": items.price(table, at).to_json(), "discount": items.discounts(table, at)}
            for at, item in enumerate(table.offers)
            if item != T.NONE
        },
    }


def _pending(table: Table) -> PendingView:
    pending: PendingView = {
        "next": table.cursor,
        "steps": [_step(table.rules, step) for step in table.pending],
        "turn": None if table.card == T.NONE else _turn(table),
        "bill": table.bill.to_json(),
        "cargo": _goods(table.cargo),
        "shifted": [{"tank": TANK_IDS[tank_in(one)], "resource": TERM_IDS[resource_in(one)]} for one in table.shifted],
    }
    if table.agenda:
        pending["agenda"] = [_task(task) for task in table.agenda]
    return pending


def _or_none(number: int) -> int | None:
    return None if number == T.NONE else number


def _task(task: Task) -> TaskView:
    return {
        "ability": task.ability.id,
        "holder": task.holder,
        "leads": task.leads,
        "option": _or_none(task.option),
        "times": task.times,
        "place": task.place,
        "rival": _or_none(task.rival),
        "actor": _or_none(task.actor),
        "left": task.left,
        "waiting": list(task.waiting),
        "seat": _or_none(task.cause.seat),
        "other": _or_none(task.cause.other),
        "subject": task.cause.subject,
        "amount": task.cause.amount,
    }


def _step(rules: Ruleset, step: Step) -> StepView:
    seen: StepView = {"kind": STEP_IDS[step.kind], "seat": step.seat}
    if ids := subjects(rules, step.kind):
        seen["what"] = ids[step.what]
    if step.kind == S.DRAW:
        seen["drawn"] = named(ACTION_IDS, step.drawn.members())
    if step.count > 0:
        seen["count"] = step.count
    if step.source != T.SUPPLY:
        seen["source"] = rules.source_ids[step.source]
    return seen


def _turn(table: Table) -> TurnView:
    rules = table.rules
    turn: TurnView = {
        "card": rules.card_ids[table.card],
        "doing": DOING_IDS[table.doing],
        "uses": table.uses,
        "boosted": table.boosted,
        "captive_used": table.captive_used,
        "origin": rules.place_ids[table.origin],
        "spent": table.spent,
        "pace": table.pace,
        "station": id_or_none(rules.place_ids, table.station),
    }
    if table.picking_up:
        turn["picking_up"] = True
    return turn


def _tank(bot: Betabot, tank: int) -> list[str]:
    if bot.tanks.filled[tank] == 0:
        return []
    return [TERM_IDS[resource] for resource in _LAVA_FIRST for _ in range(bot.tanks.count(tank, resource))]


def shown_sizes(table: Table, bot: Betabot, is_own: bool) -> tuple[int, int]:
    """Of its hand and its program. While it programs, others see only how many cards it has in all."""
    if is_own or table.phase != T.PROGRAMMING:
        return len(bot.hand.cards), len(bot.program)
    return len(bot.hand.cards) + len(bot.program), T.NONE


def _betabot(table: Table, bot: Betabot, is_own: bool) -> BetabotView:
    rules, sector = table.rules, table.sector_of(bot.at)
    hand_size, program_size = shown_sizes(table, bot, is_own)
    secondary_is_open = is_own or table.phase == T.OVER
    return {
        "name": SEAT_NAMES[bot.seat],
        "at": rules.place_ids[bot.at],
        "space": rules.place_ids[table.space_of(bot.at)],
        "sector": None if sector == T.NONE else sector + 1,
        "sheltered": table.sheltered(bot),
        "stress": bot.stress,
        "shields": bot.shields,
        "batteries": named(TERM_IDS, bot.batteries),
        "boost": id_or_none(TERM_IDS, bot.boost),
        "tanks": [_tank(bot, tank) for tank in range(T.HAZARD)],
        "hazard": _tank(bot, T.HAZARD),
        "filled": bot.tanks.filled.copy(),
        "tank_sizes": bot.tanks.sizes.copy(),
        "sizes": {TERM_IDS[resource]: bot.tanks.bulk[resource] for resource in range(T.RESOURCES)},
        "full_shields": bot.full_shields,
        "status_flipped": bot.is_status_flipped(),
        "melted": named(TANK_IDS, bot.melted.members()),
        "markers": bot.markers,
        "cargo": named(LETTER_IDS, bot.cargo_cards.members()),
        "deliveries": [
            {
                "ship": SHIP_IDS[made.ship],
                "letter": LETTER_IDS[made.letter],
                "cargo": _goods(made.cargo),
                "points": made.points,
            }
            for made in bot.deliveries
        ],
        "captives": [id_or_none(CYLINDROID_IDS, captive) for captive in bot.captives],
        "items": [id_or_none(rules.item_ids, item) for item in bot.items],
        "covered": [rules.item_ids[item] for item in bot.covered],
        "kept": [rules.box_ids[box] for box in bot.kept],
        "bonus": bot.bonus,
        "usage": bot.usage.to_data(),
        "friendly": [rules.place_ids[vault] for vault in bot.friendly.members()],
        "slot": bot.slot,
        "ready": bot.ready,
        "speed": table.speed(bot),
        "program_limit": table.program_limit(bot),
        "battery_room": bot.battery_room(),
        "hand_limit": table.hand_limit(bot),
        "draws": flow.draws(table, bot),
        "hand": named(rules.card_ids, bot.hand.cards) if is_own else None,
        "program": named(rules.card_ids, bot.program) if is_own else None,
        "hand_size": hand_size,
        "program_size": None if program_size == T.NONE else program_size,
        "secondary": rules.secondary_ids[bot.secondary] if secondary_is_open else None,
        "parts": [scoring.parts_filled(bot).has(part) for part in range(2)] if secondary_is_open else None,
        "score": scoring.score(table, bot) if secondary_is_open else scoring.open_score(table, bot),
        "score_sheet": [],
    }
