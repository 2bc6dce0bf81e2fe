"""Who is at a table. A person holds seats and perhaps the host's powers, and has a key to each.

A key is a token, of which only the digest is stored. It works on any number of devices until it is ended.
"""

from typing import Literal, NamedTuple

from pydantic import BaseModel

from odyssey.server.schemas.alerts import Subscription
from odyssey.server.schemas.table import Role

Ending = Literal["signed-out", "reissued", "used", "superseded", "not-agreed", "removed", "left"]

_ASK = "ask another player for a new link, under Table. Whoever runs the server can always make you one."
WHY_ENDED: dict[Ending, str] = {
    "signed-out": f"This link was signed out from another device. Open the game there, or {_ASK}",
    "reissued": f"This link ended when a new one was issued in its place. Use the new one, or {_ASK}",
    "used": f"This invitation works once, and has been used. Open the game on the device that used it, or {_ASK}",
    "superseded": "A newer invitation has replaced this one. Ask whoever sent it for the new one.",
    "not-agreed": "This new link was refused or withdrawn before it was agreed. Ask whoever sent it to try again.",
    "removed": "The host removed you from your seat. The invite link lets you take an open one.",
    "left": "You stood up from this seat. The invite link lets you take an open one.",
}


class Person(BaseModel):
    arrived: bool = True
    """False at a rematch that they have not opened yet. Their clock waits for them."""
    alerts: list[Subscription] = []


class Seat(BaseModel):
    title: str
    name: str | None = None
    holder: int | None = None
    """Which person. One person may hold several seats."""
    token: str | None = None
    """The digest of its key."""
    invite: str | None = None
    """The digest of a one-use invitation, which is traded for keys to this seat and all else that its holder has."""
    bot: str | None = None
    bot_chosen: bool = False
    """Whether its holder asked for the bot that now stands in."""
    stand_in_may_talk: bool = False
    """Its holder's consent, given beforehand, to talk by a stand-in that they did not ask for."""
    resigned: bool = False
    notes: str = ""
    looked: int = 0
    """How many of its events its holder had seen at `looked_at`."""
    looked_at: float | None = None
    decision: int | None = None
    """The id of the decision that it faces."""
    decisions: int = 0
    """How many it has been given."""
    deadline: float | None = None
    time_left: float | None = None
    """What was left of this turn when the clock was paused."""
    asked_at: float = 0.0
    """When the table last saw it act, or saw its turn begin. A bot's pace counts from here."""
    first_step: bool = True
    """Whether nobody has seen it act yet in this turn."""

    @property
    def label(self) -> str:
        return self.title if self.name is None else f"{self.name} ({self.title})"

    @property
    def is_for_person(self) -> bool:
        """Whether someone holds it or has been invited to it, whoever plays it just now."""
        return self.holder is not None or self.invite is not None

    @property
    def is_free(self) -> bool:
        """Whether anyone in the lobby may take it."""
        return not self.is_for_person and self.bot is None

    @property
    def is_open(self) -> bool:
        """Whether it waits for someone to sit down."""
        return self.is_free or (self.token is None and self.invite is not None)

    @property
    def played_by_person(self) -> bool:
        return self.token is not None and self.bot is None

    @property
    def has_stand_in(self) -> bool:
        return self.bot is not None and self.is_for_person

    @property
    def bot_may_talk(self) -> bool:
        """Talk can give a hand away, so a stand-in needs its holder's consent, given then or beforehand."""
        if not self.has_stand_in:
            return self.bot is not None
        return self.bot_chosen or self.resigned or self.stand_in_may_talk


class Viewer(NamedTuple):
    role: Role
    seat: int | None = None
    offered_seat: int | None = None
    person: int | None = None
    """Who holds `seat`."""
