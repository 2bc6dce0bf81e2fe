"""Which engine is running."""

from odyssey.core import state


def is_compiled() -> bool:
    return not state.__file__.endswith(".py")
