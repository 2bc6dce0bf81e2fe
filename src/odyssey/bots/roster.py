"""Making a bot by name. Other people's bots register a factory `(game, seed)` under the group `odyssey.bots`."""

from importlib.metadata import EntryPoint, entry_points
from typing import Final, SupportsIndex

from odyssey.bots.expert import THINKING_SECONDS, Expert
from odyssey.bots.levels import LEVEL_BOTS
from odyssey.bots.random_bot import RandomBot
from odyssey.core.build import is_compiled
from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.game import Game
from odyssey.core.parts import Bot
from odyssey.core.state import whole_number
from odyssey.core.text import as_id

BUILT_IN: Final = ("random", "easy", "steady", "expert", *LEVEL_BOTS)
MOST_SIMULATIONS: Final = 10_000_000


def bot_names() -> list[str]:
    """The built-in bots: four from the weakest to the strongest, and then the levels."""
    return list(BUILT_IN)


def plugins() -> dict[str, EntryPoint]:
    """Other people's bots, by name. None can take a built-in bot's name."""
    found = {as_id(point.name): point for point in entry_points(group="odyssey.bots")}
    return {name: found[name] for name in sorted(found) if name not in BUILT_IN}


def default_bot() -> str:
    """The opponent for someone who names none. Interpreted, a second is too little for the expert."""
    return "expert" if is_compiled() else "steady"


def thinking_seconds(name: str) -> float:
    """About the longest that a built-in bot thinks, so that a table's pace can hide how long it really took."""
    if name == "expert":
        return THINKING_SECONDS
    return THINKING_SECONDS / 2 if name in LEVEL_BOTS else 0.0


def bot(name: str, game: Game, seed: SupportsIndex = 0, simulations: SupportsIndex | None = None) -> Bot:
    """A bot for any seat of this game. With `simulations`, `expert` searches a fixed amount and is repeatable."""
    kind = as_id(str(name))
    if not isinstance(game, Game):
        raise InvalidInput(f"A bot needs a game from odyssey.load(), not {quoted(game)}.")
    number = whole_number(seed, "A seed")
    amount = None if simulations is None else whole_number(simulations, "simulations")
    if amount is not None and not 1 <= amount <= MOST_SIMULATIONS:
        raise InvalidInput(f"simulations must be from 1 to {MOST_SIMULATIONS:,}, not {amount}.")
    if kind == "random":
        return RandomBot(number, game.by_hand_actions())
    if kind == "expert":
        return Expert(game, number, amount)
    if kind in BUILT_IN:
        return game.bots.make_bot(kind, game, number)
    others = plugins()
    if kind not in others:
        raise InvalidInput(f"There is no bot {quoted(name)}. The bots are {', '.join([*BUILT_IN, *others])}.")
    made: Bot = others[kind].load()(game, number)
    return made
