"""Running the application under uvicorn until it is told to stop."""

import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from odyssey._version import __version__
from odyssey.server.app import create_app
from odyssey.server.logs import log
from odyssey.server.network import in_both_families
from odyssey.server.settings import Settings

_GRACE_SECONDS = 5


class _Server(uvicorn.Server):
    on_ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self.on_ready()
            log(logging.INFO, "started", version=__version__)


def _tune_process() -> None:
    # A database thread gives up the interpreter at each statement, and by default waits 5 ms to get it back.
    sys.setswitchinterval(0.0005)
    # A full collection stops every table while it walks all objects: leave the libraries' out, and do it seldom.
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def make_server(settings: Settings, on_ready: Callable[[], None]) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(settings),
        log_config=None,
        access_log=False,
        server_header=False,
        lifespan="on",
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=in_both_families(settings.trusted_proxies),
        ws="websockets-sansio",
        ws_max_size=settings.limits.message_bytes,
        ws_per_message_deflate=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    server = _Server(config)
    server.on_ready = on_ready
    return server


def run(settings: Settings, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """On Ctrl-C or SIGTERM it finishes the requests under way, tells sockets to reconnect, and returns."""
    server = make_server(settings, on_ready)
    _tune_process()
    # uvicorn raises the signal again once it has shut down, which would make a clean stop look like a crash.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    server.run([listener])
    log(logging.INFO, "stopped")
