"""Effects on what an event or an AI card can change: the ships, the planet, the decks and Alphabot."""

from collections.abc import Callable
from typing import Final

from odyssey.games.stress_botics.rules import alphabot, event_phase
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.abilities.effects.effect import Effect, Job, Picks
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.schema.ids import DECK_IDS, HEADING_IDS, SHIP_IDS, TERM_IDS


def _on_the_console(do: Callable[[Job], None]) -> Effect:
    """It does nothing once Alphabot has surfaced (11.11)."""

    def unless_surfaced(job: Job) -> None:
        if not job.table.surfaced():
            do(job)

    return Effect(unless_surfaced)


def _spawn(job: Job) -> None:
    event_phase.spawn(job.table, job.table.rules.spawn_a if job.word() == "a" else job.table.rules.spawn_b)


def _turn_core(job: Job) -> None:
    for _ in range(abs(job.amount())):
        event_phase.turn_core(job.table, 1 if job.amount() > 0 else -1)


def _flip_all(job: Job) -> None:
    for place in job.places(T.VAULT, T.CONSOLE):
        event_phase.flip(job.table, place)


def _new_hatch(job: Job) -> None:
    job.table.hatch = job.table.turn_up(T.HATCH_DECK)
    log.new_hatch(job.table, job.table.hatch)


def _ships_that_can_advance(job: Job) -> list[int]:
    """Only an event takes a ship to the end orbit (15.6)."""
    table = job.table
    return [ship for ship in job.among(SHIP_IDS) if table.ship_steps[ship] + 1 < table.rules.ships[ship].length]


def _ships_under_way(job: Job) -> list[int]:
    return [ship for ship in job.among(SHIP_IDS) if job.table.ship_steps[ship] > 0 and not job.table.is_gone(ship)]


def _delay(job: Job) -> None:
    job.table.ship_steps[job.choice] -= 1
    log.ship_back(job.table, job.choice, job.table.ship_steps[job.choice])


def _bury(job: Job) -> None:
    """The calm events stay on top (4.1)."""
    deck = DECK_IDS.index(job.word())
    cards = job.table.decks[deck]
    if cards and not (deck == T.EVENT_DECK and job.table.rules.events[cards[0]].calm):
        cards.append(cards.pop(0))
        log.bury(job.table, deck)


def _tracks_with_room(job: Job) -> list[int]:
    table = job.table
    return [] if table.rules.base else [colour for colour in job.among(TERM_IDS) if not table.track_full(colour)]


OF_THE_WORLD: Final = {
    "spawn": _on_the_console(_spawn),
    "boxes": _on_the_console(lambda job: alphabot.leave_boxes(job.table, job.amount())),
    "pressure": Effect(lambda job: event_phase.set_pressure(job.table, job.table.pressure + job.amount())),
    "set-pressure": Effect(lambda job: event_phase.set_pressure(job.table, job.amount())),
    "turn-core": Effect(_turn_core),
    "flip": Effect(
        lambda job: event_phase.flip(job.table, job.choice), Picks.PLACE, lambda job: job.places(T.VAULT, T.CONSOLE)
    ),
    "flip-all": Effect(_flip_all),
    "produce": Effect(lambda job: event_phase.auto_produce(job.table, [TERM_IDS.index(job.word())], [])),
    "hatch": _on_the_console(lambda job: event_phase.set_hatch(job.table, job.word() == "open")),
    "new-hatch": _on_the_console(_new_hatch),
    "unlock": Effect(lambda job: event_phase.open_lock(job.table, job.table.rules.lock_ids.index(job.word()))),
    "advance-ship": Effect(
        lambda job: event_phase.advance(job.table, job.choice, 1), Picks.SHIP, _ships_that_can_advance
    ),
    "delay-ship": Effect(_delay, Picks.SHIP, _ships_under_way),
    "bury": Effect(_bury),
    "alphabot-steps": Effect(lambda job: alphabot.walk(job.table, job.amount())),
    "alphabot-heading": _on_the_console(lambda job: alphabot.steer(job.table, HEADING_IDS.index(job.word()))),
    "alphabot-shields": Effect(lambda job: alphabot.regain(job.table, job.amount())),
    "alphabot-damage": Effect(lambda job: alphabot.damage(job.table, job.amount())),
    "alphabot-stores": Effect(lambda job: alphabot.store(job.table, job.amounts())),
    "alphabot-battery": Effect(
        lambda job: alphabot.take_battery(job.table, job.bot, job.choice), Picks.GOODS, _tracks_with_room
    ),
    "ai-card": _on_the_console(lambda job: alphabot.resolve_ai_card(job.table, DECK_IDS.index(job.word()))),
    "ai-marker": Effect(lambda job: alphabot.set_marker(job.table, job.word() == "aggressive")),
}
