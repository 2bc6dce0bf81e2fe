"""Sampling whole tables that agree with all that one seat has seen."""

from typing import Final, final

from odyssey.core.observation import Observation
from odyssey.core.rng import Rng
from odyssey.games.stress_botics.bots.knowledge.card_memory import CardMemory
from odyssey.games.stress_botics.game import StressBoticsGame
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.state import StressBoticsState

_PREDICTABLE: Final = 0.8
"""How often a rival is taken to have programmed as expected. Otherwise any program is as likely as another."""


@final
class Worlds:
    def __init__(self, game: StressBoticsGame, observation: Observation) -> None:
        self.seat = observation.seat
        self.table = table = game.as_known(observation)
        """What the seat sees, with stand-ins for the secrets."""
        rules = table.rules
        memory = CardMemory(rules, observation.events)
        self.rivals: list[Betabot] = [bot for bot in table.bots if bot.seat != self.seat]
        own = table.bots[self.seat]
        seen = own.hand.cards + own.program + [table.card] + [deck[0] for deck in table.decks[: T.EVENT_DECK] if deck]
        hidden = [card for card in range(len(rules.cards)) if card not in seen]

        # The view has the last word on how many cards each place holds, since events may be missing or taken back.
        self.held: list[list[int]] = [[] for _ in table.bots]
        """By seat, the cards known to be in its hand or program."""
        self.bottoms: list[list[int]] = []
        self.unplaced: list[list[int]] = []
        """By deck, the cards that may be in it or in a rival's hand."""
        for deck in range(rules.action_decks):
            under_top = max(0, len(table.decks[deck]) - 1)
            cards = [card for card in hidden if rules.cards[card].action == deck]
            bottom = [card for card in memory.discards if card in cards]
            bottom = bottom[max(0, len(bottom) - under_top) :]
            unplaced = [card for card in cards if card not in bottom]
            for rival in self.rivals:
                for card in cards:
                    spare = len(unplaced) + len(bottom) > under_top
                    room = len(self.held[rival.seat]) < len(rival.hand) + len(rival.program)
                    if memory.holders[card] == rival.seat and spare and room:
                        self.held[rival.seat].append(card)
                        unplaced.remove(card)
            self.bottoms.append(bottom)
            self.unplaced.append(unplaced)
        self.fresh: list[int] = memory.fresh if table.phase == T.ACTIONS else []
        self.secondaries: list[int] = [one for one in range(len(rules.secondaries)) if one != own.secondary]
        self.expected: list[list[int]] = [[] for _ in table.bots]
        """By seat, a program that it seems likely to have made. The sampler's user may fill this in."""

    def sample(self, rng: Rng) -> StressBoticsState:
        world = self.table.copy_table()
        world.recording = False
        world.world_rng = rng
        left_over = self._deal_action_decks(world, rng)
        secondaries = self.secondaries.copy()
        for seen in self.rivals:
            rival = world.bots[seen.seat]
            cards = self.held[seen.seat].copy()
            while len(cards) < len(seen.hand) + len(seen.program):
                cards.append(left_over.pop(rng.below(len(left_over))))
            rival.program = []
            if world.phase == T.ACTIONS:
                self._program(rival, cards, len(seen.program), rng.fraction() < _PREDICTABLE, rng)
            elif world.pending and world.asked().kind == S.PROGRAM:
                self._program_unseen(rival, cards, min(len(cards), world.program_limit(rival)), rng)
            rival.hand.replace(cards)
            if world.phase != T.OVER:
                rival.secondary = secondaries.pop(rng.below(len(secondaries)))
        self._shuffle_other_decks(world, rng)
        return world

    def _deal_action_decks(self, world: StressBoticsState, rng: Rng) -> list[int]:
        """Returns the unplaced cards that the decks have no room for."""
        left_over: list[int] = []
        for number in range(len(self.unplaced)):
            deck, bottom = world.decks[number], self.bottoms[number]
            cards = self.unplaced[number].copy()
            middle_end = len(deck) - len(bottom)
            for place in range(1, len(deck)):
                deck[place] = cards.pop(rng.below(len(cards))) if place < middle_end else bottom[place - middle_end]
            left_over += cards
        return left_over

    def _program_unseen(self, rival: Betabot, cards: list[int], most: int, rng: Rng) -> None:
        """While the programs are being made, even their lengths are secret."""
        if rng.fraction() >= _PREDICTABLE:
            self._program(rival, cards, rng.below(most + 1), False, rng)
        elif rival.ready:
            self._program(rival, cards, min(most, len(self.expected[rival.seat]) or most), True, rng)

    def _program(self, rival: Betabot, cards: list[int], size: int, as_expected: bool, rng: Rng) -> None:
        """Move so many of its cards into its program."""
        if as_expected:
            for card in self.expected[rival.seat]:
                if len(rival.program) < size and card in cards and card not in self.fresh:
                    cards.remove(card)
                    rival.program.append(card)
        while len(rival.program) < size:
            card = rng.choice([card for card in cards if card not in self.fresh] or cards)
            cards.remove(card)
            rival.program.append(card)

    def _shuffle_other_decks(self, world: StressBoticsState, rng: Rng) -> None:
        for number in range(T.EVENT_DECK + 1, T.DECKS):
            rng.shuffle(world.decks[number])
        shuffle_events(world, rng)


def shuffle_events(world: StressBoticsState, rng: Rng) -> None:
    """The calm ones on top stay on top."""
    events = world.decks[T.EVENT_DECK]
    calm = 0
    while calm < len(events) and world.rules.events[events[calm]].calm:
        calm += 1
    on_top, rest = events[:calm], events[calm:]
    rng.shuffle(on_top)
    rng.shuffle(rest)
    world.decks[T.EVENT_DECK] = on_top + rest
