"""Episode after episode for one learner, and many such runs stepped in one call."""

from typing import Final, final

import numpy as np
from mypy_extensions import i64, mypyc_attr
from numpy.typing import NDArray

from odyssey.core.errors import IllegalAction, InvalidInput
from odyssey.core.tensors.encoder import Encoder
from odyssey.core.tensors.sheet import Sheet
from odyssey.learning.deals import Deals
from odyssey.learning.episode import NOBODY, Episode, rewards_for
from odyssey.learning.opponents import Opponents

_MOST_DEALS: Final = 100


@final
class Ending:
    """How an episode ended, for the seat that acted last."""

    def __init__(self, episode: Episode, seat: int, refusal: IllegalAction | None) -> None:
        result = episode.state.result()
        self.rewards = rewards_for(result, episode.state.players)
        self.info: dict[str, object] = {"seat": seat}
        if refusal is not None:
            self.rewards[seat] = -1.0
            self.info.update(rule=refusal.rule, reason=refusal.reason)
        elif result is not None:
            self.info.update(score=result.scores[seat], reason=result.reason)
        self.info["rewards"] = np.array(self.rewards)
        self.reward = self.rewards[seat]
        self.is_cut_off = refusal is None and result is None


@final
@mypyc_attr(serializable=True)
class Run:
    """The learner plays one seat or, with no opponents, all of them."""

    def __init__(self, encoder: Encoder, seat: int, opponents: Opponents | None) -> None:
        self.encoder = encoder
        self.deals = Deals()
        self.seat: int = seat
        """Whose decision it is. Once the episode has ended, who acted last."""
        self.has_ended = True
        self.episode = Episode(encoder, encoder.game.new_state(0))
        self._opponents = opponents

    def restart(self) -> None:
        """A game that ends before the learner's first decision is passed over."""
        for _ in range(_MOST_DEALS):
            seed = self.deals.take()
            self.episode = Episode(self.encoder, self.encoder.game.new_state(seed))
            if self._opponents is None or self._opponents.are_blind:
                self.episode.go_unwatched()
            if self._opponents is not None:
                self._opponents.sit_down(seed)
                self._opponents.play(self.episode)
            if self.episode.seat != NOBODY:
                self.seat, self.has_ended = self.episode.seat, False
                return
        raise InvalidInput(f"In this edition, {_MOST_DEALS} games in a row ended before seat {self.seat} could act.")

    def refuse(self, action: int) -> Ending:
        ending = Ending(self.episode, self.seat, self.episode.refusal(action))
        self.has_ended, self.episode.seat = True, NOBODY
        return ending

    def play(self, action: i64) -> Ending | None:
        """Take an action that is known to be legal."""
        episode = self.episode
        episode.play(action)
        if self._opponents is not None:
            self._opponents.play(episode)
        if episode.seat == NOBODY:
            self.has_ended = True
            return Ending(episode, self.seat, None)
        self.seat = episode.seat
        return None


@final
class Batch:
    """What one call gives, with a row for each run. Its arrays are new, so a caller may keep them."""

    def __init__(self, runs: list[Run]) -> None:
        self._runs = runs
        encoder = runs[0].encoder
        self._actions: Final = encoder.action_count()
        self._sheet: Final = Sheet(encoder.layout, len(runs))
        self._masks: Final = bytearray(len(runs) * self._actions)
        self._seats: Final = bytearray(len(runs))

    def look(self) -> None:
        for place in range(len(self._runs)):
            self._show(place, self._runs[place])

    def step(self, actions: list[int], masks: bytes, restarts_at_once: bool) -> list[tuple[int, Ending, object]]:
        """Gives each run that ended, with its last observation if it has been restarted already.

        `masks` are the last batch's. A run that had ended before is restarted, and its action is ignored.
        """
        ended: list[tuple[int, Ending, object]] = []
        for place in range(len(self._runs)):
            run, action = self._runs[place], actions[place]
            is_legal = 0 <= action < int(self._actions) and masks[place * self._actions + action] != 0
            if run.has_ended:
                run.restart()
            elif (ending := run.play(action) if is_legal else run.refuse(action)) is not None:
                ended.append((place, ending, run.episode.observation(run.seat) if restarts_at_once else None))
                if restarts_at_once:
                    run.restart()
            self._show(place, run)
        return ended

    def observations(self) -> dict[str, object]:
        masks = np.frombuffer(self._masks, np.int8).reshape(len(self._runs), self._actions)
        return {"observation": self._sheet.rows(), "action_mask": masks}

    def masks(self) -> bytes:
        """A copy, which nothing that a caller does to its arrays can change."""
        return bytes(self._masks)

    def seats(self) -> NDArray[np.int64]:
        return np.array(self._seats, np.int64)

    def _show(self, place: i64, run: Run) -> None:
        self._sheet.turn_to(place)
        run.episode.write(self._sheet, run.seat)
        run.episode.write_mask(self._masks, place * self._actions, run.seat)
        self._seats[place] = run.seat
