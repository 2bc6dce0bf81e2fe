"""How much a betabot can still do: the rounds left, how far places are, and its cards and boosts to come."""

from typing import Final

from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.boost import boosts, track_boost_from
from odyssey.games.stress_botics.rules.actions.deliver import delivery_uses
from odyssey.games.stress_botics.rules.actions.reveal import uses_of
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.effects import stress_from
from odyssey.games.stress_botics.rules.numbers import Number
from odyssey.games.stress_botics.rules.pieces.cards import Card
from odyssey.games.stress_botics.rules.pieces.packed import EMPTY, SmallSet
from odyssey.games.stress_botics.rules.pieces.planet import Routes
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.rules.travel import arrival_stress

_FORCING: Final = 1
"""Forcing a way out of the core does damage, so it counts as this much further."""


def rounds_left(table: Table) -> int:
    """About how many rounds will be played after this one."""
    most = 1
    for ship in range(T.SHIPS):
        most = max(most, table.rules.ships[ship].length - table.ship_steps[ship])
    return most - 1


def distance(routes: Routes, start: int, goal: int) -> int:
    """Between two spaces of the planet."""
    return min(routes.free[start][goal], routes.forced[start][goal] + _FORCING)


def moves_for(points: int, speed: int) -> int:
    return (points + speed - 1) // speed


def is_acting(table: Table, bot: Betabot) -> bool:
    """Whether the card in play is this betabot's."""
    return table.acting_seat() == bot.seat


def cards_to_come(table: Table, bot: Betabot) -> list[int]:
    """The cards that a betabot could still reveal this round, with those that it is about to draw from."""
    if table.phase != T.PROGRAMMING:
        return bot.program
    cards = bot.hand.cards + bot.program
    step = table.asked()
    if step.kind == S.DRAW and step.seat == bot.seat:
        for deck in range(table.rules.action_decks):
            if table.decks[deck] and not step.drawn.has(deck):
                cards.append(table.decks[deck][0])
    return cards


def boostable(table: Table, bot: Betabot) -> SmallSet:
    """Those of Move, Mine and Connect that a battery could boost now."""
    bottom = bot.batteries[0] if bot.batteries and len(bot.batteries) >= track_boost_from(table, bot) else T.NONE
    found = EMPTY
    for action in range(T.INTERACT):
        from_slot = bot.boost != T.NONE and boosts(table, bot, bot.boost, action)
        if from_slot or (bottom != T.NONE and boosts(table, bot, bottom, action)):
            found = found.plus(action)
    return found


def landing_stress(table: Table, bot: Betabot, place: int) -> int:
    """What ending a move there would give it."""
    return stress_from(table, bot, arrival_stress(table, bot, place)) if T.MANUAL <= place < T.TUNNEL else 0


def marker_stress(table: Table, bot: Betabot) -> int:
    """What a delivery's marker would give it."""
    return stress_from(table, bot, table.number(bot, Number.MARKER_STRESS, table.rules.marker_stress))


def could_hand_over(table: Table, bot: Betabot, card: Card, boosts: SmallSet) -> bool:
    """Whether a card would do for a manual delivery, with a battery if one boosts it."""
    if card.action != T.CONNECT:
        return False
    battery = int(not card.boosted and boosts.has(T.CONNECT))
    return uses_of(table, bot, card) + battery >= delivery_uses(table, bot)
