"""What a viewer sees now (3.2), and the table that such a view stands for. `schema.view` says what each field is."""

from odyssey.core.events import ALL_SEEING
from odyssey.games.hal.rules.abilities import running
from odyssey.games.hal.rules.abilities.effects.effect import Picks
from odyssey.games.hal.rules.pieces.cards import LOGIC_CARDS, UNSEEN, UNSEEN_ID, crew_ids
from odyssey.games.hal.rules.pieces.packed import set_of
from odyssey.games.hal.rules.steps import HAL, NOBODY, OVER, TAKING
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.rules.under_way import parts_done, take_up, take_up_usage, under_way
from odyssey.games.hal.schema.ids import CREW_CARD_IDS, ENDING_IDS, PART_IDS, STEP_IDS, SYSTEM_IDS
from odyssey.games.hal.schema.view import CrewView, DoorState, HalView, PilesView, SystemView, UsesLeft, View


def view_of(table: Table, viewer: int, rule: str) -> View:
    """The step's sentence and the result are left for the words to fill in."""
    is_over = table.step == OVER
    sees_all = is_over or viewer == ALL_SEEING
    view: View = {
        "seat": viewer if viewer >= 0 else None,
        "turn": "hal" if table.hals_turn else "crew",
        "monolith": table.monolith,
        "opening_turns": table.opening_turns,
        "step": {
            "kind": STEP_IDS[table.step],
            "seats": table.deciders(),
            "subject": None if table.subject == NOBODY else int(table.subject),
            "rule": rule,
            "text": "",
        },
        "used": parts_done(table),
        "silenced": table.is_lip_reading() and not is_over,
        "hand_limit": table.usual_hand_limit(),
        "disconnects": table.disconnects,
        "hal": _hal(table, sees_all, sees_all or viewer == HAL),
        "crew": [_crew_member(table, seat, sees_all or viewer == seat) for seat in table.rules.crew_seats],
        "crew_cards": _crew_piles(table, sees_all, sees_all or (table.step == TAKING and viewer == table.decider)),
        "systems": {system_id: _system(table, system) for system, system_id in enumerate(SYSTEM_IDS)},
        "doors": {door_id: door_state(table, door) for door, door_id in enumerate(table.rules.ship.door_ids)},
        "result": None,
    }
    if viewer == table.decider and (seen := running.sight(table)):
        view["looking"] = table.rules.hal_ids(seen) if _is_choosing_from_hals_deck(table) else crew_ids(seen)
    if more := under_way(table):
        view["under_way"] = more
    return view


def _is_choosing_from_hals_deck(table: Table) -> bool:
    return running.kind_of_choice(table.agenda[0]) == Picks.HALS_CARD


def door_state(table: Table, door: int) -> DoorState:
    return "closed" if table.closed_doors.has(door) else "opened" if table.opened_doors.has(door) else "open"


def _hal(table: Table, sees_piles: bool, sees_hand: bool) -> HalView:
    rules = table.rules
    return {
        "size": table.hal_size(),
        "shown": rules.hal_ids(table.shown.cards()),
        "hidden": rules.hal_ids(sorted(table.hidden.cards())) if sees_hand else None,
        "hidden_count": len(table.hidden),
        "deck": rules.hal_ids(table.hal_deck[::-1]) if sees_piles else None,
        "deck_count": len(table.hal_deck),
        "discard": rules.hal_ids(sorted(table.hal_discard)) if sees_piles else None,
        "discard_count": len(table.hal_discard),
        "trash": rules.hal_ids(table.hal_trash()),
    }


def _crew_member(table: Table, seat: int, sees_hand: bool) -> CrewView:
    space_ids = table.rules.ship.space_ids
    member: CrewView = {
        "seat": seat,
        "character": table.character(seat).id,
        "name": table.character(seat).name,
        "at": space_ids[table.at[seat]],
        "speed": table.speed(seat),
        "draws": {space_id: table.draw_count(seat, space) for space, space_id in enumerate(space_ids) if space_id},
        "hand": crew_ids(sorted(table.hands[seat].cards())) if sees_hand else None,
        "hand_count": len(table.hands[seat]),
    }
    if table.hand_limit(seat) != table.usual_hand_limit():
        member["hand_limit"] = table.hand_limit(seat)
    if not table.rules.is_usual:
        member["uses_left"] = _uses_left(table, seat)
    if used := table.usages[seat].to_data():
        member["abilities_used"] = used
    return member


def _uses_left(table: Table, seat: int) -> list[UsesLeft]:
    return [
        {"ability": place, "period": period, "left": times - table.usages[seat].times(ability, period)}
        for place, ability in enumerate(table.character(seat).abilities)
        for period, times in ability.data.get("limit", {}).items()
        if not ability.by_hand
    ]


def _crew_piles(table: Table, sees_deck: bool, sees_discards: bool) -> PilesView:
    return {
        "deck": crew_ids(table.crew_deck[::-1]) if sees_deck else None,
        "deck_count": len(table.crew_deck),
        "discard": crew_ids(sorted(table.crew_discard)) if sees_discards else None,
        "discard_count": len(table.crew_discard),
        "trash": crew_ids(table.crew_trash()),
    }


def _system(table: Table, system: int) -> SystemView:
    return {
        "malfunctions": table.malfunctions[system],
        "threshold": table.rules.thresholds[system],
        "terminated": table.is_terminated(system),
    }


def table_from_view(table: Table, view: View) -> None:
    """Lay out a bare table as a view shows it. Each card that the view does not show is UNSEEN."""
    hals_ids, ship = table.rules.hal_card_ids, table.rules.ship
    hal, piles = view["hal"], view["crew_cards"]
    table.shown.replace(_pile(hal["shown"], 0, hals_ids))
    table.hidden.replace(_pile(hal["hidden"], hal["hidden_count"], hals_ids))
    table.hal_deck = _pile(hal["deck"], hal["deck_count"], hals_ids)[::-1]
    table.hal_discard = _pile(hal["discard"], hal["discard_count"], hals_ids)
    for member in view["crew"]:
        table.hands[member["seat"]].replace(_pile(member["hand"], member["hand_count"], CREW_CARD_IDS))
        table.at[member["seat"]] = ship.space_ids.index(member["at"])
        take_up_usage(table, member["seat"], member.get("abilities_used", {}))
    table.crew_deck = _pile(piles["deck"], piles["deck_count"], CREW_CARD_IDS)[::-1]
    table.crew_discard = _pile(piles["discard"], piles["discard_count"], CREW_CARD_IDS)
    trash = _pile(piles["trash"], 0, CREW_CARD_IDS)
    table.trashed_logic = set_of(trash) & LOGIC_CARDS
    table.other_trash = bytes([card for card in trash if not LOGIC_CARDS.has(card)])
    table.disconnects = view["disconnects"]
    for system, system_id in enumerate(SYSTEM_IDS):
        table.malfunctions[system] = view["systems"][system_id]["malfunctions"]
    doors = [view["doors"][door_id] for door_id in ship.door_ids]
    table.closed_doors = set_of([door for door, state in enumerate(doors) if state == "closed"])
    table.opened_doors = set_of([door for door, state in enumerate(doors) if state == "opened"])
    table.hals_other_trash = bytes(_pile(hal["trash"], 0, hals_ids)[len(table.door_cards_played()) :])
    _set_the_turn(table, view)
    if seen := view.get("looking"):
        deck, ids = (
            (table.hal_deck, hals_ids) if _is_choosing_from_hals_deck(table) else (table.crew_deck, CREW_CARD_IDS)
        )
        deck[-len(seen) :] = _pile(seen, 0, ids)[::-1]


def _set_the_turn(table: Table, view: View) -> None:
    step, result = view["step"], view["result"]
    subject = step["subject"]
    table.monolith = view["monolith"]
    table.hals_turn = view["turn"] == "hal"
    table.opening_turns = view["opening_turns"]
    table.wait_for(step["seats"][0] if step["seats"] else NOBODY, STEP_IDS.index(step["kind"]))
    table.subject = NOBODY if subject is None else subject
    for part in view["used"]:
        table.done[PART_IDS.index(part)] += 1
    if result is not None:
        table.ending = ENDING_IDS.index(result["reason"])
    take_up(table, view.get("under_way", {}))


def _pile(shown: list[str] | None, count: int, ids: list[str]) -> list[int]:
    if shown is None:
        return [UNSEEN] * count
    return [UNSEEN if card == UNSEEN_ID else ids.index(card) for card in shown]
