"""Giving bots their chances to talk, in the same way at the server, in the terminal and in the lab."""

from collections.abc import Callable, Iterable, Mapping
from typing import Final

from odyssey.core.parts import Bot
from odyssey.core.state import State
from odyssey.core.text import Banter

LINES_AT_A_TIME: Final = 3
"""The most that one bot says before the next has its chance."""
ROUNDS_OF_REPLIES: Final = 2


def converse(
    state: State,
    bots: Mapping[int, Bot],
    openers: Iterable[int],
    say: Callable[[int, str], object] | None = None,
) -> None:
    """Let the bots in the `openers` seats speak, and the others answer if anything is said.

    Before a bot decides, open with its seat. Before a person decides, and after one talks or acts, open with every
    bot. `say` must put the line into `state`; by default it is `state.say`.
    """
    speak = say or state.say
    asked = [seat for seat in openers if seat in bots]
    for _ in range(1 + ROUNDS_OF_REPLIES):
        speakers = [seat for seat in asked if _give_the_floor(state, bots[seat], seat, speak)]
        asked = [seat for seat in bots if any(speaker != seat for speaker in speakers)]


def _give_the_floor(state: State, bot: Bot, seat: int, speak: Callable[[int, str], object]) -> bool:
    """Whether the bot said anything that others might answer, which banter is not."""
    lines: list[str] = []
    while len(lines) < LINES_AT_A_TIME and state.talk_refusal(seat) is None:
        line = bot.talk(state.observe(seat))
        if line is None:
            break
        speak(seat, line)
        lines.append(line)
    return not all(isinstance(line, Banter) for line in lines)
