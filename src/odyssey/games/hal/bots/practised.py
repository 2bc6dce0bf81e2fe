"""The expert's weights for the same judgement that `steady` uses. `scripts/fit_2001.py` finds them by self-play."""

import json
from importlib.resources import files
from typing import Final

from odyssey.games.hal.bots.style import Style


def styled(weights: dict[str, float]) -> Style:
    style = Style()
    for name, weight in weights.items():
        setattr(style, name, float(weight))
    return style


_STORED: Final = json.loads(files("odyssey.games.hal.bots").joinpath("practised.json").read_text(encoding="utf-8"))
CREW_STYLE: Final = styled(_STORED["crew"])
HAL_STYLE: Final = styled(_STORED["hal"])
