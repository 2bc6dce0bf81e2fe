"""The declared facts of 2001. The client's types are made from these."""

from odyssey.games.hal.schema.aids import Aids
from odyssey.games.hal.schema.components import Components
from odyssey.games.hal.schema.details import Detail
from odyssey.games.hal.schema.events import Event
from odyssey.games.hal.schema.view import View

__all__ = ["Aids", "Components", "Detail", "Event", "View"]
