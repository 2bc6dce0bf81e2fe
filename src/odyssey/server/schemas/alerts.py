"""Alerts that reach a closed page."""

from typing import Literal

from pydantic import BaseModel

AlertKind = Literal["push", "ntfy", "discord"]


class Subscription(BaseModel):
    """One place where a person is alerted. It is stored with them, and its address is never sent to any page."""

    kind: AlertKind
    url: str
    p256dh: str = ""
    auth: str = ""
    """With `p256dh`, the browser's keys, for which a push is encrypted."""
    server_key: str = ""
    """The public half of the server's key for which the browser subscribed."""
