"""How much a betabot can still do: the rounds left, how far places are, and its cards and boosts to come."""

from typing import Final

from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.routes import Routes
from odyssey.games.stress_botics.rules.table import Table

_FORCING: Final = 1
"""Forcing a way out of the core does damage, so it counts as this much further."""


def rounds_left(table: Table) -> int:
    """About how many rounds will be played after this one."""
    most = 1
    for ship in range(T.SHIPS):
        most = max(most, table.box.ships[ship].length - table.ship_steps[ship])
    return most - 1


def distance(routes: Routes, start: int, goal: int) -> int:
    """Between two spaces of the planet."""
    return min(routes.free[start][goal], routes.forced[start][goal] + _FORCING)


def moves_for(points: int, speed: int) -> int:
    return (points + speed - 1) // speed


def is_acting(table: Table, bot: Betabot) -> bool:
    """Whether the card in play is this betabot's."""
    return table.card != T.NONE and table.pending[0].seat == bot.seat


def cards_to_come(table: Table, bot: Betabot) -> list[int]:
    """The cards that a betabot could still reveal this round, with those that it is about to draw from."""
    if table.phase != T.PROGRAMMING:
        return bot.program
    cards = bot.hand + bot.program
    step = table.pending[-1]
    if step.kind == S.DRAW and step.seat == bot.seat:
        for deck in range(table.box.action_decks):
            if table.decks[deck] and not step.what >> deck & 1:
                cards.append(table.decks[deck][0])
    return cards


def boostable(table: Table, bot: Betabot) -> int:
    """A bit for each of Move, Mine and Connect that a battery could boost now."""
    box = table.box
    bottom = bot.batteries[0] if bot.batteries and len(bot.batteries) >= box.track_boost_from else T.NONE
    found = 0
    for action in range(T.INTERACT):
        if box.boost_colours[action] == bot.boost or box.boost_colours[action] == bottom:
            found |= 1 << action
    return found
