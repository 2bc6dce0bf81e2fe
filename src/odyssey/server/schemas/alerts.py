"""Alerts that reach a closed page."""

from hashlib import sha256
from typing import Literal

from pydantic import BaseModel, Field

from odyssey.server.schemas.base import Answer, Ask

AlertKind = Literal["push", "ntfy", "discord"]


class Subscription(BaseModel):
    """One place where a person is alerted. It is stored with them, and its address is never sent to any page."""

    kind: AlertKind
    url: str
    site: str = ""
    """The address by which the subscriber knows this server, where their browser keeps their keys."""
    p256dh: str = ""
    auth: str = ""
    """With `p256dh`, the browser's keys, for which a push is encrypted."""
    server_key: str = ""
    """The public half of the server's key for which the browser subscribed."""

    @property
    def id(self) -> str:
        return sha256(self.url.encode()).hexdigest()[:16]


class Subscribe(Ask):
    kind: AlertKind
    address: str = Field(max_length=1000)
    """A push endpoint, an ntfy topic or its URL, or a Discord webhook's URL."""
    p256dh: str = Field(default="", max_length=100)
    auth: str = Field(default="", max_length=100)
    server_key: str = Field(default="", max_length=100)


class Subscribed(Answer):
    id: str
    kind: AlertKind
    host: str


class Alerts(Answer):
    push_key: str | None
    """What a browser subscribes with. Null on a server that sends no alerts."""
    subscriptions: list[Subscribed]
