"""What every request passes through: origin and size checks, security headers, metrics, and a last catch."""

import asyncio
import logging
import re
import time
from functools import cache

from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from odyssey.core.files import size_in_words
from odyssey.server.encoding import encode
from odyssey.server.logs import log
from odyssey.server.origins import Origins
from odyssey.server.refusals import Refusal
from odyssey.server.services import Services

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "media-src 'self'; manifest-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_API_HEADERS = [*_HEADERS, (b"cache-control", b"no-store")]
_TAKES_EDITION = re.compile(r"/api/(tables|quick-start|lobbies|games/[^/]+(/editor/[a-z]+)?|tables/[^/]+/lobby)")
_TAKES_RECORD = "/api/replays"
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"}


def refusal_response(refusal: Refusal) -> Response:
    return Response(encode(refusal.body()), refusal.status, refusal.headers(), "application/json")


class Guards:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._limits = services.limits
        self._timer = cache(services.metrics.requests.labels)
        self._origins = Origins(services.settings)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
            return
        if scope["type"] == "websocket":
            headers = _headers_of(scope)
            try:
                self._origins.check(headers.get("host", ""), headers.get("origin"))
            except Refusal:
                await send({"type": "websocket.close"})
                return
        await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = time.perf_counter()
        status = 0

        async def send_guarded(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                extra = _API_HEADERS if scope["path"].startswith("/api/") else _HEADERS
                message["headers"] = [*message.get("headers", []), *extra]
            await send(message)

        try:
            headers = _headers_of(scope)
            self._origins.check(headers.get("host", ""), headers.get("origin"))
            await self._app(scope, await self._read_body(scope, headers, receive), send_guarded)
        except Refusal as refusal:
            await refusal_response(refusal)(scope, receive, send_guarded)
        except Exception as error:
            log(logging.ERROR, "request-failed", error, route=_route_of(scope))
            if not status:
                failure = Refusal(500, "server-error", "The server met a fault of its own. Its log says where.")
                await refusal_response(failure)(scope, receive, send_guarded)
        seconds = time.perf_counter() - began
        method, route = scope["method"] if scope["method"] in _METHODS else "other", _route_of(scope)
        self._timer(method, route, status).observe(seconds)
        log(logging.DEBUG, "request", method=method, route=route, status=status, ms=round(1000 * seconds, 1))

    def _body_limit(self, path: str) -> int:
        if _TAKES_EDITION.fullmatch(path):
            return self._limits.edition_body_bytes
        return self._limits.record_body_bytes if path == _TAKES_RECORD else self._limits.body_bytes

    async def _read_body(self, scope: Scope, headers: dict[str, str], receive: Receive) -> Receive:
        """Read the body within its limits, and return what gives it to the route."""
        declared = int(headers.get("content-length", 0))
        if not declared and "transfer-encoding" not in headers:
            return receive
        limit = self._body_limit(scope["path"])
        body = bytearray()
        more = True
        try:
            async with asyncio.timeout(self._limits.body_seconds):
                while more and max(declared, len(body)) <= limit:
                    message = await receive()
                    if message["type"] != "http.request":
                        raise TimeoutError
                    body += message.get("body", b"")
                    more = message.get("more_body", False)
        except TimeoutError:
            raise Refusal(408, "body-late", "The request's body did not arrive in time.") from None
        if max(declared, len(body)) > limit:
            raise Refusal(413, "too-large", f"The request is too large: the limit is {size_in_words(limit)}.")
        unread = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return replay


def _headers_of(scope: Scope) -> dict[str, str]:
    return {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}


def _route_of(scope: Scope) -> str:
    """The route's pattern. The path itself is whatever a caller typed, and might be a token."""
    return str(getattr(scope.get("route"), "path", "other"))
