"""Events, and who may see them. Nothing in an event is public unless it is put in `public`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, final

from odyssey.core.json_types import Json, copy_json

SPECTATOR: Final = -1
"""The viewer who sees only what is public."""
ALL_SEEING: Final = -2
"""The viewer who sees every secret. For finished games only."""

Heard = Callable[[int], Sequence[Mapping[str, object]]]
"""Gives the public events among so many of the latest."""


@final
class Event:
    """Something that happened, in the permanent form that saved games hold. Never changed once made.

    `public` is what everyone sees, or None when only the witnesses know that anything happened. `secret` is what
    the `witnesses` see as well. Each has its sentence under "text"; a witness reads the secret one if there is one.
    `reveals` marks a draw or a reveal, which undo must never cross.
    """

    def __init__(
        self,
        type: str,
        public: Json | None,
        secret: Json | None = None,
        witnesses: list[int] | None = None,
        reveals: bool = False,
    ) -> None:
        self.type = type
        self.public = public
        self.secret = secret
        self.witnesses: list[int] = witnesses or []
        self.reveals = reveals

    def __reduce__(self) -> tuple[object, ...]:
        return Event, (self.type, self.public, self.secret, self.witnesses, self.reveals)

    def is_seen_by(self, viewer: int) -> bool:
        return self.public is not None or viewer == ALL_SEEING or viewer in self.witnesses

    def told_to(self, viewer: int, number: int) -> Json:
        """The event as one who sees it is told of it, with its number in that viewer's own count."""
        told: Json = {"n": number, "type": self.type}
        if self.public is not None:
            told.update(copy_json(self.public))
        if self.secret is not None and (viewer == ALL_SEEING or viewer in self.witnesses):
            told.update(copy_json(self.secret))
        return told

    def to_json(self) -> Json:
        data: Json = {"type": self.type}
        if self.public is not None:
            data["public"] = copy_json(self.public)
        if self.secret is not None:
            data["secret"] = copy_json(self.secret)
            data["witnesses"] = list(self.witnesses)
        if self.reveals:
            data["reveals"] = True
        return data


def event_from_json(data: Json) -> Event:
    return Event(data["type"], data.get("public"), data.get("secret"), data.get("witnesses"), "reveals" in data)


def tell(events: list[Event], viewer: int, already_told: int = 0) -> list[Json]:
    """The events that a viewer sees, numbered on from those already told."""
    told: list[Json] = []
    for event in events:
        if event.is_seen_by(viewer):
            told.append(event.told_to(viewer, already_told + len(told) + 1))
    return told
