"""Turning what a person gives into a subscription, or saying what is wrong with it."""

import re
from base64 import urlsafe_b64decode

from cryptography.hazmat.primitives.asymmetric import ec

from odyssey.core.errors import InvalidInput
from odyssey.server.alerts.hosts import Hosts, parsed
from odyssey.server.schemas.alerts import AlertKind, Subscribe, Subscription

_TOPIC = r"[-_A-Za-z0-9]{1,64}"
_PATHS: dict[AlertKind, str] = {
    "push": r"/.*",
    "ntfy": rf"/{_TOPIC}/?",
    "discord": r"/api(/v\d+)?/webhooks/\d+/[-\w]+/?",
}
_QUERIES: dict[AlertKind, str] = {"push": r".*", "ntfy": "", "discord": r"(thread_id=\d+)?"}
_SHOULD_BE: dict[AlertKind, str] = {
    "push": "That is not a browser's push subscription.",
    "ntfy": "An ntfy topic is up to 64 letters, digits, - and _, or an address such as https://ntfy.sh/TOPIC.",
    "discord": "A Discord webhook's address reads https://discord.com/api/webhooks/NUMBER/TOKEN.",
}
_AUTH_BYTES = 16


def subscription_from(asked: Subscribe, hosts: Hosts, site: str) -> Subscription:
    address = asked.address.strip()
    if asked.kind == "ntfy" and re.fullmatch(_TOPIC, address):
        address = f"ntfy.sh/{address}"
    url = parsed(address if "://" in address else f"https://{address}")
    if url is None:
        raise InvalidInput(_SHOULD_BE[asked.kind])
    if url.raw_path != "/":
        hosts.require(url)
    fits = re.fullmatch(_PATHS[asked.kind], url.raw_path) and re.fullmatch(_QUERIES[asked.kind], url.raw_query_string)
    if not fits or url.raw_path == "/" or (asked.kind == "push" and not _are_keys(asked)):
        raise InvalidInput(_SHOULD_BE[asked.kind])
    address = str(url.with_fragment(None))
    if asked.kind != "push":
        return Subscription(kind=asked.kind, url=address.removesuffix("/"), site=site)
    keys = {"p256dh": asked.p256dh, "auth": asked.auth, "server_key": asked.server_key}
    return Subscription(kind="push", url=address, site=site, **keys)


def _are_keys(asked: Subscribe) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_b64decode(asked.p256dh + "=="))
        return len(urlsafe_b64decode(asked.auth + "==")) == _AUTH_BYTES
    except ValueError:
        return False
