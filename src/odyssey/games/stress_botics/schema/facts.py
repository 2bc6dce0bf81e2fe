"""The declared facts of Stress Botics. The client's types are made from these."""

from odyssey.games.stress_botics.schema.aids import Aids
from odyssey.games.stress_botics.schema.components import Components
from odyssey.games.stress_botics.schema.details import Detail
from odyssey.games.stress_botics.schema.events import Event
from odyssey.games.stress_botics.schema.view import View

__all__ = ["Aids", "Components", "Detail", "Event", "View"]
