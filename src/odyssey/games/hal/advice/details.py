"""The things on the table that stand for an action."""

from odyssey.games.hal.rules.abilities.effects.catalogue import effect_of
from odyssey.games.hal.rules.abilities.effects.decks import Order
from odyssey.games.hal.rules.abilities.effects.effect import Picks
from odyssey.games.hal.rules.actions.action import Action
from odyssey.games.hal.rules.actions.ask import Ask
from odyssey.games.hal.rules.actions.cancel import Cancel
from odyssey.games.hal.rules.actions.discard import Discard
from odyssey.games.hal.rules.actions.disconnect import Disconnect
from odyssey.games.hal.rules.actions.draw import Draw
from odyssey.games.hal.rules.actions.give import Give
from odyssey.games.hal.rules.actions.lose_card import LoseCard
from odyssey.games.hal.rules.actions.move import Move
from odyssey.games.hal.rules.actions.name import Name
from odyssey.games.hal.rules.actions.open_door import Open
from odyssey.games.hal.rules.actions.pick import Pick
from odyssey.games.hal.rules.actions.play import Play
from odyssey.games.hal.rules.actions.recover import Recover, Take
from odyssey.games.hal.rules.actions.repair import Repair, RepairFromAfar, Spend, repair_cards
from odyssey.games.hal.rules.actions.show import Show
from odyssey.games.hal.rules.actions.use import Choose, Use
from odyssey.games.hal.rules.pieces.cards import DOOR_CARD, crew_id, crew_ids, is_door_card, is_malfunction
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.rules.table import Table
from odyssey.games.hal.schema.details import Detail
from odyssey.games.hal.schema.ids import SYSTEM_IDS
from odyssey.games.hal.words.abilities import ability_title, by_hand_group


def detail_of(table: Table, seat: int, action: Action, target: int) -> Detail:
    detail: Detail = {"verb": action.verb.split()[0]}
    if isinstance(action, (Show, Play, LoseCard)):
        _add_hals_card(detail, table, action, target)
    if isinstance(action, (Name, Give, Spend, Take, Discard)):
        detail["card"] = crew_id(target)
    if isinstance(action, Pick):
        detail["seat"] = action.member
    elif isinstance(action, (Give, Ask)):
        detail["seat"] = action.teammate
    elif isinstance(action, Spend):
        detail["system"] = SYSTEM_IDS[table.repairing]
    elif isinstance(action, Use):
        _add_ability(detail, table, action)
    elif isinstance(action, Choose):
        _add_choice(detail, table, action.kind, target)
    _add_crew_action(detail, table, seat, action, target)
    return detail


def _add_ability(detail: Detail, table: Table, use: Use) -> None:
    detail["character"] = use.ability.card
    detail["title"] = ability_title(table.rules, use.ability, use.option)
    if use.ability.by_hand:
        detail["verb"] = "by-hand"
        detail["group"] = by_hand_group(use.ability.options[use.option])


def _add_choice(detail: Detail, table: Table, kind: int, choice: int) -> None:
    rules = table.rules
    if kind == Picks.SEAT:
        detail["seat"] = choice
    elif kind == Picks.SPACE:
        detail["space"] = rules.ship.space_ids[choice]
    elif kind == Picks.DOOR:
        detail["door"] = rules.ship.door_ids[choice]
    elif kind == Picks.SYSTEM:
        detail["system"] = SYSTEM_IDS[choice]
    elif kind == Picks.CARD:
        detail["card"] = crew_id(choice)
    elif table.decider == HAL:
        detail["card"], detail["from"] = rules.hal_id(choice), "hidden"
    else:
        detail["hal_card"] = rules.hal_id(choice)
    task = table.agenda[0]
    if task.left and isinstance(effect_of(task), Order):
        detail["place"] = task.left + 1


def _add_hals_card(detail: Detail, table: Table, action: Action, card: int) -> None:
    detail["card"] = table.rules.hal_id(card)
    detail["from"] = "shown" if isinstance(action, (Play, LoseCard)) and not action.hidden else "hidden"
    if isinstance(action, Play) and is_malfunction(card):
        detail["system"] = SYSTEM_IDS[card]
    elif isinstance(action, Play) and is_door_card(card):
        detail["door"] = table.rules.ship.door_ids[card - DOOR_CARD]


def _add_crew_action(detail: Detail, table: Table, seat: int, action: Action, target: int) -> None:
    ship = table.rules.ship
    if isinstance(action, Move):
        route = ship.shortest_route(table.at[seat], target, table.doors_avoided(seat, target))
        assert route is not None
        detail["space"] = ship.space_ids[target]
        detail["path"] = [ship.space_ids[space] for space in route.path]
    elif isinstance(action, (Repair, RepairFromAfar)):
        system = table.system_at(seat) if isinstance(action, Repair) else target
        detail["system"] = SYSTEM_IDS[system]
        detail["cards"] = crew_ids((table.hands[seat].kinds() & repair_cards(table, seat, system)).members())
    elif isinstance(action, Open):
        detail["door"] = ship.door_ids[target]
        if not table.waives(seat, Why.NO_OPEN_CARD):
            detail["card"] = "open"
    elif isinstance(action, Cancel):
        detail["hal_card"] = table.rules.hal_id(target)
        if not table.waives(seat, Why.NO_CANCEL_CARD):
            detail["card"] = "cancel"
    elif isinstance(action, Recover) and not table.waives(seat, Why.NO_RECOVER_CARD):
        detail["card"] = "recover"
    elif isinstance(action, Disconnect):
        detail["cards"] = crew_ids(table.run_held(seat, target).members())
    elif isinstance(action, Draw):
        detail["count"] = min(table.draw_count(seat, table.at[seat]), table.cards_left_to_draw())
