"""The hosts to which this server will send. A player chooses the address, so nothing else may be reached by it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from yarl import URL

from odyssey.core.errors import InvalidInput, quoted

USUAL = (
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
    "ntfy.sh",
    "discord.com",
    "discordapp.com",
    "ptb.discord.com",
    "canary.discord.com",
)


def _has_plain_host(url: URL) -> bool:
    """A resolver may read anything else as another name: it cuts one at a NUL, for instance."""
    return re.fullmatch(r"[a-z0-9._:-]+", url.raw_host or "") is not None


def parsed(address: str) -> URL | None:
    """By the parser that the sender uses, so that the host that is checked is the host that is called."""
    try:
        url = URL(address.strip())
        whole = url.scheme in ("http", "https") and _has_plain_host(url) and url.host and url.port
    except ValueError:
        return None
    return url if whole and url.raw_user is None and url.raw_password is None else None


@dataclass(frozen=True)
class _Entry:
    scheme: str
    host: str
    """With a leading dot, any host that ends so."""
    port: int | None

    def covers(self, url: URL) -> bool:
        host = url.raw_host or ""
        named = host.endswith(self.host) if self.host.startswith(".") else host == self.host
        return named and (url.scheme, url.port) == (self.scheme, self.port)


def _entry(text: str) -> _Entry:
    scheme, _, place = text.rpartition("://")
    url = parsed(f"{scheme or 'https'}://{place.removeprefix('*.')}")
    if url is None or url.raw_path_qs != "/":
        raise InvalidInput(
            f"--alert-host must be a host such as ntfy.example.org, *.example.org or http://192.168.1.5:8080, "
            f"or else default or none, not {quoted(text)}."
        )
    return _Entry(url.scheme, f"{'.' if place.startswith('*.') else ''}{url.raw_host}", url.port)


class Hosts:
    def __init__(self, listed: Iterable[str]) -> None:
        """Raises InvalidInput for an entry that is no host."""
        words: dict[str, tuple[str, ...]] = {"default": USUAL, "none": ()}
        texts = [text.strip().lower() for text in listed]
        self._entries = [_entry(host) for text in texts for host in words.get(text, [text])]

    def __bool__(self) -> bool:
        return bool(self._entries)

    def allow(self, url: URL) -> bool:
        return _has_plain_host(url) and any(entry.covers(url) for entry in self._entries)

    def require(self, url: URL) -> None:
        if not self.allow(url):
            raise InvalidInput(
                f"This server does not send alerts to {quoted(str(url.origin()), 120)}. "
                "Whoever runs it can allow that with --alert-host."
            )
