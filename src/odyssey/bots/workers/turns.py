"""Asking a bot in a worker for its talk and its move. Whatever it answers is checked before it leaves the worker."""

from dataclasses import dataclass
from operator import index

from odyssey.bots.expert import THINKING_SECONDS, Expert
from odyssey.bots.levels import Opponent
from odyssey.bots.roster import bot
from odyssey.bots.workers.process import Fault
from odyssey.bots.workers.sights import Sight, memories
from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.game import Game
from odyssey.core.observation import Observation
from odyssey.core.parts import Bot
from odyssey.core.text import TALK_LIMIT, Banter, clean_line, printable


@dataclass
class Turn:
    """Answered by a line to say, or else a legal action, or else None. It loads no file: `bot` is a roster's name."""

    sight: Sight
    bot: str
    seed: int
    may_talk: bool
    must_choose: bool
    seconds: float = THINKING_SECONDS
    """For a bot that searches."""

    def run(self) -> str | int | None:
        observation, bots = self.sight.observation(), memories.of(self.sight.story).bots
        if self.bot not in bots:
            bots[self.bot] = bot(self.bot, self.sight.game, self.seed)
        player = bots[self.bot]
        searcher = player.searcher if isinstance(player, Opponent) else player
        if isinstance(searcher, Expert):
            searcher.seconds = self.seconds
        line = _checked_line(player, observation) if self.may_talk else None
        if line is None and self.must_choose:
            return _checked_choice(player, observation, self.sight.game)
        return line


def _checked_line(player: Bot, observation: Observation) -> str | None:
    said = player.talk(observation) if hasattr(player, "talk") else None
    if said is None or (isinstance(said, str) and not said.strip()):
        return None
    try:
        line = clean_line(said, "Its talk", TALK_LIMIT)
    except InvalidInput as error:
        raise Fault(f"could not be heard. {str(error).rstrip('.')}") from None
    return Banter(line) if isinstance(said, Banter) else line


def _checked_choice(player: Bot, observation: Observation, game: Game) -> int:
    legal = list(observation.legal_actions)
    chosen = player.choose(observation)
    try:
        action = index(chosen)
    except TypeError:
        raise Fault("must give one of the ints in legal_actions", f"it chose {printable(quoted(chosen))}") from None
    if action not in legal:
        what = repr(game.action_name(action)) if 0 <= action < game.num_actions else "an unknown number"
        raise Fault("chose what is not a legal action", what)
    return int(action)
