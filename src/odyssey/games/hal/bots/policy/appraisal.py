"""How well the crew stand between two turns, in cards drawn. It reads every card, so it is given only a guess."""

from typing import Final, final

from mypy_extensions import i64

from odyssey.games.hal.bots.knowledge.hearsay import Hearsay
from odyssey.games.hal.bots.knowledge.journeys import Journeys
from odyssey.games.hal.bots.policy.crew import Crew
from odyssey.games.hal.bots.policy.hal import WINS
from odyssey.games.hal.bots.policy.run_plan import in_run
from odyssey.games.hal.bots.policy.weights import Style
from odyssey.games.hal.rules.abilities.effects.effect import top_of
from odyssey.games.hal.rules.pieces.cards import LIFE, LIP_READ, LOGIC_CARDS, SCAN, TARGET, is_malfunction
from odyssey.games.hal.rules.steps import ACTING, DISCONNECTED
from odyssey.games.hal.state import HalState

_DISCONNECT: Final = 45.0
"""More than its cards are worth unspent, with the prospect of spending them."""
_IN_HAND: Final = 0.4
"""`CardWorth` ranks cards for keeping. This brings an average card down to about one."""
_PROSPECT: Final = 0.3
"""What a crew member's next turn counts for, before it is taken."""
_HALS_TURN: Final = 3.0
_CARD_TO_COME: Final = 0.3
_CARDS_IN_VIEW: Final = 3
_TRASHED: Final = 0.5


@final
class Appraiser:
    def __init__(self, table: HalState, journeys: Journeys, style: Style) -> None:
        self._crew = Crew(table, Hearsay(table.players), journeys, style)
        self._journeys = journeys
        self._style = style

    def worth(self, world: HalState, hearsay: Hearsay) -> float:
        """This spoils the world for playing on."""
        if world.is_over():
            return WINS if world.ending == DISCONNECTED else -WINS
        worth = _DISCONNECT * float(world.disconnects) - self._crew.cards.peril.overall(world)
        worth -= self._cost_of_doors(world) + self._cost_of_hals_cards(world)
        worth -= _HALS_TURN * float(world.extra_hal_turns + i64(world.hals_turn))
        worth += _CARD_TO_COME * float(sum([LOGIC_CARDS.has(card) for card in top_of(world.crew_deck, _CARDS_IN_VIEW)]))
        truth = hearsay.copy()
        truth.holds = [hand.kinds() & LOGIC_CARDS for hand in world.hands]
        world.done.clear()
        world.hals_turn = False
        for seat in range(1, world.rules.players):
            world.monolith = seat
            world.wait_for(seat, ACTING)
            self._crew.look(world, truth, seat)
            worth += self._worth_of_hand(world, seat) + _PROSPECT * self._crew.scores[self._crew.survey()]
        return worth

    def _worth_of_hand(self, world: HalState, seat: i64) -> float:
        cards, hand, style = self._crew.cards, world.hands[seat].cards(), self._style
        worth = _IN_HAND * sum([cards.worth(card, card in hand[:place]) for place, card in enumerate(hand)])
        for lowest in cards.plan.starts.members():
            gathered = in_run(cards.held, lowest)
            worth += (style.give if gathered > 1 else 0.0) + (style.give_last_card if gathered > 2 else 0.0)
        return worth

    def _cost_of_doors(self, world: HalState) -> float:
        style, closed = self._style, world.closed_doors
        cost = style.door * float(self._journeys.isolation(closed))
        if closed.has(world.rules.ship.pod_door):
            cost += style.open_cost + style.pod_door * self._crew.cards.peril.of(world, LIFE, 0)
            cost += style.rescue if world.is_pod_taken() else 0.0
        return cost

    def _cost_of_hals_cards(self, world: HalState) -> float:
        """The peril already counts the malfunctions that HAL shows."""
        cost = sum([self._menace(world, card) for card in world.shown.cards() if not is_malfunction(card)])
        cost += _CARD_TO_COME * sum([self._menace(world, card) for card in world.hidden.cards()])
        for place, card in enumerate(top_of(world.hal_deck, _CARDS_IN_VIEW)):
            cost += _CARD_TO_COME * self._menace(world, card) / float(place + 1)
        return cost - _TRASHED * float(len(world.hals_other_trash))

    def _menace(self, world: HalState, card: i64) -> float:
        style = self._style
        if is_malfunction(card):
            return 1.0 - style.shown_threat * self._crew.cards.peril.relief(world, card, -1)
        if card == LIP_READ:
            return style.cancel_lip_read
        return style.cancel_target if card == TARGET else 0.5 if card == SCAN else 1.0
