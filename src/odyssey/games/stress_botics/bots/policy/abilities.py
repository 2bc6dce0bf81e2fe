"""When to use an ability, and what to pick for it. A card that is resolved by hand is left unused."""

from typing import Final

from odyssey.core.abilities.ability import GAME, TURN, Option, Step
from odyssey.core.abilities.vocabulary import YOU
from odyssey.games.stress_botics.bots.knowledge.reach import boostable
from odyssey.games.stress_botics.bots.policy import ability_worth, action_worth, turns
from odyssey.games.stress_botics.bots.policy.itinerary import rest_of_round
from odyssey.games.stress_botics.bots.policy.places import Places
from odyssey.games.stress_botics.bots.policy.prices import Prices
from odyssey.games.stress_botics.rules import alphabot, yields
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.abilities.effects.catalogue import EFFECTS
from odyssey.games.stress_botics.rules.abilities.effects.effect import Job, Picks
from odyssey.games.stress_botics.rules.actions.action import Deed
from odyssey.games.stress_botics.rules.actions.move import Travel
from odyssey.games.stress_botics.rules.actions.use import Pick
from odyssey.games.stress_botics.rules.agenda import NO_CAUSE, Cause
from odyssey.games.stress_botics.rules.pieces.cylindroid import CYLINDROIDS
from odyssey.games.stress_botics.rules.pieces.repertoire import asked

_NEVER: Final = -1000.0
_TRIFLE: Final = 0.05
_SAVED_FOR_LATER: Final = 1.5
"""What it asks of an ability that it can use only so often in a game, in ordinary actions."""


def best_use(places: Places, legal: list[int]) -> int:
    """In a turn: an ability that is better than whatever it takes the place of, or T.NONE."""
    pick = turns.Pick(T.NONE, _TRIFLE)
    for number in legal if places.bot.powers.activated else []:
        action = places.prices.action_of(number)
        option = turns.option_behind(places, number)
        if option is None:
            continue
        if not isinstance(action, Deed):
            pick.consider(number, use_worth(places, option))
        elif places.table.doing == T.MOVE or turns.needs_a_closer_look(option):
            uses = action.uses(places.table, places.bot)
            pick.consider(number, use_worth(places, option) - _action(places, places.table.doing, uses, number))
    return pick.action


def answer_worth(prices: Prices, number: int) -> float:
    """For an answer to an ability that asks, or to a free action, or an ability used in maintenance."""
    table, places = prices.table, Places(prices)
    action, target = table.referee.action_of(table, number), prices.actions.target_of(number)
    option = turns.option_behind(places, number)
    if option is not None:
        return use_worth(places, option, table.agenda[0].cause if table.asked().kind == S.ABILITY else NO_CAUSE)
    if isinstance(action, Pick):
        task = table.agenda[0]
        if action.kind == Picks.RIVAL:
            return float(prices.cargo.load(table, table.bots[target], T.SHIPS - 1) - table.bots[target].stress)
        worth = _choice(places, task.step().term, target)
        return worth if task.actor == prices.bot.seat else -worth
    if isinstance(action, Travel):
        return turns.move_worth(places, number, prices.bot.program, boostable(table, prices.bot)) - _staying(places)
    return action_worth.worth(prices, number) if isinstance(action, Deed) else 0.0


def use_worth(places: Places, option: Option, cause: Cause = NO_CAUSE) -> float:
    ability, prices = option.ability, places.prices
    if ability.by_hand:
        return _NEVER
    worth = ability_worth.taking(prices, option, cause)
    for step in option.steps:
        if step.who == YOU and (EFFECTS[step.term].picks != Picks.NOTHING or step.term == "boost"):
            worth += _step(places, step) - ability_worth.rough(prices, step.term)
    if ability.alters_rules():
        worth += _alteration(places, option)
    if GAME in ability.limits or asked(option, "this-card") > 0:
        worth -= _SAVED_FOR_LATER * prices.style.action * prices.future
    return worth


def _step(places: Places, step: Step) -> float:
    """As things stand, with the best choice."""
    table, bot = places.table, places.bot
    if step.term == "boost":
        if table.acting_seat() != bot.seat or table.boosted or table.captive_used:
            return 0.0
        return _action(places, table.doing, table.uses + 1) - _action(places, table.doing, table.uses)
    choices = EFFECTS[step.term].choices(Job(table, bot, bot, step.value))
    return max([_choice(places, step.term, choice) for choice in choices], default=0.0)


def _choice(places: Places, effect: str, choice: int) -> float:
    prices, table, bot = places.prices, places.table, places.bot
    if effect == "go-to" or effect == "move":
        there = rest_of_round(places, choice, bot.program, boostable(table, bot))
        return there + places.arrival(choice) - _staying(places)
    if effect == "action" or effect == "boosted-action":
        return _action(places, choice, 1 if effect == "action" else 2)
    if effect == "extract":
        return prices.worth(yields.extraction(table, bot, choice))
    if effect == "collect":
        return prices.loose(choice)
    if effect == "take-from-alphabot":
        return prices.gain(choice, 1)
    if effect == "draw-from":
        return prices.another_card(table.decks[choice][0])
    if effect == "beat":
        return action_worth.best_fate(prices, CYLINDROIDS[choice].kind)
    if effect == "equip":
        item = table.rules.items[choice]
        return (
            item.points
            + ability_worth.on_arrival(prices, item.abilities)
            + ability_worth.working(prices, item.abilities)
        )
    if effect == "alphabot-battery":
        return prices.worth(alphabot.next_reward(table, choice))
    if effect == "destroy-one":
        return prices.style.action if table.reaches(bot, CYLINDROIDS[choice].at) else 0.0
    return ability_worth.rough(prices, effect)


def _staying(places: Places) -> float:
    return rest_of_round(places, places.bot.at, places.bot.program, boostable(places.table, places.bot))


def _action(places: Places, doing: int, uses: int, but: int = T.NONE) -> float:
    """The most that so many uses of an action would earn here, one answer aside."""
    table, bot, prices = places.table, places.bot, places.prices
    if uses == 0:
        return 0.0
    if doing == T.MOVE:
        return max(0.0, turns.best_move(places, uses, bot.program, boostable(table, bot)).worth)
    if but == T.NONE:
        return places.work(bot.at, doing).once if uses == 1 else places.work(bot.at, doing).twice
    found: list[int] = []
    prices.actions.deeds.list_possible(table, bot, doing, uses, found)
    return max([0.0, *[action_worth.worth(prices, number) for number in found if number != but]])


def _alteration(places: Places, option: Option) -> float:
    """The rules say what a change is good for in this turn, so it holds for a moment."""
    table, bot, ability = places.table, places.bot, option.ability
    rounds = 0 if ability.lasts == TURN or ability.until else places.prices.left if ability.lasts == GAME else 1
    worth = ability_worth.each_round(places.prices, ability) * rounds
    if table.acting_seat() == bot.seat:
        usage, before = bot.usage, _rest_of_turn(places)
        bot.usage = usage.after(ability)
        table.count_powers()
        worth += _rest_of_turn(Places(places.prices)) - before
        bot.usage = usage
        table.count_powers()
    return worth


def _rest_of_turn(places: Places) -> float:
    table, bot, keep = places.table, places.bot, places.prices.actions.keep
    can_boost = not table.boosted and not table.captive_used and boostable(table, bot).has(table.doing)
    keeping: list[int] = []
    keep.list_legal(table, bot, keeping)
    kept = max([0.0, *[turns.keep_worth(places, number) for number in keeping]])
    return _action(places, table.doing, table.uses + int(can_boost)) + kept
