"""Effects that move a betabot, or bring it something from the planet."""

from typing import Final

from odyssey.games.stress_botics.rules import effects, travel, yields
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.abilities.effects.effect import Effect, Job, Picks
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.table import Table


def _can_be_put(table: Table, bot: Betabot, place: int) -> bool:
    is_absent = (place >= T.CONSOLE and table.surfaced()) or T.TUNNEL + len(table.rules.tunnels) <= place < T.VAULT
    if is_absent or place == bot.at or place == table.her_vault or place in table.routes_for(bot).closed:
        return False
    return table.has_room_for(bot, place)


def _named_places(job: Job) -> list[int]:
    return [place for place in job.places(T.CORE, T.CONTROL) if _can_be_put(job.table, job.bot, place)]


def _places_within_reach(job: Job) -> list[int]:
    table, bot = job.table, job.bot
    routes, points = table.routes_for(bot), job.amount()
    near = [place for place in range(T.CONTROL) if travel.cost(table, routes, bot.at, place, False) <= points]
    return [place for place in near if _can_be_put(table, bot, place)]


def _go(job: Job) -> None:
    """For the card's holder in phase 3, this ends a move (15.5)."""
    job.bot.at = job.choice
    log.carried(job.table, job.bot.seat, job.choice)
    if job.bot is job.holder and job.table.phase == T.ACTIONS:
        travel.arrive(job.table, job.bot)


def _swap(job: Job) -> None:
    bot, holder = job.bot, job.holder
    if bot.at != holder.at:
        bot.at, holder.at = holder.at, bot.at
        log.carried(job.table, holder.seat, holder.at)
        log.carried(job.table, bot.seat, bot.at)


def _collect(job: Job) -> None:
    effects.begin_gain(job.table, job.bot)
    for resource in range(T.RESOURCES):
        count = job.table.count_loose(job.choice, resource)
        if count > 0:
            job.table.push(S.GAIN, job.bot.seat, resource, count, job.choice)


def _mines(job: Job) -> list[int]:
    vaults, closed = job.table.rules.vaults, job.table.routes_for(job.bot).closed
    named = [place for place in job.places(T.VAULT, T.CONSOLE) if vaults[place - T.VAULT].extracts]
    return job.places(T.CORE, T.MAIN) + [place for place in named if place not in closed]


def _take_from_alphabot(job: Job) -> None:
    log.take(job.table, job.bot.seat, job.choice)
    job.table.push(S.GAIN, job.bot.seat, job.choice, 1, T.HER_TANK)


OF_THE_PLANET: Final = {
    "go-to": Effect(_go, Picks.PLACE, _named_places, holder_picks=True),
    "move": Effect(_go, Picks.PLACE, _places_within_reach, holder_picks=True),
    "swap-places": Effect(_swap),
    "collect": Effect(
        _collect, Picks.PLACE, lambda job: [place for place in job.places(T.VAULT, T.CONSOLE) if job.table.loose[place]]
    ),
    "extract": Effect(lambda job: yields.extract(job.table, job.bot, job.choice), Picks.PLACE, _mines),
    "take-from-alphabot": Effect(
        _take_from_alphabot,
        Picks.GOODS,
        lambda job: sorted({one for one in job.table.loose[T.HER_TANK] if job.bot.tanks.fits(one)}),
        one_by_one=True,
    ),
}
