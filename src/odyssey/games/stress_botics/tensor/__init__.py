"""Stress Botics as numbers for a learner. Betabots are listed from the viewer's own seat onward."""

from odyssey.games.stress_botics.tensor.encoding import StressBoticsEncoder as encoder

__all__ = ["encoder"]
