"""2001 as numbers for a learner."""

from odyssey.games.hal.tensor.encoding import HalEncoder as encoder

__all__ = ["encoder"]
