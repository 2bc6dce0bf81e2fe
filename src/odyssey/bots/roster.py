"""Making a bot by name."""

from typing import SupportsIndex

from odyssey.bots.random_bot import RandomBot
from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.game import Game
from odyssey.core.parts import Bot
from odyssey.core.state import whole_number
from odyssey.core.text import as_id

BUILT_IN = ("random", "easy", "steady")


def bot_names() -> list[str]:
    """The built-in bots, weakest first."""
    return list(BUILT_IN)


def default_bot() -> str:
    """The opponent for someone who names none."""
    return "steady"


def bot(name: str, game: Game, seed: SupportsIndex = 0, simulations: SupportsIndex | None = None) -> Bot:
    """A bot for any seat of this game. With `simulations`, `expert` searches a fixed amount and is repeatable."""
    kind = as_id(str(name))
    number = whole_number(seed, "A seed")
    if kind == "random":
        return RandomBot(number)
    if kind in BUILT_IN:
        return game.bots.make_bot(kind, game, number)
    raise InvalidInput(f"There is no bot {quoted(name)}. The bots are {', '.join(bot_names())}.")
