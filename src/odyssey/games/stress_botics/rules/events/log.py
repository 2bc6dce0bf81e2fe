"""One function for each thing that can happen. The rules call it once the thing has happened."""

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.events import occasions
from odyssey.games.stress_botics.rules.events.notes import Journey, Kind, TurnOrder, pack
from odyssey.games.stress_botics.rules.table import Table


def _log(
    table: Table,
    kind: int,
    seat: int = T.NONE,
    what: int = T.NONE,
    count: int = 1,
    place: int = T.NONE,
    detail: int = 0,
    more: int = 0,
) -> None:
    if table.recording:
        table.note(pack(kind, seat, what, count, place, detail, more))
    occasions.notice(table, kind, seat, what, count, detail)


def deal(table: Table, seat: int, card: int) -> None:
    _log(table, Kind.DEAL, seat, what=card)


def secondary(table: Table, seat: int, secondary: int) -> None:
    _log(table, Kind.SECONDARY, seat, what=secondary)


def round(table: Table, round: int, event: int) -> None:
    _log(table, Kind.ROUND, count=round, what=event)


def phase(table: Table, phase: int) -> None:
    _log(table, Kind.PHASE, what=phase)


def game_over(table: Table) -> None:
    _log(table, Kind.GAME_OVER)


def score(table: Table, seat: int, points: int, secondary: int) -> None:
    _log(table, Kind.SCORE, seat, count=points, what=secondary)


def ship(table: Table, ship: int, step: int, letter: int) -> None:
    _log(table, Kind.SHIP, what=ship, count=step, detail=letter)


def missed(table: Table, ship: int) -> None:
    _log(table, Kind.MISSED, what=ship)


def core_turns(table: Table, clockwise: int, tick: int) -> None:
    _log(table, Kind.CORE_TURNS, detail=clockwise, more=tick)


def pressure(table: Table, pressure: int) -> None:
    _log(table, Kind.PRESSURE, count=pressure)


def produced(table: Table, resource: int, source: int) -> None:
    _log(table, Kind.PRODUCED, what=resource, place=source)


def flip(table: Table, place: int, side: int) -> None:
    _log(table, Kind.FLIP, place=place, detail=side)


def spawn(table: Table, thing: int, place: int) -> None:
    _log(table, Kind.SPAWN, what=thing, place=place)


def hatch_set(table: Table, is_open: int) -> None:
    _log(table, Kind.HATCH_SET, detail=is_open)


def draw(table: Table, seat: int, card: int, top: int) -> None:
    _log(table, Kind.DRAW, seat, what=card, detail=top)


def draw_two(table: Table, seat: int, deck: int) -> None:
    _log(table, Kind.DRAW_TWO, seat, what=deck)


def program(table: Table, seat: int, card: int, slot: int) -> None:
    _log(table, Kind.PROGRAM, seat, what=card, detail=slot)


def ready(table: Table, seat: int) -> None:
    _log(table, Kind.READY, seat)


def programmed(table: Table, seat: int, cards: int) -> None:
    _log(table, Kind.PROGRAMMED, seat, count=cards)


def take_back(table: Table, seat: int, slot: int, card: int) -> None:
    _log(table, Kind.TAKE_BACK, seat, detail=slot, what=card)


def reveal(table: Table, seat: int, card: int, slot: int) -> None:
    _log(table, Kind.REVEAL, seat, what=card, detail=slot)


def boost(table: Table, seat: int, colour: int, from_slot: int) -> None:
    _log(table, Kind.BOOST, seat, what=colour, detail=from_slot)


def discard(table: Table, seat: int, card: int) -> None:
    _log(table, Kind.DISCARD, seat, what=card)


def keep(table: Table, seat: int, card: int) -> None:
    _log(table, Kind.KEEP, seat, what=card)


def use_captive(table: Table, seat: int, thing: int, hold: int) -> None:
    _log(table, Kind.USE_CAPTIVE, seat, what=thing, detail=hold)


def pick_up(table: Table, seat: int, resource: int, place: int) -> None:
    _log(table, Kind.PICK_UP, seat, what=resource, place=place)


def stress(table: Table, seat: int, count: int, total: int) -> None:
    _log(table, Kind.STRESS, seat, count=count, detail=total)


def calm(table: Table, seat: int, count: int, total: int) -> None:
    _log(table, Kind.CALM, seat, count=count, detail=total)


def damage(table: Table, seat: int, shields: int, total: int) -> None:
    _log(table, Kind.DAMAGE, seat, count=shields, detail=total)


def shields(table: Table, seat: int, shields: int, total: int) -> None:
    _log(table, Kind.SHIELDS, seat, count=shields, detail=total)


def battery(table: Table, seat: int, colour: int) -> None:
    _log(table, Kind.BATTERY, seat, what=colour)


def battery_lost(table: Table, seat: int, colour: int) -> None:
    _log(table, Kind.BATTERY_LOST, seat, what=colour)


def store(table: Table, seat: int, count: int, resource: int, tank: int) -> None:
    _log(table, Kind.STORE, seat, count=count, what=resource, detail=tank)


def choose(table: Table, seat: int, goods: int) -> None:
    _log(table, Kind.CHOOSE, seat, what=goods)


def no_room(table: Table, seat: int, goods: int, count: int) -> None:
    _log(table, Kind.NO_ROOM, seat, what=goods, count=count)


def leave(table: Table, seat: int, count: int, resource: int) -> None:
    _log(table, Kind.LEAVE, seat, count=count, what=resource)


def melt(table: Table, seat: int, resources: int, tank: int, bonus: int) -> None:
    _log(table, Kind.MELT, seat, count=resources, detail=tank, more=bonus)


def pay(table: Table, seat: int, count: int, resource: int, tank: int) -> None:
    _log(table, Kind.PAY, seat, count=count, what=resource, detail=tank)


def pay_battery(table: Table, seat: int, colour: int) -> None:
    _log(table, Kind.PAY_BATTERY, seat, what=colour)


def force(table: Table, seat: int) -> None:
    _log(table, Kind.FORCE, seat)


def compare(table: Table, seat: int, other: int, friendly: int) -> None:
    _log(table, Kind.COMPARE, seat, what=other, detail=friendly)


def mine(table: Table, seat: int, place: int) -> None:
    _log(table, Kind.MINE, seat, place=place)


def dig(table: Table, seat: int, resource: int, place: int) -> None:
    _log(table, Kind.DIG, seat, what=resource, place=place)


def core_flips(table: Table, tick: int) -> None:
    _log(table, Kind.CORE_FLIPS, detail=tick)


def unlock(table: Table, place: int) -> None:
    _log(table, Kind.UNLOCK, place=place)


def attack(table: Table, seat: int, thing: int, place: int) -> None:
    _log(table, Kind.ATTACK, seat, what=thing, place=place)


def attack_betabot(table: Table, seat: int, other: int) -> None:
    _log(table, Kind.ATTACK_BETABOT, seat, what=other)


def attack_alphabot(table: Table, seat: int) -> None:
    _log(table, Kind.ATTACK_ALPHABOT, seat)


def zap(table: Table, seat: int, other: int) -> None:
    _log(table, Kind.ZAP, seat, what=other)


def capture(table: Table, seat: int, thing: int, hold: int) -> None:
    _log(table, Kind.CAPTURE, seat, what=thing, detail=hold)


def disintegrate(table: Table, seat: int, thing: int) -> None:
    _log(table, Kind.DISINTEGRATE, seat, what=thing)


def scrap(table: Table, seat: int, thing: int, offer: int) -> None:
    _log(table, Kind.SCRAP, seat, what=thing, detail=offer)


def elite_falls(table: Table, seat: int) -> None:
    _log(table, Kind.ELITE_FALLS, seat)


def produce(table: Table, seat: int, place: int, offer: int) -> None:
    _log(table, Kind.PRODUCE, seat, place=place, detail=offer)


def activate(table: Table, seat: int, item: int) -> None:
    _log(table, Kind.ACTIVATE, seat, what=item)


def arm(table: Table, seat: int, place: int) -> None:
    _log(table, Kind.ARM, seat, place=place)


def disarm(table: Table, seat: int, place: int) -> None:
    _log(table, Kind.DISARM, seat, place=place)


def open_box(table: Table, seat: int, place: int, box: int) -> None:
    _log(table, Kind.OPEN_BOX, seat, place=place, what=box)


def work_hatch(table: Table, seat: int, hatch: int) -> None:
    _log(table, Kind.WORK_HATCH, seat, what=hatch)


def buy(table: Table, seat: int, item: int) -> None:
    _log(table, Kind.BUY, seat, what=item)


def waive(table: Table, seat: int, goods: int) -> None:
    _log(table, Kind.WAIVE, seat, what=goods)


def alphabot_pays(table: Table, resource: int, seat: int) -> None:
    _log(table, Kind.ALPHABOT_PAYS, seat, what=resource)


def equip(table: Table, seat: int, item: int, slot: int, covered: int) -> None:
    _log(table, Kind.EQUIP, seat, what=item, detail=slot, more=covered)


def offer(table: Table, item: int) -> None:
    _log(table, Kind.OFFER, what=item)


def wasted(table: Table, seat: int) -> None:
    _log(table, Kind.WASTED, seat)


def hail(table: Table, seat: int, ship: int) -> None:
    _log(table, Kind.HAIL, seat, what=ship)


def drop_cargo(table: Table, seat: int, letter: int) -> None:
    _log(table, Kind.DROP_CARGO, seat, detail=letter)


def load(table: Table, seat: int, count: int, goods: int, tank: int) -> None:
    _log(table, Kind.LOAD, seat, count=count, what=goods, detail=tank)


def deliver(table: Table, seat: int, ship: int, letter: int, points: int) -> None:
    _log(table, Kind.DELIVER, seat, what=ship, detail=letter, count=points)


def deliver_alphabot(table: Table, seat: int, points: int) -> None:
    _log(table, Kind.DELIVER_ALPHABOT, seat, count=points)


def enter_hull(table: Table, seat: int, place: int) -> None:
    _log(table, Kind.ENTER_HULL, seat, place=place)


def her_battery(table: Table, colour: int, total: int) -> None:
    _log(table, Kind.HER_BATTERY, what=colour, detail=total)


def control_ai_card(table: Table, seat: int) -> None:
    _log(table, Kind.CONTROL_AI_CARD, seat)


def control_steer(table: Table, seat: int) -> None:
    _log(table, Kind.CONTROL_STEER, seat)


def server_draw(table: Table, seat: int) -> None:
    _log(table, Kind.SERVER_DRAW, seat)


def ai_card(table: Table, ai_card: int) -> None:
    _log(table, Kind.AI_CARD, what=ai_card)


def steer(table: Table, heading: int) -> None:
    _log(table, Kind.STEER, what=heading)


def repair(table: Table, seat: int) -> None:
    _log(table, Kind.REPAIR, seat)


def take(table: Table, seat: int, resource: int) -> None:
    _log(table, Kind.TAKE, seat, what=resource)


def her_damage(table: Table, shields: int, total: int) -> None:
    _log(table, Kind.HER_DAMAGE, count=shields, detail=total)


def her_shields(table: Table, shields: int, total: int) -> None:
    _log(table, Kind.HER_SHIELDS, count=shields, detail=total)


def her_stores(table: Table, resource: int) -> None:
    _log(table, Kind.HER_STORES, what=resource)


def her_box(table: Table, place: int) -> None:
    _log(table, Kind.HER_BOX, place=place)


def her_step(table: Table, place: int) -> None:
    _log(table, Kind.HER_STEP, place=place)


def her_vault(table: Table, place: int, hatch: int) -> None:
    _log(table, Kind.HER_VAULT, place=place, what=hatch)


def surface(table: Table, place: int) -> None:
    _log(table, Kind.SURFACE, place=place)


def carried(table: Table, seat: int, place: int) -> None:
    _log(table, Kind.CARRIED, seat, place=place)


def shift(table: Table, seat: int, resource: int, from_tank: int, tank: int) -> None:
    _log(table, Kind.SHIFT, seat, what=resource, detail=from_tank, more=tank)


def convert(table: Table, seat: int, goods: int) -> None:
    _log(table, Kind.CONVERT, seat, what=goods)


def slot_battery(table: Table, seat: int, colour: int, position: int) -> None:
    _log(table, Kind.SLOT_BATTERY, seat, what=colour, detail=position)


def explode(table: Table, place: int) -> None:
    _log(table, Kind.EXPLODE, place=place)


def laser(table: Table, place: int, seat: int) -> None:
    _log(table, Kind.LASER, seat, place=place)


def laser_alphabot(table: Table, place: int) -> None:
    _log(table, Kind.LASER_ALPHABOT, place=place)


def steal(table: Table, place: int, resource: int, seat: int, tank: int) -> None:
    _log(table, Kind.STEAL, seat, place=place, what=resource, detail=tank)


def arms_itself(table: Table, place: int) -> None:
    _log(table, Kind.ARMS_ITSELF, place=place)


def spread(table: Table, start: int, thing: int, place: int) -> None:
    _log(table, Kind.SPREAD, detail=start, what=thing, place=place)


def elite_strikes(table: Table, seat: int) -> None:
    _log(table, Kind.ELITE_STRIKES, seat)


def elite_moves(table: Table, place: int) -> None:
    _log(table, Kind.ELITE_MOVES, place=place)


def item_works(table: Table, seat: int, item: int) -> None:
    _log(table, Kind.ITEM_WORKS, seat, what=item)


def ability(table: Table, seat: int, card: int, by_hand: int) -> None:
    _log(table, Kind.ABILITY, seat, what=card, detail=by_hand)


def points(table: Table, seat: int, points: int) -> None:
    _log(table, Kind.POINTS, seat, count=points)


def look(table: Table, seat: int, deck: int, card: int) -> None:
    _log(table, Kind.LOOK, seat, detail=deck, what=card)


def bury(table: Table, deck: int) -> None:
    _log(table, Kind.BURY, detail=deck)


def destroyed(table: Table, thing: int, place: int) -> None:
    _log(table, Kind.DESTROYED, what=thing, place=place)


def lock_opens(table: Table, lock: int) -> None:
    _log(table, Kind.LOCK_OPENS, what=lock)


def walk(table: Table, thing: int, start: int, place: int) -> None:
    _log(table, Kind.WALK, what=thing, detail=start, place=place)


def strike(table: Table, seat: int, thing: int, place: int) -> None:
    _log(table, Kind.STRIKE, seat, what=thing, place=place)


def rob(table: Table, seat: int, thing: int, place: int, goods: int) -> None:
    _log(table, Kind.ROB, seat, what=thing, place=place, detail=goods)


def loot(table: Table, thing: int, source: int, resource: int) -> None:
    _log(table, Kind.LOOT, what=thing, place=source, detail=resource)


def ai_marker(table: Table, marker: int) -> None:
    _log(table, Kind.AI_MARKER, what=marker)


def markers(table: Table, seat: int, count: int) -> None:
    _log(table, Kind.MARKERS, seat, count=count)


def cargo_card(table: Table, seat: int, letter: int) -> None:
    _log(table, Kind.CARGO_CARD, seat, what=letter)


def fill_slot(table: Table, seat: int, colour: int) -> None:
    _log(table, Kind.FILL_SLOT, seat, what=colour)


def release(table: Table, seat: int, thing: int) -> None:
    _log(table, Kind.RELEASE, seat, what=thing)


def used_up(table: Table, seat: int, card: int) -> None:
    _log(table, Kind.USED_UP, seat, what=card)


def free_boost(table: Table, seat: int) -> None:
    _log(table, Kind.FREE_BOOST, seat)


def new_hatch(table: Table, hatch: int) -> None:
    _log(table, Kind.NEW_HATCH, what=hatch)


def ship_back(table: Table, ship: int, step: int) -> None:
    _log(table, Kind.SHIP_BACK, what=ship, count=step)


def box_card(table: Table, seat: int, box: int) -> None:
    _log(table, Kind.BOX_CARD, seat, what=box)


def order(table: Table) -> None:
    if table.recording:
        table.note(TurnOrder(table.order.copy()))


def journey(table: Table, kind: int, seat: int, start: int, goal: int, forced: bool) -> None:
    """A move, or the part of one up to a pause."""
    occasions.notice(table, kind, seat, T.NONE, 1, 0)
    if table.recording:
        table.note(
            Journey(
                kind, seat, start, goal, forced, table.routes_for(table.bots[seat]), table.her_vault, table.her_place
            )
        )
