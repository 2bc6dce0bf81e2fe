"""What an observation's `tensor` and `text` do, once its game has been found."""

import numpy as np
from numpy.typing import NDArray

from odyssey.core.briefing import briefing
from odyssey.core.json_types import Json
from odyssey.core.registry import game_for
from odyssey.core.tensors.encoder import encoder_of


def tensor(setup: str, seat: int, view: Json, events: list[Json], talk: bool) -> NDArray[np.float32]:
    return encoder_of(game_for(setup), talk).tensor(view, events, seat)


def text(setup: str, seat: int, view: Json, events: list[Json]) -> str:
    return briefing(encoder_of(game_for(setup), False).table_seen(view), seat, view, events)
