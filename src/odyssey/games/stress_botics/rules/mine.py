"""Mine (section 8): extracting and attacking."""

from . import actions as A
from . import alphabot, effects
from . import notes as N
from . import steps as S
from . import terms as T
from .betabot import Betabot
from .pieces import Effect
from .steps import Step
from .table import Table, in_range


def options(table: Table, bot: Betabot, uses: int, out: list[int]) -> None:
    if can_extract(table, bot):
        out.append(A.MINE)
    elif T.TUNNEL <= bot.at < T.VAULT:
        loose_options(table, bot, bot.at, A.DIG, out)
    if uses >= attack_uses(bot):
        _attack_options(table, bot, out)


def loose_options(table: Table, bot: Betabot, source: int, first_action: int, out: list[int]) -> None:
    """An action for each kind of resource at a source that the betabot has room for (3.6)."""
    last = T.NONE
    for resource in table.loose[source]:
        if resource != last and bot.fits(resource):
            out.append(first_action + resource)
        last = resource


def can_extract(table: Table, bot: Betabot) -> bool:
    if bot.at >= T.CONSOLE:
        return can_work_hatch(table, bot, T.MINE)
    if bot.at >= T.VAULT:
        return table.box.vaults[bot.at - T.VAULT].extracts and table.cylindroids_at(bot.at) == 0
    return bot.at == T.CORE


def can_work_hatch(table: Table, bot: Betabot, action: int) -> bool:
    """8.5"""
    return (
        table.hatch_open
        and table.box.hatches[table.hatch].action == action
        and table.her_place != T.HATCH
        and table.elite_at != T.HATCH
        and in_range(bot.at, T.HATCH)
    )


def work_hatch(table: Table, bot: Betabot) -> None:
    hatch = table.box.hatches[table.hatch]
    table.log(N.WORK_HATCH, bot.seat, table.hatch)
    effects.give(table, bot.seat, hatch.gain_on_top if bot.at == T.HATCH else hatch.gain)


def vault_yield(table: Table, place: int) -> Effect:
    """What an extraction vault gives at this pressure (8.2)."""
    return table.box.vaults[place - T.VAULT].yields[table.side_of(place)][table.pressure - 1]


def extraction(table: Table, bot: Betabot) -> Effect:
    """What Mine gives a betabot in an extraction vault or the core (8.2, 8.3)."""
    box = table.box
    if bot.at == T.CORE:
        return box.core_mine if table.core_side else box.nothing.plus(T.LAVA, min(box.core_yield, table.core_lava))
    gain = vault_yield(table, bot.at)
    if bot.perks[T.MORE_YIELD] > 0 and gain.terms and gain.terms[0] < T.RESOURCES:
        return gain.plus(gain.terms[0], bot.perks[T.MORE_YIELD])
    return gain


def _extract(table: Table, bot: Betabot) -> None:
    if bot.at >= T.CONSOLE:
        work_hatch(table, bot)
        return
    table.log(N.MINE, bot.seat, bot.at)
    if bot.at == T.CORE and table.core_side == 0:
        table.push(S.GAIN, bot.seat, T.LAVA, min(table.box.core_yield, table.core_lava), T.CORE)
    else:
        effects.give(table, bot.seat, extraction(table, bot))


def attack_uses(bot: Betabot) -> int:
    """An attack needs a boost (8.6), unless an item says otherwise."""
    return 1 if bot.perks[T.QUICK_ATTACK] > 0 else 2


def betabot_targets(table: Table, bot: Betabot, first_action: int, out: list[int]) -> None:
    for other in table.bots:
        if other is not bot and in_range(bot.at, other.at) and not table.sheltered(other):
            out.append(first_action + other.seat)


def _attack_options(table: Table, bot: Betabot, out: list[int]) -> None:
    betabot_targets(table, bot, A.ATTACK_BETABOT, out)
    if bot.at >= T.CONSOLE:
        if not table.box.base and in_range(bot.at, table.her_place):
            out.append(A.ATTACK_ALPHABOT)
        if table.elite_at != T.NONE and in_range(bot.at, table.elite_at):
            out.append(A.ATTACK_ELITE)
    for cylindroid in table.cylindroids:
        action = A.ATTACK + cylindroid - T.VAULT * 4
        if in_range(bot.at, cylindroid >> 2) and action not in out:
            out.append(action)


def play(table: Table, bot: Betabot, action: int) -> None:
    box = table.box
    table.uses -= attack_uses(bot) if A.ATTACK_BETABOT <= action < A.ZAP else 1
    if action == A.MINE:
        _extract(table, bot)
    elif action < A.ATTACK_BETABOT:
        table.log(N.DIG, bot.seat, action - A.DIG, bot.at)
        table.push(S.GAIN, bot.seat, action - A.DIG, 1, bot.at)
    elif action < A.ATTACK_ALPHABOT:
        table.log(N.ATTACK_BETABOT, bot.seat, action - A.ATTACK_BETABOT)
        effects.damage(table, table.bots[action - A.ATTACK_BETABOT], box.attack_damage)
        effects.stress(table, bot, box.attack_stress)
    elif action == A.ATTACK_ALPHABOT:
        table.log(N.ATTACK_ALPHABOT, bot.seat)
        alphabot.damage(table, box.attack_damage)
        effects.stress(table, bot, box.attack_stress)
        alphabot.resolve_ai_card(table, T.AGGRESSIVE_DECK)
    elif action == A.ATTACK_ELITE:
        _attack_elite(table, bot)
    elif action < A.ZAP:
        _attack_cylindroid(table, bot, action - A.ATTACK + T.VAULT * 4)
    else:
        table.log(N.ZAP, bot.seat, action - A.ZAP)
        effects.damage(table, table.bots[action - A.ZAP], box.laser)


def _attack_elite(table: Table, bot: Betabot) -> None:
    """12.3"""
    table.log(N.ATTACK, bot.seat, T.ELITE, table.elite_at)
    effects.calm(table, bot, table.box.elite_calm)
    table.elite_hits += 1
    if table.elite_hits >= table.box.elite_hits:
        table.elite_at = T.NONE
        table.elite_hits = 0
        table.log(N.ELITE_FALLS, bot.seat)
        effects.give(table, bot.seat, table.box.elite_reward)


def _attack_cylindroid(table: Table, bot: Betabot, cylindroid: int) -> None:
    table.cylindroids.remove(cylindroid)
    table.log(N.ATTACK, bot.seat, cylindroid & 3, cylindroid >> 2)
    table.push(S.FATE, bot.seat, cylindroid & 3)


def fate_options(table: Table, step: Step, out: list[int]) -> None:
    """An armed explosive can only be disintegrated (8.8), and a capture needs a free space that fits (8.9)."""
    out.append(A.DISINTEGRATE)
    if step.what != T.ARMED:
        for hold in range(T.HOLDS):
            if table.bots[step.seat].captives[hold] == T.NONE and step.what in table.box.holds[hold]:
                out.append(A.CAPTURE + hold)
        for choice in range(len(table.box.scrap[step.what])):
            out.append(A.SCRAP + choice)


def seal_fate(table: Table, step: Step, action: int) -> None:
    bot = table.bots[step.seat]
    if action < A.DISINTEGRATE:
        bot.captives[action - A.CAPTURE] = step.what
        table.log(N.CAPTURE, bot.seat, step.what, action - A.CAPTURE)
        effects.calm(table, bot, table.box.capture_calm)
    elif action == A.DISINTEGRATE:
        table.log(N.DISINTEGRATE, bot.seat, step.what)
        effects.calm(table, bot, table.box.disintegrate_calm)
        if step.what == T.ARMED and not table.sheltered(bot):
            effects.damage(table, bot, table.box.blast)
    else:
        table.log(N.SCRAP, bot.seat, step.what, action - A.SCRAP)
        effects.give(table, bot.seat, table.box.scrap[step.what][action - A.SCRAP])
