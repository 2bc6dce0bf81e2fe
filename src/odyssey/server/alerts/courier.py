"""The only code that calls another host. It is imported when first needed, since its libraries are slow to load."""

import asyncio
import time
from dataclasses import dataclass

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urlencode

from odyssey._version import __version__
from odyssey.server.alerts.hosts import Hosts
from odyssey.server.alerts.letters import letter_for
from odyssey.server.alerts.occasions import Alert
from odyssey.server.schemas.alerts import Subscription
from odyssey.server.storage import housekeeping
from odyssey.server.storage.store import Store

ANSWER_SECONDS = 10
_CALLS_TO_ONE_HOST = 8


@dataclass(frozen=True)
class Failure:
    cause: str
    """The rest of a sentence that starts with the host's name."""
    is_gone: bool = False
    may_pass: bool = False


class Courier:
    def __init__(self, hosts: Hosts, store: Store) -> None:
        self._hosts = hosts
        self._store = store
        self._keys: dict[str, str] = {}
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit_per_host=_CALLS_TO_ONE_HOST),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"User-Agent": f"odyssey-table/{__version__}"},
            timeout=aiohttp.ClientTimeout(total=ANSWER_SECONDS),
        )

    async def push_key(self) -> str:
        """The public key for new subscriptions: the oldest, so that every process gives the same. Made if need be."""
        self._keys = await self._store.ask(housekeeping.read_push_keys)
        if not self._keys:
            made = Vapid()
            made.generate_keys()
            public = b64urlencode(made.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))
            await self._store.transact(housekeeping.add_push_key, public, made.private_pem().decode(), time.time())
            self._keys = await self._store.ask(housekeeping.read_push_keys)
        return next(iter(self._keys))

    async def has_key(self, public: str) -> bool:
        if public not in self._keys:
            self._keys = await self._store.ask(housekeeping.read_push_keys)
        return public in self._keys

    async def deliver(self, to: Subscription, alert: Alert) -> Failure | None:
        if to.kind == "push" and not await self.has_key(to.server_key):
            return Failure("was subscribed to with a key that this server no longer has", is_gone=True)
        letter = await asyncio.to_thread(letter_for, to, alert, self._keys)
        # The list may have changed since the address was accepted.
        if not self._hosts.allow(letter.url):
            return Failure("is not on this server's list of hosts")
        try:
            sending = self._session.post(letter.url, data=letter.body, headers=letter.headers, allow_redirects=False)
            async with sending as answer:
                status = answer.status
        except (aiohttp.ClientError, OSError, TimeoutError):
            return Failure("did not answer", may_pass=True)
        if 200 <= status < 300:
            return None
        return Failure(f"answered with status {status}", status in letter.gone, status == 429 or status >= 500)

    async def close(self) -> None:
        await self._session.close()
