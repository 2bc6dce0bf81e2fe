"""Effects on cylindroids. The elite is none of them."""

from typing import Final

from odyssey.games.stress_botics.rules import alphabot, cylindroids
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.abilities.effects.effect import Effect, Job, Picks
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.pieces.cylindroid import CYLINDROIDS, Cylindroid, cylindroid_at
from odyssey.games.stress_botics.schema.ids import CYLINDROID_IDS


def meant(job: Job) -> list[Cylindroid]:
    """Those of any colour that the step names, at any place that it names. If it names none, any will do."""
    kinds = job.among(CYLINDROID_IDS)
    kinds += [T.ARMED] if T.RED in kinds else []
    places = [name for name in job.names() if name not in CYLINDROID_IDS] or ["anywhere"]
    return [one for one in job.table.cylindroids if (not kinds or one.kind in kinds) and job.means(one.at, places)]


def _choices(job: Job) -> list[int]:
    return sorted({cylindroid.number for cylindroid in meant(job)})


def _beat(job: Job) -> None:
    cylindroid = CYLINDROIDS[job.choice]
    job.table.cylindroids.remove(cylindroid)
    log.attack(job.table, job.bot.seat, cylindroid.kind, cylindroid.at)
    job.table.push(S.FATE, job.bot.seat, cylindroid.kind)


def _destroy(job: Job, doomed: list[Cylindroid]) -> None:
    for cylindroid in doomed:
        job.table.cylindroids.remove(cylindroid)
        log.destroyed(job.table, cylindroid.kind, cylindroid.at)


def _switch(job: Job, was: int, now: int) -> None:
    table = job.table
    for number in range(len(table.cylindroids)):
        place = table.cylindroids[number].at
        if table.cylindroids[number].kind == was and job.means(place, job.names()):
            table.cylindroids[number] = cylindroid_at(place, now)
            if now == T.ARMED:
                log.arm(table, job.bot.seat, place)
            else:
                log.disarm(table, job.bot.seat, place)


def _drive_off(job: Job) -> None:
    for cylindroid in meant(job):
        if cylindroid.at >= T.CONSOLE:
            alphabot.spread(job.table, cylindroid)


AGAINST_CYLINDROIDS: Final = {
    "beat": Effect(_beat, Picks.CYLINDROID, _choices),
    "destroy": Effect(lambda job: _destroy(job, meant(job))),
    "destroy-one": Effect(lambda job: _destroy(job, [CYLINDROIDS[job.choice]]), Picks.CYLINDROID, _choices),
    "arm": Effect(lambda job: _switch(job, T.RED, T.ARMED)),
    "disarm": Effect(lambda job: _switch(job, T.ARMED, T.RED)),
    "rouse": Effect(lambda job: cylindroids.let_act(job.table, meant(job))),
    "drive-off": Effect(_drive_off),
}
