"""Whether and how to use an ability, found by trying it. Nothing here knows what any ability or effect does.

A trial plays an action in a few guesses at the unseen cards, finishes the turn by the plain judgement, and appraises
what is left. An ability is used when its trials come out better than those without it.
"""

from typing import Final, final

from mypy_extensions import i64

from odyssey.core.abilities.ability import GAME, TURN
from odyssey.core.rng import Rng, seeded
from odyssey.games.hal.bots.knowledge.guesses import guessed
from odyssey.games.hal.bots.knowledge.hearsay import Hearsay
from odyssey.games.hal.bots.knowledge.journeys import Journeys
from odyssey.games.hal.bots.policy.appraisal import Appraiser
from odyssey.games.hal.bots.policy.crew import OUT_OF_REACH, Crew
from odyssey.games.hal.bots.policy.hal import Hal
from odyssey.games.hal.bots.policy.weights import Style
from odyssey.games.hal.rules.abilities.effects.effect import Picks
from odyssey.games.hal.rules.actions.use import Use
from odyssey.games.hal.rules.pieces.cards import LIFE, SYSTEM_COUNT
from odyssey.games.hal.rules.pieces.packed import NONE
from odyssey.games.hal.rules.steps import ACTING, CHOOSING, HAL, OFFERED, PLAYING
from odyssey.games.hal.state import HalState

_GUESSES: Final = 3
_BREADTH: Final = 16
"""The most ways of making an ability's later choices that one trial compares."""
_BREADTH_IN_HASTE: Final = 4
_CURIOSITY: Final = 0.2
"""For a first use in a turn, since no trial can tell what a look at some cards is worth."""
_SAVING: Final = 4.0
"""What the last use of an ability in the whole game is worth keeping for, at the start."""
_LATE: Final = 0.7
"""How far either side must have come for nothing to be worth keeping."""
_WORTH_THE_WAIT: Final = 0.5


def is_for_an_ability(table: HalState) -> bool:
    return table.step == OFFERED or table.step == CHOOSING


def special_actions(table: HalState, seat: i64) -> list[int]:
    """The legal actions of a turn that only abilities give, less those that are resolved by hand."""
    legal: list[int] = []
    if not table.rules.is_usual:
        table.actions.repair_from_afar.list_legal(table, seat, legal)
    for use in table.actions.uses:
        if use.holder == seat and not use.ability.by_hand:
            use.list_legal(table, seat, legal)
    return legal


@final
class Trials:
    """Those made `in_haste` are inside a sampled world, which needs no guess."""

    def __init__(self, table: HalState, journeys: Journeys, style: Style, in_haste: bool) -> None:
        self._hearsay = Hearsay(table.players)
        self._crew = Crew(table, self._hearsay, journeys, style)
        self._hal = Hal(table, self._hearsay, journeys, style)
        self._appraiser = Appraiser(table, journeys, style)
        self._in_haste = in_haste
        self._breadth: i64 = _BREADTH_IN_HASTE if in_haste else _BREADTH
        self._table = table
        self._seat: i64 = 1
        self._worlds: list[HalState] = []

    def answer(self, table: HalState, hearsay: Hearsay, seat: i64) -> i64:
        """To an ability that is offered, or to a choice that one calls for."""
        legal = table.choices(seat)
        if len(legal) == 1:
            return legal[0]
        self._look(table, hearsay, seat)
        return _best(legal, [self._trial([number]) for number in legal])

    def better_than(self, plain: i64, table: HalState, hearsay: Hearsay, seat: i64) -> i64:
        """The action to take in one's turn, where the judgement alone would take `plain`."""
        is_last = ends_the_turn(table, plain)
        if self._in_haste and table.done and not is_last:
            return plain
        self._look(table, hearsay, seat)
        now = special_actions(table, seat)
        if now:
            worths = [self._trial([number]) for number in now]
            best, worth = _best(now, worths), max(worths)
            if worth > self._trial([plain]):
                may_wait = not (self._in_haste or is_last)
                return plain if may_wait and self._trial([plain], best) > worth + _WORTH_THE_WAIT else best
        return plain if self._in_haste else self._best_place(plain, now)

    def _best_place(self, plain: i64, usable_here: list[int]) -> i64:
        """Add to the judgement of each space what an ability that cannot be used here would gain there."""
        table, seat, crew, move = self._table, self._seat, self._crew, self._table.actions.move
        crew.look(table, self._hearsay, seat)
        if not crew.may(move):
            return plain
        chosen = crew.survey()
        scores, here = crew.scores.copy(), table.at[seat]
        for space, score in enumerate(crew.scores.copy()):
            if score > OUT_OF_REACH and space != here:
                there = table.copy_table()
                there.at[seat] = space
                usable = [number for number in special_actions(there, seat) if number not in usable_here]
                if usable:
                    going = move.number(space)
                    gain = max([self._trial([going, number]) for number in usable]) - self._trial([going])
                    scores[space] += max(gain, 0.0)
        best = scores.index(max(scores))
        return plain if best in (chosen, here) else move.number(best)

    def _look(self, table: HalState, hearsay: Hearsay, seat: i64) -> None:
        self._table, self._hearsay, self._seat = table, hearsay, seat
        self._worlds = []

    def _guesses(self) -> list[HalState]:
        if not self._worlds:
            table = self._table
            rng = seeded("trials", len(table.crew_deck), len(table.hal_deck))
            self._worlds = [table] if self._in_haste else [guessed(table, self._hearsay, rng) for _ in range(_GUESSES)]
        return self._worlds

    def _trial(self, first: list[int], last: i64 = NONE) -> float:
        """The mean worth of taking some actions now, and perhaps another just before the turn would end."""
        total = 0.0
        for place, guess in enumerate(self._guesses()):
            world = _copy(guess, place)
            for number in first:
                total += self._take(world, number)
            while last != NONE and not _is_between_turns(world):
                choice = self._plain_choice(world)
                if ends_the_turn(world, choice):
                    total += self._take(world, last)
                    break
                world.play(world.decider, choice)
            total += self._finish(world, self._breadth)
        return total / float(len(self._worlds))

    def _take(self, world: HalState, number: i64) -> float:
        """Play an action if the seat still can. Gives what that is worth beyond all that an appraisal sees."""
        if _is_between_turns(world) or not world.allows(self._seat, number):
            return 0.0
        action = world.actions.action_of(number)
        worth = _worth_of_using(world, action) if isinstance(action, Use) else 0.0
        world.play(self._seat, number)
        return worth

    def _finish(self, world: HalState, breadth: i64) -> float:
        while not _is_between_turns(world):
            legal = world.choices(world.decider) if is_for_an_ability(world) and world.decider != HAL else []
            if 1 < len(legal) <= breadth and not _is_parting_with_a_card(world):
                return max([self._finish(_after(world, number), breadth // len(legal)) for number in legal])
            world.play(world.decider, self._plain_choice(world))
        return self._appraiser.worth(world, self._hearsay)

    def _plain_choice(self, world: HalState) -> i64:
        seat = world.decider
        if seat == HAL:
            self._hal.look(world, self._hearsay)
            return self._hal.choose()
        self._crew.look(world, self._hearsay, seat)
        if not is_for_an_ability(world):
            return self._crew.choose()
        if not _is_parting_with_a_card(world):
            return world.choices(seat)[0]
        choose = world.actions.choices[Picks.CARD]
        cards = choose.targets(world, seat).members()
        return choose.number(_best(cards, [-self._crew.cards.worth(card, False) for card in cards]))


def _best(options: list[int], worths: list[float]) -> int:
    return options[worths.index(max(worths))]


def _copy(world: HalState, seed: int) -> HalState:
    """It counts turns from now, and shuffles as every other copy with this seed does."""
    copy = world.copy_table()
    copy.recording, copy.world_rng = False, Rng(seed)
    return copy


def _after(world: HalState, number: int) -> HalState:
    copy = _copy(world, 0)
    copy.turns = world.turns
    copy.play(world.decider, number)
    return copy


def _is_between_turns(world: HalState) -> bool:
    return world.is_over() or (world.turns > 0 and (world.step == PLAYING or world.step == ACTING))


def ends_the_turn(table: HalState, number: i64) -> bool:
    return number == table.actions.draw.number() or number == table.actions.end_turn.number()


def _is_parting_with_a_card(world: HalState) -> bool:
    """Whether the choice is of a card with which to pay."""
    return world.step == CHOOSING and world.agenda[0].is_paying() and bool(world.agenda[0].named())


def _worth_of_using(table: HalState, use: Use) -> float:
    ability, used = use.ability, table.usages[use.holder]
    worth = 0.0 if used.times(ability, TURN) else _CURIOSITY
    if GAME in ability.limits:
        worth -= (
            _SAVING * max(1.0 - _progress(table) / _LATE, 0.0) / float(ability.limits[GAME] - used.times(ability, GAME))
        )
    return worth


def _progress(table: HalState) -> float:
    """From 0 to 1: how near the side that is ahead has come to winning."""
    damage = [float(table.malfunctions[one]) / float(table.rules.thresholds[one]) for one in range(SYSTEM_COUNT)]
    lesser = (sum(damage) - damage[LIFE]) / float(SYSTEM_COUNT - 1)
    return max(damage[LIFE], lesser, float(table.disconnects + 1) / float(table.rules.disconnects_to_win + 1))
