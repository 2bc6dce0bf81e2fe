"""A whole table of bots inside one world, where talk costs nothing: nobody words it, and everybody just knows it."""

from math import exp
from typing import Final, final

from mypy_extensions import i64

from odyssey.bots.search.network import Network
from odyssey.games.hal.bots.knowledge.hearsay import NOWHERE, Hearsay
from odyssey.games.hal.bots.knowledge.journeys import Journeys
from odyssey.games.hal.bots.policy.crew import Crew
from odyssey.games.hal.bots.policy.hal import Hal
from odyssey.games.hal.bots.policy.run_plan import cards_of_runs
from odyssey.games.hal.bots.policy.trials import Trials, is_for_an_ability
from odyssey.games.hal.bots.policy.weights import Style
from odyssey.games.hal.bots.search.cues import Cues
from odyssey.games.hal.bots.search.features import Describer
from odyssey.games.hal.rules.actions.give import Give
from odyssey.games.hal.rules.pieces.cards import CANCEL_CARD, LOGIC_CARDS, RECOVER_CARD, TARGET, run_from, run_starts
from odyssey.games.hal.rules.pieces.packed import EMPTY, Cards, set_of
from odyssey.games.hal.rules.steps import ACTING, BEING_SCANNED, DISCONNECTED, HAL, OVER, PLAYING
from odyssey.games.hal.state import HalState

_TURNS_AHEAD: Final = 4
FRANK: Final = 0
WARY: Final = 1
"""As `steady`, a crew member does not announce a finished run while HAL shows a Target."""
CUNNING: Final = 2
"""As `expert`, it never announces one, and denies it while HAL shows a Target."""


def is_far_enough(world: HalState) -> bool:
    """For a playout from a copy of a table, which counts its turns from 0."""
    return world.step == OVER or (world.step == PLAYING and world.turns >= _TURNS_AHEAD)


@final
class Playout:
    def __init__(
        self,
        table: HalState,
        journeys: Journeys,
        crew_style: Style,
        hal_style: Style,
        instinct: list[float] | None = None,
    ) -> None:
        self.hearsay = Hearsay(table.players)
        self.crew = Crew(table, self.hearsay, journeys, crew_style)
        self.hal = Hal(table, self.hearsay, journeys, hal_style)
        self.cues = None if instinct is None else Cues(table, journeys, self.hal, instinct)
        """With these, HAL picks its card by instinct."""
        self.manner: i64 = FRANK
        """How the crew talk."""
        self._describer = Describer(table, journeys)
        self._trials = None if table.rules.is_usual else Trials(table, journeys, crew_style, in_haste=True)

    def choose(self, table: HalState, seat: i64) -> i64:
        """The seat's choice, once it has had its say."""
        if table.step == PLAYING and self.cues is not None:
            self.cues.look(table, self.hearsay)
            return self.cues.choose()
        if seat == HAL:
            self.hal.look(table, self.hearsay)
            return self.hal.choose()
        self.talk(table, seat)
        self.crew.look(table, self.hearsay, seat)
        if self._trials is None:
            return self.crew.choose()
        if is_for_an_ability(table):
            return self._trials.answer(table, self.hearsay, seat)
        plain = self.crew.choose()
        return self._trials.better_than(plain, table, self.hearsay, seat) if table.step == ACTING else plain

    def talk(self, table: HalState, seat: i64) -> None:
        """A seat with news tells it, and the others answer with theirs."""
        hearsay = self.hearsay
        if self._would_name(table, seat).bits == (hearsay.holds[seat] & LOGIC_CARDS).bits or table.is_lip_reading():
            return
        before = after = EMPTY
        for member in range(1, table.rules.players):
            before = before | hearsay.holds[member]
            hearsay.holds[member] = self._would_name(table, member)
            after = after | hearsay.holds[member]
        hearsay.discarded = (hearsay.discarded | (before & LOGIC_CARDS)) - after - table.trashed_logic

    def _would_name(self, table: HalState, seat: i64) -> Cards:
        held = table.hands[seat].kinds() & LOGIC_CARDS
        if self.manner == FRANK or not run_starts(held):
            return held
        finished, is_threatened = cards_of_runs(run_starts(held)), table.shown.holds(TARGET)
        if self.manner == CUNNING and is_threatened:
            return held - finished
        return held - (finished - self.hearsay.holds[seat]) if self.manner == CUNNING or is_threatened else held

    def notice(self, table: HalState, seat: i64, number: i64) -> None:
        """Take in what an action that is about to be played will show the table."""
        hearsay, actions = self.hearsay, table.actions
        action, card = actions.action_of(number), actions.target_of(number)
        if action is actions.draw:
            if len(table.crew_deck) < table.draw_count(seat, table.at[seat]):
                hearsay.discarded = EMPTY
            hearsay.bound_for[seat] = NOWHERE
            if hearsay.summons[seat] == table.at[seat]:
                hearsay.summons[seat] = NOWHERE
        elif action is actions.end_turn:
            hearsay.summons[seat] = hearsay.bound_for[seat] = NOWHERE
        elif action is actions.spend or (action is actions.discard and table.step == BEING_SCANNED):
            hearsay.discard(seat, card)
        elif action is actions.name:
            if table.hands[table.subject].holds(card):
                hearsay.discard(table.subject, card)
            hearsay.forget(table.subject, card)
        elif isinstance(action, Give):
            hearsay.needs[action.teammate] = EMPTY
            hearsay.forget(seat, card)
            if LOGIC_CARDS.has(card):
                hearsay.place(action.teammate, card)
        elif action is actions.take:
            hearsay.discarded = hearsay.discarded.without(card) & set_of(table.crew_discard)
        elif action is actions.cancel:
            hearsay.discard(seat, CANCEL_CARD)
        elif action is actions.recover:
            hearsay.forget(seat, RECOVER_CARD)
        elif action is actions.disconnect:
            hearsay.holds[seat] = hearsay.holds[seat] - run_from(card)

    def play(self, table: HalState, seat: i64, action: i64) -> None:
        self.notice(table, seat, action)
        table.play(seat, action)

    def play_on(self, table: HalState, last_turn: int) -> None:
        while table.decider >= 0 and table.turns < last_turn:
            self.play(table, table.decider, self.choose(table, table.decider))

    def facts(self, table: HalState) -> list[int]:
        return self._describer.describe(table, self.hearsay)

    def crews_chance(self, table: HalState, network: Network) -> float:
        if table.step == OVER:
            return 1.0 if table.ending == DISCONNECTED else 0.0
        return 1.0 / (1.0 + exp(-network.output_for_facts(self.facts(table))))
