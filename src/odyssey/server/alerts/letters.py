"""One alert as the request that each service documents."""

import re
import time
from dataclasses import dataclass

from py_vapid import Vapid
from pywebpush import WebPusher
from yarl import URL

from odyssey.server.alerts.occasions import Alert
from odyssey.server.encoding import encode
from odyssey.server.schemas.alerts import Subscription

_KEPT_SECONDS = 3 * 24 * 3600
"""How long a push service holds an alert for a device that is off."""
_SIGNED_SECONDS = 12 * 3600
_NO_PREVIEWS = 4
"""Discord's flag SUPPRESS_EMBEDS."""


@dataclass(frozen=True)
class Letter:
    url: URL
    body: bytes
    headers: dict[str, str]
    gone: tuple[int, ...] = ()
    """The statuses by which the service says that the subscription has ended."""


def letter_for(to: Subscription, alert: Alert, push_keys: dict[str, str]) -> Letter:
    url = URL(to.url, encoded=True)
    if to.kind == "push":
        return _push(to, url, alert, push_keys[to.server_key])
    as_json, link = {"Content-Type": "application/json"}, to.site + alert.path
    if to.kind == "ntfy":
        # JSON goes to the server's root. Unlike a header, it holds any letter and cannot be broken out of.
        message = {"topic": url.name, "title": alert.title, "message": alert.text, "click": link, "tags": ["game_die"]}
        return Letter(url.with_path("/"), encode(message), as_json)
    content = f"**{_inert(alert.title)}**\n{_inert(alert.text)}\n{link}"
    post = {"content": content, "allowed_mentions": {"parse": []}, "flags": _NO_PREVIEWS}
    # Without `wait`, Discord reports no error for a message that it does not keep.
    return Letter(url.update_query(wait="true"), encode(post), as_json, gone=(401, 404))


def _push(to: Subscription, url: URL, alert: Alert, private_key: str) -> Letter:
    message = encode({"title": alert.title, "body": alert.text, "path": alert.path, "tag": alert.table_id})
    pusher = WebPusher({"endpoint": to.url, "keys": {"p256dh": to.p256dh, "auth": to.auth}})
    # The service is told whom to contact: the site, where it has a name.
    site = URL(to.site).raw_host or ""
    sender = f"https://{site if '.' in site else 'localhost'}"
    claims = {"aud": str(url.origin()), "sub": sender, "exp": int(time.time()) + _SIGNED_SECONDS}
    headers = {
        **Vapid.from_pem(private_key.encode()).sign(claims),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(_KEPT_SECONDS),
        "Urgency": "high",
        # A later alert from the same table takes the place of one that is still waiting.
        "Topic": alert.table_id,
    }
    return Letter(url, pusher.encode(message)["body"], headers, gone=(404, 410))


def _inert(text: str) -> str:
    """As Discord shows it letter for letter: no markup, no link, and nothing that looks like a mention."""
    return re.sub(r"([\\*_~`|<>\[\]()#:/-])", r"\\\1", text).replace("@", "@\N{ZERO WIDTH SPACE}")
