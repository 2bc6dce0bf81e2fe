"""Who is asking, and whether they may."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from hmac import compare_digest
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Path, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from odyssey.server.encoding import encode
from odyssey.server.refusals import Refusal, conflict, forbidden
from odyssey.server.schemas.base import Error
from odyssey.server.services import Services
from odyssey.server.tables.document import Viewer
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.table import Table
from odyssey.server.tokens import digest_of

T = TypeVar("T")
TableId = Annotated[str, Path(alias="id")]

_MEANINGS = {
    401: "No token, a wrong one, or an unknown table",
    403: "This token or origin may not do that",
    404: "There is no such thing",
    409: "The table is not in a state for that",
    413: "The body is too large",
    422: "The request is malformed, or the rules forbid it",
    429: "Too many requests: see Retry-After",
    503: "The database is not answering, and nothing was changed",
}
ERRORS: dict[int | str, dict[str, Any]] = {
    status: {"model": Error, "description": meaning} for status, meaning in _MEANINGS.items()
}


def reply(value: object, status: int = 200) -> Response:
    """Answers are built by hand for speed. The tests hold them to the schemas."""
    body = value if isinstance(value, bytes) else encode(value)
    return Response(body, status, media_type="application/json")


def done() -> Response:
    return reply(b'{"ok":true}')


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def bearer_of(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" and token.strip() else None


def holds_key(request: Request) -> bool:
    key = services_of(request).settings.key
    return key is not None and compare_digest(digest_of(bearer_of(request) or ""), digest_of(key))


async def count_stranger(request: Request) -> None:
    """A dependency for routes that need no token: they are limited by address."""
    services_of(request).rates.strangers.spend(address_of(request))


class _Key(HTTPBearer):
    async def __call__(self, request: Request) -> None:  # type: ignore[override]
        if services_of(request).settings.key is not None and not holds_key(request):
            await count_stranger(request)
            raise Refusal(401, "key-needed", "This server asks for its key. Its host can tell you what it is.")


require_key = _Key(scheme_name="key", description="The server's key, if it has one.")


async def identify(services: Services, table_id: str, digest: str, address: str) -> Viewer:
    try:
        table = services.hall.tables.get(table_id)
        if table is not None and table.version:
            try:
                return table.document.identify(digest)
            except Refusal:
                pass  # Another process may have issued the token a moment ago.
        async with services.hall.open(table_id, fresh=True) as table:
            return table.document.identify(digest)
    except Refusal as refusal:
        if refusal.status != 503:
            services.rates.strangers.spend(address)
        raise


@dataclass
class Caller:
    """A token that was good a moment ago. Whatever acts on it checks it again, against the version that it acts on."""

    services: Services
    table_id: str
    digest: str
    address: str

    def table(self) -> AbstractAsyncContextManager[Table]:
        """The newest version of the table."""
        return self.services.hall.open(self.table_id, fresh=True)

    def viewer(self, table: Table) -> Viewer:
        return table.document.identify(self.digest)

    def seat(self, table: Table) -> int:
        seat = self.viewer(table).seat
        if seat is None:
            raise forbidden("Only a seated player may do that. This link is for watching.")
        return seat

    def require_host(self, table: Table) -> None:
        if self.viewer(table).role != "host":
            raise forbidden("Only the host's token may do that.")

    def count_notice(self, table: Table) -> None:
        """For all that adds to a table's log besides moves, which the game itself bounds."""
        if table.journal.length >= self.services.limits.table_steps:
            raise conflict("log-full", "This table's log is full, so it takes only moves from now on.")

    async def change(self, make: Callable[[Draft], T]) -> T:
        async with self.services.hall.open(self.table_id) as table:
            return await self.services.hall.change(table, make)

    async def change_slowly(self, make: Callable[[Draft], Awaitable[T]]) -> T:
        async with self.services.hall.open(self.table_id) as table:
            return await self.services.hall.change_slowly(table, make)

    async def change_as_seat(self, make: Callable[[Draft, int], T]) -> T:
        return await self.change(lambda draft: make(draft, self.seat(draft.table)))


class _Token(HTTPBearer):
    async def __call__(self, request: Request, table_id: TableId) -> Caller:  # type: ignore[override]
        services, address, token = services_of(request), address_of(request), bearer_of(request)
        if token is None:
            services.rates.strangers.spend(address)
            raise Refusal(401, "unauthorized", "This needs a token, sent as `Authorization: Bearer TOKEN`.")
        digest = digest_of(token)
        await identify(services, table_id, digest, address)
        services.rates.requests.spend(digest)
        return Caller(services, table_id, digest, address)


check_token = _Token(scheme_name="token", description="A seat's, spectator's or host's token, or an invitation.")
Token = Annotated[Caller, Depends(check_token)]
