"""Alphabot herself (11.6 to 11.12): her shields, her AI cards and her walk to the surface."""

from odyssey.games.stress_botics.rules import effects, event_phase, triggers
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.pieces.amounts import NOTHING, Amounts
from odyssey.games.stress_botics.rules.pieces.cards import AiCard
from odyssey.games.stress_botics.rules.pieces.console import COLUMNS, GRID, ROWS
from odyssey.games.stress_botics.rules.pieces.cylindroid import Cylindroid, cylindroid_at
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.ids import TERM_IDS


def damage(table: Table, amount: int) -> None:
    lost = min(amount, table.her_shields)
    if lost > 0:
        was_damaged = table.damaged()
        table.her_shields -= lost
        log.her_damage(table, lost, table.her_shields)
        _follow_her_tiles(table, was_damaged)


def regain(table: Table, amount: int) -> None:
    regained = min(amount, table.rules.her_full_shields - table.her_shields)
    if regained > 0:
        was_damaged = table.damaged()
        table.her_shields += regained
        log.her_shields(table, regained, table.her_shields)
        _follow_her_tiles(table, was_damaged)


def _follow_her_tiles(table: Table, was_damaged: bool) -> None:
    """When her tiles flip, her AI marker follows (11.9)."""
    if table.damaged() != was_damaged and table.rules.marker_follows_damage:
        set_marker(table, table.damaged())


def set_marker(table: Table, aggressive: bool) -> None:
    if table.aggressive != aggressive:
        table.aggressive = aggressive
        log.ai_marker(table, 1 if aggressive else 0)


def closed_options(table: Table) -> list[str]:
    """Those that her tiles lack, on the side that is up (11.6)."""
    return table.rules.closed_when_damaged if table.damaged() else table.rules.closed_when_whole


def next_reward(table: Table, colour: int) -> Amounts:
    """What the next space of one of her tracks gives."""
    return NOTHING if table.track_full(colour) else table.rules.her_rewards[colour][table.her_batteries[colour]]


def take_battery(table: Table, bot: Betabot, colour: int) -> None:
    """The battery that boosts an Interact goes onto her track, unless that is full (11.2, 11.8)."""
    if not table.track_full(colour):
        effects.give(table, bot.seat, next_reward(table, colour))
        effects.score(table, bot, table.rules.her_points[colour][table.her_batteries[colour]])
        table.her_batteries[colour] += 1
        log.her_battery(table, colour, table.her_batteries[colour])
        triggers.set_off(table, "charge-alphabot", bot.seat, T.NONE, TERM_IDS[T.BATTERY + colour])
        if colour == T.TITANIUM:
            regain(table, 1)


def store(table: Table, resources: Amounts) -> None:
    """Into her tank, as far as it has room (11.13)."""
    for resource in resources.terms:
        for _ in range(min(resources.amounts[resource], table.rules.her_tank_size - len(table.loose[T.HER_TANK]))):
            table.add_loose(T.HER_TANK, resource)
            log.her_stores(table, resource)


def leave_boxes(table: Table, boxes: int) -> None:
    for entry in range(T.ENTRY, T.HATCH):
        if boxes > 0 and entry not in table.boxes:
            boxes -= 1
            table.boxes.append(entry)
            log.her_box(table, entry)


def steer(table: Table, heading: int) -> None:
    table.her_heading = heading
    log.steer(table, heading)


def resolve_ai_card(table: Table, deck: int) -> None:
    number = table.turn_up(deck)
    card = table.rules.ai_cards[number]
    log.ai_card(table, number)
    _affect_betabots(table, card)
    store(table, card.stores)
    regain(table, card.repairs)
    leave_boxes(table, card.boxes)
    if card.sets_hatch:
        event_phase.set_hatch(table, card.hatch_open)
    if card.heading != T.NONE:
        steer(table, card.heading)
    walk(table, table.rules.her_base_steps if table.rules.base and table.phase == T.CYLINDROIDS else card.steps)
    last, table.ai_card = table.ai_card, number if card.abilities else T.NONE
    if last != T.NONE:
        table.count_powers()
    triggers.bring_into_play(table, card.abilities, table.order)


def walk(table: Table, steps: int) -> None:
    for _ in range(steps):
        if not table.surfaced():
            _step(table)


def _affect_betabots(table: Table, card: AiCard) -> None:
    """In turn order. In phase 3 the gains are stacked, last first, for their owners to store."""
    stacked = table.phase == T.ACTIONS
    for place in range(table.players):
        bot = table.bots[table.order[table.players - 1 - place if stacked else place]]
        if bot.at >= T.CONSOLE:
            _give(table, bot, card.betabots, stacked)
            if not table.sheltered(bot):
                _give(table, bot, card.exposed, stacked)


def _give(table: Table, bot: Betabot, gain: Amounts, stacked: bool) -> None:
    if stacked:
        effects.give(table, bot.seat, gain)
    else:
        effects.give_at_once(table, bot, gain)


def next_place(table: Table) -> int:
    """Where her next step takes her, or T.NONE for off the console (11.10)."""
    row, column = ROWS[table.her_place - T.CONSOLE], COLUMNS[table.her_place - T.CONSOLE]
    sideways = row + table.her_heading - T.STRAIGHT
    if sideways != row and 0 <= sideways <= 2 and not table.sidestepped:
        return GRID[sideways * 3 + column]
    return GRID[row * 3 + column + 1] if column < 2 else T.NONE


def _step(table: Table) -> None:
    start, place = table.her_place, next_place(table)
    if place == T.NONE:
        _leave_vault(table)
        return
    table.sidestepped = ROWS[place - T.CONSOLE] != ROWS[start - T.CONSOLE]
    table.her_place = place
    log.her_step(table, place)
    for seat in table.order:
        if table.bots[seat].at == start:
            _set_down(table, table.bots[seat])


def _set_down(table: Table, bot: Betabot) -> None:
    """Onto her space or, if that combat space is full, the entry space next to it clockwise."""
    place = table.her_place
    _carry(table, bot, place if table.free_room(place) > 0 else T.ENTRY + place - T.CONSOLE)


def _carry(table: Table, bot: Betabot, place: int) -> None:
    bot.at = place
    log.carried(table, bot.seat, place)


def _leave_vault(table: Table) -> None:
    """11.10, 11.11"""
    old_vault, old_place = table.her_vault, table.her_place
    for cylindroid in table.cylindroids.copy():
        if cylindroid.at >= T.CONSOLE:
            spread(table, cylindroid)
    table.boxes = []
    table.her_heading = T.STRAIGHT
    table.sidestepped = False
    # On to the next main vault, or after the sixth to the surface (11.7).
    if old_vault == T.MAIN + T.MAINS - 1:
        table.her_vault = T.NONE
        table.her_place = T.MANUAL + 2
        table.elite_at = T.NONE
        table.elite_hits = 0
        log.surface(table, table.her_place)
    else:
        table.her_vault += 1
        table.her_place = T.WEST
        table.hatch = table.turn_up(T.HATCH_DECK)
        log.her_vault(table, table.her_vault, table.hatch)
        regain(table, table.rules.her_vault_shields)
        if table.elite_at != T.NONE:
            table.elite_at = table.rules.spawn_a
            log.elite_moves(table, table.elite_at)
    event_phase.open_due_locks(table)
    for seat in table.order:
        bot = table.bots[seat]
        if bot.at == old_place or (bot.at >= T.CONTROL and table.surfaced()):
            _carry(table, bot, table.her_place)
        elif T.CONSOLE <= bot.at < T.CONTROL:
            _carry(table, bot, old_vault)
        elif bot.at == table.her_vault:
            _carry(table, bot, T.SOUTH)


def spread(table: Table, cylindroid: Cylindroid) -> None:
    """From the console to the nearest side vault with room, or else to the supply (12.2)."""
    table.cylindroids.remove(cylindroid)
    place = T.NONE
    for vault in table.rules.planet.nearest_vaults[table.her_vault]:
        if table.cylindroids_at(vault) < table.rules.vault_cylindroids:
            place = vault
            table.cylindroids.append(cylindroid_at(vault, cylindroid.kind))
            break
    log.spread(table, cylindroid.at, cylindroid.kind, place)
