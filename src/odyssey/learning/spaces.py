"""The spaces of one seat, for the two adapters that use Gymnasium's."""

from typing import Any

import numpy as np
from gymnasium import spaces

from odyssey.core.tensors.encoder import Encoder


def action_space(encoder: Encoder) -> spaces.Space[Any]:
    return spaces.Discrete(encoder.action_count())


def observation_space(encoder: Encoder) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (encoder.layout.size,), np.float32),
        action_mask=spaces.Box(0, 1, (encoder.action_count(),), np.int8),
    )
