"""What an ability is worth, from its data alone. Where one leads on the planet, `abilities` reckons the rest."""

from typing import Final

from odyssey.core.abilities.ability import GAME, OTHERS, Ability, Option, Step
from odyssey.core.abilities.vocabulary import YOU
from odyssey.games.stress_botics.bots.policy.prices import Prices
from odyssey.games.stress_botics.rules.agenda import NO_CAUSE, Cause
from odyssey.games.stress_botics.rules.pieces.repertoire import asked
from odyssey.games.stress_botics.rules.situation import Seen
from odyssey.games.stress_botics.schema.language import VOCABULARY
from odyssey.games.stress_botics.schema.vocabulary.occasions import ENTERS_PLAY

_BANS: Final = frozenset([ban.id for ban in VOCABULARY.bans])
_NUMBER_IDS: Final = [number.id for number in VOCABULARY.numbers]
_BETTER_LOWER: Final = frozenset(
    [
        *["stress-gained", "track-boost-from", "keep-stress", "keep-shields", "arrival-stress", "manual-stress"],
        *["automatic-stress", "force-damage", "attack-stress", "delivery-batteries", "drop-shields", "marker-stress"],
        *["missed-stress", "cubes-per-battery", "lava-per-cube", "blast-damage", "laser-damage", "elite-damage"],
        *["cylindroid-damage", "shields-per-point", "beta-size", "exo-size"],
    ]
)
_SOME_STANDING: Final = 0.15
"""For a number or a condition that the style has no weight for."""
_IN_ACTIONS: Final = {
    "action": 1.5,
    "boosted-action": 2.8,
    "boost": 1.2,
    "fill-boost-slot": 1.5,
    "box-card": 2.5,
    "equip": 4.0,
    "beat": 2.5,
    "extract": 2.5,
    "collect": 1.2,
    "take-from-alphabot": 0.9,
    "marker": 2.0,
    "cargo-card": 1.0,
    "draw-from": 1.2,
    "draw": 1.2,
    "discard": -1.0,
    "alphabot-battery": 0.7,
    "go-to": 1.5,
    "move": 1.0,
}
"""Effects by what they bring in ordinary actions. Any other changes the table for all alike, and counts as nothing."""
_ONE_BY_ONE: Final = ("box-card", "take-from-alphabot", "marker", "draw", "discard")
_EACH_ROUND: Final = ("round-start", "actions-start", "maintenance-start", "cylindroids-start", "status-check")
_EACH_TURN: Final = ("draw", "reveal", "discard", "turn-end", "move", "gain-resource")
_SOMETIMES: Final = 0.25
"""How often in a round any other event is expected."""


def taking(prices: Prices, option: Option, cause: Cause = NO_CAUSE) -> float:
    """Its steps less its costs, now."""
    times = option.ability.times(Seen(prices.table, prices.bot, cause)) if option.ability.counted else 1
    total = -cost(prices, option)
    for step in option.steps if times > 0 else []:
        total += _share(prices, step.who) * _step(prices, step, times)
    return total


def cost(prices: Prices, option: Option) -> float:
    if not option.costs:
        return 0.0
    style = prices.style
    kept = asked(option, "cards") * style.draw + asked(option, "captives") * style.captive
    return prices.cost(prices.table.rules.repertoire.costs[option]) + asked(option, "points") + kept * prices.future


def _share(prices: Prices, who: str) -> float:
    """What befalls a rival counts against it as far as the bot minds that rival."""
    if who == YOU:
        return 1.0
    spite = prices.style.spite
    if who == "everyone" or who == "console" or who.endswith("stressed"):
        return 0.0
    return -spite if who == "each-rival" else -spite / (prices.table.players - 1)


def _step(prices: Prices, step: Step, times: int) -> float:
    term, value, amounts = step.term, step.value, prices.table.rules.repertoire.amounts
    if term == "gain":
        return prices.worth(amounts[step], times)
    if term == "lose":
        return -prices.cost(amounts[step]) * times
    if term == "hand-over":
        return -prices.worth(amounts[step], times) * prices.table.players
    if term == "steal" or term == "spoil":
        return -prices.style.action * (prices.table.players if term == "steal" else 1) / 3
    amount = times * value if isinstance(value, int) else 1
    if term == "stress":
        return -amount * prices.stress
    if term == "calm":
        return prices.calm(amount)
    if term == "damage":
        return prices.damage(amount)
    if term == "shields":
        return prices.shields(amount)
    return float(amount) if term == "points" else rough(prices, term) * (amount if term in _ONE_BY_ONE else 1)


def rough(prices: Prices, effect: str) -> float:
    return _IN_ACTIONS.get(effect, 0.0) * prices.style.action * max(0.3, prices.future)


def _best_way(prices: Prices, ability: Ability) -> float:
    best = max([taking(prices, option) for option in ability.options])
    if ability.alters_rules():
        best += each_round(prices, ability) * (prices.left if ability.lasts == GAME and not ability.until else 1)
    return max(0.0, best) if ability.is_optional or ability.moment else best


def each_round(prices: Prices, ability: Ability) -> float:
    """Of the numbers that it changes and the conditions that it waives."""
    weights, total = prices.style.standing, 0.0
    for number, change in ability.changes.items():
        name = _NUMBER_IDS[number]
        total += weights.get(name, _SOME_STANDING) * (-change if name in _BETTER_LOWER else change)
    for number in ability.settings:
        total += weights.get(_NUMBER_IDS[number], _SOME_STANDING)
    for waiver in ability.waivers:
        total += weights.get(waiver, -_SOME_STANDING if waiver in _BANS else _SOME_STANDING)
    return total if ability.whom == YOU else -total if ability.whom == OTHERS else 0.0


def on_arrival(prices: Prices, abilities: list[Ability]) -> float:
    """What a card does as it comes into play, and will score even if it is covered."""
    total = 0.0
    for ability in abilities:
        if ability.trigger == ENTERS_PLAY:
            total += _best_way(prices, ability)
        elif ability.points:
            scored = ability.score(Seen(prices.table, prices.bot, NO_CAUSE))
            total += scored + 0.5 * ability.points * prices.future
    return total


def working(prices: Prices, abilities: list[Ability]) -> float:
    """What a card will do in the rounds that are left."""
    total = 0.0
    for ability in abilities:
        if ability.by_hand or ability.points or ability.trigger == ENTERS_PLAY:
            continue
        if ability.is_standing():
            worth = each_round(prices, ability) * prices.left
        else:
            uses = _times_a_round(prices, ability) * prices.left
            is_used_up = asked(ability.options[0], "this-card") > 0
            worth = _best_way(prices, ability) * min(uses, 1.0 if is_used_up else float(ability.limits.get(GAME, 99)))
        total += worth * 0.5 if ability.tests else worth
    return total


def _times_a_round(prices: Prices, ability: Ability) -> float:
    if ability.moment:
        return 0.7 if ability.moment in ("turn", "maintenance") else prices.style.gadget
    return 0.7 if ability.trigger in _EACH_ROUND else 1.0 if ability.trigger in _EACH_TURN else _SOMETIMES


def reactions(prices: Prices, deed: str) -> float:
    """What the betabot's own cards would do if it did this now. A condition counts as an even chance."""
    bot, total = prices.bot, 0.0
    for ability in bot.powers.set_off_by(deed):
        if ability.by != OTHERS and bot.usage.allows(ability):
            total += _best_way(prices, ability) * (0.5 if ability.tests else 1.0)
    return total


def upkeep(prices: Prices, place: int) -> float:
    """What the status check would bring a betabot just because it stands there."""
    bot, total = prices.bot, 0.0
    for ability in bot.powers.set_off_by("status-check"):
        if ability.tests:
            at, bot.at = bot.at, place
            total += _best_way(prices, ability) if ability.applies(Seen(prices.table, bot, NO_CAUSE)) else 0.0
            bot.at = at
    return total
