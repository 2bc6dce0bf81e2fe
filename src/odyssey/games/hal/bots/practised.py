"""The expert's weights for the same judgement that `steady` uses. Self-play finds them."""

from odyssey.games.hal.bots.style import Style


def styled(weights: dict[str, float]) -> Style:
    style = Style()
    for name, weight in weights.items():
        setattr(style, name, float(weight))
    return style
