"""What a host can set, and the limits that guard the server."""

import os
from dataclasses import dataclass, field, fields, replace
from pathlib import Path

from platformdirs import user_data_path

from odyssey.core.errors import InvalidInput, did_you_mean, quoted


@dataclass(frozen=True)
class Limits:
    """Each is far above real use. A rate is a burst, and then so many a minute."""

    body_bytes: int = 64 * 1024
    edition_body_bytes: int = 512 * 1024
    record_body_bytes: int = 8 * 1024 * 1024
    body_seconds: int = 30
    message_bytes: int = 4096
    hello_seconds: int = 10
    request_burst: int = 1000
    requests_a_minute: int = 6000
    stranger_burst: int = 600
    strangers_a_minute: int = 1200
    talk_burst: int = 60
    talk_a_minute: int = 60
    create_burst: int = 600
    creates_a_minute: int = 120
    draft_burst: int = 300
    drafts_a_minute: int = 240
    advice_burst: int = 5
    advice_a_minute: int = 10
    alert_burst: int = 30
    alerts_a_minute: int = 6
    advice_queue: int = 8
    tables: int = 100_000
    table_steps: int = 10_000
    sockets: int = 10_000
    sockets_a_seat: int = 16
    sockets_a_link: int = 200
    unsent_bytes: int = 2 * 1024 * 1024
    bot_seconds: int = 60

    def changed(self, assignments: list[str]) -> "Limits":
        """With each `NAME=NUMBER` applied."""
        known = [limit.name.replace("_", "-") for limit in fields(self)]
        values = {}
        for assignment in assignments:
            spelling, _, number = (part.strip() for part in assignment.partition("="))
            name = spelling.lower().replace("_", "-")
            if name not in known:
                raise InvalidInput(f"There is no limit {quoted(spelling)}.{did_you_mean(name, known)}")
            if not number.isdecimal() or len(number) > 12 or int(number) < 1:
                raise InvalidInput(f"The limit {name} needs a whole number from 1, as in {name}=100.")
            values[name.replace("-", "_")] = int(number)
        return replace(self, **values)


def default_database() -> str:
    return str(user_data_path("odyssey-table", appauthor=False) / "odyssey.db")


def _static_folder() -> Path:
    return Path(os.environ.get("ODYSSEY_STATIC") or Path(__file__).parent / "static")


@dataclass(frozen=True)
class Settings:
    db: str = field(default_factory=default_database)
    """A SQLite file's path, or a PostgreSQL URL."""
    loopback_only: bool = True
    share_url: str | None = None
    """Where other people reach this server."""
    allowed_origins: tuple[str, ...] = ()
    trusted_proxies: tuple[str, ...] = ()
    key: str | None = None
    """Needed to make a table, when it is set."""
    pace: float = 0.8
    """Seconds before a bot's first step of a turn."""
    workers: int = min(4, os.cpu_count() or 1)
    alert_hosts: tuple[str, ...] = ("default",)
    expire_days: float | None = None
    """Lobbies and finished games are deleted once they have been idle this long."""
    static: Path = field(default_factory=_static_folder)
    limits: Limits = Limits()
