"""Attack with a boosted Mine (8.6 to 8.8, 12.3), or fire a purple captive (8.9). An attack always succeeds."""

from typing import final

from odyssey.games.stress_botics.rules import alphabot, effects, triggers
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.action import Deed
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.numbers import Number, Waiver
from odyssey.games.stress_botics.rules.pieces.console import in_range
from odyssey.games.stress_botics.rules.pieces.cylindroid import CYLINDROIDS
from odyssey.games.stress_botics.rules.pieces.hand import is_among
from odyssey.games.stress_botics.rules.reasons import Why
from odyssey.games.stress_botics.rules.table import Table


def attack_uses(table: Table, bot: Betabot) -> int:
    """An attack needs a boost (8.6)."""
    return 1 if table.waives(bot, Waiver.BOOST_TO_ATTACK) else 2


def _obstacle_to_harming(table: Table, bot: Betabot, seat: int, reach: int) -> Why:
    """Nobody on Alphabot's space or in her hull can be harmed (7.4)."""
    if seat >= table.players or seat == bot.seat:
        return Why.NOT_THERE
    other = table.bots[seat]
    if table.sheltered(other) and not table.waives(bot, Waiver.SHELTER):
        return Why.SHELTERED
    if not in_range(bot.at, other.at, reach):
        return Why.OUT_OF_RANGE if reach > 0 else Why.NOT_ON_YOUR_SPACE
    return Why.CANNOT_BE_ATTACKED if table.waives(other, Waiver.BEING_ATTACKED) else Why.OK


class Attack(Deed):
    def __init__(self, family: str, verb: str) -> None:
        super().__init__(family, verb, "8.6", T.MINE)

    def uses(self, table: Table, bot: Betabot) -> int:
        return attack_uses(table, bot)


@final
class AttackBetabot(Attack):
    """It loses a shield, and the attacker gains stress (8.7)."""

    def __init__(self) -> None:
        super().__init__("attack-betabot", "attack")

    def obstacle_to(self, table: Table, bot: Betabot, seat: int) -> Why:
        return _obstacle_to_harming(table, bot, seat, table.number(bot, Number.RANGE, 1))

    def do(self, table: Table, bot: Betabot, seat: int) -> None:
        log.attack_betabot(table, bot.seat, seat)
        triggers.set_off(table, "attacked", seat, bot.seat)
        effects.damage(table, table.bots[seat], table.number(bot, Number.ATTACK_DAMAGE, table.rules.attack_damage))
        effects.stress(table, bot, table.number(bot, Number.ATTACK_STRESS, table.rules.attack_stress))


@final
class AttackAlphabot(Attack):
    """She loses a shield, the attacker gains stress, and an aggressive AI card is resolved (8.7)."""

    def __init__(self) -> None:
        super().__init__("attack-alphabot", "attack alphabot")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        if table.rules.base:
            return Why.ALPHABOT_IS_SAFE
        if table.surfaced():
            return Why.SURFACED
        return Why.OK if table.reaches(bot, table.her_place) else Why.OUT_OF_RANGE

    def do(self, table: Table, bot: Betabot, target: int) -> None:
        log.attack_alphabot(table, bot.seat)
        alphabot.damage(table, table.number(bot, Number.ATTACK_DAMAGE, table.rules.attack_damage))
        effects.stress(table, bot, table.number(bot, Number.ATTACK_STRESS, table.rules.attack_stress))
        alphabot.resolve_ai_card(table, T.AGGRESSIVE_DECK)


@final
class AttackElite(Attack):
    """Each attack takes off stress, and the last earns its reward (12.3)."""

    def __init__(self) -> None:
        super().__init__("attack-elite", "attack elite")

    def obstacle(self, table: Table, bot: Betabot) -> Why:
        if table.elite_at == T.NONE:
            return Why.NOT_THERE
        return Why.OK if table.reaches(bot, table.elite_at) else Why.OUT_OF_RANGE

    def do(self, table: Table, bot: Betabot, target: int) -> None:
        log.attack(table, bot.seat, T.ELITE, table.elite_at)
        effects.calm(table, bot, table.number(bot, Number.ELITE_CALM, table.rules.elite_calm))
        table.elite_hits += table.number(bot, Number.ELITE_HITS, 1)
        if table.elite_hits >= table.rules.elite_hits:
            table.elite_at = T.NONE
            table.elite_hits = 0
            log.elite_falls(table, bot.seat)
            effects.give(table, bot.seat, table.rules.elite_reward)


@final
class AttackCylindroid(Attack):
    """Its target is a cylindroid's number. The attacker then chooses its fate (8.8)."""

    def __init__(self) -> None:
        super().__init__("attack-cylindroid", "attack")

    def obstacle_to(self, table: Table, bot: Betabot, number: int) -> Why:
        if not table.reaches(bot, CYLINDROIDS[number].at):
            return Why.OUT_OF_RANGE
        return Why.OK if CYLINDROIDS[number] in table.cylindroids else Why.NOT_THERE

    def offer_targets(self, table: Table, bot: Betabot, legal: list[int]) -> None:
        for cylindroid in table.cylindroids:
            if not is_among(self.numbers[cylindroid.number], legal):
                self.offer(table, bot, cylindroid.number, legal)

    def do(self, table: Table, bot: Betabot, number: int) -> None:
        cylindroid = CYLINDROIDS[number]
        table.cylindroids.remove(cylindroid)
        log.attack(table, bot.seat, cylindroid.kind, cylindroid.at)
        table.push(S.FATE, bot.seat, cylindroid.kind)


@final
class Zap(Deed):
    """It hits a betabot where its holder is: on the console, on the same space."""

    def __init__(self) -> None:
        super().__init__("zap", "zap", "8.9", T.ZAP)

    def obstacle_to(self, table: Table, bot: Betabot, seat: int) -> Why:
        return _obstacle_to_harming(table, bot, seat, table.number(bot, Number.ZAP_RANGE, 0))

    def do(self, table: Table, bot: Betabot, seat: int) -> None:
        log.zap(table, bot.seat, seat)
        triggers.set_off(table, "fire", bot.seat, seat)
        triggers.set_off(table, "fired-at", seat, bot.seat)
        effects.damage(table, table.bots[seat], zap_damage(table, bot, table.bots[seat]))


def zap_damage(table: Table, bot: Betabot, victim: Betabot) -> int:
    return table.number(victim, Number.CYLINDROID_DAMAGE, table.number(bot, Number.ZAP_DAMAGE, table.rules.laser))
