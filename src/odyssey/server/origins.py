"""Keeping other web sites from using this server through a visitor's browser."""

from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from odyssey.server.refusals import Refusal
from odyssey.server.settings import Settings


@lru_cache(maxsize=64)
def _name_in(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return "unreadable.invalid"


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


class Origins:
    def __init__(self, settings: Settings) -> None:
        urls = [urlsplit(url.lower()) for url in (settings.share_url, *settings.allowed_origins) if url]
        self._allowed = {f"{url.scheme}://{url.netloc}" for url in urls}
        self._names = {url.hostname for url in urls} | {"127.0.0.1"}
        self._loopback_only = settings.loopback_only

    def check(self, host: str, origin: str | None) -> None:
        host = host.lower()
        if self._loopback_only and not self._is_own_name(_name_in(host)):
            # Another site can point its own name at 127.0.0.1, and would then pass for this server's origin.
            raise Refusal(403, "wrong-host", "This server does not go by that name. Its host can set --public-url.")
        if origin is not None and origin.lower() not in self._allowed and origin.lower().partition("://")[2] != host:
            raise Refusal(403, "wrong-origin", "Pages from other sites may not use this server.")

    def _is_own_name(self, name: str) -> bool:
        return name in self._names or "." not in name or name.endswith(".localhost") or _is_address(name)
