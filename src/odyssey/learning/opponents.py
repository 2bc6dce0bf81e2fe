"""The bots in the seats that a learner does not play."""

from collections.abc import Callable

from odyssey.bots.conversation import converse
from odyssey.bots.roster import bot
from odyssey.core.errors import IllegalAction, InvalidInput, quoted
from odyssey.core.game import Game
from odyssey.core.observation import Observation
from odyssey.core.parts import Bot
from odyssey.core.rng import derive_seed
from odyssey.learning.episode import NOBODY, Episode

Factory = Callable[[Game, int], Bot]


class Opponents:
    def __init__(self, game: Game, kind: str | Factory, learner: int) -> None:
        """`kind` is a bot's name or its factory."""
        self._game = game
        self._kind = kind
        self._learner = learner
        self._bots: dict[int, Bot] = {}
        self.are_blind = kind == "random"
        """These never look or talk, and making their views would take most of the time."""

    def check(self) -> None:
        """Raises InvalidInput unless the bots can be made."""
        if not isinstance(self._kind, str) and not callable(self._kind):
            raise InvalidInput(f"opponents must be a bot's name, its factory or None, not {quoted(self._kind)}.")
        if not hasattr(made := self._make(0), "choose"):
            raise InvalidInput(f"opponents made a {type(made).__name__}, which has no method choose.")

    def sit_down(self, seed: int) -> None:
        """New bots for a new game, seeded as the lab seeds them."""
        seats = [seat for seat in range(self._game.players) if seat != self._learner]
        self._bots = {seat: self._make(derive_seed(seed, "bot", seat)) for seat in seats}

    def play(self, episode: Episode) -> None:
        """Until the learner decides or the episode ends. With talk, the bots first answer what the learner did."""
        state, talks = episode.state, episode.encoder.talk and not self.are_blind
        talkers = {seat: one for seat, one in self._bots.items() if hasattr(one, "talk")} if talks else {}
        if talkers and episode.seat != NOBODY:
            converse(state, talkers, talkers)
        while (seat := episode.seat) not in (NOBODY, self._learner):
            if talkers:
                converse(state, talkers, [seat])
            seen = Observation(seat, {}, [], state.choices(seat)) if self.are_blind else state.observe(seat)
            action = self._bots[seat].choose(seen)
            try:
                episode.apply(action)
            except (IllegalAction, InvalidInput) as error:
                raise InvalidInput(f"The opponent in seat {seat} chose {quoted(action)}. {error}") from None

    def _make(self, seed: int) -> Bot:
        return bot(self._kind, self._game, seed) if isinstance(self._kind, str) else self._kind(self._game, seed)
