"""`odyssey serve`"""

import os
import sys
import threading
import webbrowser
from dataclasses import replace
from enum import StrEnum
from typing import Annotated

import typer

from odyssey.core.errors import InvalidInput
from odyssey.server import network
from odyssey.server.alerts.hosts import Hosts
from odyssey.server.settings import Limits, Settings, default_database

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="ODYSSEY_DB",
        metavar="PATH_OR_URL",
        help="A SQLite file or a postgresql:// URL. By default, a file in your data folder.",
    ),
]


class LogLevel(StrEnum):
    debug = "debug"
    info = "info"
    warning = "warning"
    error = "error"


def serve(
    host: Annotated[
        str, typer.Option(envvar="ODYSSEY_HOST", help="Where to listen. 0.0.0.0 opens the tables to your network.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(envvar="ODYSSEY_PORT", min=0, max=65535, help="0 takes any free port.")] = 2001,
    db: DatabaseOption = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="ODYSSEY_NO_BROWSER", help="Do not open the front page.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(envvar="ODYSSEY_PUBLIC_URL", help="The address that invitations should use.")
    ] = None,
    key: Annotated[str | None, typer.Option(envvar="ODYSSEY_KEY", help="Ask for this key to make a table.")] = None,
    pace: Annotated[
        float, typer.Option(envvar="ODYSSEY_PACE", help="Seconds before a bot starts its turn. 0 is at once.")
    ] = Settings.pace,
    workers: Annotated[
        int, typer.Option(envvar="ODYSSEY_WORKERS", min=1, max=256, help="Processes in which bots think.")
    ] = Settings.workers,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(envvar="ODYSSEY_TRUSTED_PROXY", help="Believe X-Forwarded-For from this address or network."),
    ] = None,
    allow_origin: Annotated[
        list[str] | None, typer.Option(envvar="ODYSSEY_ALLOW_ORIGIN", help="Another address that this site goes by.")
    ] = None,
    alert_host: Annotated[
        list[str] | None,
        typer.Option(
            envvar="ODYSSEY_ALERT_HOST", help="A host that alerts may go to. 'default' is the usual services."
        ),
    ] = None,
    expire_days: Annotated[
        int | None,
        typer.Option(
            envvar="ODYSSEY_EXPIRE_DAYS", min=1, max=36500, help="Delete lobbies and finished games idle this long."
        ),
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(envvar="ODYSSEY_LIMIT", metavar="NAME=NUMBER", help="Change a limit.")
    ] = None,
    log_level: Annotated[
        LogLevel | None,
        typer.Option(envvar="ODYSSEY_LOG_LEVEL", case_sensitive=False, help="On a terminal warning, otherwise info."),
    ] = None,
) -> None:
    """Serve the tables, to this computer alone unless told otherwise."""
    if not 0 <= pace <= 60:
        raise InvalidInput("--pace must be from 0 to 60 seconds.")
    if key is not None and not (key.strip() and key.isascii() and key.isprintable()):
        raise InvalidInput("--key must be made of ASCII letters, digits, punctuation and spaces.")
    settings = Settings(
        db=default_database() if db is None else db,
        share_url=None if public_url is None else network.checked_url(public_url, "--public-url"),
        allowed_origins=tuple(network.checked_url(origin, "--allow-origin") for origin in allow_origin or []),
        trusted_proxies=tuple(network.checked_proxy(proxy) for proxy in trusted_proxy or []),
        key=key and key.strip(),
        pace=pace,
        workers=workers,
        alert_hosts=tuple(alert_host or Settings.alert_hosts),
        expire_days=expire_days,
        limits=Limits().changed(limit or []),
    )
    Hosts(settings.alert_hosts)
    with network.listen(host.strip(), port) as listener:
        # These take a second to import, which `--help` and a mistyped flag should not wait for.
        from odyssey.server.logs import write_logs_to_stderr
        from odyssey.server.running import run

        share_url = settings.share_url or network.network_url(listener)
        settings = replace(settings, loopback_only=network.is_loopback(listener), share_url=share_url)
        write_logs_to_stderr(log_level or ("warning" if sys.stderr.isatty() else "info"))
        run(settings, listener, lambda: _welcome(network.own_url(listener), settings, not no_browser))


def _welcome(url: str, settings: Settings, open_browser: bool) -> None:
    from odyssey.server.storage.opening import locate

    print(f"Odyssey Table is at {url}")
    if settings.share_url is None:
        print("Only this computer can reach it. For friends on your network: odyssey serve --host 0.0.0.0")
    else:
        print(f"Share this address: {settings.share_url}")
    print(f"Games are kept in {locate(settings.db)}. Ctrl-C stops the server.", flush=True)
    # With no display, Python would start a text browser in this very terminal.
    has_display = sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if open_browser and has_display:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
