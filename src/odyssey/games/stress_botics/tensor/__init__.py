"""Stress Botics as numbers for a learner. Betabots are listed from the viewer's own seat onward."""

from .encoding import StressBoticsEncoder as encoder

__all__ = ["encoder"]
